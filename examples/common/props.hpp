// Cooks meshes into breakable props as the program starts, and draws them. A game would ship the
// cooked files.
#pragma once

#include <wreck/cook_prop.h>

#include "common/shapes.hpp"
#include "glue/breakables.hpp"
#include "render/prop_view.hpp"

namespace example {

// Colours are linear, and multiply the vertices'.
struct Finish {
    Vec4 outside{1, 1, 1, 1};
    float roughness = 0.9F;
    Vec4 inside{0.5F, 0.47F, 0.42F, 1};
};

struct Prop {
    wreck::render::SharedProp cooked;
    std::optional<Finish> finish;  // without one, its own materials
};

struct Recipe {
    uint32_t surface;
    float strength;                      // J
    float thickness = WRECK_COOK_GUESS;  // m; with one, it is hollow
    Finish finish;
};

Prop cook_prop(const Mesh& mesh, const Recipe& recipe, uint32_t pieces);

// Reads a .wreckprop file.
Prop load_prop(const std::string& path);

// Needs a current OpenGL context for all its life.
class PropsView {
public:
    explicit PropsView(std::span<const Prop> props);

    void add_to(wreck::render::Scene& scene, const Breakables& breakables) const;

private:
    std::map<const wreck_prop*, wreck::render::PropView> views_;
};

}  // namespace example
