/* A host from the time of release 0.1.0: every struct that it passes has that release's size. Under
 * ASan, a runtime that reads or writes past one of them fails too. Run it in tests/fixtures. */
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <wreck/driver.h>
#include <wreck/fracture.h>
#include <wreck/haptics.h>
#include <wreck/wreck.h>

static void require(int holds, const char* what, int line) {
    if (holds) return;
    fprintf(stderr, "program.c:%d: failed: %s\n", line, what);
    exit(1);
}
#define REQUIRE(condition) require(condition, #condition, __LINE__)
#define OK(call) require((call) == WRECK_OK, #call, __LINE__)
/* Declares a struct, and fills it with a call whose last arguments are the struct and its size. */
#define GET(type, name, function, ...) \
    type name;                         \
    OK(function(__VA_ARGS__, &name, sizeof name))
#define DEFAULTS(type, name) \
    type name;               \
    OK(type##_defaults(&(name), sizeof(name)))

static const float tick_s = 1 / 60.0F;
static unsigned char bytes[1 << 21];

static size_t read_file(const char* path) {
    FILE* file = fopen(path, "rb");
    REQUIRE(file != NULL);
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    return size;
}

static uint64_t hash_of(const wreck_vehicle* car) {
    uint64_t hash = 0;
    OK(wreck_vehicle_get_hash(car, &hash));
    return hash;
}

static wreck_vehicle* create(const wreck_asset* asset) {
    DEFAULTS(wreck_vehicle_settings, settings);
    REQUIRE(settings.size == sizeof settings && settings.max_contacts == 128);
    settings.max_contacts = 2;
    wreck_vehicle* car = NULL;
    OK(wreck_vehicle_create(asset, &settings, &car));
    return car;
}

/* Into a wall at 56 km/h, as two points, so that the stride counts. Returns the nose's crush. */
static float hit_wall(const wreck_asset* asset, wreck_vehicle* car, uint32_t flags) {
    GET(wreck_asset_info, info, wreck_asset_get_info, asset);
    const float speed = 56 / 3.6F;
    wreck_contact contacts[2];
    for (int i = 0; i < 2; ++i) {
        contacts[i] = (wreck_contact){
            .other = 7,
            .point = {i == 0 ? -0.3F : 0.3F, info.center_of_mass.y, info.bounds_max.z},
            .normal = {0, 0, -1},
            .velocity = {0, 0, -speed},
            .impulse = info.mass * speed / 2,
            .flags = flags,
            .striker = {.shape = WRECK_STRIKER_PLANE}};
    }
    OK(wreck_vehicle_add_contacts(car, contacts, 2, sizeof contacts[0]));
    REQUIRE(wreck_vehicle_add_contacts(car, contacts, 1, sizeof contacts[0]) == WRECK_ERROR_FULL);
    OK(wreck_vehicle_update(car, tick_s));

    wreck_event events[192];
    uint32_t count = 0;
    OK(wreck_vehicle_read_events(car, events, 192, sizeof events[0], &count, NULL));
    float joules = 0;
    for (uint32_t i = 0; i < count; ++i) {
        if (events[i].type == WRECK_EVENT_IMPACT && events[i].other == 7) joules += events[i].value;
    }
    REQUIRE(fabsf(joules / (info.mass * speed * speed / 2) - 1) < 0.02F);

    const wreck_vec3 nose = {0, info.center_of_mass.y, info.bounds_max.z};
    wreck_vec3 now;
    OK(wreck_vehicle_deform_point(car, 0, &nose, &now));
    return nose.z - now.z;
}

static void check_meshes(const wreck_asset* asset, const wreck_vehicle* crashed) {
    GET(wreck_lod_info, lod, wreck_asset_get_lod, asset, 0);
    uint32_t drawn = 0;
    for (uint32_t i = 0; i < lod.draw_count; ++i) {
        GET(wreck_draw, draw, wreck_asset_get_draw, asset, 0, i);
        GET(wreck_material_info, material, wreck_asset_get_material, asset, draw.material);
        REQUIRE(material.name[0] != '\0');
        drawn += draw.index_count;
    }
    REQUIRE(drawn == lod.index_count);

    DEFAULTS(wreck_vertex_target, target);
    target.positions = (wreck_stream){bytes, sizeof bytes, 0, WRECK_FORMAT_FLOAT3};
    OK(wreck_vehicle_write_vertices(crashed, &target));
    REQUIRE(target.vertices_written == lod.vertex_count);
    OK(wreck_vehicle_write_vertices(crashed, &target));
    REQUIRE(target.vertices_written == 0);

    GET(wreck_field_info, field, wreck_asset_get_field, asset);
    const size_t texels = (size_t)field.extent[0] * field.extent[1] * field.extent[2];
    DEFAULTS(wreck_field_target, textures);
    textures.crush_capacity = 4 * texels * sizeof(uint16_t);
    textures.crush = calloc(textures.crush_capacity, 1);
    OK(wreck_vehicle_write_field(crashed, &textures));
    size_t raised = 0;
    for (size_t i = 0; i < 4 * texels; ++i) raised += textures.crush[i] > 0;
    REQUIRE(raised > 0 && raised < 2 * texels);
    free(textures.crush);
}

static void check_parts(const wreck_asset* asset, wreck_vehicle* car) {
    GET(wreck_asset_info, info, wreck_asset_get_info, asset);
    GET(wreck_health, health, wreck_vehicle_get_health, car);
    REQUIRE(health.radiator < 1 && health.zones[WRECK_ZONE_FRONT] > health.zones[WRECK_ZONE_REAR]);
    GET(wreck_wheel_state, wheel, wreck_vehicle_get_wheel, car, 3);
    GET(wreck_part_info, part, wreck_asset_get_part, asset, wheel.part);
    REQUIRE(part.kind == WRECK_PART_WHEEL && wreck_asset_find_part(asset, part.name) == wheel.part);
    GET(wreck_hull, hull, wreck_vehicle_get_hull, car, part.hull);
    REQUIRE(hull.part == wheel.part && hull.point_count >= 4);

    GET(wreck_motion, motion, wreck_motion_defaults, asset);
    motion.velocity.z = 10;
    OK(wreck_vehicle_set_motion(car, &motion));
    GET(wreck_body, whole, wreck_vehicle_get_body, car, 0);
    OK(wreck_vehicle_set_attachment(car, wheel.part, WRECK_DETACHED));
    GET(wreck_part_state, state, wreck_vehicle_get_part, car, wheel.part);
    GET(wreck_body, gone, wreck_vehicle_get_body, car, wheel.part);
    GET(wreck_body, rest, wreck_vehicle_get_body, car, 0);
    REQUIRE(state.attachment == WRECK_DETACHED && state.carrier == wheel.part);
    REQUIRE(fabsf(whole.mass - rest.mass - gone.mass) < 0.1F && gone.velocity.z > 8);

    const wreck_engine engine = {3000, 1, 0};
    const wreck_wheel_contact mud = {1, WRECK_SURFACE_MUD, 10, 5, 0};
    const wreck_mark mark = {{0, 1, 0}, 0.5F, 0, 1, 0};
    const wreck_bullet bullet = {{info.bounds_max.x, 0.6F, 0}, {-1, 0, 0}, 2000};
    const wreck_explosion blast = {{-3, 0.5F, 0}, 6, 8e5F};
    OK(wreck_vehicle_set_engine(car, &engine, sizeof engine));
    OK(wreck_vehicle_set_wheel_contact(car, 2, &mud, sizeof mud));
    OK(wreck_vehicle_paint(car, &mark, sizeof mark));
    OK(wreck_vehicle_add_bullet(car, &bullet, sizeof bullet));
    OK(wreck_vehicle_add_explosion(car, &blast, sizeof blast));
    OK(wreck_vehicle_set_fire(car, 1));
    OK(wreck_vehicle_update(car, tick_s));
    wreck_emitter emitters[32];
    uint32_t count = 0;
    uint32_t fires = 0;
    OK(wreck_vehicle_read_emitters(car, emitters, 32, sizeof emitters[0], &count, NULL));
    for (uint32_t i = 0; i < count; ++i) fires += emitters[i].kind == WRECK_EMITTER_FIRE;
    REQUIRE(fires > 0);
}

static void check_state(const wreck_asset* asset, const wreck_vehicle* car) {
    wreck_vehicle* other = create(asset);
    size_t size = 0;
    OK(wreck_vehicle_save(car, bytes, sizeof bytes, &size));
    GET(wreck_snapshot_info, saved, wreck_snapshot_get_info, bytes, size);
    GET(wreck_asset_info, info, wreck_asset_get_info, asset);
    OK(wreck_vehicle_restore(other, bytes, size));
    REQUIRE(saved.asset_hash == info.hash && hash_of(other) == hash_of(car));
    OK(wreck_vehicle_restore(other, bytes, read_file("car.snapshot")));
    REQUIRE(hash_of(other) != hash_of(car));
    OK(wreck_vehicle_copy(other, car));
    REQUIRE(hash_of(other) == hash_of(car));
    wreck_vehicle_destroy(other);

    other = create(asset);
    DEFAULTS(wreck_link_settings, link);
    wreck_sender* sender = NULL;
    wreck_receiver* receiver = NULL;
    OK(wreck_sender_create(car, &link, &sender));
    OK(wreck_receiver_create(other, &link, &receiver));
    for (int tick = 0; tick < 600; ++tick) {
        OK(wreck_sender_write(sender, tick / 60.0, bytes, 1200, &size));
        if (size > 0) OK(wreck_receiver_read(receiver, bytes, size));
        OK(wreck_receiver_write_acknowledgement(receiver, bytes, WRECK_ACKNOWLEDGEMENT_SIZE,
                                                &size));
        if (size > 0) OK(wreck_sender_read_acknowledgement(sender, bytes, size));
    }
    GET(wreck_receiver_status, status, wreck_receiver_get_status, receiver);
    REQUIRE(status.complete == 1 && hash_of(other) == hash_of(car));
    wreck_sender_destroy(sender);
    wreck_receiver_destroy(receiver);
    wreck_vehicle_destroy(other);
}

static void check_damage(const wreck_asset* asset) {
    wreck_vehicle* car = create(asset);
    const uint64_t as_new = hash_of(car);
    const float from_speed = hit_wall(asset, car, WRECK_CONTACT_BEFORE_SOLVER);
    OK(wreck_vehicle_update(car, 1));
    DEFAULTS(wreck_repair, repair);
    OK(wreck_vehicle_repair(car, &repair));
    REQUIRE(hash_of(car) == as_new);

    DEFAULTS(wreck_recorder_settings, settings);
    wreck_recorder* recorder = NULL;
    OK(wreck_recorder_create(car, &settings, &recorder));
    const float from_impulse = hit_wall(asset, car, 0);
    REQUIRE(from_impulse > 0.35F && from_impulse < 0.7F);
    REQUIRE(fabsf(from_speed - from_impulse) < 0.02F);
    check_meshes(asset, car);
    check_parts(asset, car);
    check_state(asset, car);

    size_t size = 0;
    OK(wreck_recorder_save(recorder, NULL, 0, bytes, sizeof bytes, &size));
    GET(wreck_recording_info, recorded, wreck_recording_get_info, bytes, size);
    wreck_replay* replay = NULL;
    OK(wreck_replay_create(asset, bytes, size, &replay));
    wreck_replay_frame frame = {0};
    while (!frame.finished) OK(wreck_replay_step(replay, &frame, sizeof frame));
    REQUIRE(hash_of(frame.vehicle) == hash_of(car) && recorded.final_hash == hash_of(car));
    wreck_replay_destroy(replay);
    wreck_recorder_destroy(recorder);
    wreck_vehicle_destroy(car);
}

/* Level tarmac at y = 0. */
static uint32_t cast_down(void* context, const wreck_wheel_cast* cast, wreck_ground_hit* hits,
                          uint32_t capacity, size_t stride) {
    (void)context;
    REQUIRE(capacity > 0 && stride >= sizeof *hits);
    *hits = (wreck_ground_hit){.point = {cast->start.x, 0, cast->start.z},
                               .normal = {0, 1, 0},
                               .surface = WRECK_SURFACE_TARMAC};
    return 1;
}

static void check_drive(const wreck_space* space) {
    GET(wreck_drive_settings, settings, wreck_drive_settings_defaults, space);
    wreck_drive_wheel wheels[4];
    for (int i = 0; i < 4; ++i) {
        OK(wreck_drive_wheel_defaults(space, &wheels[i], sizeof wheels[i]));
        wheels[i].center =
            (wreck_vec3){i % 2 ? -0.8F : 0.8F, wheels[i].radius, i < 2 ? 1.3F : -1.3F};
        wheels[i].driven = i >= 2;
        wheels[i].steered = i < 2;
    }
    wreck_drive* drive = NULL;
    OK(wreck_drive_create(&settings, wheels, 4, sizeof wheels[0], &drive));
    GET(wreck_driver_settings, habits, wreck_driver_settings_defaults, drive);
    wreck_driver* driver = NULL;
    OK(wreck_driver_create(drive, &habits, &driver));
    const wreck_waypoint path[2] = {{.position = {0, 0, 50}}, {.position = {0, 0, 100}}};
    OK(wreck_driver_set_path(driver, path, 2, sizeof path[0], WRECK_PATH_STOP));
    GET(wreck_chassis, chassis, wreck_chassis_defaults, drive);
    chassis.inertia[0] = chassis.inertia[4] = 2500;
    chassis.inertia[8] = 600;
    DEFAULTS(wreck_ground, ground);
    ground.cast = cast_down;
    for (int tick = 0; tick < 20; ++tick) {
        const wreck_transform pose = {.rotation = {0, 0, 0, 1}};
        wreck_probe probes[WRECK_DRIVER_PROBES];
        OK(wreck_driver_read_probes(driver, probes, WRECK_DRIVER_PROBES, sizeof probes[0]));
        OK(wreck_driver_update(driver, &pose, probes, WRECK_DRIVER_PROBES, sizeof probes[0],
                               tick_s));
        GET(wreck_drive_controls, controls, wreck_driver_get_controls, driver);
        OK(wreck_drive_set_controls(drive, &controls, sizeof controls));
        OK(wreck_drive_step(drive, &chassis, &ground, tick_s));
    }
    GET(wreck_drive_status, status, wreck_drive_get_status, drive);
    GET(wreck_drive_wheel_status, rear, wreck_drive_get_wheel, drive, 3);
    GET(wreck_driver_status, driving, wreck_driver_get_status, driver);
    REQUIRE(driving.activity == WRECK_DRIVER_FORWARD && rear.drive_torque > 0);
    REQUIRE(status.wheels_grounded == 4 && status.force.z > 0);
    REQUIRE(fabsf(status.force.y / (chassis.mass * 9.81F) - 1) < 0.2F);
    wreck_driver_destroy(driver);
    wreck_drive_destroy(drive);
}

static void check_fracture(void) {
    wreck_prop* prop = NULL;
    OK(wreck_prop_load(bytes, read_file("prop.wreckprop"), NULL, &prop));
    GET(wreck_piece, whole, wreck_prop_get_piece, prop, WRECK_WHOLE);
    DEFAULTS(wreck_breakable_settings, settings);
    wreck_breakable* breakable = NULL;
    OK(wreck_breakable_create(prop, &settings, &breakable));
    const wreck_hit hit = {.point = whole.center_of_mass,
                           .impulse = {0, 0, 2 * whole.mass},
                           .closing_speed = 2,
                           .flags = WRECK_HIT_ALWAYS_BREAKS};
    uint32_t outcome = 0;
    uint32_t count = 0;
    wreck_body pieces[5];
    OK(wreck_breakable_hit(breakable, &hit, sizeof hit, &outcome));
    OK(wreck_breakable_read_pieces(breakable, pieces, 5, sizeof pieces[0], &count));
    float momentum = 0;
    for (uint32_t i = 0; i < count; ++i) momentum += pieces[i].mass * pieces[i].velocity.z;
    REQUIRE(outcome == WRECK_OUTCOME_SHATTERED && fabsf(momentum / hit.impulse.z - 1) < 0.01F);
    wreck_breakable_destroy(breakable);
    wreck_prop_destroy(prop);
}

static void check_haptics(void) {
    DEFAULTS(wreck_haptics_settings, settings);
    wreck_haptics* haptics = NULL;
    OK(wreck_haptics_create(&settings, &haptics));
    const wreck_event crash[2] = {{.type = WRECK_EVENT_REPAIRED},
                                  {.type = WRECK_EVENT_IMPACT, .value = 1e5F, .direction = {1}}};
    uint32_t played = 0;
    OK(wreck_haptics_add_events(haptics, crash, 2, sizeof crash[0], &played));
    GET(wreck_haptic_sample, sample, wreck_haptics_sample, haptics, 0.001F);
    REQUIRE(played == 1 && sample.voices == 1);
    wreck_haptics_destroy(haptics);
}

int main(void) {
    REQUIRE(wreck_version() >= 100);
    DEFAULTS(wreck_asset_settings, settings);
    wreck_asset* asset = NULL;
    const size_t size = read_file("car.wreck");
    REQUIRE(wreck_asset_load(bytes, size - 1, &settings, &asset) == WRECK_ERROR_CORRUPT);
    OK(wreck_asset_load(bytes, size, &settings, &asset));
    check_damage(asset);
    check_drive(&settings.space);
    check_fracture();
    check_haptics();
    wreck_asset_destroy(asset);
    return 0;
}
