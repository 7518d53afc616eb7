// Writes the envelope that asset/container.hpp reads.
#pragma once

#include <iterator>
#include <vector>

#include "runtime/asset/container.hpp"

namespace wreck::cook {

struct ContainerWriter {
    std::vector<ChunkEntry> entries;
    std::vector<std::byte> payload;

    // Records must have no padding, so that the same input gives the same file.
    template <typename Records>
    void add(uint32_t tag, const Records& records, uint32_t index = 0) {
        const auto bytes = std::as_bytes(std::span(records));
        if (bytes.empty()) return;
        entries.push_back({tag, index, sizeof(records[0]),
                           static_cast<uint32_t>(std::size(records)), payload.size()});
        payload.insert(payload.end(), bytes.begin(), bytes.end());
    }

    std::vector<std::byte> finish(const Magic& magic, uint32_t version) const {
        FileHeader header{magic, version, static_cast<uint32_t>(entries.size()), 0};
        const size_t start = sizeof header + entries.size() * sizeof(ChunkEntry);
        std::vector<std::byte> file(start + payload.size());
        for (size_t i = 0; i < entries.size(); ++i) {
            ChunkEntry entry = entries[i];
            entry.offset += start;
            std::memcpy(&file[sizeof header + i * sizeof entry], &entry, sizeof entry);
        }
        std::copy(payload.begin(), payload.end(), file.data() + start);
        header.checksum = container_checksum(header, std::span(file).subspan(sizeof header));
        std::memcpy(file.data(), &header, sizeof header);
        return file;
    }
};

}  // namespace wreck::cook
