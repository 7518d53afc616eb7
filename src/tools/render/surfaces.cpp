#include "tools/render/surfaces.hpp"

#include "render/field_textures.hpp"

namespace wreck::render {
namespace {

bool is_shaded(Pass pass) { return pass == Pass::opaque || pass == Pass::transparent; }

// Few variants, because a software driver takes a third of a second to compile each.
std::string variant(const Instance& instance, Pass pass) {
    const Material& material = *instance.material;
    std::string defines = pass == Pass::normals ? "NORMALS" : "";
    const std::optional<Damage>& damage = instance.damage;
    if (damage && damage->dent_in_shader) defines += " DENT";
    if (!is_shaded(pass)) {
        if (material.values.alpha_mode == AlphaMode::mask) defines += " CUTOUT";
        return defines;
    }
    if (pass == Pass::transparent) defines += " TRANSPARENT";
    if (material.metallic_roughness || material.normal || material.emissive) defines += " MAPS";
    if (!damage) return defines;
    defines += " DAMAGE";
    if (pass == Pass::transparent || damage->crack_radius > 0) defines += " CRACKS";
    if (pass == Pass::opaque && !damage->holes.empty()) defines += " HOLES";
    if (material.damage_color || material.damage_normal || material.damage_roughness) {
        defines += " OWN_DAMAGE";
    }
    return defines;
}

// The shader takes a map as absent when the last element of its first row is 0.
void set_map(const Program& program, const std::string& name, const SharedTexture& texture,
             const Mapping& use) {
    const float c = std::cos(use.rotation);
    const float s = std::sin(use.rotation);
    const std::array<Vec4, 2> rows{
        {{c * use.scale.x, s * use.scale.y, use.offset.x, texture ? 1.0F : 0.0F},
         {-s * use.scale.x, c * use.scale.y, use.offset.y, static_cast<float>(use.uv_set)}}};
    program.set((name + "_uv").c_str(), rows);
    program.bind((name + "_map").c_str(), texture ? GLuint{*texture} : 0);
}

void set_material(const Program& program, const Instance& instance) {
    const Material& material = *instance.material;
    const Material::Values& values = material.values;
    const Vec4 color = values.base_color;
    const Vec4 tint = instance.tint;
    program.set("base_color",
                Vec4{color.x * tint.x, color.y * tint.y, color.z * tint.z, color.w * tint.w});
    program.set("alpha_cutoff", values.alpha_cutoff);
    set_map(program, "color", material.base_color, values.base_color_map);
    set_map(program, "finish", material.metallic_roughness, values.metallic_roughness_map);
    set_map(program, "normal", material.normal, values.normal_map);
    set_map(program, "emission", material.emissive, values.emissive_map);
    program.set("emission", values.emissive * instance.glow);
    program.set("metallic", values.metallic);
    program.set("roughness", values.roughness);
    program.set("clearcoat", values.surface == WRECK_SURFACE_PAINT ? 1.0F : values.clearcoat);
    program.set("transmission", values.transmission);
    program.set("back_shade", values.double_sided ? 0.8F : 0.25F);
}

void set_damage(const Program& program, const Damage& damage, const Material& material) {
    damage.field->apply(program);
    program.set("field_offset", damage.field_offset);
    program.set("crack", extend(damage.crack_center, damage.crack_radius));
    program.set("hole_count", static_cast<int>(damage.holes.size() / 2));
    if (!damage.holes.empty()) program.set("holes", damage.holes);
    program.set("chips", material.values.surface == WRECK_SURFACE_PAINT ? 1.0F : 0.0F);
    const auto bind = [&](const char* name, const SharedTexture& texture) {
        program.bind(name, texture ? GLuint{*texture} : 0);
        return texture ? 1.0F : 0.0F;
    };
    program.set(
        "own_damage",
        Vec4{bind("own_color", material.damage_color), bind("own_normal", material.damage_normal),
             bind("own_roughness", material.damage_roughness), damage.has_uvs ? 1.0F : 0.0F});
}

void draw_triangles(const Instance& instance) {
    const uint32_t count = std::min(instance.index_count, instance.geometry->index_count);
    glDrawElements(GL_TRIANGLES, static_cast<GLsizei>(count), GL_UNSIGNED_INT,
                   reinterpret_cast<const void*>(instance.first_index * sizeof(uint32_t)));
}

}  // namespace

Bounds world_bounds(const Instance& instance) {
    const Bounds local = instance.bounds.value_or(instance.geometry->bounds);
    Bounds world;
    if (local.empty()) return world;
    for (const Vec3 corner : corners(local)) {
        world.add(instance.pose * multiply(corner, instance.scale));
    }
    return world;
}

void draw_instances(Programs& programs, std::span<const Instance* const> instances, Pass pass,
                    const std::function<void(const Program&)>& prepare) {
    glVertexAttrib4f(slot_color, 1, 1, 1, 1);
    glVertexAttrib4f(slot_tangent, 0, 0, 0, 0);
    const Program* current = nullptr;
    for (const Instance* instance : instances) {
        const std::string defines = variant(*instance, pass);
        const Program& program =
            programs.use(is_shaded(pass) ? "surface.glsl" : "depth.glsl", defines);
        if (std::exchange(current, &program) != &program) prepare(program);
        if (is_shaded(pass) || instance->material->values.alpha_mode == AlphaMode::mask) {
            set_material(program, *instance);
        }
        if (instance->damage && (is_shaded(pass) || instance->damage->dent_in_shader)) {
            set_damage(program, *instance->damage, *instance->material);
        }
        const Quat turn = instance->pose.rotation;
        program.set("rotation", Vec4{turn.x, turn.y, turn.z, turn.w});
        program.set("translation", instance->pose.position);
        program.set("scale", instance->scale);
        glBindVertexArray(instance->geometry->vertex_array);
        if (pass == Pass::transparent) {
            // The far side of a closed pane or lens must be blended before its near side.
            glEnable(GL_CULL_FACE);
            for (const GLenum hidden : {GL_FRONT, GL_BACK}) {
                glCullFace(hidden);
                draw_triangles(*instance);
            }
            glDisable(GL_CULL_FACE);
        } else {
            draw_triangles(*instance);
        }
    }
}

}  // namespace wreck::render
