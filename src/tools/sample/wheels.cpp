// Five-spoke wheels, and the brakes that stay when they go. Each is built about the origin.
#include "cook/modelling/fitments.hpp"
#include "runtime/base/functions.hpp"
#include "tools/sample/skin.hpp"
#include "tools/sample/stages.hpp"

namespace wreck::sample {
namespace {

constexpr Vec3 outward{1, 0, 0};
constexpr int sides = 32;  // a multiple of four, so that a vertex touches the ground
constexpr int spoke_count = 5;

float rim_radius(const Axle& axle) { return axle.tyre_radius * 0.645F; }

// The outer sidewall's widest point is at x = 0.
Shape tyre(const Axle& axle) {
    const float r = axle.tyre_radius;
    const float w = axle.tyre_width;
    const float rim = rim_radius(axle);
    const float band = mix(rim, r, 0.47F);
    const Profile profile{{rim, 0.02F - w}, {r - 0.035F, -w},      {r, 0.035F - w},
                          {r, -0.04F},      {r - 0.014F, -0.012F}, {band + 0.009F, 0},
                          {band, 0},        {rim, -0.016F}};
    const auto on_band = [&](Vec3 p) { return p.x > -1e-4F; };
    return refinished(Finish::tyre_band, on_band, lathe({}, outward, profile, sides));
}

// From the hub out to the barrel, with a flat face and chamfered sides.
Shape spoke(float rim, float dish) {
    const auto section = [](float radius, float half_width, float x, float depth) {
        const Vec3 face{x, radius, 0};
        const Vec3 edge{0, 0, half_width};
        const Vec3 back{-depth, 0, 0};
        return Path{face + back - edge * 1.5F, face - edge, face - edge, face + edge, face + edge,
                    face + back + edge * 1.5F};
    };
    return facing(outward, loft({section(0.03F, 0.03F, -0.034F, 0.04F),
                                 section(0.095F, 0.02F, -0.04F, 0.035F),
                                 section(rim - 0.018F, 0.015F, -dish, 0.025F)}));
}

void add_wheel(Assembly& car, const Axle& axle, const std::string& place, float dish) {
    const float outer_x = flank_x(axle.arch_y + axle.arch_radius, axle.z) + 0.012F;
    const Pose hub{{outer_x, axle.tyre_radius, axle.z}, {}};
    const float rim = rim_radius(axle);
    const Twin wheel = car.pair("wheel_" + place, WRECK_PART_WHEEL);
    car.add_both(wheel, Finish::rubber, placed(hub, tyre(axle)));
    const Profile lip{{rim + 0.004F, -0.018F},
                      {rim - 0.002F, -0.005F},
                      {rim - 0.014F, -0.014F},
                      {rim - 0.026F, -dish - 0.012F}};
    car.add_both(wheel, Finish::chrome, placed(hub, lathe({}, outward, lip, sides)));
    const Profile barrel{{rim - 0.02F, -dish - 0.005F}, {rim + 0.004F, 0.02F - axle.tyre_width}};
    car.add_both(wheel, Finish::underseal, placed(hub, lathe({}, outward, barrel, sides / 2)));
    const Profile cap{
        {0.062F, -0.07F}, {0.058F, -0.032F}, {0.03F, -0.03F}, {0.027F, -0.008F}, {0, -0.002F}};
    car.add_both(wheel, Finish::chrome, placed(hub, lathe({}, outward, cap, 2 * spoke_count)));
    for (int i = 0; i < spoke_count; ++i) {
        const Quat turn = from_axis_angle(outward, 2 * pi * static_cast<float>(i) / spoke_count);
        car.add_both(wheel, Finish::alloy, placed({hub.position, turn}, spoke(rim, dish)));
        const Shape nut = lathe({-0.036F, 0.052F, 0}, outward, {{0.011F, 0}, {0, 0.022F}}, 5);
        car.add_both(wheel, Finish::iron, placed({hub.position, turn}, nut));
    }

    const Twin disc = car.pair("brake_disc_" + place, WRECK_PART_BODY);
    car.set_rigid(disc);
    car.add_both(disc, Finish::steel, placed(hub, brake({})));

    // The arms that carry it.
    const Vec3 upright = hub * Vec3{-0.16F, 0, 0};
    for (const float reach : {-0.13F, 0.13F}) {
        const Vec3 pivot{wheel_well_x - 0.01F, axle.tyre_radius + 0.2F * reach, axle.z + reach};
        car.add_both(body, Finish::iron, tube({pivot, upright}, 0.024F, 5));
    }
}

// Above the front arms.
void add_spring(Assembly& car) {
    const Vec3 foot{wheel_well_x + 0.02F, 0.37F, front_axle.z};
    constexpr int turns = 4;
    Path coil;
    for (const float t : steps(0, 1, 6 * turns)) {
        const float angle = 2 * pi * turns * t;
        coil.push_back(foot +
                       Vec3{0.04F * exact::sin(angle), 0.3F * t, 0.055F * exact::cos(angle)});
    }
    car.add_both(body, Finish::zinc_plating, tube(coil, 0.011F, 3));
}

}  // namespace

void add_wheels(Assembly& car) {
    add_wheel(car, front_axle, "front", 0.055F);
    add_wheel(car, rear_axle, "rear", 0.08F);
    add_spring(car);
}

}  // namespace wreck::sample
