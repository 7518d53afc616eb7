#include "stress/fuzz_targets.hpp"

#include <wreck/fracture.h>

#include "runtime/asset/container.hpp"
#include "stress/peer.hpp"

namespace wreck::test::fuzz {
namespace {

void require(bool promise, const char* text) {
    if (!promise) throw std::logic_error(text);
}

Bytes with_header_checksum(std::span<const std::byte> input) {
    Bytes bytes(input.begin(), input.end());
    FileHeader header{};
    if (bytes.size() < sizeof header) return bytes;
    std::memcpy(&header, bytes.data(), sizeof header);
    header.checksum = container_checksum(header, input.subspan(sizeof header));
    std::memcpy(bytes.data(), &header, sizeof header);
    return bytes;
}

// Reads it, hits it and lets it swing and burn; and sometimes saves, mends and restores it.
void work_on(const wreck_asset* car, wreck_vehicle* vehicle) {
    observe(car, vehicle);
    Mayhem mayhem(car, {{host::hash_of(vehicle)}});
    for (int tick = 0; tick < 3; ++tick) {
        mayhem.tick(vehicle, 0.1F);
        mayhem.call(vehicle);
    }
    if (host::info_of(car).lod_count > 0) Mesh(car).write(vehicle);
    if (mayhem.dice.below(4) > 0) return;  // the rest takes most of the time
    const Bytes saved = host::snapshot_of(vehicle);
    host::check(wreck_vehicle_repair(vehicle, nullptr));
    host::check(wreck_vehicle_restore(vehicle, saved.data(), saved.size()));
    observe(car, vehicle);
}

bool work_on_prop(const Bytes& file) {
    wreck_prop* prop = nullptr;
    if (wreck_prop_load(file.data(), file.size(), nullptr, &prop) != WRECK_OK) return false;
    const auto info = host::get<wreck_prop_info>(wreck_prop_get_info, prop);
    std::vector<wreck_body> pieces(info.piece_count);
    std::vector<uint32_t> indices(info.index_count);
    std::vector<Vec3> positions(info.vertex_count);
    const wreck_stream stream = host::stream_of(positions);
    wreck_prop_read_indices(prop, WRECK_WINDING_CLOCKWISE, indices.data(), indices.size());
    wreck_prop_read_attribute(prop, WRECK_ATTRIBUTE_POSITION, &stream);
    for (uint32_t i = 0; i < info.piece_count; ++i) {
        host::get<wreck_piece>(wreck_prop_get_piece, prop, i);
    }
    wreck_breakable* breakable = nullptr;
    host::check(wreck_breakable_create(prop, nullptr, &breakable));
    const wreck_hit hit{.impulse = {1, 2, 3}, .closing_speed = 9, .flags = WRECK_HIT_ALWAYS_BREAKS};
    uint32_t count = 0;
    wreck_breakable_hit(breakable, &hit, sizeof hit, &count);
    wreck_breakable_read_pieces(breakable, pieces.data(), pieces.size(), sizeof pieces[0], &count);
    wreck_breakable_destroy(breakable);
    wreck_prop_destroy(prop);
    return true;
}

// A snapshot, a packet and a recording each have the low half of their asset's hash near the start.
const wreck_asset* car_named_in(std::span<const std::byte> input) {
    const auto hash = static_cast<uint32_t>(host::info_of(steel_car()).hash);
    const auto start = input.first(std::min<size_t>(input.size(), 200));
    return std::ranges::search(start, std::as_bytes(std::span(&hash, 1))).empty() ? small_car()
                                                                                  : steel_car();
}

void require_finite(const wreck_asset* car, const wreck_vehicle* vehicle, Mesh& mesh) {
    mesh.write(vehicle);
    require(std::ranges::all_of(mesh.positions, is_finite) &&
                std::ranges::all_of(mesh.normals, is_finite),
            "a vertex is not finite");
    for (uint32_t part = 0; part < host::info_of(car).part_count; ++part) {
        const wreck_part_state state = host::state_of(vehicle, part);
        require(is_finite(from_c(state.pose) * Vec3{1, 1, 1}) && std::isfinite(state.damage),
                "a part's state is not finite");
    }
    for (const wreck_event& event : host::events_of(vehicle)) {
        require(is_finite(from_c(event.point)) && std::isfinite(event.value),
                "an event is not finite");
    }
}

// A snapshot and a copy must each be the vehicle, now and after its next update.
void require_faithful_doubles(const wreck_asset* car, wreck_vehicle* vehicle) {
    const host::Vehicle restored = host::create(car);
    const host::Vehicle copied = host::create(car);
    const Bytes saved = host::snapshot_of(vehicle);
    host::check(wreck_vehicle_restore(restored.get(), saved.data(), saved.size()));
    host::check(wreck_vehicle_copy(copied.get(), vehicle));
    require(host::snapshot_of(restored.get()) == saved, "a restored vehicle saves differently");
    for (wreck_vehicle* each : {vehicle, restored.get(), copied.get()}) {
        host::check(wreck_vehicle_set_exaggeration(each, 1));
        host::check(wreck_vehicle_update(each, 0.02F));
    }
    for (const wreck_vehicle* each : {restored.get(), copied.get()}) {
        require(host::hash_of(each) == host::hash_of(vehicle) &&
                    observe(car, each) == observe(car, vehicle),
                "a restored or copied vehicle went its own way");
    }
}

}  // namespace

bool asset(std::span<const std::byte> input) {
    const Bytes file = with_header_checksum(input);
    auto settings = host::get<wreck_asset_settings>(wreck_asset_settings_defaults);
    settings.sections = WRECK_SECTION_RENDER | WRECK_SECTION_PREVIEW;
    wreck_asset* loaded = nullptr;
    if (wreck_asset_load(file.data(), file.size(), &settings, &loaded) != WRECK_OK) {
        return work_on_prop(file);
    }
    const host::Asset car(loaded);
    work_on(loaded, host::create(loaded).get());
    if (host::info_of(loaded).lod_count == 0) return true;
    host::indices_of(loaded);
    host::attribute_of(loaded, WRECK_ATTRIBUTE_SHAPE_OFFSET);
    auto mask = host::get<wreck_mask_settings>(wreck_mask_settings_defaults);
    mask.width = mask.height = 8;
    wreck_mask_layout* layout = nullptr;
    wreck_mask_layout_create(loaded, &mask, &layout);
    wreck_mask_layout_destroy(layout);
    return true;
}

bool snapshot(std::span<const std::byte> input) {
    const wreck_asset* car = car_named_in(input);
    const Bytes bytes = resealed<uint64_t>(input);
    const host::Vehicle vehicle = host::create(car);
    const Bytes pristine = host::snapshot_of(vehicle.get());
    wreck_carry* carry = nullptr;
    if (wreck_carry_create(car, bytes.data(), bytes.size(), nullptr, &carry) == WRECK_OK) {
        const host::Vehicle carried = host::create(car);
        host::check(wreck_vehicle_carry(carried.get(), Handle<wreck_carry>(carry).get()));
        work_on(car, carried.get());
    }
    if (wreck_vehicle_restore(vehicle.get(), bytes.data(), bytes.size()) != WRECK_OK) {
        require(host::snapshot_of(vehicle.get()) == pristine, "a refused snapshot left a trace");
        return false;
    }
    work_on(car, vehicle.get());
    return true;
}

// The snapshot inside a recording has its own fuzzer, so its checksum is left alone.
bool recording(std::span<const std::byte> input) {
    const wreck_asset* car = car_named_in(input);
    const Bytes bytes = with_header_checksum(input);
    wreck_replay* replay = nullptr;
    if (wreck_replay_create(car, bytes.data(), bytes.size(), &replay) != WRECK_OK) {
        return false;
    }
    const std::unique_ptr<wreck_replay, host::Destroy> owner(replay);
    wreck_replay_frame frame{};
    while (frame.finished == 0) {
        if (wreck_replay_step(replay, &frame, sizeof frame) != WRECK_OK) return false;
    }
    observe(car, frame.vehicle);
    return true;
}

bool delta(std::span<const std::byte> input) {
    const wreck_asset* car = car_named_in(input);
    const host::Vehicle server = host::create(car);
    host::check(wreck_vehicle_set_fire(server.get(), 0.5F));
    Peer peer(car, server.get(), {.loss_percent = 100});
    bool accepted = true;
    while (input.size() > 2) {
        const size_t claimed = static_cast<size_t>(input[0]) | static_cast<size_t>(input[1]) << 8;
        const auto framed = input.subspan(2, std::min(claimed, input.size() - 2));
        input = input.subspan(2 + framed.size());
        const Bytes bytes = resealed<uint32_t>(framed);
        const uint64_t before = host::hash_of(peer.vehicle.get());
        if (wreck_receiver_read(peer.receiver.get(), bytes.data(), bytes.size()) != WRECK_OK) {
            require(host::hash_of(peer.vehicle.get()) == before, "a refused packet left a trace");
            accepted &= wreck_sender_read_acknowledgement(peer.sender.get(), bytes.data(),
                                                          bytes.size()) == WRECK_OK;
        }
        host::check(wreck_vehicle_update(server.get(), 0.01F));
        peer.tick();
    }
    peer.receiver.reset();
    work_on(car, peer.vehicle.get());
    return accepted;
}

bool calls(std::span<const std::byte> input) {
    const wreck_asset* car = input.size() % 2 == 0 ? steel_car() : small_car();
    Mayhem mayhem(car, {.scripted = true, .script = input});
    Dice& dice = mayhem.dice;
    const host::Vehicle vehicle = host::create(car);
    const host::Vehicle spare = host::create(car);
    const wreck_recorder_settings tape{sizeof tape, 4096};
    const auto recorder = host::make<wreck_recorder>(wreck_recorder_create, vehicle.get(), &tape);
    Peer peer(car, vehicle.get(), {dice.below(50), 10, 0, dice.below(20)});
    peer.packet_size = WRECK_MIN_PACKET_CAPACITY + 4 * dice.below(200);
    Mesh mesh(car);
    Mesh replica_mesh(car);
    while (!dice.script.empty()) {
        switch (dice.below(16)) {
            case 0: host::check(wreck_vehicle_copy(spare.get(), vehicle.get())); break;
            case 1: host::check(wreck_vehicle_copy(vehicle.get(), spare.get())); break;
            case 2: require_faithful_doubles(car, vehicle.get()); break;
            case 3: mayhem.call(peer.vehicle.get()); break;
            case 4:
            case 5:
            case 6:
                mayhem.tick(vehicle.get(), dice.between(0, 0.1F));
                peer.tick();
                require_finite(car, vehicle.get(), mesh);
                require_finite(car, peer.vehicle.get(), replica_mesh);
                break;
            default: mayhem.call(vehicle.get());
        }
    }
    const uint64_t hash = host::hash_of(vehicle.get());
    require(replay_hash(car, host::recording_of(recorder.get())) == hash, "the replay differs");
    for (int left = 10000; !peer.complete() || host::hash_of(peer.vehicle.get()) != hash; --left) {
        require(left > 0, "the replica differs");
        peer.tick();
    }
    Mesh fresh(car);
    fresh.write(vehicle.get());
    mesh.write(vehicle.get());
    replica_mesh.write(peer.vehicle.get());
    require(mesh.same_as(fresh) && replica_mesh.same_as(fresh), "a vertex buffer is out of date");
    return true;
}

}  // namespace wreck::test::fuzz
