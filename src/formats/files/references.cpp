#include "formats/files/references.hpp"

#include <algorithm>
#include <charconv>

#include "cook/model/model.hpp"

namespace wreck::formats {
namespace {

namespace fs = std::filesystem;

// A percent sign that starts no escape stands for itself, as exporters that escape nothing intend.
std::string unescape(const std::string& uri) {
    std::string text;
    for (size_t i = 0; i < uri.size(); ++i) {
        uint8_t code = 0;
        const char* digits = uri.data() + i + 1;
        if (uri[i] == '%' && i + 2 < uri.size() &&
            std::from_chars(digits, digits + 2, code, 16).ptr == digits + 2 && code != 0) {
            text += static_cast<char>(code);
            i += 2;
        } else {
            text += uri[i];
        }
    }
    return text;
}

// Whether it begins with a drive or a scheme, such as "C:" or "https:".
bool has_prefix(std::string_view text) {
    const size_t first_mark = text.find_first_of(":/\\");
    return first_mark != std::string_view::npos && text[first_mark] == ':';
}

// Models made on Windows and macOS often spell a name otherwise than the disk does. Of several
// spellings the exact one wins, and then the first in order.
std::optional<fs::path> entry_of(const fs::path& folder, const fs::path& name) {
    std::error_code error;
    if (fs::exists(folder / name, error)) return folder / name;
    const std::string wanted = cook::lower_case(text_of(name));
    std::optional<fs::path> found;
    for (fs::directory_iterator entry(folder.empty() ? "." : folder, error);
         !error && entry != fs::directory_iterator(); entry.increment(error)) {
        const fs::path path = folder / entry->path().filename();
        if (cook::lower_case(text_of(path.filename())) != wanted) continue;
        if (!found || path < *found) found = path;
    }
    return found;
}

std::optional<fs::path> walk(const fs::path& folder, const fs::path& relative) {
    std::optional<fs::path> path = folder;
    if (relative.empty() || relative.has_root_path()) return std::nullopt;
    for (const fs::path& name : relative) {
        if (path) path = entry_of(*path, name);
    }
    return path;
}

}  // namespace

Reference reference_by_path(std::string path) {
    std::ranges::replace(path, '\\', '/');
    const bool foreign = path.starts_with('/') || has_prefix(path);
    if (path.find("://") != std::string::npos) {
        path = unescape(path.substr(0, path.find_first_of("?#")));
    }
    return {std::move(path), foreign};
}

Reference reference_by_uri(const std::string& uri) {
    if (uri.find("://") != std::string::npos) return reference_by_path(uri);
    Reference reference = reference_by_path(unescape(uri));
    // An escaped colon is a letter of a name, unless it follows a drive's.
    const std::string& path = reference.path;
    reference.foreign = path.starts_with('/') || has_prefix(uri) || path.find(":/") == 1;
    return reference;
}

std::optional<fs::path> follow(const fs::path& folder, const Reference& reference) {
    if (reference.foreign) return std::nullopt;
    std::optional<fs::path> path = walk(folder, path_of(reference.path));
    std::error_code error;
    if (path && !fs::is_regular_file(*path, error)) {
        throw cook::Error("it names " + in_quotes(reference.path) +
                          ", which is not a regular file; export the model again");
    }
    return path;
}

std::optional<fs::path> search(const fs::path& folder, const Reference& reference) {
    const fs::path name = path_of(reference.path.substr(reference.path.rfind('/') + 1));
    // Exporters write "." for an image that they could not find themselves.
    if (name.empty() || name == "." || name == "..") return std::nullopt;
    if (std::optional<fs::path> path = follow(folder, reference)) return path;
    for (const fs::path place : {"", "textures", "../textures"}) {
        std::optional<fs::path> path = walk(folder, place / name);
        std::error_code error;
        if (path && fs::is_regular_file(*path, error)) return path;
    }
    return std::nullopt;
}

}  // namespace wreck::formats
