#include "render/particles.hpp"

namespace wreck::render {
namespace {

constexpr float gravity_m_s2 = 9.81F;

struct Behaviour {
    float weight;  // times gravity; negative for what is hotter than the air
    float drag;    // 1/s
    float swirl;   // m/s of turbulence for each metre of size
    float bounce;
    float litter;  // s for which it lies on the ground after its life
};

constexpr std::array<Behaviour, WRECK_EMITTER_NITRO + 1> behaviours{{
    {1, 1.1F, 0, 0.4F, 0},       // sparks
    {1, 0.5F, 0, 0.3F, 20},      // metal
    {1, 0.4F, 0, 0.25F, 20},     // glass
    {0.02F, 2.4F, 0.7F, 0, 0},   // dust
    {1, 0.4F, 0, 0, 0},          // mud
    {1, 0.8F, 0, 0, 0},          // water
    {-0.13F, 1.3F, 0.9F, 0, 0},  // smoke
    {-0.15F, 2.2F, 1.3F, 0, 0},  // steam
    {-0.35F, 2.5F, 1.6F, 0, 0},  // fire
    {-0.05F, 3, 1, 0, 0},        // exhaust
    {0, 4, 0, 0, 0},             // nitro
}};

// Evenly over the directions within `cone` of `axis`.
Vec3 within_cone(Vec3 axis, float cone, Random& random) {
    const float along = random.between(std::cos(cone), 1);
    const float around = random.between(0, 2 * pi);
    const Vec3 side = perpendicular(axis);
    return axis * along + (side * std::cos(around) + cross(axis, side) * std::sin(around)) *
                              std::sqrt(1 - square(along));
}

// Eddies with no sources or sinks, since no component depends on its own coordinate.
Vec3 turbulence(Vec3 p, float time) {
    return {std::sin(p.y * 3.1F - time * 2.3F) + std::sin(p.z * 4.7F + time),
            0.5F * std::sin(p.x * 3.7F + p.z * 2.9F + time * 1.7F),
            std::sin(p.y * 2.6F - time * 1.9F + 2) + std::sin(p.x * 5.3F - time)};
}

Particle spawn(const wreck_emitter& emitter, const Pose& vehicle, Random& random) {
    const Vec3 axis = normalize(from_c(emitter.direction), {0, 1, 0});
    const Vec3 heading = within_cone(axis, emitter.cone, random);
    const Vec3 scatter = within_cone(axis, pi, random);
    Particle particle{emitter.kind, emitter.id == 0};
    particle.position =
        vehicle * (from_c(emitter.position) + scatter * emitter.radius * std::cbrt(random.unit()));
    particle.velocity =
        rotate(vehicle.rotation, heading * emitter.speed * random.between(0.35F, 1.3F) +
                                     from_c(emitter.inherited_velocity));
    particle.size = emitter.particle_size * random.between(0.6F, 1.4F);
    particle.lifetime = emitter.lifetime * random.between(0.6F, 1.3F);
    particle.variety = random.unit();
    particle.color = {emitter.color[0], emitter.color[1], emitter.color[2], emitter.color[3]};
    return particle;
}

}  // namespace

void Particles::step(float seconds, std::span<const wreck_emitter> emitters, const Pose& vehicle) {
    emit(seconds, emitters, vehicle);
    advance(seconds);
}

void Particles::emit(float seconds, std::span<const wreck_emitter> emitters, const Pose& vehicle) {
    for (const wreck_emitter& emitter : emitters) {
        if (emitter.kind >= behaviours.size() || !(emitter.lifetime > 0)) continue;
        Random random{scramble(emitter.seed) + scramble(++emissions)};
        // Rounded at random, a rate of less than one a tick still comes out right.
        const float wanted = emitter.id == 0 ? static_cast<float>(emitter.count)
                                             : emitter.rate * seconds + random.unit();
        for (auto left = static_cast<int>(std::min(wanted, float{capacity})); left > 0; --left) {
            Particle& particle = live.emplace_back(spawn(emitter, vehicle, random));
            // Born at some moment in the tick, or a stream would come in shells.
            particle.position -= particle.velocity * seconds * random.unit();
        }
    }
    if (live.size() > capacity) live.erase(live.begin(), live.end() - capacity);
}

void Particles::advance(float seconds) {
    time += seconds;
    for (Particle& particle : live) {
        const Behaviour& behaviour = behaviours[particle.kind];
        particle.age += seconds;
        const float floor = ground ? *ground + particle.size * 0.12F : -INFINITY;
        if (behaviour.litter > 0 && particle.position.y <= floor && particle.velocity == Vec3{})
            continue;
        // The exact solution for a steady pull and linear drag, so any tick gives the same flight.
        const Vec3 terminal =
            wind + turbulence(particle.position, time) * behaviour.swirl * particle.size -
            Vec3{0, behaviour.weight * gravity_m_s2 / behaviour.drag, 0};
        const float kept = std::exp(-behaviour.drag * seconds);
        particle.position +=
            terminal * seconds + (particle.velocity - terminal) * ((1 - kept) / behaviour.drag);
        particle.velocity = mix(terminal, particle.velocity, kept);
        particle.tumble += seconds * mix(8, 30, particle.variety);
        if (particle.position.y >= floor) continue;
        particle.position.y = floor;
        particle.velocity.y = std::abs(particle.velocity.y) * behaviour.bounce;
        if (behaviour.weight < 1) continue;
        particle.velocity = multiply(particle.velocity, {0.6F, 1, 0.6F});
        if (length(particle.velocity) < 0.3F) particle.velocity = {};
    }
    std::erase_if(live, [](const Particle& particle) {
        return particle.age >= particle.lifetime + behaviours[particle.kind].litter;
    });
}

}  // namespace wreck::render
