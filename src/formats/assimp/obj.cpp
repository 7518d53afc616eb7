#include "formats/assimp/obj.hpp"

#include <algorithm>

#include "cook/model/limits.hpp"

namespace wreck::formats::assimp {
namespace {

constexpr std::string_view blanks = " \t";

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

size_t count_words(std::string_view text) {
    size_t words = 0;
    for (size_t at = 0; (at = text.find_first_not_of(blanks, at)) != std::string_view::npos;
         ++words) {
        at = text.find_first_of(blanks, at);
    }
    return words;
}

// Writes each statement as its keyword, a space, the rest and a line feed, after `edit` has seen
// the two. Assimp skips an indented OBJ statement, and one that follows a byte-order mark.
template <typename Edit>
Bytes rewrite(const Bytes& file, const std::string& label, Edit edit) {
    std::string_view text(reinterpret_cast<const char*>(file.data()), file.size());
    // 3ds Max ends some files with a zero.
    text = text.substr(0, text.find_last_not_of('\0') + 1);
    if (text.find('\0') != std::string_view::npos) {
        throw cook::Error(label + " is not UTF-8 text; save it as that, or export it again");
    }
    if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
    Bytes plain;
    plain.reserve(text.size() + 1);
    while (!text.empty()) {
        const auto end = static_cast<size_t>(
            std::ranges::find_if(text, [](char c) { return c == '\r' || c == '\n'; }) -
            text.begin());
        const std::string_view line = trimmed(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
        if (line.empty() || line[0] == '#') continue;
        std::string_view keyword = line.substr(0, line.find_first_of(blanks));
        std::string_view rest = trimmed(line.substr(keyword.size()));
        edit(keyword, rest);
        plain.insert(plain.end(), keyword.begin(), keyword.end());
        if (!rest.empty()) plain.push_back(' ');
        plain.insert(plain.end(), rest.begin(), rest.end());
        plain.push_back('\n');
    }
    return plain;
}

void unquote(std::string_view& name) {
    if (name.size() > 2 && name.front() == '"' && name.back() == '"') {
        name = name.substr(1, name.size() - 2);
    }
}

}  // namespace

Bytes plain_obj(const Bytes& file) {
    size_t triangles = 0;
    size_t nodes = 0;
    Bytes plain = rewrite(file, "the file", [&](std::string_view& keyword, std::string_view& rest) {
        // Assimp ends an object's name at a space, but not a group's. Both become nodes.
        if (keyword == "o") keyword = "g";
        if (keyword == "g") cook::check_limit(++nodes, cook::max_nodes, "nodes");
        if (keyword == "mtllib") unquote(rest);
        if (keyword == "f" || keyword == "v" || keyword == "vt" || keyword == "vn") {
            rest = trimmed(rest.substr(0, rest.find('#')));
        }
        if (keyword != "f") return;
        triangles += std::max<size_t>(count_words(rest), 2) - 2;
        cook::check_limit(triangles, cook::max_triangles, "triangles");
    });
    if (triangles == 0) {
        throw cook::Error("the OBJ has no faces; export the car's meshes with it, as polygons");
    }
    return plain;
}

Bytes plain_mtl(const Bytes& file, const std::string& label) {
    return rewrite(file, label, [](std::string_view& keyword, std::string_view& rest) {
        if (keyword != "newmtl") unquote(rest);
    });
}

}  // namespace wreck::formats::assimp
