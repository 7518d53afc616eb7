#include "view.hpp"

#include <cstring>
#include <godot_cpp/classes/rendering_server.hpp>
#include <godot_cpp/classes/standard_material3d.hpp>

namespace wreck_godot {
namespace {

Ref<Material> generated_material(const wreck_material_info& info) {
    Ref<StandardMaterial3D> material;
    material.instantiate();
    material->set_name(String::utf8(info.name));
    material->set_albedo(
        Color(info.color[0], info.color[1], info.color[2], info.color[3]).linear_to_srgb());
    material->set_metallic(info.metallic);
    material->set_roughness(info.roughness);
    material->set_cull_mode(BaseMaterial3D::CULL_DISABLED);
    material->set_flag(BaseMaterial3D::FLAG_ALBEDO_FROM_VERTEX_COLOR, true);
    if (info.color[3] < 1) material->set_transparency(BaseMaterial3D::TRANSPARENCY_ALPHA);
    return material;
}

Ref<Material> put_out(const Ref<Material>& material) {
    Ref<BaseMaterial3D> lamp = material;
    if (lamp.is_null() || !lamp->get_feature(BaseMaterial3D::FEATURE_EMISSION)) return material;
    lamp = lamp->duplicate();
    lamp->set_emission_energy_multiplier(0);
    return lamp;
}

// The overlay knows nothing of a texture's alpha, and would fill the holes of a grille or a decal.
bool has_holes(const Ref<BaseMaterial3D>& material) {
    return material.is_valid() &&
           material->get_transparency() != BaseMaterial3D::TRANSPARENCY_DISABLED &&
           material->get_texture(BaseMaterial3D::TEXTURE_ALBEDO).is_valid();
}

}  // namespace

View::View(const Car& car, const WreckAsset& asset, Node3D* rig)
    : car_(car),
      overlay_(car),
      positions_(car.model->vertex_count),
      frames_(car.model->vertex_count),
      ranges_(car.model->draws.size()),
      target_(fetch<wreck_vertex_target>(wreck_vertex_target_defaults)) {
    const Model& model = *car.model;
    conceal_sources(asset);
    choose_materials(asset);
    for (const StringName& name : model.part_names) {
        parts_.push_back({add_internal<Node3D>(rig)});
        parts_.back().node->set_name(name);
    }
    const MeshInstance3D* source = sources_.empty() ? nullptr : sources_[0].get();
    for (const Piece& piece : model.pieces) {
        auto* node = add_internal<MeshInstance3D>(parts_[piece.part].node);
        node->set_mesh(piece.pristine);
        node->set_gi_mode(GeometryInstance3D::GI_MODE_DYNAMIC);
        if (source != nullptr) node->set_layer_mask(source->get_layer_mask());
        parts_[piece.part].pieces.push_back(uint32_t(shown_.size()));
        shown_.push_back({node});
    }
    for (uint32_t part = 0; part < parts_.size(); ++part) place(part);

    target_.positions = wreck::make_stream(std::span(positions_), WRECK_FORMAT_FLOAT3);
    target_.normals = wreck::make_stream(std::span(frames_), WRECK_FORMAT_OCTAHEDRAL);
    target_.tangents = wreck::make_stream(std::span(frames_), WRECK_FORMAT_OCTAHEDRAL_TANGENT, 4);
    target_.draw_ranges = ranges_.data();
    target_.draw_range_capacity = uint32_t(ranges_.size());
    target_.skip_hidden = 1;
    // The vehicle is new, so the shared meshes already hold what this writes.
    succeeded(wreck_vehicle_write_vertices(car.handle(), &target_), "write the vertices");
}

View::~View() {
    // A node frees its materials before its instance, which is an error if that is still changing.
    for (const Shown& shown : shown_) {
        shown.node->set_material_overlay({});
        for (int i = 0; i < shown.node->get_surface_override_material_count(); ++i)
            shown.node->set_surface_override_material(i, {});
    }
    RenderingServer& rendering = *RenderingServer::get_singleton();
    for (const Tracked<MeshInstance3D>& tracked : sources_) {
        const MeshInstance3D* source = tracked.get();
        if (source == nullptr) continue;
        rendering.instance_set_layer_mask(source->get_instance(), source->get_layer_mask());
        rendering.instance_geometry_set_cast_shadows_setting(
            source->get_instance(),
            RenderingServer::ShadowCastingSetting(source->get_cast_shadows_setting()));
    }
}

// By name, so that meshes are found after they have been moved under a VehicleWheel3D. It goes to
// the server, so that the nodes and their children stay as the user made them.
void View::conceal_sources(const WreckAsset& asset) {
    const PackedStringArray names = asset.get_mesh_names();
    RenderingServer& rendering = *RenderingServer::get_singleton();
    for_each_below(car_.body, [&](Node* node) {
        auto* source = Object::cast_to<MeshInstance3D>(node);
        if (source == nullptr || !names.has(source->get_name())) return;
        rendering.instance_set_layer_mask(source->get_instance(), 0);
        rendering.instance_geometry_set_cast_shadows_setting(
            source->get_instance(), RenderingServer::SHADOW_CASTING_SETTING_OFF);
        sources_.emplace_back(source);
    });
}

// An override on this instance of the scene wins over what was cooked.
void View::choose_materials(const WreckAsset& asset) {
    const Array cooked = asset.get_materials();
    for (const wreck_material_info& info : car_.model->materials) {
        const Array entry = info.source < cooked.size() ? Array(cooked[info.source]) : Array();
        if (entry.size() != 3) {
            materials_.push_back(generated_material(info));
            continue;
        }
        Ref<Material> material = entry[0];
        const StringName name = entry[1];
        const int surface = entry[2];
        for (const Tracked<MeshInstance3D>& tracked : sources_) {
            const MeshInstance3D* source = tracked.get();
            if (source->get_name() == name &&
                surface < source->get_surface_override_material_count())
                material = source->get_active_material(surface);
        }
        materials_.push_back(material);
    }
}

void View::set_material(const String& name, const Ref<Material>& material) {
    bool is_known = false;
    for (size_t i = 0; i < materials_.size(); ++i) {
        if (String::utf8(car_.model->materials[i].name) != name) continue;
        materials_[i] = material;
        is_known = true;
    }
    ERR_FAIL_COND_MSG(!is_known, "The vehicle has no material \"" + name + "\".");
    for (uint32_t i = 0; i < shown_.size(); ++i) assign_materials(i);
}

void View::assign_materials(uint32_t index) {
    const Model& model = *car_.model;
    const Piece& piece = model.pieces[index];
    const bool is_out = model.parts[piece.part].kind == WRECK_PART_LIGHT &&
                        car_.parts[piece.part].condition == WRECK_BROKEN;
    bool is_solid = false;
    for (size_t surface = 0; surface < piece.draws.size(); ++surface) {
        const Ref<Material>& material = materials_[model.draws[piece.draws[surface]].material];
        shown_[index].node->set_surface_override_material(int(surface),
                                                          is_out ? put_out(material) : material);
        is_solid |= !has_holes(material);
    }
    shown_[index].takes_overlay = is_solid || piece.finish != Finish::other;
    is_touched_ = true;
}

void View::place(uint32_t index) {
    Part& part = parts_[index];
    const wreck_part_state& state = car_.parts[index];
    const bool is_shown = (state.flags & WRECK_PART_IS_HIDDEN) == 0 && car_.is_gone[index] == 0;
    if (std::exchange(part.is_shown, is_shown) != is_shown) part.node->set_visible(is_shown);
    if (!is_shown) return;

    const bool is_away = state.carrier != 0;
    const bool has_jumped = std::exchange(part.is_away, is_away) != is_away;
    if (has_jumped) part.node->set_as_top_level(is_away);
    part.node->set_transform(car_.poses[index]);
    if (has_jumped) part.node->reset_physics_interpolation();

    if (std::exchange(part.condition, state.condition) == state.condition) return;
    for (const uint32_t piece : part.pieces) {
        shown_[piece].node->set_visible(
            (car_.model->pieces[piece].conditions >> state.condition & 1) != 0);
        assign_materials(piece);
    }
}

void View::update() {
    upload_vertices();
    const bool have_marks_spread = overlay_.update();
    if (!std::exchange(is_touched_, false) && !have_marks_spread) return;
    for (size_t i = 0; i < shown_.size(); ++i) {
        Shown& shown = shown_[i];
        const Piece& piece = car_.model->pieces[i];
        const bool has_overlay = shown.takes_overlay && parts_[piece.part].is_shown &&
                                 overlay_.dress(piece, shown.overlay);
        if (std::exchange(shown.has_overlay, has_overlay) != has_overlay)
            shown.node->set_material_overlay(has_overlay ? shown.overlay.material
                                                         : Ref<ShaderMaterial>());
    }
}

void View::upload_vertices() {
    target_.budget.limit = uint32_t(car_.tuning.vertex_budget);
    {
        const Stopwatch watch(profile.wreck);
        succeeded(wreck_vehicle_write_vertices(car_.handle(), &target_), "write the vertices");
    }
    if (target_.vertices_written == 0) return;
    for (uint32_t i = 0; i < shown_.size(); ++i) {
        const std::vector<uint32_t>& draws = car_.model->pieces[i].draws;
        for (size_t surface = 0; surface < draws.size(); ++surface) {
            const wreck_range range = ranges_[draws[surface]];
            if (range.count > 0) upload(i, int(surface), car_.model->draws[draws[surface]], range);
        }
    }
}

void View::upload(uint32_t index, int surface, const wreck_draw& draw, wreck_range range) {
    Shown& shown = shown_[index];
    if (shown.own.is_null()) {
        shown.own = car_.model->pieces[index].make_mesh();
        shown.node->set_mesh(shown.own);  // which keeps the materials
    }
    const auto send = [&](const void* source, uint32_t start, uint32_t stride) {
        scratch_.resize(int64_t{range.count} * stride);
        std::memcpy(scratch_.ptrw(), source, size_t{range.count} * stride);
        shown.own->surface_update_vertex_region(surface, int(start + range.first * stride),
                                                scratch_);
    };
    const uint32_t first = draw.first_vertex + range.first;
    send(&positions_[first], 0, position_bytes);
    send(&frames_[first], draw.vertex_count * position_bytes, frame_bytes);
}

PackedVector3Array View::vertices_of(uint32_t part) const {
    PackedVector3Array vertices;
    for (const wreck_draw& draw : car_.model->draws) {
        if (draw.part != part || draw.vertex_count == 0) continue;
        const int64_t start = vertices.size();
        vertices.resize(start + draw.vertex_count);
        std::copy_n(&positions_[draw.first_vertex], draw.vertex_count, vertices.ptrw() + start);
    }
    return vertices;
}

}  // namespace wreck_godot
