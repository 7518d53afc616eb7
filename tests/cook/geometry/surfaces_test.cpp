// Cutting, coarsening and outlining surfaces.
#include "cook/geometry/decimate.hpp"
#include "cook/geometry/polygon.hpp"
#include "cook/geometry/split.hpp"
#include "runtime/base/random.hpp"
#include "support/catch.hpp"

using namespace wreck;
using namespace wreck::cook;

namespace {

// The unit square in the plane z = 0, with its inner vertices moved at random. UVs are x and y.
Mesh uneven_square(Random& random) {
    constexpr uint32_t cells = 8;
    Mesh mesh;
    const auto place = [&](uint32_t i) {
        const float jitter = i == 0 || i == cells ? 0 : random.between(-0.2F, 0.2F);
        return (static_cast<float>(i) + jitter) / cells;
    };
    for (uint32_t i = 0; i < (cells + 1) * (cells + 1); ++i) {
        const Vec2 p{place(i % (cells + 1)), place(i / (cells + 1))};
        mesh.positions.push_back({p.x, p.y, 0});
        mesh.normals.push_back({0, 0, 1});
        mesh.uv0.push_back(p);
        if (i % (cells + 1) == cells || i / (cells + 1) == cells) continue;
        mesh.indices.insert(mesh.indices.end(),
                            {i, i + 1, i + cells + 2, i, i + cells + 2, i + cells + 1});
    }
    return mesh;
}

std::vector<Triple> triangles_in(const Mesh& mesh) {
    std::vector<Triple> triangles;
    for (size_t t = 0; t < mesh.indices.size() / 3; ++t) triangles.push_back(triangle_of(mesh, t));
    return triangles;
}

float border_length(std::span<const Vec3> positions, std::span<const Triple> triangles) {
    float sum = 0;
    for (const auto& [a, b] : border_of(triangles)) sum += distance(positions[a], positions[b]);
    return sum;
}

}  // namespace

TEST_CASE("a plane cuts a square into the areas that geometry gives, and opens no crack") {
    Random random{GENERATE(1U, 2U, 3U, 4U, 5U)};
    const float low = random.between(0.1F, 0.9F), high = random.between(0.1F, 0.9F);
    const Vec3 normal = normalize(Vec3{1, low - high, 0});  // through (low, 0) and (high, 1)
    TaggedMesh square{uneven_square(random), std::vector<uint32_t>(128)};
    split_at_plane({&square, 1}, {normal, normal.x * low}, 1e-5F,
                   [](uint32_t, Vec3, Vec3) { return true; });
    const Mesh& mesh = square.mesh;
    float left = 0;
    for (const Triple& t : triangles_in(mesh)) {
        const Vec3 center = blend(mesh.positions, {t, Vec3{1, 1, 1} / 3});
        if (dot(center, normal) < normal.x * low) left += area_vector(mesh.positions, t).z;
    }
    CHECK(left == Approx((low + high) / 2).margin(1e-4));
    CHECK(border_length(mesh.positions, triangles_in(mesh)) == Approx(4));
    for (size_t i = 0; i < mesh.positions.size(); ++i)
        REQUIRE(distance(mesh.positions[i], {mesh.uv0[i].x, mesh.uv0[i].y, 0}) < 1e-5F);
}

TEST_CASE("a coarsened square keeps its area and its border") {
    Random random{GENERATE(1U, 2U, 3U)};
    const Mesh mesh = uneven_square(random);
    const std::vector<Triple> coarse = decimate(mesh.positions, triangles_in(mesh), 20, 0.8F);
    CHECK(coarse.size() <= 20);
    float area = 0;
    for (const Triple& t : coarse) area += length(area_vector(mesh.positions, t));
    CHECK(area == Approx(1));
    CHECK(border_length(mesh.positions, coarse) == Approx(4));
}

TEST_CASE("the outline of points in a diamond is the diamond") {
    Random random{7};
    std::vector<Vec2> points{{2, 0}, {0, 1}, {-2, 0}, {0, -1}, {1, 0.501F}};
    for (int i = 0; i < 100; ++i)
        points.push_back({random.between(-1, 1), random.between(-0.5F, 0.5F)});
    std::vector<Vec2> outline = convex_polygon(points);
    CHECK(outline.size() == 5);
    simplify(outline, 4);
    CHECK(area_of(outline) == Approx(4));
}
