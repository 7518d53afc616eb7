#include "stress/scene.hpp"

#include <wreck/drive.h>
#include <wreck/fracture.h>
#include <wreck/haptics.h>

#include <bitset>

#include "runtime/base/functions.hpp"
#include "runtime/vehicle/vehicle.hpp"
#include "stress/peer.hpp"

namespace wreck::test {
namespace {

using host::check;
using host::get;

constexpr float tick_s = 1.0F / 60;
constexpr int scene_ticks = 7200;

template <typename Handle, typename Create, typename... Arguments>
std::shared_ptr<Handle> own(Create create, void (*destroy)(Handle*), Arguments... arguments) {
    Handle* handle = nullptr;
    check(create(arguments..., &handle));
    return {handle, destroy};
}

void require(bool condition, const char* fault) {
    if (!condition) throw std::runtime_error(fault);
}

// The vehicle model and its driver, lapping a bumpy field of changing ground round a pillar.
class Lap {
public:
    Lap(const wreck_asset* asset, const wreck_vehicle* vehicle) : info(host::info_of(asset)) {
        auto settings = get<wreck_drive_settings>(wreck_drive_settings_defaults, nullptr);
        settings.center_of_mass = info.center_of_mass;
        settings.anti_flip = 40;
        std::vector<wreck_drive_wheel> wheels;
        for (uint32_t i = 0; i < info.wheel_count; ++i) {
            wheels.push_back(get<wreck_drive_wheel>(wreck_drive_wheel_defaults, nullptr));
            wheels[i].center = get<wreck_wheel_state>(wreck_vehicle_get_wheel, vehicle, i).center;
            wheels[i].steered = i < 2 ? 1 : 0;
        }
        drive = own(wreck_drive_create, wreck_drive_destroy, &settings, wheels.data(),
                    wheels.size(), sizeof wheels[0]);
        driver = own(wreck_driver_create, wreck_driver_destroy, drive.get(), nullptr);
        const std::array<wreck_waypoint, 3> path{{{{0, 0, 50}}, {{30, 0, 20}}, {{0, 0, -5}}}};
        check(wreck_driver_set_path(driver.get(), path.data(), path.size(), sizeof path[0],
                                    WRECK_PATH_LOOP));
    }

    void tick(wreck_vehicle* vehicle, Digest& digest) {
        steer();
        const float moment = 1.5F * info.mass;
        const wreck_chassis chassis{sizeof chassis,
                                    info.mass,
                                    info.center_of_mass,
                                    {moment, 0, 0, 0, moment, 0, 0, 0, moment},
                                    to_c(velocity),
                                    to_c(spin),
                                    to_c(up() * -gravity_m_s2)};
        const wreck_ground ground{sizeof ground, WRECK_CAST_RAYS, cast, this};
        check(wreck_drive_step(drive.get(), &chassis, &ground, tick_s));
        check(wreck_drive_sync(drive.get(), vehicle));
        const auto status = get<wreck_drive_status>(wreck_drive_get_status, drive.get());
        digest.add(status);
        digest.add(get<wreck_drive_wheel_status>(wreck_drive_get_wheel, drive.get(), 0U).pose);

        velocity += (from_c(status.force) / info.mass + from_c(chassis.gravity)) * tick_s;
        spin += from_c(status.torque) * (tick_s / moment);
        const Quat turn = from_axis_angle(normalize(spin), length(spin) * tick_s);
        pose = pose * Pose{velocity * tick_s, {}} * turn_about(from_c(info.center_of_mass), turn);
        pose.rotation = normalize(pose.rotation);
        velocity = rotate(inverse(turn), velocity);
        distance += length(velocity) * tick_s;
        // With its wheels gone it has no chassis to slide on, so it is put back.
        if (pose.position.y < -1 || up().y < 0.5F) {
            pose = {{pose.position.x, 0.1F, pose.position.z}, {}};
            velocity = spin = {};
        }
    }

    float distance = 0;

private:
    Vec3 up() const { return rotate(inverse(pose.rotation), {0, 1, 0}); }

    static uint32_t cast(void* context, const wreck_wheel_cast* ray, wreck_ground_hit* hits,
                         uint32_t /*capacity*/, size_t /*stride*/) {
        const Lap& lap = *static_cast<const Lap*>(context);
        const Vec3 start = lap.pose * from_c(ray->start);
        const float height = start.y - 0.03F * exact::sin(2 * start.x + 3 * start.z);
        const float descent = -dot(from_c(ray->direction), lap.up());
        if (descent <= 0 || height > ray->distance * descent) return 0;
        const auto band = static_cast<uint32_t>(std::abs(start.z) / 12) % 4;
        hits[0] = {.point = to_c(from_c(ray->start) + from_c(ray->direction) * (height / descent)),
                   .normal = to_c(lap.up()),
                   .surface = WRECK_SURFACE_TARMAC + band};
        return 1;
    }

