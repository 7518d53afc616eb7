#include "cook/fracture/bodies.hpp"

#include <map>
#include <set>

#include "cook/fracture/fracture.hpp"
#include "cook/fracture/overlap.hpp"
#include "cook/fracture/polygon.hpp"
#include "cook/geometry/mesh_tools.hpp"
#include "cook/geometry/sheet.hpp"
#include "runtime/base/functions.hpp"

namespace wreck::cook::fracture {
namespace {

constexpr double pinhole_share = 0.005;  // of a part's area: holes this small are modelling slips
constexpr double no_volume = 1e-6;       // of area^1.5
constexpr size_t overlap_lines = 384;

void check(const Mesh& mesh, size_t material_count) {
    const size_t count = mesh.positions.size();
    const auto fits = [count](const auto& values) {
        using Value = std::ranges::range_value_t<decltype(values)>;
        const auto in_range = [](const Value& value) {
            return std::ranges::all_of(std::bit_cast<std::array<float, sizeof(Value) / 4>>(value),
                                       [](float x) { return std::abs(x) <= format::max_length; });
        };
        return (values.empty() || values.size() == count) && std::ranges::all_of(values, in_range);
    };
    if (mesh.normals.size() != count || !fits(mesh.positions) || !fits(mesh.normals) ||
        !fits(mesh.tangents) || !fits(mesh.uv0) || !fits(mesh.uv1) || !fits(mesh.colors)) {
        throw Error("mesh \"" + mesh.name +
                    "\" has a vertex that is missing, not a number or beyond 100,000; repair it");
    }
    if (mesh.indices.size() % 3 != 0 || mesh.material >= material_count ||
        std::ranges::any_of(mesh.indices, [count](uint32_t i) { return i >= count; })) {
        throw Error("mesh \"" + mesh.name + "\" names a vertex or material that does not exist");
    }
}

// Pads whichever side lacks the attribute.
template <typename T>
void extend(std::vector<T>& all, size_t before, const std::vector<T>& more, size_t count,
            T absent) {
    if (all.empty() && more.empty()) return;
    all.resize(before, absent);
    all.insert(all.end(), more.begin(), more.end());
    all.resize(before + count, absent);
}

// The edges that no other runs back along.
std::vector<Edge> open_edges(const Shape& shape) {
    std::map<std::pair<uint32_t, uint32_t>, int> balance;
    for (const Facet& facet : shape.facets) {
        for (size_t i = 0; i < 3; ++i) {
            const uint32_t a = facet.points[i], b = facet.points[(i + 1) % 3];
            const auto entry = balance.try_emplace(std::minmax(a, b)).first;
            if ((entry->second += a < b ? 1 : -1) == 0) balance.erase(entry);
        }
    }
    std::vector<Edge> edges;
    for (const auto& [ends, count] : balance) {
        const Edge edge = count > 0 ? Edge{ends.first, ends.second} : Edge{ends.second, ends.first};
        edges.insert(edges.end(), std::abs(count), edge);
    }
    return edges;
}

Shape with_holes_covered(Shape shape) {
    for (const Loop& loop : trace_loops(open_edges(shape))) {
        Vec3 center;
        for (const uint32_t p : loop) center += shape.points[p] / static_cast<float>(loop.size());
        const auto hub = static_cast<uint32_t>(shape.points.size());
        shape.points.push_back(center);
        for (size_t i = 0; i < loop.size(); ++i) {
            shape.facets.push_back(
                {{loop[(i + 1) % loop.size()], loop[i], hub}, {Origin::edge, hub}});
        }
    }
    return shape;
}

// Reverses the winding, and then any normals that point against it.
void turn_round(Shape& part, Mesh& mesh) {
    for (Facet& facet : part.facets) {
        std::swap(facet.points[1], facet.points[2]);
        if (facet.origin.kind != Origin::outside) continue;
        uint32_t* corners = &mesh.indices[size_t{facet.origin.index} * 3];
        std::swap(corners[1], corners[2]);
        const Vec3 outward = area_vector(part.points, facet.points);
        for (const uint32_t v : std::span(corners, 3)) {
            if (dot(mesh.normals[v], outward) < 0) mesh.normals[v] = -mesh.normals[v];
        }
    }
}

// As when a mirror was applied to the vertices and not to the triangles.
bool winds_against_normals(const Shape& part, const Mesh& mesh) {
    double agreement = 0;
    for (const Facet& facet : part.facets) {
        const Vec3 normal = blend(mesh.normals, {triangle_of(mesh, facet.origin.index), {1, 1, 1}});
        agreement += dot(normal, area_vector(part.points, facet.points));
    }
    return agreement < 0;
}

// A sheet modelled with a face on each side encloses nothing.
void keep_one_side(Shape& part) {
    std::vector<Triple> triangles;
    for (const Facet& facet : part.facets) triangles.push_back(facet.points);
    const Vec3 side = facing_axis(part.points, triangles) + Vec3{0.011F, 0.017F, 0.007F};
    std::erase_if(part.facets, [&](const Facet& facet) {
        return dot(area_vector(part.points, facet.points), side) <= 0;
    });
}

// For each point, the step inward that puts it a unit distance behind its faces.
std::vector<Vec3> inward_steps(const Shape& shape) {
    std::vector<Vec3> sums(shape.points.size());
    std::vector<float> angles(shape.points.size());
    for (const Facet& facet : shape.facets) {
        const Vec3 area = area_vector(shape.points, facet.points);
        for (size_t i = 0; i < 3; ++i) {
            const Vec3 p = shape.points[facet.points[i]];
            const float angle =
                exact::atan2(2 * length(area), dot(shape.points[facet.points[(i + 1) % 3]] - p,
                                                   shape.points[facet.points[(i + 2) % 3]] - p));
            sums[facet.points[i]] -= normalize(area) * angle;
            angles[facet.points[i]] += angle;
        }
    }
    for (size_t p = 0; p < sums.size(); ++p) {
        const float mean_cosine = angles[p] > 0 ? length(sums[p]) / angles[p] : 1;
        sums[p] = normalize(sums[p]) / std::max(mean_cosine, 0.5F);
    }
    return sums;
}

Shape with_wall(const Shape& skin, float thickness) {
    const auto count = static_cast<uint32_t>(skin.points.size());
    Shape shell = skin;
    for (const Facet& facet : skin.facets) {
        const auto [a, b, c] = facet.points;
        const Origin::Kind kind =
            facet.origin.kind == Origin::outside ? Origin::lining : Origin::edge;
        shell.facets.push_back({{a + count, c + count, b + count}, {kind, facet.origin.index}});
    }
    for (const auto [from, to] : open_edges(skin)) {
        shell.facets.push_back({{to, from, from + count}, {Origin::edge, from}});
        shell.facets.push_back({{to, from + count, to + count}, {Origin::edge, from}});
    }
    // A wall thicker than the part is wide would come out through its far side.
    const std::vector<Vec3> steps = inward_steps(skin);
    const double area = area_of(skin);
    thickness = std::min(thickness, 0.2F * static_cast<float>(std::sqrt(area)));
    shell.points.resize(size_t{count} * 2);
    for (int attempt = 0; attempt < 6; ++attempt, thickness /= 2) {
        for (uint32_t p = 0; p < count; ++p) {
            shell.points[count + p] = skin.points[p] + steps[p] * thickness;
        }
        if (moments_of(shell).size > 0.6 * area * thickness) break;
    }
    return shell;
}

struct Closed {
    Shape shape;
    double volume = 0;  // negative while it is inside out
    Bounds bounds;
};

// A closed part that is wound the other way from one round it is a cavity in that one.
std::vector<Shape> nest(std::vector<Closed> parts, Mesh& mesh) {
    std::ranges::stable_sort(parts, std::greater{}, [](auto& p) { return std::abs(p.volume); });
    std::vector<Closed> outer;
    for (Closed& part : parts) {
        const auto holder = std::ranges::find_if(outer, [&part](const Closed& other) {
            if (other.volume * part.volume > 0) return false;
            for (const Vec3 corner : {part.bounds.low, part.bounds.high}) {
                if (other.bounds.nearest(corner) != corner) return false;
            }
            const auto exit =
                first_crossing(other.shape, part.shape.points[0], {0.48F, 0.6F, 0.64F});
            return exit && exit->leaving;
        });
        const bool cavity = holder != outer.end();
        if (cavity == (part.volume > 0)) turn_round(part.shape, mesh);
        if (cavity) {
            append(holder->shape, part.shape);
        } else {
            outer.push_back(std::move(part));
        }
    }
    std::vector<Shape> shapes;
    for (Closed& part : outer) shapes.push_back(std::move(part.shape));
    return shapes;
}

Shape welded(const Mesh& mesh) {
    const std::vector<uint32_t> welds = weld(mesh.positions);
    Shape shape{mesh.positions};
    std::set<Triple> seen;
    for (uint32_t t = 0; t < mesh.indices.size() / 3; ++t) {
        Triple p = triangle_of(mesh, t);
        for (uint32_t& corner : p) corner = welds[corner];
        std::ranges::rotate(p, std::ranges::min_element(p));
        if (p[0] == p[1] || p[1] == p[2] || p[2] == p[0] || !seen.insert(p).second) continue;
        shape.facets.push_back({p, {Origin::outside, t}});
    }
    return shape;
}

}  // namespace

Source gather(std::span<const Mesh> meshes, size_t material_count) {
    Source source;
    Mesh& all = source.mesh;
    Bounds bounds;
    for (const Mesh& mesh : meshes) {
        if (mesh.lod != 0 || (mesh.conditions & 1U << WRECK_INTACT) == 0) continue;
        if ((all.indices.size() + mesh.indices.size()) / 3 > max_source_triangles) {
            throw Error("a prop may have at most 500,000 triangles; simplify the model");
        }
        check(mesh, material_count);
        const size_t before = all.positions.size(), count = mesh.positions.size();
        extend(all.positions, before, mesh.positions, count, {});
        extend(all.normals, before, mesh.normals, count, {});
        extend(all.tangents, before, mesh.tangents, count, {});
        extend(all.uv0, before, mesh.uv0, count, {});
        extend(all.uv1, before, mesh.uv1, count, {});
        extend(all.colors, before, mesh.colors, count, {1, 1, 1, 1});
        for (const uint32_t i : mesh.indices) {
            all.indices.push_back(static_cast<uint32_t>(before + i));
            bounds.add(mesh.positions[i]);
        }
        source.materials.resize(all.indices.size() / 3, mesh.material);
    }
    if (bounds.empty()) throw Error("the model has no triangles to break");
    source.center = bounds.center();
    source.scale = length(bounds.size());
    if (source.scale < 1e-4F) throw Error("the model is under 0.1 mm across; scale it up");
    for (Vec3& p : all.positions) p = (bounds.nearest(p) - source.center) / source.scale;
    return source;
}

Bodies make_bodies(Source& source, Filling filling, float thickness) {
    std::vector<Closed> closed;
    std::vector<Shape> open;
    for (Shape& part : connected_parts(welded(source.mesh))) {
        const double area = area_of(part);
        if (area < 1e-10) continue;
        if (winds_against_normals(part, source.mesh)) turn_round(part, source.mesh);
        Shape covered = with_holes_covered(part);
        const double volume = moments_of(covered).size;
        const bool tight = area_of(covered) - area < pinhole_share * area;
        if (std::abs(volume) > no_volume * area * std::sqrt(area) &&
            (tight || filling == Filling::solid)) {
            closed.push_back({std::move(covered), volume, bounds_of(part.points)});
            continue;
        }
        if (tight) keep_one_side(part);
        open.push_back(std::move(part));
    }
    Bodies bodies;
    const auto add = [&bodies](Shape shape, bool walled) {
        const double volume = moments_of(shape).size;
        if (!(volume > 0)) return;
        bodies.volume += volume;
        bodies.walled_volume += walled ? volume : 0;
        bodies.shapes.push_back(std::move(shape));
    };
    for (Shape& shape : nest(std::move(closed), source.mesh)) {
        // What is modelled with thin walls is hollow already.
        const bool hollow =
            filling == Filling::hollow && moments_of(shape).size > 1.5 * area_of(shape) * thickness;
        add(hollow ? with_wall(shape, thickness) : std::move(shape), hollow);
    }
    for (const Shape& skin : open) add(with_wall(skin, thickness), true);
    if (bodies.shapes.empty()) throw Error("the model's triangles have no area to break");
    if (bodies.shapes.size() > 1) {
        Shape all;
        for (const Shape& shape : bodies.shapes) append(all, shape);
        bodies.overlap = moments_of(all).size - union_moments(all, overlap_lines).size;
    }
    return bodies;
}

}  // namespace wreck::cook::fracture
