// The cabin. The driver sits on the left.
#include "cook/modelling/fitments.hpp"
#include "tools/sample/skin.hpp"
#include "tools/sample/stages.hpp"

namespace wreck::sample {
namespace {

constexpr float seat_x = 0.4F;
constexpr float carpet_y = 0.215F;

void add_furniture(Assembly& car, Twin interior) {
    car.add_both(interior, Finish::upholstery, placed({{seat_x, carpet_y, -0.17F}}, seat({})));
    car.add(interior, Finish::vinyl, placed({{0, carpet_y, 0.335F}}, dashboard({})));
    car.add(interior, Finish::vinyl, placed({{seat_x, 0.8F, 0.14F}}, steering_wheel({})));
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
    add_furniture(car, interior);
    add_roll_cage(car, interior);
}

}  // namespace wreck::sample
