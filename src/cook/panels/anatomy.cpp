#include "cook/panels/anatomy.hpp"

#include <map>

#include "cook/geometry/boxes.hpp"
#include "cook/rig/outline.hpp"

namespace wreck::cook {
namespace {

// On a typical car.
constexpr float typical_width_m = 1.8F;
constexpr float shortest_nose_m = 0.6F;
constexpr float usual_nose = 0.28F, longest_nose = 0.55F;  // of the length
constexpr float shortest_cabin_m = 0.7F;
constexpr float shallowest_notch_m = 0.05F;  // that parts a trunk lid from the rear window
constexpr float shallowest_bed_m = 0.16F;
constexpr float smallest_window_m = 0.14F;
constexpr float profile_step_m = 0.02F;

// Without wheels, they are where a typical car has them.
void find_axles(const Model& model, const Outline& outline, Anatomy& a) {
    const float length = a.body.size().z;
    const float radius = 0.075F * length;
    a.front_axle = {a.body.low.y + 0.35F * radius, a.body.high.z - 0.19F * length, radius,
                    0.68F * a.body.high.x};
    a.rear_axle = a.front_axle;
    a.rear_axle.z = a.body.low.z + 0.22F * length;
    std::vector<Axle> axles;
    for (size_t i = 0; i < model.parts.size(); ++i) {
        const Bounds& wheel = outline.parts[i].bounds;
        if (model.parts[i].kind != WRECK_PART_WHEEL || wheel.empty()) continue;
        axles.push_back({wheel.center().y, wheel.center().z, wheel.size().y / 2,
                         std::min(std::abs(wheel.low.x), std::abs(wheel.high.x))});
    }
    for (const Hub& hub : model.hubs)
        axles.push_back(
            {hub.center.y, hub.center.z, hub.radius, std::abs(hub.center.x) - hub.width / 2});
    if (axles.empty()) return;
    const auto [rear, front] = std::ranges::minmax(axles, {}, &Axle::z);
    if (front.z > a.body.center().z) a.front_axle = front;
    if (rear.z < a.body.center().z) a.rear_axle = rear;
}

// Triangle by triangle, since one part may hold several panes.
void find_glazing(const Model& model, const Shell& shell, Anatomy& a) {
    std::map<uint32_t, Glazing> sides;
    for (size_t t = 0; t < shell.triangles.size(); ++t) {
        const uint32_t part = model.meshes[shell.origins[t].mesh].part;
        if (model.parts[part].kind != WRECK_PART_GLASS) continue;
        const Vec3 center = blend(shell.positions, {shell.triangles[t], Vec3{1, 1, 1} / 3});
        Vec3 normal = normalize(area_vector(shell.positions, shell.triangles[t]));
        normal *= shell.facing(center, normal);
        const bool is_side = normal.x > 0.7F && center.x > 0.4F * a.body.high.x;
        const bool is_end = std::abs(normal.x) < 0.7F && std::abs(normal.z) > 0.17F;
        if (center.y < a.front_axle.y + a.front_axle.radius || !(is_side || is_end)) continue;
        // Through a cab with no back, the inside of the windscreen looks like a rear window.
        if (is_end && normal.y < -0.2F) continue;
        Glazing& glazing = is_side ? sides[part] : normal.z > 0 ? a.windscreen : a.rear_window;
        for (const uint32_t corner : shell.triangles[t]) {
            glazing.points.push_back(shell.positions[corner]);
            glazing.bounds.add(shell.positions[corner]);
        }
    }
    for (auto& [part, window] : sides) {
        const Vec3 size = window.bounds.size();
        if (std::min(size.y, size.z) > smallest_window_m * a.unit)
            a.side_windows.push_back(std::move(window));
    }
    std::ranges::stable_sort(a.side_windows, std::greater(),
                             [](const Glazing& window) { return window.bounds.center().z; });
    for (Glazing* glazing : {&a.windscreen, &a.rear_window}) {
        if (glazing->bounds.empty() || glazing->bounds.size().x < 0.5F * a.half_width)
            *glazing = {};
    }
}

Bounds highest_lamp(const Model& model, const Outline& outline, const Anatomy& a, float end) {
    std::vector<Bounds> lamps;
    for (size_t i = 0; i < model.parts.size(); ++i) {
        const Bounds& lamp = outline.parts[i].bounds;
        if (model.parts[i].kind != WRECK_PART_LIGHT || lamp.empty()) continue;
        const Axle& axle = end > 0 ? a.front_axle : a.rear_axle;
        if (end * (lamp.center().z - axle.z) > 0 && lamp.high.x > 0.5F * a.half_width &&
            lamp.low.y < a.belt + 0.1F * a.unit) {
            lamps.push_back(lamp);
        }
    }
    if (lamps.empty()) return {};
    Bounds cluster = std::ranges::max(lamps, {}, [](const Bounds& lamp) { return lamp.high.y; });
    for (const Bounds& lamp : lamps) {
        if (gap_between(lamp, cluster) < 0.03F * a.unit) cluster.merge(lamp);
    }
    return cluster;
}

// The height along the middle, without aerials and scoops.
float profile_at(const Shell& shell, const Anatomy& a, float z) {
    return quantile(0.5F, -0.5F * a.half_width, 0.5F * a.half_width,
                    [&](float x) { return top_at(shell, x, z, a.body.low.y); });
}

// Where the profile lies furthest under its chord from the end of the roof to this end of the car:
// the foot of a window. Nothing if it has no such notch.
std::optional<float> find_notch(const Shell& shell, const Anatomy& a, float end) {
    const float step = profile_step_m * a.unit;
    const float tip = (end > 0 ? a.body.high.z : a.body.low.z) - end * 0.04F * a.body.size().z;
    const float tip_y = profile_at(shell, a, tip);
    std::vector<Vec2> profile;
    for (float run = 0; run < a.body.size().z; run += step) {
        profile.push_back({run, profile_at(shell, a, tip - end * run)});
        if (profile.back().y > mix(tip_y, a.roof, 0.8F)) break;
    }
    // From the last place where the end is still rounding off, which is on the upper hull.
    const Vec2 high = profile.back();
    const auto slope = [&](Vec2 p) { return (high.y - p.y) / std::max(high.x - p.x, step); };
    const Vec2 low = std::ranges::min(std::span(profile).first(profile.size() / 2 + 1), {}, slope);
    const auto sag = [&](Vec2 p) {
        return p.x < low.x ? 0 : low.y + slope(low) * (p.x - low.x) - p.y;
    };
    const Vec2 notch = std::ranges::max(profile, {}, sag);
    if (sag(notch) < shallowest_notch_m * a.unit) return std::nullopt;
    return tip - end * notch.x;
}

float find_sill(const Shell& shell, const Anatomy& a) {
    const float margin = 0.3F * (a.front_axle.z - a.rear_axle.z);
    return quantile(0.5F, a.rear_axle.z + margin, a.front_axle.z - margin, [&](float z) {
        float y = a.body.low.y;
        while (y < a.body.center().y && side_at(shell, y, z) < 0.7F * a.half_width)
            y += 0.5F * profile_step_m * a.unit;
        return y;
    });
}

bool find_bed(const Shell& shell, const Anatomy& a) {
    const float depth = quantile(0.3F, a.body.low.z + 0.3F * a.unit, a.rear_axle.z, [&](float z) {
        const float wall = quantile(1, 0.7F * a.half_width, a.half_width,
                                    [&](float x) { return top_at(shell, x, z, a.body.low.y); });
        return wall - profile_at(shell, a, z);
    });
    return depth > shallowest_bed_m * a.unit;
}

}  // namespace

float quantile(float share, float from, float to, const std::function<float(float)>& function) {
    std::array<float, 15> values{};
    constexpr float last = values.size() - 1;
    for (size_t i = 0; i < values.size(); ++i)
        values[i] = function(mix(from, to, static_cast<float>(i) / last));
    std::ranges::sort(values);
    return values[static_cast<size_t>(share * last)];
}

Anatomy measure_anatomy(const Model& model, const Shell& shell) {
    const Outline outline = outline_of(model);
    Anatomy a{.body = shell.bounds()};
    const Vec3 size = a.body.size();
    const float breadth = size.x / typical_width_m;
    a.unit = std::min(breadth, std::sqrt(breadth * size.z / typical_length));
    find_axles(model, outline, a);
    a.half_width = quantile(0.7F, a.rear_axle.z, a.front_axle.z, [&](float z) {
        return quantile(0.8F, a.body.low.y, a.body.center().y,
                        [&](float y) { return side_at(shell, y, z); });
    });
    a.half_width = std::max(a.half_width, 0.35F * size.x);
    a.sill = find_sill(shell, a);
    const bool is_car = model.vehicle_class == VehicleClass::car;
    const float cabin_end = is_car ? a.body.low.z : a.body.high.z - 2 * a.unit;
    a.roof = quantile(0.85F, std::max(cabin_end, a.body.low.z), a.body.high.z,
                      [&](float z) { return profile_at(shell, a, z); });
    find_glazing(model, shell, a);

    const Bounds& screen = a.windscreen.bounds;
    a.cowl = screen.empty() ? find_notch(shell, a, 1).value_or(a.body.high.z) : screen.high.z;
    a.deck = a.rear_window.bounds.empty() ? find_notch(shell, a, -1).value_or(a.body.low.z)
                                          : a.rear_window.bounds.low.z;
    // A notch may be a rack's or a load's, and a rear window the windscreen seen from behind.
    const float nose = model.has_nose ? longest_nose * size.z : 1.5F * shortest_nose_m * a.unit;
    if (a.cowl < a.body.high.z - nose)
        a.cowl = a.body.high.z - (model.has_nose ? usual_nose * size.z : 0);
    if (a.deck > a.cowl - shortest_cabin_m * a.unit ||
        (!is_car && a.deck > a.body.low.z + a.unit)) {
        a.deck = a.body.low.z;
        a.rear_window = {};
    }
    a.has_nose = model.has_nose && a.body.high.z - a.cowl > shortest_nose_m * a.unit;
    a.has_bed = is_car && find_bed(shell, a);
    if (!a.side_windows.empty()) {
        const auto length = [](const Glazing& window) { return window.bounds.size().z; };
        a.belt = std::ranges::max_element(a.side_windows, {}, length)->bounds.low.y;
    } else if (!screen.empty()) {
        a.belt = screen.low.y;
    } else {
        a.belt = a.has_nose ? profile_at(shell, a, a.cowl) : mix(a.sill, a.roof, 0.55F);
    }
    a.headlamp = highest_lamp(model, outline, a, 1);
    a.tail_lamp = highest_lamp(model, outline, a, -1);
    return a;
}

}  // namespace wreck::cook
