#include "runtime/parts/health.hpp"

#include "runtime/events/events.hpp"
#include "runtime/parts/cache.hpp"
#include "runtime/parts/pose.hpp"

namespace wreck {
namespace {

constexpr float flat_tyre_health = 0.5F;

}  // namespace

void report_grade(Events& events, uint32_t& reported, float health, Event event) {
    const auto quarters = static_cast<uint32_t>((1 - health) * 4);
    while (reported < quarters) {
        event.value = 1 - static_cast<float>(++reported) / 4;
        add_event(events, event);
    }
    reported = quarters;
}

float wheel_health(const Body& body, const Parts& parts, uint32_t part) {
    if (parts[part].carrier != 0) return 0;
    return (1 - damage_share(body, parts, part)) *
           (parts[part].condition == WRECK_BROKEN ? flat_tyre_health : 1);
}

float rolling_share(const PartState& wheel) {
    if (wheel.carrier != 0) return disc_share;
    return wheel.condition == WRECK_BROKEN ? flat_share : 1;
}

float crack_radius(const format::Part& record, const PartState& state) {
    if (state.condition == WRECK_INTACT) return 0;
    return length(record.bounds.size()) *
           mix(0.2F, 0.7F, saturate(damage_of(state) / record.shatter));
}

// Half the worst place and half the mean, so that a pole and a wall both show.
float zone_damage(const Body& body, const Parts& parts, size_t zone) {
    if (is_cache_current(body, parts)) return parts.cache.zones[zone];
    constexpr std::array<Vec3, format::zone_count> inward{
        {{0, 0, -1}, {0, 0, 1}, {-1, 0, 0}, {1, 0, 0}, {0, -1, 0}, {0, 1, 0}}};
    const format::Zone& record = body.asset->car.zones[zone];
    float worst = 0;
    float sum = 0;
    for (const format::Probe& probe : format::slice(body.asset->probes, record.probes)) {
        const float crush =
            std::max(0.0F, dot(crush_at(body.field, body.field.layers[0], probe), inward[zone]));
        worst = std::max(worst, crush);
        sum += crush;
    }
    const float mean = sum / static_cast<float>(std::max(record.probes.count, 1U));
    return saturate((worst + mean) / 2 / (0.8F * record.capacity));
}

float total_damage(std::span<const float, format::zone_count> zones) {
    constexpr float least_sound = 1.0F / (1 << format::zone_count);
    float sound = 1;
    for (const float damage : zones) sound *= 1 - damage / 2;
    return (1 - sound) / (1 - least_sound);
}

void grade_wheels(Body& body, Parts& parts) {
    for (const uint32_t part : body.asset->wheels) {
        report_grade(body.events, parts[part].grade, wheel_health(body, parts, part),
                     {.type = WRECK_EVENT_HEALTH,
                      .part = part,
                      .point = body.asset->parts[part].bounds.center(),
                      .index = WRECK_COMPONENT_WHEEL});
    }
}

}  // namespace wreck
