// The envelope of wreck's cooked files: a header, a table of chunks, and arrays of plain records.
// A reader skips chunks it does not know, and records may grow at their end, so additions need no
// new version. See docs/formats.md.
#pragma once

#include <wreck/core.h>

#include <algorithm>
#include <array>
#include <cstring>
#include <span>
#include <type_traits>

#include "runtime/base/memory.hpp"
#include "runtime/base/random.hpp"

namespace wreck {

using Magic = std::array<char, 8>;

constexpr uint32_t make_tag(const char (&name)[5]) {
    uint32_t tag = 0;
    for (size_t i = 0; i < 4; ++i) tag |= static_cast<uint32_t>(name[i]) << (8 * i);
    return tag;
}

struct FileHeader {
    Magic magic;
    uint32_t version;
    uint32_t chunk_count;
    uint64_t checksum;  // of every byte after this header, seeded with the two fields above
};

struct ChunkEntry {
    uint32_t tag;
    uint32_t index;  // tells apart chunks with one tag, such as those of each LOD
    uint32_t record_size;
    uint32_t count;
    uint64_t offset;  // from the start of the file
};

constexpr uint32_t max_chunks = 1024;

// The least that any release wrote of a record. One that may grow states it, as `released_size`;
// numbers, vectors and the kernels' blocks never grow.
template <typename T>
constexpr size_t least_record_size = sizeof(T);
template <typename T>
    requires requires { T::released_size; }
constexpr size_t least_record_size<T> = T::released_size;

struct Chunk {
    std::span<const std::byte> bytes;
    size_t record_size = 0;
    size_t count = 0;

    // False if its records are shorter than any release wrote them.
    template <typename T>
    bool holds() const {
        return count == 0 || record_size >= least_record_size<T>;
    }

    // Its records, in which the fields that an older file lacks have their defaults.
    template <typename T>
    std::span<T> read(Arena& arena) const {
        const std::span<T> records =
            record_size < sizeof(T) ? arena.take<T>(count) : arena.take_unset<T>(count);
        copy_to(records);
        return records;
    }

    // Fields that the file lacks keep the values they have in `records`, which holds `count`.
    template <typename T>
    void copy_to(std::span<T> records) const {
        static_assert(std::is_trivially_copyable_v<T>);
        void* const first = records.data();
        if (record_size == sizeof(T) && !records.empty()) {
            std::memcpy(first, bytes.data(), records.size_bytes());
            return;
        }
        for (size_t i = 0; i < records.size(); ++i) {
            std::memcpy(static_cast<std::byte*>(first) + i * sizeof(T), &bytes[i * record_size],
                        std::min(record_size, sizeof(T)));
        }
    }
};

struct Container {
    std::span<const std::byte> bytes;
    uint32_t version = 0;
    uint32_t chunk_count = 0;
};

inline uint64_t container_checksum(const FileHeader& header,
                                   std::span<const std::byte> after_header) {
    return hash_bytes(after_header, uint64_t{header.version} << 32 | header.chunk_count);
}

// Checks the header, the checksum, and that the chunks lie in order inside the file.
wreck_result open_container(std::span<const std::byte> bytes, const Magic& magic,
                            uint32_t newest_version, Container& container);

// Empty if the file has no such chunk.
Chunk find_chunk(const Container& container, uint32_t tag, uint32_t index = 0);

}  // namespace wreck
