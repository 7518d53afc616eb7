#include "cook/fracture/dress.hpp"

#include <map>

namespace wreck::cook::fracture {
namespace {

struct Dresser {
    const Source& source;
    std::map<uint32_t, Mesh> meshes;                       // by material
    std::map<std::array<uint32_t, 6>, uint32_t> vertices;  // by all that tells two apart

    void add_outer(const Shape& shape, const Facet& facet) {
        const uint32_t material = source.materials[facet.origin.index];
        Mesh& mesh = meshes[material];
        for (const uint32_t point : facet.points) {
            const Spot spot =
                nearest_spot(source.mesh.positions, triangle_of(source.mesh, facet.origin.index),
                             shape.points[point]);
            // Triangles that share source vertices go on sharing them, and a seam stays a seam.
            Triple from = spot.vertices;
            for (size_t i = 0; i < 3; ++i) from[i] = spot.weights[i] > 1e-4F ? from[i] : WRECK_NONE;
            std::ranges::sort(from);
            const auto [vertex, fresh] = vertices.try_emplace(
                {material, point, facet.origin.kind, from[0], from[1], from[2]});
            if (fresh) {
                vertex->second = add_vertex(mesh, source.mesh, spot);
                mesh.positions.back() = shape.points[point];
                if (facet.origin.kind == Origin::lining) mesh.normals.back() *= -1;
            }
            mesh.indices.push_back(vertex->second);
        }
    }

    // Facets that lie nearly in one plane share vertices. The rest meet at the hard ridges that
    // make a broken face look broken.
    void add_broken(const Shape& shape, const Facet& facet, uint32_t material) {
        constexpr float same_plane = 0.985F;
        Mesh& mesh = meshes[material];
        const Vec3 normal = normalize(area_vector(shape.points, facet.points), {0, 1, 0});
        for (const uint32_t point : facet.points) {
            for (uint32_t ridge = 0;; ++ridge) {
                const auto [vertex, fresh] = vertices.try_emplace(
                    {material, point, facet.origin.kind, facet.origin.index, ridge, 0},
                    static_cast<uint32_t>(mesh.positions.size()));
                if (fresh) add_broken_vertex(mesh, shape.points[point], normal, facet.origin);
                if (!fresh && dot(mesh.normals[vertex->second], normal) < same_plane) continue;
                mesh.indices.push_back(vertex->second);
                break;
            }
        }
    }

    // One projection for each face, so that a texture runs unbroken over its ridges.
    std::map<std::pair<uint32_t, uint32_t>, Vec3> face_areas;

    void add_broken_vertex(Mesh& mesh, Vec3 position, Vec3 normal, Origin origin) {
        const Vec3 facing = normalize(face_areas[{origin.kind, origin.index}], normal);
        const Vec3 right = perpendicular(facing), down = cross(right, facing);
        const Vec3 tangent = normalize(right - normal * dot(right, normal), perpendicular(normal));
        const Vec3 metres = position * source.scale;
        const Vec2 uv{dot(metres, right), dot(metres, down)};
        mesh.positions.push_back(position);
        mesh.normals.push_back(normal);
        const Mesh& like = source.mesh;
        if (!like.tangents.empty()) mesh.tangents.push_back({tangent.x, tangent.y, tangent.z, 1});
        if (!like.colors.empty()) mesh.colors.push_back({1, 1, 1, 1});
        if (!like.uv1.empty()) mesh.uv1.push_back(uv);
        mesh.uv0.push_back(uv);
    }

    std::vector<Mesh> finish() {
        std::vector<Mesh> result;
        for (auto& [material, mesh] : meshes) {
            mesh.material = material;
            mesh.uv0.resize(mesh.positions.size());
            for (Vec3& p : mesh.positions) p = source.to_prop(p);
            result.push_back(std::move(mesh));
        }
        return result;
    }
};

}  // namespace

std::vector<Mesh> dress(const Shape& shape, const Source& source, uint32_t inside_material) {
    Dresser dresser{source};
    const auto is_broken = [](const Facet& facet) { return facet.origin.kind >= Origin::edge; };
    for (const Facet& facet : shape.facets) {
        if (!is_broken(facet)) continue;
        dresser.face_areas[{facet.origin.kind, facet.origin.index}] +=
            area_vector(shape.points, facet.points);
    }
    for (const Facet& facet : shape.facets) {
        if (is_broken(facet)) {
            dresser.add_broken(shape, facet, inside_material);
        } else {
            dresser.add_outer(shape, facet);
        }
    }
    return dresser.finish();
}

std::vector<Mesh> dress_whole(const Source& source) {
    Dresser dresser{source};
    for (size_t i = 0; i < source.mesh.indices.size(); ++i) {
        const uint32_t v = source.mesh.indices[i], material = source.materials[i / 3];
        Mesh& mesh = dresser.meshes[material];
        const auto [vertex, fresh] = dresser.vertices.try_emplace({material, v});
        if (fresh) vertex->second = add_vertex(mesh, source.mesh, {{v, v, v}});
        mesh.indices.push_back(vertex->second);
    }
    return dresser.finish();
}

}  // namespace wreck::cook::fracture
