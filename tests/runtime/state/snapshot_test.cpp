// Snapshots, copies and the hash.
#include "runtime/state/range_coder.hpp"
#include "runtime/vehicle/vehicle.hpp"
#include "state_test.hpp"
#include "tools/scenario/scenario.hpp"

#ifdef WRECK_HAS_COOKER
#include "cook/cook.hpp"
#include "tools/sample/car.hpp"
#endif

using namespace wreck;
using namespace wreck::test;
using host::hash_of;
using host::snapshot_of;

namespace {

host::Vehicle after(scenario::Kind kind, const wreck_asset* asset = car()) {
    host::Vehicle vehicle = host::create(asset);
    scenario::run(asset, vehicle.get(), {kind});
    return vehicle;
}

// Weights and paint that no prediction helps with.
void fill_with_noise(Field& field) {
    Random random{1};
    for (size_t index = 0; index < field.layers.size(); ++index) {
        Layer& layer = field.layers[index];
        for (uint16_t& weight : layer.crush) weight = static_cast<uint16_t>(random.below(4096));
        for (Paint& paint : layer.paint) {
            for (uint8_t& value : paint) value = static_cast<uint8_t>(random.below(256));
        }
        layer.in_use = !layer.box.empty();
        touch_crush(field, index, layer.box, 7);
        touch_paint(field, index, layer.box);
    }
}

}  // namespace

TEST_CASE("Snapshots of the standard crashes are small, and restore every vertex") {
    const auto [kind, most] =
        GENERATE(table<scenario::Kind, size_t>({{scenario::Kind::none, 64},
                                                {scenario::Kind::wall, 12000},
                                                {scenario::Kind::derby, 64000}}));
    const host::Vehicle vehicle = after(kind);
    const Bytes saved = snapshot_of(vehicle.get());
    CHECK(saved.size() <= most);

    const host::Vehicle loaded = battered(car(), 1, 30);
    Mesh kept(car());
    kept.write(loaded.get());
    REQUIRE(restore(loaded, saved) == WRECK_OK);
    Mesh original(car());
    original.write(vehicle.get());
    kept.write(loaded.get());
    CHECK(kept.same_as(original));
    CHECK(hash_of(loaded.get()) == hash_of(vehicle.get()));
}

TEST_CASE("What follows a restore or a copy is as if the game had never stopped") {
    const bool by_copy = GENERATE(false, true);
    const bool is_twin_new = GENERATE(false, true);
    for (uint64_t seed = 0; seed < 60; ++seed) {
        CAPTURE(by_copy, is_twin_new, seed);
        const host::Vehicle vehicle = host::create(small_car());
        // One that was never hit has been skipping its impacts.
        const host::Vehicle twin =
            is_twin_new ? host::create(small_car()) : battered(small_car(), seed + 1000, 40);
        if (is_twin_new) host::check(wreck_vehicle_update(twin.get(), 0.01F));
        Mayhem mayhem(small_car(), {{seed}});
        for (uint64_t tick = 0; tick < 20 + 3 * seed; ++tick) mayhem.tick(vehicle.get());
        // Between two updates, with contacts or events waiting.
        for (int call = 0; call < 3; ++call) mayhem.call(vehicle.get());
        host::check(wreck_vehicle_set_exaggeration(vehicle.get(), 1));
        host::check(by_copy ? wreck_vehicle_copy(twin.get(), vehicle.get())
                            : restore(twin, snapshot_of(vehicle.get())));
        REQUIRE(host::events_of(twin.get()).empty());

        Mayhem same = mayhem;
        for (int tick = 0; tick < 40; ++tick) {
            mayhem.tick(vehicle.get());
            same.tick(twin.get());
            REQUIRE(observe(small_car(), twin.get()) == observe(small_car(), vehicle.get()));
        }
        REQUIRE(snapshot_of(twin.get()) == snapshot_of(vehicle.get()));
    }
}

TEST_CASE("Saving and loading 100 times, or loading twice, changes nothing") {
    host::Vehicle vehicle = battered(small_car(), 5);
    const uint64_t hash = hash_of(vehicle.get());
    const Bytes first = snapshot_of(vehicle.get());
    for (int generation = 0; generation < 100; ++generation) {
        const Bytes saved = snapshot_of(vehicle.get());
        vehicle = host::create(small_car());
        REQUIRE(restore(vehicle, saved) == WRECK_OK);
    }
    Mesh mesh(small_car());
    mesh.write(vehicle.get());
    const auto hull = [&] {
        return host::get<wreck_hull>(wreck_vehicle_get_hull, vehicle.get(), 0U);
    };
    const uint64_t revision = hull().revision;
    REQUIRE(restore(vehicle, first) == WRECK_OK);
    CHECK(snapshot_of(vehicle.get()) == first);
    CHECK(hash_of(vehicle.get()) == hash);
    CHECK(mesh.write(vehicle.get()) == 0);
    CHECK(revision > 1);
    CHECK(hull().revision == revision);
}

