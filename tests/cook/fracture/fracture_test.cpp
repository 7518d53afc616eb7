#include "cook/fracture/fracture.hpp"

#include <map>

#include "cook/fracture/shapes.hpp"
#include "support/mentions.hpp"

using namespace wreck;
using namespace wreck::test;
using cook::Mesh;
using cook::fracture::Options;
using cook::fracture::Piece;
using cook::fracture::Prop;

namespace {

constexpr uint32_t inside_material = 1;

Prop shatter(const Mesh& mesh, const Options& options, cook::Warnings* warnings = nullptr) {
    cook::Warnings ignored;
    return cook::fracture::fracture(std::span(&mesh, 1), {{cook::Material{}}}, options,
                                    warnings != nullptr ? *warnings : ignored);
}

template <typename Visit>
void each_triangle(std::span<const Mesh> meshes, Visit visit) {
    for (const Mesh& mesh : meshes) {
        for (size_t t = 0; t < mesh.indices.size() / 3; ++t)
            visit(mesh, cook::triangle_of(mesh, t));
    }
}

// By the divergence theorem with the field (x, 0, 0), which is not how the cooker does it.
double volume_of(std::span<const Mesh> meshes) {
    double volume = 0;
    const float origin = meshes[0].positions[0].x;
    each_triangle(meshes, [&](const Mesh& mesh, cook::Triple t) {
        const float x = cook::blend(mesh.positions, {t, Vec3{1, 1, 1} / 3}).x - origin;
        volume += x * cook::area_vector(mesh.positions, t).x;
    });
    return volume;
}

double volume_of(const Prop& prop) {
    double volume = 0;
    for (const Piece& piece : prop.pieces) volume += volume_of(piece.meshes);
    return volume;
}

double outer_area(const Prop& prop) {
    double area = 0;
    for (const Piece& piece : prop.pieces) {
        for (const Mesh& mesh : piece.meshes) area += mesh.material == 0 ? area_of(mesh) : 0;
    }
    return area;
}

bool is_watertight(const Piece& piece) {
    std::map<std::array<float, 6>, int> edges;
    each_triangle(piece.meshes, [&edges](const Mesh& mesh, cook::Triple t) {
        for (size_t i = 0; i < 3; ++i) {
            const Vec3 a = mesh.positions[t[i]], b = mesh.positions[t[(i + 1) % 3]];
            ++edges[{a.x, a.y, a.z, b.x, b.y, b.z}];
            --edges[{b.x, b.y, b.z, a.x, a.y, a.z}];
        }
    });
    return std::ranges::all_of(edges, [](const auto& edge) { return edge.second == 0; });
}

void check_sound(const Prop& prop) {
    for (const Piece& piece : prop.pieces) {
        REQUIRE(is_watertight(piece));
        REQUIRE(volume_of(piece.meshes) == Approx(piece.mass.volume).epsilon(0.01).scale(0));
        REQUIRE(piece.hull.size() >= 4);
        double agreeing = 0, all = 0;
        each_triangle(piece.meshes, [&](const Mesh& mesh, cook::Triple t) {
            const Vec3 area = cook::area_vector(mesh.positions, t);
            agreeing += dot(area, mesh.normals[t[0]]);
            all += length(area);
        });
        REQUIRE(agreeing > 0.9 * all);
    }
}

Mesh inside_out(Mesh mesh) {
    std::ranges::reverse(mesh.indices);
    for (Vec3& normal : mesh.normals) normal = -normal;
    return mesh;
}

Mesh sheet(float width, float height) {
    return surface(1, 1, [=](float u, float v) { return Vec3{width * u, height * v, 0}; });
}

}  // namespace

