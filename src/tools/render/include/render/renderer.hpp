// Draws scenes with OpenGL 3.3 core, in the context that is current.
//
//     HeadlessContext context;  // or a window's
//     Renderer renderer;
//     const Geometry box(mesh);
//     const Material red({0.6F, 0.02F, 0.02F, 1});
//     Scene scene{.camera = {eye, target}, .ground = 0.0F};
//     scene.instances.push_back({&box, &red, pose});
//     const auto png = encode_png(renderer.picture(scene, 1280, 720));
#pragma once

#include <memory>

#include "render/context.hpp"
#include "render/image.hpp"
#include "render/scene.hpp"

namespace wreck::render {

struct Quality {
    int supersampling = 2;    // samples along each side of a pixel, 1 to 4
    int sky_directions = 16;  // for ambient shadows, 0 to 16; the scene is drawn once for each
    bool puddles = true;      // the asphalt is wet and reflects; the scene is drawn again
};

// For a window whose OpenGL runs on the processor.
constexpr Quality fast_quality{1, 0, false};

class Renderer {
public:
    explicit Renderer(Quality quality = {});
    ~Renderer();

    // Fills that corner of the framebuffer that is bound, such as a window's.
    void draw(const Scene& scene, int width, int height);

    Image picture(const Scene& scene, int width, int height);

private:
    struct Passes;
    std::unique_ptr<Passes> passes;
};

}  // namespace wreck::render
