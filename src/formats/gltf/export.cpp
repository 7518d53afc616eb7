#include "formats/gltf/export.hpp"

#include "cook/model/names.hpp"
#include "formats/gltf/asset_reader.hpp"
#include "formats/gltf/writer.hpp"
#include "formats/meshes/marks.hpp"
#include "runtime/base/space.hpp"

namespace wreck::formats::gltf {

namespace {

struct Export {
    cook::Preview preview;
    Lod lod;  // dented
    Writer writer{preview};
    std::vector<Vec3> rest, paint;
    std::optional<uint32_t> crack_material;
};

void apply_damage(const wreck_vehicle* vehicle, Export& out) {
    cook::Mesh& mesh = out.lod.mesh;
    out.rest = mesh.positions;
    out.paint.resize(mesh.positions.size());
    wreck_vertex_target target;
    host::check(wreck_vertex_target_defaults(&target, sizeof target));
    target.positions = host::stream_of(mesh.positions);
    target.normals = host::stream_of(mesh.normals);
    if (!mesh.tangents.empty()) target.tangents = host::stream_of(mesh.tangents);
    target.paint = host::stream_of(out.paint);
    host::check(wreck_vehicle_write_vertices(vehicle, &target));
}

uint32_t crack_material(Export& out) {
    if (out.crack_material) return *out.crack_material;
    constexpr int clamp_to_edge = 33071;
    Writer& writer = out.writer;
    const size_t sampler =
        writer.add("samplers", {{"wrapS", clamp_to_edge}, {"wrapT", clamp_to_edge}});
    const size_t texture =
        writer.add("textures", {{"source", writer.add_image(crack_image())}, {"sampler", sampler}});
    const Json pbr{{"baseColorTexture", {{"index", texture}}}, {"metallicFactor", 0}};
    const size_t material = writer.add("materials", {{"name", "wreck cracks"},
                                                     {"pbrMetallicRoughness", pbr},
                                                     {"alphaMode", "BLEND"},
                                                     {"doubleSided", true}});
    return *(out.crack_material = static_cast<uint32_t>(material));
}

Json damaged_primitive(Export& out, Piece& piece) {
    cook::Mesh& mesh = piece.mesh;
    const cook::Material& material = out.preview.materials[mesh.material];
    std::vector<float> scratch;
    for (size_t i = 0; i < piece.vertices.size(); ++i) {
        const Vec3 paint = out.paint[piece.vertices[i]];
        scratch.push_back(saturate(paint.x));
        if (paint == Vec3{}) continue;
        const Vec3 tint = paint_tint(material, paint, out.rest[piece.vertices[i]]);
        if (tint == Vec3{1, 1, 1}) continue;
        mesh.colors.resize(mesh.positions.size(), {1, 1, 1, 1});
        Vec4& c = mesh.colors[i];
        c = {saturate(c.x * tint.x), saturate(c.y * tint.y), saturate(c.z * tint.z), c.w};
    }
    Json primitive = out.writer.primitive(mesh);
    primitive["attributes"]["_DAMAGE"] = out.writer.add_floats(scratch, 1);
    return primitive;
}

Json crack_primitive(Export& out, const Piece& pane, const wreck_part_state& state) {
    std::vector<Vec3> rest;
    for (const uint32_t vertex : pane.vertices) rest.push_back(out.rest[vertex]);
    cook::Mesh overlay =
        crack_overlay(pane.mesh, rest, from_c(state.crack_center), state.crack_radius);
    overlay.material = crack_material(out);
    Json primitive = out.writer.primitive(overlay);
    primitive["attributes"]["_DAMAGE"] = out.writer.add_floats(std::vector<float>(rest.size()), 1);
    return primitive;
}

Json part_primitives(Export& out, uint32_t part, uint32_t kind, const wreck_part_state& state) {
    std::vector<Piece> pieces;
    for (const wreck_draw& draw : out.lod.draws) {
        if (draw.part == part && draw.index_count > 0 &&
            (draw.conditions >> state.condition & 1U)) {
            pieces.push_back(cut_draw(out.lod, draw));
        }
    }
    Json primitives = Json::array();
    for (Piece& piece : pieces) primitives.push_back(damaged_primitive(out, piece));
    if (state.condition == WRECK_CRACKED &&
        (kind == WRECK_PART_GLASS || kind == WRECK_PART_LIGHT)) {
        const auto is_glass = [&out](const Piece& piece) {
            return out.preview.materials[piece.mesh.material].surface == WRECK_SURFACE_GLASS;
        };
        const bool has_glass = std::ranges::any_of(pieces, is_glass);
        for (const Piece& piece : pieces) {
            if (!has_glass || is_glass(piece))
                primitives.push_back(crack_primitive(out, piece, state));
        }
    }
    return primitives;
}

}  // namespace

std::vector<std::byte> write_vehicle(const wreck_asset* asset, const wreck_vehicle* vehicle,
                                     std::span<const Pose> debris) try {
    Export out{read_preview(asset), read_lod(asset, 0, false)};
    apply_damage(vehicle, out);
    const uint32_t part_count = host::info_of(asset).part_count;
    for (uint32_t part = 0; part < part_count; ++part) {
        const wreck_part_info info = host::part_of(asset, part);
        wreck_part_state state;
        host::check(wreck_vehicle_get_part(vehicle, part, &state, sizeof state));
        Json node{{"name", info.name}};
        node["extras"]["wreck"] = {
            {"part", info.name},
            {"kind", cook::name_of(cook::part_kind_names, info.kind)},
            {"attachment", cook::name_of(cook::attachment_names, state.attachment)},
            {"condition", cook::name_of(cook::condition_names, state.condition)},
            {"source", cook::name_of(cook::source_of(out.preview, part))},
            {"hidden", (state.flags & WRECK_PART_IS_HIDDEN) != 0}};

        Pose pose = from_c(state.pose);
        if (state.carrier != 0 && state.carrier < debris.size())
            pose = debris[state.carrier] * pose;
        const Vec3 t = pose.position;
        const Quat q = normalize(pose.rotation);
        if (t != Vec3{}) node["translation"] = {t.x, t.y, t.z};
        if (q != Quat{}) node["rotation"] = {q.x, q.y, q.z, q.w};

        if (Json primitives = part_primitives(out, part, info.kind, state); !primitives.empty()) {
            node["mesh"] =
                out.writer.add("meshes", {{"name", info.name}, {"primitives", primitives}});
        }
        out.writer.add("nodes", std::move(node));
    }
    return std::move(out.writer).finish();
} catch (const Json::exception&) {
    throw cook::Error("the preview section is damaged; cook the model again");
}

}  // namespace wreck::formats::gltf
