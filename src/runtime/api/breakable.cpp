#include <wreck/fracture.h>

#include <optional>

#include "runtime/api/boundary.hpp"
#include "runtime/api/saved.hpp"
#include "runtime/fracture/burst.hpp"

struct wreck_breakable {
    wreck::Block block;
    const wreck::fracture::Prop* prop = nullptr;
    wreck_breakable_settings settings{};          // in metres
    std::optional<wreck::fracture::Burst> burst;  // once it has shattered
    float wear = 0;                               // the share of its strength that is gone
};

using namespace wreck;
using namespace wreck::api;
using namespace wreck::fracture;

template <>
inline constexpr size_t api::first_size<wreck_breakable_settings> =
    offsetof(wreck_breakable_settings, wear);

namespace {

constexpr wreck_breakable_settings default_settings{.strength_scale = 1, .spread = 0.2F};
constexpr float max_speed = 1e4F;  // m/s, and rad/s
constexpr float default_spread_m_s = 6;
constexpr float max_spread_m_s = 1000;

constexpr Magic saved_magic{'W', 'R', 'E', 'C', 'K', 'B', 'R', 'K'};

struct Saved {
    uint32_t shattered = 0;
    Burst burst;
    float wear = 0;

    std::array<SavedChunk, 1> chunks() { return {{{"BRST", 60, this}}}; }
};

bool is_sane(const Saved& saved) {
    const Burst& burst = saved.burst;
    return saved.shattered <= 1 && length(burst.point) <= 4 * format::max_length &&
           length(burst.direction) <= 1.01F && is_finite(burst.motion.velocity) &&
           is_finite(burst.motion.spin) && burst.spread_speed >= 0 &&
           burst.spread_speed <= max_spread_m_s && saved.wear >= 0 && saved.wear <= 1;
}

}  // namespace

wreck_result wreck_breakable_settings_defaults(wreck_breakable_settings* settings, size_t size) {
    return write_defaults(default_settings, settings, size);
}

wreck_result wreck_breakable_create(const wreck_prop* prop,
                                    const wreck_breakable_settings* settings,
                                    wreck_breakable** breakable) {
    WRECK_TRY(check_pointers(prop, breakable));
    wreck_breakable_settings ours = default_settings;
    WRECK_TRY(read_settings(settings, ours));
    WRECK_TRY(check_range(ours.strength_scale, 0, 1e6F));
    for (const float share : {ours.spread, ours.wear, ours.wear_threshold})
        WRECK_TRY(check_range(share, 0, 1));
    ours.max_spread_speed /= prop->space.unit;
    WRECK_TRY(check_range(ours.max_spread_speed, 0, max_spread_m_s));
    if (ours.max_spread_speed == 0) ours.max_spread_speed = default_spread_m_s;
    if (!is_valid(ours.allocator)) return WRECK_ERROR_NULL_POINTER;
    if (ours.allocator.allocate == nullptr) ours.allocator = prop->block.allocator;
    const Block block = allocate(ours.allocator, sizeof(wreck_breakable));
    if (block.data == nullptr) return WRECK_ERROR_OUT_OF_MEMORY;
    *breakable = new (block.data) wreck_breakable{block, prop, ours};
    return WRECK_OK;
}

void wreck_breakable_destroy(wreck_breakable* breakable) {
    if (breakable != nullptr) release(breakable->block);
}

