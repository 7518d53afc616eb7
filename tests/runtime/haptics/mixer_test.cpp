#include <wreck/haptics.h>

#include <cmath>
#include <limits>
#include <memory>
#include <numbers>
#include <vector>

#include "runtime/base/random.hpp"
#include "runtime/base/space.hpp"
#include "support/catch.hpp"

using namespace wreck;

namespace {

wreck_haptics_settings defaults() {
    wreck_haptics_settings settings;
    REQUIRE(wreck_haptics_settings_defaults(&settings, sizeof settings) == WRECK_OK);
    return settings;
}

struct Device {
    std::unique_ptr<wreck_haptics, void (*)(wreck_haptics*)> owner{nullptr, wreck_haptics_destroy};
    wreck_haptics* mixer = nullptr;

    explicit Device(const wreck_haptics_settings& settings = defaults()) {
        REQUIRE(wreck_haptics_create(&settings, &mixer) == WRECK_OK);
        owner.reset(mixer);
    }
    uint32_t touch(Vec3 position, Vec3 force, uint32_t kind = WRECK_HAPTIC_TAP) const {
        const wreck_touch touch{to_c(position), to_c(force), kind};
        uint32_t fired = 9;
        REQUIRE(wreck_haptics_touch(mixer, &touch, sizeof touch, &fired) == WRECK_OK);
        return fired;
    }
    uint32_t feel(uint32_t type, float value) const {
        const wreck_event event{0, type, 0, 0, value, {1, 0, 0}, {0, 0, -1}};
        uint32_t played = 9;
        REQUIRE(wreck_haptics_add_events(mixer, &event, 1, sizeof event, &played) == WRECK_OK);
        return played;
    }
    wreck_haptic_sample sample(float seconds = 0.001F) const {
        wreck_haptic_sample out{};
        REQUIRE(wreck_haptics_sample(mixer, seconds, &out, sizeof out) == WRECK_OK);
        return out;
    }
};

double formula(const wreck_haptic_wave& w, double f0, double t) {
    const double a = std::min<double>(w.gain * f0, w.amplitude);
    return a * std::exp(-w.k * t) * std::cos(w.b * std::numbers::pi * t) +
           (w.c * t < 1 ? w.pulse : 0);
}

}  // namespace

TEST_CASE("samples equal f0 plus the event formula") {
    const uint32_t kind = GENERATE(0U, 1U, 2U, 3U, 4U, 5U, 31U);
    const float step = GENERATE(0.001F, 0.00025F);
    const float f0 = GENERATE(0.5F, 20.0F);
    wreck_haptics_settings settings = defaults();
    settings.max_force = 100;
    settings.waves[31] = {2, 30, 0.5F, 777, 3, 2};
    const wreck_haptic_wave wave = settings.waves[kind];
    const Device device(settings);
    const Vec3 direction{0.6F, 0, -0.8F};
    REQUIRE(device.touch({}, direction * f0, kind) == 1);
    double worst = 0;
    for (int i = 0; i < 3 / step; ++i) {
        const Vec3 force = from_c(device.sample(step).force);
        const double total = f0 + formula(wave, f0, double{step} * i);
        for (size_t a = 0; a < 3; ++a) {
            worst = std::max(worst, std::abs(force[a] - direction[a] * total));
        }
    }
    CHECK(worst < 1e-5 * std::min(wave.gain * f0, wave.amplitude));
}

TEST_CASE("a tool that rests, chatters or slides on a surface fires once") {
    const Device device;
    Random random{1};
    const float slide = GENERATE(0.0F, 0.001F);
    uint32_t fired = 0;
    for (int i = 0; i < 2000; ++i) {
        const float height = random.between(-0.002F, 0.0005F);
        fired +=
            device.touch({slide * float(i % 300 < 150 ? i % 300 : 300 - i % 300) / 4, height, 0},
                         {0, std::max(0.0F, -800 * height), 0});
        device.sample();
    }
    CHECK(fired == 1);
    CHECK(device.sample().voices == 0);
}

