#include "runtime/deform/hulls.hpp"

#include "runtime/effects/events.hpp"

namespace wreck {

constexpr float steps_per_cell = 32;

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

void set_points(HullState& hull, std::span<const Vec3> points) {
    if (std::ranges::equal(hull.points, points)) return;
    std::ranges::copy(points, hull.points.begin());
    ++hull.revision;
}

void refresh_hulls(Vehicle& v, const Bounds& changed, Trend trend) {
    const Asset& asset = *v.asset;
    const float tolerance = asset.car.grid.cell / 3;
    for (uint32_t index = 0; index < asset.hulls.size(); ++index) {
        const format::Hull& hull = asset.hulls[index];
        const bool in_use = v.field.layers[hull.part].in_use;
        if (!in_use && trend == Trend::deeper) continue;
        if (asset.parts[hull.part].rigid != 0 || !hull.bounds.overlaps(changed)) continue;
        const Layer& layer = layer_of(v.field, hull.part);
        const auto probes = format::slice(asset.probes, hull.probes);
        HullState& state = v.hulls[index];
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
            moved = changed.contains(probes[i].rest) &&
                    distance(position_of(v.field, layer, probes[i]), state.points[i]) > tolerance;
        }
        // The last step of a repair counts however small it is.
        const auto at_rest = [&](const format::Probe& probe) {
            return weights_at(v.field, layer, probe.rest) == Vec3{};
        };
        if (!moved && !(was_dented && std::ranges::all_of(probes, at_rest))) continue;

        for (size_t i = 0; i < probes.size(); ++i) {
            const Index3 steps = hull_steps(v.field.grid, displacement(v.field, layer, probes[i]));
            state.points[i] = hull_point(v.field.grid, probes[i].rest, steps);
        }
        ++state.revision;
        add_event(v.events, {.type = WRECK_EVENT_HULL_CHANGED,
                             .part = hull.part,
                             .point = hull.bounds.center(),
                             .index = index});
    }
}

}  // namespace wreck
