// Which part of the new cook each listed part has become. A cooker numbers the parts that it finds
// and an artist renames them, so a name is trusted only as far as the place bears it out.
#include "runtime/state/carry.hpp"

namespace wreck::state {
namespace {

// What two parts have in common, from the surest match to the least sure.
enum class Likeness : uint8_t { name_and_place, kind_and_place, name_and_kind };

constexpr float same_place = 0.35F;

// How far the two boxes' corners are apart, over their size: 0 for the same box, and about 1 for
// two that lie side by side.
float misfit(const Bounds& a, const Bounds& b, float cell) {
    return (distance(a.low, b.low) + distance(a.high, b.high)) /
           (length(a.size()) + length(b.size()) + 2 * cell);
}

struct Candidate {
    uint32_t part = WRECK_NONE;
    float misfit = Bounds::huge;
};

Candidate best_for(const wreck_carry& carry, uint32_t index, Likeness likeness) {
    const Asset& asset = *carry.asset;
    const ListedPart& old = carry.listed[index];
    const Bounds place{carry.mapping.to_new(place_of(carry.legend.grid, old.low)),
                       carry.mapping.to_new(place_of(carry.legend.grid, old.high))};
    Candidate best;
    for (uint32_t part = 1; part < asset.parts.size(); ++part) {
        const format::Part& record = asset.parts[part];
        if (carry.predecessors[part] != WRECK_NONE || record.kind == WRECK_PART_BODY) continue;
        if (likeness != Likeness::name_and_place && record.kind != old.kind) continue;
        if (likeness != Likeness::kind_and_place && listed_name(asset, part) != old.name.data())
            continue;
        const float apart = misfit(place, record.bounds, asset.car.grid.cell);
        if (likeness != Likeness::name_and_kind && apart > same_place) continue;
        if (apart < best.misfit) best = {part, apart};
    }
    return best;
}

}  // namespace

void match_parts(wreck_carry& carry) {
    std::ranges::fill(carry.successors, WRECK_NONE);
    std::ranges::fill(carry.predecessors, WRECK_NONE);
    for (const Likeness likeness :
         {Likeness::name_and_place, Likeness::kind_and_place, Likeness::name_and_kind}) {
        // Close fits go first, so that a loose one cannot take another's part.
        for (const float limit : {same_place / 8, same_place / 4, same_place / 2, Bounds::huge}) {
            for (uint32_t index = 0; index < carry.listed.size(); ++index) {
                if (carry.successors[index] != WRECK_NONE) continue;
                const Candidate best = best_for(carry, index, likeness);
                if (best.part == WRECK_NONE || best.misfit > limit) continue;
                carry.successors[index] = best.part;
                carry.predecessors[best.part] = index;
            }
        }
    }
}

}  // namespace wreck::state
