// Describes a Godot scene to the cooker.
#pragma once

#include <wreck/cook_scene.h>

#include <deque>
#include <godot_cpp/classes/image.hpp>
#include <godot_cpp/classes/material.hpp>
#include <godot_cpp/classes/mesh_instance3d.hpp>
#include <godot_cpp/classes/texture2d.hpp>
#include <map>

#include "common.hpp"

namespace wreck_godot {

class SceneReader {
public:
    // Reads what is visible under `root`, in its frame.
    explicit SceneReader(Node3D* root);

    // It points into this object.
    wreck_cook_scene scene() const;

    PackedStringArray mesh_names;
    // For each of the scene's materials: [the material, the first node that has it, its surface].
    Array materials;

private:
    void read_node(Node* node, uint32_t parent);
    void read_surface(MeshInstance3D* instance, int surface, uint32_t node);
    uint32_t index_of(MeshInstance3D* instance, int surface);
    wreck_cook_look look_of(const Ref<Material>& material);
    Ref<Image> thumbnail_of(const Ref<Texture2D>& texture);
    const char* keep(const String& text);
    template <typename Packed>
    wreck_cook_stream stream_of(const Variant& values, uint32_t format);

    std::vector<wreck_cook_node> nodes_;
    std::vector<wreck_cook_mesh> meshes_;
    std::vector<wreck_cook_look> looks_;
    std::map<const Material*, uint32_t> material_indices_;
    std::map<const Texture2D*, Ref<Image>> thumbnails_;
    std::deque<CharString> texts_;
    std::vector<Variant> buffers_;
};

}  // namespace wreck_godot
