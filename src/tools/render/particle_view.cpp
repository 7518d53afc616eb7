#include "render/particle_view.hpp"

namespace wreck::render {
namespace {

constexpr float shutter_s = 1.0F / 40;  // sets the length of streaks

Vec3 rgb(Vec4 color) { return {color.x, color.y, color.z}; }
float life_of(const Particle& particle) { return saturate(particle.age / particle.lifetime); }

Sprite sprite_of(const Particle& particle, Sprite::Kind kind, float scale, Vec4 color) {
    const Vec3 trail =
        kind == Sprite::streak ? particle.velocity * std::min(shutter_s, particle.age) : Vec3{};
    return {kind,
            particle.position,
            trail,
            particle.size * scale / 2,
            color,
            particle.variety,
            life_of(particle)};
}

// It swells to `growth` times its size, and thins as it does.
Sprite puff(const Particle& particle, float growth, float opacity) {
    const float life = life_of(particle);
    const float fade = smoothstep(0, 0.1F, life) * (1 - life) * (1 - life * life);
    return sprite_of(particle, Sprite::puff, mix(0.8F, growth, std::sqrt(life)),
                     extend(rgb(particle.color) * mix(0.75F, 1.25F, particle.variety),
                            particle.color.w * opacity * fade));
}

// It cools from yellow-white to red.
Sprite spark(const Particle& particle, float scale) {
    const float heat = (1 - life_of(particle)) * mix(0.65F, 1, particle.variety);
    const Vec3 tint =
        multiply(rgb(particle.color), {1, mix(0.25F, 0.8F, heat), mix(0.05F, 0.5F, heat)});
    return sprite_of(particle, Sprite::streak, scale, extend(tint * (1 + 30 * heat * heat), 0));
}

Sprite flame(const Particle& particle) {
    const float life = life_of(particle);
    Sprite sprite =
        sprite_of(particle, Sprite::flame, mix(1.25F, 0.6F, life),
                  {1, 1, 1, particle.color.w * smoothstep(0, 0.1F, life) * (1 - life * life)});
    const Vec3 way = normalize(particle.velocity + Vec3{0, 1, 0}, {0, 1, 0});
    sprite.trail = way * sprite.radius * mix(1, 3.2F, life);
    sprite.position += sprite.trail * 0.7F;
    return sprite;
}

// A ragged, slightly bent plate, or with `depth` near 1 a lump.
void add_bit(Mesh& mesh, const Particle& particle, size_t corner_count, float depth) {
    Random random{std::bit_cast<uint32_t>(particle.variety)};
    const Vec3 axis =
        normalize({random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)}, {1, 0, 0});
    const float tilt = particle.velocity == Vec3{} ? random.between(-0.5F, 0.5F) : particle.tumble;
    const Pose pose{particle.position,
                    from_axis_angle(axis, tilt) * from_axis_angle({0, 1, 0}, random.between(0, 7))};
    const float radius = particle.size * mix(0.25F, 0.75F, square(random.unit()));
    const float narrow = random.between(0.4F, 1);
    std::array<Vec3, 5> rim;
    for (size_t i = 0; i < corner_count; ++i) {
        const float angle = (static_cast<float>(i) + random.between(-0.3F, 0.3F)) * 2 * pi /
                            static_cast<float>(corner_count);
        rim[i] =
            pose *
            (Vec3{std::cos(angle), random.between(-0.2F, 0.2F), std::sin(angle) * narrow} * radius);
    }
    for (size_t i = 0; i < corner_count; ++i) {
        const Vec3 a = rim[i];
        const Vec3 b = rim[(i + 1) % corner_count];
        const Vec3 peak{0, depth * radius, 0};
        for (const auto& face : {std::array{b, a, pose * peak}, std::array{a, b, pose * -peak}}) {
            for (const Vec3 corner : face) {
                mesh.indices.push_back(static_cast<uint32_t>(mesh.positions.size()));
                mesh.positions.push_back(corner);
                mesh.normals.push_back(
                    normalize(cross(face[1] - face[0], face[2] - face[0]), {0, 1, 0}));
                mesh.colors.push_back(extend(rgb(particle.color), 1));
            }
        }
    }
}

// One light stands for the flames and sparks nearest the camera's target.
Glow glow_of(std::span<const Sprite> sprites, Vec3 target) {
    Vec3 middle;
    float weights = 0;
    float area = 0;
    for (const Sprite& sprite : sprites) {
        const float hot = sprite.kind == Sprite::flame    ? 1
                          : sprite.kind == Sprite::streak ? sprite.color.x
                                                          : 0;
        const float own = square(sprite.radius) * hot * (1 - sprite.age);
        const float weight = own / square(1 + square(distance(sprite.position, target) / 4));
        middle += sprite.position * weight;
        weights += weight;
        area += own;
    }
    if (weights <= 0) return {};
    return {middle / weights, std::min(std::sqrt(area), 1.0F), Vec3{3.2F, 1.15F, 0.2F}};
}

}  // namespace

void ParticleView::add_to(Scene& scene, std::span<const Particle> particles) {
    std::array<Mesh, 3> meshes;
    std::vector<Sprite>& sprites = scene.sprites;
    for (const Particle& particle : particles) {
        const float left = 1 - life_of(particle);
        const Vec3 color = rgb(particle.color);
        switch (particle.kind) {
            case WRECK_EMITTER_SPARKS: sprites.push_back(spark(particle, 0.5F)); break;
            case WRECK_EMITTER_METAL: add_bit(meshes[0], particle, 5, 0.08F); break;
            case WRECK_EMITTER_GLASS: add_bit(meshes[1], particle, 3, 0.2F); break;
            case WRECK_EMITTER_MUD: add_bit(meshes[2], particle, 5, 0.7F); break;
            case WRECK_EMITTER_DUST: sprites.push_back(puff(particle, 3, 0.6F)); break;
            case WRECK_EMITTER_SMOKE: sprites.push_back(puff(particle, 3, 1)); break;
            case WRECK_EMITTER_STEAM: sprites.push_back(puff(particle, 3, 0.6F)); break;
            case WRECK_EMITTER_EXHAUST: sprites.push_back(puff(particle, 3.5F, 0.6F)); break;
            case WRECK_EMITTER_WATER:
                sprites.push_back(
                    sprite_of(particle, Sprite::streak, 0.3F, extend(color * (1.3F * left), left)));
                if (particle.variety < 0.25F) sprites.push_back(puff(particle, 9, 0.5F));
                break;
            case WRECK_EMITTER_FIRE:
                sprites.push_back(flame(particle));
                if (particle.from_burst) sprites.push_back(spark(particle, 0.08F));
                break;
            default:
                sprites.push_back(
                    sprite_of(particle, Sprite::streak, 0.4F + left,
                              extend(mix(Vec3{0.5F, 0.12F, 0.03F}, color * 1.6F, left) * left, 0)));
        }
    }
    for (size_t i = 0; i < meshes.size(); ++i) {
        if (meshes[i].indices.empty()) continue;
        bits[i] = Geometry(meshes[i]);
        scene.instances.push_back({&bits[i], &materials[i]});
    }
    scene.glow = glow_of(sprites, scene.camera.target);
}

}  // namespace wreck::render
