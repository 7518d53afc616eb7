// The damage runtime fed by real physics engines, against real cars' crash tests.
#include <random>

#include "road.hpp"

using namespace derby;
using namespace wreck;

namespace {

constexpr float wall_z = 6;

// A wall of 40 cm squares across the road, and a floor before it, as one mesh.
void add_mesh_wall(World& world) {
    std::vector<Vec3> points{{-8, 0, wall_z}, {8, 0, wall_z}, {0, 0, wall_z - 1}};
    std::vector<uint32_t> indices{0, 1, 2};
    for (int column = -20; column < 20; ++column) {
        for (int row = 0; row < 8; ++row) {
            const auto first = static_cast<uint32_t>(points.size());
            for (const Vec3 corner : {Vec3{0, 0, 0}, Vec3{0, 1, 0}, Vec3{1, 1, 0}, Vec3{1, 0, 0}}) {
                const Vec3 cell{static_cast<float>(column), static_cast<float>(row), 0};
                points.push_back((cell + corner) * 0.4F + forward * wall_z);
            }
            for (const uint32_t k : {0, 1, 2, 0, 2, 3}) indices.push_back(first + k);
        }
    }
    world.add(Triangles{points, indices});
}

// In the world, of the parts that are still shut and keep to the body's shape.
std::vector<Vec3> metal_of(const Car& car) {
    const Skin skin(car.vehicle);
    const std::vector<uint32_t> indices = host::indices_of(car.vehicle.asset);
    const Pose pose = car.vehicle.chassis.pose();
    std::vector<Vec3> metal;
    for (uint32_t d = 0; d < host::lod_of(car.vehicle.asset).draw_count; ++d) {
        const auto draw = get<wreck_draw>(wreck_asset_get_draw, car.vehicle.asset, 0U, d);
        if (host::part_of(car.vehicle.asset, draw.part).rigid != 0 ||
            host::state_of(car.vehicle.handle(), draw.part).attachment != WRECK_ATTACHED) {
            continue;
        }
        for (const uint32_t v : std::span(indices).subspan(draw.first_index, draw.index_count))
            metal.push_back(pose * skin.positions[v]);
    }
    return metal;
}

float deepest_dent(const Vehicle& vehicle) {
    const Skin skin(vehicle);
    float deepest = 0;
    for (size_t v = 0; v < skin.rest.size(); ++v)
        deepest = std::max(deepest, distance(skin.rest[v], skin.positions[v]));
    return deepest;
}

struct Barrier {
    Profile crush;
    float seconds = 0;  // from the hit until the car has stopped
    float gap = 0;      // m from the metal to the wall at the end
};

Barrier into_wall(const std::string& engine, float hz, bool as_mesh = false) {
    Road road(engine, hz);
    if (as_mesh) {
        add_mesh_wall(*road.world);
    } else {
        road.world->add(Box{{10, 4, 2}}, {{0, 0, wall_z + 2}});
    }
    road.tow(barrier_speed);
    const Car& car = road.cars[0];
    Barrier result;
    for (; car.vehicle.chassis.motion().velocity.z > 0.3F && result.seconds < 1;
         result.seconds += road.tick)
        road.advance({.brake = 1});
    road.wait(0.6F, {.brake = 1});
    result.crush = front_profile(car);
    result.gap = wall_z - std::ranges::max(metal_of(car), {}, &Vec3::z).z;
    return result;
}

}  // namespace

