#include "derby/arena.hpp"

#include "common/textures.hpp"

namespace derby {
namespace {

enum Kind : uint8_t { crate, barrel, post, hoarding };

Mesh barrel_mesh() {
    Mesh mesh;
    add_disc(mesh, 0.27F, 0);
    add_turned(mesh, 18, [](float v) { return Vec2{0.27F + 0.04F * std::sin(pi * v), 0.95F * v}; });
    add_disc(mesh, -0.27F, 0.95F);
    paint(mesh, [](Vec3 p) {
        const bool band = std::abs(std::abs(p.y - 0.53F) - 0.16F) < 0.06F;
        return band ? Vec3{0.8F, 0.8F, 0.75F} : Vec3{0.85F, 0.16F, 0.01F};
    });
    return mesh;
}

Mesh hoarding_mesh() {
    Mesh mesh = slab({1.8F, 0.9F, 0.22F}, 24);
    paint(mesh, [](Vec3 p) {
        return std::sin(p.x * 10.5F) > 0 ? Vec3{0.85F, 0.6F, 0.02F} : Vec3{0.02F, 0.02F, 0.02F};
    });
    return mesh;
}

}  // namespace

Block wall(int index) {
    const Vec3 half{arena_radius * std::tan(pi / wall_count) + 0.1F, 4, 1};
    return {placed_at({}, 2 * pi * static_cast<float>(index) / wall_count) *
                Pose{{0, 3, arena_radius + half.z}},
            half};
}

Block divider() { return {placed_at({-3, 0.3F, -13}, 1.25F), {0.3F, 0.7F, 4.5F}}; }

// Its top leaves the ground at the near end, and stands 1.1 m up at the far one.
Block ramp() {
    const Vec3 half{2.6F, 0.6F, 4};
    const Pose tilt{{}, from_axis_angle({1, 0, 0}, -0.14F)};
    return {placed_at({19, 0, -13}, -0.35F) * tilt * Pose{{0, -half.y, half.z - 0.1F}}, half};
}

float Pool::reach(Vec3 point) const {
    const Vec3 out = normalize(point - center);
    return radius * (1 + 0.45F * noise(center.x + 1.3F * out.x, 1.3F * out.z, 0) +
                     0.1F * noise(5 * out.x, 5 * out.z, 1));
}

uint32_t ground_at(Vec3 point) {
    for (const Pool& pool : pools) {
        if (distance(point, pool.center) < pool.reach(point)) return pool.surface;
    }
    return WRECK_SURFACE_TARMAC;
}

Vec3 inside_walls(Vec3 point, float gap) {
    const float scale =
        std::min(1.0F, (arena_radius - gap) / std::max(std::hypot(point.x, point.z), 1.0F));
    return multiply(point, {scale, 1, scale});
}

Pose starting_place(size_t car, size_t car_count) {
    const float angle = 2 * pi * static_cast<float>(car) / static_cast<float>(car_count);
    return placed_at({}, angle) * placed_at({0, 0.1F, arena_radius - 4.5F}, pi);
}

std::vector<Prop> cook_props() {
    const Finish timber{.roughness = 0.7F, .inside = {0.66F, 0.46F, 0.24F, 1}};
    const Finish plastic{.roughness = 0.35F, .inside = {0.85F, 0.4F, 0.2F, 1}};
    return {cook_prop(plank({0.8F, 0.8F, 0.8F}), {WRECK_SURFACE_WOOD, 300, 0.015F, timber}, 16),
            cook_prop(barrel_mesh(), {WRECK_SURFACE_PLASTIC, 200, 0.008F, plastic}, 12),
            cook_prop(bollard(0.8F), {WRECK_SURFACE_CONCRETE, 600}, 16),
            cook_prop(hoarding_mesh(), {WRECK_SURFACE_PLASTIC, 250, 0.008F, plastic}, 16)};
}

void build_arena(World& world, Breakables& breakables, std::span<const Prop> props) {
    world.add(Plane{}, {}, {.surface = WRECK_SURFACE_TARMAC});
    const auto add_block = [&world](const Block& block, uint32_t surface) {
        world.add(Box{block.half_extents}, block.pose, {.surface = surface, .friction = 0.5F});
    };
    for (int i = 0; i < wall_count; ++i) add_block(wall(i), WRECK_SURFACE_CONCRETE);
    add_block(divider(), WRECK_SURFACE_CONCRETE);
    add_block(ramp(), WRECK_SURFACE_WOOD);
    for (const Vec3 foot : poles) {
        world.add(Cylinder{pole_radius, pole_height}, {foot}, {.surface = WRECK_SURFACE_METAL});
    }

    const auto add_row = [&](Kind kind, const Pose& start, int count, float spacing) {
        for (int i = 0; i < count; ++i) {
            breakables.add(props[kind].cooked.get(),
                           start * Pose{{spacing * static_cast<float>(i), 0.002F, 0}});
        }
    };
    add_row(crate, placed_at({-7, 0, 6}, 0.4F), 3, 0.95F);
    add_row(crate, placed_at({17, 0, 3}, -0.9F), 2, 1);
    add_row(barrel, placed_at({5, 0, -6}, 0.9F), 4, 0.8F);
    add_row(barrel, placed_at({-16, 0, -15}, 0.7F), 3, 0.8F);
    add_row(post, placed_at({-9, 0, -5}, 1.5F), 3, 1.6F);
    add_row(hoarding, placed_at({2, 0, 8}, 0.2F), 2, 2);
    add_row(hoarding, placed_at({-18, 0, 15}, -0.8F), 2, 2);
}

}  // namespace derby
