// The bumpers, the lids and the front fenders.
#include "cook/panels/plan.hpp"

namespace wreck::cook {
namespace {

constexpr float step_m = 0.015F;          // of the searches across the top view
constexpr float clearance_m = 0.03F;      // from a lamp or the floor
constexpr float scuttle_m = 0.07F;        // between a lid and a window
constexpr float shoulder_drop_m = 0.16F;  // below a lid's crown, where the side begins
constexpr float fender_top_m = 0.13F;     // from that shoulder in to the lid
constexpr float bumper_depth_m = 0.17F;
constexpr float thinnest_bumper_m = 0.13F;
constexpr float longest_wrap_m = 0.5F;  // round the corner, on what has a long overhang
constexpr float tallest_scoop_m = 0.22F;
constexpr float shortest_lid_m = 0.3F;
constexpr float tailgate_depth_m = 0.3F;
constexpr float bed_wall_m = 0.14F;
constexpr float window_frame_m = 0.05F;
constexpr float tailgate_drop_degrees = 88;

// How far out the top surface reaches at z before it turns down into the side.
float shoulder_at(const Planner& p, float z) {
    const float unit = p.car.unit;
    const auto top = [&](float x) { return top_at(p.shell, x, z, p.car.body.low.y); };
    const float crown = quantile(0.3F, 0, 0.5F * p.car.half_width, top);
    float x = p.car.half_width;
    while (x > 0.6F * p.car.half_width && top(x) < crown - shoulder_drop_m * unit)
        x -= step_m * unit;
    return x;
}

// A lid's side: straight, from where it is hinged towards an end of the car.
Seam lid_side(const Planner& p, float hinge_z, float end_z) {
    const auto edge = [&](float from, float to) {
        return quantile(0.5F, mix(hinge_z, end_z, from), mix(hinge_z, end_z, to),
                        [&](float z) { return shoulder_at(p, z); }) -
               fender_top_m * p.car.unit;
    };
    const float near = edge(0.05F, 0.35F);
    const float far = std::min(near, edge(0.45F, 0.75F));
    return sampled(
        axis_x, axis_z, std::min(hinge_z, end_z), std::max(hinge_z, end_z), 4,
        [&](float z) { return mix(near, far, ((z - hinge_z) / (end_z - hinge_z) - 0.2F) / 0.4F); });
}

// Just clear of a window's foot, which curves away towards its corners as a parabola.
Seam along_window(const Planner& p, const Glazing& window, float foot_z, float end) {
    const float unit = p.car.unit;
    Vec3 corner{p.car.half_width, 0, foot_z - end * 0.06F * unit};
    if (!window.points.empty()) {
        corner = std::ranges::max(window.points, {},
                                  [end](Vec3 q) { return q.x + 0.5F * end * q.z - 0.5F * q.y; });
    }
    return sampled(axis_z, axis_x, 0, 0.8F * p.car.half_width, 3, [&](float x) {
        const float out = saturate(x / std::max(corner.x, step_m * unit));
        return mix(foot_z, corner.z, square(out)) + end * scuttle_m * unit;
    });
}

// Where the top of the nose turns down into its face, or meets a lamp.
float brow_at(const Planner& p, float x) {
    const Anatomy& car = p.car;
    const float run = 4 * step_m * car.unit;
    const auto top = [&](float z) { return top_at(p.shell, x, z, car.body.low.y); };
    float z = mix(car.cowl, car.body.high.z, 0.62F);
    while (z < car.body.high.z && top(z) - top(z + run) < run) z += step_m * car.unit;
    const Bounds& lamp = car.headlamp;
    const float gap = clearance_m * car.unit;
    if (!lamp.empty() && x > lamp.low.x - 2 * gap && lamp.high.y > top(z) - gap)
        z = std::min(z, lamp.low.z - gap);
    return std::max(z, mix(car.cowl, car.body.high.z, 0.55F));
}

// The outline of the artist's hood, for the fenders to meet.
Seam own_hood_side(const PartOutline& hood) {
    const float slice = hood.bounds.size().z / 6;
    return sampled(axis_x, axis_z, hood.bounds.low.z, hood.bounds.high.z, 4, [&](float z) {
        float widest = 0.5F * hood.bounds.high.x;
        for (const Vec3 q : hood.points) {
            if (std::abs(q.z - z) < slice) widest = std::max(widest, q.x);
        }
        return widest;
    });
}

// The lowest height at which the body reaches this end's last stretch.
float foot_of_end(const Planner& p, float end) {
    const Anatomy& car = p.car;
    const float tip = end > 0 ? car.body.high.z : car.body.low.z;
    float y = car.body.low.y;
    const auto reaches = [&] {
        const auto z = p.shell.reach(end > 0 ? WRECK_ZONE_FRONT : WRECK_ZONE_REAR,
                                     {0.45F * car.half_width, y, 0});
        return z && std::abs(*z - tip) < 0.35F * car.unit;
    };
    while (y < car.belt && !reaches()) y += step_m * car.unit;
    return y;
}

float bumper_top(const Planner& p, float end) {
    const Anatomy& car = p.car;
    const Axle& axle = end > 0 ? car.front_axle : car.rear_axle;
    const Bounds& lamp = end > 0 ? car.headlamp : car.tail_lamp;
    float y = axle.y + (end > 0 ? 0.55F : 0.7F) * axle.radius;
    if (!lamp.empty()) y = std::min(y, lamp.low.y - clearance_m * car.unit);
    return std::max(y, foot_of_end(p, end) + thinnest_bumper_m * car.unit);
}

bool has_own_bumper(const Planner& p, float end) {
    const PartOutline* bumper = p.own(WRECK_PART_BUMPER, end);
    return bumper != nullptr && end * (bumper->bounds.center().z - p.car.body.center().z) > 0;
}

// From above the bumper, and up over the lamps unless they leave too little between them.
Seam trunk_bottom(Planner& p) {
    const Anatomy& car = p.car;
    const float gap = clearance_m * car.unit;
    float base = bumper_top(p, -1);
    if (has_own_bumper(p, -1)) base = p.own(WRECK_PART_BUMPER, -1)->bounds.high.y;
    if (p.seams.contains("bumper_rear")) base = p.seams["bumper_rear"][0].y;
    Seam seam{axis_y, axis_x, {{0, base + gap}}};
    const Bounds& lamp = car.tail_lamp;
    if (!lamp.empty() && !car.has_bed && lamp.high.y > base) {
        if (lamp.low.x < 0.4F * car.half_width) {
            seam.knots[0].y = lamp.high.y + gap / 2;
        } else {
            seam.knots.push_back({lamp.low.x - 2 * gap, base + gap});
            seam.knots.push_back({lamp.low.x - gap / 2, lamp.high.y + gap / 2});
        }
    }
    return p.settle("trunk_bottom", seam, WRECK_ZONE_REAR, 0, 0);
}

// A hatch that lifts with its window, or the back wall of a bed, which drops.
void plan_tailgate(Planner& p) {
    const Anatomy& car = p.car;
    const float unit = car.unit;
    const Bounds& window = car.rear_window.bounds;
    const auto tail_at = [&](float y) {
        return quantile(0.5F, 0, 0.5F * car.half_width, [&](float x) {
            return p.shell.reach(WRECK_ZONE_REAR, {x, y, 0}).value_or(car.rear_axle.z);
        });
    };
    const Seam bottom = trunk_bottom(p);
    const float low = bottom.knots[0].y;
    const float high = window.empty() ? car.roof - 2 * window_frame_m * unit : window.high.y;
    float front_z = (window.empty() ? tail_at(high) : window.high.z) + window_frame_m * unit;
    front_z = std::max(front_z, tail_at(mix(low, high, 0.4F)) + 2 * window_frame_m * unit);
    if (car.has_bed)
        front_z = std::min(tail_at(low), car.body.low.z + bed_wall_m * unit) + bed_wall_m * unit;
    const Seam front = p.settle("trunk_front", {axis_z, axis_x, {{0, front_z}}}, 0, 0, 0);
    Seam side = sampled(axis_x, axis_y, low, high, 4, [&](float y) {
        const float z = std::min(tail_at(y) + tailgate_depth_m * unit, front_z);
        return std::max(side_at(p.shell, y, z) - 2 * window_frame_m * unit, 0.6F * car.half_width);
    });
    if (!window.empty() && !car.has_bed) {
        for (Vec2& knot : side.knots) {
            if (knot.x >= window.low.y - 2 * window_frame_m * unit)
                knot.y = std::max(knot.y, 0.97F * window.high.x);
        }
    }
    side = p.settle("trunk_side", side, WRECK_ZONE_REAR, -0.04F, 0.04F);
    const Seam depth = sampled(axis_z, axis_y, low, high, 4,
                               [&](float y) { return tail_at(y) + tailgate_depth_m * unit; });
    p.add("tailgate", WRECK_PART_TRUNK, {below(front), below(side), above(bottom), below(depth)});
    if (!car.has_bed) return;
    p.panels.back().part.joint = Joint{.type = WRECK_JOINT_HINGE,
                                       .anchor = {0, low, tail_at(low)},
                                       .axis = {-1, 0, 0},
                                       .max_angle = radians(tailgate_drop_degrees)};
}

}  // namespace

void plan_bumper(Planner& p, float end) {
    if (has_own_bumper(p, end)) return;
    const Anatomy& car = p.car;
    const Axle& axle = end > 0 ? car.front_axle : car.rear_axle;
    const Bounds& lamp = end > 0 ? car.headlamp : car.tail_lamp;
    const uint32_t view = end > 0 ? WRECK_ZONE_FRONT : WRECK_ZONE_REAR;
    const std::string name = end > 0 ? "bumper_front" : "bumper_rear";
    const float foot = foot_of_end(p, end);
    const float guess = bumper_top(p, end);
    const float room_below = (guess - foot) / car.unit - 0.7F * thinnest_bumper_m;
    const float room_above = lamp.empty() ? 0.1F : (lamp.low.y - guess) / car.unit;
    Seam top = p.settle(
        name,
        sampled(axis_y, axis_x, 0, 0.85F * car.half_width, 2, [guess](float) { return guess; }),
        view, -std::min(room_below, 0.12F), std::clamp(room_above, 0.0F, 0.1F));
    // A ledge at the line's own height belongs to the bumper.
    for (Vec2& knot : top.knots) knot.y += 0.5F * step_m * car.unit;

    // It takes the face and wraps round to the wheel arch, but leaves the floor.
    const float tip = end > 0 ? car.body.high.z : -car.body.low.z;
    const bool is_car = p.model.vehicle_class == VehicleClass::car;
    const float arch =
        std::max(end * axle.z + 0.5F * axle.radius, is_car ? 0 : tip - longest_wrap_m * car.unit);
    const float wrap_x = std::max(axle.inner_x, 0.6F * car.half_width);
    Seam back = sampled(axis_z, axis_x, 0, wrap_x, 2, [&](float x) {
        const float face = quantile(0.35F, foot, guess, [&](float y) {
            return end * p.shell.reach(view, {x, y, 0}).value_or(axle.z);
        });
        return end * std::max(face - bumper_depth_m * car.unit, arch);
    });
    back.knots.push_back({wrap_x + 0.08F * car.unit, end * arch});
    p.add(name, WRECK_PART_BUMPER, {below(top), {back, end}});
}

void plan_nose(Planner& p, const Seam& door_front) {
    const Anatomy& car = p.car;
    const float unit = car.unit;
    const float nose = car.body.high.z;
    Seam side;
    Seam front;
    float hinge_z = car.cowl;
    if (const PartOutline* hood = p.own(WRECK_PART_HOOD, 1);
        hood && hood->bounds.high.z > car.cowl) {
        side = own_hood_side(*hood);
        front = straight(axis_z, std::min(hood->bounds.high.z, nose - 0.15F * unit));
    } else {
        const Seam rear = p.settle("hood_rear", along_window(p, car.windscreen, car.cowl, 1),
                                   WRECK_ZONE_ROOF, -0.03F, 0.16F);
        side = p.settle("hood_side", lid_side(p, car.cowl, nose - 0.15F * unit), WRECK_ZONE_ROOF,
                        -0.13F, 0.07F);
        front = sampled(axis_z, axis_x, 0, side.knots.back().y, 4,
                        [&](float x) { return brow_at(p, x); });
        for (size_t i = 1; i < front.knots.size(); ++i)
            front.knots[i].y = std::min(front.knots[i].y, front.knots[i - 1].y);
        front = p.settle("hood_front", front, WRECK_ZONE_ROOF, -0.12F, 0.03F);
        hinge_z = rear.knots.back().y;
        // Deep enough for a scoop's floor, but above the wheel wells.
        const Seam underside = sampled(axis_y, axis_z, hinge_z, front.knots[0].y, 4, [&](float z) {
            const float reach = std::min(z, front.knots.back().y);
            const float low = std::min(top_at(p.shell, side.at(reach), reach, car.belt),
                                       top_at(p.shell, 0, z, car.belt));
            return std::min(low, car.belt) - 0.07F * unit;
        });
        // An open car's pillars, or a light bar, may stand over it.
        const float crown = quantile(0.5F, hinge_z, front.knots[0].y,
                                     [&](float z) { return top_at(p.shell, 0, z, car.belt); });
        p.add("hood", WRECK_PART_HOOD,
              {above(rear), below(front), below(side), above(underside),
               below(straight(axis_y, std::max(crown, car.belt) + tallest_scoop_m * unit))});
    }
    // The windscreen's pillar stays on the body.
    const float pillar = top_at(p.shell, side.at(hinge_z), hinge_z + scuttle_m * unit, car.belt);
    const Seam under_pillar{
        axis_y,
        axis_z,
        {{hinge_z - scuttle_m * unit, pillar}, {hinge_z + unit, pillar + 3 * unit}}};
    const Seam floor = straight(axis_y, car.sill + clearance_m * unit);
    p.add_pair("fender", WRECK_PART_PANEL,
               {above(side), above(door_front), above(floor), below(under_pillar)});
    for (Vec2& knot : front.knots) knot.y = std::min(knot.y, nose - 0.2F * unit) - 0.1F * unit;
    const Seam lip =
        straight(axis_y, std::max(floor.knots[0].y, foot_of_end(p, 1) + clearance_m * unit));
    p.add("nose_panel", WRECK_PART_PANEL, {below(side), above(front), above(lip)});
}

void plan_trunk(Planner& p) {
    const Anatomy& car = p.car;
    const PartOutline* door = p.own(WRECK_PART_DOOR, -1);
    const bool has_barn_doors = door != nullptr && door->bounds.size().x > door->bounds.size().z;
    const PartOutline* lid = p.own(WRECK_PART_HOOD, -1);
    if (p.own(WRECK_PART_TRUNK, -1) || has_barn_doors ||
        (lid && lid->bounds.high.z < car.body.center().z))
        return;
    if (car.has_bed || p.model.vehicle_class != VehicleClass::car ||
        car.deck - car.body.low.z < (shortest_lid_m + scuttle_m) * car.unit) {
        plan_tailgate(p);
        return;
    }
    const Seam front = p.settle("trunk_front", along_window(p, car.rear_window, car.deck, -1),
                                WRECK_ZONE_ROOF, -0.08F, 0.03F);
    const Seam side =
        p.settle("trunk_side", lid_side(p, car.deck, car.body.low.z + 0.1F * car.unit),
                 WRECK_ZONE_ROOF, -0.13F, 0.07F);
    // Only its end hangs down, so a wheel well or a seat under it stays.
    const Seam bottom = trunk_bottom(p);
    const float lid_y = quantile(0.2F, car.body.low.z + 0.25F * car.unit, front.knots[0].y,
                                 [&](float z) { return top_at(p.shell, side.at(z), z, car.belt); });
    const float tail = car.body.low.z + tailgate_depth_m * car.unit;
    const Seam underside{
        axis_y,
        axis_z,
        {{tail, car.body.low.y}, {tail + 0.1F * car.unit, lid_y - 0.1F * car.unit}}};
    p.add("trunk", WRECK_PART_TRUNK, {below(front), below(side), above(bottom), above(underside)});
}

}  // namespace wreck::cook
