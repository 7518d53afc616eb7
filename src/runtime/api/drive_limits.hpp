// The ranges that the headers promise, checked on what the host sets and on what it restores.
#pragma once

#include <initializer_list>

#include "runtime/api/boundary.hpp"
#include "runtime/drive/drive.hpp"

namespace wreck::api {

struct Limit {
    float value, low, high;
};

inline wreck_result check_limits(std::initializer_list<Limit> limits) {
    for (const Limit& limit : limits) WRECK_TRY(check_range(limit.value, limit.low, limit.high));
    return WRECK_OK;
}

constexpr wreck_result require(bool condition) {
    return condition ? WRECK_OK : WRECK_ERROR_OUT_OF_RANGE;
}

wreck_result check(const wreck_drive_settings& settings);
wreck_result check(const wreck_drive_wheel& wheel);
wreck_result check(const wreck_drive_controls& controls, uint32_t gear_count);
wreck_result check(const wreck_driveline& driveline, uint32_t wheel_count);
wreck_result check(const drive::WheelDamage& damage);
wreck_result check(const drive::State& state, const drive::Drive& drive);

}  // namespace wreck::api
