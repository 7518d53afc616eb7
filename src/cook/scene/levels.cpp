#include "cook/scene/levels.hpp"

#include <algorithm>
#include <map>
#include <set>

#include "cook/model/limits.hpp"
#include "cook/model/naming.hpp"

namespace wreck::cook {
namespace {

// The versions of one object. A node outside any has an empty family.
struct Membership {
    std::string family;
    uint32_t level = 0;     // as named
    bool in_group = false;  // under a node with a suffix and no mesh, which decides for it
};

std::vector<Membership> find_families(const Scene& scene, std::span<const NodeName> names) {
    const auto family_of = [](const NodeName& name) {
        return (name.crash ? "crash " : "whole ") + name_key(name.base);
    };
    std::set<std::string> families;
    std::set<std::string> with_finest;
    for (const NodeName& name : names) {
        if (name.lod) (*name.lod == 0 ? with_finest : families).insert(family_of(name));
    }
    std::vector<bool> has_mesh(scene.nodes.size());
    for (const Mesh& mesh : scene.meshes) has_mesh[mesh.part] = true;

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
std::vector<uint32_t> find_finest(const Scene& scene, std::span<const NodeName> names,
                                  std::span<const Membership> members) {
    std::map<std::pair<std::string, std::string>, uint32_t> finest;
    const auto key = [&](size_t i) {
        return std::pair(members[i].family, name_key(names[i].base));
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

}  // namespace

void assign_lods(Scene& scene) {
    std::vector<NodeName> names;
    for (const Node& node : scene.nodes) names.push_back(parse_node_name(node.name));
    if (std::ranges::none_of(names, [](const NodeName& name) { return name.lod.has_value(); }))
        return;
    const std::vector<Membership> members = find_families(scene, names);
    const std::vector<uint32_t> finest = find_finest(scene, names, members);

    std::map<std::string, std::set<uint32_t>> family_levels;
    std::set<uint32_t> levels;
    for (const Mesh& mesh : scene.meshes) {
        const Membership& member = members[mesh.part];
        family_levels[member.family].insert(member.level);
        if (!member.family.empty()) levels.insert(member.level);
    }
    if (levels.empty()) levels.insert(0);
    check_limit(levels.size(), max_lods, "LODs");

    std::vector<Mesh> meshes;
    uint32_t lod = 0;
    size_t triangles = 0;
    for (const uint32_t level : levels) {
        for (const Mesh& mesh : scene.meshes) {
            const std::set<uint32_t>& offered = family_levels[members[mesh.part].family];
            const auto after = offered.upper_bound(level);
            const uint32_t shown = after == offered.begin() ? *after : *std::prev(after);
            if (members[mesh.part].level != shown) continue;
            check_limit(triangles += mesh.indices.size() / 3, max_triangles,
                        "triangles in all its LODs");
            Mesh& copy = meshes.emplace_back(mesh);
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

}  // namespace wreck::cook
