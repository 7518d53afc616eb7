#include "cook/host/arrays.hpp"

#include <map>
#include <numbers>
#include <set>

#include "cook/crash_mesh/match.hpp"
#include "cook/crash_mesh/shapes.hpp"
#include "cook/geometry/mesh_tools.hpp"
#include "cook/guess/rules.hpp"
#include "cook/host/meshes.hpp"
#include "cook/model/limits.hpp"
#include "cook/model/names.hpp"
#include "cook/panels/parts.hpp"
#include "cook/take_apart.hpp"

namespace wreck::cook_api {

namespace {

static_assert(WRECK_COOK_MAX_TRIANGLES == cook::max_triangles);
static_assert(WRECK_COOK_MAX_PARTS == cook::max_parts && WRECK_COOK_MAX_LODS == cook::max_lods);

constexpr size_t max_points = 4096;
constexpr float least_mass = 0.001F;  // kg
constexpr float most_mass = 1e7F;

std::optional<float> read_mass(float mass, const std::string& field) {
    if (mass == 0) return std::nullopt;
    check(api::check_range(mass, least_mass, most_mass), field);
    return mass;
}

Vec3 read_place(wreck_vec3 host, const Space& space, const std::string& field) {
    const Vec3 place = space.vector_in(host);
    check(api::check_range(place, longest), field);
    return place;
}

std::string read_name(const char* name, std::set<std::string>& taken, const std::string& where) {
    check(api::check_pointers(name), where + ".name");
    check_that(*name != '\0' && taken.insert(cook::lower_case(name)).second, where + ".name",
               "it is empty, or the same as an earlier one");
    return name;
}

// The colour serves only the command's pictures and exports.
cook::Material read_material(const wreck_cook_material& host, const std::string& where) {
    check_kind(host.surface, cook::surface_names, where + ".surface");
    cook::Material material{
        host.name != nullptr ? host.name : "", host.surface, {0.2F, 0.2F, 0.2F, 1}};
    if (host.surface == WRECK_SURFACE_PAINT) material.base_color = {0.6F, 0.6F, 0.6F, 1};
    if (host.surface == WRECK_SURFACE_RUBBER) material.base_color = {0.02F, 0.02F, 0.02F, 1};
    if (host.surface == WRECK_SURFACE_GLASS) {
        material.base_color.w = 0.4F;
        material.alpha_mode = cook::AlphaMode::blend;
    }
    return material;
}

cook::Joint read_joint(const wreck_cook_part& host, const Space& space, const std::string& where) {
    constexpr float half_turn = std::numbers::pi_v<float>;
    check_that(host.joint < cook::joint_names.size(), where + ".joint", "it is no WRECK_JOINT_*");
    cook::Joint joint{host.joint,
                      read_place(host.anchor, space, where + ".anchor"),
                      read_place(host.second_anchor, space, where + ".second_anchor"),
                      space.spin_in(host.axis),
                      host.min_angle,
                      host.max_angle,
                      host.restitution,
                      host.damping};
    const bool turns = host.joint == WRECK_JOINT_HINGE || host.joint == WRECK_JOINT_TWO_MOUNTS ||
                       host.kind == WRECK_PART_SPINNER;
    if (!turns && joint.axis == Vec3{}) joint.axis = {0, 1, 0};
    check(api::check_direction(joint.axis), where + ".axis");
    check(api::check_range(joint.min_angle, -half_turn, 0), where + ".min_angle");
    check(api::check_range(joint.max_angle, 0, half_turn), where + ".max_angle");
    check(api::check_range(joint.restitution, 0, 1), where + ".restitution");
    check(api::check_range(joint.damping, 0, 100), where + ".damping");
    return joint;
}

cook::Part read_part(std::span<const wreck_cook_part> all, size_t index, const Space& space,
                     std::set<std::string>& names) {
    const wreck_cook_part& host = all[index];
    const std::string where = item("parts", index);
    cook::Part part{read_name(host.name, names, where), host.kind, index == 0 ? 0 : host.parent};
    check_kind(host.kind, cook::part_kind_names, where + ".kind");
    check_that(index > 0 || host.kind == WRECK_PART_BODY, where + ".kind", "it must be the body");
    if (index > 0) check(api::check_index(host.parent, index), where + ".parent");
    constexpr uint32_t either = WRECK_COOK_PART_IS_RIGID | WRECK_COOK_PART_DEFORMS;
    check_that((host.flags & ~(either | WRECK_COOK_PART_HAS_JOINT)) == 0 &&
                   (host.flags & either) != either,
               where + ".flags", "they are unknown, or contradict each other");
    if ((host.flags & either) != 0) part.rigid = (host.flags & WRECK_COOK_PART_IS_RIGID) != 0;
    if ((host.flags & WRECK_COOK_PART_HAS_JOINT) != 0) part.joint = read_joint(host, space, where);
    part.mass = read_mass(host.mass, where + ".mass");

    const auto threshold = [&](float value, const char* field) -> std::optional<float> {
        if (value == 0) return std::nullopt;
        if (value == WRECK_COOK_NEVER) return std::numeric_limits<float>::infinity();
        check(api::check_range(value / space.unit, 0, longest), where + field);
        return value / space.unit;
    };
    part.thresholds = {threshold(host.loosen, ".loosen"), threshold(host.detach, ".detach"),
                       threshold(host.crack, ".crack"), threshold(host.shatter, ".shatter")};
    const std::string covers = where + ".covered_by";
    part.covered_by = read_list(host.covered_by, host.covered_by_count, sizeof(uint32_t),
                                all.size(), covers.c_str());
    for (const uint32_t cover : part.covered_by) {
        check(api::check_index(cover, all.size()), covers);
        check_that(cover != index, covers, "a part cannot cover itself");
    }
    return part;
}

void read_points(const wreck_cook_model& host, const Space& space, cook::Model& model) {
    std::set<std::string> names;
    for (const wreck_cook_point& point :
         read_list(host.points, host.point_count, host.point_stride, max_points, "points")) {
        const std::string where = item("points", model.points.size());
        check(api::check_index(point.part, model.parts.size()), where + ".part");
        Vec3 direction = space.direction_in(point.direction);
        if (direction == Vec3{}) direction = {0, 0, 1};
        check(api::check_direction(direction), where + ".direction");
        model.points.push_back({read_name(point.name, names, where), point.part,
                                read_place(point.position, space, where + ".position"), direction});
    }
}

void apply_crashed(cook::Model& model, std::span<const cook::Mesh> crashed) {
    const Bounds car = cook::bounds_of(model.meshes);
    std::map<std::pair<uint32_t, uint32_t>, std::vector<const cook::Mesh*>> by_part_and_lod;
    for (const cook::Mesh& mesh : crashed) by_part_and_lod[{mesh.part, mesh.lod}].push_back(&mesh);
    for (const auto& [key, meshes] : by_part_and_lod) {
        std::vector<cook::Mesh*> pristine;
        for (cook::Mesh& mesh : model.meshes) {
            if (std::pair(mesh.part, mesh.lod) == key) pristine.push_back(&mesh);
        }
        check_that(!pristine.empty(), meshes[0]->name, "its part has no undamaged mesh at its LOD");
        cook::set_crash_offsets(pristine, meshes, length(car.size()));
    }
}

void read_meshes(const wreck_cook_model& host, const Space& space, cook::Model& model) {
    const std::vector<wreck_cook_mesh> list =
        list_meshes(host.meshes, host.mesh_count, host.mesh_stride, model.parts.size(),
                    model.preview.materials.size());
    std::vector<cook::Mesh> crashed;
    std::set<uint32_t> lods;
    for (size_t i = 0; i < list.size(); ++i) {
        const wreck_cook_mesh& mesh = list[i];
        if (mesh.flags == 0) lods.insert(mesh.lod);
        (mesh.flags == 0 ? model.meshes : crashed)
            .push_back(read_mesh(mesh, space, host.winding, item("meshes", i)));
    }
    check_that(!lods.empty() && *lods.rbegin() + 1 == lods.size(), "meshes",
               "there must be some for LOD 0, and for every other up to the last");
    apply_crashed(model, crashed);
}

cook::Config read_config(const cook::ImportOptions& options) {
    cook::Config config = cook::config_of(options, "");
    const cook::Placement& place = config.placement;
    const bool regroups = std::ranges::any_of(config.parts, [](const cook::PartRule& rule) {
        return rule.selects() || rule.kind || rule.parent;
    });
    if (place.forward || place.up || place.length || !config.ignore.empty() ||
        !config.nodes.empty() || config.hubs || config.add_wheels || regroups) {
        throw cook::Error(config.source +
                          ": with arrays, the model gives the axes, the size and each part's "
                          "meshes, kind and parent; leave those out");
    }
    return config;
}

}  // namespace

cook::Model read_model(const wreck_cook_model& host, const cook::ImportOptions& options) {
    check_axes(host.space, host.winding);
    const Space space(host.space);
    cook::Config config = read_config(options);
    cook::Model model = config.model;
    model.source_forward = cook::name_of(cook::axis_names, host.space.forward);
    start_from(space, model);
    if (const std::optional<float> mass = read_mass(host.mass, "mass"); !model.mass)
        model.mass = mass;

    auto materials = read_list(host.materials, host.material_count, host.material_stride,
                               cook::max_materials, "materials");
    if (materials.empty()) materials.push_back({"paint", WRECK_SURFACE_PAINT});
    for (size_t i = 0; i < materials.size(); ++i) {
        model.preview.materials.push_back(read_material(materials[i], item("materials", i)));
        if (host.material_count > 0)
            model.preview.materials.back().source = static_cast<uint32_t>(i);
    }
    auto parts = read_list(host.parts, host.part_count, host.part_stride, cook::max_parts, "parts");
    if (parts.empty()) parts.push_back({"body"});
    std::set<std::string> names;
    for (size_t i = 0; i < parts.size(); ++i)
        model.parts.push_back(read_part(parts, i, space, names));
    read_points(host, space, model);
    read_meshes(host, space, model);

    cook::apply_material_rules(model.preview, config);
    take_apart(model, config, false);
    cook::sort_parts(model);
    cook::apply_part_settings(model, config.parts, config.source);
    cook::add_points(model, config);
    cook::settle_shapes(model);
    return model;
}

}  // namespace wreck::cook_api
