// Memory, damaged files, and the files of each release.
#include <wreck/drive.h>
#include <wreck/fracture.h>
#include <wreck/haptics.h>

#include <cstdlib>

#include "state_test.hpp"
#include "stress/fuzz_targets.hpp"

using namespace wreck;
using namespace wreck::test;

namespace {

size_t heap_allocations = 0;

// Fails its nth allocation, and checks that each block goes back as it came.
struct Ledger {
    size_t fail_at = SIZE_MAX;
    size_t count = 0;
    std::map<void*, std::pair<size_t, size_t>> live;

    wreck_allocator allocator() {
        const auto allocate = [](void* context, size_t size, size_t alignment) -> void* {
            Ledger& self = *static_cast<Ledger*>(context);
            if (self.count++ == self.fail_at) return nullptr;
            void* block = ::operator new(size, std::align_val_t{alignment});
            self.live[block] = {size, alignment};
            return block;
        };
        const auto release = [](void* context, void* block, size_t size, size_t alignment) {
            auto entry = static_cast<Ledger*>(context)->live.extract(block);
            CHECK((entry && entry.mapped() == std::pair(size, alignment)));
            ::operator delete(block, std::align_val_t{alignment});
        };
        return {allocate, release, this};
    }
};

// One of every object in the runtime. It stops at the first that cannot be made.
struct World {
    template <typename Handle, typename Create, typename... Arguments>
    void make(Handle*& handle, void (*destroy)(Handle*), Create create, Arguments... arguments) {
        if (result == WRECK_OK) result = create(arguments..., &handle);
        CHECK((handle != nullptr) == (result == WRECK_OK));
        owned.emplace_back(handle, destroy);
    }

    template <typename Settings, typename Defaults, typename... Arguments>
    Settings settings(Defaults defaults, Arguments... arguments) const {
        auto filled = host::get<Settings>(defaults, arguments...);
        filled.allocator = allocator;
        return filled;
    }

    explicit World(wreck_allocator chosen) : allocator(chosen) {
        const auto load = settings<wreck_asset_settings>(wreck_asset_settings_defaults);
        const auto fall = settings<wreck_breakable_settings>(wreck_breakable_settings_defaults);
        const auto feel = settings<wreck_haptics_settings>(wreck_haptics_settings_defaults);
        const auto motor = settings<wreck_drive_settings>(wreck_drive_settings_defaults, nullptr);
        auto mask = host::get<wreck_mask_settings>(wreck_mask_settings_defaults);
        mask.width = mask.height = 16;
        std::vector wheels(4, host::get<wreck_drive_wheel>(wreck_drive_wheel_defaults, nullptr));
        for (size_t i = 0; i < wheels.size(); ++i) {
            wheels[i].center = {i % 2 == 0 ? 1.0F : -1.0F, 0.3F, i < 2 ? 1.0F : -1.0F};
            wheels[i].steered = i < 2 ? 1 : 0;
        }
        make(asset, wreck_asset_destroy, wreck_asset_load, car.data(), car.size(), &load);
        for (wreck_vehicle** each : {&vehicle, &spare, &replica}) {
            make(*each, wreck_vehicle_destroy, wreck_vehicle_create, asset, nullptr);
        }
        make(layout, wreck_mask_layout_destroy, wreck_mask_layout_create, asset, &mask);
        make(sender, wreck_sender_destroy, wreck_sender_create, vehicle, nullptr);
        make(receiver, wreck_receiver_destroy, wreck_receiver_create, replica, nullptr);
        make(recorder, wreck_recorder_destroy, wreck_recorder_create, vehicle, nullptr);
        make(replay, wreck_replay_destroy, wreck_replay_create, asset, tape.data(), tape.size());
        make(prop, wreck_prop_destroy, wreck_prop_load, block.data(), block.size(), &load);
        make(breakable, wreck_breakable_destroy, wreck_breakable_create, prop, &fall);
        make(haptics, wreck_haptics_destroy, wreck_haptics_create, &feel);
        make(drive, wreck_drive_destroy, wreck_drive_create, &motor, wheels.data(), wheels.size(),
             sizeof wheels[0]);
        make(driver, wreck_driver_destroy, wreck_driver_create, drive, nullptr);
    }

    ~World() {
        while (!owned.empty()) owned.pop_back();
    }

