// One pass over a reader's items, which a budget may spread over several calls.
#pragma once

#include <wreck/vehicle.h>

#include <algorithm>
#include <limits>

namespace wreck {

class Sweep {
public:
    // The reader holds `revision`, and the field is at `newest`.
    Sweep(wreck_budget& budget, uint64_t& revision, uint64_t newest)
        : budget_(budget), revision_(revision), newest_(newest) {}

    static bool is_valid(const wreck_budget& budget, uint64_t revision, uint64_t newest) {
        return revision <= newest && budget.resume[goal] <= newest &&
               budget.resume[item] <= std::numeric_limits<uint32_t>::max();
    }

    uint32_t first_item() const { return static_cast<uint32_t>(budget_.resume[item]); }

    // How many items of this size this call may write.
    size_t allowance(size_t size) const {
        return budget_.limit == 0 ? std::numeric_limits<size_t>::max()
                                  : std::max<size_t>(budget_.limit / size, 1);
    }

    // `stopped_at` is the first item left unwritten, or 0 if the pass reached its end. The reader
    // then holds only what there was when the pass began.
    void finish(uint32_t stopped_at) {
        const uint64_t began = first_item() == 0 ? newest_ : budget_.resume[goal];
        if (stopped_at == 0) revision_ = began;
        budget_.resume[item] = stopped_at;
        budget_.resume[goal] = stopped_at == 0 ? 0 : began;
        budget_.behind = revision_ != newest_ ? 1 : 0;
    }

private:
    static constexpr size_t item = 0, goal = 1;

    wreck_budget& budget_;
    uint64_t& revision_;
    uint64_t newest_;
};

}  // namespace wreck
