// The damage runtime fed by real physics engines, against real cars' crash tests.
#include <numeric>

#include "derby/play.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace derby;
using namespace wreck;

namespace {

host::Asset load_sample() { return host::load(test::read_bytes(WRECK_TEST_CARS "/sample.wreck")); }
const wreck_asset* sample_car() {
    static const host::Asset asset = load_sample();
    return asset.get();
}

constexpr float barrier_speed = 56 / 3.6F;
constexpr size_t strips = 7;
using Profile = std::array<float, strips>;

// The sample car on an endless road.
struct Road {
    Road(const std::string& engine, float hz) : world(make_world(engine)), tick(1 / hz) {
        world->add(Plane{}, {}, {.surface = WRECK_SURFACE_TARMAC});
        cars.emplace_back(*world, sample_car(), Pose{});
    }

    void advance(const wreck_drive_controls& controls) {
        for (Car& car : cars) car.before_step(controls, tick);
        world->step(tick);
        for (Car& car : cars) car.after_step(tick);
    }
    // Every car is towed at `speed` until the first one touches something, as in a crash test.
    void crash(float speed) {
        for (int i = 0; i < 1 / tick; ++i) advance({});
        for (int i = 0; i < 3 / tick && cars[0].vehicle.chassis.contacts.empty(); ++i) {
            for (Car& car : cars) {
                const State now = car.vehicle.chassis.state();
                const Vec3 ahead =
                    normalize(multiply(rotate(now.pose.rotation, forward), {1, 0, 1}));
                car.vehicle.chassis.set_motion(
                    {ahead * speed + up * now.motion.velocity.y, now.motion.spin});
            }
            advance({});
        }
        for (int i = 0; i < 1.5F / tick; ++i) advance({.brake = 1});
    }

    std::unique_ptr<World> world;
    std::deque<Car> cars;
    float tick;
};

// How far the front face has moved back, in strips across it.
Profile front_profile(const Car& car) {
    const Skin skin(car.vehicle);
    const std::vector<uint32_t> indices = host::indices_of(car.vehicle.asset);
    const wreck_asset_info& info = car.vehicle.info;
    std::array<std::vector<uint32_t>, strips> vertices;
    for (uint32_t d = 0; d < host::lod_of(car.vehicle.asset).draw_count; ++d) {
        const auto draw = get<wreck_draw>(wreck_asset_get_draw, car.vehicle.asset, 0U, d);
        if (host::part_of(car.vehicle.asset, draw.part).rigid != 0) continue;
        for (const uint32_t v : std::span(indices).subspan(draw.first_index, draw.index_count)) {
            const float across =
                (skin.rest[v].x - info.bounds_min.x) / (info.bounds_max.x - info.bounds_min.x);
            vertices[std::min(strips - 1, static_cast<size_t>(across * strips))].push_back(v);
        }
    }
    Profile profile{};
    for (size_t i = 0; i < strips; ++i) {
        const float face =
            skin.rest[std::ranges::max(vertices[i], {}, [&](uint32_t v) { return skin.rest[v].z; })]
                .z;
        std::erase_if(vertices[i], [&](uint32_t v) { return skin.rest[v].z < face - 0.05F; });
        for (const uint32_t v : vertices[i]) {
            profile[i] +=
                (skin.rest[v].z - skin.positions[v].z) / static_cast<float>(vertices[i].size());
        }
    }
    return profile;
}

float mean_of(const Profile& profile) {
    return std::reduce(profile.begin(), profile.end()) / strips;
}

Profile into_wall(const std::string& engine, float hz, bool divides_steps = true) {
    Road road(engine, hz);
    if (!divides_steps) road.world->longest_move = 100;
    road.world->add(Box{{10, 4, 2}}, {{0, 0, 12}});
    road.crash(barrier_speed);
    return front_profile(road.cars[0]);
}

}  // namespace

TEST_CASE("a wall at 56 km/h crushes as it does real cars, from 30 to 240 Hz") {
    const std::string engine = GENERATE(from_range(engine_names()));
    std::vector<float> crush;
    for (const bool divides_steps : {true, false}) {
        for (const float hz : {30.0F, 60.0F, 120.0F, 240.0F})
            crush.push_back(mean_of(into_wall(engine, hz, divides_steps)));
    }
    CAPTURE(engine, crush);
    const auto [least, most] = std::ranges::minmax(crush);
    CHECK(least > 0.39F);
    CHECK(most < 0.58F);
    CHECK(most / least < 1.1F);
}

TEST_CASE("a pole leaves a wedge, and a wall a flat nose") {
    const std::string engine = GENERATE(from_range(engine_names()));
    Road road(engine, GENERATE(30.0F, 60.0F, 240.0F));
    road.world->add(Cylinder{pole_radius, pole_height}, {{0, 0, 10}});
    road.crash(50 / 3.6F);
    const Profile pole = front_profile(road.cars[0]);
    const Profile wall = into_wall(engine, 60);
    CAPTURE(engine, road.tick, pole, wall);
    CHECK(pole[strips / 2] > 0.6F);
    CHECK(std::max(pole.front(), pole.back()) < 0.35F * pole[strips / 2]);
    CHECK(std::min(wall.front(), wall.back()) > 0.6F * wall[strips / 2]);
    CHECK(road.cars[0].position().z < 10);
}

TEST_CASE("two cars that meet head on each take what a wall would give") {
    const std::string engine = GENERATE(from_range(engine_names()));
    Road road(engine, 60);
    road.cars.emplace_back(*road.world, sample_car(), placed_at({0, 0, 20}, pi));
    road.crash(barrier_speed);
    const float wall = mean_of(into_wall(engine, 60));
    CAPTURE(engine, front_profile(road.cars[0]), front_profile(road.cars[1]));
    for (const Car& car : road.cars)
        CHECK(mean_of(front_profile(car)) == Approx(wall).epsilon(0.2));
}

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
