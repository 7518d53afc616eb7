#include "runtime/impact/pole.hpp"

#include "runtime/base/functions.hpp"
#include "runtime/parts/mass.hpp"

namespace wreck {
namespace {

constexpr float slowest_dig_m_s = 3;
constexpr float dig_ahead_m = 0.6F;   // a pole digs in if, this much further on,
constexpr float dig_within_m = 0.2F;  // it would be this far inside the car's outline
constexpr float wedge_slope = 0.6F;   // aside for each metre out; a dent's own is wider
// The host may move the vehicle or remove the pole without a word, so the grip cannot last.
constexpr float longest_grip_s = 1;
constexpr int sweeps = 24;

struct Pole {
    Vec3 center, axis;
    float radius = 0;
};

std::optional<Pole> upright_pole(const Contact& contact, float scale) {
    const Striker& striker = contact.striker;
    Pole pole{contact.point - contact.normal * striker.radius, striker.axis, striker.radius};
    if (striker.shape == WRECK_STRIKER_BOX) {
        const Vec3 half = striker.half_extents;
        const size_t longest = half.x > std::max(half.y, half.z) ? 0 : half.y > half.z ? 1 : 2;
        pole.axis = {};
        pole.axis[longest] = 1;
        pole.axis = rotate(striker.pose.rotation, pole.axis);
        pole.radius = std::max(half[(longest + 1) % 3], half[(longest + 2) % 3]);
        pole.center = striker.pose.position +
                      pole.axis * dot(contact.point - striker.pose.position, pole.axis);
    } else if (striker.shape != WRECK_STRIKER_CYLINDER) {
        return std::nullopt;
    }
    const bool stands =
        std::abs(pole.axis.y) > 0.7F && std::abs(dot(pole.axis, contact.normal)) < 0.8F;
    return stands && pole.radius <= stoutest_pole_m * scale ? std::optional(pole) : std::nullopt;
}

// The vehicle as the host will have it once it has applied this update's pushes. It turns only
// about the pole's axis.
struct Pinned {
    MassProperties whole;
    Vec3 axis;
    float inertia = 0;
    Vec3 velocity;
    float spin = 0;

    float lever(Vec3 point, Vec3 way) const { return dot(cross(point - whole.center, way), axis); }

    void push(Vec3 point, Vec3 impulse) {
        velocity += impulse / whole.mass;
        spin += lever(point, impulse) / inertia;
    }

