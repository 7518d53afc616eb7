#include "runtime/impact/impact.hpp"

#include "runtime/base/profile.hpp"
#include "runtime/events/events.hpp"
#include "runtime/impact/bending.hpp"
#include "runtime/impact/budget.hpp"
#include "runtime/impact/pole.hpp"
#include "runtime/impact/ride.hpp"
#include "runtime/impact/scrape.hpp"
#include "runtime/impact/weapons.hpp"
#include "runtime/impact/yield.hpp"
#include "runtime/paint/brush.hpp"
#include "runtime/parts/joints.hpp"
#include "runtime/parts/latches.hpp"
#include "runtime/parts/mass.hpp"
#include "runtime/parts/pose.hpp"

namespace wreck {
namespace {

constexpr float longest_crash_s = 0.25F;  // parts wait no longer than this
constexpr float same_impact_cosine = 0.95F;
constexpr float buried_impact_cosine = 0.75F;
constexpr float same_impact_drift_m = 0.25F;
constexpr float scuff = 0.07F;               // scratch from any hit, even one that springs back
constexpr float blast_coupling = 0.25F;      // of the energy that reaches the car, into its metal
constexpr float bullet_dimple_m = 0.008F;    // at 1 kJ
constexpr float front_stiffness_per_s = 27;  // Campbell's b1 for a typical front
constexpr float chipping_m_s = 3;            // a stone or a bat this fast cracks glass that it hits
constexpr size_t blows_at_once = 16;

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
    if (is_bent(s.body.field, layer)) {
        const Quat back = inverse(frame_turn(s.body.field, layer, impact.touch));
        for (Vec3* axis : {&footprint.direction, &footprint.across, &footprint.along}) {
            *axis = rotate(back, *axis);
        }
    }
    impact.seated = seat_on_surface(*s.body.asset, *s.body.kernels, footprint);
    impact.resistance.elastic = elastic_energy(s.body.asset->car, impact.seated, s.body.mass);
}

// The impact that this blow is more of, or a new one. That takes the slot that has been idle
// longest, or else the weakest's; if it is the weakest itself, it gets `spare` and is not kept.
Impact& find_impact(const Struck& s, const Blow& blow, Impact& spare) {
    float elastic_spent = 0;
    for (Impact& impact : s.progress.impacts) {
        if (!is_live(impact) || impact.other != blow.other || impact.part != blow.part) continue;
        if (continues(impact, blow.footprint, s.body.asset->car)) return impact;
        // The same crash, turning or sliding: the car does not spring back twice.
        if (impact.depth > 0 && dot(impact.reported.direction, blow.footprint.direction) > 0.5F) {
            elastic_spent = std::max(elastic_spent, impact.energy);
        }
    }
    const auto strength = [](const Impact& impact) { return impact.energy + impact.onset.held; };
    Impact* slot = &*std::ranges::max_element(s.progress.impacts, {}, &Impact::idle);
    if (is_live(*slot)) {
        slot = &*std::ranges::min_element(s.progress.impacts, {}, strength);
        if (strength(*slot) > std::max(blow.energy, blow.impulse * blow.share)) slot = &spare;
    }
    begin_impact(s, blow, *slot);
    slot->resistance.elastic = std::max(0.0F, slot->resistance.elastic - elastic_spent);
    return *slot;
}

// False if no metal moved.
bool press_to(const Struck& s, Impact& impact, float depth, float scratch) {
    if (depth <= impact.depth) return false;
    impact.depth = depth;
    bool dented = false;
    const Dent dent{impact.seated, depth,
                    is_spared(s.body, WRECK_SPARE_PAINT) ? Dent::unmarked : scratch};
    Edit edit = Edit::of(Edit::dent, dent);
    for_each_struck_layer(s.body, s.parts, impact.part, [&](size_t layer) {
        const NodeBox moved = apply_dent(*s.body.asset, *s.body.kernels, s.body.field, layer, dent);
        if (moved.empty()) return;
        note_edit(s.body.field.journal, edit, layer);
        s.parts.progress.unmeasured.merge(s.body.field.grid.reach(moved));
        dented = true;
    });
    return dented;
}

// How hard a hit is, as a length: the crush that a front with no elastic range would take from it.
float severity(const Struck& s, float energy) {
    return std::sqrt(2 * energy / s.body.mass) / front_stiffness_per_s * s.body.asset->car.scale;
}

void scuff_paint(const Struck& s, const Impact& impact) {
    paint_contact(s.body, s.parts, s.painter, impact.part,
                  {.footprint = impact.seated, .add = {scuff, 0, 0}});
}

void measure_once(const Struck& s, Impact& impact, float speed) {
    if (impact.resistance.strip_count > 0) return;
    measure_resistance(*s.body.asset, *s.body.kernels, s.body.field,
                       layer_of(s.body.field, impact.part), impact.seated, s.body.mass,
                       speed * s.body.exaggeration, impact.resistance);
}

void bend_under(const Struck& s, Impact& impact, float work) {
    const std::optional<Bending> bending = bending_under(s.body, impact, work);
    if (!bending) return;
    impact.bending = bending->work;
    if (bend_frame(s.body.field, bending->bends))
        s.parts.progress.unmeasured = whole_car(s.body.field);
}

// Only a blow bends the frame. A slow load is held from the other side, and a blast presses on all
// of the car's length at once.
enum class Source : uint8_t { blow, pressure };

void add_energy(const Struck& s, Impact& impact, float energy, float speed,
                Source source = Source::blow) {
    const float scratch = impact.energy == 0 ? scuff : 0;
    // What springs back wears nothing, so parts feel all of an impact only once it yields.
    const bool chips = speed * s.body.exaggeration > chipping_m_s;
    const bool was_felt = chips || impact.energy > impact.resistance.elastic;
    const float before = was_felt ? severity(s, impact.energy) : 0;
    impact.energy += energy;
    // Most impacts spring back, and never need their strips.
    const float work = impact.energy - impact.resistance.elastic;
    if (work > 0) measure_once(s, impact, speed);
    if (source == Source::blow) bend_under(s, impact, work);
    const float depth =
        depth_for(*s.body.asset, impact.seated, impact.resistance, work - impact.bending);
    if (!press_to(s, impact, depth, scratch) && scratch > 0) scuff_paint(s, impact);
    if (work <= 0 && !chips) return;
    wear_parts(s.body, s.parts,
               {impact.part, impact.seated, impact.touch, before, severity(s, impact.energy)});
    s.parts.progress.last_blow = impact.seated.direction;
}

void report(const Struck& s, const Blow& blow, float energy) {
    const Pose pose = part_pose(s.body, s.parts, blow.part);
    add_event(s.body.events,
              {WRECK_EVENT_IMPACT, blow.part, pose * blow.point,
               rotate(pose.rotation, blow.footprint.direction), energy, blow.other_surface,
               blow.surface, blow.other, blow.cause, blow.speed});
}

// Crushes the metal as far as the bodies have come.
void follow_ride(const Struck& s, Ride& ride) {
    const float energy = energy_due(*s.body.asset, ride) - ride.impact.energy;
    if (energy > 0) add_energy(s, ride.impact, energy, 0);
}

// False if the crush is too short to be worth it, or too many are under way.
bool start_ride(const Struck& s, Blow blow, bool has_yielded) {
    Ride* slot = free_ride(s.progress);
    if (slot == nullptr) return false;
    Ride ride;
    blow.footprint = backed_out(s.body.asset->car, blow.footprint, blow.point);
    begin_impact(s, blow, ride.impact);
    ride.impact.idle = 0;
    if (has_yielded) ride.impact.resistance.elastic = 0;
    blow.pivot_mass = mass_to_lend(s, blow);
    const float energy = blow.share * blow.pivot_mass * square(blow.speed) / 2;
    ride.last_energy = energy * square(s.body.exaggeration);
    if (ride.last_energy > ride.impact.resistance.elastic) measure_once(s, ride.impact, blow.speed);
    if (!plan_ride(s, blow, ride)) return false;
    *slot = ride;
    report(s, blow, energy);
    follow_ride(s, *slot);
    return true;
}

// A slow load crushes for as long as it is more than the metal bears.
void apply_load(const Struck& s, const Blow& blow, Load load, Impact& impact) {
    const float most = load.force * load.travel;
    float total = 0;
    // One tick may take it through the elastic range, and on into the metal.
    for (int stage = 0; stage < 2 && load.travel > 0; ++stage) {
        if (impact.energy >= impact.resistance.elastic) measure_once(s, impact, fastest_press_m_s);
        const float energy = energy_of_press(s.body, load, impact);
        if (energy <= 0) break;
        add_energy(s, impact, energy, 0, Source::pressure);
        total += energy;
    }
    if (total > 0) report(s, blow, std::min(total, most));
}

void apply_collision(const Struck& s, Blow blow, const Backing& backing, float seconds) {
    apply_scrape(s, blow, seconds);
    if (blow.energy > 0)
        push_joint(s.body, s.parts, blow.part, blow.point, blow.footprint.direction * blow.impulse);
    const float gain = square(s.body.exaggeration);
    if (gain < 1e-6F || blow.other_surface == WRECK_SURFACE_WATER) {
        if (blow.energy > 0) report(s, blow, blow.energy);
        return;
    }
    const bool is_fast = blow.speed > gentle_speed(s.body, seconds);
    if (is_fast && (blow.flags & WRECK_CONTACT_RIDE_DOWN) != 0 && blow.part == 0 &&
        (!backing.is_pinned || (blow.flags & overruled) != 0)) {
        const bool has_yielded = interrupt_ride(s.progress, blow);
        if (start_ride(s, blow, has_yielded)) return;
    }
    Load load = load_of(s.body, blow, backing, seconds);
    if (blow.energy <= 0 && load.force == 0) return;

    Impact spare;
    Impact& impact = find_impact(s, blow, spare);
    // Physics that runs slower than the updates reports a whole step's impulse in one of them.
    if (is_live(impact) && impact.idle > seconds && blow.cause == Cause::impulse)
        load = load_of(s.body, blow, backing, impact.idle);
    impact.idle = 0;
    const float energy = energy_of_hit(s.body, blow, impact, seconds);
    impact.closing = blow.closing && impact.onset.is_hit;
    if (energy > 0) {
        report(s, blow, energy);
        add_energy(s, impact, energy * gain, blow.speed);
    } else if (load.force > 0) {
        apply_load(s, blow, load, impact);
    } else if (!is_fast && !blow.closing) {
        report(s, blow, blow.energy);  // a bump
        if (impact.age == 0) scuff_paint(s, impact);
    }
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
    add_energy(s, impact, energy * square(s.body.exaggeration), blow.speed, Source::pressure);
    paint_contact(
        s.body, s.parts, s.painter, 0,
        {.footprint = impact.seated, .add = {0, 0, saturate(2 * severity(s, energy) / car.scale)}});
    spread_blast(s, center, radius, blow.energy);
}

// A bullet is through the skin before the structure feels it, so Campbell's law does not apply.
void apply_bullet(const Struck& s, const Blow& round) {
    report(s, round, round.energy);
    const float force = std::min(std::sqrt(round.energy / 1000) * s.body.exaggeration, 8.0F);
    const std::optional<Blow> on_metal = force > 0 ? fire_round(s, round) : std::nullopt;
    if (!on_metal) return;
    const Blow& blow = *on_metal;
    const float scale = s.body.asset->car.scale;
    Impact impact;
    begin_impact(s, blow, impact);
    const float there = crush_along(*s.body.asset, s.body.field, layer_of(s.body.field, blow.part),
                                    impact.seated.center, impact.seated.direction);
    const float dimple = bullet_dimple_m * scale * force;
    press_to(s, impact, std::sqrt(square(there) + square(dimple)), 0);
    paint_contact(s.body, s.parts, s.painter, blow.part,
                  {.footprint = impact.seated, .add = {std::min(0.15F * force, 0.15F), 0, 0}});
}

Chassis chassis_of(const Struck& s, uint32_t part, float seconds) {
    const Asset& asset = *s.body.asset;
    Chassis chassis{s.body.mass, asset.car.center_of_mass, asset.car.bounds.size(), asset.car.scale,
                    resting_speed(s.body, seconds)};
    const PartState& state = s.parts[part];
    const uint32_t root = state.swings() && !state.handling.is_guided() ? part : state.carrier;
    if (root == 0) return chassis;
    const MassProperties own = mass_of(s.body, s.parts, root);
    chassis.mass = std::max(own.mass, 1e-9F);
    chassis.center_of_mass = own.center;
    chassis.size = asset.parts[root].bounds.size();
    return chassis;
}

void apply_blows(const Struck& s, std::span<const Contact> contacts, float seconds) {
    std::array<Blow, blows_at_once> storage;
    for (std::span<const Contact> queue = contacts; !queue.empty();) {
        size_t count = 0;
        while (!queue.empty() && count + max_blows_per_pair <= storage.size()) {
            count += gather_blows(queue, chassis_of(s, queue.front().part, seconds),
                                  std::span(storage).subspan(count).first<max_blows_per_pair>())
                         .size();
        }
        std::array<Backing, blows_at_once> backings;
        for (size_t i = 0; i < count; ++i) backings[i] = backing_of(s.body, storage[i], contacts);
        keep_within_budget(s.body, std::span(storage).first(count), backings);
        for (size_t i = 0; i < count; ++i) {
            switch (storage[i].cause) {
                case Cause::explosion: apply_explosion(s, storage[i]); break;
                case Cause::bullet: apply_bullet(s, storage[i]); break;
                default: apply_collision(s, storage[i], backings[i], seconds);
            }
        }
    }
}

}  // namespace

