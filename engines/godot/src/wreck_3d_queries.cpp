// The node's methods that only read the vehicle.
#include "wreck_3d.hpp"

namespace wreck_godot {
namespace {

constexpr const char* part_kind_names[]{"body",   "door",    "hood",    "trunk", "bumper",
                                        "mirror", "spoiler", "exhaust", "panel", "glass",
                                        "light",  "wheel",   "spinner"};
constexpr const char* attachment_names[]{"attached", "loose", "detached"};
constexpr const char* condition_names[]{"intact", "cracked", "broken"};
constexpr const char* zone_names[]{"front", "rear", "left", "right", "roof", "floor"};
constexpr const char* emitter_names[]{"sparks", "metal", "glass", "dust",    "mud",  "water",
                                      "smoke",  "steam", "fire",  "exhaust", "nitro"};

StringName name_in(std::span<const char* const> names, uint32_t index) {
    return index < names.size() ? names[index] : "user";
}

Dictionary dictionary_of(std::initializer_list<std::pair<const char*, Variant>> entries) {
    Dictionary result;
    for (const auto& [key, value] : entries) result[key] = value;
    return result;
}

}  // namespace

PackedByteArray Wreck3D::save_state() const {
    WRECK_REQUIRE_SESSION({})
    size_t size = 0;
    wreck_vehicle_get_save_bound(session_->car.handle(), &size);
    PackedByteArray state;
    state.resize(int64_t(size));
    if (!succeeded(wreck_vehicle_save(session_->car.handle(), state.ptrw(), size, &size), "save"))
        return {};
    return state.slice(0, int64_t(size));
}

int64_t Wreck3D::get_state_hash() const {
    WRECK_REQUIRE_SESSION(0)
    uint64_t hash = 0;
    wreck_vehicle_get_hash(session_->car.handle(), &hash);
    return int64_t(hash);
}

bool Wreck3D::is_synchronized() const { return session_ && session_->link.is_complete(); }

Dictionary Wreck3D::get_health() const {
    WRECK_REQUIRE_SESSION({})
    const auto health = fetch<wreck_health>(wreck_vehicle_get_health, session_->car.handle());
    Dictionary zones;
    for (size_t i = 0; i < std::size(zone_names); ++i) zones[zone_names[i]] = health.zones[i];
    return dictionary_of({{"engine", health.engine},
                          {"radiator", health.radiator},
                          {"gearbox", health.gearbox},
                          {"steering", health.steering},
                          {"heat", health.heat},
                          {"fire", health.fire},
                          {"damage", health.total_damage},
                          {"zones", zones}});
}

PackedStringArray Wreck3D::get_part_names() const {
    WRECK_REQUIRE_SESSION({})
    PackedStringArray names;
    for (const StringName& name : session_->car.model->part_names) names.push_back(name);
    return names;
}

Dictionary Wreck3D::get_part_state(const StringName& part) const {
    WRECK_REQUIRE_SESSION({})
    const uint32_t index = part_named(part);
    if (index == WRECK_NONE) return {};
    const Car& car = session_->car;
    const auto state = fetch<wreck_part_state>(wreck_vehicle_get_part, car.handle(), index);
    Dictionary result =
        dictionary_of({{"kind", name_in(part_kind_names, car.model->parts[index].kind)},
                       {"attachment", name_in(attachment_names, state.attachment)},
                       {"condition", name_in(condition_names, state.condition)},
                       {"damage", state.damage},
                       {"angle", state.angle},
                       {"away", (state.flags & WRECK_PART_IS_AWAY) != 0},
                       {"hidden", (state.flags & WRECK_PART_IS_HIDDEN) != 0},
                       {"debris", session_->debris.body_of(state.carrier)},
                       {"bounds", car.model->bounds(index)}});
    const auto joint = fetch<wreck_joint>(wreck_vehicle_get_joint, car.handle(), index);
    if (joint.type != WRECK_JOINT_NONE) {
        result["joint"] = dictionary_of({{"hinge", joint.type == WRECK_JOINT_HINGE},
                                         {"anchor", from_c(joint.anchor)},
                                         {"axis", from_c(joint.axis)},
                                         {"min_angle", joint.min_angle},
                                         {"max_angle", joint.max_angle}});
    }
    return result;
}

Node3D* Wreck3D::get_part_node(const StringName& part) const {
    WRECK_REQUIRE_SESSION(nullptr)
    const uint32_t index = part_named(part);
    return index != WRECK_NONE && session_->view ? session_->view->node_of(index) : nullptr;
}

PackedVector3Array Wreck3D::get_part_vertices(const StringName& part) const {
    WRECK_REQUIRE_SESSION({})
    const uint32_t index = part_named(part);
    if (index == WRECK_NONE || !session_->view) return {};
    return session_->view->vertices_of(index);
}

int Wreck3D::get_wheel_count() const {
    return session_ ? int(session_->car.model->info.wheel_count) : 0;
}

Dictionary Wreck3D::get_wheel_state(int wheel) const {
    ERR_FAIL_INDEX_V(wheel, get_wheel_count(), {});
    const Car& car = session_->car;
    const auto state =
        fetch<wreck_wheel_state>(wreck_vehicle_get_wheel, car.handle(), uint32_t(wheel));
    return dictionary_of({{"part", car.model->part_names[state.part]},
                          {"node", session_->wheels.node_of(uint32_t(wheel))},
                          {"attachment", name_in(attachment_names, state.attachment)},
                          {"flat", state.condition == WRECK_BROKEN},
                          {"health", state.health},
                          {"center", car.to_body.xform(from_c(state.center))},
                          {"offset", car.to_body.basis.xform(from_c(state.offset))},
                          {"width", state.width},
                          {"radius", state.radius},
                          {"rolling_radius", state.rolling_radius},
                          {"camber", state.camber},
                          {"toe", state.toe}});
}

Dictionary Wreck3D::cast_ray(const Vector3& from, const Vector3& direction) const {
    WRECK_REQUIRE_SESSION({})
    const Car& car = session_->car;
    const Transform3D to_world = car.to_world();
    const wreck_ray ray{to_c(to_world.xform_inv(from)), to_c(to_world.basis.xform_inv(direction))};
    wreck_ray_hit hit;
    if (!succeeded(wreck_vehicle_cast_ray(car.handle(), &ray, sizeof ray, &hit, sizeof hit),
                   "cast the ray") ||
        hit.part == WRECK_NONE) {
        return {};
    }
    return dictionary_of({{"part", car.model->part_names[hit.part]},
                          {"position", to_world.xform(from_c(hit.point))},
                          {"normal", to_world.basis.xform(from_c(hit.normal))},
                          {"distance", hit.distance}});
}

TypedArray<PackedVector3Array> Wreck3D::get_hulls() const {
    WRECK_REQUIRE_SESSION({})
    const Car& car = session_->car;
    TypedArray<PackedVector3Array> hulls;
    for (uint32_t i = 0; i < car.model->info.hull_count; ++i) {
        if (fetch<wreck_hull>(wreck_vehicle_get_hull, car.handle(), i).part == 0)
            hulls.push_back(car.hull_points(i));
    }
    return hulls;
}

TypedArray<Dictionary> Wreck3D::get_emitters() const {
    WRECK_REQUIRE_SESSION({})
    const Transform3D to_world = session_->car.to_world();
    TypedArray<Dictionary> emitters;
    for (const wreck_emitter& one : session_->emitters()) {
        emitters.push_back(dictionary_of(
            {{"id", one.id},
             {"kind", name_in(emitter_names, one.kind)},
             {"count", one.count},
             {"rate", one.rate},
             {"position", to_world.xform(from_c(one.position))},
             {"radius", one.radius},
             {"direction", to_world.basis.xform(from_c(one.direction))},
             {"cone", one.cone},
             {"speed", one.speed},
             {"size", one.particle_size},
             {"lifetime", one.lifetime},
             {"color",
              Color(one.color[0], one.color[1], one.color[2], one.color[3]).linear_to_srgb()},
             {"velocity", to_world.basis.xform(from_c(one.inherited_velocity))}}));
    }
    return emitters;
}

Transform3D Wreck3D::get_vehicle_transform() const {
    WRECK_REQUIRE_SESSION({})
    return session_->car.to_body;
}

AABB Wreck3D::get_vehicle_bounds() const {
    WRECK_REQUIRE_SESSION({})
    return session_->car.model->bounds();
}

Vector2 Wreck3D::get_rumble() const { return session_ ? session_->rumble : Vector2(); }

}  // namespace wreck_godot
