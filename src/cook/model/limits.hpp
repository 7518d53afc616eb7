// What a model file may hold, besides the cooker's own limits. docs/preparing-a-car.md lists them.
#pragma once

#include <cstddef>
#include <string>

#include "cook/model/model.hpp"

namespace wreck::cook {

constexpr size_t mebibyte = size_t{1} << 20;

constexpr size_t max_vertices = 3 * max_triangles;  // in one primitive
constexpr size_t max_nodes = 65'536;                // with every instance counted
constexpr size_t max_primitives = 262'144;          // likewise
constexpr size_t max_materials = 4096;
constexpr size_t max_depth = 256;  // of nodes, and of JSON
constexpr size_t max_morph_targets = 256;
constexpr size_t max_json_values = 2'000'000;
constexpr size_t max_json_bytes = 256 * mebibyte;
constexpr size_t max_buffer_bytes = 2048 * mebibyte;  // together, with what they unpack to
constexpr size_t max_image_bytes = 1024 * mebibyte;   // together, still encoded
constexpr int max_image_side = 16'384;                // pixels

inline void check_limit(size_t count, size_t limit, const char* what) {
    if (count <= limit) return;
    throw Error("the model has more than the limit of " + std::to_string(limit) + " " + what +
                "; export a simpler one");
}

}  // namespace wreck::cook
