// The engine bay, and what hangs under the floor or lies in the trunk.
#include "runtime/base/functions.hpp"
#include "tools/sample/skin.hpp"
#include "tools/sample/solids.hpp"
#include "tools/sample/stages.hpp"

namespace wreck::sample {
namespace {

constexpr Vec3 up{0, 1, 0};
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
    const Twin engine = bay_part(car, "engine", WRECK_PART_BODY);
    car.set_mass(engine, 260);
    const auto at = [](float x, float y, float z) { return engine_center + Vec3{x, y, z}; };
    car.add(engine, Finish::engine_enamel, box(at(0, -0.11F, 0), {0.25F, 0.25F, 0.6F}));

    const Pose bank{at(0, -0.12F, 0), from_axis_angle(forward, -pi / 4)};
    car.add_both(engine, Finish::engine_enamel,
                 placed(bank, box({0, 0.2F, 0}, {0.15F, 0.125F, 0.5F})));
    car.add_both(engine, Finish::chrome,
                 placed(bank, box({0, 0.29F, 0}, {0.125F, 0.075F, 0.5F}, 0.028F)));
    const Vec3 collector = at(0.31F, -0.32F, -0.3F);
    for (const float z : steps(-0.18F, 0.18F, 3)) {
        const Path header{at(0.2F, -0.02F, z), at(0.35F, -0.02F, z), at(0.34F, -0.22F, z - 0.08F),
                          collector};
        car.add_both(engine, Finish::alloy, tube(rounded(header, 0.05F, 1), 0.021F, 5));
    }

    car.add(engine, Finish::alloy, box(at(0, 0.075F, 0), {0.2F, 0.125F, 0.46F}, 0.02F));
    const Profile cleaner{{0.06F, 0},       {0.175F, 0.035F}, {0.175F, 0.035F}, {0.175F, 0.085F},
                          {0.175F, 0.085F}, {0.18F, 0.09F},   {0.13F, 0.11F},   {0, 0.115F}};
    const auto filter = [&](Vec3 p) { return std::abs(p.y - at(0, 0.2F, 0).y) < 0.02F; };
    car.add(engine, Finish::chrome,
            refinished(Finish::filter_paper, filter, lathe(at(0, 0.14F, -0.02F), up, cleaner, 18)));
    car.add(engine, Finish::satin_black,
            cylinder(at(0, 0.1F, 0.25F), at(0, 0.21F, 0.26F), 0.04F, 8));

