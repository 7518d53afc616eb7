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

// Assimp skips a vertex that it cannot read, which would give every later one another's number.
void check_vertex(std::string_view numbers, size_t line) {
    const size_t count = count_words(numbers);
    const bool numeric = numbers.find_first_not_of("0123456789+-.,eE \t") == std::string_view::npos;
    if (numeric && (count == 3 || count == 4 || count == 6)) return;
    throw cook::Error("the vertex on line " + std::to_string(line) + " is " +
                      (count < 3 ? "incomplete" : "not finite, or not three numbers") + ": " +
                      in_quotes(std::string(numbers)) + "; export the model again");
}

// Takes the next line off the front of `text`.
std::string_view take_line(std::string_view& text) {
    const auto end = static_cast<size_t>(
        std::ranges::find_if(text, [](char c) { return c == '\r' || c == '\n'; }) - text.begin());
    const std::string_view line = trimmed(text.substr(0, end));
    text.remove_prefix(end);
    text.remove_prefix(text.starts_with("\r\n") ? 2 : std::min<size_t>(1, text.size()));
    return line;
}

// Writes each statement as its keyword, a space, the rest and a line feed, after `edit` has seen
// the two and the line's number. Assimp skips an indented OBJ statement, and one that follows a
// byte-order mark.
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
    std::string line;
    for (size_t number = 1; !text.empty(); ++number) {
        line = take_line(text);
        if (line.empty() || line[0] == '#') continue;
        for (; line.ends_with('\\'); ++number) {  // it goes on in the next
            line.back() = ' ';
            line += take_line(text);
        }
        std::string_view keyword = std::string_view(line).substr(0, line.find_first_of(blanks));
        std::string_view rest = trimmed(std::string_view(line).substr(keyword.size()));
        edit(keyword, rest, number);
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
    Bytes plain = rewrite(
        file, "the file", [&](std::string_view& keyword, std::string_view& rest, size_t line) {
            // Assimp ends an object's name at a space, but not a group's. Both become nodes.
            if (keyword == "o") keyword = "g";
            if (keyword == "g") cook::check_limit(++nodes, cook::max_nodes, "nodes");
            if (keyword == "mtllib") unquote(rest);
            if (keyword == "f" || keyword == "v" || keyword == "vt" || keyword == "vn") {
                rest = trimmed(rest.substr(0, rest.find('#')));
            }
            if (keyword == "v") {
                // Scanners add a colour with alpha, which Assimp does not take.
                if (count_words(rest) == 7)
                    rest = trimmed(rest.substr(0, rest.find_last_of(blanks)));
                check_vertex(rest, line);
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
    return rewrite(file, label,
                   [](std::string_view& keyword, std::string_view& rest, size_t /*line*/) {
                       if (keyword != "newmtl") unquote(rest);
                   });
}

}  // namespace wreck::formats::assimp
