// An artist's config, as docs/config.schema.json describes it. Places are in vehicle space.
#pragma once

#include <map>
#include <string_view>

#include "cook/model/options.hpp"
#include "cook/model/scene.hpp"

namespace wreck::cook {

struct Placement {
    std::optional<uint32_t> forward, up;  // WRECK_AXIS_*
    std::optional<float> length;          // m; unset if the file is in metres
};

// What is unset is as guessed.
struct JointRule {
    std::optional<uint32_t> type;
    std::optional<Vec3> anchor, second_anchor, axis;
    std::optional<float> min_angle, max_angle, restitution, damping;
};

// With nodes, materials or a box, the part is what all of those given select. Without any, the rule
// changes the part that was found under this name.
struct PartRule {
    std::string name;
    std::vector<std::string> nodes, materials;
    std::optional<Bounds> box;
    std::optional<uint32_t> kind;
    std::optional<std::string> parent;
    std::optional<JointRule> joint;
    std::optional<float> mass;
    std::optional<bool> rigid;
    Thresholds thresholds;
    std::vector<std::string> covered_by;
    std::optional<PartSource> source;

    bool selects() const { return !nodes.empty() || !materials.empty() || box; }
};

inline constexpr auto damage_keys =
    std::to_array<std::string_view>({"damage_color", "damage_normal", "damage_roughness"});

struct MaterialRule {
    std::string name;
    std::optional<uint32_t> surface;
    std::array<std::optional<Image>, 3> damage;  // in the order of damage_keys
};

struct PointRule {
    Point point;
    std::optional<std::string> part;
};

// Whether a stage of the cooker runs, and the parts that it is not to make.
struct Stage {
    std::optional<bool> wanted;
    std::vector<std::string> except;  // names, with * for any text
};

// The lines along which panels are cut, and the knots of each: see cook/panels/seam.hpp.
inline constexpr auto seam_names = std::to_array<std::string_view>(
    {"hood_front", "hood_rear", "hood_side", "door_front", "door_middle", "door_rear",
     "door_bottom", "door_top", "trunk_front", "trunk_side", "trunk_bottom", "bumper_front",
     "bumper_rear"});
using SeamKnots = std::map<std::string, std::vector<Vec2>>;

struct Config {
    std::string source = "the config";  // for messages
    Placement placement;
    std::optional<VehicleClass> vehicle_class;
    std::vector<std::string> nodes, ignore, keep;
    // For each axle its left wheel, or its only one if that is on the centre line.
    std::optional<std::vector<Hub>> hubs;
    bool add_wheels = false;
    bool guess_parts = true;
    Stage cut, fill;
    SeamKnots seams;
    std::vector<PartRule> parts;
    std::vector<MaterialRule> materials;
    std::vector<PointRule> points;
    Model model;  // only its settings: no meshes, parts, points or preview
};

// The config in a scene's extras.wreck, if any, changed by the options' config and then by the
// options. Throws Error.
Config config_of(const ImportOptions& options, const std::string& scene_extras);

std::string text_of(const Config& config);

// The part that a node's extras.wreck declares, if any.
std::optional<PartRule> parse_part_tag(const Node& node);

}  // namespace wreck::cook
