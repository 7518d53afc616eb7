// The frame, for a vector of vertices: frame/frame.cpp's bend_point, and its derivative along two
// tangents. Lanes lie close together, so nearly always one pair of stations serves them all.
#pragma once

#include "runtime/kernels/simd/lanes.hpp"

namespace wreck::WRECK_TARGET {

// A point of a surface, and two directions along it.
struct Sheet {
    F3 position, tangent, bitangent;
};

HWY_INLINE F3 turned(const Station& station, const F3& v) {
    const auto row = [&v](const float(&m)[4]) {
        return splat(m[0]) * v.x + splat(m[1]) * v.y + splat(m[2]) * v.z;
    };
    return {row(station.rows[0]), row(station.rows[1]), row(station.rows[2])};
}

HWY_INLINE F3 moved(const Station& station, const F3& point) {
    const auto& rows = station.rows;
    return turned(station, point) + F3{splat(rows[0][3]), splat(rows[1][3]), splat(rows[2][3])};
}

// `rest` gives the place between the two stations, and how fast each tangent changes it.
HWY_INLINE Sheet bent_between(const FrameJob& frame, const Station* pair, F fraction,
                              const Sheet& rest, const Sheet& dented) {
    const F lean_step = splat(pair[1].lean - pair[0].lean);
    const F lean = splat(pair[0].lean) + lean_step * fraction;
    const F drop = squared(lean) * splat(0.5F);
    const F above = dented.position.y - splat(frame.waist);
    const F begun = saturated(above * splat(0.5F / frame.rounding) + splat(0.5F));
    const F height = hn::Max(above, squared(begun) * splat(frame.rounding));
    const F3& p = dented.position;
    const F3 leant{p.x + lean * height, p.y - drop * height, p.z};
    const F3 first = moved(pair[0], leant);
    const F3 step = moved(pair[1], leant) - first;
    const auto along = [&](const F3& was, const F3& t) {
        const F rate = was.z * splat(frame.per_metre);
        const F rise = begun * t.y;
        const F racking = height * lean_step * rate;
        const F3 sheared{t.x + lean * rise + racking, t.y - drop * rise - lean * racking, t.z};
        const F3 from = turned(pair[0], sheared);
        return from + (turned(pair[1], sheared) - from) * fraction + step * rate;
    };
    return {first + step * fraction, along(rest.tangent, dented.tangent),
            along(rest.bitangent, dented.bitangent)};
}

HWY_INLINE Sheet bent(const FrameJob& frame, const Sheet& rest, const Sheet& dented) {
    const F along =
        hn::Min(positive((rest.position.z - splat(frame.tail)) * splat(frame.per_metre)),
                splat(frame.last));
    const I stations = whole(hn::Min(along, splat(frame.last - 1)));
    const F fraction = along - hn::ConvertTo(floats, stations);
    const int32_t last = hn::GetLane(hn::MaxOfLanes(ints, stations));
    Sheet result = dented;
    for (int32_t i = hn::GetLane(hn::MinOfLanes(ints, stations)); i <= last; ++i) {
        const Sheet here = bent_between(frame, frame.stations + i, fraction, rest, dented);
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
