// The structure under the panels: floor, wheel wells, bulkheads and chassis rails.
#include "cook/modelling/solids.hpp"
#include "tools/sample/skin.hpp"
#include "tools/sample/stages.hpp"

namespace wreck::sample {
namespace {

constexpr float tail_wall_z = -2.11F;

// The lower edge of the bodywork, where the floor meets it.
Vec3 floor_edge(float z) {
    const float y = blunt_skin(z, level::bottom).y + 0.03F;
    return {flank_x(y, z) - 0.012F, y, z};
}

// Under the wings and the rear deck.
float ceiling_y(float z) { return blunt_skin(z, level::window_base).y - 0.04F; }

void add_sheet(Assembly& car, Finish finish, Vec3 towards, const std::vector<Path>& rows) {
    car.add_both(body, finish, warped(shape_ends, facing(towards, loft(rows))));
}

Path line(Vec3 from, Vec3 to, int segments) {
    Path points;
    for (const float t : steps(0, 1, segments)) points.push_back(mix(from, to, t));
    points.back() = to;
    return points;
}

// In stretches along the car. One beside a wheel has no sides, and what lies outside the shell at
// the front is a splash pan that goes with its panel.
void add_floor(Assembly& car) {
    const auto add_pan = [&](Twin twin, float from, float to, bool middle) {
        std::vector<Path> rows;
        for (const float z : spaced(from, to)) {
            const Vec3 edge = floor_edge(z);
            const Vec3 well{wheel_well_x, edge.y, z};
            rows.push_back(middle ? line({0, edge.y, z}, well, 5) : line(well, edge, 2));
        }
        car.add_both(twin, middle ? Finish::primer : Finish::underseal,
                     warped(shape_ends, facing({0, -1, 0}, loft(rows))));
    };
    const std::array stops{station::tail + 0.01F,
                           rear_axle.z - rear_axle.arch_radius,
                           rear_axle.z + rear_axle.arch_radius - 0.02F,
                           firewall_z,
                           front_axle.z - front_axle.arch_radius + 0.01F,
                           front_axle.z + front_axle.arch_radius,
                           radiator_support_z,
                           station::nose - 0.01F};
    const Twin fender = car.find_pair("fender");
    const std::array<std::optional<Twin>, 7> sides{body,         std::nullopt, body,  fender,
                                                   std::nullopt, fender,       fender};
    for (size_t i = 0; i < sides.size(); ++i) {
        const Twin owner = stops[i] < radiator_support_z ? body : car.find("valance_front");
        add_pan(owner, stops[i], stops[i + 1], true);
        if (sides[i]) add_pan(*sides[i], stops[i], stops[i + 1], false);
    }
}

// The wall behind a wheel, from the floor up to the arch.
void add_wheel_well(Assembly& car, const Axle& axle) {
    const float radius = axle.arch_radius + 0.012F;
    std::vector<Path> rows;
    for (const float share : {-1.0F, -0.92F, -0.65F, -0.33F, 0.0F, 0.33F, 0.65F, 0.92F, 1.0F}) {
        const float z = axle.z + share * radius;
        const float top =
            axle.arch_y + std::max(0.04F, radius * std::sqrt(1 - square(share)) + 0.012F);
        rows.push_back(line({wheel_well_x, floor_edge(z).y, z}, {wheel_well_x, top, z}, 4));
    }
    add_sheet(car, Finish::underseal, {1, 0, 0}, rows);
}

// A wall across the car that fills the section up to `top`.
void add_bulkhead(Assembly& car, float z, float top, float outward) {
    std::vector<Path> rows;
    for (const float y : spaced(floor_edge(z).y, top)) {
        const float x = flank_x(std::min(y, top - 0.06F), z) - (y < top ? 0.035F : 0.075F);
        rows.push_back(line({0, y, z}, {x, y, z}, 7));
    }
    add_sheet(car, Finish::primer, {0, 0, outward}, rows);
}

// A frame round the radiator: a pressed wall on each side, a tie bar above and a beam below.
void add_radiator_support(Assembly& car) {
    constexpr float z = radiator_support_z;
    constexpr float opening_x = 0.34F;
    const float top = ceiling_y(z) - 0.01F;
    const float floor = floor_edge(z).y;
    std::vector<Path> rows;
    // {height, how far it is pressed forward}
    for (const auto& [y, swage] : Profile{{floor, 0},
                                          {0.37F, 0},
                                          {0.4F, 0.02F},
                                          {0.47F, 0.02F},
                                          {0.5F, 0},
                                          {0.62F, 0},
                                          {top - 0.04F, 0},
                                          {top, 0}}) {
        const float x = y < 0.49F ? 0.6F + 0.9F * (y - floor) : y < top ? 0.82F : 0.77F;
        rows.push_back(line({opening_x, y, z + swage}, {x, y, z + swage}, 4));
        rows.back().insert(rows.back().begin(), {{opening_x, y, z - 0.11F}, rows.back().front()});
    }
    add_sheet(car, Finish::primer, {0, 0, 1}, rows);

    const auto add_beam = [&](float half_width, float low, float high) {
        rows.clear();
        for (const float x : spaced(0, half_width)) {
            const Vec3 nose{x, high, z + 0.025F};
            const Vec3 chin{x, low, z + 0.025F};
            rows.push_back({{x, low, z - 0.06F}, chin, chin, nose, nose, {x, high, z - 0.07F}});
        }
        add_sheet(car, Finish::primer, {0, 0, 1}, rows);
    };
    add_beam(0.75F, top - 0.05F, top + 0.003F);
    add_beam(wheel_well_x, floor, floor + 0.075F);

    // The headlamps' buckets.
    for (const float x : {0.5F, 0.67F}) {
        const Profile bucket{{0.068F, 0}, {0.066F, 0.025F}, {0.066F, 0.025F}, {0, 0.01F}};
        car.add_both(body, Finish::underseal,
                     warped(shape_ends, lathe({x, 0.635F, z}, {0, 0, 1}, bucket, 8)));
    }
}

// The engine bay's wall, which swells inwards over the spring, and the ledge for the fender.
void add_inner_wing(Assembly& car) {
    std::vector<Path> rows;
    for (const float z : spaced(firewall_z, radiator_support_z, 0.1F)) {
        constexpr float x = wheel_well_x - 0.03F;
        const float tower = smoothstep(0.24F, 0.08F, std::abs(z - front_axle.z));
        const float top = ceiling_y(z) - 0.01F;
        const Vec3 knee{x - 0.1F * tower, top - 0.12F + 0.07F * tower, z};
        const Vec3 ledge{x + 0.09F, top, z};
        rows.push_back(line({x, floor_edge(z).y, z}, knee, 4));
        rows.back().insert(
            rows.back().end(),
            {knee, mix(knee, ledge, 0.7F) - Vec3{0, 0.015F, 0}, ledge, ledge, {x + 0.18F, top, z}});
    }
    add_sheet(car, Finish::primer, {-1, 0.3F, 0}, rows);
    const Path brace{{0.18F, 0.83F, firewall_z}, {0.5F, 0.785F, front_axle.z - 0.05F}};
    car.add_both(body, Finish::alloy, tube(brace, 0.014F, 5));
}

// What closes the cabin ahead of the doors and behind the seats.
void add_cabin_walls(Assembly& car) {
    std::vector<Path> scuttle;
    for (const float z : spaced(station::cowl, firewall_z, 0.13F)) {
        const float top = ceiling_y(firewall_z);
        scuttle.emplace_back();
        for (const float y : spaced(floor_edge(firewall_z).y, top - 0.04F)) {
            scuttle.back().push_back({flank_x(y, z) - 0.07F, y, z});
        }
        const Path deck = line({0.76F, top, z}, {0, top, z}, 6);
        scuttle.back().insert(scuttle.back().end(), deck.begin(), deck.end());
    }
    add_sheet(car, Finish::primer, {1, 1, 0}, scuttle);

    std::vector<Path> shelf;
    const float height = ceiling_y(rear_bulkhead_z);
    for (const float z : spaced(station::trunk_front, rear_bulkhead_z)) {
        const float y = mix(height, 0.93F, smoothstep(-1.0F, station::trunk_front, z));
        shelf.push_back(line({0, y, z}, {0.82F, height - 0.01F, z}, 7));
    }
    add_sheet(car, Finish::vinyl, {0, 1, 0}, shelf);
}

// A channel from `from` to `to` along the floor: its section is {x, height above the floor}.
void add_member(Assembly& car, Finish finish, float from, float to, const Profile& section) {
    std::vector<Path> rows;
    for (const float z : spaced(from, to, 0.15F)) {
        rows.emplace_back();
        for (const auto& [x, y] : section) rows.back().push_back({x, floor_edge(z).y + y, z});
    }
    car.add_both(body, finish, warped(shape_ends, loft(rows)));
}

}  // namespace

void add_shell(Assembly& car) {
    add_floor(car);
    add_wheel_well(car, front_axle);
    add_wheel_well(car, rear_axle);
    add_radiator_support(car);
    add_bulkhead(car, firewall_z, ceiling_y(firewall_z), 1);
    add_bulkhead(car, rear_bulkhead_z + 0.03F, ceiling_y(rear_bulkhead_z), 1);
    add_bulkhead(car, tail_wall_z, ceiling_y(tail_wall_z), -1);
    add_inner_wing(car);
    add_cabin_walls(car);

    const Profile rail_below{{0.52F, 0}, {0.51F, -0.06F}, {0.43F, -0.06F}, {0.42F, 0}};
    add_member(car, Finish::underseal, tail_wall_z, radiator_support_z, rail_below);
    const Profile rail_above{{0.43F, 0}, {0.44F, 0.11F}, {0.55F, 0.11F}};
    add_member(car, Finish::primer, firewall_z, radiator_support_z - 0.02F, rail_above);
    const Profile sill{{0.68F, 0}, {0.69F, 0.075F}, {0.76F, 0.075F}, {0.765F, 0}};
    add_member(car, Finish::primer, rear_bulkhead_z, firewall_z, sill);
    const Profile tunnel{{0, 0.2F}, {0.09F, 0.175F}, {0.135F, 0.1F}, {0.16F, 0}};
    add_member(car, Finish::vinyl, rear_bulkhead_z, firewall_z, tunnel);
}

}  // namespace wreck::sample
