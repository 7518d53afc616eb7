// A loaded asset, and the undamaged meshes that its vehicles share.
#pragma once

#include <godot_cpp/classes/array_mesh.hpp>
#include <memory>

#include "common.hpp"

namespace wreck_godot {

// Which overlay a surface takes.
enum class Finish { paint, glass, other };

// The draws of one part that show together and take the same overlay, as one mesh.
struct Piece {
    uint32_t part, conditions;
    Finish finish;
    std::vector<uint32_t> draws;  // one for each surface
    Array surfaces;               // as ArrayMesh stores them, to make copies from
    Ref<ArrayMesh> pristine;

    Ref<ArrayMesh> make_mesh() const;
};

// A surface's vertex buffer is every position, and then every pair of normal and tangent.
constexpr uint32_t position_bytes = 12, frame_bytes = 8;

struct Model {
    static std::shared_ptr<const Model> load(const PackedByteArray& file, float source_scale,
                                             bool is_drawn);

    AABB bounds() const {
        return AABB(from_c(info.bounds_min), {}).expand(from_c(info.bounds_max));
    }
    AABB bounds(uint32_t part) const {
        return AABB(from_c(parts[part].bounds_min), {}).expand(from_c(parts[part].bounds_max));
    }
    float length() const { return info.bounds_max.z - info.bounds_min.z; }

    // In glTF's axes and the scene's unit, so that the vehicle's frame is rigid within its body's.
    wreck::Handle<wreck_asset> asset;
    wreck_asset_info info;
    float units_per_metre = 1;
    Transform3D to_source;
    std::vector<wreck_part_info> parts;
    std::vector<StringName> part_names;

    // These are empty unless it is drawn.
    uint32_t vertex_count = 0;
    std::vector<wreck_draw> draws;
    std::vector<wreck_material_info> materials;
    std::vector<Piece> pieces;
};

}  // namespace wreck_godot
