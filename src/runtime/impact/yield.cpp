#include "runtime/impact/yield.hpp"

#include <utility>

namespace wreck {
namespace {

constexpr float gentle_m_s = 0.7F;
constexpr float longest_onset_s = 0.1F;  // a loss of speed that is spread wider is not sudden
// A roof must bear three times its car's weight on one edge (FMVSS 216a), and so does the rest.
constexpr float bearing_weights = 3;
constexpr float buckled_share = 0.55F;  // of a roof's yield force, that its pillars fold at
constexpr float creep_m_s = 0.25F;      // of a press that the solver holds still
constexpr float least_squeeze_m_s = 0.01F;
constexpr float past_rounding = 1.0001F;
constexpr float irresistible_n = 1e15F;

float gravity_of(const Body& body) { return std::max(gravity_m_s2, length(body.motion.gravity)); }

float bearing_force(const Body& body) { return bearing_weights * gravity_of(body) * body.mass; }

float yield_of_face(const Body& body, Vec3 direction) {
    return yield_force(
        body.asset->car,
        {.direction = direction, .half_across = unbounded_m, .half_along = unbounded_m}, body.mass);
}

// With no impulse to go by: the other body's weight, or a crusher that nothing stops.
Load load_before_solver(const Body& body, const Blow& blow, const Backing& backing, float seconds) {
    const Vec3 direction = blow.footprint.direction;
    if (backing.squeeze < least_squeeze_m_s) {
        return {blow.other_mass * dot(body.motion.gravity, direction), creep_m_s * seconds};
    }
    const float own = yield_of_face(body, direction);
    const float opposite = yield_of_face(body, -direction);
    if (own > 1.1F * opposite) return {};
    return {irresistible_n, backing.squeeze * seconds * (opposite > 1.1F * own ? 1 : 0.5F)};
}

}  // namespace

float resting_speed(const Body& body, float seconds) {
    return std::max(0.3F, 1.25F * gravity_of(body) * std::min(seconds, 0.1F));
}

float gentle_speed(const Body& body, float seconds) {
    return std::max(gentle_m_s, resting_speed(body, seconds));
}

float energy_of_hit(const Body& body, const Blow& blow, Impact& impact, float seconds) {
    const float gain = square(body.exaggeration);
    const float gentle = gentle_speed(body, seconds);
    if (blow.cause == Cause::approach) {
        // It carries the energy of the whole stop, and may be reported on several ticks.
        const float more = blow.energy - impact.energy / gain;
        return blow.speed > gentle && more > blow.energy * 1e-4F ? more : 0;
    }
    Onset& onset = impact.onset;
    if (blow.speed >= onset.last_speed || (!onset.is_hit && onset.age > longest_onset_s)) {
        onset = {.first_speed = blow.speed};
    }
    // After a full stop, the next blow is another nudge and not more of this one.
    const bool has_stopped = !blow.closing && blow.impulse > 0.9F * blow.pivot_mass * blow.speed;
    onset.last_speed = has_stopped ? 0 : blow.speed;
    onset.age += seconds;
    onset.held += blow.energy;
    if (!onset.is_hit) {
        if (onset.first_speed - std::max(0.0F, blow.speed_after) <= gentle) return 0;
        const float elastic = impact.resistance.elastic;
        const bool has_yielded = impact.energy > elastic;
        const float force = yield_force(body.asset->car, impact.seated, body.mass);
        const bool is_strong = blow.impulse * gain >= force * seconds;
        // One that has stopped may have done so in any part of the tick, and so with any force.
        const bool is_sharp = !blow.closing && (!has_yielded || onset.held * gain > elastic);
        if (!is_strong && !is_sharp) return 0;
        onset.is_hit = true;
        // The last one sprang back. A trace is kept, so that they scuff the paint only once.
        if (!has_yielded) impact.energy = std::min(impact.energy, 1e-6F * elastic);
    }
    return std::exchange(onset.held, 0.0F);
}

Load load_of(const Body& body, const Blow& blow, const Backing& backing, float seconds) {
    const float closing = dot(blow.velocity, blow.footprint.direction);
    if (seconds < 1e-6F || closing < -resting_speed(body, seconds)) return {};
    Load load;
    if (blow.cause == Cause::approach) {
        load = load_before_solver(body, blow, backing, seconds);
    } else {
        const float before = std::max({0.0F, blow.speed, closing});
        const float after = std::clamp(blow.speed_after, -before, before);
        const float speed = (before + after) / 2;
        // The part of the impulse that changed the vehicle's speed is a hit's.
        load.force = (blow.impulse - body.mass * (before - after)) / seconds;
        load.travel = (after > before / 2 ? speed : std::max(speed, creep_m_s)) * seconds;
    }
    load.travel *= blow.share;
    return load.force > bearing_force(body) ? load : Load{};
}

float energy_of_press(const Body& body, Load& load, const Impact& impact) {
    const format::Car& car = body.asset->car;
    const Footprint& footprint = impact.seated;
    const Resistance& resistance = impact.resistance;
    const float force = load.force * square(body.exaggeration);
    const float yield = yield_force(car, footprint, body.mass);
    const float elastic_left = resistance.elastic - impact.energy;

    // Campbell's law is for crashes. Under a steady load a roof's pillars buckle, and then bear no
    // more until it is down.
    const bool is_on_roof = footprint.direction.y < -0.8F;
    const float buckling = buckled_share * yield_of_face(body, footprint.direction);
    if (elastic_left > 0) {
        if (force <= (is_on_roof ? std::min(yield, buckling) : yield)) return 0;
        const float travel = std::min(load.travel, past_rounding * elastic_left / yield);
        load.travel -= travel;
        return yield * travel;
    }
    // Old crush is passed for nothing, so the dent starts where the least work takes it.
    const float step = car.grid.cell / 8;
    const float least = 0.01F * yield * step;
    const bool has_begun = work_for(*body.asset, footprint, resistance, impact.depth) > least / 2;
    const float depth =
        has_begun ? impact.depth : depth_for(*body.asset, footprint, resistance, least);
    const auto work_at = [&](float more) {
        return work_for(*body.asset, footprint, resistance, depth + more);
    };
    float resisting = std::max(yield, (work_at(step) - work_at(0)) / step);
    if (is_on_roof && depth < car.zones[WRECK_ZONE_ROOF].capacity)
        resisting = std::min(resisting, buckling);
    if (force <= resisting || depth >= deepest_dent_m * car.scale) return 0;
    const float work = work_at(std::exchange(load.travel, 0.0F));
    return has_begun ? work - work_at(0) : std::max(work + elastic_left, least);
}

}  // namespace wreck
