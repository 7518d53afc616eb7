#include "runtime/parts/health.hpp"

#include "runtime/effects/events.hpp"
#include "runtime/parts/fits.hpp"
#include "runtime/parts/pose.hpp"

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
constexpr float flat_tyre_health = 0.5F;

float engine_damage(const Powertrain& p) { return p.crush[WRECK_COMPONENT_ENGINE] + p.engine_wear; }

// One event for each quarter lost.
void grade(Vehicle& v, uint32_t& reported, float health, Event event) {
    const auto quarters = static_cast<uint32_t>((1 - health) * 4);
    while (reported < quarters) {
        event.value = 1 - static_cast<float>(++reported) / 4;
        add_event(v.events, event);
    }
    reported = quarters;
}

void grade_component(Vehicle& v, uint32_t component) {
    const Vec3 rest = v.asset->probes[v.asset->car.components[component].first].rest;
    grade(v, v.powertrain.grades[component], component_health(v, component),
          {.type = WRECK_EVENT_HEALTH, .point = rest, .index = component});
}

void announce(Vehicle& v, uint32_t type) {
    add_event(v.events, {type, 0, component_position(v, WRECK_COMPONENT_ENGINE)});
}

}  // namespace

float component_health(const Vehicle& v, size_t component) {
    const Powertrain& p = v.powertrain;
    return saturate(1 -
                    (component == WRECK_COMPONENT_ENGINE ? engine_damage(p) : p.crush[component]));
}

float wheel_health(const Vehicle& v, uint32_t part) {
    if (v.parts[part].carrier != 0) return 0;
    return (1 - damage_share(v, part)) *
           (v.parts[part].condition == WRECK_BROKEN ? flat_tyre_health : 1);
}

// Half the worst place and half the mean, so that a pole and a wall both show.
float zone_damage(const Vehicle& v, size_t zone) {
    if (are_fits_current(v)) return v.fits.zones[zone];
    constexpr std::array<Vec3, format::zone_count> inward{
        {{0, 0, -1}, {0, 0, 1}, {-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}}};
    const format::Zone& record = v.asset->car.zones[zone];
    float worst = 0;
    float sum = 0;
    for (const format::Probe& probe : format::slice(v.asset->probes, record.probes)) {
        const float crush =
            std::max(0.0F, dot(displacement(v.field, v.field.layers[0], probe), inward[zone]));
        worst = std::max(worst, crush);
        sum += crush;
    }
    const float mean = sum / static_cast<float>(std::max(record.probes.count, 1U));
    return saturate((worst + mean) / 2 / (0.8F * record.capacity));
}

Vec3 component_position(const Vehicle& v, size_t component) {
    return position_of(v.field, v.field.layers[0],
                       v.asset->probes[v.asset->car.components[component].first]);
}

void measure_components(Vehicle& v, const Bounds& changed) {
    const format::Car& car = v.asset->car;
    for (uint32_t component = 0; component < format::component_count; ++component) {
        const auto probes = format::slice(v.asset->probes, car.components[component]);
        const auto moved = [&](const format::Probe& probe) { return changed.contains(probe.rest); };
        if (std::ranges::none_of(probes, moved)) continue;
        float worst = 0;
        for (const format::Probe& probe : probes) {
            worst = std::max(worst, length(displacement(v.field, v.field.layers[0], probe)));
        }
        v.powertrain.crush[component] = worst / (ruin_m[component] * car.scale);
        grade_component(v, component);
    }
}

void grade_wheels(Vehicle& v) {
    for (const uint32_t part : v.asset->wheels) {
        grade(v, v.parts[part].grade, wheel_health(v, part),
              {.type = WRECK_EVENT_HEALTH,
               .part = part,
               .point = v.asset->parts[part].bounds.center(),
               .index = WRECK_COMPONENT_WHEEL});
    }
}

void run_powertrain(Vehicle& v, float seconds) {
    Powertrain& p = v.powertrain;
    const float leak =
        saturate(1 - component_health(v, WRECK_COMPONENT_RADIATOR) / leaking_radiator);
    const bool was_overheated = p.heat >= 1;
    if (leak > 0 && v.engine.rpm > 0) {
        const float load = 0.4F + 0.6F * v.engine.throttle;
        p.heat = saturate(p.heat + mix(0.3F, 1, leak) * load * seconds / overheat_s);
    } else {
        p.heat = saturate(p.heat - seconds / cool_down_s);
    }
    if (p.heat >= 1 && !was_overheated) announce(v, WRECK_EVENT_OVERHEATED);

    const float wear = (p.heat >= 1 ? 1 / seize_s : 0) + p.fire / burn_out_s;
    if (wear > 0) {
        p.engine_wear = saturate(p.engine_wear + wear * seconds);
        grade_component(v, WRECK_COMPONENT_ENGINE);
    }
    if (p.fire > 0) {
        p.fire = saturate(p.fire + seconds / engulf_s);
    } else if (engine_damage(p) >= std::max(ignition_damage, p.doused_at + 0.02F)) {
        set_fire(v, first_flame);
    }
}

void set_fire(Vehicle& v, float fire) {
    Powertrain& p = v.powertrain;
    if ((fire > 0) != (p.fire > 0)) {
        announce(v, fire > 0 ? WRECK_EVENT_IGNITED : WRECK_EVENT_EXTINGUISHED);
    }
    p.fire = fire;
    p.doused_at = fire > 0 ? 0 : engine_damage(p);
}

void mend_powertrain(Vehicle& v, float amount) {
    Powertrain& p = v.powertrain;
    p.engine_wear = std::max(0.0F, p.engine_wear - 1.01F * amount);
    p.heat = std::max(0.0F, p.heat - 1.01F * amount);
    measure_components(v, Bounds::everywhere());
    // Any repair of the engine puts the fire out; left burning it could outgrow a slow one.
    if (amount > 0) set_fire(v, 0);
}

}  // namespace wreck