TEST_CASE("A rollback rewrites only the vertices near what it undoes") {
    const host::Vehicle vehicle = after(scenario::Kind::rear);
    const host::Vehicle spare = host::create(car());
    Mesh mesh(car());
    mesh.write(vehicle.get());
    const Mesh before = mesh;
    host::check(wreck_vehicle_copy(spare.get(), vehicle.get()));
    knock(car(), vehicle.get(), {0.9F, 0.6F, 0.8F}, {-1, 0, 0}, 2.5F);
    mesh.write(vehicle.get());
    REQUIRE_FALSE(mesh.same_as(before));
    host::check(wreck_vehicle_copy(vehicle.get(), spare.get()));
    CHECK(mesh.write(vehicle.get()) < mesh.positions.size() / 4);
    CHECK(mesh.same_as(before));
}

TEST_CASE("After 10,000 hits a snapshot is still within its bound") {
    // With no room for queues, the bound is little more than the field uncompressed.
    const wreck_vehicle_settings settings{
        .size = sizeof settings, .exaggeration = 1, .max_contacts = 1};
    const host::Vehicle vehicle = host::create(small_car(), &settings);
    size_t bound = 0;
    host::check(wreck_vehicle_get_save_bound(vehicle.get(), &bound));
    Mayhem mayhem(small_car(), {{2}});
    std::vector<size_t> sizes;
    for (int hit = 1; hit <= 10000; ++hit) {
        const wreck_contact contact = mayhem.hit();
        knock(small_car(), vehicle.get(), from_c(contact.point), from_c(contact.normal),
              mayhem.dice.between(1, 5));
        if (hit % 1000 == 0) sizes.push_back(snapshot_of(vehicle.get()).size());
    }
    CHECK(std::ranges::max(sizes) < bound / 2);
    CHECK(sizes.back() < 2 * sizes.front());
}

TEST_CASE("A field of noise stays within the bound, and fits the smallest packets") {
    const host::Vehicle vehicle = host::create(small_car());
    fill_with_noise(vehicle->body.field);
    assign_sources(*vehicle->body.asset, vehicle->body.field);
    size_t bound = 0;
    host::check(wreck_vehicle_get_save_bound(vehicle.get(), &bound));
    const Bytes saved = snapshot_of(vehicle.get());
    CHECK(saved.size() <= bound);
    const host::Vehicle loaded = host::create(small_car());
    REQUIRE(restore(loaded, saved) == WRECK_OK);
    CHECK(hash_of(loaded.get()) == hash_of(vehicle.get()));

    Peer peer(small_car(), vehicle.get(), perfect_link);
    peer.packet_size = WRECK_MIN_PACKET_CAPACITY;
    REQUIRE(peer.settle());
    CHECK(hash_of(peer.vehicle.get()) == hash_of(vehicle.get()));
}

TEST_CASE("The range coder comes close to the entropy, and decodes what it encoded") {
    const float share = GENERATE(0.002F, 0.1F, 0.5F, 0.97F);
    constexpr int count = 200000;
    Bytes bytes(count);
    const auto code = [share](auto& coder) {
        Random random{1};
        state::Chance chance;
        int wrong = 0;
        for (int i = 0; i < count; ++i) {
            const bool bit = random.unit() < share;
            wrong += coder.bit(chance, coder.encodes && bit) != bit ? 1 : 0;
        }
        return wrong;
    };
    state::RangeEncoder encoder(bytes);
    code(encoder);
    bytes.resize(encoder.finish());
    state::RangeDecoder decoder(bytes);
    CHECK(code(decoder) == 0);
    const double entropy = -share * std::log2(share) - (1 - share) * std::log2(1 - share);
    CHECK(8.0 * static_cast<double>(bytes.size()) / count == Approx(entropy).margin(0.01));
}

