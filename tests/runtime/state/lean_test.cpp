// Vehicles that are spared memory. Each is compared with one that is spared as much, and has room.
#include <wreck/paint.h>

#include <map>

#include "state_test.hpp"

using namespace wreck;
using namespace wreck::test;

namespace {

constexpr uint32_t only_dents = WRECK_SPARE_PAINT | WRECK_SPARE_PARTS;

host::Vehicle spared(const wreck_asset* asset, uint32_t kinds) {
    auto settings = host::get<wreck_vehicle_settings>(wreck_vehicle_settings_defaults);
    settings.spared = kinds;
    return host::create(asset, &settings);
}

// Hits, and rounds that leave holes.
void attack(const wreck_asset* asset, wreck_vehicle* vehicle, uint64_t seed) {
    Mayhem mayhem(asset, {{seed}});
    for (int i = 0; i < 12; ++i) {
        const wreck_contact hit = mayhem.hit();
        const wreck_bullet bullet{hit.point, hit.normal, 2000};
        host::check(wreck_vehicle_add_contacts(vehicle, &hit, 1, sizeof hit));
        host::check(wreck_vehicle_add_bullet(vehicle, &bullet, sizeof bullet));
        for (int tick = 0; tick < 4; ++tick) host::check(wreck_vehicle_update(vehicle, tick_s));
    }
}

Mesh mesh_of(const wreck_asset* asset, const host::Vehicle& vehicle) {
    Mesh mesh(asset);
    std::ranges::fill(mesh.paint, Vec3{1, 1, 1});
    mesh.write(vehicle.get());
    return mesh;
}

uint64_t textures_of(const wreck_asset* asset, const host::Vehicle& vehicle) {
    const auto [x, y, z] = host::get<wreck_field_info>(wreck_asset_get_field, asset).extent;
    std::vector<uint16_t> crush(size_t{4} * x * y * z, 1);
    std::vector<uint8_t> paint(crush.size(), 1);
    auto target = host::get<wreck_field_target>(wreck_field_target_defaults);
    target.crush = crush.data();
    target.crush_capacity = std::span(crush).size_bytes();
    target.paint = paint.data();
    target.paint_capacity = paint.size();
    host::check(wreck_vehicle_write_field(vehicle.get(), &target));
    Digest digest;
    digest.add(crush);
    digest.add(paint);
    return digest.value;
}

uint32_t holes_in(const wreck_asset* asset, const host::Vehicle& vehicle) {
    uint32_t sum = 0;
    for (uint32_t part = 0; part < host::info_of(asset).part_count; ++part) {
        uint32_t count = 0;
        host::check(
            wreck_vehicle_read_holes(vehicle.get(), part, nullptr, 0, sizeof(wreck_hole), &count));
        sum += count;
    }
    return sum;
}

enum class Way : uint8_t { snapshot, copy, carry, packets };

wreck_result hand_over(Way way, const wreck_asset* asset, const host::Vehicle& from,
                       const host::Vehicle& to) {
    const Bytes saved = host::snapshot_of(from.get());
    if (way == Way::snapshot) return restore(to, saved);
    if (way == Way::copy) return wreck_vehicle_copy(to.get(), from.get());
    if (way == Way::carry) {
        const auto carry =
            host::make<wreck_carry>(wreck_carry_create, asset, saved.data(), saved.size(), nullptr);
        return wreck_vehicle_carry(to.get(), carry.get());
    }
    const auto sender = host::make<wreck_sender>(wreck_sender_create, from.get(), nullptr);
    const auto receiver = host::make<wreck_receiver>(wreck_receiver_create, to.get(), nullptr);
    Bytes packet(60000);
    size_t size = 0;
    host::check(wreck_sender_write(sender.get(), 0, packet.data(), packet.size(), &size));
    return wreck_receiver_read(receiver.get(), packet.data(), size);
}

}  // namespace

