// What the cooker's C API returns, and crashing it.
#pragma once

#include <wreck/cook.h>

#include <string>

#include "tools/scenario/scenario.hpp"

namespace wreck::test {

struct Cooked {
    // `cook` takes the place for the handle, and returns the code.
    template <typename Cook>
    explicit Cooked(Cook cook) {
        wreck_cooked* cooked = nullptr;
        result = cook(&cooked);
        message = wreck_cooked_message(cooked);
        vehicle_class = wreck_cooked_class(cooked);
        for (uint32_t i = 0; i < wreck_cooked_warning_count(cooked); ++i) {
            warnings += wreck_cooked_warning(cooked, i) + std::string("\n");
        }
        const void* data = nullptr;
        size_t size = 0;
        if (wreck_cooked_get_bytes(cooked, &data, &size) == WRECK_OK) {
            bytes.assign(static_cast<const std::byte*>(data),
                         static_cast<const std::byte*>(data) + size);
        }
        wreck_cooked_destroy(cooked);
    }

    host::Asset load() const {
        if (result != WRECK_OK) throw std::runtime_error(message);
        return host::load(bytes);
    }

    uint32_t vehicle_class = WRECK_CLASS_UNKNOWN;
    wreck_result result = WRECK_OK;
    std::string message, warnings;
    std::vector<std::byte> bytes;
};

inline std::vector<Vec3> positions_of(const wreck_asset* asset, const wreck_vehicle* vehicle) {
    std::vector<Vec3> positions(host::lod_of(asset).vertex_count);
    auto target = host::get<wreck_vertex_target>(wreck_vertex_target_defaults);
    target.positions = host::stream_of(positions);
    host::check(wreck_vehicle_write_vertices(vehicle, &target));
    return positions;
}

inline host::Vehicle crashed(const wreck_asset* asset, scenario::Kind kind) {
    host::Vehicle vehicle = host::create(asset);
    scenario::run(asset, vehicle.get(), {.kind = kind, .aftermath_s = 0});
    return vehicle;
}

// Where one crash takes each of these places on the body.
inline std::vector<Vec3> dents_at(const wreck_asset* asset, std::vector<Vec3> places) {
    const host::Vehicle vehicle = crashed(asset, scenario::Kind::corner);
    for (Vec3& place : places) {
        wreck_vec3 point = to_c(place);
        host::check(wreck_vehicle_deform_mount(vehicle.get(), 0, &point, &point));
        place = from_c(point);
    }
    return places;
}

inline float farthest_apart(std::span<const Vec3> a, std::span<const Vec3> b) {
    float farthest = a.size() == b.size() ? 0 : INFINITY;
    for (size_t i = 0; i < std::min(a.size(), b.size()); ++i)
        farthest = std::max(farthest, distance(a[i], b[i]));
    return farthest;
}

}  // namespace wreck::test
