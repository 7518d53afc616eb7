#include "runtime/fracture/prop.hpp"

#include "runtime/api/boundary.hpp"
#include "runtime/deform/stream.hpp"

using namespace wreck;
using namespace wreck::api;
namespace records = wreck::fracture::format;

namespace {

wreck_result check_piece(const wreck_prop* prop, uint32_t piece) {
    WRECK_TRY(check_pointers(prop));
    return piece == WRECK_WHOLE ? WRECK_OK : check_index(piece, prop->masses.size());
}

wreck_result check_render(const wreck_prop* prop) {
    WRECK_TRY(check_pointers(prop));
    return prop->has_render ? WRECK_OK : WRECK_ERROR_NOT_AVAILABLE;
}

const records::Look& look_of(const wreck_prop& prop, uint32_t piece) {
    return piece == WRECK_WHOLE ? prop.header.whole : prop.looks[piece];
}

uint32_t attributes_of(const wreck_prop& prop) {
    const auto bit = [](auto values, uint32_t attribute) {
        return values.empty() ? 0 : 1U << attribute;
    };
    return bit(prop.positions, WRECK_ATTRIBUTE_POSITION) |
           bit(prop.normals, WRECK_ATTRIBUTE_NORMAL) | bit(prop.tangents, WRECK_ATTRIBUTE_TANGENT) |
           bit(prop.uv0, WRECK_ATTRIBUTE_UV0) | bit(prop.uv1, WRECK_ATTRIBUTE_UV1) |
           bit(prop.colors, WRECK_ATTRIBUTE_COLOR);
}

Vec4 value_of(const wreck_prop& prop, uint32_t attribute, size_t vertex) {
    const auto widen = [](wreck_vec3 v, float w = 0) { return Vec4{v.x, v.y, v.z, w}; };
    const Space& space = prop.space;
    switch (attribute) {
        case WRECK_ATTRIBUTE_POSITION: return widen(space.vector_out(prop.positions[vertex]));
        case WRECK_ATTRIBUTE_NORMAL: return widen(space.direction_out(prop.normals[vertex]));
        case WRECK_ATTRIBUTE_TANGENT: {
            const Vec4 t = prop.tangents[vertex];
            return widen(space.direction_out({t.x, t.y, t.z}), t.w * space.handedness);
        }
        case WRECK_ATTRIBUTE_UV0: return {prop.uv0[vertex].x, prop.uv0[vertex].y};
        case WRECK_ATTRIBUTE_UV1: return {prop.uv1[vertex].x, prop.uv1[vertex].y};
        default: return prop.colors[vertex];
    }
}

}  // namespace

wreck_result wreck_prop_load(const void* bytes, size_t byte_count,
                             const wreck_asset_settings* settings, wreck_prop** prop) {
    WRECK_TRY(check_pointers(bytes, prop));
    wreck_asset_settings ours;
    WRECK_TRY(wreck_asset_settings_defaults(&ours, sizeof ours));
    WRECK_TRY(read_settings(settings, ours));
    if (!is_valid(ours.allocator)) return WRECK_ERROR_NULL_POINTER;
    if (!is_valid(ours.space) || ours.sections > (WRECK_SECTION_RENDER | WRECK_SECTION_PREVIEW))
        return WRECK_ERROR_OUT_OF_RANGE;
    return fracture::load_prop({static_cast<const std::byte*>(bytes), byte_count}, ours, *prop);
}

void wreck_prop_destroy(wreck_prop* prop) {
    if (prop != nullptr) release(prop->block);
}

wreck_result wreck_prop_get_info(const wreck_prop* prop, wreck_prop_info* info, size_t size) {
    WRECK_TRY(check_pointers(prop));
    const auto count = [](auto values) { return static_cast<uint32_t>(values.size()); };
    const records::Header& header = prop->header;
    return write_struct({prop->hash, count(prop->masses), header.pattern, header.surface,
                         header.strength, count(prop->positions), count(prop->indices),
                         attributes_of(*prop), count(prop->materials)},
                        info, size);
}

