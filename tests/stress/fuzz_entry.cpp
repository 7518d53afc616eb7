// libFuzzer's way in, compiled once for each target.
#include <cstdint>

#include "stress/fuzz_targets.hpp"

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
    wreck::test::fuzz::WRECK_FUZZ_TARGET(std::as_bytes(std::span(data, size)));
    return 0;
}
