#include "runtime/mask/write.hpp"

#include "runtime/base/profile.hpp"
#include "runtime/field/sweep.hpp"
#include "runtime/mask/noise.hpp"

namespace wreck::mask {
namespace {

// A part's own revisions also tell when it went back to the body's layer.
bool has_changed(const Field& field, uint32_t source, uint64_t since) {
    const uint32_t part = source >> brick_bits;
    const Layer& own = field.layers[part];
    if (part != 0 && own.revisions.paint > since) return true;
    return (part == 0 || !own.in_use) &&
           field.bricks[source & ((1U << brick_bits) - 1)].paint > since;
}

void write_rectangle(const Layout& layout, const Field& field, const wreck_rectangle& area,
                     size_t row_pitch, uint8_t* texels) {
    for (size_t y = area.y; y < area.y + area.height; ++y) {
        uint8_t* next = texels + y * row_pitch + size_t{4} * area.x;
        for (const Texel& texel :
             layout.texels.subspan(y * layout.info.width + area.x, area.width)) {
            std::array<uint8_t, 4> value{};
            if (texel.part != no_part) {
                const Vec3 paint =
                    paint_at(field, layer_of(field, texel.part), rest_of(field.grid, texel));
                value = {to_unorm8(paint.x), to_unorm8(paint.y), to_unorm8(paint.z), 255};
            }
            next = std::ranges::copy(value, next).out;
        }
    }
}

// A row of tiles extends the last rectangle if it lies squarely under it.
void report(wreck_mask_target& target, const wreck_rectangle& area) {
    target.texels_written += area.width * area.height;
    if (target.rectangles == nullptr) return;
    if (target.rectangle_count > 0) {
        wreck_rectangle& last = target.rectangles[target.rectangle_count - 1];
        const bool under =
            last.x == area.x && last.width == area.width && last.y + last.height == area.y;
        if (under || target.rectangle_count == target.rectangle_capacity) {
            const uint32_t right = std::max(last.x + last.width, area.x + area.width);
            last.x = std::min(last.x, area.x);
            last.width = right - last.x;
            last.height = area.y + area.height - last.y;
            if (!under) target.rectangles_merged = 1;
            return;
        }
    }
    target.rectangles[target.rectangle_count++] = area;
}

}  // namespace

void write_mask(const Layout& layout, const Field& field, size_t row_pitch,
                wreck_mask_target& target) {
    target.rectangle_count = target.rectangles_merged = target.texels_written = 0;
    const uint64_t since = target.revision;
    Sweep sweep(target.budget, target.revision, field.revision);
    if (since == field.revision) return sweep.finish(0);
    WRECK_PROFILE_SCOPE("wreck write mask");
    const wreck_rectangle whole_tile = tile_rectangle(layout.info, 0);
    size_t allowance = sweep.allowance(size_t{whole_tile.width} * whole_tile.height);
    uint32_t stopped_at = 0;
    wreck_rectangle row{};
    for (uint32_t tile = sweep.first_item(); tile < layout.tiles.size() && stopped_at == 0;
         ++tile) {
        const wreck_rectangle area = tile_rectangle(layout.info, tile);
        bool stale =
            since == 0 ||
            std::ranges::any_of(format::slice(layout.sources, layout.tiles[tile]),
                                [&](uint32_t source) { return has_changed(field, source, since); });
        if (stale && allowance-- == 0) {
            stopped_at = tile;
            stale = false;
        }
        if (stale)
            row = {row.width == 0 ? area.x : row.x, area.y, row.width + area.width, area.height};
        if (row.width > 0 && (!stale || area.x + area.width == layout.info.width)) {
            write_rectangle(layout, field, row, row_pitch, target.texels);
            report(target, row);
            row = {};
        }
    }
    sweep.finish(stopped_at);
}

}  // namespace wreck::mask
