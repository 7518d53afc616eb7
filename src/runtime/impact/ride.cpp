#include "runtime/impact/ride.hpp"

#include "runtime/base/functions.hpp"
#include "runtime/impact/bending.hpp"
#include "runtime/impact/pole.hpp"
#include "runtime/parts/mass.hpp"

namespace wreck {
namespace {

constexpr float shortest_ride_m = 0.04F;
constexpr float arrived_m = 0.001F;
// Of a wedge's depth, that the folds of its mesh may stand out from the smooth field.
constexpr float proud_share = 0.1F;
constexpr float least_credible_share = 0.85F;  // of an estimate; less has some other cause
constexpr float parked_m_s = 0.2F;

// The solver's pushes are along the normal, which is into the vehicle.
void lend(const Struck& s, Ride& ride, float speed, float had) {
    ride.lent = speed;
    if (speed == had || ride.grip.is_on()) return;
    s.pushes.add({ride.impact.other, ride.pivot, ride.direction * (ride.mass * (had - speed))});
}

// At a steady deceleration a, v^2 = 2 a d.
float planned_speed(const Ride& ride) { return std::sqrt(2 * ride.braking * ride.left); }

// How far along the blow the struck metal will go: into its dent, and with the frame if that bends.
// A bend also moves the wedge aside, so a striker is let no further than it would go without one.
float travel_of(const Body& body, const Ride& ride, Vec3 rest, Vec3 direction) {
    const Asset& asset = *body.asset;
    const Impact& impact = ride.impact;
    const auto crush_to = [&](float depth) {
        return std::max(0.0F, travel_for(asset, rest, direction, depth) -
                                  travel_for(asset, rest, direction, ride.first_depth));
    };
    const float work = ride.last_energy - impact.resistance.elastic;
    const std::optional<Bending> bending = bending_under(body, impact, work);
    if (!bending) return crush_to(ride.last_depth);

    const float crush =
        crush_to(depth_for(asset, impact.seated, impact.resistance, work - bending->work));
    Frame frame = body.field.frame;
    set_bends(frame, bending->bends);
    if (!frame.bent) return crush;
    const Layer& layer = layer_of(body.field, 0);
    const format::Probe metal = probe_at(asset, rest);
    const Vec3 dented =
        rest + displacement(body.field, layer, metal) + impact.seated.direction * crush;
    const Vec3 moved = bend_point(frame, rest, dented) - position_of(body.field, layer, metal);
    return std::clamp(dot(moved, direction), 0.0F, crush_to(ride.last_depth));
}

}  // namespace

Ride* free_ride(ImpactProgress& progress) {
    Ride& ride = *std::ranges::min_element(progress.rides, {}, [](const Ride& one) {
        return one.is_moving() ? Bounds::huge : one.linger;
    });
    return ride.is_moving() ? nullptr : &ride;
}

bool interrupt_ride(ImpactProgress& progress, Blow& blow) {
    for (Ride& ride : progress.rides) {
        // One that began in this update has lent nothing that the solver could have taken.
        if (!ride.is_moving() || ride.impact.age == 0 || ride.impact.other != blow.other) continue;
        const float speed = blow.speed * blow.share;
        if (dot(ride.direction, blow.footprint.direction) < 0.7F || speed < ride.lent / 2) continue;
        if (speed < 1.2F * ride.lent)
            blow.speed = std::min(speed, planned_speed(ride)) / blow.share;
        ride = {};
        return true;
    }
    return false;
}

Footprint backed_out(const format::Car& car, Footprint footprint, Vec3 point) {
    float out = Bounds::huge;
    for (size_t axis = 0; axis < 3; ++axis) {
        const float slope = footprint.direction[axis];
        if (std::abs(slope) < 0.1F) continue;
        out = std::min(
            out, (point[axis] - (slope > 0 ? car.bounds.low : car.bounds.high)[axis]) / slope);
    }
    footprint.center -= footprint.direction * std::max(0.0F, out);
    return footprint;
}

float mass_to_lend(const Struck& s, const Blow& blow) {
    const float own = mass_of(s.body, s.parts, 0).mass;  // without the parts that have gone
    const float estimate = blow.pivot_mass * own / s.body.mass;
    if (blow.cause != Cause::approach || (blow.flags & overruled) != 0) return estimate;
    // No impulse was reported, but the vehicle's change of speed shows it.
    const Vec3 change = s.body.motion.velocity - s.parts.progress.last_motion.velocity;
    const float seen = own * dot(change, blow.footprint.direction) /
                       std::max(blow.speed - blow.speed_after, parked_m_s);
    return seen > least_credible_share * estimate ? std::min(seen, estimate) : estimate;
}

bool plan_ride(const Struck& s, const Blow& blow, Ride& ride) {
    const Asset& asset = *s.body.asset;
    const Footprint& seated = ride.impact.seated;
    const Resistance& resistance = ride.impact.resistance;
    const Vec3 direction = blow.footprint.direction;
    const Layer& layer = layer_of(s.body.field, 0);
    const Vec3 rest = seated.nearest(blow.point);
    ride.last_depth = depth_for(asset, seated, resistance, ride.last_energy - resistance.elastic);
    ride.first_depth =
        std::min(ride.last_depth, crush_along(asset, s.body.field, layer, rest, direction));
    ride.travel = travel_of(s.body, ride, rest, direction);
    const bool is_overruled = (blow.flags & overruled) != 0;
    if (ride.travel < shortest_ride_m * asset.car.scale && !is_overruled) return false;
    if (is_overruled) ride.travel *= 1 - proud_share;

    const Vec3 metal = position_of(s.body.field, layer, probe_at(asset, rest));
    const float sunk = std::max(0.0F, dot(blow.point - metal, direction)) * blow.share;
    const float speed = blow.speed * blow.share;
    ride.tip = metal + direction * ride.travel;
    ride.pivot = blow.pivot;
    ride.direction = direction;
    ride.mass = blow.pivot_mass;
    ride.travel = std::max(ride.travel, arrived_m);
    ride.braking = std::min(square(speed) / (2 * ride.travel), sane::length);
    ride.left = ride.travel - sunk > arrived_m ? ride.travel - sunk : 0;
    // A convex hull cannot hold a narrow dent, and would throw the striker out of it.
    if (is_overruled || seated.half_across + seated.rim_radius <= stoutest_pole_m * asset.car.scale)
        ride.linger = ride.travel;

    if (is_overruled) grip_pole(s, blow, ride);
    if (sunk > ride.travel && blow.other_mass == 0)
        s.pushes.add({blow.other, blow.point, {}, {}, direction * (sunk - ride.travel)});
    const float had = is_overruled ? speed : blow.speed_after * blow.share;
    lend(s, ride, ride.is_moving() ? std::max(0.0F, had) : 0, had);
    return true;
}

bool advance_ride(const Struck& s, Ride& ride, float seconds) {
    if (ride.grip.is_on()) track_pole(s, ride, seconds);
    if (!ride.is_moving()) {
        if (ride.grip.is_on()) return false;
        const float speed = length(velocity_at(s.body.asset->car, s.body.motion, ride.tip));
        if (speed > parked_m_s) ride.linger = std::max(0.0F, ride.linger - speed * seconds);
        return false;
    }
    const Vec3 spin = s.body.motion.spin;
    ride.direction =
        normalize(rotate(from_axis_angle(normalize(spin, {0, 1, 0}), -length(spin) * seconds),
                         ride.direction),
                  ride.direction);
    ride.impact.age += seconds;
    ride.left -= ride.lent * seconds;
    if (ride.left <= arrived_m) {
        ride.left = 0;
        lend(s, ride, 0, ride.lent);
    }
    return true;
}

void pace_ride(const Struck& s, Ride& ride, float seconds) {
    if (ride.is_moving()) {
        const float speed = planned_speed(ride);
        const float loss = ride.braking * seconds;
        lend(s, ride, loss <= speed ? speed - loss / 2 : ride.left / seconds, ride.lent);
    }
    if (ride.grip.is_on()) hold_pole(s, ride, seconds);
}

float energy_due(const Asset& asset, const Ride& ride) {
    if (!ride.is_moving()) return ride.last_energy;
    const Impact& impact = ride.impact;
    const float depth = mix(ride.last_depth, ride.first_depth,
                            saturate(ride.left / std::max(ride.travel, arrived_m)));
    return std::min(ride.last_energy, impact.resistance.elastic +
                                          work_for(asset, impact.seated, impact.resistance, depth));
}

}  // namespace wreck