void apply_contacts(const Struck& s, ContactQueue& contacts, float seconds) {
    if (s.progress.is_blank && contacts.count == 0) return;
    for (Impact& impact : s.progress.impacts) impact.closing = false;
    for (Ride& ride : s.progress.rides) {
        if (ride.is_in_use() && advance_ride(s, ride, seconds)) follow_ride(s, ride);
    }
    if (contacts.count > 0) {
        WRECK_PROFILE_SCOPE("wreck contacts");
        const std::span<Contact> queued = contacts.slots.first(contacts.count);
        for (Contact& contact : queued) overrule_if_pole(s, contact);
        sort_contacts(queued);
        apply_blows(s, queued, seconds);
        contacts.count = 0;
    }
    bool is_blank = true;
    for (Ride& ride : s.progress.rides) {
        if (!ride.is_in_use()) continue;
        pace_ride(s, ride, seconds);
        is_blank = false;
    }
    for (Impact& impact : s.progress.impacts) {
        // One that is still closing goes on into the next tick, however long this one was.
        if (!impact.closing) impact.idle += seconds;
        impact.age += seconds;
        is_blank &= impact.idle == Bounds::huge;
    }
    for (Scrape& scrape : s.progress.scrapes) {
        scrape.idle += seconds;
        is_blank &= scrape.idle == Bounds::huge;
    }
    s.progress.is_blank = is_blank;
}

bool is_crashing(const ImpactProgress& progress) {
    if (progress.is_blank) return false;
    if (std::ranges::any_of(progress.rides, &Ride::is_moving)) return true;
    return std::ranges::any_of(progress.impacts, [](const Impact& impact) {
        return impact.closing && impact.age < longest_crash_s;
    });
}

}  // namespace wreck
