#include "cook/model/naming.hpp"

#include <algorithm>
#include <initializer_list>
#include <string_view>
#include <vector>

#include "cook/model/names.hpp"

namespace wreck::cook {

namespace {

bool is_digit(char c) { return c >= '0' && c <= '9'; }

struct Word {
    std::string text;  // lower case
    size_t begin = 0, end = 0;
};

std::vector<Word> split(const std::string& name) {
    std::vector<Word> words;
    for (size_t i = 0; i < name.size(); ++i) {
        const char c = name[i];
        if (!is_letter(c) && !is_digit(c)) continue;
        const bool joined = !words.empty() && words.back().end == i &&
                            is_digit(c) == is_digit(name[i - 1]) &&
                            !(is_upper(c) && !is_upper(name[i - 1]));
        if (!joined) words.push_back({"", i, i});
        words.back().text += lower(c);
        words.back().end = i + 1;
    }
    return words;
}

bool is_one_of(const Word& word, std::initializer_list<std::string_view> texts) {
    return std::ranges::find(texts, word.text) != texts.end();
}

}  // namespace

std::optional<size_t> crash_shape_of(const std::string& target_name) {
    bool crash = false;
    size_t shape = single_shape;
    for (const Word& word : split(target_name)) {
        crash |= is_one_of(word, {"crash", "crashed", "crashmesh", "crush", "crushed", "damage",
                                  "damaged", "dent", "dented", "wreck", "wrecked"});
        if (word.text == "width") shape = 0;
        if (word.text == "height") shape = 1;
        if (word.text == "length") shape = 2;
    }
    return crash ? std::optional(shape) : std::nullopt;
}

bool is_default_target_name(const std::string& target_name) {
    return std::ranges::all_of(split(target_name), [](const Word& word) {
        return is_digit(word.text[0]) ||
               is_one_of(word, {"key", "morph", "target", "blend", "shape"});
    });
}

NodeName parse_node_name(const std::string& name) {
    constexpr size_t longest_level = 4;  // digits
    const std::vector<Word> words = split(name);
    NodeName parsed;
    size_t kept_to = 0;
    for (size_t i = 0; i < words.size(); ++i) {
        const size_t before = i == 0 ? 0 : words[i - 1].end;
        const Word* next = i + 1 < words.size() ? &words[i + 1] : nullptr;
        const bool numbered = next != nullptr && is_digit(next->text[0]);
        // "crash_bar" and "crash box" are pieces of a car, so the word must end the name, but for
        // the numbers and LODs that exporters append.
        const bool last = next == nullptr || numbered || next->text == "lod";
        if (words[i].text == "lod" && numbered && next->text.size() <= longest_level) {
            parsed.lod = static_cast<uint32_t>(std::stoul(words[++i].text));
        } else if (last && is_one_of(words[i], {"crash", "crashed"})) {
            parsed.crash = true;
        } else {
            continue;
        }
        parsed.base += name.substr(kept_to, before - kept_to);
        kept_to = words[i].end;
    }
    parsed.base += name.substr(kept_to);
    return parsed;
}

std::string name_key(const std::string& name) {
    std::string key;
    for (const Word& word : split(name)) key += word.text;
    return key;
}

}  // namespace wreck::cook
