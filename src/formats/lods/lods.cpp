#include "formats/lods/lods.hpp"

#include <meshoptimizer.h>

#include <algorithm>
#include <map>
#include <set>

#include "cook/geometry/mesh_tools.hpp"
#include "cook/model/limits.hpp"
#include "cook/model/naming.hpp"

namespace wreck::formats {

namespace {

// The versions of one object. A node outside any has an empty family.
struct Membership {
    std::string family;
    uint32_t level = 0;     // as named
    bool in_group = false;  // under a node with a suffix and no mesh, which decides for it
};

std::vector<Membership> find_families(const cook::Scene& scene,
                                      std::span<const cook::NodeName> names) {
    const auto family_of = [](const cook::NodeName& name) {
        return (name.crash ? "crash " : "whole ") + cook::name_key(name.base);
    };
    std::set<std::string> families;
    std::set<std::string> with_finest;
    for (const cook::NodeName& name : names) {
        if (name.lod) (*name.lod == 0 ? with_finest : families).insert(family_of(name));
    }
    std::vector<bool> has_mesh(scene.nodes.size());
    for (const cook::Mesh& mesh : scene.meshes) has_mesh[mesh.part] = true;

    std::vector<Membership> members;
    std::vector<Membership> handed_down;
    for (size_t i = 0; i < names.size(); ++i) {
        const uint32_t parent = scene.nodes[i].parent;
        const std::string family = family_of(names[i]);
        Membership member = parent == WRECK_NONE ? Membership{} : handed_down[parent];
        Membership children = member;
        if (names[i].lod) {
            const bool decided = member.in_group && member.family != family;
            member.level = decided ? std::max(member.level, *names[i].lod) : *names[i].lod;
            if (!decided) member = {family, member.level, !has_mesh[i]};
            children = member;
        } else if (member.family.empty() && families.contains(family) &&
                   !with_finest.contains(family)) {
            member = {family, 0, false};  // "door" beside "door_LOD1"
            if (!has_mesh[i]) children = member;
        }
        members.push_back(member);
        handed_down.push_back(children);
    }
    return members;
}

// For each node, the one of the same family and name at the finest level.
std::vector<uint32_t> find_finest(const cook::Scene& scene, std::span<const cook::NodeName> names,
                                  std::span<const Membership> members) {
    std::map<std::pair<std::string, std::string>, uint32_t> finest;
    const auto key = [&](size_t i) {
        return std::pair(members[i].family, cook::name_key(names[i].base));
    };
    std::map<std::string, uint32_t> lowest;
    for (uint32_t i = 0; i < names.size(); ++i) {
        uint32_t& level = lowest.emplace(members[i].family, members[i].level).first->second;
        level = std::min(level, members[i].level);
    }
    const auto is_finest = [&](size_t i) { return members[i].level == lowest[members[i].family]; };
    for (uint32_t i = 0; i < names.size(); ++i) {
        if (is_finest(i)) finest.emplace(key(i), i);
    }
    std::vector<uint32_t> nodes;
    for (uint32_t i = 0; i < names.size(); ++i) {
        const uint32_t parent = scene.nodes[i].parent;
        if (is_finest(i)) {
            nodes.push_back(i);
        } else if (finest.contains(key(i))) {
            nodes.push_back(finest[key(i)]);
        } else {
            nodes.push_back(parent == WRECK_NONE ? i : nodes[parent]);
        }
    }
    return nodes;
}

// `error` is a length. Edges between meshes stay, since the mesh beyond is simplified apart.
cook::Mesh simplify(const cook::Mesh& mesh, size_t index_count, float error) {
    // Flat shading and palette UVs split every vertex, which leaves no edge free to collapse.
    // Vertices that differ only in their normal are therefore joined if the first try stalls.
    const float* positions = &mesh.positions[0].x;
    const size_t count = mesh.positions.size();
    const float scale = meshopt_simplifyScale(positions, count, sizeof(Vec3));
    const auto collapse = [&](std::vector<uint32_t> indices) {
        indices.resize(meshopt_simplify(indices.data(), indices.data(), indices.size(), positions,
                                        count, sizeof(Vec3), index_count, error / scale,
                                        meshopt_SimplifyLockBorder, nullptr));
        return indices;
    };
    if (!(scale > 0)) return mesh;
    std::vector<uint32_t> kept = collapse(mesh.indices);
    if (kept.size() > index_count * 3 / 2) {
        std::vector<meshopt_Stream> streams{{positions, sizeof(Vec3), sizeof(Vec3)}};
        if (!mesh.uv0.empty()) streams.push_back({mesh.uv0.data(), sizeof(Vec2), sizeof(Vec2)});
        if (!mesh.uv1.empty()) streams.push_back({mesh.uv1.data(), sizeof(Vec2), sizeof(Vec2)});
        if (!mesh.colors.empty())
            streams.push_back({mesh.colors.data(), sizeof(Vec4), sizeof(Vec4)});
        std::vector<uint32_t> joined(mesh.indices.size());
        meshopt_generateShadowIndexBufferMulti(joined.data(), mesh.indices.data(), joined.size(),
                                               count, streams.data(), streams.size());
        joined = collapse(std::move(joined));
        if (!joined.empty() && joined.size() < kept.size() * 9 / 10) {
            cook::Mesh coarse = cook::with_triangles(mesh, std::move(joined));
            cook::make_creased_normals(coarse);
            cook::repair_normals(coarse);
            return coarse;
        }
    }
    return kept.empty() ? mesh : cook::with_triangles(mesh, std::move(kept));
}

}  // namespace

void assign_lods(cook::Scene& scene) {
    std::vector<cook::NodeName> names;
    for (const cook::Node& node : scene.nodes) names.push_back(cook::parse_node_name(node.name));
    if (std::ranges::none_of(names,
                             [](const cook::NodeName& name) { return name.lod.has_value(); }))
        return;
    const std::vector<Membership> members = find_families(scene, names);
    const std::vector<uint32_t> finest = find_finest(scene, names, members);

    std::map<std::string, std::set<uint32_t>> family_levels;
    std::set<uint32_t> levels;
    for (const cook::Mesh& mesh : scene.meshes) {
        const Membership& member = members[mesh.part];
        family_levels[member.family].insert(member.level);
        if (!member.family.empty()) levels.insert(member.level);
    }
    if (levels.empty()) levels.insert(0);
    cook::check_limit(levels.size(), cook::max_lods, "LODs");

    std::vector<cook::Mesh> meshes;
    uint32_t lod = 0;
    size_t triangles = 0;
    for (const uint32_t level : levels) {
        for (const cook::Mesh& mesh : scene.meshes) {
            const std::set<uint32_t>& offered = family_levels[members[mesh.part].family];
            const auto after = offered.upper_bound(level);
            const uint32_t shown = after == offered.begin() ? *after : *std::prev(after);
            if (members[mesh.part].level != shown) continue;
            cook::check_limit(triangles += mesh.indices.size() / 3, cook::max_triangles,
                              "triangles in all its LODs");
            cook::Mesh& copy = meshes.emplace_back(mesh);
            copy.part = finest[mesh.part];
            copy.lod = lod;
        }
        ++lod;
    }
    scene.meshes = std::move(meshes);
    for (size_t i = 0; i < names.size(); ++i) {
        if (!names[i].lod || finest[i] != i) continue;
        scene.nodes[i].name = names[i].base + (names[i].crash ? "_crash" : "");
    }
}

void generate_lods(cook::Model& model) {
    constexpr float first_error = 0.002F;  // of the car's size; it doubles with each LOD
    cook::check_limit(model.lod_count, cook::max_lods, "LODs");
    uint32_t last = 0;
    for (const cook::Mesh& mesh : model.meshes) last = std::max(last, mesh.lod);
    const Bounds bounds = cook::bounds_of(model.meshes);
    const size_t given = model.meshes.size();
    for (uint32_t lod = last + 1; lod < model.lod_count; ++lod) {
        const float error =
            first_error * length(bounds.size()) * static_cast<float>(1U << (lod - 1));
        for (size_t i = 0; i < given; ++i) {
            const cook::Mesh& mesh = model.meshes[i];
            if (mesh.lod != last || mesh.indices.empty()) continue;
            cook::Mesh coarse =
                simplify(mesh, (mesh.indices.size() / 3 >> (lod - last)) * 3, error);
            coarse.lod = lod;
            model.meshes.push_back(std::move(coarse));
        }
    }
}

}  // namespace wreck::formats
