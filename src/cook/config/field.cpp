#include "cook/config/field.hpp"

#include <set>

#include "cook/model/spelling.hpp"

namespace wreck::cook {
namespace {

constexpr double furthest = 1000;  // m
constexpr int deepest = 64;        // levels of nesting

std::string plain(std::string_view key) {
    std::string result = lower_case(key);
    std::erase_if(result, [](char c) { return c == '_' || c == '-' || c == ' '; });
    return result;
}

std::string shown(const Json& value) {
    if (value.is_structured())
        return value.is_array() ? "a list of " + std::to_string(value.size()) : "an object";
    return value.dump();
}

std::string nearest(std::string_view name, Names names) {
    return suggestion(name, std::vector<std::string>(names.begin(), names.end()));
}

}  // namespace

Json parse_json(std::string_view text, const std::string& source) {
    std::vector<std::set<std::string>> keys;
    const auto check = [&](int depth, Json::parse_event_t event, const Json& value) {
        if (depth > deepest)
            throw Error(source + ": it is nested more than " + std::to_string(deepest) + " deep");
        if (event == Json::parse_event_t::object_start) keys.emplace_back();
        if (event == Json::parse_event_t::object_end) keys.pop_back();
        if (event == Json::parse_event_t::key &&
            !keys.back().insert(value.get<std::string>()).second) {
            throw Error(source + ": " + value.dump() + " is given twice in one object; remove one");
        }
        return true;
    };
    try {
        return Json::parse(text, check, true, true);
    } catch (const Json::exception& error) {
        // The library's text starts with its own code, and may quote bytes that are not text.
        std::string cause = error.what();
        cause = cause.substr(0, cause.find("; last read"));
        throw Error(
            source + ": " + cause.substr(cause.find(' ') + 1) +
            "; it must be JSON in UTF-8, with double quotes and no comma before a closing bracket");
    }
}

void Field::fail(const std::string& problem) const {
    throw Error(source + ": " + (path.empty() ? "" : path + ": ") + problem);
}

std::vector<std::pair<std::string, Field>> Field::members() const {
    if (!value.is_object()) fail("expected an object in { }, but found " + shown(value));
    std::vector<std::pair<std::string, Field>> all;
    for (auto member = value.begin(); member != value.end(); ++member) {
        all.emplace_back(member.key(), Field{member.value(), source,
                                             (path.empty() ? "" : path + ".") + member.key()});
    }
    return all;
}

std::optional<Field> Field::find(std::string_view key) const {
    std::optional<Field> found;
    for (const auto& [name, field] : members()) {
        if (plain(name) != plain(key) || field.value.is_null()) continue;
        if (found) fail("\"" + std::string(key) + "\" is given twice; remove one");
        found.emplace(field);
    }
    return found;
}

Field Field::require(std::string_view key) const {
    const std::optional<Field> found = find(key);
    if (!found) fail("\"" + std::string(key) + "\" is missing");
    return *found;
}

void Field::allow_only(Names keys) const {
    for (const auto& member : members()) {
        const std::string& name = member.first;
        if (std::ranges::count(keys, plain(name), plain) == 0)
            fail("unknown key \"" + name + "\"" + nearest(name, keys));
    }
}

std::vector<Field> Field::items() const {
    if (!value.is_array()) return {*this};
    std::vector<Field> all;
    for (const Json& item : value)
        all.push_back({item, source, path + "[" + std::to_string(all.size()) + "]"});
    return all;
}

bool Field::flag() const {
    if (!value.is_boolean())
        fail("expected true or false, without quotes, but found " + shown(value));
    return value.get<bool>();
}

std::string Field::text() const {
    if (!value.is_string()) fail("expected text in quotes, but found " + shown(value));
    return value.get<std::string>();
}

std::vector<std::string> Field::texts() const {
    std::vector<std::string> all;
    for (const Field& item : items()) all.push_back(item.text());
    return all;
}

double Field::exact_number(double low, double high) const {
    if (!value.is_number())
        fail("expected a number, without quotes or a unit, but found " + shown(value));
    const auto number = value.get<double>();
    if (number < low || number > high) {
        fail(shown(value) + " is out of range; give a number from " + Json(low).dump() + " to " +
             Json(high).dump());
    }
    return number;
}

uint32_t Field::choice(Names names) const {
    const std::string name = text();
    if (const auto found = value_of(names, name)) return *found;
    std::string all;
    for (const std::string_view known : names) all.append(all.empty() ? "" : ", ").append(known);
    fail("\"" + name + "\" is none of " + all + nearest(name, names));
}

Vec3 Field::vector() const {
    const std::vector<Field> all = items();
    if (all.size() != 3) fail("expected [x, y, z], but found " + shown(value));
    return {all[0].number(-furthest, furthest), all[1].number(-furthest, furthest),
            all[2].number(-furthest, furthest)};
}

Vec3 Field::direction() const {
    const Vec3 unit = normalize(vector());
    if (unit == Vec3{}) fail("a direction cannot be zero");
    return unit;
}

Bounds Field::box() const {
    allow_only({"min", "max"});
    const Bounds box{require("min").vector(), require("max").vector()};
    const Vec3 size = box.size();
    if (std::min({size.x, size.y, size.z}) <= 0)
        fail("each number of \"min\" must be less than that of \"max\"");
    return box;
}

}  // namespace wreck::cook
