// Draws a vehicle in place of the meshes that it was cooked from.
#pragma once

#include <godot_cpp/classes/mesh_instance3d.hpp>

#include "overlay.hpp"
#include "wreck_asset.hpp"

namespace wreck_godot {

class View {
public:
    // `rig` is in the vehicle's frame.
    View(const Car& car, const WreckAsset& asset, Node3D* rig);
    View(const View&) = delete;
    ~View();

    // Follows the part's pose and state.
    void place(uint32_t part);
    // After damage or repair, which may have changed any part's cracks and holes.
    void touch() { is_touched_ = true; }
    // Uploads the vertices and the paint that have changed.
    void update();

    void set_material(const String& name, const Ref<Material>& material);
    Node3D* node_of(uint32_t part) const { return parts_[part].node; }
    // As they were last uploaded, with the part shut.
    PackedVector3Array vertices_of(uint32_t part) const;

private:
    struct Part {
        Node3D* node;
        bool is_shown = true, is_away = false;
        uint32_t condition = WRECK_NONE;
        std::vector<uint32_t> pieces;
    };
    struct Shown {
        MeshInstance3D* node;
        Ref<ArrayMesh> own;  // null until it is dented
        Dressing overlay;
        bool takes_overlay = true, has_overlay = false;
    };

    void conceal_sources(const WreckAsset& asset);
    void choose_materials(const WreckAsset& asset);
    void assign_materials(uint32_t index);
    void upload_vertices();
    void upload(uint32_t index, int surface, const wreck_draw& draw, wreck_range range);

    const Car& car_;
    std::vector<Tracked<MeshInstance3D>> sources_;
    std::vector<Ref<Material>> materials_;
    std::vector<Part> parts_;
    std::vector<Shown> shown_;  // one for each piece of the model
    Overlay overlay_;
    bool is_touched_ = true;

    std::vector<Vector3> positions_;
    std::vector<uint64_t> frames_;
    std::vector<wreck_range> ranges_;
    wreck_vertex_target target_;
    PackedByteArray scratch_;
};

}  // namespace wreck_godot
