// Recordings: a snapshot, the calls made since, and the asset, in the envelope of the cooked files.
#pragma once

#include "runtime/state/calls.hpp"
#include "runtime/state/state.hpp"

namespace wreck::state {

namespace recording {

constexpr Magic magic{'W', 'R', 'E', 'C', 'K', 'R', 'E', 'C'};
constexpr uint32_t version = 1;

struct Setup {
    static constexpr uint32_t tag = make_tag("SETP");
    static constexpr size_t released_size = 64;
    uint64_t asset_hash = 0, final_hash = 0;
    wreck_space space{};
    uint32_t library_version = 0;
    float exaggeration = 0, mass = 0;
    uint32_t seed = 0, max_contacts = 0, max_events = 0, max_emitters = 0;
    uint32_t spared = 0;
};
static_assert(sizeof(Setup) == 64, "it is written as it lies in memory, so it has no padding");

constexpr uint32_t snapshot_tag = make_tag("SNAP");
constexpr uint32_t calls_tag = make_tag("CALL");  // twice: the older reel's, then the newer's
constexpr uint32_t asset_tag = make_tag("ASET");

}  // namespace recording

// A state, and the calls that followed it.
struct Reel {
    Vehicle* start = nullptr;
    std::span<std::byte> room;
    size_t used = 0;
};

struct Recording {
    recording::Setup setup;
    std::span<const std::byte> snapshot, asset;
    std::array<std::span<const std::byte>, 2> calls;
};

}  // namespace wreck::state

struct wreck_recorder {
    wreck::Block block;
    wreck::Vehicle* vehicle = nullptr;
    wreck::state::Reel older, newer;
    bool has_older = false;
};

struct wreck_replay {
    wreck::Block block;
    wreck::Vehicle* vehicle = nullptr;
    std::array<std::span<const std::byte>, 2> calls;  // still to be made
};

namespace wreck::state {

// Null if the allocator fails.
wreck_recorder* create_recorder(Vehicle& vehicle, size_t capacity,
                                const wreck_allocator& allocator);
void destroy_recorder(wreck_recorder& recorder);

// Forgets what it holds, and goes on from the vehicle as it is.
void restart(wreck_recorder& recorder);

// Returns the recording's size, and writes it if `out` is not empty, when it must fit.
size_t write_recording(const wreck_recorder& recorder, std::span<const std::byte> asset,
                       std::span<std::byte> out);

wreck_result open_recording(std::span<const std::byte> bytes, Recording& recording);

wreck_result create_replay(const Asset& asset, const Recording& recording, wreck_replay*& replay);
wreck_result step_replay(wreck_replay& replay, wreck_replay_frame& frame);

}  // namespace wreck::state
