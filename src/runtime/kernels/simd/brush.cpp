// Paints a stroke into the field.
#include "runtime/kernels/simd/nodes.hpp"

namespace wreck::WRECK_TARGET {

Changed brush(const BrushJob& given) {
    constexpr float solid_core = 0.4F;  // of the brush's radius
    const BrushJob job = given;         // the stores cannot alias a copy
    const F3 trail = splat(job.trail);
    const F3 per_trail = trail * (splat(1) / hn::Max(dot(trail, trail), splat(1e-12F)));
    const F per_margin = splat(1 / job.margin);
    const F per_depth = splat(1 / job.depth);
    // The square of the distance from the stroke's middle is 1 at its edge.
    const auto inside = [&](const F3& place) {
        const F3 off = place - trail * saturated(dot(place, per_trail));
        return positive(splat(1) - overhang_squared(job.nodes, off) * squared(per_margin) -
                        squared(off.x * per_depth));
    };
    return for_each_vector(job.nodes, inside, [&](F within, size_t x, size_t y, size_t z) {
        const F t =
            saturated((splat(1) - hn::Sqrt(splat(1) - within)) * splat(1 / (1 - solid_core)));
        const F strength = squared(t) * (splat(3) - t - t);
        uint8_t* const paint = job.nodes.paint + 3 * (z * job.nodes.slab + y * job.nodes.row + x);
        hn::Vec<Bytes> channels[3];
        hn::LoadInterleaved3(bytes, paint, channels[0], channels[1], channels[2]);
        auto changed = hn::FirstN(floats, 0);
        const auto add = [&](size_t k, float least) {
            if (job.add[k] == 0 && least == 0) return;
            const F before = hn::ConvertTo(floats, hn::PromoteTo(ints, channels[k]));
            const F step = hn::Floor(splat(job.add[k]) * strength + splat(job.dither));
            const F after =
                hn::Clamp(before + step, hn::Floor(splat(least) * strength), splat(255));
            changed = hn::Or(changed, hn::Not(after == before));
            channels[k] = to_bytes(after);
        };
        add(0, job.least);
        add(1, 0);
        add(2, 0);
        hn::StoreInterleaved3(channels[0], channels[1], channels[2], bytes, paint);
        return changed;
    });
}

}  // namespace wreck::WRECK_TARGET
