// Senders and receivers.
#include "state_test.hpp"
#include "tools/scenario/scenario.hpp"

using namespace wreck;
using namespace wreck::test;
using host::hash_of;

namespace {

size_t count_of(const std::vector<wreck_event>& events, uint32_t type, uint32_t part = WRECK_NONE) {
    return static_cast<size_t>(std::ranges::count_if(events, [&](const wreck_event& event) {
        return event.type == type && (part == WRECK_NONE || event.part == part);
    }));
}

bool emits(const Peer& peer, uint32_t kind) {
    return std::ranges::count(host::emitters_of(peer.vehicle.get()), kind, &wreck_emitter::kind) >
           0;
}

Bytes next_packet(wreck_sender* sender, double now = 0) {
    Bytes packet(1200);
    size_t size = 0;
    host::check(wreck_sender_write(sender, now, packet.data(), packet.size(), &size));
    packet.resize(size);
    return packet;
}

wreck_result deliver(const Peer& peer, const Bytes& packet) {
    return wreck_receiver_read(peer.receiver.get(), packet.data(), packet.size());
}

uint32_t sequence_of(std::span<const std::byte> packet) {
    uint32_t sequence = 0;
    std::memcpy(&sequence, &packet[10], sizeof sequence);
    return sequence;
}

// What a game that listens only to events would believe of each part.
std::vector<uint32_t> believed_attachments(const std::vector<wreck_event>& events, size_t parts) {
    std::vector<uint32_t> believed(parts, WRECK_ATTACHED);
    for (const wreck_event& event : events) {
        if (event.type == WRECK_EVENT_REPAIRED) believed[event.part] = WRECK_ATTACHED;
        if (event.type != WRECK_EVENT_LOOSENED && event.type != WRECK_EVENT_DETACHED) continue;
        const uint32_t now = event.type == WRECK_EVENT_LOOSENED ? WRECK_LOOSE : WRECK_DETACHED;
        REQUIRE(believed[event.part] < now);
        believed[event.part] = now;
    }
    return believed;
}

}  // namespace

TEST_CASE("Peers converge through repairs and detachments, whatever happens to the packets") {
    const uint32_t parts = host::info_of(small_car()).part_count;
    size_t times_complete = 0;
    for (uint32_t seed = 0; seed < 40; ++seed) {
        CAPTURE(seed);
        const host::Vehicle server = host::create(small_car());
        Peer peer(small_car(), server.get(), {seed * 3 / 2, 20, seed % 4, 4 + seed}, seed);
        peer.packet_size = WRECK_MIN_PACKET_CAPACITY + 25 * seed;
        peer.packets_per_tick = 1 + seed % 5;
        // Whenever it says that it is complete, it must be the server as of the newest packet.
        std::map<uint32_t, uint64_t> hashes;
        uint32_t newest = 0;
        peer.on_write = [&](auto packet) { hashes[sequence_of(packet)] = hash_of(server.get()); };
        peer.on_read = [&](auto packet) {
            newest = std::max(newest, sequence_of(packet));
            if (!peer.complete()) return;
            ++times_complete;
            if (hash_of(peer.vehicle.get()) != hashes[newest]) FAIL("complete, yet different");
        };
        Mayhem mayhem(small_car(), {{seed}});
        Mesh mesh(small_car());
        for (int tick = 0; tick < 300; ++tick) {
            mayhem.tick(server.get());
            peer.tick();
            mesh.write(peer.vehicle.get());
        }
        REQUIRE(peer.settle());
        REQUIRE(hash_of(peer.vehicle.get()) == hash_of(server.get()));
        Mesh original(small_car());
        original.write(server.get());
        mesh.write(peer.vehicle.get());
        REQUIRE(mesh.same_as(original));
        const std::vector<uint32_t> believed = believed_attachments(peer.events, parts);
        for (uint32_t part = 0; part < parts; ++part) {
            REQUIRE(believed[part] == host::state_of(server.get(), part).attachment);
        }
    }
    CHECK(times_complete > 50);
}

