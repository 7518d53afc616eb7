// How crush and direct hits become each part's damage.
#include "runtime/parts/latches.hpp"
#include "runtime/parts/pose.hpp"

namespace wreck {
namespace {

constexpr float felt_within_m = 0.08F;
constexpr float shrugged_off_m = 0.04F;  // of severity, by all but glass
constexpr float sheet_wear = 0.3F;
constexpr float glass_wear = 2;
constexpr float open_leverage = 30;  // an open door has only its hinges, which about 8 kJ tear out

// The place on a part that is nearest the striker, and how far from it that is.
struct Nearest {
    Vec3 point;
    float gap = Bounds::huge;
};

Nearest nearest_to(const Asset& asset, const format::Part& part, const Hit& hit) {
    const Footprint& footprint = hit.footprint;
    Nearest nearest;
    if (footprint.is_plane()) {
        for (const format::Probe& probe : format::slice(asset.probes, part.probes)) {
            const float behind = dot(probe.rest - footprint.center, footprint.direction);
            if (behind < nearest.gap) nearest = {probe.rest, behind};
        }
        return nearest;
    }
    // From the host's own point too: wheels and mirrors are not part of the outer surface.
    for (const Vec3 center : {footprint.center, hit.touch}) {
        const Vec3 offset = part.bounds.nearest(center) - center;
        const Vec3 on_striker =
            center +
            footprint.across * std::clamp(dot(offset, footprint.across), -footprint.half_across,
                                          footprint.half_across) +
            footprint.along * std::clamp(dot(offset, footprint.along), -footprint.half_along,
                                         footprint.half_along);
        const Vec3 point = part.bounds.nearest(on_striker);
        const float gap = distance(point, on_striker) - 0.3F * footprint.rim_radius;
        if (gap < nearest.gap) nearest = {point, gap};
    }
    return nearest;
}

template <typename Wear>
void wear_struck_parts(Body& body, Parts& parts, const Hit& hit, Wear wear_of) {
    if (is_spared(body, WRECK_SPARE_PARTS)) return;
    const Asset& asset = *body.asset;
    const float within = felt_within_m * asset.car.scale;
    const uint32_t source = body.field.sources[hit.part];
    Bounds reach =
        hit.footprint.extent(within + hit.footprint.rim_radius, unbounded_m, unbounded_m);
    reach.add(hit.touch);
    for (uint32_t part = 1; part < asset.parts.size(); ++part) {
        const format::Part& record = asset.parts[part];
        const float wear = wear_of(record.kind);
        if (record.kind == WRECK_PART_BODY || wear <= 0) continue;
        if (part != hit.part && !record.bounds.overlaps(reach)) continue;
        const bool exposed =
            source == 0 ? is_in_place(body, parts, part) : body.field.sources[part] == source;
        if (!exposed) continue;
        const Nearest nearest = nearest_to(asset, record, hit);
        const float direct = parts[part].is_open() ? open_leverage : 1;
        add_wear(parts, part, nearest.point,
                 wear * (part == hit.part ? direct : saturate(1 - nearest.gap / within)));
    }
}

}  // namespace

void add_wear(Parts& parts, uint32_t part, Vec3 rest, float wear) {
    if (wear <= 0) return;
    PartState& state = parts[part];
    if (state.condition == WRECK_INTACT) state.crack_center = rest;
    state.wear += wear;
    parts.progress.unsettled = true;
}

void wear_parts(Body& body, Parts& parts, const Hit& hit) {
    const float floor = shrugged_off_m * body.asset->car.scale;
    const float felt = std::max(hit.after, floor) - std::max(hit.before, floor);
    wear_struck_parts(body, parts, hit, [&](uint32_t kind) {
        return kind == WRECK_PART_GLASS ? glass_wear * (hit.after - hit.before) : sheet_wear * felt;
    });
}

void sweep_mirrors(Body& body, Parts& parts, const Hit& hit) {
    wear_struck_parts(body, parts, hit, [&](uint32_t kind) {
        return kind == WRECK_PART_MIRROR ? (hit.after - hit.before) * body.exaggeration : 0;
    });
}

void measure_parts(Body& body, Parts& parts, const Bounds& changed, Trend trend) {
    if (is_spared(body, WRECK_SPARE_PARTS)) return;
    const Asset& asset = *body.asset;
    for (uint32_t part = 1; part < asset.parts.size(); ++part) {
        const format::Part& record = asset.parts[part];
        if (record.kind == WRECK_PART_BODY || !record.bounds.overlaps(changed)) continue;
        PartState& state = parts[part];
        // Its mounts are on its parent, and its own metal may have been hit since it was freed.
        const Layer& mounts = layer_of(body.field, record.parent);
        const Layer& own = layer_of(body.field, part);
        float worst = trend == Trend::deeper ? state.crush : 0;
        Vec3 place;
        for (const format::Probe& probe : format::slice(asset.probes, record.probes)) {
            if (trend == Trend::deeper && !changed.contains(probe.rest)) continue;
            float crush = strain_at(body.field, mounts, probe, record.center_of_mass);
            if (&own != &mounts && state.carrier == 0) {
                crush = std::max(crush, strain_at(body.field, own, probe, record.center_of_mass));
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
        state.baseline = std::min(state.baseline, worst);
        parts.progress.unsettled = true;
    }
}

}  // namespace wreck
