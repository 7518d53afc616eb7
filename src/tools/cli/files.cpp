#include "tools/cli/files.hpp"

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <deque>
#include <fstream>

#include "cook/model/model.hpp"
#include "formats/files/files.hpp"
#include "tools/cli/temporary_file.hpp"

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

// `target` is canonical. A disk that ignores letter case has other spellings for it still.
void require_apart(const Path& output, const Path& target, const Path& other) {
    std::error_code code;
    if (other.empty()) return;
    if (target == fs::weakly_canonical(other, code) || fs::equivalent(target, other, code)) {
        throw cook::Error(output.string() +
                          ": this run already reads or writes that file; choose another name");
    }
}

}  // namespace

std::vector<std::byte> read_file(const Path& path) {
    const std::string label = path.string();
    const formats::Bytes bytes =
        formats::read_bytes(path, 0, formats::regular_file_size(path, label), label);
    const auto view = std::as_bytes(std::span(bytes));
    return {view.begin(), view.end()};
}

void flush_standard_output() {
    errno = 0;
    if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return;
    const std::string cause = errno == 0 ? "" : " (" + std::generic_category().message(errno) + ")";
    throw cook::Error("standard output cannot be written" + cause);
}

Outputs::Outputs(std::initializer_list<Path> outputs, std::initializer_list<Path> inputs) {
    std::error_code code;
    for (const Path& output : outputs) {
        if (output.empty()) continue;
        const Path target = fs::weakly_canonical(fs::absolute(output), code);
        require_written(output, code);
        if (fs::exists(target, code) && !fs::is_regular_file(target, code)) {
            throw cook::Error(output.string() + ": it is a folder or a device; name a file");
        }
        for (const Path& input : inputs) require_apart(output, target, input);
        for (const Pending& other : pending) require_apart(output, target, other.target);
        require_written(output, write_file(TemporaryFile(target).path(), {}));
        pending.push_back({output, target});
    }
}

void Outputs::spare(std::span<const std::string> inputs) const {
    for (const Pending& output : pending) {
        for (const std::string& input : inputs) {
            require_apart(output.asked, output.target, formats::path_of(input));
        }
    }
}

void Outputs::write(const Path& path, std::span<const std::byte> bytes) {
    std::ranges::find(pending, path, &Pending::asked)->bytes.assign(bytes.begin(), bytes.end());
}

// Nothing reaches the disk before this, so even a run that is killed outright hardly ever leaves a
// draft.
void Outputs::commit(const std::function<void()>& report) {
    std::deque<TemporaryFile> drafts;
    for (const Pending& output : pending) {
        require_written(output.asked,
                        write_file(drafts.emplace_back(output.target).path(), output.bytes));
    }
    report();
    flush_standard_output();
    for (size_t i = 0; i < pending.size(); ++i) {
        std::error_code code;
        fs::rename(drafts[i].path(), pending[i].target, code);
        require_written(pending[i].asked, code);
    }
}

}  // namespace wreck::cli
