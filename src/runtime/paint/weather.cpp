#include "runtime/paint/weather.hpp"

#include "runtime/base/profile.hpp"
#include "runtime/paint/brush.hpp"

namespace wreck {
namespace {

// These strokes are broad and slow, so they are gathered up rather than painted every tick.
constexpr float stroke_period_s = 0.25F;
constexpr float soot_per_s = 0.25F;

// Dirt for each metre that a tyre rolls or slides.
float dirt_per_m(uint32_t surface) {
    switch (surface) {
        case WRECK_SURFACE_MUD: return 0.02F;
        case WRECK_SURFACE_DIRT: return 0.0015F;
        case WRECK_SURFACE_WATER: return -0.06F;
        default: return 0;
    }
}

void spray_from_wheel(Body& body, const Parts& parts, Painter& painter, size_t wheel,
                      float seconds) {
    const wreck_wheel_contact& contact = body.wheel_contacts[wheel];
    const float dirt = dirt_per_m(contact.surface) * seconds *
                       (std::abs(contact.speed) + std::abs(contact.slip_speed));
    if (contact.grounded == 0 || dirt == 0) return;
    const Bounds& tyre = body.asset->parts[body.asset->wheels[wheel]].bounds;
    const float radius = tyre.size().y / 2;
    const Vec3 behind{0, 0, (contact.speed < 0 ? 3 : -3) * radius};
    paint_sphere(body, parts, painter, tyre.center() - Vec3{0, radius / 2, 0}, behind,
                 (dirt < 0 ? 3.2F : 2.1F) * radius, {0, std::clamp(dirt, -1.0F, 1.0F), 0},
                 Pace::weather);
}

}  // namespace

void weather_paint(Body& body, const Parts& parts, Painter& painter, float fire, float seconds) {
    if (is_spared(body, WRECK_SPARE_PAINT)) return;
    painter.weather_clock += seconds;
    if (painter.weather_clock < stroke_period_s) return;
    WRECK_PROFILE_SCOPE("wreck mud and soot");
    for (size_t wheel = 0; wheel < body.wheel_contacts.size(); ++wheel) {
        spray_from_wheel(body, parts, painter, wheel, painter.weather_clock);
    }
    if (fire > 0) {
        const format::Car& car = body.asset->car;
        const Vec3 engine = body.asset->probes[car.components[WRECK_COMPONENT_ENGINE].first].rest;
        paint_sphere(
            body, parts, painter, engine, {0, 0.4F * car.scale, 0}, (0.6F + fire) * car.scale,
            {0, 0, saturate(soot_per_s * std::sqrt(fire) * painter.weather_clock)}, Pace::weather);
    }
    painter.weather_clock = 0;
}

}  // namespace wreck
