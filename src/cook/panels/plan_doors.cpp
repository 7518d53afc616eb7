// The side doors, from the windows above them and the wheel arches beside them.
#include "cook/panels/plan.hpp"

namespace wreck::cook {
namespace {

constexpr float door_length_m = 1.12F;
constexpr float longest_door_m = 1.5F;
constexpr float shortest_door_m = 0.5F;
constexpr float shortest_rear_foot_m = 0.42F;  // of a rear door, between the pillar and the arch
constexpr float sill_height_m = 0.09F;
constexpr float door_depth_m = 0.13F;
constexpr float thickest_door_m = 0.3F;  // with a trim panel of its own
constexpr float pillar_m = 0.08F;        // left on the body between two doors
constexpr float frame_m = 0.035F;        // round a window
constexpr float arch_lip_m = 0.13F;      // from a tyre to a door
constexpr float ahead_of_window_m = 0.14F;

// Half the length of an arch and its lip, at a height.
float arch_at(const Anatomy& car, const Axle& axle, float y) {
    const float radius = axle.radius + arch_lip_m * car.unit;
    return std::sqrt(std::max(0.0F, square(radius) - square(std::max(0.0F, y - axle.y))));
}

// The windows of the doors: the first, with any quarter light ahead of it, and the next.
std::vector<Bounds> door_windows(const Anatomy& car) {
    std::vector<Bounds> windows;
    for (const Glazing& window : car.side_windows) {
        const bool joins = !windows.empty() &&
                           (windows.back().size().z < shortest_door_m * car.unit ||
                            window.bounds.center().z > windows.back().low.z) &&
                           windows.back().low.z - window.bounds.high.z < 0.2F * car.unit;
        if (!joins) windows.emplace_back();
        windows.back().merge(window.bounds);
    }
    return windows;
}

// Where the doors end at the belt line, front to back: two places for one door, three for two.
std::vector<float> door_ends(const Planner& p) {
    const Anatomy& car = p.car;
    const float unit = car.unit;
    const std::vector<Bounds> windows = door_windows(car);
    const bool is_car = p.model.vehicle_class == VehicleClass::car;
    float front = std::min(car.cowl - 0.1F * unit, car.body.high.z - 0.25F * unit);
    if (!windows.empty() && windows[0].high.z > front - 0.7F * unit)
        front = std::min(front + 0.1F * unit, windows[0].high.z + ahead_of_window_m * unit);
    const float arch = car.rear_axle.z + arch_at(car, car.rear_axle, 0);
    const auto leaves_room = [&](float pillar) {
        return is_car && pillar - arch > shortest_rear_foot_m * unit;
    };
    const float usual = front - door_length_m * unit;
    if (windows.empty() || windows[0].high.z < usual) {
        if (leaves_room(usual) && !car.has_bed && usual - car.deck > 1.2F * unit)
            return {front, usual, arch - 0.2F * unit};
        return {front, std::max(usual, arch)};
    }
    const float back = windows[0].low.z - frame_m * unit;
    if (front - back > longest_door_m * unit) {  // one pane runs along the whole side
        if (leaves_room(usual) && usual - back > shortest_door_m * unit)
            return {front, usual, std::max(back, arch - 0.3F * unit)};
        return {front, usual};
    }
    if (windows.size() > 1 && windows[1].size().z > shortest_door_m * unit && leaves_room(back)) {
        const float pillar = (windows[0].low.z + windows[1].high.z) / 2;
        return {front, pillar,
                std::max(windows[1].low.z - frame_m * unit, pillar - longest_door_m * unit)};
    }
    return {front, std::min(back, front - shortest_door_m * unit)};
}

// The upper convex hull of the windows from the side (Andrew's monotone chain), with a frame
// round it. Without windows the doors end at the belt line.
Seam door_top(const Anatomy& car, float front, float back) {
    const float frame = frame_m * car.unit;
    std::vector<Vec2> points;
    for (const Glazing& window : car.side_windows) {
        if (window.bounds.low.z > front || window.bounds.high.z < back + 3 * frame) continue;
        for (const Vec3 q : window.points) {
            points.push_back({q.z + frame, q.y + 0.7F * frame});
            points.push_back({q.z - frame, q.y + 0.7F * frame});
        }
    }
    if (points.empty()) return straight(axis_y, car.belt);
    std::ranges::sort(points, {}, [](Vec2 q) { return std::pair(q.x, q.y); });
    points.push_back({points.back().x + frame / 2, car.belt - frame / 2});
    Seam seam{axis_y, axis_z};
    std::vector<Vec2>& hull = seam.knots;
    for (const Vec2 q : points) {
        const auto is_needless = [&] {
            const auto [a, b] = std::pair(hull[hull.size() - 2], hull.back());
            return (b.y - a.y) * (q.x - a.x) - (q.y - a.y) * (b.x - a.x) <
                   0.15F * frame * (q.x - a.x);
        };
        if (!hull.empty() && hull.back().x == q.x) hull.pop_back();
        while (hull.size() > 1 && is_needless()) hull.pop_back();
        hull.push_back(q);
    }
    return seam;
}

}  // namespace

Seam plan_doors(Planner& p) {
    const Anatomy& car = p.car;
    const float unit = car.unit;
    if (const PartOutline* door = p.own(WRECK_PART_DOOR, 1);
        door && door->bounds.size().z > door->bounds.size().x) {
        return straight(axis_z, door->bounds.high.z + frame_m * unit);
    }
    const std::vector<float> ends = door_ends(p);
    // A cab's doors are over its wheels, and a car's are behind them.
    const bool over_wheel = ends[0] > car.front_axle.z + 0.3F * car.front_axle.radius;
    const float sill = std::max(car.sill + sill_height_m * unit, car.belt - 0.85F * unit);
    Seam bottom = sampled(axis_y, axis_z, ends.back(), ends[0], over_wheel ? 8 : 2, [&](float z) {
        const float radius = car.front_axle.radius + arch_lip_m * unit;
        const float rise = square(radius) - square(z - car.front_axle.z);
        return over_wheel && rise > 0 ? std::max(sill, car.front_axle.y + std::sqrt(rise)) : sill;
    });
    bottom = p.settle("door_bottom", bottom, WRECK_ZONE_LEFT, -0.05F, 0.09F);

    const auto edge = [&](const char* name, float z, float least_m, float most_m) {
        const Seam guess = sampled(axis_z, axis_y, sill, car.belt, 5, [&](float y) {
            const float behind = arch_at(car, car.rear_axle, y);
            const float ahead = over_wheel ? 0 : arch_at(car, car.front_axle, y);
            const float clear = behind > 0 ? std::max(z, car.rear_axle.z + behind) : z;
            return ahead > 0 ? std::min(clear, car.front_axle.z - ahead) : clear;
        });
        return p.settle(name, guess, WRECK_ZONE_LEFT, least_m, most_m);
    };
    std::vector<Seam> edges{edge("door_front", ends[0], -0.16F, 0.07F)};
    if (ends.size() == 3) edges.push_back(edge("door_middle", ends[1], -0.09F, 0.09F));
    edges.push_back(edge("door_rear", ends.back(), -0.06F, 0.12F));
    const Seam top = p.settle("door_top", door_top(car, ends[0], ends.back()), 0, 0, 0);

    // The skin and what lies just behind it; above the belt, the window's frame alone.
    const float highest = std::ranges::max(top.knots, {}, &Vec2::y).y;
    const Bounds lower_half{{car.half_width - thickest_door_m * unit, sill, ends.back()},
                            {car.half_width, car.belt, ends[0]}};
    const float trim_x = p.shell
                             .extent_of(lower_half, {-1, 0, 0},
                                        0.3F * lower_half.size().y * lower_half.size().z, 0.35F)
                             .value_or(Bounds::huge) -
                         frame_m * unit;
    const Seam inner = sampled(axis_x, axis_y, sill, highest, 5, [&](float y) {
        const float side = quantile(0.35F, ends.back(), ends[0], [&](float z) {
            const float x = side_at(p.shell, std::min(y, top.at(z)), z);
            return x > 0.45F * car.half_width ? x : car.half_width;
        });
        return std::min(side - door_depth_m * unit, y < car.belt + 0.1F * unit ? trim_x : side);
    });
    for (size_t i = 1; i < edges.size(); ++i) {
        const char* name = edges.size() == 2 ? "door" : i == 1 ? "door_front" : "door_rear";
        Seam leading = edges[i - 1];
        for (Vec2& knot : leading.knots) knot.y -= i > 1 ? pillar_m * unit : 0;
        p.add_pair(name, WRECK_PART_DOOR,
                   {below(leading), above(edges[i]), above(bottom), below(top), above(inner)});
    }
    return edges[0];
}

}  // namespace wreck::cook