TEST_CASE("A lean vehicle crashes, saves and hashes as one that has the room") {
    const wreck_asset* asset = GENERATE(small_car(), steel_car());
    for (uint64_t seed = 0; seed < 10; ++seed) {
        CAPTURE(seed);
        const host::Vehicle lean = spared(asset, WRECK_SPARE_MEMORY);
        const host::Vehicle roomy = spared(asset, only_dents);
        attack(asset, lean.get(), seed);
        attack(asset, roomy.get(), seed);
        REQUIRE(mesh_of(asset, lean).positions != mesh_of(asset, host::create(asset)).positions);
        const wreck_repair some{sizeof some, 0.3F, {0, 0.5F, 2}, 1};
        for (const auto* each : {&lean, &roomy})
            host::check(wreck_vehicle_repair(each->get(), &some));

        CHECK(mesh_of(asset, lean).same_as(mesh_of(asset, roomy)));
        CHECK(textures_of(asset, lean) == textures_of(asset, roomy));
        CHECK(observe(asset, lean.get()) == observe(asset, roomy.get()));
        CHECK(host::hash_of(lean.get()) == host::hash_of(roomy.get()));
        CHECK(host::snapshot_of(lean.get()) == host::snapshot_of(roomy.get()));
    }
}

TEST_CASE("Whatever a game does to a lean vehicle, a whole one can take over from it") {
    const Way way = GENERATE(Way::snapshot, Way::copy, Way::packets);
    const wreck_asset* asset = steel_car();
    for (uint64_t seed = 0; seed < 10; ++seed) {
        CAPTURE(way, seed);
        const host::Vehicle lean = spared(asset, WRECK_SPARE_MEMORY);
        Mayhem mayhem(asset, {{seed}});
        for (int tick = 0; tick < 400; ++tick) mayhem.tick(lean.get());
        for (const host::Vehicle& next :
             {battered(asset, seed + 100), spared(asset, WRECK_SPARE_MEMORY)}) {
            REQUIRE(hand_over(way, asset, lean, next) == WRECK_OK);
            CHECK(host::hash_of(next.get()) == host::hash_of(lean.get()));
            CHECK(mesh_of(asset, next).same_as(mesh_of(asset, lean)));
        }
    }
}

TEST_CASE("A lean vehicle takes another's dents, and leaves out its paint and its holes") {
    const Way way = GENERATE(Way::snapshot, Way::copy, Way::carry, Way::packets);
    CAPTURE(way);
    const wreck_asset* asset = steel_car();
    const host::Vehicle marked = spared(asset, WRECK_SPARE_PARTS);
    attack(asset, marked.get(), 1);
    const Mesh clean = mesh_of(asset, host::create(asset));
    REQUIRE(mesh_of(asset, marked).paint != clean.paint);
    REQUIRE(holes_in(asset, marked) > 0);

    const host::Vehicle lean = spared(asset, WRECK_SPARE_MEMORY);
    const host::Vehicle roomy = spared(asset, only_dents);
    REQUIRE(hand_over(way, asset, marked, lean) == WRECK_OK);
    REQUIRE(hand_over(way, asset, marked, roomy) == WRECK_OK);
    CHECK(mesh_of(asset, lean).positions == mesh_of(asset, roomy).positions);
    CHECK(mesh_of(asset, lean).positions != clean.positions);
    CHECK(mesh_of(asset, lean).paint == clean.paint);
    CHECK(holes_in(asset, lean) == 0);
}

TEST_CASE("A lean replica repeats the dents of a vehicle that is marked, over a lossy link") {
    const wreck_asset* asset = steel_car();
    const host::Vehicle server = spared(asset, WRECK_SPARE_PARTS);
    Peer peer(asset, server.get(), {});
    peer.receiver.reset();
    peer.vehicle = spared(asset, WRECK_SPARE_MEMORY);
    peer.receiver = host::make<wreck_receiver>(wreck_receiver_create, peer.vehicle.get(), nullptr);
    for (uint64_t seed = 0; seed < 4; ++seed) {
        REQUIRE(peer.settle());
        attack(asset, server.get(), seed);
    }
    REQUIRE(peer.settle());
    CHECK(mesh_of(asset, peer.vehicle).positions == mesh_of(asset, server).positions);
    CHECK(mesh_of(asset, peer.vehicle).paint == mesh_of(asset, host::create(asset)).paint);
}

