#include "formats/gltf/primitive.hpp"

#include "cook/geometry/mesh_tools.hpp"
#include "cook/model/naming.hpp"
#include "formats/gltf/accessor.hpp"
#include "formats/meshes/targets.hpp"

namespace wreck::formats::gltf {

namespace {

constexpr size_t max_joint_sets = 4;

size_t triangles_in(int mode, size_t corners) {
    if (mode == TINYGLTF_MODE_TRIANGLES) return corners / 3;
    const bool chained = mode == TINYGLTF_MODE_TRIANGLE_STRIP || mode == TINYGLTF_MODE_TRIANGLE_FAN;
    return chained && corners > 2 ? corners - 2 : 0;
}

std::vector<uint32_t> read_triangles(const PrimitiveData& data, int mode, size_t vertex_count) {
    const size_t corners = data.indices ? data.indices->count : vertex_count;
    const auto vertex = [&](size_t corner) {
        if (!data.indices) return static_cast<uint32_t>(corner);
        const uint32_t index = data.indices->index(corner);
        if (index < vertex_count) return index;
        throw Error(data.indices->label + " has the index " + std::to_string(index) +
                    ", which is out of range for " + std::to_string(vertex_count) +
                    " vertices; export the model again");
    };
    const size_t count = triangles_in(mode, corners);
    std::vector<uint32_t> indices;
    indices.reserve(3 * count);
    for (size_t t = 0; t < count; ++t) {
        std::array<size_t, 3> at{3 * t, 3 * t + 1, 3 * t + 2};
        if (mode == TINYGLTF_MODE_TRIANGLE_STRIP) at = {t, t + 1 + t % 2, t + 2 - t % 2};
        if (mode == TINYGLTF_MODE_TRIANGLE_FAN) at = {t + 1, t + 2, 0};
        const uint32_t a = vertex(at[0]);
        const uint32_t b = vertex(at[1]);
        const uint32_t c = vertex(at[2]);
        if (a != b && b != c && c != a) indices.insert(indices.end(), {a, b, c});
    }
    return indices;
}

// Reads the vertices that the triangles use: primitives often share one large accessor.
struct VertexReader {
    size_t vertex_count = 0;
    std::vector<uint32_t> used;

    template <typename T>
    std::vector<T> read(const Accessor& accessor, size_t least_components,
                        bool strict = true) const {
        if (accessor.count < vertex_count || accessor.components < least_components) {
            throw Error(accessor.label + " is too short for its primitive; export the model again");
        }
        std::vector<T> values;
        values.reserve(used.size());
        for (const uint32_t i : used) {
            const Vec4 v = strict ? accessor.vec4(i) : accessor.raw_vec4(i);
            if constexpr (std::is_same_v<T, Vec2>) values.push_back({v.x, v.y});
            if constexpr (std::is_same_v<T, Vec3>) values.push_back({v.x, v.y, v.z});
            if constexpr (std::is_same_v<T, Vec4>) {
                values.push_back({v.x, v.y, v.z, accessor.components > 3 ? v.w : 1});
            }
        }
        return values;
    }

