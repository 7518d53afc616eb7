// What denting in the vertex shader adds to a frame, on whatever OpenGL this machine has.
#include "render/renderer.hpp"
#include "render/vehicle_view.hpp"
#include "subject.hpp"

namespace wreck::bench {
namespace {

render::Renderer& renderer() {
    // Never destroyed: the driver may be gone before a static object would be.
    struct Studio {
        render::HeadlessContext context;
        render::Renderer renderer{render::fast_quality};
    };
    static auto* const studio = new Studio;
    return studio->renderer;
}

// The argument is the picture's width. Without `damaged`, no shader of wreck's runs.
void draw_car(benchmark::State& state, bool damaged) {
    render::Renderer& studio = renderer();
    const host::Asset asset =
        host::load(subject().bytes, WRECK_SECTION_RENDER | WRECK_SECTION_PREVIEW);
    const host::Vehicle vehicle = host::create(asset.get());
    if (damaged) {
        const wreck_contact& wall = subject().wall.contact;
        host::check(wreck_vehicle_add_contacts(vehicle.get(), &wall, 1, sizeof wall));
        host::check(wreck_vehicle_update(vehicle.get(), tick_s));
    }
    render::VehicleView view(asset.get(), vehicle.get(),
                             damaged ? render::DentPath::shader : render::DentPath::vertices);
    view.update();
    const std::vector<render::Material> materials = render::upload_materials(asset.get());
    render::Scene scene;
    view.add_to(scene, materials, {});
    for (render::Instance& instance : scene.instances) {
        if (!damaged) instance.damage.reset();
    }
    const auto width = static_cast<int>(state.range(0));
    const auto draw = [&] { return studio.picture(scene, width, width * 9 / 16); };
    draw();  // compiles the shaders
    for ([[maybe_unused]] const auto iteration : state) benchmark::DoNotOptimize(draw());
}

BENCHMARK_CAPTURE(draw_car, , false)->Name("draw/plain")->Arg(64)->Arg(1280)->UseRealTime();
BENCHMARK_CAPTURE(draw_car, , true)->Name("draw/shader")->Arg(64)->Arg(1280)->UseRealTime();

}  // namespace
}  // namespace wreck::bench
