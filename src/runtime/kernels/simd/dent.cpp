// Presses a dent into the field, a row of nodes at a time. The formulas are those of
// impact/dent.hpp.
#include "runtime/kernels/simd/nodes.hpp"

namespace wreck::WRECK_TARGET {
namespace {

HWY_INLINE F blunt(const DentJob& job, F offset) {
    return offset + squared(positive(splat(job.stiff) - offset)) * splat(0.5F / job.stiff);
}

// The shapes that a blow can raise.
struct Shapes {
    size_t count = 0;
    size_t index[max_shapes];
};

// These set how far each weight rises for a metre of crush, and return the crush already there.
template <size_t Count>
HWY_INLINE F respond_by_axis(const DentJob& job, const Shapes& shapes, size_t node,
                             const F (&weights)[Count], F (&gains)[Count]) {
    F moved = splat(0);
    F rate = splat(0);
    for (size_t i = 0; i < Count; ++i) {
        const float direction = job.direction[shapes.index[i]];
        const F offset = positive(widen(job.offsets[shapes.index[i]] + node) *
                                  splat(direction < 0 ? -job.offset_unit : job.offset_unit));
        const F size = hn::Abs(splat(direction));
        gains[i] = hn::IfThenElseZero(offset > splat(0), size / blunt(job, offset));
        moved = moved + weights[i] * (offset * size);
        rate = rate + gains[i] * (offset * size);
    }
    return moved / (hn::Max(rate, splat(1e-8F)) * splat(full_weight));
}

HWY_INLINE F respond_as_one(const DentJob& job, size_t node, F weight, F& gain) {
    const F3 offset = F3{widen(job.offsets[0] + node), widen(job.offsets[1] + node),
                         widen(job.offsets[2] + node)} *
                      splat(job.offset_unit);
    const F along = dot(offset, splat(job.direction));
    const F willing = saturated(splat(1) + along * splat(2 / job.stiff));
    gain = willing / blunt(job, hn::Max(along, hn::Sqrt(dot(offset, offset)) * splat(0.5F)));
    return weight / (hn::Max(gain, splat(1e-8F)) * splat(full_weight));
}

// Paint crazes wherever the metal bends, and is torn off where the striker bears.
HWY_INLINE void scratch(const DentJob& job, F share, hn::Mask<Floats> raised, uint8_t* paint) {
    const F crush = share * splat(job.depth / job.scale);
    const F bearing = squared(hn::Min(share, splat(1)));
    const F marked = saturated(crush * splat(1 / 0.015F)) * splat(255);
    const F crazing = splat(0.1F) + hn::Min(crush * splat(0.3F / 0.7F), splat(0.3F));
    const auto where_raised = [&](F steps) { return to_bytes(hn::IfThenElseZero(raised, steps)); };
    hn::Vec<Bytes> scratches;
    hn::Vec<Bytes> dirt;
    hn::Vec<Bytes> soot;
    hn::LoadInterleaved3(bytes, paint, scratches, dirt, soot);
    scratches = hn::Max(hn::SaturatedAdd(scratches, where_raised(bearing * splat(255 * job.scuff))),
                        where_raised(marked * (crazing + splat(0.22F) * bearing)));
    hn::StoreInterleaved3(scratches, dirt, soot, bytes, paint);
}

// Returns the lanes whose weights rose, and adds their shapes to `raised_shapes`.
template <size_t Count>
HWY_INLINE hn::Mask<Floats> press(const DentJob& job, const Shapes& shapes, size_t node,
                                  size_t offset_node, F share, uint32_t& raised_shapes) {
    F weights[Count];
    F gains[Count];
    for (size_t i = 0; i < Count; ++i) weights[i] = widen(job.weights[shapes.index[i]] + node);
    const F crush = Count == 1 && job.one_shape
                        ? respond_as_one(job, offset_node, weights[0], gains[0])
                        : respond_by_axis(job, shapes, offset_node, weights, gains);
    const F more = positive(share * splat(job.depth) - crush) * splat(full_weight);
    auto raised = hn::FirstN(floats, 0);
    for (size_t i = 0; i < Count; ++i) {
        const F weight = hn::Floor(hn::Min(weights[i] + more * gains[i], splat(full_weight)));
        const auto rose = weight > weights[i];
        raised = hn::Or(raised, rose);
        raised_shapes |= (hn::AllFalse(floats, rose) ? 0U : 1U) << shapes.index[i];
        // Lanes past the end of the array hold any number, and must keep it.
        const hn::Rebind<uint16_t, Ints> steps;
        hn::StoreU(hn::DemoteTo(steps, whole(hn::Max(weight, weights[i]))), steps,
                   job.weights[shapes.index[i]] + node);
    }
    return raised;
}

template <size_t Count>
Changed dent_with(const DentJob job, const Shapes shapes) {
    const F lead = splat(job.lead);
    const F rounding = splat(job.rounding);
    const F per_shoulder = splat(1 / job.shoulder);
    const F per_spread = splat(1 / job.spread);
    const auto share_at = [&](const F3& place) {
        const F aside =
            overhang_squared(job.nodes, place) + squared(hn::Min(place.x + lead, splat(0)));
        const F radius = hn::Sqrt(aside + squared(rounding)) - rounding;
        return squared(positive(splat(1) - radius * per_shoulder) *
                       positive(splat(1) - hn::Max(place.x, hn::Neg(lead)) * per_spread));
    };
    uint32_t raised_shapes = 0;
    Changed changed =
        for_each_vector(job.nodes, share_at, [&](F share, size_t x, size_t y, size_t z) {
            const size_t node = z * job.nodes.slab + y * job.nodes.row + x;
            const auto raised =
                press<Count>(job, shapes, node, z * job.offset_slab + y * job.offset_row + x, share,
                             raised_shapes);
            if (job.marks && !hn::AllFalse(floats, raised))
                scratch(job, share, raised, job.nodes.paint + 3 * node);
            return raised;
        });
    changed.shapes = raised_shapes;
    return changed;
}

}  // namespace

Changed dent(const DentJob& job) {
    Shapes shapes{0, {0, 0, 0}};
    for (size_t k = 0; k < max_shapes && !job.one_shape; ++k) {
        if (job.direction[k] != 0) shapes.index[shapes.count++] = k;
    }
    if (shapes.count == 3) return dent_with<3>(job, shapes);
    return shapes.count == 2 ? dent_with<2>(job, shapes) : dent_with<1>(job, shapes);
}

}  // namespace wreck::WRECK_TARGET
