#include "derby/panel.hpp"

#include <backends/imgui_impl_opengl3.h>
#include <imgui.h>
#if __has_include(<backends/imgui_impl_sdl2.h>)
#include <backends/imgui_impl_sdl2.h>
#else
#include <backends/imgui_impl_sdl.h>
#endif

#include <numeric>

namespace derby {
namespace {

constexpr float margin = 12;  // pixels

ImColor color_of(float health) {
    return {saturate(2.2F - 2 * health), 0.15F + 0.65F * saturate(1.6F * health), 0.2F};
}

void show_bar(const char* name, float level, float health) {
    ImGui::PushStyleColor(ImGuiCol_PlotHistogram, color_of(health).Value);
    ImGui::ProgressBar(level, {80, 13}, "");
    ImGui::PopStyleColor();
    ImGui::SameLine();
    ImGui::TextUnformatted(name);
}

// The car from above, nose up.
void show_plan(const Vehicle& vehicle) {
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const ImVec2 size{64, 116};
    const auto patch = [&](float x, float y, float half_width, float half_height, float health) {
        ImGui::GetWindowDrawList()->AddRectFilled(
            {corner.x + size.x * (x - half_width), corner.y + size.y * (y - half_height)},
            {corner.x + size.x * (x + half_width), corner.y + size.y * (y + half_height)},
            color_of(health), 4);
    };
    const wreck_health health = vehicle.health();
    patch(0.5F, 0.14F, 0.33F, 0.14F, 1 - health.zones[WRECK_ZONE_FRONT]);
    patch(0.5F, 0.87F, 0.33F, 0.13F, 1 - health.zones[WRECK_ZONE_REAR]);
    patch(0.23F, 0.51F, 0.06F, 0.21F, 1 - health.zones[WRECK_ZONE_LEFT]);
    patch(0.77F, 0.51F, 0.06F, 0.21F, 1 - health.zones[WRECK_ZONE_RIGHT]);
    patch(0.5F, 0.51F, 0.18F, 0.21F, 1 - health.zones[WRECK_ZONE_ROOF]);
    const wreck_asset_info& car = vehicle.info;
    for (uint32_t i = 0; i < car.wheel_count; ++i) {
        const wreck_wheel_state wheel = vehicle.wheel(i);
        if (wheel.attachment == WRECK_DETACHED) continue;
        const float along =
            (car.bounds_max.z - wheel.center.z) / (car.bounds_max.z - car.bounds_min.z);
        patch(wheel.center.x > 0 ? 0.07F : 0.93F, along, 0.07F, 0.08F,
              wheel.condition == WRECK_BROKEN ? 0 : wheel.health);
    }
    ImGui::Dummy(size);
}

void show_hud(const Game& game) {
    const Car& car = game.cars[0];
    ImGui::SetNextWindowPos({margin, ImGui::GetIO().DisplaySize.y - margin}, ImGuiCond_Always,
                            {0, 1});
    ImGui::Begin("HUD", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoInputs |
                     ImGuiWindowFlags_AlwaysAutoResize);
    const wreck_drive_status status = car.drive.status();
    ImGui::Text("%3.0f km/h  gear %c  %d running", std::abs(status.speed) * 3.6F,
                status.gear < 0 ? 'R' : '0' + status.gear,
                static_cast<int>(std::ranges::count_if(game.cars, &Car::is_running)));
    show_plan(car.vehicle);
    ImGui::SameLine();
    ImGui::BeginGroup();
    const wreck_health health = car.vehicle.health();
    show_bar("engine", health.engine, health.engine);
    show_bar("radiator", health.radiator, health.radiator);
    show_bar("gearbox", health.gearbox, health.gearbox);
    show_bar("steering", health.steering, health.steering);
    show_bar("heat", health.heat, 1 - health.heat);
    show_bar("fire", health.fire, 0);
    ImGui::EndGroup();
    ImGui::End();
}

void show_tuning(Game& game) {
    Tuning tuning = game.tuning();
    constexpr ImGuiSliderFlags clamped = ImGuiSliderFlags_AlwaysClamp;
    bool changed = ImGui::SliderFloat("exaggeration", &tuning.exaggeration, 0, 4, "%.2f", clamped);
    changed |= ImGui::SliderFloat("rivals' speed", &tuning.rival_speed, 3, 22, "%.0f m/s", clamped);
    changed |= ImGui::SliderFloat("grip", &tuning.grip, 0.1F, 2, "%.2f", clamped);
    if (changed) game.tune(tuning);

    const Vehicle& player = game.cars[0].vehicle;
    if (ImGui::Button("Repair all")) {
        for (Car& car : game.cars) car.repair_left = 1;
    }
    ImGui::SameLine();
    if (ImGui::Button("Ignite")) check(wreck_vehicle_set_fire(player.handle(), 0.5F));
    ImGui::SameLine();
    if (ImGui::Button("Grenade")) {
        const wreck_explosion grenade{{player.info.bounds_max.x + 0.4F, 0.5F, 0}, 6, 8e5F};
        check(wreck_vehicle_add_explosion(player.handle(), &grenade, sizeof grenade));
    }
}

}  // namespace

Panel::Panel(const Window& window) {
    ImGui::CreateContext();
    ImGui::GetIO().IniFilename = nullptr;
    ImGui::GetStyle().WindowRounding = 6;
    ImGui::GetStyle().Colors[ImGuiCol_WindowBg].w = 0.7F;
    ImGui_ImplSDL2_InitForOpenGL(window.handle(), SDL_GL_GetCurrentContext());
    if (!ImGui_ImplOpenGL3_Init("#version 330"))
        throw std::runtime_error("Dear ImGui cannot load OpenGL");
}

Panel::~Panel() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
}

