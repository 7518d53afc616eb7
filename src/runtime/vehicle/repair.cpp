#include <utility>

#include "runtime/deform/hulls.hpp"
#include "runtime/paint/brush.hpp"
#include "runtime/parts/latches.hpp"
#include "runtime/vehicle/vehicle.hpp"

namespace wreck {
namespace {

constexpr float soft_edge_m = 0.35F;

struct Region {
    Vec3 center;
    float radius, edge;

    float share(Vec3 point) const {
        return radius > 0 ? 1 - smoothstep(radius, radius + edge, distance(point, center)) : 1;
    }
};

// Rounds the step up, so that a gradual repair ends on time however small its steps are.
template <typename T>
bool lower(T& value, float step) {
    const auto lowered =
        static_cast<T>(std::max(0.0F, static_cast<float>(value) - std::ceil(step)));
    return std::exchange(value, lowered) != lowered;
}

void repair_layer(Vehicle& v, size_t index, float amount, const Region& region, float dither) {
    const Layer& layer = v.body.field.layers[index];
    const float reach = region.radius + region.edge;
    const Vec3 half{reach, reach, reach};
    const NodeBox box =
        region.radius > 0
            ? intersect(layer.box,
                        v.body.field.grid.cover({region.center - half, region.center + half}))
            : layer.box;
    NodeBox reshaped;
    NodeBox repainted;
    for_each_node(box, [&](int32_t x, int32_t y, int32_t z) {
        const float share = amount * region.share(v.body.field.grid.position(x, y, z));
        const size_t node = layer.box.index(x, y, z);
        for (size_t shape = 0; shape < v.body.field.shape_count; ++shape) {
            if (lower(layer.weights(shape)[node], share * full_weight)) {
                reshaped.add({{x, y, z}, {x, y, z}});
            }
        }
        // Paint has too few steps to round up, so it is dithered, and hurried a little instead.
        for (uint8_t& paint : layer.paint[node]) {
            if (lower(paint, std::floor(share * 265 + dither)))
                repainted.add({{x, y, z}, {x, y, z}});
        }
    });
    touch_crush(v.body.field, index, reshaped, 0);
    touch_paint(v.body.field, index, repainted);
}

}  // namespace

void repair(Vehicle& v, float amount, Vec3 center, float radius) {
    if (amount <= 0) return;
    const Asset& asset = *v.body.asset;
    const Region region{center, radius, soft_edge_m * asset.car.scale};
    // An impact remembers the crush it began with, and would press its dent back in.
    for (Impact& impact : v.impacts.impacts) impact.idle = Bounds::huge;
    if (amount >= 1) v.impacts.rides = {};
    const float dither = next_dither(v.painter);
    if (amount >= 1 && radius == 0) {
        clear_field(asset, v.body.field);
    } else {
        for (size_t part = 0; part < v.parts.size(); ++part) {
            if (v.body.field.layers[part].in_use && v.parts[part].carrier == 0) {
                repair_layer(v, part, amount, region, dither);
            }
        }
    }

    measure_parts(v.body, v.parts, Bounds::everywhere(), Trend::any);
    for (uint32_t part = 1; part < v.parts.size(); ++part) {
        const float share = region.share(asset.parts[part].bounds.nearest(center));
        if (share > 0) mend_part(v.body, v.parts, part, amount * share);
    }
    const format::Slice engine = asset.car.components[WRECK_COMPONENT_ENGINE];
    mend_powertrain(v.body, v.powertrain, amount * region.share(asset.probes[engine.first].rest));
    refresh_hulls(v.body, v.hulls, Bounds::everywhere(), Trend::any);
}

bool repair_part(Vehicle& v, uint32_t part) {
    const Bounds refitted = refit_part(v.body, v.parts, part);
    if (refitted.empty()) return false;
    refresh_hulls(v.body, v.hulls, refitted, Trend::any);
    return true;
}

}  // namespace wreck
