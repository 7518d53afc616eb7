// The processor that is being compiled for. The build asks too, so that both agree.
#pragma once

// Arm64EC poses as x64, and gets the portable kernels.
#if (defined(__x86_64__) || defined(_M_X64)) && !defined(_M_ARM64EC)
#define WRECK_ON_X86_64 1
#elif defined(__aarch64__) || defined(_M_ARM64)
#define WRECK_ON_ARM64 1
#endif
