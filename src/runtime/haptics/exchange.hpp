// Two ways to hand values to another thread without ever waiting for it.
#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>

namespace wreck::haptics {

static_assert(std::atomic<uint32_t>::is_always_lock_free);

// Any number of writers, one reader. Each slot has its own owner, so a writer that stalls holds up
// nothing but its own value.
template <typename T, size_t capacity>
class Mailbox {
public:
    bool post(const T& value) {
        for (size_t i = 0; i < capacity; ++i) {
            uint32_t expected = vacant;
            if (!states_[i].compare_exchange_strong(expected, claimed, std::memory_order_acquire)) {
                continue;
            }
            values_[i] = value;
            states_[i].store(filled, std::memory_order_release);
            return true;
        }
        return false;
    }

    template <typename Take>
    void drain(Take take) {
        for (size_t i = 0; i < capacity; ++i) {
            if (states_[i].load(std::memory_order_acquire) != filled) continue;
            take(values_[i]);
            states_[i].store(vacant, std::memory_order_release);
        }
    }

private:
    static constexpr uint32_t vacant = 0, claimed = 1, filled = 2;
    std::array<std::atomic<uint32_t>, capacity> states_{};
    std::array<T, capacity> values_{};
};

// The newest value from one writer to one reader: a triple buffer. Each side owns a copy, and swaps
// it for the spare.
template <typename T>
class Latest {
public:
    void write(const T& value) {
        copies_[writing_] = value;
        writing_ = spare_.exchange(writing_ | fresh, std::memory_order_acq_rel) & ~fresh;
    }

    T read() {
        if ((spare_.load(std::memory_order_relaxed) & fresh) != 0) {
            reading_ = spare_.exchange(reading_, std::memory_order_acq_rel) & ~fresh;
        }
        return copies_[reading_];
    }

private:
    static constexpr uint32_t fresh = 4;
    std::array<T, 3> copies_{};
    uint32_t writing_ = 0, reading_ = 1;
    std::atomic<uint32_t> spare_{2};
};

}  // namespace wreck::haptics
