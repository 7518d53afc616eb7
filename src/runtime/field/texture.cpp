#include "runtime/field/texture.hpp"

#include "runtime/base/profile.hpp"

namespace wreck {
namespace {

void report(wreck_field_target& target, const NodeBox& texels) {
    target.texels_written += static_cast<uint32_t>(texels.count());
    if (target.boxes == nullptr) return;
    const bool full = target.box_count == target.box_capacity;
    wreck_box& box = target.boxes[full ? target.box_count - 1 : target.box_count++];
    for (size_t i = 0; i < 3; ++i) {
        auto first = static_cast<uint32_t>(texels.low[i]);
        auto end = static_cast<uint32_t>(texels.high[i] + 1);
        if (full) {
            first = std::min(first, box.first[i]);
            end = std::max(end, box.first[i] + box.count[i]);
        }
        box.first[i] = first;
        box.count[i] = end - first;
    }
    if (full) target.boxes_merged = 1;
}

// What a shader must know beyond the weights, as wreck_deform reads it.
uint64_t alpha_of(const Field& field) {
    return static_cast<uint64_t>(field.fold_knee * 32768 + 0.5F);
}

void copy_nodes(const Asset& asset, const Field& field, size_t part, const NodeBox& nodes,
                wreck_field_target& target) {
    const Layer& layer = field.layers[part];
    const NodeBox texture = texture_box(asset);
    const Index3 shift = texel_offset(asset, field, part);
    const size_t width = nodes.extent(0);
    NodeBox rows = nodes;
    rows.high[0] = rows.low[0];
    const uint16_t* const crush = layer.crush.data();
    const size_t next_shape = field.shape_count == 1 ? 0 : layer.paint.size();
    const uint64_t kept = field.shape_count == 1 ? 0xFFFF : ~uint64_t{0};
    const uint64_t alpha = alpha_of(field) << 48;
    const Paint* const paint = layer.paint.data();
    uint16_t* const crush_texels = target.crush;
    uint8_t* const paint_texels = target.paint;
    for_each_node(rows, [&](int32_t x, int32_t y, int32_t z) {
        const size_t from = layer.box.index(x, y, z);
        const size_t to = texture.index(x + shift[0], y + shift[1], z + shift[2]) * texel_channels;
        for (size_t i = 0; crush_texels != nullptr && i < width; ++i) {
            const uint16_t* node = crush + from + i;
            const uint64_t weights = kept & (uint64_t{node[0]} | uint64_t{node[next_shape]} << 16 |
                                             uint64_t{node[2 * next_shape]} << 32);
            // Repeating the top bits takes 4095 to 65535.
            const uint64_t texel = weights << 4 | (weights >> 8 & 0x000F000F000F) | alpha;
            std::memcpy(crush_texels + to + i * texel_channels, &texel, sizeof texel);
        }
        for (size_t i = 0; paint_texels != nullptr && i < width; ++i) {
            uint32_t texel = 0;
            std::memcpy(&texel, paint + from + i, sizeof texel);
            texel &= 0xFFFFFF;
            std::memcpy(paint_texels + to + i * texel_channels, &texel, sizeof texel);
        }
    });
    if (target.revision == 0) return;
    NodeBox texels = nodes;
    for (size_t i = 0; i < 3; ++i) {
        texels.low[i] += shift[i];
        texels.high[i] += shift[i];
    }
    report(target, texels);
}

bool is_stale(const wreck_field_target& target, const Revisions& revisions) {
    return target.revision == 0 || (target.crush != nullptr && revisions.crush > target.revision) ||
           (target.paint != nullptr && revisions.paint > target.revision);
}

// One box for each stretch of changed bricks along x. A changed node marks the cell above it, so a
// brick need only copy its cells' lowest corners, and the grid's last nodes.
void copy_changed_bricks(const Asset& asset, const Field& field, const NodeBox& changed,
                         wreck_field_target& target) {
    const NodeBox bricks = field.grid.bricks();
    NodeBox reached;
    for (size_t i = 0; i < 3; ++i) {
        reached.low[i] = std::min(changed.low[i] / brick_cells, bricks.high[i]);
        reached.high[i] = std::min(changed.high[i] / brick_cells, bricks.high[i]);
    }
    NodeBox stretch;
    for_each_node(reached, [&](int32_t x, int32_t y, int32_t z) {
        const Index3 brick{x, y, z};
        const bool stale = is_stale(target, field.bricks[bricks.index(x, y, z)]);
        if (stale) {
            NodeBox nodes;
            for (size_t i = 0; i < 3; ++i) {
                nodes.low[i] = brick[i] * brick_cells;
                nodes.high[i] = brick[i] == bricks.high[i] ? field.grid.nodes[i] - 1
                                                           : nodes.low[i] + brick_cells - 1;
            }
            stretch.add(intersect(nodes, changed));
        }
        if ((!stale || x == reached.high[0]) && !stretch.empty()) {
            copy_nodes(asset, field, 0, stretch, target);
            stretch = {};
        }
    });
}

}  // namespace

Index3 texel_offset(const Asset& asset, const Field& field, size_t part) {
    const Layer& layer = layer_of(field, part);
    const Index3 texel = asset.layouts[layer.source].texel;
    return {texel[0] - layer.box.low[0], texel[1] - layer.box.low[1], texel[2] - layer.box.low[2]};
}

void write_field_textures(const Asset& asset, const Field& field, wreck_field_target& target) {
    target.box_count = target.boxes_merged = target.texels_written = 0;
    if (target.revision == field.revision) return;
    WRECK_PROFILE_SCOPE("wreck write field");
    if (target.revision == 0) {
        const NodeBox all = texture_box(asset);
        const size_t values = all.count() * texel_channels;
        if (target.crush != nullptr) std::fill_n(target.crush, values, uint16_t{0});
        if (target.paint != nullptr) std::fill_n(target.paint, values, uint8_t{0});
        report(target, all);
    }
    for (size_t part = 0; part < field.layers.size(); ++part) {
        const Layer& layer = field.layers[part];
        if (!layer.in_use || !is_stale(target, layer.revisions)) continue;
        const NodeBox changed = intersect(
            layer.box, changed_since(field, layer, target.revision, target.paint != nullptr));
        if (changed.empty()) continue;
        if (part == 0) {
            copy_changed_bricks(asset, field, changed, target);
        } else {
            copy_nodes(asset, field, part, changed, target);
        }
    }
    target.revision = field.revision;
}

}  // namespace wreck