TEST_CASE("A receiver gets each event of a crash once, and the bodies and hulls to go with them") {
    const host::Vehicle server = host::create(car());
    Peer peer(car(), server.get(), {10, 50, 1, 4});
    const scenario::Outcome outcome = scenario::run(
        car(), server.get(),
        {.kind = scenario::Kind::corner, .km_h = 80, .after_update = [&](float) { peer.tick(); }});
    REQUIRE(peer.settle());
    std::vector<wreck_event> events;
    for (const scenario::TimedEvent& timed : outcome.events) events.push_back(timed.event);
    for (const uint32_t type :
         {WRECK_EVENT_IMPACT, WRECK_EVENT_DETACHED, WRECK_EVENT_BROKEN, WRECK_EVENT_HEALTH}) {
        CAPTURE(type);
        CHECK(count_of(events, type) > 0);
        CHECK(count_of(peer.events, type) == count_of(events, type));
    }
    for (const wreck_event& event : peer.events) {
        if (event.type != WRECK_EVENT_DETACHED) continue;
        const auto body = [&](const host::Vehicle& vehicle) {
            return host::get<wreck_body>(wreck_vehicle_get_body, vehicle.get(), event.part);
        };
        CHECK(from_c(body(peer.vehicle).velocity) == from_c(body(server).velocity));
        CHECK(from_c(body(peer.vehicle).pose) == from_c(body(server).pose));
    }
    // Each end's hull is within a third of a cell of the metal.
    const wreck_asset_info info = host::info_of(car());
    float farthest = 0;
    for (uint32_t index = 0; index < info.hull_count; ++index) {
        const auto ours = host::get<wreck_hull>(wreck_vehicle_get_hull, peer.vehicle.get(), index);
        const auto theirs = host::get<wreck_hull>(wreck_vehicle_get_hull, server.get(), index);
        for (uint32_t i = 0; i < ours.point_count; ++i) {
            farthest =
                std::max(farthest, distance(from_c(ours.points[i]), from_c(theirs.points[i])));
        }
    }
    CHECK(farthest <= info.cell_size * 2 / 3);
}

TEST_CASE("A late joiner gets the damage without its effects, and then what is new with them") {
    const host::Vehicle server = host::create(car());
    scenario::run(car(), server.get(),
                  {.kind = scenario::Kind::wall, .km_h = 90, .aftermath_s = 0.3F});
    host::check(wreck_vehicle_set_fire(server.get(), 0.5F));
    Peer peer(car(), server.get(), {30, 10, 2, 8});
    CHECK_FALSE(peer.complete());
    // While the old damage is still on its way.
    const uint32_t trunk = first_of_kind(car(), WRECK_PART_TRUNK);
    host::check(wreck_vehicle_set_attachment(server.get(), trunk, WRECK_DETACHED));
    REQUIRE(peer.settle());
    CHECK(hash_of(peer.vehicle.get()) == hash_of(server.get()));
    std::erase_if(peer.events, [](const wreck_event& event) {
        return event.type == WRECK_EVENT_HULL_CHANGED || event.type == WRECK_EVENT_REVEALED ||
               event.type == WRECK_EVENT_SLAMMED;
    });
    CHECK(peer.events.size() == 1);
    CHECK(count_of(peer.events, WRECK_EVENT_DETACHED, trunk) == 1);
    CHECK(emits(peer, WRECK_EMITTER_FIRE));
}

TEST_CASE("A part that is refitted and lost again between two packets is reported so") {
    const host::Vehicle server = host::create(small_car());
    const uint32_t door = first_of_kind(small_car(), WRECK_PART_DOOR);
    Peer peer(small_car(), server.get(), perfect_link);
    for (const float speed : {5.0F, 9.0F}) {
        auto motion = host::get<wreck_motion>(wreck_motion_defaults, small_car());
        motion.velocity.z = speed;
        host::check(wreck_vehicle_set_motion(server.get(), &motion));
        host::check(wreck_vehicle_repair_part(server.get(), door));
        host::check(wreck_vehicle_set_attachment(server.get(), door, WRECK_DETACHED));
        peer.tick();
    }
    CHECK(count_of(peer.events, WRECK_EVENT_REPAIRED, door) == 1);
    CHECK(count_of(peer.events, WRECK_EVENT_DETACHED, door) == 2);
}

TEST_CASE("A replica's sparks do not flicker between packets, and end with the scrape") {
    const host::Vehicle server = host::create(car());
    Peer peer(car(), server.get(), perfect_link);
    std::string sparking;
    const auto follow = [&](float) {
        peer.packets_per_tick = peer.ticks % 4 == 0 ? 10 : 0;
        peer.tick();
        const char now = emits(peer, WRECK_EMITTER_SPARKS) ? '*' : '.';
        if (!sparking.ends_with(now)) sparking += now;
    };
    scenario::run(car(), server.get(), {.kind = scenario::Kind::scrape, .after_update = follow});
    CHECK(sparking == "*.");
}

