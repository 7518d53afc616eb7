// The command's files. These throw cook::Error, with the file's name in its text.
#pragma once

#include <filesystem>
#include <span>
#include <vector>

namespace wreck::cli {

using Path = std::filesystem::path;

std::vector<std::byte> read_file(const Path& path);

// A file that nothing else has the name of, removed with this object unless it was moved away.
class TemporaryFile {
public:
    // Its name begins with `stem`.
    explicit TemporaryFile(const Path& stem);
    ~TemporaryFile();
    TemporaryFile(TemporaryFile&& other) noexcept;

    const Path& path() const { return name; }

private:
    Path name;
};

// A run's outputs. None takes its place until all are written, so a failed run changes nothing.
class Outputs {
public:
    // Refuses at once what could not be written later, or would overwrite an input or another
    // output. Empty paths are ignored.
    Outputs(std::initializer_list<Path> outputs, std::initializer_list<Path> inputs);

    void write(const Path& path, std::span<const std::byte> bytes);
    void commit();

private:
    struct Pending {
        Path asked, target;
        TemporaryFile draft;
    };
    std::vector<Pending> pending;
};

}  // namespace wreck::cli