void Panel::handle(const SDL_Event& event) { ImGui_ImplSDL2_ProcessEvent(&event); }

void Panel::show_cost(const Game& game, const View& view, float damage_us) {
    const auto frames = std::ranges::count_if(history_, [](float us) { return us > 0; });
    const float mean =
        std::reduce(history_.begin(), history_.end()) / std::max(static_cast<float>(frames), 1.0F);
    const float most = std::ranges::max(history_);
    ImGui::Text("wreck: %.0f us a frame, at most %.0f", mean, most);
    ImGui::PlotHistogram("##cost", history_.data(), static_cast<int>(history_.size()), 0, nullptr,
                         0, most, {250, 36});
    ImGui::Text("damage %.0f us, driving %.0f us", damage_us, game.drive_us);
    ImGui::Text("write, upload %.0f us, %zu KB", view.vertices_us, view.bytes_uploaded / 1024);
}

void Panel::draw(Game& game, View& view, Preferences& preferences, float damage_us) {
    std::shift_left(history_.begin(), history_.end(), 1);
    history_.back() = damage_us + view.vertices_us;
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplSDL2_NewFrame();
    ImGui::NewFrame();
    show_hud(game);
    if (preferences.shows_panel) {
        ImGui::SetNextWindowPos({ImGui::GetIO().DisplaySize.x - margin, margin}, ImGuiCond_Always,
                                {1, 0});
        ImGui::Begin("wreck (F1)", &preferences.shows_panel, ImGuiWindowFlags_AlwaysAutoResize);
        ImGui::PushItemWidth(150);
        show_cost(game, view, damage_us);
        ImGui::Separator();
        if (ImGui::RadioButton("CPU vertices", !view.looks.dent_in_shader))
            view.looks.dent_in_shader = false;
        ImGui::SameLine();
        if (ImGui::RadioButton("shader", view.looks.dent_in_shader))
            view.looks.dent_in_shader = true;
        ImGui::Checkbox("field", &view.looks.field);
        ImGui::SameLine();
        ImGui::Checkbox("hulls", &view.looks.hulls);
        ImGui::SameLine();
        ImGui::Checkbox("hinges", &view.looks.hinges);
        ImGui::Separator();
        show_tuning(game);
        ImGui::Separator();
        constexpr ImGuiSliderFlags clamped = ImGuiSliderFlags_AlwaysClamp;
        ImGui::SliderFloat("slow motion", &preferences.slow_speed, 0.03F, 0.5F, "%.2f", clamped);
        ImGui::SliderFloat("rumble", &preferences.rumble, 0, 2, "%.2f", clamped);
        ImGui::SliderFloat("first LOD to", &view.looks.lod_distance, 2, 60, "%.0f m", clamped);
        ImGui::Checkbox("autopilot", &preferences.autopilot);
        ImGui::SameLine();
        ImGui::Checkbox("fine picture", &preferences.fine_picture);
        ImGui::PopItemWidth();
        ImGui::End();
    }
    ImGui::Render();
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

}  // namespace derby
