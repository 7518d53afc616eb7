// Collects shapes into the parts of a model.
#pragma once

#include <initializer_list>
#include <string>

#include "cook/model/model.hpp"
#include "cook/modelling/shape.hpp"

namespace wreck::sample {

using namespace modelling;

// A part and its mirror image: the same index twice for one that spans the centre line.
struct Twin {
    uint32_t left = 0, right = 0;
};

constexpr Twin body{};

class Assembly {
public:
    Assembly();

    Twin part(const std::string& name, uint32_t kind, Twin parent = body);
    // Two parts: name + "_left" + suffix, and the same on the right.
    Twin pair(const std::string& name, uint32_t kind, Twin parent = body,
              const std::string& suffix = "");
    // What part() and pair() returned for that name.
    Twin find(const std::string& name) const;
    Twin find_pair(const std::string& name) const;

    // These describe the left side, and mirror it for the right.
    void set_joint(Twin twin, const cook::Joint& joint);
    void add_points(const std::string& name, Twin twin, Vec3 position, Vec3 direction);
    void add_both(Twin twin, Finish finish, Shape shape);

    void add(Twin twin, Finish finish, const Shape& shape);
    void set_rigid(Twin twin);
    void set_mass(Twin twin, float mass_kg);
    void set_covers(Twin twin, std::initializer_list<Twin> covers);

    // Packs the atlas, and makes one mesh for each part and finish.
    cook::Model finish() &&;

private:
    cook::Model model_;
    std::vector<Patch> patches_;
    std::vector<uint32_t> owners_;  // the part of each patch
};

}  // namespace wreck::sample
