#include "render/renderer.hpp"

#include <wreck/mask.h>

#include "tools/render/environment.hpp"
#include "tools/render/shadows.hpp"
#include "tools/render/sprites.hpp"
#include "tools/render/surfaces.hpp"
#include "tools/render/view.hpp"

namespace wreck::render {

// The textures of one view. The first two are supersampled, and share their depth.
struct Targets {
    int samples = 1;
    Target normals, lit;
    Target noisy_occlusion, occlusion, resolved, heat;

    void resize(int width, int height) {
        if (resolved.width == width && resolved.height == height) return;
        normals = Target(width * samples, height * samples, GL_RGBA8, true);
        lit = Target(width * samples, height * samples, GL_RGBA16F);
        glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_TEXTURE_2D, normals.depth,
                               0);
        noisy_occlusion = Target(width, height, GL_RGBA32F);
        occlusion = Target(width, height, GL_RGBA32F);
        resolved = Target(width, height, GL_RGBA16F);
        heat = Target(width, height, GL_RGBA16F);
    }
};

namespace {

constexpr size_t bloom_levels = 6;

// A scene, sorted for drawing from one view.
struct Frame {
    const Scene& scene;
    View view;
    const Targets& targets;
    bool has_ground = false;
    Vec3 sun = normalize(scene.sun, {0, 1, 0});
    Bounds region = scene.shadowed;
    std::vector<const Instance*> opaque, transparent;

    Frame(const Scene& source, const View& seen, Targets& textures, bool with_ground)
        : scene(source), view(seen), targets(textures), has_ground(with_ground) {
        textures.resize(static_cast<int>(view.size.x), static_cast<int>(view.size.y));
        for (const Instance& instance : scene.instances) {
            const Bounds bounds = world_bounds(instance);
            if (bounds.empty()) continue;
            (instance.material->is_transparent() ? transparent : opaque).push_back(&instance);
            if (!scene.shadowed.empty()) continue;
            region.add(bounds.low);
            region.add(bounds.high);
        }
        if (region.empty()) region = {{-1, -1, -1}, {1, 1, 1}};
        std::ranges::stable_sort(transparent, std::greater{}, [&](const Instance* instance) {
            return distance(world_bounds(*instance).center(), view.eye);
        });
    }
};

// Whatever a window's toolkit left behind.
void reset_state() {
    for (const GLenum feature : {GL_BLEND, GL_CULL_FACE, GL_SCISSOR_TEST, GL_DEPTH_TEST}) {
        glDisable(feature);
    }
    glDepthMask(GL_TRUE);
    glDepthFunc(GL_LEQUAL);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    glClearColor(0, 0, 0, 0);
    glEnable(GL_TEXTURE_CUBE_MAP_SEAMLESS);
}

GLuint bound_framebuffer() {
    GLint framebuffer = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &framebuffer);
    return static_cast<GLuint>(framebuffer);
}

}  // namespace

struct Renderer::Passes {
    bool puddles;
    Programs programs;
    Environment environment{programs};
    Shadows shadows;
    Targets direct, mirrored;
    std::array<Target, bloom_levels> bloom;
    SpriteBuffer sprites;

    explicit Passes(Quality quality)
        : puddles(quality.puddles),
          shadows(quality.sky_directions),
          direct{std::clamp(quality.supersampling, 1, 4)} {}

    void prepare(const Program& program, const Frame& frame) const {
        frame.view.apply(program);
        program.set("samples", frame.targets.samples);
        program.set("sun", frame.sun);
        program.set("ground_height", frame.scene.ground.value_or(0));
        program.set("glow_place", extend(frame.scene.glow.position, frame.scene.glow.radius));
        program.set("glow_color", frame.scene.glow.color);
        program.bind("damage_color", environment.damage[WRECK_DAMAGE_COLOR]);
        program.bind("damage_surface", environment.damage[WRECK_DAMAGE_SURFACE]);
        program.bind("damage_creases", environment.damage[WRECK_DAMAGE_CREASES]);
        program.bind("sky", environment.sky, GL_TEXTURE_CUBE_MAP);
        program.bind("noise", environment.noise);
        program.bind("occlusion", frame.targets.occlusion.color);
        program.bind("scene_depth", frame.targets.normals.depth);
        program.bind("mirror", mirrored.resolved.color);
    }

    const Program& use(const Frame& frame, const char* shader, const char* defines = "") {
        const Program& program = programs.use(shader, defines);
        prepare(program, frame);
        return program;
    }

    void draw(const Frame& frame, std::span<const Instance* const> instances, Pass pass) {
        draw_instances(programs, instances, pass,
                       [&](const Program& program) { prepare(program, frame); });
    }

    void filter(const Target& from, const Target& to, const Program& program) const {
        to.bind();
        program.bind("source", from.color);
        programs.cover();
    }

    void find_occlusion(const Frame& frame) {
        const Targets& targets = frame.targets;
        targets.normals.bind();
        glClear(GL_DEPTH_BUFFER_BIT | GL_COLOR_BUFFER_BIT);
        glEnable(GL_DEPTH_TEST);
        if (frame.has_ground) {
            use(frame, "ground.glsl", "DEPTH");
            programs.cover();
        }
        draw(frame, frame.opaque, Pass::normals);
        glDisable(GL_DEPTH_TEST);
        const Program& gather = use(frame, "occlusion.glsl");
        shadows.apply(gather);
        filter(targets.normals, targets.noisy_occlusion, gather);
        filter(targets.noisy_occlusion, targets.occlusion, use(frame, "occlusion.glsl", "BLUR"));
    }

