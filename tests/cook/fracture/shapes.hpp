// Meshes whose area and volume are known.
#pragma once

#include <functional>

#include "cook/geometry/blend.hpp"

namespace wreck::test {

constexpr float turn = 6.2831853F;

// The surface place(u, v) over the unit square, which is also its UV. It faces along d/du x d/dv.
inline cook::Mesh surface(uint32_t across, uint32_t along,
                          const std::function<Vec3(float, float)>& place) {
    cook::Mesh mesh;
    for (uint32_t j = 0; j <= along; ++j) {
        for (uint32_t i = 0; i <= across; ++i) {
            const Vec2 uv{float(i) / float(across), float(j) / float(along)};
            mesh.positions.push_back(place(uv.x, uv.y));
            mesh.uv0.push_back(uv);
            if (i == across || j == along) continue;
            const uint32_t a = j * (across + 1) + i;
            const uint32_t b = a + across + 1;
            mesh.indices.insert(mesh.indices.end(), {a, a + 1, b + 1, a, b + 1, b});
        }
    }
    mesh.normals.resize(mesh.positions.size());
    for (size_t t = 0; t < mesh.indices.size() / 3; ++t) {
        const cook::Triple corners = cook::triangle_of(mesh, t);
        const Vec3 normal = normalize(cook::area_vector(mesh.positions, corners));
        for (const uint32_t v : corners) mesh.normals[v] += normal;
    }
    for (Vec3& normal : mesh.normals) normal = normalize(normal, {0, 1, 0});
    return mesh;
}

inline cook::Mesh joined(cook::Mesh a, const cook::Mesh& b) {
    const auto first = static_cast<uint32_t>(a.positions.size());
    for (uint32_t v = 0; v < b.positions.size(); ++v) cook::add_vertex(a, b, {{v, v, v}});
    for (const uint32_t index : b.indices) a.indices.push_back(first + index);
    return a;
}

inline cook::Mesh box(Vec3 size, Vec3 center = {}) {
    cook::Mesh mesh;
    for (size_t axis = 0; axis < 3; ++axis) {
        for (const float side : {-1.0F, 1.0F}) {
            mesh = joined(mesh, surface(1, 1, [=](float u, float v) {
                              Vec3 p;
                              p[axis] = side / 2;
                              p[(axis + 1) % 3] = side * (u - 0.5F);
                              p[(axis + 2) % 3] = v - 0.5F;
                              return multiply(p, size) + center;
                          }));
        }
    }
    return mesh;
}

inline cook::Mesh torus(float ring, float tube) {
    return surface(40, 20, [=](float u, float v) {
        const float reach = ring + tube * std::cos(turn * v);
        return Vec3{reach * std::sin(turn * u), tube * std::sin(turn * v),
                    reach * std::cos(turn * u)};
    });
}

// From the south pole up to `height` of the way to the north.
inline cook::Mesh ellipsoid(Vec3 radii, float height = 1) {
    return surface(32, 16, [=](float u, float v) {
        const float angle = turn / 2 * v * height;
        const float reach = std::sin(angle);
        return multiply({reach * std::sin(turn * u), -std::cos(angle), reach * std::cos(turn * u)},
                        radii);
    });
}

inline double area_of(const cook::Mesh& mesh) {
    double area = 0;
    for (size_t t = 0; t < mesh.indices.size() / 3; ++t) {
        area += length(cook::area_vector(mesh.positions, cook::triangle_of(mesh, t)));
    }
    return area;
}

}  // namespace wreck::test
