// Draws a prop and its pieces, through the C API alone. The prop is in glTF's space.
#pragma once

#include <wreck/fracture.h>

#include <map>

#include "render/renderer.hpp"

namespace wreck::render {

using SharedProp = std::shared_ptr<wreck_prop>;

// With its meshes and materials. Throws std::runtime_error.
SharedProp load_prop(std::span<const std::byte> bytes);

// Every copy of a prop can share one view.
class PropView {
public:
    explicit PropView(const wreck_prop* prop);

    // `piece` may be WRECK_WHOLE. The scene points into this view until it is drawn.
    void add_to(Scene& scene, uint32_t piece, const Pose& pose) const;

    std::vector<Material> materials;  // the last is for the broken faces

private:
    struct Draw {
        wreck_piece_draw range;
        Bounds bounds;
    };

    Geometry geometry;
    std::map<uint32_t, std::vector<Draw>> draws;  // by piece
};

// The prop whole, beside its pieces drawn apart.
Image picture_exploded(Renderer& renderer, const wreck_prop* prop, int width = 1600,
                       int height = 800);

}  // namespace wreck::render
