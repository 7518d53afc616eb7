// An integration from the installed headers alone, in Unreal's convention: left-handed, +X forward,
// +Y right, +Z up, centimetres. Its vertices are interleaved, packed and triple-buffered.
//     unreal CAR.wreck    (the sample car)
#include <algorithm>
#include <array>
#include <cmath>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <fstream>
#include <iterator>
#include <vector>
#include <wreck/wreck.hpp>

namespace {

void require(bool holds, const char* what) {
    if (holds) return;
    std::fprintf(stderr, "unreal: failed: %s\n", what);
    std::exit(1);
}

void check(wreck_result result) { require(result == WRECK_OK, wreck_result_text(result)); }

wreck_vec3 operator-(wreck_vec3 a, wreck_vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
float dot(wreck_vec3 a, wreck_vec3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
wreck_vec3 cross(wreck_vec3 a, wreck_vec3 b) {
    return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}

// The sideways place of a point, as FTransform::TransformPosition gives it.
float transformed_y(const wreck_transform& pose, wreck_vec3 p) {
    const wreck_vec3 axis{pose.rotation.x, pose.rotation.y, pose.rotation.z};
    const wreck_vec3 t = cross(axis, p);
    return p.y + 2 * (pose.rotation.w * t.y + cross(axis, t).y) + pose.position.y;
}

struct Vertex {
    wreck_vec3 position;
    std::array<int8_t, 4> tangent, normal;
    std::array<uint8_t, 4> paint;
    std::array<float, 2> uv;
    uint32_t engine_data = 0xC0FFEE;
};

// One slot of the ring. Only the reported ranges reach `gpu`.
struct Buffer {
    Buffer(const wreck_asset* asset, uint32_t count) : staging(count) {
        const auto stream = [this](uint32_t format, size_t offset) {
            return wreck::make_stream(std::span(staging), format, offset);
        };
        const wreck_stream uvs = stream(WRECK_FORMAT_FLOAT2, offsetof(Vertex, uv));
        check(wreck_asset_read_attribute(asset, 0, WRECK_ATTRIBUTE_UV0, &uvs));
        check(wreck_vertex_target_defaults(&target, sizeof target));
        target.positions = stream(WRECK_FORMAT_FLOAT3, offsetof(Vertex, position));
        target.tangents = stream(WRECK_FORMAT_SNORM8X4, offsetof(Vertex, tangent));
        target.normals = stream(WRECK_FORMAT_SNORM8X4, offsetof(Vertex, normal));
        target.paint = stream(WRECK_FORMAT_UNORM8X4, offsetof(Vertex, paint));
        target.ranges = ranges.data();
        target.range_capacity = static_cast<uint32_t>(ranges.size());
    }

    void refresh(const wreck_vehicle* car) {
        check(wreck_vehicle_write_vertices(car, &target));
        for (const wreck_range range : std::span(ranges).first(target.range_count))
            std::copy_n(&staging[range.first], range.count, &gpu[range.first]);
    }

    bool equals(const Buffer& other) const {
        return std::memcmp(gpu.data(), other.gpu.data(), gpu.size() * sizeof(Vertex)) == 0;
    }

    std::vector<Vertex> staging, gpu = staging;
    std::vector<wreck_range> ranges = std::vector<wreck_range>(16);
    wreck_vertex_target target;
};

// Unreal's front faces are counterclockwise, and it takes a face's normal as (c - a) x (b - a).
void check_winding(const wreck_asset* asset, const wreck_lod_info& lod, const Buffer& buffer) {
    std::vector<uint32_t> indices(lod.index_count);
    check(wreck::read_indices(asset, 0, WRECK_WINDING_COUNTERCLOCKWISE, indices));
    size_t outward = 0;
    for (size_t i = 0; i < indices.size(); i += 3) {
        const Vertex& a = buffer.gpu[indices[i]];
        const wreck_vec3 face = cross(buffer.gpu[indices[i + 2]].position - a.position,
                                      buffer.gpu[indices[i + 1]].position - a.position);
        outward += dot(face, {float(a.normal[0]), float(a.normal[1]), float(a.normal[2])}) > 0;
    }
    require(outward > indices.size() / 3 * 95 / 100, "triangles face the way of their normals");
}

// Turning right, the car accelerates towards +Y and throws its left door open.
void check_door(const wreck_asset* asset, const wreck_asset_info& info) {
    wreck::Handle<wreck_vehicle> car;
    check(wreck_vehicle_create(asset, nullptr, wreck::out_ptr(car)));
    wreck_part_info door;
    uint32_t index = 0;
    do {
        require(++index < info.part_count, "there is a door on the left");
        check(wreck_asset_get_part(asset, index, &door, sizeof door));
    } while (door.kind != WRECK_PART_DOOR || door.center.y > 0);
    wreck_motion motion;
    check(wreck_motion_defaults(asset, &motion, sizeof motion));
    require(std::abs(motion.gravity.z + 981) < 1, "gravity is in centimetres, down Z");
    motion.acceleration.y = 800;
    check(wreck_vehicle_set_motion(car.get(), &motion));
    check(wreck_vehicle_set_attachment(car.get(), index, WRECK_LOOSE));
    for (int tick = 0; tick < 60; ++tick) check(wreck_vehicle_update(car.get(), 1 / 60.0F));
    wreck_part_state state;
    check(wreck_vehicle_get_part(car.get(), index, &state, sizeof state));
    require(transformed_y(state.pose, door.center) < door.center.y - 20, "the door swings out");
}

// A wall stops the car from 56 km/h in six ticks. Returns the joules that the events report.
float crash(wreck_vehicle* car, const wreck_asset_info& info, std::span<Buffer> ring) {
    constexpr float speed = 56 / 3.6F * 100;
    float joules = 0;
    for (size_t tick = 0; tick < 60; ++tick) {
        const float before = speed * (1 - static_cast<float>(tick) / 6);
        const wreck_contact contact{.other = 1,
                                    .point = {info.bounds_max.x, 0, info.center_of_mass.z},
                                    .normal = {-1, 0, 0},
                                    .velocity = {-before, 0, 0},
                                    .impulse = info.mass * speed / 6,
                                    .closing_speed_after = before - speed / 6,
                                    .striker = {.shape = WRECK_STRIKER_PLANE}};
        check(wreck::add_contacts(car, {&contact, tick < 6 ? 1U : 0U}));
        check(wreck_vehicle_update(car, 1 / 60.0F));
        ring[tick % ring.size()].refresh(car);
        std::array<wreck_event, 256> room;
        std::span<wreck_event> events = room;
        check(wreck::read_events(car, events));
        for (const wreck_event& event : events)
            joules += event.type == WRECK_EVENT_IMPACT ? event.value : 0;
    }
    return joules;
}

}  // namespace

int main(int argc, char** argv) {
    require(argc == 2, "one argument names the car");
    std::ifstream file(argv[1], std::ios::binary);
    const std::vector<char> bytes(std::istreambuf_iterator<char>(file), {});
    wreck_asset_settings settings;
    check(wreck_asset_settings_defaults(&settings, sizeof settings));
    check(wreck_space_preset(WRECK_SPACE_UNREAL, &settings.space));
    wreck::Handle<wreck_asset> asset;
    check(wreck::load(std::as_bytes(std::span(bytes)), asset, &settings));
    require(wreck::load(std::as_bytes(std::span(bytes)).first(9), asset) != WRECK_OK && asset,
            "a failed load leaves the handle alone");

    wreck_asset_info info;
    wreck_lod_info lod;
    check(wreck_asset_get_info(asset.get(), &info, sizeof info));
    check(wreck_asset_get_lod(asset.get(), 0, &lod, sizeof lod));
    wreck::Handle<wreck_vehicle> car;
    check(wreck_vehicle_create(asset.get(), nullptr, wreck::out_ptr(car)));
    const auto buffer = [&] { return Buffer(asset.get(), lod.vertex_count); };
    Buffer pristine = buffer();
    pristine.refresh(car.get());
    check_winding(asset.get(), lod, pristine);
    check_door(asset.get(), info);

    std::array ring{buffer(), buffer(), buffer()};
    const float kinetic = info.mass * (56 / 3.6F) * (56 / 3.6F) / 2;
    require(std::abs(crash(car.get(), info, ring) / kinetic - 1) < 0.05F, "the energy adds up");
    const wreck_vec3 nose{info.bounds_max.x - 10, 0, info.center_of_mass.z};
    wreck_vec3 dented;
    check(wreck_vehicle_deform_point(car.get(), 0, &nose, &dented));
    require(nose.x - dented.x > 30 && nose.x - dented.x < 70, "the crush is that of crash tests");

    // Whatever each slot missed, all now hold what one full write of a restored copy gives.
    size_t bound = 0;
    check(wreck_vehicle_get_save_bound(car.get(), &bound));
    std::vector<std::byte> room(bound);
    std::span snapshot(room);
    check(wreck::save(car.get(), snapshot));
    wreck::Handle<wreck_vehicle> copy;
    check(wreck_vehicle_create(asset.get(), nullptr, wreck::out_ptr(copy)));
    check(wreck::restore(copy.get(), snapshot));
    Buffer whole = buffer();
    whole.refresh(copy.get());
    for (Buffer& slot : ring) {
        slot.refresh(car.get());
        require(slot.equals(whole) && !slot.equals(pristine), "every slot has the dents");
    }
    require(std::ranges::count(whole.gpu, Vertex{}.engine_data, &Vertex::engine_data) ==
                std::ssize(whole.gpu),
            "the engine's own bytes are left alone");

    std::array<wreck_emitter, 32> emitter_room;
    std::span<wreck_emitter> emitters = emitter_room;
    check(wreck_vehicle_set_fire(car.get(), 1));
    check(wreck_vehicle_update(car.get(), 1 / 60.0F));
    check(wreck::read_emitters(car.get(), emitters));
    const auto fire = std::ranges::find(emitters, WRECK_EMITTER_FIRE, &wreck_emitter::kind);
    require(fire != emitters.end() && fire->direction.z > 0.5F && fire->position.x > 50,
            "fire rises from the engine");

    check(wreck_vehicle_repair(car.get(), nullptr));
    ring[0].refresh(car.get());
    require(ring[0].equals(pristine), "repair restores every byte");
    std::printf("Unreal: the nose went in by %.0f cm\n", static_cast<double>(nose.x - dented.x));
}