    Bytes car = fixture("car.wreck"), block = fixture("prop.wreckprop");
    Bytes tape = fixture("car.wreckrec");
    wreck_allocator allocator;
    wreck_result result = WRECK_OK;
    std::vector<std::shared_ptr<void>> owned;
    wreck_asset* asset = nullptr;
    wreck_vehicle *vehicle = nullptr, *spare = nullptr, *replica = nullptr;
    wreck_mask_layout* layout = nullptr;
    wreck_sender* sender = nullptr;
    wreck_receiver* receiver = nullptr;
    wreck_recorder* recorder = nullptr;
    wreck_replay* replay = nullptr;
    wreck_prop* prop = nullptr;
    wreck_breakable* breakable = nullptr;
    wreck_haptics* haptics = nullptr;
    wreck_drive* drive = nullptr;
    wreck_driver* driver = nullptr;
};

void use_state(World& w, double now, Bytes& buffer) {
    size_t size = 0;
    host::check(wreck_vehicle_save(w.vehicle, buffer.data(), buffer.size(), &size));
    host::check(wreck_vehicle_restore(w.spare, buffer.data(), size));
    host::check(wreck_vehicle_copy(w.spare, w.vehicle));
    host::check(wreck_recorder_save(w.recorder, nullptr, 0, buffer.data(), buffer.size(), &size));
    host::get<wreck_replay_frame>(wreck_replay_step, w.replay);
    host::check(wreck_sender_write(w.sender, now, buffer.data(), 1200, &size));
    if (size == 0) return;
    host::check(wreck_receiver_read(w.receiver, buffer.data(), size));
    host::check(wreck_receiver_write_acknowledgement(w.receiver, buffer.data(), 1200, &size));
    host::check(wreck_sender_read_acknowledgement(w.sender, buffer.data(), size));
    host::check(wreck_vehicle_update(w.replica, 0.01F));
}

void use_the_rest(World& w, Bytes& buffer) {
    wreck_mask_target mask{sizeof mask, 0, 0, reinterpret_cast<uint8_t*>(buffer.data()),
                           buffer.size()};
    host::check(wreck_vehicle_write_mask(w.vehicle, w.layout, &mask));

    const wreck_hit hit{.impulse = {0, 0, 9}, .closing_speed = 9, .flags = WRECK_HIT_ALWAYS_BREAKS};
    std::array<wreck_body, 16> pieces{};
    uint32_t count = 0;
    host::check(wreck_breakable_hit(w.breakable, &hit, sizeof hit, &count));
    host::check(wreck_breakable_read_pieces(w.breakable, pieces.data(), pieces.size(),
                                            sizeof pieces[0], &count));
    host::check(wreck_breakable_repair(w.breakable));
    host::check(wreck_haptics_play(w.haptics, WRECK_HAPTIC_CRASH, {0, 0, 1}));
    host::get<wreck_haptic_sample>(wreck_haptics_sample, w.haptics, 0.01F);

    const wreck_chassis chassis{sizeof chassis, 1500, {}, {900, 0, 0, 0, 900, 0, 0, 0, 900}};
    const wreck_ground air{sizeof air, WRECK_CAST_RAYS, [](auto...) { return uint32_t{0}; }};
    const wreck_transform pose = to_c(Pose{});
    host::check(wreck_drive_step(w.drive, &chassis, &air, 0.01F));
    host::check(wreck_drive_sync(w.drive, w.vehicle));
    host::check(wreck_driver_update(w.driver, &pose, nullptr, 0, sizeof(wreck_probe), 0.01F));
}

// Counts the cuts and the changed bytes that `accepts` lets through. The bytes are in a block of
// their own size, so that a sanitizer sees a read past the end.
template <typename Accepts>
size_t count_accepted(Bytes file, size_t step, Accepts accepts) {
    size_t accepted = 0;
    Random random{file.size()};
    for (size_t at = 0; at < file.size(); at += step) {
        accepted += accepts(Bytes(file.data(), file.data() + at)) ? 1 : 0;
        const auto change = static_cast<std::byte>(1 + random.below(255));
        file[at] ^= change;
        accepted += accepts(file) ? 1 : 0;
        file[at] ^= change;
    }
    return accepted;
}

}  // namespace

// Counted, so that an allocation which bypassed the host's allocator would show too.
[[gnu::noinline]] void* operator new(size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++heap_allocations;
    return std::malloc(std::max<size_t>(size, 1));
}
[[gnu::noinline]] void* operator new(size_t size) {
    void* block = ::operator new(size, std::nothrow);
    return block != nullptr ? block : throw std::bad_alloc();
}
[[gnu::noinline]] void operator delete(void* block) noexcept { std::free(block); }
[[gnu::noinline]] void operator delete(void* block, size_t /*size*/) noexcept { std::free(block); }

TEST_CASE("Nothing allocates after creation") {
    Ledger ledger;
    World world(ledger.allocator());
    REQUIRE(world.result == WRECK_OK);
    Mayhem mayhem(world.asset, {{1}});
    Mesh mesh(world.asset);
    Bytes buffer(1 << 20);
    const size_t through_ledger = ledger.count;
    const size_t from_heap = heap_allocations;
    for (int tick = 0; tick < 300; ++tick) {
        mayhem.tick(world.vehicle);
        mesh.write(world.vehicle);
        use_state(world, tick / 60.0, buffer);
        use_the_rest(world, buffer);
    }
    const size_t since = heap_allocations - from_heap;
    CHECK(from_heap > 0);
    CHECK(since == 0);
    CHECK(ledger.count == through_ledger);
}

