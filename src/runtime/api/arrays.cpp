// Reads all of a vehicle's parts, wheels or hulls in one call. The host's array is the memory of
// what it has seen, so any number of readers each learn what is new to them.
#include <wreck/parts.h>

#include <utility>

#include "runtime/api/boundary.hpp"
#include "runtime/api/part_state.hpp"

using namespace wreck;
using namespace wreck::api;

namespace {

template <typename T>
struct HostArray {
    T* entries;
    size_t capacity, stride;
    uint32_t* changed;
    uint32_t* changed_count;
};

// `refresh(index, entry)` brings one entry up to date, and says whether it had to.
template <typename T, typename Refresh>
wreck_result refresh_all(const HostArray<T>& host, size_t count, Refresh refresh) {
    if (count > 0) WRECK_TRY(check_pointers(host.entries));
    WRECK_TRY(check_size<T>(host.stride));
    if (host.capacity < count) return WRECK_ERROR_BUFFER_TOO_SMALL;
    uint32_t found = 0;
    for (uint32_t i = 0; i < count; ++i) {
        if (!refresh(i, element(host.entries, i, host.stride))) continue;
        if (host.changed != nullptr) host.changed[found] = i;
        ++found;
    }
    if (host.changed_count != nullptr) *host.changed_count = found;
    return WRECK_OK;
}

// Word by word: memcmp's wide loads would wait for the narrow stores that have just made `ours`.
template <typename T, size_t... Word>
bool has_same_words(const T& ours, const T& theirs, std::index_sequence<Word...> /*words*/) {
    const auto word = [](const T& from, size_t index) {
        uint32_t bits = 0;
        std::memcpy(&bits, reinterpret_cast<const char*>(&from) + index * sizeof bits, sizeof bits);
        return bits;
    };
    return ((word(ours, Word) == word(theirs, Word)) && ...);
}

template <typename T, typename Get>
wreck_result refresh_by_value(const HostArray<T>& host, size_t count, Get get) {
    return refresh_all(host, count, [&](uint32_t index, T* entry) {
        const T now = get(index);
        constexpr auto words = std::make_index_sequence<sizeof now / sizeof(uint32_t)>();
        if (host.stride >= sizeof now
                ? has_same_words(now, *entry, words)
                : std::memcmp(static_cast<const void*>(&now), entry, host.stride) == 0)
            return false;
        write_struct(now, entry, host.stride);
        return true;
    });
}

}  // namespace

wreck_result wreck_vehicle_read_parts(const wreck_vehicle* vehicle, wreck_part_state* states,
                                      size_t capacity, size_t stride, uint32_t* changed,
                                      uint32_t* changed_count) {
    WRECK_TRY(check_pointers(vehicle));
    const Body& body = vehicle->body;
    const Parts& parts = vehicle->parts;
    // Parents come first, so most parts can take a pose that is in the array already.
    const auto get = [&](uint32_t part) {
        const bool inherits = part != parts[part].carrier && !moves_on_parent(body, parts, part);
        return state_of(*vehicle, part, [&] {
            return inherits ? element(states, body.asset->parts[part].parent, stride)->pose
                            : body.asset->space.pose_out(part_pose(body, parts, part));
        });
    };
    return refresh_by_value<wreck_part_state>({states, capacity, stride, changed, changed_count},
                                              parts.size(), get);
}

wreck_result wreck_vehicle_read_wheels(const wreck_vehicle* vehicle, wreck_wheel_state* states,
                                       size_t capacity, size_t stride, uint32_t* changed,
                                       uint32_t* changed_count) {
    WRECK_TRY(check_pointers(vehicle));
    const auto get = [vehicle](uint32_t wheel) {
        wreck_wheel_state state{};
        wreck_vehicle_get_wheel(vehicle, wheel, &state, sizeof state);
        return state;
    };
    return refresh_by_value<wreck_wheel_state>({states, capacity, stride, changed, changed_count},
                                               vehicle->body.asset->wheels.size(), get);
}

wreck_result wreck_vehicle_read_hulls(const wreck_vehicle* vehicle, wreck_hull* hulls,
                                      size_t capacity, size_t stride, uint32_t* changed,
                                      uint32_t* changed_count) {
    WRECK_TRY(check_pointers(vehicle));
    return refresh_all<wreck_hull>({hulls, capacity, stride, changed, changed_count},
                                   vehicle->hulls.size(), [&](uint32_t index, wreck_hull* entry) {
                                       return entry->revision != vehicle->hulls[index].revision &&
                                              wreck_vehicle_get_hull(vehicle, index, entry,
                                                                     stride) == WRECK_OK;
                                   });
}
