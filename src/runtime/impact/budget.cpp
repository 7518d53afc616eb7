#include "runtime/impact/budget.hpp"

namespace wreck {
namespace {

constexpr float opposed_cosine = -0.8F;
constexpr float same_way_cosine = 0.95F;
constexpr float telling_share = 0.1F;  // of a blow's impulse or energy, or of the vehicle's mass
constexpr float widest_seam_m = 0.3F;  // between two pieces of one wall
constexpr float rounding = 1.001F;     // an honest report is left as it is

bool is_from_the_world(const Blow& blow) {
    return is_collision(blow.cause) && blow.part == 0 && blow.other_mass == 0 && blow.share == 1;
}

// Widens a footprint to cover another. False, changing nothing, if they do not adjoin.
bool join(Footprint& kept, const Footprint& other, float seam) {
    const Vec3 offset = other.center - kept.center;
    Footprint joined = kept;
    const auto widen = [&](Vec3 axis, float& half) {
        const float at = dot(offset, axis);
        const float theirs = std::abs(dot(other.across, axis)) * other.half_across +
                             std::abs(dot(other.along, axis)) * other.half_along;
        const bool adjoins = std::abs(at) <= half + theirs + seam;
        if (std::max(half, theirs) >= unbounded_m / 2) {
            half = unbounded_m;
        } else {
            const float low = std::min(-half, at - theirs);
            const float high = std::max(half, at + theirs);
            joined.center += axis * ((low + high) / 2);
            half = (high - low) / 2;
        }
        return adjoins;
    };
    if (!widen(kept.across, joined.half_across) || !widen(kept.along, joined.half_along))
        return false;
    kept = joined;
    return true;
}

void absorb(Blow& kept, Blow& other, float mass) {
    const float weight = other.energy / (kept.energy + other.energy);
    kept.point = mix(kept.point, other.point, weight);
    kept.pivot = mix(kept.pivot, other.pivot, weight);
    kept.pivot_mass = std::min(kept.pivot_mass + other.pivot_mass, mass);
    kept.energy += other.energy;
    kept.impulse += other.impulse;
    other.energy = other.impulse = other.speed = 0;
}

}  // namespace

Backing backing_of(const Body& body, const Blow& blow, std::span<const Contact> contacts) {
    if (!is_collision(blow.cause) || blow.part != 0) return {};
    const Vec3 direction = blow.footprint.direction;
    Backing backing;
    float impulse = 0;
    float squeeze = Bounds::huge;
    for (const Contact& contact : contacts) {
        if (contact.part != 0 || dot(contact.normal, direction) > opposed_cosine) continue;
        if (contact.other != blow.other) impulse += contact.impulse;
        if (contact.cause != Cause::approach || contact.other == blow.other) continue;
        backing.is_pinned |=
            contact.other_mass == 0 || contact.other_mass > telling_share * body.mass;
        // The vehicle's own velocity is in both, and so drops out.
        if (contact.other_mass == 0 && blow.other_mass == 0)
            squeeze = std::min(squeeze, dot(blow.velocity - contact.velocity, direction));
    }
    backing.is_pinned |= impulse > telling_share * blow.impulse;
    if (squeeze < Bounds::huge) backing.squeeze = std::max(0.0F, squeeze);
    return backing;
}

void keep_within_budget(const Body& body, std::span<Blow> blows,
                        std::span<const Backing> backings) {
    for (size_t i = 0; i < blows.size(); ++i) {
        Blow& blow = blows[i];
        if (!backings[i].is_pinned) continue;
        // Against a vehicle that cannot move, the other body spends all that it has.
        blow.most_energy = blow.other_mass > 0
                               ? blow.most_energy * (1 + blow.other_mass / body.mass)
                               : Bounds::huge / 2;
    }
    for (Blow& blow : blows) {
        if (!is_collision(blow.cause) || blow.energy <= 0) continue;
        // The vehicle stops only once, however many immovable bodies stop it.
        const auto is_alike = [&blow](const Blow& other) {
            return &other != &blow && is_from_the_world(blow) && is_from_the_world(other) &&
                   other.energy > telling_share * blow.energy &&
                   blow.energy > telling_share * other.energy &&
                   dot(other.footprint.direction, blow.footprint.direction) > same_way_cosine;
        };
        float total = blow.energy;
        for (Blow& other : blows) {
            if (!is_alike(other)) continue;
            total += other.energy;
            if (join(blow.footprint, other.footprint, widest_seam_m * body.asset->car.scale))
                absorb(blow, other, body.mass);
        }
        if (total <= blow.most_energy * rounding) continue;
        const float share = blow.most_energy / total;
        for (Blow& other : blows) {
            if (!is_alike(other)) continue;
            other.energy *= share;
            other.pivot_mass = std::min(
                other.pivot_mass, body.mass * other.energy / std::max(blow.most_energy, 1e-9F));
        }
        blow.pivot_mass = std::min(blow.pivot_mass, body.mass * blow.energy / total);
        blow.energy *= share;
    }
}

}  // namespace wreck
