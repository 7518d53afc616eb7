#include "cook/guess/back_faces.hpp"

#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "cook/geometry/mesh_tools.hpp"
#include "cook/guess/survey.hpp"

namespace wreck::cook {
namespace {

constexpr double least_doubled_share = 0.5;  // of the area
// A sheet is taken to face inwards if its signed volume is below minus this much of its unsigned
// one.
constexpr double clearly_inward = 0.5;

struct Face {
    uint32_t mesh = 0, triangle = 0;
    std::array<uint32_t, 3> points{};  // welded, in its winding
};

struct Pair {
    Face first, second;  // in the file's order
};

Triangle corners_of(const Scene& scene, const Face& face) {
    return positions_of(scene.meshes[face.mesh], face.triangle);
}

std::vector<Face> faces_of(const Scene& scene) {
    std::vector<Vec3> positions;
    for (const Mesh& mesh : scene.meshes) {
        positions.insert(positions.end(), mesh.positions.begin(), mesh.positions.end());
    }
    // Whatever comes next refuses it, with the mesh's name.
    if (!std::ranges::all_of(positions, [](Vec3 p) { return is_finite(p); })) return {};
    const std::vector<uint32_t> point_of = weld(positions);
    std::vector<Face> faces;
    size_t base = 0;
    for (uint32_t m = 0; m < scene.meshes.size(); ++m) {
        const std::vector<uint32_t>& indices = scene.meshes[m].indices;
        for (uint32_t t = 0; t < indices.size() / 3; ++t) {
            Face& face = faces.emplace_back(Face{m, t});
            for (size_t i = 0; i < 3; ++i)
                face.points[i] = point_of[base + indices[3 * size_t{t} + i]];
            std::ranges::rotate(face.points, std::ranges::min_element(face.points));
        }
        base += scene.meshes[m].positions.size();
    }
    return faces;
}

std::vector<Pair> find_pairs(const Scene& scene, std::vector<Face> faces) {
    const auto place = [&scene](const Face& face) {
        const auto [a, b, c] = face.points;
        return std::array{a, std::min(b, c), std::max(b, c), scene.meshes[face.mesh].lod};
    };
    std::ranges::stable_sort(faces, {}, place);
    std::vector<Pair> pairs;
    std::vector<Face> single;  // at one place, and all wound alike
    for (const Face& face : faces) {
        if (!single.empty() && place(single.back()) != place(face)) single.clear();
        if (single.empty() || single.back().points == face.points) {
            single.push_back(face);
        } else {
            pairs.push_back({single.back(), face});
            single.pop_back();
        }
    }
    return pairs;
}

// For each pair, the lowest pair whose first face lies in one sheet with its own: joined by edges
// that the two faces run along in opposite directions.
std::vector<uint32_t> find_sheets(std::span<const Pair> pairs) {
    std::vector<uint32_t> leader(pairs.size());
    std::iota(leader.begin(), leader.end(), 0U);
    const auto find = [&leader](uint32_t i) {
        while (leader[i] != i) i = leader[i] = leader[leader[i]];
        return i;
    };
    std::vector<std::array<uint32_t, 3>> edges;  // from, to, pair
    for (uint32_t p = 0; p < pairs.size(); ++p) {
        const std::array<uint32_t, 3>& points = pairs[p].first.points;
        for (size_t i = 0; i < 3; ++i) edges.push_back({points[i], points[(i + 1) % 3], p});
    }
    std::ranges::sort(edges);
    for (const auto& [from, to, pair] : edges) {
        const auto back = std::ranges::lower_bound(edges, std::array{to, from, 0U});
        if (back == edges.end() || (*back)[0] != to || (*back)[1] != from) continue;
        const auto [low, high] = std::minmax({find(pair), find((*back)[2])});
        leader[high] = low;
    }
    for (uint32_t p = 0; p < pairs.size(); ++p) leader[p] = find(p);
    return leader;
}

// Puts the face to keep first. A material that backs many others is the unpainted side. Otherwise
// the file's first face stays, unless its sheet clearly faces the middle of the scene.
void choose_sides(const Scene& scene, std::span<Pair> pairs) {
    const auto material = [&scene](const Face& face) { return scene.meshes[face.mesh].material; };
    const std::vector<uint32_t> sheet = find_sheets(pairs);
    const Vec3 middle = bounds_of(scene.meshes).center();
    std::map<uint32_t, std::set<uint32_t>> backs;
    std::vector<double> volume(pairs.size());
    std::vector<double> unsigned_volume(pairs.size());
    for (size_t p = 0; p < pairs.size(); ++p) {
        const auto& [first, second] = pairs[p];
        if (material(first) != material(second)) {
            backs[material(first)].insert(material(second));
            backs[material(second)].insert(material(first));
        }
        const Triangle corners = corners_of(scene, first);
        const double cone = dot(area_vector(corners), center_of(corners) - middle);
        volume[sheet[p]] += cone;
        unsigned_volume[sheet[p]] += std::abs(cone);
    }
    for (size_t p = 0; p < pairs.size(); ++p) {
        auto& [first, second] = pairs[p];
        const size_t first_backs = backs[material(first)].size();
        const size_t second_backs = backs[material(second)].size();
        const bool inward = volume[sheet[p]] < -clearly_inward * unsigned_volume[sheet[p]];
        if (first_backs != second_backs ? first_backs > second_backs : inward)
            std::swap(first, second);
    }
}

void remove_second_faces(Scene& scene, std::span<const Pair> pairs) {
    std::vector<std::vector<bool>> dropped(scene.meshes.size());
    for (const auto& [first, second] : pairs) {
        dropped[second.mesh].resize(scene.meshes[second.mesh].indices.size() / 3);
        dropped[second.mesh][second.triangle] = true;
        scene.preview.materials[scene.meshes[first.mesh].material].double_sided = true;
    }
    for (size_t m = 0; m < scene.meshes.size(); ++m) {
        if (dropped[m].empty()) continue;
        Mesh& mesh = scene.meshes[m];
        std::vector<uint32_t> kept;
        for (size_t i = 0; i < 3 * dropped[m].size(); ++i) {
            if (!dropped[m][i / 3]) kept.push_back(mesh.indices[i]);
        }
        mesh = with_triangles(mesh, std::move(kept));
    }
    std::erase_if(scene.meshes, [](const Mesh& mesh) { return mesh.indices.empty(); });
}

}  // namespace

void drop_back_faces(Scene& scene) {
    const auto area = [&scene](const Face& face) -> double {
        return length(area_vector(corners_of(scene, face)));
    };
    std::vector<Face> faces = faces_of(scene);
    double whole = 0;
    for (const Face& face : faces) whole += area(face);
    std::vector<Pair> pairs = find_pairs(scene, std::move(faces));
    double doubled = 0;
    for (const Pair& pair : pairs) doubled += 2 * area(pair.first);
    if (doubled <= least_doubled_share * whole) return;
    choose_sides(scene, pairs);
    remove_second_faces(scene, pairs);
}

}  // namespace wreck::cook
