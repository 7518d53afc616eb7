// Files that go away however the run ends.
#pragma once

#include <filesystem>
#include <string>

namespace wreck::cli {

// An interrupt then removes every temporary file before it ends the run, and a closed pipe or a
// limit on file size makes the write fail instead of ending it.
void handle_signals();

// A file that nothing else has the name of, removed with this object unless it was moved away.
class TemporaryFile {
public:
    // Its name begins with `stem`.
    explicit TemporaryFile(const std::filesystem::path& stem);
    ~TemporaryFile();
    TemporaryFile(const TemporaryFile&) = delete;
    TemporaryFile& operator=(const TemporaryFile&) = delete;

    const std::filesystem::path& path() const { return name; }

private:
    std::filesystem::path name;
    std::string text;  // the name, as the signal handler needs it
};

}  // namespace wreck::cli
