// Two reels take turns, so that a recording always reaches at least one reel back. Each begins with
// a copy of the vehicle, which unlike a snapshot costs the game no time.
#include <utility>

#include "runtime/state/recording.hpp"

namespace wreck::state {
namespace {

wreck_vehicle_settings settings_of(const Vehicle& v) {
    return {.exaggeration = v.body.exaggeration,
            .mass = v.body.mass,
            .seed = v.body.seed,
            .max_contacts = static_cast<uint32_t>(v.contacts.slots.size()),
            .max_events = static_cast<uint32_t>(v.body.events.limit),
            .max_emitters = static_cast<uint32_t>(v.emitters.slots.size()),
            .spared = v.body.spared};
}

wreck_space space_of(const Space& space) {
    const auto named = [&space](size_t ours) {
        return static_cast<uint32_t>(2 * space.axis[ours] + (space.sign[ours] < 0 ? 1 : 0));
    };
    return {named(0), named(1), named(2), space.unit};
}

void begin(Reel& reel, const Vehicle& v) {
    copy_state(*reel.start, v);
    reel.start->body.exaggeration = v.body.exaggeration;
    reel.start->body.mass = v.body.mass;
    reel.used = 0;
}

}  // namespace

wreck_recorder* create_recorder(Vehicle& v, size_t capacity, const wreck_allocator& allocator) {
    const Block block = allocate(allocator, sizeof(wreck_recorder) + capacity);
    if (block.data == nullptr) return nullptr;
    wreck_recorder& recorder = *new (block.data) wreck_recorder{block, &v};
    wreck_vehicle_settings settings = settings_of(v);
    settings.allocator = allocator;
    std::byte* room = block.data + sizeof recorder;
    for (Reel* reel : {&recorder.older, &recorder.newer}) {
        *reel = {create_vehicle(*v.body.asset, settings, *v.body.kernels), {room, capacity / 2}};
        room += capacity / 2;
        if (reel->start != nullptr) continue;
        destroy_recorder(recorder);
        return nullptr;
    }
    restart(recorder);
    v.recorder = &recorder;
    return &recorder;
}

void destroy_recorder(wreck_recorder& recorder) {
    recorder.vehicle->recorder = nullptr;
    wreck_vehicle_destroy(recorder.older.start);
    wreck_vehicle_destroy(recorder.newer.start);
    release(recorder.block);
}

void restart(wreck_recorder& recorder) {
    begin(recorder.newer, *recorder.vehicle);
    recorder.has_older = false;
}

// The last call of the older reel is the one that filled it, so it joins the newer without a gap.
void record(wreck_recorder& recorder, CallHeader header, const void* arguments, size_t count,
            size_t stride) {
    Reel& reel = recorder.newer;
    const size_t size = count * (sizeof header + header.size);
    if (size > reel.room.size() - reel.used) return restart(recorder);
    for (size_t i = 0; i < count; ++i) {
        std::byte* entry = &reel.room[reel.used];
        std::memcpy(entry, &header, sizeof header);
        std::memcpy(entry + sizeof header, static_cast<const std::byte*>(arguments) + i * stride,
                    header.size);
        reel.used += sizeof header + header.size;
    }
    // Turn while the largest call would still fit, or a quarter of the reel if that is less.
    const size_t largest = std::max<size_t>(recorder.vehicle->contacts.slots.size(), 1) *
                           (sizeof header + sizeof(wreck_contact));
    if (reel.room.size() - reel.used >= std::min(largest, reel.room.size() / 4)) return;
    std::swap(recorder.older, recorder.newer);
    begin(recorder.newer, *recorder.vehicle);
    recorder.has_older = true;
}

size_t write_recording(const wreck_recorder& recorder, std::span<const std::byte> asset,
                       std::span<std::byte> out) {
    const Vehicle& start = *(recorder.has_older ? recorder.older : recorder.newer).start;
    const wreck_vehicle_settings settings = settings_of(start);
    const recording::Setup setup{start.body.asset->hash,
                                 hash_damage(*recorder.vehicle),
                                 space_of(start.body.asset->space),
                                 wreck_version(),
                                 settings.exaggeration,
                                 settings.mass,
                                 settings.seed,
                                 settings.max_contacts,
                                 settings.max_events,
                                 settings.max_emitters,
                                 settings.spared};
    std::array<ChunkEntry, 5> entries{};
    FileHeader header{recording::magic, recording::version, 0, 0};
    size_t size = sizeof header + sizeof entries;
    const auto list = [&](uint32_t tag, uint32_t index, size_t record_size, size_t count) {
        entries[header.chunk_count++] = {tag, index, static_cast<uint32_t>(record_size),
                                         static_cast<uint32_t>(count), size};
        size += record_size * count;
    };
    const auto add = [&]<typename T>(uint32_t tag, uint32_t index, std::span<T> records) {
        if (!out.empty()) std::ranges::copy(std::as_bytes(records), out.subspan(size).begin());
        list(tag, index, sizeof(T), records.size());
    };
    add(recording::Setup::tag, 0, std::span(&setup, 1));
    list(recording::snapshot_tag, 0, 1,
         write_snapshot(start, out.empty() ? out : out.subspan(size)));
    add(recording::calls_tag, 0,
        recorder.older.room.first(recorder.has_older ? recorder.older.used : 0));
    add(recording::calls_tag, 1, recorder.newer.room.first(recorder.newer.used));
    add(recording::asset_tag, 0, asset);
    if (out.empty()) return size;
    std::memcpy(&out[sizeof header], entries.data(), sizeof entries);
    header.checksum = container_checksum(header, out.first(size).subspan(sizeof header));
    std::memcpy(out.data(), &header, sizeof header);
    return size;
}

}  // namespace wreck::state
