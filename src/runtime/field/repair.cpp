#include "runtime/field/repair.hpp"

namespace wreck {
namespace {

// One more than the most that a node holds, so that rounding cannot make a repair late.
constexpr uint32_t weight_range = full_weight + 1, paint_range = 256;

template <typename T>
bool lower(T& value, uint32_t steps) {
    if (value == 0 || steps == 0) return false;
    value = static_cast<T>(value - std::min<uint32_t>(value, steps));
    return true;
}

}  // namespace

bool repair_layer(Field& field, size_t index, const Repair& repair) {
    if (repair.radius == 0 && repair.steps(1, weight_range) == 0) return false;
    const Layer& layer = field.layers[index];
    const Vec3 half = Vec3{1, 1, 1} * (repair.radius + repair.edge);
    const NodeBox box =
        repair.radius > 0
            ? intersect(layer.box, field.grid.cover({repair.center - half, repair.center + half}))
            : layer.box;
    const size_t shapes = layer.crush.empty() ? 0 : field.shape_count;
    NodeBox reshaped;
    NodeBox repainted;
    for_each_node(box, [&](int32_t x, int32_t y, int32_t z) {
        const float share = repair.share(field.grid.position(x, y, z));
        const size_t node = layer.box.index(x, y, z);
        for (size_t shape = 0; shape < shapes; ++shape) {
            if (lower(layer.weights(shape)[node], repair.steps(share, weight_range)))
                reshaped.add({{x, y, z}, {x, y, z}});
        }
        if (layer.paint.empty()) return;
        for (uint8_t& paint : layer.paint[node]) {
            if (lower(paint, repair.steps(share, paint_range)))
                repainted.add({{x, y, z}, {x, y, z}});
        }
    });
    touch_crush(field, index, reshaped, 0);
    touch_paint(field, index, repainted);
    return !reshaped.empty() || !repainted.empty();
}

}  // namespace wreck
