// The lines that a model shows from one side: grooves, steps, creases, borders between materials or
// UV islands, and dark strokes in a texture.
#pragma once

#include "cook/panels/seam.hpp"
#include "cook/panels/shell.hpp"

namespace wreck::cook {

// The base colour at a place on a mesh, in sRGB from 0 to 1.
using ColorAt = std::function<Vec3(const Mesh& mesh, const Spot& spot)>;

class Lines {
public:
    // `unit` is Anatomy's.
    Lines(const Model& model, const Shell& shell, Vec3 toward, float unit, const ColorAt& color_at);

    // Moves each knot by `least` to `most` along the seam's axis, onto a line that runs most of the
    // seam's length, if there is one. The seam must be drawn in this view.
    Seam follow(Seam seam, float least, float most) const;

private:
    float strength_along(const Seam& seam, Vec2 from, Vec2 to) const;

    DepthView view_;
    std::vector<float> strengths_;  // 0 to 1, for each texel
};

}  // namespace wreck::cook
