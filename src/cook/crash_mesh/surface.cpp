#include "cook/crash_mesh/surface.hpp"

#include "cook/geometry/mesh_tools.hpp"

namespace wreck::cook {

Surface join_meshes(std::span<const Mesh* const> meshes) {
    Surface surface;
    for (const Mesh* mesh : meshes) {
        const auto base = static_cast<uint32_t>(surface.positions.size());
        for (size_t i = 0; i < mesh->positions.size(); ++i) {
            const Vec2 uv = mesh->uv0.empty() ? Vec2{} : mesh->uv0[i];
            surface.positions.push_back(mesh->positions[i]);
            surface.uvs.push_back({uv.x, uv.y, 0});
            surface.bounds.add(mesh->positions[i]);
        }
        for (size_t t = 0; t < mesh->indices.size() / 3; ++t) {
            const Triple corners = triangle_of(*mesh, t);
            surface.triangles.push_back({base + corners[0], base + corners[1], base + corners[2]});
        }
    }
    surface.point = weld(surface.positions);
    return surface;
}

float area_of(const Mesh& mesh) {
    double area = 0;
    for (size_t t = 0; t < mesh.indices.size() / 3; ++t) {
        area += length(area_vector(mesh.positions, triangle_of(mesh, t)));
    }
    return static_cast<float>(area);
}

}  // namespace wreck::cook
