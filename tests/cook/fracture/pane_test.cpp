#include "cook/glass/pane.hpp"

#include "cook/fracture/shapes.hpp"
#include "cook/geometry/hull.hpp"
#include "support/catch.hpp"

using namespace wreck;
using namespace wreck::test;
using cook::Mesh;

namespace {

// The height of a curved windscreen above its UV.
Vec3 windscreen(float u, float v) { return {1.4F * u, 0.7F * v, 0.6F * u * (1 - u)}; }

Vec3 middle(const Mesh& mesh, size_t triangle) {
    return cook::blend(mesh.positions, {cook::triangle_of(mesh, triangle), Vec3{1, 1, 1} / 3});
}

float reach(std::span<const Vec3> points, Vec3 direction) {
    float most = -Bounds::huge;
    for (const Vec3 p : points) most = std::max(most, dot(p, direction));
    return most;
}

}  // namespace

TEST_CASE("a rim lies on the glass, lines its whole frame and leaves the middle open") {
    const uint32_t cells = GENERATE(8U, 100U);
    const float scale = GENERATE(0.01F, 1.0F, 300.0F);
    Mesh glass = surface(cells, cells, [=](float u, float v) { return windscreen(u, v) * scale; });
    glass.part = 3;
    glass.material = 2;
    glass.lod = 1;
    const Mesh rim = cook::make_rim(glass, cells);

    CHECK(std::tuple(rim.part, rim.material, rim.lod) == std::tuple(3U, 2U, 1U));
    CHECK(rim.conditions == 1U << WRECK_BROKEN);
    CHECK(rim.indices.size() / 3 <= cook::max_rim_triangles);
    CHECK(area_of(rim) > 0.1 * area_of(glass));
    CHECK(area_of(rim) < 0.45 * area_of(glass));
    REQUIRE(rim.uv0.size() == rim.positions.size());
    float deepest = 0;
    for (size_t v = 0; v < rim.positions.size(); ++v) {
        const Vec2 uv = rim.uv0[v];
        CHECK(distance(rim.positions[v] / scale, windscreen(uv.x, uv.y)) < 0.004F);
        deepest = std::max(deepest, std::min({2 * uv.x, 2 - 2 * uv.x, uv.y, 1 - uv.y}));
    }
    CHECK(deepest > 0.15F);
    CHECK(deepest < 0.45F);
    for (const Vec2 corner : {Vec2{0, 0}, {0, 1}, {1, 0}, {1, 1}}) {
        CHECK(std::ranges::any_of(rim.uv0, [=](Vec2 uv) {
            return std::hypot(uv.x - corner.x, uv.y - corner.y) < 0.01F;
        }));
    }
    for (size_t t = 0; t < rim.indices.size() / 3; ++t) {
        CHECK(cook::area_vector(rim.positions, cook::triangle_of(rim, t)).z > 0);
    }
}

TEST_CASE("a rim follows its seed") {
    const Mesh glass = surface(1, 1, [](float u, float v) { return Vec3{u, v, 0}; });
    CHECK(cook::make_rim(glass, 1).positions == cook::make_rim(glass, 1).positions);
    CHECK(cook::make_rim(glass, 1).positions != cook::make_rim(glass, 2).positions);
    CHECK(cook::make_rim(Mesh{}, 1).indices.empty());
}

TEST_CASE("both skins of thick glass get the same shards") {
    const Mesh glass = GENERATE(box({1, 0.01F, 0.6F}), ellipsoid({0.5F, 0.01F, 0.3F}));
    const Mesh rim = cook::make_rim(glass, 7);
    std::array<double, 2> area{};
    for (size_t t = 0; t < rim.indices.size() / 3; ++t) {
        const float up = cook::area_vector(rim.positions, cook::triangle_of(rim, t)).y;
        area[up > 0] += std::abs(up);
        CHECK(length(middle(rim, t)) > 0.08F);
    }
    CHECK(area[0] > 0.05);
    CHECK(area[0] == Approx(area[1]).epsilon(0.05));
}

TEST_CASE("separate panes share the triangle budget") {
    const int count = GENERATE(6, 60);
    Mesh glass;
    for (int i = 0; i < count; ++i) {
        glass = joined(glass,
                       surface(1, 1, [=](float u, float v) { return Vec3{2.0F * i + u, v, 0}; }));
    }
    const Mesh rim = cook::make_rim(glass, 3);
    CHECK(rim.indices.size() / 3 <= cook::max_rim_triangles);
    std::vector<int> lined(count);
    for (size_t t = 0; t < rim.indices.size() / 3; ++t) lined.at(size_t(middle(rim, t).x / 2)) = 1;
    CHECK(std::ranges::count(lined, 1) >= std::min(count, 20));
}

TEST_CASE("hull points are the corners of a filled box, however thin") {
    const float thickness = GENERATE(1.0F, 0.01F, 0.0F);
    Random random{5};
    std::vector<Vec3> points = box({2, 1, thickness}, {1, 0.5F, thickness / 2}).positions;
    for (int i = 0; i < 5000; ++i) {
        points.push_back({2 * random.unit(), random.unit(), thickness * random.unit()});
    }
    const std::vector<Vec3> hull = cook::hull_points(points, 32);
    CHECK(hull.size() == (thickness > 0 ? 8 : 4));
    for (const Vec3 p : hull) CHECK((p.x == 0 || p.x == 2));
}

TEST_CASE("hull points of a round set fall little short in any direction") {
    const std::vector<Vec3> points = ellipsoid({2, 0.5F, 1}).positions;
    const std::vector<Vec3> hull = cook::hull_points(points, 64);
    CHECK(hull.size() == 64);
    Random random{9};
    for (int i = 0; i < 200; ++i) {
        const Vec3 d{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
        CHECK(reach(hull, d) > 0.92F * reach(points, d));
    }
    CHECK(cook::hull_points({}, 8).empty());
    CHECK(cook::hull_points(std::vector<Vec3>(9, {1, 2, 3}), 8) == std::vector<Vec3>{{1, 2, 3}});
}
