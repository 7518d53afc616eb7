#include "formats/gltf/primitive.hpp"

#include "cook/geometry/mesh_tools.hpp"
#include "cook/model/naming.hpp"
#include "formats/gltf/accessor.hpp"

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
    std::vector<T> read(const Accessor& accessor, size_t least_components) const {
        if (accessor.count < vertex_count || accessor.components < least_components) {
            throw Error(accessor.label + " is too short for its primitive; export the model again");
        }
        std::vector<T> values;
        values.reserve(used.size());
        for (const uint32_t i : used) {
            const Vec4 v = accessor.vec4(i);
            if constexpr (std::is_same_v<T, Vec2>) values.push_back({v.x, v.y});
            if constexpr (std::is_same_v<T, Vec3>) values.push_back({v.x, v.y, v.z});
            if constexpr (std::is_same_v<T, Vec4>) {
                values.push_back({v.x, v.y, v.z, accessor.components > 3 ? v.w : 1});
            }
        }
        return values;
    }

    template <typename T>
    std::vector<T> read(const PrimitiveData& data, const std::string& name, size_t least) const {
        const auto found = data.attributes.find(name);
        return found == data.attributes.end() ? std::vector<T>{} : read<T>(found->second, least);
    }
};

void read_morph_targets(Document& document, const tinygltf::Primitive& source,
                        const std::vector<std::string>& names, std::span<const double> weights,
                        const VertexReader& reader, cook::Mesh& mesh) {
    std::array<std::vector<Vec3>, 4> shapes;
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
    if (shapes[0].empty() && shapes[1].empty() && shapes[2].empty()) {
        mesh.shapes[0] = std::move(shapes[cook::single_shape]);
        return;
    }
    for (size_t k = 0; k < 3; ++k) {
        mesh.shapes[k] = std::move(shapes[k]);
        mesh.shapes[k].resize(mesh.positions.size());
    }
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

void move_vertex(cook::Mesh& mesh, size_t i, const cook::Affine& transform,
                 const cook::Affine& for_normals, bool mirrors) {
    mesh.positions[i] = transform.point(mesh.positions[i]);
    bool finite = is_finite(mesh.positions[i]);
    for (std::vector<Vec3>& shape : mesh.shapes) {
        if (!shape.empty()) finite &= is_finite(shape[i] = transform.vector(shape[i]));
    }
    if (!finite) {
        throw Error("the mesh " + in_quotes(mesh.name) +
                    " is not finite once its node's transform is applied; check its scale");
    }
    if (!mesh.normals.empty()) mesh.normals[i] = for_normals.vector(normalize(mesh.normals[i]));
    if (!mesh.tangents.empty()) {
        const Vec4 old = mesh.tangents[i];
        const Vec3 t = normalize(transform.vector({old.x, old.y, old.z}));
        mesh.tangents[i] = {t.x, t.y, t.z, (old.w < 0) != mirrors ? -1.0F : 1.0F};
    }
}

void finish_normals(cook::Mesh& mesh) {
    if (mesh.normals.empty()) cook::make_creased_normals(mesh);
    cook::repair_normals(mesh);
}

struct Skinning {
    cook::Affine transform{{}, {}, {}, {}};
    uint32_t strongest_joint = 0;
};

Skinning blend_joints(const Primitive& primitive, size_t vertex,
                      std::span<const cook::Affine> joints) {
    Skinning skinning;
    cook::Affine& sum = skinning.transform;
    float total = 0;
    float strongest = 0;
    for (size_t set = 0; set < primitive.joint_sets; ++set) {
        const Vec4 j = primitive.joints[set * primitive.mesh.positions.size() + vertex];
        const Vec4 w = primitive.weights[set * primitive.mesh.positions.size() + vertex];
        for (const auto& [joint, weight] :
             {std::pair(j.x, w.x), {j.y, w.y}, {j.z, w.z}, {j.w, w.w}}) {
            if (weight <= 0) continue;
            if (joint < 0 || joint >= static_cast<float>(joints.size())) {
                throw Error("the mesh " + in_quotes(primitive.mesh.name) +
                            " names a joint that is out of range for its skin; export it again");
            }
            const cook::Affine& m = joints[static_cast<size_t>(joint)];
            sum = {sum.x + m.x * weight, sum.y + m.y * weight, sum.z + m.z * weight,
                   sum.origin + m.origin * weight};
            total += weight;
            if (weight > strongest) skinning.strongest_joint = static_cast<uint32_t>(joint);
            strongest = std::max(strongest, weight);
        }
    }
    sum = total > 0 ? cook::Affine{sum.x / total, sum.y / total, sum.z / total, sum.origin / total}
                    : joints[0];
    return skinning;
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

bool has_nameless_crash_target(const Document& document, int mesh) {
    const std::vector<std::string> names = morph_target_names(document, mesh);
    const std::vector<double>& weights = document.model.meshes[static_cast<size_t>(mesh)].weights;
    return names.size() == 1 && cook::is_default_target_name(names[0]) &&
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
    mesh.normals = reader.read<Vec3>(data, "NORMAL", 3);
    if (!mesh.normals.empty()) mesh.tangents = reader.read<Vec4>(data, "TANGENT", 4);
    mesh.colors = reader.read<Vec4>(data, "COLOR_0", 3);
    mesh.uv0 = reader.read<Vec2>(data, "TEXCOORD_" + std::to_string(uv_sets[0]), 2);
    mesh.uv1 = reader.read<Vec2>(data, "TEXCOORD_" + std::to_string(uv_sets[1]), 2);
    if (!source.targets.empty()) {
        std::vector<std::string> names = morph_target_names(document, mesh_index);
        if (has_nameless_crash_target(document, mesh_index)) names = {"crash"};
        read_morph_targets(document, source, names, morph_weights, reader, mesh);
    }
    read_joints(data, reader, primitive);
    return primitive;
}

cook::Mesh place(cook::Mesh mesh, const cook::Affine& transform) {
    const cook::Affine for_normals = transform.for_normals();
    const bool mirrors = transform.mirrors();
    for (size_t i = 0; i < mesh.positions.size(); ++i) {
        move_vertex(mesh, i, transform, for_normals, mirrors);
    }
    for (size_t i = 0; mirrors && i < mesh.indices.size(); i += 3) {
        std::swap(mesh.indices[i + 1], mesh.indices[i + 2]);
    }
    finish_normals(mesh);
    return mesh;
}

std::vector<cook::Mesh> place_skinned(Primitive primitive, std::span<const cook::Affine> joints) {
    cook::Mesh& mesh = primitive.mesh;
    std::vector<uint32_t> owner(mesh.positions.size());
    std::vector<bool> mirrored(mesh.positions.size());
    for (size_t i = 0; i < mesh.positions.size(); ++i) {
        const Skinning skinning = blend_joints(primitive, i, joints);
        owner[i] = skinning.strongest_joint;
        mirrored[i] = skinning.transform.mirrors();
        move_vertex(mesh, i, skinning.transform, skinning.transform.for_normals(), mirrored[i]);
    }
    std::map<uint32_t, std::vector<uint32_t>> triangles;
    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
        const uint32_t a = mesh.indices[i];
        const uint32_t b = mesh.indices[i + (mirrored[a] ? 2 : 1)];
        const uint32_t c = mesh.indices[i + (mirrored[a] ? 1 : 2)];
        std::vector<uint32_t>& list = triangles[owner[b] == owner[c] ? owner[b] : owner[a]];
        list.insert(list.end(), {a, b, c});
    }
    std::vector<cook::Mesh> pieces;
    for (auto& [joint, indices] : triangles) {
        cook::Mesh& piece = pieces.emplace_back(cook::with_triangles(mesh, std::move(indices)));
        piece.part = joint;
        finish_normals(piece);
    }
    return pieces;
}

}  // namespace wreck::formats::gltf
