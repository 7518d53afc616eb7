// Recorders and replays.
#include "state_test.hpp"

using namespace wreck;
using namespace wreck::test;
using host::hash_of;

TEST_CASE("A recording replays every update, in the game's own space, from one file") {
    const uint32_t capacity = GENERATE(8192U, 4U << 20);
    wreck_space unreal{};
    host::check(wreck_space_preset(WRECK_SPACE_UNREAL, &unreal));
    const Bytes file = fixture("car.wreck");
    const host::Asset asset = host::load(file, 0, unreal);
    const wreck_vehicle_settings settings{sizeof settings, 1.5F, 900, 77, 16, 12, 5};
    const host::Vehicle vehicle = host::create(asset.get(), &settings);
    Mayhem mayhem(asset.get(), {{11}}, 100);
    for (int tick = 0; tick < 100; ++tick) mayhem.tick(vehicle.get());
    const wreck_recorder_settings tape{sizeof tape, capacity};
    const auto recorder = host::make<wreck_recorder>(wreck_recorder_create, vehicle.get(), &tape);
    std::vector<uint64_t> lived;
    for (int tick = 0; tick < 900; ++tick) {
        mayhem.tick(vehicle.get());
        lived.push_back(observe(asset.get(), vehicle.get()));
    }

    const Bytes bytes = host::recording_of(recorder.get(), file);
    const auto info =
        host::get<wreck_recording_info>(wreck_recording_get_info, bytes.data(), bytes.size());
    const host::Asset held = host::load(
        {static_cast<const std::byte*>(info.asset_file), info.asset_byte_count}, 0, info.space);
    const auto replay =
        host::make<wreck_replay>(wreck_replay_create, held.get(), bytes.data(), bytes.size());
    std::vector<uint64_t> replayed;
    wreck_replay_frame frame{};
    while ((frame = host::get<wreck_replay_frame>(wreck_replay_step, replay.get())).finished == 0) {
        replayed.push_back(observe(held.get(), frame.vehicle));
    }
    // A short tape keeps the latest calls.
    CHECK((replayed.size() == lived.size()) == (capacity > 8192));
    REQUIRE(replayed.size() > 15);
    CHECK(std::equal(replayed.rbegin(), replayed.rend(), lived.rbegin()));
    CHECK(hash_of(frame.vehicle) == hash_of(vehicle.get()));
    CHECK(info.final_hash == hash_of(vehicle.get()));

    wreck_replay* refused = nullptr;
    CHECK(wreck_replay_create(small_car(), bytes.data(), bytes.size(), &refused) ==
          WRECK_ERROR_WRONG_ASSET);
    const Bytes box = car_bytes("box");
    size_t size = 0;
    CHECK(wreck_recorder_save(recorder.get(), box.data(), box.size(), nullptr, 0, &size) ==
          WRECK_ERROR_WRONG_ASSET);
    Bytes small(100);
    CHECK(wreck_recorder_save(recorder.get(), nullptr, 0, small.data(), small.size(), &size) ==
          WRECK_ERROR_BUFFER_TOO_SMALL);
}

TEST_CASE("A recording goes on from a restore") {
    const host::Vehicle vehicle = battered(small_car(), 12);
    const auto recorder = host::make<wreck_recorder>(wreck_recorder_create, vehicle.get(), nullptr);
    host::check(wreck_vehicle_update(vehicle.get(), tick_s));
    host::check(restore(vehicle, fixture("car.snapshot")));
    host::check(wreck_vehicle_update(vehicle.get(), tick_s));
    CHECK(replay_hash(small_car(), host::recording_of(recorder.get())) == hash_of(vehicle.get()));
}
