#include "heap.hpp"

#include <algorithm>
#include <cstdlib>
#include <new>

namespace {

struct alignas(std::max_align_t) Header {
    size_t size;
};

size_t held = 0;
size_t peak = 0;

}  // namespace

void* operator new(size_t size) {
    auto* header = static_cast<Header*>(std::malloc(sizeof(Header) + size));
    if (header == nullptr) throw std::bad_alloc();
    header->size = size;
    peak = std::max(peak, held += size);
    return header + 1;
}

void operator delete(void* block) noexcept {
    if (block == nullptr) return;
    Header* header = static_cast<Header*>(block) - 1;
    held -= header->size;
    std::free(header);
}

void operator delete(void* block, size_t) noexcept { operator delete(block); }

size_t peak_heap_of(const std::function<void()>& work) {
    const size_t before = peak = held;
    work();
    return peak - before;
}
