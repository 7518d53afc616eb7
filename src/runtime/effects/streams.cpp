// The particles of a state: steam, smoke and fire, the exhaust, and what the wheels throw.
#include "runtime/effects/emitters.hpp"
#include "runtime/parts/pose.hpp"

namespace wreck {
namespace {

constexpr float smoking_engine = 0.6F;  // health
constexpr float smoking_slip_m_s = 5;

// Places, for the streams' ids.
constexpr uint32_t engine_bay = 0;
constexpr uint32_t first_wheel = 1;
constexpr uint32_t first_tailpipe = first_wheel + format::max_parts;

Vec3 place_of(const Effects& fx, size_t component) {
    return is_cache_current(fx.body, fx.parts) ? fx.parts.cache.components[component]
                                               : component_position(fx.body, component);
}

void describe_engine_bay(const Effects& fx) {
    const Powertrain& p = fx.powertrain;
    const Vec3 lid = upward * (0.2F * fx.body.asset->car.scale);
    const float leak =
        saturate(1 - component_health(fx.powertrain, WRECK_COMPONENT_RADIATOR) / leaking_radiator);
    if (leak > 0) {
        add_stream(fx, engine_bay,
                   {WRECK_EMITTER_STEAM, place_of(fx, WRECK_COMPONENT_RADIATOR) + lid, upward,
                    6 + 10 * leak + 25 * p.heat, 0.15F});
    }
    const float hurt =
        saturate(1 - component_health(fx.powertrain, WRECK_COMPONENT_ENGINE) / smoking_engine);
    if (hurt <= 0 && p.fire <= 0) return;
    const Vec3 engine = place_of(fx, WRECK_COMPONENT_ENGINE) + lid;
    // Oil smokes grey; a fire's smoke is black, and starts above the flames.
    add_stream(
        fx, engine_bay,
        {WRECK_EMITTER_SMOKE, engine + lid * (3 * p.fire), upward, 4 + 10 * hurt + 35 * p.fire,
         0.15F + 0.3F * p.fire, 1 + p.fire, 0.8F + p.fire, 0, p.fire > 0 ? 0.15F : 1});
    add_stream(fx, engine_bay,
               {WRECK_EMITTER_FIRE, engine, upward, p.fire > 0 ? 30 + 130 * p.fire : 0,
                0.12F + 0.35F * p.fire, 0.8F + p.fire, 0.8F + p.fire});
}

void describe_outlet(const Effects& fx, uint32_t place, Vec3 position, Vec3 direction) {
    const float flow = fx.body.engine.rpm / 1000 * (0.5F + fx.body.engine.throttle);
    const float sooty = 1 - 0.8F * (1 - component_health(fx.powertrain, WRECK_COMPONENT_ENGINE));
    add_stream(fx, place,
               {WRECK_EMITTER_EXHAUST, position, direction, std::min(8 + 5 * flow, 80.0F), 0.02F,
                std::min(0.6F + 0.25F * flow, 4.0F), 1, 0, sooty});
    if (fx.body.engine.nitro == 0) return;
    add_stream(fx, place,
               {WRECK_EMITTER_NITRO, position, direction, 250 * fx.body.engine.nitro, 0.02F,
                0.5F + 0.5F * fx.body.engine.nitro});
}

// With a pipe gone, or none to begin with, the gas comes straight from under the block.
void describe_exhaust(const Effects& fx) {
    const Asset& asset = *fx.body.asset;
    bool open_manifold = asset.tailpipes.empty();
    for (const uint32_t i : asset.tailpipes) {
        if (fx.parts[asset.points[i].part].carrier != 0) {
            open_manifold = true;
            continue;
        }
        const Placed placed = place_point(fx.body, fx.parts, i);
        describe_outlet(fx, first_tailpipe + i, placed.position, placed.direction);
    }
    if (!open_manifold) return;
    Vec3 below = place_of(fx, WRECK_COMPONENT_ENGINE);
    below.y = mix(asset.car.bounds.low.y, below.y, 0.3F);
    describe_outlet(fx, engine_bay, below, {0, -0.5F, -1});
}

void describe_wheel(const Effects& fx, uint32_t wheel) {
    const wreck_wheel_contact& contact = fx.body.wheel_contacts[wheel];
    const uint32_t part = fx.body.asset->wheels[wheel];
    const Bounds& tyre = fx.body.asset->parts[part].bounds;
    const float speed = std::abs(contact.speed);
    const float slip = std::abs(contact.slip_speed);
    const bool bare = fx.parts[part].carrier != 0;
    const bool is_loose = contact.surface == WRECK_SURFACE_MUD ||
                          contact.surface == WRECK_SURFACE_WATER ||
                          contact.surface == WRECK_SURFACE_DIRT;
    if (!bare && !is_loose && slip <= smoking_slip_m_s) return;
    Vec3 patch = tyre.center() + carry_of(fx.body, fx.parts, part).offset;
    patch.y -= tyre.size().y / 2 * (bare ? disc_share : 1);
    const Vec3 back{0, 0, contact.speed < 0 ? 1.0F : -1.0F};
    const Vec3 outward{patch.x > 0 ? 1.0F : -1.0F, 0, 0};
    const float pace = std::clamp((speed + slip) / 10, 0.2F, 2.0F);
    const uint32_t place = first_wheel + wheel;

    if (bare) {
        add_stream(fx, place,
                   {WRECK_EMITTER_SPARKS, patch, back + upward * 0.25F,
                    25 * speed * flintiness(contact.surface), 0.03F, pace, 1, 0.35F});
    }
    switch (contact.surface) {
        case WRECK_SURFACE_MUD:
            add_stream(
                fx, place,
                {WRECK_EMITTER_MUD, patch, back + upward, 4 * speed + 14 * slip, 0.12F, pace});
            break;
        case WRECK_SURFACE_WATER:
            add_stream(fx, place,
                       {WRECK_EMITTER_WATER, patch, back * 0.6F + upward + outward * 0.7F,
                        16 * speed + 8 * slip, 0.2F, pace});
            break;
        case WRECK_SURFACE_DIRT:
            add_stream(fx, place,
                       {WRECK_EMITTER_DUST, patch, back + upward * 0.5F, 0.6F * speed + 2 * slip,
                        0.15F, pace});
            break;
        default:
            // Rubber smokes once it slides fast on something hard.
            if (bare || flintiness(contact.surface) <= 0) break;
            add_stream(fx, place,
                       {WRECK_EMITTER_SMOKE, patch, back + upward * 0.5F,
                        3 * (slip - smoking_slip_m_s), 0.12F, 1, 1, 0.7F, 2.4F});
    }
}

}  // namespace

void describe_state(const Effects& fx) {
    describe_engine_bay(fx);
    if (fx.body.engine.rpm > 0 && fx.body.asset->car.unpowered == 0) describe_exhaust(fx);
    for (uint32_t wheel = 0; wheel < fx.body.wheel_contacts.size(); ++wheel) {
        if (fx.body.wheel_contacts[wheel].grounded != 0) describe_wheel(fx, wheel);
    }
}

}  // namespace wreck