TEST_CASE("A lean vehicle refuses what it has no room for, and stays as it was") {
    const wreck_asset* asset = steel_car();
    const uint32_t door = first_of_kind(asset, WRECK_PART_DOOR);
    const host::Vehicle lean = spared(asset, WRECK_SPARE_MEMORY);
    attack(asset, lean.get(), 2);
    const Bytes before = host::snapshot_of(lean.get());

    const wreck_mark mud{.dirt = 1};
    CHECK(wreck_vehicle_paint(lean.get(), &mud, sizeof mud) == WRECK_ERROR_NOT_AVAILABLE);
    CHECK(wreck_vehicle_hold_part(lean.get(), door, 1, 0) == WRECK_ERROR_NOT_AVAILABLE);
    CHECK(wreck_vehicle_release_part(lean.get(), door) == WRECK_ERROR_NOT_AVAILABLE);
    CHECK(wreck_vehicle_set_attachment(lean.get(), door, WRECK_LOOSE) == WRECK_ERROR_NOT_AVAILABLE);

    const host::Vehicle doorless = host::create(asset);
    host::check(wreck_vehicle_set_attachment(doorless.get(), door, WRECK_DETACHED));
    for (const Way way : {Way::snapshot, Way::copy, Way::carry})
        CHECK(hand_over(way, asset, doorless, lean) == WRECK_ERROR_NOT_AVAILABLE);
    CHECK(host::snapshot_of(lean.get()) == before);
    CHECK(hand_over(Way::packets, asset, doorless, lean) == WRECK_ERROR_NOT_AVAILABLE);

    const uint32_t pane = first_of_kind(asset, WRECK_PART_GLASS);
    host::check(wreck_vehicle_set_condition(lean.get(), pane, WRECK_BROKEN));
    CHECK(host::get<wreck_part_state>(wreck_vehicle_get_part, lean.get(), pane).condition ==
          WRECK_BROKEN);
}

TEST_CASE("A lean replica of a vehicle that loses parts refuses their packets, and keeps its own") {
    const wreck_asset* asset = steel_car();
    const host::Vehicle server = host::create(asset);
    const host::Vehicle lean = spared(asset, WRECK_SPARE_MEMORY);
    const auto receiver = host::make<wreck_receiver>(wreck_receiver_create, lean.get(), nullptr);
    std::map<wreck_result, int> results;
    Peer whole(asset, server.get(), perfect_link);
    whole.packet_size = WRECK_MIN_PACKET_CAPACITY;
    whole.on_read = [&](std::span<const std::byte> packet) {
        const uint64_t before = host::hash_of(lean.get());
        const wreck_result read = wreck_receiver_read(receiver.get(), packet.data(), packet.size());
        ++results[read];
        if (read != WRECK_OK) REQUIRE(host::hash_of(lean.get()) == before);
    };
    Mayhem mayhem(asset, {{GENERATE(as<uint64_t>{}, 1, 2, 3)}});
    for (int tick = 0; tick < 600; ++tick) {
        mayhem.tick(server.get());
        whole.tick();
        host::check(wreck_vehicle_update(lean.get(), tick_s));
    }
    CHECK(results[WRECK_OK] > 0);
    CHECK(results[WRECK_ERROR_NOT_AVAILABLE] > 0);
    CHECK(results.size() == 2);
    for (uint32_t part = 0; part < host::info_of(asset).part_count; ++part)
        CHECK(host::state_of(lean.get(), part).attachment == WRECK_ATTACHED);
}
