// The frame: the whole body as a chain of stations, applied after the lerp.
//
// Each station is turned against the one behind it, and its roof leans sideways. A point first
// shears with the lean, by its height above the waist. It then moves as the two stations on either
// side of its rest position do, blended linearly: skinning, with a bone for each station.
#pragma once

#include "runtime/asset/format.hpp"
#include "runtime/base/bits.hpp"

namespace wreck {

constexpr float bend_step = 1.0F / 4096;  // rad, or for a lean its sine
constexpr std::array<int32_t, format::frame_modes> most_bend_steps{300, 420, 160, 2200};

// All of a frame's state, in steps, by station and mode. Turns are about +x, +y and +z, and a lean
// is towards +x.
struct Bends {
    std::array<std::array<int16_t, format::frame_modes>, format::station_count> steps{};
    bool operator==(const Bends&) const = default;
};

void transfer(Bits& io, Bends& bends);

struct Frame {
    const format::Frame* record = nullptr;  // null if it never bends
    Grid grid;  // the field's. A lean begins over a cell either side of the waist
    Bends bends;

    // These follow from the bends.
    bool bent = false;
    std::array<Pose, format::station_count> poses;

    float lean(size_t station) const {
        return static_cast<float>(bends.steps[station][format::lean_mode]) * bend_step;
    }
};

inline Vec3 station_at(const format::Frame& record, size_t station) {
    return record.tail + Vec3{0, 0, record.spacing * static_cast<float>(station)};
}

// The point about which the crush texture gives a station's turn.
inline Vec3 table_pivot(const Frame& frame, size_t station) {
    return {frame.grid.origin.x, frame.grid.origin.y, station_at(*frame.record, station).z};
}

// A place between a station and the next.
struct Between {
    size_t station = 0;
    float fraction = 0;
};

Between locate_station(const format::Frame& record, float z);

// False if that changes nothing.
bool set_bends(Frame& frame, const Bends& bends);

// Where a bent frame takes the metal that began at `rest`, and that the lerp has put at `dented`.
Vec3 bend_point(const Frame& frame, Vec3 rest, Vec3 dented);

// The rigid motion that does the same to that point, and turns as the floor under it has.
Pose bend_pose(const Frame& frame, Vec3 rest, Vec3 dented);

}  // namespace wreck
