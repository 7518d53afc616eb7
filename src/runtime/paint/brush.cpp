#include "runtime/paint/brush.hpp"

#include "runtime/parts/pose.hpp"

namespace wreck {
namespace {

struct Brush {
    Stroke stroke;
    float margin, depth;  // m sideways and along the direction
    float dither;
};

void paint_layer(Vehicle& v, size_t index, const Brush& brush) {
    const Layer& layer = v.field.layers[index];
    const Stroke& stroke = brush.stroke;
    const Footprint& print = stroke.print;
    Bounds extent = print.extent(brush.margin, brush.depth, brush.depth);
    extent.merge({extent.low + stroke.trail, extent.high + stroke.trail});
    const NodeBox box = intersect(v.field.grid.cover(extent), layer.box);
    if (box.empty()) return;
    const Vec3 add = stroke.add * 255;
    const Changed changed =
        v.kernels->brush({node_range(v.field.grid, layer, box, print),
                          {dot(stroke.trail, print.direction), dot(stroke.trail, print.across),
                           dot(stroke.trail, print.along)},
                          brush.margin,
                          brush.depth,
                          {add.x, add.y, add.z},
                          stroke.least * 255,
                          brush.dither});
    touch_paint(v.field, index, {std::to_array(changed.low), std::to_array(changed.high)});
}

}  // namespace

float next_dither(Vehicle& v) {
    return static_cast<float>(++v.strokes * golden_64 >> 48) * 0x1p-16F;
}

float contact_margin(const Vehicle& v, const Footprint& print) {
    return 1.6F * v.field.grid.cell + 0.5F * print.rim_radius;
}

void paint_contact(Vehicle& v, uint32_t part, const Stroke& stroke) {
    if (is_spared(v, WRECK_SPARE_PAINT)) return;
    const float depth = 1.6F * v.field.grid.cell + 0.25F * stroke.print.rim_radius;
    const Brush brush{stroke, contact_margin(v, stroke.print), depth, next_dither(v)};
    for_each_struck_layer(v, part, [&](size_t layer) { paint_layer(v, layer, brush); });
}

void paint_ball(Vehicle& v, Vec3 center, Vec3 trail, float radius, Vec3 add) {
    const float reach = radius > 0 ? std::max(radius, v.field.grid.cell) : 100 * unbounded_m;
    const Footprint print{center, {0, 0, 1}, {1, 0, 0}, {0, 1, 0}};
    const Brush brush{{print, trail, add}, reach, reach, next_dither(v)};
    for (size_t part = 0; part < v.parts.size(); ++part) {
        if (v.field.layers[part].in_use && v.parts[part].carrier == 0) {
            paint_layer(v, part, brush);
        }
    }
}

}  // namespace wreck
