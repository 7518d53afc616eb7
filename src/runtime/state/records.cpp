// Each function names every field in a structured binding, so a new field does not compile until
// it is listed here. Once a format is released, new fields need a new version: see docs/formats.md.
#include "runtime/state/records.hpp"

#include "runtime/api/limits.hpp"
#include "runtime/impact/impact.hpp"

namespace wreck::state {
namespace {

// Far beyond what the limits on the host's input can lead to, and far from overflowing.
constexpr float far = 1e8F;
constexpr float vast = 1e30F;
constexpr float unit = 1.5F;
constexpr uint32_t quarters = 4;

void part_index(Bits& io, uint32_t& part, const Asset& asset) {
    io.number(part, static_cast<uint32_t>(asset.parts.size() - 1));
}

void transfer(Bits& io, Cause& cause) {
    auto code = static_cast<uint32_t>(cause);
    io.number(code, static_cast<uint32_t>(Cause::bullet));
    cause = static_cast<Cause>(code);
}

void transfer(Bits& io, Pose& pose) {
    io.vector(pose.position, far);
    auto& [x, y, z, w] = pose.rotation;
    for (float* value : {&x, &y, &z, &w}) io.real(*value, -unit, unit);
}

void transfer(Bits& io, Footprint& print) {
    auto& [center, direction, across, along, half_across, half_along, rim_radius] = print;
    io.vector(center, far);
    for (Vec3* axis : {&direction, &across, &along}) io.vector(*axis, unit);
    for (float* size : {&half_across, &half_along, &rim_radius}) io.real(*size, 0, far);
}

void transfer(Bits& io, Resistance& resistance) {
    auto& [strips, strip_count, a, b, crumple, elastic] = resistance;
    io.number(strip_count, max_strips);
    for (auto& [behind, overhang_squared, crush] : std::span(strips).first(strip_count)) {
        io.real(behind, -far, far);
        io.real(overhang_squared, 0, vast);
        io.real(crush, 0, vast);
    }
    for (float* value : {&a, &b, &crumple, &elastic}) io.real(*value, 0, vast);
}

void transfer(Bits& io, Swing& swing) {
    auto& [angle, rate, hang, spin, asleep, hosted] = swing;
    io.real(angle, -far, far);
    io.real(rate, -far, far);
    io.vector(hang, unit);
    io.vector(spin, far);
    io.flag(asleep);
    io.flag(hosted);
}

}  // namespace

void transfer(Bits& io, PartRecord& record, const format::Part& part, Scope scope) {
    // The carrier and the hiding follow from the rest.
    [[maybe_unused]] auto& [attachment, condition, mount, crush, forgiven, wear, crack_center,
                            carrier, hidden, grade, swing, departure] = record.state;
    const bool fixed = part.kind == WRECK_PART_BODY;
    io.number(attachment, fixed ? WRECK_ATTACHED : WRECK_DETACHED);
    io.number(condition, WRECK_BROKEN);
    io.number(mount, 1);
    io.number(grade, quarters);
    if (!fixed) io.flag(record.owns_dents);
    for (float* damage : {&crush, &forgiven, &wear}) io.real(*damage, 0, vast);
    io.vector(crack_center, far);
    if (scope >= Scope::packet && attachment == WRECK_DETACHED) {
        auto& [pose, velocity, spin] = departure;
        transfer(io, pose);
        io.vector(velocity, vast);
        io.vector(spin, vast);
    }
    if (scope == Scope::snapshot) transfer(io, swing);
}

void transfer(Bits& io, Powertrain& powertrain) {
    auto& [crush, grades, engine_wear, heat, fire, doused_at] = powertrain;
    for (float& share : crush) io.real(share, 0, vast);
    for (uint32_t& grade : grades) io.number(grade, quarters);
    for (float* share : {&engine_wear, &heat, &fire}) io.real(*share, 0, 1);
    io.real(doused_at, 0, vast);
}

void transfer(Bits& io, Impact& impact, const Asset& asset) {
    auto& [other, part, idle, age, closing, reported, touch, seated, resistance, energy, depth] =
        impact;
    io.real(idle, 0, Bounds::huge);
    if (!is_live(impact)) return;  // all that counts then is how long ago it ended
    io.wide(other);
    part_index(io, part, asset);
    io.real(age, 0, vast);
    io.flag(closing);
    transfer(io, reported);
    io.vector(touch, far);
    transfer(io, seated);
    transfer(io, resistance);
    io.real(energy, 0, vast);
    io.real(depth, 0, far);
}

void transfer(Bits& io, Scrape& scrape, const Asset& asset) {
    auto& [other, part, idle, center, direction] = scrape;
    io.wide(other);
    part_index(io, part, asset);
    io.real(idle, 0, Bounds::huge);
    io.vector(center, far);
    io.vector(direction, unit);
}

void transfer(Bits& io, Contact& contact, const Asset& asset) {
    [[maybe_unused]] auto& [other, part, cause, point, normal, velocity, impulse,
                            closing_speed_after, other_mass, other_softness, energy, surface,
                            other_surface, striker, unused] = contact;
    // Twice the API's limits, which a change of unit may round past.
    constexpr float reach = 2 * api::max_length;
    constexpr float speed = 2 * api::max_speed;
    io.wide(other);
    part_index(io, part, asset);
    transfer(io, cause);
    io.vector(point, reach);
    io.vector(normal, unit);
    io.vector(velocity, speed);
    io.real(impulse, 0, 2 * api::max_impulse);
    io.real(closing_speed_after, -speed, speed);
    io.real(other_mass, 0, api::max_mass);
    io.real(other_softness, 0, far);
    io.real(energy, 0, api::max_energy);
    io.number(surface);
    io.number(other_surface);
    auto& [shape, radius, axis, pose, half_extents] = striker;
    io.number(shape, WRECK_STRIKER_BOX);
    io.real(radius, 0, reach);
    io.vector(axis, unit);
    transfer(io, pose);
    io.vector(half_extents, reach);
}

void transfer(Bits& io, Event& event, const Asset& asset) {
    auto& [type, part, point, direction, value, index, other, surface, cause, speed] = event;
    io.number(type);
    part_index(io, part, asset);
    io.vector(point, far);
    io.vector(direction, unit);
    io.real(value, 0, vast);
    io.number(index);
    io.wide(other);
    io.number(surface);
    transfer(io, cause);
    io.real(speed, 0, far);
}

void transfer(Bits& io, Motion& motion) {
    auto& [velocity, spin, acceleration, gravity, wind] = motion;
    io.vector(velocity, api::max_speed);
    io.vector(spin, api::max_spin);
    io.vector(acceleration, api::max_acceleration);
    io.vector(gravity, api::max_acceleration);
    io.vector(wind, api::max_speed);
}

void transfer(Bits& io, Bounds& bounds) {
    io.vector(bounds.low, Bounds::huge);
    io.vector(bounds.high, Bounds::huge);
}

void transfer(Bits& io, wreck_engine& engine) {
    auto& [rpm, throttle, nitro] = engine;
    io.real(rpm, 0, far);
    io.real(throttle, 0, 1);
    io.real(nitro, 0, 1);
}

void transfer(Bits& io, wreck_wheel_contact& contact) {
    auto& [grounded, surface, speed, slip_speed, spin_angle] = contact;
    io.number(grounded);
    io.number(surface);
    io.real(speed, -far, far);
    io.real(slip_speed, -far, far);
    io.real(spin_angle, -1e9F, 1e9F);
}

}  // namespace wreck::state
