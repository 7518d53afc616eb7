#include "cook/import.hpp"

#include <map>
#include <set>

#include "cook/guess/assemble.hpp"
#include "cook/guess/back_faces.hpp"
#include "cook/guess/choose.hpp"
#include "cook/guess/hubs.hpp"
#include "cook/guess/orient.hpp"
#include "cook/guess/rules.hpp"
#include "cook/guess/surfaces.hpp"
#include "cook/model/names.hpp"
#include "cook/model/spelling.hpp"
#include "cook/panels/parts.hpp"
#include "cook/rig/rig.hpp"
#include "cook/scene/origin.hpp"
#include "cook/take_apart.hpp"

namespace wreck::cook {
namespace {

// A model, and how it came about.
struct Import {
    Model model;
    Config config;
    std::map<std::string, std::vector<std::string>> nodes_of_part;
    size_t source_materials = 0;
};

void guess_parts(Finder& finder, bool wanted) {
    if (wanted) find_wheels(finder);
    classify_surfaces(finder.survey, finder.parts);
    if (wanted) {
        find_mirrors(finder);
        find_lights(finder);
        find_panes(finder);
        find_named_panels(finder);
        if (finder.survey.vehicle_class == VehicleClass::open_wheel) find_wings(finder);
        find_unnamed_panels(finder);
        adopt_trim(finder);
        find_by_color(finder);
    }
    for (Piece& piece : finder.survey.pieces) {
        if (piece.part == WRECK_NONE) piece.part = 0;
    }
    name_parts(finder);
    find_parents(finder);
}

Import import_scene(Scene scene, const ImportOptions& options, Warnings& warnings) {
    Import result{.config = config_of(options, scene.extras)};
    Config& config = result.config;
    if (scene.preview.materials.empty()) scene.preview.materials.emplace_back();
    result.source_materials = scene.preview.materials.size();
    apply_material_rules(scene.preview, config);
    std::vector<std::optional<PartRule>> tags;
    std::vector<PartRule> tag_rules;
    for (const Node& node : scene.nodes) {
        if (tags.emplace_back(parse_part_tag(node))) tag_rules.push_back(*tags.back());
    }

    if (!config.model.keep_vertices) drop_back_faces(scene);
    Survey survey = survey_of(std::move(scene));
    choose_pieces(survey, config, tags, warnings);
    // A body that declares itself is one of wreck's own exports, which are in vehicle space.
    Placement& placement = config.placement;
    if (std::ranges::count(tag_rules, WRECK_PART_BODY, &PartRule::kind) > 0 && !placement.forward &&
        !placement.up) {
        placement.forward = WRECK_AXIS_POSITIVE_Z;
        placement.up = WRECK_AXIS_POSITIVE_Y;
    }
    placement = orient(survey, placement, config.vehicle_class, warnings);
    config.vehicle_class = config.model.vehicle_class = survey.vehicle_class;
    config.model.has_nose = survey.has_nose;
    measure_exposure(survey.scene, survey.pieces);

    // The guesses do not depend on the config's parts, so their names are the same with and
    // without.
    const std::string extras = "the nodes' extras";
    Finder finder{survey, {{.name = "body"}}};
    add_tagged_parts(finder, tags);
    guess_parts(finder, config.guess_parts);
    settle_hubs(finder, config);
    apply_part_rules(finder, tag_rules, extras);
    apply_part_rules(finder, config.parts, config.source);
    find_parents(finder);
    warn_of_missing_wheels(finder, config, warnings);
    const auto lists = nodes_of_parts(survey, finder.parts);
    for (size_t i = 0; i < lists.size(); ++i) result.nodes_of_part[finder.parts[i].name] = lists[i];
    match_coarse_pieces(survey);
    unpaint(survey, finder.parts);

    Model& model = result.model = config.model;
    std::vector<std::string> wanted = names_in(config.parts);
    for (const PartRule& rule : tag_rules) wanted.push_back(rule.name);
    assemble(survey, finder.parts, wanted, model);
    model.preview = std::move(survey.scene.preview);
    model.shape_count = survey.scene.shape_count;
    model.source_forward = name_of(axis_names, *placement.forward);
    apply_part_settings(model, tag_rules, extras);
    take_apart(model, config, config.guess_parts && !model.keep_vertices,
               survey.scene.decode_image);
    apply_kinds_and_parents(model, tag_rules, extras);
    apply_kinds_and_parents(model, config.parts, config.source);
    sort_parts(model);
    apply_part_settings(model, config.parts, config.source);
    add_points(model, config);
    return result;
}

// Only what matters to a joint of its type.
std::optional<JointRule> rule_for(const Part& part) {
    const Joint& joint = *part.joint;
    if (joint.type == WRECK_JOINT_NONE) {
        if (part.kind == WRECK_PART_SPINNER)
            return JointRule{.type = joint.type, .anchor = joint.anchor, .axis = joint.axis};
        return std::nullopt;
    }
    JointRule rule{joint.type,      joint.anchor,    joint.second_anchor, joint.axis,
                   joint.min_angle, joint.max_angle, joint.restitution,   joint.damping};
    if (joint.type != WRECK_JOINT_TWO_MOUNTS) rule.second_anchor.reset();
    if (joint.type == WRECK_JOINT_BALL) rule.axis.reset();
    if (joint.min_angle == 0) rule.min_angle.reset();
    return rule;
}

std::vector<PartRule> rules_for_parts(Import& result) {
    const Model& model = result.model;
    std::vector<PartRule> rules;
    for (const Part& part : model.parts) {
        const auto& given = result.config.parts;
        const auto found = std::ranges::find(
            given, folded(part.name), [](const PartRule& rule) { return folded(rule.name); });
        PartRule& rule = rules.emplace_back(found == given.end() ? PartRule{} : *found);
        rule.name = part.name;
        rule.kind = part.kind;
        if (&part == &model.parts[0]) continue;  // its mass is what the others leave
        if (!rule.selects()) rule.nodes = result.nodes_of_part[part.name];
        rule.parent = model.parts[part.parent].name;
        rule.mass = part.mass;
        if (*part.rigid) rule.rigid = true;
        if (const auto joint = rule_for(part)) rule.joint = joint;
    }
    return rules;
}

// One for each name that stands for one surface. The artist's own follow, and so still win.
std::vector<MaterialRule> rules_for_materials(const Import& result) {
    std::map<std::string, std::set<uint32_t>> surfaces;
    for (const Material& material :
         std::span(result.model.preview.materials).first(result.source_materials)) {
        if (!material.name.empty()) surfaces[material.name].insert(material.surface);
    }
    std::vector<MaterialRule> rules;
    for (const auto& [name, all] : surfaces) {
        const bool given =
            std::ranges::count(result.config.materials, name, &MaterialRule::name) > 0;
        if (all.size() == 1 && !given) rules.push_back({name, *all.begin()});
    }
    rules.insert(rules.end(), result.config.materials.begin(), result.config.materials.end());
    return rules;
}

}  // namespace

Model build_model(Scene scene, const ImportOptions& options, Warnings& warnings) {
    Model model = import_scene(std::move(scene), options, warnings).model;
    stand_on_road(model);
    if (options.keep_origin) restore_origin(model, warnings);
    return model;
}

std::string write_config(Scene scene, const ImportOptions& options, Warnings& warnings) {
    Import result = import_scene(std::move(scene), options, warnings);
    Model& model = result.model;
    model.hubs.clear();  // their points follow from the config's hubs
    complete_rig(model);
    Config& config = result.config;
    config.parts = rules_for_parts(result);
    config.materials = rules_for_materials(result);
    config.points.clear();
    for (const Point& point : model.points)
        config.points.push_back({point, model.parts[point.part].name});
    config.model = std::move(model);
    return text_of(config);
}

}  // namespace wreck::cook