TEST_CASE("Each allocation failed in turn gives an error and no leak") {
    size_t failures = 0;
    for (wreck_result result = WRECK_ERROR_OUT_OF_MEMORY; result != WRECK_OK; ++failures) {
        CAPTURE(failures);
        Ledger ledger{failures};
        result = World(ledger.allocator()).result;
        REQUIRE(result == (ledger.count > failures ? WRECK_ERROR_OUT_OF_MEMORY : WRECK_OK));
        REQUIRE(ledger.live.empty());
    }
    // Each of the 14 objects took at least one block from the host's allocator.
    CHECK(failures > 14);
}

TEST_CASE("A file cut at any length, or with any byte changed, is refused") {
    const host::Vehicle vehicle = battered(small_car(), 1);
    const Bytes before = host::snapshot_of(vehicle.get());
    CHECK(count_accepted(fixture("car.snapshot"), 1, [&](const Bytes& bytes) {
              return restore(vehicle, bytes) == WRECK_OK;
          }) == 0);
    CHECK(host::snapshot_of(vehicle.get()) == before);
    CHECK(count_accepted(fixture("box.wreck"), 1, [](const Bytes& bytes) {
              wreck_asset* asset = nullptr;
              return wreck_asset_load(bytes.data(), bytes.size(), nullptr, &asset) == WRECK_OK;
          }) == 0);
    CHECK(count_accepted(fixture("car.wreckrec"), 1, [](const Bytes& bytes) {
              wreck_recording_info info;
              return wreck_recording_get_info(bytes.data(), bytes.size(), &info, sizeof info) ==
                     WRECK_OK;
          }) == 0);
}

TEST_CASE("With its checksum mended, such a file is refused or harmless") {
    using Target = bool (*)(std::span<const std::byte>);
    const auto [name, target, tries] =
        GENERATE(table<std::string, Target, size_t>({{"car.wreck", fuzz::asset, 700},
                                                     {"box.wreck", fuzz::asset, 2000},
                                                     {"prop.wreckprop", fuzz::asset, 700},
                                                     {"car.snapshot", fuzz::snapshot, 400},
                                                     {"car.packets", fuzz::delta, 150},
                                                     {"car.wreckrec", fuzz::recording, 400}}));
    const Bytes file = fixture(name);
    CAPTURE(file.size());
    REQUIRE(target(file));
    const size_t accepted = count_accepted(file, file.size() / tries | 1, target);
    CHECK(accepted > tries / 20);
}

TEST_CASE("Random scripts of calls break no promise") {
    Random random{1};
    for (int run = 0; run < 60; ++run) {
        // Bytes above 224 bring numbers of any size.
        const uint32_t kinds = run % 2 == 0 ? 225 : 256;
        Bytes script(800);
        for (std::byte& byte : script) byte = static_cast<std::byte>(random.below(kinds));
        CAPTURE(run);
        REQUIRE_NOTHROW(fuzz::calls(script));
    }
}

TEST_CASE("Files of each release still read, and agree with each other") {
    const std::string folder = GENERATE("", "2/");
    const wreck_asset* car = folder.empty() ? small_car() : steel_car();
    const Bytes tape = fixture(folder + "car.wreckrec");
    const auto info =
        host::get<wreck_recording_info>(wreck_recording_get_info, tape.data(), tape.size());
    CHECK(info.asset_hash == host::info_of(car).hash);
    CHECK(info.asset_file == nullptr);
    CHECK(replay_hash(car, tape) != host::hash_of(host::create(car).get()));

    const host::Vehicle vehicle = host::create(car);
    REQUIRE(restore(vehicle, fixture(folder + "car.snapshot")) == WRECK_OK);
    CHECK(host::hash_of(vehicle.get()) == info.final_hash);
    CHECK(host::get<wreck_health>(wreck_vehicle_get_health, vehicle.get()).fire == 0.5F);
    const auto wheel = host::get<wreck_wheel_state>(wreck_vehicle_get_wheel, vehicle.get(), 3U);
    CHECK(wheel.attachment == WRECK_DETACHED);
    host::check(wreck_vehicle_update(vehicle.get(), 0.01F));
    CHECK(std::ranges::any_of(host::events_of(vehicle.get()), [&](const wreck_event& event) {
        return event.type == WRECK_EVENT_DETACHED && event.part == wheel.part;
    }));

    const Peer peer(car, vehicle.get(), perfect_link);
    const Bytes packets = fixture(folder + "car.packets");
    for (size_t at = 0; at < packets.size();) {
        uint16_t size = 0;
        std::memcpy(&size, &packets[at], sizeof size);
        REQUIRE(wreck_receiver_read(peer.receiver.get(), &packets[at + 2], size) == WRECK_OK);
        at += 2 + size;
    }
    CHECK(peer.complete());
    CHECK(host::hash_of(peer.vehicle.get()) == info.final_hash);
}