    template <typename T>
    std::vector<T> read(const PrimitiveData& data, const std::string& name, size_t least,
                        bool strict = true) const {
        const auto found = data.attributes.find(name);
        return found == data.attributes.end() ? std::vector<T>{}
                                              : read<T>(found->second, least, strict);
    }
};

void read_morph_targets(Document& document, const tinygltf::Primitive& source,
                        const std::vector<std::string>& names, std::span<const double> weights,
                        const VertexReader& reader, cook::Mesh& mesh) {
    CrashTargets shapes;
    for (size_t t = 0; t < source.targets.size(); ++t) {
        const auto add = [&](const char* attribute, float weight, std::vector<Vec3>& sums) {
            const auto found = source.targets[t].find(attribute);
            if (found == source.targets[t].end() || sums.empty()) return;
            const auto offsets = reader.read<Vec3>(open_accessor(document, found->second), 3);
            for (size_t i = 0; i < sums.size(); ++i) sums[i] += offsets[i] * weight;
        };
        if (const std::optional<size_t> shape = cook::crash_shape_of(names[t])) {
            // Several, such as "damage_front" and "damage_rear", together make the full crash.
            shapes[*shape].resize(mesh.positions.size());
            add("POSITION", 1, shapes[*shape]);
        } else if (t < weights.size() && weights[t] != 0) {
            add("POSITION", static_cast<float>(weights[t]), mesh.positions);
            add("NORMAL", static_cast<float>(weights[t]), mesh.normals);
        }
    }
    set_crash_shapes(mesh, std::move(shapes));
}

void read_joints(const PrimitiveData& data, const VertexReader& reader, Primitive& primitive) {
    for (size_t set = 0; set < max_joint_sets; ++set) {
        const auto joints = reader.read<Vec4>(data, "JOINTS_" + std::to_string(set), 4);
        const auto weights = reader.read<Vec4>(data, "WEIGHTS_" + std::to_string(set), 4);
        if (joints.empty() || weights.empty()) return;
        primitive.joints.insert(primitive.joints.end(), joints.begin(), joints.end());
        primitive.weights.insert(primitive.weights.end(), weights.begin(), weights.end());
        ++primitive.joint_sets;
    }
}

}  // namespace

size_t count_triangles(const Document& document, const tinygltf::Primitive& primitive) {
    const auto position = primitive.attributes.find("POSITION");
    if (position == primitive.attributes.end()) return 0;
    const auto count = [&](int i) {
        return checked(document.model.accessors, i, "accessor").count;
    };
    const size_t vertices = count(position->second);
    const size_t triangles =
        triangles_in(primitive.mode, primitive.indices >= 0 ? count(primitive.indices) : vertices);
    cook::check_limit(triangles, cook::max_triangles, "triangles");
    if (triangles > 0) cook::check_limit(vertices, cook::max_vertices, "vertices in a primitive");
    cook::check_limit(primitive.targets.size(), cook::max_morph_targets, "morph targets in a mesh");
    return triangles;
}

std::vector<std::string> morph_target_names(const Document& document, int mesh) {
    const auto index = static_cast<size_t>(mesh);
    const Json& given = member(member(document.json["meshes"][index], "extras"), "targetNames");
    std::vector<std::string> names;
    for (const tinygltf::Primitive& primitive : document.model.meshes[index].primitives) {
        names.resize(std::max(names.size(), primitive.targets.size()));
    }
    for (size_t t = 0; given.is_array() && t < std::min(names.size(), given.size()); ++t) {
        if (given[t].is_string()) names[t] = given[t];
    }
    return names;
}

bool has_nameless_crash_target(const Document& document, int mesh,
                               std::span<const double> weights) {
    return is_one_nameless_target(morph_target_names(document, mesh)) &&
           (weights.empty() || weights[0] == 0) && member(document.json, "animations").empty();
}

Primitive read_primitive(Document& document, int mesh_index, size_t index,
                         std::span<const double> morph_weights, const UvSets& uv_sets) {
    const tinygltf::Mesh& owner = document.model.meshes[static_cast<size_t>(mesh_index)];
    const tinygltf::Primitive& source = owner.primitives[index];
    const PrimitiveData data = open_primitive(document, mesh_index, index);
    Primitive primitive;
    cook::Mesh& mesh = primitive.mesh;
    mesh.name = owner.name;

    const Accessor& positions = data.attributes.at("POSITION");
    if (positions.data == nullptr && positions.sparse_indices.empty())
        return primitive;  // all zero
    const size_t vertex_count = positions.count;
    const int mode = data.decoded.empty() ? source.mode : TINYGLTF_MODE_TRIANGLES;
    mesh.indices = read_triangles(data, mode, vertex_count);
    const VertexReader reader{vertex_count, cook::compact_indices(mesh.indices)};
    mesh.positions = reader.read<Vec3>(data, "POSITION", 3);
    mesh.normals = reader.read<Vec3>(data, "NORMAL", 3, false);
    if (!mesh.normals.empty()) mesh.tangents = reader.read<Vec4>(data, "TANGENT", 4, false);
    mesh.colors = reader.read<Vec4>(data, "COLOR_0", 3, false);
    mesh.uv0 = reader.read<Vec2>(data, "TEXCOORD_" + std::to_string(uv_sets[0]), 2, false);
    mesh.uv1 = reader.read<Vec2>(data, "TEXCOORD_" + std::to_string(uv_sets[1]), 2, false);
    if (!source.targets.empty()) {
        std::vector<std::string> names = morph_target_names(document, mesh_index);
        if (has_nameless_crash_target(document, mesh_index, morph_weights)) names = {"crash"};
        read_morph_targets(document, source, names, morph_weights, reader, mesh);
    }
    read_joints(data, reader, primitive);
    return primitive;
}

}  // namespace wreck::formats::gltf
