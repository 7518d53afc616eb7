#include "particles.hpp"

#include <godot_cpp/classes/physics_direct_body_state3d.hpp>
#include <godot_cpp/classes/physics_direct_space_state3d.hpp>
#include <godot_cpp/classes/physics_ray_query_parameters3d.hpp>
#include <godot_cpp/classes/physics_server3d.hpp>
#include <numbers>
#include <optional>

#include "overlay.hpp"

namespace wreck_godot {
namespace {

enum Look : uint8_t { glow, puff, shard };

constexpr const char* look_shaders[]{"glow", "puff", "shard"};
constexpr int ring_capacity = 768;
constexpr float litter_s = 20;
constexpr float view_reach_m = 100, longest_fall_m = 50;

struct Kind {
    Look look;
    bool falls = false, litters = false;
};

constexpr Kind kinds[WRECK_EMITTER_NITRO + 1]{
    {glow, true},         // sparks
    {shard, true, true},  // metal
    {shard, true, true},  // glass
    {puff},               // dust
    {shard, true},        // mud
    {puff, true},         // water
    {puff},               // smoke
    {puff},               // steam
    {glow},               // fire
    {puff},               // exhaust
    {glow},               // nitro
};

Ref<ArrayMesh> make_quad(const Ref<Material>& material) {
    Array arrays;
    arrays.resize(Mesh::ARRAY_MAX);
    arrays[Mesh::ARRAY_VERTEX] = PackedVector3Array{{-1, -1, 0}, {-1, 1, 0}, {1, 1, 0}, {1, -1, 0}};
    arrays[Mesh::ARRAY_NORMAL] = PackedVector3Array{{0, 0, 1}, {0, 0, 1}, {0, 0, 1}, {0, 0, 1}};
    // Without colours of its own, Compatibility multiplies an instance's by whatever was last set.
    arrays[Mesh::ARRAY_COLOR] = PackedColorArray{{1, 1, 1}, {1, 1, 1}, {1, 1, 1}, {1, 1, 1}};
    arrays[Mesh::ARRAY_INDEX] = PackedInt32Array{0, 1, 2, 0, 2, 3};
    Ref<ArrayMesh> quad;
    quad.instantiate();
    quad->add_surface_from_arrays(Mesh::PRIMITIVE_TRIANGLES, arrays);
    quad->surface_set_material(0, material);
    return quad;
}

}  // namespace

Particles::Particles(const Car& car, Node* parent)
    : car_(car), random_(uint32_t(car.body->get_instance_id())) {
    for (size_t look = 0; look < rings_.size(); ++look) {
        Ring& ring = rings_[look];
        ring.material = material_with_shader(look_shaders[look]);
        ring.material->set_render_priority(look == glow ? 3 : 2);
        ring.material->set_shader_parameter("metre", car.model->units_per_metre);
        ring.instances.instantiate();
        ring.instances->set_transform_format(MultiMesh::TRANSFORM_3D);
        ring.instances->set_use_colors(true);
        ring.instances->set_mesh(make_quad(ring.material));
        ring.instances->set_instance_count(ring_capacity);
        ring.instances->set_visible_instance_count(0);
        ring.node = add_internal<MultiMeshInstance3D>(parent);
        ring.node->set_physics_interpolation_mode(Node::PHYSICS_INTERPOLATION_MODE_OFF);
        ring.node->set_as_top_level(true);
        ring.node->set_transform({});
        ring.node->set_multimesh(ring.instances);
        ring.node->set_cast_shadows_setting(GeometryInstance3D::SHADOW_CASTING_SETTING_OFF);
        ring.node->set_gi_mode(GeometryInstance3D::GI_MODE_DISABLED);
    }
}

float Particles::between(float low, float high) {
    return low + (high - low) * float(random_()) / float(std::minstd_rand::max());
}

// Evenly over the directions within `cone` of `axis`.
Vector3 Particles::within_cone(const Vector3& axis, float cone) {
    const float along = between(std::cos(cone), 1);
    const float around = between(0, 2 * std::numbers::pi_v<float>);
    const Vector3 side =
        axis.cross(std::abs(axis.y) < 0.9F ? Vector3(0, 1, 0) : Vector3(1, 0, 0)).normalized();
    return axis * along + (side * std::cos(around) + axis.cross(side) * std::sin(around)) *
                              std::sqrt(std::max(1 - along * along, 0.0F));
}

float Particles::ground_below(const Transform3D& to_world) const {
    const Vector3 from = to_world.xform(car_.model->bounds().get_center());
    const Vector3 to = from - Vector3(0, longest_fall_m * car_.model->units_per_metre, 0);
    PhysicsDirectBodyState3D* state =
        PhysicsServer3D::get_singleton()->body_get_direct_state(car_.body->get_rid());
    if (state == nullptr) return to.y;
    TypedArray<RID> own;
    own.push_back(car_.body->get_rid());
    const Dictionary hit = state->get_space_state()->intersect_ray(
        PhysicsRayQueryParameters3D::create(from, to, car_.body->get_collision_mask(), own));
    return Vector3(hit.get("position", to)).y;
}

// shaders/particle.gdshaderinc reads this layout.
void Particles::spawn(Ring& ring, const wreck_emitter& emitter, const Transform3D& to_world,
                      float ground, float seconds) {
    const Vector3 axis = from_c(emitter.direction);
    const Vector3 scatter =
        within_cone(axis, std::numbers::pi_v<float>) * between(0, emitter.radius);
    const Vector3 inherited = to_world.basis.xform(from_c(emitter.inherited_velocity));
    const Vector3 thrown = to_world.basis.xform(within_cone(axis, emitter.cone)) * emitter.speed *
                           between(0.35F, 1.3F);
    // Born at some moment of the step, or a stream would come in shells.
    const float age = between(0, seconds);
    const Vector3 position = to_world.xform(from_c(emitter.position) + scatter) - inherited * age;
    const float life =
        emitter.lifetime * between(0.6F, 1.3F) + (kinds[emitter.kind].litters ? litter_s : 0);
    const Vector3 timing(ring.clock - age, life, emitter.particle_size * between(0.6F, 1.4F));
    const Vector3 traits(float(emitter.kind), between(0, 1), ground);

    const int slot = ring.written++ % ring_capacity;
    if (ring.written == 2 * ring_capacity) ring.written = ring_capacity;
    ring.instances->set_instance_transform(slot,
                                           {Basis(inherited + thrown, timing, traits), position});
    ring.instances->set_instance_color(
        slot, {emitter.color[0], emitter.color[1], emitter.color[2], emitter.color[3]});
    ring.last_death = std::max(ring.last_death, ring.clock + life);
}

void Particles::emit(std::span<const wreck_emitter> emitters, float seconds) {
    if (emitters.empty()) return;
    const Transform3D to_world = car_.to_world();
    std::optional<float> ground;
    std::array<bool, 3> has_grown{};
    for (const wreck_emitter& emitter : emitters) {
        if (emitter.kind >= std::size(kinds) || !(emitter.lifetime > 0)) continue;
        const Kind& kind = kinds[emitter.kind];
        // Rounded at random, a rate of less than one a step still comes out right.
        const float wanted = emitter.id == 0 ? float(emitter.count) : emitter.rate * seconds;
        const int count = int(std::min(wanted * car_.tuning.particle_amount + between(0, 0.999F),
                                       ring_capacity / 2.0F));
        if (count == 0) continue;
        if (kind.falls && !ground) ground = ground_below(to_world);
        for (int i = 0; i < count; ++i)
            spawn(rings_[kind.look], emitter, to_world, ground.value_or(0), seconds);
        has_grown[kind.look] = true;
    }
    for (size_t look = 0; look < rings_.size(); ++look) {
        if (!has_grown[look]) continue;
        const Ring& ring = rings_[look];
        ring.instances->set_custom_aabb(
            AABB(to_world.origin, {}).grow(view_reach_m * car_.model->units_per_metre));
        ring.instances->set_visible_instance_count(std::min(ring.written, ring_capacity));
    }
}

void Particles::advance(float seconds) {
    for (Ring& ring : rings_) {
        if (ring.written == 0) continue;
        ring.clock += seconds;
        if (ring.clock > ring.last_death) {
            ring.instances->set_visible_instance_count(ring.written = 0);
            ring.clock = ring.last_death = 0;
        }
        ring.material->set_shader_parameter(clock_name_, ring.clock);
    }
}

}  // namespace wreck_godot
