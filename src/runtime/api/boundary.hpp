// Argument checks and struct versioning, shared by every C entry point.
#pragma once

#include <wreck/core.h>

#include <algorithm>
#include <cmath>
#include <cstring>
#include <span>

#include "runtime/base/result.hpp"
#include "runtime/base/vec.hpp"

namespace wreck::api {

// The size a struct had when first released. Specialise it when a field is appended.
template <typename T>
constexpr size_t first_size = sizeof(T);

constexpr size_t largest_struct = 4096;

template <typename T>
constexpr wreck_result check_size(size_t size) {
    return size >= first_size<T> && size <= largest_struct ? WRECK_OK : WRECK_ERROR_STRUCT_SIZE;
}

template <typename... Pointers>
constexpr wreck_result check_pointers(const Pointers*... pointers) {
    return ((pointers != nullptr) && ...) ? WRECK_OK : WRECK_ERROR_NULL_POINTER;
}

// Overlays the host's struct on `ours`, whose later fields keep their defaults.
template <typename T>
wreck_result read_struct(const T* host, size_t size, T& ours) {
    WRECK_TRY(check_pointers(host));
    WRECK_TRY(check_size<T>(size));
    // A size that the compiler knows is far quicker to copy.
    if (size >= sizeof(T)) {
        std::memcpy(&ours, host, sizeof(T));
    } else {
        std::memcpy(&ours, host, size);
    }
    return WRECK_OK;
}

// For a struct that starts with its size. Null leaves the defaults.
template <typename T>
wreck_result read_settings(const T* host, T& ours) {
    return host == nullptr ? WRECK_OK : read_struct(host, host->size, ours);
}

// Fields that only a later release knows become zero.
template <typename T>
wreck_result write_struct(const T& ours, T* host, size_t size) {
    WRECK_TRY(check_pointers(host));
    WRECK_TRY(check_size<T>(size));
    if (size == sizeof(T)) {
        std::memcpy(host, &ours, sizeof(T));
        return WRECK_OK;
    }
    std::memset(host, 0, size);
    std::memcpy(host, &ours, std::min(size, sizeof(T)));
    return WRECK_OK;
}

template <typename T>
wreck_result write_defaults(T defaults, T* host, size_t size) {
    defaults.size = static_cast<uint32_t>(size);
    return write_struct(defaults, host, size);
}

template <typename T>
const T* element(const T* array, size_t index, size_t stride) {
    return reinterpret_cast<const T*>(reinterpret_cast<const char*>(array) + index * stride);
}
template <typename T>
T* element(T* array, size_t index, size_t stride) {
    return reinterpret_cast<T*>(reinterpret_cast<char*>(array) + index * stride);
}

// Fills the host's array from a list of ours. With none, it gives only the count.
template <typename Ours, typename Host, typename Convert>
wreck_result read_list(std::span<Ours> list, Host* out, size_t capacity, size_t stride,
                       uint32_t* count, Convert convert) {
    WRECK_TRY(check_pointers(count));
    if (out != nullptr) {
        WRECK_TRY(check_size<Host>(stride));
        if (capacity < list.size()) return WRECK_ERROR_BUFFER_TOO_SMALL;
        for (size_t i = 0; i < list.size(); ++i) {
            write_struct(convert(list[i]), element(out, i, stride), stride);
        }
    }
    *count = static_cast<uint32_t>(list.size());
    return WRECK_OK;
}

// Nothing infinite passes, as both limits are finite.
inline wreck_result check_range(float value, float low, float high) {
    if (value >= low && value <= high) return WRECK_OK;
    return std::isfinite(value) ? WRECK_ERROR_OUT_OF_RANGE : WRECK_ERROR_NOT_FINITE;
}

inline wreck_result check_range(Vec3 value, float limit) {
    if (is_within(value, limit)) return WRECK_OK;
    WRECK_TRY(check_range(value.x, -limit, limit));
    WRECK_TRY(check_range(value.y, -limit, limit));
    return check_range(value.z, -limit, limit);
}

// Accepts any sensible length but zero, and makes it 1.
inline wreck_result check_direction(Vec3& direction) {
    WRECK_TRY(check_range(direction, 1e15F));
    direction = normalize(direction);
    return direction == Vec3{} ? WRECK_ERROR_OUT_OF_RANGE : WRECK_OK;
}

constexpr wreck_result check_index(size_t index, size_t count) {
    return index < count ? WRECK_OK : WRECK_ERROR_BAD_INDEX;
}

}  // namespace wreck::api
