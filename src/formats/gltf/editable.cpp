#include "formats/gltf/editable.hpp"

#include <utility>

#include "cook/config/config.hpp"
#include "cook/geometry/mesh_tools.hpp"
#include "cook/model/names.hpp"
#include "cook/model/naming.hpp"
#include "cook/rig/rig.hpp"
#include "formats/gltf/asset_reader.hpp"
#include "formats/gltf/writer.hpp"
#include "runtime/asset/asset.hpp"
#include "runtime/base/space.hpp"

namespace wreck::formats::gltf {

namespace {

cook::Model rig_of(const wreck_asset* asset, const cook::Model* source) {
    cook::Model model;
    if (source != nullptr) {
        model = *source;
        cook::complete_rig(model);
        return model;
    }
    const wreck_asset_info info = host::info_of(asset);
    model.mass = info.mass;
    const cook::Preview preview = read_preview(asset);
    model.vehicle_class = preview.vehicle_class;
    for (uint32_t i = 0; i < info.part_count; ++i) {
        const wreck_part_info part = host::part_of(asset, i);
        model.parts.push_back(
            {part.name, part.kind, part.parent, {}, part.mass, {}, part.rigid != 0});
        model.parts.back().source = cook::source_of(preview, i);
    }
    return model;
}

cook::PartRule rule_of(const cook::Model& model, size_t index) {
    const cook::Part& part = model.parts[index];
    cook::PartRule rule{.name = part.name, .kind = part.kind, .thresholds = part.thresholds};
    if (index == 0) return rule;
    rule.parent = model.parts[part.parent].name;
    rule.mass = part.mass;
    rule.source = part.source;
    rule.rigid = part.rigid;
    if (const std::optional<cook::Joint>& j = part.joint) {
        rule.joint = {j->type,      j->anchor,    j->second_anchor, j->axis,
                      j->min_angle, j->max_angle, j->restitution,   j->damping};
    }
    for (const uint32_t cover : part.covered_by) rule.covered_by.push_back(model.parts[cover].name);
    return rule;
}

Json config_of(cook::Model model, float length) {
    // Outside these lengths in metres, import would doubt the unit.
    constexpr float shortest_sure = 3;
    constexpr float longest_sure = 6;
    cook::Config config{.placement = {WRECK_AXIS_POSITIVE_Z, WRECK_AXIS_POSITIVE_Y},
                        .vehicle_class = model.vehicle_class,
                        .keep = {"*"},
                        .guess_parts = false};
    if (length < shortest_sure || length > longest_sure) config.placement.length = length;
    for (size_t i = 0; i < model.parts.size(); ++i) config.parts.push_back(rule_of(model, i));
    for (const cook::Point& point : model.points) {
        config.points.push_back({point, model.parts[point.part].name});
    }
    model.lod_count = 1;  // the file has them all
    config.model = std::move(model);
    return Json::parse(cook::text_of(config));
}

Json node_extras(const Json& config, const std::string& part) {
    Json tag = config.at("parts").at(part);
    tag["part"] = part;
    return {{"wreck", std::move(tag)}};
}

// As text, because Blender's properties hold neither lists of objects nor long keys.
Json scene_extras(Json config) {
    config.erase("parts");
    return {{"wreck", config.dump()}};
}

// Rims of shards are left out, since cooking makes them again.
std::optional<size_t> add_mesh(Writer& writer, const Lod& lod, uint32_t part, size_t shape_count,
                               const std::string& name) {
    Json mesh{{"name", name}};
    for (const wreck_draw& draw : lod.draws) {
        if (draw.part != part || draw.index_count == 0 ||
            (draw.conditions >> WRECK_INTACT & 1U) == 0) {
            continue;
        }
        const cook::Mesh piece = cut_draw(lod, draw).mesh;
        Json primitive = writer.primitive(piece);
        for (size_t k = 0; k < shape_count; ++k) {
            primitive["targets"].push_back({{"POSITION", writer.add_positions(piece.shapes[k])}});
        }
        mesh["primitives"].push_back(std::move(primitive));
    }
    if (!mesh.contains("primitives")) return std::nullopt;
    for (size_t k = 0; k < shape_count; ++k) {
        mesh["extras"]["targetNames"].push_back(shape_count == 1 ? "crash"
                                                                 : cook::shape_target_names[k]);
        mesh["weights"].push_back(0);
    }
    return writer.add("meshes", std::move(mesh));
}

}  // namespace

std::vector<std::byte> write_editable(const wreck_asset* asset, const cook::Model* source) try {
    const wreck_asset_info info = host::info_of(asset);
    cook::Model rig = rig_of(asset, source);
    rig.steel = asset->steel.has_value();  // read back, its shapes will be an artist's
    Json config = config_of(std::move(rig), info.bounds_max.z - info.bounds_min.z);
    Writer writer(read_preview(asset));
    std::vector<Json> nodes;
    for (uint32_t lod = 0; lod < info.lod_count; ++lod) {
        const Lod vertices = read_lod(asset, lod, true);
        for (uint32_t i = 0; i < info.part_count; ++i) {
            const wreck_part_info part = host::part_of(asset, i);
            const std::string name = part.name + (lod > 0 ? "_LOD" + std::to_string(lod) : "");
            // Coarser LODs take their shapes from the finest, so that an artist edits only that.
            const size_t shapes = part.rigid != 0 || lod > 0 ? 0 : info.shape_count;
            Json node{{"name", name}};
            if (const auto mesh = add_mesh(writer, vertices, i, shapes, name)) node["mesh"] = *mesh;
            if (lod > 0 && !node.contains("mesh")) continue;
            if (lod == 0) node["extras"] = node_extras(config, name);
            if (lod > 0 || i > 0)
                nodes[lod > 0 ? i : part.parent]["children"].push_back(nodes.size());
            nodes.push_back(std::move(node));
        }
    }
    for (Json& node : nodes) writer.add("nodes", std::move(node));
    return std::move(writer).finish(scene_extras(std::move(config)));
} catch (const Json::exception&) {
    throw cook::Error("the preview section is damaged; cook the model again");
}

cook::Scene editable_scene(cook::Model model) {
    const float length = cook::bounds_of(model.meshes).size().z;
    cook::Scene scene{.meshes = std::exchange(model.meshes, {}),
                      .preview = std::exchange(model.preview, {}),
                      .shape_count = model.shape_count};
    const Json config = config_of(model, length);
    for (const cook::Part& part : model.parts) {
        const uint32_t parent = scene.nodes.empty() ? WRECK_NONE : part.parent;
        scene.nodes.push_back({part.name, parent, {}, node_extras(config, part.name).dump()});
    }
    scene.extras = scene_extras(config).dump();
    return scene;
}

}  // namespace wreck::formats::gltf
