#include "runtime/paint/brush.hpp"

#include "runtime/parts/pose.hpp"

namespace wreck {

namespace {

// A scrape makes a stroke every tick, and none needs to be placed to more than a millimetre or two.
Brush coarsened(const Brush& brush) {
    auto words = std::bit_cast<std::array<uint32_t, sizeof brush / sizeof(uint32_t)>>(brush);
    for (uint32_t& word : words) word &= ~Edit::fine_mask;
    return std::bit_cast<Brush>(words);
}

}  // namespace

bool paint_layer(Body& body, size_t index, const Brush& brush) {
    const Layer& layer = body.field.layers[index];
    const Stroke& stroke = brush.stroke;
    const Footprint& footprint = stroke.footprint;
    Bounds extent = footprint.extent(brush.margin, brush.depth, brush.depth);
    extent.merge({extent.low + stroke.trail, extent.high + stroke.trail});
    const NodeBox box = intersect(body.field.grid.cover(extent), layer.box);
    if (box.empty() || layer.paint.empty()) return false;
    const Vec3 add = stroke.add * 255;
    body.field.recent.open(body.field.revision);
    const Changed changed = body.kernels->brush(
        {node_range(body.field, layer, box, footprint),
         {dot(stroke.trail, footprint.direction), dot(stroke.trail, footprint.across),
          dot(stroke.trail, footprint.along)},
         brush.margin,
         brush.depth,
         {add.x, add.y, add.z},
         stroke.least * 255,
         brush.dither});
    const NodeBox nodes{std::to_array(changed.low), std::to_array(changed.high)};
    touch_paint(body.field, index, nodes);
    body.field.recent.close(body.field.revision);
    return !nodes.empty();
}

void transfer(Bits& io, Painter& painter, const Body& /*body*/) {
    auto& [weather_clock, strokes] = painter;
    io.real(weather_clock, 0, 1000);
    io.number(strokes);
}

float next_dither(Painter& painter) {
    return static_cast<float>(++painter.strokes * golden_64 >> 48) * 0x1p-16F;
}

float contact_margin(const Body& body, const Footprint& footprint) {
    return 1.6F * body.field.grid.cell + 0.5F * footprint.rim_radius;
}

void paint_contact(Body& body, const Parts& parts, Painter& painter, uint32_t part,
                   const Stroke& stroke) {
    if (is_spared(body, WRECK_SPARE_PAINT)) return;
    const float depth = 1.6F * body.field.grid.cell + 0.25F * stroke.footprint.rim_radius;
    const Brush brush =
        coarsened({stroke, contact_margin(body, stroke.footprint), depth, next_dither(painter)});
    Edit edit = Edit::of(Edit::brush, brush);
    for_each_struck_layer(body, parts, part, [&](size_t layer) {
        if (paint_layer(body, layer, brush)) note_edit(body.field.journal, edit, layer);
    });
}

void paint_sphere(Body& body, const Parts& parts, Painter& painter, Vec3 center, Vec3 trail,
                  float radius, Vec3 add, Pace pace) {
    const float reach = radius > 0 ? std::max(radius, body.field.grid.cell) : 100 * unbounded_m;
    const Footprint footprint{center, {0, 0, 1}, {1, 0, 0}, {0, 1, 0}};
    const Brush brush{{footprint, trail, add}, reach, reach, next_dither(painter)};
    Edit edit = Edit::of(Edit::brush, brush, pace == Pace::weather);
    for (size_t part = 0; part < parts.size(); ++part) {
        if (has_own_layer(body.field, part) && parts[part].carrier == 0 &&
            paint_layer(body, part, brush)) {
            note_edit(body.field.journal, edit, part);
        }
    }
}

}  // namespace wreck
