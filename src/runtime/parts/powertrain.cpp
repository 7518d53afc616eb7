#include "runtime/parts/powertrain.hpp"

#include "runtime/parts/health.hpp"

namespace wreck {
namespace {

// By WRECK_COMPONENT_*: how far each can be pushed before it is ruined.
constexpr std::array<float, format::component_count> ruin_m{0.45F, 0.35F, 0.35F, 0.4F};
constexpr float ignition_damage = 0.85F;
constexpr float first_flame = 0.2F;
constexpr float overheat_s = 25;  // with no radiator, at full throttle
constexpr float cool_down_s = 40;
constexpr float seize_s = 60;  // overheated
constexpr float engulf_s = 20;
constexpr float burn_out_s = 40;

float damage_of(const Powertrain& p, size_t component) {
    return p.crush[component] + p.harm[component] +
           (component == WRECK_COMPONENT_ENGINE ? p.engine_wear : 0);
}

float engine_damage(const Powertrain& p) { return damage_of(p, WRECK_COMPONENT_ENGINE); }

void grade_component(Body& body, Powertrain& p, uint32_t component) {
    const Vec3 rest = body.asset->probes[body.asset->car.components[component].first].rest;
    report_grade(body.events, p.grades[component], component_health(p, component),
                 {.type = WRECK_EVENT_HEALTH, .point = rest, .index = component});
}

void announce_at_engine(Body& body, uint32_t type) {
    add_event(body.events, {type, 0, component_position(body, WRECK_COMPONENT_ENGINE)});
}

}  // namespace

void transfer(Bits& io, Powertrain& powertrain) {
    auto& [crush, grades, engine_wear, heat, fire, doused_at, harm] = powertrain;
    for (float& share : crush) io.real(share, 0, sane::amount);
    for (uint32_t& grade : grades) io.number(grade, worst_grade);
    for (float* share : {&engine_wear, &heat, &fire}) io.real(*share, 0, 1);
    io.real(doused_at, 0, sane::amount);
    io.added_in<2>(harm, {}, [](Bits& bits, std::array<float, format::component_count>& shares) {
        for (float& share : shares) bits.real(share, -sane::amount, 1);
    });
}

float component_health(const Powertrain& p, size_t component) {
    return saturate(1 - damage_of(p, component));
}

Vec3 component_position(const Body& body, size_t component) {
    return position_of(body.field, body.field.layers[0],
                       body.asset->probes[body.asset->car.components[component].first]);
}

void measure_components(Body& body, Powertrain& p, const Bounds& changed) {
    const format::Car& car = body.asset->car;
    if (car.unpowered != 0) return;
    for (uint32_t component = 0; component < format::component_count; ++component) {
        const auto probes = format::slice(body.asset->probes, car.components[component]);
        const auto moved = [&](const format::Probe& probe) { return changed.contains(probe.rest); };
        if (std::ranges::none_of(probes, moved)) continue;
        float worst = 0;
        for (const format::Probe& probe : probes) {
            worst =
                std::max(worst, strain_at(body.field, body.field.layers[0], probe, probes[0].rest));
        }
        p.crush[component] = worst / (ruin_m[component] * car.scale);
        p.harm[component] = std::max(p.harm[component], 0 - p.crush[component]);
        grade_component(body, p, component);
    }
}

void hurt_component(Body& body, Powertrain& p, uint32_t component, float share) {
    if (body.asset->car.unpowered != 0) return;
    p.harm[component] = std::min(p.harm[component] + share, 1.0F);
    grade_component(body, p, component);
}

void set_component_health(Body& body, Powertrain& p, uint32_t component, float health) {
    p.harm[component] = 1 - health - p.crush[component];
    // Rounding must not leave a ruined one with a spark of life.
    if (health == 0)
        p.harm[component] = std::min(p.harm[component] + 1e-6F * p.crush[component], 1.0F);
    if (component == WRECK_COMPONENT_ENGINE) {
        p.engine_wear = 0;
        if (p.fire == 0) p.doused_at = std::max(0.0F, engine_damage(p));
    }
    grade_component(body, p, component);
}

void run_powertrain(Body& body, Powertrain& p, float seconds) {
    const float leak =
        saturate(1 - component_health(p, WRECK_COMPONENT_RADIATOR) / leaking_radiator);
    const bool was_overheated = p.heat >= 1;
    if (leak > 0 && body.engine.rpm > 0) {
        const float load = 0.4F + 0.6F * body.engine.throttle;
        p.heat = saturate(p.heat + mix(0.3F, 1, leak) * load * seconds / overheat_s);
    } else {
        p.heat = saturate(p.heat - seconds / cool_down_s);
    }
    if (p.heat >= 1 && !was_overheated) announce_at_engine(body, WRECK_EVENT_OVERHEATED);

    const float wear = (p.heat >= 1 ? 1 / seize_s : 0) + p.fire / burn_out_s;
    if (wear > 0) {
        p.engine_wear = saturate(p.engine_wear + wear * seconds);
        grade_component(body, p, WRECK_COMPONENT_ENGINE);
    }
    if (p.fire > 0) {
        p.fire = saturate(p.fire + seconds / engulf_s);
    } else if (engine_damage(p) >= std::max(ignition_damage, p.doused_at + 0.02F)) {
        set_fire(body, p, first_flame);
    }
}

void set_fire(Body& body, Powertrain& p, float fire) {
    if ((fire > 0) != (p.fire > 0)) {
        announce_at_engine(body, fire > 0 ? WRECK_EVENT_IGNITED : WRECK_EVENT_EXTINGUISHED);
    }
    p.fire = fire;
    p.doused_at = fire > 0 ? 0 : std::max(0.0F, engine_damage(p));
}

void mend_powertrain(Body& body, Powertrain& p,
                     std::span<const float, format::component_count> amounts) {
    const auto lower = [](float& share, float amount) {
        share = std::max(0.0F, share - 1.01F * amount);
    };
    lower(p.engine_wear, amounts[WRECK_COMPONENT_ENGINE]);
    lower(p.heat, amounts[WRECK_COMPONENT_ENGINE]);
    for (size_t i = 0; i < amounts.size(); ++i) {
        if (p.harm[i] > 0) lower(p.harm[i], amounts[i]);
    }
    measure_components(body, p, Bounds::everywhere());
}

}  // namespace wreck
