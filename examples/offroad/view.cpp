#include "offroad/view.hpp"

#include <algorithm>

#include "common/shapes.hpp"

namespace offroad {
namespace {

using namespace wreck;
using example::up;

constexpr Vec3 sun{0.62F, 0.56F, 0.55F};

// A tube of radius 1 from the origin to y = 1.
render::Mesh rod_mesh() {
    render::Mesh mesh;
    example::add_turned(mesh, 1, [](float v) { return Vec2{1, v}; });
    return mesh;
}

void add_arc(render::Scene& scene, Vec3 center, float radius, float share, Vec4 color,
             float width) {
    const auto at = [&](float t) {
        const float angle = pi * (0.75F + 1.5F * share * t);
        return center + Vec3{std::cos(angle), std::sin(angle), 0} * radius;
    };
    for (int i = 0; i < 32; ++i) {
        const auto t = static_cast<float>(i);
        scene.lines.push_back({at(t / 32), at((t + 1) / 32), color, width, true});
    }
}

// As on a seven-segment display; 10 is a minus sign.
void add_digit(render::Scene& scene, Vec3 corner, float size, int digit) {
    constexpr std::array<unsigned, 11> lit{0x3F, 0x06, 0x5B, 0x4F, 0x66, 0x6D,
                                           0x7D, 0x07, 0x7F, 0x6F, 0x40};
    constexpr std::array<Vec3, 8> joints{
        {{0, 0}, {1, 0}, {1, 1}, {1, 2}, {0, 2}, {0, 1}, {0, 0}, {1, 1}}};
    for (size_t i = 0; i < 7; ++i) {
        if ((lit[static_cast<size_t>(digit)] >> i & 1U) == 0) continue;
        scene.lines.push_back({corner + joints[i == 6 ? 5 : i] * size,
                               corner + joints[i + 1] * size,
                               {1, 1, 1, 0.9F},
                               size / 4,
                               true});
    }
}

}  // namespace

render::Camera above_ground(const Land& land, render::Camera camera) {
    Vec3& eye = camera.eye;
    eye.y = std::max(eye.y, std::max(water_level, land.height(eye.x, eye.z)) + 1.1F);
    return camera;
}

render::Camera portrait_camera(const Game& game) {
    const Pose car = game.car.chassis.pose();
    const Vec3 ahead = example::heading_of(car);
    const Vec3 side = cross(up, ahead) * (dot(cross(up, ahead), sun) > 0 ? 1.0F : -1.0F);
    return above_ground(game.land, {car.position + ahead * 7 + side * 5 + up * 1.2F,
                                    car.position + up * 0.75F - ahead * 0.4F, 0.52F});
}

View::View(const Game& shown)
    : game_(shown),
      scenery_(shown.land),
      materials_(render::upload_materials(shown.car.asset)),
      car_(shown.car, shown.drive),
      rod_(rod_mesh()),
      steel_({1, 1, 1, 1}, 0.5F, 0.3F) {}

// Axles, links and dampers, which the raised body would otherwise float above.
void View::add_running_gear(render::Scene& scene, const Pose& car) const {
    const auto rod = [&](Vec3 from, Vec3 to, float radius, Vec4 color) {
        const Vec3 half_way = normalize(to - from) + up;
        const Quat turn = normalize(Quat{half_way.z, 0, -half_way.x, half_way.y});
        scene.instances.push_back(
            {&rod_, &steel_, car * Pose{from, turn}, {radius, distance(from, to), radius}, color});
    };
    constexpr Vec4 black{0.02F, 0.02F, 0.02F, 1};
    for (uint32_t i = 0; i < game_.car.info.wheel_count; ++i) {
        const Vec3 hub = from_c(game_.drive.wheel(i).hub.position);
        const Vec3 middle = mix(hub, from_c(game_.drive.wheel(i ^ 1).hub.position), 0.5F);
        const Vec3 seat = mix(hub, middle, 0.3F);
        const Vec3 rest = from_c(game_.car.wheel(i).center);
        rod(hub, middle, 0.05F, black);
        rod(mix(hub, middle, 0.85F), middle, 0.11F, black);
        rod(seat, {seat.x * 0.8F, rest.y - 0.1F, rest.z * 0.35F}, 0.025F, black);
        rod(seat, {seat.x, rest.y + 0.25F, rest.z}, 0.05F, {0.8F, 0.55F, 0.02F, 1});
    }
}

render::Scene View::scene(const render::Camera& camera) {
    const Vec3 focus = game_.car.chassis.pose().position;
    const Vec3 reach{15, 7, 15};
    render::Scene scene{.camera = camera, .sun = sun, .shadowed = {focus - reach, focus + reach}};
    scenery_.add_to(scene, focus);
    car_.update();
    car_.add_to(scene, materials_, tyre_scale);
    add_running_gear(scene, game_.car.chassis.pose());
    particles_.add_to(scene, game_.particles.live);
    return scene;
}

void View::add_gauges(render::Scene& scene, int width, int height) const {
    const wreck_drive_status status = game_.drive.status();
    const float r = static_cast<float>(height) / 10;
    const Vec3 dial{static_cast<float>(width) - 1.5F * r, static_cast<float>(height) - 1.2F * r, 0};
    add_arc(scene, dial, r, 1, {0, 0, 0, 0.45F}, r / 6);
    add_arc(scene, dial, r, status.rpm / 6200, {1, 0.6F, 0.1F, 1}, r / 9);
    const int kmh = std::min(999, static_cast<int>(std::abs(status.speed) * 3.6F));
    add_digit(scene, dial + Vec3{0.28F, -0.35F, 0} * r, r / 4, kmh % 10);
    if (kmh > 9) add_digit(scene, dial + Vec3{-0.12F, -0.35F, 0} * r, r / 4, kmh / 10 % 10);
    if (kmh > 99) add_digit(scene, dial + Vec3{-0.52F, -0.35F, 0} * r, r / 4, kmh / 100);
    add_digit(scene, dial + Vec3{-0.08F, 0.5F, 0} * r, r / 6, status.gear < 0 ? 10 : status.gear);

    const Vec3 plan{r, dial.y, 0};
    const auto bar = [&](Vec3 at, float health, float thickness) {
        scene.lines.push_back(
            {plan + (at - up * 0.15F) * r,
             plan + (at + up * 0.15F) * r,
             {saturate(2 - 2 * health), saturate(2 * health) * 0.85F, 0.15F, 0.85F},
             r * thickness,
             true});
    };
    bar({0, -0.4F, 0}, game_.car.health().engine, 0.3F);
    for (uint32_t i = 0; i < status.wheel_count; ++i) {
        const wreck_wheel_state wheel = game_.car.wheel(i);
        bar(Vec3{-wheel.center.x * 0.5F, -wheel.center.z * 0.35F, 0},
            wheel.health * square(wheel.rolling_radius / wheel.radius), 0.14F);
    }
}

}  // namespace offroad
