// Zones for the host's profiler. WRECK_PROFILER_HEADER, a CMake variable, names a header that
// defines WRECK_PROFILE_SCOPE(name) to time the rest of its block. The name is a string literal.
#pragma once

#ifdef WRECK_PROFILER_HEADER
#include WRECK_PROFILER_HEADER
#else
#define WRECK_PROFILE_SCOPE(name) static_cast<void>(0)
#endif
