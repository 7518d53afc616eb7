// Optional, for C++20 tools and games that allocate and use exceptions: the C API with results as
// values, and failures as std::runtime_error. wreck.hpp does neither.
//
//     const host::Asset asset = host::load(bytes);
//     const host::Vehicle car = host::create(asset.get());
//     const auto health = host::get<wreck_health>(wreck_vehicle_get_health, car.get());
#ifndef WRECK_HOST_HPP
#define WRECK_HOST_HPP

#include <optional>
#include <stdexcept>
#include <vector>

#include "wreck.hpp"

namespace wreck::host {

inline void check(wreck_result result) {
    if (result != WRECK_OK) throw std::runtime_error(wreck_result_text(result));
}

using wreck::Destroy;
using Asset = Handle<wreck_asset>;
using Vehicle = Handle<wreck_vehicle>;

// Calls a function whose last argument receives a new handle.
template <typename T, typename Function, typename... Arguments>
Handle<T> make(Function function, Arguments... arguments) {
    Handle<T> handle;
    check(function(arguments..., out_ptr(handle)));
    return handle;
}

// Calls a function whose last two arguments are a struct to fill and its size.
template <typename Result, typename Function, typename... Arguments>
Result get(Function function, Arguments... arguments) {
    Result result{};
    check(function(arguments..., &result, sizeof result));
    return result;
}

// Without a space, the asset is in glTF's.
inline Asset load(std::span<const std::byte> bytes,
                  uint32_t sections = WRECK_SECTION_RENDER | WRECK_SECTION_PREVIEW,
                  std::optional<wreck_space> space = {}) {
    auto settings = get<wreck_asset_settings>(wreck_asset_settings_defaults);
    settings.sections = sections;
    settings.space = space.value_or(settings.space);
    return make<wreck_asset>(wreck_asset_load, bytes.data(), bytes.size(), &settings);
}

inline Vehicle create(const wreck_asset* asset, const wreck_vehicle_settings* settings = nullptr) {
    return make<wreck_vehicle>(wreck_vehicle_create, asset, settings);
}

inline wreck_asset_info info_of(const wreck_asset* asset) {
    return get<wreck_asset_info>(wreck_asset_get_info, asset);
}
inline wreck_lod_info lod_of(const wreck_asset* asset, uint32_t lod = 0) {
    return get<wreck_lod_info>(wreck_asset_get_lod, asset, lod);
}
inline wreck_part_info part_of(const wreck_asset* asset, uint32_t part) {
    return get<wreck_part_info>(wreck_asset_get_part, asset, part);
}
inline wreck_part_state state_of(const wreck_vehicle* vehicle, uint32_t part) {
    return get<wreck_part_state>(wreck_vehicle_get_part, vehicle, part);
}

inline uint64_t hash_of(const wreck_vehicle* vehicle) {
    uint64_t hash = 0;
    check(wreck_vehicle_get_hash(vehicle, &hash));
    return hash;
}
inline std::vector<std::byte> snapshot_of(const wreck_vehicle* vehicle) {
    size_t size = 0;
    check(wreck_vehicle_get_save_bound(vehicle, &size));
    std::vector<std::byte> bytes(size);
    check(wreck_vehicle_save(vehicle, bytes.data(), size, &size));
    return {bytes.data(), bytes.data() + size};
}
inline std::vector<std::byte> recording_of(const wreck_recorder* recorder,
                                           std::span<const std::byte> asset_file = {}) {
    const auto save = [&](void* bytes, size_t size) {
        check(wreck_recorder_save(recorder, asset_file.data(), asset_file.size(), bytes, size,
                                  &size));
        return size;
    };
    std::vector<std::byte> bytes(save(nullptr, 0));
    save(bytes.data(), bytes.size());
    return bytes;
}

// The file, which lives as long as `cooked`. After a failure it throws the cooker's message.
inline std::span<const std::byte> bytes_of(const wreck_cooked* cooked) {
    const void* bytes = nullptr;
    size_t size = 0;
    if (wreck_cooked_get_bytes(cooked, &bytes, &size) != WRECK_OK) {
        throw std::runtime_error(wreck_cooked_message(cooked));
    }
    return {static_cast<const std::byte*>(bytes), size};
}

template <typename Item, typename Read>
std::vector<Item> read_list(Read read, const wreck_vehicle* vehicle) {
    uint32_t count = 0;
    check(read(vehicle, nullptr, 0, sizeof(Item), &count, nullptr));
    std::vector<Item> items(count);
    check(read(vehicle, items.data(), items.size(), sizeof(Item), &count, nullptr));
    return items;
}
inline std::vector<wreck_event> events_of(const wreck_vehicle* vehicle) {
    return read_list<wreck_event>(wreck_vehicle_read_events, vehicle);
}
inline std::vector<wreck_emitter> emitters_of(const wreck_vehicle* vehicle) {
    return read_list<wreck_emitter>(wreck_vehicle_read_emitters, vehicle);
}

// T is two, three or four floats.
template <typename T>
wreck_stream stream_of(std::vector<T>& values) {
    constexpr uint32_t format = sizeof(T) == 3 * sizeof(float)   ? WRECK_FORMAT_FLOAT3
                                : sizeof(T) == 2 * sizeof(float) ? WRECK_FORMAT_FLOAT2
                                                                 : WRECK_FORMAT_FLOAT4;
    return make_stream(std::span(values), format);
}

// Empty if the LOD lacks the attribute.
template <typename T>
std::vector<T> read_attribute(const wreck_asset* asset, uint32_t lod, uint32_t attribute) {
    if (attribute < 32 && (lod_of(asset, lod).attributes >> attribute & 1) == 0) return {};
    std::vector<T> values(lod_of(asset, lod).vertex_count);
    const wreck_stream stream = stream_of(values);
    check(wreck_asset_read_attribute(asset, lod, attribute, &stream));
    return values;
}

inline std::vector<uint32_t> indices_of(const wreck_asset* asset, uint32_t lod = 0) {
    std::vector<uint32_t> indices(lod_of(asset, lod).index_count);
    check(wreck_asset_read_indices(asset, lod, WRECK_WINDING_COUNTERCLOCKWISE, indices.data(),
                                   indices.size()));
    return indices;
}

}  // namespace wreck::host

#endif
