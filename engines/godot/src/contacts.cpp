#include "contacts.hpp"

#include <array>
#include <godot_cpp/classes/physics_server3d.hpp>
#include <unordered_map>
#include <utility>

namespace wreck_godot {
namespace {

constexpr float hardest_acceleration_m_s2 = 1000;  // more is a teleport
constexpr float upright = 0.5F;                    // of a normal that bears a wheel

constexpr float slowest_throw_m_s = 10, farthest_throw_m = 1;
constexpr float least_throw_rad = 0.03F, stoutest_pole_m = 0.5F;
constexpr float dig_ahead_m = 0.6F, dig_within_m = 0.2F;  // as wreck tells a pole that digs in

std::unordered_map<uint64_t, const Car*> cars_by_body;

// The node caches its velocity, and a script that read the old one would write it back.
void publish_velocity(RigidBody3D& body) {
    const PhysicsDirectBodyState3D* state =
        PhysicsServer3D::get_singleton()->body_get_direct_state(body.get_rid());
    if (state == nullptr) return;
    body.set_linear_velocity(state->get_linear_velocity());
    body.set_angular_velocity(state->get_angular_velocity());
}

// A pole that gets between two hulls pushes them opposite ways. The triangles of a wall can too,
// but they also stop the car.
bool is_jammed(const PhysicsDirectBodyState3D& state, const Vector3& before) {
    if (state.get_linear_velocity().dot(before) < before.length_squared() / 2) return false;
    for (int i = 1; i < state.get_contact_count(); ++i) {
        for (int k = 0; k < i; ++k) {
            if (state.get_contact_local_normal(i).dot(state.get_contact_local_normal(k)) < -0.5F &&
                state.get_contact_collider(i) == state.get_contact_collider(k) &&
                state.get_contact_collider_shape(i) == state.get_contact_collider_shape(k) &&
                state.get_contact_collider_velocity_at_position(i).is_zero_approx())
                return true;
        }
    }
    return false;
}

// One that is met head on glances off the nose, which in truth would fold round it.
bool is_turned_by_pole(const Car& car, const PhysicsDirectBodyState3D& state, const Vector3& before,
                       const Transform3D& coasted) {
    const auto turn = [](const Transform3D& pose) { return pose.basis.get_rotation_quaternion(); };
    if (turn(coasted).angle_to(turn(state.get_transform())) < least_throw_rad) return false;
    const PhysicsServer3D& physics = *PhysicsServer3D::get_singleton();
    const Transform3D from_world = (state.get_transform() * car.to_body).affine_inverse();
    const AABB inside = car.model->bounds().grow(-dig_within_m);
    for (int i = 0; i < state.get_contact_count(); ++i) {
        const uint64_t id = state.get_contact_collider_id(i);
        const Vector3 ahead =
            state.get_contact_collider_position(i) - before.normalized() * dig_ahead_m;
        if (!inside.has_point(from_world.xform(ahead)) ||
            (id != 0 && ObjectDB::get_instance(id) == nullptr))
            continue;
        const RID body = state.get_contact_collider(i);
        const int index = state.get_contact_collider_shape(i);
        if (physics.body_get_mode(body) != PhysicsServer3D::BODY_MODE_STATIC ||
            index >= physics.body_get_shape_count(body))
            continue;
        const RID shape = physics.body_get_shape(body, index);
        if (physics.shape_get_type(shape) == PhysicsServer3D::SHAPE_CYLINDER &&
            float(Dictionary(physics.shape_get_data(shape)).get("radius", 0)) <= stoutest_pole_m)
            return true;
    }
    return false;
}

}  // namespace

Contacts::Contacts(const Car& car)
    : car_(car),
      body_id_(car.body->get_instance_id()),
      motion_(fetch<wreck_motion>(wreck_motion_defaults, car.model->asset.get())),
      last_velocity_(car.body->get_linear_velocity()),
      earlier_velocity_(last_velocity_),
      last_transform_(car.body->get_global_transform()) {
    cars_by_body[body_id_] = &car;
    motion_.velocity = to_c(car.to_world().basis.xform_inv(last_velocity_));
    wreck_vehicle_set_motion(car.handle(), &motion_);
}

Contacts::~Contacts() { cars_by_body.erase(body_id_); }

// A pole throws the body off its course within the step that meets it. Ride-down undoes the
// velocity that it gave, and this the move.
void Contacts::undo_throw(PhysicsDirectBodyState3D& state) {
    if (last_velocity_.length() < slowest_throw_m_s) return;
    const Transform3D coasted = last_transform_.translated(last_velocity_ * state.get_step());
    // Any farther, and it was the game that moved it.
    const float farthest = farthest_throw_m + last_velocity_.length() * state.get_step();
    if (coasted.origin.distance_to(state.get_transform().origin) > farthest) return;
    if (!is_jammed(state, last_velocity_) &&
        !is_turned_by_pole(car_, state, last_velocity_, coasted))
        return;
    car_.body->set_global_transform(coasted);
    car_.body->force_update_transform();
}

void Contacts::report(PhysicsDirectBodyState3D& state, int first_wheel_shape) {
    const int count = state.get_contact_count();
    if (count == 0 || state.is_sleeping()) return;  // a sleeper keeps its last contacts
    if (car_.tuning.ride_down) undo_throw(state);
    const Transform3D to_world = state.get_transform() * car_.to_body;
    touches_.clear();
    for (int i = 0; i < count; ++i) {
        if (state.get_contact_local_shape(i) >= first_wheel_shape &&
            state.get_contact_local_normal(i).dot(to_world.basis.get_column(1)) > upright) {
            continue;
        }
        touches_.push_back({state.get_contact_collider(i), state.get_contact_collider_shape(i), i});
    }
    const auto key = [](const Touch& touch) { return std::pair(touch.body.get_id(), touch.shape); };
    std::ranges::sort(touches_, {}, key);
    const Transform3D from_world = to_world.affine_inverse();
    for (auto first = touches_.begin(); first != touches_.end();) {
        const auto last = std::ranges::upper_bound(touches_, key(*first), {}, key);
        report_shape(state, from_world, {first, last});
        first = last;
    }
}

// Godot Physics reports no impulse on the tick of impact, and Jolt the whole impulse for each
// shape. Both give the velocities from before the solve, so the energy is worked out from those.
void Contacts::report_shape(PhysicsDirectBodyState3D& state, const Transform3D& from_world,
                            std::span<const Touch> touches) {
    PhysicsServer3D& physics = *PhysicsServer3D::get_singleton();
    const Touch& first = touches.front();
    const uint64_t id = state.get_contact_collider_id(first.index);
    Object* object = ObjectDB::get_instance(id);
    if (id != 0 && object == nullptr) return;  // freed since the step
    if (object != nullptr && object->is_class("SoftBody3D")) return;
    if ((physics.body_get_collision_layer(first.body) & car_.body->get_collision_mask()) == 0)
        return;  // the solver does not stop the car for it

    const bool is_free = physics.body_get_mode(first.body) >= PhysicsServer3D::BODY_MODE_RIGID;
    const PhysicsDirectBodyState3D* theirs =
        is_free ? physics.body_get_direct_state(first.body) : nullptr;
    const auto other_car = cars_by_body.find(id);
    const bool is_car = other_car != cars_by_body.end();
    wreck_contact shared{
        .other = id,
        .other_mass = theirs != nullptr ? 1 / theirs->get_inverse_mass() : 0,
        .other_softness = is_car ? 1.0F : 0.0F,
        .other_surface = is_car ? uint32_t{WRECK_SURFACE_PAINT} : surface_of(object),
        .flags = WRECK_CONTACT_BEFORE_SOLVER | WRECK_CONTACT_MAY_DROP};
    if (object != nullptr)
        shared.other_softness = object->get_meta("wreck_softness", shared.other_softness);
    const bool takes_pushes = !is_free || Object::cast_to<RigidBody3D>(object) != nullptr;
    if (car_.tuning.ride_down && shared.other_softness <= 1 && takes_pushes &&
        !car_.body->is_freeze_enabled()) {
        shared.flags |= WRECK_CONTACT_RIDE_DOWN;
    }

    contacts_.clear();
    const float seconds = state.get_step();
    for (const Touch& touch : touches) {
        const Vector3 normal = state.get_contact_local_normal(touch.index);
        Vector3 point = state.get_contact_collider_position(touch.index);
        const Vector3 before = state.get_contact_collider_velocity_at_position(touch.index);
        const Vector3 velocity = before - state.get_contact_local_velocity_at_position(touch.index);
        const float gap = (state.get_contact_local_position(touch.index) - point).dot(normal);
        const float reach = std::max(velocity.dot(normal) * seconds, 0.0F) + 0.005F;
        if (gap > reach || normal.is_zero_approx()) continue;  // near, but they will not meet

        const Vector3 after =
            theirs != nullptr
                ? theirs->get_velocity_at_local_position(point - theirs->get_transform().origin)
                : before;
        point += after * seconds;
        const Vector3 own =
            state.get_velocity_at_local_position(point - state.get_transform().origin);
        // Godot Physics sometimes puts a contact at the world's origin.
        if (!car_.model->bounds().grow(car_.model->length()).has_point(from_world.xform(point)))
            continue;
        wreck_contact& contact = contacts_.emplace_back(shared);
        contact.point = to_c(from_world.xform(point));
        contact.normal = to_c(from_world.basis.xform(normal));
        contact.velocity = to_c(from_world.basis.xform(velocity));
        contact.closing_speed_after = (after - own).dot(normal);
    }
    if (contacts_.empty()) return;

    if (is_car) {
        const Car& other = *other_car->second;
        auto striker = fetch<wreck_striker>(wreck_vehicle_get_striker, other.handle());
        striker.pose = to_c(from_world * other.to_world() * from_c(striker.pose));
        for (wreck_contact& contact : contacts_) contact.striker = striker;
    } else {
        strikers_.fit(car_, from_world, first.body, first.shape, contacts_);
    }
    const Stopwatch watch(profile.wreck);
    succeeded(wreck::add_contacts(car_.handle(), contacts_), "take a contact");
}

void Contacts::report_motion(PhysicsDirectBodyState3D& state, const Vector3& center,
                             float seconds) {
    const Basis body = state.get_transform().basis;
    const Basis to_world = body * car_.to_body.basis;
    const Vector3 acceleration =
        ((last_velocity_ - earlier_velocity_) / seconds)
            .limit_length(hardest_acceleration_m_s2 * car_.model->units_per_metre);
    motion_.velocity =
        to_c(to_world.xform_inv(state.get_velocity_at_local_position(body.xform(center))));
    motion_.angular_velocity = to_c(to_world.xform_inv(state.get_angular_velocity()));
    motion_.acceleration = to_c(to_world.xform_inv(acceleration));
    motion_.gravity = to_c(to_world.xform_inv(state.get_total_gravity()));
    // A body that has blown up is refused, and the last motion holds.
    wreck_vehicle_set_motion(car_.handle(), &motion_);
}

void Contacts::apply_pushes() {
    std::array<wreck_push, WRECK_MAX_PUSHES> pushes;
    uint32_t count = 0;
    wreck_vehicle_read_pushes(car_.handle(), pushes.data(), pushes.size(), sizeof(wreck_push),
                              &count);
    RigidBody3D& body = *car_.body;
    for (const wreck_push& push : std::span(pushes).first(count)) {
        const Transform3D to_world = car_.to_world();
        const Vector3 point = to_world.xform(from_c(push.point));
        const Vector3 impulse = to_world.basis.xform(from_c(push.impulse));
        body.apply_impulse(impulse, point - body.get_global_position());
        publish_velocity(body);
        body.set_angular_velocity(body.get_angular_velocity() +
                                  to_world.basis.xform(from_c(push.spin)));
        auto* other = Object::cast_to<RigidBody3D>(ObjectDB::get_instance(push.other));
        if (other != nullptr && other->is_inside_tree() && !other->is_freeze_enabled()) {
            other->apply_impulse(-impulse, point - other->get_global_position());
            publish_velocity(*other);
        }
        if (from_c(push.shift) != Vector3()) {
            body.global_translate(to_world.basis.xform(from_c(push.shift)));
            body.force_update_transform();
        }
    }
    earlier_velocity_ = std::exchange(last_velocity_, body.get_linear_velocity());
    last_transform_ = body.get_global_transform();
}

}  // namespace wreck_godot
