// The field and the crash shapes at single places, for all that is not a vertex.
#include <bit>

#include "runtime/field/field.hpp"
#include "runtime/field/folds.hpp"

namespace wreck {
namespace {

using Quad = std::array<float, 4>;

// A cell as four edges along x, each a node and the next in one 32-bit word. The loops over them
// are written so that a compiler makes each a few vector instructions.
class Corners {
public:
    Corners(const NodeBox& box, const Cell& cell)
        : first_(box.index(cell.node[0], cell.node[1], cell.node[2])),
          row_(box.extent(0)),
          slab_(row_ * box.extent(1)) {
        const Vec3 f = cell.fraction;
        const Quad y{1 - f.y, f.y, 1 - f.y, f.y};
        const Quad z{1 - f.z, 1 - f.z, f.z, f.z};
        for (size_t i = 0; i < 4; ++i) {
            low_[i] = y[i] * z[i] * (1 - f.x);
            high_[i] = y[i] * z[i] * f.x;
        }
    }

    // Weights are small enough to be read as signed, like offsets.
    template <typename Node>
    float blend(const Node* nodes) const {
        static_assert(sizeof(Node) == sizeof(int16_t));
        const auto edge = [first = nodes + first_](size_t step) {
            int32_t pair = 0;
            std::memcpy(&pair, first + step, sizeof pair);
            return pair;
        };
        const std::array pairs{edge(0), edge(row_), edge(slab_), edge(slab_ + row_)};
        Quad sums;
        for (size_t i = 0; i < 4; ++i) {
            sums[i] = static_cast<float>(pairs[i] << 16 >> 16) * low_[i] +
                      static_cast<float>(pairs[i] >> 16) * high_[i];
        }
        return (sums[0] + sums[2]) + (sums[1] + sums[3]);
    }

private:
    size_t first_, row_, slab_;
    Quad low_, high_;
};

}  // namespace

Vec3 weights_at(const Field& field, const Layer& layer, Vec3 rest) {
    const uint32_t shapes = layer.revisions.shapes;
    if (shapes == 0) return {};
    const Corners corners(layer.box, field.grid.locate(rest, layer.box));
    std::array<float, max_shapes> steps{};
    for (size_t shape = 0; shape < max_shapes; ++shape) {
        if ((shapes >> shape & 1) != 0) steps[shape] = corners.blend(layer.weights(shape));
    }
    return Vec3{steps[0], steps[1], steps[2]} * (1.0F / full_weight);
}

Vec3 paint_at(const Field& field, const Layer& layer, Vec3 rest) {
    if (layer.paint.empty()) return {};
    const Vec3 steps = interpolate(layer.box, field.grid.locate(rest, layer.box), [&](size_t i) {
        const Paint paint = layer.paint[i];
        return Vec3{static_cast<float>(paint[0]), static_cast<float>(paint[1]),
                    static_cast<float>(paint[2])};
    });
    return steps / 255;
}

format::Probe probe_at(const Asset& asset, Vec3 rest) {
    const NodeBox box = asset.car.grid.box();
    const Corners corners(box, asset.car.grid.locate(rest, box));
    std::array<float, 3 * max_shapes> steps{};
    for (size_t i = 0, nodes = box.count(); i < size_t{3} * asset.car.shape_count; ++i) {
        steps[i] = corners.blend(&asset.grid_offsets[i * nodes]) * asset.car.offset_unit;
    }
    return {rest, std::bit_cast<std::array<Vec3, max_shapes>>(steps)};
}

Vec3 main_offsets_at(const Asset& asset, Vec3 rest) {
    const NodeBox box = asset.car.grid.box();
    const Corners corners(box, asset.car.grid.locate(rest, box));
    std::array<float, 3> steps{};
    for (size_t axis = 0; axis < 3; ++axis) steps[axis] = corners.blend(main_offsets(asset, axis));
    return std::bit_cast<Vec3>(steps) * asset.car.offset_unit;
}

Vec3 crush_at(const Field& field, const Layer& layer, const format::Probe& probe) {
    const Vec3 w = weights_at(field, layer, probe.rest);
    return probe.offsets[0] * w.x + probe.offsets[1] * w.y + probe.offsets[2] * w.z;
}

Vec3 displacement(const Field& field, const Layer& layer, const format::Probe& probe) {
    const Vec3 w = weights_at(field, layer, probe.rest);
    const auto moved = [&](size_t k) { return folded(probe.offsets[k], k, w[k], field.fold_knee); };
    return moved(0) + moved(1) + moved(2);
}

float strain_at(const Field& field, const Layer& layer, const format::Probe& probe, Vec3 center) {
    const float crush = length(crush_at(field, layer, probe));
    if (!is_bent(field, layer)) return crush;
    return crush + distance(bend_point(field.frame, probe.rest, probe.rest),
                            bend_pose(field.frame, center, center) * probe.rest);
}

Vec3 find_rest_position(const Asset& asset, const Field& field, const Layer& layer, Vec3 deformed) {
    // No strain reaches 1, so rest = unbent - displacement(rest) is a contraction.
    constexpr int most_steps = 10;
    const bool bent = is_bent(field, layer);
    Vec3 rest = deformed;
    Vec3 unbent = deformed;
    for (int step = 0; step < most_steps && (bent || layer.revisions.shapes != 0); ++step) {
        const Vec3 previous = rest;
        if (bent) unbent = inverse(bend_pose(field.frame, rest, unbent)) * deformed;
        rest = unbent - displacement(field, layer, probe_at(asset, rest));
        if (distance(rest, previous) < field.grid.cell / 16) break;
    }
    return rest;
}

}  // namespace wreck
