// Reading values out of a JSON document, with errors that say where they are and what would do.
#pragma once

#include <nlohmann/json.hpp>

#include "cook/model/model.hpp"
#include "cook/model/names.hpp"

namespace wreck::cook {

using Json = nlohmann::ordered_json;

// Allows comments. Throws Error for a key that an object has twice.
Json parse_json(std::string_view text, const std::string& source);

struct Field {
    const Json& value;
    const std::string& source;  // the file
    std::string path;           // such as "parts.hood.mass"

    [[noreturn]] void fail(const std::string& problem) const;

    // Keys match in any letter case and with any separators.
    std::vector<std::pair<std::string, Field>> members() const;
    std::optional<Field> find(std::string_view key) const;
    Field require(std::string_view key) const;
    void allow_only(Names keys) const;
    void allow_only(std::initializer_list<std::string_view> keys) const {
        allow_only(Names(keys.begin(), keys.size()));
    }

    // A lone value counts as a list of one.
    std::vector<Field> items() const;

    bool flag() const;
    std::string text() const;
    std::vector<std::string> texts() const;
    double exact_number(double low, double high) const;
    float number(double low, double high) const {
        return static_cast<float>(exact_number(low, high));
    }
    uint32_t choice(Names names) const;
    Vec3 vector() const;
    Vec3 direction() const;
    Bounds box() const;
};

}  // namespace wreck::cook