TEST_CASE("A knock takes one packet, and an idle car none") {
    const host::Vehicle server = host::create(car());
    Peer peer(car(), server.get(), perfect_link);
    const wreck_part_info door = host::part_of(car(), first_of_kind(car(), WRECK_PART_DOOR));
    const bool left = door.center.x > 0;
    const wreck_vec3 skin{left ? door.bounds_max.x : door.bounds_min.x, door.center.y,
                          door.center.z};
    const auto depth = [&] {
        wreck_vec3 moved{};
        host::check(wreck_vehicle_deform_mount(server.get(), 0, &skin, &moved));
        return distance(from_c(moved), from_c(skin));
    };
    for (float speed = 0.5F; depth() < 0.06F; speed += 0.05F) {
        host::check(wreck_vehicle_repair(server.get(), nullptr));
        REQUIRE(peer.settle());
        knock(car(), server.get(), from_c(skin), normalize(Vec3{left ? -1.0F : 1.0F, -0.2F, 0.2F}),
              speed);
    }
    const size_t sent = peer.down.sent;
    for (int tick = 0; tick < 200; ++tick) {
        peer.tick();
        host::check(wreck_vehicle_update(server.get(), tick_s));
    }
    CHECK(peer.down.sent == sent + 1);
    CHECK(hash_of(peer.vehicle.get()) == hash_of(server.get()));
}

TEST_CASE("Dirt that builds up is sent in sweeps, and a bold mark at once") {
    const host::Vehicle server = host::create(car());
    Peer thrifty(car(), server.get(), perfect_link);
    Peer eager(car(), server.get(), perfect_link);
    const wreck_link_settings at_once{.size = sizeof at_once, .paint_period = 0};
    eager.sender = host::make<wreck_sender>(wreck_sender_create, server.get(), &at_once);
    const wreck_wheel_contact rolling{1, WRECK_SURFACE_DIRT, 20};
    host::check(wreck_vehicle_set_wheel_contact(server.get(), 0, &rolling, sizeof rolling));
    for (int tick = 0; tick < 10 * 60; ++tick) {
        host::check(wreck_vehicle_update(server.get(), tick_s));
        thrifty.tick();
        eager.tick();
    }
    CHECK(hash_of(eager.vehicle.get()) == hash_of(server.get()));
    CHECK(3 * thrifty.down.bytes_sent < eager.down.bytes_sent);

    const wreck_mark scorch{.soot = 0.5F};
    host::check(wreck_vehicle_paint(server.get(), &scorch, sizeof scorch));
    thrifty.tick();
    Mesh mesh(car());
    mesh.write(thrifty.vehicle.get());
    const auto scorched =
        std::ranges::count_if(mesh.paint, [](Vec3 paint) { return paint.z > 0.45F; });
    CHECK(static_cast<size_t>(scorched) > mesh.paint.size() * 9 / 10);
    REQUIRE(thrifty.settle());
    CHECK(hash_of(thrifty.vehicle.get()) == hash_of(server.get()));
}

TEST_CASE("A round trip longer than the first timeout does not make the sender repeat for ever") {
    const host::Vehicle server = battered(small_car(), 6);
    Peer near(small_car(), server.get(), perfect_link);
    Peer far(small_car(), server.get(), {0, 0, 45, 45});
    REQUIRE(near.settle());
    REQUIRE(far.settle());
    CHECK(far.down.bytes_sent < 7 * near.down.bytes_sent);
    const size_t sent = far.down.sent;
    host::check(wreck_vehicle_set_fire(server.get(), 0.77F));
    REQUIRE(far.settle());
    CHECK(far.down.sent == sent + 1);
}

TEST_CASE("A lost hit that is too old to send again does not keep the receiver incomplete") {
    const host::Vehicle server = host::create(small_car());
    host::check(wreck_vehicle_set_exaggeration(server.get(), 0));
    Peer peer(small_car(), server.get(), perfect_link);
    REQUIRE(peer.settle());
    const wreck_bullet harmless{{0, 0.5F, 2}, {0, 0, -1}, 500};
    host::check(wreck_vehicle_add_bullet(server.get(), &harmless, sizeof harmless));
    host::check(wreck_vehicle_update(server.get(), 0.01F));
    Bytes lost(peer.packet_size);
    size_t size = 0;
    host::check(
        wreck_sender_write(peer.sender.get(), peer.ticks / 60.0, lost.data(), lost.size(), &size));
    REQUIRE(size > 0);
    host::check(wreck_vehicle_set_condition(
        server.get(), wreck_asset_find_part(small_car(), "windscreen"), WRECK_CRACKED));
    peer.tick();
    REQUIRE_FALSE(peer.complete());
    host::check(wreck_vehicle_update(server.get(), 2));
    CHECK(peer.settle());
}

