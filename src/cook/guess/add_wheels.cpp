// Wheels for bare hubs. A pattern is a left wheel about the origin, with a radius of 1.
#include <map>
#include <set>

#include "cook/geometry/mesh_tools.hpp"
#include "cook/guess/hubs.hpp"
#include "cook/guess/wheels.hpp"
#include "runtime/base/functions.hpp"

namespace wreck::cook {
namespace {

using Pattern = std::vector<Mesh>;

constexpr uint32_t wheel_sides = 24;  // of a plain wheel
constexpr uint32_t spokes = 6;

// Turns an outline of (x, radius) about the axle. Each span has its own normal, so creases stay
// sharp. Of every `period` sides only the first `used` are made.
void add_lathed(Mesh& mesh, std::initializer_list<Vec2> outline, uint32_t period = 1,
                uint32_t used = 1) {
    for (const Vec2* a = outline.begin(); a + 1 != outline.end(); ++a) {
        const Vec2* b = a + 1;
        const auto first = static_cast<uint32_t>(mesh.positions.size());
        for (uint32_t side = 0; side < wheel_sides; ++side) {
            const float angle = 2 * pi * static_cast<float>(side) / wheel_sides;
            const Vec3 out{0, exact::cos(angle), exact::sin(angle)};
            for (const Vec2* end : {a, b}) {
                mesh.positions.push_back(Vec3{end->x, 0, 0} + out * end->y);
                mesh.normals.push_back(normalize(Vec3{a->y - b->y, 0, 0} + out * (b->x - a->x)));
            }
            if (side % period >= used) continue;
            const uint32_t i = first + 2 * side;
            const uint32_t next = first + 2 * ((side + 1) % wheel_sides);
            if (a->y > 0) mesh.indices.insert(mesh.indices.end(), {i, next, i + 1});
            if (b->y > 0) mesh.indices.insert(mesh.indices.end(), {next, next + 1, i + 1});
        }
    }
}

// It is 2 wide: a tyre, a dark well inside it, and a rim with spokes.
Pattern plain_wheel(Survey& survey) {
    std::vector<Material>& materials = survey.scene.preview.materials;
    Mesh tyre{.name = "tyre", .material = static_cast<uint32_t>(materials.size())};
    Mesh rim{.name = "rim", .material = tyre.material + 1};
    materials.push_back({"wreck_tyre", WRECK_SURFACE_RUBBER, {0.02F, 0.02F, 0.02F, 1}, 0, 0.9F});
    materials.push_back({"wreck_rim", WRECK_SURFACE_METAL, {0.6F, 0.6F, 0.62F, 1}, 0.8F, 0.4F});
    survey.material_words.resize(materials.size());
    add_lathed(tyre, {{-0.8F, 0},
                      {-0.8F, 0.62F},
                      {-1, 0.8F},
                      {-0.92F, 0.94F},
                      {-0.65F, 1},
                      {0.65F, 1},
                      {0.92F, 0.94F},
                      {1, 0.8F},
                      {0.85F, 0.64F}});
    add_lathed(tyre, {{0.45F, 0.56F}, {0.45F, 0}});
    add_lathed(rim, {{0.85F, 0.64F}, {0.92F, 0.61F}, {0.72F, 0.56F}, {0.45F, 0.56F}});
    add_lathed(rim, {{0.72F, 0.56F}, {0.85F, 0.22F}}, wheel_sides / spokes, 2);
    add_lathed(rim, {{0.45F, 0.22F}, {0.85F, 0.22F}, {0.92F, 0.12F}, {0.92F, 0}});
    return {with_triangles(tyre, tyre.indices), with_triangles(rim, rim.indices)};
}

// A stretch along the axes, after a turn that takes `from` to the vehicle's axes.
void reshape(Mesh& mesh, const Basis& from, Vec3 origin, Vec3 scale) {
    for (Vec3& p : mesh.positions) p = multiply(from(p - origin), scale);
    for (Vec3& n : mesh.normals)
        n = normalize(multiply(from(n), {1 / scale.x, 1 / scale.y, 1 / scale.z}), {0, 1, 0});
    for (Vec4& t : mesh.tangents) {
        const Vec3 along = normalize(multiply(from(Vec3{t.x, t.y, t.z}), scale));
        t = {along.x, along.y, along.z, t.w};
    }
}

// A wheel that stands at one side shows its face there. Another's face is where its detail is.
float outer_side(const Survey& survey, const Pattern& wheel, size_t axle) {
    const Vec3 center = bounds_of(wheel).center();
    if (axle == 0 && std::abs(center.x) > 0.15F * survey.bounds.size().x)
        return std::copysign(1.0F, center.x);
    float sum = 0;
    for (const Mesh& mesh : wheel) {
        for (const Vec3 p : mesh.positions) sum += p[axle] - center[axle];
    }
    return std::copysign(1.0F, sum);
}

Pattern pattern_from(const Survey& survey, std::span<const Piece> pieces) {
    std::map<uint32_t, std::vector<uint32_t>> indices;
    for (const Piece& piece : pieces) {
        for (const size_t triangle : piece.triangles) {
            const uint32_t* first = &survey.scene.meshes[piece.mesh].indices[3 * triangle];
            indices[piece.mesh].insert(indices[piece.mesh].end(), first, first + 3);
        }
    }
    Pattern wheel;
    for (auto& [mesh, list] : indices) {
        wheel.push_back(with_triangles(survey.scene.meshes[mesh], std::move(list)));
        wheel.back().shapes = {};
    }
    const Bounds box = bounds_of(wheel);
    const Vec3 size = box.size();
    const size_t axle = size.x == smallest(size) ? 0 : size.y < size.z ? 1 : 2;
    Basis basis{{}, axle == 1 ? Vec3{0, 0, 1} : Vec3{0, 1, 0}};
    basis.left[axle] = outer_side(survey, wheel, axle);
    basis.forward = cross(basis.left, basis.up);
    const float shrink = 2 / largest(size);
    const float narrow = 2 / std::max(size[axle], 0.01F * largest(size));
    for (Mesh& mesh : wheel) reshape(mesh, basis, box.center(), {narrow, shrink, shrink});
    return wheel;
}

Pattern pattern_of(Finder& finder) {
    Survey& survey = finder.survey;
    if (!survey.loose_wheel.empty()) return pattern_from(survey, survey.loose_wheel);
    for (const Group& part : finder.parts) {
        if (part.kind != WRECK_PART_WHEEL || part.pieces.empty()) continue;
        std::vector<Piece> pieces;
        for (const uint32_t piece : part.pieces) pieces.push_back(survey.pieces[piece]);
        return pattern_from(survey, pieces);
    }
    return plain_wheel(survey);
}

}  // namespace

void add_wheels(Finder& finder, std::span<const Hub> bare) {
    if (bare.empty()) return;
    Survey& survey = finder.survey;
    const Pattern pattern = pattern_of(finder);
    std::set<uint32_t> lods{0};
    for (const Piece& piece : survey.coarse) lods.insert(survey.scene.meshes[piece.mesh].lod);
    for (const Hub& hub : bare) {
        const auto node = static_cast<uint32_t>(survey.scene.nodes.size());
        survey.scene.nodes.push_back({.origin = hub.center});
        survey.node_words.push_back(0);
        const float side = hub.center.x < 0 ? -1 : 1;
        const auto first = static_cast<uint32_t>(survey.pieces.size());
        for (Mesh mesh : pattern) {
            reshape(mesh, {{side, 0, 0}, {0, 1, 0}, {0, 0, side}}, {},
                    {hub.width / 2, hub.radius, hub.radius});
            for (Vec3& position : mesh.positions) position += hub.center;
            mesh.part = node;
            for (const uint32_t lod : lods) {
                mesh.lod = lod;
                add_mesh(survey, mesh);
            }
        }
        Group wheel{.parent = 0, .source = PartSource::generated};
        for (uint32_t i = first; i < survey.pieces.size(); ++i) merge(wheel, group_of(survey, i));
        for (const uint32_t piece : wheel.pieces)
            survey.pieces[piece].part = 0;  // if there is no room
        add_part(finder, std::move(wheel), WRECK_PART_WHEEL);
    }
}

}  // namespace wreck::cook
