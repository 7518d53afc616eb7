#include "runtime/field/texture.hpp"

#include "runtime/base/profile.hpp"
#include "runtime/frame/table.hpp"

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

constexpr uint64_t away_alpha = 0x0101;  // 1 / 255

// The table runs backwards from the texture's last texel:
//     0        the frame's tail z / 256, spacing / 32 (0 if straight) and waist / 256; the knee
//     1 + 2 i  station i's turn (a quaternion's x, y and z) and lean
//     2 + 2 i  how far it moves the grid's point (0, 0, its z) / 64
// Lengths are in cells, and a station's numbers are stored as 32768 (1 + value). Nodes have no
// alpha to speak of, so the knee shows that there is a table.
void write_table(const Asset& asset, const Field& field, wreck_field_target& target) {
    NodeBox table = texture_box(asset);
    uint16_t* texel = target.crush + table.count() * texel_channels;
    const auto put = [&texel](Vec3 rgb, float alpha) {
        texel -= texel_channels;
        std::ranges::transform(std::array{rgb.x, rgb.y, rgb.z, alpha}, texel, [](float value) {
            return static_cast<uint16_t>(std::floor(saturate(value) * table_steps + 0.5F));
        });
    };
    const Frame& frame = field.frame;
    const Grid& grid = field.grid;
    const format::Frame record = frame.bent ? *frame.record : format::Frame{};
    const Vec3 header{(record.tail.z - grid.origin.z) / table_place_cells,
                      record.spacing / table_spacing_cells,
                      (record.waist - grid.origin.y) / table_place_cells};
    put(frame.bent ? header / grid.cell : Vec3{}, field.fold_knee);
    const auto put_signed = [&put](Vec3 rgb, float alpha) {
        constexpr float zero = table_zero / table_steps;
        put((rgb + Vec3{1, 1, 1}) * zero, (alpha + 1) * zero);
    };
    for (size_t i = 0; i < format::station_count; ++i) {
        const Pose pose = frame.bent ? frame.poses[i] : Pose{};
        const Vec3 pivot = frame.bent ? table_pivot(frame, i) : Vec3{};
        put_signed({pose.rotation.x, pose.rotation.y, pose.rotation.z}, frame.lean(i));
        put_signed((pose * pivot - pivot) / (table_shift_cells * grid.cell), 0);
    }
    if (target.revision == 0) return;
    const int32_t rows = (table_texels - 1) / asset.texture_extent[0];
    table.low[2] = table.high[2] - rows / asset.texture_extent[1];
    table.low[1] = std::max(0, table.high[1] - rows);
    report(target, table);
}

NodeBox shifted(NodeBox box, Index3 shift) {
    for (size_t i = 0; i < 3; ++i) {
        box.low[i] += shift[i];
        box.high[i] += shift[i];
    }
    return box;
}

// Converts the `wanted` of the nodes, which fill one box, into the texels, which fill another.
template <typename Node, typename Channel, typename Convert>
void copy_box(const Node* nodes, NodeBox node_box, NodeBox wanted, Channel* texels,
              NodeBox texel_box, Convert convert) {
    const auto [x, y, z] = wanted.low;
    const size_t width = wanted.extent(0);
    for (int32_t slab = z; slab <= wanted.high[2]; ++slab) {
        size_t from = node_box.index(x, y, slab);
        size_t to = texel_box.index(x, y, slab);
        for (size_t rows = wanted.extent(1); rows > 0; --rows) {
            for (size_t i = 0; i < width; ++i) {
                const auto texel = convert(nodes + from + i);
                std::memcpy(texels + (to + i) * texel_channels, &texel, sizeof texel);
            }
            from += node_box.extent(0);
            to += texel_box.extent(0);
        }
    }
}

void copy_nodes(const Asset& asset, const Field& field, size_t part, const NodeBox& nodes,
                wreck_field_target& target) {
    const Layer& layer = field.layers[part];
    const Index3 shift = texel_offset(asset, field, part);
    const NodeBox texels = shifted(texture_box(asset), {-shift[0], -shift[1], -shift[2]});
    const auto is_new = [&](uint64_t revision) {
        return target.revision == 0 || revision > target.revision;
    };
    if (target.crush != nullptr && is_new(layer.revisions.crush)) {
        const Layer& source = layer.crush.empty() ? field.layers[0] : layer;
        const size_t next_shape = field.shape_count == 1 ? 0 : source.node_count;
        const uint64_t kept = layer.crush.empty() ? 0 : (uint64_t{1} << 16 * field.shape_count) - 1;
        const uint64_t alpha = layer.away ? away_alpha << 48 : 0;
        copy_box(source.crush.data(), source.box, nodes, target.crush, texels,
                 [=](const uint16_t* node) {
                     const uint64_t weights =
                         kept & (uint64_t{node[0]} | uint64_t{node[next_shape]} << 16 |
                                 uint64_t{node[2 * next_shape]} << 32);
                     // Repeating the top bits takes 4095 to 65535.
                     return weights << 4 | (weights >> 8 & 0x000F000F000F) | alpha;
                 });
    }
    if (target.paint != nullptr && !layer.paint.empty() && is_new(layer.revisions.paint)) {
        copy_box(layer.paint.data(), layer.box, nodes, target.paint, texels, [](const Paint* node) {
            uint32_t texel = 0;
            std::memcpy(&texel, node, sizeof texel);
            return texel & 0xFFFFFF;
        });
    }
    if (target.revision != 0) report(target, shifted(nodes, shift));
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
        if (!has_own_layer(field, part) || !is_stale(target, layer.revisions)) continue;
        const NodeBox changed = intersect(
            layer.box, changed_since(field, layer, target.revision, target.paint != nullptr));
        if (changed.empty()) continue;
        if (part == 0) {
            copy_changed_bricks(asset, field, changed, target);
        } else {
            copy_nodes(asset, field, part, changed, target);
        }
    }
    if (field.fold_knee > 0 && target.crush != nullptr &&
        (target.revision == 0 || field.rebent > target.revision)) {
        write_table(asset, field, target);
    }
    target.revision = field.revision;
}

}  // namespace wreck
