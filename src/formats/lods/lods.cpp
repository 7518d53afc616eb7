#include "formats/lods/lods.hpp"

#ifndef WRECK_NO_MESHOPTIMIZER
#include <meshoptimizer.h>
#endif

#include <algorithm>

#include "cook/geometry/mesh_tools.hpp"
#include "cook/model/limits.hpp"

namespace wreck::formats {

namespace {

#ifdef WRECK_NO_MESHOPTIMIZER
cook::Mesh simplify(const cook::Mesh&, size_t, float) {
    throw cook::Error(
        "this wreck was built without meshoptimizer, so it generates no LODs; give your own");
}
#else
// `error` is a length. Edges between meshes stay, since the mesh beyond is simplified apart.
cook::Mesh simplify(const cook::Mesh& mesh, size_t index_count, float error) {
    // Flat shading and palette UVs split every vertex, which leaves no edge free to collapse.
    // Vertices that differ only in their normal are therefore joined if the first try stalls.
    const float* positions = &mesh.positions[0].x;
    const size_t count = mesh.positions.size();
    const float scale = meshopt_simplifyScale(positions, count, sizeof(Vec3));
    const auto collapse = [&](std::vector<uint32_t> indices) {
        indices.resize(meshopt_simplify(indices.data(), indices.data(), indices.size(), positions,
                                        count, sizeof(Vec3), index_count, error / scale,
                                        meshopt_SimplifyLockBorder, nullptr));
        return indices;
    };
    if (!(scale > 0)) return mesh;
    std::vector<uint32_t> kept = collapse(mesh.indices);
    if (kept.size() > index_count * 3 / 2) {
        std::vector<meshopt_Stream> streams{{positions, sizeof(Vec3), sizeof(Vec3)}};
        if (!mesh.uv0.empty()) streams.push_back({mesh.uv0.data(), sizeof(Vec2), sizeof(Vec2)});
        if (!mesh.uv1.empty()) streams.push_back({mesh.uv1.data(), sizeof(Vec2), sizeof(Vec2)});
        if (!mesh.colors.empty())
            streams.push_back({mesh.colors.data(), sizeof(Vec4), sizeof(Vec4)});
        std::vector<uint32_t> joined(mesh.indices.size());
        meshopt_generateShadowIndexBufferMulti(joined.data(), mesh.indices.data(), joined.size(),
                                               count, streams.data(), streams.size());
        joined = collapse(std::move(joined));
        if (!joined.empty() && joined.size() < kept.size() * 9 / 10) {
            cook::Mesh coarse = cook::with_triangles(mesh, std::move(joined));
            cook::make_creased_normals(coarse);
            cook::repair_normals(coarse);
            return coarse;
        }
    }
    return kept.empty() ? mesh : cook::with_triangles(mesh, std::move(kept));
}
#endif

}  // namespace

void generate_lods(cook::Model& model) {
    constexpr float first_error = 0.002F;  // of the car's size; it doubles with each LOD
    cook::check_limit(model.lod_count, cook::max_lods, "LODs");
    uint32_t last = 0;
    for (const cook::Mesh& mesh : model.meshes) last = std::max(last, mesh.lod);
    const Bounds bounds = cook::bounds_of(model.meshes);
    const size_t given = model.meshes.size();
    for (uint32_t lod = last + 1; lod < model.lod_count; ++lod) {
        const float error =
            first_error * length(bounds.size()) * static_cast<float>(1U << (lod - 1));
        for (size_t i = 0; i < given; ++i) {
            const cook::Mesh& mesh = model.meshes[i];
            if (mesh.lod != last || mesh.indices.empty()) continue;
            cook::Mesh coarse =
                simplify(mesh, (mesh.indices.size() / 3 >> (lod - last)) * 3, error);
            coarse.lod = lod;
            model.meshes.push_back(std::move(coarse));
        }
    }
}

}  // namespace wreck::formats
