#include "cook/crash_mesh/shapes.hpp"

#include <algorithm>
#include <map>

#include "cook/crash_mesh/match.hpp"

namespace wreck::cook {

namespace {

constexpr float whole_car_share = 0.75F;  // of the area that can dent

bool is_authored(const Mesh& mesh) { return mesh.lod == 0 && !mesh.shapes[0].empty(); }

bool is_rigid(const Part& part) {
    return part.rigid.value_or(part.kind == WRECK_PART_WHEEL || part.kind == WRECK_PART_SPINNER);
}

// Authored meshes as one surface with its offsets.
struct Authored {
    Surface surface;
    std::array<std::vector<Vec3>, 3> shapes;
};

Authored join_authored(std::span<const Mesh* const> meshes, size_t shape_count) {
    Authored authored{join_meshes(meshes)};
    for (size_t k = 0; k < shape_count; ++k) {
        for (const Mesh* mesh : meshes) {
            authored.shapes[k].insert(authored.shapes[k].end(), mesh->shapes[k].begin(),
                                      mesh->shapes[k].end());
        }
    }
    return authored;
}

// Near the authored surface a vertex copies it, so that seams stay shut; deep inside, the nearest
// surface changes abruptly, so it follows a smooth warp instead.
void follow_authored(Model& model, std::span<const Mesh* const> meshes) {
    const Authored authored = join_authored(meshes, 1);
    const Surface& surface = authored.surface;
    const TriangleTree tree(surface.positions, surface.triangles);
    Targets targets(surface.positions.size());
    for (size_t v = 0; v < targets.size(); ++v)
        targets[v] = surface.positions[v] + authored.shapes[0][v];
    Warp warp(surface.bounds);
    warp.fit(pulls_of(surface, targets));
    const float near = 0.02F * surface.size();
    for (Mesh& mesh : model.meshes) {
        if (mesh.lod != 0 || !mesh.shapes[0].empty()) continue;
        for (const Vec3 position : mesh.positions) {
            Vec3& offset = mesh.shapes[0].emplace_back(warp.offset_at(position));
            const TriangleTree::Hit hit = tree.nearest(position, near);
            if (hit.triangle == WRECK_NONE) continue;
            offset = mix(blend(authored.shapes[0], hit.spot), offset,
                         smoothstep(0, near, distance(hit.position, position)));
        }
    }
}

void file_by_direction(Model& model) {
    std::vector<Vec3> travel(model.parts.size());
    for (const Mesh& mesh : model.meshes) {
        for (const Vec3 offset : mesh.shapes[0]) travel[mesh.part] += multiply(offset, offset);
    }
    for (Mesh& mesh : model.meshes) {
        if (mesh.shapes[0].empty() || !mesh.shapes[1].empty()) continue;
        const Vec3 t = travel[mesh.part];
        const size_t shape = t.z >= t.x && t.z >= t.y ? 2 : t.x >= t.y ? 0 : 1;
        mesh.shapes[1].resize(mesh.positions.size());
        mesh.shapes[2].resize(mesh.positions.size());
        std::swap(mesh.shapes[0], mesh.shapes[shape]);
    }
}

void settle_single_crash_mesh(Model& model) {
    std::vector<const Mesh*> meshes;
    float covered = 0;
    float total = 0;
    for (const Mesh& mesh : model.meshes) {
        const Part& part = model.parts[mesh.part];
        if (mesh.lod != 0 || is_rigid(part)) continue;
        const float area = part.source == PartSource::generated ? 0 : area_of(mesh);
        total += area;
        if (!is_authored(mesh)) continue;
        covered += area;
        meshes.push_back(&mesh);
    }
    const bool any_triple =
        std::ranges::any_of(model.meshes, [](const Mesh& mesh) { return !mesh.shapes[1].empty(); });
    if (meshes.empty() || any_triple || covered < whole_car_share * total) {
        model.shape_count = 3;
        file_by_direction(model);
        return;
    }
    model.shape_count = 1;

    follow_authored(model, meshes);
}

void spread_shapes_to_lods(Model& model) {
    std::map<uint32_t, std::vector<const Mesh*>> sources;
    std::map<uint32_t, std::vector<Mesh*>> lacking;
    std::map<uint32_t, std::vector<const Mesh*>> generated;
    for (Mesh& mesh : model.meshes) {
        if (mesh.lod == 0) (is_authored(mesh) ? sources : generated)[mesh.part].push_back(&mesh);
        if (mesh.lod != 0 && mesh.shapes[0].empty()) lacking[mesh.part].push_back(&mesh);
    }
    for (const auto& [part, meshes] : lacking) {
        if (!sources.contains(part)) continue;
        const Authored authored = join_authored(sources[part], model.shape_count);
        const TriangleTree tree(authored.surface.positions, authored.surface.triangles);
        const Surface others = join_meshes(generated[part]);
        const TriangleTree other_tree(others.positions, others.triangles);
        for (Mesh* mesh : meshes) {
            std::array<std::vector<Vec3>, 3> shapes;
            size_t nearer_to_others = 0;
            for (const Vec3 position : mesh->positions) {
                const TriangleTree::Hit hit = tree.nearest(position, Bounds::huge);
                const float away = distance(hit.position, position);
                nearer_to_others += other_tree.nearest(position, away / 2).triangle != WRECK_NONE;
                for (size_t k = 0; k < model.shape_count; ++k) {
                    shapes[k].push_back(blend(authored.shapes[k], hit.spot));
                }
            }
            if (2 * nearer_to_others <= mesh->positions.size()) mesh->shapes = std::move(shapes);
        }
    }
}

}  // namespace

void settle_shapes(Model& model) {
    if (std::ranges::all_of(model.meshes, [](const Mesh& mesh) { return mesh.shapes[0].empty(); }))
        return;
    settle_single_crash_mesh(model);
    spread_shapes_to_lods(model);
}

}  // namespace wreck::cook
