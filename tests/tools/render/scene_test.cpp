#include "cook/model/preview.hpp"
#include "render/particle_view.hpp"
#include "support/catch.hpp"
#include "tools/render/studio.hpp"

namespace wreck::render {

using test::pixel;
using test::renderer;

namespace {

constexpr int side = 64;

// Two units wide, facing +Z, with v = 0 at the top.
Mesh card() {
    return {.positions = {{-1, -1, 0}, {1, -1, 0}, {1, 1, 0}, {-1, 1, 0}},
            .normals = std::vector<Vec3>(4, {0, 0, 1}),
            .uv0 = {{0, 1}, {1, 1}, {1, 0}, {0, 0}},
            .indices = {0, 1, 2, 0, 2, 3}};
}

// The card fills the middle half of the frame.
Scene facing_card() {
    return {.camera = {{0, 0, 4}, {}, 2 * std::atan(0.5F)}, .sun = {0.5F, 0.5F, 1}};
}

Image shoot(const Scene& scene) {
    Image image = renderer().picture(scene, side, side);
    CHECK(glGetError() == GL_NO_ERROR);
    return image;
}

size_t strongest(Vec3 color) {
    return color.x > std::max(color.y, color.z) ? 0 : color.y > color.z ? 1 : 2;
}

wreck_emitter fountain(uint32_t kind, uint32_t id) {
    return {id, kind, 7, 200, 90, {0, 1, 0}, 0.1F, {0, 1, 0}, 0.4F, 3, 0.2F, 1, {1, 0.6F, 0.3F, 1}};
}

}  // namespace

TEST_CASE("a texture lands the right way up, under its transform, and survives a PNG") {
    renderer();
    const Image quarters{2, 2, {255, 0, 0, 255, 0, 255, 0, 255, 0, 0, 255, 255, 0, 0, 0, 255}};
    const std::vector<std::byte> png = encode_png(quarters);
    const auto* bytes = reinterpret_cast<const uint8_t*>(png.data());
    REQUIRE(decode_image({bytes, png.size()}).value().rgba == quarters.rgba);
    CHECK_FALSE(decode_image({bytes, 20}));

    cook::Preview preview{{{.roughness = 1}},
                          {{.image = 0, .mag_filter = GL_NEAREST}},
                          {{.bytes = {bytes, bytes + png.size()}}}};
    const float shift = GENERATE(0.0F, 0.5F);
    preview.materials[0].base_color_map = {.texture = 0, .offset = {shift, 0}};
    const std::vector<Material> materials = upload_materials(cook::encode_preview(preview));
    const Geometry geometry(card());
    Scene scene = facing_card();
    scene.instances = {{&geometry, materials.data()}};
    const Image image = shoot(scene);
    const int first = shift == 0 ? 24 : 40;
    CHECK(strongest(pixel(image, first, 24)) == 0);
    CHECK(strongest(pixel(image, side - first, 24)) == 1);
    CHECK(strongest(pixel(image, first, 40)) == 2);
}

TEST_CASE("glass is blended from far to near, whatever the order given") {
    renderer();
    const Geometry geometry(card());
    const Material red({1, 0, 0, 0.8F});
    const Material green({0, 1, 0, 0.8F});
    Scene scene = facing_card();
    scene.instances = {{&geometry, &red, {{0, 0, 0.5F}}}, {&geometry, &green}};
    const Image image = shoot(scene);
    CHECK(strongest(pixel(image, 32, 32)) == 0);
    CHECK(pixel(image, 32, 32).y > 60);
    scene.instances = std::vector(scene.instances.rbegin(), scene.instances.rend());
    CHECK((shoot(scene).rgba == image.rgba));
}

TEST_CASE("a back face is drawn, darker") {
    renderer();
    const Geometry geometry(card());
    const Material green({0, 0.6F, 0, 1});
    Scene scene = facing_card();
    scene.instances = {{&geometry, &green}};
    const Vec3 front = pixel(shoot(scene), 32, 32);
    scene.instances[0].pose.rotation = from_axis_angle({0, 1, 0}, pi);
    const Vec3 back = pixel(shoot(scene), 32, 32);
    CHECK(back.y > 2 * back.z);
    CHECK(back.y < 0.8F * front.y);
}

TEST_CASE("a shadow falls where the sun's rays put it") {
    renderer();
    const Geometry geometry(card());
    const Material grey({0.3F, 0.3F, 0.3F, 1}, 1);
    const Quat level = from_axis_angle({1, 0, 0}, -pi / 2);
    Scene scene{.camera = {{0, 8, 0}, {}, 2 * std::atan(0.5F)}, .sun = {1, 1, 0}};
    scene.instances = {{&geometry, &grey, {{}, level}, {4, 4, 1}},
                       {&geometry, &grey, {{0, 2, 0}, level}, {0.6F, 0.6F, 1}}};
    const Image image = shoot(scene);
    // Eight pixels to a metre: the shadow is 2 m to the left.
    CHECK(pixel(image, 16, 32).x < 0.75F * pixel(image, 48, 32).x);
    CHECK(pixel(image, 32, 16).x == Approx(pixel(image, 48, 32).x).epsilon(0.06));
}

TEST_CASE("a line on the screen covers its pixels and no others") {
    Scene scene = facing_card();
    const Image empty = shoot(scene);
    scene.lines = {{{10, 20.5F, 0}, {50, 20.5F, 0}, {1, 0, 1, 1}, 3, true}};
    const Image image = shoot(scene);
    CHECK(pixel(image, 30, 20) == Vec3{255, 0, 255});
    CHECK(test::changed_share(image, empty) * side * side == Approx(3 * 43).epsilon(0.1));
}

TEST_CASE("framing keeps every point in view and touches an edge") {
    Random random{3};
    for (int round = 0; round < 50; ++round) {
        const float size = std::pow(10.0F, random.between(-1, 1.5F));
        const auto anywhere = [&] {
            return Vec3{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
        };
        std::vector<Vec3> points(20);
        for (Vec3& point : points) point = anywhere() * size;
        const float aspect = random.between(0.5F, 2);
        const Camera camera = frame_points(points, anywhere(), aspect, 0.9F);
        const Axes axes = axes_facing(camera.eye - camera.target);
        float furthest = 0;
        for (const Vec3 point : points) {
            const Vec3 ray = point - camera.eye;
            furthest = std::max(furthest, std::max(std::abs(dot(ray, axes.right)) / aspect,
                                                   std::abs(dot(ray, axes.up))) /
                                              -dot(ray, axes.back));
        }
        CHECK(furthest == Approx(0.9F * std::tan(camera.field_of_view / 2)).epsilon(1e-3));
    }
}

TEST_CASE("a stream emits its rate at any tick, and a burst its count within its cone") {
    for (const int hertz : {25, 60, 240}) {
        Particles particles;
        wreck_emitter stream = fountain(WRECK_EMITTER_SMOKE, 1);
        stream.lifetime = 100;
        for (int tick = 0; tick < 10 * hertz; ++tick)
            particles.step(1.0F / static_cast<float>(hertz), {&stream, 1}, {});
        CHECK(particles.live.size() == Approx(900).epsilon(0.07));
    }
    Particles particles;
    const std::array emitters{fountain(WRECK_EMITTER_SPARKS, 0), fountain(WRECK_EMITTER_USER, 0)};
    particles.emit(0, emitters, {{5, 0, 0}, from_axis_angle({1, 0, 0}, pi / 2)});
    REQUIRE(particles.live.size() == 200);
    for (const Particle& particle : particles.live) {
        CHECK(distance(particle.position, {5, 0, 1}) <= 0.1001F);
        CHECK(normalize(particle.velocity).z >= std::cos(0.4001F));
    }
}

TEST_CASE("bits settle on the ground, smoke rises, and all of them end") {
    Particles particles;
    std::array emitters{fountain(WRECK_EMITTER_METAL, 0), fountain(WRECK_EMITTER_SMOKE, 0)};
    emitters[1].lifetime = 10;
    emitters[1].speed = 0;
    particles.emit(0, emitters, {});
    for (int tick = 0; tick < 240; ++tick) particles.advance(1.0F / 60);
    REQUIRE(particles.live.size() == 400);
    for (const Particle& particle : particles.live) {
        if (particle.kind == WRECK_EMITTER_SMOKE) {
            CHECK(particle.position.y > 2);
        } else {
            CHECK((particle.position.y >= 0 && particle.position.y < particle.size &&
                   particle.velocity == Vec3{}));
        }
    }
    particles.advance(60);
    CHECK(particles.live.empty());
}

TEST_CASE("every kind of particle shows, except behind a wall") {
    renderer();
    const Geometry geometry(card());
    const Material black({0, 0, 0, 1}, 1);
    Scene behind = facing_card();
    behind.camera = {{0, 1.5F, 4}, {0, 1.5F, 0}};
    behind.instances = {{&geometry, &black, {{0, 0, -2}}, {9, 9, 1}}};
    Scene in_front = behind;
    in_front.instances[0].pose.position.z = 3;
    const Image backdrop = shoot(behind);
    const Image wall = shoot(in_front);
    for (uint32_t kind = 0; kind <= WRECK_EMITTER_NITRO; ++kind) {
        CAPTURE(kind);
        Particles particles;
        const wreck_emitter burst = fountain(kind, 0);
        particles.step(0.2F, {&burst, 1}, {});
        ParticleView view;
        Scene scene = behind;
        view.add_to(scene, particles.live);
        scene.glow = {};
        CHECK(test::changed_share(shoot(scene), backdrop) > 0.02F);
        scene.instances[0] = in_front.instances[0];
        CHECK(test::changed_share(shoot(scene), wall) == 0);
    }
}

}  // namespace wreck::render
