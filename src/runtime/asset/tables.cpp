// The tables that are worked out on loading, rather than stored and checked.
#include <string_view>

#include "runtime/asset/asset.hpp"

namespace wreck {
namespace {

// Shelves the parts' nodes behind the body's, in rows along x and then layers along z. The table
// comes last.
void lay_out_texture(Asset& asset) {
    const Index3 limit = asset.car.grid.nodes;
    Index3 at{0, 0, limit[2]};
    int32_t row_end = 0;
    int32_t layer_end = limit[2];
    for (size_t i = 1; i < asset.parts.size(); ++i) {
        const NodeBox& box = asset.parts[i].nodes;
        if (box.empty()) continue;
        const auto extent = [&box](size_t axis) { return static_cast<int32_t>(box.extent(axis)); };
        if (at[0] + extent(0) > limit[0]) at = {0, row_end, at[2]};
        if (at[1] + extent(1) > limit[1]) {
            at = {0, 0, layer_end};
            row_end = 0;
        }
        asset.layouts[i].texel_offset = {at[0] - box.low[0], at[1] - box.low[1],
                                         at[2] - box.low[2]};
        row_end = std::max(row_end, at[1] + extent(1));
        layer_end = std::max(layer_end, at[2] + extent(2));
        at[0] += extent(0);
    }
    const int32_t slab = limit[0] * limit[1];
    if (fold_knee(asset) > 0) layer_end += (table_texels + slab - 1) / slab;
    asset.texture_extent = {limit[0], limit[1], layer_end};
}

void order_wheels(Asset& asset) {
    size_t count = 0;
    for (uint32_t part = 0; part < asset.parts.size(); ++part) {
        if (asset.parts[part].kind != WRECK_PART_WHEEL) continue;
        const Bounds& bounds = asset.parts[part].bounds;
        const auto goes_before = [&](uint32_t other) {
            const Vec3 gap = bounds.center() - asset.parts[other].bounds.center();
            const bool same_axle = std::abs(gap.z) < bounds.size().y / 2;
            return same_axle ? gap.x > 0 : gap.z > 0;
        };
        size_t at = count++;
        for (; at > 0 && goes_before(asset.wheels[at - 1]); --at) {
            asset.wheels[at] = asset.wheels[at - 1];
        }
        asset.wheels[at] = part;
    }
    asset.wheels = asset.wheels.first(count);
    for (uint32_t i = 0; i < count; ++i) asset.layouts[asset.wheels[i]].wheel = i;
}

// A rigid fixture that lies within a wheel, as seen from the side, and on its side of the car.
bool is_brake_of(const format::Part& part, const format::Part& wheel) {
    Bounds drum = wheel.bounds;
    const bool left = drum.center().x > 0;
    drum.low.x = left ? 0 : -Bounds::huge;
    drum.high.x = left ? Bounds::huge : 0;
    return part.kind == WRECK_PART_BODY && part.rigid != 0 && part.parent == wheel.parent &&
           part.bounds.overlaps(wheel.bounds) && drum.contains(part.bounds.low) &&
           drum.contains(part.bounds.high);
}

void find_brakes(Asset& asset) {
    for (uint32_t part = 1; part < asset.parts.size(); ++part) {
        for (const uint32_t wheel : asset.wheels) {
            if (is_brake_of(asset.parts[part], asset.parts[wheel]))
                asset.layouts[part].brake_of = wheel;
        }
    }
}

// Fills a list with the indices that pass a test, and cuts it to length.
template <typename Test>
void list_those(std::span<uint32_t>& list, Test passes) {
    size_t count = 0;
    for (uint32_t i = 0; i < list.size(); ++i) {
        if (passes(i)) list[count++] = i;
    }
    list = list.first(count);
}

void assign_cache_slots(Asset& asset) {
    for (size_t part = 1; part < asset.parts.size(); ++part) {
        const format::Part& record = asset.parts[part];
        const bool swings =
            record.joint.type != WRECK_JOINT_NONE || record.kind == WRECK_PART_SPINNER;
        if (swings) asset.layouts[part].swing_slot = asset.swing_slots++;
        if (swings || record.rigid != 0 || record.kind == WRECK_PART_WHEEL)
            asset.layouts[part].carry_slot = asset.carry_slots++;
    }
}

bool can_spring(const Asset& asset, const format::Part& part) {
    const bool has_joint =
        part.kind == WRECK_PART_DOOR
            ? part.joint.type == WRECK_JOINT_HINGE
            : part.kind == WRECK_PART_BUMPER && part.joint.type == WRECK_JOINT_TWO_MOUNTS;
    return has_joint && fold_knee(asset) > 0 && part.rigid == 0 && part.gape > 0 &&
           part.loosen > part.gape;
}

// A wheel or a fan never dents, and nothing reads the crush round one that has come off, unless a
// part is fixed to it. Without steel it is kept all the same, since stored hashes cover it.
void find_undented_parts(Asset& asset) {
    for (size_t i = 1; i < asset.parts.size() && asset.steel; ++i) {
        const format::Part& part = asset.parts[i];
        const bool turns = (part.kind == WRECK_PART_WHEEL || part.kind == WRECK_PART_SPINNER) &&
                           part.joint.type == WRECK_JOINT_NONE;
        asset.layouts[i].keeps_crush =
            !turns || part.rigid == 0 || part.nodes.count() > most_undented_nodes;
        for (uint32_t on = part.parent; on != 0; on = asset.parts[on].parent)
            asset.layouts[on].keeps_crush = true;
    }
}

void sum_up_parts(Asset& asset) {
    constexpr float jam_m = 0.08F;  // of crush in or around a door or a lid
    for (size_t i = 0; i < asset.parts.size(); ++i) {
        const format::Part& part = asset.parts[i];
        PartLayout& layout = asset.layouts[i];
        if (can_spring(asset, part)) layout.sprung_at = part.gape;
        if (has_latch(part)) layout.jammed_at = jam_m * asset.car.scale;
        layout.ruined_at = part.detach < format::never ? part.detach : part.shatter;
        if (takes_holes(part.kind)) layout.holes_slot = asset.holes_slots++;
        layout.is_spinner = part.kind == WRECK_PART_SPINNER;
        layout.always_moves = part.rigid != 0 || layout.is_spinner || part.kind == WRECK_PART_WHEEL;
    }
}

// By halves, which the compiler vectorises.
template <size_t Size>
Bounds bounds_of(const float (&rows)[3][Size]) {
    constexpr size_t width = 4;
    const auto fold = [](const float(&row)[Size], auto pick) {
        std::array<float, width> picked{row[0], row[1], row[2], row[3]};
        for (size_t first = width; first < Size; first += width) {
            for (size_t i = 0; i < width; ++i) picked[i] = pick(picked[i], row[first + i]);
        }
        return pick(pick(picked[0], picked[2]), pick(picked[1], picked[3]));
    };
    const auto corner = [&](auto pick) {
        return Vec3{fold(rows[0], pick), fold(rows[1], pick), fold(rows[2], pick)};
    };
    return {corner([](float a, float b) { return a < b ? a : b; }),
            corner([](float a, float b) { return a > b ? a : b; })};
}

void find_bounding_spheres(const Asset& asset) {
    for (size_t i = 0; i < asset.spheres.size() * most_lanes; ++i) {
        const Patch& patch = asset.patches[std::min(i, asset.patches.size() - 1)];
        const Vec3 center = bounds_of(patch.position).center();
        float farthest = 0;
        for (size_t sample = 0; sample < patch_size; ++sample) {
            const Vec3 offset = lane_of(patch.position, sample) - center;
            farthest = std::max(farthest, dot(offset, offset));
        }
        SphereBlock& block = asset.spheres[i / most_lanes];
        for (size_t axis = 0; axis < 3; ++axis) block.center[axis][i % most_lanes] = center[axis];
        block.radius[i % most_lanes] = i < asset.patches.size() ? std::sqrt(farthest) : -1e31F;
    }
}

void find_reaches(const Grid grid, const Lod& lod) {
    for (size_t index = 0; index < lod.groups.size(); ++index) {
        const format::Group& group = lod.groups[index];
        Bounds all;
        for (size_t i = 0; i < format::blocks_for(group.vertices.count); ++i) {
            const Bounds bounds = bounds_of(lod.vertices[group.first_block + i].position);
            lod.reaches[group.first_block + i] = SmallBox(grid.cover(bounds));
            all.merge(bounds);
        }
        if (!all.empty()) lod.group_reaches[index] = SmallBox(grid.cover(all));
    }
}

void find_triangle_reaches(const Grid& grid, const Lod& lod) {
    LaneFinder find_lane(lod);
    for (size_t run = 0; run < lod.triangle_reaches.size(); ++run) {
        const std::span<const uint32_t> rest = lod.indices.subspan(run * indices_in_reach);
        Bounds bounds;
        for (const uint32_t vertex : rest.first(std::min(rest.size(), indices_in_reach))) {
            const auto [block, lane] = find_lane(vertex);
            bounds.add(lane_of(lod.vertices[block].position, lane));
        }
        lod.triangle_reaches[run] = SmallBox(grid.cover(bounds));
    }
}

// The first release mixed the vertices of a part's draws.
void complete_draws(const Lod& lod) {
    if (std::ranges::all_of(lod.draws, [](const format::Draw& d) { return d.vertices.count > 0; }))
        return;
    std::array<format::Slice, format::max_parts> of_part;
    for (const format::Group& group : lod.groups) {
        format::Slice& all = of_part[group.part];
        if (all.count == 0) all.first = group.vertices.first;
        all.count = group.vertices.first + group.vertices.count - all.first;
    }
    for (format::Draw& draw : lod.draws) {
        if (draw.vertices.count == 0) draw.vertices = of_part[draw.part];
    }
}

}  // namespace

void derive_tables(Asset& asset) {
    lay_out_texture(asset);
    order_wheels(asset);
    if (asset.steel) find_brakes(asset);  // without, an asset's recordings must replay as they did
    list_those(asset.spinners,
               [&](uint32_t i) { return asset.parts[i].kind == WRECK_PART_SPINNER; });
    list_those(asset.tailpipes, [&](uint32_t i) {
        return std::string_view(&asset.names[asset.points[i].name]).starts_with("tailpipe");
    });
    assign_cache_slots(asset);
    sum_up_parts(asset);
    find_undented_parts(asset);
    find_bounding_spheres(asset);
    for (const Lod& lod : asset.lods) {
        find_reaches(asset.car.grid, lod);
        find_triangle_reaches(asset.car.grid, lod);
        complete_draws(lod);
    }
}

}  // namespace wreck
