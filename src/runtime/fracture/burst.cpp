#include "runtime/fracture/burst.hpp"

namespace wreck::fracture {
namespace {

// How hard the pieces under the blow are driven along it, by WRECK_PATTERN_*. A pane is punched
// through; a solid has nowhere to give way to, and bursts sideways.
constexpr std::array<float, 4> punch{0.3F, 0.8F, 4, 0.5F};

float trace(const format::Mass& m) { return m.inertia[0].x + m.inertia[1].y + m.inertia[2].z; }

// The root mean square distance of its matter from its centre.
float radius_of(const format::Mass& m) { return std::sqrt(trace(m) / (2 * m.kg)); }

Vec3 momentum_of_spin(const format::Mass& m, Vec3 spin) {
    return {dot(m.inertia[0], spin), dot(m.inertia[1], spin), dot(m.inertia[2], spin)};
}

// Cramer's rule, on a tensor scaled so that its determinant neither overflows nor vanishes.
Vec3 spin_of_momentum(const format::Mass& m, Vec3 momentum) {
    const float size = trace(m);
    const Vec3 a = m.inertia[0] / size, b = m.inertia[1] / size, c = m.inertia[2] / size;
    const Vec3 l = momentum / size;
    const float determinant = dot(a, cross(b, c));
    if (!(determinant > 1e-12F)) return l;
    return Vec3{dot(l, cross(b, c)), dot(l, cross(c, a)), dot(l, cross(a, b))} / determinant;
}

Vec3 jitter(Random& random) {
    return {random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
}

Motion carried(const Motion& whole, Vec3 offset) {
    return {whole.velocity + cross(whole.spin, offset), whole.spin};
}

}  // namespace

Motion response(const format::Mass& body, Vec3 point, Vec3 impulse) {
    return {impulse / body.kg, spin_of_momentum(body, cross(point - body.center, impulse))};
}

Scatter::Scatter(const Prop& prop, const Burst& burst) : prop_(prop), burst_(burst) {
    Vec3 momentum, angular_momentum;
    for (size_t i = 0; i < prop.masses.size(); ++i) {
        const format::Mass& piece = prop.masses[i];
        const Motion motion = raw(i);
        momentum += motion.velocity * piece.kg;
        angular_momentum += cross(piece.center - prop.whole.center, motion.velocity * piece.kg) +
                            momentum_of_spin(piece, motion.spin);
    }
    drift_ = {momentum / prop.whole.kg, spin_of_momentum(prop.whole, angular_momentum)};
    float twice_energy = 0;
    for (size_t i = 0; i < prop.masses.size(); ++i) {
        const Motion motion = balanced(i);
        twice_energy += prop.masses[i].kg * dot(motion.velocity, motion.velocity) +
                        dot(motion.spin, momentum_of_spin(prop.masses[i], motion.spin));
    }
    // With one piece, or nearly all the mass in one, there is nothing to push against.
    scale_ = burst.spread_speed / std::sqrt(std::max(twice_energy / prop.whole.kg, 0.01F));
}

// Speeds of about 1: away from the blow, faster for small pieces, and tumbling.
Motion Scatter::raw(size_t index) const {
    const format::Mass& piece = prop_.masses[index];
    Random random{scramble(uint64_t{burst_.seed} << 32 | index)};
    const float radius = radius_of(prop_.whole);
    const Vec3 away = piece.center - burst_.point;
    const float nearness = 1 / (1 + dot(away, away) / square(0.6F * radius));
    const float mean_kg = prop_.whole.kg / static_cast<float>(prop_.masses.size());
    const float lightness = std::clamp(std::sqrt(std::sqrt(mean_kg / piece.kg)), 0.7F, 1.8F);
    const Vec3 velocity = normalize(away) + jitter(random) * 0.25F +
                          burst_.direction * (punch[prop_.header.pattern] * nearness);
    return {velocity * lightness,
            jitter(random) * (0.3F / std::max(radius_of(piece), 0.1F * radius))};
}

Motion Scatter::balanced(size_t piece) const {
    const Motion own = raw(piece);
    const Motion drift = carried(drift_, prop_.masses[piece].center - prop_.whole.center);
    return {own.velocity - drift.velocity, own.spin - drift.spin};
}

Motion Scatter::of(size_t piece) const {
    const Motion own = balanced(piece);
    const Motion whole = carried(burst_.motion, prop_.masses[piece].center - prop_.whole.center);
    return {whole.velocity + own.velocity * scale_, whole.spin + own.spin * scale_};
}

}  // namespace wreck::fracture
