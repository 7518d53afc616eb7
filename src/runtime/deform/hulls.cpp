#include "runtime/deform/hulls.hpp"

namespace wreck {
namespace {

// A point moves from its rest in whole steps, which keeps snapshots small.
constexpr float steps_per_cell = 32;
constexpr int32_t most_hull_steps = 1 << 20;

Index3 hull_steps(const Grid& grid, Vec3 displacement) {
    constexpr auto most = static_cast<float>(most_hull_steps);
    const auto steps = [&, per_metre = steps_per_cell / grid.cell](float metres) {
        const float exact = std::clamp(metres * per_metre, -most, most);
        return static_cast<int32_t>(exact + std::copysign(0.5F, exact));
    };
    return {steps(displacement.x), steps(displacement.y), steps(displacement.z)};
}

Vec3 hull_point(const Grid& grid, Vec3 rest, Index3 steps) {
    const Vec3 moved{static_cast<float>(steps[0]), static_cast<float>(steps[1]),
                     static_cast<float>(steps[2])};
    return rest + moved * (grid.cell / steps_per_cell);
}

}  // namespace

std::span<HullState> lay_out_hulls(const Asset& asset, Arena& arena) {
    const std::span<HullState> hulls = arena.take<HullState>(asset.hulls.size());
    for (size_t i = 0; i < asset.hulls.size(); ++i) {
        const auto probes = format::slice(asset.probes, asset.hulls[i].probes);
        const std::span<Vec3> points = arena.take<Vec3>(probes.size());
        if (hulls.empty()) continue;
        std::ranges::transform(probes, points.begin(), &format::Probe::rest);
        hulls[i].points = points;
    }
    return hulls;
}

HullPoints transfer_hull(Bits& io, const HullState& hull, const Asset& asset, size_t index) {
    const auto probes = format::slice(asset.probes, asset.hulls[index].probes);
    bool dented = !std::ranges::equal(hull.points, probes, {}, {}, &format::Probe::rest);
    io.flag(dented);
    HullPoints points;
    Index3 previous{};
    for (size_t i = 0; i < probes.size(); ++i) {
        const Index3 steps = hull_steps(asset.car.grid, hull.points[i] - probes[i].rest);
        for (size_t axis = 0; dented && axis < 3; ++axis) {
            int32_t change = steps[axis] - previous[axis];
            io.signed_number(change, 2 * most_hull_steps);
            previous[axis] = std::clamp(previous[axis] + change, -most_hull_steps, most_hull_steps);
        }
        points[i] = hull_point(asset.car.grid, probes[i].rest, previous);
    }
    return points;
}

void set_points(HullState& hull, std::span<const Vec3> points) {
    if (std::ranges::equal(hull.points, points)) return;
    std::ranges::copy(points, hull.points.begin());
    ++hull.revision;
}

void refresh_hulls(Body& body, std::span<HullState> hulls, const Bounds& changed, Trend trend) {
    const Asset& asset = *body.asset;
    const float tolerance = asset.car.grid.cell / 3;
    for (uint32_t index = 0; index < asset.hulls.size(); ++index) {
        const format::Hull& hull = asset.hulls[index];
        const bool in_use = has_own_layer(body.field, hull.part);
        if (!in_use && trend == Trend::deeper) continue;
        if (asset.parts[hull.part].rigid != 0 || !hull.bounds.overlaps(changed)) continue;
        const Layer& layer = layer_of(body.field, hull.part);
        const auto probes = format::slice(asset.probes, hull.probes);
        HullState& state = hulls[index];
        const bool was_dented =
            trend == Trend::any &&
            !std::ranges::equal(state.points, probes, {}, {}, &format::Probe::rest);
        // Nobody has a collider for a part that is still fixed to its parent.
        if (!in_use) {
            if (was_dented)
                std::ranges::transform(probes, state.points.begin(), &format::Probe::rest);
            continue;
        }

        bool moved = false;
        for (size_t i = 0; i < probes.size() && !moved; ++i) {
            moved =
                changed.contains(probes[i].rest) &&
                distance(position_of(body.field, layer, probes[i]), state.points[i]) > tolerance;
        }
        // The last step of a repair counts however small it is.
        const auto at_rest = [&](const format::Probe& probe) {
            return !is_bent(body.field, layer) &&
                   weights_at(body.field, layer, probe.rest) == Vec3{};
        };
        if (!moved && !(was_dented && std::ranges::all_of(probes, at_rest))) continue;

        for (size_t i = 0; i < probes.size(); ++i) {
            const Index3 steps = hull_steps(
                body.field.grid, position_of(body.field, layer, probes[i]) - probes[i].rest);
            state.points[i] = hull_point(body.field.grid, probes[i].rest, steps);
        }
        ++state.revision;
        add_event(body.events, {.type = WRECK_EVENT_HULL_CHANGED,
                                .part = hull.part,
                                .point = hull.bounds.center(),
                                .index = index});
    }
}

}  // namespace wreck
