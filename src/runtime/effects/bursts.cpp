// The particles of a moment: hits, scrapes and breakages.
#include "runtime/effects/emitters.hpp"

namespace wreck {
namespace {

constexpr float sparking_m_s = 3;
constexpr float shedding_m_s = 5;
constexpr float flashing_m_s = 18;

// What the other body throws up, for each J/kg of work. The amount is 0 if it throws nothing.
Spray spoil_of(uint32_t surface) {
    switch (surface) {
        case WRECK_SURFACE_MUD: return {.kind = WRECK_EMITTER_MUD, .amount = 4};
        case WRECK_SURFACE_WATER: return {.kind = WRECK_EMITTER_WATER, .amount = 6};
        case WRECK_SURFACE_GLASS: return {.kind = WRECK_EMITTER_GLASS, .amount = 3};
        case WRECK_SURFACE_DIRT: return {.kind = WRECK_EMITTER_DUST, .amount = 0.6F};
        case WRECK_SURFACE_ICE: return {.kind = WRECK_EMITTER_DUST, .amount = 0.2F, .shade = 1.9F};
        case WRECK_SURFACE_UNKNOWN:
        case WRECK_SURFACE_CONCRETE:
        case WRECK_SURFACE_TARMAC:
        case WRECK_SURFACE_WOOD: return {.kind = WRECK_EMITTER_DUST, .amount = 0.08F};
        default: return {};
    }
}

void describe_impact(const Effects& fx, const Event& e) {
    const Vec3 out = upward * 0.7F - e.direction;
    if (e.cause == Cause::bullet) {
        add_burst(fx,
                  {WRECK_EMITTER_SPARKS, e.point, -e.direction, 4 + std::sqrt(e.value) / 6, 0.01F});
        return;
    }
    // Counts are linear in the energy, so a crash throws as much over many ticks as in one.
    const float work = e.value / fx.body.mass;
    const float speed = e.cause == Cause::explosion ? flashing_m_s : e.speed;
    const float pace = std::clamp(speed / 14, 0.4F, 1.8F);
    if (speed >= sparking_m_s) {
        const float flint = flintiness(e.surface) * flintiness(e.index);
        add_burst(fx,
                  {WRECK_EMITTER_SPARKS, e.point, out, 1.2F * work * flint, 0.25F, pace, 1, 1.4F});
        if (speed >= flashing_m_s) {
            add_burst(
                fx, {WRECK_EMITTER_FIRE, e.point, out, 0.06F * work * flint, 0.3F, 5, 0.6F, 1.3F});
        }
    }
    if (speed >= shedding_m_s && flintiness(e.surface) > 0 && e.index != WRECK_SURFACE_WATER) {
        add_burst(fx, {WRECK_EMITTER_METAL, e.point, out, 0.2F * work, 0.3F, pace});
    }
    Spray spoil = spoil_of(e.index);
    add_burst(fx,
              {spoil.kind, e.point, out, spoil.amount * work, 0.35F, pace, 1, 1.2F, spoil.shade});
}

void describe_scrape(const Effects& fx, const Event& e) {
    constexpr uint32_t first_place = 1U << 27;
    const auto place = first_place | static_cast<uint32_t>(scramble(e.other + e.part) >> 37);
    const float power = e.value / fx.body.mass;
    const Vec3 along = e.direction + upward * 0.15F;
    const float pace = std::clamp(e.speed / 12, 0.2F, 2.5F);
    if (e.speed >= sparking_m_s) {
        add_stream(fx, place,
                   {WRECK_EMITTER_SPARKS, e.point, along,
                    25 * std::min(power, 40.0F) * flintiness(e.surface) * flintiness(e.index), 0.1F,
                    pace, 1, 0.3F});
    }
    const Spray spoil = spoil_of(e.index);
    add_stream(fx, place,
               {spoil.kind, e.point, along, 4 * spoil.amount * std::min(power, 40.0F), 0.2F, pace,
                1, 0, spoil.shade});
}

void describe_breakage(const Effects& fx, const Event& e) {
    const format::Car& car = fx.body.asset->car;
    const format::Part& part = fx.body.asset->parts[e.part];
    const float span = length(part.bounds.size()) / car.scale;
    const Vec3 out = normalize(e.point - car.center_of_mass) + upward * 0.3F;
    if (e.type == WRECK_EVENT_DETACHED) {
        add_burst(fx, {WRECK_EMITTER_METAL, e.point, out, 3 + 4 * span, span / 4, 0.6F});
    } else if (part.kind == WRECK_PART_WHEEL) {
        add_burst(fx, {WRECK_EMITTER_DUST, e.point, out, 6, span / 4});
    } else {
        const float share = e.type == WRECK_EVENT_BROKEN ? 1 : 0.05F;
        add_burst(fx,
                  {WRECK_EMITTER_GLASS, e.point, out, share * (12 + 80 * square(span)), span / 4});
    }
}

}  // namespace

void describe_event(const Effects& fx, const Event& event) {
    switch (event.type) {
        case WRECK_EVENT_IMPACT: describe_impact(fx, event); break;
        case WRECK_EVENT_SCRAPE: describe_scrape(fx, event); break;
        case WRECK_EVENT_DETACHED:
        case WRECK_EVENT_CRACKED:
        case WRECK_EVENT_BROKEN: describe_breakage(fx, event); break;
        default: break;
    }
}

}  // namespace wreck
