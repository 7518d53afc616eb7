#include "runtime/effects/emitters.hpp"

#include "runtime/base/profile.hpp"
#include "runtime/events/events.hpp"

namespace wreck {
namespace {

struct Look {
    float cone;      // rad
    float speed;     // m/s
    float size;      // m
    float lifetime;  // s
    float inherits;  // share of the chassis's velocity
    Vec4 color;
};

constexpr std::array<Look, format::emitter_kinds> looks{{
    {0.9F, 7, 0.015F, 0.5F, 0.5F, {1, 0.62F, 0.2F, 1}},             // sparks
    {1.1F, 4, 0.04F, 2, 0.8F, {0.3F, 0.3F, 0.32F, 1}},              // metal
    {1.0F, 2.5F, 0.025F, 1.8F, 0.9F, {0.75F, 0.9F, 0.9F, 0.7F}},    // glass
    {1.2F, 1.2F, 0.45F, 1.8F, 0.2F, {0.5F, 0.45F, 0.38F, 0.25F}},   // dust
    {0.45F, 4, 0.06F, 1, 0.4F, {0.13F, 0.08F, 0.04F, 1}},           // mud
    {0.5F, 3.5F, 0.12F, 0.9F, 0.4F, {0.8F, 0.88F, 0.95F, 0.5F}},    // water
    {0.3F, 1.1F, 0.45F, 3, 0.3F, {0.35F, 0.35F, 0.36F, 0.45F}},     // smoke
    {0.4F, 1.4F, 0.25F, 1.2F, 0.3F, {0.92F, 0.94F, 0.96F, 0.25F}},  // steam
    {0.3F, 1.3F, 0.3F, 0.6F, 0.8F, {1, 0.42F, 0.08F, 1}},           // fire
    {0.2F, 1.5F, 0.12F, 0.8F, 0.3F, {0.55F, 0.56F, 0.6F, 0.1F}},    // exhaust
    {0.08F, 9, 0.1F, 0.09F, 1, {0.25F, 0.45F, 1, 1}},               // nitro
}};

constexpr float most_particles = 2000;

// Roughly the screen it covers. Things that glow show far beyond their size.
float visibility(const wreck_emitter& e) {
    const bool glows = e.kind == WRECK_EMITTER_SPARKS || e.kind == WRECK_EMITTER_FIRE ||
                       e.kind == WRECK_EMITTER_NITRO;
    const float alive = static_cast<float>(e.count) + e.rate * e.lifetime;
    return alive * square(e.particle_size) * e.color[3] * (glows ? 50.0F : 1.0F);
}

void insert(Emitters& list, const wreck_emitter& emitter) {
    const float rank = visibility(emitter);
    size_t at = list.count;
    if (at == list.slots.size()) {
        ++list.dropped;
        if (at == 0 || visibility(list.slots[--at]) >= rank) return;
    } else {
        ++list.count;
    }
    for (; at > 0 && visibility(list.slots[at - 1]) < rank; --at)
        list.slots[at] = list.slots[at - 1];
    list.slots[at] = emitter;
}

void add(const Effects& fx, uint32_t id, const Spray& spray) {
    const format::Car& car = fx.body.asset->car;
    const format::EmitterTuning& tuning = car.emitters[spray.kind];
    const Look& look = looks[spray.kind];
    const float amount = std::min(spray.amount * tuning.amount, most_particles);
    if (amount < 0.5F) return;
    // Under the same gravity, a smaller scene plays out faster by the root of its scale.
    const float pace = std::sqrt(car.scale);
    const Vec4 color = tuning.color.w < 0 ? look.color : tuning.color;
    const uint64_t which =
        id != 0 ? id : uint64_t{fx.body.ticks} << 32 | (fx.emitters.count + fx.emitters.dropped);
    const Vec3 carried =
        fx.body.motion.velocity + cross(fx.body.motion.spin, spray.position - car.center_of_mass);
    insert(fx.emitters,
           {.id = id,
            .kind = spray.kind,
            .seed = static_cast<uint32_t>(scramble(scramble(which) + fx.body.seed)),
            .count = id == 0 ? static_cast<uint32_t>(std::round(amount)) : 0,
            .rate = id == 0 ? 0 : amount,
            .position = to_c(spray.position),
            .radius = spray.radius * car.scale,
            .direction = to_c(normalize(spray.direction, {0, 1, 0})),
            .cone = spray.cone > 0 ? spray.cone : look.cone,
            .speed = look.speed * spray.speed * tuning.speed * pace,
            .particle_size = look.size * spray.size * tuning.size * car.scale,
            .lifetime = look.lifetime * tuning.lifetime * pace,
            .color = {color.x * spray.shade, color.y * spray.shade, color.z * spray.shade, color.w},
            .inherited_velocity = to_c(carried * look.inherits)});
}

// Packets come less often than updates, and a replica's sparks must not flicker between them.
void hold_scrapes(const Effects& fx, const ContactHistory& history) {
    constexpr double longest_gap_s = 0.15;
    for (uint32_t back = 1; back <= std::min<size_t>(history.count, ContactHistory::capacity);
         ++back) {
        const auto& [event, time] = history.ring[(history.count - back) % ContactHistory::capacity];
        if (history.clock - time > longest_gap_s) return;
        if (event.type == WRECK_EVENT_SCRAPE && fx.parts[event.part].carrier == 0) {
            describe_event(fx, event);
        }
    }
}

}  // namespace

float flintiness(uint32_t surface) {
    switch (surface) {
        case WRECK_SURFACE_UNKNOWN:
        case WRECK_SURFACE_CONCRETE:
        case WRECK_SURFACE_METAL: return 1;
        case WRECK_SURFACE_TARMAC:
        case WRECK_SURFACE_PAINT: return 0.8F;
        default: return 0;
    }
}

void add_burst(const Effects& fx, const Spray& spray) { add(fx, 0, spray); }

void add_stream(const Effects& fx, uint32_t place, const Spray& spray) {
    const uint32_t id = place << 4 | (spray.kind + 1);
    const auto listed = fx.emitters.slots.first(fx.emitters.count);
    if (std::ranges::find(listed, id, &wreck_emitter::id) == listed.end()) add(fx, id, spray);
}

void describe_emitters(const Effects& fx, const ContactHistory& history) {
    if (fx.emitters.slots.empty()) return;
    WRECK_PROFILE_SCOPE("wreck emitters");
    fx.emitters.count = fx.emitters.dropped = 0;
    for (const Event& event : fx.body.events.slots.first(fx.body.events.published)) {
        // What happens to debris is not where the vehicle is.
        const uint32_t carrier = fx.parts[event.part].carrier;
        if (carrier == 0 || !is_contact(event)) describe_event(fx, event);
    }
    if (fx.body.replica) hold_scrapes(fx, history);
    describe_state(fx);
}

}  // namespace wreck
