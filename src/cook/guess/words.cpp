#include "cook/guess/words.hpp"

#include <wreck/parts.h>

#include <algorithm>
#include <map>
#include <vector>

#include "cook/guess/vocabulary.hpp"
#include "cook/model/names.hpp"
#include "cook/model/spelling.hpp"

namespace wreck::cook {
namespace {

constexpr size_t distinctive_size = 6;  // bytes: so long a word is not inside another by chance

using Dictionary = std::map<std::string_view, Words>;

Dictionary make_dictionary() {
    Dictionary all;
    for (auto [meaning, text] : word::vocabulary) {
        while (!text.empty()) {
            const size_t end = std::min(text.find(' '), text.size());
            all[text.substr(0, end)] |= meaning;
            text.remove_prefix(std::min(end + 1, text.size()));
        }
    }
    return all;
}

std::optional<Words> look_up(std::string_view text) {
    static const Dictionary dictionary = make_dictionary();
    auto found = dictionary.find(text);
    const bool plural = text.size() > 3 && text.ends_with('s');
    if (found == dictionary.end() && plural)
        found = dictionary.find(text.substr(0, text.size() - 1));
    return found == dictionary.end() ? std::nullopt : std::optional(found->second);
}

// "BodyDoorRWindow_01" is body, door, r, window.
std::vector<std::string> tokens_of(std::string_view name) {
    std::vector<std::string> tokens;
    size_t start = 0;
    for (size_t i = 0; i <= name.size(); ++i) {
        const bool letter = i < name.size() && is_letter(name[i]);
        const bool hump = letter && i > 0 && is_upper(name[i]) &&
                          (is_lower(name[i - 1]) || (i + 1 < name.size() && is_lower(name[i + 1])));
        if (letter && !hump) continue;
        if (i > start) tokens.push_back(folded(name.substr(start, i - start)));
        start = letter ? i : i + 1;
    }
    return tokens;
}

// Reads "frontleftdoor" as known words from end to end, the longest first. Failing that, only
// distinctive words count, so that "trim" holds no rim and "highlight" no light.
Words read_token(std::string_view token) {
    std::vector<std::optional<Words>> from(token.size() + 1);
    from.back() = 0;
    Words distinctive = 0;
    for (size_t start = token.size(); start-- > 0;) {
        for (size_t end = start + 1; end <= token.size(); ++end) {
            const std::optional<Words> meaning = look_up(token.substr(start, end - start));
            if (!meaning) continue;
            if (from[end]) from[start] = *meaning | *from[end];
            const size_t plural = token[end - 1] == 's' ? 1 : 0;
            if (end - start >= distinctive_size + plural) distinctive |= *meaning;
        }
    }
    return from[0].value_or(distinctive);
}

}  // namespace

Words words_in(std::string_view name) {
    const std::vector<std::string> tokens = tokens_of(name.substr(0, longest_name));
    Words words = 0;
    for (size_t i = 0; i < tokens.size(); ++i) {
        const auto pair = i + 1 < tokens.size() ? look_up(tokens[i] + tokens[i + 1]) : std::nullopt;
        words |= pair ? *pair : read_token(tokens[i]);
        if (pair) ++i;
    }
    return words;
}

std::optional<uint32_t> kind_named(Words words) {
    using namespace word;
    if ((words & surround) != 0) words &= ~(glass | wheel);
    if ((words & opening) != 0) words &= ~(door | hood | trunk);
    if ((words & inside) != 0) words &= ~(light | mirror | panel);
    if ((words & steering) != 0) words &= ~(wheel | light);
    if ((words & wing) != 0) words |= spoiler;  // or a fender: its place decides
    // What is mounted on something comes before it.
    for (const uint32_t kind :
         {WRECK_PART_MIRROR, WRECK_PART_LIGHT, WRECK_PART_GLASS, WRECK_PART_WHEEL,
          WRECK_PART_EXHAUST, WRECK_PART_SPOILER, WRECK_PART_SPINNER, WRECK_PART_TRUNK,
          WRECK_PART_BUMPER, WRECK_PART_DOOR, WRECK_PART_HOOD, WRECK_PART_PANEL}) {
        if ((words >> kind & 1) != 0) return kind;
    }
    return std::nullopt;
}

}  // namespace wreck::cook
