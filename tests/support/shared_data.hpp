// Other people's models, which stay outside the project. Tag a test that reads them [shared].
#pragma once

#include <cstdio>
#include <cstdlib>
#include <optional>
#include <string>

namespace wreck::test {

// The path of a file under WRECK_TEST_DATA. Without that variable the test should return.
inline std::optional<std::string> shared_file(const std::string& relative) {
    const char* root = std::getenv("WRECK_TEST_DATA");
    if (root != nullptr && *root != '\0') return std::string(root) + "/" + relative;
    std::printf("SKIPPED: WRECK_TEST_DATA does not name the folder with %s\n", relative.c_str());
    return std::nullopt;
}

}  // namespace wreck::test
