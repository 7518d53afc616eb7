#include "drive/saved.hpp"

#include <cstring>

#include "api/boundary.hpp"
#include "base/random.hpp"

namespace wreck::drive {

constexpr size_t envelope_size = sizeof(SavedHeader) + sizeof(uint64_t);

wreck_result write_saved(SavedHeader header, std::span<const std::byte> payload, void* bytes,
                         size_t capacity, size_t* byte_count) {
    WRECK_TRY(api::check_pointers(byte_count));
    const size_t size = envelope_size + payload.size();
    if (bytes != nullptr) {
        if (capacity < size) return WRECK_ERROR_BUFFER_TOO_SMALL;
        auto* out = static_cast<std::byte*>(bytes);
        header.payload_size = static_cast<uint32_t>(payload.size());
        std::memcpy(out, &header, sizeof header);
        std::memcpy(out + sizeof header, payload.data(), payload.size());
        const uint64_t checksum = hash_bytes({out, size - sizeof(uint64_t)});
        std::memcpy(out + size - sizeof checksum, &checksum, sizeof checksum);
    }
    *byte_count = size;
    return WRECK_OK;
}

wreck_result read_saved(const SavedHeader& expected, std::span<std::byte> payload,
                        const void* bytes, size_t byte_count) {
    WRECK_TRY(api::check_pointers(bytes));
    if (byte_count < envelope_size) return WRECK_ERROR_CORRUPT;
    const auto* in = static_cast<const std::byte*>(bytes);
    SavedHeader header;
    std::memcpy(&header, in, sizeof header);
    if (header.magic != expected.magic) return WRECK_ERROR_WRONG_FORMAT;
    if (header.version > expected.version) return WRECK_ERROR_NEWER_VERSION;
    uint64_t checksum = 0;
    std::memcpy(&checksum, in + byte_count - sizeof checksum, sizeof checksum);
    if (header.version != expected.version || header.payload_size != byte_count - envelope_size ||
        checksum != hash_bytes({in, byte_count - sizeof checksum})) {
        return WRECK_ERROR_CORRUPT;
    }
    if (header.layout != expected.layout) return WRECK_ERROR_WRONG_ASSET;
    if (header.payload_size != payload.size()) return WRECK_ERROR_CORRUPT;
    std::memcpy(payload.data(), in + sizeof header, payload.size());
    return WRECK_OK;
}

}  // namespace wreck::drive
