#include "derby/view.hpp"

#include "render/queries.hpp"

namespace derby {
namespace {

using namespace wreck;

constexpr auto colors = std::to_array<Vec3>({{0.01F, 0.1F, 0.55F},
                                             {0.85F, 0.55F, 0.01F},
                                             {0.015F, 0.22F, 0.06F},
                                             {0.45F, 0.005F, 0.012F},
                                             {0.02F, 0.42F, 0.5F},
                                             {0.14F, 0.015F, 0.3F},
                                             {0.3F, 0.55F, 0.02F},
                                             {0.02F, 0.022F, 0.028F},
                                             {0.8F, 0.1F, 0.25F},
                                             {0.2F, 0.4F, 0.75F},
                                             {0.42F, 0.26F, 0.07F}});

// The paint that has most triangles, if any is paint.
std::optional<uint32_t> main_paint(const wreck_asset* asset,
                                   std::span<const render::Material> materials) {
    std::map<uint32_t, size_t> uses;
    for (const wreck_draw& draw : render::read_draws(asset, 0)) {
        if (materials[draw.material].values.surface == WRECK_SURFACE_PAINT)
            uses[draw.material] += draw.index_count;
    }
    if (uses.empty()) return std::nullopt;
    return std::ranges::max_element(uses, {}, [](const auto& use) { return use.second; })->first;
}

}  // namespace

View::View(const Game& shown, const Setup& setup)
    : game_(shown),
      props_(setup.props),
      liveries_(shown.cars.size(), render::upload_materials(setup.car.get())) {
    const std::optional<uint32_t> paint = main_paint(setup.car.get(), liveries_[0]);
    for (size_t i = 1; i < liveries_.size() && paint; ++i) {
        render::Material& material = liveries_[i][*paint];
        // A texture has colours of its own, which can only be tinted.
        const Vec3 color =
            mix(colors[(i - 1) % colors.size()], {1, 1, 1}, material.base_color ? 0.35F : 0);
        material.values.base_color = render::extend(color, material.values.base_color.w);
    }
}

void View::add_car(render::Scene& scene, size_t index) {
    const Car& car = game_.cars[index];
    const float doublings = std::log2(
        std::max(1.0F, 2 * distance(car.position(), scene.camera.eye) / looks.lod_distance));
    const uint32_t lod = std::min(static_cast<uint32_t>(doublings), car.vehicle.info.lod_count - 1);
    const render::DentPath path =
        looks.dent_in_shader ? render::DentPath::shader : render::DentPath::vertices;
    CarView& view =
        cars_.try_emplace({index, lod, looks.dent_in_shader}, car.vehicle, car.drive, path, lod)
            .first->second;
    const Stopwatch watch;
    bytes_uploaded += view.update();
    vertices_us += watch.us();
    view.add_to(scene, liveries_[index]);
}

render::Scene View::scene(const render::Camera& camera) {
    const Vec3 ahead = normalize(camera.target - camera.eye);
    const Vec3 focus = multiply(camera.target + ahead * 9, {1, 0, 1});
    render::Scene scene{camera, sun, 0.0F, {focus - Vec3{18, 0, 18}, focus + Vec3{18, 5, 18}}};
    vertices_us = 0;
    bytes_uploaded = 0;
    for (size_t i = 0; i < game_.cars.size(); ++i) add_car(scene, i);
    props_.add_to(scene, game_.props);
    std::erase_if(scene.instances, [&](const render::Instance& instance) {
        return dot(world_bounds(instance).center() - camera.eye, ahead) < -3;
    });
    scenery_.add_to(scene);
    if (game_.particles) particles_.add_to(scene, game_.particles->live);

    const Vehicle& player = game_.cars[0].vehicle;
    if (looks.field) show_field(scene, player);
    if (looks.hulls) show_hulls(scene, player);
    if (looks.hinges) show_hinges(scene, player);
    return scene;
}

}  // namespace derby
