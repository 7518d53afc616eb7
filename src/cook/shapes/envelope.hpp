// The car as seen from its six sides. It tells the outer skin from what lies behind it, whatever
// the mesh's topology, and as a function of position alone, so that split vertices agree.
#pragma once

#include "cook/shapes/dimensions.hpp"

namespace wreck::cook {

struct SurfaceSample {
    Vec3 position, normal;
};

class Envelope {
public:
    Envelope(const Model& model, const Dimensions& dimensions);

    // m behind the nearest surface that can be seen from a side or from above.
    float depth(Vec3 point) const;

    // 1 on the outer skin, 0 behind it.
    float exposure(Vec3 point) const;

    // The skin's smoothed outward normal. It fades to zero deep inside.
    Vec3 outward(Vec3 point) const;

    // About one for each cell of the outer surface.
    const std::vector<SurfaceSample>& samples() const { return samples_; }

private:
    // Looks along an axis from one side; depths grow away from the viewer.
    struct View {
        size_t axis = 0;
        float sign = 1;  // the side it looks from
        int width = 0, height = 0;
        std::vector<float> depths;
        std::vector<Vec3> normals;

        size_t index(int u, int v) const;
    };

    Vec3 project(const View& view, Vec3 point) const;
    void draw(View& view, const std::array<Vec3, 3>& triangle) const;
    void gather_samples(const View& view);
    void smooth_normals();

    Grid grid_;
    float texel_, scale_;
    std::array<View, 6> views_;
    std::vector<SurfaceSample> samples_;
    std::vector<Vec3> outward_;
};

// One pass of a 1-2-1 blur along each axis of the grid.
template <typename T>
void blur(std::vector<T>& values, const NodeBox& box) {
    std::vector<T> blurred(values.size());
    for (size_t axis = 0; axis < 3; ++axis) {
        for_each_node(box, [&](int32_t x, int32_t y, int32_t z) {
            const auto at = [&](int32_t step) {
                Index3 node{x, y, z};
                node[axis] = std::clamp(node[axis] + step, box.low[axis], box.high[axis]);
                return values[box.index(node[0], node[1], node[2])];
            };
            blurred[box.index(x, y, z)] = (at(-1) + at(1)) * 0.25F + at(0) * 0.5F;
        });
        values.swap(blurred);
    }
}

}  // namespace wreck::cook
