#include "cook/pack/offset_grid.hpp"

#include "cook/geometry/blend.hpp"
#include "cook/pack/render.hpp"

namespace wreck::cook {
namespace {

struct Scatter {
    std::array<std::vector<Vec3>, max_shapes> sums;
    std::vector<float> weights;
};

// Samples each triangle about once a cell, so that coarse meshes cover their nodes too.
void scatter_mesh(const Mesh& mesh, const CrashShapes& shapes, const Grid& grid, Scatter& scatter) {
    const NodeBox box = grid.box();
    const Vec3 half{grid.cell / 2, grid.cell / 2, grid.cell / 2};
    for (size_t triangle = 0; triangle < mesh.indices.size() / 3; ++triangle) {
        const Triple t = triangle_of(mesh, triangle);
        const float area = length(area_vector(mesh.positions, t)) / square(grid.cell);
        const int count = 1 + static_cast<int>(3 * area);
        for (int i = 0; i < count; ++i) {
            const Spot spot = spread_spot(t, i, count);
            const Vec3 point = blend(mesh.positions, spot);
            const Index3 node = grid.locate(point + half, box).node;
            const size_t index = box.index(node[0], node[1], node[2]);
            const float weight = area / static_cast<float>(count);
            scatter.weights[index] += weight;
            const Offsets bulk = shapes.bulk(point);
            for (size_t k = 0; k < max_shapes && !mesh.shapes[k].empty(); ++k) {
                scatter.sums[k][index] += (blend(mesh.shapes[k], spot) - bulk[k]) * weight;
            }
        }
    }
}

}  // namespace

OffsetGrid::OffsetGrid(const Model& model, const CrashShapes& shapes, const Grid& grid)
    : shapes_(shapes), grid_(grid), authored_(model.parts.size()) {
    for (const Mesh& mesh : model.meshes) {
        if (mesh.lod == 0 && !mesh.shapes[0].empty()) authored_[mesh.part] = true;
    }
    if (std::ranges::count(authored_, true) == 0) return;

    const NodeBox box = grid.box();
    Scatter scatter{.weights = std::vector<float>(box.count())};
    for (size_t k = 0; k < max_shapes; ++k) {
        scatter.sums[k].resize(box.count());
        residues_[k].resize(box.count());
    }
    for (const Mesh& mesh : model.meshes) {
        if (mesh.lod == 0 && !*model.parts[mesh.part].rigid)
            scatter_mesh(mesh, shapes, grid, scatter);
    }
    // Each node takes its value from the first blur that reaches it.
    std::vector<bool> known(box.count());
    for (int pass = 0; pass < 12; ++pass) {
        blur(scatter.weights, box);
        for (std::vector<Vec3>& sums : scatter.sums) blur(sums, box);
        for (size_t i = 0; i < known.size(); ++i) {
            if (known[i] || scatter.weights[i] < 1e-12F) continue;
            known[i] = true;
            for (size_t k = 0; k < max_shapes; ++k) {
                residues_[k][i] = scatter.sums[k][i] / scatter.weights[i];
            }
        }
    }
}

format::Probe OffsetGrid::bulk(Vec3 point) const {
    format::Probe probe{point, shapes_.bulk(point)};
    const NodeBox box = grid_.box();
    for (size_t k = 0; k < max_shapes && !residues_[k].empty(); ++k) {
        probe.offsets[k] +=
            interpolate(box, grid_.locate(point, box), [&](size_t i) { return residues_[k][i]; });
    }
    return probe;
}

format::Probe OffsetGrid::coarse(Vec3 point, uint32_t part) const {
    return authored_[part] ? bulk(point) : format::Probe{point, shapes_.coarse(point, part)};
}

format::Probe OffsetGrid::fine(Vec3 point, uint32_t part) const {
    return authored_[part] ? bulk(point) : format::Probe{point, shapes_.fine(point, part)};
}

std::vector<int16_t> OffsetGrid::quantize(uint32_t shape_count, float& unit) const {
    const NodeBox box = grid_.box();
    std::vector<float> metres(box.count() * 3 * shape_count);
    float largest = 0;
    for_each_node(box, [&](int32_t x, int32_t y, int32_t z) {
        const Offsets offsets = bulk(grid_.position(x, y, z)).offsets;
        for (size_t row = 0; row < size_t{3} * shape_count; ++row) {
            const float value = offsets[row / 3][row % 3];
            metres[row * box.count() + box.index(x, y, z)] = value;
            largest = std::max(largest, std::abs(value));
        }
    });
    unit = offset_unit_for(largest);
    std::vector<int16_t> steps;
    steps.reserve(metres.size());
    for (const float value : metres)
        steps.push_back(static_cast<int16_t>(std::round(value / unit)));
    return steps;
}

}  // namespace wreck::cook