TEST_CASE("The hash covers all of the damage and none of the motion") {
    const uint32_t door = first_of_kind(small_car(), WRECK_PART_DOOR);
    const uint32_t pane = first_of_kind(small_car(), WRECK_PART_GLASS);
    const host::Vehicle vehicle = host::create(small_car());
    wreck_vehicle* v = vehicle.get();
    std::vector<uint64_t> seen{hash_of(v)};
    const auto is_new = [&](wreck_result result) {
        seen.push_back(hash_of(v));
        return result == WRECK_OK && std::ranges::count(seen, seen.back()) == 1;
    };
    const wreck_mark speck{{0, 0.5F, 0}, 0.1F, 0, 0.02F, 0};
    CHECK(is_new(wreck_vehicle_paint(v, &speck, sizeof speck)));
    CHECK(is_new(wreck_vehicle_set_condition(v, pane, WRECK_CRACKED)));
    CHECK(is_new(wreck_vehicle_set_fire(v, 0.1F)));
    host::check(wreck_vehicle_set_fire(v, 0));
    CHECK(is_new(wreck_vehicle_set_attachment(v, door, WRECK_LOOSE)));

    auto turn = host::get<wreck_motion>(wreck_motion_defaults, small_car());
    turn.acceleration.x = host::part_of(small_car(), door).center.x > 0 ? -0.5F : 0.5F;
    const float angle = host::state_of(v, door).angle;
    host::check(wreck_vehicle_set_motion(v, &turn));
    host::check(wreck_vehicle_update(v, 0.5F));
    CHECK(host::state_of(v, door).angle > angle);
    CHECK(hash_of(v) == seen.back());

    knock(small_car(), v, {0, 0.5F, 2.2F}, {0, 0, -1}, 4);
    CHECK(is_new(WRECK_OK));
    host::check(wreck_vehicle_repair(v, nullptr));
    CHECK(hash_of(v) == seen.front());
}

TEST_CASE("A server holds no mesh, and reaches the same hash") {
    const host::Asset server = host::load(car_bytes("sample"), 0);
    CHECK(host::info_of(server.get()).lod_count == 0);
    CHECK(server->block.size < car()->block.size / 4);
    CHECK(hash_of(after(scenario::Kind::corner, server.get()).get()) ==
          hash_of(after(scenario::Kind::corner).get()));
}

TEST_CASE("A snapshot crosses to another space") {
    wreck_space unreal{};
    host::check(wreck_space_preset(WRECK_SPACE_UNREAL, &unreal));
    const host::Asset asset = host::load(fixture("car.wreck"), 0, unreal);
    const host::Vehicle here = battered(small_car(), 8);
    const host::Vehicle there = host::create(asset.get());
    REQUIRE(restore(there, snapshot_of(here.get())) == WRECK_OK);
    CHECK(hash_of(there.get()) == hash_of(here.get()));
}

TEST_CASE("A snapshot that cannot apply says why, and changes nothing") {
    const host::Vehicle vehicle = battered(small_car(), 3);
    const Bytes before = snapshot_of(vehicle.get());
    const Bytes good = fixture("car.snapshot");
    CHECK(restore(vehicle, fixture("car.wreck")) == WRECK_ERROR_WRONG_FORMAT);
    CHECK(restore(vehicle, {good.begin(), good.end() - 1}) == WRECK_ERROR_CORRUPT);
    CHECK(restore(vehicle, resealed<uint64_t>(std::span(good).first(200))) == WRECK_ERROR_CORRUPT);
    CHECK(wreck_vehicle_restore(vehicle.get(), nullptr, 0) == WRECK_ERROR_NULL_POINTER);

    Bytes later = good;
    later[4] = std::byte{3};
    later = resealed<uint64_t>(later);
    CHECK(restore(vehicle, later) == WRECK_ERROR_NEWER_VERSION);
    CHECK(host::get<wreck_snapshot_info>(wreck_snapshot_get_info, later.data(), later.size())
              .version == 3);

    const host::Vehicle box = host::create(car("box"));
    const Bytes other = snapshot_of(box.get());
    CHECK(restore(vehicle, other) == WRECK_ERROR_WRONG_ASSET);
    CHECK(wreck_vehicle_copy(vehicle.get(), box.get()) == WRECK_ERROR_WRONG_ASSET);
    CHECK(host::get<wreck_snapshot_info>(wreck_snapshot_get_info, other.data(), other.size())
              .asset_hash == host::info_of(car("box")).hash);
    CHECK(snapshot_of(vehicle.get()) == before);

    auto settings = host::get<wreck_vehicle_settings>(wreck_vehicle_settings_defaults);
    settings.max_contacts = 0;
    const host::Vehicle cramped = host::create(small_car(), &settings);
    CHECK(restore(cramped, good) == WRECK_ERROR_FULL);
    REQUIRE(restore(vehicle, good) == WRECK_OK);
    CHECK(wreck_vehicle_copy(cramped.get(), vehicle.get()) == WRECK_ERROR_FULL);
    CHECK(hash_of(cramped.get()) == hash_of(host::create(small_car()).get()));
}

TEST_CASE("A snapshot fits a buffer of its own size, and leaves a smaller one alone") {
    const host::Vehicle vehicle = battered(small_car(), 4);
    size_t size = 0;
    host::check(wreck_vehicle_save(vehicle.get(), nullptr, 0, &size));
    Bytes bytes(size, std::byte{7});
    CHECK(wreck_vehicle_save(vehicle.get(), bytes.data(), size - 1, &size) ==
          WRECK_ERROR_BUFFER_TOO_SMALL);
    CHECK(bytes == Bytes(size, std::byte{7}));
    host::check(wreck_vehicle_save(vehicle.get(), bytes.data(), size, &size));
    CHECK(bytes == snapshot_of(vehicle.get()));
}

