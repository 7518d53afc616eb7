#include "cook/crash_mesh/pairing.hpp"

#include <algorithm>
#include <map>

#include "cook/crash_mesh/match.hpp"
#include "cook/model/names.hpp"
#include "cook/model/naming.hpp"

namespace wreck::cook {

namespace {

using MeshList = std::vector<uint32_t>;

struct Extent {
    Bounds bounds;
    float area = 0;
};

// A scene's meshes that are not yet paired.
struct Side {
    const Scene& scene;
    std::vector<Extent> extents;
    std::vector<bool> paired = std::vector<bool>(scene.meshes.size());
    std::vector<MeshList> own = std::vector<MeshList>(scene.nodes.size());
    std::vector<MeshList> below = own;  // its own, too
};

Side side_of(const Scene& scene) {
    Side side{scene};
    for (uint32_t i = 0; i < scene.meshes.size(); ++i) {
        const Mesh& mesh = scene.meshes[i];
        Extent& extent = side.extents.emplace_back(Extent{{}, area_of(mesh)});
        for (const Vec3 position : mesh.positions) extent.bounds.add(position);
        side.own[mesh.part].push_back(i);
        for (uint32_t node = mesh.part; node != WRECK_NONE; node = scene.nodes[node].parent) {
            side.below[node].push_back(i);
        }
    }
    return side;
}

MeshList unpaired(const Side& side, MeshList list, uint32_t lod) {
    std::erase_if(list,
                  [&](uint32_t i) { return side.paired[i] || side.scene.meshes[i].lod != lod; });
    std::ranges::sort(list);
    list.erase(std::unique(list.begin(), list.end()), list.end());
    return list;
}

Extent extent_of(const Side& side, const MeshList& list) {
    Extent sum;
    for (const uint32_t i : list) {
        sum.bounds.add(side.extents[i].bounds.low);
        sum.bounds.add(side.extents[i].bounds.high);
        sum.area += side.extents[i].area;
    }
    return sum;
}

// How unlike two sets of meshes are, from 1 up; none if one cannot be the other crashed. Names
// alone will not do, since exporters number nameless objects afresh in each file.
std::optional<float> misfit(const Extent& pristine, const Extent& crashed, float car_size) {
    if (!(pristine.area > 0 && crashed.area > 0)) return std::nullopt;
    const float size = length(pristine.bounds.size());
    const float scale = length(crashed.bounds.size()) / size;
    const float area = crashed.area / pristine.area;
    const float moved = distance(pristine.bounds.center(), crashed.bounds.center());
    if (scale < 0.5F || scale > 1.5F || area < 0.15F || area > 3 || moved > 0.3F * car_size) {
        return std::nullopt;
    }
    return std::max(area, 1 / area);
}

struct Pairing {
    Scene& scene;
    Side pristine, crashed;
    float car_size = 0;
};

// Pairs the crash meshes with whichever of the choices is most like them.
void pair_up(Pairing& pairing, const MeshList& crash_meshes,
             std::initializer_list<MeshList> choices, uint32_t lod) {
    const MeshList from = unpaired(pairing.crashed, crash_meshes, lod);
    MeshList best;
    float least = Bounds::huge;
    for (const MeshList& choice : choices) {
        MeshList list = unpaired(pairing.pristine, choice, lod);
        const std::optional<float> unlike = misfit(
            extent_of(pairing.pristine, list), extent_of(pairing.crashed, from), pairing.car_size);
        if (!unlike || *unlike >= least) continue;
        least = *unlike;
        best = std::move(list);
    }
    if (best.empty()) return;
    std::vector<Mesh*> pristine;
    std::vector<const Mesh*> crashed;
    for (const uint32_t i : best) {
        pristine.push_back(&pairing.scene.meshes[i]);
        pairing.pristine.paired[i] = true;
    }
    for (const uint32_t i : from) {
        crashed.push_back(&pairing.crashed.scene.meshes[i]);
        pairing.crashed.paired[i] = true;
    }
    set_crash_offsets(pristine, crashed, pairing.car_size);
}

// Blender tells a copy from its original by a suffix such as ".001".
std::string without_copy_number(const std::string& name) {
    const size_t dot = name.find_last_not_of("0123456789");
    return dot != std::string::npos && name[dot] == '.' ? name.substr(0, dot) : name;
}

void pair_by_names(Pairing& pairing, uint32_t lod) {
    struct Namesakes {
        MeshList own, below;
    };
    const auto add = [](Namesakes& to, const Side& side, size_t node) {
        to.own.insert(to.own.end(), side.own[node].begin(), side.own[node].end());
        to.below.insert(to.below.end(), side.below[node].begin(), side.below[node].end());
    };
    std::map<std::string, Namesakes> pristine;
    for (size_t node = 0; node < pairing.scene.nodes.size(); ++node) {
        if (pairing.pristine.below[node].empty()) continue;
        add(pristine[name_key(pairing.scene.nodes[node].name)], pairing.pristine, node);
    }
    std::map<std::string, Namesakes> crashed;
    std::vector<std::string> order;  // children before their parents, which take what is left
    for (size_t node = pairing.crashed.scene.nodes.size(); node-- > 0;) {
        const std::string name = parse_node_name(pairing.crashed.scene.nodes[node].name).base;
        std::string key = name_key(name);
        if (!pristine.contains(key)) key = name_key(without_copy_number(name));
        if (key.empty() || !pristine.contains(key)) continue;
        if (!crashed.contains(key)) order.push_back(key);
        add(crashed[key], pairing.crashed, node);
    }
    for (const std::string& key : order) {
        pair_up(pairing, crashed[key].below, {pristine[key].own, pristine[key].below}, lod);
    }
}

MeshList all_meshes(const Scene& scene) {
    MeshList list(scene.meshes.size());
    for (uint32_t i = 0; i < list.size(); ++i) list[i] = i;
    return list;
}

}  // namespace

Scene take_crash_nodes(Scene& scene) {
    std::vector<bool> is_crash;
    for (const Node& node : scene.nodes) {
        is_crash.push_back(parse_node_name(node.name).crash ||
                           (node.parent != WRECK_NONE && is_crash[node.parent]));
    }
    const auto moved = std::ranges::stable_partition(
        scene.meshes, [&](const Mesh& mesh) { return !is_crash[mesh.part]; });
    // A car that is all under one such name is simply called that.
    if (moved.empty() || moved.size() == scene.meshes.size()) return {};
    Scene crashed{scene.nodes,
                  {std::move_iterator(moved.begin()), std::move_iterator(moved.end())}};
    scene.meshes.erase(moved.begin(), moved.end());
    return crashed;
}

size_t apply_crash_meshes(Scene& scene, const Scene& crashed, Warnings& warnings) {
    if (crashed.meshes.empty()) return 0;
    Pairing pairing{scene, side_of(scene), side_of(crashed)};
    pairing.car_size = length(extent_of(pairing.pristine, all_meshes(scene)).bounds.size());
    for (uint32_t lod = 0; lod < max_lods; ++lod) {
        pair_by_names(pairing, lod);
        pair_up(pairing, all_meshes(crashed), {all_meshes(scene)}, lod);
    }
    std::vector<uint32_t> left_over;
    for (const uint32_t i : unpaired(pairing.crashed, all_meshes(crashed), 0)) {
        left_over.push_back(crashed.meshes[i].part);
    }
    left_over.erase(std::unique(left_over.begin(), left_over.end()), left_over.end());
    if (!left_over.empty()) {
        const size_t more = left_over.size() - 1;
        warnings.push_back(
            "the crash mesh " + in_quotes(crashed.nodes[left_over[0]].name) +
            (more > 0 ? " and " + std::to_string(more) + " more fit" : " fits") +
            " nothing on the car; give a crash mesh its part's name, place and size");
    }
    return static_cast<size_t>(std::ranges::count(pairing.pristine.paired, true));
}

}  // namespace wreck::cook
