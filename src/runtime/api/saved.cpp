#include "runtime/api/saved.hpp"

#include "runtime/api/boundary.hpp"

namespace wreck::api {
namespace {

constexpr uint32_t saved_version = 1;

SavedChunk fit_chunk(uint64_t& fit) { return {"FITS", 8, &fit}; }

wreck_result read_chunk(const Container& file, const SavedChunk& wanted) {
    const Chunk chunk = find_chunk(file, wanted.entry.tag);
    const size_t size = wanted.entry.record_size;
    if (chunk.count != wanted.entry.count || chunk.record_size < wanted.least_size)
        return WRECK_ERROR_CORRUPT;
    for (size_t i = 0; i < chunk.count; ++i) {
        std::memcpy(&wanted.bytes[i * size], &chunk.bytes[i * chunk.record_size],
                    std::min(size, chunk.record_size));
    }
    return WRECK_OK;
}

}  // namespace

wreck_result write_saved(const Magic& magic, uint64_t fit, std::span<const SavedChunk> chunks,
                         void* bytes, size_t capacity, size_t* byte_count) {
    WRECK_TRY(check_pointers(byte_count));
    FileHeader header{magic, saved_version, static_cast<uint32_t>(1 + chunks.size()), 0};
    size_t offset = sizeof header + header.chunk_count * sizeof(ChunkEntry);
    size_t size = offset + sizeof fit;
    for (const SavedChunk& chunk : chunks) size += chunk.bytes.size();
    if (bytes != nullptr && capacity < size) return WRECK_ERROR_BUFFER_TOO_SMALL;
    *byte_count = size;
    if (bytes == nullptr) return WRECK_OK;

    const std::span out(static_cast<std::byte*>(bytes), size);
    for (size_t i = 0; i < header.chunk_count; ++i) {
        SavedChunk chunk = i == 0 ? fit_chunk(fit) : chunks[i - 1];
        chunk.entry.offset = offset;
        std::memcpy(&out[sizeof header + i * sizeof chunk.entry], &chunk.entry, sizeof chunk.entry);
        std::memcpy(&out[offset], chunk.bytes.data(), chunk.bytes.size());
        offset += chunk.bytes.size();
    }
    header.checksum = container_checksum(header, out.subspan(sizeof header));
    std::memcpy(bytes, &header, sizeof header);
    return WRECK_OK;
}

wreck_result read_saved(const Magic& magic, uint64_t fit, std::span<const SavedChunk> chunks,
                        const void* bytes, size_t byte_count) {
    WRECK_TRY(check_pointers(bytes));
    Container file;
    WRECK_TRY(open_container({static_cast<const std::byte*>(bytes), byte_count}, magic,
                             saved_version, file));
    uint64_t saved_fit = 0;
    WRECK_TRY(read_chunk(file, fit_chunk(saved_fit)));
    if (saved_fit != fit) return WRECK_ERROR_WRONG_ASSET;
    for (const SavedChunk& chunk : chunks) WRECK_TRY(read_chunk(file, chunk));
    return WRECK_OK;
}

}  // namespace wreck::api
