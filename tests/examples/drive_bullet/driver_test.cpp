// The navigation driver on seeded courses.
#include "examples/drive_bullet/proving_ground.hpp"
#include "support/catch.hpp"

using namespace proving;

namespace {

struct Outcome {
    uint32_t reached = 0;
    float seconds = 0, metres_reversed = 0, top_speed = 0;
    float hardest_knock = 0;  // m/s lost or gained in one tick
    uint32_t times_stuck = 0;
};

// Counts the waypoints itself, from where the car goes.
Outcome drive(Car& car, Driver& driver, const std::vector<wreck_waypoint>& path, float seconds) {
    driver.set_path(path);
    Outcome outcome;
    for (; outcome.seconds < seconds; outcome.seconds += car.tick) {
        const Vec3 before = car.velocity();
        car.advance(driver.update(car.tick));
        while (outcome.reached < path.size() &&
               distance(car.position(), from_c(path[outcome.reached].position)) < 3.1F) {
            ++outcome.reached;
        }
        outcome.metres_reversed += std::max(0.0F, -car.speed()) * car.tick;
        outcome.top_speed = std::max(outcome.top_speed, car.speed());
        outcome.hardest_knock = std::max(outcome.hardest_knock, distance(car.velocity(), before));
        outcome.times_stuck = std::max(outcome.times_stuck, driver.status().times_stuck);
        if (driver.status().activity == WRECK_DRIVER_PARKED) break;
    }
    return outcome;
}

// Three walls, open towards -Z of `mouth`.
void add_dead_end(World& world, const Pose& mouth, float width, float depth) {
    const Vec3 inward = rotate(mouth.rotation, forward);
    const float heading = std::atan2(inward.x, inward.z);
    for (const float side : {-1.0F, 1.0F}) {
        add_block(world, mouth * Vec3{side * (width / 2 + 0.25F), 0, depth / 2},
                  {0.25F, 2, depth / 2}, heading);
    }
    add_block(world, mouth * Vec3{0, 0, depth + 0.25F}, {width / 2 + 0.5F, 2, 0.25F}, heading);
}

// A goal behind the start, bends with poles and blocks on the line, a goal at the far end of a dead
// end, the way back out, and a last goal with another dead end across the straight line to it.
std::vector<wreck_waypoint> build_course(World& world, uint64_t seed) {
    wreck::Random random{wreck::scramble(seed)};
    std::vector<wreck_waypoint> path;
    Pose at = placed_at({0, 0, 0}, random.between(130, 230) * degree);
    const auto go = [&](float metres) {
        at = at * placed_at({0, 0, metres});
        path.push_back({to_c(at.position)});
    };
    const auto turn = [&](float angle) { at = at * placed_at({0, 0, 0}, angle); };
    go(random.between(8, 20));
    for (int leg = 0; leg < 3; ++leg) {
        turn(random.between(20, 75) * degree * (leg % 2 == 0 ? 1.0F : -1.0F));
        const float length = random.between(30, 45);
        const float size = leg == 0 ? 0.13F : random.between(0.5F, 2.5F);
        add_block(world, at * Vec3{random.between(-1, 1), 0, length / 2}, {size, 2, size},
                  random.between(0, 1.5F));
        go(length);
    }
    go(15);
    const Pose junction = at;
    const float depth = random.between(12, 20);
    add_dead_end(world, at * placed_at({0, 0, 10}), random.between(4, 10), depth);
    go(10 + depth - 3);
    at = junction;
    go(0);
    turn(90 * degree);
    go(20);
    add_dead_end(world, at * placed_at({random.between(-1, 1), 0, 14}), random.between(6, 12),
                 random.between(6, 12));
    go(42);
    return path;
}

}  // namespace

TEST_CASE("the driver finishes twenty seeded courses") {
    const int seed = GENERATE(range(0, 20));
    BulletWorld world;
    add_plane(world, seed % 2 == 0 ? WRECK_SURFACE_TARMAC : WRECK_SURFACE_DIRT);
    const auto path = build_course(world, static_cast<uint64_t>(seed));
    Car car(world, Design(), {}, seed % 5 == 0 ? 30 : 60);
    Driver driver(car);
    const Outcome outcome = drive(car, driver, path, 180);
    CAPTURE(seed, outcome.seconds);
    CHECK(outcome.reached == path.size());
    CHECK(driver.status().waypoints_reached == path.size());
    CHECK(outcome.hardest_knock < 8 / 3.6F);  // the speed below which nothing dents
}

