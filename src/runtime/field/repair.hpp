// Repair, as it acts on the nodes.
#pragma once

#include "runtime/field/field.hpp"

namespace wreck {

// One call's repair. Most are smaller than a step of any quantity, so the amounts are summed in
// fixed point, and a quantity falls by one each time that the sum passes one of its steps. That
// keeps time exactly at any tick rate.
struct Repair {
    static constexpr int fraction_bits = 40;
    static constexpr uint64_t whole = uint64_t{1} << fraction_bits;

    uint64_t phase = 0;   // the sum so far, less its whole numbers
    uint64_t amount = 0;  // up to `whole`
    Vec3 center;
    float radius = 0, edge = 0;  // m; a radius of 0 is everywhere
    uint32_t unused = 0;         // in place of padding

    // From 0 to 1.
    float share(Vec3 rest) const {
        return radius > 0 ? 1 - smoothstep(radius, radius + edge, distance(rest, center)) : 1;
    }

    // How far a quantity falls that has `range` steps in all.
    uint32_t steps(float share_there, uint32_t range) const {
        const auto rate = static_cast<uint64_t>(share_there * static_cast<float>(range));
        return static_cast<uint32_t>(((phase + amount) * rate >> fraction_bits) -
                                     (phase * rate >> fraction_bits));
    }

    // The same for a quantity from 0 to 1, in steps that a float cannot lose.
    float portion(float share_there) const {
        constexpr uint32_t range = 4096;
        return static_cast<float>(steps(share_there, range)) / range;
    }
};

// False if no node changed.
bool repair_layer(Field& field, size_t layer, const Repair& repair);

}  // namespace wreck
