#include "offroad/scenery.hpp"

#include <map>

#include "offroad/ground_textures.hpp"
#include "render/math.hpp"

namespace offroad {
namespace {

using namespace wreck;
using render::Mesh;

constexpr float undergrowth_tile_m = 12;
constexpr float undergrowth_sight_m = 34;

Vec3 compass(float angle) { return {std::cos(angle), 0, std::sin(angle)}; }

void add_vertex(Mesh& mesh, Vec3 position, Vec3 normal, Vec3 color) {
    mesh.indices.push_back(static_cast<uint32_t>(mesh.positions.size()));
    mesh.positions.push_back(position);
    mesh.normals.push_back(normalize(normal, up));
    mesh.colors.push_back(render::extend(color, 1));
    mesh.uv0.push_back({position.x + 0.7F * position.y, position.z - 0.7F * position.y});
}

// The normal is that of the face, bent towards `bend`. The colour runs from the first two corners
// to the third.
void add_triangle(Mesh& mesh, const std::array<Vec3, 3>& p, Vec3 base, Vec3 tip, Vec3 bend = {}) {
    const Vec3 normal = normalize(cross(p[1] - p[0], p[2] - p[0])) + bend;
    for (size_t i = 0; i < 3; ++i) add_vertex(mesh, p[i], normal, i < 2 ? base : tip);
}

void add_cone(Mesh& mesh, Vec3 foot, float radius, float height, Vec3 color, int sides) {
    const float step = 2 * pi / static_cast<float>(sides);
    for (int i = 0; i < sides; ++i) {
        const float angle = static_cast<float>(i) * step;
        add_triangle(mesh,
                     {foot + compass(angle + step) * radius, foot + compass(angle) * radius,
                      foot + up * height},
                     color, color);
    }
}

Mesh ground_mesh(const Land& land) {
    Mesh mesh{.positions = land.points, .indices = land.triangles};
    mesh.normals.resize(land.points.size());
    for (size_t i = 0; i < mesh.indices.size(); i += 3) {
        const uint32_t* t = &mesh.indices[i];
        const Vec3 area =
            cross(land.points[t[1]] - land.points[t[0]], land.points[t[2]] - land.points[t[0]]);
        for (size_t k = 0; k < 3; ++k) mesh.normals[t[k]] += area;
    }
    for (Vec3& normal : mesh.normals) normal = normalize(normal);
    for (const Vec3 p : land.points) mesh.uv0.push_back({p.x, p.z});
    return mesh;
}

// It clears towards the banks.
Mesh water_mesh(const Land& land) {
    Mesh mesh;
    for (size_t i = 0; i < land.triangles.size(); i += 3) {
        const auto corner = [&](size_t k) { return land.points[land.triangles[i + k]]; };
        if (std::min({corner(0).y, corner(1).y, corner(2).y}) >= water_level) continue;
        for (size_t k = 0; k < 3; ++k) {
            add_vertex(mesh, {corner(k).x, water_level, corner(k).z}, up, {1, 1, 1});
            mesh.colors.back().w = 0.25F + 0.75F * saturate((water_level - corner(k).y) / 0.3F);
        }
    }
    return mesh;
}

Mesh rock_mesh(const Land& land) {
    Mesh mesh;
    const std::vector<uint32_t>& triangles = rock_triangles();
    for (const Rock& rock : land.rocks) {
        for (size_t i = 0; i < triangles.size(); i += 3) {
            const auto corner = [&](size_t k) { return rock.corners[triangles[i + k]]; };
            const Vec3 face = normalize(cross(corner(1) - corner(0), corner(2) - corner(0)));
            for (size_t k = 0; k < 3; ++k) {
                const Vec3 p = rock.position + corner(k);
                const float tone = 1 + 0.9F * noise(p.x * 1.7F + p.y, p.z * 1.7F - p.y, 30);
                const Vec3 color =
                    mix({0.13F, 0.1F, 0.065F}, {0.27F, 0.25F, 0.22F}, saturate(corner(k).y * 7));
                add_vertex(mesh, p, face + normalize(corner(k)) * 0.4F, color * tone);
            }
        }
    }
    return mesh;
}

// A fir: whorls of drooping boughs, each a folded leaf shape that is lighter at its tip.
void add_tree(Mesh& mesh, const Tree& tree, int whorls, int boughs, Random& random) {
    add_cone(mesh, tree.foot - up * 0.3F, tree.trunk_radius() * 1.2F, tree.height,
             {0.06F, 0.04F, 0.025F}, 5);
    const Vec3 green = mix({0.03F, 0.075F, 0.028F}, {0.075F, 0.11F, 0.025F}, random.unit());
    const float width = 3.4F / static_cast<float>(boughs);
    for (int i = 0; i < whorls * boughs; ++i) {
        const float level = static_cast<float>(i) / static_cast<float>(whorls * boughs);
        const Vec3 root = tree.foot + up * (tree.height * mix(0.3F, 1, level));
        const float reach = tree.height * mix(0.25F, 0.025F, level) * random.between(0.7F, 1.1F);
        const Vec3 out = compass(static_cast<float>(i) * 2.4F + random.unit());
        const Vec3 side = cross(up, out) * (reach * width * 0.6F);
        const Vec3 tip = root + out * reach - up * (reach * random.between(0.45F, 0.7F));
        const Vec3 middle = mix(root, tip, 0.6F) - up * (reach * 0.22F);
        const Vec3 color = green * random.between(0.7F, 1.3F);
        add_triangle(mesh, {root, middle - side, tip}, color * 0.5F, color * 1.3F, out * 0.6F);
        add_triangle(mesh, {middle + side, root, tip}, color * 0.5F, color * 1.3F, out * 0.6F);
    }
}

Mesh tree_mesh(const Land& land, bool far) {
    Mesh mesh;
    Random random;
    for (const Tree& tree : land.trees) {
        if ((land.place(tree.foot.x, tree.foot.z).to_track > 24) != far) continue;
        add_tree(mesh, tree, far ? 7 : 20, far ? 5 : 11, random);
    }
    return mesh;
}

Mesh flag_mesh(const Land& land) {
    Mesh mesh;
    for (size_t i = 0; i < land.track.size(); i += 8) {
        const Vec3 along = normalize(land.track[i + 1] - land.track[i]);
        for (const float side : {-1.0F, 1.0F}) {
            Vec3 foot =
                land.track[i] + normalize(cross(up, along)) * (side * (track_half_width + 1.1F));
            foot.y = land.height(foot.x, foot.z) - 0.1F;
            add_cone(mesh, foot, 0.025F, 1.9F, {0.7F, 0.68F, 0.6F}, 4);
            const Vec3 top = foot + up * 1.8F;
            const Vec3 orange{0.8F, 0.14F, 0.01F};
            add_triangle(mesh, {top, top - up * 0.28F, top + Vec3{0.35F, -0.2F, -0.3F}}, orange,
                         orange);
        }
    }
    return mesh;
}

void add_tuft(Mesh& mesh, Vec3 foot, Random& random) {
    const Vec3 color = grass_color(foot.x, foot.z) * random.between(0.9F, 1.5F);
    const float height = 0.12F + 0.35F * square(random.unit());
    for (int blade = 0; blade < 6; ++blade) {
        const Vec3 out = compass(random.between(0, 2 * pi));
        const Vec3 root = foot + out * random.between(0, 0.14F) - up * 0.04F;
        const Vec3 side = cross(up, out) * 0.014F;
        const Vec3 tip =
            root + (up + out * random.between(0.1F, 0.8F)) * (height * random.between(0.6F, 1.2F));
        add_triangle(mesh, {root + side, root - side, tip}, color * 0.9F, color * 1.7F, up * 0.8F);
    }
}

std::vector<render::Geometry> undergrowth(const Land& land) {
    std::map<std::pair<float, float>, Mesh> tiles;
    Random random;
    for (int i = 0; i < 52000; ++i) {
        const float reach = 14 * random.unit();
        Vec3 p = land.track[random.below(static_cast<uint32_t>(land.track.size()))] +
                 compass(random.between(0, 2 * pi)) * (reach + 1);
        p.y = land.height(p.x, p.z);
        const Place place = land.place(p.x, p.z);
        Mesh& tile =
            tiles[{std::floor(p.x / undergrowth_tile_m), std::floor(p.z / undergrowth_tile_m)}];
        if (p.y > 0.5F && place.mud < 0.3F &&
            place.to_track > track_half_width + random.between(-0.3F, 0.8F)) {
            add_tuft(tile, p, random);
        } else if (place.mud < 0.3F && p.y > water_level) {
            const float size = 0.025F + 0.07F * square(square(random.unit()));
            add_cone(tile, p - up * 0.01F, size, size * 0.7F + 0.01F,
                     Vec3{0.3F, 0.25F, 0.19F} * random.between(0.5F, 1.3F), 5);
        }
    }
    std::vector<render::Geometry> meshes;
    for (const auto& [key, mesh] : tiles) {
        if (!mesh.indices.empty()) meshes.emplace_back(mesh);
    }
    return meshes;
}

}  // namespace

Scenery::Scenery(const Land& land)
    : ground_(ground_mesh(land)),
      water_(water_mesh(land)),
      rocks_(rock_mesh(land)),
      trees_(tree_mesh(land, false)),
      far_trees_(tree_mesh(land, true)),
      flags_(flag_mesh(land)),
      undergrowth_(undergrowth(land)),
      soil_(paint_soil(land)),
      river_(example::paint_water()),
      stone_(example::paint_stone()),
      leaves_({1, 1, 1, 1}, 1) {
    leaves_.values.double_sided = true;
}

void Scenery::add_to(render::Scene& scene, Vec3 focus) const {
    scene.instances.insert(scene.instances.end(), {{&ground_, &soil_},
                                                   {&water_, &river_},
                                                   {&rocks_, &stone_},
                                                   {&trees_, &leaves_},
                                                   {&far_trees_, &leaves_},
                                                   {&flags_, &leaves_}});
    for (const render::Geometry& tile : undergrowth_) {
        if (distance(tile.bounds.nearest(focus), focus) < undergrowth_sight_m) {
            scene.instances.push_back({&tile, &leaves_});
        }
    }
}

}  // namespace offroad
