#include "runtime/frame/frame.hpp"

#include "runtime/frame/table.hpp"

namespace wreck {
namespace {

// About where the axles are. The line between them stays put, so that a bent car keeps its wheels
// on the road.
constexpr size_t rear_axle = 2;
constexpr size_t front_axle = format::station_count - 3;

// The shortest turn from one unit vector to another.
Quat turn_between(Vec3 from, Vec3 to) {
    const Vec3 axis = cross(from, to);
    return normalize(Quat{axis.x, axis.y, axis.z, 1 + dot(from, to)});
}

// Steel buckles far sooner than it stretches, so each bend pivots on its outer side.
Pose kink(const format::Frame& record, const Bends& bends, size_t station) {
    const Vec3 middle = station_at(record, station) - Vec3{0, 0, record.spacing / 2};
    const auto& steps = bends.steps[station];
    const float outer_x =
        middle.x + (steps[format::yaw_mode] > 0 ? -record.half_width : record.half_width);
    const float outer_y = steps[format::pitch_mode] > 0 ? record.roof : middle.y;
    const std::array<Vec3, 3> pivots{
        {{middle.x, outer_y, middle.z}, {outer_x, middle.y, middle.z}, middle}};
    Pose pose;
    for (size_t axis = 0; axis < 3; ++axis) {
        if (steps[axis] == 0) continue;
        Vec3 half;
        half[axis] = static_cast<float>(steps[axis]) * bend_step / 2;
        pose = pose * turn_about(pivots[axis], normalize(Quat{half.x, half.y, half.z, 1}));
    }
    return pose;
}

// Rounds a pose as the crush texture must, so that both paths work from the same numbers. Metal
// that is crushed flat would turn the least difference into another normal.
Pose as_in_table(const Pose& pose, Vec3 pivot, float cell) {
    const auto rounded = [](Vec3 v, float range) {
        for (size_t axis = 0; axis < 3; ++axis) {
            v[axis] = std::floor(v[axis] / range * table_zero + 0.5F) * (range / table_zero);
        }
        return v;
    };
    const Quat q = pose.rotation;
    const Vec3 axis = rounded(Vec3{q.x, q.y, q.z} * (q.w < 0 ? -1.0F : 1.0F), 1);
    const Quat turn{axis.x, axis.y, axis.z, std::sqrt(std::max(0.0F, 1 - dot(axis, axis)))};
    return Pose{rounded(pose * pivot - pivot, table_shift_cells * cell)} * turn_about(pivot, turn);
}

void place_stations(Frame& frame) {
    const format::Frame& record = *frame.record;
    auto& poses = frame.poses;
    poses[0] = {};
    for (size_t i = 1; i < format::station_count; ++i) {
        poses[i] = poses[i - 1] * kink(record, frame.bends, i);
    }

    const Vec3 rear = station_at(record, rear_axle);
    const Vec3 front = station_at(record, front_axle);
    const Vec3 from = poses[rear_axle] * rear;
    const Vec3 to = poses[front_axle] * front;
    const Quat aim = turn_between(normalize(to - from), {0, 0, 1});
    const Vec3 left = rotate(aim, rotate(poses[rear_axle].rotation, {1, 0, 0}) +
                                      rotate(poses[front_axle].rotation, {1, 0, 0}));
    const Quat level = turn_between(normalize(Vec3{left.x, left.y, 0}), {1, 0, 0}) * aim;
    const Pose back{(rear + front) / 2 - rotate(level, (from + to) / 2), level};
    for (size_t i = 0; i < format::station_count; ++i) {
        poses[i] = as_in_table(back * poses[i], table_pivot(frame, i), frame.grid.cell);
    }
}

}  // namespace

void transfer(Bits& io, Bends& bends) {
    for (auto& station : bends.steps) {
        for (size_t mode = 0; mode < format::frame_modes; ++mode) {
            int32_t steps = station[mode];
            io.signed_number(steps, most_bend_steps[mode]);
            station[mode] = static_cast<int16_t>(steps);
        }
    }
}

Between locate_station(const format::Frame& record, float z) {
    const float along = std::clamp((z - record.tail.z) * (1 / record.spacing), 0.0F,
                                   float{format::station_count - 1});
    const size_t station = std::min(static_cast<size_t>(along), format::station_count - 2);
    return {station, along - static_cast<float>(station)};
}

bool set_bends(Frame& frame, const Bends& bends) {
    if (frame.record == nullptr || bends == frame.bends) return false;
    frame.bends = bends;
    frame.bent = bends != Bends{};
    if (frame.bent) place_stations(frame);
    return true;
}

// A pillar that leans by a sine of s drops by about s^2 / 2 of its height.
Vec3 bend_point(const Frame& frame, Vec3 rest, Vec3 dented) {
    assert(frame.bent);
    const auto [i, fraction] = locate_station(*frame.record, rest.z);
    const float lean = mix(frame.lean(i), frame.lean(i + 1), fraction);
    const float above = dented.y - frame.record->waist;
    const float begun = saturate((above + frame.grid.cell) / (2 * frame.grid.cell));
    const float height = std::max(above, square(begun) * frame.grid.cell);
    const Vec3 leant = dented + Vec3{lean, -square(lean) / 2, 0} * height;
    return mix(frame.poses[i] * leant, frame.poses[i + 1] * leant, fraction);
}

Pose bend_pose(const Frame& frame, Vec3 rest, Vec3 dented) {
    const auto [i, f] = locate_station(*frame.record, rest.z);
    const Quat a = frame.poses[i].rotation;
    const Quat b = frame.poses[i + 1].rotation;
    const Quat turn =
        normalize(Quat{mix(a.x, b.x, f), mix(a.y, b.y, f), mix(a.z, b.z, f), mix(a.w, b.w, f)});
    return {bend_point(frame, rest, dented) - rotate(turn, dented), turn};
}

}  // namespace wreck
