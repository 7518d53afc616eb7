// A vehicle with the buffers that a host would keep, and the hits that the tests give it.
#pragma once

#include <cstring>

#include "runtime/base/functions.hpp"
#include "runtime/base/random.hpp"
#include "support/cars.hpp"
#include "support/catch.hpp"
#include "tools/scenario/scenario.hpp"

namespace wreck::test {

constexpr Vec3 backwards{0, 0, -1}, rightwards{-1, 0, 0};
constexpr Vec3 box_nose{0, 0.7F, 2.25F};

constexpr float tick_s = 1.0F / 60;
constexpr wreck_striker wall{.shape = WRECK_STRIKER_PLANE};
constexpr wreck_striker ball{.shape = WRECK_STRIKER_SPHERE, .radius = 0.1F};

template <typename T>
bool same_bits(const std::vector<T>& a, const std::vector<T>& b) {
    return a.size() == b.size() && std::memcmp(a.data(), b.data(), a.size() * sizeof(T)) == 0;
}

struct Rig {
    const wreck_asset* asset;
    wreck_asset_info info = host::info_of(asset);
    host::Vehicle owner;
    wreck_vehicle* car = owner.get();
    std::vector<Vec3> rest = host::attribute_of(asset, WRECK_ATTRIBUTE_POSITION);
    std::vector<Vec3> positions = rest, normals = rest, paint = rest;
    std::vector<Vec4> tangents = std::vector<Vec4>(rest.size());
    wreck_vertex_target target = host::get<wreck_vertex_target>(wreck_vertex_target_defaults);
    std::vector<wreck_event> events;  // of every update so far

    explicit Rig(const wreck_asset* of = test::car(),
                 const wreck_vehicle_settings* settings = nullptr)
        : asset(of), owner(host::create(of, settings)) {
        target.positions = host::stream_of(positions);
        target.normals = host::stream_of(normals);
        target.tangents = host::stream_of(tangents);
        target.paint = host::stream_of(paint);
        write();
    }

    uint32_t write() {
        host::check(wreck_vehicle_write_vertices(car, &target));
        return target.vertices_written;
    }

    void tick(std::span<const wreck_contact> contacts = {}, float seconds = tick_s) {
        host::check(wreck_vehicle_add_contacts(car, contacts.data(), contacts.size(),
                                               sizeof(wreck_contact)));
        host::check(wreck_vehicle_update(car, seconds));
        for (const wreck_event& event : host::events_of(car)) events.push_back(event);
    }

    void wait(float seconds, float hz = 60) {
        for (auto left = std::lround(seconds * hz); left > 0; --left) tick({}, 1 / hz);
    }

    // The contact that stops the whole car in one tick.
    wreck_contact stop(Vec3 point, Vec3 normal, float m_s,
                       const wreck_striker& striker = ball) const {
        return {.point = to_c(point),
                .normal = to_c(normal),
                .velocity = to_c(normal * m_s),
                .impulse = info.mass * m_s,
                .striker = striker};
    }

    // One separate hit on the metal that began at `rest_point`.
    void hit(Vec3 rest_point, Vec3 normal, float m_s, const wreck_striker& striker = ball) {
        tick(std::array{stop(now(rest_point), normal, m_s, striker)});
        wait(0.15F);
        write();
    }

    void hit_at_random(Random& random, float fastest) {
        const Vec3 out = normalize(
            Vec3{random.between(-1, 1), random.between(-0.1F, 0.5F), random.between(-1, 1)});
        const Bounds box{from_c(info.bounds_min), from_c(info.bounds_max)};
        wreck_contact contact =
            stop(now(box.nearest(box.center() + multiply(out, box.size()) * 0.6F)), -out,
                 random.between(0, fastest));
        contact.other = random.below(4);
        contact.striker = {random.below(4), random.between(0.05F, 0.4F), {0, 1, 0}};
        tick(std::array{contact}, random.between(0.005F, 0.2F));
    }

    scenario::Outcome run(scenario::Kind kind, std::optional<float> km_h = {}, float hz = 60) {
        scenario::Outcome outcome = scenario::run(asset, car, {kind, km_h, hz});
        write();
        return outcome;
    }

    Vec3 now(Vec3 rest_point, uint32_t part = 0) const {
        const wreck_vec3 from = to_c(rest_point);
        wreck_vec3 to;
        host::check(wreck_vehicle_deform_mount(car, part, &from, &to));
        return from_c(to);
    }

    // The most of `value(vertex)` over the vertices whose rest positions pass `where`.
    template <typename Value, typename Where>
    float most(Value value, Where where) const {
        float found = 0;
        for (size_t i = 0; i < rest.size(); ++i) {
            if (where(rest[i])) found = std::max(found, value(i));
        }
        return found;
    }
    template <typename Where>
    float deepest(Where where) const {
        return most([this](size_t i) { return distance(positions[i], rest[i]); }, where);
    }
    float deepest() const {
        return deepest([](Vec3) { return true; });
    }

    uint32_t part(const char* name) const {
        const uint32_t index = wreck_asset_find_part(asset, name);
        REQUIRE(index != WRECK_NONE);
        return index;
    }
    wreck_part_state state(const char* name) const { return host::state_of(car, part(name)); }
    wreck_health health() const { return host::get<wreck_health>(wreck_vehicle_get_health, car); }

    uint64_t hash() const { return host::hash_of(car); }

    size_t count(uint32_t type, uint32_t of_part = WRECK_NONE) const {
        return static_cast<size_t>(std::ranges::count_if(events, [=](const wreck_event& event) {
            return event.type == type && (of_part == WRECK_NONE || event.part == of_part);
        }));
    }

    // One value for each corner of a part's triangles.
    std::vector<Vec3> corners(uint32_t of_part, const std::vector<Vec3>& values) const {
        const std::vector<uint32_t> indices = host::indices_of(asset);
        std::vector<Vec3> found;
        for (uint32_t i = 0; i < host::lod_of(asset).draw_count; ++i) {
            const auto draw = host::get<wreck_draw>(wreck_asset_get_draw, asset, 0U, i);
            for (uint32_t k = 0; k < draw.index_count && draw.part == of_part; ++k) {
                found.push_back(values[indices[draw.first_index + k]]);
            }
        }
        return found;
    }

    void move(Vec3 velocity, Vec3 acceleration = {}, Vec3 spin = {}) const {
        auto motion = host::get<wreck_motion>(wreck_motion_defaults, asset);
        motion.velocity = to_c(velocity);
        motion.acceleration = to_c(acceleration);
        motion.angular_velocity = to_c(spin);
        host::check(wreck_vehicle_set_motion(car, &motion));
    }

    void rev(const wreck_engine& engine) const {
        host::check(wreck_vehicle_set_engine(car, &engine, sizeof engine));
    }
};

inline wreck_wheel_state wheel_of(const Rig& rig, uint32_t wheel) {
    return host::get<wreck_wheel_state>(wreck_vehicle_get_wheel, rig.car, wheel);
}

}  // namespace wreck::test
