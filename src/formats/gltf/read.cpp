#include "formats/gltf/read.hpp"

#include <set>

#include "cook/model/naming.hpp"
#include "cook/scene/repairs.hpp"
#include "formats/files/images.hpp"
#include "formats/gltf/accessor.hpp"
#include "formats/gltf/primitive.hpp"
#include "formats/meshes/targets.hpp"

namespace wreck::formats::gltf {

namespace {

constexpr const char* instancing = "EXT_mesh_gpu_instancing";

std::string node_label(const tinygltf::Model& model, size_t node) {
    const std::string& name = model.nodes[node].name;
    return "node " + (name.empty() ? std::to_string(node) : in_quotes(name));
}

cook::Affine local_transform(const tinygltf::Node& node) {
    if (!node.matrix.empty()) return cook::from_matrix(node.matrix);
    const auto at = [](const std::vector<double>& v, size_t i, float fallback) {
        return v.empty() ? fallback : static_cast<float>(v[i]);
    };
    const auto& [t, r, s] = std::tie(node.translation, node.rotation, node.scale);
    return cook::from_trs({at(t, 0, 0), at(t, 1, 0), at(t, 2, 0)},
                          {at(r, 0, 0), at(r, 1, 0), at(r, 2, 0), at(r, 3, 1)},
                          {at(s, 0, 1), at(s, 1, 1), at(s, 2, 1)});
}

// Each node's parent, or -1. Refuses anything but a forest: shared children can multiply a small
// file into billions of triangles.
std::vector<int> find_parents(const tinygltf::Model& model) {
    std::vector<int> parents(model.nodes.size(), -1);
    std::optional<size_t> shared;
    for (size_t i = 0; i < model.nodes.size(); ++i) {
        for (const int child : model.nodes[i].children) {
            checked(model.nodes, child, "node");
            if (parents[static_cast<size_t>(child)] >= 0) shared = child;
            parents[static_cast<size_t>(child)] = static_cast<int>(i);
        }
    }
    // Peeling off nodes that have no parents left leaves exactly the cycles and what hangs on them.
    std::vector<size_t> waiting(model.nodes.size());
    for (const tinygltf::Node& node : model.nodes) {
        for (const int child : node.children) ++waiting[static_cast<size_t>(child)];
    }
    std::vector<std::pair<size_t, size_t>> ready;  // node, depth
    for (size_t i = 0; i < waiting.size(); ++i) {
        if (waiting[i] == 0) ready.emplace_back(i, 1);
    }
    for (size_t i = 0; i < ready.size(); ++i) {
        const auto [node, depth] = ready[i];
        cook::check_limit(depth, cook::max_depth, "levels of nested nodes");
        for (const int child : model.nodes[node].children) {
            if (--waiting[static_cast<size_t>(child)] == 0) ready.emplace_back(child, depth + 1);
        }
    }
    for (size_t i = 0; i < waiting.size(); ++i) {
        if (waiting[i] == 0) continue;
        throw Error("the nodes form a cycle at or above " + node_label(model, i) +
                    "; export the model again");
    }
    if (shared) {
        throw Error(node_label(model, *shared) +
                    " has more than one parent, which glTF forbids; export the model again");
    }
    return parents;
}

struct Reader {
    Document& document;
    const tinygltf::Model& model = document.model;
    std::vector<int> parents = find_parents(model);
    std::vector<uint32_t> placed = std::vector<uint32_t>(model.nodes.size(), WRECK_NONE);
    std::vector<cook::Affine> world = std::vector<cook::Affine>(model.nodes.size());
    std::vector<size_t> order;  // the file's nodes that are in the scene and not hidden
    std::vector<bool> hidden = std::vector<bool>(model.nodes.size());
    cook::Scene scene;
    cook::Repairs repairs;
};

const Json& node_json(const Reader& reader, size_t node) {
    return reader.document.json["nodes"][node];
}

std::string extras_text(const Json& object) {
    return object.contains("extras") ? object["extras"].dump() : "";
}

cook::Affine parent_transform(const Reader& reader, size_t node) {
    cook::Affine transform;
    for (int up = reader.parents[node]; up >= 0; up = reader.parents[static_cast<size_t>(up)]) {
        transform = local_transform(reader.model.nodes[static_cast<size_t>(up)]) * transform;
    }
    return transform;
}

// By KHR_node_visibility, which covers all that is under a node. Crash meshes and coarse LODs are
// hidden only to keep them out of the artist's way.
bool is_hidden(const Reader& reader, size_t node) {
    const int parent = reader.parents[node];
    if (parent >= 0 && reader.hidden[static_cast<size_t>(parent)]) return true;
    const cook::NodeName name = cook::parse_node_name(reader.model.nodes[node].name);
    return member(extension(node_json(reader, node), "KHR_node_visibility"), "visible") == false &&
           !name.crash && name.lod.value_or(0) == 0;
}

void add_node(Reader& reader, int index, uint32_t parent, const cook::Affine& above, size_t depth) {
    const tinygltf::Node& node = checked(reader.model.nodes, index, "node");
    const auto at = static_cast<size_t>(index);
    if (reader.placed[at] != WRECK_NONE) return;
    cook::check_limit(depth, cook::max_depth, "levels of nested nodes");
    const auto self = static_cast<uint32_t>(reader.scene.nodes.size());
    const cook::Affine world = reader.world[at] = above * local_transform(node);
    if (!is_finite(world.point({1, 1, 1}))) {
        throw Error("the transform of " + node_label(reader.model, at) +
                    " is not finite; check its scale");
    }
    reader.placed[at] = self;
    reader.hidden[at] = is_hidden(reader, at);
    if (!reader.hidden[at]) reader.order.push_back(at);
    reader.scene.nodes.push_back({node.name, parent, world.origin,
                                  extras_text(node_json(reader, at)), static_cast<uint32_t>(at)});
    for (const int child : node.children) add_node(reader, child, self, world, depth + 1);

    size_t level = 0;
    for (const Json& id : member(extension(node_json(reader, at), "MSFT_lod"), "ids")) {
        const size_t first = reader.scene.nodes.size();
        add_node(reader, id, self, above, depth + 1);
        if (first == reader.scene.nodes.size()) continue;
        reader.scene.nodes[first].name =
            cook::parse_node_name(node.name).base + "_LOD" + std::to_string(++level);
    }
    if (level > 0) reader.scene.nodes[self].name = cook::parse_node_name(node.name).base + "_LOD0";
}

void add_nodes(Reader& reader) {
    const Json& json = reader.document.json;
    std::vector<int> roots;
    if (!reader.model.scenes.empty()) {
        const int chosen = json.value("scene", 0);
        roots = checked(reader.model.scenes, chosen, "scene").nodes;
        reader.scene.extras = extras_text(json["scenes"][static_cast<size_t>(chosen)]);
    } else {
        for (size_t i = 0; i < reader.parents.size(); ++i) {
            if (reader.parents[i] < 0) roots.push_back(static_cast<int>(i));
        }
    }
    // Some exporters list nodes that are not roots. Those that hang on a listed one come with it.
    const std::set<int> listed(roots.begin(), roots.end());
    for (const int root : roots) {
        int up = checked(reader.parents, root, "node");
        while (up >= 0 && !listed.contains(up)) up = reader.parents[static_cast<size_t>(up)];
        if (up >= 0) continue;
        add_node(reader, root, WRECK_NONE, parent_transform(reader, static_cast<size_t>(root)), 1);
    }
}

const Json& instance_attributes(const Reader& reader, size_t node) {
    return member(extension(node_json(reader, node), instancing), "attributes");
}

size_t count_instances(const Reader& reader, size_t node) {
    const Json& attributes = instance_attributes(reader, node);
    if (attributes.empty()) return 1;
    return checked(reader.model.accessors, attributes.front(), "accessor").count;
}

// Counts what the scene would grow to, from the descriptions alone.
void check_size(const Reader& reader, cook::Warnings& warnings) {
    size_t nodes = reader.order.size();
    size_t primitives = 0;
    size_t triangles = 0;
    bool skipped = false;
    for (const size_t node : reader.order) {
        const int mesh = reader.model.nodes[node].mesh;
        if (mesh < 0) continue;
        const size_t copies = count_instances(reader, node);
        if (copies > 1) cook::check_limit(nodes += copies, cook::max_nodes, "nodes and instances");
        for (const auto& primitive : checked(reader.model.meshes, mesh, "mesh").primitives) {
            const size_t count = count_triangles(reader.document, primitive);
            cook::check_limit(triangles += copies * count, cook::max_triangles, "triangles");
            cook::check_limit(primitives += std::max<size_t>(copies, 1), cook::max_primitives,
                              "primitives");
            skipped |= primitive.mode < TINYGLTF_MODE_TRIANGLES;
        }
    }
    if (triangles == 0) throw Error("the scene has no triangles; export the car's meshes with it");
    if (skipped) warnings.emplace_back("points and lines are left out: only triangles can dent");
}

struct Instance {
    uint32_t node = 0;  // of the scene
    cook::Affine transform;
};

// Each of several instances gets a node of its own, so that it can become a part.
std::vector<Instance> add_instances(Reader& reader, size_t node) {
    const Json& attributes = instance_attributes(reader, node);
    const uint32_t self = reader.placed[node];
    if (attributes.empty()) return {{self, reader.world[node]}};
    const size_t count = count_instances(reader, node);
    const auto read = [&](const char* name, Vec4 fallback) {
        std::vector<Vec4> values(count, fallback);
        if (!attributes.contains(name)) return values;
        const Accessor accessor = open_accessor(reader.document, attributes[name]);
        if (accessor.count < count) throw Error(accessor.label + " is too short for its instances");
        for (size_t i = 0; i < count; ++i) values[i] = accessor.vec4(i);
        return values;
    };
    const std::vector<Vec4> t = read("TRANSLATION", {});
    const std::vector<Vec4> r = read("ROTATION", {0, 0, 0, 1});
    const std::vector<Vec4> s = read("SCALE", {1, 1, 1, 0});
    std::vector<Instance> instances;
    for (size_t i = 0; i < count; ++i) {
        const cook::Affine world =
            reader.world[node] * cook::from_trs({t[i].x, t[i].y, t[i].z},
                                                {r[i].x, r[i].y, r[i].z, r[i].w},
                                                {s[i].x, s[i].y, s[i].z});
        instances.push_back({static_cast<uint32_t>(reader.scene.nodes.size()), world});
        reader.scene.nodes.push_back({"instance." + std::to_string(i), self, world.origin});
    }
    return instances;
}

std::vector<cook::Affine> joint_transforms(Reader& reader, const tinygltf::Skin& skin) {
    if (skin.joints.empty()) throw Error("a skin has no joints; export the model again");
    std::optional<Accessor> unbind;
    if (skin.inverseBindMatrices >= 0) {
        unbind = open_accessor(reader.document, skin.inverseBindMatrices);
        if (unbind->count < skin.joints.size() || unbind->components != 16) {
            throw Error(unbind->label + " lacks a matrix for each joint; export the model again");
        }
    }
    std::vector<cook::Affine> joints;
    for (const int joint : skin.joints) {
        const cook::Affine local = local_transform(checked(reader.model.nodes, joint, "node"));
        const auto at = static_cast<size_t>(joint);
        const cook::Affine world = reader.placed[at] != WRECK_NONE
                                       ? reader.world[at]
                                       : parent_transform(reader, at) * local;
        joints.push_back(unbind ? world * cook::from_matrix(unbind->floats(joints.size())) : world);
    }
    return joints;
}

void add_skinned(Reader& reader, size_t node, Primitive primitive,
                 std::span<const cook::Affine> joints) {
    const auto& skin = reader.model.skins[static_cast<size_t>(reader.model.nodes[node].skin)];
    for (cook::Mesh& piece : place_skinned(std::move(primitive), joints)) {
        const uint32_t joint = reader.placed[static_cast<size_t>(skin.joints[piece.part])];
        piece.part = joint != WRECK_NONE ? joint : reader.placed[node];
        reader.scene.meshes.push_back(std::move(piece));
    }
}

std::span<const double> morph_weights(const tinygltf::Model& model, const tinygltf::Node& node) {
    return node.weights.empty() ? model.meshes[static_cast<size_t>(node.mesh)].weights
                                : node.weights;
}

void add_meshes(Reader& reader, size_t index, const Materials& materials,
                std::map<int, std::vector<cook::Affine>>& skins) {
    const tinygltf::Node& node = reader.model.nodes[index];
    const tinygltf::Mesh& mesh = reader.model.meshes[static_cast<size_t>(node.mesh)];
    const std::vector<Instance> instances = add_instances(reader, index);
    if (node.skin >= 0 && !skins.contains(node.skin)) {
        skins[node.skin] = joint_transforms(reader, checked(reader.model.skins, node.skin, "skin"));
    }
    for (size_t p = 0; p < mesh.primitives.size() && !instances.empty(); ++p) {
        const tinygltf::Primitive& source = mesh.primitives[p];
        if (count_triangles(reader.document, source) == 0) continue;
        size_t material = materials.uv_sets.size() - 1;
        if (source.material >= 0) {
            checked(std::span(materials.uv_sets).first(material), source.material, "material");
            material = static_cast<size_t>(source.material);
        }
        Primitive primitive =
            read_primitive(reader.document, node.mesh, p, morph_weights(reader.model, node),
                           materials.uv_sets[material]);
        cook::Mesh& local = primitive.mesh;
        if (local.indices.empty()) continue;
        restore_uvs(local.uv0, materials.uv_ranges[material], materials.uv_sets[material][0]);
        restore_uvs(local.uv1, materials.uv_ranges[material], materials.uv_sets[material][1]);
        reader.repairs.repair(local, node_label(reader.model, index));
        local.material = static_cast<uint32_t>(material);
        const size_t uv_sets =
            std::max<size_t>(materials.uv_sets_needed[material], !local.uv1.empty());
        if (uv_sets > 0) local.uv0.resize(local.positions.size());
        if (uv_sets > 1) local.uv1.resize(local.positions.size());
        if (node.skin >= 0 && primitive.joint_sets > 0) {
            add_skinned(reader, index, std::move(primitive), skins[node.skin]);
            continue;
        }
        for (const Instance& instance : instances) {
            if (hides(instance.transform)) continue;
            local.part = instance.node;
            reader.scene.meshes.push_back(place(local, instance.transform));
        }
    }
}

void warn_of_other_targets(const Reader& reader, cook::Warnings& warnings) {
    for (const size_t node : reader.order) {
        const int mesh = reader.model.nodes[node].mesh;
        if (mesh < 0) continue;
        const std::span<const double> weights =
            morph_weights(reader.model, reader.model.nodes[node]);
        // A target that poses the mesh has its own purpose.
        if (std::ranges::any_of(weights, [](double weight) { return weight != 0; })) continue;
        if (warn_of_targets(morph_target_names(reader.document, mesh),
                            has_nameless_crash_target(reader.document, mesh, weights),
                            node_label(reader.model, node), warnings)) {
            return;
        }
    }
}

}  // namespace

cook::Scene read_scene(const std::filesystem::path& path, cook::Warnings& warnings) try {
    Document document = open_document(path);
    Reader reader{document};
    add_nodes(reader);
    check_size(reader, warnings);
    Materials materials = read_materials(document, warnings);
    std::map<int, std::vector<cook::Affine>> skins;
    for (const size_t node : reader.order) {
        if (document.model.nodes[node].mesh >= 0) add_meshes(reader, node, materials, skins);
    }
    if (reader.scene.meshes.empty()) throw Error("the scene's triangles all have no size");
    warn_of_other_targets(reader, warnings);
    reader.repairs.warn(warnings);

    const size_t fallback = materials.preview.materials.size() - 1;
    if (std::ranges::count(reader.scene.meshes, fallback, &cook::Mesh::material) == 0) {
        materials.preview.materials.pop_back();
    }
    reader.scene.preview = std::move(materials.preview);
    reader.scene.files = std::move(document.files);
    reader.scene.decode_image = decode_picture;
    return std::move(reader.scene);
} catch (const Json::exception& error) {
    const std::string cause = error.what();
    throw Error("the glTF is not valid: " + cause.substr(cause.find(' ') + 1) +
                "; export the model again");
}

}  // namespace wreck::formats::gltf
