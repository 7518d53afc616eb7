#include "runtime/haptics/mixer.hpp"

#include "runtime/base/functions.hpp"
#include "runtime/base/space.hpp"

namespace wreck::haptics {
namespace {

constexpr double silent_after = 14;  // k t, by when a wave is under a millionth of its amplitude
// A gamepad's heavy motor takes the waves below the first pitch, its light one those above the
// second, and they share those between.
constexpr float low_motor_hz = 30, high_motor_hz = 150;
constexpr float motor_off_below = 1.0F / 256;

float envelope(const wreck_haptic_wave& wave, const Voice& voice) {
    return voice.amplitude * exact::exp(static_cast<float>(-wave.k * voice.age));
}

float pulse(const wreck_haptic_wave& wave, const Voice& voice) {
    return wave.c * voice.age < 1 ? wave.pulse : 0;
}

void start(Mixer& mixer, const Cue& cue) {
    const wreck_haptic_wave& wave = mixer.settings.waves[cue.kind];
    Voice fresh{true, cue.joining, cue.kind, normalize(cue.force),
                std::min(wave.gain * length(cue.force), wave.amplitude)};
    const auto level = [&mixer](const Voice& voice) {
        const wreck_haptic_wave& own = mixer.settings.waves[voice.kind];
        return voice.sounding ? envelope(own, voice) + pulse(own, voice) : -1;
    };
    for (Voice& voice : mixer.voices) {
        if (cue.joining == Joining::apart || !voice.sounding || voice.joining != cue.joining) {
            continue;
        }
        const float left = envelope(wave, voice);
        if (cue.joining == Joining::add_energy) {
            fresh.direction = normalize(
                fresh.direction * square(fresh.amplitude) + voice.direction * square(left),
                fresh.direction);
            fresh.amplitude =
                std::min(std::sqrt(square(left) + square(fresh.amplitude)), wave.amplitude);
        }
        if (fresh.amplitude < left) return;
        // Wind the age back by whole periods only, so that the wave swells and keeps its phase.
        const double period = wave.b > wave.k ? 2.0 / wave.b : 0;
        fresh.age = period > 0 ? voice.age - period * std::floor(voice.age / period) : 0;
        fresh.amplitude *= exact::exp(static_cast<float>(wave.k * fresh.age));
        voice = fresh;
        return;
    }
    Voice& weakest = *std::ranges::min_element(mixer.voices, {}, level);
    if (level(fresh) > level(weakest)) weakest = fresh;
}

// A motor needs tens of milliseconds to spin up, longer than a tap lasts, so its level falls
// slowly.
float hold(float level, float wanted, float fade) {
    const float next = std::max(std::min(wanted, 1.0F), level * fade);
    return next < motor_off_below ? 0 : next;
}

}  // namespace

wreck_haptics_settings default_settings() {
    wreck_haptics_settings settings{sizeof settings, 8, 0.005F, 0.06F, 40'000, 200'000, 200};
    // Hard, small things ring high and briefly; heavy ones thud. Every pitch is under 250 Hz, so
    // that a period has at least four samples at 1 kHz.
    std::ranges::fill(settings.waves, wreck_haptic_wave{1.2F, 3, 90, 300, 250, 0.4F});
    settings.waves[WRECK_HAPTIC_SHATTER] = {1.5F, 6, 16, 190, 50, 1.5F};
    settings.waves[WRECK_HAPTIC_CRASH] = {1, 8, 7, 56, 40, 0};
    settings.waves[WRECK_HAPTIC_SCRAPE] = {0.6F, 3, 18, 220, 250, 0};
    settings.waves[WRECK_HAPTIC_LATCH] = {0.8F, 4, 50, 240, 120, 0.6F};
    settings.waves[WRECK_HAPTIC_TEAR_OFF] = {1, 6, 12, 100, 20, 1.2F};
    return settings;
}

Touched touch(Mixer& mixer, Vec3 position, Vec3 force, uint32_t kind) {
    const bool touching = normalize(force) != Vec3{};
    const bool fires = touching && !mixer.gates[kind].spent;
    if (fires && !mixer.cues.post({kind, force})) return Touched::queue_full;
    if (touching) mixer.gates[kind] = {true, position};
    for (Gate& gate : mixer.gates) {
        if (distance(position, gate.last_contact) > mixer.settings.tolerance) gate.spent = false;
    }
    mixer.contact_force.write(force);
    return fires ? Touched::fired : Touched::quietly;
}

std::optional<Cue> cue_for(const wreck_haptics_settings& settings, const wreck_event& event) {
    // An event with no direction of its own pulls toward where it happened.
    const Vec3 direction =
        normalize(from_c(event.direction), normalize(from_c(event.point), {0, 1, 0}));
    const auto cue = [&](uint32_t kind, float share, Joining joining = Joining::apart) {
        const float force = settings.max_force * std::sqrt(std::clamp(share, 0.0F, 1e4F));
        return force > 0 ? std::optional(Cue{kind, direction * force, joining}) : std::nullopt;
    };
    switch (event.type) {
        case WRECK_EVENT_IMPACT:
            return cue(WRECK_HAPTIC_CRASH, event.value / settings.crash_joules,
                       Joining::add_energy);
        case WRECK_EVENT_SCRAPE:
            return cue(WRECK_HAPTIC_SCRAPE, event.value / settings.scrape_watts,
                       Joining::keep_louder);
        case WRECK_EVENT_SLAMMED:
            return cue(WRECK_HAPTIC_LATCH, event.value / settings.slam_joules);
        case WRECK_EVENT_LATCHED:
        case WRECK_EVENT_LOOSENED: return cue(WRECK_HAPTIC_LATCH, 0.25F);
        case WRECK_EVENT_DETACHED: return cue(WRECK_HAPTIC_TEAR_OFF, 0.5F);
        case WRECK_EVENT_CRACKED: return cue(WRECK_HAPTIC_TAP, 0.05F);
        case WRECK_EVENT_BROKEN: return cue(WRECK_HAPTIC_SHATTER, 0.1F);
        default: return std::nullopt;
    }
}

wreck_haptic_sample sample(Mixer& mixer, float seconds) {
    const wreck_haptics_settings& settings = mixer.settings;
    for (Voice& voice : mixer.voices) {
        const wreck_haptic_wave& wave = settings.waves[voice.kind];
        voice.age += seconds;
        if (wave.k * voice.age > silent_after && wave.c * voice.age >= 1) voice.sounding = false;
    }
    mixer.cues.drain([&mixer](const Cue& cue) { start(mixer, cue); });

    Vec3 force = mixer.contact_force.read();
    float low = 0, high = 0;
    uint32_t sounding = 0;
    for (const Voice& voice : mixer.voices) {
        if (!voice.sounding) continue;
        ++sounding;
        const wreck_haptic_wave& wave = settings.waves[voice.kind];
        const float swing = envelope(wave, voice);
        const float push = pulse(wave, voice);
        const double cosine = exact::sine(exact::half_turn * (wave.b * voice.age + 0.5));
        force += voice.direction * (swing * static_cast<float>(cosine) + push);
        const float pitch = smoothstep(low_motor_hz, high_motor_hz, wave.b / 2);
        low += swing * (1 - pitch) + push;
        high += swing * pitch;
    }
    if (length(force) > settings.max_force) {
        // The margin keeps rounding from carrying the result past the device's limit.
        force *= settings.max_force / length(force) * (1 - 0x1p-21F);
    }
    const float fade =
        settings.motor_release > 0 ? exact::exp(-seconds / settings.motor_release) : 0;
    mixer.low = hold(mixer.low, low / settings.max_force, fade);
    mixer.high = hold(mixer.high, high / settings.max_force, fade);
    return {to_c(force), mixer.low, mixer.high, sounding};
}

}  // namespace wreck::haptics
