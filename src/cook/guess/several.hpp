// Files that hold more than one vehicle.
#pragma once

#include "cook/guess/survey.hpp"

namespace wreck::cook {

// One vehicle of several.
struct Member {
    std::vector<uint32_t>
        nodes;  // the highest that hold nothing else; none if it shares its meshes
    uint32_t mesh = 0, triangle = 0;  // one of its triangles, to know it by
};

// The vehicles, the largest first, if there are several: side by side, or in one place under
// nodes of their own. A truck with its trailer hitched, or with a car on its back, is one. The
// survey may be in any axes.
std::vector<Member> find_vehicles(const Survey& survey);

// Throws Error, with the list, if the survey still holds more than one of them. Otherwise warns.
void require_one_of(std::span<const Member> vehicles, const Survey& survey, Warnings& warnings);

}  // namespace wreck::cook
