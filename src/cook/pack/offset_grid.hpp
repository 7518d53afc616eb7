// The crash shapes as the simulation sees them: generated, with an artist's laid over the top.
#pragma once

#include "cook/shapes/crash_shapes.hpp"

namespace wreck::cook {

class OffsetGrid {
public:
    // From the model as the artist gave it. It keeps a reference to the shapes.
    OffsetGrid(const Model& model, const CrashShapes& shapes, const Grid& grid);

    format::Probe bulk(Vec3 point) const;
    format::Probe coarse(Vec3 point, uint32_t part) const;
    format::Probe fine(Vec3 point, uint32_t part) const;

    // True if any part has an artist's crash mesh.
    bool is_authored() const { return !residues_[0].empty(); }

    // [shape][axis][node], and the size of one step.
    std::vector<int16_t> quantize(uint32_t shape_count, float& unit) const;

private:
    const CrashShapes& shapes_;
    Grid grid_;
    std::vector<bool> authored_;  // by part
    // How far the artist's shapes differ from the generated bulk; empty without any.
    std::array<std::vector<Vec3>, max_shapes> residues_;
};

}  // namespace wreck::cook
