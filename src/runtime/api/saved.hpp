// The saved state of a drive, a driver or a breakable: its own structs, as the chunks of a
// container.
#pragma once

#include "runtime/asset/container.hpp"

namespace wreck::api {

// One chunk's records in memory. Saving reads them, and restoring fills them.
struct SavedChunk {
    template <typename T>
    SavedChunk(const char (&name)[5], T* records, uint32_t count = 1)
        : entry{make_tag(name), 0, sizeof(T), count, 0},
          bytes(std::as_writable_bytes(std::span(records, count))) {}

    ChunkEntry entry;
    std::span<std::byte> bytes;
};

// `fit` is whatever must be the same in another object for the state to make sense there.
wreck_result write_saved(const Magic& magic, uint64_t fit, std::span<const SavedChunk> chunks,
                         void* bytes, size_t capacity, size_t* byte_count);

// It may fill some records and then fail, and it does not check their values.
wreck_result read_saved(const Magic& magic, uint64_t fit, std::span<const SavedChunk> chunks,
                        const void* bytes, size_t byte_count);

}  // namespace wreck::api
