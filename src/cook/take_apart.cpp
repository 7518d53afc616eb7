#include "cook/take_apart.hpp"

#include "cook/fill/fill.hpp"
#include "cook/guess/colors.hpp"
#include "cook/guess/rules.hpp"
#include "cook/model/classes.hpp"
#include "cook/panels/cut.hpp"
#include "cook/panels/painted.hpp"
#include "cook/panels/parts.hpp"

namespace wreck::cook {
namespace {

constexpr size_t most_added_parts = 120;  // by cutting

// Whether a stage is to leave out the part of this name. Throws Error for a pattern that is the
// name of nothing that the stage could make, on any vehicle.
IsLeftOut exceptions_of(const Stage& stage, std::vector<std::string> possible,
                        const std::string& where) {
    std::vector<bool> marked = select(stage.except, possible, where, "such part as");
    return [possible = std::move(possible), marked = std::move(marked)](const std::string& name) {
        const auto found = std::ranges::find(possible, name);
        return found != possible.end() && marked[static_cast<size_t>(found - possible.begin())];
    };
}

void number_vertices(Model& model) {
    std::array<uint32_t, max_lods> counts{};
    for (Mesh& mesh : model.meshes) {
        mesh.sources.resize(mesh.positions.size());
        for (uint32_t& source : mesh.sources) source = counts[mesh.lod]++;
    }
}

}  // namespace

void take_apart(Model& model, Config& config, bool by_default,
                Picture (*decode_image)(const Image&)) {
    // A shape with neither wheels nor hubs may be anything, and is better left whole.
    by_default = by_default &&
                 (!model.hubs.empty() ||
                  std::ranges::count(model.parts, uint32_t{WRECK_PART_WHEEL}, &Part::kind) > 0);
    config.cut.wanted = config.cut.wanted.value_or(by_default);
    config.fill.wanted = config.fill.wanted.value_or(by_default);
    if (!(*config.cut.wanted || *config.fill.wanted) || !has_cab(model.vehicle_class)) return;
    Pictures pictures;
    const ColorAt color = [&](const Mesh& mesh, const Spot& spot) {
        return color_at(model.preview, mesh, spot, decode_image, pictures);
    };
    number_vertices(model);
    face_outwards(model);
    Shell shell = shell_of(model);
    if (shell.triangles.empty() || model.parts.size() + most_added_parts > max_parts) return;
    Anatomy car = measure_anatomy(model, shell);
    if (*config.cut.wanted) {
        const auto is_left_out = exceptions_of(config.cut, {panel_names.begin(), panel_names.end()},
                                               config.source + ": cut");
        for (const auto& [name, kind] :
             {std::pair("windows", WRECK_PART_GLASS), std::pair("lamps", WRECK_PART_LIGHT)}) {
            if (is_left_out(name)) continue;
            const std::vector<Painted> painted = find_painted(model, shell, car, color, kind);
            if (painted.empty()) continue;
            cut_painted(model, painted, car.unit);
            shell = shell_of(model);
            car = measure_anatomy(model, shell);
        }
        Planner planner{model, shell, car, color, config.seams};
        plan_panels(planner);
        for (PlannedPanel& panel : planner.panels) panel.left_on = is_left_out(panel.part.name);
        cut_panels(model, planner.panels, car.unit);
    }
    const auto is_inside = [](const Part& part) {
        return part.source == PartSource::generated && part.kind != WRECK_PART_WHEEL;
    };
    if (!*config.fill.wanted || std::ranges::any_of(model.parts, is_inside)) return;
    std::vector<std::string> possible(inside_names.begin(), inside_names.end());
    for (const Part& part : model.parts) possible.push_back(part.name + lining_suffix);
    fill_body(model, shell, car, color,
              exceptions_of(config.fill, possible, config.source + ": fill"));
}

}  // namespace wreck::cook
