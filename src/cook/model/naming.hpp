// What the names of nodes and morph targets say about crash meshes and LODs.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace wreck::cook {

constexpr const char* shape_target_names[3] = {"crash_width", "crash_height", "crash_length"};
constexpr size_t single_shape = 3;

// The crash shape that a morph target of this name is: 0 to 2, `single_shape`, or none.
std::optional<size_t> crash_shape_of(const std::string& target_name);

// Whether it is empty, or what a modelling program calls a new one: "Key 1" and the like.
bool is_default_target_name(const std::string& target_name);

// A node's name taken apart: "Door_L_crash_LOD1.002" is a crash mesh at LOD 1 of "Door_L.002".
struct NodeName {
    std::string base;
    bool crash = false;
    std::optional<uint32_t> lod;
};

NodeName parse_node_name(const std::string& name);

// A name without its letter case and separators, for comparing.
std::string name_key(const std::string& name);

}  // namespace wreck::cook
