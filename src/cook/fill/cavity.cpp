#include "cook/fill/cavity.hpp"

#include "cook/geometry/boxes.hpp"

namespace wreck::cook {
namespace {

using namespace modelling;

// On a typical car.
constexpr float clearance_m = 0.035F;  // under the skin
constexpr float deepest_recess_m =
    0.4F;  // what is seen further in than this is seen through a hole
constexpr float plate_step_m = 0.24F;
constexpr float plate_thickness_m = 0.0015F;
constexpr float cab_length_m = 1.5F;
constexpr float own_furniture_m2 = 0.35F;
constexpr float longest_footwell_m = 0.55F;  // ahead of the windscreen
constexpr float search_step_m = 0.02F;

// Up from the hub until the side closes over the wheel.
float arch_radius(const Shell& shell, const Anatomy& car, const Axle& axle) {
    float radius = axle.radius;
    while (radius < 1.5F * axle.radius &&
           side_at(shell, axle.y + radius, axle.z) < axle.inner_x + search_step_m * car.unit) {
        radius += search_step_m * car.unit;
    }
    return radius < 1.5F * axle.radius ? radius : axle.radius;
}

// Where the roof over the seats comes down to the belt line, or the tail.
float back_of_roof(const Shell& shell, const Anatomy& car, float from) {
    float z = from;
    while (z > car.body.low.z && top_at(shell, 0, z, 0) > mix(car.belt, car.roof, 0.3F))
        z -= search_step_m * car.unit;
    return z;
}

bool has_furniture(const Cavity& c) {
    const float x = 0.65F * c.car.half_width;
    const Bounds seats{{-x, mix(c.floor, c.car.belt, 0.3F),
                        std::max(c.firewall - 1.6F * c.unit, c.bulkhead + 0.2F * c.unit)},
                       {x, mix(c.floor, c.car.belt, 0.9F), c.firewall - 0.45F * c.unit}};
    return c.area_within(seats) > own_furniture_m2 * square(c.unit);
}

// Where a modelled cabin ends: at the last of what faces the driver's feet.
float end_of_footwell(const Cavity& c) {
    const float x = 0.55F * c.car.half_width;
    const Bounds ahead{
        {-x, c.floor, c.firewall},
        {x, mix(c.floor, c.car.belt, 0.75F), c.firewall + longest_footwell_m * c.unit}};
    return c.shell.extent_of(ahead, {0, 0, -1}, own_furniture_m2 / 4 * square(c.unit))
        .value_or(c.firewall);
}

}  // namespace

Cavity::Cavity(const Shell& outside, const Anatomy& anatomy, VehicleClass kind)
    : shell(outside), car(anatomy), unit(anatomy.unit) {
    const float gap = clearance_m * unit;
    firewall = std::min(car.cowl - 2 * gap, car.body.high.z - 6 * gap);
    bulkhead = back_of_roof(shell, car, firewall - unit) + 3 * gap;
    floor = car.sill + gap;
    if (kind == VehicleClass::truck) {
        bulkhead = std::max(bulkhead, firewall - cab_length_m * unit);
        floor = std::max(floor, car.belt - 0.75F * unit);
    } else if (kind == VehicleClass::car && !car.has_bed) {
        bulkhead = std::max(bulkhead, car.rear_axle.z - 0.1F * unit);
    }
    furnished = has_furniture(*this);
    if (furnished && car.has_nose) firewall = end_of_footwell(*this) + 1.5F * gap;
    for (size_t i = 0; i < 2; ++i) {
        const Axle& axle = i == 0 ? car.front_axle : car.rear_axle;
        well_radius[i] = arch_radius(shell, car, axle) + gap;
        const float own = side_at(shell, axle.y + 0.5F * axle.radius, axle.z);
        const bool has_wall = own > 0.75F * axle.inner_x && own < axle.inner_x;
        well_x[i] = std::max((has_wall ? own : axle.inner_x) - gap, 0.3F * car.half_width);
    }
}

float Cavity::half_width_at(float y, float z) const {
    for (size_t i = 0; i < 2; ++i) {
        const Axle& axle = i == 0 ? car.front_axle : car.rear_axle;
        if (square(z - axle.z) + square(std::max(0.0F, y - axle.y)) < square(well_radius[i]))
            return well_x[i];
    }
    return car.half_width;
}

float Cavity::face_at(float end, float x, float y) const {
    const float tip = end > 0 ? car.body.high.z : car.body.low.z;
    const float z =
        shell.reach(end > 0 ? WRECK_ZONE_FRONT : WRECK_ZONE_REAR, {x, y, 0}).value_or(tip);
    return std::abs(z - tip) < 1.5F * deepest_recess_m * unit ? z : tip;
}

Vec3 Cavity::fit(Vec3 p) const {
    const float gap = clearance_m * unit;
    const float recess = deepest_recess_m * unit;
    // Into the outline that is seen from above, towards the car's middle.
    const Vec3 inward =
        normalize(Vec3{-p.x, 0, std::clamp(p.z, car.rear_axle.z, car.front_axle.z) - p.z});
    const auto is_covered = [&] {
        return top_at(shell, p.x, p.z, -Bounds::huge) > std::min(p.y - recess, floor + 3 * gap);
    };
    for (float moved = 0; moved < recess && !is_covered(); moved += gap / 2)
        p += inward * (gap / 2);
    for (int round = 0; round < 2; ++round) {
        for (const uint32_t side : {WRECK_ZONE_ROOF, WRECK_ZONE_LEFT, WRECK_ZONE_RIGHT,
                                    WRECK_ZONE_FRONT, WRECK_ZONE_REAR, WRECK_ZONE_FLOOR}) {
            const std::optional<float> skin = shell.reach(side, p);
            if (!skin) continue;
            const Vec3 outward = side_directions[side];
            const float beyond = dot(p, outward) - (side % 2 == 0 ? *skin : -*skin) + gap;
            const float most = side == WRECK_ZONE_ROOF    ? 3 * recess
                               : side == WRECK_ZONE_FLOOR ? recess / 2
                                                          : recess;
            if (beyond > 0 && beyond < most) p -= outward * beyond;
        }
    }
    return padded(car.body, -gap / 2).nearest(p);
}

Shape Cavity::fit(Shape shape) const {
    for (Patch& patch : shape) {
        for (Vertex& vertex : patch.vertices) vertex.position = fit(vertex.position);
    }
    return shape;
}

Shape Cavity::plate(const std::function<Vec3(float, float)>& point) const {
    const auto fractions = [&](Vec3 from, Vec3 middle, Vec3 to) {
        const float span = distance(from, middle) + distance(middle, to);
        return spaced(0, 1, std::max(plate_step_m * unit / std::max(span, 1e-6F), 0.04F));
    };
    const Vec3 middle = point(0.5F, 0.5F);
    const Steps vs = fractions(point(0.5F, 0), middle, point(0.5F, 1));
    std::vector<Path> rows;
    for (const float u : fractions(point(0, 0.5F), middle, point(1, 0.5F))) {
        Path& row = rows.emplace_back();
        for (const float v : vs) row.push_back(fit(point(u, v)));
    }
    return two_faced(loft(rows), plate_thickness_m * unit);
}

// By points spread over each triangle, since one may be far larger than the box.
float Cavity::area_within(const Bounds& box) const {
    constexpr std::array<Vec3, 4> spots{{{4, 1, 1}, {1, 4, 1}, {1, 1, 4}, {2, 2, 2}}};
    float area = 0;
    for (const Triple& triangle : shell.triangles) {
        for (const Vec3 spot : spots) {
            if (box.contains(blend(shell.positions, {triangle, spot / 6})))
                area += length(area_vector(shell.positions, triangle)) / spots.size();
        }
    }
    return area;
}

}  // namespace wreck::cook
