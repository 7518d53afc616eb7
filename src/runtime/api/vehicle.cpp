#include "runtime/vehicle/vehicle.hpp"

#include "runtime/api/limits.hpp"
#include "runtime/deform/points.hpp"
#include "runtime/parts/cache.hpp"
#include "runtime/state/calls.hpp"

using namespace wreck;
using namespace wreck::api;
using namespace wreck::state;

namespace {

constexpr float max_exaggeration = 100;
constexpr wreck_vehicle_settings default_settings{.size = sizeof(wreck_vehicle_settings),
                                                  .exaggeration = 1,
                                                  .max_contacts = 128,
                                                  .max_events = 192,
                                                  .max_emitters = 32};
constexpr wreck_repair whole_repair{.size = sizeof(wreck_repair), .amount = 1};

wreck_result check_mass(float kg) { return kg == 0 ? WRECK_OK : check_range(kg, 0.001F, 1e7F); }

wreck_result deform_by(decltype(deform_point) deform, const wreck_vehicle* vehicle, uint32_t part,
                       const wreck_vec3* rest, wreck_vec3* deformed) {
    WRECK_TRY(check_pointers(vehicle, rest, deformed));
    const Asset& asset = *vehicle->body.asset;
    WRECK_TRY(check_index(part, asset.parts.size()));
    Vec3 point;
    WRECK_TRY(read_vector(asset.space, *rest, max_length, point));
    *deformed = asset.space.vector_out(deform(asset, vehicle->body.field, part, point));
    return WRECK_OK;
}

}  // namespace

wreck_result wreck_vehicle_settings_defaults(wreck_vehicle_settings* settings, size_t size) {
    return write_defaults(default_settings, settings, size);
}

wreck_result wreck_vehicle_create(const wreck_asset* asset, const wreck_vehicle_settings* settings,
                                  wreck_vehicle** vehicle) {
    WRECK_TRY(check_pointers(asset, vehicle));
    wreck_vehicle_settings own = default_settings;
    WRECK_TRY(read_settings(settings, own));
    if (!is_valid(own.allocator)) return WRECK_ERROR_NULL_POINTER;
    WRECK_TRY(check_range(own.exaggeration, 0, max_exaggeration));
    own.exaggeration = flush(own.exaggeration);
    WRECK_TRY(check_mass(own.mass));
    if (own.max_contacts > 4096 || own.max_events > 65536 || own.max_emitters > 1024 ||
        own.spared >= 2 * WRECK_SPARE_MEMORY || own.simd > WRECK_SIMD_AVX512) {
        return WRECK_ERROR_OUT_OF_RANGE;
    }
    const Kernels* kernels = find_kernels(own.simd);
    if (kernels == nullptr) return WRECK_ERROR_NOT_AVAILABLE;
    Vehicle* created = create_vehicle(*asset, own, *kernels);
    if (created == nullptr) return WRECK_ERROR_OUT_OF_MEMORY;
    *vehicle = created;
    return WRECK_OK;
}

void wreck_vehicle_destroy(wreck_vehicle* vehicle) {
    if (vehicle != nullptr) release(vehicle->block);
}

wreck_result wreck_vehicle_set_exaggeration(wreck_vehicle* vehicle, float exaggeration) {
    WRECK_TRY(check_pointers(vehicle));
    WRECK_TRY(check_range(exaggeration, 0, max_exaggeration));
    vehicle->body.exaggeration = flush(exaggeration);
    return recorded(*vehicle, Call::set_exaggeration, exaggeration);
}

wreck_result wreck_vehicle_set_mass(wreck_vehicle* vehicle, float mass) {
    WRECK_TRY(check_pointers(vehicle));
    WRECK_TRY(check_mass(mass));
    vehicle->body.mass = mass > 0 ? mass : vehicle->body.asset->car.mass;
    invalidate_cache(vehicle->parts);
    return recorded(*vehicle, Call::set_mass, mass);
}

wreck_result wreck_vehicle_update(wreck_vehicle* vehicle, float seconds) {
    WRECK_TRY(check_pointers(vehicle));
    WRECK_TRY(check_range(seconds, 0, 10));
    update(*vehicle, flush(seconds));
    return recorded(*vehicle, Call::update, seconds);
}

wreck_result wreck_vehicle_deform_point(const wreck_vehicle* vehicle, uint32_t part,
                                        const wreck_vec3* rest, wreck_vec3* deformed) {
    return deform_by(deform_point, vehicle, part, rest, deformed);
}

wreck_result wreck_vehicle_deform_mount(const wreck_vehicle* vehicle, uint32_t part,
                                        const wreck_vec3* rest, wreck_vec3* deformed) {
    return deform_by(deform_mount, vehicle, part, rest, deformed);
}

wreck_result wreck_vehicle_get_hull(const wreck_vehicle* vehicle, uint32_t index, wreck_hull* hull,
                                    size_t size) {
    WRECK_TRY(check_pointers(vehicle));
    WRECK_TRY(check_index(index, vehicle->hulls.size()));
    const HullState& state = vehicle->hulls[index];
    wreck_hull own{state.revision, vehicle->body.asset->hulls[index].part};
    const Asset& asset = *vehicle->body.asset;
    const bool live = own.part != 0 && asset.parts[own.part].rigid == 0;
    std::array<Vec3, WRECK_MAX_HULL_POINTS> room;
    for (const format::Probe& probe : format::slice(asset.probes, asset.hulls[index].probes)) {
        room[own.point_count] =
            live ? position_of(vehicle->body.field, layer_of(vehicle->body.field, own.part), probe)
                 : hull_point(asset, index, state, own.point_count);
        ++own.point_count;
    }
    const std::span<Vec3> points = std::span(room).first(own.point_count);
    if (own.part == 0) make_way(points, vehicle->clearances, asset.car.scale);
    for (size_t i = 0; i < points.size(); ++i) own.points[i] = asset.space.vector_out(points[i]);
    return write_struct(own, hull, size);
}

wreck_result wreck_repair_defaults(wreck_repair* repair, size_t size) {
    return write_defaults(whole_repair, repair, size);
}

wreck_result wreck_vehicle_repair(wreck_vehicle* vehicle, const wreck_repair* settings) {
    WRECK_TRY(check_master(vehicle));
    wreck_repair own = whole_repair;
    WRECK_TRY(read_settings(settings, own));
    const Space& space = vehicle->body.asset->space;
    Vec3 center;
    float radius = 0;
    WRECK_TRY(check_range(own.amount, 0, 1));
    WRECK_TRY(read_vector(space, own.center, max_length, center));
    WRECK_TRY(read_scalar(space, own.radius, 0, max_length, radius));
    repair(*vehicle, flush(own.amount), center, radius);
    return recorded(*vehicle, Call::repair, own);
}
