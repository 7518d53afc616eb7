/* The five calls: load, create, add a contact, update, write vertices.
 *     wreck cook -o car.wreck && minimal car.wreck */
#include <stdio.h>
#include <stdlib.h>
#include <wreck/wreck.h>

static void check(wreck_result result) {
    if (result == WRECK_OK) return;
    fprintf(stderr, "minimal: %s\n", wreck_result_text(result));
    exit(1);
}

static wreck_asset* load(const char* path) {
    FILE* file = fopen(path, "rb");
    const long size = file != NULL && fseek(file, 0, SEEK_END) == 0 ? ftell(file) : -1;
    void* bytes = size >= 0 ? malloc((size_t)size + 1) : NULL;
    if (bytes == NULL) {
        perror(path);
        exit(1);
    }
    rewind(file);
    wreck_asset* asset = NULL;
    check(wreck_asset_load(bytes, fread(bytes, 1, (size_t)size, file), NULL, &asset)); /* 1 */
    fclose(file);
    free(bytes);
    return asset;
}

int main(int argc, char** argv) {
    if (argc != 2) {
        fputs("usage: minimal CAR.wreck\n", stderr);
        return 2;
    }
    wreck_asset* asset = load(argv[1]);
    wreck_vehicle* car = NULL;
    check(wreck_vehicle_create(asset, NULL, &car)); /* 2 */

    /* In a game this is your mapped vertex buffer, with your stride and format. */
    wreck_asset_info info;
    wreck_lod_info lod;
    wreck_vertex_target target;
    check(wreck_asset_get_info(asset, &info, sizeof info));
    check(wreck_asset_get_lod(asset, 0, &lod, sizeof lod));
    check(wreck_vertex_target_defaults(&target, sizeof target));
    target.positions.capacity = lod.vertex_count * sizeof(wreck_vec3);
    target.positions.data = malloc(target.positions.capacity);
    check(wreck_vehicle_write_vertices(car, &target));

    /* Your physics engine stops the car against a wall from 56 km/h. */
    const float speed = 56 / 3.6F;
    const wreck_contact contact = {.point = {0, info.center_of_mass.y, info.bounds_max.z},
                                   .normal = {0, 0, -1},
                                   .velocity = {0, 0, -speed},
                                   .impulse = info.mass * speed,
                                   .striker = {.shape = WRECK_STRIKER_PLANE}};
    check(wreck_vehicle_add_contacts(car, &contact, 1, sizeof contact)); /* 3 */
    check(wreck_vehicle_update(car, 1 / 60.0F));                         /* 4 */
    check(wreck_vehicle_write_vertices(car, &target));                   /* 5 */

    wreck_vec3 nose;
    check(wreck_vehicle_deform_point(car, 0, &contact.point, &nose));
    printf("The nose is %.2f m shorter. Upload %u of %u vertices.\n", contact.point.z - nose.z,
           (unsigned)target.vertices_written, (unsigned)lod.vertex_count);

    free(target.positions.data);
    wreck_vehicle_destroy(car);
    wreck_asset_destroy(asset);
    return 0;
}
