#include "formats/meshes/place.hpp"

#include <map>

#include "cook/geometry/mesh_tools.hpp"
#include "cook/model/names.hpp"

namespace wreck::formats {
namespace {

using cook::Error;
using cook::in_quotes;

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

}  // namespace wreck::formats
