#include "model.hpp"

#include <wreck/draws.h>
#include <wreck/source.h>

#include <cstring>

namespace wreck_godot {
namespace {

constexpr uint64_t surface_format_version = uint64_t{1} << 35;
constexpr size_t most_surfaces = 256;
constexpr float bulge_share = 0.15F;  // of the car's length, by which metal may leave its bounds

struct Attribute {
    uint32_t attribute, format, bytes;
    uint64_t godot_format;
    uint32_t needs;  // WRECK_DRAW_*
};

constexpr uint64_t custom(uint64_t bit, uint64_t format, uint64_t shift) {
    return bit | format << shift;
}

// In the order of Godot's attribute buffer. The overlay reads the undamaged position and normal.
constexpr Attribute attributes[]{
    {WRECK_ATTRIBUTE_COLOR, WRECK_FORMAT_UNORM8X4, 4, Mesh::ARRAY_FORMAT_COLOR,
     WRECK_DRAW_HAS_COLORS},
    {WRECK_ATTRIBUTE_UV0, WRECK_FORMAT_FLOAT2, 8, Mesh::ARRAY_FORMAT_TEX_UV, WRECK_DRAW_HAS_UV0},
    {WRECK_ATTRIBUTE_UV1, WRECK_FORMAT_FLOAT2, 8, Mesh::ARRAY_FORMAT_TEX_UV2, WRECK_DRAW_HAS_UV1},
    {WRECK_ATTRIBUTE_POSITION, WRECK_FORMAT_FLOAT3, 12,
     custom(Mesh::ARRAY_FORMAT_CUSTOM0, Mesh::ARRAY_CUSTOM_RGB_FLOAT,
            Mesh::ARRAY_FORMAT_CUSTOM0_SHIFT),
     0},
    {WRECK_ATTRIBUTE_NORMAL, WRECK_FORMAT_HALF4, 8,
     custom(Mesh::ARRAY_FORMAT_CUSTOM1, Mesh::ARRAY_CUSTOM_RGBA_HALF,
            Mesh::ARRAY_FORMAT_CUSTOM1_SHIFT),
     0}};

PackedByteArray indices_of(const Model& model, uint32_t index) {
    const wreck_draw& draw = model.draws[index];
    std::vector<uint32_t> wide(draw.index_count);
    succeeded(wreck_asset_read_draw_indices(model.asset.get(), 0, index, WRECK_WINDING_CLOCKWISE, 4,
                                            wide.data(), wide.size()),
              "read a mesh");
    const std::vector<uint16_t> narrow(wide.begin(), wide.end());
    const auto bytes = draw.vertex_count <= 65536 ? std::as_bytes(std::span(narrow))
                                                  : std::as_bytes(std::span(wide));
    PackedByteArray packed;
    packed.resize(int64_t(bytes.size()));
    std::memcpy(packed.ptrw(), bytes.data(), bytes.size());
    return packed;
}

Dictionary surface_of(const Model& model, uint32_t index) {
    const wreck_draw& draw = model.draws[index];
    const int64_t count = draw.vertex_count;
    const auto read = [&](uint32_t attribute, uint32_t format, PackedByteArray& buffer,
                          int64_t offset, uint32_t stride) {
        const wreck_stream stream{buffer.ptrw() + offset, size_t(buffer.size() - offset), stride,
                                  format};
        succeeded(wreck_asset_read_draw_attribute(model.asset.get(), 0, index, attribute, &stream),
                  "read a mesh");
    };
    PackedByteArray vertices;
    vertices.resize(count * (position_bytes + frame_bytes));
    const int64_t frames = count * position_bytes;
    read(WRECK_ATTRIBUTE_POSITION, WRECK_FORMAT_FLOAT3, vertices, 0, position_bytes);
    read(WRECK_ATTRIBUTE_NORMAL, WRECK_FORMAT_OCTAHEDRAL, vertices, frames, frame_bytes);
    read(WRECK_ATTRIBUTE_TANGENT, WRECK_FORMAT_OCTAHEDRAL_TANGENT, vertices, frames + 4,
         frame_bytes);

    uint64_t format = surface_format_version | Mesh::ARRAY_FORMAT_VERTEX |
                      Mesh::ARRAY_FORMAT_NORMAL | Mesh::ARRAY_FORMAT_TANGENT |
                      Mesh::ARRAY_FORMAT_INDEX;
    const auto has = [&](const Attribute& one) { return (draw.flags & one.needs) == one.needs; };
    uint32_t stride = 0, offset = 0;
    for (const Attribute& one : attributes) stride += has(one) ? one.bytes : 0;
    PackedByteArray others;
    others.resize(count * stride);
    for (const Attribute& one : attributes) {
        if (!has(one)) continue;
        read(one.attribute, one.format, others, offset, stride);
        offset += one.bytes;
        format |= one.godot_format;
    }

    Dictionary surface;
    surface["format"] = format;
    surface["primitive"] = Mesh::PRIMITIVE_TRIANGLES;
    surface["vertex_data"] = vertices;
    surface["vertex_count"] = count;
    surface["attribute_data"] = others;
    surface["index_data"] = indices_of(model, index);
    surface["index_count"] = draw.index_count;
    surface["aabb"] = model.bounds(draw.part);
    return surface;
}

Finish finish_of(const Model& model, const wreck_draw& draw) {
    const uint32_t surface = model.materials[draw.material].surface;
    if (surface == WRECK_SURFACE_GLASS) return Finish::glass;
    return surface == WRECK_SURFACE_PAINT ? Finish::paint : Finish::other;
}

void make_pieces(Model& model) {
    const wreck_asset* asset = model.asset.get();
    const auto lod = fetch<wreck_lod_info>(wreck_asset_get_lod, asset, 0U);
    model.vertex_count = lod.vertex_count;
    for (uint32_t i = 0; i < model.info.material_count; ++i)
        model.materials.push_back(fetch<wreck_material_info>(wreck_asset_get_material, asset, i));
    for (uint32_t i = 0; i < lod.draw_count; ++i) {
        const wreck_draw draw = fetch<wreck_draw>(wreck_asset_get_draw, asset, 0U, i);
        model.draws.push_back(draw);
        if (draw.index_count == 0) continue;
        const Finish finish = finish_of(model, draw);
        const auto found = std::ranges::find_if(model.pieces, [&](const Piece& one) {
            return one.part == draw.part && one.conditions == draw.conditions &&
                   one.finish == finish && one.draws.size() < most_surfaces;
        });
        Piece& piece = found != model.pieces.end()
                           ? *found
                           : model.pieces.emplace_back(Piece{draw.part, draw.conditions, finish});
        piece.draws.push_back(i);
        piece.surfaces.push_back(surface_of(model, i));
    }
    for (Piece& piece : model.pieces) {
        piece.pristine = piece.make_mesh();
        // A copy is made in order to be dented.
        const AABB room = model.bounds(piece.part).grow(bulge_share * model.length());
        for (Dictionary surface : piece.surfaces) surface["aabb"] = room;
    }
}

wreck::Handle<wreck_asset> load_asset(const PackedByteArray& file, float units_per_metre,
                                      bool is_drawn) {
    auto settings = fetch<wreck_asset_settings>(wreck_asset_settings_defaults);
    settings.sections = is_drawn ? WRECK_SECTION_RENDER : 0;
    settings.space.units_per_metre = units_per_metre;
    wreck::Handle<wreck_asset> asset;
    succeeded(wreck_asset_load(file.ptr(), size_t(file.size()), &settings, wreck::out_ptr(asset)),
              "load the asset");
    return asset;
}

Transform3D to_source_of(const wreck_asset* asset) {
    const auto source = fetch<wreck_source_info>(wreck_asset_get_source, asset);
    const auto column = [&](int i) {
        return Vector3(source.to_source[4 * i], source.to_source[4 * i + 1],
                       source.to_source[4 * i + 2]);
    };
    return {Basis(column(0), column(1), column(2)), column(3)};
}

}  // namespace

Ref<ArrayMesh> Piece::make_mesh() const {
    Ref<ArrayMesh> mesh;
    mesh.instantiate();
    mesh->set("_surfaces", surfaces);
    return mesh;
}

std::shared_ptr<const Model> Model::load(const PackedByteArray& file, float source_scale,
                                         bool is_drawn) {
    const auto in_metres = load_asset(file, 1, false);
    if (!in_metres) return nullptr;
    auto model = std::make_shared<Model>();
    model->units_per_metre =
        source_scale * to_source_of(in_metres.get()).basis.get_column(0).length();
    model->asset = load_asset(file, model->units_per_metre, is_drawn);
    const wreck_asset* asset = model->asset.get();
    if (asset == nullptr) return nullptr;
    model->info = fetch<wreck_asset_info>(wreck_asset_get_info, asset);
    model->to_source = to_source_of(asset);
    for (uint32_t i = 0; i < model->info.part_count; ++i) {
        model->parts.push_back(fetch<wreck_part_info>(wreck_asset_get_part, asset, i));
        model->part_names.emplace_back(String::utf8(model->parts.back().name));
    }
    if (is_drawn) make_pieces(*model);
    return model;
}

}  // namespace wreck_godot
