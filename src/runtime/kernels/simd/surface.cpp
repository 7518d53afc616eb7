// Searches the samples of the outer surface. Patches are taken in their order and ties go to the
// first sample, so the width of a vector cannot change an answer.
#include "runtime/kernels/simd/lanes.hpp"

namespace wreck::WRECK_TARGET {
namespace {

constexpr float huge = 1e30F;

// The footprint, in vectors.
struct Frame {
    F3 center, direction, across, along;
    F half_across, half_along;

    explicit HWY_INLINE Frame(const SurfaceJob& job)
        : center(splat(job.center)),
          direction(splat(job.axes[0])),
          across(splat(job.axes[1])),
          along(splat(job.axes[2])),
          half_across(splat(job.half_across)),
          half_along(splat(job.half_along)) {}

    HWY_INLINE F off_across(const F3& offset) const {
        return positive(hn::Abs(dot(offset, across)) - half_across);
    }
    HWY_INLINE F off_along(const F3& offset) const {
        return positive(hn::Abs(dot(offset, along)) - half_along);
    }
    HWY_INLINE hn::Mask<Floats> is_faced_by(const Patch& patch, size_t lane) const {
        return dot(load_at(patch.normal, lane), direction) < splat(-0.05F);
    }
};

HWY_INLINE F least(F values) { return hn::MinOfLanes(floats, values); }

size_t nearest_patch(const SurfaceJob& job) {
    const F3 center = splat(job.center);
    F nearest = splat(huge);
    F which = splat(0);
    F numbers = hn::Iota(floats, 0);
    for (size_t first = 0; first < job.patch_count; first += lanes) {
        const F3 offset =
            load_at(job.spheres[first / most_lanes].center, first % most_lanes) - center;
        const F distance = dot(offset, offset);
        which = hn::IfThenElse(distance < nearest, numbers, which);
        nearest = hn::Min(distance, nearest);
        numbers = numbers + splat(lanes);
    }
    return static_cast<size_t>(
        hn::GetLane(least(hn::IfThenElse(nearest == least(nearest), which, splat(huge)))));
}

}  // namespace

HWY_FLATTEN uint32_t find_seat(const SurfaceJob& job, float ahead) {
    const Frame frame(job);
    const F sideways = splat(job.sideways_cost);
    const auto cost_of = [&](const F3& position) {
        const F3 offset = position - frame.center;
        const F behind = dot(offset, frame.direction);
        return hn::Max(behind, splat(-2 * ahead) - behind) +
               sideways *
                   hn::Sqrt(squared(frame.off_across(offset)) + squared(frame.off_along(offset)));
    };
    uint32_t best = no_sample;
    F best_cost = splat(huge);
    const auto search = [&](size_t index) {
        const Patch& patch = job.patches[index];
        for (size_t lane = 0; lane < patch_size; lane += lanes) {
            const F cost = hn::IfThenElse(frame.is_faced_by(patch, lane),
                                          cost_of(load_at(patch.position, lane)), splat(huge));
            if (hn::AllFalse(floats, cost < best_cost)) continue;
            best_cost = least(cost);
            best = static_cast<uint32_t>(index * patch_size + lane +
                                         lowest_bit(bits_of(floats, cost == best_cost)));
        }
    };
    // The patch nearest the contact usually holds the answer, and its cost rules out most others.
    search(nearest_patch(job));
    const F steepest = hn::Sqrt(splat(1) + squared(sideways));
    for (size_t first = 0; first < job.patch_count; first += lanes) {
        const SphereBlock& spheres = job.spheres[first / most_lanes];
        const F floor = cost_of(load_at(spheres.center, first % most_lanes)) -
                        steepest * hn::LoadU(floats, spheres.radius + first % most_lanes);
        for (uint32_t open = bits_of(floats, floor < best_cost); open != 0;
             open &= (open - 1) & bits_of(floats, floor < best_cost)) {
            search(first + lowest_bit(open));
        }
    }
    return best;
}

HWY_FLATTEN void find_leading(const SurfaceJob& job, const StripJob& strips, uint32_t* leading) {
    const Frame frame(job);
    const F band = splat(strips.band);
    float costs[max_strips];
    for (size_t i = 0; i < max_strips; ++i) {
        leading[i] = no_sample;
        costs[i] = huge;
    }
    const auto search = [&](size_t index, size_t lane) {
        const Patch& patch = job.patches[index];
        const F3 offset = load_at(patch.position, lane) - frame.center;
        const F aside = frame.off_along(offset);
        const F place = (dot(offset, frame.across) - splat(strips.start)) * splat(strips.per_metre);
        uint32_t open =
            bits_of(floats, hn::And(hn::And(aside <= band, frame.is_faced_by(patch, lane)),
                                    hn::And(place >= splat(0), place < splat(strips.count))));
        if (open == 0) return;
        float cost[lanes];
        int32_t strip[lanes];
        hn::StoreU(hn::Abs(dot(offset, frame.direction)) + splat(job.sideways_cost) * aside, floats,
                   cost);
        hn::StoreU(whole(hn::Clamp(place, splat(0), splat(max_strips))), ints, strip);
        for (; open != 0; open &= open - 1) {
            const size_t i = lowest_bit(open);
            // Masks, because a branch here is a coin toss.
            const uint32_t keep = cost[i] < costs[strip[i]] ? 0 : ~uint32_t{0};
            const auto sample = static_cast<uint32_t>(index * patch_size + lane + i);
            leading[strip[i]] = (leading[strip[i]] & keep) | (sample & ~keep);
            costs[strip[i]] = HWY_MIN(cost[i], costs[strip[i]]);
        }
    };
    for (size_t first = 0; first < job.patch_count; first += lanes) {
        const SphereBlock& spheres = job.spheres[first / most_lanes];
        const F3 offset = load_at(spheres.center, first % most_lanes) - frame.center;
        const F gap = hn::Max(hn::Max(frame.off_along(offset) - band,
                                      hn::Abs(dot(offset, frame.across)) - splat(strips.reach)),
                              hn::Abs(dot(offset, frame.direction)) - splat(strips.depth));
        for (uint32_t open =
                 bits_of(floats, gap <= hn::LoadU(floats, spheres.radius + first % most_lanes));
             open != 0; open &= open - 1) {
            for (size_t lane = 0; lane < patch_size; lane += lanes) {
                search(first + lowest_bit(open), lane);
            }
        }
    }
}

}  // namespace wreck::WRECK_TARGET
