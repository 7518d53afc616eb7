#include "runtime/parts/holes.hpp"

namespace wreck {
namespace {

constexpr float radius_step_m = 0.00025F;
constexpr size_t radius_bits = 7, place_bits = 14, axis_bits = 5;
constexpr uint64_t last_place = (1U << place_bits) - 1, last_axis = (1U << axis_bits) - 1;
constexpr float axis_steps = 15;  // either side of zero

float extent_of(const Grid& grid, size_t axis) {
    return grid.cell * static_cast<float>(grid.nodes[axis] - 1);
}

size_t shift_of(size_t axis) { return radius_bits + axis * (place_bits + axis_bits); }

uint64_t rounded(float value, float low, float high) {
    return static_cast<uint64_t>(std::floor(std::clamp(value, low, high) + 0.5F));
}

void remove(Holes& holes, size_t index) {
    std::ranges::copy(std::span(holes).subspan(index + 1), &holes[index]);
    holes.back() = 0;
}

}  // namespace

void transfer_holes(Bits& io, Holes& holes) {
    auto count = static_cast<uint32_t>(count_of(holes));
    io.number(count, WRECK_MAX_HOLES);
    for (uint64_t& hole : std::span(holes).first(count)) {
        io.raw(hole, 64);
        if (io.reading()) io.require((hole & hole_sizes) != 0);
    }
}

Hole unpack_hole(const format::Car& car, uint64_t packed) {
    Hole hole{
        car.grid.origin, {}, static_cast<float>(packed & hole_sizes) * radius_step_m * car.scale};
    for (size_t axis = 0; axis < 3; ++axis) {
        const uint64_t bits = packed >> shift_of(axis);
        hole.rest[axis] +=
            static_cast<float>(bits & last_place) / last_place * extent_of(car.grid, axis);
        hole.axis[axis] = static_cast<float>(bits >> place_bits & last_axis) - axis_steps;
    }
    hole.axis = normalize(hole.axis, {0, 1, 0});
    return hole;
}

void add_hole(const format::Car& car, Holes& holes, const Hole& hole) {
    uint64_t packed = rounded(hole.radius / (radius_step_m * car.scale), 1, hole_sizes);
    for (size_t axis = 0; axis < 3; ++axis) {
        const float share = (hole.rest[axis] - car.grid.origin[axis]) / extent_of(car.grid, axis);
        const uint64_t slope = rounded((hole.axis[axis] + 1) * axis_steps, 0, 2 * axis_steps);
        packed |= (rounded(share * last_place, 0, last_place) | slope << place_bits)
                  << shift_of(axis);
    }
    if (holes.back() != 0) remove(holes, 0);
    holes[count_of(holes)] = packed;
}

void close_hole(Holes& holes, size_t index, uint32_t steps) {
    if ((holes[index] & hole_sizes) > steps) {
        holes[index] -= steps;
    } else {
        remove(holes, index);
    }
}

}  // namespace wreck
