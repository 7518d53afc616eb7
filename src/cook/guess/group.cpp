#include "cook/guess/group.hpp"

namespace wreck::cook {
namespace {

// Only this many of the largest groups take in others, so that confetti costs linear time.
constexpr size_t most_kept = 512;

size_t index_in(const Skin& skin, Vec3 point) {
    size_t index = 0;
    for (size_t axis = 0; axis < 3; ++axis) {
        const auto step = static_cast<size_t>((point[axis] - skin.bounds.low[axis]) / skin.cell);
        index = index * skin.counts[axis] + std::min(step, skin.counts[axis] - 1);
    }
    return index;
}

}  // namespace

Group group_of(const Survey& survey, uint32_t piece, uint32_t node) {
    const Piece& only = survey.pieces[piece];
    return {.node = node,
            .pieces = {piece},
            .bounds = only.bounds,
            .area = only.area,
            .exposed = only.exposed,
            .facing = only.facing};
}

void merge(Group& into, const Group& other) {
    into.pieces.insert(into.pieces.end(), other.pieces.begin(), other.pieces.end());
    into.bounds = united(into.bounds, other.bounds);
    into.area += other.area;
    into.exposed += other.exposed;
    into.facing += other.facing;
}

std::vector<Group> gather(std::vector<Group> groups, const Joins& joins) {
    std::ranges::stable_sort(groups, std::greater{},
                             [](const Group& g) { return span_of(g.bounds); });
    std::vector<Group> kept;
    for (Group& next : groups) {
        const auto into =
            std::ranges::find_if(kept, [&](const Group& k) { return joins(k, next); });
        if (into != kept.end()) {
            merge(*into, next);
        } else if (kept.size() < most_kept) {
            kept.push_back(std::move(next));
        }
    }
    return kept;
}

std::vector<Group> gather_near(std::vector<Group> groups, float gap, bool by_node) {
    const auto is_near = [=](const Group& kept, const Group& next) {
        return (!by_node || kept.node == next.node) && gap_between(kept.bounds, next.bounds) <= gap;
    };
    for (size_t before = SIZE_MAX; groups.size() < before;) {
        before = groups.size();
        groups = gather(std::move(groups), is_near);
    }
    return groups;
}

Skin skin_of(const Survey& survey, const Group& group, float cell) {
    Skin skin{.bounds = padded(group.bounds, 2 * cell), .cell = cell};
    for (size_t axis = 0; axis < 3; ++axis) {
        skin.counts[axis] = 1 + static_cast<size_t>(skin.bounds.size()[axis] / cell);
    }
    skin.cells.resize(skin.counts[0] * skin.counts[1] * skin.counts[2]);
    for (const uint32_t piece : group.pieces) {
        sample(survey.scene, survey.pieces[piece], cell,
               [&](Vec3 p) { skin.cells[index_in(skin, p)] = true; });
    }
    // Grows by one cell along each axis. The padding keeps a row from spilling into the next.
    for (const size_t stride : {size_t{1}, skin.counts[2], skin.counts[1] * skin.counts[2]}) {
        const std::vector<bool> before = skin.cells;
        for (size_t i = stride; i + stride < before.size(); ++i) {
            if (before[i]) skin.cells[i - stride] = skin.cells[i + stride] = true;
        }
    }
    return skin;
}

float share_on(const Survey& survey, const Group& group, const Skin& skin) {
    size_t on = 0;
    size_t all = 0;
    for (const uint32_t piece : group.pieces) {
        sample(survey.scene, survey.pieces[piece], skin.cell, [&](Vec3 p) {
            ++all;
            if (contains(skin.bounds, p) && skin.cells[index_in(skin, p)]) ++on;
        });
    }
    return static_cast<float>(on) / static_cast<float>(std::max<size_t>(all, 1));
}

}  // namespace wreck::cook
