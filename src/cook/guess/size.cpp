#include "cook/guess/size.hpp"

#include <cstdio>

#include "cook/model/classes.hpp"

namespace wreck::cook {
namespace {

constexpr float shortest_toy = 0.1F, longest_vehicle = 25;  // m
constexpr float slender_car = 2.8F;  // length over width, beyond which a car may be a limousine
constexpr float leeway = 1.5F;       // how far a long vehicle may be from its likely length

struct Unit {
    const char* name;
    float metres;
};

constexpr std::array<Unit, 6> units{{{"centimetres", 0.01F},
                                     {"millimetres", 0.001F},
                                     {"inches", 0.0254F},
                                     {"decimetres", 0.1F},
                                     {"hundreds of metres", 100},
                                     {"kilometres", 1000}}};

// For a long class, the mean of the lengths that would give it the usual width, the usual height
// and the usual length. A light trailer or truck is that of a car's width.
float likely_length(VehicleClass kind, Vec3 size) {
    const ClassFigures& usual = figures_of(kind);
    if (!is_long(kind)) return usual.size.z;
    const float by_width = size.z * usual.size.x / size.x;
    if (kind == VehicleClass::trailer) return std::clamp(by_width, usual.shortest, usual.longest);
    const float by_height = size.z * usual.size.y / size.y;
    return std::clamp((by_width + by_height + usual.size.z) / 3, usual.shortest, usual.longest);
}

}  // namespace

std::string text_of(float number) {
    std::array<char, 32> text{};
    std::snprintf(text.data(), text.size(), "%.4g", static_cast<double>(number));
    return text.data();
}

std::optional<float> choose_length(VehicleClass kind, Vec3 size, Warnings& warnings) {
    const ClassFigures& usual = figures_of(kind);
    const bool stretched = kind == VehicleClass::car && size.z > slender_car * size.x;
    const float longest = stretched ? 2 * usual.longest : usual.longest;
    const float likely = likely_length(kind, size);
    const std::string is = "the " + (kind == VehicleClass::open_wheel ? "racer" : name_of(kind)) +
                           " is " + text_of(size.z);
    const bool giant = kind != VehicleClass::car && size.z > 2 * (is_long(kind) ? likely : longest);
    if (size.z >= shortest_toy && size.z <= longest_vehicle && !giant) {
        if (size.z < 0.75F * usual.shortest || size.z > longest) {
            warnings.push_back(is + " m long, and was cooked at that size; if it is not, give " +
                               "--length, such as " + text_of(std::round(2 * likely) / 2));
        }
        return std::nullopt;
    }
    for (const auto [name, metres] : units) {
        const float length = size.z * metres;
        if (length < usual.shortest || length > longest) continue;
        // Light trucks and trailers are half the size of heavy ones, and drawn in real units.
        const float least = likely / (metres < 0.02F ? 2 * leeway : leeway);
        if (is_long(kind) && (length < least || length > likely * leeway)) continue;
        warnings.push_back(is + " units long, so they were taken as " + name + ", which makes it " +
                           text_of(length) + " m; if that is wrong, give --length");
        return length;
    }
    warnings.push_back(is + " units long, which fits no usual unit, so it was made " +
                       text_of(likely) + " m; if that is wrong, give --length");
    return likely;
}

}  // namespace wreck::cook
