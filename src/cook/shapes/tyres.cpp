#include "cook/shapes/tyres.hpp"

namespace wreck::cook {
namespace {

// The shares of a gap that the crush and a fold may close.
constexpr float crush_closes = 0.85F;
constexpr float fold_closes = 0.3F;
// Metal further beside a tyre than this passes it freely.
constexpr float lane_m = 0.07F, clear_of_lane_m = 0.3F;
// No more of the crush is withheld or added, whatever the overhang.
constexpr float least_travel = 0.45F;
constexpr float most_travel = 1.6F;
// Of the gap to a tread, this share stays, so that layers keep their order.
constexpr float gap_kept = 0.2F;
constexpr float most_room_m = 0.02F;
constexpr float least_weight = 0.12F;  // metal that a blow hardly reaches cannot be moved by it

}  // namespace

Tyres::Tyres(const Model& model, const Dimensions& dimensions, const Crush& crush)
    : crush_(crush), unit_(dimensions.unit) {
    for (size_t part = 0; part < model.parts.size(); ++part) {
        const Bounds& box = dimensions.parts[part];
        if (model.parts[part].kind != WRECK_PART_WHEEL || box.empty()) continue;
        // A spare that lies flat or across the car does not roll in an arch.
        if (box.size().x > std::min(box.size().y, box.size().z) * 1.5F ||
            box.size().y < box.size().z * 0.7F || box.size().z < box.size().y * 0.7F) {
            continue;
        }
        tyres_.push_back({box.center(), box.size().y / 2, box.size().x / 2});
    }
    for (const Hub& hub : model.hubs) tyres_.push_back({hub.center, hub.radius, hub.width / 2});
}

// Under each blow the point moves by weight * travel, which may differ from the hub's movement by
// the gap between them along the car.
Vec3 Tyres::travel(Vec3 point) const {
    Vec3 travel = crush_.at(point);
    const float free = std::abs(travel.z);
    float own = free;
    for (const Tyre& tyre : tyres_) {
        const Vec3 arm = point - tyre.center;
        const float in_lane = 1 - smoothstep(lane_m * unit_, clear_of_lane_m * unit_,
                                             std::abs(arm.x) - tyre.half_width);
        if (in_lane == 0) continue;
        const float pushed = crush_.at(tyre.center).z;
        if (pushed * travel.z <= 0) continue;
        const float above = std::max(arm.y, 0.0F);
        const float tread = std::sqrt(std::max(square(tyre.radius) - square(above), 0.0F));
        const float gap = crush_closes * (std::max(std::abs(arm.z) - tread, 0.0F) +
                                          std::max(above - tyre.radius, 0.0F));
        float allowed = own;
        for (const float blow : {heavy_blow, medium_blow}) {
            const float hub = crush_.weight(tyre.center, 2, blow) * std::abs(pushed);
            const float weight = std::max(crush_.weight(point, 2, blow), 1e-3F);
            allowed = std::clamp(allowed, (hub - gap) / weight, (hub + gap) / weight);
        }
        own = mix(own, std::clamp(allowed, least_travel * free, most_travel * free), in_lane);
    }
    travel.z = std::copysign(own, travel.z);
    return travel;
}

Vec3 Tyres::keep_clear(Vec3 point, Vec3 fold) const {
    for (const Tyre& tyre : tyres_) {
        const Vec3 arm = point - tyre.center;
        const Vec3 radial{0, arm.y, arm.z};
        const Vec3 gap = normalize(radial) * std::max(length(radial) - tyre.radius, 0.0F) +
                         Vec3{arm.x - std::clamp(arm.x, -tyre.half_width, tyre.half_width), 0, 0};
        const Vec3 away = normalize(gap);
        fold += away * std::max(0.0F, -fold_closes * length(gap) - dot(fold, away));
    }
    return fold;
}

// A blow moves the point by (rise * y, weight * z) of its offset, so each step is along the
// gradient of its distance from the hub. Nothing is pushed down, towards the road.
Vec3 Tyres::off_treads(Vec3 point, Vec3 offset) const {
    for (const Tyre& tyre : tyres_) {
        const Vec3 arm = point - tyre.center;
        const Vec3 radial{0, arm.y, arm.z};
        const float gap = length(radial) - tyre.radius;
        const float beside = std::abs(arm.x) - tyre.half_width;
        const float share = (1 - smoothstep(lane_m * unit_, clear_of_lane_m * unit_, beside)) *
                            smoothstep(-0.3F * tyre.radius, 0, gap);
        if (share == 0 || gap > tyre.radius) continue;
        const float radius = tyre.radius + std::min({gap, gap_kept * gap, most_room_m * unit_});
        Vec3 cleared = offset;
        for (const float blow : {medium_blow, (light_blow + medium_blow) / 2, light_blow}) {
            const float weight = crush_.weight(point, 2, blow);
            const Vec3 hub{0, 0, crush_.weight(tyre.center, 2, blow) * crush_.at(tyre.center).z};
            const Vec3 now =
                radial + multiply(folded(cleared, 2, weight, fold_knee), {0, 1, 1}) - hub;
            const Vec3 away = normalize(now + radial);
            const float felt = std::max(weight, least_weight);
            const Vec3 gradient{0, std::max(away.y, 0.0F) * fold_rise(felt, fold_knee),
                                away.z * felt};
            const float short_by = std::max(0.0F, radius - dot(now, away));
            cleared += gradient * (short_by / std::max(dot(gradient, gradient), square(felt / 2)));
        }
        offset = mix(offset, cleared, share);
    }
    return offset;
}

}  // namespace wreck::cook
