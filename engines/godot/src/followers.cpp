#include "followers.hpp"

#include <godot_cpp/classes/light3d.hpp>

namespace wreck_godot {
namespace {

// Shares of the car's length. A light is put a little outside its lens, to shine past the bumper.
constexpr float lamp_reach = 0.08F, panel_reach = 0.015F;

}  // namespace

Followers::Followers(const Car& car, Node* holder) : car_(car) {
    for_each_below(car.body, [&](Node* below) {
        auto* node = Object::cast_to<Node3D>(below);
        if (node == nullptr || node->is_set_as_top_level()) return;
        const bool is_carried = std::ranges::any_of(
            followers_, [&](const Follower& one) { return one.node.get()->is_ancestor_of(node); });
        if (!is_carried && (node->get_parent() == holder || node->is_in_group("wreck_follow") ||
                            Object::cast_to<Light3D>(node) != nullptr)) {
            add(node, WRECK_NONE);
        }
    });
}

Followers::~Followers() {
    for (const Follower& one : followers_) {
        Node3D* node = one.node.get();
        if (node == nullptr) continue;
        node->set_transform(one.original);
        if (one.is_hidden) node->show();
    }
}

// A lamp takes the nearest light. Anything else takes the smallest part that it touches.
uint32_t Followers::part_at(const Vector3& point, bool is_lamp) const {
    const Model& model = *car_.model;
    uint32_t best = 0;
    float least = (is_lamp ? lamp_reach : 10) * model.length();
    for (uint32_t part = 1; part < model.parts.size(); ++part) {
        const uint32_t kind = model.parts[part].kind;
        const AABB box = model.bounds(part);
        const float gap = point.distance_to(point.clamp(box.position, box.get_end()));
        const bool fits = is_lamp ? kind == WRECK_PART_LIGHT
                                  : gap <= panel_reach * model.length() &&
                                        kind != WRECK_PART_WHEEL && kind != WRECK_PART_SPINNER &&
                                        (car_.parts[part].flags & WRECK_PART_IS_HIDDEN) == 0;
        const float score = is_lamp ? gap : box.size.length();
        if (!fits || score >= least) continue;
        least = score;
        best = part;
    }
    return best;
}

void Followers::add(Node3D* node, uint32_t part) {
    const auto known = std::ranges::find(followers_, node->get_instance_id(),
                                         [](auto& one) { return one.node.id(); });
    if (known != followers_.end()) {
        if (part != WRECK_NONE) known->part = part;
        return;
    }
    const Transform3D rest = car_.to_body.inverse() * transform_within(car_.body, node);
    const bool is_lamp = Object::cast_to<Light3D>(node) != nullptr;
    followers_.push_back({Tracked(node), part != WRECK_NONE ? part : part_at(rest.origin, is_lamp),
                          is_lamp, node->is_class("Camera3D"), node->get_transform(), rest,
                          rest.origin});
}

void Followers::update(bool has_damage_changed, std::span<const uint32_t> moved) {
    for (Follower& one : followers_) {
        const wreck_part_state& state = car_.parts[one.part];
        const bool is_away = state.carrier != 0, is_gone = car_.is_gone[one.part] != 0;
        const bool is_hidden =
            is_gone || (one.is_lamp && (is_away || state.condition == WRECK_BROKEN));
        // While it is away it has to be held still against its parent, which drives on.
        const bool must_move =
            !is_gone && (has_damage_changed || is_away || std::ranges::count(moved, one.part) > 0);
        Node3D* node = must_move || is_hidden || one.is_hidden ? one.node.get() : nullptr;
        if (node == nullptr || !node->is_inside_tree()) continue;
        if (is_hidden && node->is_visible()) {
            node->hide();
            one.is_hidden = true;
        } else if (!is_hidden && std::exchange(one.is_hidden, false)) {
            node->show();
        }
        if (!must_move) continue;
        const wreck_vec3 rest = to_c(one.rest.origin);
        wreck_vec3 dented;
        // A camera is fixed to the structure, and should not ride the folds of the skin.
        const auto deform = one.is_camera ? wreck_vehicle_deform_mount : wreck_vehicle_deform_point;
        if (has_damage_changed && deform(car_.handle(), one.part, &rest, &dented) == WRECK_OK)
            one.dented = from_c(dented);
        const Transform3D placed = car_.poses[one.part] * Transform3D(one.rest.basis, one.dented);
        node->set_global_transform(is_away ? placed : car_.to_world() * placed);
    }
}

}  // namespace wreck_godot
