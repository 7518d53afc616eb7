// Small glTF files, written without the product's writer.
#pragma once

#include <filesystem>
#include <functional>
#include <nlohmann/json.hpp>
#include <span>

#include "cook/model/scene.hpp"

namespace wreck::test {

using Json = nlohmann::json;

// A folder that goes when the test ends.
struct Folder {
    Folder();
    Folder(const Folder&) = delete;
    ~Folder();

    std::filesystem::path write(const std::string& name, std::string_view bytes) const;
    std::filesystem::path write(const std::string& name, std::span<const std::byte> bytes) const;

    std::filesystem::path path;
};

struct File {
    Json json{{"asset", {{"version", "2.0"}}},
              {"scenes", Json::array({{{"nodes", Json::array()}}})}};
    std::string binary;

    // These return the new item's index.
    int add(const char* list, Json item);
    int add_view(std::span<const std::byte> bytes);
    template <typename T>
    int add_accessor(const std::vector<T>& values, const char* type, int component_type = 5126) {
        return add("accessors", {{"bufferView", add_view(std::as_bytes(std::span(values)))},
                                 {"componentType", component_type},
                                 {"count", values.size()},
                                 {"type", type}});
    }
    int add_mesh(const cook::Mesh& mesh);
    // A root, unless `parent` is given.
    int add_node(Json node, int parent = -1);
    int add_part(const std::string& name, const cook::Mesh& mesh, int parent = -1);
    void add_morph_target(int mesh, const std::string& name, const std::vector<Vec3>& offsets);

    Json& primitive(size_t mesh = 0) { return json["meshes"][mesh]["primitives"][0]; }

    std::string glb() const;
    std::filesystem::path save(const Folder& folder, const std::string& name = "model.glb") const;
    // As model.gltf and model.bin, unless the JSON already lists its buffers.
    std::filesystem::path save_text(const Folder& folder) const;
};

// Six faces of `cells` by `cells` squares, with hard edges and UVs that do not overlap.
cook::Mesh box(Vec3 center, Vec3 size, uint32_t cells = 1);

cook::Mesh moved(cook::Mesh mesh, const std::function<Vec3(Vec3)>& offset_at);

// The same surface with its triangles and vertices in another order, and some vertices doubled.
cook::Mesh shuffled(const cook::Mesh& mesh, uint64_t seed);

// The meshes of a model as nodes named after their parts.
File file_of(const cook::Model& model);

Bounds bounds_of(std::span<const cook::Mesh> meshes);

// Positive if the triangles of a closed surface face outward.
double volume_of(const cook::Mesh& mesh);

}  // namespace wreck::test
