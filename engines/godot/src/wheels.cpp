#include "wheels.hpp"

#include <godot_cpp/classes/engine.hpp>
#include <numbers>

#include "strikers.hpp"

namespace wreck_godot {
namespace {

constexpr const char* mount_meta = "_wreck_mount";
constexpr float full_turn = 2 * std::numbers::pi_v<float>;
constexpr float flat_grip_share = 0.6F, hub_grip_share = 0.25F;
constexpr float least_bend_m = 0.01F, least_toe_rad = 0.004F;
constexpr float earth_gravity_m_s2 = 9.8F;

// A wheel's node is its mount until the first physics step, and from then on its hub, mirrored.
// So the mount is noted on the node, for a later vehicle to find.
Transform3D mount_of(VehicleWheel3D& node, size_t wheel_count) {
    const Transform3D placed = node.get_transform();
    if (placed.basis.determinant() > 0) {
        if (!Engine::get_singleton()->is_editor_hint()) node.set_meta(mount_meta, placed);
        return placed;
    }
    if (node.has_meta(mount_meta)) return node.get_meta(mount_meta);
    const float sag = earth_gravity_m_s2 / (float(wheel_count) * node.get_suspension_stiffness());
    return {{}, placed.origin + Vector3(0, node.get_suspension_rest_length() - sag, 0)};
}

// A VehicleWheel3D reads its mount only as it enters the tree.
void remount(VehicleWheel3D& node, const Transform3D& mount) {
    std::vector<std::pair<Node*, Node*>> owners{{&node, node.get_owner()}};
    for_each_below(&node, [&](Node* below) { owners.emplace_back(below, below->get_owner()); });
    Node* body = node.get_parent();
    const int index = node.get_index();
    const Transform3D hub = node.get_transform();
    body->remove_child(&node);
    node.set_transform(mount);
    body->add_child(&node);
    body->move_child(&node, index);
    node.set_transform(hub);
    for (const auto& [owned, owner] : owners) {
        if (owner != nullptr && owned->get_owner() != owner) owned->set_owner(owner);
    }
}

}  // namespace

std::vector<VehicleWheel3D*> vehicle_wheels_of(const Node* body) {
    std::vector<VehicleWheel3D*> nodes;
    for (int i = 0; i < body->get_child_count(); ++i) {
        if (auto* node = Object::cast_to<VehicleWheel3D>(body->get_child(i))) nodes.push_back(node);
    }
    return nodes;
}

Wheels::Wheels(Car& car) : car_(car) {
    const Model& model = *car.model;
    std::vector<VehicleWheel3D*> nodes = vehicle_wheels_of(car.body);
    const size_t node_count = nodes.size();
    for (uint32_t i = 0; i < model.info.wheel_count; ++i) {
        Wheel& wheel = wheels_.emplace_back(
            Wheel{fetch<wreck_wheel_state>(wreck_vehicle_get_wheel, car.handle(), i)});
        wheel.parts.push_back(wheel.state.part);
        for (uint32_t part = wheel.state.part + 1; part < model.parts.size(); ++part) {
            if (std::ranges::count(wheel.parts, model.parts[part].parent) > 0)
                wheel.parts.push_back(part);
        }
        const auto distance = [&](const VehicleWheel3D* node) {
            const Vector3 apart =
                car.to_body.xform_inv(node->get_position()) - from_c(wheel.state.center);
            return std::hypot(apart.x, apart.z);
        };
        const auto nearest = std::ranges::min_element(nodes, {}, distance);
        if (nearest == nodes.end() || distance(*nearest) > 1.5F * wheel.state.radius) continue;
        wheel.node = Tracked(*nearest);
        wheel.mount = mount_of(**nearest, node_count);
        nodes.erase(nearest);
    }
}

void Wheels::straighten() {
    for (Wheel& wheel : wheels_) {
        wheel.state.offset = {};
        wheel.state.toe = 0;
        if (VehicleWheel3D* node = wheel.node.get()) bend(wheel, *node);
    }
}

// The body may be busy with its children by now, so a bent mount has to stay.
Wheels::~Wheels() {
    for (Wheel& wheel : wheels_) {
        VehicleWheel3D* node = wheel.node.get();
        if (node == nullptr) continue;
        let_down(wheel, *node, 1, 1);
        show_children(wheel, *node, true);
    }
}

float Wheels::report(const wreck_motion& motion, float seconds) {
    float fastest = 0;
    for (uint32_t i = 0; i < wheels_.size(); ++i) {
        Wheel& wheel = wheels_[i];
        const VehicleWheel3D* node = wheel.node.get();
        if (node == nullptr) continue;
        const wreck_wheel_state& state = wheel.state;
        const Vector3 hub = from_c(state.center) + from_c(state.offset);
        // A VehicleWheel3D's rpm is positive when it rolls towards its body's +Z.
        const float rate = node->get_rpm() * (full_turn / 60) * car_.to_body.basis[2][2];
        const wreck_wheel_motion now{-node->get_steering(),
                                     std::remainder(wheel.motion.spin + rate * seconds, full_turn),
                                     car_.to_body.xform_inv(node->get_position()).y - hub.y};
        set_motion(i, now);

        const Node3D* ground = node->get_contact_body();
        if (ground != nullptr && ground->get_instance_id() != wheel.ground) {
            wheel.ground = ground->get_instance_id();
            wheel.surface = surface_of(ground);
        }
        const Vector3 velocity =
            from_c(motion.velocity) +
            from_c(motion.angular_velocity).cross(hub - from_c(car_.model->info.center_of_mass));
        const float sideways =
            velocity.x * std::cos(now.steering) + velocity.z * std::sin(now.steering);
        const float skid = std::clamp(1 - node->get_skidinfo(), 0.0F, 1.0F);
        const wreck_wheel_contact contact{
            node->is_in_contact() ? 1U : 0U, wheel.surface, velocity.z,
            std::abs(sideways) + 0.5F * skid * std::abs(velocity.z), now.spin};
        wreck_vehicle_set_wheel_contact(car_.handle(), i, &contact, sizeof contact);
        fastest = std::max(fastest, std::abs(rate) * state.radius);
    }
    return fastest;
}

void Wheels::set_motion(uint32_t wheel, const wreck_wheel_motion& motion) {
    wreck_wheel_motion& last = wheels_[wheel].motion;
    wheels_[wheel].has_moved |= motion.steering != last.steering || motion.spin != last.spin ||
                                motion.suspension != last.suspension;
    last = motion;
}

void Wheels::refit() {
    for (uint32_t i = 0; i < wheels_.size(); ++i) {
        Wheel& wheel = wheels_[i];
        wheel.state = fetch<wreck_wheel_state>(wreck_vehicle_get_wheel, car_.handle(), i);
        wheel.has_moved = true;
        VehicleWheel3D* node = wheel.node.get();
        if (node == nullptr || !car_.tuning.wheel_damage) continue;
        const bool is_off = wheel.state.attachment == WRECK_DETACHED;
        const bool is_flat = wheel.state.condition == WRECK_BROKEN;
        let_down(wheel, *node, wheel.state.rolling_radius / wheel.state.radius,
                 is_off    ? hub_grip_share
                 : is_flat ? flat_grip_share
                           : 1);
        show_children(wheel, *node, !is_off);
        bend(wheel, *node);
    }
}

// Camber is only drawn: on a VehicleWheel3D it would tilt the spring.
void Wheels::bend(Wheel& wheel, VehicleWheel3D& node) {
    const Vector3 offset = from_c(wheel.state.offset);
    const float toe = wheel.state.center.x > 0 ? -wheel.state.toe : wheel.state.toe;
    const bool is_mended =
        offset == Vector3() && toe == 0 && (wheel.offset != offset || wheel.toe != 0);
    if (!is_mended && std::abs(toe - wheel.toe) < least_toe_rad &&
        offset.distance_to(wheel.offset) < least_bend_m * car_.model->units_per_metre) {
        return;
    }
    if (!node.is_inside_tree() || node.get_parent() != car_.body) return;
    wheel.offset = offset;
    wheel.toe = toe;
    remount(node, {Basis(car_.to_body.basis.get_column(1), toe) * wheel.mount.basis,
                   wheel.mount.origin + car_.to_body.basis.xform(offset)});
}

// By ratios, so that whatever the game has set meanwhile is kept.
void Wheels::let_down(Wheel& wheel, VehicleWheel3D& node, float radius_share, float grip_share) {
    if (radius_share != wheel.radius_share)
        node.set_radius(node.get_radius() * radius_share / wheel.radius_share);
    if (grip_share != wheel.grip_share)
        node.set_friction_slip(node.get_friction_slip() * grip_share / wheel.grip_share);
    wheel.radius_share = radius_share;
    wheel.grip_share = grip_share;
}

void Wheels::show_children(Wheel& wheel, VehicleWheel3D& node, bool is_shown) {
    if (is_shown) {
        for (const Tracked<Node3D>& child : std::exchange(wheel.hidden, {})) {
            if (child.get() != nullptr) child.get()->show();
        }
        return;
    }
    for (int i = 0; i < node.get_child_count(); ++i) {
        auto* child = Object::cast_to<Node3D>(node.get_child(i));
        if (child == nullptr || !child->is_visible()) continue;
        child->hide();
        wheel.hidden.emplace_back(child);
    }
}

void Wheels::pose(std::vector<uint32_t>& moved) {
    for (uint32_t i = 0; i < wheels_.size(); ++i) {
        Wheel& wheel = wheels_[i];
        const wreck_part_state& own = car_.parts[wheel.state.part];
        const bool was_reset = std::ranges::find_first_of(moved, wheel.parts) != moved.end();
        wreck_transform posed;
        if (!(std::exchange(wheel.has_moved, false) || was_reset) || own.carrier != 0 ||
            wreck_vehicle_pose_wheel(car_.handle(), i, &wheel.motion, sizeof wheel.motion,
                                     &posed) != WRECK_OK) {
            continue;
        }
        const Transform3D rolling = car_.poses[wheel.state.part] = from_c(posed);
        moved.push_back(wheel.state.part);
        for (const uint32_t part : std::span(wheel.parts).subspan(1)) {
            if (car_.parts[part].carrier != 0) continue;
            car_.poses[part] = rolling * from_c(own.pose).inverse() * from_c(car_.parts[part].pose);
            moved.push_back(part);
        }
    }
}

}  // namespace wreck_godot
