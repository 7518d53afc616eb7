#include "cook/rig/outline.hpp"

namespace wreck::cook {

Outline outline_of(const Model& model) {
    Outline outline;
    outline.parts.resize(model.parts.size());
    for (const Mesh& mesh : model.meshes) {
        const bool intact = (mesh.conditions & (1U << WRECK_INTACT)) != 0;
        if (mesh.lod != 0 || !intact || mesh.part >= model.parts.size()) continue;
        PartOutline& part = outline.parts[mesh.part];
        const bool sticks_out = model.parts[mesh.part].kind == WRECK_PART_MIRROR;
        for (const Vec3 p : mesh.positions) {
            part.points.push_back(p);
            part.bounds.add(p);
            if (!sticks_out) outline.bounds.add(p);
        }
    }
    return outline;
}

Bounds edge_of(std::span<const Vec3> points, Vec3 direction, float depth) {
    float furthest = -Bounds::huge;
    for (const Vec3 p : points) furthest = std::max(furthest, dot(p, direction));
    Bounds edge;
    for (const Vec3 p : points) {
        if (dot(p, direction) >= furthest - depth) edge.add(p);
    }
    return edge;
}

}  // namespace wreck::cook