TEST_CASE("Peers that repeat the edits converge, however far behind they fall") {
    for (uint32_t seed = 0; seed < 12; ++seed) {
        CAPTURE(seed);
        const host::Vehicle server = battered(small_car(), seed, 30);
        Peer peer(small_car(), server.get(), {5 * seed, 10, seed % 3, 2 + 2 * seed}, seed);
        peer.packet_size = WRECK_MIN_PACKET_CAPACITY;
        std::map<uint32_t, uint64_t> hashes;
        uint32_t newest = 0;
        peer.on_write = [&](auto packet) { hashes[sequence_of(packet)] = hash_of(server.get()); };
        peer.on_read = [&](auto packet) {
            newest = std::max(newest, sequence_of(packet));
            if (peer.complete() && hash_of(peer.vehicle.get()) != hashes[newest])
                FAIL("complete, yet different");
        };
        Mayhem mayhem(small_car(), {{100 + seed}});
        const wreck_mark smear{{0, 0.5F, 0}, 2, 0, seed % 2 == 0 ? 0.004F : 0, 0};
        const wreck_repair regeneration{sizeof regeneration, seed % 3 == 0 ? 1e-3F : 0};
        for (int tick = 0; tick < 500; ++tick) {
            mayhem.tick(server.get());
            host::check(wreck_vehicle_paint(server.get(), &smear, sizeof smear));
            host::check(wreck_vehicle_repair(server.get(), &regeneration));
            // An outage outlasts the edits that the sender keeps.
            peer.packets_per_tick = 1 + seed % 4;
            peer.down.set_loss(tick > 100 && tick < 380 && seed % 4 == 0 ? 100 : 5 * seed);
            peer.tick();
        }
        REQUIRE(peer.settle());
        REQUIRE(hash_of(peer.vehicle.get()) == hash_of(server.get()));
    }
}

TEST_CASE("A late joiner completes on a thin link while the car drives through dirt") {
    const host::Vehicle server = host::create(car());
    scenario::run(car(), server.get(), {.kind = scenario::Kind::corner, .aftermath_s = 0});
    const wreck_wheel_contact rolling{1, WRECK_SURFACE_DIRT, 20, 1};
    for (uint32_t wheel = 0; wheel < 4; ++wheel)
        host::check(wreck_vehicle_set_wheel_contact(server.get(), wheel, &rolling, sizeof rolling));
    host::check(wreck_vehicle_update(server.get(), 10));
    Peer peer(car(), server.get(), {10, 0, 3, 3});
    peer.packet_size = WRECK_MIN_PACKET_CAPACITY;
    while (!peer.complete() && peer.ticks < 60 * 60) {
        host::check(wreck_vehicle_update(server.get(), tick_s));
        peer.packets_per_tick = peer.ticks % 6 == 0 ? 1 : 0;
        peer.tick();
    }
    CHECK(peer.ticks < 8 * 60);
}

TEST_CASE("A slow repair is a trickle, and a replica's doors open and shut") {
    const host::Vehicle server = host::create(car());
    scenario::run(car(), server.get(), {.kind = scenario::Kind::wall, .aftermath_s = 0.5F});
    Peer peer(car(), server.get(), perfect_link);
    REQUIRE(peer.settle());
    const size_t before = peer.down.bytes_sent;
    const wreck_repair minute{sizeof minute, tick_s / 60};
    const auto run = [&](int ticks) {
        for (; ticks > 0; --ticks) {
            host::check(wreck_vehicle_repair(server.get(), &minute));
            host::check(wreck_vehicle_update(server.get(), tick_s));
            peer.tick();
        }
    };
    run(180);
    CHECK((peer.down.bytes_sent - before) / 3 < 1500);

    const uint32_t trunk = first_of_kind(car(), WRECK_PART_TRUNK);
    host::check(wreck_vehicle_hold_part(server.get(), trunk, 0.5F, 5));
    run(10);
    CHECK(host::state_of(peer.vehicle.get(), trunk).angle == 0.5F);
    host::check(wreck_vehicle_latch_part(server.get(), trunk, 5));
    run(10);
    CHECK(count_of(peer.events, WRECK_EVENT_OPENED, trunk) == 1);
    CHECK(count_of(peer.events, WRECK_EVENT_LATCHED, trunk) == 1);
    REQUIRE(peer.settle());
    CHECK(hash_of(peer.vehicle.get()) == hash_of(server.get()));
}