TEST_CASE("a goal behind, or inside the turning circle, is reached by reversing on opposite lock") {
    const wreck_vec3 goal = GENERATE(wreck_vec3{6, 0, -15}, wreck_vec3{4, 0, 0});
    BulletWorld world;
    add_plane(world, WRECK_SURFACE_TARMAC);
    Car car(world, Design());
    Driver driver(car);
    const wreck_waypoint waypoint{goal, 1};
    driver.set_path({&waypoint, 1});
    const wreck_drive_controls first = driver.update(car.tick);
    CHECK(first.gear == -1);
    CHECK(first.steering > 0.99F);  // the goal is to the left
    const Outcome outcome = drive(car, driver, {waypoint}, 20);
    CHECK(driver.status().activity == WRECK_DRIVER_PARKED);
    CHECK(outcome.metres_reversed > 1);
    CHECK(distance(car.position(), from_c(goal)) < 1.1F);
}

TEST_CASE("the driver slows for a bend to what the surface allows, and looks further at speed") {
    const auto [surface, friction] =
        GENERATE(table<uint32_t, float>({{WRECK_SURFACE_TARMAC, 1}, {WRECK_SURFACE_ICE, 0.12F}}));
    BulletWorld world;
    add_plane(world, surface);
    Design design;
    design.settings.automatic = GENERATE(0, 1);
    Car car(world, design);
    Driver driver(car);
    constexpr float radius = 20;
    std::vector<wreck_waypoint> path;
    for (int i = 0; i <= 18; ++i) {
        const float angle = static_cast<float>(i) * 10 * degree;
        path.push_back({{radius * (1 - std::cos(angle)), 0, 200 + radius * std::sin(angle)}});
    }
    driver.set_path(path);
    float top_speed = 0;
    float furthest_aim = 0;
    float bend_speed = 0;
    float off_line = 0;
    for (int i = 0; i < 6000 && driver.status().waypoints_reached < 16; ++i) {
        car.advance(driver.update(car.tick));
        top_speed = std::max(top_speed, car.speed());
        furthest_aim =
            std::max(furthest_aim, distance(car.position(), from_c(driver.status().aim)));
        if (driver.status().waypoints_reached < 4) continue;
        bend_speed = std::max(bend_speed, car.speed());
        off_line =
            std::max(off_line, std::abs(distance(car.position(), {radius, 0, 200}) - radius));
    }
    CHECK(driver.status().waypoints_reached == 16);
    CHECK(bend_speed == Approx(std::sqrt(0.45F * friction * g * radius)).epsilon(0.15));
    CHECK(top_speed > 1.3F * bend_speed);
    CHECK(furthest_aim == Approx(4 + 0.5F * top_speed).epsilon(0.1));
    CHECK(off_line < 1.5F);
}

TEST_CASE("stuck on something that its probes cannot see, the driver backs off and goes round") {
    BulletWorld world;
    add_plane(world, WRECK_SURFACE_TARMAC);
    add_block(world, {0, 0, 8}, {2, 2, 0.5F});
    Car car(world, Design());
    Driver driver(car);
    driver.avoids = [](const Body&) { return false; };
    const Outcome outcome = drive(car, driver, {{{0, 0, 30}}}, 60);
    CHECK(outcome.times_stuck >= 1);
    CHECK(outcome.reached == 1);
}

TEST_CASE("an obstacle that has gone is forgotten") {
    BulletWorld world;
    add_plane(world, WRECK_SURFACE_TARMAC);
    Body& block = add_block(world, {0, 0, 14}, {3, 2, 0.5F});
    Car car(world, Design());
    Driver driver(car);
    for (int i = 0; i < 120; ++i) car.advance(driver.update(car.tick));
    world.remove(block);
    for (int i = 0; i < 240; ++i) car.advance(driver.update(car.tick));
    drive(car, driver, {{{0, 0, 30}}}, 2.5F);
    CHECK(std::abs(car.position().x) < 0.1F);
}
