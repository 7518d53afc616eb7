// The frame, for a vector of vertices: frame/frame.cpp's bend_point, and its derivative along two
// tangents. Lanes lie close together, so nearly always one pair of stations serves them all.
#pragma once

#include "runtime/kernels/simd/lanes.hpp"

namespace wreck::WRECK_TARGET {

// A point of a surface, and two directions along it.
struct Sheet {
    F3 position, tangent, bitangent;
};

// Shears what is above the waist with the roof's lean.
HWY_INLINE Sheet leant(const FrameJob& frame, const Station& station, F fraction, F tangent_rate,
                       F bitangent_rate, const Sheet& dented) {
    const F lean_step = splat(station.lean_step);
    const F lean = splat(station.lean) + lean_step * fraction;
    const F drop = squared(lean) * splat(0.5F);
    const F above = dented.position.y - splat(frame.waist);
    const F begun = saturated(above * splat(0.5F / frame.rounding) + splat(0.5F));
    const F height = hn::Max(above, squared(begun) * splat(frame.rounding));
    const auto along = [&](const F3& t, F rate) {
        const F rise = begun * t.y;
        const F racking = height * lean_step * rate;
        return F3{t.x + lean * rise + racking, t.y - drop * rise - lean * racking, t.z};
    };
    const F3& p = dented.position;
    return {{p.x + lean * height, p.y - drop * height, p.z},
            along(dented.tangent, tangent_rate),
            along(dented.bitangent, bitangent_rate)};
}

// Between a station and the next. `rest` gives how fast each tangent changes the fraction. The
// blended matrix is made a row at a time, so that it stays in registers.
HWY_INLINE Sheet bent_between(const FrameJob& frame, const Station& station, F fraction,
                              const Sheet& rest, const Sheet& dented) {
    const F tangent_rate = rest.tangent.z * splat(frame.per_metre);
    const F bitangent_rate = rest.bitangent.z * splat(frame.per_metre);
    const Sheet from = station.lean == 0 && station.lean_step == 0
                           ? dented
                           : leant(frame, station, fraction, tangent_rate, bitangent_rate, dented);
    Sheet to;
    const auto row = [&](size_t i, F F3::* axis) {
        const auto xyz = [](const float(&m)[4]) {
            return F3{splat(m[0]), splat(m[1]), splat(m[2])};
        };
        const F3 step = xyz(station.steps[i]);
        const F3 blend = xyz(station.rows[i]) + step * fraction;
        const F shift_step = splat(station.steps[i][3]);
        const F apart = dot(step, from.position) + shift_step;
        to.position.*axis =
            dot(blend, from.position) + (splat(station.rows[i][3]) + shift_step * fraction);
        to.tangent.*axis = dot(blend, from.tangent) + apart * tangent_rate;
        to.bitangent.*axis = dot(blend, from.bitangent) + apart * bitangent_rate;
    };
    row(0, &F3::x);
    row(1, &F3::y);
    row(2, &F3::z);
    return to;
}

HWY_INLINE Sheet bent(const FrameJob& frame, const Sheet& rest, const Sheet& dented) {
    const F along =
        hn::Min(positive((rest.position.z - splat(frame.tail)) * splat(frame.per_metre)),
                splat(frame.last));
    const I stations = whole(hn::Min(along, splat(frame.last - 1)));
    const F fraction = along - hn::ConvertTo(floats, stations);
    const int32_t first = hn::GetLane(stations);
    if (HWY_LIKELY(hn::AllTrue(ints, stations == hn::Set(ints, first))))
        return bent_between(frame, frame.stations[first], fraction, rest, dented);
    const int32_t last = hn::GetLane(hn::MaxOfLanes(ints, stations));
    Sheet result = dented;
    for (int32_t i = hn::GetLane(hn::MinOfLanes(ints, stations)); i <= last; ++i) {
        const Sheet here = bent_between(frame, frame.stations[i], fraction, rest, dented);
        const auto mine = hn::RebindMask(floats, stations == hn::Set(ints, i));
        const auto pick = [mine](const F3& a, const F3& b) {
            return F3{hn::IfThenElse(mine, a.x, b.x), hn::IfThenElse(mine, a.y, b.y),
                      hn::IfThenElse(mine, a.z, b.z)};
        };
        result = {pick(here.position, result.position), pick(here.tangent, result.tangent),
                  pick(here.bitangent, result.bitangent)};
    }
    return result;
}

}  // namespace wreck::WRECK_TARGET
