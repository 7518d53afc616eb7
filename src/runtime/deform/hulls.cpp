#include "runtime/deform/hulls.hpp"

#include <utility>

namespace wreck {
namespace {

constexpr float steps_per_cell = 32;
constexpr int32_t most_saved_steps = 1 << 20;

HullStep step_for(const Grid& grid, Vec3 displacement) {
    const auto steps = [per_metre = steps_per_cell / grid.cell](float metres) {
        const float exact = std::clamp<float>(metres * per_metre, -INT16_MAX, INT16_MAX);
        return static_cast<int16_t>(exact + std::copysign(0.5F, exact));
    };
    return {steps(displacement.x), steps(displacement.y), steps(displacement.z)};
}

Vec3 stepped(const Grid& grid, Vec3 rest, HullStep step) {
    const Vec3 moved{static_cast<float>(step[0]), static_cast<float>(step[1]),
                     static_cast<float>(step[2])};
    return rest + moved * (grid.cell / steps_per_cell);
}

bool is_dented(const HullState& hull) {
    return std::ranges::any_of(hull.steps, [](HullStep step) { return step != HullStep{}; });
}

}  // namespace

std::span<HullState> lay_out_hulls(const Asset& asset, bool lean, Arena& arena) {
    const std::span<HullState> hulls = arena.take<HullState>(asset.hulls.size());
    for (size_t i = 0; i < asset.hulls.size(); ++i) {
        const format::Hull& hull = asset.hulls[i];
        const format::Part& part = asset.parts[hull.part];
        const bool never_freed = hull.part != 0 && (lean || part.kind == WRECK_PART_BODY);
        if (part.rigid != 0 || never_freed) continue;
        const std::span<HullStep> steps = arena.take<HullStep>(hull.probes.count);
        if (!hulls.empty()) hulls[i].steps = steps;
    }
    return hulls;
}

Vec3 hull_point(const Asset& asset, size_t index, const HullState& hull, size_t point) {
    const Vec3 rest = asset.probes[asset.hulls[index].probes.first + point].rest;
    return hull.steps.empty() ? rest : stepped(asset.car.grid, rest, hull.steps[point]);
}

HullSteps transfer_hull(Bits& io, const HullState& hull, const Asset& asset, size_t index) {
    bool dented = is_dented(hull);
    io.flag(dented);
    HullSteps steps{};
    std::ranges::copy(hull.steps.first(dented ? hull.steps.size() : 0), steps.begin());
    HullStep previous{};
    for (HullStep& step : std::span(steps).first(dented ? asset.hulls[index].probes.count : 0)) {
        for (size_t axis = 0; axis < 3; ++axis) {
            int32_t change = step[axis] - previous[axis];
            io.signed_number(change, 2 * most_saved_steps);
            step[axis] = static_cast<int16_t>(
                std::clamp<int32_t>(previous[axis] + change, -INT16_MAX, INT16_MAX));
        }
        previous = step;
    }
    return steps;
}

void set_steps(HullState& hull, std::span<const HullStep> steps) {
    bool differs = false;
    for (size_t i = 0; i < hull.steps.size(); ++i) {
        const HullStep step = i < steps.size() ? steps[i] : HullStep{};
        differs |= std::exchange(hull.steps[i], step) != step;
    }
    if (differs) ++hull.revision;
}

void refresh_hulls(Body& body, std::span<HullState> hulls, const Bounds& changed, Trend trend) {
    const Asset& asset = *body.asset;
    const float tolerance = asset.car.grid.cell / 3;
    for (uint32_t index = 0; index < asset.hulls.size(); ++index) {
        const format::Hull& hull = asset.hulls[index];
        const bool in_use = has_own_layer(body.field, hull.part);
        if (!in_use && trend == Trend::deeper) continue;
        HullState& state = hulls[index];
        if (state.steps.empty() || !hull.bounds.overlaps(changed)) continue;
        const Layer& layer = layer_of(body.field, hull.part);
        const auto probes = format::slice(asset.probes, hull.probes);
        const bool was_dented = trend == Trend::any && is_dented(state);
        // Nobody has a collider for a part that is still fixed to its parent.
        if (!in_use) {
            if (was_dented) std::ranges::fill(state.steps, HullStep{});
            continue;
        }

        bool moved = false;
        for (size_t i = 0; i < probes.size() && !moved; ++i) {
            moved = changed.contains(probes[i].rest) &&
                    distance(position_of(body.field, layer, probes[i]),
                             stepped(body.field.grid, probes[i].rest, state.steps[i])) > tolerance;
        }
        // The last step of a repair counts however small it is.
        const auto at_rest = [&](const format::Probe& probe) {
            return !is_bent(body.field, layer) &&
                   weights_at(body.field, layer, probe.rest) == Vec3{};
        };
        if (!moved && !(was_dented && std::ranges::all_of(probes, at_rest))) continue;

        for (size_t i = 0; i < probes.size(); ++i) {
            state.steps[i] = step_for(body.field.grid,
                                      position_of(body.field, layer, probes[i]) - probes[i].rest);
        }
        ++state.revision;
        add_event(body.events, {.type = WRECK_EVENT_HULL_CHANGED,
                                .part = hull.part,
                                .point = hull.bounds.center(),
                                .index = index});
    }
}

}  // namespace wreck
