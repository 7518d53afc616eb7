#include "runtime/base/functions.hpp"

#include "runtime/base/random.hpp"
#include "support/catch.hpp"

using namespace wreck;

TEST_CASE("the portable functions agree with the C library") {
    Random random{1};
    for (int i = 0; i < 2000; ++i) {
        const float x = random.between(-60, 60);
        const float y = random.between(-60, 60);
        const auto wide = static_cast<double>(x);
        CHECK(exact::sin(x) == Approx(std::sin(wide)).margin(1e-7).epsilon(0));
        CHECK(exact::cos(x) == Approx(std::cos(wide)).margin(1e-7).epsilon(0));
        CHECK(exact::exp(x) == Approx(std::exp(wide)).epsilon(2e-7));
        CHECK(exact::atan2(y, x) == Approx(std::atan2(y, wide)).margin(3e-7).epsilon(0));
    }
}

TEST_CASE("any changed byte changes the checksum") {
    std::array<std::byte, 77> bytes{};
    const uint64_t clean = hash_bytes(bytes);
    for (std::byte& byte : bytes) {
        byte = std::byte{0x80};
        CHECK(hash_bytes(bytes) != clean);
        byte = {};
    }
    CHECK(hash_bytes(std::span(bytes).first(76)) != clean);
}
