// A car of boxes and cylinders whose every measure is known, and ways to disguise a scene.
#pragma once

#include "cook/import.hpp"

namespace wreck::test {

enum BoxMaterial : uint32_t { paint, glass, rubber, chrome, cloth, red_lamp, white_lamp };

uint32_t add_node(cook::Scene& scene, const std::string& name, uint32_t parent = 0);
uint32_t node_named(const cook::Scene& scene, const std::string& name);
void add_box(cook::Scene& scene, uint32_t node, uint32_t material, const Bounds& box);
void add_cylinder(cook::Scene& scene, uint32_t node, uint32_t material, Vec3 center, Vec3 half_axis,
                  float radius);

// In vehicle space: 4.5 m long, 1.8 m wide without its mirrors, 1.42 m high. Each part is a node at
// the top level, so that parents must come from geometry.
cook::Scene box_car();

// Writes the scene as a file with these axes (WRECK_AXIS_*), unit and origin would hold it.
void disguise(cook::Scene& scene, uint32_t forward, uint32_t up, float scale = 1, Vec3 origin = {});
void erase_names(cook::Scene& scene);
void merge_by_material(cook::Scene& scene);  // into the root node

struct Imported {
    cook::Model model;
    cook::Warnings warnings;

    size_t count(uint32_t kind) const;
    bool warned(const std::string& text) const;
    uint32_t index(const std::string& part) const;  // throws if there is none
    const cook::Part& part(const std::string& name) const { return model.parts[index(name)]; }
    std::string parent(const std::string& name) const {
        return model.parts[part(name).parent].name;
    }
    Bounds bounds(const std::string& part) const;
    Bounds bounds() const;
};

inline const cook::ImportOptions as_modelled{.cut = false, .fill = false};

// With the rig completed.
Imported import(cook::Scene scene, const cook::ImportOptions& options = {});

// The text of the error that importing throws, or nothing.
std::string error_of(cook::Scene scene, const cook::ImportOptions& options = {});

inline bool says(const std::string& text, const std::string& part) {
    return text.find(part) != std::string::npos;
}

// Every difference that would change the cooked car, as text.
std::string differences(const cook::Model& a, const cook::Model& b);

}  // namespace wreck::test
