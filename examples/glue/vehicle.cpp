#include "vehicle.hpp"

#include <utility>

namespace example {
namespace {

constexpr uint32_t max_events = 256;
constexpr float collider_margin_m = 0.01F;

wreck::host::Vehicle create(const wreck_asset* asset, uint32_t seed) {
    auto settings = get<wreck_vehicle_settings>(wreck_vehicle_settings_defaults);
    settings.seed = seed;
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

Mass mass_of(const Vehicle& vehicle) {
    const auto whole = get<wreck_body>(wreck_vehicle_get_body, vehicle.handle(), 0U);
    return {whole.mass, from_c(whole.center_of_mass), std::to_array(whole.inertia)};
}

}  // namespace

Vehicle::Vehicle(World& world, const wreck_asset* model, const Pose& pose)
    : asset(model),
      info(wreck::host::info_of(model)),
      world_(world),
      vehicle_(create(model, static_cast<uint32_t>(world.bodies().size()))),
      hulls_(hulls_of(*this, 0)),
      events_(max_events),
      chassis(world.add(hulls_, pose,
                        {.mass = mass_of(*this),
                         .surface = WRECK_SURFACE_PAINT,
                         .softness = 1,  // two cars share a crash's energy
                         .friction = 0.5F,
                         .listens = true})) {
    health_ = get<wreck_health>(wreck_vehicle_get_health, handle());
    chassis.striker = get<wreck_striker>(wreck_vehicle_get_striker, handle());
    chassis.group = chassis.id;  // its parts will start inside it
}

void Vehicle::refit() {
    hulls_ = hulls_of(*this, 0);
    chassis.mass = mass_of(*this);
    chassis.set_shape(hulls_);
    chassis.striker = get<wreck_striker>(wreck_vehicle_get_striker, handle());
}

void Vehicle::add_contacts() {
    for (wreck_contact& contact : chassis.contacts) {
        const Body* other = world_.find(contact.other);
        if (other == nullptr || other->corners.empty()) continue;
        const auto count = static_cast<uint32_t>(other->corners.size());
        const wreck_triangles mesh{sizeof mesh,           count,   count / 3,
                                   other->corners.data(), nullptr, contact.striker.pose};
        check(wreck_vehicle_fit_strikers(handle(), &mesh, &contact, 1, sizeof contact));
    }
    check(wreck_vehicle_add_contacts(handle(), chassis.contacts.data(), chassis.contacts.size(),
                                     sizeof(wreck_contact)));
}

// This lets the car ride down into what it hit.
void Vehicle::apply_pushes() {
    std::array<wreck_push, WRECK_MAX_PUSHES> pushes;
    uint32_t count = 0;
    check(wreck_vehicle_read_pushes(handle(), pushes.data(), pushes.size(), sizeof(wreck_push),
                                    &count));
    for (const wreck_push& push : std::span(pushes).first(count)) {
        const State now = chassis.state();
        const Vec3 point = now.pose * from_c(push.point), impulse = now.world_vector(push.impulse);
        chassis.set_motion({now.motion.velocity, now.motion.spin + now.world_vector(push.spin)});
        chassis.apply_impulse(impulse, point);
        if (Body* other = world_.find(push.other)) other->apply_impulse(-impulse, point);
        chassis.set_pose(now.pose * Pose{from_c(push.shift)});
    }
}

// This is what swings the loose parts.
wreck_motion Vehicle::describe_motion(float seconds) {
    const State now = chassis.state();
    auto motion = get<wreck_motion>(wreck_motion_defaults, asset);
    motion.velocity = now.local_vector(now.motion.velocity);
    motion.angular_velocity = now.local_vector(now.motion.spin);
    // Between the starts of two steps, so that a dead stop and its pushes cancel.
    const Vec3 velocity = chassis.before.motion.velocity;
    motion.acceleration =
        now.local_vector((velocity - std::exchange(last_velocity_, velocity)) / seconds);
    motion.gravity = now.local_vector(gravity);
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
    add_contacts();
    check(wreck_vehicle_set_motion(handle(), &motion));
    check(wreck_vehicle_update(handle(), seconds));
    check(wreck_vehicle_read_events(handle(), events_.data(), events_.size(), sizeof(wreck_event),
                                    &event_count_, nullptr));
    health_ = get<wreck_health>(wreck_vehicle_get_health, handle());
    time_in_wreck_ = std::chrono::steady_clock::now() - start;

    apply_pushes();
    bool reshaped = false;
    const size_t lost = debris_.size();
    for (const wreck_event& event : events()) {
        if (event.type == WRECK_EVENT_HULL_CHANGED && event.part == 0) reshaped = true;
        if (event.type == WRECK_EVENT_DETACHED) drop(event.part);
        if (event.type == WRECK_EVENT_REPAIRED && debris_.contains(event.part)) {
            world_.remove(*debris_.extract(event.part).mapped());
        }
    }
    if (reshaped || debris_.size() != lost) refit();
}

}  // namespace example
