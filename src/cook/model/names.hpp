// The words for wreck's kinds and states, as they are written in JSON, configs and options.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace wreck::cook {

// A name's place in its list is the value of the C constant.
using Names = std::span<const std::string_view>;

inline constexpr auto part_kind_names =
    std::to_array<std::string_view>({"body", "door", "hood", "trunk", "bumper", "mirror", "spoiler",
                                     "exhaust", "panel", "glass", "light", "wheel", "spinner"});
inline constexpr auto vehicle_class_names = std::to_array<std::string_view>(
    {"car", "van", "truck", "bus", "open-wheel", "motorbike", "trailer"});
inline constexpr auto part_source_names =
    std::to_array<std::string_view>({"model", "cut", "generated"});
inline constexpr auto attachment_names =
    std::to_array<std::string_view>({"attached", "loose", "detached"});
inline constexpr auto condition_names =
    std::to_array<std::string_view>({"intact", "cracked", "broken"});
inline constexpr auto joint_names =
    std::to_array<std::string_view>({"none", "hinge", "ball", "two_mounts"});
inline constexpr auto emitter_kind_names =
    std::to_array<std::string_view>({"sparks", "metal", "glass", "dust", "mud", "water", "smoke",
                                     "steam", "fire", "exhaust", "nitro"});
inline constexpr auto surface_names = std::to_array<std::string_view>(
    {"unknown", "paint", "metal", "glass", "plastic", "rubber", "fabric", "wood", "concrete",
     "tarmac", "dirt", "mud", "water", "ice"});
inline constexpr auto pattern_names =
    std::to_array<std::string_view>({"solid", "shell", "pane", "tetrahedra"});
inline constexpr auto axis_names =
    std::to_array<std::string_view>({"+x", "-x", "+y", "-y", "+z", "-z"});
inline constexpr auto zone_names =
    std::to_array<std::string_view>({"front", "rear", "left", "right", "roof", "floor"});
inline constexpr auto component_names =
    std::to_array<std::string_view>({"engine", "radiator", "gearbox", "steering"});

// A value past the end of the list, such as a host's own kind, is written as its number.
std::string name_of(Names names, uint32_t value);

enum class PartSource : uint8_t;
inline std::string name_of(PartSource source) {
    return name_of(part_source_names, static_cast<uint32_t>(source));
}

// Takes any letter case.
std::optional<uint32_t> value_of(Names names, std::string_view name);

// As value_of, and "z" means "+z".
std::optional<uint32_t> axis_of(std::string_view name);

// These know no locale. Every byte of a character beyond ASCII is a letter without a case.
constexpr bool is_upper(char c) { return c >= 'A' && c <= 'Z'; }
constexpr bool is_lower(char c) { return c >= 'a' && c <= 'z'; }
constexpr bool is_letter(char c) { return is_upper(c) || is_lower(c) || (c & 0x80) != 0; }
constexpr char lower(char c) { return is_upper(c) ? static_cast<char>(c - 'A' + 'a') : c; }
std::string lower_case(std::string_view text);

// A name from the model, safe and short enough to put in a message.
std::string in_quotes(const std::string& name);

}  // namespace wreck::cook