wreck_result wreck_breakable_hit(wreck_breakable* breakable, const wreck_hit* hit, size_t size,
                                 uint32_t* outcome) {
    WRECK_TRY(check_pointers(breakable, outcome));
    wreck_hit host{};
    WRECK_TRY(read_struct(hit, size, host));
    const Prop& prop = *breakable->prop;
    const Vec3 point = prop.space.vector_in(host.point);
    const Vec3 impulse = prop.space.vector_in(host.impulse);
    const float closing_speed = host.closing_speed / prop.space.unit;
    Motion motion{prop.space.vector_in(host.velocity), prop.space.spin_in(host.angular_velocity)};
    WRECK_TRY(check_range(point, 2 * format::max_length));
    WRECK_TRY(check_range(impulse, max_speed * prop.whole.kg));
    WRECK_TRY(check_range(closing_speed, -max_speed, max_speed));
    WRECK_TRY(check_range(motion.velocity, max_speed));
    WRECK_TRY(check_range(motion.spin, max_speed));
    if (host.flags > (WRECK_HIT_ALWAYS_BREAKS | WRECK_HIT_ALREADY_APPLIED)) {
        return WRECK_ERROR_OUT_OF_RANGE;
    }
    if (breakable->burst) return WRECK_ERROR_WRONG_STATE;

    const wreck_breakable_settings& settings = breakable->settings;
    const bool forced = (host.flags & WRECK_HIT_ALWAYS_BREAKS) != 0;
    const float energy = length(impulse) * std::max(closing_speed, 0.0F) / 2;
    const float strength = prop.header.strength * settings.strength_scale;
    const float surplus = energy - (forced ? 0 : strength * (1 - breakable->wear));
    if (!forced && surplus <= 0) {
        // Never more than is left, since the blow itself was not.
        const float taken = settings.wear * (energy - settings.wear_threshold * strength);
        if (taken > 0) breakable->wear = std::min(breakable->wear + taken / strength, 1.0F);
        *outcome = taken > 0 ? WRECK_OUTCOME_WORN : WRECK_OUTCOME_TAPPED;
        return WRECK_OK;
    }
    if ((host.flags & WRECK_HIT_ALREADY_APPLIED) == 0) {
        const Motion change = response(prop.whole, point, impulse);
        motion = {motion.velocity + change.velocity, motion.spin + change.spin};
    }
    const float spread_speed = std::min(std::sqrt(2 * settings.spread * surplus / prop.whole.kg),
                                        settings.max_spread_speed);
    breakable->burst = {point, normalize(impulse / prop.whole.kg), motion, spread_speed,
                        settings.seed};
    *outcome = WRECK_OUTCOME_SHATTERED;
    return WRECK_OK;
}

wreck_result wreck_breakable_read_pieces(const wreck_breakable* breakable, wreck_body* bodies,
                                         size_t capacity, size_t stride, uint32_t* count) {
    WRECK_TRY(check_pointers(breakable, count));
    const Prop& prop = *breakable->prop;
    const size_t pieces = breakable->burst ? prop.masses.size() : 0;
    if (bodies != nullptr) {
        WRECK_TRY(check_size<wreck_body>(stride));
        if (capacity < pieces) return WRECK_ERROR_BUFFER_TOO_SMALL;
    }
    *count = static_cast<uint32_t>(pieces);
    if (bodies == nullptr || !breakable->burst) return WRECK_OK;
    const Scatter scatter(prop, *breakable->burst);
    for (size_t i = 0; i < pieces; ++i) {
        const Motion motion = scatter.of(i);
        wreck_body body{to_c(Pose{}), prop.space.vector_out(motion.velocity),
                        prop.space.spin_out(motion.spin),
                        prop.space.vector_out(prop.masses[i].center), prop.masses[i].kg};
        inertia_out(prop.space, prop.masses[i], body.inertia);
        write_struct(body, element(bodies, i, stride), stride);
    }
    return WRECK_OK;
}

wreck_result wreck_breakable_get_wear(const wreck_breakable* breakable, float* wear) {
    WRECK_TRY(check_pointers(breakable, wear));
    *wear = breakable->wear;
    return WRECK_OK;
}

wreck_result wreck_breakable_repair(wreck_breakable* breakable) {
    WRECK_TRY(check_pointers(breakable));
    breakable->burst.reset();
    breakable->wear = 0;
    return WRECK_OK;
}

wreck_result wreck_breakable_save(const wreck_breakable* breakable, void* bytes, size_t capacity,
                                  size_t* byte_count) {
    WRECK_TRY(check_pointers(breakable));
    Saved saved{breakable->burst ? 1U : 0U, breakable->burst.value_or(Burst{}), breakable->wear};
    return write_saved(saved_magic, breakable->prop->hash, saved.chunks(), bytes, capacity,
                       byte_count);
}

wreck_result wreck_breakable_restore(wreck_breakable* breakable, const void* bytes,
                                     size_t byte_count) {
    WRECK_TRY(check_pointers(breakable));
    Saved saved;
    WRECK_TRY(read_saved(saved_magic, breakable->prop->hash, saved.chunks(), bytes, byte_count));
    if (!is_sane(saved)) return WRECK_ERROR_CORRUPT;
    breakable->burst = saved.shattered != 0 ? std::optional(saved.burst) : std::nullopt;
    breakable->wear = saved.wear;
    return WRECK_OK;
}
