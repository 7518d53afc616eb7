// Three threads write to a mixer while a fourth samples it. ThreadSanitizer fails the run on a
// race; the checks here fail it on a torn force or a lost or repeated event.
#include <wreck/haptics.h>

#include <atomic>
#include <chrono>
#include <cstdio>
#include <thread>

namespace {

constexpr uint32_t events_each = 3000;

void rest() { std::this_thread::sleep_for(std::chrono::microseconds(20)); }

template <typename Post>
std::thread writer(std::atomic<uint32_t>& waiting, Post post) {
    return std::thread([&waiting, post] {
        for (uint32_t sent = 0; sent < events_each; rest()) {
            // Relaxed, so that the test adds no ordering that could hide a race.
            if (waiting.load(std::memory_order_relaxed) > WRECK_HAPTIC_VOICES / 2) continue;
            waiting.fetch_add(1, std::memory_order_relaxed);
            post();
            ++sent;
        }
    });
}

}  // namespace

int main() {
    wreck_haptics_settings settings;
    wreck_haptics_settings_defaults(&settings, sizeof settings);
    settings.max_force = 10'000;
    wreck_haptics* mixer = nullptr;
    if (wreck_haptics_create(&settings, &mixer) != WRECK_OK) return 1;

    std::atomic<uint32_t> waiting{0};
    std::atomic<bool> done{false};
    std::thread player =
        writer(waiting, [mixer] { wreck_haptics_play(mixer, WRECK_HAPTIC_SHATTER, {0, 0, 1}); });
    std::thread game = writer(waiting, [mixer] {
        const wreck_event event{0, WRECK_EVENT_DETACHED, 1, 0, 0, {0, 0, 1}};
        wreck_haptics_add_events(mixer, &event, 1, sizeof event, nullptr);
    });
    std::thread tool([mixer, &done] {
        for (uint32_t tick = 0; tick == 0 || !done.load(std::memory_order_relaxed); ++tick) {
            const auto push = static_cast<float>(1 + tick % 100);
            const wreck_touch touch{{}, {push, push, 0}, WRECK_HAPTIC_TAP};
            wreck_haptics_touch(mixer, &touch, sizeof touch, nullptr);
            rest();
        }
    });

    // Every event has died before the next sample, so `voices` counts each exactly once.
    uint32_t heard = 0, torn = 0;
    const auto sample = [&] {
        wreck_haptic_sample out{};
        wreck_haptics_sample(mixer, 60, &out, sizeof out);
        heard += out.voices;
        torn += out.force.x != out.force.y;
        return out.voices;
    };
    std::thread device([&] {
        waiting.fetch_add(1, std::memory_order_relaxed);  // the tool's one tap
        while (!done.load(std::memory_order_relaxed)) {
            waiting.fetch_sub(sample(), std::memory_order_relaxed);
            rest();
        }
    });
    player.join();
    game.join();
    done = true;
    tool.join();
    device.join();
    sample();
    wreck_haptics_destroy(mixer);
    std::printf("heard %u events of %u; %u torn forces\n", heard, 2 * events_each + 1, torn);
    return heard == 2 * events_each + 1 && torn == 0 ? 0 : 1;
}
