#include "cook/fracture/solid.hpp"

#include <unordered_map>

#include "runtime/base/functions.hpp"

namespace wreck::cook::fracture {
namespace {

Vec3 any_direction(Random& random) {
    const float y = random.between(-1, 1), angle = random.between(0, 2 * pi);
    const float radius = std::sqrt(1 - y * y);
    return {radius * exact::cos(angle), y, radius * exact::sin(angle)};
}

// An edge of the prop's own surface stays straight. One inside it follows the warp.
Solid::Point between(const Solid::Point& a, const Solid::Point& b, float t, const Warp* bent) {
    Solid::Point p{mix(a.warped, b.warped, t), mix(a.real, b.real, t)};
    if (bent != nullptr) {
        p.real +=
            bent->to_real(p.warped) - mix(bent->to_real(a.warped), bent->to_real(b.warped), t);
    }
    return p;
}

struct Cutter {
    const Solid& whole;
    const Plane& plane;
    const Warp& warp;
    Solid kept;
    std::vector<float> heights;
    std::vector<uint32_t> renamed;
    std::unordered_map<uint64_t, uint32_t> crossings;
    std::vector<uint32_t> exits, entries;
    std::vector<Edge> wound;

    uint32_t crossing(uint32_t below, uint32_t above, const Solid::Face& face) {
        const auto [entry, fresh] = crossings.try_emplace(
            edge_key(below, above), static_cast<uint32_t>(kept.points.size()));
        if (fresh) {
            // Cracks come last, so an edge first met on one lies between two of them.
            const float t = heights[below] / (heights[below] - heights[above]);
            kept.points.push_back(between(whole.points[below], whole.points[above], t,
                                          face.origin.kind == Origin::crack ? &warp : nullptr));
        }
        return entry->second;
    }

