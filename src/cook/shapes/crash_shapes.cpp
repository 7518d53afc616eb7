#include "cook/shapes/crash_shapes.hpp"

#include "cook/geometry/boxes.hpp"
#include "cook/panels/parts.hpp"
#include "cook/shapes/dimples.hpp"

namespace wreck::cook {
namespace {

constexpr Vec3 dimple_depth_m{0.075F, 0.07F, 0.07F};  // by shape
constexpr float full_dimples_m = 0.5F;     // of crush; where a shape moves less they are shallower
constexpr float clearance_m = 0.02F;       // how far what is behind the skin draws back from a fold
constexpr float full_clearance_m = 0.06F;  // of fold
constexpr int crease_search_steps = 9;

}  // namespace

CrashShapes::CrashShapes(const Model& model, const Dimensions& dimensions, const Envelope& envelope)
    : model_(model),
      dimensions_(dimensions),
      envelope_(envelope),
      crush_(model, dimensions),
      tyres_(model, dimensions, crush_),
      skin_(find_skin(model, dimensions, envelope)) {
    for (size_t axis = 0; axis < max_shapes; ++axis) {
        folds_.emplace_back(skin_, crush_, tyres_, envelope, dimensions, axis);
    }
}

Offsets CrashShapes::crush(Vec3 point) const {
    const Vec3 travel = crush_.at(point);
    return {{{travel.x, 0, 0}, {0, travel.y, 0}, {0, 0, travel.z}}};
}

// The skin folds where it lies along a shape's axis, and dimples where it faces it. What is behind
// the skin sinks as far as the deepest dimple, and so never shows through one. What is on no sheet
// also sinks as far as the deepest fold, since it is too coarse to follow them.
Offsets CrashShapes::relief(Vec3 point, std::optional<uint32_t> sheet, float exposure) const {
    const float unit = dimensions_.unit;
    const Vec3 outward = envelope_.outward(point);
    const Vec3 travel = crush_.at(point);
    const Vec3 local = (point - dimensions_.structure.center()) / unit;
    Offsets offsets;
    for (size_t axis = 0; axis < max_shapes; ++axis) {
        Vec3 sunk = outward * (-deepest_sink_m * unit);
        sunk[axis] = 0;
        Vec3& offset = offsets[axis] =
            tyres_.keep_clear(point, sheet ? folds_[axis].at(point, *sheet) : sunk);
        const float folded = saturate(length(offset) / (full_clearance_m * unit));
        offset -= outward * (clearance_m * unit * folded * (1 - exposure));
        float facing = smoothstep(0.25F, 0.9F, std::abs(outward[axis]));
        if (axis == 1) facing *= smoothstep(0, 0.2F * unit, point.y - skin_.waist);
        const float depth = dimple_depth_m[axis] * unit * facing *
                            smoothstep(0, full_dimples_m * unit, std::abs(travel[axis]));
        const float height =
            depth > 0 && exposure > 0 ? mix(-1, dimple_at(local, axis), exposure) : -1;
        offset[axis] += outward[axis] < 0 ? -depth * height : depth * height;
    }
    return offsets;
}

Offsets CrashShapes::finish(Offsets offsets, Vec3 point) const {
    float freedom = 1;
    for (const Bounds& volume : model_.protected_volumes) {
        // From a cell outside it, so that nothing inside is interpolated from a node that moves.
        const float gap = distance(volume.nearest(point), point) - dimensions_.grid.cell;
        freedom *= saturate(gap / (0.6F * dimensions_.scale));
    }
    for (Vec3& offset : offsets) offset *= freedom;
    if (model_.shape_count == 1)
        return {(offsets[0] * 0.5F + offsets[1] * 0.4F + offsets[2] * 0.8F)};
    return offsets;
}

Offsets CrashShapes::bulk(Vec3 point) const { return finish(crush(point), point); }

Offsets CrashShapes::coarse(Vec3 point, uint32_t part) const {
    Offsets offsets = crush(point);
    if (skin_.sheet_of[part] != 0) offsets[2] += folds_[2].at(point, skin_.sheet_of[part]);
    return finish(offsets, point);
}

Offsets CrashShapes::fine(Vec3 point, uint32_t part) const {
    if (*model_.parts[part].rigid) return bulk(point);
    const bool inside = model_.parts[part].source == PartSource::generated;
    const bool on_sheet = !inside || model_.parts[part].name.ends_with(lining_suffix);
    Offsets offsets = relief(point, on_sheet ? std::optional(skin_.sheet_of[part]) : std::nullopt,
                             inside ? 0 : envelope_.exposure(point));
    const Vec3 travel = tyres_.travel(point);
    for (size_t axis = 0; axis < max_shapes; ++axis) offsets[axis][axis] += travel[axis];
    offsets[2] = tyres_.off_treads(point, offsets[2]);
    return finish(offsets, point);
}

// The relief is nearly linear between creases, so it strays furthest from the straight edge on one,
// as in Douglas and Peucker's simplification. A golden-section search finds that place.
float CrashShapes::find_crease(Vec3 a, Vec3 b, float tolerance) const {
    const Vec3 middle = (a + b) * 0.5F;
    const float exposure = envelope_.exposure(middle) > 0.5F ? 1 : 0;
    float share = 0;
    for (uint32_t sheet = 0; sheet < skin_.sheets.size(); ++sheet) {
        const Bounds near = padded(skin_.sheets[sheet].bounds, dimensions_.grid.cell / 2);
        if (sheet != 0 && !near.contains(middle)) continue;
        const Offsets from = relief(a, sheet, exposure);
        const Offsets to = relief(b, sheet, exposure);
        const auto stray = [&](float t) {
            const Offsets offsets = relief(mix(a, b, t), sheet, exposure);
            float most = 0;
            for (size_t k = 0; k < max_shapes; ++k) {
                most = std::max(most, distance(offsets[k], mix(from[k], to[k], t)));
            }
            return most;
        };
        constexpr float golden = 0.618034F;
        float low = 0, high = 1, best = golden;
        float most = stray(best);
        // Wherever a single crease lies, it shows by at least this much here.
        if (most < (1 - golden) * tolerance) continue;
        for (int step = 0; step < crease_search_steps; ++step) {
            float other = low + high - best;
            const float found = stray(other);
            if (found > most) {
                most = found;
                std::swap(best, other);
            }
            (other < best ? low : high) = other;
        }
        if (most <= tolerance) continue;
        tolerance = most;
        share = best;
    }
    return share;
}

}  // namespace wreck::cook
