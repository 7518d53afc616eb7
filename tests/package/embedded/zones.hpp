// A host's profiler, which names each zone the first time that it is entered.
#pragma once

#include <cstdio>

#define WRECK_PROFILE_SCOPE(name) [[maybe_unused]] static const int named = std::puts("zone: " name)
