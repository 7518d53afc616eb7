// The command line that every example shares.
#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <string>
#include <variant>
#include <vector>

namespace example {

struct Options {
    bool headless = false;  // no window: the example plays itself. --png implies it
    float seconds = 0;      // simulated; in a window, 0 runs until it is closed
    bool json = false;      // print one object on standard output at the end
    std::string png;        // write the last frame here
    int width = 1280, height = 720;
};

// An example's own option, such as {"--seed", "Chooses the course", &seed}. A bool is a flag.
struct ExtraOption {
    std::string name, help;
    std::variant<bool*, int*, float*, std::string*> value;
    double low = 0, high = 1e9;        // of a number
    std::vector<std::string> choices;  // of a text; none for any
};

struct Program {
    std::string name, description;
    float headless_seconds = 10;  // when --seconds is not given
    std::vector<ExtraOption> extras;
};

// Parses the command line and calls `body`. Returns the exit status: 0 done, 1 if `body` threw,
// with the message on standard error, and 2 for bad usage.
int run_program(int argc, char** argv, const Program& program,
                const std::function<void(const Options&)>& body);

// These throw std::runtime_error, naming the file.
std::vector<std::byte> read_file(const std::string& path);
void write_file(const std::string& path, std::span<const std::byte> bytes);

}  // namespace example
