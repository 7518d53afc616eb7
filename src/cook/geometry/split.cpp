#include "cook/geometry/split.hpp"

#include <map>
#include <set>

namespace wreck::cook {
namespace {

// An edge's ends, in an order that does not depend on the triangle.
using EdgePlace = std::array<float, 6>;

bool comes_first(Vec3 a, Vec3 b) { return std::array{a.x, a.y, a.z} < std::array{b.x, b.y, b.z}; }

EdgePlace place_of(Vec3 a, Vec3 b) {
    if (comes_first(b, a)) std::swap(a, b);
    return {a.x, a.y, a.z, b.x, b.y, b.z};
}

// `corners` and `middles` run round the triangle: middle i is on the edge from corner i, or is
// WRECK_NONE. At least one is set.
std::vector<Triple> pieces_of(const Mesh& mesh, Triple corners, Triple middles) {
    const auto count = 3 - std::ranges::count(middles, WRECK_NONE);
    while (middles[0] == WRECK_NONE || (count == 2 && middles[1] == WRECK_NONE)) {
        std::ranges::rotate(corners, corners.begin() + 1);
        std::ranges::rotate(middles, middles.begin() + 1);
    }
    const auto [a, b, c] = corners;
    const auto [ab, bc, ca] = middles;
    if (count == 1) return {{a, ab, c}, {ab, b, c}};
    if (count == 3) return {{a, ab, ca}, {ab, b, bc}, {ca, bc, c}, {ab, bc, ca}};
    const std::vector<Vec3>& p = mesh.positions;
    if (distance(p[a], p[bc]) < distance(p[ab], p[c]))
        return {{ab, b, bc}, {a, ab, bc}, {a, bc, c}};
    return {{ab, b, bc}, {a, ab, c}, {ab, bc, c}};
}

// `divides` says whether an edge is divided, and `share` how far from its first end. Returns
// whether any was.
template <typename Divides, typename Share>
bool split_edges(TaggedMesh& tagged, Divides divides, Share share) {
    Mesh& mesh = tagged.mesh;
    std::map<std::pair<uint32_t, uint32_t>, uint32_t> made;
    const auto middle_of = [&](uint32_t a, uint32_t b) {
        if (!divides(mesh.positions[a], mesh.positions[b])) return uint32_t{WRECK_NONE};
        if (comes_first(mesh.positions[b], mesh.positions[a])) std::swap(a, b);
        const auto [entry, is_new] = made.try_emplace({a, b});
        if (is_new) {
            const float t = share(mesh.positions[a], mesh.positions[b]);
            entry->second = add_vertex(mesh, mesh, {{a, b, a}, {1 - t, t, 0}});
        }
        return entry->second;
    };
    const size_t count = tagged.tags.size();
    for (size_t t = 0; t < count; ++t) {
        const Triple c = triangle_of(mesh, t);
        const Triple middles{middle_of(c[0], c[1]), middle_of(c[1], c[2]), middle_of(c[2], c[0])};
        if (std::ranges::count(middles, WRECK_NONE) == 3) continue;
        const std::vector<Triple> pieces = pieces_of(mesh, c, middles);
        std::ranges::copy(pieces[0], &mesh.indices[3 * t]);
        for (const Triple& piece : std::span(pieces).subspan(1)) {
            mesh.indices.insert(mesh.indices.end(), piece.begin(), piece.end());
            tagged.tags.push_back(uint32_t{tagged.tags[t]});
        }
    }
    return !made.empty();
}

}  // namespace

void split_at_plane(std::span<TaggedMesh> meshes, const Plane& plane, float snap,
                    const Crossing& wanted) {
    const auto height = [&](Vec3 p) {
        const float above = dot(plane.normal, p) - plane.offset;
        return std::abs(above) > snap ? above : 0;
    };
    const auto share = [&](Vec3 a, Vec3 b) { return height(a) / (height(a) - height(b)); };
    std::set<EdgePlace> marked;
    std::vector<TaggedMesh*> crossed;
    std::vector<float> heights;
    for (TaggedMesh& tagged : meshes) {
        const std::vector<Vec3>& p = tagged.mesh.positions;
        heights.resize(p.size());
        std::ranges::transform(p, heights.begin(), height);
        for (size_t t = 0; t < tagged.tags.size(); ++t) {
            const Triple c = triangle_of(tagged.mesh, t);
            const Vec3 h{heights[c[0]], heights[c[1]], heights[c[2]]};
            if (std::min({h.x, h.y, h.z}) >= 0 || std::max({h.x, h.y, h.z}) <= 0) continue;
            if (crossed.empty() || crossed.back() != &tagged) crossed.push_back(&tagged);
            std::vector<Vec3> ends;
            std::vector<EdgePlace> edges;
            for (size_t i = 0; i < 3; ++i) {
                const Vec3 a = p[c[i]];
                const Vec3 b = p[c[(i + 1) % 3]];
                if (h[i] == 0) ends.push_back(a);
                if (h[i] * h[(i + 1) % 3] >= 0) continue;
                ends.push_back(mix(a, b, share(a, b)));
                edges.push_back(place_of(a, b));
            }
            if (ends.size() == 2 && wanted(tagged.tags[t], ends[0], ends[1]))
                marked.insert(edges.begin(), edges.end());
        }
    }
    if (marked.empty()) return;
    const auto divides = [&](Vec3 a, Vec3 b) {
        return height(a) * height(b) < 0 && marked.contains(place_of(a, b));
    };
    for (TaggedMesh* tagged : crossed) split_edges(*tagged, divides, share);
}

void split_to_length(TaggedMesh& mesh, float longest) {
    const auto divides = [longest](Vec3 a, Vec3 b) { return distance(a, b) > longest; };
    while (split_edges(mesh, divides, [](Vec3, Vec3) { return 0.5F; })) {
    }
}

}  // namespace wreck::cook
