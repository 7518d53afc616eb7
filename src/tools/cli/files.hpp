// The command's files. These throw cook::Error, with the file's name in its text.
#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string>
#include <vector>

namespace wreck::cli {

using Path = std::filesystem::path;

std::vector<std::byte> read_file(const Path& path);

// Throws if anything that was printed could not be written.
void flush_standard_output();

// A run's outputs. None takes its place until all are written, so a failed run changes nothing.
class Outputs {
public:
    // Refuses at once what could not be written later, or would overwrite an input or another
    // output. Empty paths are ignored.
    Outputs(std::initializer_list<Path> outputs, std::initializer_list<Path> inputs);

    // Refuses an output that would overwrite one of these further inputs, such as a model's
    // textures.
    void spare(std::span<const std::string> inputs) const;

    void write(const Path& path, std::span<const std::byte> bytes);

    // The outputs take their places only if what `report` prints can be written too.
    void commit(const std::function<void()>& report);

private:
    struct Pending {
        Path asked, target;
        std::vector<std::byte> bytes;
    };
    std::vector<Pending> pending;
};

}  // namespace wreck::cli