TEST_CASE("A sender backs off from a silent peer, and recovers when it answers") {
    const host::Vehicle server = battered(small_car(), 6);
    Peer peer(small_car(), server.get(), {100, 0, 0, 0});
    while (peer.ticks < 20 * 60) peer.tick();
    const size_t sent = peer.down.sent;
    while (peer.ticks < 60 * 60) peer.tick();
    CHECK(peer.down.sent - sent == 10);
    peer.down.set_loss(0);
    peer.up.set_loss(0);
    while (peer.ticks < 65 * 60) peer.tick();
    CHECK(hash_of(peer.vehicle.get()) == hash_of(server.get()));
}

TEST_CASE("A burning car burns on the same under its next owner") {
    const host::Vehicle server = battered(small_car(), 8);
    host::check(wreck_vehicle_update(server.get(), 1));
    host::check(wreck_vehicle_set_fire(server.get(), 0.2F));
    Peer peer(small_car(), server.get(), perfect_link);
    // The host's own inputs are the host's to hand over.
    for (wreck_vehicle* each : {server.get(), peer.vehicle.get()}) {
        const wreck_wheel_contact airborne{};
        const wreck_engine off{};
        for (uint32_t wheel = 0; wheel < 4; ++wheel)
            host::check(wreck_vehicle_set_wheel_contact(each, wheel, &airborne, sizeof airborne));
        host::check(wreck_vehicle_set_engine(each, &off, sizeof off));
        const auto motion = host::get<wreck_motion>(wreck_motion_defaults, small_car());
        host::check(wreck_vehicle_set_motion(each, &motion));
    }
    for (int tick = 0; tick < 200; ++tick) {
        host::check(wreck_vehicle_update(server.get(), tick_s));
        peer.tick();
    }
    peer.receiver.reset();
    for (int tick = 0; tick < 200; ++tick) {
        REQUIRE(hash_of(peer.vehicle.get()) == hash_of(server.get()));
        for (wreck_vehicle* each : {server.get(), peer.vehicle.get()})
            host::check(wreck_vehicle_update(each, tick_s));
    }
}

TEST_CASE("A replica takes damage from packets alone, until its receiver is gone") {
    const host::Vehicle server = battered(small_car(), 7);
    host::check(wreck_vehicle_set_fire(server.get(), 0.3F));
    Peer peer(small_car(), server.get(), perfect_link);
    REQUIRE(peer.settle());
    wreck_vehicle* replica = peer.vehicle.get();
    Mayhem mayhem(small_car(), {{1}});
    for (int tick = 0; tick < 600; ++tick) mayhem.tick(replica);
    CHECK(hash_of(replica) == hash_of(server.get()));

    wreck_receiver* second = nullptr;
    wreck_recorder* recorder = nullptr;
    CHECK(wreck_vehicle_repair(replica, nullptr) == WRECK_ERROR_WRONG_STATE);
    CHECK(wreck_vehicle_copy(replica, server.get()) == WRECK_ERROR_WRONG_STATE);
    CHECK(restore(peer.vehicle, fixture("car.snapshot")) == WRECK_ERROR_WRONG_STATE);
    CHECK(wreck_receiver_create(replica, nullptr, &second) == WRECK_ERROR_WRONG_STATE);
    CHECK(wreck_recorder_create(replica, nullptr, &recorder) == WRECK_ERROR_WRONG_STATE);

    // After a reconnection it starts again from new, as a new sender expects.
    peer.receiver.reset();
    host::check(wreck_vehicle_update(replica, 1));
    CHECK(hash_of(replica) != hash_of(server.get()));
    peer.receiver = host::make<wreck_receiver>(wreck_receiver_create, replica, nullptr);
    CHECK(hash_of(replica) == hash_of(host::create(small_car()).get()));
}

