// The arena: a ring of walls round poles, a divider, a ramp, mud, water and things to break.
#pragma once

#include "common/props.hpp"

namespace derby {

using namespace example;

constexpr float arena_radius = 31;  // m, to the face of the wall
constexpr int wall_count = 44;

struct Block {
    Pose pose;  // of its middle
    Vec3 half_extents;
};

// The walls' colliders go on up behind the fence.
Block wall(int index);
Block divider();
Block ramp();

constexpr float pole_radius = 0.127F, pole_height = 7;
inline constexpr auto poles =
    std::to_array<Vec3>({{13, 0, 9}, {-13, 0, -9}, {-11, 0, 13}, {7, 0, -21}});

struct Pool {
    Vec3 center;
    float radius;
    uint32_t surface;

    // Of its ragged edge, towards the point.
    float reach(Vec3 point) const;
};
inline constexpr auto pools = std::to_array<Pool>(
    {{{-17, 0, 3}, 6.5F, WRECK_SURFACE_MUD}, {{4, 0, 18}, 5.5F, WRECK_SURFACE_WATER}});

uint32_t ground_at(Vec3 point);

// The nearest point that is at least `gap` inside the walls.
Vec3 inside_walls(Vec3 point, float gap = 0.3F);

// Round the edge, facing in.
Pose starting_place(size_t car, size_t car_count);

// A crate, a barrel, a bollard and a hoarding.
std::vector<Prop> cook_props();

void build_arena(World& world, Breakables& breakables, std::span<const Prop> props);

}  // namespace derby
