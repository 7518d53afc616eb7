// Pictures of the game, taken without a window.
#include <filesystem>

#include "derby/play.hpp"
#include "derby/view.hpp"

namespace derby {
namespace {

using namespace wreck;

constexpr float stunt_speed = 64 / 3.6F;
constexpr float lead_in_s = 0.16F;
constexpr float height_of_crash_s = 0.16F;  // after it begins
constexpr float slow_tick_s = 0.004F;
constexpr int frame_count = 36;
constexpr Vec3 stage{-1.5F, 0, -0.5F};

// Of the directions round `target`, the nearest to `wanted` from which nothing is in the way and
// the sun is not ahead.
Vec3 find_side(const Game& game, Vec3 target, Vec3 wanted, float range) {
    const auto appeal = [&](Vec3 side) {
        const Vec3 eye = target + side * range;
        float score =
            std::abs(dot(side, wanted)) + 0.4F * dot(side, sun) - distance(eye, inside_walls(eye));
        const Filter bulky = [](const Body& body) { return body.is_fixed() || body.listens; };
        for (const float aside : {-1.6F, -0.8F, 0.0F, 0.8F, 1.6F}) {
            const Vec3 near = target + side * 2.8F + cross(up, side) * aside;
            score -= game.world().cast_ray(eye, near - eye, bulky) ? 0.5F : 0;
        }
        return score;
    };
    std::vector<Vec3> sides;
    for (int i = 0; i < 36; ++i)
        sides.push_back(placed_at({}, static_cast<float>(i) * pi / 18) * forward);
    return std::ranges::max(sides, {}, appeal);
}

// Over the sample car's.
float scale_of(const Car& car) {
    return (car.vehicle.info.bounds_max.z - car.vehicle.info.bounds_min.z) / 4.6F;
}

// They meet along Z, a little off centre. The camera will be towards +X.
void set_stage(Game& game) {
    const float scale = scale_of(game.cars[0]);
    std::vector<Car*> extras;
    for (size_t i = 2; i < game.cars.size(); ++i) extras.push_back(&game.cars[i]);
    std::ranges::stable_sort(extras, std::greater{},
                             [](const Car* car) { return car->vehicle.health().fire; });
    for (float n = 0; Car * car : extras) {
        // A spiral, with the fiercest fires in front.
        const Vec3 offset{-9.5F - 1.3F * n, 0.1F, std::sin(2.4F * n - 0.9F) * (5 + n)};
        car->place(placed_at(inside_walls(stage + offset * scale, 3), 1 + 2.1F * n++));
    }
    for (const auto& body : game.world().bodies()) {
        // Litter is swept from in front of the camera to behind the stage.
        const State now = body->state();
        const float ahead = now.center.x - stage.x + 3;
        if (body->is_fixed() || body->surface == WRECK_SURFACE_PAINT || ahead < 0) continue;
        body->set_pose(Pose{inside_walls(now.center - Vec3{1.3F * ahead, 0, 0}, 1) - now.center} *
                       now.pose);
    }
    for (size_t i = 0; i < 2; ++i) {
        Car& car = game.cars[i];
        check(wreck_vehicle_repair(car.vehicle.handle(), nullptr));
        const Pose facing = placed_at(stage, i == 0 ? 0.15F : pi - 0.22F);
        const float run_up = car.vehicle.info.bounds_max.z + stunt_speed * lead_in_s;
        car.place(facing * Pose{{0.12F * scale, 0.03F, -run_up}});
    }
}

struct Studio {
    Studio(const Game& game, const Setup& setup) : view(game, setup) {
        view.looks.lod_distance = 16;
    }

    void shoot(const render::Camera& camera, const Options& options, const std::string& path) {
        write_file(path,
                   encode_png(renderer.picture(view.scene(camera), options.width, options.height)));
    }

    render::HeadlessContext context;
    render::Renderer renderer;
    View view;
};

}  // namespace

void write_portrait(const Game& game, const Setup& setup, const Options& options) {
    const Car& car = game.cars[0];
    const Vec3 ahead = heading_of(car.vehicle.chassis.pose());
    const float scale = scale_of(car);
    const Vec3 target = multiply(car.position(), {1, 0, 1}) + up * (0.75F * scale);
    const Vec3 side = find_side(game, target, normalize(ahead + cross(up, ahead)), 7.5F * scale);
    Studio(game, setup).shoot({target + (side * 7.5F + up) * scale, target}, options, options.png);
}

void write_stunt(Game& game, const Setup& setup, const Options& options, const std::string& film) {
    if (!film.empty()) std::filesystem::create_directories(film);
    set_stage(game);
    std::vector<wreck_drive_controls> controls(game.cars.size(), {.brake = 1});
    const auto play_for = [&](float seconds) {
        for (long i = std::lround(seconds / slow_tick_s); i > 0; --i)
            game.step(controls, slow_tick_s);
    };
    play_for(2.5F);  // for the springs to settle, and the smoke to rise
    for (size_t i = 0; i < 2; ++i) {
        Body& chassis = game.cars[i].vehicle.chassis;
        chassis.set_motion({heading_of(chassis.pose()) * stunt_speed});
        controls[i] = {};
    }

    Studio studio(game, setup);
    const float scale = scale_of(game.cars[0]);
    const render::Camera camera{stage + Vec3{6.5F, 1.9F, 0.5F} * scale,
                                stage + up * (0.95F * scale), 0.56F};
    const double start = game.tally.seconds + lead_in_s;
    bool wants_still = !options.png.empty();
    for (int frame = 0; frame < frame_count && (wants_still || !film.empty()); ++frame) {
        // Slowest while the metal folds.
        const auto time = static_cast<float>(game.tally.seconds - start);
        play_for(mix(2, 12, saturate(2.5F * std::abs(time - 0.03F))) * slow_tick_s);
        if (!film.empty())
            studio.shoot(camera, options,
                         film + "/" + std::to_string(100 + frame).substr(1) + ".png");
        if (!wants_still || game.tally.seconds < start + height_of_crash_s) continue;
        studio.shoot(camera, options, options.png);
        wants_still = false;
    }
}

}  // namespace derby