TEST_CASE("an event fires again once the tool has been the tolerance away") {
    const Device device;
    const Vec3 push{0, 1, 0};
    CHECK(device.touch({}, push) == 1);
    device.touch({0, 0.0049F, 0}, {});
    CHECK(device.touch({}, push) == 0);
    CHECK(device.touch({}, push, WRECK_HAPTIC_SHATTER) == 1);
    device.touch({0, 0.0051F, 0}, {});
    CHECK(device.touch({}, push) == 1);
}

// The fault that the tolerance cures: the event throws the hand off the wall, which it strikes
// again.
TEST_CASE("a hand pressing a stiff wall settles, and without the tolerance does not") {
    const auto events_in_last_second = [](float tolerance) {
        wreck_haptics_settings settings = defaults();
        settings.tolerance = tolerance;
        settings.waves[WRECK_HAPTIC_TAP].pulse = 3;
        const Device device(settings);
        constexpr float mass = 0.15F, press = 0.3F, wall = 3000, damping = 4, step = 0.00025F;
        float height = 0.002F, speed = 0;
        uint32_t fired = 0;
        for (int i = 0; i < 12'000; ++i) {
            const uint32_t now =
                device.touch({0, height, 0}, {0, std::max(0.0F, -wall * height), 0});
            if (i >= 8000) fired += now;
            speed += (device.sample(step).force.y - press - damping * speed) / mass * step;
            height += speed * step;
        }
        return fired;
    };
    CHECK(events_in_last_second(0) > 2);
    CHECK(events_in_last_second(0.005F) == 0);
}

TEST_CASE("any storm of events stays within the device's limit, and dies away") {
    const Device device;
    Random random{2};
    float strongest = 0;
    for (int i = 0; i < 2000; ++i) {
        const Vec3 force{random.between(-9, 9), random.between(-9, 9), random.between(-9, 9)};
        wreck_haptics_play(device.mixer, random.below(6), to_c(force));
        device.feel(random.below(14), random.between(0, 1e6F));
        const wreck_haptic_sample out = device.sample();
        strongest = std::max(strongest, length(from_c(out.force)));
        REQUIRE((out.low <= 1 && out.high <= 1 && out.voices <= WRECK_HAPTIC_VOICES));
    }
    CHECK(strongest <= 8);
    CHECK(strongest > 7.99F);
    const wreck_haptic_sample out = device.sample(3);
    CHECK((from_c(out.force) == Vec3{} && out.low == 0 && out.high == 0 && out.voices == 0));
}

TEST_CASE("a full queue says so, and a strong event takes the weakest voice") {
    const Device device;
    for (int i = 0; i < WRECK_HAPTIC_QUEUE; ++i) {
        REQUIRE(wreck_haptics_play(device.mixer, WRECK_HAPTIC_CRASH, {0.01F, 0, 0}) == WRECK_OK);
    }
    CHECK(wreck_haptics_play(device.mixer, WRECK_HAPTIC_TAP, {1, 0, 0}) == WRECK_ERROR_FULL);
    CHECK(device.feel(WRECK_EVENT_BROKEN, 0) == 0);
    const wreck_touch touch{{}, {0, 0, 1}, WRECK_HAPTIC_TAP};
    CHECK(wreck_haptics_touch(device.mixer, &touch, sizeof touch, nullptr) == WRECK_ERROR_FULL);
    CHECK(device.sample().force.z == 0);
    wreck_haptics_play(device.mixer, WRECK_HAPTIC_CRASH, {0, 5, 0});
    const wreck_haptic_sample out = device.sample(0);
    CHECK(out.force.x == Approx(0.01 * (WRECK_HAPTIC_VOICES - 1)));
    CHECK(out.force.y == Approx(5));
    CHECK(device.touch({}, {0, 0, 1}) == 1);
}

