#include "tools/scenario/scenario.hpp"

#include <set>

#include "runtime/base/functions.hpp"
#include "runtime/base/random.hpp"
#include "tools/scenario/debris.hpp"

namespace wreck::scenario {
namespace {

constexpr float pole_radius_m = 0.127F;
constexpr float crash_s = 0.09F;
constexpr float scrape_s = 2;
constexpr float scrape_load_g = 0.25F;
constexpr int derby_hits = 60;
constexpr float derby_pause_s = 0.15F;
constexpr float slowest_derby_m_s = 10 / 3.6F;
constexpr float crusher_weights = 100;  // its force, in the vehicle's own weight
constexpr float crusher_stroke = 0.4F;  // of the vehicle's height
constexpr float longest_stroke_s = 60;
constexpr float blast_j = 20e6F;  // 5 kg of TNT
constexpr float blast_reach_m = 10;
constexpr int rounds_fired = 60;
constexpr float rifle_j = 2000, round_period_s = 0.1F;
constexpr float idle_rpm = 900;
constexpr float offset_overlap = 0.4F;  // of the car's width
constexpr float nose_softness = 0.25F;  // against a door; an estimate
constexpr float quarter_turn_s = 0.25F;
constexpr float quarter_turn_m_s = 2.4F;  // of a roll's speed that each quarter turn uses up

// One collision, from first touch until the two bodies move together.
struct Collision {
    Vec3 rest;  // the place on the undamaged car
    Vec3 normal;
    wreck_striker striker{};
    float speed = 0;
    uint64_t other = 1;
    float softness = 0;  // as in wreck_contact; above 0 it is a car of the same mass
    Vec3 slide;          // m/s of the other body along the surface
};

struct Stage {
    const wreck_asset* asset;
    wreck_vehicle* vehicle;
    const Settings& settings;
    wreck_asset_info info = host::info_of(asset);
    Bounds car = chassis_bounds(asset, host::create(asset).get());
    Debris debris{asset, vehicle};
    std::set<uint32_t> streams;
    int ticks = 0;
    Outcome outcome;

    float tick_s() const { return 1 / settings.hz; }
    float time() const { return static_cast<float>(ticks) / settings.hz; }

