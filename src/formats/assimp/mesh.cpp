#include "formats/assimp/mesh.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <span>

#include "cook/model/names.hpp"
#include "cook/model/naming.hpp"
#include "formats/meshes/targets.hpp"

namespace wreck::formats::assimp {
namespace {

// Adding zero turns -0 into 0, so that equal vertices have equal bits.
Vec3 vector_of(const aiVector3D& v) { return {v.x + 0.0F, v.y + 0.0F, v.z + 0.0F}; }

// These formats count v upwards.
Vec2 uv_of(const aiVector3D& v) { return {v.x + 0.0F, 1 - v.y}; }

Vec4 color_of(const aiColor4D& c) { return {c.r, c.g, c.b, c.a}; }

template <typename T, typename Convert>
auto converted(const T* values, size_t count, Convert convert) {
    std::vector<decltype(convert(*values))> result(values == nullptr ? 0 : count);
    std::transform(values, values + result.size(), result.begin(), convert);
    return result;
}

void read_blend_shapes(const aiMesh& source, cook::Mesh& mesh) {
    std::vector<std::string> names = blend_shape_names(source);
    if (is_one_nameless_target(names)) names = {"crash"};
    CrashTargets targets;
    for (size_t t = 0; t < names.size(); ++t) {
        const std::optional<size_t> shape = cook::crash_shape_of(names[t]);
        const aiAnimMesh& target = *source.mAnimMeshes[t];
        if (!shape || target.mVertices == nullptr || target.mNumVertices != source.mNumVertices)
            continue;
        targets[*shape].resize(mesh.positions.size());
        for (size_t i = 0; i < mesh.positions.size(); ++i) {
            targets[*shape][i] += vector_of(target.mVertices[i]) - mesh.positions[i];
        }
    }
    set_crash_shapes(mesh, std::move(targets));
}

void read_bones(const aiMesh& source, Primitive& primitive) {
    if (source.mNumBones == 0) return;
    std::vector<float> strongest(source.mNumVertices);
    primitive.joint_sets = 1;
    primitive.joints.resize(source.mNumVertices);
    for (unsigned b = 0; b < source.mNumBones; ++b) {
        const aiBone& bone = *source.mBones[b];
        for (const aiVertexWeight& weight : std::span(bone.mWeights, bone.mNumWeights)) {
            const size_t vertex = weight.mVertexId;
            if (vertex >= strongest.size() || !(weight.mWeight > strongest[vertex])) continue;
            strongest[vertex] = weight.mWeight;
            primitive.joints[vertex].x = static_cast<float>(b + 1);
        }
    }
}

// Assimp gives each polygon vertices of its own. Its step for joining them has a tolerance that
// depends on the file's unit, and overlooks blend shapes.
void join_equal_vertices(Primitive& primitive) {
    cook::Mesh& mesh = primitive.mesh;
    const auto for_each_array = [&](auto visit) {
        const auto each = [&](auto&... arrays) {
            ((arrays.empty() ? void() : visit(arrays)), ...);
        };
        each(mesh.positions, mesh.normals, mesh.uv0, mesh.uv1, mesh.colors, mesh.shapes[0],
             mesh.shapes[1], mesh.shapes[2], primitive.joints);
    };
    std::vector<meshopt_Stream> streams;
    for_each_array(
        [&](auto& array) { streams.push_back({array.data(), sizeof array[0], sizeof array[0]}); });
    std::vector<uint32_t> places(mesh.positions.size());
    const size_t count =
        meshopt_generateVertexRemapMulti(places.data(), mesh.indices.data(), mesh.indices.size(),
                                         places.size(), streams.data(), streams.size());
    for_each_array([&](auto& array) {
        meshopt_remapVertexBuffer(array.data(), array.data(), array.size(), sizeof array[0],
                                  places.data());
        array.resize(count);
    });
    for (uint32_t& index : mesh.indices) index = places[index];
}

}  // namespace

std::vector<std::string> blend_shape_names(const aiMesh& source) {
    return converted(source.mAnimMeshes, source.mNumAnimMeshes,
                     [](const aiAnimMesh* target) { return name_of(target->mName); });
}

Primitive read_mesh(const aiMesh& source) {
    Primitive primitive;
    cook::Mesh& mesh = primitive.mesh;
    mesh.name = name_of(source.mName);
    mesh.material = source.mMaterialIndex;
    const size_t count = source.mNumVertices;
    mesh.positions = converted(source.mVertices, count, vector_of);
    if (!std::ranges::all_of(mesh.positions, [](Vec3 p) { return is_finite(p); })) {
        throw cook::Error("the mesh " + cook::in_quotes(mesh.name) +
                          " has a position that is not finite; repair it and export it again");
    }
    for (const aiFace& face : std::span(source.mFaces, source.mNumFaces)) {
        if (face.mNumIndices != 3) continue;
        if (std::max({face.mIndices[0], face.mIndices[1], face.mIndices[2]}) >=
            mesh.positions.size()) {
            throw cook::Error("the mesh " + cook::in_quotes(mesh.name) +
                              " has an index that is out of range; export the model again");
        }
        const auto corner = [&](size_t i) { return mesh.positions[face.mIndices[i]]; };
        if (corner(0) == corner(1) || corner(1) == corner(2) || corner(2) == corner(0)) continue;
        mesh.indices.insert(mesh.indices.end(), face.mIndices, face.mIndices + 3);
    }
    if (mesh.indices.empty()) return primitive;
    mesh.normals = converted(source.mNormals, count, vector_of);
    mesh.uv0 = converted(source.mTextureCoords[0], count, uv_of);
    mesh.uv1 = converted(source.mTextureCoords[1], count, uv_of);
    mesh.colors = converted(source.mColors[0], count, color_of);
    read_blend_shapes(source, mesh);
    read_bones(source, primitive);
    join_equal_vertices(primitive);
    primitive.weights.assign(primitive.joints.size(), {1, 0, 0, 0});
    return primitive;
}

}  // namespace wreck::formats::assimp
