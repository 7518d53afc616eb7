/* The native runtime, driven a line at a time, for the tests and the benchmark to compare with.
 *   hit SHAPE RADIUS X Y Z NX NY NZ SPEED IMPULSE   one contact and one update; answers the hash
 *   send NOW                                        answers a packet in hex, or an empty line
 *   ack HEX
 *   time                                            answers the seconds that each hit takes */
#define _POSIX_C_SOURCE 200809L
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <wreck/wreck.h>

static wreck_vehicle* car;
static wreck_vertex_target target;
static wreck_contact hits[256];
static int hit_count;

static void check(wreck_result result) {
    if (result == WRECK_OK) return;
    fprintf(stderr, "peer: %s\n", wreck_result_text(result));
    exit(1);
}

static double now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + 1e-9 * (double)time.tv_nsec;
}

static void strike(const wreck_contact* contact) {
    check(wreck_vehicle_add_contacts(car, contact, 1, sizeof *contact));
    check(wreck_vehicle_update(car, 1.0F / 60));
}

static void hit(const char* line) {
    wreck_contact* c = &hits[hit_count++ % 256];
    float speed;
    uint64_t hash;
    c->other = 7;
    sscanf(line, "hit %u %f %f %f %f %f %f %f %f %f", &c->striker.shape, &c->striker.radius,
           &c->point.x, &c->point.y, &c->point.z, &c->normal.x, &c->normal.y, &c->normal.z, &speed,
           &c->impulse);
    c->velocity = (wreck_vec3){c->normal.x * speed, c->normal.y * speed, c->normal.z * speed};
    strike(c);
    check(wreck_vehicle_get_hash(car, &hash));
    printf("%" PRIx64, hash);
}

/* Each hit is on a new car, as far as its vertices. */
static void time_hits(void) {
    for (int i = 0; i < hit_count && i < 256; ++i) {
        check(wreck_vehicle_repair(car, NULL));
        check(wreck_vehicle_update(car, 1.0F / 60));
        check(wreck_vehicle_write_vertices(car, &target));
        const double start = now();
        strike(&hits[i]);
        check(wreck_vehicle_write_vertices(car, &target));
        printf(i == 0 ? "%g" : " %g", now() - start);
    }
}

static void load(const char* path) {
    static unsigned char file[64 << 20];
    FILE* stream = fopen(path, "rb");
    wreck_asset* asset;
    wreck_lod_info lod;
    check(wreck_asset_load(file, stream ? fread(file, 1, sizeof file, stream) : 0, NULL, &asset));
    check(wreck_vehicle_create(asset, NULL, &car));
    check(wreck_asset_get_lod(asset, 0, &lod, sizeof lod));
    check(wreck_vertex_target_defaults(&target, sizeof target));
    const size_t size = 12 * (size_t)lod.vertex_count;
    target.positions = (wreck_stream){malloc(size), size, 0, WRECK_FORMAT_FLOAT3};
    target.normals = (wreck_stream){malloc(size), size, 0, WRECK_FORMAT_FLOAT3};
}

int main(int count, char** arguments) {
    char line[512];
    unsigned char bytes[1200];
    wreck_sender* sender;
    if (count != 2) return 2;
    load(arguments[1]);
    check(wreck_sender_create(car, NULL, &sender));
    while (fgets(line, sizeof line, stdin)) {
        size_t size = 0;
        if (strncmp(line, "hit", 3) == 0) hit(line);
        if (strncmp(line, "time", 4) == 0) {
            wreck_sender_destroy(sender); /* which would note each hit */
            sender = NULL;
            time_hits();
        }
        if (strncmp(line, "send", 4) == 0) {
            check(wreck_sender_write(sender, atof(line + 4), bytes, sizeof bytes, &size));
            for (size_t i = 0; i < size; ++i) printf("%02x", bytes[i]);
        }
        if (strncmp(line, "ack ", 4) == 0) {
            while (sscanf(line + 4 + 2 * size, "%2hhx", &bytes[size]) == 1) ++size;
            check(wreck_sender_read_acknowledgement(sender, bytes, size));
        }
        puts("");
        fflush(stdout);
    }
    return 0;
}
