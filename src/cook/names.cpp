#include "cook/names.hpp"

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

}  // namespace wreck::cook