TEST_CASE("chunks of a closed mesh fill it, and keep its whole surface") {
    const Mesh hollow = joined(ellipsoid({1, 1, 1}), inside_out(ellipsoid({0.7F, 0.7F, 0.7F})));
    const Mesh apart = joined(box({1, 1, 1}), box({0.5F, 2, 0.5F}, {2, 0, 0}));
    const std::array meshes{box({1, 2, 0.5F}), torus(0.5F, 0.15F), hollow, apart};
    const size_t which = GENERATE(0, 1, 2, 3);
    const uint32_t count = GENERATE(2U, 7U, 60U);
    const float roughness = GENERATE(0.0F, 1.0F);
    CAPTURE(which, count, roughness);
    const Mesh& mesh = meshes[which];
    const Prop prop =
        shatter(mesh, {.pieces = count, .seed = count + which, .roughness = roughness});
    CHECK(prop.header.pattern == WRECK_PATTERN_SOLID);
    CHECK(prop.pieces.size() == count);
    CHECK(volume_of(prop) == Approx(volume_of({&mesh, 1})).epsilon(roughness > 0 ? 0.01 : 1e-4));
    CHECK(outer_area(prop) == Approx(area_of(mesh)).epsilon(1e-3));
    check_sound(prop);
}

TEST_CASE("flat cuts round a cavity are filled once, with no folds") {
    const Mesh tube = joined(box({1, 1, 1}), inside_out(box({0.6F, 0.6F, 0.6F})));
    for (uint64_t seed = 0; seed < 20; ++seed) {
        for (const Piece& piece :
             shatter(tube, {.pieces = 2, .seed = seed, .roughness = 0}).pieces) {
            const Mesh& cap = piece.meshes.at(inside_material);
            Vec3 net;
            each_triangle({&cap, 1}, [&](const Mesh& m, cook::Triple t) {
                net += cook::area_vector(m.positions, t);
            });
            CHECK(area_of(cap) == Approx(length(net)).epsilon(1e-4));
        }
    }
}

TEST_CASE("the pieces' masses and inertias add up to those of a box") {
    const Vec3 size{1, 2, 0.5F}, center{30, -4, 7};
    const Prop prop = shatter(box(size, center), {.mass = 12, .roughness = 0});
    float kg = 0;
    std::array<Vec3, 3> inertia{};
    for (const Piece& piece : prop.pieces) {
        const Vec3 r = piece.mass.center - center;
        kg += piece.mass.kg;
        for (size_t i = 0; i < 3; ++i) {
            inertia[i] += piece.mass.inertia[i] - r * (r[i] * piece.mass.kg);
            inertia[i][i] += dot(r, r) * piece.mass.kg;
        }
    }
    CHECK(kg == Approx(12));
    CHECK(distance(inertia[0], {4.25F, 0, 0}) < 1e-3F);
    CHECK(distance(inertia[1], {0, 1.25F, 0}) < 1e-3F);
    CHECK(distance(inertia[2], {0, 0, 5}) < 1e-3F);
}

TEST_CASE("a prop 1 cm across, mirrored or inside out, has pieces that face outward") {
    Mesh mesh = torus(0.0035F, 0.0015F);
    const double volume = volume_of({&mesh, 1});
    const int fault = GENERATE(0, 1, 2);
    if (fault == 1) {
        for (Vec3& p : mesh.positions) p.x = -p.x;
        for (Vec3& n : mesh.normals) n.x = -n.x;
    }
    if (fault == 2) mesh = inside_out(mesh);
    const uint32_t pattern =
        GENERATE(range<uint32_t>(WRECK_PATTERN_SOLID, WRECK_PATTERN_TETRAHEDRA + 1));
    CAPTURE(fault, pattern);
    const Prop prop = shatter(mesh, {.pattern = pattern, .pieces = 16});
    CHECK(prop.pieces.size() == 16);
    CHECK(volume_of(prop.whole) / volume == Approx(1).epsilon(1e-3));
    check_sound(prop);
}