TEST_CASE("vehicle events start the wave of their kind") {
    const auto [type, value, kind, f0] = GENERATE(table<uint32_t, float, uint32_t, double>({
        {WRECK_EVENT_IMPACT, 10'000, WRECK_HAPTIC_CRASH, 4},
        {WRECK_EVENT_SCRAPE, 12'500, WRECK_HAPTIC_SCRAPE, 2},
        {WRECK_EVENT_SLAMMED, 12.5F, WRECK_HAPTIC_LATCH, 2},
        {WRECK_EVENT_LOOSENED, 0, WRECK_HAPTIC_LATCH, 4},
        {WRECK_EVENT_DETACHED, 0, WRECK_HAPTIC_TEAR_OFF, 8 * std::sqrt(0.5)},
        {WRECK_EVENT_BROKEN, 0, WRECK_HAPTIC_SHATTER, 8 * std::sqrt(0.1)},
    }));
    const Device device;
    CHECK(device.feel(WRECK_EVENT_HULL_CHANGED, 5) + device.feel(999, 5) == 0);
    REQUIRE(device.feel(type, value) == 1);
    device.sample();
    CHECK(-device.sample(0.011F).force.z ==
          Approx(formula(defaults().waves[kind], f0, 0.011)).margin(1e-4));
}

TEST_CASE("a crash thuds on the low motor, alike at any tick rate; a tap ticks on the high") {
    const auto peak = [](int ticks) {
        const Device device;
        float most = 0;
        for (int ms = 0; ms < 96; ++ms) {
            if (ms % (96 / ticks) == 0) device.feel(WRECK_EVENT_IMPACT, 20'000.0F / float(ticks));
            const wreck_haptic_sample out = device.sample();
            REQUIRE((out.voices == 1 && out.high == 0));
            most = std::max(most, out.low);
        }
        return most;
    };
    CHECK(peak(3) > 0.5F);
    CHECK(peak(24) == Approx(peak(3)).epsilon(0.12));

    const Device device;
    device.touch({}, {0, 2, 0});
    const wreck_haptic_sample first = device.sample();
    CHECK(first.high > 4 * first.low);
    CHECK(device.sample(0.06F).high == Approx(first.high / std::numbers::e));
}

TEST_CASE("each misuse of the mixer has its code") {
    const float nan = std::numeric_limits<float>::quiet_NaN();
    const auto create = [](auto change) {
        wreck_haptics_settings settings = defaults();
        change(settings);
        wreck_haptics* mixer = nullptr;
        return wreck_haptics_create(&settings, &mixer);
    };
    CHECK(create([](auto& s) { s.size = 8; }) == WRECK_ERROR_STRUCT_SIZE);
    CHECK(create([](auto& s) { s.waves[7].k = 0; }) == WRECK_ERROR_OUT_OF_RANGE);
    CHECK(create([=](auto& s) { s.max_force = nan; }) == WRECK_ERROR_NOT_FINITE);
    CHECK(create([](auto& s) {
              s.allocator = {[](void*, size_t, size_t) -> void* { return nullptr; },
                             [](void*, void*, size_t, size_t) {}, nullptr};
          }) == WRECK_ERROR_OUT_OF_MEMORY);

    const Device device;
    wreck_haptic_sample out;
    CHECK(wreck_haptics_play(nullptr, 0, {1, 0, 0}) == WRECK_ERROR_NULL_POINTER);
    CHECK(wreck_haptics_play(device.mixer, 9, {1, 0, 0}) == WRECK_ERROR_OUT_OF_RANGE);
    CHECK(wreck_haptics_play(device.mixer, 0, {}) == WRECK_ERROR_OUT_OF_RANGE);
    CHECK(wreck_haptics_sample(device.mixer, -1, &out, sizeof out) == WRECK_ERROR_OUT_OF_RANGE);
    CHECK(wreck_haptics_sample(device.mixer, 0, &out, 4) == WRECK_ERROR_STRUCT_SIZE);
    const std::vector<wreck_event> events{{0, WRECK_EVENT_BROKEN},
                                          {0, WRECK_EVENT_IMPACT, 0, 0, nan}};
    CHECK(wreck_haptics_add_events(device.mixer, events.data(), 2, sizeof events[0], nullptr) ==
          WRECK_ERROR_NOT_FINITE);
    CHECK(device.sample().voices == 0);
}