#ifdef WRECK_HAS_COOKER
TEST_CASE("A snapshot still applies after an artist changes textures and LODs") {
    cook::Model model = sample::make_car();
    model.preview.materials[0].base_color = {0, 1, 0, 1};
    model.preview.images.push_back({"decal", "image/png", {1, 2, 3}});
    for (cook::Mesh& mesh : model.meshes) {
        for (Vec2& uv : mesh.uv0) uv.x = 1 - uv.x;
    }
    model.meshes.push_back(model.meshes.front());
    model.meshes.back().lod = 1;
    cook::Warnings warnings;
    const host::Asset changed = host::load(cook::cook(model, warnings));
    REQUIRE(host::info_of(changed.get()).lod_count != host::info_of(car()).lod_count);

    const host::Vehicle old = after(scenario::Kind::pole);
    const host::Vehicle vehicle = host::create(changed.get());
    REQUIRE(restore(vehicle, snapshot_of(old.get())) == WRECK_OK);
    CHECK(hash_of(vehicle.get()) == hash_of(old.get()));
}
#endif

TEST_CASE("A snapshot taken while the frame bends goes on as the crash does") {
    const host::Vehicle vehicle = host::create(car());
    const host::Vehicle twin = host::create(car());
    const auto press_on = [](const host::Vehicle& one, float speed) {
        const wreck_contact pole{.point = {0.9F, 0.5F, 0},
                                 .normal = {-1, 0, 0},
                                 .velocity = {-speed, 0, 0},
                                 .impulse = host::info_of(car()).mass * 4,
                                 .closing_speed_after = speed - 4,
                                 .striker = {WRECK_STRIKER_CYLINDER, 0.127F, {0, 1, 0}}};
        host::check(wreck_vehicle_add_contacts(one.get(), &pole, 1, sizeof pole));
        host::check(wreck_vehicle_update(one.get(), 1.0F / 60));
    };
    press_on(vehicle, 16);
    const Bends begun = vehicle->body.field.frame.bends;
    REQUIRE(begun != Bends{});
    REQUIRE(restore(twin, snapshot_of(vehicle.get())) == WRECK_OK);
    for (const host::Vehicle* one : {&vehicle, &twin}) {
        for (const float speed : {12.0F, 8.0F, 4.0F}) press_on(*one, speed);
        Mayhem mayhem(car(), {{7}});
        if (one == &vehicle) REQUIRE(vehicle->body.field.frame.bends != begun);
        for (int tick = 0; tick < 30; ++tick) mayhem.tick(one->get());
    }
    CHECK(hash_of(twin.get()) == hash_of(vehicle.get()));
    CHECK(observe(car(), twin.get()) == observe(car(), vehicle.get()));
}

TEST_CASE("A wheel that comes off a crushed corner keeps its own paint, through a save") {
    const wreck_asset* asset = steel_car();
    const uint32_t wheel = first_of_kind(asset, WRECK_PART_WHEEL);
    REQUIRE_FALSE(asset->layouts[wheel].keeps_crush);
    const wreck_part_info info = host::part_of(asset, wheel);
    const Vec3 hub = (from_c(info.bounds_min) + from_c(info.bounds_max)) / 2;
    const host::Vehicle vehicle = host::create(asset);
    const auto paint = [&](const wreck_mark& mark) {
        host::check(wreck_vehicle_paint(vehicle.get(), &mark, sizeof mark));
    };
    knock(asset, vehicle.get(), hub + Vec3{hub.x, 0, 0} * 0.15F, normalize(Vec3{-hub.x, 0, 0}), 7);
    paint({.dirt = 1});
    host::check(wreck_vehicle_set_attachment(vehicle.get(), wheel, WRECK_DETACHED));
    paint({.dirt = -1});

    const host::Vehicle loaded = host::create(asset);
    REQUIRE(restore(loaded, snapshot_of(vehicle.get())) == WRECK_OK);
    Mesh mesh(asset);
    mesh.write(loaded.get());
    const std::vector<uint32_t> indices = host::indices_of(asset);
    for (uint32_t i = 0; i < host::lod_of(asset).draw_count; ++i) {
        const auto draw = host::get<wreck_draw>(wreck_asset_get_draw, asset, 0U, i);
        const float dirt = mesh.paint[indices[draw.first_index]].y;
        if (draw.part == wheel) CHECK(dirt > 0.9F);
        if (draw.part == 0) CHECK(dirt < 0.1F);
    }
    CHECK(hash_of(loaded.get()) == hash_of(vehicle.get()));
}
