#include "cook/guess/hubs.hpp"

#include <utility>

#include "cook/geometry/mesh_tools.hpp"
#include "cook/guess/arches.hpp"
#include "cook/rig/rig.hpp"
#include "cook/scene/origin.hpp"

namespace wreck::cook {
namespace {

constexpr float usual_radius = 0.072F;    // of the gauge
constexpr float usual_width = 0.68F;      // of the radius
constexpr float least_clearance = 0.35F;  // of the radius, under the body
constexpr float least_wheelbase = 0.35F;  // of the length
constexpr float worst_fit = 1.45F;        // between a loose wheel's radius and its arch's

bool is_wheel(const Group& part) { return part.kind == WRECK_PART_WHEEL && !part.pieces.empty(); }

std::vector<Hub> arches_of(const Finder& finder) {
    std::vector<Piece> body = finder.survey.pieces;
    std::erase_if(body, [&](const Piece& piece) {
        return piece.part != WRECK_NONE && is_wheel(finder.parts[piece.part]);
    });
    if (body.empty()) return {};
    return find_arches(silhouette_of(fine_cloud_of(finder.survey.scene, body), {}));
}

// Engines take an empty node as the place for a wheel of their own.
std::vector<Hub> marked_hubs(const Survey& survey, float radius) {
    const std::vector<Node>& nodes = survey.scene.nodes;
    std::vector<bool> filled(nodes.size());
    for (const Mesh& mesh : survey.scene.meshes) filled[mesh.part] = true;
    for (size_t i = nodes.size(); i-- > 0;) {
        if (filled[i] && nodes[i].parent != WRECK_NONE) filled[nodes[i].parent] = true;
    }
    const Bounds room = padded(survey.bounds, 2 * radius);
    std::vector<Hub> hubs;
    for (size_t i = 0; i < nodes.size(); ++i) {
        const Vec3 at = nodes[i].origin;
        const auto is_same = [&](const Hub& hub) { return std::abs(hub.center.z - at.z) < radius; };
        if (!filled[i] && kind_named(survey.node_words[i]) == WRECK_PART_WHEEL &&
            contains(room, at) && at.x > 0.2F * survey.bounds.size().x && at.y < 2 * radius &&
            std::ranges::none_of(hubs, is_same)) {
            hubs.push_back({at, radius, usual_width * radius});
        }
    }
    std::ranges::stable_sort(hubs, std::greater{}, [](const Hub& hub) { return hub.center.z; });
    return hubs;
}

bool can_stand_on(const Survey& survey, std::span<const Hub> axles) {
    return !axles.empty() && (survey.vehicle_class == VehicleClass::trailer ||
                              axles.front().center.z - axles.back().center.z >
                                  least_wheelbase * survey.bounds.size().z);
}

// One for each axle. None if it is not clear where they are.
std::vector<Hub> guess_hubs(const Finder& finder) {
    const Survey& survey = finder.survey;
    const auto wheels = std::ranges::count_if(finder.parts, is_wheel);
    const bool trailer = survey.vehicle_class == VehicleClass::trailer;
    if (wheels >= (trailer ? 2 : 3) || survey.vehicle_class == VehicleClass::motorbike) return {};
    std::vector<Hub> axles = arches_of(finder);

    // All get one size of wheel, at one height.
    Hub like{{0, Bounds::huge, 0}, usual_radius * survey.gauge()};
    if (!axles.empty()) like.radius = std::ranges::min(axles, {}, &Hub::radius).radius;
    like.width =
        axles.empty() ? usual_width * like.radius : std::ranges::min(axles, {}, &Hub::width).width;
    const auto placed = std::ranges::find_if(finder.parts, is_wheel);
    const Bounds own =
        placed != finder.parts.end() ? placed->bounds : bounds_of(survey.loose_wheel);
    if (const float radius = largest(own.size()) / 2;
        !own.empty() && radius < worst_fit * like.radius && like.radius < worst_fit * radius) {
        like.radius = radius;
        like.width = smallest(own.size());
    }
    if (wheels == 0) {
        std::vector<Hub> marked = marked_hubs(survey, like.radius);
        if (can_stand_on(survey, marked)) return marked;
    }
    if (!can_stand_on(survey, axles)) return {};
    like.center.y = wheels > 0 ? own.center().y : (1 - least_clearance) * like.radius;
    for (const Hub& axle : axles) {
        if (wheels == 0)
            like.center.y = std::min(like.center.y, axle.center.y + axle.radius - like.radius);
    }
    for (Hub& axle : axles) {
        const float x = axle.center.x + (axle.width - like.width) / 2;
        axle = {{wheels > 0 ? std::abs(own.center().x) : x, like.center.y, axle.center.z},
                like.radius,
                like.width};
    }
    return axles;
}

bool is_filled(const Finder& finder, const Hub& hub) {
    return std::ranges::any_of(finder.parts, [&hub](const Group& part) {
        return is_wheel(part) && distance(part.bounds.center(), hub.center) < hub.radius;
    });
}

}  // namespace

void settle_hubs(Finder& finder, Config& config) {
    if (!config.hubs && config.guess_parts) {
        if (std::vector<Hub> axles = guess_hubs(finder); !axles.empty()) config.hubs = axles;
    }
    std::vector<Hub>& bare = config.model.hubs;
    for (Hub hub : config.hubs.value_or(std::vector<Hub>{})) {
        if (!is_filled(finder, hub)) bare.push_back(hub);
        hub.center.x = -hub.center.x;
        if (hub.center.x != 0 && !is_filled(finder, hub)) bare.push_back(hub);
    }
    if (!config.add_wheels) return;
    add_wheels(finder, std::exchange(bare, {}));
    name_parts(finder);
}

void warn_of_missing_wheels(const Finder& finder, Config& config, Warnings& warnings) {
    std::vector<Hub>& bare = config.model.hubs;
    std::erase_if(bare, [&finder](const Hub& hub) { return is_filled(finder, hub); });
    const bool loose = !finder.survey.loose_wheel.empty();
    const bool any = has_kind(finder, WRECK_PART_WHEEL);
    const std::string found = any     ? "some road wheels are missing"
                              : loose ? "found no road wheels but one loose one, which was left out"
                                      : "found no road wheels";
    if (!bare.empty()) {
        warnings.push_back(found + "; give --wheels to put " +
                           (any || loose ? "a copy" : "a plain one") + " on each of the " +
                           std::to_string(bare.size()) + " bare hubs");
    } else if (config.guess_parts && !any) {
        warnings.push_back(
            found + "; if it has some, name them \"wheel\" and put them in place, or " +
            "list them under \"parts\" in a --config file; if not, list its \"hubs\" " +
            "there and give --wheels");
    }
}

void stand_on_road(Model& model) {
    Vec3 lift;
    for (const Mesh& mesh : model.meshes) {
        const Part& part = model.parts[mesh.part];
        if (part.kind == WRECK_PART_WHEEL && part.source == PartSource::generated)
            lift.y = std::max(lift.y, -bounds_of({&mesh, 1}).low.y);
    }
    if (lift.y == 0) return;
    complete_rig(model);  // where a written config has it, so that both give the same car
    move_model(model, lift);
}

}  // namespace wreck::cook
