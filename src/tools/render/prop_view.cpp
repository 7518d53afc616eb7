#include "render/prop_view.hpp"

#include "render/queries.hpp"

namespace wreck::render {
namespace {

constexpr float explosion = 0.8F;  // of a piece's distance from the middle

template <typename T>
std::vector<T> read(const wreck_prop* prop, uint32_t attribute) {
    const auto info = host::get<wreck_prop_info>(wreck_prop_get_info, prop);
    if ((info.attributes >> attribute & 1) == 0) return {};
    std::vector<T> values(info.vertex_count);
    const wreck_stream stream = host::stream_of(values);
    host::check(wreck_prop_read_attribute(prop, attribute, &stream));
    return values;
}

}  // namespace

SharedProp load_prop(std::span<const std::byte> bytes) {
    auto settings = host::get<wreck_asset_settings>(wreck_asset_settings_defaults);
    settings.sections |= WRECK_SECTION_PREVIEW;
    wreck_prop* prop = nullptr;
    host::check(wreck_prop_load(bytes.data(), bytes.size(), &settings, &prop));
    return {prop, wreck_prop_destroy};
}

PropView::PropView(const wreck_prop* prop) {
    const auto info = host::get<wreck_prop_info>(wreck_prop_get_info, prop);
    const void* preview = nullptr;
    size_t size = 0;
    host::check(wreck_prop_get_preview(prop, &preview, &size));
    materials = upload_materials(std::span{static_cast<const std::byte*>(preview), size});
    materials.resize(info.material_count);

    Mesh mesh{.positions = read<Vec3>(prop, WRECK_ATTRIBUTE_POSITION),
              .normals = read<Vec3>(prop, WRECK_ATTRIBUTE_NORMAL),
              .tangents = read<Vec4>(prop, WRECK_ATTRIBUTE_TANGENT),
              .uv0 = read<Vec2>(prop, WRECK_ATTRIBUTE_UV0),
              .uv1 = read<Vec2>(prop, WRECK_ATTRIBUTE_UV1),
              .colors = read<Vec4>(prop, WRECK_ATTRIBUTE_COLOR)};
    mesh.indices.resize(info.index_count);
    host::check(wreck_prop_read_indices(prop, WRECK_WINDING_COUNTERCLOCKWISE, mesh.indices.data(),
                                        mesh.indices.size()));
    geometry = Geometry(mesh);
    for (uint32_t i = 0; i <= info.piece_count; ++i) {
        const uint32_t piece = i < info.piece_count ? i : WRECK_WHOLE;
        draws[piece].resize(host::get<wreck_piece>(wreck_prop_get_piece, prop, piece).draw_count);
        for (uint32_t d = 0; Draw & draw : draws[piece]) {
            draw.range = host::get<wreck_piece_draw>(wreck_prop_get_draw, prop, piece, d++);
            for (const uint32_t v :
                 std::span(mesh.indices).subspan(draw.range.first_index, draw.range.index_count)) {
                draw.bounds.add(mesh.positions[v]);
            }
        }
    }
}

void PropView::add_to(Scene& scene, uint32_t piece, const Pose& pose) const {
    for (const Draw& draw : draws.at(piece)) {
        scene.instances.push_back({.geometry = &geometry,
                                   .material = &materials[draw.range.material],
                                   .pose = pose,
                                   .first_index = draw.range.first_index,
                                   .index_count = draw.range.index_count,
                                   .bounds = draw.bounds});
    }
}

Image picture_exploded(Renderer& renderer, const wreck_prop* prop, int width, int height) {
    const auto center_of = [prop](uint32_t piece) {
        return from_c(host::get<wreck_piece>(wreck_prop_get_piece, prop, piece).center_of_mass);
    };
    const auto box_of = [](const Scene& scene) {
        Bounds box;
        for (const Instance& instance : scene.instances) box.merge(world_bounds(instance));
        return box;
    };
    const PropView view(prop);
    Scene whole;
    Scene apart;
    view.add_to(whole, WRECK_WHOLE, {});
    for (uint32_t i = 0; i < host::get<wreck_prop_info>(wreck_prop_get_info, prop).piece_count;
         ++i) {
        view.add_to(apart, i, {(center_of(i) - center_of(WRECK_WHOLE)) * explosion});
    }
    const Vec3 size = box_of(whole).size();
    const Vec3 from = size.x < size.z ? Vec3{1, 0.5F, 0.55F} : Vec3{0.55F, 0.5F, 1};
    const auto take = [&](Scene& scene, int columns) {
        const Bounds box = box_of(scene);
        scene.sun = key_light(from);
        scene.ground = box.low.y;
        scene.camera = frame_points(corners(box), from,
                                    static_cast<float>(columns) / static_cast<float>(height));
        return renderer.picture(scene, columns, height);
    };
    return side_by_side(take(whole, width * 3 / 8), take(apart, width - width * 3 / 8));
}

}  // namespace wreck::render
