#include "cook/shapes/slopes.hpp"

#include <unordered_map>

#include "cook/geometry/blend.hpp"
#include "runtime/base/random.hpp"

namespace wreck::cook {
namespace {

constexpr float crease_slope = 0.55F;  // triangles whose slopes differ by more meet in a crease
constexpr float sliver_width = 0.1F;   // of its length; a thinner triangle's slopes make no crease

// For each shape, the offset's derivative along x, y and z, summed by area.
struct Gradient {
    std::array<std::array<Vec3, 3>, max_shapes> sums{};
    float area = 0;

    Offsets along(Vec3 way) const {
        Offsets slopes;
        for (size_t shape = 0; shape < max_shapes && area > 0; ++shape) {
            const auto& by_axis = sums[shape];
            slopes[shape] = (by_axis[0] * way.x + by_axis[1] * way.y + by_axis[2] * way.z) / area;
        }
        return slopes;
    }

    void add(const Gradient& other) {
        area += other.area;
        for (size_t i = 0; i < 3 * max_shapes; ++i) sums[i / 3][i % 3] += other.sums[i / 3][i % 3];
    }
};

Gradient gradient_of(const Mesh& mesh, Triple t) {
    const Vec3 area = area_vector(mesh.positions, t);
    if (length(area) < 1e-14F) return {};
    Gradient gradient{.area = length(area)};
    // The gradients of the two barycentric coordinates, times the area.
    const Vec3 half_normal = area / (2 * gradient.area);
    const Vec3 towards_first = cross(mesh.positions[t[2]] - mesh.positions[t[0]], half_normal);
    const Vec3 towards_second = cross(half_normal, mesh.positions[t[1]] - mesh.positions[t[0]]);
    for (size_t shape = 0; shape < max_shapes && !mesh.shapes[shape].empty(); ++shape) {
        const std::vector<Vec3>& offsets = mesh.shapes[shape];
        for (size_t axis = 0; axis < 3; ++axis) {
            gradient.sums[shape][axis] = (offsets[t[1]] - offsets[t[0]]) * towards_first[axis] +
                                         (offsets[t[2]] - offsets[t[0]]) * towards_second[axis];
        }
    }
    return gradient;
}

// The most that their slopes differ in any shape, on a surface with this normal.
float difference(const Gradient& a, const Gradient& b, Vec3 normal) {
    const Vec3 tangent = perpendicular(normal);
    Vec3 squares;
    for (const Vec3 way : {tangent, cross(normal, tangent)}) {
        const Offsets first = a.along(way);
        const Offsets second = b.along(way);
        for (size_t k = 0; k < max_shapes; ++k) {
            squares[k] += dot(first[k] - second[k], first[k] - second[k]);
        }
    }
    return std::sqrt(std::max({squares.x, squares.y, squares.z}));
}

bool is_sliver(const Mesh& mesh, Triple t) {
    const auto side = [&](size_t i) {
        return distance(mesh.positions[t[i]], mesh.positions[t[(i + 1) % 3]]);
    };
    return 2 * length(area_vector(mesh.positions, t)) <=
           sliver_width * square(std::max({side(0), side(1), side(2)}));
}

uint64_t smoothing_key(const Mesh& mesh, size_t vertex) {
    uint64_t key = scramble(uint64_t{mesh.part} << 32) + mesh.conditions;
    for (size_t axis = 0; axis < 3; ++axis) {
        const auto normal = static_cast<uint64_t>(mesh.normals[vertex][axis] * 16 + 16.5F);
        const uint32_t position = std::bit_cast<uint32_t>(mesh.positions[vertex][axis] + 0.0F);
        key = scramble(key ^ (normal << 32 | position));
    }
    return key;
}

// The triangles round a point that lie on one side of its creases, and so share their slopes.
struct Sector {
    Gradient gradient;
    uint32_t next = WRECK_NONE;  // round the same point
};

// Adds a triangle to the sector that it is most like, or to a new one if it may and is like none.
uint32_t join(std::vector<Sector>& sectors, uint32_t first, const Gradient& own, Vec3 normal,
              bool may_crease) {
    uint32_t best = first;
    if (sectors[first].gradient.area > 0 && (may_crease || sectors[first].next != WRECK_NONE)) {
        float least = Bounds::huge;
        for (uint32_t i = first; i != WRECK_NONE; i = sectors[i].next) {
            const float unlike = difference(sectors[i].gradient, own, normal);
            if (unlike >= least) continue;
            least = unlike;
            best = i;
        }
        if (may_crease && least > crease_slope) {
            best = static_cast<uint32_t>(sectors.size());
            sectors.push_back({{}, sectors[first].next});
            sectors[first].next = best;
        }
    }
    sectors[best].gradient.add(own);
    return best;
}

// Gives each sector its own copy of a vertex. `own` goes from each vertex's first sector to its
// own.
void split_vertices(Panel& panel, std::span<const uint32_t> corners, std::vector<uint32_t>& own) {
    Mesh& mesh = panel.mesh;
    std::vector<bool> taken(own.size());
    std::unordered_map<uint64_t, uint32_t> copies;
    for (size_t i = 0; i < corners.size(); ++i) {
        const uint32_t vertex = mesh.indices[i];
        if (!taken[vertex]) own[vertex] = corners[i];
        taken[vertex] = true;
        if (own[vertex] == corners[i] || !panel.creased) continue;
        const auto [copy, fresh] = copies.try_emplace(uint64_t{vertex} << 32 | corners[i]);
        if (fresh) {
            copy->second = add_vertex(mesh, mesh, {{vertex, vertex, vertex}});
            mesh.normals.back() = mesh.normals[vertex];
            mesh.tangents.back() = mesh.tangents[vertex];
            panel.sources.push_back(panel.sources[vertex]);
            own.push_back(corners[i]);
        }
        mesh.indices[i] = copy->second;
    }
}

}  // namespace

void complete_tangents(Mesh& mesh) {
    mesh.tangents.resize(mesh.positions.size(), {0, 0, 1, 1});
    for (size_t i = 0; i < mesh.tangents.size(); ++i) {
        const Vec4 given = mesh.tangents[i];
        const Vec3 normal = mesh.normals[i];
        Vec3 tangent{given.x, given.y, given.z};
        if (std::abs(dot(tangent, normal)) > 1e-5F || std::abs(dot(tangent, tangent) - 1) > 1e-5F) {
            tangent = normalize(tangent);
            tangent -= normal * dot(tangent, normal);
            tangent = length(tangent) > 0.05F ? normalize(tangent) : perpendicular(normal);
        }
        mesh.tangents[i] = {tangent.x, tangent.y, tangent.z, given.w < 0 ? -1.0F : 1.0F};
    }
}

void find_slopes(std::span<Panel> panels) {
    std::unordered_map<uint64_t, uint32_t> known;
    std::vector<std::vector<uint32_t>> by_vertex(panels.size());
    std::vector<std::vector<uint32_t>> by_corner(panels.size());
    for (size_t i = 0; i < panels.size(); ++i) {
        const Mesh& mesh = panels[i].mesh;
        by_corner[i].resize(mesh.indices.size());
        for (size_t vertex = 0; vertex < mesh.positions.size(); ++vertex) {
            const auto next = static_cast<uint32_t>(known.size());
            by_vertex[i].push_back(
                known.try_emplace(smoothing_key(mesh, vertex), next).first->second);
        }
    }
    std::vector<Sector> sectors(known.size());
    for (const bool slivers : {false, true}) {
        for (size_t i = 0; i < panels.size(); ++i) {
            const Mesh& mesh = panels[i].mesh;
            for (size_t triangle = 0; triangle < mesh.indices.size() / 3; ++triangle) {
                const Triple t = triangle_of(mesh, triangle);
                if (is_sliver(mesh, t) != slivers) continue;
                const Gradient own = gradient_of(mesh, t);
                for (size_t c = 0; c < 3; ++c) {
                    by_corner[i][3 * triangle + c] =
                        join(sectors, by_vertex[i][t[c]], own, mesh.normals[t[c]],
                             panels[i].creased && !slivers);
                }
            }
        }
    }
    for (size_t i = 0; i < panels.size(); ++i) {
        Panel& panel = panels[i];
        split_vertices(panel, by_corner[i], by_vertex[i]);
        for (size_t vertex = 0; vertex < by_vertex[i].size(); ++vertex) {
            const Vec4 t = panel.mesh.tangents[vertex];
            const Vec3 tangent{t.x, t.y, t.z};
            const Gradient& gradient = sectors[by_vertex[i][vertex]].gradient;
            panel.tangent_slopes.push_back(gradient.along(tangent));
            panel.bitangent_slopes.push_back(
                gradient.along(cross(panel.mesh.normals[vertex], tangent)));
        }
    }
}

}  // namespace wreck::cook
