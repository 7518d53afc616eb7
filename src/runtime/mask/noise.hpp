// Noise over the unit square that repeats at its edges.
#pragma once

#include "runtime/base/random.hpp"
#include "runtime/base/vec.hpp"

namespace wreck::mask {

// A grid of cells over the square, each with random bits of its own.
struct Lattice {
    int columns = 1, rows = 1;
    uint64_t seed = 0;

    // For a cell at most one repeat outside the square.
    uint64_t bits(int column, int row) const {
        const auto wrap = [](int i, int count) {
            return static_cast<uint64_t>(i < 0 ? i + count : i >= count ? i - count : i);
        };
        return scramble(seed * golden_64 + (wrap(row, rows) << 16) + wrap(column, columns));
    }

    struct Place {
        int column, row;
        float x, y;  // 0 to 1 within the cell
    };
    Place locate(Vec2 p) const {
        // Shifted by one repeat, so that truncation rounds down just outside the square too.
        const float x = (p.x + 1) * static_cast<float>(columns);
        const float y = (p.y + 1) * static_cast<float>(rows);
        const auto column = static_cast<int>(x);
        const auto row = static_cast<int>(y);
        return {column - columns, row - rows, x - static_cast<float>(column),
                y - static_cast<float>(row)};
    }
};

// One of the four numbers from -1 to 1 that some random bits hold.
constexpr float signed_unit(uint64_t bits, int index) {
    return static_cast<float>(static_cast<int>(bits >> (16 * index) & 0xFFFF)) / 32767.5F - 1;
}

// Gradient noise: smooth, from about -0.6 to 0.6.
inline float noise(Vec2 p, const Lattice& lattice) {
    const Lattice::Place at = lattice.locate(p);
    const auto corner = [&](int i, int j) {
        const uint64_t bits = lattice.bits(at.column + i, at.row + j);
        return signed_unit(bits, 0) * (at.x - static_cast<float>(i)) +
               signed_unit(bits, 1) * (at.y - static_cast<float>(j));
    };
    const float across = at.x * at.x * (3 - 2 * at.x);
    return mix(mix(corner(0, 0), corner(1, 0), across), mix(corner(0, 1), corner(1, 1), across),
               at.y * at.y * (3 - 2 * at.y));
}

// Layers of noise, each with twice the cells of the last and `gain` times its strength.
inline float clouds(Vec2 p, Lattice lattice, int octaves, float gain) {
    float sum = 0;
    float strength = 1;
    for (int octave = 0; octave < octaves; ++octave, strength *= gain) {
        sum += strength * noise(p, lattice);
        lattice = {lattice.columns * 2, lattice.rows * 2, lattice.seed + 101};
    }
    return sum;
}

inline uint8_t to_unorm8(float value) {
    const float scaled = saturate(value) * 510;
    return static_cast<uint8_t>((static_cast<int>(scaled) + 1) / 2);
}

}  // namespace wreck::mask