    // The ground goes everywhere; the sky and each opaque surface only where the depth pass left
    // them.
    void shade(const Frame& frame) {
        frame.targets.lit.bind();
        if (frame.has_ground) {
            use(frame, "ground.glsl", puddles ? "PUDDLES" : "");
            programs.cover();
        }
        glEnable(GL_DEPTH_TEST);
        glDepthMask(GL_FALSE);
        glDepthFunc(GL_EQUAL);
        use(frame, "sky.glsl", "BACKDROP");
        programs.cover();
        draw(frame, frame.opaque, Pass::opaque);
        glDepthFunc(GL_LEQUAL);
        glEnable(GL_BLEND);
        draw(frame, frame.transparent, Pass::transparent);
        reset_state();
        filter(frame.targets.lit, frame.targets.resolved, use(frame, "film.glsl", "RESOLVE"));
    }

    // Flames gather their heat apart, and get their colour from the whole of it.
    void draw_sprites(const Frame& frame) {
        const Targets& targets = frame.targets;
        glEnable(GL_BLEND);
        const auto draw_kind = [&](Sprite::Kind kind, const char* define, const Target& target) {
            if (!sprites.load(frame.scene.sprites, kind, frame.view.eye)) return false;
            target.bind();
            if (kind == Sprite::flame) glClear(GL_COLOR_BUFFER_BIT);
            use(frame, "sprite.glsl", define);
            sprites.draw();
            return true;
        };
        draw_kind(Sprite::puff, "PUFF", targets.resolved);
        if (draw_kind(Sprite::flame, "FLAME", targets.heat)) {
            filter(targets.heat, targets.resolved, use(frame, "film.glsl", "FIRE"));
        }
        draw_kind(Sprite::streak, "STREAK", targets.resolved);
        glDisable(GL_BLEND);
    }

    void draw_view(const Frame& frame) {
        find_occlusion(frame);
        shade(frame);
        draw_sprites(frame);
    }

    // What the wet ground reflects: the scene from a camera under it.
    void draw_mirror(const Frame& frame) {
        const Frame below(frame.scene, frame.view.mirrored(*frame.scene.ground), mirrored, false);
        glFrontFace(GL_CW);
        draw_view(below);
        glFrontFace(GL_CCW);
    }

    void spread_bloom() {
        const Program& blur = programs.use("film.glsl", "BLOOM");
        for (size_t i = 0; i < bloom_levels; ++i) {
            const Target& from = i == 0 ? direct.resolved : bloom[i - 1];
            const int width = (from.width + 1) / 2;
            const int height = (from.height + 1) / 2;
            if (bloom[i].width != width || bloom[i].height != height)
                bloom[i] = Target(width, height, GL_RGBA16F);
            blur.set("threshold", i == 0 ? 1.5F : 0.0F);
            filter(from, bloom[i], blur);
        }
        glEnable(GL_BLEND);
        for (size_t i = bloom_levels - 1; i > 0; --i) filter(bloom[i], bloom[i - 1], blur);
        glDisable(GL_BLEND);
    }

    void develop(const Frame& frame) {
        const Program& film = use(frame, "film.glsl");
        film.bind("source", direct.resolved.color);
        film.bind("bloom", bloom[0].color);
        programs.cover();
        if (frame.scene.lines.empty()) return;
        glEnable(GL_BLEND);
        const Program& pen = use(frame, "line.glsl");
        for (const Line& line : frame.scene.lines) {
            pen.set("from", extend(line.from, line.on_screen ? 0 : 1));
            pen.set("to", extend(line.to, line.on_screen ? 0 : 1));
            pen.set("color", line.color);
            pen.set("width", line.width);
            glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        }
        glDisable(GL_BLEND);
    }
};

Renderer::Renderer(Quality quality) {
    const GLuint destination = bound_framebuffer();
    reset_state();
    passes = std::make_unique<Passes>(quality);
    glBindFramebuffer(GL_FRAMEBUFFER, destination);
}

Renderer::~Renderer() = default;

void Renderer::draw(const Scene& scene, int width, int height) {
    if (width <= 0 || height <= 0) return;
    const GLuint destination = bound_framebuffer();
    reset_state();
    if (std::ranges::any_of(scene.instances,
                            [](const Instance& i) { return i.damage.has_value(); })) {
        passes->environment.generate_damage();
    }
    const Frame frame(scene, View(scene.camera, width, height), passes->direct,
                      scene.ground.has_value());
    passes->shadows.draw(passes->programs, frame.opaque, frame.region, frame.sun);
    if (scene.ground && passes->puddles) passes->draw_mirror(frame);
    passes->draw_view(frame);
    passes->spread_bloom();
    glBindFramebuffer(GL_FRAMEBUFFER, destination);
    glViewport(0, 0, width, height);
    passes->develop(frame);
}

Image Renderer::picture(const Scene& scene, int width, int height) {
    const GLuint destination = bound_framebuffer();
    const Target target(width, height, GL_RGBA8);
    draw(scene, width, height);
    const ptrdiff_t row = ptrdiff_t{4} * width;
    Image image{width, height, std::vector<uint8_t>(static_cast<size_t>(row * height))};
    glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
    for (int y = 0; y < height / 2; ++y) {
        const auto top = image.rgba.begin() + y * row;
        std::swap_ranges(top, top + row, image.rgba.end() - (y + 1) * row);
    }
    glBindFramebuffer(GL_FRAMEBUFFER, destination);
    return image;
}

}  // namespace wreck::render