    // Where a point that stands still in the world will be.
    Vec3 after(Vec3 point, float seconds) const {
        return whole.center + rotate(from_axis_angle(axis, -spin * seconds),
                                     point - whole.center - velocity * seconds);
    }
};

Pinned pinned_about(const Struck& s, Vec3 axis) {
    Pinned car{mass_of(s.body, s.parts, 0), axis};
    car.inertia = std::max(dot(car.whole.momentum(axis), axis), 1e-12F);
    car.velocity = s.body.motion.velocity;
    car.spin = dot(s.body.motion.spin, axis);
    for (const Push& push : s.pushes.all()) {
        car.push(push.point, push.impulse);
        car.spin += dot(push.spin, axis);
    }
    return car;
}

Vec3 shift_of(const Pushes& pushes) {
    Vec3 sum;
    for (const Push& push : pushes.all()) sum += push.shift;
    return sum;
}

}  // namespace

void overrule_if_pole(const Struck& s, Contact& contact) {
    if ((contact.flags & WRECK_CONTACT_RIDE_DOWN) == 0 || contact.part != 0 ||
        contact.other_mass > 0 || contact.other_softness > 0 || s.body.exaggeration <= 0) {
        return;
    }
    const format::Car& car = s.body.asset->car;
    const std::optional<Pole> pole = upright_pole(contact, car.scale);
    if (!pole) return;
    const Vec3 across = contact.velocity - pole->axis * dot(contact.velocity, pole->axis);
    const float speed = length(across);
    if (speed < slowest_dig_m_s) return;
    const Vec3 direction = across / speed;
    const Vec3 ahead = abs(pole->center + direction * (pole->radius + dig_ahead_m * car.scale) -
                           car.bounds.center());
    const Vec3 inner = car.bounds.size() / 2 - Vec3{1, 0, 1} * (dig_within_m * car.scale);
    if (ahead.x > inner.x || ahead.z > inner.z) return;
    // It stands still if the vehicle's own motion accounts for the contact's.
    const Vec3 own = velocity_at(car, s.parts.progress.last_motion, contact.point);
    if (length(own + contact.velocity) > speed / 2) return;

    contact.point = pole->center + direction * pole->radius;
    contact.normal = direction;
    contact.striker = {WRECK_STRIKER_CYLINDER, pole->radius, pole->axis};
    contact.cause = Cause::approach;
    contact.impulse = contact.closing_speed_after = 0;
    contact.flags |= overruled;
}

void grip_pole(const Struck& s, const Blow& blow, Ride& ride) {
    for (Ride& earlier : s.progress.rides) {
        if (earlier.impact.other != blow.other || !earlier.grip.is_on()) continue;
        earlier.grip = {};
        earlier.left = 0;
    }
    // As the step began, the vehicle had the last update's spin and the contact's velocity.
    const MassProperties whole = mass_of(s.body, s.parts, 0);
    const Vec3 spin = s.parts.progress.last_motion.spin;
    const Vec3 velocity = -blow.velocity - cross(spin, blow.point - whole.center);
    const Pinned now = pinned_about(s, blow.footprint.along);
    s.pushes.add({blow.other, whole.center, (velocity - now.velocity) * whole.mass,
                  spin - s.body.motion.spin});

    const Vec3 direction = blow.footprint.direction;
    const Vec3 pole = blow.point - direction * blow.footprint.rim_radius;
    ride.grip = {pole, pole + direction * dot(ride.tip - blow.point, direction), longest_grip_s};
}

void track_pole(const Struck& s, Ride& ride, float seconds) {
    const Footprint& wedge = ride.impact.reported;
    const Motion& motion = s.body.motion;
    const Vec3 center = mass_of(s.body, s.parts, 0).center;
    const Quat turn = from_axis_angle(wedge.along, -dot(motion.spin, wedge.along) * seconds);
    Grip& grip = ride.grip;
    grip.pole = center + rotate(turn, grip.pole - center) - motion.velocity * seconds;
    grip.pole += wedge.along * dot(center - grip.pole, wedge.along);
    if (ride.is_moving()) return;

    const format::Car& car = s.body.asset->car;
    const bool is_out = dot(grip.seat - grip.pole, wedge.direction) > ride.travel ||
                        distance(car.bounds.nearest(grip.pole), grip.pole) > wedge.rim_radius;
    grip.seconds -= seconds;
    if (is_out || !grip.is_on()) grip = {};
}

void hold_pole(const Struck& s, Ride& ride, float seconds) {
    if (seconds < 1e-5F) return;
    const Footprint& wedge = ride.impact.reported;
    Pinned car = pinned_about(s, wedge.along);
    Vec3& pole = ride.grip.pole;
    pole -= shift_of(s.pushes);
    pole += car.axis * dot(car.whole.center - pole, car.axis);
    const Vec3 apex = ride.grip.seat - wedge.direction * ride.left;
    const Vec3 next_apex = apex + wedge.direction * std::min(ride.left, ride.lent * seconds);

    // Sequential impulses. An overlap is left as it is, since to undo it would add energy.
    const std::array inwards{normalize(wedge.direction * wedge_slope + wedge.across),
                             normalize(wedge.direction * wedge_slope - wedge.across)};
    std::array<float, 2> impulses{};
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (size_t wall = 0; wall < 2; ++wall) {
            const Vec3 way = inwards[wall];
            const float overlap = dot(car.after(pole, seconds) - next_apex, way) -
                                  std::max(0.0F, dot(pole - apex, way));
            const float mobility = 1 / car.whole.mass + square(car.lever(pole, way)) / car.inertia;
            const float more = std::max(overlap / (mobility * seconds), -impulses[wall]);
            impulses[wall] += more;
            car.push(pole, way * more);
        }
    }
    if (impulses[0] + impulses[1] > 0)
        s.pushes.add(
            {ride.impact.other, pole, inwards[0] * impulses[0] + inwards[1] * impulses[1]});
}

}  // namespace wreck
