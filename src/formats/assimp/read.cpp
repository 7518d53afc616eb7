#include "formats/assimp/read.hpp"

#include <map>
#include <nlohmann/json.hpp>
#include <utility>

#include "cook/scene/repairs.hpp"
#include "formats/assimp/fbx.hpp"
#include "formats/assimp/materials.hpp"
#include "formats/assimp/mesh.hpp"
#include "formats/files/images.hpp"
#include "formats/meshes/targets.hpp"

namespace wreck::formats::assimp {
namespace {

using Json = nlohmann::json;

constexpr float metres_per_fbx_unit = 0.01F;  // at a UnitScaleFactor of 1

struct Instance {
    const aiMesh* mesh = nullptr;
    uint32_t node = 0;
    cook::Affine transform;
};

struct Reader {
    const aiScene& source;
    cook::Scene scene;
    std::vector<Instance> instances;
    std::map<std::string, uint32_t> nodes_by_name;
};

cook::Affine affine_of(const aiMatrix4x4& m) {
    return {{m.a1, m.b1, m.c1}, {m.a2, m.b2, m.c2}, {m.a3, m.b3, m.c3}, {m.a4, m.b4, m.c4}};
}

// A number of the FBX's global settings, whichever type Assimp gave it.
float setting(const aiScene& scene, const std::string& name, float fallback) {
    if (scene.mMetaData == nullptr) return fallback;
    float single = 0;
    double wide = 0;
    int32_t whole = 0;
    if (scene.mMetaData->Get(name, single)) return single;
    if (scene.mMetaData->Get(name, wide)) return static_cast<float>(wide);
    return scene.mMetaData->Get(name, whole) ? static_cast<float>(whole) : fallback;
}

// A node's custom properties that are text. "wreck" holds JSON.
std::string extras_of(const aiNode& node) {
    Json extras;
    for (unsigned i = 0; node.mMetaData != nullptr && i < node.mMetaData->mNumProperties; ++i) {
        aiString value;
        if (!node.mMetaData->Get(i, value) || value.length == 0) continue;
        const std::string key = name_of(node.mMetaData->mKeys[i]);
        std::string text = name_of(value);
        extras[key] = text;
        if (key != "wreck") continue;
        // An ASCII FBX escapes quotes in this way, and Assimp leaves them so.
        constexpr std::string_view quote = "&quot;";
        for (size_t at = 0; (at = text.find(quote, at)) != std::string::npos;) {
            text.replace(at, quote.size(), "\"");
        }
        extras[key] = Json::parse(text, nullptr, false);
        if (extras[key].is_object()) continue;
        throw cook::Error("the property \"wreck\" of node " + in_quotes(name_of(node.mName)) +
                          R"( is not a JSON object; write it as {"kind": "door"})");
    }
    return extras.is_null() ? "" : extras.dump();
}

// `pivot` is where the helpers above this node put its centre of rotation, if they did.
void add_node(Reader& reader, const aiNode& node, uint32_t parent, const cook::Affine& above,
              std::optional<Vec3> pivot) {
    const std::string name = name_of(node.mName);
    const cook::Affine world = above * affine_of(node.mTransformation);
    if (!is_finite(world.point({1, 1, 1}))) {
        throw cook::Error("the transform of node " + in_quotes(name) +
                          " is not finite; check its scale");
    }
    if (!is_pivot_helper(name)) {
        reader.scene.nodes.push_back({name, parent, pivot.value_or(world.origin), extras_of(node)});
        parent = static_cast<uint32_t>(reader.scene.nodes.size()) - 1;
        reader.nodes_by_name.emplace(name, parent);
        pivot.reset();
        for (const unsigned mesh : std::span(node.mMeshes, node.mNumMeshes)) {
            if (!hides(world))
                reader.instances.push_back({reader.source.mMeshes[mesh], parent, world});
        }
    } else if (name.ends_with("_RotationPivot")) {
        pivot = world.origin;
    } else if (!pivot && name.find("$_Geometric") != std::string::npos &&
               !name.ends_with("Inverse")) {
        pivot = above.origin;  // these steps move the mesh alone
    }
    for (const aiNode* child : std::span(node.mChildren, node.mNumChildren)) {
        add_node(reader, *child, parent, world, pivot);
    }
}

// A skinned mesh stays as it was modelled, and its bones only divide it into parts.
void add_skinned(Reader& reader, const Instance& instance, Primitive primitive) {
    const std::vector<cook::Affine> joints(instance.mesh->mNumBones + 1, instance.transform);
    for (cook::Mesh& piece : place_skinned(std::move(primitive), joints)) {
        const uint32_t joint = std::exchange(piece.part, instance.node);
        if (joint > 0) {
            const auto bone =
                reader.nodes_by_name.find(name_of(instance.mesh->mBones[joint - 1]->mName));
            if (bone != reader.nodes_by_name.end()) piece.part = bone->second;
        }
        reader.scene.meshes.push_back(std::move(piece));
    }
}

void add_meshes(Reader& reader, cook::Warnings& warnings) {
    cook::Repairs repairs;
    bool warned_of_targets = false;
    bool skipped = false;
    for (const Instance& instance : reader.instances) {
        skipped |=
            (instance.mesh->mPrimitiveTypes & (aiPrimitiveType_POINT | aiPrimitiveType_LINE)) != 0;
        Primitive primitive = read_mesh(*instance.mesh);
        if (primitive.mesh.indices.empty()) continue;
        const std::string label = "node " + in_quotes(reader.scene.nodes[instance.node].name);
        repairs.repair(primitive.mesh, label);
        const std::vector<std::string> targets = blend_shape_names(*instance.mesh);
        warned_of_targets =
            warned_of_targets ||
            warn_of_targets(targets, is_one_nameless_target(targets), label, warnings);
        primitive.mesh.part = instance.node;
        if (primitive.joint_sets > 0) {
            add_skinned(reader, instance, std::move(primitive));
        } else {
            reader.scene.meshes.push_back(place(std::move(primitive.mesh), instance.transform));
        }
    }
    if (reader.scene.meshes.empty()) throw cook::Error("the scene's triangles all have no size");
    if (skipped) warnings.emplace_back("points and lines are left out: only triangles can dent");
    repairs.warn(warnings);
}

}  // namespace

cook::Scene read_scene(const std::filesystem::path& path, Format format, cook::Warnings& warnings) {
    const Source source = open_source(path, format, warnings);
    Reader reader{*source.scene};
    cook::Scene& scene = reader.scene;
    for (const std::filesystem::path& file : source.files) scene.files.push_back(text_of(file));
    scene.decode_image = decode_picture;

    float unit = 1;
    if (format == Format::fbx) {
        const float factor = setting(reader.source, "UnitScaleFactor", 1);
        unit = metres_per_fbx_unit * (factor > 0 && std::isfinite(factor) ? factor : 1);
        const float axis = setting(reader.source, "UpAxis", 1);
        scene.up = axis == 0   ? WRECK_AXIS_POSITIVE_X
                   : axis == 2 ? WRECK_AXIS_POSITIVE_Z
                               : WRECK_AXIS_POSITIVE_Y;
        if (setting(reader.source, "UpAxisSign", 1) < 0) scene.up ^= 1;
    }
    // The root is Assimp's own, and its later versions put a change of axes and unit there.
    const aiNode& root = *reader.source.mRootNode;
    for (const aiNode* child : std::span(root.mChildren, root.mNumChildren)) {
        add_node(reader, *child, WRECK_NONE, cook::from_trs({}, {}, {unit, unit, unit}),
                 std::nullopt);
    }
    add_meshes(reader, warnings);
    read_materials(source, scene, warnings);
    return std::move(scene);
}

}  // namespace wreck::formats::assimp
