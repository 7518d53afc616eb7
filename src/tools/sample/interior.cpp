// The cabin. The driver sits on the left.
#include "runtime/base/functions.hpp"
#include "tools/sample/skin.hpp"
#include "tools/sample/solids.hpp"
#include "tools/sample/stages.hpp"

namespace wreck::sample {
namespace {

constexpr float seat_x = 0.4F;

Quat pitch(float angle) { return from_axis_angle({1, 0, 0}, angle); }

// A cushion with dark bolsters down its sides.
Shape padded(Vec3 center, Vec3 size) {
    const auto bolster = [&](Vec3 p) { return std::abs(p.x) > size.x / 4; };
    return refinished(Finish::vinyl, bolster, box(center, size, 0.05F));
}

void add_seats(Assembly& car, Twin interior) {
    const Pose cushion{{seat_x, 0.37F, -0.17F}, pitch(-0.1F)};
    car.add_both(interior, Finish::upholstery, placed(cushion, padded({}, {0.48F, 0.125F, 0.5F})));
    car.add_both(interior, Finish::satin_black,
                 box({seat_x, 0.27F, -0.19F}, {0.25F, 0.11F, 0.37F}));
    const Pose back{{seat_x, 0.4F, -0.42F}, pitch(-0.28F)};
    const auto bolstered = [](Vec3 p) {
        return Vec3{p.x * (1 - 0.5F * square(p.y)), p.y, p.z + 1.1F * square(p.x)};
    };
    car.add_both(interior, Finish::upholstery,
                 placed(back, warped(bolstered, padded({0, 0.27F, 0}, {0.48F, 0.5F, 0.11F}))));
    car.add_both(interior, Finish::vinyl,
                 placed(back, box({0, 0.57F, 0.005F}, {0.24F, 0.125F, 0.085F}, 0.04F)));
}

void add_dashboard(Assembly& car, Twin interior) {
    std::vector<Path> rows;
    for (const float x : spaced(0, 0.76F)) {
        const Vec3 brow{x, 0.875F, 0.3F};
        const Vec3 chin{x, 0.72F, 0.335F};
        const float screen_z = 0.62F - 0.2F * square(x);
        rows.push_back({{x, 0.64F, 0.45F},
                        chin,
                        chin,
                        {x, 0.85F, 0.34F},
                        brow,
                        {x, 0.895F, 0.33F},
                        {x, 0.88F, mix(0.33F, screen_z, 0.5F)},
                        {x, 0.85F, screen_z}});
    }
    car.add_both(interior, Finish::vinyl, facing({0, 1, -1}, loft(rows)));
    for (const float x : {seat_x + 0.075F, seat_x - 0.075F, 0.1F, 0.0F, -0.1F}) {
        const float radius = x > 0.2F ? 0.055F : 0.032F;
        const Vec3 center{x, 0.79F, 0.335F};
        const auto dial = [&](Vec3 p) { return distance(p, center) < 0.7F * radius; };
        const Profile bezel{{radius, 0}, {0.9F * radius, 0.014F}, {0, 0.004F}};
        car.add(interior, Finish::chrome,
                refinished(Finish::tyre_band, dial, lathe(center, {0, 0, -1}, bezel, 8)));
    }
}

void add_controls(Assembly& car, Twin interior) {
    constexpr float radius = 0.175F;
    const Pose wheel{{seat_x, 0.8F, 0.14F}, pitch(0.35F)};
    const Profile rim{{radius, -0.015F},
                      {radius + 0.015F, 0},
                      {radius, 0.015F},
                      {radius - 0.015F, 0},
                      {radius, -0.015F}};
    car.add(interior, Finish::vinyl, placed(wheel, lathe({}, {0, 0, 1}, rim, 16)));
    const Vec3 boss{0, 0, 0.045F};
    for (const Vec3 end : {Vec3{radius, 0, 0}, Vec3{-radius, 0, 0}, Vec3{0, -radius, 0}}) {
        car.add(interior, Finish::alloy, placed(wheel, tube({boss, end}, 0.012F, 3)));
    }
    car.add(interior, Finish::vinyl,
            placed(wheel, cylinder({0, 0, 0.02F}, {0, 0, 0.3F}, 0.035F, 6)));

    const Vec3 knob{0.02F, 0.62F, 0.06F};
    car.add(interior, Finish::chrome, tube({{0, 0.4F, 0.16F}, knob}, 0.008F, 4));
    car.add(interior, Finish::tyre_band, box(knob, {0.055F, 0.055F, 0.055F}, 0.027F));
    car.add(interior, Finish::satin_black, box({0, 1.175F, 0.17F}, {0.2F, 0.05F, 0.02F}, 0.008F));
    car.add(interior, Finish::satin_black,
            tube({{0, 1.19F, 0.175F}, {0, 1.235F, 0.16F}}, 0.007F, 3));
}

void add_roll_cage(Assembly& car, Twin interior) {
    const auto bar = [&](const Path& path) {
        car.add_both(interior, Finish::alloy, tube(rounded(path, 0.1F), 0.02F, 5));
    };
    constexpr float z = -0.7F;
    bar({{0.71F, cabin_floor_y, z}, {0.71F, 0.88F, z}, {0.55F, 1.165F, z}, {0, 1.18F, z}});
    bar({{0.7F, 0.78F, z}, {0, 0.78F, z}});
    bar({{0.5F, 1.16F, z}, {0.5F, 0.89F, -1.4F}});
}

}  // namespace

void add_interior(Assembly& car) {
    const Twin interior = car.part("interior", WRECK_PART_BODY);
    add_seats(car, interior);
    add_dashboard(car, interior);
    add_controls(car, interior);
    add_roll_cage(car, interior);
}

}  // namespace wreck::sample
