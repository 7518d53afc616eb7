#include "derby/scenery.hpp"

#include "common/textures.hpp"
#include "derby/arena.hpp"
#include "render/math.hpp"

namespace derby {
namespace {

using namespace wreck;

constexpr float wall_height = 1.15F, fence_height = 3.6F;
constexpr int tiers = 9;
constexpr float tier_depth = 0.9F, tier_rise = 0.5F, stand_gap = 4;
constexpr Vec3 grey{0.36F, 0.35F, 0.33F}, white{0.75F, 0.74F, 0.7F}, galvanised{0.3F, 0.31F, 0.33F};
constexpr auto liveries = std::to_array<Vec3>({{0.55F, 0.03F, 0.02F},
                                               {0.02F, 0.09F, 0.35F},
                                               {0.75F, 0.5F, 0.03F},
                                               {0.02F, 0.02F, 0.025F},
                                               {0.6F, 0.6F, 0.58F},
                                               {0.03F, 0.2F, 0.1F}});

void add_slab(Mesh& mesh, const Pose& foot, Vec3 size, Vec3 color) {
    append(mesh, slab(size), foot);
    paint(mesh, [color](Vec3) { return color; });
}

void add_tube(Mesh& mesh, Vec3 foot, float radius, float height, Vec3 color) {
    Mesh tube;
    add_turned(tube, 1, [=](float v) { return Vec2{radius, height * v}; });
    add_disc(tube, -radius, height);
    append(mesh, tube, {foot});
    paint(mesh, [color](Vec3) { return color; });
}

// On the ground, at the middle of a wall's face, with +Z outwards.
Pose face_of(int index) {
    const Block block = wall(index);
    return block.pose * Pose{{0, -block.pose.position.y, -block.half_extents.z}};
}

float width_at(float beyond) { return 2 * (arena_radius + beyond) * std::tan(pi / wall_count); }

// Metres along each face, so that one texture serves them all.
Mesh with_uvs(Mesh mesh) {
    for (size_t i = 0; i < mesh.positions.size(); ++i) {
        const Vec3 p = mesh.positions[i];
        const Vec3 across = perpendicular(mesh.normals[i]);
        const bool level = std::abs(mesh.normals[i].y) > 0.7F;
        mesh.uv0.push_back(level ? Vec2{p.x, p.z} : Vec2{dot(p, across) + 0.3F * (p.x + p.z), p.y});
    }
    return mesh;
}

Mesh concrete_mesh() {
    Mesh mesh;
    for (int i = 0; i < wall_count; ++i) {
        const Pose face = face_of(i);
        for (const float side : {-0.25F, 0.25F}) {
            const Pose foot = face * Pose{{side * width_at(0), 0, 0.25F}};
            const float width = width_at(0) / 2 - 0.02F;
            add_slab(mesh, foot, {width, 0.3F, 0.5F}, grey * 0.6F);
            add_slab(mesh, foot * Pose{up * 0.3F}, {width, wall_height - 0.3F, 0.48F},
                     side < 0 ? white : liveries[0]);
        }
        for (int tier = 0; tier < tiers; ++tier) {
            const float out = stand_gap + tier_depth * static_cast<float>(tier);
            add_slab(
                mesh, face * Pose{forward * out},
                {width_at(out + 0.5F), 1.8F + tier_rise * static_cast<float>(tier), tier_depth},
                grey * 0.7F);
        }
    }
    const Block barrier = divider();
    for (int i = -1; i <= 1; ++i) {
        const Vec3 size = multiply(barrier.half_extents, {2, 2, 0.66F});
        add_slab(mesh,
                 barrier.pose * Pose{{0, -size.y / 2, size.z * 1.01F * static_cast<float>(i)}},
                 size, i == 0 ? liveries[2] : grey * 1.3F);
    }
    const Block jump = ramp();
    for (int i = 0; i < 16; ++i) {
        const Vec3 size = multiply(jump.half_extents, {2, 2, 0.122F});
        const float along = jump.half_extents.z * (static_cast<float>(i) - 7.5F) / 8;
        const Vec3 timber = Vec3{0.3F, 0.17F, 0.07F} * (1 + noise(along * 2.3F, 0.5F, 2));
        add_slab(mesh, jump.pose * Pose{{0, -size.y / 2, along}}, size,
                 i == 15 ? liveries[2] : timber);
    }
    return with_uvs(std::move(mesh));
}

void add_floodlight(Mesh& mesh, Vec3 foot, float height) {
    add_tube(mesh, foot, pole_radius + 0.005F, 1.5F, liveries[2]);
    add_tube(mesh, foot, pole_radius, height, galvanised);
    const Pose head = placed_at(foot + up * height, std::atan2(foot.x, foot.z));
    add_slab(mesh, head, {1.7F, 0.1F, 0.1F}, galvanised);
    for (const float x : {-0.6F, 0.0F, 0.6F})
        add_slab(mesh, head * Pose{{x, 0.1F, -0.1F}}, {0.45F, 0.35F, 0.25F}, white);
}

Mesh steel_mesh() {
    Mesh mesh;
    Random random;
    for (int i = 0; i < wall_count; ++i) {
        const Pose fence = face_of(i) * Pose{forward * 0.2F};
        for (const float x : {0.0F, width_at(0) / 2}) {
            add_slab(mesh, fence * Pose{{x, 0, 0}}, {0.07F, fence_height, 0.07F}, galvanised);
        }
        for (int wire = 0; wire < 6; ++wire) {
            add_slab(mesh, fence * Pose{up * (fence_height - 0.4F * static_cast<float>(wire))},
                     {width_at(0.2F), 0.015F, 0.015F}, galvanised);
        }
        // Advertising boards, in front of the stand.
        const Pose board = face_of(i) * Pose{{0, 1.1F, stand_gap - 0.55F}};
        const size_t livery = random.below(liveries.size());
        add_slab(mesh, board, {width_at(stand_gap) - 0.3F, 1.1F, 0.06F}, liveries[livery]);
        add_slab(mesh, board * Pose{{0, 0.4F, -0.01F}}, {random.between(1.5F, 3.5F), 0.3F, 0.06F},
                 livery == 4 ? liveries[0] : white);
        if (i % 4 == 0)
            add_floodlight(mesh, face_of(i) * (forward * (stand_gap + tier_depth * tiers)), 15);
    }
    for (const Vec3 foot : poles) add_floodlight(mesh, foot, pole_height);
    return mesh;
}

Mesh crowd_mesh() {
    Mesh mesh;
    Random random;
    // A torso or a head: round enough from across the arena.
    const auto add_lump = [&mesh](const Pose& foot, Vec3 size, Vec3 color) {
        add_patch(mesh, 5, 3, [&](float u, float v) {
            const float girth = std::sqrt(std::max(0.0F, std::sin(pi * mix(0.15F, 1, v)))) / 2;
            return foot * multiply(size, {girth * std::sin(2 * pi * u), std::sin(pi / 2 * v),
                                          girth * std::cos(2 * pi * u)});
        });
        paint(mesh, [color](Vec3) { return color; });
    };
    for (int i = 0; i < wall_count * tiers * 4; ++i) {
        const auto tier = static_cast<float>(random.below(tiers));
        const float out = stand_gap + tier_depth * tier;
        const float along = random.between(-0.45F, 0.45F) * width_at(out);
        const Pose seat = face_of(i % wall_count) * Pose{{along, 1.8F + tier_rise * tier, out}};
        const float height = random.between(0.6F, 0.85F);
        const Vec3 shirt = liveries[random.below(liveries.size())];
        add_lump(seat, {0.52F, height, 0.34F},
                 mix(shirt, grey, 0.25F) * random.between(0.3F, 0.9F));
        add_lump(seat * Pose{up * (height - 0.04F)}, {0.2F, 0.26F, 0.21F},
                 Vec3{0.5F, 0.29F, 0.19F} * random.between(0.2F, 1));
    }
    return mesh;
}

// It thins out towards its edge.
Mesh pool_mesh(const Pool& pool, float roughness_m) {
    Mesh mesh;
    add_patch(mesh, 96, 24, [&](float u, float v) {
        const Vec3 out{std::sin(2 * pi * u), 0, std::cos(2 * pi * u)};
        const Vec3 p = pool.center + out * ((1 - v) * (pool.reach(pool.center + out) + 0.3F));
        return p + up * (0.004F +
                         roughness_m * saturate(4 * v) * (0.5F + noise(p.x * 1.4F, p.z * 1.4F, 3)));
    });
    paint(mesh, [](Vec3 p) { return Vec3{1, 1, 1} * (1 + noise(p.x, p.z, 4)); });
    for (size_t rim = 0; rim <= 96; ++rim) mesh.colors[rim].w = 0;
    return with_uvs(std::move(mesh));
}

}  // namespace

Scenery::Scenery()
    : concrete_(concrete_mesh()),
      steel_(steel_mesh()),
      crowd_(crowd_mesh()),
      mud_(pool_mesh(pools[0], 0.06F)),
      water_(pool_mesh(pools[1], 0)),
      grimy_(paint_stone()),
      painted_({1, 1, 1, 1}, 0.45F),
      matt_({1, 1, 1, 1}, 1),
      wet_earth_({0.06F, 0.035F, 0.016F, 1}, 0.7F),
      rippled_(paint_water()) {
    grimy_.normal = make_bumps(20, 0.5F, 0.15F);
    grimy_.base_color = make_texture(256, true, GL_MIRRORED_REPEAT, [](float u, float v) {
        const float stains = noise(5 * u, 5 * v, 5) + 0.6F * noise(40 * u, 4 * v, 6) +
                             0.4F * noise(70 * u, 70 * v, 7);
        return Vec3{0.8F, 0.78F, 0.74F} * saturate(0.9F + 0.55F * stains);
    });
    grimy_.values.base_color_map = repeating(3);
    rippled_.normal = make_bumps(9, 0.25F, 0.05F);
    rippled_.values.base_color = {0.03F, 0.028F, 0.018F, 0.85F};
    wet_earth_.normal = make_bumps(10, 0.45F, 0.6F);
    wet_earth_.values.normal_map = repeating(2.5F);
}

void Scenery::add_to(render::Scene& scene) const {
    scene.instances.insert(scene.instances.end(), {{&concrete_, &grimy_},
                                                   {&steel_, &painted_},
                                                   {&crowd_, &matt_},
                                                   {&mud_, &wet_earth_},
                                                   {&water_, &rippled_}});
}

}  // namespace derby
