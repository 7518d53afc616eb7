#include "render/vehicle_view.hpp"

#include "render/queries.hpp"

namespace wreck::render {
namespace {

std::vector<Vec4> holes_of(const wreck_vehicle* vehicle, uint32_t part) {
    std::array<wreck_hole, WRECK_MAX_HOLES> holes;
    uint32_t count = 0;
    host::check(wreck_vehicle_read_holes(vehicle, part, holes.data(), holes.size(), sizeof holes[0],
                                         &count));
    std::vector<Vec4> rows;
    for (const auto& [center, radius, axis, depth] : std::span(holes).first(count)) {
        rows.push_back({center.x, center.y, center.z, radius});
        rows.push_back({axis.x, axis.y, axis.z, depth});
    }
    return rows;
}

}  // namespace

std::optional<Pose> visible_pose(const wreck_part_state& state, const Placement& placement) {
    if ((state.flags & WRECK_PART_IS_HIDDEN) != 0) return std::nullopt;
    if (state.carrier == 0) return placement.vehicle * from_c(state.pose);
    if (state.carrier >= placement.debris.size()) return std::nullopt;
    return placement.debris[state.carrier] * from_c(state.pose);
}

std::vector<Material> upload_materials(const wreck_asset* asset) {
    std::vector<Material> materials;
    const void* bytes = nullptr;
    size_t size = 0;
    if (wreck_asset_get_preview(asset, &bytes, &size) == WRECK_OK && size > 0) {
        materials = upload_materials(std::span{static_cast<const std::byte*>(bytes), size});
    }
    const uint32_t count = host::info_of(asset).material_count;
    for (auto i = static_cast<uint32_t>(materials.size()); i < count; ++i) {
        const uint32_t surface =
            host::get<wreck_material_info>(wreck_asset_get_material, asset, i).surface;
        materials.push_back(surface == WRECK_SURFACE_PAINT   ? Material({0.05F, 0.15F, 0.4F, 1})
                            : surface == WRECK_SURFACE_GLASS ? Material({0, 0, 0, 0.4F}, 0.05F)
                                                             : Material({0.1F, 0.1F, 0.1F, 1}));
        materials.back().values.surface = surface;
    }
    return materials;
}

VehicleView::VehicleView(const wreck_asset* asset, const wreck_vehicle* shown, DentPath dent_path,
                         uint32_t lod)
    : vehicle(shown),
      path(dent_path),
      field(asset),
      target(host::get<wreck_vertex_target>(wreck_vertex_target_defaults)),
      positions(read_attribute<Vec3>(asset, lod, WRECK_ATTRIBUTE_POSITION)),
      normals(read_attribute<Vec3>(asset, lod, WRECK_ATTRIBUTE_NORMAL)),
      paint(positions.size()),
      tangents(read_attribute<Vec4>(asset, lod, WRECK_ATTRIBUTE_TANGENT)) {
    target.lod = lod;
    for (const wreck_draw& draw : read_draws(asset, lod)) {
        draws.push_back({draw, host::part_of(asset, draw.part)});
    }
    geometry.set_indices(host::indices_of(asset, lod));
    geometry.set(slot_position, positions);
    geometry.set(slot_normal, normals);
    geometry.set(slot_tangent, tangents);
    geometry.set(slot_uv0, read_attribute<Vec2>(asset, lod, WRECK_ATTRIBUTE_UV0));
    geometry.set(slot_uv1, read_attribute<Vec2>(asset, lod, WRECK_ATTRIBUTE_UV1));
    geometry.set(slot_color, read_attribute<Vec4>(asset, lod, WRECK_ATTRIBUTE_COLOR));
    if (path == DentPath::vertices) {
        geometry.set(slot_rest_position, positions);
        geometry.set(slot_rest_normal, normals);
        geometry.set(slot_paint, paint);
    } else {
        uint32_t slot = slot_shapes;
        for (const uint32_t first :
             {WRECK_ATTRIBUTE_SHAPE_OFFSET, WRECK_ATTRIBUTE_SHAPE_TANGENT_SLOPE,
              WRECK_ATTRIBUTE_SHAPE_BITANGENT_SLOPE}) {
            for (uint32_t shape = 0; shape < 3; ++shape) {
                std::vector<Vec3> values = read_attribute<Vec3>(asset, lod, first + shape);
                values.resize(positions.size());
                geometry.set(slot++, values);
            }
        }
    }
    update();
}

size_t VehicleView::update() {
    size_t bytes = field.update(vehicle);
    if (path == DentPath::shader) return bytes;
    std::array<wreck_range, 64> ranges{};
    target.positions = host::stream_of(positions);
    target.normals = host::stream_of(normals);
    target.tangents = host::stream_of(tangents);
    target.paint = host::stream_of(paint);
    target.ranges = ranges.data();
    target.range_capacity = ranges.size();
    host::check(wreck_vehicle_write_vertices(vehicle, &target));
    const auto upload = [&](Slot slot, const auto& values) {
        glBindBuffer(GL_ARRAY_BUFFER, geometry.buffers[slot]);
        for (const wreck_range range : std::span(ranges).first(target.range_count)) {
            constexpr GLintptr size = sizeof values[0];
            glBufferSubData(GL_ARRAY_BUFFER, range.first * size, range.count * size,
                            &values[range.first]);
            bytes += range.count * size;
        }
    };
    upload(slot_position, positions);
    upload(slot_normal, normals);
    upload(slot_tangent, tangents);
    upload(slot_paint, paint);
    return bytes;
}

void VehicleView::add_to(Scene& scene, std::span<const Material> materials,
                         const Placement& placement) const {
    for (const auto& [draw, part] : draws) {
        const auto state = host::state_of(vehicle, draw.part);
        const std::optional<Pose> pose = visible_pose(state, placement);
        if (!pose || (draw.conditions >> state.condition & 1) == 0) continue;
        const Material& material = materials[draw.material];
        Instance instance{&geometry, &material, *pose};
        instance.first_index = draw.first_index;
        instance.index_count = draw.index_count;
        instance.bounds = Bounds{from_c(part.bounds_min), from_c(part.bounds_max)};
        if (part.kind == WRECK_PART_LIGHT && state.condition == WRECK_BROKEN) {
            instance.glow = 0;
            instance.tint = {0.16F, 0.16F, 0.16F, 1};
        }
        const bool is_glass =
            material.values.surface == WRECK_SURFACE_GLASS || material.is_transparent();
        const bool cracked =
            state.condition != WRECK_INTACT && (is_glass || part.kind == WRECK_PART_GLASS);
        instance.damage = {&field,
                           path == DentPath::shader,
                           (draw.flags & WRECK_DRAW_HAS_UV0) != 0,
                           field_offset(state),
                           from_c(state.crack_center),
                           cracked ? state.crack_radius : 0,
                           holes_of(vehicle, draw.part)};
        scene.instances.push_back(instance);
    }
}

}  // namespace wreck::render
