// The car's size and the grid over it.
#pragma once

#include "cook/model/model.hpp"
#include "runtime/asset/format.hpp"

namespace wreck::cook {

struct Dimensions {
    Bounds bounds;              // of everything
    Bounds structure;           // without wheels and mirrors
    std::vector<Bounds> parts;  // empty for a part with no triangles
    Grid grid;
    float scale = 1;  // as in format::Car
    float unit = 1;   // the same by volume, which sizes folds: a bus is longer than it is wider
};

// True for what bears a blow: not wheels, which are rigid, nor mirrors, which fold away, nor
// generated insides.
bool is_structure(const Model& model, uint32_t part);

// Throws Error for a model that is flat, or outside the sizes that wreck handles.
Dimensions measure_dimensions(const Model& model, float coarseness = 1);

}  // namespace wreck::cook
