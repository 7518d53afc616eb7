#include "runtime/api/boundary.hpp"
#include "runtime/state/carry.hpp"
#include "runtime/state/link.hpp"
#include "runtime/state/recording.hpp"

using namespace wreck;
using namespace wreck::api;
using namespace wreck::state;

template <>
inline constexpr size_t api::first_size<wreck_link_settings> =
    offsetof(wreck_link_settings, heat_period);

namespace {

constexpr uint32_t least_recorder_capacity = 4096;
constexpr uint32_t most_recorder_capacity = 1U << 30;
constexpr wreck_link_settings default_link{.size = sizeof(wreck_link_settings), .paint_period = 2};
constexpr wreck_recorder_settings default_recorder{sizeof(wreck_recorder_settings), 4U << 20};

std::span<const std::byte> input(const void* bytes, size_t count) {
    return {static_cast<const std::byte*>(bytes), count};
}

std::span<std::byte> output(void* bytes, size_t capacity) {
    return {static_cast<std::byte*>(bytes), capacity};
}

// Reads settings whose allocator defaults to the vehicle's.
template <typename Settings>
wreck_result read_with_allocator(const Vehicle& vehicle, const Settings* host, Settings& ours) {
    WRECK_TRY(read_settings(host, ours));
    if (!is_valid(ours.allocator)) return WRECK_ERROR_NULL_POINTER;
    if (ours.allocator.allocate == nullptr) ours.allocator = vehicle.block.allocator;
    return WRECK_OK;
}

template <typename Handle>
wreck_result hand_over(Handle* created, Handle** handle) {
    if (created == nullptr) return WRECK_ERROR_OUT_OF_MEMORY;
    *handle = created;
    return WRECK_OK;
}

wreck_result check_unlinked(const Vehicle& vehicle) {
    return vehicle.body.replica || vehicle.recorder != nullptr ? WRECK_ERROR_WRONG_STATE : WRECK_OK;
}

// A hash can be forged, and a copy relies on the size of everything that it copies.
bool is_same_model(const Asset& a, const Asset& b) {
    const auto same = [](auto ours, auto theirs) {
        return ours.size() == theirs.size() &&
               std::memcmp(ours.data(), theirs.data(), ours.size_bytes()) == 0;
    };
    return &a == &b || (a.hash == b.hash && same(std::span(&a.car, 1), std::span(&b.car, 1)) &&
                        same(a.parts, b.parts) && same(a.hulls, b.hulls) &&
                        a.steel.has_value() == b.steel.has_value());
}

wreck_result after_jump(const Vehicle& vehicle) {
    if (vehicle.recorder != nullptr) restart(*vehicle.recorder);
    return WRECK_OK;
}

}  // namespace

wreck_result wreck_vehicle_get_hash(const wreck_vehicle* vehicle, uint64_t* hash) {
    WRECK_TRY(check_pointers(vehicle, hash));
    *hash = hash_damage(*vehicle);
    return WRECK_OK;
}

wreck_result wreck_vehicle_get_save_bound(const wreck_vehicle* vehicle, size_t* byte_count) {
    WRECK_TRY(check_pointers(vehicle, byte_count));
    *byte_count = snapshot_bound(*vehicle);
    return WRECK_OK;
}

wreck_result wreck_vehicle_save(const wreck_vehicle* vehicle, void* bytes, size_t capacity,
                                size_t* byte_count) {
    WRECK_TRY(check_pointers(vehicle, byte_count));
    if (bytes != nullptr && capacity < snapshot_bound(*vehicle) &&
        capacity < write_snapshot(*vehicle, {})) {
        return WRECK_ERROR_BUFFER_TOO_SMALL;
    }
    *byte_count = write_snapshot(*vehicle, output(bytes, bytes != nullptr ? capacity : 0));
    return WRECK_OK;
}

wreck_result wreck_vehicle_restore(wreck_vehicle* vehicle, const void* bytes, size_t byte_count) {
    WRECK_TRY(check_pointers(bytes));
    WRECK_TRY(check_master(vehicle));
    WRECK_TRY(restore_snapshot(*vehicle, input(bytes, byte_count)));
    return after_jump(*vehicle);
}

wreck_result wreck_snapshot_get_info(const void* bytes, size_t byte_count,
                                     wreck_snapshot_info* info, size_t size) {
    WRECK_TRY(check_pointers(bytes));
    wreck_snapshot_info own{};
    WRECK_TRY(open_snapshot(input(bytes, byte_count), own));
    return write_struct(own, info, size);
}

