// A checksum only shows that a file is as its writer left it. These checks make any file safe.
#include "runtime/asset/asset.hpp"

namespace wreck {
namespace {

using namespace format;

constexpr float farthest_m = 1e4F;
// Of the body and every part together. The kernels count a layer's bytes in floats.
constexpr size_t most_nodes = size_t{1} << 22;
constexpr size_t most_probes = size_t{1} << 20;
constexpr size_t most_patches = size_t{1} << 20;

// False for NaN, like every comparison here.
bool within(float value, float low, float high) { return value >= low && value <= high; }
bool within(Vec3 v, float limit) {
    return within(v.x, -limit, limit) && within(v.y, -limit, limit) && within(v.z, -limit, limit);
}
bool is_unit(Vec3 v) { return within(dot(v, v), 0.99F, 1.01F); }
bool fits(Slice slice, size_t size) { return uint64_t{slice.first} + slice.count <= size; }
bool is_text(std::span<const char> text) { return !text.empty() && text.back() == '\0'; }

bool is_sound(const Bounds& b) {
    const Vec3 size = b.size();
    return within(b.low, farthest_m) && within(b.high, farthest_m) &&
           std::min({size.x, size.y, size.z}) >= 0;
}

bool is_sound(const Grid& grid) {
    return within(grid.origin, farthest_m) && within(grid.cell, 1e-5F, 100) &&
           std::ranges::all_of(grid.nodes, [](int32_t n) { return n >= 2 && n <= max_grid_nodes; });
}

bool is_sound(const EmitterTuning& e) {
    return within(e.amount, 0, 1000) && within(e.size, 0, 1000) && within(e.speed, 0, 1000) &&
           within(e.lifetime, 0, 1000) && within({e.color.x, e.color.y, e.color.z}, 1000) &&
           within(e.color.w, -1, 1);
}

bool is_sound(const Car& car, size_t probes) {
    const auto sound_zone = [probes](const Zone& z) {
        return within(z.b0, 0, 1000) && within(z.b1, 1e-3F, 1e7F) &&
               within(z.width, 1e-4F, farthest_m) && within(z.height, 1e-4F, farthest_m) &&
               within(z.crumple, 0, farthest_m) && within(z.capacity, 1e-5F, farthest_m) &&
               fits(z.probes, probes);
    };
    const auto placed = [probes](Slice s) { return s.count > 0 && fits(s, probes); };
    return is_sound(car.bounds) && is_sound(car.grid) && within(car.center_of_mass, farthest_m) &&
           within(car.mass, 1e-6F, 1e9F) && within(car.scale, 1e-3F, 1000) &&
           (car.shape_count == 1 || car.shape_count == max_shapes) &&
           within(car.offset_unit, 1e-12F, 1) && std::ranges::all_of(car.zones, sound_zone) &&
           std::ranges::all_of(car.components, placed) &&
           std::ranges::all_of(car.emitters, [](const EmitterTuning& e) { return is_sound(e); });
}

// One shape has no axis to fold across.
bool is_sound(const Steel& steel, const Car& car) {
    return (steel.fold_knee == 0 ||
            (within(steel.fold_knee, 0.01F, 0.9F) && car.shape_count > 1)) &&
           within(steel.buckle_length, 0, 4 * car.scale) && within(steel.beam_drag, 0, 8) &&
           std::ranges::all_of(steel.plateaus, [](const Plateau& p) {
               return p.force == 0 ||
                      (within(p.force, 0, 1e9F) && within(p.knee, 1e-7F, farthest_m));
           });
}

// The beam must be about the car's size, which is the range of its numbers in the field textures.
bool is_sound(const Frame& f, const Car& car) {
    const float cell = car.grid.cell;
    const Bounds grid = car.grid.reach(car.grid.box());
    return grid.contains(f.tail) && within(f.spacing, cell / 16, 32 * cell) &&
           within(f.half_width, 0, grid.size().x) && within(f.roof, grid.low.y, grid.high.y) &&
           within(f.waist, grid.low.y, f.roof - cell / 16) && within(f.rail_drop, 0, farthest_m) &&
           std::ranges::all_of(f.yield, [](float load) { return within(load, 1e-3F, 1e9F); }) &&
           std::ranges::all_of(f.pliancy, [](float share) { return within(share, 0, 1); });
}

// A shader knows by the knee that the textures have a table, which is where the frame goes.
bool has_sound_structure(const Asset& a) {
    return (!a.steel || is_sound(*a.steel, a.car)) &&
           (!a.frame || (fold_knee(a) > 0 && is_sound(*a.frame, a.car)));
}

bool is_sound(const Joint& j, size_t probes) {
    return j.type <= WRECK_JOINT_TWO_MOUNTS && j.anchors[0] < probes && j.anchors[1] < probes &&
           is_unit(j.axis) && within(j.min_angle, -7, 0) && within(j.max_angle, 0, 7) &&
           within(j.ajar_angle, j.min_angle, j.max_angle) && within(j.restitution, 0, 1) &&
           within(j.damping, 0, 1000);
}

// A freed part copies its nodes from the nearest ancestor that has some, or from the body.
bool has_sound_nodes(const Asset& asset, const Part& part) {
    if (part.kind == WRECK_PART_BODY) return part.nodes.empty();
    uint32_t source = part.parent;
    while (source != 0 && asset.parts[source].nodes.empty()) source = asset.parts[source].parent;
    const NodeBox outer = source == 0 ? asset.car.grid.box() : asset.parts[source].nodes;
    const NodeBox& box = part.nodes;
    for (size_t i = 0; i < 3; ++i) {
        if (box.low[i] < outer.low[i] || box.high[i] <= box.low[i] || box.high[i] > outer.high[i]) {
            return false;
        }
    }
    return true;
}

bool is_sound_part(const Asset& asset, size_t index) {
    const Part& p = asset.parts[index];
    if (index == 0 ? p.parent != WRECK_NONE || p.kind != WRECK_PART_BODY : p.parent >= index) {
        return false;
    }
    const auto positive = [](float threshold) { return within(threshold, 1e-9F, never); };
    return has_sound_nodes(asset, p) &&
           (p.kind <= WRECK_PART_SPINNER || p.kind >= WRECK_PART_USER) && p.rigid <= 1 &&
           p.name < asset.names.size() && p.hull < asset.hulls.size() && is_sound(p.bounds) &&
           fits(p.probes, asset.probes.size()) && p.probes.count <= WRECK_MAX_HULL_POINTS &&
           fits(p.guards, asset.probes.size()) && p.guards.count <= WRECK_MAX_HULL_POINTS &&
           within(p.gape, 0, never) && fits(p.covers, asset.covers.size()) &&
           p.covers.count <= max_parts && within(p.mass, 1e-12F, 1e9F) &&
           within(p.center_of_mass, farthest_m) &&
           std::ranges::all_of(
               p.inertia, [](Vec3 row) { return within(row, 1e18F); }) &&
           within(p.sail_area, 0, 1e8F) && positive(p.loosen) && positive(p.detach) &&
           positive(p.crack) && positive(p.shatter) && is_sound(p.joint, asset.probes.size());
}

bool has_sound_parts(const Asset& asset) {
    if (asset.parts.empty() || asset.parts.size() > max_parts) return false;
    size_t nodes = asset.car.grid.box().count();
    for (size_t i = 0; i < asset.parts.size(); ++i) {
        if (!is_sound_part(asset, i)) return false;
        nodes += asset.parts[i].nodes.count();
        if (nodes > most_nodes) return false;
    }
    return true;
}

bool has_sound_simulation(const Asset& a) {
    const auto sound_probe = [](const Probe& p) {
        return within(p.rest, farthest_m) &&
               std::ranges::all_of(p.offsets, [](Vec3 v) { return within(v, farthest_m); });
    };
    const auto sound_hull = [&a](const Hull& h) {
        return h.part < a.parts.size() && fits(h.probes, a.probes.size()) &&
               h.probes.count <= WRECK_MAX_HULL_POINTS && is_sound(h.bounds);
    };
    const auto sound_point = [&a](const Point& p) {
        return p.name < a.names.size() && p.part < a.parts.size() && p.probe < a.probes.size() &&
               is_unit(p.direction);
    };
    const auto sound_patch = [](const Patch& p) {
        for (size_t i = 0; i < patch_size; ++i) {
            if (!within(lane_of(p.position, i), farthest_m) || !is_unit(lane_of(p.normal, i))) {
                return false;
            }
        }
        return true;
    };
    return is_sound(a.car, a.probes.size()) && is_text(a.names) && has_sound_parts(a) &&
           has_sound_structure(a) &&
           a.grid_offsets.size() == a.car.grid.box().count() * 3 * a.car.shape_count &&
           a.probes.size() <= most_probes && a.hulls.size() <= 2 * max_parts &&
           std::ranges::all_of(a.probes, sound_probe) && std::ranges::all_of(a.hulls, sound_hull) &&
           std::ranges::all_of(a.points, sound_point) && !a.patches.empty() &&
           a.patches.size() <= most_patches && std::ranges::all_of(a.patches, sound_patch) &&
           std::ranges::all_of(a.covers, [&a](uint32_t part) { return part < a.parts.size(); });
}

// The groups must tile the vertices and the blocks, and each one's runs must stay inside it.
bool has_sound_groups(const Asset& asset, const wreck::Lod& lod) {
    const size_t bricks = asset.car.grid.bricks().count();
    uint64_t vertices = 0;
    uint64_t blocks = 0;
    uint64_t runs = 0;
    for (const Group& group : lod.groups) {
        if (group.part >= asset.parts.size() || group.vertices.first != vertices ||
            !fits(group.vertices, lod.header.vertex_count) || group.first_block != blocks ||
            group.runs.first != runs || !fits(group.runs, lod.runs.size())) {
            return false;
        }
        const size_t own_blocks = blocks_for(group.vertices.count);
        uint32_t previous = 0;
        for (const Run& run : slice(lod.runs, group.runs)) {
            if (run.brick >= bricks || run.blocks.first < previous || run.blocks.count == 0 ||
                !fits(run.blocks, own_blocks)) {
                return false;
            }
            previous = run.blocks.first;
        }
        vertices += group.vertices.count;
        blocks += own_blocks;
        runs += group.runs.count;
    }
    return vertices == lod.header.vertex_count && blocks == lod.vertices.size();
}

bool is_sound(const VertexBlock& block) {
    // No early exit, so that the compiler can vectorise it.
    uint32_t faults = 0;
    for (size_t axis = 0; axis < 3; ++axis) {
        for (size_t i = 0; i < block_size; ++i) {
            faults |= static_cast<uint32_t>(!(std::abs(block.position[axis][i]) <= farthest_m)) |
                      static_cast<uint32_t>(!(std::abs(block.normal[axis][i]) <= 2)) |
                      static_cast<uint32_t>(!(std::abs(block.tangent[axis][i]) <= 2));
        }
    }
    return faults == 0;
}

bool are_below(std::span<const uint32_t> indices, uint32_t limit) {
    constexpr size_t width = 16;  // a fixed count, which the compiler vectorises
    uint32_t faults = 0;
    for (; indices.size() >= width; indices = indices.subspan(width)) {
        for (size_t i = 0; i < width; ++i) faults |= static_cast<uint32_t>(indices[i] >= limit);
    }
    return faults == 0 && std::ranges::all_of(indices, [limit](uint32_t i) { return i < limit; });
}

bool is_sound_lod(const Asset& asset, const wreck::Lod& lod) {
    const size_t count = lod.header.vertex_count;
    const auto optional = [count](size_t size) { return size == 0 || size == count; };
    const auto sound_draw = [&](const Draw& d) {
        return d.part < asset.parts.size() && d.material < asset.materials.size() &&
               fits(d.indices, lod.indices.size()) && d.indices.first % 3 == 0 &&
               d.indices.count % 3 == 0 && fits(d.vertices, count);
    };
    const auto finite = [](Vec2 uv) { return std::isfinite(uv.x) && std::isfinite(uv.y); };
    return within(lod.header.offset_unit, 1e-12F, 1) && within(lod.header.slope_unit, 1e-6F, 1) &&
           has_sound_groups(asset, lod) && lod.signs.size() == lod.vertices.size() &&
           lod.shapes.size() == lod.vertices.size() * asset.car.shape_count &&
           lod.sources.size() == count && optional(lod.uv0.size()) && optional(lod.uv1.size()) &&
           optional(lod.colors.size()) && lod.indices.size() % 3 == 0 &&
           std::ranges::all_of(lod.draws, sound_draw) && std::ranges::all_of(lod.uv0, finite) &&
           std::ranges::all_of(lod.uv1, finite) &&
           are_below(lod.indices, lod.header.vertex_count) &&
           std::ranges::all_of(lod.vertices, [](const VertexBlock& b) { return is_sound(b); });
}

bool has_sound_source(const Asset& a) {
    const auto finite = [](const Source& s) {
        return std::ranges::all_of(s.to_vehicle, [](Vec3 column) { return is_finite(column); });
    };
    const auto sound_part = [&a](const PartSource& p) {
        return fits(p.nodes, a.source_nodes.size());
    };
    const auto sound_node = [&a](const SourceNode& n) {
        return is_text(a.node_names) && n.name < a.node_names.size() && within(n.share, 0, 1);
    };
    return a.source.size() <= 1 && a.part_sources.size() == a.source.size() * a.parts.size() &&
           std::ranges::all_of(a.source, finite) &&
           std::ranges::all_of(a.part_sources, sound_part) &&
           std::ranges::all_of(a.source_nodes, sound_node);
}

}  // namespace

bool is_consistent(const Asset& asset) {
    const auto named = [&asset](const Material& material) {
        return is_text(asset.material_names) && material.name < asset.material_names.size();
    };
    return has_sound_simulation(asset) && has_sound_source(asset) &&
           std::ranges::all_of(asset.materials, named) &&
           std::ranges::all_of(
               std::span(asset.lods).first(asset.lod_count),
               [&asset](const wreck::Lod& lod) { return is_sound_lod(asset, lod); });
}

}  // namespace wreck
