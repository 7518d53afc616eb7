// The envelope of a drive's or a driver's saved state: a header, the state's own structs, and a
// checksum of both.
#pragma once

#include <wreck/core.h>

#include <array>
#include <cstddef>
#include <span>

namespace wreck::drive {

struct SavedHeader {
    std::array<char, 4> magic{};
    uint32_t version = 1;
    uint32_t layout = 0;  // whatever must match for the state to make sense
    uint32_t payload_size = 0;
};

wreck_result write_saved(SavedHeader header, std::span<const std::byte> payload, void* bytes,
                         size_t capacity, size_t* byte_count);

// Checks the envelope against the header that this object would write, and copies the payload out.
wreck_result read_saved(const SavedHeader& expected, std::span<std::byte> payload,
                        const void* bytes, size_t byte_count);

}  // namespace wreck::drive
