#include "runtime/deform/points.hpp"

#include "runtime/base/triangle.hpp"

namespace wreck {
namespace {

// In cells from the mesh. A point within the first follows its folds fully, and one beyond the
// second not at all.
constexpr float on_skin_cells = 0.25F;
constexpr float off_skin_cells = 1;

struct Spot {
    std::array<Lane, 3> corners;
    Vec3 weights, position;
    float gap = 0;
};

void search_triangles(const Lod& lod, std::span<const uint32_t> indices, Vec3 point, Spot& best) {
    LaneFinder find_lane(lod);
    for (; !indices.empty(); indices = indices.subspan(3)) {
        std::array<Lane, 3> lanes;
        std::array<Vec3, 3> corners;
        Bounds box;
        for (size_t k = 0; k < 3; ++k) {
            lanes[k] = find_lane(indices[k]);
            corners[k] = lane_of(lod.vertices[lanes[k].block].position, lanes[k].lane);
            box.add(corners[k]);
        }
        if (distance(box.nearest(point), point) >= best.gap) continue;
        const Vec3 w = nearest_weights(corners, point);
        const Vec3 position = corners[0] * w.x + corners[1] * w.y + corners[2] * w.z;
        const float gap = distance(position, point);
        if (gap < best.gap) best = {lanes, w, position, gap};
    }
}

// Its gap is `reach` if there is none nearer.
Spot nearest_spot(const Asset& asset, uint32_t part, Vec3 point, float reach) {
    const Lod& lod = asset.lods[0];
    const auto within = [&](float gap) {
        const Vec3 half{gap, gap, gap};
        return OverlapTest(asset.car.grid.cover({point - half, point + half}));
    };
    Spot best{.gap = reach};
    OverlapTest is_near = within(reach);
    for (const format::Draw& draw : lod.draws) {
        if (draw.part != part) continue;
        const size_t end = size_t{draw.indices.first} + draw.indices.count;
        for (size_t first = draw.indices.first, next = 0; first < end; first = next) {
            const size_t run = first / indices_in_reach;
            next = std::min(end, (run + 1) * indices_in_reach);
            if (!is_near(lod.triangle_reaches[run])) continue;
            search_triangles(lod, lod.indices.subspan(first, next - first), point, best);
            is_near = within(best.gap);
        }
    }
    return best;
}

}  // namespace

format::Probe vertex_probe(const Asset& asset, const Lod& lod, Lane vertex) {
    format::Probe probe{lane_of(lod.vertices[vertex.block].position, vertex.lane)};
    for (size_t k = 0; k < asset.car.shape_count; ++k) {
        const ShapeBlock& shape = lod.shapes[k * lod.vertices.size() + vertex.block];
        probe.offsets[k] = lane_of(shape.offset, vertex.lane) * lod.header.offset_unit;
    }
    return probe;
}

Vec3 deform_mount(const Asset& asset, const Field& field, uint32_t part, Vec3 rest) {
    if (asset.parts[part].rigid != 0) return rest;
    return position_of(field, layer_of(field, part), probe_at(asset, rest));
}

// The fold is how far the nearest place on the mesh is drawn from where the structure puts it.
Vec3 deform_point(const Asset& asset, const Field& field, uint32_t part, Vec3 rest) {
    const Vec3 mount = deform_mount(asset, field, part, rest);
    const Layer& layer = layer_of(field, part);
    if (asset.parts[part].rigid != 0 || asset.lods[0].triangle_reaches.empty() || mount == rest) {
        return mount;
    }
    const float reach = off_skin_cells * field.grid.cell;
    const Spot spot = nearest_spot(asset, part, rest, reach);
    if (spot.gap >= reach) return mount;
    Vec3 fold = -deform_mount(asset, field, part, spot.position);
    for (size_t k = 0; k < 3; ++k) {
        fold += position_of(field, layer, vertex_probe(asset, asset.lods[0], spot.corners[k])) *
                spot.weights[k];
    }
    return mount + fold * (1 - smoothstep(on_skin_cells * field.grid.cell, reach, spot.gap));
}

}  // namespace wreck
