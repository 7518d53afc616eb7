/* The crash of Crash.cs, in C. Both print the same lines.
 *     crash CAR.wreck */
#include <inttypes.h>
#include <stdio.h>
#include <wreck/wreck.h>

static unsigned char file[1 << 24];
static wreck_vec3 positions[1 << 20];

int main(int argc, char** argv) {
    FILE* stream = argc == 2 ? fopen(argv[1], "rb") : NULL;
    if (stream == NULL) return 2;
    wreck_asset* asset = NULL;
    wreck_vehicle* car = NULL;
    wreck_asset_info info = {0};
    wreck_vertex_target target;
    wreck_result failed = wreck_asset_load(file, fread(file, 1, sizeof file, stream), NULL, &asset);
    failed |= wreck_asset_get_info(asset, &info, sizeof info);
    failed |= wreck_vehicle_create(asset, NULL, &car);
    failed |= wreck_vertex_target_defaults(&target, sizeof target);
    target.positions = (wreck_stream){positions, sizeof positions};

    for (int tick = 0; tick < 120 && !failed; ++tick) {
        const float speed = 6 + (float)tick / 10;
        const float side = tick % 40 == 0 ? 1 : -1;
        const wreck_contact contact = {
            .other = (uint64_t)tick,
            .point = {0.25F, info.center_of_mass.y,
                      side > 0 ? info.bounds_max.z : info.bounds_min.z},
            .normal = {0, 0, -side},
            .velocity = {3, 0, -side * speed},
            .impulse = info.mass * speed,
            .other_surface = WRECK_SURFACE_METAL,
            .striker = {.shape = WRECK_STRIKER_CYLINDER, .radius = 0.25F, .axis = {0, 1, 0}}};
        uint32_t events = 0;
        uint64_t hash = 0;
        failed |= wreck_vehicle_add_contacts(car, &contact, tick % 20 == 0, sizeof contact);
        failed |= wreck_vehicle_update(car, 1 / 60.0F);
        failed |= wreck_vehicle_read_events(car, NULL, 0, sizeof(wreck_event), &events, NULL);
        failed |= wreck_vehicle_write_vertices(car, &target);
        failed |= wreck_vehicle_get_hash(car, &hash);
        printf("%016" PRIx64 " %" PRIu32 " events, %" PRIu32 " vertices\n", hash, events,
               target.vertices_written);
    }
    wreck_vehicle_destroy(car);
    wreck_asset_destroy(asset);
    return failed;
}