TEST_CASE("a wall at 56 km/h stops the car as it does real cars, from 30 to 240 Hz") {
    const std::string engine = GENERATE(from_range(engine_names()));
    std::vector<float> crush;
    for (const float hz : {30.0F, 60.0F, 120.0F, 240.0F}) {
        const Barrier box = into_wall(engine, hz);
        const Barrier mesh = into_wall(engine, hz, true);
        crush.push_back(mean_of(box.crush));
        CAPTURE(engine, hz, box.crush, mesh.crush);
        for (const Barrier& run : {box, mesh}) {
            if (hz >= 120) CHECK(run.seconds == Approx(0.085).margin(0.035));
            CHECK(std::abs(run.gap) < 0.05F);
            CHECK(mean_of(run.crush) == Approx(0.485).margin(0.095));
            CHECK(std::min(run.crush.front(), run.crush.back()) >= 0.7F * run.crush[strips / 2]);
        }
        CHECK(mean_of(mesh.crush) == Approx(crush.back()).epsilon(0.1));
    }
    CHECK(std::ranges::max(crush) / std::ranges::min(crush) < 1.1F);
}

TEST_CASE("a pole leaves a wedge and ends outside the metal, from any distance and offset") {
    const std::string engine = GENERATE(from_range(engine_names()));
    const float km_h = GENERATE(50.0F, 110.0F, 200.0F);
    std::mt19937 random(7);
    const auto between = [&random](float low, float high) {
        return mix(low, high, static_cast<float>(random() % 1000) / 1000);
    };
    for (int run = 0; run < 20; ++run) {
        Road road(engine, static_cast<float>(30 << run % 4));
        const Vec3 pole{between(-0.45F, 0.45F), 0, between(5, 7)};
        road.world->add(Cylinder{pole_radius, pole_height}, {pole});
        road.tow(km_h / 3.6F);
        const Car& car = road.cars[0];
        bool has_sliced = false;
        for (int i = 0; i < 0.6F / road.tick; ++i) {
            road.advance({.brake = 1});
            const Pose to_car = inverse(car.vehicle.chassis.pose());
            const Vec3 at = to_car * (pole + up * car.vehicle.chassis.state().center.y);
            has_sliced |= std::abs(at.x) < 0.6F && std::abs(at.z) < 0.9F;  // into the cabin
        }
        const auto crush_at = [&](float x) {
            const wreck_vec3 rest{x, 0.5F, car.vehicle.info.bounds_max.z - 0.1F};
            wreck_vec3 now;
            check(wreck_vehicle_deform_mount(car.vehicle.handle(), 0, &rest, &now));
            return rest.z - now.z;
        };
        float nearest = 10;
        for (const Vec3 point : metal_of(car))
            nearest = std::min(nearest, length(multiply(point - pole, {1, 0, 1})));
        const float tip = crush_at(pole.x);
        const float far_corner = crush_at(std::copysign(0.8F, -pole.x));
        CAPTURE(engine, km_h, road.tick, pole.x, pole.z);
        CHECK(tip > (km_h < 100 ? 0.5F : 0.9F));
        // From about 100 km/h the tip has reached the crash shape, and only the sides go on.
        CHECK(far_corner < (km_h < 100 ? 0.15F : km_h < 150 ? 0.5F : 0.75F) * tip);
        CHECK(nearest > pole_radius - 0.03F);
        CHECK(!has_sliced);
    }
}

