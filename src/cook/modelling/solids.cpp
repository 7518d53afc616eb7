#include "cook/modelling/solids.hpp"

#include "runtime/base/functions.hpp"

namespace wreck::modelling {
namespace {

// Clockwise about `axis`, starting towards `start`, and ending on the very same point.
Path circle(Vec3 center, Vec3 axis, Vec3 start, float radius, int sides) {
    Path ring;
    const Vec3 across = cross(start, axis);
    for (const float angle : steps(0, 2 * pi, sides)) {
        ring.push_back(center + (start * exact::cos(angle) + across * exact::sin(angle)) * radius);
    }
    ring.back() = ring.front();
    return ring;
}

}  // namespace

Shape sheet(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    const auto fractions = [](float one, float other) {
        return spaced(0, 1, coarse_step_m / std::max(one, other));
    };
    return surface([&](float u, float v) { return mix(mix(a, b, u), mix(d, c, u), v); },
                   fractions(distance(a, b), distance(d, c)),
                   fractions(distance(a, d), distance(b, c)));
}

Shape box(Vec3 center, Vec3 size, float rounding, float step) {
    const Vec3 half = size / 2;
    const Vec3 core = half - Vec3{rounding, rounding, rounding};
    Shape shape;
    for (size_t face = 0; face < 6; ++face) {
        const size_t axis = face / 2;
        const size_t u_axis = (axis + 1 + face % 2) % 3;
        const size_t v_axis = (axis + 2 - face % 2) % 3;
        const auto point = [&](float u, float v) {
            Vec3 p;
            p[axis] = face % 2 == 0 ? half[axis] : -half[axis];
            p[u_axis] = u;
            p[v_axis] = v;
            return p;
        };
        Patch patch = surface(point, spaced(-half[u_axis], half[u_axis], step),
                              spaced(-half[v_axis], half[v_axis], step))[0];
        for (Vertex& vertex : patch.vertices) {
            if (rounding > 0) {
                const Vec3 nearest = Bounds{-core, core}.nearest(vertex.position);
                vertex.normal = normalize(vertex.position - nearest);
                vertex.position = nearest + vertex.normal * rounding;
            }
            vertex.position += center;
        }
        shape.push_back(patch);
    }
    return shape;
}

Shape lathe(Vec3 center, Vec3 axis, const Profile& profile, int sides) {
    std::vector<Path> rings;
    for (const auto& [radius, height] : profile) {
        rings.push_back(circle(center + axis * height, axis, perpendicular(axis), radius, sides));
    }
    Shape shape = loft(rings);
    for (Vertex& vertex : shape[0].vertices) {
        const Vec3 offset = vertex.position - center;
        const bool at_pole = length(offset - axis * dot(offset, axis)) < 1e-5F;
        if (at_pole) vertex.normal = dot(vertex.normal, axis) > 0 ? axis : -axis;
    }
    return shape;
}

Shape cylinder(Vec3 from, Vec3 to, float radius, int sides) {
    const float height = distance(from, to);
    Profile profile{{0, 0}, {radius, 0}};
    for (const float along : spaced(0, height, 0.15F)) profile.push_back({radius, along});
    profile.insert(profile.end(), {{radius, height}, {0, height}});
    return lathe(from, (to - from) / height, profile, sides);
}

Shape tube(const Path& path, float radius, int sides, float step) {
    const Path points = divided(path, step);
    std::vector<Path> rings;
    Vec3 start = perpendicular(normalize(points[1] - points[0]));
    for (size_t i = 0; i < points.size(); ++i) {
        const Vec3 axis =
            normalize(normalize(points[i] - points[i == 0 ? 0 : i - 1]) +
                      normalize(points[std::min(i + 1, points.size() - 1)] - points[i]));
        start = normalize(start - axis * dot(start, axis));
        rings.push_back(circle(points[i], axis, start, radius, sides));
    }
    return loft(rings);
}

Shape bar(const Path& path, Vec3 a, Vec3 b) {
    if (dot(cross(a, b), path.back() - path.front()) > 0) std::swap(a, b);
    const auto section = [&](Vec3 p, float size) {
        const std::array corners{p + (a + b) * size, p + (b - a) * size, p - (a + b) * size,
                                 p + (a - b) * size};
        Path ring;
        for (size_t i = 0; i < 8; ++i) ring.push_back(corners[(i + 1) / 2 % 4]);
        return ring;
    };
    std::vector<Path> rings{section(path.front(), 0), section(path.front(), 1)};
    for (const Vec3 point : path) rings.push_back(section(point, 1));
    rings.insert(rings.end(), {section(path.back(), 1), section(path.back(), 0)});
    // The corner at which a ring closes is to be as hard as the others.
    for (Path& ring : rings) ring.back() += a * 1e-3F;
    return loft(rings);
}

Path rounded(const Path& path, float reach, int segments) {
    Path result{path.front()};
    for (size_t i = 1; i + 1 < path.size(); ++i) {
        const auto towards = [&](Vec3 other) {
            return mix(path[i], other, std::min(0.45F, reach / distance(path[i], other)));
        };
        for (const float t : steps(0, 1, segments)) {
            result.push_back(bezier(towards(path[i - 1]), path[i], towards(path[i + 1]), t));
        }
    }
    result.push_back(path.back());
    return result;
}

}  // namespace wreck::modelling
