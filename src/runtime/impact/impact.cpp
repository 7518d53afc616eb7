#include "runtime/impact/impact.hpp"

#include "runtime/base/profile.hpp"
#include "runtime/events/events.hpp"
#include "runtime/impact/scrape.hpp"
#include "runtime/paint/brush.hpp"
#include "runtime/parts/joints.hpp"
#include "runtime/parts/latches.hpp"
#include "runtime/parts/pose.hpp"

namespace wreck {
namespace {

constexpr float longest_crash_s = 0.25F;  // parts wait no longer than this
constexpr float same_impact_cosine = 0.95F;
constexpr float buried_impact_cosine = 0.75F;
constexpr float same_impact_drift_m = 0.25F;
constexpr float scuff = 0.07F;             // scratch from any hit, even one that springs back
constexpr float blast_coupling = 0.25F;    // of the energy that reaches the car, into its metal
constexpr float bullet_dimple_m = 0.012F;  // at 1 kJ
constexpr float bullet_wear_m = 0.1F;
constexpr float front_stiffness_per_s = 27;  // Campbell's b1 for a typical front

bool continues(const Impact& impact, const Footprint& now, const format::Car& car) {
    const Footprint& then = impact.reported;
    const float growth =
        std::max(now.half_across - then.half_across, now.half_along - then.half_along);
    // Once a pole is in its own dent, a collider meets it with the slanting sides of the wedge.
    const bool buried = then.half_across < then.rim_radius && impact.depth > then.rim_radius;
    return dot(now.direction, then.direction) >
               (buried ? buried_impact_cosine : same_impact_cosine) &&
           growth < 2 * car.grid.cell &&
           then.overhang_squared(now.center - then.center) <
               square(same_impact_drift_m * car.scale);
}

void begin_impact(const Struck& s, const Blow& blow, Impact& impact) {
    const Layer& layer = layer_of(s.body.field, blow.part);
    impact = {.other = blow.other, .part = blow.part, .reported = blow.footprint};
    Footprint footprint = blow.footprint;
    footprint.center = impact.touch =
        find_rest_position(*s.body.asset, s.body.field, layer, footprint.center);
    impact.seated = seat_on_surface(*s.body.asset, *s.body.kernels, footprint);
    impact.resistance.elastic = elastic_energy(s.body.asset->car, impact.seated, s.body.mass);
}

// The impact that this blow is more of, or a new one in the slot that has been idle longest.
Impact& find_impact(const Struck& s, const Blow& blow) {
    float elastic_spent = 0;
    for (Impact& impact : s.progress.impacts) {
        if (!is_live(impact) || impact.other != blow.other || impact.part != blow.part) continue;
        if (continues(impact, blow.footprint, s.body.asset->car)) return impact;
        // The same crash, turning or sliding: the car does not spring back twice.
        if (dot(impact.reported.direction, blow.footprint.direction) > 0.5F) {
            elastic_spent = std::max(elastic_spent, impact.energy);
        }
    }
    Impact& impact = *std::ranges::max_element(s.progress.impacts, {}, &Impact::idle);
    begin_impact(s, blow, impact);
    impact.resistance.elastic = std::max(0.0F, impact.resistance.elastic - elastic_spent);
    return impact;
}

// False if no metal moved.
bool press_to(const Struck& s, Impact& impact, float depth, float scratch) {
    if (depth <= impact.depth) return false;
    impact.depth = depth;
    bool dented = false;
    for_each_struck_layer(s.body, s.parts, impact.part, [&](size_t layer) {
        const NodeBox moved = apply_dent(
            *s.body.asset, *s.body.kernels, s.body.field, layer, impact.seated, depth,
            is_spared(s.body, WRECK_SPARE_PAINT) ? std::nullopt : std::optional(scratch));
        if (moved.empty()) return;
        s.parts.progress.unmeasured.merge(s.body.field.grid.reach(moved));
        dented = true;
    });
    return dented;
}

// How hard a hit is, as a length: the crush that a front with no elastic range would take from it.
float severity(const Struck& s, float energy) {
    return std::sqrt(2 * energy / s.body.mass) / front_stiffness_per_s * s.body.asset->car.scale;
}

void add_energy(const Struck& s, Impact& impact, float energy, float speed) {
    const float scratch = impact.energy == 0 ? scuff : 0;
    const float before = severity(s, impact.energy);
    impact.energy += energy;
    // Most impacts spring back, and never need their strips.
    const float work = impact.energy - impact.resistance.elastic;
    if (work > 0 && impact.resistance.strip_count == 0) {
        measure_resistance(*s.body.asset, *s.body.kernels, s.body.field,
                           layer_of(s.body.field, impact.part), impact.seated, s.body.mass,
                           speed * s.body.exaggeration, impact.resistance);
    }
    const float depth = depth_for(s.body.asset->car, impact.seated, impact.resistance, work);
    if (!press_to(s, impact, depth, scratch) && scratch > 0) {
        paint_contact(s.body, s.parts, s.painter, impact.part,
                      {.footprint = impact.seated, .add = {scratch, 0, 0}});
    }
    wear_parts(s.body, s.parts,
               {impact.part, impact.seated, impact.touch, before, severity(s, impact.energy)});
    s.parts.progress.last_blow = impact.seated.direction;
}

void report(const Struck& s, const Blow& blow, float energy) {
    const Pose pose = part_pose(s.body, s.parts, blow.part);
    add_event(s.body.events,
              {WRECK_EVENT_IMPACT, blow.part, pose * blow.point,
               rotate(pose.rotation, blow.footprint.direction), energy, blow.other_surface,
               blow.other, blow.surface, blow.cause, blow.speed});
}

void apply_collision(const Struck& s, const Blow& blow, float seconds) {
    apply_scrape(s, blow, seconds);
    if (blow.energy <= 0) return;
    push_joint(s.body, s.parts, blow.part, blow.point, blow.footprint.direction * blow.impulse);
    const float gain = square(s.body.exaggeration);
    if (gain < 1e-6F || blow.other_surface == WRECK_SURFACE_WATER) {
        report(s, blow, blow.energy);
        return;
    }
    Impact& impact = find_impact(s, blow);
    impact.idle = 0;
    impact.closing = blow.closing;
    // An approach carries the energy of the whole stop, and may be reported on several ticks.
    const float energy = blow.energy - (blow.cause == Cause::approach ? impact.energy / gain : 0);
    if (energy <= blow.energy * 1e-4F) return;
    report(s, blow, energy);
    add_energy(s, impact, energy * gain, blow.speed);
}

// The blast front is a sphere, and the car takes its share of the solid angle.
void apply_explosion(const Struck& s, Blow blow) {
    const format::Car& car = s.body.asset->car;
    const Vec3 center = blow.point;
    const Vec3 nearest = car.bounds.nearest(center);
    const float gap = distance(center, nearest);
    const float radius = blow.footprint.rim_radius;
    if (gap >= radius) return;
    const Vec3 direction =
        normalize(nearest - center, normalize(car.center_of_mass - center, {0, 1, 0}));
    const Vec3 size = car.bounds.size();
    const float area =
        dot(abs(direction), {size.y * size.z, size.x * size.z, size.x * size.y}) * 0.7F;
    const float energy = blow.energy * blast_coupling * (1 - gap / radius) * area /
                         std::max(2 * area + 4 * pi * square(gap), 1e-9F);
    const Vec3 across = perpendicular(direction);
    blow.point = nearest;
    blow.speed = std::sqrt(2 * energy / s.body.mass);
    blow.footprint = {
        nearest, direction, across, cross(direction, across), 0, 0, gap + 0.5F * car.scale};
    report(s, blow, energy);
    if (s.body.exaggeration < 1e-3F || energy <= 0) return;
    Impact impact;
    begin_impact(s, blow, impact);
    add_energy(s, impact, energy * square(s.body.exaggeration), blow.speed);
    paint_contact(
        s.body, s.parts, s.painter, 0,
        {.footprint = impact.seated, .add = {0, 0, saturate(2 * severity(s, energy) / car.scale)}});
}

// A bullet is through the skin before the structure feels it, so Campbell's law does not apply.
void apply_bullet(const Struck& s, const Blow& blow) {
    report(s, blow, blow.energy);
    const float force = std::min(std::sqrt(blow.energy / 1000) * s.body.exaggeration, 8.0F);
    if (force <= 0) return;
    const float scale = s.body.asset->car.scale;
    Impact impact;
    begin_impact(s, blow, impact);
    const float there = crush_along(*s.body.asset, s.body.field, layer_of(s.body.field, blow.part),
                                    impact.seated.center, impact.seated.direction);
    const float dimple = bullet_dimple_m * scale * force;
    press_to(s, impact, std::sqrt(square(there) + square(dimple)), 0);
    paint_contact(s.body, s.parts, s.painter, blow.part,
                  {.footprint = impact.seated, .add = {std::min(0.5F * force, 0.5F), 0, 0}});
    shoot_parts(s.body, s.parts, impact.touch, bullet_wear_m * scale * force);
}

}  // namespace

void apply_contacts(const Struck& s, ContactQueue& contacts, float seconds) {
    for (Impact& impact : s.progress.impacts) impact.closing = false;
    if (contacts.count > 0) {
        WRECK_PROFILE_SCOPE("wreck contacts");
        const format::Car& car = s.body.asset->car;
        const Chassis chassis{s.body.mass, car.center_of_mass, car.bounds.size(), car.scale};
        sort_contacts(contacts.slots.first(contacts.count));
        std::span<const Contact> queue = contacts.slots.first(contacts.count);
        std::array<Blow, max_blows_per_pair> storage;
        while (!queue.empty()) {
            for (const Blow& blow : gather_blows(queue, chassis, seconds, storage)) {
                switch (blow.cause) {
                    case Cause::explosion: apply_explosion(s, blow); break;
                    case Cause::bullet: apply_bullet(s, blow); break;
                    default: apply_collision(s, blow, seconds);
                }
            }
        }
        contacts.count = 0;
    }
    for (Impact& impact : s.progress.impacts) {
        // One that is still closing goes on into the next tick, however long this one was.
        if (!impact.closing) impact.idle += seconds;
        impact.age += seconds;
    }
    for (Scrape& scrape : s.progress.scrapes) scrape.idle += seconds;
}

bool is_crashing(const ImpactProgress& progress) {
    return std::ranges::any_of(progress.impacts, [](const Impact& impact) {
        return impact.closing && impact.age < longest_crash_s;
    });
}

}  // namespace wreck
