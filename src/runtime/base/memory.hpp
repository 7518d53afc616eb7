// An object and all its arrays in one block from the host's allocator.
#pragma once

#include <wreck/core.h>

#include <cstddef>
#include <memory>
#include <new>
#include <span>
#include <type_traits>

namespace wreck {

constexpr size_t block_alignment = 64;

struct Block {
    wreck_allocator allocator{};
    std::byte* data = nullptr;
    size_t size = 0;
};

inline bool is_valid(const wreck_allocator& allocator) {
    return (allocator.allocate == nullptr) == (allocator.release == nullptr);
}

// The block's data is null if there was no memory.
inline Block allocate(const wreck_allocator& allocator, size_t size) {
    void* data = allocator.allocate != nullptr
                     ? allocator.allocate(allocator.context, size, block_alignment)
                     : ::operator new(size, std::align_val_t{block_alignment}, std::nothrow);
    return {allocator, static_cast<std::byte*>(data), size};
}

// By value, because an object keeps the description of its block inside that block.
inline void release(Block block) {
    if (block.allocator.release != nullptr) {
        block.allocator.release(block.allocator.context, block.data, block.size, block_alignment);
    } else {
        ::operator delete(block.data, std::align_val_t{block_alignment});
    }
}

// Starts to fetch what will soon be needed, so that several waits for memory overlap.
inline void prefetch([[maybe_unused]] const void* address) {
#if defined(__GNUC__) || defined(__clang__)
    __builtin_prefetch(address);
#endif
}

// Hands out value-initialised arrays. Run the same layout code twice: with no base to learn the
// size, when every span comes back empty, and then on the block.
struct Arena {
    std::byte* base = nullptr;
    size_t used = 0;

    template <typename T>
    std::span<T> take(size_t count) {
        const std::span<T> taken = take_unset<T>(count);
        std::uninitialized_value_construct_n(taken.data(), taken.size());
        return taken;
    }

    // For plain records whose every byte is about to be copied in.
    template <typename T>
    std::span<T> take_unset(size_t count) {
        static_assert(std::is_trivially_destructible_v<T> && alignof(T) <= block_alignment);
        const size_t start = (used + alignof(T) - 1) / alignof(T) * alignof(T);
        used = start + count * sizeof(T);
        if (base == nullptr) return {};
        return {reinterpret_cast<T*>(base + start), count};
    }
};

}  // namespace wreck
