#include "runtime/asset/container.hpp"

namespace wreck {
namespace {

ChunkEntry entry_at(std::span<const std::byte> bytes, size_t index) {
    ChunkEntry entry{};
    std::memcpy(&entry, &bytes[sizeof(FileHeader) + index * sizeof entry], sizeof entry);
    return entry;
}

uint64_t byte_count(const ChunkEntry& entry) { return uint64_t{entry.record_size} * entry.count; }

}  // namespace

wreck_result open_container(std::span<const std::byte> bytes, const Magic& magic,
                            uint32_t newest_version, Container& container) {
    if (bytes.size() < magic.size() || std::memcmp(bytes.data(), magic.data(), magic.size()) != 0) {
        return WRECK_ERROR_WRONG_FORMAT;
    }
    FileHeader header{};
    if (bytes.size() < sizeof header) return WRECK_ERROR_CORRUPT;
    std::memcpy(&header, bytes.data(), sizeof header);
    if (header.checksum != container_checksum(header, bytes.subspan(sizeof header))) {
        return WRECK_ERROR_CORRUPT;
    }
    if (header.version > newest_version) return WRECK_ERROR_NEWER_VERSION;

    uint64_t end = sizeof header + uint64_t{header.chunk_count} * sizeof(ChunkEntry);
    if (header.version == 0 || header.chunk_count > max_chunks || end > bytes.size()) {
        return WRECK_ERROR_CORRUPT;
    }
    for (size_t i = 0; i < header.chunk_count; ++i) {
        const ChunkEntry entry = entry_at(bytes, i);
        if (entry.record_size == 0 || entry.offset < end || entry.offset > bytes.size() ||
            byte_count(entry) > bytes.size() - entry.offset) {
            return WRECK_ERROR_CORRUPT;
        }
        end = entry.offset + byte_count(entry);
    }
    container = {bytes, header.version, header.chunk_count};
    return WRECK_OK;
}

Chunk find_chunk(const Container& container, uint32_t tag, uint32_t index) {
    for (size_t i = 0; i < container.chunk_count; ++i) {
        const ChunkEntry entry = entry_at(container.bytes, i);
        if (entry.tag != tag || entry.index != index) continue;
        return {container.bytes.subspan(static_cast<size_t>(entry.offset),
                                        static_cast<size_t>(byte_count(entry))),
                entry.record_size, entry.count};
    }
    return {};
}

}  // namespace wreck