    void steer() {
        std::array<wreck_probe, WRECK_DRIVER_PROBES> probes{};
        check(
            wreck_driver_read_probes(driver.get(), probes.data(), probes.size(), sizeof probes[0]));
        for (wreck_probe& probe : probes) {
            const Vec3 pillar = inverse(pose) * Vec3{0.5F, 0.7F, 25} - from_c(probe.start);
            const float ahead = dot(pillar, from_c(probe.direction));
            if (ahead < 0 || ahead > probe.length || dot(pillar, pillar) - square(ahead) > 1)
                continue;
            probe.hit = 1;
            probe.distance = ahead;
            probe.normal = to_c(-from_c(probe.direction));
        }
        const wreck_transform place = to_c(pose);
        check(wreck_driver_update(driver.get(), &place, probes.data(), probes.size(),
                                  sizeof probes[0], tick_s));
        const auto controls = get<wreck_drive_controls>(wreck_driver_get_controls, driver.get());
        check(wreck_drive_set_controls(drive.get(), &controls, sizeof controls));
    }

    wreck_asset_info info;
    std::shared_ptr<wreck_drive> drive;
    std::shared_ptr<wreck_driver> driver;
    Pose pose;
    Vec3 velocity, spin;
};

void shatter_props(Digest& digest) {
    const Bytes file = fixture("prop.wreckprop");
    const auto prop = own(wreck_prop_load, wreck_prop_destroy, file.data(), file.size(), nullptr);
    const auto vase = own(wreck_breakable_create, wreck_breakable_destroy, prop.get(), nullptr);
    std::vector<wreck_body> pieces(
        get<wreck_prop_info>(wreck_prop_get_info, prop.get()).piece_count);
    Dice dice{{7}};
    for (int blow = 0; blow < 50; ++blow) {
        const wreck_hit hit{to_c(dice.within(0.2F)), to_c(dice.within(40)),
                            dice.between(0, 30),     to_c(dice.within(5)),
                            to_c(dice.within(5)),    WRECK_HIT_ALWAYS_BREAKS};
        uint32_t outcome = 0;
        uint32_t count = 0;
        check(wreck_breakable_hit(vase.get(), &hit, sizeof hit, &outcome));
        check(wreck_breakable_read_pieces(vase.get(), pieces.data(), pieces.size(),
                                          sizeof pieces[0], &count));
        check(wreck_breakable_repair(vase.get()));
        require(count > 1, "the prop did not shatter");
        digest.add(pieces);
    }
}

void feel(wreck_haptics* haptics, const std::vector<wreck_event>& events, Digest& digest) {
    if (!events.empty()) {
        check(wreck_haptics_add_events(haptics, events.data(), events.size(), sizeof events[0],
                                       nullptr));
    }
    for (int i = 0; i < 4; ++i) {
        digest.add(get<wreck_haptic_sample>(wreck_haptics_sample, haptics, tick_s / 4));
    }
}

void draw_textures(const wreck_asset* asset, const wreck_vehicle* vehicle,
                   const wreck_mask_layout* layout, Digest& digest) {
    const auto field = get<wreck_field_info>(wreck_asset_get_field, asset);
    const auto size = get<wreck_mask_info>(wreck_mask_layout_get_info, layout);
    std::vector<uint16_t> crush(size_t{4} * field.extent[0] * field.extent[1] * field.extent[2]);
    std::vector<uint8_t> paint(crush.size());
    std::vector<uint8_t> mask(size_t{4} * size.width * size.height);
    wreck_field_target textures{sizeof textures, 0,           0, crush.data(), 2 * crush.size(),
                                paint.data(),    paint.size()};
    wreck_mask_target target{sizeof target, 0, 0, mask.data(), mask.size()};
    check(wreck_vehicle_write_field(vehicle, &textures));
    check(wreck_vehicle_write_mask(vehicle, layout, &target));
    digest.add(crush);
    digest.add(paint);
    digest.add(mask);
}

// An artist's single crash shape takes other paths than the three generated ones.
void batter_box(const wreck_vehicle_settings& settings, Digest& digest) {
    const host::Asset asset = host::load(fixture("box.wreck"));
    const host::Vehicle box = host::create(asset.get(), &settings);
    Mayhem mayhem(asset.get(), {{2}});
    Mesh mesh(asset.get());
    for (int tick = 0; tick < 1000; ++tick) {
        mayhem.tick(box.get());
        mesh.write(box.get());
        digest.add(mesh.positions);
        digest.add(mesh.normals);
    }
}

// Folds that rise early, the frame and sprung panels exist only on a car of steel.
void batter_steel(const wreck_vehicle_settings& settings, Digest& digest) {
    const host::Vehicle car = host::create(steel_car(), &settings);
    Peer peer(steel_car(), car.get(), {});
    Mayhem mayhem(steel_car(), {{4}});
    Mesh mesh(steel_car());
    bool bent = false;
    for (int tick = 0; tick < 1200; ++tick) {
        mayhem.tick(car.get());
        peer.tick();
        mesh.write(car.get());
        bent = bent || car->body.field.frame.bent;
        if (tick % 10 != 0) continue;
        digest.add(mesh.positions);
        digest.add(mesh.normals);
        digest.add(observe(steel_car(), car.get()));
    }
    require(bent, "the frame never bent");
    require(peer.settle() && host::hash_of(peer.vehicle.get()) == host::hash_of(car.get()),
            "the bent replica differs");
}

void generate_material(Digest& digest) {
    constexpr uint32_t side = 64;
    std::vector<uint8_t> texels(size_t{4} * side * side);
    for (uint32_t layer = 0; layer <= WRECK_DAMAGE_CREASES; ++layer) {
        check(wreck_generate_damage_texture(layer, side, 1, texels.data(), texels.size()));
        digest.add(texels);
    }
}

}  // namespace

Digests play_scene(uint32_t simd) {
    const Bytes file = fixture("car.wreck");
    const host::Asset asset = host::load(file);
    auto settings = get<wreck_vehicle_settings>(wreck_vehicle_settings_defaults);
    settings.simd = simd;
    const host::Vehicle owner = host::create(asset.get(), &settings);
    wreck_vehicle* car = owner.get();
    const auto recorder = host::make<wreck_recorder>(wreck_recorder_create, car, nullptr);
    const auto haptics = own(wreck_haptics_create, wreck_haptics_destroy, nullptr);
    auto mask = get<wreck_mask_settings>(wreck_mask_settings_defaults);
    mask.width = mask.height = 64;
    const auto layout =
        own(wreck_mask_layout_create, wreck_mask_layout_destroy, asset.get(), &mask);

    Digests digests;
    Peer peer(asset.get(), car, {});
    peer.on_write = [&](std::span<const std::byte> packet) {
        digests["packets"].add(hash_bytes(packet));
    };
    Lap lap(asset.get(), car);
    Mayhem mayhem(asset.get(), {{1}});
    Mesh mesh(asset.get());
    std::bitset<WRECK_EVENT_LATCHED + 1> seen;
    for (int tick = 0; tick < scene_ticks; ++tick) {
        // Each half minute has hits, then long ticks with the engine racing, a repair, and peace.
        const int phase = tick % 1800;
        if (phase == 1200) check(wreck_vehicle_repair(car, nullptr));
        lap.tick(car, digests["drive"]);
        if (phase < 900) {
            mayhem.tick(car);
        } else {
            const wreck_engine racing{4000, 1};
            if (phase < 1200) check(wreck_vehicle_set_engine(car, &racing, sizeof racing));
            check(wreck_vehicle_update(car, phase % 20 == 0 ? 4 : tick_s));
        }
        const std::vector<wreck_event> events = host::events_of(car);
        for (const wreck_event& event : events) seen[event.type] = true;
        feel(haptics.get(), events, digests["haptics"]);
        peer.tick();
        mesh.write(car);
        digests["effects"].add(events);
        digests["effects"].add(host::emitters_of(car));
        if (tick % 20 != 0) continue;
        digests["damage"].add(host::hash_of(car));
        digests["parts"].add(observe(asset.get(), car));
        digests["replica"].add(observe(asset.get(), peer.vehicle.get()));
        for (const auto* stream : {&mesh.positions, &mesh.normals, &mesh.paint}) {
            digests["vertices"].add(*stream);
        }
        digests["vertices"].add(mesh.tangents);
        if (tick % 200 != 0) continue;
        digests["snapshots"].add(host::snapshot_of(car));
        draw_textures(asset.get(), car, layout.get(), digests["textures"]);
    }
    generate_material(digests["textures"]);
    batter_box(settings, digests["vertices"]);
    batter_steel(settings, digests["steel"]);
    shatter_props(digests["fracture"]);

    require(seen.all(), ("some events never happened: " + seen.to_string()).c_str());
    require(lap.distance > 100, "the car hardly drove");
    require(peer.settle() && host::hash_of(peer.vehicle.get()) == host::hash_of(car),
            "the replica differs");
    require(replay_hash(asset.get(), host::recording_of(recorder.get())) == host::hash_of(car),
            "the replay differs");
    return digests;
}

}  // namespace wreck::test
