#include "cook/guess/survey.hpp"

#include <map>
#include <numeric>
#include <tuple>
#include <utility>

namespace wreck::cook {
namespace {

constexpr float most_samples = 2e6F;  // over one piece, beyond one for each triangle

void measure_piece(const Scene& scene, Piece& piece) {
    piece.bounds = {};
    piece.area = 0;
    piece.facing = {};
    for (const uint32_t index : piece.triangles) {
        const Triangle triangle = positions_of(scene.meshes[piece.mesh], index);
        for (const Vec3 corner : triangle) piece.bounds.add(corner);
        const Vec3 area = area_vector(triangle);
        piece.area += length(area);
        piece.facing += abs(area);
    }
}

// Vertices at one position count as one, because seams in normals and UVs split them.
void add_pieces(const Mesh& mesh, uint32_t mesh_index, std::vector<Piece>& pieces) {
    std::vector<uint32_t> leader(mesh.positions.size());
    std::iota(leader.begin(), leader.end(), 0U);
    const auto find = [&leader](uint32_t vertex) {
        while (leader[vertex] != vertex) vertex = leader[vertex] = leader[leader[vertex]];
        return vertex;
    };
    const auto unite = [&](uint32_t a, uint32_t b) {
        const auto [low, high] = std::minmax({find(a), find(b)});
        leader[high] = low;
    };
    std::vector<std::tuple<float, float, float, uint32_t>> sorted;
    sorted.reserve(leader.size());
    for (const uint32_t vertex : leader) {
        const Vec3 p = mesh.positions[vertex];
        if (!is_finite(p))
            throw Error("mesh \"" + mesh.name + "\" has a position that is not finite");
        sorted.emplace_back(p.x, p.y, p.z, vertex);
    }
    std::sort(sorted.begin(), sorted.end());
    for (size_t i = 1; i < sorted.size(); ++i) {
        const uint32_t a = std::get<3>(sorted[i - 1]);
        const uint32_t b = std::get<3>(sorted[i]);
        if (mesh.positions[a] == mesh.positions[b]) unite(a, b);
    }
    for (size_t i = 0; i < mesh.indices.size(); ++i)
        unite(mesh.indices[i], mesh.indices[i - i % 3]);

    std::vector<uint32_t> piece_of(leader.size(), WRECK_NONE);
    for (uint32_t triangle = 0; triangle < mesh.indices.size() / 3; ++triangle) {
        uint32_t& piece = piece_of[find(mesh.indices[size_t{3} * triangle])];
        if (piece == WRECK_NONE) {
            piece = static_cast<uint32_t>(pieces.size());
            pieces.push_back({.mesh = mesh_index, .node = mesh.part, .material = mesh.material});
        }
        pieces[piece].triangles.push_back(triangle);
    }
}

}  // namespace

Survey survey_of(Scene scene) {
    Survey survey{.scene = std::move(scene)};
    const std::vector<Mesh>& meshes = survey.scene.meshes;
    for (uint32_t i = 0; i < meshes.size(); ++i) {
        add_pieces(meshes[i], i, meshes[i].lod == 0 ? survey.pieces : survey.coarse);
    }
    for (const Node& node : survey.scene.nodes) survey.node_words.push_back(words_in(node.name));
    for (const Material& material : survey.scene.preview.materials) {
        survey.material_words.push_back(words_in(material.name));
    }
    measure(survey);
    return survey;
}

void add_mesh(Survey& survey, Mesh mesh) {
    std::vector<Piece>& list = mesh.lod == 0 ? survey.pieces : survey.coarse;
    const size_t first = list.size();
    add_pieces(mesh, static_cast<uint32_t>(survey.scene.meshes.size()), list);
    survey.scene.meshes.push_back(std::move(mesh));
    for (Piece& piece : std::span(list).subspan(first)) measure_piece(survey.scene, piece);
}

void measure(Survey& survey) {
    for (Piece& piece : survey.pieces) measure_piece(survey.scene, piece);
    for (Piece& piece : survey.coarse) measure_piece(survey.scene, piece);
    for (Piece& piece : survey.loose_wheel) measure_piece(survey.scene, piece);
    survey.bounds = bounds_of(survey.pieces);
}

// Five coarse depth pictures, each of which remembers the nearest piece.
void measure_exposure(const Scene& scene, std::span<Piece> pieces) {
    constexpr size_t cells = 96;
    struct Pixel {
        float height = -Bounds::huge;
        Piece* piece = nullptr;
    };
    struct View {
        size_t axis;
        float sign;
    };
    constexpr std::array<View, 5> views{{{0, 1}, {0, -1}, {1, 1}, {2, 1}, {2, -1}}};
    const Bounds bounds = bounds_of(pieces);
    const float cell = largest(bounds.size()) / (cells - 1);
    std::vector<Pixel> pixels(views.size() * cells * cells);
    for (Piece& piece : pieces) {
        piece.exposed = 0;
        sample(scene, piece, 0.6F * cell, [&](Vec3 p) {
            const Vec3 at = (p - bounds.low) / cell;
            for (size_t i = 0; i < views.size(); ++i) {
                const auto [axis, sign] = views[i];
                const auto u = static_cast<size_t>(at[(axis + 1) % 3] + 0.25F);
                const auto v = static_cast<size_t>(at[(axis + 2) % 3] + 0.25F);
                Pixel& pixel = pixels[(i * cells + u) * cells + v];
                if (sign * p[axis] > pixel.height) pixel = {sign * p[axis], &piece};
            }
        });
    }
    for (const Pixel& pixel : pixels) {
        if (pixel.piece != nullptr) pixel.piece->exposed += square(cell);
    }
}

Bounds bounds_of(std::span<const Piece> pieces) {
    Bounds all;
    for (const Piece& piece : pieces) all = united(all, piece.bounds);
    return all;
}

void split_piece(const Scene& scene, std::vector<Piece>& pieces, size_t index,
                 const std::function<uint32_t(uint32_t index, const Triangle&)>& classify) {
    Piece whole = std::move(pieces[index]);
    std::map<uint32_t, std::vector<uint32_t>> classes;
    for (const uint32_t triangle : std::exchange(whole.triangles, {})) {
        classes[classify(triangle, positions_of(scene.meshes[whole.mesh], triangle))].push_back(
            triangle);
    }
    for (auto& [name, triangles] : classes) {
        Piece& piece = name == classes.begin()->first ? pieces[index] : pieces.emplace_back();
        piece = whole;
        piece.triangles = std::move(triangles);
        measure_piece(scene, piece);
        if (whole.area > 0) piece.exposed *= piece.area / whole.area;
    }
}

std::vector<Piece> connected_pieces(const Scene& scene, uint32_t mesh,
                                    std::span<const uint32_t> triangles) {
    Mesh corners;
    for (const uint32_t triangle : triangles) {
        for (const Vec3 corner : positions_of(scene.meshes[mesh], triangle)) {
            corners.indices.push_back(static_cast<uint32_t>(corners.positions.size()));
            corners.positions.push_back(corner);
        }
    }
    std::vector<Piece> pieces;
    add_pieces(corners, mesh, pieces);
    for (Piece& piece : pieces) {
        for (uint32_t& triangle : piece.triangles) triangle = triangles[triangle];
        measure_piece(scene, piece);
    }
    return pieces;
}

// Rows run from the shortest edge to the corner opposite, so a sliver costs no more than its
// length.
void sample(const Scene& scene, const Piece& piece, float spacing,
            const std::function<void(Vec3)>& visit) {
    spacing = std::max(spacing, std::sqrt(piece.area / most_samples));
    for (const uint32_t index : piece.triangles) {
        Triangle t = positions_of(scene.meshes[piece.mesh], index);
        if (distance(t[0], t[2]) < distance(t[0], t[1])) std::swap(t[1], t[2]);
        if (distance(t[1], t[2]) < distance(t[0], t[1])) std::swap(t[0], t[2]);
        const float reach = std::max(distance(t[0], t[2]), distance(t[1], t[2]));
        const int rows = 1 + static_cast<int>(reach / spacing);
        for (int row = 0; row < rows; ++row) {
            const float along = (static_cast<float>(row) + 1.0F / 3) / static_cast<float>(rows);
            const Vec3 from = mix(t[0], t[2], along);
            const Vec3 to = mix(t[1], t[2], along);
            const int count = 1 + static_cast<int>(distance(from, to) / spacing);
            for (int i = 0; i < count; ++i) {
                visit(mix(from, to, (static_cast<float>(i) + 0.5F) / static_cast<float>(count)));
            }
        }
    }
}

std::vector<bool> with_descendants(const Scene& scene, std::vector<bool> marked) {
    for (size_t i = 0; i < marked.size(); ++i) {
        const uint32_t parent = scene.nodes[i].parent;
        if (parent != WRECK_NONE && marked[parent]) marked[i] = true;
    }
    return marked;
}

float share_within(const Bounds& inner, const Bounds& outer, size_t axis) {
    const float common =
        std::min(inner.high[axis], outer.high[axis]) - std::max(inner.low[axis], outer.low[axis]);
    if (common < 0) return 0;
    return inner.size()[axis] > 0 ? common / inner.size()[axis] : 1;
}

float share_within(const Bounds& inner, const Bounds& outer) {
    return share_within(inner, outer, 0) * share_within(inner, outer, 1) *
           share_within(inner, outer, 2);
}

}  // namespace wreck::cook
