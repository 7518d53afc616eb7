// The generated parts, before they join the model. Lengths ending in _m are a typical car's.
#pragma once

#include "cook/fill/cavity.hpp"

namespace wreck::cook {

// It is drawn in a dull shade of the body's own colour.
constexpr modelling::Finish inner_paint = modelling::Finish::primer;

struct Inside {
    Part part;  // with no covers, it is covered by all that is near it
    modelling::Shape shape;
};

// What may come off or break, and so lets one see in.
std::vector<uint32_t> openings_of(const Model& model);

struct Filler {
    const Model& model;
    const Cavity& cavity;
    modelling::Detail detail;
    std::vector<Inside> insides;
    std::array<std::optional<Vec3>, 4> components = model.components;

    // The shape's unset finishes become `finish`.
    Part& add(const std::string& name, modelling::Finish finish, const modelling::Shape& shape);
};

// Stretches a shape about its origin, and puts that at `place`.
modelling::Shape sized(const modelling::Shape& shape, Vec3 scale, Vec3 place);

// An inner face, with a hem or jamb round it, for the body and for each panel; of about `count`
// triangles in all.
void add_linings(Filler& filler, size_t count);

// The floor, the walls, the wells, the rails and beams, and the brakes.
void add_structure(Filler& filler);
void add_engine_bay(Filler& filler);
void add_furniture(Filler& filler);

}  // namespace wreck::cook
