#include "cook/model/names.hpp"

#include <algorithm>

namespace wreck::cook {

std::string name_of(Names names, uint32_t value) {
    return value < names.size() ? std::string(names[value]) : std::to_string(value);
}

std::optional<uint32_t> value_of(Names names, std::string_view name) {
    const auto found = std::find(names.begin(), names.end(), lower_case(name));
    if (found == names.end()) return std::nullopt;
    return static_cast<uint32_t>(found - names.begin());
}

std::optional<uint32_t> axis_of(std::string_view name) {
    return value_of(axis_names, std::string(name.size() == 1 ? "+" : "").append(name));
}

std::string lower_case(std::string_view text) {
    std::string result(text);
    for (char& c : result) c = lower(c);
    return result;
}

std::string in_quotes(const std::string& name) {
    constexpr size_t longest = 120;
    size_t end = std::min(name.size(), longest);
    while (end > 0 && end < name.size() && (name[end] & 0xC0) == 0x80) --end;  // mid-character
    std::string text = name.substr(0, end);
    std::ranges::replace_if(text, [](unsigned char c) { return c < 0x20 || c == 0x7F; }, '?');
    return '"' + text + (end < name.size() ? "...\"" : "\"");
}

}  // namespace wreck::cook
