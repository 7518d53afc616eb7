#include "formats/gltf/asset_reader.hpp"

#include "cook/geometry/mesh_tools.hpp"

namespace wreck::formats::gltf {

cook::Preview read_preview(const wreck_asset* asset) {
    const void* bytes = nullptr;
    size_t size = 0;
    host::check(wreck_asset_get_preview(asset, &bytes, &size));
    cook::Preview preview = cook::decode_preview({static_cast<const std::byte*>(bytes), size});
    if (preview.materials.size() != host::info_of(asset).material_count)
        host::check(WRECK_ERROR_CORRUPT);
    return preview;
}

Lod read_lod(const wreck_asset* asset, uint32_t lod, bool with_shapes) {
    const wreck_lod_info info = host::lod_of(asset, lod);
    Lod result;
    cook::Mesh& mesh = result.mesh;
    mesh.lod = lod;
    const auto read = [&]<typename T>(uint32_t attribute, std::vector<T>& values) {
        if ((info.attributes >> attribute & 1U) != 0)
            values = host::attribute_of<T>(asset, attribute, lod);
    };
    read(WRECK_ATTRIBUTE_POSITION, mesh.positions);
    read(WRECK_ATTRIBUTE_NORMAL, mesh.normals);
    read(WRECK_ATTRIBUTE_TANGENT, mesh.tangents);
    read(WRECK_ATTRIBUTE_UV0, mesh.uv0);
    read(WRECK_ATTRIBUTE_UV1, mesh.uv1);
    read(WRECK_ATTRIBUTE_COLOR, mesh.colors);
    for (uint32_t k = 0; with_shapes && k < mesh.shapes.size(); ++k) {
        read(WRECK_ATTRIBUTE_SHAPE_OFFSET + k, mesh.shapes[k]);
    }
    mesh.indices = host::indices_of(asset, lod);
    result.draws.resize(info.draw_count);
    for (uint32_t i = 0; i < info.draw_count; ++i) {
        host::check(wreck_asset_get_draw(asset, lod, i, &result.draws[i], sizeof(wreck_draw)));
    }
    return result;
}

Piece cut_draw(const Lod& lod, const wreck_draw& draw) {
    const auto range = std::span(lod.mesh.indices).subspan(draw.first_index, draw.index_count);
    std::vector<uint32_t> indices(range.begin(), range.end());
    Piece piece{cook::with_triangles(lod.mesh, indices)};
    piece.vertices = cook::compact_indices(indices);
    cook::Mesh& mesh = piece.mesh;
    mesh.part = draw.part;
    mesh.material = draw.material;
    if ((draw.flags & WRECK_DRAW_HAS_TANGENTS) == 0) mesh.tangents.clear();
    if ((draw.flags & WRECK_DRAW_HAS_UV0) == 0) mesh.uv0.clear();
    if ((draw.flags & WRECK_DRAW_HAS_UV1) == 0) mesh.uv1.clear();
    if ((draw.flags & WRECK_DRAW_HAS_COLORS) == 0) mesh.colors.clear();
    for (Vec4& c : mesh.colors) c = {saturate(c.x), saturate(c.y), saturate(c.z), saturate(c.w)};
    cook::repair_normals(mesh);
    return piece;
}

}  // namespace wreck::formats::gltf
