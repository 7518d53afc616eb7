#include "runtime/impact/scrape.hpp"

#include "runtime/events/events.hpp"
#include "runtime/paint/brush.hpp"
#include "runtime/parts/latches.hpp"
#include "runtime/parts/pose.hpp"

namespace wreck {
namespace {

constexpr float slowest_scrape_m_s = 0.5F;
constexpr float friction = 0.4F;
constexpr float least_load_g = 0.05F;  // assumed when the solver has not said
constexpr float full_load_g = 0.15F;
constexpr float first_touch = 0.4F;      // scratch from one pass under full load
constexpr float stripping_j_kg_m2 = 45;  // friction work, for each kg of car, that bares a m^2
constexpr float widest_patch_m2 = 1.2F;
constexpr float scrape_pause_s = 0.1F;
constexpr float stroke_period_s = 0.045F;  // of a scrape that stays in one place

// By channel, for each unit of work: mud smears, water washes, and soft things hardly mark.
Vec3 effect_of(uint32_t surface) {
    switch (surface) {
        case WRECK_SURFACE_MUD: return {0, 6, 0};
        case WRECK_SURFACE_WATER: return {0, -6, -2};
        case WRECK_SURFACE_DIRT: return {0.4F, 2, 0};
        case WRECK_SURFACE_RUBBER:
        case WRECK_SURFACE_FABRIC:
        case WRECK_SURFACE_ICE: return {0.15F, 0, 0};
        case WRECK_SURFACE_WOOD:
        case WRECK_SURFACE_PLASTIC: return {0.6F, 0, 0};
        default: return {1, 0, 0};
    }
}

bool is_same_slide(const Scrape& scrape, const Blow& blow, float least_cosine) {
    return scrape.other == blow.other && scrape.part == blow.part &&
           dot(scrape.direction, blow.footprint.direction) > least_cosine;
}

// What a stroke has to make up for since the last one of its slide.
struct Since {
    Vec3 trail;
    float seconds;
};

Since follow(const Struck& s, const Blow& blow, const Footprint& footprint, float seconds) {
    auto scrape = std::ranges::find_if(s.progress.scrapes, [&](const Scrape& slide) {
        return is_same_slide(slide, blow, 0.5F) &&
               slide.idle <= std::max(scrape_pause_s, seconds) &&
               distance(slide.center, footprint.center) <=
                   2 * length(blow.slide) * std::max(slide.idle, seconds) + s.body.field.grid.cell;
    });
    Since since{{}, seconds};
    if (scrape == s.progress.scrapes.end()) {
        scrape = std::ranges::max_element(s.progress.scrapes, {}, &Scrape::idle);
    } else {
        if (!footprint.is_plane()) since.trail = scrape->center - footprint.center;
        since.seconds = std::clamp(scrape->idle, seconds, seconds + stroke_period_s);
    }
    *scrape = {blow.other, blow.part, 0, footprint.center, footprint.direction};
    return since;
}

}  // namespace

void apply_scrape(const Struck& s, const Blow& blow, float seconds) {
    const float speed = length(blow.slide);
    if (speed < slowest_scrape_m_s || seconds < 1e-6F) return;
    const float weight = s.body.mass * gravity_m_s2;
    const float load =
        std::max(blow.impulse / seconds, blow.cause == Cause::approach ? least_load_g * weight : 0);
    if (load <= 0) return;
    const float power = friction * load * speed;
    const Pose pose = part_pose(s.body, s.parts, blow.part);
    add_event(s.body.events, {WRECK_EVENT_SCRAPE, blow.part, pose * blow.point,
                              rotate(pose.rotation, blow.slide / speed), power, blow.other_surface,
                              blow.surface, blow.other, blow.cause, speed});
    if (s.body.exaggeration <= 0 || is_spared(s.body, WRECK_SPARE_PAINT | WRECK_SPARE_PARTS))
        return;

    Footprint footprint = blow.footprint;
    footprint.center = find_rest_position(*s.body.asset, s.body.field,
                                          layer_of(s.body.field, blow.part), footprint.center);
    const Vec3 touch = footprint.center;
    const auto just_painted = [&](const Scrape& slide) {
        return slide.idle < stroke_period_s && is_same_slide(slide, blow, 0.95F) &&
               footprint.overhang_squared(slide.center - touch) < square(s.body.field.grid.cell);
    };
    if (std::ranges::any_of(s.progress.scrapes, just_painted)) return;
    footprint = seat_on_surface(*s.body.asset, *s.body.kernels, footprint);
    const Since since = follow(s, blow, footprint, seconds);
    Stroke stroke{footprint, since.trail};

    const float scale = s.body.asset->car.scale;
    const float margin = contact_margin(s.body, footprint);
    const float height = std::min(2 * footprint.half_along + margin, scale);
    const float area = std::min(
        (2 * footprint.half_across + margin + length(stroke.trail)) * height / square(scale),
        widest_patch_m2);
    const float dose =
        power * since.seconds * s.body.exaggeration / s.body.mass / (stripping_j_kg_m2 * area);
    const Vec3 effect = effect_of(blow.other_surface);
    stroke.add = effect * std::min(dose, 1.0F);
    stroke.least = first_touch * effect.x * std::sqrt(saturate(load / (full_load_g * weight)));
    paint_contact(s.body, s.parts, s.painter, blow.part, stroke);
    sweep_mirrors(s.body, s.parts,
                  {blow.part, footprint, touch, 0, 0.01F * effect.x * speed * since.seconds});
}

}  // namespace wreck
