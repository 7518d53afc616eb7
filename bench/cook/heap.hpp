// Counts what operator new holds, in a program of one thread.
#pragma once

#include <cstddef>
#include <functional>

// The most bytes held at once during `work`, beyond those held before it.
size_t peak_heap_of(const std::function<void()>& work);
