// The sample car on a road in a real physics engine, and how its crush is measured.
#pragma once

#include <numeric>

#include "derby/play.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

namespace derby {

inline wreck::host::Asset load_sample() {
    return wreck::host::load(wreck::test::read_bytes(WRECK_TEST_CARS "/sample.wreck"));
}
inline const wreck_asset* sample_car() {
    static const wreck::host::Asset asset = load_sample();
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
    void wait(float seconds, const wreck_drive_controls& controls = {}) {
        for (auto left = std::lround(seconds / tick); left > 0; --left) advance(controls);
    }
    // Every car is towed at `speed` until the first one is hit, as in a crash test.
    void tow(float speed) {
        wait(0.5F);
        const auto is_hit = [](const wreck_event& event) {
            return event.type == WRECK_EVENT_IMPACT;
        };
        for (int i = 0; i < 3 / tick && std::ranges::none_of(cars[0].vehicle.events(), is_hit);
             ++i) {
            for (Car& car : cars) {
                const State now = car.vehicle.chassis.state();
                const Vec3 ahead =
                    normalize(multiply(rotate(now.pose.rotation, forward), {1, 0, 1}));
                car.vehicle.chassis.set_motion(
                    {ahead * speed + up * now.motion.velocity.y, now.motion.spin});
            }
            advance({});
        }
    }
    void crash(float speed) {
        tow(speed);
        wait(0.6F, {.brake = 1});
    }

    std::unique_ptr<World> world;
    std::deque<Car> cars;
    float tick;
};

// How far the front face has moved back, in strips across it.
inline Profile front_profile(const Car& car) {
    const Skin skin(car.vehicle);
    const std::vector<uint32_t> indices = wreck::host::indices_of(car.vehicle.asset);
    const wreck_asset_info& info = car.vehicle.info;
    std::array<std::vector<uint32_t>, strips> vertices;
    for (uint32_t d = 0; d < wreck::host::lod_of(car.vehicle.asset).draw_count; ++d) {
        const auto draw = get<wreck_draw>(wreck_asset_get_draw, car.vehicle.asset, 0U, d);
        if (wreck::host::part_of(car.vehicle.asset, draw.part).rigid != 0) continue;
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

inline float mean_of(const Profile& profile) {
    return std::reduce(profile.begin(), profile.end()) / strips;
}

}  // namespace derby
