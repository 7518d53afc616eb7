#include "runtime/impact/press.hpp"

namespace wreck {
namespace {

constexpr float sideways_cost = 1.5F;  // a metre beside the striker counts as this far behind it
constexpr float farthest_ahead_m = 0.35F;  // metal further ahead of the contact was not in the way
constexpr float narrowest_shoulder_m = 0.2F;
constexpr float shoulder_s = 0.08F;  // more for each m/s
constexpr float widest_shoulder_m = 1.1F;
constexpr float deepest_strip_m = 0.8F;  // metal further behind the striker takes no part
constexpr float cabin_stiffening = 5;    // times B
constexpr float engaged_rim_m = 0.2F;    // metal around any striker that bends with it

SurfaceJob surface_job(const Asset& asset, const Footprint& footprint) {
    const auto& [center, direction, across, along, half_across, half_along, rim] = footprint;
    return {asset.patches.data(),
            asset.spheres.data(),
            asset.patches.size(),
            {center.x, center.y, center.z},
            {{direction.x, direction.y, direction.z},
             {across.x, across.y, across.z},
             {along.x, along.y, along.z}},
            half_across,
            half_along,
            sideways_cost};
}

Vec3 sample_position(const Asset& asset, uint32_t sample) {
    return lane_of(asset.patches[sample / patch_size].position, sample % patch_size);
}

// The faces of the car that a blow meets, by axis.
std::array<size_t, 3> struck_zones(Vec3 direction) {
    return {size_t{direction.x < 0 ? WRECK_ZONE_LEFT : WRECK_ZONE_RIGHT},
            size_t{direction.y < 0 ? WRECK_ZONE_ROOF : WRECK_ZONE_FLOOR},
            size_t{direction.z < 0 ? WRECK_ZONE_FRONT : WRECK_ZONE_REAR}};
}

// Those faces, blended by the squares of the blow's components.
format::Zone zone_facing(const format::Car& car, Vec3 direction) {
    const std::array<size_t, 3> struck = struck_zones(direction);
    format::Zone blend;
    for (size_t axis = 0; axis < 3; ++axis) {
        const format::Zone& zone = car.zones[struck[axis]];
        const float share = square(direction[axis]);
        blend.b0 += zone.b0 * share;
        blend.b1 += zone.b1 * share;
        blend.width += zone.width * share;
        blend.height += zone.height * share;
        blend.crumple += zone.crumple * share;
    }
    return blend;
}

// How much of a face of this size bends with a striker that is `half` as large.
float engaged_share(const format::Car& car, const Footprint& footprint, float half, float size) {
    return std::min(1.0F, (2 * (half + footprint.rim_radius) + engaged_rim_m * car.scale) / size);
}

// Blends in the plateaus of the struck faces. `mass` is the kg of car behind one strip.
void add_plateaus(const Asset& asset, Vec3 direction, float mass, Resistance& r) {
    if (!asset.steel) return;
    const std::array<size_t, 3> struck = struck_zones(direction);
    float total = 0;
    float climb = 0;
    for (size_t axis = 0; axis < 3; ++axis) {
        const format::Plateau& plateau = asset.steel->plateaus[struck[axis]];
        if (plateau.force == 0) continue;
        const format::Zone& zone = asset.car.zones[struck[axis]];
        const float share = square(direction[axis]);
        total += share;
        climb += share * std::max(0.0F, plateau.force - zone.b0 * zone.b1);
        r.knee.crush = std::max(r.knee.crush, plateau.knee);
    }
    if (total == 0) return;
    r.knee.flattening = r.b * std::min(total, 1.0F);
    r.knee.rise = mass * climb / r.knee.crush;
}

// The integral of one strip's force.
float work_of(const Resistance& r, float crush) {
    const float rising = std::min(crush, r.knee.crush);
    const float knee =
        r.knee.rise * rising * (crush - rising / 2) - r.knee.flattening / 2 * square(crush);
    return r.a * crush +
           r.b / 2 *
               (square(crush) + cabin_stiffening * square(std::max(0.0F, crush - r.crumple))) +
           knee;
}

}  // namespace

Footprint seat_on_surface(const Asset& asset, const Kernels& kernels, Footprint footprint) {
    const float ahead = footprint.is_plane() ? unbounded_m : farthest_ahead_m * asset.car.scale;
    const uint32_t best = kernels.find_seat(surface_job(asset, footprint), ahead);
    if (best == no_sample) return footprint;
    const Vec3 normal = lane_of(asset.patches[best / patch_size].normal, best % patch_size);

    // Keep the striker's own line, unless it misses the car by more than the samples' spacing.
    const float cell = asset.car.grid.cell;
    const Vec3 offset = sample_position(asset, best) - footprint.center;
    const auto beyond = [offset](Vec3 axis, float half) {
        const float at = dot(offset, axis);
        return axis * (at - std::clamp(at, -half, half));
    };
    const Vec3 miss = beyond(footprint.across, footprint.half_across + cell) +
                      beyond(footprint.along, footprint.half_along + cell);
    const Vec3 gap = beyond(footprint.across, footprint.half_across) +
                     beyond(footprint.along, footprint.half_along) - miss;
    const float rise = dot(gap, normal) / dot(footprint.direction, normal);
    footprint.center += miss + footprint.direction * (dot(offset, footprint.direction) +
                                                      std::clamp(rise, -cell, cell));
    return footprint;
}

void measure_resistance(const Asset& asset, const Kernels& kernels, const Field& field,
                        const Layer& layer, const Footprint& footprint, float mass, float speed,
                        Resistance& r) {
    const format::Car& car = asset.car;
    const float reach =
        footprint.half_across + footprint.rim_radius +
        std::min(widest_shoulder_m, narrowest_shoulder_m + shoulder_s * speed) * car.scale;
    const float middle = dot(car.bounds.center() - footprint.center, footprint.across);
    const float half_car = dot(car.bounds.size(), abs(footprint.across)) / 2;
    const float start = std::max(-reach, middle - half_car);
    const float span = std::max(std::min(reach, middle + half_car) - start, car.grid.cell);
    const float count = std::clamp(std::floor(span / car.grid.cell), 1.0F, float{max_strips});
    const float width = span / count;

    std::array<uint32_t, max_strips> leading;
    kernels.find_leading(
        surface_job(asset, footprint),
        {start, count / span, count, car.grid.cell, reach, deepest_strip_m * car.scale},
        leading.data());
    for (size_t i = 0; i < max_strips; ++i) {
        if (leading[i] == no_sample) continue;
        // At the strip's own middle and on the striker's line, wherever in it the sample fell.
        const Vec3 offset = sample_position(asset, leading[i]) - footprint.center;
        const float across = start + (static_cast<float>(i) + 0.5F) * width;
        const float along =
            std::clamp(dot(offset, footprint.along), -footprint.half_along, footprint.half_along);
        const float behind = dot(offset, footprint.direction);
        const Vec3 place =
            footprint.across * across + footprint.along * along + footprint.direction * behind;
        r.strips[r.strip_count++] = {
            behind, footprint.overhang_squared(place),
            crush_along(asset, field, layer, footprint.center + place, footprint.direction)};
    }
    if (r.strip_count == 0) {
        r.strips[r.strip_count++].crush =
            crush_along(asset, field, layer, footprint.center, footprint.direction);
    }

    const format::Zone zone = zone_facing(car, footprint.direction);
    const float engaged_mass =
        mass * engaged_share(car, footprint, footprint.half_along, zone.height);
    r.a = engaged_mass * zone.b0 * zone.b1 * width / zone.width;
    r.b = engaged_mass * square(zone.b1) * width / zone.width;
    r.crumple = zone.crumple;
    add_plateaus(asset, footprint.direction, engaged_mass * width / zone.width, r);
}

void transfer(Bits& io, Resistance& resistance) {
    auto& [strips, strip_count, a, b, crumple, elastic, knee] = resistance;
    io.number(strip_count, max_strips);
    for (auto& [behind, overhang_squared, crush] : std::span(strips).first(strip_count)) {
        io.real(behind, -sane::length, sane::length);
        io.real(overhang_squared, 0, sane::amount);
        io.real(crush, 0, sane::amount);
    }
    for (float* value : {&a, &b, &crumple, &elastic}) io.real(*value, 0, sane::amount);
    io.added_in<2>(knee, {}, [](Bits& bits, Knee& own) {
        auto& [flattening, rise, crush] = own;
        for (float* value : {&flattening, &rise, &crush}) bits.real(*value, 0, sane::amount);
    });
}

float elastic_energy(const format::Car& car, const Footprint& footprint, float mass) {
    const format::Zone zone = zone_facing(car, footprint.direction);
    return mass * engaged_share(car, footprint, footprint.half_along, zone.height) *
           square(zone.b0) / 2 * engaged_share(car, footprint, footprint.half_across, zone.width);
}

// Campbell's A is m b0 b1, and his elastic energy m b0^2 / 2.
float yield_force(const format::Car& car, const Footprint& footprint, float mass) {
    const format::Zone zone = zone_facing(car, footprint.direction);
    return elastic_energy(car, footprint, mass) * 2 * zone.b1 / std::max(zone.b0, 1e-6F);
}

float work_for(const Asset& asset, const Footprint& footprint, const Resistance& resistance,
               float depth) {
    const DentProfile profile(footprint, depth, asset.car, asset.steel);
    float absorbed = 0;
    for (const Strip& strip : std::span(resistance.strips).first(resistance.strip_count)) {
        const float crush = depth * profile.share(strip.behind, strip.overhang_squared);
        if (crush > strip.crush) {
            absorbed += work_of(resistance, crush) - work_of(resistance, strip.crush);
        }
    }
    return std::max(absorbed, 0.0F);
}

float depth_for(const Asset& asset, const Footprint& footprint, const Resistance& resistance,
                float work) {
    if (work <= 0) return 0;
    const format::Car& car = asset.car;
    // The root of the work is nearly linear in the depth, which suits false position.
    const auto excess = [&](float depth) {
        return std::sqrt(work_for(asset, footprint, resistance, depth) / work) - 1;
    };
    float low = 0;
    float high = deepest_dent_m * car.scale;
    float low_excess = -1;
    float high_excess = excess(high);
    if (high_excess <= 0) return high;
    float depth = 0;
    int kept = 0;  // which end the last step kept; keeping one twice halves its pull (Illinois)
    for (int step = 0; step < 24; ++step) {
        depth = mix(low, high, std::clamp(low_excess / (low_excess - high_excess), 0.001F, 0.999F));
        const float error = excess(depth);
        if (std::abs(error) < 2e-4F || high - low < 1e-4F * car.scale) break;
        if (error < 0) {
            low = depth;
            low_excess = error;
            high_excess /= kept > 0 ? 2 : 1;
            kept = 1;
        } else {
            high = depth;
            high_excess = error;
            low_excess /= kept < 0 ? 2 : 1;
            kept = -1;
        }
    }
    return depth;
}

}  // namespace wreck
