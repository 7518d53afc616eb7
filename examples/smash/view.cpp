#include "smash/view.hpp"

namespace smash {
namespace {

using namespace wreck;

std::vector<example::Prop> props_of(const Game& game) {
    std::vector<example::Prop> props;
    for (const Exhibit& exhibit : game.exhibits()) props.push_back(exhibit.prop);
    return props;
}

render::Mesh unit_ball() {
    render::Mesh mesh;
    example::add_turned(mesh, 16,
                        [](float v) { return Vec2{std::sin(pi * v), -std::cos(pi * v)}; });
    return mesh;
}

// The force along its strongest axis, which keeps its sign, between the device's limits. Below it
// are the two motors.
void plot(const Game& game, float width, float height, std::vector<render::Line>& lines) {
    const float left = 0.03F * width, span = 0.94F * width;
    const float middle = 0.11F * height, reach = 0.075F * height, floor = 0.245F * height;
    const auto line = [&](float x0, float y0, float x1, float y1, Vec4 color, float pixels) {
        lines.push_back({{left + x0 * span, y0}, {left + x1 * span, y1}, color, pixels, true});
    };
    line(-0.01F, 0.14F * height, 1.01F, 0.14F * height, {0, 0, 0, 0.55F}, 0.24F * height);
    for (const float y : {middle - reach, middle + reach, floor})
        line(0, y, 1, y, {1, 1, 1, 0.25F}, 1);
    const auto level = [&](const wreck_haptic_sample& sample) {
        const auto [x, y, z] = sample.force;
        const float strongest =
            std::ranges::max({x, y, z}, {}, [](float f) { return std::abs(f); });
        return middle - reach * std::copysign(length(Vec3{x, y, z}), strongest) / device_limit;
    };
    const auto& felt = game.felt();
    for (size_t i = 1; i < felt.size(); ++i) {
        const float from = float(i - 1) / plotted_samples, to = float(i) / plotted_samples;
        const wreck_haptic_sample &a = felt[i - 1], &b = felt[i];
        const float motor = 0.05F * height;
        line(from, floor - motor * a.low, to, floor - motor * b.low, {1, 0.55F, 0.15F, 1}, 1.5F);
        line(from, floor - motor * a.high, to, floor - motor * b.high, {0.3F, 0.7F, 1, 1}, 1.5F);
        line(from, level(a), to, level(b), {0.5F, 1, 0.55F, 1}, 1.5F);
    }
}

}  // namespace

View::View(const Game& game) : props_(props_of(game)), ball_(unit_ball()) {
    float height = 0;
    for (const Stand& stand : game.stands()) height = std::max(height, stand.size.y);
    stage_ = {{-0.2F, 0, -0.3F}, {game.width() + 0.2F, height + 0.8F, 0.4F + height}};
}

render::Camera View::camera(float aspect) const {
    return render::frame_points(render::corners(stage_), {0, 0.42F, 1}, aspect, 1.08F);
}

Ray View::ray(float x, float y, float aspect) const {
    const render::Camera lens = camera(aspect);
    const render::Axes axes = render::axes_facing(lens.eye - lens.target);
    const float slope = 2 * std::tan(lens.field_of_view / 2);
    const Vec3 direction =
        axes.right * ((x - 0.5F) * slope * aspect) + axes.up * ((0.5F - y) * slope) - axes.back;
    return {lens.eye, normalize(direction)};
}

render::Scene View::scene(const Game& game, int width, int height) const {
    const Vec3 margin{1, 0, 1};
    render::Scene scene{camera(float(width) / float(height)),
                        {-0.6F, 0.75F, 0.45F},
                        0.0F,
                        {stage_.low - margin, stage_.high + margin}};
    props_.add_to(scene, game.breakables());
    if (game.has_tool())
        scene.instances.push_back({&ball_, &steel_, {game.tool()}, Vec3{1, 1, 1} * tool_radius});
    plot(game, float(width), float(height), scene.lines);
    return scene;
}

}  // namespace smash