wreck_result wreck_vehicle_copy(wreck_vehicle* destination, const wreck_vehicle* source) {
    WRECK_TRY(check_pointers(source));
    WRECK_TRY(check_master(destination));
    if (!is_same_model(*destination->body.asset, *source->body.asset))
        return WRECK_ERROR_WRONG_ASSET;
    if (source->contacts.count > destination->contacts.slots.size()) return WRECK_ERROR_FULL;
    for (size_t part = 1; is_lean(destination->body) && part < source->parts.size(); ++part) {
        if (!has_room_for(destination->body, part, record_of(source->body, source->parts, part)))
            return WRECK_ERROR_NOT_AVAILABLE;
    }
    if (destination == source) return WRECK_OK;
    copy_state(*destination, *source);
    return after_jump(*destination);
}

wreck_result wreck_carry_create(const wreck_asset* asset, const void* bytes, size_t byte_count,
                                const wreck_asset* old_asset, wreck_carry** carry) {
    WRECK_TRY(check_pointers(asset, bytes, carry));
    return create_carry(*asset, input(bytes, byte_count), old_asset, *carry);
}

void wreck_carry_destroy(wreck_carry* carry) {
    if (carry != nullptr) release(carry->block);
}

wreck_result wreck_carry_get_info(const wreck_carry* carry, wreck_carry_info* info, size_t size) {
    WRECK_TRY(check_pointers(carry));
    return write_struct({static_cast<uint32_t>(carry->listed.size()),
                         static_cast<uint32_t>(std::ranges::count(carry->successors, WRECK_NONE))},
                        info, size);
}

wreck_result wreck_carry_get_part(const wreck_carry* carry, uint32_t index,
                                  wreck_carried_part* part, size_t size) {
    WRECK_TRY(check_pointers(carry));
    WRECK_TRY(check_index(index, carry->listed.size()));
    const ListedPart& old = carry->listed[index];
    return write_struct(
        {old.name.data(), old.kind, old.attachment, old.condition, carry->successors[index]}, part,
        size);
}

wreck_result wreck_vehicle_carry(wreck_vehicle* vehicle, const wreck_carry* carry) {
    WRECK_TRY(check_pointers(carry));
    WRECK_TRY(check_master(vehicle));
    if (!is_same_model(*vehicle->body.asset, *carry->asset)) return WRECK_ERROR_WRONG_ASSET;
    if (is_lean(vehicle->body) && std::ranges::any_of(carry->listed, &ListedPart::is_freed))
        return WRECK_ERROR_NOT_AVAILABLE;
    apply_carry(*carry, *vehicle);
    return after_jump(*vehicle);
}

wreck_result wreck_link_settings_defaults(wreck_link_settings* settings, size_t size) {
    return write_defaults(default_link, settings, size);
}

wreck_result wreck_sender_create(const wreck_vehicle* vehicle, const wreck_link_settings* settings,
                                 wreck_sender** sender) {
    WRECK_TRY(check_pointers(vehicle, sender));
    wreck_link_settings own = default_link;
    WRECK_TRY(read_with_allocator(*vehicle, settings, own));
    WRECK_TRY(check_range(own.paint_period, 0, 3600));
    WRECK_TRY(check_range(own.heat_period, 0, 3600));
    return hand_over(create_sender(*vehicle, own), sender);
}

void wreck_sender_destroy(wreck_sender* sender) {
    if (sender != nullptr) release(sender->block);
}

wreck_result wreck_sender_write(wreck_sender* sender, double now, void* packet, size_t capacity,
                                size_t* byte_count) {
    WRECK_TRY(check_pointers(sender, packet, byte_count));
    if (!std::isfinite(now)) return WRECK_ERROR_NOT_FINITE;
    if (sender->sequence > 0 && now < sender->now) return WRECK_ERROR_OUT_OF_RANGE;
    if (capacity < WRECK_MIN_PACKET_CAPACITY) return WRECK_ERROR_BUFFER_TOO_SMALL;
    if (sender->sequence == held - 1) return WRECK_ERROR_FULL;
    *byte_count = write_packet(*sender, now, output(packet, capacity));
    return WRECK_OK;
}

wreck_result wreck_sender_read_acknowledgement(wreck_sender* sender, const void* bytes,
                                               size_t byte_count) {
    WRECK_TRY(check_pointers(sender, bytes));
    return read_acknowledgement(*sender, input(bytes, byte_count));
}

wreck_result wreck_receiver_create(wreck_vehicle* vehicle, const wreck_link_settings* settings,
                                   wreck_receiver** receiver) {
    WRECK_TRY(check_pointers(vehicle, receiver));
    wreck_link_settings own = default_link;
    WRECK_TRY(read_with_allocator(*vehicle, settings, own));
    WRECK_TRY(check_unlinked(*vehicle));
    return hand_over(create_receiver(*vehicle, own), receiver);
}

