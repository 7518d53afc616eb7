#include "cook/shapes/crush.hpp"

#include "runtime/impact/dent.hpp"

namespace wreck::cook {
namespace {

// The share of each length that is lost at full weight.
constexpr float crumple_strain = 0.72F;
constexpr float cabin_strain = 0.16F;
constexpr float width_strain = 0.7F;
constexpr float height_strain = 0.6F;
constexpr float shortest_crumple_zone = 0.3F;  // of the car's length
constexpr float floor_height = 0.25F;          // of its height; the plane that does not move
constexpr float least_travel_m = 0.17F;        // a dent treats a shape as moving at least so far
constexpr float buckle_length_m = 1.15F;
constexpr float beam_drag = 4;

// max(0, x), with the corner rounded over this distance either side.
float ramp(float x, float rounding) {
    return std::abs(x) >= rounding ? std::max(x, 0.0F) : square(x + rounding) / (4 * rounding);
}

}  // namespace

format::Steel sheet_steel(float scale) {
    return {
        .fold_knee = fold_knee, .buckle_length = buckle_length_m * scale, .beam_drag = beam_drag};
}

Crush::Crush(const Model& model, const Dimensions& dimensions)
    : car_(dimensions.structure), scale_(dimensions.scale) {
    const float zone = shortest_crumple_zone * car_.size().z;
    cabin_front_ = std::clamp(model.cabin->high.z, car_.center().z, car_.high.z - zone);
    cabin_rear_ = std::clamp(model.cabin->low.z, car_.low.z + zone, car_.center().z);
}

Vec3 Crush::at(Vec3 p) const {
    const float rounding = 0.2F * scale_;
    const float crumpled = ramp(p.z - cabin_front_, rounding) - ramp(cabin_rear_ - p.z, rounding);
    return {-width_strain * (p.x - car_.center().x),
            -height_strain * (p.y - mix(car_.low.y, car_.high.y, floor_height)),
            -cabin_strain * (p.z - car_.center().z) - (crumple_strain - cabin_strain) * crumpled};
}

float Crush::weight(Vec3 point, size_t axis, float blow) const {
    point = car_.nearest(point);
    const float travel = at(point)[axis];
    const Vec3 face = travel < 0 ? car_.high : car_.low;
    Footprint wall;
    wall.direction[axis] = 1;
    const DentProfile dent(wall, blow * std::abs(at(face)[axis]),
                           {.bounds = car_, .scale = scale_, .grid = {}}, sheet_steel(scale_));
    const float behind = std::abs(face[axis] - point[axis]);
    const float crush = dent.depth * square(std::max(0.0F, 1 - behind / dent.spread));
    return saturate(crush / std::max(std::abs(travel), least_travel_m * scale_));
}

}  // namespace wreck::cook
