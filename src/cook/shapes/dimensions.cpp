#include "cook/shapes/dimensions.hpp"

#include "cook/model/classes.hpp"

namespace wreck::cook {
namespace {

constexpr float typical_length_m = 4.5F;
constexpr float typical_volume_m3 = 10;
// Cells of 9 cm on a typical car, and as many nodes on any other. They fix a vehicle's memory.
constexpr float cells_in_cube_root = 24.2F;

// A fixed point iteration, as the C library's cube root differs between platforms.
float cube_root(float value, float guess) {
    for (int step = 0; step < 40; ++step) guess = std::sqrt(std::sqrt(value * guess));
    return guess;
}

Grid grid_over(const Bounds& bounds, float coarseness) {
    const Vec3 size = bounds.size();
    const float longest = std::max({size.x, size.y, size.z});
    Grid grid;
    grid.cell = std::max(cube_root(size.x * size.y * size.z, longest) / cells_in_cube_root,
                         longest / (max_grid_nodes - 8));
    grid.cell *= coarseness;
    // Centred, so that the two sides dent alike, and with a margin for other LODs.
    for (size_t axis = 0; axis < 3; ++axis) {
        const float cells = std::ceil(size[axis] / grid.cell + 0.2F);
        grid.nodes[axis] = static_cast<int32_t>(cells) + 1;
        grid.origin[axis] = bounds.center()[axis] - cells / 2 * grid.cell;
    }
    return grid;
}

}  // namespace

bool is_structure(const Model& model, uint32_t part) {
    const Part& own = model.parts[part];
    return !own.rigid.value_or(false) && own.kind != WRECK_PART_MIRROR &&
           own.source != PartSource::generated;
}

Dimensions measure_dimensions(const Model& model, float coarseness) {
    Dimensions dimensions;
    dimensions.parts.resize(model.parts.size());
    for (const Mesh& mesh : model.meshes) {
        if (mesh.lod != 0) continue;
        for (const uint32_t index : mesh.indices)
            dimensions.parts[mesh.part].add(mesh.positions[index]);
    }
    for (uint32_t part = 0; part < model.parts.size(); ++part) {
        dimensions.bounds.merge(dimensions.parts[part]);
        if (is_structure(model, part)) dimensions.structure.merge(dimensions.parts[part]);
    }
    if (dimensions.structure.empty()) throw Error("the model has no triangles that could dent");
    const Vec3 size = dimensions.structure.size();
    const Vec3 whole = dimensions.bounds.size();
    const float longest = std::max({whole.x, whole.y, whole.z});
    if (std::min({size.x, size.y, size.z}) < 0.01F * longest) {
        throw Error("the model is flat, so it is no vehicle");
    }
    if (size.z < 0.01F || longest > 400) {
        throw Error("the vehicle must be between 0.01 and 400 m long; set its length");
    }
    dimensions.grid = grid_over(dimensions.bounds, coarseness);
    dimensions.scale = gauge_of(model.vehicle_class, size) / typical_length_m;
    dimensions.unit = cube_root(size.x * size.y * size.z / typical_volume_m3, dimensions.scale);
    return dimensions;
}

}  // namespace wreck::cook
