#include "chassis.hpp"

#include <godot_cpp/classes/physics_server3d.hpp>
#include <numbers>

#include "contacts.hpp"

namespace wreck_godot {
namespace {

constexpr int tyre_sides = 12;

PackedVector3Array tyre_points(const wreck_wheel_state& wheel) {
    PackedVector3Array points;
    for (int i = 0; i < 2 * tyre_sides; ++i) {
        const float angle = 2 * std::numbers::pi_v<float> * float(i % tyre_sides) / tyre_sides;
        points.push_back({(i < tyre_sides ? 0.5F : -0.5F) * wheel.width,
                          wheel.rolling_radius * std::cos(angle),
                          wheel.rolling_radius * std::sin(angle)});
    }
    return points;
}

}  // namespace

Chassis::Chassis(const Car& car, Node* owner, bool has_wheel_colliders) : car_(car) {
    RigidBody3D& body = *car.body;
    if (car.tuning.replace_colliders) {
        for (const int32_t theirs : body.get_shape_owners()) {
            if (body.is_shape_owner_disabled(uint32_t(theirs))) continue;
            body.shape_owner_set_disabled(uint32_t(theirs), true);
            disabled_owners_.push_back(uint32_t(theirs));
        }
    }
    for (uint32_t i = 0; i < car.model->info.hull_count; ++i) {
        const auto hull = fetch<wreck_hull>(wreck_vehicle_get_hull, car.handle(), i);
        if (hull.part != 0) continue;
        hulls_.push_back(add_collider(owner, i, car.hull_points(i)));
        hulls_.back().revision = hull.revision;
    }
    for (uint32_t i = 0; has_wheel_colliders && i < car.model->info.wheel_count; ++i) {
        const auto wheel = fetch<wreck_wheel_state>(wreck_vehicle_get_wheel, car.handle(), i);
        wheels_.push_back(add_collider(owner, i, tyre_points(wheel)));
        refit_wheel(wheels_.back());
    }
    follow_body();
}

Chassis::~Chassis() {
    RigidBody3D& body = *car_.body;
    for (const Collider& collider : hulls_) body.remove_shape_owner(collider.owner);
    for (const Collider& collider : wheels_) body.remove_shape_owner(collider.owner);
    const PackedInt32Array left = body.get_shape_owners();
    for (const uint32_t theirs : disabled_owners_) {
        if (left.has(theirs)) body.shape_owner_set_disabled(theirs, false);
    }
    PhysicsServer3D& physics = *PhysicsServer3D::get_singleton();
    physics.body_set_max_contacts_reported(body.get_rid(), body.get_max_contacts_reported());
    physics.body_reset_mass_properties(body.get_rid());
    body.set_mass(body.get_mass());
    body.set_inertia(body.get_inertia());
    if (body.get_center_of_mass_mode() == RigidBody3D::CENTER_OF_MASS_MODE_CUSTOM) {
        physics.body_set_param(body.get_rid(), PhysicsServer3D::BODY_PARAM_CENTER_OF_MASS,
                               body.get_center_of_mass());
    }
}

Chassis::Collider Chassis::add_collider(Node* owner, uint32_t index,
                                        const PackedVector3Array& points) {
    Collider collider{index, car_.body->create_shape_owner(owner)};
    collider.shape.instantiate();
    collider.shape->set_points(points);
    car_.body->shape_owner_set_transform(collider.owner, car_.to_body);
    car_.body->shape_owner_add_shape(collider.owner, collider.shape);
    return collider;
}

int Chassis::first_wheel_shape() const {
    return wheels_.empty() ? INT32_MAX
                           : car_.body->shape_owner_get_shape_index(wheels_[0].owner, 0);
}

void Chassis::refit() {
    for (Collider& collider : hulls_) {
        const auto hull = fetch<wreck_hull>(wreck_vehicle_get_hull, car_.handle(), collider.index);
        if (hull.revision == collider.revision) continue;
        collider.revision = hull.revision;
        collider.shape->set_points(car_.hull_points(collider.index));
    }
    for (Collider& collider : wheels_) refit_wheel(collider);
    refit_mass();
}

void Chassis::refit_wheel(Collider& collider) {
    const auto wheel =
        fetch<wreck_wheel_state>(wreck_vehicle_get_wheel, car_.handle(), collider.index);
    if (wheel.rolling_radius != collider.radius) collider.shape->set_points(tyre_points(wheel));
    collider.radius = wheel.rolling_radius;
    const Transform3D place =
        car_.to_body.translated_local(from_c(wheel.center) + from_c(wheel.offset));
    if (place != car_.body->shape_owner_get_transform(collider.owner))
        car_.body->shape_owner_set_transform(collider.owner, place);
}

void Chassis::follow_body() {
    RigidBody3D& body = *car_.body;
    if (const int asked = body.get_max_contacts_reported(); asked != contacts_asked_) {
        contacts_asked_ = asked;
        PhysicsServer3D::get_singleton()->body_set_max_contacts_reported(
            body.get_rid(), std::max(asked, most_contacts));
    }
    if (const float mass = body.get_mass(); mass != mass_) {
        mass_ = mass;
        succeeded(wreck_vehicle_set_mass(car_.handle(), mass), "take the body's mass");
        refit_mass();
    }
}

// Ride-down's pushes are worked out for this mass. What the user has set is left alone.
void Chassis::refit_mass() {
    const auto whole = [&] {
        const Stopwatch watch(profile.wreck);
        return fetch<wreck_body>(wreck_vehicle_get_body, car_.handle(), 0U);
    }();
    const Vector3 center = car_.to_body.xform(from_c(whole.center_of_mass));
    if (whole.mass == mass_left_ && center == center_) return;
    mass_left_ = whole.mass;
    center_ = center;

    const RigidBody3D& body = *car_.body;
    const auto set = [&](PhysicsServer3D::BodyParameter parameter, const Variant& value) {
        PhysicsServer3D::get_singleton()->body_set_param(body.get_rid(), parameter, value);
    };
    set(PhysicsServer3D::BODY_PARAM_MASS, whole.mass);
    if (body.get_center_of_mass_mode() == RigidBody3D::CENTER_OF_MASS_MODE_AUTO)
        set(PhysicsServer3D::BODY_PARAM_CENTER_OF_MASS, center);
    if (body.get_inertia() == Vector3()) {
        const Basis turn = car_.to_body.basis;
        const Basis inertia =
            turn * Basis::from_scale({whole.inertia[0], whole.inertia[4], whole.inertia[8]}) *
            turn.transposed();
        set(PhysicsServer3D::BODY_PARAM_INERTIA, inertia.get_main_diagonal());
    }
}

}  // namespace wreck_godot
