#include "cook/geometry/algebra.hpp"

#include "cook/geometry/affine.hpp"
#include "cook/geometry/mesh_tools.hpp"
#include "cook/geometry/moments.hpp"
#include "runtime/base/random.hpp"
#include "support/catch.hpp"

using namespace wreck;
using namespace wreck::cook;

namespace {

Vec3 anywhere(Random& random) {
    return {random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
}

std::vector<Corners> box_at(Vec3 center, Vec3 half) {
    std::vector<Corners> triangles;
    for (size_t axis = 0; axis < 3; ++axis) {
        for (const float side : {1.0F, -1.0F}) {
            Vec3 middle = center, u, v;
            middle[axis] += side * half[axis];
            u[(axis + 1) % 3] = side * half[(axis + 1) % 3];
            v[(axis + 2) % 3] = half[(axis + 2) % 3];
            triangles.push_back({middle - u - v, middle + u - v, middle + u + v});
            triangles.push_back({middle - u - v, middle + u + v, middle - u + v});
        }
    }
    return triangles;
}

}  // namespace

TEST_CASE("a solid box and a hollow cube have the textbook's moments, wherever they stand") {
    const Vec3 center{40, -7, 3};
    const Moments solid = solid_moments(box_at(center, {0.5F, 1, 1.5F}));
    CHECK(solid.size == Approx(6));
    CHECK(distance(solid.centroid, center) < 1e-5F);
    CHECK(distance(solid.unit_inertia[0], {(4 + 9) / 12.0F, 0, 0}) < 1e-5F);
    CHECK(distance(solid.unit_inertia[2], {0, 0, (1 + 4) / 12.0F}) < 1e-5F);
    const Moments shell = shell_moments(box_at(center, {1, 1, 1}));
    CHECK(shell.size == Approx(24));
    CHECK(distance(shell.unit_inertia[1], {0, 5 * 4 / 18.0F, 0}) < 1e-5F);
}

TEST_CASE("a mapped normal stays square to its surface and on its side, at any scale") {
    Random random{1};
    for (const float scale : {1e-15F, 1.0F, 1e15F}) {
        for (int i = 0; i < 50; ++i) {
            const Affine map{anywhere(random) * scale, anywhere(random) * scale,
                             anywhere(random) * scale};
            const Vec3 u = anywhere(random), v = anywhere(random);
            const Vec3 mapped = normalize(cross(map.vector(u) / scale, map.vector(v) / scale));
            const Vec3 normal = normalize(map.for_normals().vector(cross(u, v)));
            REQUIRE(dot(normal, mapped) == Approx(map.mirrors() ? -1 : 1).epsilon(1e-3));
        }
    }
}

TEST_CASE("whitened points have unit covariance, and a slab's faces give its axis") {
    Random random{2};
    const Affine slab = from_trs({5, 0, 1}, {0.3F, 0.1F, -0.5F, 0.8F}, {3, 1, 1.5F});
    std::vector<Vec3> points(500);
    for (Vec3& point : points) point = slab.point(anywhere(random));
    Vec3 row;
    for (const Vec3 point : whitened(points)) row += point * (point.y / 500);
    CHECK(distance(row, {0, 1, 0}) < 0.01F);
    const std::array faces{slab.x, -slab.x, slab.y, -slab.y, slab.z, -slab.z};
    CHECK(std::abs(dot(principal_axis(faces), normalize(slab.x))) == Approx(1));
}

TEST_CASE("the sparse solver hangs an evenly loaded string in a parabola") {
    constexpr uint32_t count = 30;
    std::vector<SparseSolver::Entry> entries;
    for (uint32_t i = 0; i < count; ++i) {
        entries.insert(entries.end(), {{i, i, 1}, {i, i, 1}});
        if (i > 0) entries.push_back({i, i - 1, -1});
    }
    std::vector<double> sag(count, 1);
    SparseSolver(count, entries).solve(sag);
    for (uint32_t i = 0; i < count; ++i) CHECK(sag[i] == Approx((i + 1) * (count - i) / 2.0));
}

TEST_CASE("the welder joins points that differ by rounding, and no others") {
    Random random{3};
    std::vector<Vec3> points(300);
    for (Vec3& point : points) point = anywhere(random);
    for (size_t i = 0; i < 300; ++i) points.push_back(points[i] + anywhere(random) * 1e-6F);
    for (size_t i = 0; i < 300; ++i) points.push_back(points[i] + Vec3{2e-5F, 0, 0});
    const std::vector<uint32_t> first = weld(points);
    for (uint32_t i = 0; i < 900; ++i) REQUIRE(first[i] == (i < 600 ? i % 300 : i));
}
