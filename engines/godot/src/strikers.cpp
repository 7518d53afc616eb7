#include "strikers.hpp"

#include <godot_cpp/classes/engine.hpp>
#include <godot_cpp/classes/physics_server3d.hpp>

namespace wreck_godot {
namespace {

constexpr const char* surface_names[]{"unknown", "paint",  "metal", "glass",    "plastic",
                                      "rubber",  "fabric", "wood",  "concrete", "tarmac",
                                      "dirt",    "mud",    "water", "ice"};
constexpr float slowest_hit_m_s = 0.5F;
constexpr uint64_t mesh_kept_ticks = 30;

wreck_striker box_striker(const Transform3D& pose, const AABB& box) {
    return {.shape = WRECK_STRIKER_BOX,
            .pose = to_c(pose.translated_local(box.get_center())),
            .half_extents = to_c(box.size * pose.basis.get_scale().abs() / 2)};
}

wreck_striker striker_of(PhysicsServer3D::ShapeType type, const RID& shape,
                         const Transform3D& pose) {
    const auto data = [&] { return PhysicsServer3D::get_singleton()->shape_get_data(shape); };
    const float scale = pose.basis.get_column(0).length();
    switch (type) {
        case PhysicsServer3D::SHAPE_WORLD_BOUNDARY:
        case PhysicsServer3D::SHAPE_HEIGHTMAP: return {.shape = WRECK_STRIKER_PLANE};
        case PhysicsServer3D::SHAPE_SPHERE:
            return {.shape = WRECK_STRIKER_SPHERE, .radius = float(data()) * scale};
        case PhysicsServer3D::SHAPE_CAPSULE:
        case PhysicsServer3D::SHAPE_CYLINDER:
            return {.shape = WRECK_STRIKER_CYLINDER,
                    .radius = float(Dictionary(data()).get("radius", 0)) * scale,
                    .axis = to_c(pose.basis.get_column(1))};
        case PhysicsServer3D::SHAPE_BOX: {
            const Vector3 half = data();
            return box_striker(pose, AABB(-half, half * 2));
        }
        case PhysicsServer3D::SHAPE_CONVEX_POLYGON: {
            const PackedVector3Array points = data();
            if (points.is_empty()) return {};
            AABB box(points[0], {});
            for (const Vector3& point : points) box.expand_to(point);
            return box_striker(pose, box);
        }
        default: return {};
    }
}

}  // namespace

uint32_t surface_of(const Object* object) {
    if (object == nullptr) return WRECK_SURFACE_UNKNOWN;
    const String name = object->get_meta("wreck_surface", "");
    for (uint32_t i = 1; i < std::size(surface_names) && !name.is_empty(); ++i) {
        if (name == surface_names[i]) return i;
    }
    return WRECK_SURFACE_UNKNOWN;
}

void Strikers::fit(const Car& car, const Transform3D& from_world, const RID& body, int shape_index,
                   std::span<wreck_contact> contacts) {
    const PhysicsServer3D& physics = *PhysicsServer3D::get_singleton();
    if (shape_index < 0 || shape_index >= physics.body_get_shape_count(body)) return;
    const RID shape = physics.body_get_shape(body, shape_index);
    const Transform3D placed = physics.body_get_state(body, PhysicsServer3D::BODY_STATE_TRANSFORM);
    const Transform3D pose =
        from_world * placed * physics.body_get_shape_transform(body, shape_index);
    const PhysicsServer3D::ShapeType type = physics.shape_get_type(shape);
    if (type == PhysicsServer3D::SHAPE_CONCAVE_POLYGON) return fit_mesh(car, shape, pose, contacts);
    const wreck_striker striker = striker_of(type, shape, pose);
    for (wreck_contact& contact : contacts) contact.striker = striker;
}

void Strikers::fit_mesh(const Car& car, const RID& shape, const Transform3D& pose,
                        std::span<wreck_contact> contacts) {
    const float slowest = slowest_hit_m_s * car.model->units_per_metre;
    if (std::ranges::none_of(contacts, [&](const wreck_contact& contact) {
            return from_c(contact.velocity).dot(from_c(contact.normal)) > slowest;
        })) {
        return;
    }
    const uint64_t tick = Engine::get_singleton()->get_physics_frames();
    const Vector3 scale = pose.basis.get_scale();
    if (shape != mesh_ || !scale.is_equal_approx(mesh_scale_) ||
        tick - mesh_tick_ > mesh_kept_ticks) {
        corners_ = Dictionary(PhysicsServer3D::get_singleton()->shape_get_data(shape))["faces"];
        if (!scale.is_equal_approx({1, 1, 1})) {
            for (Vector3& corner : corners_) corner *= scale;
        }
        mesh_ = shape;
        mesh_scale_ = scale;
        mesh_tick_ = tick;
    }
    const auto count = uint32_t(corners_.size());
    if (count == 0) return;
    const wreck_triangles mesh{sizeof mesh, count,
                               count / 3,   reinterpret_cast<const wreck_vec3*>(corners_.ptr()),
                               nullptr,     to_c(pose)};
    const Stopwatch watch(profile.wreck);
    succeeded(wreck_vehicle_fit_strikers(car.handle(), &mesh, contacts.data(), contacts.size(),
                                         sizeof(wreck_contact)),
              "read a mesh collider");
}

}  // namespace wreck_godot
