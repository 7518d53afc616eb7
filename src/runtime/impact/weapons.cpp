// The figures here are estimates, not measurements. docs/play.md says what they come to.
#include "runtime/impact/weapons.hpp"

#include "runtime/parts/joints.hpp"
#include "runtime/parts/latches.hpp"
#include "runtime/parts/pose.hpp"
#include "runtime/parts/trace.hpp"

namespace wreck {
namespace {

constexpr float run_up_m = 0.4F;  // the host's collider may lie this far inside the real surface
constexpr float reference_round_j = 1000;
constexpr float round_wear_m = 0.1F;  // these two at that energy
constexpr float hole_radius_m = 0.007F;
constexpr float hardest_round = 8;  // times the reference's force

struct Armour {
    float toll;  // J that a round loses in getting through
    float wear;  // its share of a round's wear
};

// A round cracks a pane and puts out a lamp; sheet metal hardly notices.
constexpr Armour sheet{140, 0.05F}, pane{70, 0.55F}, lamp{40, 2}, tyre{250, 0.05F};

struct Organ {
    Vec3 half_size;  // m, about its place
    float toll;      // J that it can take from a round
    float ruin;      // J of rounds that ruin it
    float blast;     // J/m^2 that ruin it
};

// By WRECK_COMPONENT_*. A radiator is thin, and a few holes drain it. An engine stops a rifle.
constexpr std::array<Organ, format::component_count> organs{
    {{{0.3F, 0.25F, 0.25F}, 8000, 40e3F, 1.5e6F},
     {{0.4F, 0.22F, 0.04F}, 200, 1000, 3e5F},
     {{0.14F, 0.14F, 0.22F}, 4000, 25e3F, 2e6F},
     {{0.45F, 0.04F, 0.04F}, 1000, 6000, 1e6F}}};

// A blast's fluence is its energy over the area of its front. The impulse that it gives goes with
// the root of that, and so does the wear: these are the fluences that make a metre of it.
constexpr float pane_fluence_j_m2 = 5e5F, lamp_fluence_j_m2 = 1e6F;
constexpr float sheet_fluence_j_m2 = 2e6F, wheel_fluence_j_m2 = 6e6F;
constexpr float harmless_blast_m = 0.03F;  // of wear, which springs back
constexpr float nearest_blast_m = 0.4F;    // no nearer than this does it get any stronger
constexpr float lee_share = 0.3F;          // of the fluence, behind the vehicle's middle
constexpr float thrown_share = 0.002F;     // of the energy that falls on a part, into its motion
constexpr float fastest_throw_m_s = 20;

float force_of(float energy) {
    return std::min(std::sqrt(energy / reference_round_j), hardest_round);
}

Armour armour_of(uint32_t kind) {
    return kind == WRECK_PART_GLASS   ? pane
           : kind == WRECK_PART_LIGHT ? lamp
           : kind == WRECK_PART_WHEEL ? tyre
                                      : sheet;
}

// Returns the energy that the round has left.
float pass_surface(const Struck& s, const Crossing& at, float energy) {
    const format::Car& car = s.body.asset->car;
    const uint32_t kind = s.body.asset->parts[at.part].kind;
    const Armour armour = armour_of(kind);
    const float force = force_of(energy);
    const bool through = energy > armour.toll;
    if (through && takes_holes(kind) && !is_spared(s.body, WRECK_SPARE_PAINT)) {
        add_hole(car, s.parts.holes[s.body.asset->layouts[at.part].holes_slot],
                 {at.rest, at.normal, hole_radius_m * car.scale * std::sqrt(force)});
    }
    if (kind != WRECK_PART_BODY && !is_spared(s.body, WRECK_SPARE_PARTS)) {
        if (through && kind == WRECK_PART_WHEEL)
            force_condition(s.body, s.parts, at.part, WRECK_BROKEN);
        add_wear(s.parts, at.part, at.rest, round_wear_m * car.scale * force * armour.wear);
    }
    return energy - armour.toll;
}

// Through the components that it enters before `limit`, nearest first. Each is struck out of
// `entries` as it is passed.
float pass_organs(const Struck& s, std::span<float> entries, float limit, float energy) {
    for (auto next = std::ranges::min_element(entries); *next < limit && energy > 0;
         next = std::ranges::min_element(entries)) {
        const auto component = static_cast<uint32_t>(next - entries.begin());
        const float taken = std::min(energy, organs[component].toll);
        hurt_component(s.body, s.powertrain, component, taken / organs[component].ruin);
        energy -= taken;
        *next = Bounds::huge;
    }
    return energy;
}

struct Blast {
    Vec3 center;
    float radius, energy;
};

// In J/m^2. What lies beyond the middle of the vehicle is in its lee.
float fluence_at(const format::Car& car, const Blast& blast, Vec3 point) {
    const float gap = distance(point, blast.center);
    const Vec3 to_middle = car.bounds.center() - blast.center;
    const float beyond = dot(point - car.bounds.center(), normalize(to_middle));
    const float shelter = mix(1, lee_share, smoothstep(0, 0.5F * car.scale, beyond));
    return blast.energy * shelter * saturate(1 - gap / blast.radius) /
           (4 * pi * square(std::max(gap, nearest_blast_m * car.scale)));
}

float wear_from(uint32_t kind, float fluence) {
    const float metre = kind == WRECK_PART_GLASS   ? pane_fluence_j_m2
                        : kind == WRECK_PART_LIGHT ? lamp_fluence_j_m2
                        : kind == WRECK_PART_WHEEL ? wheel_fluence_j_m2
                                                   : sheet_fluence_j_m2;
    const float wear = std::sqrt(fluence / metre);
    return wear > harmless_blast_m ? wear : 0;
}

Vec3 middle_of(const Struck& s, uint32_t part) {
    return part_pose(s.body, s.parts, part) * center_of(s.body, s.parts, part);
}

// Away from the blast, and since the body is in the way, away from that too.
void throw_part(const Struck& s, const Blast& blast, uint32_t part) {
    const format::Car& car = s.body.asset->car;
    const format::Part& record = s.body.asset->parts[part];
    const Vec3 middle = middle_of(s, part);
    const float energy = thrown_share * fluence_at(car, blast, middle) * record.sail_area;
    const float speed = std::min(std::sqrt(2 * energy / std::max(record.mass, 1e-9F)),
                                 fastest_throw_m_s * std::sqrt(car.scale));
    const Vec3 outward = normalize(middle - car.center_of_mass, {0, 1, 0});
    Vec3 away = normalize(middle - blast.center, outward);
    away = normalize(away + outward * (0.5F - std::min(0.0F, dot(away, outward))), outward);
    if (tear_off_if_due(s.body, s.parts, part, away * speed)) return;
    const Quat to_part = inverse(part_pose(s.body, s.parts, part).rotation);
    push_joint(s.body, s.parts, part, center_of(s.body, s.parts, part),
               rotate(to_part, away) * (speed * record.mass));
}

}  // namespace

std::optional<Blow> fire_round(const Struck& s, const Blow& blow) {
    const format::Car& car = s.body.asset->car;
    const Vec3 direction = blow.footprint.direction;
    const Ray ray(blow.point - direction * (run_up_m * car.scale), direction);
    std::array<float, format::component_count> entries{};
    for (size_t i = 0; i < entries.size(); ++i) {
        const Vec3 place = component_position(s.body, i);
        const Vec3 half = organs[i].half_size * car.scale;
        entries[i] = enter_box(ray, {place - half, place + half}).value_or(Bounds::huge);
    }
    std::optional<Blow> on_metal;
    float energy = blow.energy * square(s.body.exaggeration);
    const Path path = trace(s.body, s.parts, ray);
    for (const Crossing& crossing : path.crossings()) {
        // A component's box may stick out of the skin, which is met first all the same.
        if (&crossing != path.slots.data())
            energy = pass_organs(s, entries, crossing.distance, energy);
        if (energy <= 0) break;
        const format::Part& record = s.body.asset->parts[crossing.part];
        if (!on_metal && takes_holes(record.kind) && record.rigid == 0) {
            on_metal = blow;
            on_metal->part = is_in_place(s.body, s.parts, crossing.part) ? 0 : crossing.part;
            const Pose back = inverse(part_pose(s.body, s.parts, on_metal->part));
            Footprint& mark = on_metal->footprint;
            on_metal->point = mark.center = back * ray.at(crossing.distance);
            for (Vec3* axis : {&mark.direction, &mark.across, &mark.along})
                *axis = rotate(back.rotation, *axis);
        }
        energy = pass_surface(s, crossing, energy);
    }
    pass_organs(s, entries, Bounds::huge, energy);
    return on_metal;
}

void spread_blast(const Struck& s, Vec3 center, float radius, float energy) {
    const format::Car& car = s.body.asset->car;
    const Blast blast{center, radius, energy * square(s.body.exaggeration)};
    for (uint32_t i = 0; i < format::component_count; ++i) {
        const float fluence = fluence_at(car, blast, component_position(s.body, i));
        if (wear_from(WRECK_PART_PANEL, fluence) > 0)
            hurt_component(s.body, s.powertrain, i, fluence / organs[i].blast);
    }
    if (is_spared(s.body, WRECK_SPARE_PARTS)) return;
    const auto is_exposed = [&s](uint32_t part) {
        return s.parts[part].carrier == 0 && s.body.asset->parts[part].kind != WRECK_PART_BODY;
    };
    for (uint32_t part = 1; part < s.parts.size(); ++part) {
        if (!is_exposed(part)) continue;
        const format::Part& record = s.body.asset->parts[part];
        add_wear(s.parts, part, record.center_of_mass,
                 car.scale * wear_from(record.kind, fluence_at(car, blast, middle_of(s, part))));
    }
    settle_parts(s.body, s.parts, true);  // glass goes before the door that it is in
    for (uint32_t part = 1; part < s.parts.size(); ++part) {
        if (is_exposed(part)) throw_part(s, blast, part);
    }
}

}  // namespace wreck
