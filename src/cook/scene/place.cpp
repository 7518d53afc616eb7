#include "cook/scene/place.hpp"

#include "cook/geometry/mesh_tools.hpp"
#include "cook/model/names.hpp"

namespace wreck::cook {

void move_vertex(Mesh& mesh, size_t i, const Affine& transform, const Affine& for_normals,
                 bool mirrors) {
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

void finish_normals(Mesh& mesh) {
    if (mesh.normals.empty()) make_creased_normals(mesh);
    repair_normals(mesh);
}

bool hides(const Affine& transform) {
    const Affine normals = transform.for_normals();
    return normals.x == Vec3{} && normals.y == Vec3{} && normals.z == Vec3{};
}

Mesh place(Mesh mesh, const Affine& transform) {
    const Affine for_normals = transform.for_normals();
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

}  // namespace wreck::cook
