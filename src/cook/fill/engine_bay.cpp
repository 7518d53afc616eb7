// What is under the hood.
#include "cook/fill/insides.hpp"

namespace wreck::cook {
namespace {

using namespace modelling;

constexpr float radiator_setback_m = 0.24F;
constexpr float fan_room_m = 0.17F;  // from the radiator's middle to the engine
constexpr float hood_gap_m = 0.06F;
constexpr float own_engine_m2 = 0.25F;
constexpr float smallest_engine = 0.35F, largest_engine = 1.1F;  // of the typical one
constexpr float most_stretch = 1.35F;

float headroom(const Cavity& c, float half_width, float from_z, float to_z) {
    return quantile(0.1F, from_z, to_z,
                    [&](float z) {
                        return std::min(top_at(c.shell, 0, z, c.floor),
                                        top_at(c.shell, half_width, z, c.floor));
                    }) -
           hood_gap_m * c.unit;
}

// The aprons, with a rail along the top of each; the panel that holds the radiator; and a tray.
Shape walls(const Cavity& c, float front) {
    const float x = c.well_x[0];
    const float unit = c.unit;
    const auto top = [&](float z) { return headroom(c, x, z, z); };
    const float span = front - c.firewall;
    Path rail;
    for (const float z : spaced(c.firewall, front, 0.2F * unit))
        rail.push_back({x, top(z) - 0.03F * unit, z});
    const Shape apron = c.plate([&](float u, float v) {
        const float z = c.firewall + span * v;
        return Vec3{x - 0.01F * unit, mix(c.floor, mix(c.floor, top(z), 0.62F), u), z};
    });
    const Vec3 tower{x - 0.02F * unit, c.car.front_axle.y,
                     std::clamp(c.car.front_axle.z, c.firewall + 0.12F * unit,
                                std::max(front, c.firewall + 0.12F * unit))};
    const float rise = top(tower.z) - tower.y;
    const Shape strut =
        lathe(tower, {0, 1, 0},
              {{0.11F * unit, 0}, {0.08F * unit, rise}, {0.08F * unit, rise}, {0, rise}}, 6);
    const Shape post = c.plate([&](float u, float v) {
        return Vec3{mix(0.62F * x, c.half_width_at(c.floor, front), u), mix(c.floor, top(front), v),
                    front};
    });
    const Path tie = divided({{-x, top(front), front}, {x, top(front), front}}, 0.25F * unit);
    const Shape tray = c.plate(
        [&](float u, float v) { return Vec3{(2 * u - 1) * x, c.floor, c.firewall + span * v}; });
    const Vec3 half = Vec3{0.035F, 0.022F, 0.035F} * unit;
    return joined(
        {on_both_sides(
             joined({apron, post, c.fit(strut), c.fit(bar(rail, {half.x, 0, 0}, {0, half.y, 0}))})),
         c.fit(bar(tie, {0, half.y, 0}, {0, 0, half.z})), finished(Finish::underseal, tray),
         c.fit(sized(brake_booster({.roundness = 0.7F}), Vec3{1, 1, 1} * (0.8F * unit),
                     {0.62F * x, top(c.firewall) - 0.14F * unit, c.firewall}))});
}

// As large as fits about the place that the config gives, or about the middle of `room`.
void add_engine(Filler& f, Bounds room) {
    const Cavity& c = f.cavity;
    std::optional<Vec3>& place = f.components[WRECK_COMPONENT_ENGINE];
    if (place && place->z < c.firewall) {
        room.low.z = c.car.body.low.z + radiator_setback_m * c.unit;
        room.high.z = c.firewall;
    }
    const float z = place ? place->z : room.center().z;
    const float reach = std::min({z - room.low.z, room.high.z - z, 0.4F * c.unit});
    room.high.y = headroom(c, 0.45F * room.high.x, z - reach / 2, z + reach / 2);
    const float height = std::min(room.size().y, largest_engine * c.unit * engine_bounds.size().y);
    const Vec3 center = place.value_or(
        Vec3{0, room.high.y - height * engine_bounds.high.y / engine_bounds.size().y, z});
    Vec3 scale;
    for (size_t axis = 0; axis < 3; ++axis) {
        scale[axis] = std::min({(room.high[axis] - center[axis]) / engine_bounds.high[axis],
                                (room.low[axis] - center[axis]) / engine_bounds.low[axis],
                                largest_engine * c.unit});
    }
    const float least = std::min({scale.x, scale.y, scale.z});
    if (least < smallest_engine * c.unit) return;
    scale = min(scale, Vec3{1, 1, 1} * (most_stretch * least));
    const Bounds taken{center + multiply(engine_bounds.low, scale) * 0.7F,
                       center + multiply(engine_bounds.high, scale) * 0.7F};
    if (c.area_within(taken) > own_engine_m2 * square(c.unit)) return;
    f.add("engine", Finish::iron, c.fit(sized(engine(f.detail), scale, center))).rigid = true;
    place = center;
}

}  // namespace

void add_engine_bay(Filler& f) {
    const Cavity& c = f.cavity;
    const float unit = c.unit;
    const float x = c.well_x[0];
    const float front = quantile(0.3F, c.floor + 0.15F * unit, mix(c.floor, c.car.belt, 0.6F),
                                 [&](float y) { return c.face_at(1, 0.5F * x, y); }) -
                        radiator_setback_m * unit;
    if (front - c.firewall < 0.3F * unit) return;
    f.add("engine_bay", inner_paint, walls(c, front));
    const float floor = f.model.vehicle_class == VehicleClass::truck ? c.car.front_axle.y : c.floor;
    add_engine(f, {{-x + 0.06F * unit, floor, c.firewall + 0.03F * unit},
                   {x - 0.06F * unit, 0, front - fan_room_m * unit}});

    const float height = std::min(headroom(c, 0.6F * x, front, front) - floor, 0.6F * unit);
    if (height < 0.12F * unit) return;
    const Vec3 scale{0.66F * x / radiator_bounds.high.x, height / radiator_bounds.size().y, unit};
    const Vec3 center{0, headroom(c, 0.6F * x, front, front) - radiator_bounds.high.y * scale.y,
                      front};
    if (c.area_within({center + multiply(radiator_bounds.low, scale),
                       center + multiply(radiator_bounds.high, scale)}) >
        own_engine_m2 * square(unit)) {
        return;
    }
    // It goes with the nose, and so does not hide the engine.
    Part& core = f.add("radiator", Finish::steel, c.fit(sized(radiator(f.detail), scale, center)));
    core.kind = WRECK_PART_PANEL;
    core.joint = Joint{};
    if (!f.components[WRECK_COMPONENT_RADIATOR]) f.components[WRECK_COMPONENT_RADIATOR] = center;

    const Vec3 hub = center - Vec3{0, 0.05F * scale.y, 0.12F * unit};
    const float size = std::min(unit, 0.42F * height / fan_radius_m);
    Part& blades = f.add("fan", Finish::alloy,
                         two_faced(sized(fan(), {size, size, size}, hub), 0.002F * unit));
    blades.kind = WRECK_PART_SPINNER;
    blades.joint = Joint{.anchor = hub, .axis = {0, 0, 1}};

    const float z = front - 0.16F * unit;
    const Vec3 top{-x + 0.1F * unit, headroom(c, x, z, front) - 0.04F * unit, z};
    f.add("battery", Finish::satin_black,
          c.fit(sized(battery(f.detail), Vec3{1, 1, 1} * (0.9F * unit), top)));
}

}  // namespace wreck::cook
