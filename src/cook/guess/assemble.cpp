#include "cook/guess/assemble.hpp"

#include <map>
#include <set>

#include "cook/geometry/mesh_tools.hpp"
#include "cook/model/spelling.hpp"

namespace wreck::cook {
namespace {

constexpr size_t most_compared = 2048;  // of the largest pieces

// Keeps the order of triangles and of vertices.
Mesh mesh_of(const Mesh& whole, std::vector<uint32_t> triangles) {
    std::ranges::sort(triangles);
    std::vector<uint32_t> indices;
    for (const size_t triangle : triangles) {
        indices.insert(indices.end(), &whole.indices[3 * triangle],
                       &whole.indices[3 * triangle] + 3);
    }
    return with_triangles(whole, std::move(indices));
}

struct Share {
    std::vector<uint32_t> triangles;
    float area = 0;
};

// By part and material.
using Shares = std::map<std::pair<uint32_t, uint32_t>, Share>;

// For a mesh that must stay whole: the part that has most of it, or else the body.
std::pair<uint32_t, uint32_t> owner_of(const Shares& shares) {
    std::map<uint32_t, float> of_part;
    float total = 0;
    for (const auto& [key, share] : shares) {
        of_part[key.first] += share.area;
        total += share.area;
    }
    const auto [part, material] = std::ranges::max_element(shares, {}, [](const auto& entry) {
                                      return entry.second.area;
                                  })->first;
    return {of_part[part] > 0.75F * total ? part : 0, material};
}

std::vector<Mesh> meshes_of(Survey& survey, bool keep_vertices) {
    std::vector<Shares> shares(survey.scene.meshes.size());
    for (const auto* list : {&survey.pieces, &survey.coarse}) {
        for (const Piece& piece : *list) {
            Share& share = shares[piece.mesh][{piece.part, piece.material}];
            share.triangles.insert(share.triangles.end(), piece.triangles.begin(),
                                   piece.triangles.end());
            share.area += piece.area;
        }
    }
    std::vector<Mesh> meshes;
    for (size_t i = 0; i < shares.size(); ++i) {
        Mesh whole = std::move(survey.scene.meshes[i]);
        if (keep_vertices && !shares[i].empty()) {
            std::tie(whole.part, whole.material) = owner_of(shares[i]);
            meshes.push_back(std::move(whole));
            continue;
        }
        for (auto& [key, share] : shares[i]) {
            Mesh& mesh = meshes.emplace_back(mesh_of(whole, std::move(share.triangles)));
            std::tie(mesh.part, mesh.material) = key;
        }
    }
    return meshes;
}

// `index_of` leads from the pieces' parts to the model's.
void list_source_nodes(const Survey& survey, std::span<const uint32_t> index_of, Model& model) {
    std::map<std::pair<uint32_t, uint32_t>, float> shared;  // by part and node
    std::map<uint32_t, float> of_node;
    for (const Piece& piece : survey.pieces) {
        if (piece.node >= survey.scene.nodes.size() || index_of[piece.part] == WRECK_NONE) continue;
        shared[{index_of[piece.part], piece.node}] += piece.area;
        of_node[piece.node] += piece.area;
    }
    std::vector<std::pair<std::pair<uint32_t, uint32_t>, float>> sorted(shared.begin(),
                                                                        shared.end());
    std::ranges::stable_sort(sorted, std::greater{},
                             [](const auto& entry) { return entry.second; });
    for (const auto& [key, area] : sorted) {
        const Node& node = survey.scene.nodes[key.second];
        if (area > 0 && (node.source != WRECK_NONE || !node.name.empty())) {
            model.parts[key.first].nodes.push_back(
                {node.name, node.source, saturate(area / of_node[key.second])});
        }
    }
}

}  // namespace

void match_coarse_pieces(Survey& survey) {
    if (survey.coarse.empty()) return;
    std::vector<const Piece*> fine;
    std::map<uint32_t, std::set<uint32_t>> parts_of_node;
    for (const Piece& piece : survey.pieces) {
        fine.push_back(&piece);
        parts_of_node[piece.node].insert(piece.part);
    }
    std::ranges::stable_sort(fine, std::greater{},
                             [](const Piece* piece) { return span_of(piece->bounds); });
    fine.resize(std::min(fine.size(), most_compared));
    for (Piece& piece : survey.coarse) {
        const auto own = parts_of_node.find(piece.node);
        if (own != parts_of_node.end() && own->second.size() == 1) {
            piece.part = *own->second.begin();
            continue;
        }
        const auto difference = [&piece](const Piece* other) {
            const float apart = distance(piece.bounds.low, other->bounds.low) +
                                distance(piece.bounds.high, other->bounds.high);
            return (apart + 0.01F * span_of(piece.bounds)) *
                   (other->material == piece.material ? 1.0F : 2.0F);
        };
        piece.part = (*std::ranges::min_element(fine, {}, difference))->part;
    }
}

void assemble(Survey& survey, std::span<const Group> parts, std::span<const std::string> wanted,
              Model& model) {
    model.meshes = meshes_of(survey, model.keep_vertices);
    std::set<std::string> named;
    for (const std::string& name : wanted) named.insert(folded(name));
    std::vector<bool> needed(parts.size());
    for (size_t i = 0; i < parts.size(); ++i)
        needed[i] = i == 0 || named.contains(folded(parts[i].name));
    for (const Mesh& mesh : model.meshes) needed[mesh.part] = true;

    std::vector<uint32_t> index_of(parts.size(), WRECK_NONE);
    const std::function<uint32_t(uint32_t, size_t)> place = [&](uint32_t i, size_t depth) {
        if (index_of[i] != WRECK_NONE) return index_of[i];
        const Group& part = parts[i];
        if (depth > parts.size())
            throw Error("part \"" + part.name + "\" is among its own parents; change a \"parent\"");
        const uint32_t parent = i == 0 ? 0 : place(part.parent, depth + 1);
        if (!needed[i]) return parent;
        model.parts.push_back(
            {.name = part.name, .kind = part.kind, .parent = parent, .source = part.source});
        if (part.rigid) model.parts.back().rigid = true;
        return index_of[i] = static_cast<uint32_t>(model.parts.size() - 1);
    };
    for (uint32_t i = 0; i < parts.size(); ++i) place(i, 0);
    for (Mesh& mesh : model.meshes) mesh.part = index_of[mesh.part];
    list_source_nodes(survey, index_of, model);
    const Affine& moved = survey.to_vehicle;
    model.to_vehicle = {moved.x, moved.y, moved.z, moved.origin};
}

}  // namespace wreck::cook
