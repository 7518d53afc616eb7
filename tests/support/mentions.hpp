// Catch2's substring matcher, which version 3 renamed.
#pragma once

#include "support/catch.hpp"

namespace wreck::test {

inline auto mentions(const std::string& text) {
#if __has_include(<catch2/catch_all.hpp>)
    return Catch::Matchers::ContainsSubstring(text);
#else
    return Catch::Matchers::Contains(text);
#endif
}

}  // namespace wreck::test
