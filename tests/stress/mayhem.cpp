#include "stress/mayhem.hpp"

namespace wreck::test {
namespace {

template <typename T>
T take(std::span<const std::byte>& script) {
    T value{};
    const size_t size = std::min(script.size(), sizeof value);
    std::copy_n(script.begin(), size, reinterpret_cast<std::byte*>(&value));
    script = script.subspan(size);
    return value;
}

constexpr uint32_t surface_count = WRECK_SURFACE_ICE + 1;

}  // namespace

uint32_t Dice::below(uint32_t count) {
    return scripted ? take<uint8_t>(script) % count : random.below(count);
}

float Dice::between(float low, float high) {
    if (!scripted) return random.between(low, high);
    constexpr int steps = 224;
    const int step = take<uint8_t>(script);
    if (step <= steps) return mix(low, high, static_cast<float>(step) / steps);
    if (step == UINT8_MAX) return take<float>(script);
    // From 2^-45 to 2^42 times a usual number, to find the API's limits and the denormals.
    return std::ldexp(mix(low, high, static_cast<float>(take<uint8_t>(script)) / UINT8_MAX),
                      3 * (step - steps - 16));
}

Vec3 Dice::within(float limit) {
    return {between(-limit, limit), between(-limit, limit), between(-limit, limit)};
}

Mayhem::Mayhem(const wreck_asset* asset, Dice chosen, float unit)
    : dice(chosen), info_(host::info_of(asset)), unit_(unit) {}

Vec3 Mayhem::place() {
    const Bounds car{from_c(info_.bounds_min), from_c(info_.bounds_max)};
    return car.center() + multiply(car.size(), dice.within(0.5F));
}

wreck_contact Mayhem::hit() {
    Vec3 point = place();
    Vec3 normal = dice.within(0.4F);
    const size_t axis = dice.below(3);
    const bool from_above = dice.below(2) == 0;
    point[axis] = from_c(from_above ? info_.bounds_max : info_.bounds_min)[axis];
    normal[axis] = from_above ? -1 : 1;
    normal = normalize(normal);
    const float speed = dice.between(0, 11) * unit_;
    const Vec3 slide = dice.within(4) * unit_;
    const Vec3 turn = dice.within(1);
    const uint32_t other = dice.below(8);
    const uint32_t asks = other < 6 ? 0 : WRECK_CONTACT_RIDE_DOWN | WRECK_CONTACT_MAY_DROP;
    return {.other = other,
            .point = to_c(point),
            .normal = to_c(normal),
            .velocity = to_c(normal * speed + slide - normal * dot(slide, normal)),
            .impulse = info_.mass * speed * dice.between(0.2F, 1),
            .other_mass = dice.between(0, 3000),
            .other_softness = dice.between(0, 1),
            .other_surface = dice.below(surface_count),
            .part = dice.below(8) == 0 ? dice.below(info_.part_count) : 0,
            .flags = asks | (dice.below(5) == 0 ? uint32_t{WRECK_CONTACT_BEFORE_SOLVER} : 0),
            .striker = {dice.below(WRECK_STRIKER_BOX + 1), dice.between(0, 0.4F) * unit_,
                        to_c(dice.within(1)),
                        to_c(Pose{point - normal * unit_, {turn.x, turn.y, turn.z, 1}}),
                        to_c(dice.within(0.8F) * unit_)}};
}

// What a game's rules do.
void Mayhem::meddle(wreck_vehicle* v) {
    const uint32_t part = dice.below(info_.part_count);
    const wreck_vec3 at = to_c(place());
    const float share = dice.between(0, 1);
    const float radius = dice.below(3) == 0 ? 0 : share * 2 * unit_;
    switch (dice.below(17)) {
        case 0: {
            const wreck_explosion blast{to_c(from_c(at) * 2), 5 * unit_, share * 1e6F};
            wreck_vehicle_add_explosion(v, &blast, sizeof blast);
            break;
        }
        case 1: {
            const wreck_bullet bullet{at, to_c(dice.within(1)), share * 3000};
            wreck_vehicle_add_bullet(v, &bullet, sizeof bullet);
            break;
        }
        case 2: {
            const Vec3 add = dice.within(0.5F);
            const wreck_mark mark{at, radius, add.x, add.y, add.z};
            wreck_vehicle_paint(v, &mark, sizeof mark);
            break;
        }
        case 3: {
            const wreck_repair repair{sizeof repair, std::min(1.0F, 1.6F * share * share), at,
                                      radius};
            wreck_vehicle_repair(v, &repair);
            break;
        }
        case 4:
        case 5: wreck_vehicle_repair_part(v, part); break;
        case 6: wreck_vehicle_set_fire(v, share > 0.7F ? share : 0); break;
        case 7: wreck_vehicle_set_condition(v, part, dice.below(3)); break;
        case 8: wreck_vehicle_host_joint(v, part, dice.below(2)); break;
        case 9: wreck_vehicle_set_exaggeration(v, 2 * share); break;
        case 10: wreck_vehicle_hold_part(v, part, share, radius / unit_); break;
        case 11: wreck_vehicle_release_part(v, part); break;
        case 12: wreck_vehicle_latch_part(v, part, radius / unit_); break;
        case 13: wreck_vehicle_set_health(v, part % 4, share); break;
        case 14: wreck_vehicle_set_tyre(v, part % 4, 2 * dice.below(2)); break;
        default: wreck_vehicle_set_attachment(v, part, dice.below(3));
    }
}

// What a game's physics reports.
void Mayhem::steer(wreck_vehicle* v) {
    const wreck_motion motion{sizeof motion,
                              to_c(dice.within(20) * unit_),
                              to_c(dice.within(2)),
                              to_c(dice.within(15) * unit_),
                              to_c(dice.within(8) * unit_),
                              to_c(dice.within(5) * unit_)};
    const wreck_engine engine{dice.between(0, 7000), dice.between(0, 1), dice.between(0, 1)};
    const wreck_wheel_contact wheel{dice.below(2), dice.below(surface_count),
                                    dice.between(-5, 20) * unit_, dice.between(0, 8) * unit_,
                                    dice.between(-3, 3)};
    wreck_vehicle_set_motion(v, &motion);
    wreck_vehicle_set_engine(v, &engine, sizeof engine);
    wreck_vehicle_set_wheel_contact(v, dice.below(info_.wheel_count + 1), &wheel, sizeof wheel);
}

// Each tick of a crash takes half of the speed that is left.
void Mayhem::press_on(wreck_vehicle* v) {
    if (crash_ticks_ == 0) return;
    const Vec3 normal = from_c(crash_.normal);
    const float closing = dot(from_c(crash_.velocity), normal);
    std::array<wreck_contact, 2> points{crash_, crash_};
    points[1].point = to_c(from_c(crash_.point) + perpendicular(normal) * (0.2F * unit_));
    --crash_ticks_;
    for (wreck_contact& point : points) {
        point.closing_speed_after = crash_ticks_ > 0 ? closing / 2 : 0;
        point.impulse /= 4;
    }
    wreck_vehicle_add_contacts(v, points.data(), points.size(), sizeof points[0]);
    crash_.velocity = to_c(from_c(crash_.velocity) - normal * (closing / 2));
    crash_.impulse /= 2;
}

void Mayhem::call(wreck_vehicle* v) {
    switch (dice.below(3)) {
        case 0: meddle(v); break;
        case 1: steer(v); break;
        default:
            crash_ = hit();
            crash_ticks_ = 1 + dice.below(6);
            press_on(v);
    }
}

void Mayhem::tick(wreck_vehicle* v, float seconds) {
    press_on(v);
    while (dice.below(6) == 5) call(v);
    wreck_vehicle_update(v, seconds);
}

uint64_t observe(const wreck_asset* asset, const wreck_vehicle* v) {
    const wreck_asset_info info = host::info_of(asset);
    Digest digest;
    for (uint32_t part = 0; part < info.part_count; ++part) {
        const wreck_part_state state = host::state_of(v, part);
        digest.add(state);
        std::array<wreck_hole, WRECK_MAX_HOLES> holes{};
        uint32_t hole_count = 0;
        host::check(wreck_vehicle_read_holes(v, part, holes.data(), holes.size(), sizeof holes[0],
                                             &hole_count));
        if (hole_count > 0) digest.add(holes);
        digest.add(host::get<wreck_joint>(wreck_vehicle_get_joint, v, part));
        if (state.carrier == part)
            digest.add(host::get<wreck_body>(wreck_vehicle_get_body, v, part));
    }
    for (uint32_t i = 0; i < info.point_count; ++i) {
        digest.add(host::get<wreck_point>(wreck_vehicle_get_point, v, i).position);
    }
    for (uint32_t i = 0; i < info.hull_count; ++i) {
        digest.add(host::get<wreck_hull>(wreck_vehicle_get_hull, v, i).points);
    }
    for (uint32_t i = 0; i < info.wheel_count; ++i) {
        digest.add(host::get<wreck_wheel_state>(wreck_vehicle_get_wheel, v, i));
    }
    digest.add(host::get<wreck_health>(wreck_vehicle_get_health, v));
    digest.add(host::events_of(v));
    digest.add(host::emitters_of(v));
    return digest.value;
}

Mesh::Mesh(const wreck_asset* asset)
    : positions(host::lod_of(asset).vertex_count),
      normals(positions.size()),
      paint(positions.size()),
      tangents(positions.size()) {}

uint32_t Mesh::write(const wreck_vehicle* vehicle) {
    wreck_vertex_target target{sizeof target,
                               0,
                               revision,
                               host::stream_of(positions),
                               host::stream_of(normals),
                               host::stream_of(tangents),
                               host::stream_of(paint)};
    host::check(wreck_vehicle_write_vertices(vehicle, &target));
    revision = target.revision;
    return target.vertices_written;
}

bool Mesh::same_as(const Mesh& other) const {
    return positions == other.positions && normals == other.normals && paint == other.paint &&
           tangents == other.tangents;
}

uint64_t replay_hash(const wreck_asset* asset, std::span<const std::byte> recording) {
    const auto replay =
        host::make<wreck_replay>(wreck_replay_create, asset, recording.data(), recording.size());
    wreck_replay_frame frame{};
    while (frame.finished == 0)
        frame = host::get<wreck_replay_frame>(wreck_replay_step, replay.get());
    return host::hash_of(frame.vehicle);
}

}  // namespace wreck::test