    void cut_face(Solid::Face face) {
        const auto first = static_cast<uint32_t>(kept.edges.size());
        exits.clear();
        entries.clear();
        for (const Edge edge : std::span(whole.edges).subspan(face.first_edge, face.edge_count)) {
            Edge part{renamed[edge.from], renamed[edge.to]};
            if (part.from == WRECK_NONE && part.to == WRECK_NONE) continue;
            if (part.to == WRECK_NONE)
                exits.push_back(part.to = crossing(edge.from, edge.to, face));
            if (part.from == WRECK_NONE) {
                entries.push_back(part.from = crossing(edge.to, edge.from, face));
            }
            kept.edges.push_back(part);
        }
        // Along the line where the plane meets the face, exits and entries take turns. However
        // rounding orders them, each is used once, so the solid stays closed.
        const Vec3 line = cross(face.normal, plane.normal);
        const auto along = [&](uint32_t p) {
            return std::pair(dot(kept.points[p].warped, line), p);
        };
        std::ranges::sort(exits, {}, along);
        std::ranges::sort(entries, {}, along);
        for (size_t i = 0; i < exits.size(); ++i) {
            kept.edges.push_back({exits[i], entries[i]});
            wound.push_back({entries[i], exits[i]});
        }
        face.first_edge = first;
        face.edge_count = static_cast<uint32_t>(kept.edges.size()) - first;
        if (face.edge_count > 0) kept.faces.push_back(face);
    }
};

void add_face(Solid& solid, std::span<const Edge> edges, Origin origin, Vec3 normal = {}) {
    solid.faces.push_back({static_cast<uint32_t>(solid.edges.size()),
                           static_cast<uint32_t>(edges.size()), origin, normal});
    solid.edges.insert(solid.edges.end(), edges.begin(), edges.end());
}

}  // namespace

// Each wave pushes across its own direction, which shears space without changing any volume.
Warp::Warp(float piece_size, float roughness, Random& random) {
    if (roughness == 0) return;
    constexpr float steepest = 0.2F;
    detail = piece_size * 0.38F;
    for (const float wavelength : {1.7F, 1.3F, 1.0F, 0.8F, 0.65F, 0.55F, 0.45F, 0.4F, 0.33F}) {
        const float rate = 2 * pi / (wavelength * piece_size);
        const Vec3 direction = any_direction(random);
        const Vec3 across = normalize(cross(direction, any_direction(random)));
        waves.push_back(
            {direction * rate, across * (roughness * steepest / rate), random.between(0, 2 * pi)});
    }
}

Vec3 Warp::to_real(Vec3 warped) const {
    Vec3 real = warped;
    for (const Wave& wave : waves)
        real += wave.push * exact::sin(dot(wave.rate, real) + wave.phase);
    return real;
}

// A shear leaves its own phase unchanged, so each is undone exactly, last first.
Vec3 Warp::from_real(Vec3 real) const {
    for (auto wave = waves.rbegin(); wave != waves.rend(); ++wave) {
        real -= wave->push * exact::sin(dot(wave->rate, real) + wave->phase);
    }
    return real;
}

Solid to_solid(Shape shape, const Warp& warp) {
    split_long_edges(shape, warp.detail, [&shape](uint32_t a, uint32_t b) {
        shape.points.push_back(mix(shape.points[a], shape.points[b], 0.5F));
    });
    Solid solid;
    for (const Vec3 p : shape.points) solid.points.push_back({warp.from_real(p), p});
    for (const Facet& facet : shape.facets) {
        const auto [a, b, c] = facet.points;
        add_face(solid, std::array<Edge, 3>{{{a, b}, {b, c}, {c, a}}}, facet.origin);
    }
    return solid;
}

Solid box_solid(const Bounds& box) {
    Solid solid;
    for (uint32_t corner = 0; corner < 8; ++corner) {
        Vec3 p;
        for (size_t i = 0; i < 3; ++i) p[i] = (corner >> i & 1) != 0 ? box.high[i] : box.low[i];
        solid.points.push_back({p, p});
    }
    for (uint32_t axis = 0; axis < 3; ++axis) {
        const uint32_t w = 1U << axis, u = 1U << (axis + 1) % 3, v = 1U << (axis + 2) % 3;
        add_face(solid, std::array<Edge, 4>{{{0, v}, {v, u + v}, {u + v, u}, {u, 0}}}, {});
        add_face(solid, std::array<Edge, 4>{{{w, w + u}, {w + u, 7}, {7, w + v}, {w + v, w}}}, {});
    }
    return solid;
}

bool cut(Solid& solid, const Plane& plane, uint32_t crack, const Warp& warp) {
    const auto above = [&plane](const Solid::Point& p) { return plane.height(p.warped) > 0; };
    if (std::ranges::none_of(solid.points, above)) return false;
    Cutter cutter{solid, plane, warp};
    for (const Solid::Point& p : solid.points) {
        cutter.heights.push_back(plane.height(p.warped));
        cutter.renamed.push_back(above(p) ? WRECK_NONE
                                          : static_cast<uint32_t>(cutter.kept.points.size()));
        if (!above(p)) cutter.kept.points.push_back(p);
    }
    for (const Solid::Face& face : solid.faces) cutter.cut_face(face);
    if (!cutter.wound.empty()) {
        add_face(cutter.kept, cutter.wound, {Origin::crack, crack}, plane.normal);
    }
    solid = std::move(cutter.kept);
    return true;
}

Shape to_shape(const Solid& solid, const Warp& warp) {
    Shape shape;
    std::vector<Solid::Point> points = solid.points;
    for (const Solid::Point& p : points) shape.points.push_back(p.real);
    for (const Solid::Face& face : solid.faces) {
        const auto first = solid.edges.begin() + face.first_edge;
        if (face.origin.kind == Origin::crack) {
            const std::vector<Loop> loops = trace_loops({first, first + face.edge_count});
            for (const Triple t : triangulate(shape.points, loops, face.normal)) {
                shape.facets.push_back({t, face.origin});
            }
            continue;
        }
        for (const Edge edge : std::span(first, face.edge_count)) {  // convex, so a fan will do
            if (edge.from == first->from || edge.to == first->from) continue;
            shape.facets.push_back({{first->from, edge.from, edge.to}, face.origin});
        }
    }
    // Only cracks have edges this long.
    split_long_edges(shape, 1.3F * warp.detail, [&](uint32_t a, uint32_t b) {
        points.push_back(between(points[a], points[b], 0.5F, &warp));
        shape.points.push_back(points.back().real);
    });
    return shape;
}

}  // namespace wreck::cook::fracture