void wreck_receiver_destroy(wreck_receiver* receiver) {
    if (receiver == nullptr) return;
    receiver->vehicle->body.replica = false;
    release(receiver->block);
}

wreck_result wreck_receiver_read(wreck_receiver* receiver, const void* packet, size_t byte_count) {
    WRECK_TRY(check_pointers(receiver, packet));
    return read_packet(*receiver, input(packet, byte_count));
}

wreck_result wreck_receiver_write_acknowledgement(wreck_receiver* receiver, void* bytes,
                                                  size_t capacity, size_t* byte_count) {
    WRECK_TRY(check_pointers(receiver, bytes, byte_count));
    if (capacity < WRECK_ACKNOWLEDGEMENT_SIZE) return WRECK_ERROR_BUFFER_TOO_SMALL;
    *byte_count = write_acknowledgement(*receiver, output(bytes, capacity));
    return WRECK_OK;
}

wreck_result wreck_receiver_get_status(const wreck_receiver* receiver,
                                       wreck_receiver_status* status, size_t size) {
    WRECK_TRY(check_pointers(receiver));
    return write_struct({is_complete(receiver->needed, receiver->received) ? 1U : 0}, status, size);
}

wreck_result wreck_recorder_settings_defaults(wreck_recorder_settings* settings, size_t size) {
    return write_defaults(default_recorder, settings, size);
}

wreck_result wreck_recorder_create(wreck_vehicle* vehicle, const wreck_recorder_settings* settings,
                                   wreck_recorder** recorder) {
    WRECK_TRY(check_pointers(vehicle, recorder));
    wreck_recorder_settings own = default_recorder;
    WRECK_TRY(read_with_allocator(*vehicle, settings, own));
    if (own.capacity < least_recorder_capacity || own.capacity > most_recorder_capacity) {
        return WRECK_ERROR_OUT_OF_RANGE;
    }
    WRECK_TRY(check_unlinked(*vehicle));
    return hand_over(create_recorder(*vehicle, own.capacity, own.allocator), recorder);
}

void wreck_recorder_destroy(wreck_recorder* recorder) {
    if (recorder != nullptr) destroy_recorder(*recorder);
}

wreck_result wreck_recorder_save(const wreck_recorder* recorder, const void* asset_file,
                                 size_t asset_byte_count, void* bytes, size_t capacity,
                                 size_t* byte_count) {
    WRECK_TRY(check_pointers(recorder, byte_count));
    const auto asset = input(asset_file, asset_file != nullptr ? asset_byte_count : 0);
    if (asset.size() > UINT32_MAX) return WRECK_ERROR_OUT_OF_RANGE;
    if (asset_file != nullptr) {
        uint64_t hash = 0;
        WRECK_TRY(hash_asset_file(asset, hash));
        if (hash != recorder->vehicle->body.asset->hash) return WRECK_ERROR_WRONG_ASSET;
    }
    const size_t size = write_recording(*recorder, asset, {});
    if (bytes != nullptr) {
        if (capacity < size) return WRECK_ERROR_BUFFER_TOO_SMALL;
        write_recording(*recorder, asset, output(bytes, size));
    }
    *byte_count = size;
    return WRECK_OK;
}

wreck_result wreck_recording_get_info(const void* bytes, size_t byte_count,
                                      wreck_recording_info* info, size_t size) {
    WRECK_TRY(check_pointers(bytes));
    Recording file;
    WRECK_TRY(open_recording(input(bytes, byte_count), file));
    return write_struct({file.setup.asset_hash, file.setup.final_hash,
                         file.asset.empty() ? nullptr : file.asset.data(), file.asset.size(),
                         file.setup.space, file.setup.library_version},
                        info, size);
}

wreck_result wreck_replay_create(const wreck_asset* asset, const void* bytes, size_t byte_count,
                                 wreck_replay** replay) {
    WRECK_TRY(check_pointers(asset, bytes, replay));
    Recording file;
    WRECK_TRY(open_recording(input(bytes, byte_count), file));
    return create_replay(*asset, file, *replay);
}

void wreck_replay_destroy(wreck_replay* replay) {
    if (replay == nullptr) return;
    wreck_vehicle_destroy(replay->vehicle);
    release(replay->block);
}

wreck_result wreck_replay_step(wreck_replay* replay, wreck_replay_frame* frame, size_t size) {
    WRECK_TRY(check_pointers(replay, frame));
    WRECK_TRY(check_size<wreck_replay_frame>(size));
    wreck_replay_frame own{};
    WRECK_TRY(step_replay(*replay, own));
    return write_struct(own, frame, size);
}
