// Road wheels, known by their shape and place.
#pragma once

#include "cook/guess/survey.hpp"

namespace wreck::cook {

// The vehicle's axes, in the file's space.
struct Basis {
    Vec3 left{1, 0, 0}, up{0, 1, 0}, forward{0, 0, 1};

    Vec3 operator()(Vec3 p) const { return {dot(p, left), dot(p, up), dot(p, forward)}; }
    Bounds operator()(const Bounds& box) const {  // for bases along the file's axes
        return {min((*this)(box.low), (*this)(box.high)), max((*this)(box.low), (*this)(box.high))};
    }
};

// Every way for a vehicle to stand on +Y or +Z and lie along the longer of the other two axes.
std::array<Basis, 2> upright_bases(const Bounds& bounds);

// Whether a piece is round when seen along the basis's X.
bool is_round(const Scene& scene, const Piece& piece, const Basis& basis);

// Whether a box is as a wheel's is: upright, as long as it is high, and on the road.
bool stands_like_a_wheel(const Bounds& box, const Bounds& car);

// Whether a piece is a pair of wheels joined by their axle.
bool is_axle(const Survey& survey, const Piece& piece, const Basis& basis);

// The box, in `basis`, of each round thing that stands like a wheel.
std::vector<Bounds> find_tyres(const Scene& scene, std::span<const Piece> pieces,
                               const Basis& basis);

inline std::vector<Bounds> find_tyres(const Survey& survey, const Basis& basis) {
    return find_tyres(survey.scene, survey.pieces, basis);
}

}  // namespace wreck::cook
