#include "runtime/impact/bending.hpp"

#include "runtime/frame/yield.hpp"

namespace wreck {
namespace {

constexpr float least_work_j_kg = 3;  // spares a knock the sums
constexpr int striker_samples = 5;

// A wall bears on the corners of the chassis that are within the dent, the deepest most.
void bear_plane(const Asset& asset, const Footprint& footprint, float depth, Bearing& bearing) {
    for (const format::Hull& hull : asset.hulls) {
        if (hull.part != 0) break;
        for (const format::Probe& probe : format::slice(asset.probes, hull.probes)) {
            const float behind = dot(probe.rest - footprint.center, footprint.direction);
            if (behind < depth) bearing.add(probe.rest, square(saturate(1 - behind / depth)));
        }
    }
}

// Any other striker bears evenly across the width of it that meets the car, and as near the
// frame's axis as its height allows.
void bear_striker(const Asset& asset, const Footprint& footprint, float depth, Bearing& bearing) {
    const float sunk = std::min(depth, footprint.rim_radius);
    const float half_width =
        footprint.half_across + std::sqrt(sunk * (2 * footprint.rim_radius - sunk));
    const Vec3 inward = asset.car.center_of_mass - footprint.center;
    const float along =
        std::clamp(dot(inward, footprint.along), -footprint.half_along, footprint.half_along);
    const float half_car = dot(asset.car.bounds.size(), abs(footprint.across)) / 2;
    const auto edge = [&](float side) {
        return std::clamp(dot(inward, footprint.across) + side * half_car, -half_width, half_width);
    };
    for (int i = 0; i < striker_samples; ++i) {
        const float across =
            mix(edge(-1), edge(1), (static_cast<float>(i) + 0.5F) / striker_samples);
        bearing.add(footprint.center + footprint.along * along + footprint.across * across, 1);
    }
}

// In N, over the last of a depth.
float force_at(const Asset& asset, const Impact& impact, float depth) {
    const float step = depth / 16;
    const auto work = [&](float at) {
        return work_for(asset, impact.seated, impact.resistance, at);
    };
    return (work(depth) - work(depth - step)) / step;
}

}  // namespace

std::optional<Bending> bending_under(const Body& body, const Impact& impact, float work) {
    const Asset& asset = *body.asset;
    if (!asset.frame || is_spared(body, WRECK_SPARE_FRAME)) return std::nullopt;
    if (impact.part != 0 || work < least_work_j_kg * body.mass) return std::nullopt;
    // The share goes by the dent that all the work would make, and so not by the ticks before.
    const float depth = depth_for(asset, impact.seated, impact.resistance, work);
    if (depth <= 0) return std::nullopt;
    Bearing bearing(*asset.frame);
    if (impact.seated.is_plane()) {
        bear_plane(asset, impact.seated, depth, bearing);
    } else {
        bear_striker(asset, impact.seated, depth, bearing);
    }
    const float force = force_at(asset, impact, depth);
    const Bearing::Loads loads = bearing.loads(impact.seated.direction * (force / body.mass));
    Bending bending{body.field.frame.bends, work * frame_share(loads)};
    const float more = (bending.work - impact.bending) / body.mass;
    return absorb(*asset.frame, loads, more, bending.bends) ? std::optional(bending) : std::nullopt;
}

}  // namespace wreck
