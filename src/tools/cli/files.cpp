#include "tools/cli/files.hpp"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <random>
#include <utility>

#include "cook/model/model.hpp"
#include "formats/files/files.hpp"

namespace wreck::cli {
namespace {

namespace fs = std::filesystem;

// Returns an empty code on success.
std::error_code write_file(const Path& path, std::span<const std::byte> bytes) {
    std::ofstream file(path, std::ios::binary);
    file.write(reinterpret_cast<const char*>(bytes.data()),
               static_cast<std::streamsize>(bytes.size()));
    file.close();
    return file ? std::error_code() : std::error_code(errno, std::generic_category());
}

void require_written(const Path& path, std::error_code code) {
    if (!code) return;
    throw cook::Error(path.string() + ": it cannot be written (" + code.message() +
                      "); name a file in a folder that exists and that you may write to");
}

}  // namespace

std::vector<std::byte> read_file(const Path& path) {
    const std::string label = path.string();
    const formats::Bytes bytes =
        formats::read_bytes(path, 0, formats::regular_file_size(path, label), label);
    const auto view = std::as_bytes(std::span(bytes));
    return {view.begin(), view.end()};
}

TemporaryFile::TemporaryFile(const Path& stem) : name(stem) {
    name += "." + std::to_string(std::random_device()()) + ".tmp";
}

TemporaryFile::TemporaryFile(TemporaryFile&& other) noexcept
    : name(std::exchange(other.name, {})) {}

TemporaryFile::~TemporaryFile() {
    std::error_code ignored;
    if (!name.empty()) fs::remove(name, ignored);
}

Outputs::Outputs(std::initializer_list<Path> outputs, std::initializer_list<Path> inputs) {
    std::error_code code;
    std::vector<Path> taken;
    for (const Path& input : inputs) taken.push_back(fs::weakly_canonical(input, code));
    for (const Path& output : outputs) {
        if (output.empty()) continue;
        const Path target = fs::weakly_canonical(fs::absolute(output), code);
        require_written(output, code);
        if (fs::exists(target, code) && !fs::is_regular_file(target, code)) {
            throw cook::Error(output.string() + ": it is a folder or a device; name a file");
        }
        if (std::ranges::find(taken, target) != taken.end()) {
            throw cook::Error(output.string() +
                              ": this run already reads or writes that file; choose another name");
        }
        taken.push_back(target);
        require_written(output, write_file(TemporaryFile(target).path(), {}));
        pending.push_back({output, target, TemporaryFile(target)});
    }
}

void Outputs::write(const Path& path, std::span<const std::byte> bytes) {
    const Pending& output = *std::ranges::find(pending, path, &Pending::asked);
    require_written(path, write_file(output.draft.path(), bytes));
}

void Outputs::commit() {
    for (const Pending& output : pending) {
        std::error_code code;
        fs::rename(output.draft.path(), output.target, code);
        require_written(output.asked, code);
    }
}

}  // namespace wreck::cli