    // From -1 to 1 along each side of the chassis.
    Vec3 at(float x, float y, float z) const {
        return car.center() + multiply(car.size(), {x, y, z}) * 0.5F;
    }
};

// The vehicle is the frame of reference, so it has an acceleration but no velocity.
void tick(Stage& stage, Vec3 acceleration = {}) {
    auto motion = host::get<wreck_motion>(wreck_motion_defaults, stage.asset);
    motion.acceleration = to_c(acceleration);
    host::check(wreck_vehicle_set_motion(stage.vehicle, &motion));
    host::check(wreck_vehicle_update(stage.vehicle, stage.tick_s()));
    ++stage.ticks;
    for (const wreck_event& event : host::events_of(stage.vehicle)) {
        stage.outcome.events.push_back({stage.time(), event});
        if (event.type == WRECK_EVENT_DETACHED) stage.debris.add(event.part);
    }
    for (const wreck_emitter& emitter : host::emitters_of(stage.vehicle)) {
        if (emitter.id == 0 || stage.streams.insert(emitter.id).second) {
            stage.outcome.emitter_kinds.push_back(emitter.kind);
        }
    }
    stage.debris.step(stage.tick_s());
    if (stage.settings.after_update) stage.settings.after_update(stage.tick_s());
}

void wait(Stage& stage, float seconds) {
    for (auto left = std::lround(seconds * stage.settings.hz); left > 0; --left) tick(stage);
}

wreck_contact contact_for(const Stage& stage, const Collision& hit) {
    wreck_contact contact{
        .other = hit.other,
        .normal = to_c(hit.normal),
        .other_softness = hit.softness,
        .other_surface = hit.softness > 0 ? WRECK_SURFACE_PAINT : WRECK_SURFACE_CONCRETE,
        .striker = hit.striker};
    const wreck_vec3 rest = to_c(hit.rest);
    host::check(wreck_vehicle_deform_mount(stage.vehicle, 0, &rest, &contact.point));
    // A box is given relative to the point that it touches.
    contact.striker.pose.position = to_c(from_c(contact.point) + from_c(hit.striker.pose.position));
    return contact;
}

// Like a mass on a spring, the closing speed falls along a quarter of a cosine.
void collide(Stage& stage, const Collision& hit) {
    const float mass = hit.softness > 0 ? stage.info.mass / 2 : stage.info.mass;
    float speed = hit.speed;
    for (int step = 1; speed > 0; ++step) {
        const float phase = static_cast<float>(step) * stage.tick_s() / crash_s;
        const float after = phase < 1 ? hit.speed * exact::cos(phase * pi / 2) : 0;
        wreck_contact contact = contact_for(stage, hit);
        contact.velocity = to_c(hit.normal * speed + hit.slide);
        contact.impulse = mass * (speed - after);
        contact.closing_speed_after = after;
        host::check(wreck_vehicle_add_contacts(stage.vehicle, &contact, 1, sizeof contact));
        tick(stage, hit.normal * (contact.impulse / stage.info.mass / stage.tick_s()));
        speed = after;
    }
    stage.outcome.focus = hit.rest;
    stage.outcome.from = -hit.normal;
}

void scrape(Stage& stage, const Collision& wall) {
    for (auto left = std::lround(scrape_s * stage.settings.hz); left > 0; --left) {
        wreck_contact contact = contact_for(stage, wall);
        contact.velocity = {0, 0, -wall.speed};
        contact.impulse = scrape_load_g * gravity_m_s2 * stage.info.mass * stage.tick_s();
        host::check(wreck_vehicle_add_contacts(stage.vehicle, &contact, 1, sizeof contact));
        tick(stage);
    }
    stage.outcome.focus = wall.rest;
    stage.outcome.from = -wall.normal;
}

// A plate comes down at a steady speed, whatever resists it.
void crush(Stage& stage, const Collision& plate) {
    const float stroke = crusher_stroke * stage.car.size().y;
    const float speed = std::max(plate.speed, stroke / longest_stroke_s);
    for (float left = plate.speed > 0 ? stroke : 0; left > 0; left -= speed * stage.tick_s()) {
        wreck_contact contact = contact_for(stage, plate);
        contact.closing_speed_after = std::min(speed, left / stage.tick_s());
        contact.velocity = to_c(plate.normal * contact.closing_speed_after);
        contact.impulse = crusher_weights * gravity_m_s2 * stage.info.mass * stage.tick_s();
        host::check(wreck_vehicle_add_contacts(stage.vehicle, &contact, 1, sizeof contact));
        tick(stage);
    }
    stage.outcome.focus = plate.rest;
    stage.outcome.from = -plate.normal;
}

// Hits go round the car by the golden angle, so that no seed spares a side.
void derby(Stage& stage, float fastest) {
    Random random{stage.settings.seed};
    const Vec3 half = stage.car.size() * 0.5F;
    float bearing = random.between(0, 2 * pi);
    for (int i = 0; i < derby_hits; ++i) {
        bearing += 2.39996F + random.between(-0.2F, 0.2F);
        const Vec3 out{exact::sin(bearing), 0, exact::cos(bearing)};
        const Vec3 edge = out / std::max(std::abs(out.x), std::abs(out.z));
        const Quat heading = from_axis_angle({0, 1, 0}, bearing + random.between(-0.35F, 0.35F));
        const Vec3 behind = rotate(heading, {0, 0, 1});
        const Quat skew = from_axis_angle({0, 1, 0}, random.between(-0.4F, 0.4F));
        const float height = random.between(-0.5F, -0.3F);
        const float speed = random.between(std::min(slowest_derby_m_s, fastest), fastest);
        // The side of the box that leads, not its centre, is on the line of the hit. Like a car, it
        // reaches from the road to the waist.
        const float lead = rotate(skew, {1, 0, 0}).z > 0 ? 0.6F : -0.6F;
        const Vec3 center = rotate(heading * skew, {lead * half.x, 0, half.z});
        const wreck_striker box{.shape = WRECK_STRIKER_BOX,
                                .pose = to_c(Pose{center, heading * skew}),
                                .half_extents = {half.x, 0.7F * half.y, half.z}};
        const Collision hit{stage.at(edge.x, height, edge.z), -behind, box, speed,
                            static_cast<uint64_t>(i) + 1,     1};
        collide(stage, hit);
        wait(stage, derby_pause_s);
    }
    stage.outcome.focus = stage.car.center();
    stage.outcome.from = {};
}

// On the road, a step from the left front wheel.
void blast(Stage& stage) {
    const float size = stage.car.size().z / 4.5F;
    const wreck_explosion charge{to_c(stage.at(1, -1, 0.4F) + Vec3{0.8F * size, 0, 0}),
                                 blast_reach_m * size, blast_j * size * size * size};
    host::check(wreck_vehicle_add_explosion(stage.vehicle, &charge, sizeof charge));
    stage.outcome.focus = stage.at(1, 0, 0.3F);
    stage.outcome.from = normalize(Vec3{1, 0, 0.4F});
}

// A rifle, from ahead and to the left, is sprayed over the nose and the side.
void gunfire(Stage& stage) {
    Random random{stage.settings.seed};
    const Vec3 from = normalize(Vec3{1, 0, 0.7F});
    const Vec3 muzzle = stage.at(0, 0.6F, 0) + from * (2 * stage.car.size().z);
    for (int i = 0; i < rounds_fired; ++i) {
        const Vec3 aim = stage.at(0.7F, random.between(-0.6F, 0.6F), random.between(-0.7F, 1));
        const wreck_ray ray{to_c(muzzle), to_c(aim - muzzle)};
        const auto hit =
            host::get<wreck_ray_hit>(wreck_vehicle_cast_ray, stage.vehicle, &ray, sizeof ray);
        const wreck_bullet bullet{hit.point, ray.direction, rifle_j};
        if (hit.part != WRECK_NONE)
            host::check(wreck_vehicle_add_bullet(stage.vehicle, &bullet, sizeof bullet));
        tick(stage);
        wait(stage, round_period_s - stage.tick_s());
    }
    stage.outcome.focus = stage.at(1, 0, 0.3F);
    stage.outcome.from = from;
}

// A rigid block as high as the car, whose edge is square across the left of the front.
void offset_barrier(Stage& stage, Vec3 point, float speed) {
    const Vec3 size = stage.car.size();
    const float edge = stage.car.high.x - offset_overlap * size.x;
    const Vec3 half{size.x, 2 * size.y, size.x};
    const wreck_striker block{.shape = WRECK_STRIKER_BOX,
                              .pose = to_c(Pose{{edge + half.x - point.x, 0, half.z}}),
                              .half_extents = to_c(half)};
    collide(stage, {point, {0, 0, -1}, block, speed});
}

// The front of a like car, from its bumper to its waist, square into the left side.
void t_bone(Stage& stage, Vec3 point, float speed) {
    const Vec3 half = stage.car.size() * 0.5F;
    const wreck_striker car{.shape = WRECK_STRIKER_BOX,
                            .pose = to_c(Pose{{half.z, 0, 0}}),
                            .half_extents = {half.z, 0.35F * half.y, 0.75F * half.x}};
    collide(stage, {point, {-1, 0, 0}, car, speed, 1, nose_softness});
}

// It trips while sliding to its left, and rolls until it has lost its speed. The ground meets
// it at each quarter turn, a little nose down. The roof's trailing rail comes down from highest.
void rollover(Stage& stage, float speed) {
    struct Landing {
        Vec3 place, normal;
        float fall;  // of the speed that is left
    };
    constexpr std::array<Landing, 4> landings{{{{1, 0.1F, 0}, {-1, -0.2F, 0}, 0.2F},
                                               {{0.7F, 1, 0.1F}, {-0.5F, -1, -0.1F}, 0.22F},
                                               {{-0.7F, 1, 0.1F}, {0.55F, -1, -0.08F}, 0.7F},
                                               {{-1, 0, 0}, {1, 0.1F, 0}, 0.4F}}};
    constexpr float hardest_m_s = 6.5F;
    for (size_t turn = 0; speed > quarter_turn_m_s; ++turn, speed -= quarter_turn_m_s) {
        const auto& [place, push, fall] = landings[turn % landings.size()];
        const Vec3 normal = normalize(push);
        collide(stage, {stage.at(place.x, place.y, place.z),
                        normal,
                        {WRECK_STRIKER_PLANE},
                        std::min(fall * speed, hardest_m_s),
                        1,
                        0,
                        cross(normal, {0, 0, speed / 2})});
        wait(stage, quarter_turn_s);
    }
    stage.outcome.focus = stage.at(0, 0.5F, 0.1F);
    stage.outcome.from = {0, 0, 1};
}

// The middle of the left door that is furthest forward, or where one would be.
float door_z(const Stage& stage) {
    std::optional<float> found;
    for (uint32_t i = 0; i < stage.info.part_count; ++i) {
        const wreck_part_info part = host::part_of(stage.asset, i);
        if (part.kind != WRECK_PART_DOOR || part.center.x < stage.at(0.5F, 0, 0).x) continue;
        found = std::max(found.value_or(part.center.z), part.center.z);
    }
    return found.value_or(stage.at(0, 0, 0.04F).z);
}

}  // namespace

Outcome run(const wreck_asset* asset, wreck_vehicle* vehicle, const Settings& settings) {
    Stage stage{asset, vehicle, settings};
    const float speed =
        settings.km_h.value_or(all[static_cast<size_t>(settings.kind)].default_km_h) / 3.6F;
    const wreck_striker wall{.shape = WRECK_STRIKER_PLANE};
    // A toy gets a toy's pole.
    const wreck_striker pole{.shape = WRECK_STRIKER_CYLINDER,
                             .radius = pole_radius_m * std::min(1.0F, stage.car.size().z / 3.5F),
                             .axis = {0, 1, 0}};
    const wreck_engine engine{.rpm = settings.kind == Kind::none ? 0 : idle_rpm};
    host::check(wreck_vehicle_set_engine(vehicle, &engine, sizeof engine));
    stage.outcome.focus = stage.car.center();

    constexpr float low = -0.3F;  // bumper height
    const Vec3 side = stage.at(1, low, 0);
    switch (settings.kind) {
        case Kind::none: break;
        case Kind::wall: collide(stage, {stage.at(0, low, 1), {0, 0, -1}, wall, speed}); break;
        case Kind::rear: collide(stage, {stage.at(0, low, -1), {0, 0, 1}, wall, speed}); break;
        case Kind::pole: collide(stage, {stage.at(0, low, 1), {0, 0, -1}, pole, speed}); break;
        case Kind::corner:
            collide(stage, {stage.at(-0.8F, low, 1), normalize(Vec3{0.3F, 0, -1}), pole, speed});
            break;
        case Kind::side_pole:
            collide(stage, {{side.x, side.y, door_z(stage)}, {-1, 0, 0}, pole, speed});
            break;
        case Kind::roof: collide(stage, {stage.at(0, 1, 0), {0, -1, 0}, wall, speed}); break;
        case Kind::scrape: scrape(stage, {side, {-1, 0, 0}, wall, speed}); break;
        case Kind::crusher: crush(stage, {stage.at(0, 1, 0), {0, -1, 0}, wall, speed}); break;
        case Kind::blast: blast(stage); break;
        case Kind::gunfire: gunfire(stage); break;
        case Kind::derby: derby(stage, speed); break;
        case Kind::offset:
            offset_barrier(stage, stage.at(1 - offset_overlap, low, 1), speed);
            break;
        case Kind::t_bone: t_bone(stage, stage.at(1, -0.4F, 0), speed); break;
        case Kind::rollover: rollover(stage, speed); break;
    }
    wait(stage, settings.aftermath_s);
    stage.outcome.debris = stage.debris.poses();
    return std::move(stage.outcome);
}

}  // namespace wreck::scenario
