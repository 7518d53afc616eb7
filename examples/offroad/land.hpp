// The course: a dirt track over hills, through rocks, mud and two fords.
#pragma once

#include <wreck/driver.h>

#include <vector>

#include "common/textures.hpp"

namespace offroad {

using example::noise;
using namespace example;

constexpr float water_level = 0;
constexpr float track_half_width = 2.3F;  // m
constexpr float detailed_reach = 96;      // m from the middle, beyond which the land is scenery

struct Rock {
    Vec3 position;
    std::vector<Vec3> corners;  // around the position, indexed by rock_triangles()
};
const std::vector<uint32_t>& rock_triangles();

struct Tree {
    Vec3 foot;
    float height = 0;
    float trunk_radius() const { return 0.02F * height; }
};

struct Place {
    float to_track = 0;  // m to its middle
    float across = 0;    // the same with a sign; only meaningful on and beside it
    float mud = 0;       // 0 to 1
};

struct Land {
    explicit Land(uint64_t seed);

    Place place(float x, float z) const;
    float height(float x, float z) const;
    uint32_t surface(Vec3 point) const;

    std::vector<Vec3> track;  // a closed loop, about 2 m between points
    std::vector<wreck_waypoint> waypoints;
    std::vector<Vec3> points;  // of the ground's mesh
    std::vector<uint32_t> triangles;
    std::vector<Rock> rocks;
    std::vector<Tree> trees;

private:
    void measure_track();
    void build_ground();
    void scatter(uint64_t seed);

    std::vector<Vec2> to_track_;  // unsigned and signed, on a grid of 1 m
};

}  // namespace offroad