TEST_CASE("A packet or an acknowledgement that does not belong says why") {
    const host::Vehicle server = battered(small_car(), 9);
    const host::Vehicle box = host::create(car("box"));
    const Peer peer(small_car(), server.get(), perfect_link);
    const uint64_t pristine = hash_of(peer.vehicle.get());
    const wreck_link_settings old{sizeof old, 5};
    const auto stale = host::make<wreck_sender>(wreck_sender_create, server.get(), &old);
    const auto foreign = host::make<wreck_sender>(wreck_sender_create, box.get(), nullptr);
    CHECK(deliver(peer, next_packet(stale.get())) == WRECK_ERROR_WRONG_STATE);
    CHECK(deliver(peer, next_packet(foreign.get())) == WRECK_ERROR_WRONG_ASSET);
    CHECK(deliver(peer, fixture("car.snapshot")) == WRECK_ERROR_WRONG_FORMAT);

    const Bytes good = next_packet(peer.sender.get(), 1);
    Bytes later = good;
    later[1] = std::byte{3};
    CHECK(deliver(peer, later) == WRECK_ERROR_CORRUPT);
    CHECK(deliver(peer, resealed<uint32_t>(later)) == WRECK_ERROR_NEWER_VERSION);
    CHECK(deliver(peer, resealed<uint32_t>(std::span(good).first(60))) == WRECK_ERROR_CORRUPT);
    CHECK(hash_of(peer.vehicle.get()) == pristine);

    Bytes buffer(WRECK_MIN_PACKET_CAPACITY);
    size_t size = 0;
    const auto write = [&](double now, size_t capacity) {
        return wreck_sender_write(peer.sender.get(), now, buffer.data(), capacity, &size);
    };
    CHECK(write(1, buffer.size() - 1) == WRECK_ERROR_BUFFER_TOO_SMALL);
    CHECK(write(0.5, buffer.size()) == WRECK_ERROR_OUT_OF_RANGE);
    CHECK(write(NAN, buffer.size()) == WRECK_ERROR_NOT_FINITE);

    REQUIRE(deliver(peer, good) == WRECK_OK);
    const auto acknowledge = [&](size_t capacity) {
        return wreck_receiver_write_acknowledgement(peer.receiver.get(), buffer.data(), capacity,
                                                    &size);
    };
    CHECK(acknowledge(WRECK_ACKNOWLEDGEMENT_SIZE - 1) == WRECK_ERROR_BUFFER_TOO_SMALL);
    REQUIRE(acknowledge(WRECK_ACKNOWLEDGEMENT_SIZE) == WRECK_OK);
    const auto silent = host::make<wreck_sender>(wreck_sender_create, server.get(), nullptr);
    CHECK(wreck_sender_read_acknowledgement(silent.get(), buffer.data(), size) ==
          WRECK_ERROR_WRONG_STATE);
    CHECK(wreck_sender_read_acknowledgement(peer.sender.get(), buffer.data(), size) == WRECK_OK);
    CHECK(wreck_sender_read_acknowledgement(peer.sender.get(), good.data(), good.size()) ==
          WRECK_ERROR_WRONG_FORMAT);
}

TEST_CASE("A bent frame reaches peers, snapshots and copies, and so does its repair") {
    const host::Vehicle server = host::create(car());
    Peer peer(car(), server.get(), {20, 20, 1, 4});
    Mesh kept(car());
    const auto agrees = [&](const wreck_vehicle* other, Mesh& mesh) {
        Mesh original(car());
        original.write(server.get());
        mesh.write(other);
        const auto toe = [](const wreck_vehicle* of) {
            return host::get<wreck_wheel_state>(wreck_vehicle_get_wheel, of, 3U).toe;
        };
        return mesh.same_as(original) && hash_of(other) == hash_of(server.get()) &&
               toe(other) == toe(server.get());
    };
    const host::Vehicle loaded = host::create(car());
    const host::Vehicle copied = host::create(car());
    std::array meshes{Mesh(car()), Mesh(car())};
    const auto check_all = [&] {
        REQUIRE(peer.settle());
        CHECK(agrees(peer.vehicle.get(), kept));
        REQUIRE(restore(loaded, host::snapshot_of(server.get())) == WRECK_OK);
        CHECK(agrees(loaded.get(), meshes[0]));
        host::check(wreck_vehicle_copy(copied.get(), server.get()));
        CHECK(agrees(copied.get(), meshes[1]));
    };
    for (const scenario::Kind kind : {scenario::Kind::side_pole, scenario::Kind::wall}) {
        scenario::run(car(), server.get(),
                      {.kind = kind, .km_h = 90, .aftermath_s = 0.3F, .after_update = [&](float) {
                           peer.tick();
                       }});
        CHECK(host::get<wreck_wheel_state>(wreck_vehicle_get_wheel, server.get(), 3U).toe < -0.05F);
        check_all();
    }
    host::check(wreck_vehicle_repair(server.get(), nullptr));
    check_all();
}
