#include "cook/panels/parts.hpp"

#include <map>
#include <utility>

#include "cook/geometry/mesh_tools.hpp"
#include "cook/model/names.hpp"

namespace wreck::cook {

uint32_t add_part(Model& model, Part part) {
    const std::string wanted = part.name;
    const auto is_same = [&part](const Part& other) {
        return lower_case(other.name) == lower_case(part.name);
    };
    for (int number = 2; std::ranges::any_of(model.parts, is_same); ++number)
        part.name = wanted + "_" + std::to_string(number);
    model.parts.push_back(std::move(part));
    return static_cast<uint32_t>(model.parts.size() - 1);
}

void redivide(Model& model, const std::function<void(std::span<TaggedMesh>)>& divide) {
    std::array<std::vector<TaggedMesh>, max_lods> lods;
    for (Mesh& mesh : std::exchange(model.meshes, {})) {
        std::vector<uint32_t> tags(mesh.indices.size() / 3, mesh.part);
        lods[mesh.lod].push_back({std::move(mesh), std::move(tags)});
    }
    for (std::vector<TaggedMesh>& meshes : lods) {
        if (!meshes.empty()) divide(meshes);
        for (const auto& [mesh, tags] : meshes) {
            std::map<uint32_t, std::vector<uint32_t>> indices;  // by part
            for (size_t t = 0; t < tags.size(); ++t)
                std::ranges::copy(triangle_of(mesh, t), std::back_inserter(indices[tags[t]]));
            for (auto& [part, list] : indices)
                model.meshes.emplace_back(with_triangles(mesh, std::move(list))).part = part;
        }
    }
}

void sort_parts(Model& model) {
    std::vector<uint32_t> moved_to(model.parts.size(), WRECK_NONE);
    std::vector<Part> sorted{model.parts[0]};
    moved_to[0] = 0;
    for (uint32_t part = 1; part < model.parts.size(); ++part) {
        std::vector<uint32_t> waiting;
        for (uint32_t i = part; moved_to[i] == WRECK_NONE; i = model.parts[i].parent) {
            waiting.insert(waiting.begin(), i);
            if (waiting.size() <= model.parts.size()) continue;
            throw Error("part " + in_quotes(model.parts[i].name) +
                        " is among its own parents; change a \"parent\"");
        }
        for (const uint32_t i : waiting) {
            moved_to[i] = static_cast<uint32_t>(sorted.size());
            sorted.push_back(model.parts[i]);
            sorted.back().parent = moved_to[model.parts[i].parent];
        }
    }
    model.parts = std::move(sorted);
    for (Part& part : model.parts) {
        for (uint32_t& cover : part.covered_by) cover = moved_to[cover];
    }
    for (Mesh& mesh : model.meshes) mesh.part = moved_to[mesh.part];
    for (Point& point : model.points) point.part = moved_to[point.part];
}

}  // namespace wreck::cook
