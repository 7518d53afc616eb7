// Draws a wreck vehicle as a host would: through the C API alone. Its asset is in glTF's space.
#pragma once

#include <wreck/wreck.h>

#include "render/field_textures.hpp"
#include "render/scene.hpp"

namespace wreck::render {

enum class DentPath : uint8_t {
    vertices,  // wreck writes the vertices that changed
    shader     // the vertex shader dents them from the field textures
};

struct Placement {
    Pose vehicle;
    // By part: where each detached part's rigid body is in the world. One that this does not reach
    // is not drawn.
    std::span<const Pose> debris;
};

// From a part's vertices to the world; nothing if it is hidden or has no place.
std::optional<Pose> visible_pose(const wreck_part_state& state, const Placement& placement);

// The asset's materials, or plain ones if it has no preview. Vehicles of one asset share them.
std::vector<Material> upload_materials(const wreck_asset* asset);

class VehicleView {
public:
    // The asset and the vehicle must outlive it. To change path or LOD, assign a new view.
    VehicleView(const wreck_asset* asset, const wreck_vehicle* shown,
                DentPath dent_path = DentPath::vertices, uint32_t lod = 0);

    // Uploads what has changed since the last call, and returns how many bytes that was.
    size_t update();

    // The scene points into this view and `materials` until it is drawn.
    void add_to(Scene& scene, std::span<const Material> materials,
                const Placement& placement) const;

    // The attributes, in the slots of resources.hpp.
    const Geometry& mesh() const { return geometry; }
    const FieldTextures& fields() const { return field; }

private:
    struct Draw {
        wreck_draw range;
        wreck_part_info part;
    };

    const wreck_vehicle* vehicle;
    DentPath path;
    std::vector<Draw> draws;
    Geometry geometry;
    FieldTextures field;
    wreck_vertex_target target;
    std::vector<Vec3> positions, normals, paint;
    std::vector<Vec4> tangents;
};

}  // namespace wreck::render
