// A replay goes through the public calls, so it checks each argument as the first run did.
#include <wreck/paint.h>

#include "runtime/base/result.hpp"
#include "runtime/state/recording.hpp"

namespace wreck::state {
namespace {

// Takes the first call off a list, unless it is cut short.
bool take_call(std::span<const std::byte>& calls, CallHeader& header,
               std::span<const std::byte>& argument) {
    if (calls.size() < sizeof header) return false;
    std::memcpy(&header, calls.data(), sizeof header);
    if (calls.size() - sizeof header < header.size) return false;
    argument = calls.subspan(sizeof header, header.size);
    calls = calls.subspan(sizeof header + header.size);
    return true;
}

wreck_result check_calls(std::span<const std::byte> calls) {
    while (!calls.empty()) {
        CallHeader header{};
        std::span<const std::byte> argument;
        if (!take_call(calls, header, argument) || argument.empty()) return WRECK_ERROR_CORRUPT;
        if (header.call > last_call) return WRECK_ERROR_NEWER_VERSION;
    }
    return WRECK_OK;
}

// The recorded struct may be shorter or longer than this release's.
template <typename T>
T as(std::span<const std::byte> bytes) {
    T value{};
    const size_t size = std::min(bytes.size(), sizeof value);
    std::memcpy(&value, bytes.data(), size);
    if constexpr (requires { value.size = 0U; }) value.size = static_cast<uint32_t>(size);
    return value;
}

template <typename T>
wreck_result pass(wreck_result (*call)(Vehicle*, const T*, size_t), Vehicle* v,
                  std::span<const std::byte> bytes) {
    const auto value = as<T>(bytes);
    return call(v, &value, sizeof value);
}

template <typename T>
wreck_result pass(wreck_result (*call)(Vehicle*, const T*), Vehicle* v,
                  std::span<const std::byte> bytes) {
    const auto value = as<T>(bytes);
    return call(v, &value);
}

wreck_result make_call(Vehicle* v, const CallHeader& header, std::span<const std::byte> bytes) {
    const uint32_t index = header.index;
    switch (header.call) {
        case Call::update: return wreck_vehicle_update(v, as<float>(bytes));
        case Call::add_contact: {
            const auto contact = as<wreck_contact>(bytes);
            return wreck_vehicle_add_contacts(v, &contact, 1, sizeof contact);
        }
        case Call::add_explosion: return pass(wreck_vehicle_add_explosion, v, bytes);
        case Call::add_bullet: return pass(wreck_vehicle_add_bullet, v, bytes);
        case Call::set_exaggeration: return wreck_vehicle_set_exaggeration(v, as<float>(bytes));
        case Call::set_motion: return pass(wreck_vehicle_set_motion, v, bytes);
        case Call::set_engine: return pass(wreck_vehicle_set_engine, v, bytes);
        case Call::set_wheel_contact: {
            const auto contact = as<wreck_wheel_contact>(bytes);
            return wreck_vehicle_set_wheel_contact(v, index, &contact, sizeof contact);
        }
        case Call::set_fire: return wreck_vehicle_set_fire(v, as<float>(bytes));
        case Call::host_joint: return wreck_vehicle_host_joint(v, index, as<uint32_t>(bytes));
        case Call::set_attachment:
            return wreck_vehicle_set_attachment(v, index, as<uint32_t>(bytes));
        case Call::set_condition: return wreck_vehicle_set_condition(v, index, as<uint32_t>(bytes));
        case Call::repair: return pass(wreck_vehicle_repair, v, bytes);
        case Call::repair_part: return wreck_vehicle_repair_part(v, index);
        case Call::set_mass: return wreck_vehicle_set_mass(v, as<float>(bytes));
        case Call::hold_part: {
            const auto [angle, speed] = as<std::array<float, 2>>(bytes);
            return wreck_vehicle_hold_part(v, index, angle, speed);
        }
        case Call::release_part: return wreck_vehicle_release_part(v, index);
        case Call::latch_part: return wreck_vehicle_latch_part(v, index, as<float>(bytes));
        case Call::set_health: return wreck_vehicle_set_health(v, index, as<float>(bytes));
        case Call::set_tyre: return wreck_vehicle_set_tyre(v, index, as<uint32_t>(bytes));
        case Call::paint: return pass(wreck_vehicle_paint, v, bytes);
    }
    return WRECK_ERROR_CORRUPT;
}

}  // namespace

wreck_result open_recording(std::span<const std::byte> bytes, Recording& recording) {
    Container file;
    WRECK_TRY(open_container(bytes, recording::magic, recording::version, file));
    const Chunk setup = find_chunk(file, recording::Setup::tag);
    if (setup.count != 1 || !setup.holds<recording::Setup>()) return WRECK_ERROR_CORRUPT;
    setup.copy_to(std::span(&recording.setup, 1));
    recording.snapshot = find_chunk(file, recording::snapshot_tag).bytes;
    recording.asset = find_chunk(file, recording::asset_tag).bytes;
    for (uint32_t reel = 0; reel < recording.calls.size(); ++reel) {
        recording.calls[reel] = find_chunk(file, recording::calls_tag, reel).bytes;
        WRECK_TRY(check_calls(recording.calls[reel]));
    }
    return is_valid(recording.setup.space) ? WRECK_OK : WRECK_ERROR_CORRUPT;
}

wreck_result create_replay(const Asset& asset, const Recording& recording, wreck_replay*& replay) {
    const recording::Setup& setup = recording.setup;
    const Space space(setup.space);
    if (setup.asset_hash != asset.hash || space.axis != asset.space.axis ||
        space.sign != asset.space.sign || space.unit != asset.space.unit) {
        return WRECK_ERROR_WRONG_ASSET;
    }
    const wreck_vehicle_settings settings{
        sizeof settings,    setup.exaggeration, setup.mass == asset.car.mass ? 0 : setup.mass,
        setup.seed,         setup.max_contacts, setup.max_events,
        setup.max_emitters, setup.spared};
    Vehicle* vehicle = nullptr;
    wreck_result result = wreck_vehicle_create(&asset, &settings, &vehicle);
    if (result == WRECK_OK) result = restore_snapshot(*vehicle, recording.snapshot);
    if (result == WRECK_OK) {
        const Block block = allocate(asset.block.allocator, sizeof *replay);
        if (block.data != nullptr) {
            replay = new (block.data) wreck_replay{block, vehicle, recording.calls};
            return WRECK_OK;
        }
        result = WRECK_ERROR_OUT_OF_MEMORY;
    }
    wreck_vehicle_destroy(vehicle);
    const bool telling = result == WRECK_ERROR_OUT_OF_MEMORY || result == WRECK_ERROR_NEWER_VERSION;
    return telling ? result : WRECK_ERROR_CORRUPT;
}

wreck_result step_replay(wreck_replay& replay, wreck_replay_frame& frame) {
    frame = {replay.vehicle};
    CallHeader header{};
    std::span<const std::byte> argument;
    for (std::span<const std::byte>& calls : replay.calls) {
        for (auto rest = calls; take_call(rest, header, argument);) {
            if (make_call(replay.vehicle, header, argument) != WRECK_OK) return WRECK_ERROR_CORRUPT;
            calls = rest;
            if (header.call != Call::update) continue;
            frame.seconds = as<float>(argument);
            return WRECK_OK;
        }
    }
    frame.finished = 1;
    return WRECK_OK;
}

}  // namespace wreck::state
