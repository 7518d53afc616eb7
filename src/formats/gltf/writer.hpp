// Builds a GLB piece by piece. Private to this module.
#pragma once

#include <set>
#include <string>

#include <map>
#include <nlohmann/json.hpp>
#include <span>

#include "cook/model/model.hpp"

namespace wreck::formats::gltf {

using Json = nlohmann::json;

class Writer {
public:
    // The preview's materials keep their indices.
    explicit Writer(const cook::Preview& preview);

    // These return the new item's index.
    size_t add(const char* list, Json item);
    size_t add_floats(std::span<const float> values, size_t components, bool with_bounds = false);
    size_t add_positions(std::span<const Vec3> positions);
    size_t add_image(const cook::Image& image);

    // The JSON of a primitive, without the mesh's shapes.
    Json primitive(const cook::Mesh& mesh);

    // Every node that is no one's child goes into the scene.
    std::vector<std::byte> finish(Json scene_extras = nullptr) &&;

private:
    size_t add_view(std::span<const std::byte> bytes, int target);

    Json root_;
    std::vector<std::byte> binary_;
    std::vector<int> uv_sets_needed_;  // by material
    std::set<std::string> required_;   // extensions
};

}  // namespace wreck::formats::gltf
