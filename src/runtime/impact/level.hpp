// The shape of what a contact with a level's triangles has struck.
//
// Two lines run through the contact, one level and one upright. Each follows the mesh for as long
// as it stays within a bite of the contact's plane, and the two stretches span the striker's face.
#pragma once

#include <optional>

#include "runtime/base/space.hpp"
#include "runtime/impact/contact.hpp"

namespace wreck {

// The host's triangles, whose indices have been checked.
struct Level {
    const wreck_triangles& mesh;
    const Space& space;
    Pose pose;  // to the vehicle
};

// A contact's point, normal and striker, in the vehicle's frame.
struct Touch {
    Vec3 point, normal;
    Striker striker;
};

// True for a contact that closes, or has got inside: only these are worth a search.
bool is_worth_fitting(const format::Car& car, Vec3 point, Vec3 normal, Vec3 velocity);

// Nothing if no triangle is near.
std::optional<Touch> fit_striker(const format::Car& car, const Level& level, Vec3 point,
                                 Vec3 normal);

// The same for another contact, with no search, if it is on the flat face that `known` found.
std::optional<Touch> on_same_face(const format::Car& car, const Touch& known, Vec3 point,
                                  Vec3 normal);

}  // namespace wreck
