#include "common/shapes.hpp"

namespace example {

using namespace wreck;

void add_patch(Mesh& mesh, uint32_t across, uint32_t along,
               const std::function<Vec3(float, float)>& place) {
    constexpr float nudge = 1e-3F;
    for (uint32_t row = 0; row <= along; ++row) {
        for (uint32_t column = 0; column <= across; ++column) {
            const auto here = static_cast<uint32_t>(mesh.positions.size());
            const float u = static_cast<float>(column) / static_cast<float>(across);
            const float v = static_cast<float>(row) / static_cast<float>(along);
            const float inside = std::clamp(v, 2 * nudge, 1 - 2 * nudge);  // clear of any pole
            mesh.positions.push_back(place(u, v));
            mesh.normals.push_back(
                normalize(cross(place(u + nudge, inside) - place(u - nudge, inside),
                                place(u, inside + nudge) - place(u, inside - nudge)),
                          {0, 1, 0}));
            if (row == 0 || column == 0) continue;
            const uint32_t below = here - across - 1;
            mesh.indices.insert(mesh.indices.end(),
                                {below - 1, below, here, below - 1, here, here - 1});
        }
    }
}

void add_turned(Mesh& mesh, uint32_t rings, const std::function<Vec2(float)>& profile) {
    add_patch(mesh, 32, rings, [&](float u, float v) {
        const auto [radius, height] = profile(v);
        const float angle = u == 1 ? 0 : 2 * pi * u;
        return Vec3{-radius * std::sin(angle), height, -radius * std::cos(angle)};
    });
}

void add_disc(Mesh& mesh, float radius, float height) {
    add_turned(mesh, 1,
               [=](float v) { return Vec2{radius > 0 ? radius * v : radius * (v - 1), height}; });
}

void paint(Mesh& mesh, const std::function<Vec3(Vec3)>& color) {
    while (mesh.colors.size() < mesh.positions.size()) {
        const Vec3 c = color(mesh.positions[mesh.colors.size()]);
        mesh.colors.push_back({c.x, c.y, c.z, 1});
    }
}

void append(Mesh& mesh, const Mesh& other, const Pose& pose) {
    const auto first = static_cast<uint32_t>(mesh.positions.size());
    for (const uint32_t index : other.indices) mesh.indices.push_back(first + index);
    for (const Vec3 position : other.positions) mesh.positions.push_back(pose * position);
    for (const Vec3 normal : other.normals) mesh.normals.push_back(rotate(pose.rotation, normal));
    mesh.colors.insert(mesh.colors.end(), other.colors.begin(), other.colors.end());
}

Mesh slab(Vec3 size, uint32_t strips) {
    Mesh mesh;
    for (const float side : {-1.0F, 1.0F}) {
        add_patch(mesh, strips, 1, [=](float u, float v) {
            return multiply(size, {side * (u - 0.5F), v, side / 2});
        });
        add_patch(mesh, 1, 1, [=](float u, float v) {
            return multiply(size, {side / 2, v, side * (0.5F - u)});
        });
        add_patch(mesh, strips, 1, [=](float u, float v) {
            return multiply(size, {u - 0.5F, (1 + side) / 2, side * (0.5F - v)});
        });
    }
    return mesh;
}

Mesh plank(Vec3 size) {
    Mesh mesh = slab(size, 14);
    paint(mesh, [size](Vec3 p) {
        const float across = p.x / size.x;
        return Vec3{0.24F, 0.11F, 0.04F} *
               (0.8F + 0.2F * std::sin(46 * across + 3 * std::sin(12 * across)));
    });
    return mesh;
}

Mesh bollard(float height) {
    Mesh mesh;
    add_disc(mesh, 0.2F * height, 0);
    add_turned(mesh, 28,
               [=](float v) { return Vec2{(0.2F - 0.04F * v) * height, 0.89F * height * v}; });
    add_turned(mesh, 6, [=](float v) {
        return Vec2{0.16F * height * std::cos(pi / 2 * v),
                    (0.89F + 0.11F * std::sin(pi / 2 * v)) * height};
    });
    paint(mesh, [=](Vec3 p) {
        const bool band = std::abs(std::abs(p.y / height - 0.67F) - 0.095F) < 0.048F;
        return band ? Vec3{0.8F, 0.5F, 0.01F} : Vec3{0.27F, 0.27F, 0.26F};
    });
    return mesh;
}

}  // namespace example
