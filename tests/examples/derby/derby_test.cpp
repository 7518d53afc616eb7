// The derby and its cars, over minutes of play.
#include "road.hpp"

using namespace derby;
using namespace wreck;

TEST_CASE("two minutes of jumps and kerbs lose no part and leave no dent") {
    const std::string engine = GENERATE(from_range(engine_names()));
    Road road(engine, 60);
    const Block jump{Pose{{0, 0, 45}, from_axis_angle({1, 0, 0}, -0.1F)} * Pose{{0, -1, 2.9F}},
                     {5, 1, 3}};
    road.world->add(Box{jump.half_extents}, jump.pose);
    road.world->add(Box{{6, 0.12F, 4}}, {{40, 0, 60}});
    road.world->add(Box{{8, 0.1F, 0.3F}}, placed_at({40, 0, 25}, 0.6F));
    Car& car = road.cars[0];
    const auto lap = std::to_array<wreck_waypoint>({{{0, 0, 15}, 3, 14},
                                                    {{0, 0, 90}, 3, 14},
                                                    {{40, 0, 90}, 3, 14},
                                                    {{40, 0, 0}, 3, 9},
                                                    {{0, 0, -5}, 3, 12}});
    car.driver.set_path(lap, WRECK_PATH_LOOP);
    car.driver.avoids = [](const Body&) { return false; };
    float in_air = 0;
    for (int i = 0; i < 120 * 60; ++i) {
        road.advance(car.driver.update(road.tick));
        in_air += car.drive.status().wheels_grounded == 0 ? road.tick : 0;
    }
    const Skin skin(car.vehicle);
    float deepest = 0;
    for (size_t v = 0; v < skin.rest.size(); ++v)
        deepest = std::max(deepest, distance(skin.rest[v], skin.positions[v]));
    CAPTURE(engine);
    CHECK(car.driver.status().waypoints_reached >= 4 * lap.size());
    CHECK(in_air > 1);
    CHECK(deepest < 0.01F);
    for (uint32_t part = 0; part < car.vehicle.info.part_count; ++part) {
        CAPTURE(host::part_of(car.vehicle.asset, part).name);
        const wreck_part_state state = host::state_of(car.vehicle.handle(), part);
        CHECK((state.attachment == WRECK_ATTACHED && state.condition == WRECK_INTACT));
    }
}

TEST_CASE(
    "a minute of the derby tears parts off and breaks props, and repair takes the parts back") {
    const Setup setup{load_sample(), cook_props()};
    Game game(setup);
    const Measures measures = play_headless(game, 1.0F / 60, 60);
    CHECK(game.tally.parts_detached >= 12);
    CHECK(game.tally.props_shattered >= 3);
    CHECK(measures.least_size_ratio > 0.6F);

    size_t debris = 0;
    for (Car& car : game.cars) {
        CHECK(length(car.position()) < arena_radius);
        debris += car.vehicle.debris().size();
        car.repair_left = 1;
    }
    CHECK(debris == static_cast<size_t>(game.tally.parts_detached));
    game.tune({.exaggeration = 0});
    play_headless(game, 1.0F / 60, 1.2F);
    for (const Car& car : game.cars) {
        CHECK(car.vehicle.debris().empty());
        CHECK(car.vehicle.health().total_damage == 0);
    }
}
