// The latest edits of the field, each as the arguments that made it. Every edit works node by node,
// and gives the same bits on every machine, so a peer can repeat it in place of receiving its
// result.
#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <span>

namespace wreck {

struct Edit {
    enum Kind : uint8_t { dent, brush, repair, split };
    static constexpr size_t layer_words = 3;
    static constexpr size_t layers_at_once = 64;

    // A float without these low bits keeps three digits, and costs half as much to send.
    static constexpr int fine_bits = 13;
    static constexpr uint32_t fine_mask = (1U << fine_bits) - 1;

    Kind kind = dent;
    bool slight = false;  // one of many small steps, which nobody would miss for a moment
    // Which run of 64 layers it is in, a bit for each of those that it changed, and its arguments.
    std::array<uint32_t, layer_words + 25> words{};

    // `T` has no padding.
    template <typename T>
    static Edit of(Kind kind, const T& arguments, bool slight = false) {
        static_assert(sizeof(T) <= sizeof(words) - layer_words * sizeof(uint32_t));
        Edit edit{kind, slight};
        std::memcpy(&edit.words[layer_words], &arguments, sizeof arguments);
        return edit;
    }

    template <typename T>
    T arguments() const {
        T own;
        std::memcpy(static_cast<void*>(&own), &words[layer_words], sizeof own);
        return own;
    }

    template <typename Visit>
    void for_each_layer(size_t layer_count, Visit visit) const {
        for (size_t bit = 0; bit < layers_at_once; ++bit) {
            const uint64_t layer = uint64_t{words[0]} * layers_at_once + bit;
            if (layer < layer_count && (words[1 + bit / 32] >> bit % 32 & 1) != 0)
                visit(static_cast<size_t>(layer));
        }
    }
};

struct Journal {
    static constexpr size_t capacity = 48;

    std::span<Edit> ring;  // the nth is at n % capacity
    uint64_t count = 0;
    uint64_t gaps = 0;  // rises whenever nodes change in some other way
};

// Call it for each layer that one edit changes, with the same `edit`.
inline void note_edit(Journal& journal, Edit& edit, size_t layer) {
    const auto run = static_cast<uint32_t>(layer / Edit::layers_at_once);
    if ((edit.words[1] | edit.words[2]) == 0 || edit.words[0] != run) {
        ++journal.count;
        edit.words[0] = run;
        edit.words[1] = edit.words[2] = 0;
    }
    edit.words[1 + layer % Edit::layers_at_once / 32] |= 1U << layer % 32;
    journal.ring[(journal.count - 1) % Journal::capacity] = edit;
}

}  // namespace wreck
