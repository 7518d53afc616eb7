#include "cook/scene/origin.hpp"

#include "cook/geometry/mesh_tools.hpp"

namespace wreck::cook {
namespace {

constexpr float centred_within = 0.01F;  // of the car's width

}  // namespace

void move_model(Model& model, Vec3 by) {
    const auto move_box = [by](Bounds& box) { box = {box.low + by, box.high + by}; };
    for (Mesh& mesh : model.meshes) {
        for (Vec3& position : mesh.positions) position += by;
    }
    for (Part& part : model.parts) {
        if (!part.joint) continue;
        part.joint->anchor += by;
        part.joint->second_anchor += by;
    }
    for (Point& point : model.points) point.position += by;
    for (Hub& hub : model.hubs) hub.center += by;
    if (model.cabin) move_box(*model.cabin);
    std::ranges::for_each(model.protected_volumes, move_box);
    for (std::optional<Vec3>& component : model.components) {
        if (component) *component += by;
    }
    model.to_vehicle[3] += by;
}

void restore_origin(Model& model, Warnings& warnings) {
    Vec3 origin = model.to_vehicle[3];
    if (std::abs(origin.x) > centred_within * bounds_of(model.meshes).size().x) {
        warnings.push_back("the origin is " +
                           std::to_string(std::lround(std::abs(origin.x) * 1000)) +
                           " mm off the centre line, so it was moved sideways onto it; centre the "
                           "model to keep it exactly");
        origin.x = 0;
    }
    move_model(model, -origin);
}

}  // namespace wreck::cook
