#include "render/prop_view.hpp"
#include "tools/cli/drawing.hpp"
#include "tools/render/pictures.hpp"

namespace wreck::cli {
namespace {

constexpr float standing_s = 3;
constexpr float tick_s = 1.0F / 60;

template <typename Draw>
Png with_renderer(Draw draw) {
    const render::HeadlessContext context;
    render::Renderer renderer;
    return render::encode_png(draw(renderer));
}

Png draw_shot(const wreck_asset* asset, const wreck_vehicle* vehicle,
              const render::CrashShot& shot) {
    return with_renderer([&](render::Renderer& renderer) {
        return render::picture_crash(renderer, asset, vehicle, shot);
    });
}

// The steam, smoke and fire of a double that is left to stand.
std::vector<render::Particle> smoulder(const wreck_asset* asset, const wreck_vehicle* vehicle) {
    const host::Vehicle standing = host::create(asset);
    render::CrashRecorder particles(asset);
    if (wreck_vehicle_copy(standing.get(), vehicle) != WRECK_OK) return {};
    const auto still = host::get<wreck_motion>(wreck_motion_defaults, asset);
    host::check(wreck_vehicle_set_motion(standing.get(), &still));
    for (float time = 0; time < standing_s; time += tick_s) {
        host::check(wreck_vehicle_update(standing.get(), tick_s));
        particles.tick(standing.get(), tick_s);
    }
    return particles.exposure();
}

}  // namespace

Png draw_crash(const wreck_asset* asset, wreck_vehicle* vehicle, scenario::Settings settings) {
    render::CrashRecorder recorder(asset);
    settings.after_update = [&](float seconds) { recorder.tick(vehicle, seconds); };
    const scenario::Outcome outcome = scenario::run(asset, vehicle, settings);
    return draw_shot(asset, vehicle,
                     {outcome.focus, outcome.from, outcome.debris, recorder.exposure()});
}

Png draw_wreck(const wreck_asset* asset, const wreck_vehicle* vehicle, Vec3 focus, Vec3 from,
               std::span<const Pose> debris) {
    return draw_shot(asset, vehicle, {focus, from, debris, smoulder(asset, vehicle)});
}

Png draw_parts(const wreck_asset* asset) {
    return with_renderer(
        [asset](render::Renderer& renderer) { return render::picture_parts(renderer, asset); });
}

Png draw_exploded(const wreck_prop* prop) {
    return with_renderer(
        [prop](render::Renderer& renderer) { return render::picture_exploded(renderer, prop); });
}

}  // namespace wreck::cli
