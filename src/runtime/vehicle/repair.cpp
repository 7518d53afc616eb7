#include "runtime/field/repair.hpp"

#include "runtime/deform/hulls.hpp"
#include "runtime/impact/impact.hpp"
#include "runtime/parts/latches.hpp"
#include "runtime/vehicle/vehicle.hpp"

namespace wreck {
namespace {

constexpr float soft_edge_m = 0.35F;
constexpr float largest_gradual_step = 0.1F;

void close_holes(const format::Car& car, Holes& holes, const Repair& repair) {
    for (size_t i = count_of(holes); i-- > 0;) {
        const float share = repair.share(unpack_hole(car, holes[i]).rest);
        close_hole(holes, i, repair.steps(share, hole_sizes + 1));
    }
}

void repair_parts(Vehicle& v, const Repair& repair) {
    const Asset& asset = *v.body.asset;
    measure_parts(v.body, v.parts, Bounds::everywhere(), Trend::any);
    for (Holes& holes : v.parts.holes) close_holes(asset.car, holes, repair);
    for (uint32_t part = 1; part < v.parts.size(); ++part) {
        const float share = repair.share(asset.parts[part].bounds.nearest(repair.center));
        if (share > 0) mend_part(v.body, v.parts, part, repair.portion(share));
    }
}

void repair_powertrain(Vehicle& v, const Repair& repair) {
    const Asset& asset = *v.body.asset;
    const auto share = [&](size_t i) {
        return repair.share(asset.probes[asset.car.components[i].first].rest);
    };
    std::array<float, format::component_count> amounts{};
    for (size_t i = 0; i < amounts.size(); ++i) amounts[i] = repair.portion(share(i));
    mend_powertrain(v.body, v.powertrain, amounts);
    // Any repair of the engine puts the fire out; left burning it could outgrow a slow one.
    if (share(WRECK_COMPONENT_ENGINE) > 0) set_fire(v.body, v.powertrain, 0);
}

// A station is repaired with any part of the car's section there.
void repair_frame(Field& field, const Repair& repair) {
    if (!field.frame.bent) return;
    const Vec3 nearest = whole_car(field).nearest(repair.center);
    Bends bends = field.frame.bends;
    for (size_t i = 0; i < format::station_count; ++i) {
        const float share =
            repair.share({nearest.x, nearest.y, station_at(*field.frame.record, i).z});
        for (size_t mode = 0; mode < format::frame_modes; ++mode) {
            const auto most = static_cast<int32_t>(
                repair.steps(share, static_cast<uint32_t>(most_bend_steps[mode])));
            int16_t& steps = bends.steps[i][mode];
            steps = static_cast<int16_t>(steps - std::clamp<int32_t>(steps, -most, most));
        }
    }
    bend_frame(field, bends);
}

}  // namespace

void repair(Vehicle& v, float amount, Vec3 center, float radius) {
    const bool gradual = amount <= largest_gradual_step;
    if (amount <= 0 || (gradual && is_crashing(v.impacts))) return;
    if (!gradual) {
        // An impact remembers the crush it began with, and would press its dent back in.
        for (Impact& impact : v.impacts.impacts) impact.idle = Bounds::huge;
    }
    if (amount >= 1) v.impacts.rides = {};

    const Asset& asset = *v.body.asset;
    uint64_t& sum = v.parts.progress.repaired;
    const Repair step{sum % Repair::whole,
                      static_cast<uint64_t>(std::ceil(amount * static_cast<float>(Repair::whole))),
                      center, radius, soft_edge_m * asset.car.scale};
    sum = (step.phase + step.amount) % Repair::whole;
    if (amount >= 1 && radius == 0) {
        clear_field(asset, v.body.field);
    } else {
        Field& field = v.body.field;
        Edit edit = Edit::of(Edit::repair, step, gradual);
        repair_frame(field, step);
        for (size_t part = 0; part < v.parts.size(); ++part) {
            if (field.layers[part].in_use && v.parts[part].carrier == 0 &&
                repair_layer(field, part, step))
                note_edit(field.journal, edit, part);
        }
    }
    repair_parts(v, step);
    repair_powertrain(v, step);
    refresh_hulls(v.body, v.hulls, Bounds::everywhere(), Trend::any);
}

bool repair_part(Vehicle& v, uint32_t part) {
    const Bounds refitted = refit_part(v.body, v.parts, part);
    if (refitted.empty()) return false;
    refresh_hulls(v.body, v.hulls, refitted, Trend::any);
    return true;
}

}  // namespace wreck