TEST_CASE("an open mesh gets a wall, unless it is asked to be solid") {
    const Mesh bowl = ellipsoid({1, 1, 1}, 0.5F);
    const Prop shell = shatter(bowl, {.thickness = 0.02F});
    CHECK(shell.header.pattern == WRECK_PATTERN_SHELL);
    CHECK(volume_of(shell) == Approx(turn / 3 * (1 - 0.98 * 0.98 * 0.98)).epsilon(0.02));
    check_sound(shell);
    const Prop solid = shatter(bowl, {.pattern = WRECK_PATTERN_SOLID});
    CHECK(volume_of(solid) == Approx(turn / 3).epsilon(0.03));
    const Prop crate =
        shatter(box({1, 1, 1}), {.pattern = WRECK_PATTERN_SHELL, .thickness = 0.05F});
    CHECK(volume_of(crate) == Approx(1 - 0.9 * 0.9 * 0.9).epsilon(0.02));
}

TEST_CASE("glass breaks in shards that point at the focus, and keep their UVs") {
    const Mesh one_side = sheet(1.2F, 0.8F);
    const Mesh mesh = GENERATE(false, true) ? joined(one_side, inside_out(one_side)) : one_side;
    const Vec3 focus{0.5F, 0.3F, 0};
    const Prop prop = shatter(
        mesh, {.pieces = 80, .surface = WRECK_SURFACE_GLASS, .thickness = 0.004F, .focus = focus});
    CHECK(prop.header.pattern == WRECK_PATTERN_PANE);
    CHECK(prop.pieces.size() == 80);
    CHECK(volume_of(prop) == Approx(1.2 * 0.8 * 0.004).epsilon(0.005));
    check_sound(prop);
    double along = 0, across = 0;
    for (const Piece& piece : prop.pieces) {
        const Vec3 out = normalize(piece.mass.center - focus);
        const auto moment = [&piece](Vec3 a) {
            const auto& [x, y, z] = piece.mass.inertia;
            return dot(a, {dot(x, a), dot(y, a), dot(z, a)});
        };
        along += moment(out);
        across += moment({-out.y, out.x, 0});
        const Mesh& outer = piece.meshes[0];
        for (size_t v = 0; v < outer.positions.size(); ++v) {
            REQUIRE(std::hypot(outer.uv0[v].x * 1.2F - outer.positions[v].x,
                               outer.uv0[v].y * 0.8F - outer.positions[v].y) < 1e-4F);
        }
    }
    CHECK(across > 2 * along);
    CHECK(distance(prop.pieces.back().mass.center, focus) < 0.2F);
    CHECK(distance(prop.pieces.front().mass.center, focus) > 0.3F);
}

TEST_CASE("tetrahedra stand on the triangles, after subdividing") {
    const Mesh cube = box({1, 1, 1});
    Options options{.pattern = WRECK_PATTERN_TETRAHEDRA, .pieces = 192};
    SECTION("midpoints keep the faces flat") {
        const Prop prop = shatter(cube, options);
        CHECK(prop.pieces.size() == 192);
        CHECK(outer_area(prop) == Approx(6));
        for (const Piece& piece : prop.pieces) {
            REQUIRE(piece.hull.size() == 4);
            for (const Vec3 p : piece.hull)
                REQUIRE(max(abs(p), Vec3{0.501F, 0.501F, 0.501F}) == Vec3{0.501F, 0.501F, 0.501F});
        }
        check_sound(prop);
    }
    SECTION("Loop subdivision rounds the corners") {
        options.smooth = true;
        const Prop prop = shatter(cube, options);
        CHECK(outer_area(prop) == Approx(area_of(prop.whole[0])));
        CHECK(is_watertight({prop.whole}));
        for (const Vec3 p : prop.whole[0].positions) CHECK((length(p) > 0.4F && length(p) < 0.6F));
    }
    SECTION("triangles under the threshold make none") {
        cook::Warnings warnings;
        options.min_area = 0.2F;
        const Prop prop = shatter(box({1, 1, 0.2F}), options, &warnings);
        CHECK(prop.pieces.size() == 8);
        CHECK_THAT(warnings.at(0), mentions("71%"));
    }
}

