// How crush and direct hits become each part's damage.
#include "runtime/parts/latches.hpp"
#include "runtime/parts/pose.hpp"

namespace wreck {
namespace {

constexpr float felt_within_m = 0.08F;
constexpr float bullet_within_m = 0.03F;
constexpr float shrugged_off_m = 0.04F;  // of severity, by all but glass
constexpr float sheet_wear = 0.3F;
constexpr float glass_wear = 2;

bool is_brittle(uint32_t kind) { return kind == WRECK_PART_GLASS || kind == WRECK_PART_LIGHT; }

// The place on a part that is nearest the striker, and how far from it that is.
struct Nearest {
    Vec3 point;
    float gap = Bounds::huge;
};

Nearest nearest_to(const Asset& asset, const format::Part& part, const Hit& hit) {
    const Footprint& print = hit.print;
    Nearest nearest;
    if (print.is_plane()) {
        for (const format::Probe& probe : format::slice(asset.probes, part.probes)) {
            const float behind = dot(probe.rest - print.center, print.direction);
            if (behind < nearest.gap) nearest = {probe.rest, behind};
        }
        return nearest;
    }
    // From the host's own point too: wheels and mirrors are not part of the outer surface.
    for (const Vec3 center : {print.center, hit.touch}) {
        const Vec3 offset = part.bounds.nearest(center) - center;
        const Vec3 on_striker =
            center +
            print.across *
                std::clamp(dot(offset, print.across), -print.half_across, print.half_across) +
            print.along * std::clamp(dot(offset, print.along), -print.half_along, print.half_along);
        const Vec3 point = part.bounds.nearest(on_striker);
        const float gap = distance(point, on_striker) - 0.3F * print.rim_radius;
        if (gap < nearest.gap) nearest = {point, gap};
    }
    return nearest;
}

void add_wear(Vehicle& v, uint32_t part, Vec3 point, float wear) {
    if (wear <= 0) return;
    PartState& state = v.parts[part];
    if (state.condition == WRECK_INTACT) state.crack_center = point;
    state.wear += wear;
    v.parts_unsettled = true;
}

template <typename Wear>
void wear_struck_parts(Vehicle& v, const Hit& hit, Wear wear_of) {
    if (is_spared(v, WRECK_SPARE_PARTS)) return;
    const Asset& asset = *v.asset;
    const float within = felt_within_m * asset.car.scale;
    const uint32_t source = v.field.layers[hit.part].source;
    Bounds reach = hit.print.extent(within + hit.print.rim_radius, unbounded_m, unbounded_m);
    reach.add(hit.touch);
    for (uint32_t part = 1; part < asset.parts.size(); ++part) {
        const format::Part& record = asset.parts[part];
        const float wear = wear_of(record.kind);
        if (record.kind == WRECK_PART_BODY || wear <= 0) continue;
        if (part != hit.part && !record.bounds.overlaps(reach)) continue;
        const bool exposed =
            source == 0 ? is_in_place(v, part) : v.field.layers[part].source == source;
        if (!exposed) continue;
        const Nearest nearest = nearest_to(asset, record, hit);
        add_wear(v, part, nearest.point,
                 wear * (part == hit.part ? 1 : saturate(1 - nearest.gap / within)));
    }
}

}  // namespace

void wear_parts(Vehicle& v, const Hit& hit) {
    const float floor = shrugged_off_m * v.asset->car.scale;
    const float felt = std::max(hit.after, floor) - std::max(hit.before, floor);
    wear_struck_parts(v, hit, [&](uint32_t kind) {
        return kind == WRECK_PART_GLASS ? glass_wear * (hit.after - hit.before) : sheet_wear * felt;
    });
}

void sweep_mirrors(Vehicle& v, const Hit& hit) {
    wear_struck_parts(v, hit, [&](uint32_t kind) {
        return kind == WRECK_PART_MIRROR ? (hit.after - hit.before) * v.exaggeration : 0;
    });
}

void shoot_parts(Vehicle& v, Vec3 rest, float wear) {
    if (is_spared(v, WRECK_SPARE_PARTS)) return;
    const Asset& asset = *v.asset;
    for (uint32_t part = 1; part < asset.parts.size(); ++part) {
        const format::Part& record = asset.parts[part];
        if (record.kind == WRECK_PART_BODY || !is_in_place(v, part) ||
            distance(record.bounds.nearest(rest), rest) > bullet_within_m * asset.car.scale) {
            continue;
        }
        if (record.kind == WRECK_PART_WHEEL) force_condition(v, part, WRECK_BROKEN);
        // A round cracks a pane and puts out a lamp; sheet metal hardly notices.
        const float share = record.kind == WRECK_PART_GLASS ? 0.55F
                            : is_brittle(record.kind)       ? 2
                                                            : 0.05F;
        add_wear(v, part, rest, wear * share);
    }
}

void measure_parts(Vehicle& v, const Bounds& changed, Trend trend) {
    if (is_spared(v, WRECK_SPARE_PARTS)) return;
    const Asset& asset = *v.asset;
    for (uint32_t part = 1; part < asset.parts.size(); ++part) {
        const format::Part& record = asset.parts[part];
        if (record.kind == WRECK_PART_BODY || !record.bounds.overlaps(changed)) continue;
        PartState& state = v.parts[part];
        // Its mounts are on its parent, and its own metal may have been hit since it was freed.
        const Layer& mounts = layer_of(v.field, record.parent);
        const Layer& own = layer_of(v.field, part);
        float worst = trend == Trend::deeper ? state.crush : 0;
        Vec3 place;
        for (const format::Probe& probe : format::slice(asset.probes, record.probes)) {
            if (trend == Trend::deeper && !changed.contains(probe.rest)) continue;
            float crush = length(displacement(v.field, mounts, probe));
            if (&own != &mounts && state.carrier == 0) {
                crush = std::max(crush, length(displacement(v.field, own, probe)));
            }
            if (crush <= worst) continue;
            worst = crush;
            place = probe.rest;
        }
        if (trend == Trend::deeper && worst == state.crush) continue;
        if (state.condition == WRECK_INTACT && worst - state.crush > state.wear) {
            state.crack_center = mix(place, record.center_of_mass, 0.25F);
        }
        state.crush = worst;
        state.forgiven = std::min(state.forgiven, worst);
        v.parts_unsettled = true;
    }
}

}  // namespace wreck
