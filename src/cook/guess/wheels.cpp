#include "cook/guess/wheels.hpp"

namespace wreck::cook {
namespace {

constexpr size_t most_tyres = 64;

bool has_wheel_profile(const Bounds& box, const Bounds& car) {
    const Vec3 size = box.size();
    return size.z > 0.8F * size.y && size.z < 1.3F * size.y && size.y > 0.17F * car.size().x &&
           size.y < 0.6F * car.size().z && size.y < 0.9F * car.size().y &&
           box.low.y - car.low.y < 0.3F * size.y;
}

}  // namespace

std::array<Basis, 2> upright_bases(const Bounds& bounds) {
    const auto standing_on = [size = bounds.size()](Vec3 up, Vec3 level) {
        const Vec3 forward = size.x > dot(size, level) ? Vec3{1, 0, 0} : level;
        return Basis{cross(up, forward), up, forward};
    };
    return {standing_on({0, 1, 0}, {0, 0, 1}), standing_on({0, 0, 1}, {0, 1, 0})};
}

// A square's corners are at 1.41 radii; the outline of a steered wheel reaches about 1.1.
bool is_round(const Scene& scene, const Piece& piece, const Basis& basis) {
    constexpr float furthest = 1.2F;
    const Bounds box = basis(piece.bounds);
    for (const uint32_t index : piece.triangles) {
        for (const Vec3 corner : positions_of(scene.meshes[piece.mesh], index)) {
            const Vec3 out = (basis(corner) - box.center()) * 2;
            if (square(out.y / box.size().y) + square(out.z / box.size().z) > square(furthest))
                return false;
        }
    }
    return piece.triangles.size() >= 6;
}

bool stands_like_a_wheel(const Bounds& box, const Bounds& car) {
    const Vec3 size = box.size();
    const bool at_side = std::abs(box.center().x - car.center().x) > 0.15F * car.size().x;
    const bool upright = car.size().y > 0.9F * car.size().x && size.y > 0.3F * car.size().y;
    const float fattest = upright ? 1 : 0.6F;  // a toy bike's tyres are fat
    const bool single_track = size.x < fattest * size.y && box.low.y - car.low.y < 0.05F * size.y;
    return has_wheel_profile(box, car) && size.x < 1.3F * size.y && (at_side || single_track);
}

bool is_axle(const Survey& survey, const Piece& piece, const Basis& basis) {
    const Bounds box = basis(piece.bounds);
    const Bounds car = basis(survey.bounds);
    return box.size().x > 0.6F * car.size().x && box.size().x > 1.3F * box.size().y &&
           has_wheel_profile(box, car) && is_round(survey.scene, piece, basis);
}

std::vector<Bounds> find_tyres(const Scene& scene, std::span<const Piece> pieces,
                               const Basis& basis) {
    const Bounds car = basis(bounds_of(pieces));
    std::vector<Bounds> rings;
    for (const Piece& piece : pieces) {
        const Bounds box = basis(piece.bounds);
        if (stands_like_a_wheel(box, car) && is_round(scene, piece, basis)) rings.push_back(box);
    }
    std::ranges::stable_sort(rings, std::greater{}, [](const Bounds& box) { return box.size().y; });

    // Tread, walls and rim are rings about one hub, and so is the twin of a lorry's tyre.
    std::vector<Bounds> tyres;
    for (const Bounds& ring : rings) {
        const auto same = std::ranges::find_if(tyres, [&](const Bounds& tyre) {
            const Vec3 off = abs(ring.center() - tyre.center());
            return std::max(off.y, off.z) < 0.3F * tyre.size().y &&
                   gap_between(ring, tyre) < 0.15F * tyre.size().y;
        });
        if (same != tyres.end()) {
            *same = united(*same, ring);
        } else if (tyres.size() < most_tyres) {
            tyres.push_back(ring);
        }
    }
    std::erase_if(tyres, [](const Bounds& tyre) { return tyre.size().x < 0.04F * tyre.size().y; });
    return tyres;
}

}  // namespace wreck::cook
