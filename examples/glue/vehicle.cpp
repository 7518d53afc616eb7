#include "vehicle.hpp"

namespace example {
namespace {

constexpr uint32_t max_contacts = 512;  // a car on its roof, in a step that is divided
constexpr uint32_t max_events = 256;
constexpr float collider_margin_m = 0.01F;
constexpr float waist_share = 0.6F;

wreck::host::Vehicle create(const wreck_asset* asset, uint32_t seed) {
    auto settings = get<wreck_vehicle_settings>(wreck_vehicle_settings_defaults);
    settings.seed = seed;
    settings.max_contacts = max_contacts;
    settings.max_events = max_events;
    return wreck::host::create(asset, &settings);
}

// The chassis has several hulls, which together can hold a wedge. Any other part has one.
Hulls hulls_of(const Vehicle& vehicle, uint32_t part) {
    Hulls hulls{.margin = collider_margin_m};
    for (uint32_t i = wreck::host::part_of(vehicle.asset, part).hull; i < vehicle.info.hull_count;
         ++i) {
        const auto hull = get<wreck_hull>(wreck_vehicle_get_hull, vehicle.handle(), i);
        if (hull.part != part) break;
        std::vector<Vec3>& points = hulls.points.emplace_back();
        for (const wreck_vec3 point : std::span(hull.points, hull.point_count))
            points.push_back(from_c(point));
    }
    return hulls;
}

// To the cars that it hits, a car is a box up to its waist. Its few points of contact would make it
// a spike.
wreck_striker striker_of(const Hulls& hulls) {
    Bounds box = hulls.bounds();
    box.high.y = mix(box.low.y, box.high.y, waist_share);
    return {.shape = WRECK_STRIKER_BOX,
            .pose = to_c(Pose{box.center()}),
            .half_extents = to_c(box.size() / 2)};
}

}  // namespace

Vehicle::Vehicle(World& world, const wreck_asset* model, const Pose& pose)
    : asset(model),
      info(wreck::host::info_of(model)),
      world_(world),
      vehicle_(create(model, static_cast<uint32_t>(world.bodies().size()))),
      hulls_(hulls_of(*this, 0)),
      events_(max_events),
      chassis(add_chassis(pose)) {
    health_ = get<wreck_health>(wreck_vehicle_get_health, handle());
    chassis.striker = striker_of(hulls_);
}

Body& Vehicle::add_chassis(const Pose& pose) {
    const auto whole = get<wreck_body>(wreck_vehicle_get_body, handle(), 0U);
    Body& body = world_.add(
        hulls_, pose,
        {.mass = {whole.mass, from_c(whole.center_of_mass), std::to_array(whole.inertia)},
         .surface = WRECK_SURFACE_PAINT,
         .softness = 1,  // two cars share a crash's energy
         .friction = 0.5F,
         .listens = true,
         .crumples = true});
    body.group = body.id;  // its parts will start inside it
    return body;
}

void Vehicle::fit_collider() {
    hulls_ = hulls_of(*this, 0);
    chassis.set_shape(hulls_);
    chassis.striker = striker_of(hulls_);
}

// This is what swings the loose parts.
wreck_motion Vehicle::describe_motion(float seconds) {
    const State now = chassis.state();
    auto motion = get<wreck_motion>(wreck_motion_defaults, asset);
    motion.velocity = now.local_vector(now.motion.velocity);
    motion.angular_velocity = now.local_vector(now.motion.spin);
    motion.acceleration = now.local_vector((now.motion.velocity - last_velocity_) / seconds);
    motion.gravity = now.local_vector(gravity);
    last_velocity_ = now.motion.velocity;
    return motion;
}

void Vehicle::drop(uint32_t part) {
    if (debris_.contains(part)) return;
    const auto piece = get<wreck_body>(wreck_vehicle_get_body, handle(), part);
    const State car = chassis.state();
    Body& body =
        world_.add(hulls_of(*this, part), car.pose * from_c(piece.pose),
                   {.mass = Mass::steadied(piece.mass, piece.center_of_mass, piece.inertia),
                    .surface = WRECK_SURFACE_METAL,
                    .softness = 4,
                    .spin_damping = 0.4F,
                    .group = chassis.group});
    body.set_motion({car.world_vector(piece.velocity), car.world_vector(piece.angular_velocity)});
    debris_[part] = &body;
}

void Vehicle::update(float seconds) {
    const wreck_motion motion = describe_motion(seconds);
    const auto start = std::chrono::steady_clock::now();
    check(wreck_vehicle_add_contacts(handle(), chassis.contacts.data(),
                                     std::min<size_t>(chassis.contacts.size(), max_contacts),
                                     sizeof(wreck_contact)));
    check(wreck_vehicle_set_motion(handle(), &motion));
    check(wreck_vehicle_update(handle(), seconds));
    check(wreck_vehicle_read_events(handle(), events_.data(), events_.size(), sizeof(wreck_event),
                                    &event_count_, nullptr));
    health_ = get<wreck_health>(wreck_vehicle_get_health, handle());
    time_in_wreck_ = std::chrono::steady_clock::now() - start;

    bool reshaped = false;
    for (const wreck_event& event : events()) {
        if (event.type == WRECK_EVENT_HULL_CHANGED && event.part == 0) reshaped = true;
        if (event.type == WRECK_EVENT_DETACHED) drop(event.part);
        if (event.type == WRECK_EVENT_REPAIRED && debris_.contains(event.part)) {
            world_.remove(*debris_.extract(event.part).mapped());
        }
    }
    if (reshaped) fit_collider();
}

}  // namespace example