TEST_CASE("a pole of needle-thin triangles breaks into few more") {
    const Mesh pole = surface(64, 1, [](float u, float v) {
        return Vec3{0.05F * std::sin(turn * u), 4 * v, 0.05F * std::cos(turn * u)};
    });
    const Prop prop = shatter(pole, {.pattern = WRECK_PATTERN_SOLID});
    size_t triangles = 0;
    for (const Piece& piece : prop.pieces) {
        each_triangle(piece.meshes, [&triangles](const Mesh&, cook::Triple) { ++triangles; });
    }
    CHECK(triangles < 128 * 128 * 5);  // 128 needles, each cut into 128 lengths
    CHECK(volume_of(prop) == Approx(turn / 2 * 0.05 * 0.05 * 4).epsilon(0.01));
    check_sound(prop);
}

TEST_CASE("a seed always gives the same file") {
    const auto file = [](uint64_t seed) {
        return cook::fracture::encode(shatter(torus(1, 0.3F), {.pieces = 9, .seed = seed}));
    };
    CHECK((file(1) == file(1)));
    CHECK((file(1) != file(2)));
}

TEST_CASE("any heap of triangles gives closed pieces that the runtime accepts") {
    for (uint64_t seed = 0; seed < 40; ++seed) {
        Random random{seed};
        Mesh mesh = surface(4, 3, [&random](float, float) {
            return Vec3{float(random.below(4)), float(random.below(3)), float(random.below(3))};
        });
        for (int i = 0; i < 6; ++i) mesh.indices[random.below(72)] = random.below(20);
        CAPTURE(seed);
        const Prop prop = shatter(mesh, {.pattern = seed % 4, .pieces = 2 + random.below(12)});
        for (const Piece& piece : prop.pieces) REQUIRE(is_watertight(piece));
        const std::vector<std::byte> file = cook::fracture::encode(prop);
        wreck_prop* loaded = nullptr;
        REQUIRE(wreck_prop_load(file.data(), file.size(), nullptr, &loaded) == WRECK_OK);
        wreck_prop_destroy(loaded);
    }
}

TEST_CASE("bad models and options are refused with their cause") {
    Mesh mesh = box({1, 1, 1});
    CHECK_THROWS_WITH(shatter(mesh, {.pieces = 1}), mentions("piece count"));
    CHECK_THROWS_WITH(shatter(mesh, {.pieces = 2049}), mentions("piece count"));
    CHECK_THROWS_WITH(shatter(mesh, {.mass = NAN}), mentions("mass"));
    CHECK_THROWS_WITH(shatter({}, {}), mentions("no triangles"));
    CHECK_THROWS_WITH(shatter(sheet(1, 0), {}), mentions("no area"));
    mesh.indices[4] = 999;
    CHECK_THROWS_WITH(shatter(mesh, {}), mentions("does not exist"));
    mesh.positions[0].x = INFINITY;
    CHECK_THROWS_WITH(shatter(mesh, {}), mentions("not a number"));
}

TEST_CASE("Solids that overlap or nest weigh what their union does") {
    // Each union is a box from the first cube's face at x = -0.5, 1 m square and this long.
    const auto [other, span] = GENERATE(std::pair{box({1, 1, 1}, {0.75F, 0, 0}), 1.75F},
                                        std::pair{box({0.5F, 0.6F, 0.7F}, {0.1F, 0, 0}), 1.0F});
    const Prop prop = shatter(joined(box({1, 1, 1}), other), {.pieces = 12});
    const float middle = span / 2 - 0.5F;
    float volume = 0, kg = 0, moment = 0, inertia = 0;
    for (const Piece& piece : prop.pieces) {
        const auto& mass = piece.mass;
        volume += mass.volume;
        kg += mass.kg;
        moment += mass.kg * mass.center.x;
        inertia +=
            mass.inertia[1].y + mass.kg * (square(mass.center.x - middle) + square(mass.center.z));
    }
    CHECK(volume == Approx(span).epsilon(0.005));
    CHECK(kg == Approx(2300 * span).epsilon(0.005));
    CHECK(moment / kg == Approx(middle).margin(0.005));
    CHECK(inertia == Approx(kg * (1 + span * span) / 12).epsilon(0.01));
}
