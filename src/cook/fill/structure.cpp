// What holds a car together: its floor and walls, the wheel wells, the rails and crash beams, and
// the brakes that stay when a wheel goes.
#include "cook/fill/insides.hpp"
#include "cook/panels/parts.hpp"
#include "cook/rig/outline.hpp"
#include "runtime/base/functions.hpp"

namespace wreck::cook {
namespace {

using namespace modelling;

constexpr float rail_step_m = 0.2F;
constexpr Vec3 rail_half_m{0.04F, 0.055F, 0.035F};
constexpr float beam_setback_m = 0.11F;
constexpr float trunk_depth_m = 0.45F;  // under the belt line
constexpr float typical_tyre_radius_m = 0.32F;

// Across the car at z, between two heights.
Shape wall(const Cavity& c, float z, float low, float high) {
    return c.plate([&](float u, float v) {
        const float y = mix(low, high, v);
        return Vec3{(2 * u - 1) * c.half_width_at(y, z), y, z};
    });
}

// Level, between two lengths.
Shape deck(const Cavity& c, float y, float from, float to) {
    return c.plate([&](float u, float v) {
        const float z = mix(from, to, v);
        const float reach = 0.1F * c.unit;  // so that no edge cuts across a well
        return Vec3{
            (2 * u - 1) * std::min(c.half_width_at(y, z - reach), c.half_width_at(y, z + reach)), y,
            z};
    });
}

// With a tunnel down its middle, and a sill along each side between the wells.
Shape floor_pan(const Cavity& c) {
    const auto beam = [&](float x, Vec2 half_m, float from, float to) {
        const Vec2 half{half_m.x * c.unit, half_m.y * c.unit};
        const Path path = divided({{x, c.floor + half.y, from}, {x, c.floor + half.y, to}},
                                  1.5F * rail_step_m * c.unit);
        return from < to ? c.fit(bar(path, {half.x, 0, 0}, {0, half.y, 0})) : Shape{};
    };
    const Shape sill = beam(c.car.half_width - 0.12F * c.unit, {0.06F, 0.035F},
                            std::max(c.bulkhead, c.car.rear_axle.z + c.well_radius[1]),
                            std::min(c.firewall, c.car.front_axle.z - c.well_radius[0]));
    return joined({deck(c, c.floor, c.bulkhead, c.firewall),
                   beam(0, {0.08F, 0.07F}, c.bulkhead, c.firewall),
                   finished(inner_paint, on_both_sides(sill))});
}

// An inner wall, and an arch from it out to the skin.
Shape well(const Cavity& c, size_t which) {
    const Axle& axle = which == 0 ? c.car.front_axle : c.car.rear_axle;
    const auto rim = [&](float x, float around, float share) {
        const float angle = mix(-0.25F, pi + 0.25F, around);
        const float radius = share * c.well_radius[which];
        return Vec3{x, std::max(axle.y + radius * exact::sin(angle), c.floor),
                    axle.z + radius * exact::cos(angle)};
    };
    const float inner = c.well_x[which];
    const float outer = mix(inner, c.car.half_width, 0.8F);
    return on_both_sides(
        joined({c.plate([&](float u, float v) { return rim(mix(inner, outer, u), v, 1); }),
                c.plate([&](float u, float v) {
                    const Vec3 top = rim(inner, v, 1);
                    return Vec3{inner, mix(c.floor, top.y, u), top.z};
                })}));
}

// Two rails from `from_z` to a beam that lies behind the bumper.
Shape frame(const Cavity& c, float end, float from_z) {
    const Axle& axle = end > 0 ? c.car.front_axle : c.car.rear_axle;
    const Vec3 half = rail_half_m * c.unit;
    const float y = std::max(axle.y + 0.15F * axle.radius, c.car.sill + 0.14F * c.unit);
    const auto behind_face = [&](float x) {
        return c.fit(Vec3{x, y, c.face_at(end, x, y) - end * beam_setback_m * c.unit});
    };
    Path beam;
    for (const float x : steps(-0.74F * c.car.half_width, 0.74F * c.car.half_width, 6))
        beam.push_back(behind_face(x));
    const Vec3 tip = behind_face(c.well_x[end > 0 ? 0 : 1] - 2 * half.x);
    const Path rail = divided({{tip.x, y, from_z}, tip}, rail_step_m * c.unit);
    return c.fit(joined({finished(Finish::steel, bar(beam, {0, half.y, 0}, {0, 0, half.z})),
                         on_both_sides(bar(rail, {half.x, 0, 0}, {0, half.y, 0}))}));
}

// On the outermost wheels, unless the model has something of its own there.
void add_brakes(Filler& f) {
    const Outline outline = outline_of(f.model);
    const Anatomy& car = f.cavity.car;
    for (uint32_t i = 0; i < f.model.parts.size(); ++i) {
        const Bounds& tyre = outline.parts[i].bounds;
        if (f.model.parts[i].kind != WRECK_PART_WHEEL || tyre.empty()) continue;
        const Vec3 hub = tyre.center();
        const bool front = hub.z > car.body.center().z;
        const float radius = tyre.size().y / 2;
        bool taken = std::abs(hub.z - (front ? car.front_axle : car.rear_axle).z) > radius / 2;
        for (size_t other = 1; other < f.model.parts.size(); ++other) {
            const Bounds& own = outline.parts[other].bounds;
            taken = taken || (other != i && !own.empty() && !is_sheet(f.model.parts[other].kind) &&
                              tyre.contains(own.center()) && distance(own.center(), hub) < radius);
        }
        if (taken) continue;
        const float scale = radius / typical_tyre_radius_m;
        const float depth = std::min(scale, tyre.size().x / 0.22F);
        const Vec3 face{std::abs(hub.x) + tyre.size().x / 2, hub.y, hub.z};
        const Vec3 knuckle = face - Vec3{0.15F * depth, 0, 0};
        const Vec3 pivot{f.cavity.well_x[front ? 0 : 1] - 0.1F * car.unit, hub.y, hub.z};
        const Shape left = joined({sized(brake(f.detail), {depth, scale, scale}, face),
                                   tube({pivot, knuckle}, 0.035F * scale, 4, car.unit)});
        Part& part = f.add(std::string("brake_disc_") + (front ? "front" : "rear") +
                               (hub.x > 0 ? "_left" : "_right"),
                           Finish::iron, hub.x > 0 ? left : mirrored(left));
        part.rigid = true;
        part.covered_by = {i};
    }
}

}  // namespace

void add_structure(Filler& f) {
    const Cavity& c = f.cavity;
    const Anatomy& car = c.car;
    const VehicleClass kind = f.model.vehicle_class;
    const bool is_truck = kind == VehicleClass::truck;
    const float tail = car.body.low.z + 0.15F * c.unit;
    const float nose = car.body.high.z - 0.2F * c.unit;
    const auto add_to_cabin = [&](const char* name, Finish finish, const Shape& shape) {
        f.add(name, finish, shape).covered_by = openings_of(f.model);
    };
    const Shape firewall = wall(c, c.firewall, c.floor, car.belt + 0.1F * c.unit);
    if (c.furnished && car.has_nose) add_to_cabin("firewall", inner_paint, firewall);
    if (!c.furnished) {
        add_to_cabin("floor", Finish::underseal, floor_pan(c));
        const bool walled_off = is_truck || car.has_bed || c.bulkhead - car.deck < 0.6F * c.unit;
        const Shape back =
            wall(c, c.bulkhead, c.floor, walled_off ? car.belt : c.floor + 0.3F * c.unit);
        add_to_cabin("firewall", inner_paint, joined({firewall, back}));
    }
    f.add("frame_front", Finish::underseal,
          frame(c, 1, std::min(c.firewall, nose - 0.5F * c.unit)));
    add_brakes(f);
    if (is_truck) return;
    f.add("frame_rear", Finish::underseal, frame(c, -1, std::min(car.rear_axle.z, tail + c.unit)));
    add_to_cabin("wheel_wells", Finish::underseal, joined({well(c, 0), well(c, 1)}));
    if (kind != VehicleClass::car || car.has_bed || c.bulkhead < tail + 0.2F * c.unit) return;
    const float y = std::max(car.belt - trunk_depth_m * c.unit, c.floor + 0.1F * c.unit);
    const Shape step = c.plate([&](float u, float v) {
        return Vec3{(2 * u - 1) * c.well_x[1], mix(c.floor, y, v), tail};
    });
    f.add("trunk_floor", Finish::underseal, joined({deck(c, y, tail, c.bulkhead), step}));
}

}  // namespace wreck::cook
