#include <wreck/haptics.h>

#include "runtime/api/boundary.hpp"
#include "runtime/base/space.hpp"
#include "runtime/haptics/mixer.hpp"

using namespace wreck;
using namespace wreck::api;

namespace {

constexpr float largest_input = 1e9F;

wreck_result check_settings(const wreck_haptics_settings& s) {
    WRECK_TRY(check_range(s.max_force, 1e-3F, 1e4F));
    WRECK_TRY(check_range(s.tolerance, 0, largest_input));
    WRECK_TRY(check_range(s.motor_release, 0, 10));
    for (const float full : {s.crash_joules, s.scrape_watts, s.slam_joules}) {
        WRECK_TRY(check_range(full, 1e-3F, largest_input));
    }
    for (const wreck_haptic_wave& wave : s.waves) {
        WRECK_TRY(check_range(wave.gain, 0, 1e3F));
        for (const float x : {wave.amplitude, wave.b, wave.pulse}) {
            WRECK_TRY(check_range(x, 0, 1e4F));
        }
        for (const float rate : {wave.k, wave.c}) WRECK_TRY(check_range(rate, 0.1F, 1e4F));
    }
    return is_valid(s.allocator) ? WRECK_OK : WRECK_ERROR_NULL_POINTER;
}

wreck_result check_strike(uint32_t kind, wreck_vec3 force) {
    WRECK_TRY(check_range(from_c(force), largest_input));
    const bool known =
        kind <= WRECK_HAPTIC_TEAR_OFF || (kind >= WRECK_HAPTIC_USER && kind < WRECK_HAPTIC_KINDS);
    return known ? WRECK_OK : WRECK_ERROR_OUT_OF_RANGE;
}

}  // namespace

wreck_result wreck_haptics_settings_defaults(wreck_haptics_settings* settings, size_t size) {
    return write_defaults(haptics::default_settings(), settings, size);
}

wreck_result wreck_haptics_create(const wreck_haptics_settings* settings, wreck_haptics** haptics) {
    WRECK_TRY(check_pointers(haptics));
    wreck_haptics_settings ours = haptics::default_settings();
    WRECK_TRY(read_settings(settings, ours));
    WRECK_TRY(check_settings(ours));
    const Block block = allocate(ours.allocator, sizeof(wreck_haptics));
    if (block.data == nullptr) return WRECK_ERROR_OUT_OF_MEMORY;
    *haptics = new (block.data) wreck_haptics{block, {ours}};
    return WRECK_OK;
}

void wreck_haptics_destroy(wreck_haptics* haptics) {
    if (haptics != nullptr) release(haptics->block);
}

wreck_result wreck_haptics_touch(wreck_haptics* haptics, const wreck_touch* touch, size_t size,
                                 uint32_t* fired) {
    WRECK_TRY(check_pointers(haptics));
    wreck_touch ours{};
    WRECK_TRY(read_struct(touch, size, ours));
    WRECK_TRY(check_range(from_c(ours.position), largest_input));
    WRECK_TRY(check_strike(ours.kind, ours.force));
    const haptics::Touched touched =
        haptics::touch(haptics->mixer, from_c(ours.position), from_c(ours.force), ours.kind);
    if (touched == haptics::Touched::queue_full) return WRECK_ERROR_FULL;
    if (fired != nullptr) *fired = touched == haptics::Touched::fired ? 1 : 0;
    return WRECK_OK;
}

wreck_result wreck_haptics_play(wreck_haptics* haptics, uint32_t kind, wreck_vec3 force) {
    WRECK_TRY(check_pointers(haptics));
    WRECK_TRY(check_strike(kind, force));
    if (normalize(from_c(force)) == Vec3{}) return WRECK_ERROR_OUT_OF_RANGE;
    return haptics->mixer.cues.post({kind, from_c(force)}) ? WRECK_OK : WRECK_ERROR_FULL;
}

wreck_result wreck_haptics_add_events(wreck_haptics* haptics, const wreck_event* events,
                                      size_t count, size_t stride, uint32_t* played) {
    WRECK_TRY(check_pointers(haptics));
    if (count > 0) WRECK_TRY(check_pointers(events));
    WRECK_TRY(check_size<wreck_event>(stride));
    wreck_event event{};
    for (size_t i = 0; i < count; ++i) {
        WRECK_TRY(read_struct(element(events, i, stride), stride, event));
        WRECK_TRY(check_range(event.value, -Bounds::huge, Bounds::huge));
        WRECK_TRY(check_range(from_c(event.point), largest_input));
        WRECK_TRY(check_range(from_c(event.direction), largest_input));
    }
    uint32_t queued = 0;
    for (size_t i = 0; i < count; ++i) {
        read_struct(element(events, i, stride), stride, event);
        const std::optional<haptics::Cue> cue = haptics::cue_for(haptics->mixer.settings, event);
        if (cue && haptics->mixer.cues.post(*cue)) ++queued;
    }
    if (played != nullptr) *played = queued;
    return WRECK_OK;
}

wreck_result wreck_haptics_sample(wreck_haptics* haptics, float seconds,
                                  wreck_haptic_sample* sample, size_t size) {
    WRECK_TRY(check_pointers(haptics, sample));
    WRECK_TRY(check_size<wreck_haptic_sample>(size));
    WRECK_TRY(check_range(seconds, 0, 3600));
    return write_struct(haptics::sample(haptics->mixer, seconds), sample, size);
}
