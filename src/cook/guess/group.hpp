// Sets of pieces that are, or may become, parts.
#pragma once

#include <optional>

#include "cook/guess/survey.hpp"

namespace wreck::cook {

struct Group {
    std::string name;  // empty until the parts are named
    uint32_t kind = WRECK_PART_BODY;
    uint32_t node = WRECK_NONE;    // the one whose name or extras made it a part
    uint32_t parent = WRECK_NONE;  // among the parts, in any order
    bool rigid = false;            // though its kind is not
    std::vector<uint32_t> pieces;
    Bounds bounds;
    float area = 0, exposed = 0;
    Vec3 facing;
    PartSource source = PartSource::model;
};

Group group_of(const Survey& survey, uint32_t piece, uint32_t node = WRECK_NONE);
void merge(Group& into, const Group& other);

// Takes the groups from the largest down, and merges each into the first kept one that it `joins`.
using Joins = std::function<bool(const Group& kept, const Group& next)>;
std::vector<Group> gather(std::vector<Group> groups, const Joins& joins);

// Merges groups that come within `gap` of each other, directly or through others.
std::vector<Group> gather_near(std::vector<Group> groups, float gap, bool by_node = false);

// The cells of a grid that a group's surface passes through or next to.
struct Skin {
    Bounds bounds;
    float cell = 0;
    std::array<size_t, 3> counts{};
    std::vector<bool> cells;
};

Skin skin_of(const Survey& survey, const Group& group, float cell);

// The fraction of a group's surface that lies on a skin.
float share_on(const Survey& survey, const Group& group, const Skin& skin);

}  // namespace wreck::cook
