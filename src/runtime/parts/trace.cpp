#include "runtime/parts/trace.hpp"

#include "runtime/parts/pose.hpp"

namespace wreck {
namespace {

constexpr float disc_cells = 0.8F;   // a sample's radius: enough to leave no gaps
constexpr float sheet_cells = 1.2F;  // discs that are met within this of each other are one sheet
constexpr float fit_cells = 0.6F;    // how far the skin may lie outside its part's hull

// The stretch of a ray that lies within something.
struct Chord {
    float in = Bounds::huge, out = -Bounds::huge;
    Vec3 rest;  // where it goes in

    bool empty() const { return in > out; }
};

// Keeps the order, and the nearest.
void add(Path& path, const Crossing& crossing) {
    if (crossing.distance < 0) return;
    size_t at = path.count;
    path.count = std::min(at + 1, path.slots.size());
    for (; at > 0 && path.slots[at - 1].distance > crossing.distance; --at) {
        if (at < path.count) path.slots[at] = path.slots[at - 1];
    }
    if (at < path.count) path.slots[at] = crossing;
}

// Narrows a chord to where origin + t * direction lies from `low` to `high`.
void clip(Chord& chord, float origin, float direction, float low, float high) {
    if (std::abs(direction) < 1e-9F) {
        if (origin < low || origin > high) chord = {};
        return;
    }
    const float a = (low - origin) / direction;
    const float b = (high - origin) / direction;
    chord.in = std::max(chord.in, std::min(a, b));
    chord.out = std::min(chord.out, std::max(a, b));
}

Chord through_tyre(const Bounds& tyre, const Ray& ray) {
    const Vec3 from = ray.origin - tyre.center();
    const Vec3 d = ray.direction;
    const float slant = square(d.y) + square(d.z);
    const float nearest = slant > 1e-12F ? -(from.y * d.y + from.z * d.z) / slant : 0;
    const float room =
        square(tyre.size().y / 2) - square(from.y + d.y * nearest) - square(from.z + d.z * nearest);
    if (room < 0) return {};
    const float half = std::sqrt(room / std::max(slant, 1e-12F));
    Chord chord{nearest - half, nearest + half};
    clip(chord, ray.origin.x, d.x, tyre.low.x, tyre.high.x);
    if (!chord.empty()) chord.rest = ray.at(chord.in);
    return chord;
}

// A hull's faces are among the triples of its points, and the other triples lie inside it.
Chord through_hull(const Body& body, uint32_t part, const Ray& ray) {
    const Asset& asset = *body.asset;
    const format::Part& record = asset.parts[part];
    if (record.hull >= asset.hulls.size() || asset.hulls[record.hull].part != part) return {};
    const Layer& layer = layer_of(body.field, part);
    const auto place = [&](const format::Probe& probe) {
        return record.rigid != 0 ? probe.rest : position_of(body.field, layer, probe);
    };
    const float radius = most_stretch * length(record.bounds.size()) / 2 + body.field.grid.cell;
    if (!ray.passes_within(place(probe_at(asset, record.bounds.center())), radius)) return {};

    const auto probes = format::slice(asset.probes, asset.hulls[record.hull].probes);
    std::array<Vec3, WRECK_MAX_HULL_POINTS> seen;
    Bounds outline;
    for (size_t i = 0; i < probes.size(); ++i) outline.add(seen[i] = ray.view(place(probes[i])));
    Chord chord;
    if (!outline.contains({0, 0, outline.low.z})) return chord;
    for (size_t i = 0; i < probes.size(); ++i) {
        for (size_t j = 0; j < i; ++j) {
            for (size_t k = 0; k < j; ++k) {
                const std::optional<Vec3> weights = pierce(seen[i], seen[j], seen[k]);
                if (!weights) continue;
                const float along = weighted(*weights, seen[i], seen[j], seen[k]).z;
                if (along < chord.in)
                    chord.rest = weighted(*weights, probes[i].rest, probes[j].rest, probes[k].rest);
                chord.in = std::min(chord.in, along);
                chord.out = std::max(chord.out, along);
            }
        }
    }
    return chord;
}

// Of the discs of one sheet, the one whose middle is nearest the ray speaks for it.
Path through_skin(const Body& body, const Ray& ray) {
    const Asset& asset = *body.asset;
    const float cell = body.field.grid.cell;
    const auto place = [&](Vec3 rest) {
        return position_of(body.field, body.field.layers[0], probe_at(asset, rest));
    };
    Path path;
    std::array<float, std::tuple_size_v<decltype(path.slots)>> misses{};
    for (size_t i = 0; i < asset.patches.size(); ++i) {
        const SphereBlock& spheres = asset.spheres[i / most_lanes];
        const float radius = most_stretch * spheres.radius[i % most_lanes] + cell;
        if (!ray.passes_within(place(lane_of(spheres.center, i % most_lanes)), radius)) continue;
        for (size_t sample = 0; sample < patch_size; ++sample) {
            const Vec3 rest = lane_of(asset.patches[i].position, sample);
            const Vec3 normal = lane_of(asset.patches[i].normal, sample);
            const Vec3 center = place(rest);
            const Quat turn = frame_turn(body.field, body.field.layers[0], rest);
            const float facing = dot(rotate(turn, normal), ray.direction);
            if (std::abs(facing) < 1e-3F) continue;
            const float along = dot(center - ray.origin, rotate(turn, normal)) / facing;
            const Vec3 aside = ray.at(along) - center;
            const float miss = length(aside);
            if (miss > disc_cells * cell || along < 0) continue;
            size_t slot = 0;
            while (slot < path.count &&
                   std::abs(path.slots[slot].distance - along) > sheet_cells * cell)
                ++slot;
            if (slot == path.slots.size() || (slot < path.count && misses[slot] <= miss)) continue;
            path.count = std::max(path.count, slot + 1);
            path.slots[slot] = {along, 0, rest + rotate(inverse(turn), aside), normal};
            misses[slot] = miss;
        }
    }
    return path;
}

// Whether the asset's samples of the outer surface include it.
bool is_skin(const format::Part& part) {
    return part.rigid == 0 && part.kind != WRECK_PART_MIRROR && part.kind != WRECK_PART_EXHAUST &&
           part.covers.count == 0;
}

bool is_brittle(const format::Part& part) {
    return part.kind == WRECK_PART_GLASS || part.kind == WRECK_PART_LIGHT;
}

// The skin is that of the whole car, shut. Each crossing of it goes to the smallest part whose
// hull, shut, holds it.
void claim_skin(const Body& body, uint32_t part, const Ray& ray, Path& skin) {
    const auto size = [&body](uint32_t i) { return length(body.asset->parts[i].bounds.size()); };
    const Chord chord = through_hull(body, part, ray);
    const float fit = fit_cells * body.field.grid.cell;
    for (Crossing& crossing : std::span(skin.slots).first(chord.empty() ? 0 : skin.count)) {
        if (crossing.distance > chord.in - fit && crossing.distance < chord.out + fit &&
            (crossing.part == 0 || size(part) < size(crossing.part))) {
            crossing.part = part;
        }
    }
}

}  // namespace

Path trace(const Body& body, const Parts& parts, const Ray& ray, uint32_t carrier) {
    const Asset& asset = *body.asset;
    Path skin = carrier == 0 ? through_skin(body, ray) : Path{};
    Path path;
    for (uint32_t part = 1; part < parts.size(); ++part) {
        const format::Part& record = asset.parts[part];
        const PartState& state = parts[part];
        if (record.kind == WRECK_PART_BODY) continue;
        if (is_skin(record) && skin.count > 0) claim_skin(body, part, ray, skin);
        const bool shattered = record.kind == WRECK_PART_GLASS && state.condition == WRECK_BROKEN;
        const bool in_skin =
            is_skin(record) && !is_brittle(record) && is_in_place(body, parts, part);
        if (state.carrier != carrier || state.hidden || shattered || in_skin) continue;
        const Ray own = seen_from(part_pose(body, parts, part), ray);
        const Chord chord = record.kind == WRECK_PART_WHEEL ? through_tyre(record.bounds, own)
                                                            : through_hull(body, part, own);
        if (!chord.empty() && chord.out >= 0)
            add(path, {std::max(chord.in, 0.0F), part, chord.rest, own.direction});
    }
    for (const Crossing& crossing : skin.crossings()) {
        if (!is_brittle(asset.parts[crossing.part]) && is_in_place(body, parts, crossing.part))
            add(path, crossing);
    }
    return path;
}

std::optional<float> enter_box(const Ray& ray, const Bounds& box) {
    Chord chord{0, Bounds::huge};
    for (size_t axis = 0; axis < 3; ++axis)
        clip(chord, ray.origin[axis], ray.direction[axis], box.low[axis], box.high[axis]);
    return chord.empty() ? std::nullopt : std::optional(chord.in);
}

}  // namespace wreck
