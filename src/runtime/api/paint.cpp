#include "runtime/api/limits.hpp"
#include "runtime/field/texture.hpp"
#include "runtime/paint/brush.hpp"
#include "runtime/state/calls.hpp"

using namespace wreck;
using namespace wreck::api;
using namespace wreck::state;

wreck_result wreck_vehicle_paint(wreck_vehicle* vehicle, const wreck_mark* mark, size_t size) {
    WRECK_TRY(check_master(vehicle));
    wreck_mark own{};
    WRECK_TRY(read_struct(mark, size, own));
    const Space& space = vehicle->body.asset->space;
    const Vec3 add = flush(Vec3{own.scratch, own.dirt, own.soot});
    Vec3 center;
    float radius = 0;
    WRECK_TRY(read_vector(space, own.center, max_length, center));
    WRECK_TRY(read_scalar(space, own.radius, 0, max_length, radius));
    WRECK_TRY(check_range(add, 1));
    if (is_lean(vehicle->body)) return WRECK_ERROR_NOT_AVAILABLE;
    paint_sphere(vehicle->body, vehicle->parts, vehicle->painter, center, {}, radius, add,
                 Pace::mark);
    return recorded(*vehicle, Call::paint, own);
}

wreck_result wreck_field_target_defaults(wreck_field_target* target, size_t size) {
    return write_defaults({}, target, size);
}

wreck_result wreck_vehicle_write_field(const wreck_vehicle* vehicle, wreck_field_target* target) {
    WRECK_TRY(check_pointers(vehicle, target));
    wreck_field_target own{};
    WRECK_TRY(read_settings(target, own));
    if (own.revision > vehicle->body.field.revision) return WRECK_ERROR_OUT_OF_RANGE;
    const size_t values = texture_box(*vehicle->body.asset).count() * texel_channels;
    if ((own.crush != nullptr && own.crush_capacity < values * sizeof(uint16_t)) ||
        (own.paint != nullptr && own.paint_capacity < values) ||
        (own.boxes != nullptr && own.box_capacity == 0)) {
        return WRECK_ERROR_BUFFER_TOO_SMALL;
    }
    write_field_textures(*vehicle->body.asset, vehicle->body.field, own);
    target->revision = own.revision;
    target->box_count = own.box_count;
    target->boxes_merged = own.boxes_merged;
    target->texels_written = own.texels_written;
    return WRECK_OK;
}
