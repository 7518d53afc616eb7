// The saved state of a drive, a driver or a breakable: its own structs, as the chunks of a
// container.
#pragma once

#include "runtime/asset/container.hpp"

namespace wreck::api {

// One chunk's records in memory. Saving reads them, and restoring fills them. A record may grow at
// its end: `first_size` is what it was when released, and restoring leaves later fields alone.
struct SavedChunk {
    template <typename T>
    SavedChunk(const char (&name)[5], size_t first_size, T* records, uint32_t count = 1)
        : entry{make_tag(name), 0, sizeof(T), count, 0},
          bytes(std::as_writable_bytes(std::span(records, count))),
          least_size(first_size) {}

    ChunkEntry entry;
    std::span<std::byte> bytes;
    size_t least_size;
};

// `fit` is whatever must be the same in another object for the state to make sense there.
wreck_result write_saved(const Magic& magic, uint64_t fit, std::span<const SavedChunk> chunks,
                         void* bytes, size_t capacity, size_t* byte_count);

// It may fill some records and then fail, and it does not check their values.
wreck_result read_saved(const Magic& magic, uint64_t fit, std::span<const SavedChunk> chunks,
                        const void* bytes, size_t byte_count);

}  // namespace wreck::api
