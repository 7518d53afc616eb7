// The records of the parts and their hulls.
#pragma once

#include "cook/pack/offset_grid.hpp"
#include "cook/shapes/refine.hpp"

namespace wreck::cook {

// The simulation section as it is put together.
struct Simulation {
    const Model& model;
    const Dimensions& dimensions;
    const OffsetGrid& offsets;
    format::Car car;
    std::vector<format::Part> parts;
    std::vector<format::Hull> hulls;
    std::vector<format::Probe> probes;
    std::vector<uint32_t> covers;
    std::string names;

    uint32_t add_probe(const format::Probe& probe) {
        probes.push_back(probe);
        return static_cast<uint32_t>(probes.size() - 1);
    }
    format::Slice add_probes(std::span<const Vec3> points, auto probe_at) {
        const format::Slice added{static_cast<uint32_t>(probes.size()),
                                  static_cast<uint32_t>(points.size())};
        for (const Vec3 point : points) add_probe(probe_at(point));
        return added;
    }
};

// Fills the parts and hulls from the panels of LOD 0, and the car's mass and centre of mass.
void add_parts(Simulation& simulation, std::span<const Panel> panels);

// `count` of the points, spread out, starting with the one nearest their middle.
std::vector<Vec3> spread_points(std::span<const Vec3> points, size_t count);

}  // namespace wreck::cook
