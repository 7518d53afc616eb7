// The engine bay, and what hangs under the floor or lies in the trunk.
#include "cook/modelling/fitments.hpp"
#include "runtime/base/functions.hpp"
#include "tools/sample/skin.hpp"
#include "tools/sample/stages.hpp"

namespace wreck::sample {
namespace {

constexpr Vec3 vertical_axis{0, 1, 0};
constexpr Vec3 forward{0, 0, 1};
constexpr Vec3 fan_center{0, 0.58F, 1.74F};

// Anything that lets light into the engine bay when it goes.
Twin bay_part(Assembly& car, const char* name, uint32_t kind) {
    const Twin twin = car.part(name, kind);
    car.set_covers(twin, {car.find("hood"), car.find("fender_left"), car.find("fender_right"),
                          car.find("nose_panel"), car.find("grille")});
    return twin;
}

void add_engine(Assembly& car) {
    const Twin block = bay_part(car, "engine", WRECK_PART_BODY);
    car.set_mass(block, 260);
    car.add(block, Finish::iron, placed({engine_center}, engine({})));
    car.add(block, Finish::iron,
            cylinder(engine_center + Vec3{0, 0.03F, 0.29F}, fan_center, 0.04F, 8));

    const Twin blades = bay_part(car, "fan", WRECK_PART_SPINNER);
    car.set_joint(blades, {.anchor = fan_center, .axis = forward});
    car.add(blades, Finish::alloy, placed({fan_center}, fan()));
}

void add_ancillaries(Assembly& car) {
    const Twin cooler = bay_part(car, "radiator", WRECK_PART_BODY);
    car.add(cooler, Finish::steel, placed({radiator_center}, radiator({})));
    const Vec3 tank = radiator_center + Vec3{0, 0.175F, -0.04F};
    const Path hose{tank + Vec3{0.24F, 0, -0.03F}, tank + Vec3{0.24F, 0.02F, -0.22F},
                    engine_center + Vec3{0.07F, 0.17F, 0.32F},
                    engine_center + Vec3{0.06F, 0.1F, 0.2F}};
    car.add(cooler, Finish::rubber, tube(rounded(hose, 0.06F), 0.024F, 6));

    // To the heater.
    for (const float x : {-0.3F, -0.35F}) {
        const Path run{engine_center + Vec3{-0.08F, 0.12F, 0.24F},
                       {x, 0.75F, 1.45F},
                       {x, 0.74F, 1.0F},
                       {x - 0.05F, 0.64F, firewall_z}};
        car.add(cooler, Finish::rubber, tube(rounded(run, 0.08F, 1), 0.012F, 4));
    }

    const Twin cells = bay_part(car, "battery", WRECK_PART_BODY);
    const Vec3 top{-0.45F, 0.69F, 1.72F};
    car.add(cells, Finish::satin_black, placed({top}, battery({})));
    car.add(cells, Finish::primer, box(top - vertical_axis * 0.27F, {0.12F, 0.18F, 0.12F}));

    const Twin brakes = bay_part(car, "brake_booster", WRECK_PART_BODY);
    car.add(brakes, Finish::alloy, placed({{0.38F, 0.68F, firewall_z}}, brake_booster({})));
    car.add(brakes, Finish::iron, box(steering_box_center, {0.09F, 0.1F, 0.12F}));
}

// As much as hangs below the floor.
void add_driveline(Assembly& car) {
    car.add(body, Finish::engine_enamel, box({0, 0.215F, 1.2F}, {0.24F, 0.1F, 0.37F}, 0.03F));
    const Profile gearbox{{0, -0.37F},     {0.06F, -0.36F}, {0.08F, -0.22F},
                          {0.09F, -0.08F}, {0.13F, 0.05F},  {0.13F, 0.18F}};
    car.add(body, Finish::alloy, lathe({0, 0.26F, gearbox_center.z}, forward, gearbox, 8));
    const Vec3 differential{0, 0.28F, rear_axle.z};
    car.add(body, Finish::alloy,
            tube({{0, 0.215F, 0.27F}, differential - vertical_axis * 0.04F}, 0.03F, 4));
    const Profile housing{{0, -0.12F}, {0.1F, -0.08F}, {0.115F, 0.02F}, {0.06F, 0.13F}, {0, 0.2F}};
    car.add(body, Finish::iron, lathe(differential, forward, housing, 8));
    car.add_both(
        body, Finish::iron,
        tube({differential - vertical_axis * 0.03F, {wheel_well_x, 0.28F, rear_axle.z}}, 0.04F, 5));
}

void add_exhausts(Assembly& car) {
    constexpr float x = 0.3F;
    const Twin pipe = car.pair("exhaust", WRECK_PART_EXHAUST);
    const Path front{{x, 0.25F, 0.95F}, {x, 0.17F, 0.8F}, {x, 0.175F, -0.9F}};
    car.add_both(body, Finish::iron, tube(front, 0.028F, 5));
    const Path run{front.back(), {x, 0.21F, -1.35F}};
    car.add_both(pipe, Finish::iron, tube(run, 0.028F, 5));
    const Vec3 along = normalize(Vec3{0, 0.11F, -1});
    const Profile can{{0.028F, 0},    {0.06F, 0.03F}, {0.06F, 0.16F},
                      {0.06F, 0.29F}, {0.06F, 0.42F}, {0.028F, 0.45F}};
    car.add_both(pipe, Finish::alloy, lathe(run.back(), along, can, 8));
    const Vec3 tip{0.58F, 0.315F, -2.04F};
    const Path bend{
        run.back() + along * 0.44F, {x + 0.03F, 0.275F, -1.87F}, {tip.x, 0.3F, -1.95F}, tip};
    car.add_both(pipe, Finish::iron, tube(rounded(bend, 0.05F), 0.028F, 5));
    car.add_both(pipe, Finish::chrome,
                 lathe(tip, -forward,
                       {{0.028F, -0.02F}, {0.042F, 0.01F}, {0.042F, 0.13F}, {0.035F, 0.13F}}, 12));
    car.add_both(pipe, Finish::underseal, lathe(tip, -forward, {{0.035F, 0.13F}, {0, 0.03F}}, 12));
    car.add_points("tailpipe", pipe, tip - forward * 0.13F, -forward);
}

}  // namespace

void add_engine_bay(Assembly& car) {
    add_engine(car);
    add_ancillaries(car);
}

void add_underside(Assembly& car) {
    add_exhausts(car);
    add_driveline(car);
    const Twin tank = car.part("fuel_tank", WRECK_PART_BODY);
    car.set_covers(tank, {car.find("trunk")});
    car.add(tank, Finish::alloy, box({0, 0.46F, -1.8F}, {0.62F, 0.25F, 0.37F}, 0.04F));
    car.add(tank, Finish::rubber,
            tube({{0, 0.57F, -1.9F}, {0, 0.72F, -1.97F}, {0, 0.77F, -2.1F}}, 0.028F, 6));
}

}  // namespace wreck::sample
