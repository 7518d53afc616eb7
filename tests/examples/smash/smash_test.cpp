#include "smash/autopilot.hpp"
#include "smash/play.hpp"
#include "support/catch.hpp"

using namespace smash;

namespace {

void run(Game& game, float seconds, Autopilot* pilot = nullptr) {
    for (float time = 0; time < seconds; time += step_seconds) {
        if (pilot != nullptr) pilot->steer(game, step_seconds);
        game.step(step_seconds);
    }
}

const std::vector<Exhibit>& few_pieces() {
    static const std::vector<Exhibit> exhibits = cook_exhibits(60);
    return exhibits;
}

}  // namespace

TEST_CASE("500 pieces settle in Bullet, and none flies off or falls through") {
    Game game(cook_exhibits(500));
    Autopilot pilot;
    run(game, 6, &pilot);
    for (int waited = 0; waited < 20 && game.tally().moving > 0; ++waited) run(game, 0.5F);
    const Tally tally = game.tally();
    CHECK(tally.shattered == 6);
    CHECK(tally.pieces == 500);
    CHECK(tally.moving == 0);
    CHECK(tally.lowest > 0);
    // The ball's 7 m/s, with a quarter more from a bounce and the spread on top, and that throw's
    // range.
    CHECK(tally.fastest < 11.3F);
    CHECK(tally.farthest < 11.3F * 11.3F / 9.81F);
    CHECK(tally.haptic_events >= 6);
    CHECK(tally.peak_force <= device_limit);
}

TEST_CASE("the ball leaning on a prop taps once, and breaks nothing") {
    Game game(few_pieces());
    const Stand& bollard = game.stands()[2];
    const Vec3 touching = bollard.center + Vec3{0, 0, bollard.size.z / 2 + tool_radius};
    game.put_hand(touching + Vec3{0, 0, 0.02F});
    game.move_hand(touching - Vec3{0, 0, 0.04F});
    run(game, 3);
    CHECK(game.tally().haptic_events == 1);
    CHECK(game.tally().shattered == 0);
    CHECK(game.felt().back().force.z > 0.1F);
    CHECK(game.felt().back().voices == 0);
}

TEST_CASE("a gamepad receives the rumble of a smash") {
    struct Motors {
        Uint16 low = 0, high = 0;
    } peak;
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    example::Window window("test", {.width = 64, .height = 36});
    SDL_VirtualJoystickDesc pad{};
    pad.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    pad.type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    pad.naxes = SDL_CONTROLLER_AXIS_MAX;
    pad.nbuttons = SDL_CONTROLLER_BUTTON_MAX;
    pad.userdata = &peak;
    pad.Rumble = [](void* motors, Uint16 low, Uint16 high) {
        Motors& most = *static_cast<Motors*>(motors);
        most = {std::max(most.low, low), std::max(most.high, high)};
        return 0;
    };
    REQUIRE(SDL_JoystickAttachVirtualEx(&pad) >= 0);

    play(window, few_pieces(), 0.2F, false);
    CHECK(peak.low + peak.high == 0);
    REQUIRE(play(window, few_pieces(), 2.5F, true).shattered > 0);
    CHECK(peak.low > 20'000);
    CHECK(peak.high > 10'000);
}

TEST_CASE("a prop is cooked from arrays in the host's unit, and bad settings are named") {
    using example::get;
    const example::Mesh brick = example::slab({20, 10, 40});  // cm
    const wreck_cook_mesh mesh{
        .vertex_count = static_cast<uint32_t>(brick.positions.size()),
        .index_count = static_cast<uint32_t>(brick.indices.size()),
        .indices = brick.indices.data(),
        .positions = {brick.positions.data(), std::span(brick.positions).size_bytes()}};
    auto model = get<wreck_cook_model>(wreck_cook_model_defaults);
    model.space.units_per_metre = 100;
    model.meshes = &mesh;
    model.mesh_count = 1;
    model.mesh_stride = sizeof mesh;
    auto settings = get<wreck_cook_prop_settings>(wreck_cook_prop_settings_defaults);
    std::shared_ptr<wreck_cooked> cooked;
    const auto keep = [&cooked](auto cook, auto... arguments) {
        wreck_cooked* made = nullptr;
        const wreck_result result = cook(arguments..., &made);
        cooked = {made, wreck_cooked_destroy};
        return result;
    };
    const auto cook = [&] { return keep(wreck_cook_prop_arrays, &model, &settings); };
    const auto whole = [&] {
        const void* bytes = nullptr;
        size_t size = 0;
        REQUIRE(cook() == WRECK_OK);
        REQUIRE(wreck_cooked_get_bytes(cooked.get(), &bytes, &size) == WRECK_OK);
        const auto prop = wreck::render::load_prop({static_cast<const std::byte*>(bytes), size});
        CHECK(get<wreck_prop_info>(wreck_prop_get_info, prop.get()).piece_count ==
              settings.piece_count);
        return get<wreck_piece>(wreck_prop_get_piece, prop.get(), WRECK_WHOLE);
    };
    const auto blames = [&](const char* field) {
        return std::string(wreck_cooked_message(cooked.get())).find(field) != std::string::npos;
    };

    settings.piece_count = 12;
    CHECK(whole().mass == Approx(0.008 * 2300).epsilon(0.01));  // concrete
    settings.pattern = WRECK_PATTERN_SHELL;
    settings.thickness = 1;
    CHECK(whole().volume == Approx(0.008 - 0.18 * 0.08 * 0.38).epsilon(0.3));
    model.mass = 3;
    CHECK(whole().mass == Approx(3));

    settings.roughness = std::nanf("");
    CHECK(cook() == WRECK_ERROR_NOT_FINITE);
    CHECK(blames("settings.roughness"));
    settings.piece_count = 1;
    CHECK(cook() == WRECK_ERROR_OUT_OF_RANGE);
    CHECK(blames("settings.piece_count"));
    CHECK(keep(wreck_cook_prop_gltf, "absent.glb", 1.0F, nullptr) == WRECK_ERROR_BAD_MODEL);
    CHECK(blames("absent.glb"));
    CHECK(keep(wreck_cook_prop_gltf, nullptr, 1.0F, nullptr) == WRECK_ERROR_NULL_POINTER);
}
