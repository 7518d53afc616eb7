#include "debris.hpp"

namespace wreck_godot {
namespace {

constexpr float added_inertia_share = 0.06F;  // of the trace: a thin sheet would spin for ever
constexpr float spin_damping = 0.5F;

}  // namespace

RigidBody3D* Debris::make_body(uint32_t part) const {
    const auto piece = fetch<wreck_body>(wreck_vehicle_get_body, car_.handle(), part);
    const Transform3D to_world = car_.to_world();
    Ref<ConvexPolygonShape3D> shape;
    shape.instantiate();
    shape->set_points(car_.hull_points(car_.model->parts[part].hull));

    auto* body = memnew(RigidBody3D);
    body->set_name(car_.model->part_names[part]);
    body->set_as_top_level(true);
    body->set_transform(to_world * from_c(piece.pose));
    body->shape_owner_add_shape(body->create_shape_owner(body), shape);
    body->set_collision_layer(car_.tuning.debris_layer);
    body->set_collision_mask(car_.body->get_collision_mask());
    body->add_collision_exception_with(car_.body);  // it starts inside
    body->set_use_continuous_collision_detection(true);
    body->set_meta("wreck_surface", "metal");
    body->set_meta("wreck_softness", 4);

    const float mass = std::max(piece.mass, 0.001F);
    const Vector3 inertia(piece.inertia[0], piece.inertia[4], piece.inertia[8]);
    const float added =
        std::max(added_inertia_share * (inertia.x + inertia.y + inertia.z), mass * 1e-4F);
    body->set_mass(mass);
    body->set_center_of_mass_mode(RigidBody3D::CENTER_OF_MASS_MODE_CUSTOM);
    body->set_center_of_mass(from_c(piece.center_of_mass));
    body->set_inertia(inertia + Vector3(added, added, added));
    body->set_angular_damp(spin_damping);
    body->set_linear_velocity(to_world.basis.xform(from_c(piece.velocity)));
    body->set_angular_velocity(to_world.basis.xform(from_c(piece.angular_velocity)));
    parent_->add_child(body, false, Node::INTERNAL_MODE_BACK);
    return body;
}

void Debris::follow(uint32_t part, bool is_thrown) {
    const uint32_t carrier = car_.parts[part].carrier;
    const bool is_carrier = part != 0 && carrier == part;
    if (is_carrier && has_left_[part] == 0 && is_thrown && car_.tuning.max_debris > 0)
        fallen_.push_back({part, Tracked(make_body(part))});
    if (!is_carrier && has_left_[part] != 0) {
        if (RigidBody3D* body = body_of(part)) body->queue_free();
        std::erase_if(fallen_, [&](const Fallen& one) { return one.part == part; });
    }
    has_left_[part] = is_carrier ? 1 : 0;

    // A carrier has a lower index than what it carries, so its body is there by now.
    const RigidBody3D* body = carrier != 0 ? body_of(carrier) : nullptr;
    car_.is_gone[part] = carrier != 0 && body == nullptr ? 1 : 0;
    car_.poses[part] = from_c(car_.parts[part].pose);
    if (body != nullptr) car_.poses[part] = body->get_transform() * car_.poses[part];
}

void Debris::update(float seconds, std::vector<uint32_t>& moved) {
    const Tuning& tuning = car_.tuning;
    for (size_t i = 0; i < fallen_.size();) {
        Fallen& one = fallen_[i];
        RigidBody3D* body = one.body.get();
        one.age += seconds;
        const bool is_over = body == nullptr || !body->is_inside_tree() ||
                             int(fallen_.size()) > tuning.max_debris ||
                             (tuning.debris_lifetime > 0 && one.age > tuning.debris_lifetime);
        if (is_over || !body->is_sleeping()) {
            const Transform3D placed = is_over ? Transform3D() : body->get_global_transform();
            for (uint32_t part = one.part; part < car_.parts.size(); ++part) {
                if (car_.parts[part].carrier != one.part) continue;
                car_.is_gone[part] = is_over ? 1 : 0;
                if (!is_over) car_.poses[part] = placed * from_c(car_.parts[part].pose);
                moved.push_back(part);
            }
        }
        if (!is_over) {
            ++i;
            continue;
        }
        if (body != nullptr) body->queue_free();
        fallen_.erase(fallen_.begin() + ptrdiff_t(i));
    }
}

RigidBody3D* Debris::body_of(uint32_t part) const {
    const auto found = std::ranges::find(fallen_, part, &Fallen::part);
    return found != fallen_.end() ? found->body.get() : nullptr;
}

}  // namespace wreck_godot