wreck_result wreck_prop_get_piece(const wreck_prop* prop, uint32_t piece, wreck_piece* info,
                                  size_t size) {
    WRECK_TRY(check_piece(prop, piece));
    const Space& space = prop->space;
    const records::Mass& mass = piece == WRECK_WHOLE ? prop->whole : prop->masses[piece];
    const records::Look& look = look_of(*prop, piece);
    wreck_piece ours{mass.kg, mass.volume * space.unit * square(space.unit),
                     space.vector_out(mass.center)};
    fracture::inertia_out(space, mass, ours.inertia);
    ours.draw_count = prop->has_render ? look.draws.count : 0;
    ours.point_count = look.hull.count;
    for (uint32_t i = 0; i < look.hull.count; ++i) {
        ours.points[i] = space.vector_out(prop->hulls[look.hull.first + i]);
    }
    return write_struct(ours, info, size);
}

wreck_result wreck_prop_get_draw(const wreck_prop* prop, uint32_t piece, uint32_t index,
                                 wreck_piece_draw* draw, size_t size) {
    WRECK_TRY(check_render(prop));
    WRECK_TRY(check_piece(prop, piece));
    const records::Range draws = look_of(*prop, piece).draws;
    WRECK_TRY(check_index(index, draws.count));
    const records::Draw& ours = prop->draws[draws.first + index];
    return write_struct({ours.material, ours.indices.first, ours.indices.count}, draw, size);
}

wreck_result wreck_prop_read_attribute(const wreck_prop* prop, uint32_t attribute,
                                       const wreck_stream* stream) {
    WRECK_TRY(check_render(prop));
    wreck_stream ours{};
    WRECK_TRY(read_struct(stream, sizeof ours, ours));
    WRECK_TRY(check_pointers(ours.data));
    if (attribute > WRECK_ATTRIBUTE_COLOR || (attributes_of(*prop) & 1U << attribute) == 0) {
        return WRECK_ERROR_NOT_AVAILABLE;
    }
    WRECK_TRY(prepare_stream(ours, prop->positions.size()));
    for (size_t vertex = 0; vertex < prop->positions.size(); ++vertex) {
        const Vec4 value = value_of(*prop, attribute, vertex);
        write_stream(ours, vertex, std::span(&value, 1));
    }
    return WRECK_OK;
}

wreck_result wreck_prop_read_indices(const wreck_prop* prop, uint32_t winding, uint32_t* indices,
                                     size_t capacity) {
    WRECK_TRY(check_render(prop));
    WRECK_TRY(check_pointers(indices));
    if (winding > WRECK_WINDING_CLOCKWISE) return WRECK_ERROR_OUT_OF_RANGE;
    if (capacity < prop->indices.size()) return WRECK_ERROR_BUFFER_TOO_SMALL;
    std::ranges::copy(prop->indices, indices);
    if (winding == WRECK_WINDING_CLOCKWISE) {
        for (size_t i = 0; i < prop->indices.size(); i += 3)
            std::swap(indices[i + 1], indices[i + 2]);
    }
    return WRECK_OK;
}

wreck_result wreck_prop_get_material(const wreck_prop* prop, uint32_t material,
                                     wreck_material_info* info, size_t size) {
    WRECK_TRY(check_render(prop));
    WRECK_TRY(check_index(material, prop->materials.size()));
    const records::Material& ours = prop->materials[material];
    return write_struct({&prop->names[ours.name], ours.surface}, info, size);
}

wreck_result wreck_prop_get_preview(const wreck_prop* prop, const void** bytes,
                                    size_t* byte_count) {
    WRECK_TRY(check_pointers(prop, bytes, byte_count));
    if (prop->preview.empty()) return WRECK_ERROR_NOT_AVAILABLE;
    *bytes = prop->preview.data();
    *byte_count = prop->preview.size();
    return WRECK_OK;
}
