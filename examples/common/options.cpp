#include "common/options.hpp"

#include <CLI/CLI.hpp>
#include <cerrno>
#include <cmath>
#include <cstdio>
#include <cstring>
#include <filesystem>
#include <fstream>
#include <stdexcept>

namespace example {
namespace {

void add(CLI::App& app, const ExtraOption& extra, bool* flag) {
    app.add_flag(extra.name, *flag, extra.help);
}

void add(CLI::App& app, const ExtraOption& extra, std::string* text) {
    CLI::Option* option = app.add_option(extra.name, *text, extra.help)->capture_default_str();
    if (!extra.choices.empty()) option->check(CLI::IsMember(extra.choices));
}

template <typename Number>
void add(CLI::App& app, const ExtraOption& extra, Number* value) {
    // A range check lets NaN through.
    const auto is_number = [](const std::string& text) {
        return std::isnan(std::strtod(text.c_str(), nullptr)) ? "not a number" : "";
    };
    app.add_option(extra.name, *value, extra.help)
        ->capture_default_str()
        ->check(CLI::Range(static_cast<Number>(extra.low), static_cast<Number>(extra.high)))
        ->check(is_number);
}

}  // namespace

int run_program(int argc, char** argv, const Program& program,
                const std::function<void(const Options&)>& body) {
    Options options;
    CLI::App app(program.description, program.name);
    app.add_flag("--headless", options.headless, "Play itself, with no window");
    add(app, {"--seconds", "Stop after this much simulated time", {}, 0.001, 86400},
        &options.seconds);
    app.add_flag("--json", options.json, "Print the result as one JSON object");
    app.add_option("--png", options.png, "Run headless and save the last frame");
    app.add_option("--width", options.width, "Pixels")->check(CLI::Range(16, 8192));
    app.add_option("--height", options.height, "Pixels")->check(CLI::Range(16, 8192));
    for (const ExtraOption& extra : program.extras) {
        std::visit([&](auto* value) { add(app, extra, value); }, extra.value);
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        return app.exit(error) == 0 ? 0 : 2;
    }
    options.headless = options.headless || !options.png.empty();
    if (options.headless && options.seconds == 0) options.seconds = program.headless_seconds;

    try {
        body(options);
    } catch (const std::exception& error) {
        std::fprintf(stderr, "%s: %s\n", program.name.c_str(), error.what());
        return 1;
    }
    return 0;
}

std::vector<std::byte> read_file(const std::string& path) {
    std::error_code error;
    const uintmax_t size = std::filesystem::file_size(path, error);
    if (error) throw std::runtime_error(path + ": cannot read it: " + error.message());
    std::vector<std::byte> bytes(size);
    std::ifstream file(path, std::ios::binary);
    if (!file.read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(size))) {
        throw std::runtime_error(path + ": cannot read it: " + std::strerror(errno));
    }
    return bytes;
}

void write_file(const std::string& path, std::span<const std::byte> bytes) {
    std::ofstream file(path, std::ios::binary);
    file.write(reinterpret_cast<const char*>(bytes.data()),
               static_cast<std::streamsize>(bytes.size()));
    if (!file.flush())
        throw std::runtime_error(path + ": cannot write it: " + std::strerror(errno));
}

}  // namespace example
