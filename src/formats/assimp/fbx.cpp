// An FBX file is a tree of named records, as text or binary. Nodes are "Model" records with an id,
// and a "C" record of type "OO" joins a child's id to its parent's.
#include "formats/assimp/fbx.hpp"

#include <algorithm>
#include <charconv>
#include <cstring>
#include <map>
#include <set>

#include "cook/model/limits.hpp"

namespace wreck::formats::assimp {
namespace {

using cook::Error;
using Text = std::string_view;

constexpr Text binary_magic = "Kaydara FBX Binary";
constexpr size_t version_offset = 23, first_record = 27;
constexpr uint32_t oldest_version = 7100;      // FBX 2011
constexpr uint32_t first_wide_version = 7500;  // from here on, offsets have 64 bits

struct Outline {
    std::set<int64_t> nodes;
    std::vector<std::pair<int64_t, int64_t>> links;  // child, parent
};

[[noreturn]] void refuse_damaged() {
    throw Error("the FBX is truncated or damaged; copy or export it again");
}

// A little-endian number of `size` bytes.
uint64_t number_at(Text file, size_t offset, size_t size) {
    if (offset > file.size() || size > file.size() - offset) refuse_damaged();
    uint64_t value = 0;
    std::memcpy(&value, file.data() + offset, size);
    return value;
}

// Each record is: where it ends, its count of values, their size in bytes, the length of its name
// in one byte, the name, the values, and its own records. One that ends at 0 closes a list.
void read_records(Text file, size_t at, size_t word, size_t depth, Outline& outline) {
    cook::check_limit(depth, cook::max_depth, "levels of nested records");
    while (at < file.size()) {
        const uint64_t end = number_at(file, at, word);
        if (end == 0) return;
        const uint64_t value_bytes = number_at(file, at + 2 * word, word);
        const size_t name_at = at + 3 * word + 1;
        const size_t values_at = name_at + number_at(file, name_at - 1, 1);
        if (end > file.size() || values_at > end || value_bytes > end - values_at) refuse_damaged();
        const Text name = file.substr(name_at, values_at - name_at);
        const Text values = file.substr(values_at, value_bytes);
        const auto id_at = [&](size_t tag) {
            return static_cast<int64_t>(number_at(values, tag + 1, 8));
        };
        constexpr Text object_to_object("S\2\0\0\0OO", 7);
        if (name == "Model" && values.starts_with('L')) outline.nodes.insert(id_at(0));
        if (name == "C" && values.starts_with(object_to_object)) {
            outline.links.emplace_back(id_at(object_to_object.size()),
                                       id_at(object_to_object.size() + 9));
        }
        read_records(file.substr(0, end), values_at + value_bytes, word, depth + 1, outline);
        at = end;
    }
}

// Takes the number that follows any separators off the front of `text`, or gives 0.
int64_t take_number(Text& text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t\r\n,"), text.size()));
    int64_t value = 0;
    const char* end = std::from_chars(text.data(), text.data() + text.size(), value).ptr;
    text.remove_prefix(static_cast<size_t>(end - text.data()));
    return value;
}

void read_text(Text text, Outline& outline) {
    size_t depth = 0;
    for (size_t at = 0; (at = text.find_first_of("{}\";:")) != Text::npos;) {
        const char mark = text[at];
        const Text before = text.substr(0, at);
        const Text name = before.substr(before.find_last_of(" \t\r\n") + 1);
        text.remove_prefix(at + 1);
        if (mark == '{') cook::check_limit(++depth, cook::max_depth, "levels of nested records");
        if (mark == '}' && depth-- == 0) refuse_damaged();
        if (mark == '"' || mark == ';') {
            const size_t end = text.find_first_of(mark == '"' ? "\"" : "\r\n");
            text.remove_prefix(end == Text::npos ? text.size() : end + 1);
        }
        if (mark != ':') continue;
        if (name == "Model") outline.nodes.insert(take_number(text));
        if (name != "C") continue;
        text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
        if (!text.starts_with("\"OO\"")) continue;
        text.remove_prefix(4);
        const int64_t child = take_number(text);
        outline.links.emplace_back(child, take_number(text));
    }
    if (depth > 0) refuse_damaged();
}

void check_forest(Outline outline) {
    constexpr int64_t root = 0;
    outline.nodes.erase(root);
    cook::check_limit(outline.nodes.size(), cook::max_nodes, "nodes");
    std::map<int64_t, int64_t> parents;
    for (const auto& [child, parent] : outline.links) {
        if (!outline.nodes.contains(child)) continue;
        if (parent != root && !outline.nodes.contains(parent)) continue;
        if (parents.emplace(child, parent).second) continue;
        throw Error("a node has more than one parent, or is in a cycle; export the model again");
    }
    for (const int64_t node : outline.nodes) {
        size_t depth = 0;
        for (auto up = parents.find(node); up != parents.end(); up = parents.find(up->second)) {
            if (up->second == node) throw Error("the nodes form a cycle; export the model again");
            cook::check_limit(++depth, cook::max_depth, "levels of nested nodes");
        }
    }
}

uint64_t text_version(Text text) {
    constexpr Text key = "FBXVersion:";
    const size_t at = text.find(key);
    if (at == Text::npos) {
        throw Error("this is not an FBX file; export binary FBX 7.4 or glTF 2.0");
    }
    text.remove_prefix(at + key.size());
    return static_cast<uint32_t>(take_number(text));
}

}  // namespace

std::string check_fbx(const Bytes& file) {
    const Text text(reinterpret_cast<const char*>(file.data()), file.size());
    const bool binary = text.starts_with(binary_magic);
    const uint64_t version = binary ? number_at(text, version_offset, 4) : text_version(text);
    std::string kind = (binary ? "binary FBX " : "ASCII FBX ") + std::to_string(version / 1000) +
                       "." + std::to_string(version % 1000 / 100);
    if (version < oldest_version) {
        throw Error("this is " + kind +
                    ", which Assimp cannot read; export it as binary FBX 7.4 (FBX 2014) or later, "
                    "or as glTF 2.0");
    }
    Outline outline;
    if (binary) {
        read_records(text, first_record, version < first_wide_version ? 4 : 8, 0, outline);
    } else {
        read_text(text, outline);
    }
    check_forest(std::move(outline));
    return kind;
}

}  // namespace wreck::formats::assimp