    const Vec3 crank = at(0, -0.15F, 0.33F);
    const Vec3 alternator = at(-0.23F, 0.06F, 0.33F);
    car.add(engine, Finish::iron,
            cylinder(crank - forward * 0.04F, crank + forward * 0.03F, 0.07F, 10));
    car.add(engine, Finish::alloy,
            cylinder(alternator - forward * 0.09F, alternator + forward * 0.03F, 0.06F, 10));
    car.add(engine, Finish::iron, cylinder(at(0, 0.03F, 0.29F), fan_center, 0.04F, 8));
    car.add(engine, Finish::rubber,
            tube({crank + Vec3{0.07F, 0, 0}, at(0.04F, 0.07F, 0.33F), alternator + up * 0.06F,
                  alternator - Vec3{0.06F, 0.03F, 0}, crank - Vec3{0.04F, 0.06F, 0}},
                 0.009F, 3));
}

void add_fan(Assembly& car) {
    constexpr int blade_count = 6;
    const Twin fan = bay_part(car, "fan", WRECK_PART_SPINNER);
    car.set_joint(fan, {.anchor = fan_center, .axis = forward});
    car.add(fan, Finish::alloy, lathe(fan_center, forward, {{0.055F, 0}, {0, 0.03F}}, blade_count));
    const Shape blade = sheet({0.02F, 0.04F, -0.01F}, {0.055F, 0.165F, -0.022F},
                              {-0.055F, 0.165F, 0.022F}, {-0.02F, 0.04F, 0.01F});
    for (int i = 0; i < blade_count; ++i) {
        const Quat turn = from_axis_angle(forward, 2 * pi * static_cast<float>(i) / blade_count);
        car.add(fan, Finish::zinc_plating, placed({fan_center, turn}, blade));
    }
}

void add_ancillaries(Assembly& car) {
    const Twin radiator = bay_part(car, "radiator", WRECK_PART_BODY);
    car.add(radiator, Finish::satin_black,
            sheet(radiator_center + Vec3{0.36F, -0.3F, -0.03F},
                  radiator_center + Vec3{-0.36F, -0.3F, -0.03F},
                  radiator_center + Vec3{-0.36F, 0.15F, -0.03F},
                  radiator_center + Vec3{0.36F, 0.15F, -0.03F}));
    std::vector<Path> fins;  // a zigzag, with each row twice for a sharp fold
    bool crest = false;
    for (const float y : steps(-0.24F, 0.18F, 16)) {
        const Vec3 middle = radiator_center + Vec3{0, y, crest ? 0.032F : 0.016F};
        const Vec3 half{0.36F, 0, 0};
        fins.insert(fins.end(), 2, divided({middle + half, middle - half}, 0.15F));
        crest = !crest;
    }
    car.add(radiator, Finish::steel, loft(fins));
    const Vec3 tank = radiator_center + Vec3{0, 0.175F, -0.04F};
    car.add(radiator, Finish::alloy, box(tank, {0.62F, 0.06F, 0.08F}, 0.02F));
    const Vec3 filler = tank + Vec3{-0.2F, 0.02F, 0};
    car.add(radiator, Finish::chrome, cylinder(filler, filler + up * 0.028F, 0.028F, 8));
    const Path hose{tank + Vec3{0.24F, 0, -0.03F}, tank + Vec3{0.24F, 0.02F, -0.22F},
                    engine_center + Vec3{0.07F, 0.17F, 0.32F},
                    engine_center + Vec3{0.06F, 0.1F, 0.2F}};
    car.add(radiator, Finish::rubber, tube(rounded(hose, 0.06F), 0.024F, 6));

    // To the heater.
    for (const float x : {-0.3F, -0.35F}) {
        const Path run{engine_center + Vec3{-0.08F, 0.12F, 0.24F},
                       {x, 0.75F, 1.45F},
                       {x, 0.74F, 1.0F},
                       {x - 0.05F, 0.64F, firewall_z}};
        car.add(radiator, Finish::rubber, tube(rounded(run, 0.08F, 1), 0.012F, 4));
    }

    const Twin battery = bay_part(car, "battery", WRECK_PART_BODY);
    const Vec3 top{-0.45F, 0.69F, 1.72F};
    car.add(battery, Finish::satin_black, box(top - up * 0.09F, {0.13F, 0.18F, 0.24F}));
    car.add(battery, Finish::primer, box(top - up * 0.27F, {0.12F, 0.18F, 0.12F}));
    for (const float z : {-0.08F, 0.08F}) {
        const Vec3 post = top + forward * z;
        car.add(battery, z < 0 ? Finish::zinc_plating : Finish::alloy,
                box(post + up * 0.01F, {0.035F, 0.02F, 0.035F}));
    }

    const Twin brakes = bay_part(car, "brake_booster", WRECK_PART_BODY);
    const Vec3 booster{0.38F, 0.68F, firewall_z};
    car.add(brakes, Finish::zinc_plating,
            lathe(booster, forward, {{0.085F, 0}, {0.1F, 0.05F}, {0.08F, 0.1F}, {0, 0.11F}}, 10));
    car.add(brakes, Finish::alloy,
            box(booster + Vec3{0, 0.015F, 0.16F}, {0.06F, 0.08F, 0.12F}, 0.015F));
    car.add(brakes, Finish::iron, box(steering_box_center, {0.09F, 0.1F, 0.12F}));
}

// As much as hangs below the floor.
void add_driveline(Assembly& car) {
    car.add(body, Finish::engine_enamel, box({0, 0.215F, 1.2F}, {0.24F, 0.1F, 0.37F}, 0.03F));
    const Profile gearbox{{0, -0.37F},     {0.06F, -0.36F}, {0.08F, -0.22F},
                          {0.09F, -0.08F}, {0.13F, 0.05F},  {0.13F, 0.18F}};
    car.add(body, Finish::alloy, lathe({0, 0.26F, gearbox_center.z}, forward, gearbox, 8));
    const Vec3 differential{0, 0.28F, rear_axle.z};
    car.add(body, Finish::alloy, tube({{0, 0.215F, 0.27F}, differential - up * 0.04F}, 0.03F, 4));
    const Profile housing{{0, -0.12F}, {0.1F, -0.08F}, {0.115F, 0.02F}, {0.06F, 0.13F}, {0, 0.2F}};
    car.add(body, Finish::iron, lathe(differential, forward, housing, 8));
    car.add_both(body, Finish::iron,
                 tube({differential - up * 0.03F, {wheel_well_x, 0.28F, rear_axle.z}}, 0.04F, 5));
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
    add_fan(car);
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