TEST_CASE("two cars keep their momentum, and head on each take what a wall would give") {
    const std::string engine = GENERATE(from_range(engine_names()));
    const float hz = GENERATE(30.0F, 240.0F);
    CAPTURE(engine, hz);
    SECTION("head on") {
        Road road(engine, hz);
        road.cars.emplace_back(*road.world, sample_car(), placed_at({0, 0, 12}, pi));
        road.crash(barrier_speed);
        const float wall = mean_of(into_wall(engine, hz).crush);
        for (const Car& car : road.cars) {
            CHECK(mean_of(front_profile(car)) == Approx(wall).epsilon(0.2));
        }
    }
    SECTION("in free fall, into a side") {
        const std::unique_ptr<World> world = make_world(engine);
        std::deque<Vehicle> cars;
        cars.emplace_back(*world, sample_car(), Pose{});
        cars.emplace_back(*world, sample_car(), placed_at({0.7F, 0, 4.5F}, pi / 2));
        cars[0].chassis.set_motion({forward * barrier_speed});
        const float kg = cars[0].chassis.mass.kg;
        int riding = 0;
        for (int i = 0; i < 0.4F * hz; ++i) {
            world->step(1 / hz);
            for (Vehicle& car : cars) car.update(1 / hz);
            uint32_t pushes = 0;
            check(wreck_vehicle_read_pushes(cars[0].handle(), nullptr, 0, 0, &pushes));
            riding += pushes > 0 ? 1 : 0;
            float momentum = 0, energy = 0;
            for (const auto& body : world->bodies()) {
                const Vec3 velocity = body->motion().velocity;
                momentum += body->mass.kg * velocity.z;
                energy += body->mass.kg * (square(velocity.x) + square(velocity.z)) / 2;
            }
            REQUIRE(momentum == Approx(kg * barrier_speed).epsilon(0.01));
            REQUIRE(energy <= 1.001F * kg * square(barrier_speed) / 2);
        }
        CHECK(riding >= (hz > 100 ? 8 : 1));
        CHECK(deepest_dent(cars[1]) > 0.05F);
    }
}

TEST_CASE(
    "a car parked on another dents nothing, and 10 tonnes lowered at 5 cm/s flatten the roof") {
    const std::string engine = GENERATE(from_range(engine_names()));
    const float hz = GENERATE(30.0F, 60.0F, 120.0F, 240.0F);
    CAPTURE(engine, hz);
    Road road(engine, hz);
    const Car& car = road.cars[0];
    const float height = car.vehicle.info.bounds_max.y;
    const auto lower = [&](Body& body, float seconds, auto after_step) {
        for (int i = 0; i < seconds * hz; ++i) {
            // On a rope: it holds the body back, and never pushes it.
            const float fall = std::max(body.motion().velocity.y, -0.05F);
            body.set_motion({up * fall});
            if (fall <= -0.05F && car.vehicle.chassis.contacts.empty())
                body.force = -gravity * body.mass.kg;
            road.advance({.brake = 1});
            after_step();
        }
    };
    road.wait(0.5F);
    SECTION("a car") {
        Vehicle top(*road.world, sample_car(), Pose{{0, height - 0.1F, -0.3F}});
        lower(top.chassis, 5, [&] { top.update(road.tick); });
        REQUIRE(!top.chassis.contacts.empty());
        CHECK(deepest_dent(car.vehicle) == 0);
        CHECK(top.health().total_damage == 0);
    }
    SECTION("a weight") {
        const Vec3 half{1.5F, 0.2F, 2};
        Body& weight = road.world->add(Box{half}, {{0, height + half.y + 0.05F, 0}},
                                       {.mass = Mass::of_box(10000, {}, half)});
        lower(weight, 14, [] {});
        const wreck_vec3 rest{0, height, -0.3F};
        wreck_vec3 now;
        check(wreck_vehicle_deform_mount(car.vehicle.handle(), 0, &rest, &now));
        CHECK(rest.y - now.y > 0.4F);
    }
}

TEST_CASE("the chassis's mass and centre follow the parts that leave and return") {
    Road road(GENERATE(from_range(engine_names())), 60);
    Vehicle& car = road.cars[0].vehicle;
    const Mass whole = car.chassis.mass;
    uint32_t door = 0;
    while (host::part_of(car.asset, door).kind != WRECK_PART_DOOR) ++door;
    check(wreck_vehicle_set_attachment(car.handle(), door, WRECK_DETACHED));
    road.advance({});
    const Mass lost = road.world->bodies().back()->mass;
    const Mass& left = car.chassis.mass;
    CHECK(left.kg + lost.kg == Approx(whole.kg));
    CHECK(distance(mix(left.center, lost.center, lost.kg / whole.kg), whole.center) < 1e-4F);
    check(wreck_vehicle_repair_part(car.handle(), door));
    road.advance({});
    CHECK(car.chassis.mass.kg == Approx(whole.kg));
}
