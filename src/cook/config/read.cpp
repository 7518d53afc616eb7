#include "cook/config/config.hpp"
#include "cook/config/field.hpp"
#include "cook/rig/outline.hpp"

namespace wreck::cook {
namespace {

constexpr double least_mass = 1e-9, most_mass = 1e6;  // kg

using FetchImage = std::function<Image(const std::string& name)>;

Image read_image(const Field& field, const FetchImage& fetch) {
    const std::string name = field.text();
    try {
        return fetch(name);
    } catch (const Error& error) {
        field.fail(error.what());
    }
}

uint32_t read_axis(const Field& field) {
    const std::optional<uint32_t> axis = axis_of(field.text());
    return axis ? *axis : field.choice(axis_names);
}

// A host's own kinds have numbers and no names.
uint32_t read_kind(const Field& field, Names names) {
    constexpr double first_own = WRECK_PART_USER, last_own = 65535;
    if (field.value.is_number_integer())
        return static_cast<uint32_t>(field.exact_number(first_own, last_own));
    return field.choice(names);
}

JointRule read_joint(const Field& field) {
    field.allow_only({"type", "anchor", "second_anchor", "axis", "min_degrees", "max_degrees",
                      "restitution", "damping"});
    JointRule joint;
    if (const auto f = field.find("type")) joint.type = f->choice(joint_names);
    if (const auto f = field.find("anchor")) joint.anchor = f->vector();
    if (const auto f = field.find("second_anchor")) joint.second_anchor = f->vector();
    if (const auto f = field.find("axis")) joint.axis = f->direction();
    if (const auto f = field.find("min_degrees"))
        joint.min_angle = radians(f->exact_number(-180, 0));
    if (const auto f = field.find("max_degrees"))
        joint.max_angle = radians(f->exact_number(0, 180));
    if (const auto f = field.find("restitution")) joint.restitution = f->number(0, 1);
    if (const auto f = field.find("damping")) joint.damping = f->number(0, 100);
    return joint;
}

Thresholds read_thresholds(const Field& field) {
    field.allow_only({"loosen", "detach", "crack", "shatter"});
    const auto read = [&field](std::string_view key) -> std::optional<float> {
        const std::optional<Field> f = field.find(key);
        if (!f) return std::nullopt;
        if (!f->value.is_string()) return f->number(1e-6, 100);
        if (lower_case(f->text()) != "never")
            f->fail("expected a number of metres, without quotes, or \"never\"");
        return std::numeric_limits<float>::infinity();
    };
    return {read("loosen"), read("detach"), read("crack"), read("shatter")};
}

// What a part's entry in a config and a node's extras have in common.
PartRule read_part_settings(std::string name, const Field& field) {
    if (name.empty()) field.fail("a part needs a name");
    PartRule part{.name = std::move(name)};
    if (const auto f = field.find("kind")) part.kind = read_kind(*f, part_kind_names);
    if (const auto f = field.find("parent")) part.parent = f->text();
    if (const auto f = field.find("joint")) part.joint = read_joint(*f);
    if (const auto f = field.find("mass")) part.mass = f->number(least_mass, most_mass);
    if (const auto f = field.find("rigid")) {
        // Blender 3 hands a flag in extras back as a number.
        part.rigid = f->value == 0 || f->value == 1 ? f->value == 1 : f->flag();
    }
    if (const auto f = field.find("thresholds")) part.thresholds = read_thresholds(*f);
    if (const auto f = field.find("covered_by")) part.covered_by = f->texts();
    if (const auto f = field.find("source"))
        part.source = static_cast<PartSource>(f->choice(part_source_names));
    return part;
}

PartRule read_part(const std::string& name, const Field& field) {
    field.allow_only({"nodes", "materials", "box", "kind", "parent", "joint", "mass", "rigid",
                      "thresholds", "covered_by", "source"});
    PartRule part = read_part_settings(name, field);
    if (const auto f = field.find("nodes")) part.nodes = f->texts();
    if (const auto f = field.find("materials")) part.materials = f->texts();
    if (const auto f = field.find("box")) part.box = f->box();
    return part;
}

MaterialRule read_material(const std::string& name, const Field& field, const FetchImage& fetch) {
    field.allow_only({"surface", damage_keys[0], damage_keys[1], damage_keys[2]});
    MaterialRule material{.name = name};
    if (const auto f = field.find("surface")) material.surface = read_kind(*f, surface_names);
    for (size_t i = 0; i < material.damage.size(); ++i) {
        if (const auto f = field.find(damage_keys[i])) material.damage[i] = read_image(*f, fetch);
    }
    return material;
}

PointRule read_point(const std::string& name, const Field& field) {
    field.allow_only({"part", "position", "direction"});
    if (name.empty()) field.fail("a point needs a name");
    PointRule rule{{.name = name, .position = field.require("position").vector()}};
    if (const auto f = field.find("part")) rule.part = f->text();
    if (const auto f = field.find("direction")) rule.point.direction = f->direction();
    return rule;
}

EmitterTuning read_emitter(const Field& field) {
    field.allow_only({"amount", "size", "speed", "lifetime", "color"});
    EmitterTuning tuning;
    if (const auto f = field.find("amount")) tuning.amount = f->number(0, 100);
    if (const auto f = field.find("size")) tuning.size = f->number(0.01, 100);
    if (const auto f = field.find("speed")) tuning.speed = f->number(0, 100);
    if (const auto f = field.find("lifetime")) tuning.lifetime = f->number(0.01, 100);
    if (const auto f = field.find("color")) {
        const std::vector<Field> c = f->items();
        if (c.size() != 3 && c.size() != 4)
            f->fail("expected [red, green, blue] or [red, green, blue, alpha]");
        tuning.color = Vec4{c[0].number(0, 1), c[1].number(0, 1), c[2].number(0, 1),
                            c.size() == 4 ? c[3].number(0, 1) : 1};
    }
    return tuning;
}

// Reads an object with a key for each of `names` into the list that they index.
template <class List, class Read>
void read_each(const Field& field, Names names, List& list, Read read) {
    field.allow_only(names);
    for (size_t i = 0; i < names.size(); ++i) {
        if (const auto f = field.find(names[i])) list[i] = read(*f);
    }
}

// An entry stands for both wheels of an axle, unless it is on the centre line.
std::vector<Hub> read_hubs(const Field& field) {
    constexpr size_t most_axles = 32;
    constexpr float usual_width = 0.65F;  // of the radius
    std::vector<Hub> hubs;
    const std::vector<Field> items = field.items();
    if (items.size() > most_axles)
        field.fail("there are more than " + std::to_string(most_axles) +
                   "; give one for each axle");
    for (const Field& item : items) {
        item.allow_only({"position", "radius", "width"});
        Hub hub{item.require("position").vector(), item.require("radius").number(0.001, 10)};
        const std::optional<Field> width = item.find("width");
        hub.width = width ? width->number(0.0001, 10) : usual_width * hub.radius;
        hub.center.x = std::abs(hub.center.x);
        hubs.push_back(hub);
    }
    return hubs;
}

// Which vehicle of the file it is, of what class, and on what wheels.
void read_vehicle(const Field& root, Config& config) {
    if (const auto f = root.find("class"))
        config.vehicle_class = static_cast<VehicleClass>(f->choice(vehicle_class_names));
    if (const auto f = root.find("nodes")) config.nodes = f->texts();
    if (const auto f = root.find("hubs")) config.hubs = read_hubs(*f);
    if (const auto f = root.find("add_wheels")) config.add_wheels = f->flag();
}

Stage read_stage(const Field& field) {
    if (!field.value.is_object()) return {field.flag()};
    Stage stage{true};
    for (const auto& [name, wanted] : field.members()) {
        if (!wanted.flag()) stage.except.push_back(name);
    }
    return stage;
}

// A number is a straight line.
std::vector<Vec2> read_knots(const Field& field) {
    constexpr size_t most_knots = 64;
    constexpr double farthest_m = 100;
    if (!field.value.is_array()) return {{0, field.number(-farthest_m, farthest_m)}};
    const std::vector<Field> items = field.items();
    if (items.empty() || items.size() > most_knots)
        field.fail("expected a number, or 1 to " + std::to_string(most_knots) + " pairs of them");
    std::vector<Vec2> knots;
    for (const Field& item : items) {
        const std::vector<Field> pair = item.items();
        if (pair.size() != 2) item.fail("expected [place along the seam, place across it]");
        const Vec2 knot{pair[0].number(-farthest_m, farthest_m),
                        pair[1].number(-farthest_m, farthest_m)};
        if (!knots.empty() && knot.x <= knots.back().x)
            item.fail("its first number must be greater than that of the pair before");
        knots.push_back(knot);
    }
    return knots;
}

void read_cutting(const Field& root, Config& config) {
    if (const auto f = root.find("cut")) config.cut = read_stage(*f);
    if (const auto f = root.find("fill")) config.fill = read_stage(*f);
    const std::optional<Field> seams = root.find("seams");
    if (!seams) return;
    seams->allow_only(seam_names);
    for (const std::string_view name : seam_names) {
        if (const auto f = seams->find(name)) config.seams[std::string(name)] = read_knots(*f);
    }
}

void read_settings(const Field& root, Model& model) {
    if (const auto f = root.find("mass")) model.mass = f->number(least_mass, most_mass);
    if (const auto f = root.find("stiffness")) {
        const auto read = [](const Field& zone) { return zone.number(0.01, 100); };
        if (f->value.is_object()) {
            read_each(*f, zone_names, model.stiffness, read);
        } else {
            model.stiffness.fill(read(*f));
        }
    }
    if (const auto f = root.find("cabin")) model.cabin = f->box();
    if (const auto f = root.find("protected_volumes")) {
        model.protected_volumes.clear();
        for (const Field& item : f->items()) model.protected_volumes.push_back(item.box());
    }
    if (const auto f = root.find("steel")) model.steel = f->flag();
    if (const auto f = root.find("components"))
        read_each(*f, component_names, model.components, std::mem_fn(&Field::vector));
    if (const auto f = root.find("emitters"))
        read_each(*f, emitter_kind_names, model.emitters, read_emitter);
    if (const auto f = root.find("keep_vertices")) model.keep_vertices = f->flag();
    if (const auto f = root.find("lods")) {
        const double count = f->exact_number(1, max_lods);
        if (count != std::floor(count)) f->fail("expected a whole number");
        model.lod_count = static_cast<uint32_t>(count);
    }
}

// What the text leaves out stays as it is in `config`.
Config parse_config(std::string_view text, const FetchImage& fetch, Config config) {
    const Json json = parse_json(text, config.source);
    const Field root{json, config.source, ""};
    root.allow_only({"$schema",
                     "forward",
                     "up",
                     "length",
                     "ignore",
                     "keep",
                     "guess_parts",
                     "keep_vertices",
                     "lods",
                     "mass",
                     "stiffness",
                     "cabin",
                     "protected_volumes",
                     "steel",
                     "components",
                     "emitters",
                     "materials",
                     "parts",
                     "points",
                     "class",
                     "nodes",
                     "hubs",
                     "add_wheels",
                     "cut",
                     "fill",
                     "seams"});
    read_vehicle(root, config);
    read_cutting(root, config);
    if (const auto f = root.find("forward")) config.placement.forward = read_axis(*f);
    if (const auto f = root.find("up")) config.placement.up = read_axis(*f);
    if (const auto f = root.find("length")) config.placement.length = f->number(0.01, 100);
    if (const auto f = root.find("ignore")) config.ignore = f->texts();
    if (const auto f = root.find("keep")) config.keep = f->texts();
    if (const auto f = root.find("guess_parts")) config.guess_parts = f->flag();
    read_settings(root, config.model);
    if (const auto f = root.find("materials")) {
        for (const auto& [name, field] : f->members())
            config.materials.push_back(read_material(name, field, fetch));
    }
    if (const auto f = root.find("parts")) {
        if (f->value.size() > max_parts)
            f->fail("there are more than " + std::to_string(max_parts) + "; merge some");
        for (const auto& [name, field] : f->members())
            config.parts.push_back(read_part(name, field));
    }
    if (const auto f = root.find("points")) {
        for (const auto& [name, field] : f->members()) {
            std::erase_if(config.points, [&wanted = name](const PointRule& rule) {
                return rule.point.name == wanted;
            });
            config.points.push_back(read_point(name, field));
        }
    }
    return config;
}

}  // namespace

Config config_of(const ImportOptions& options, const std::string& scene_extras) {
    const auto fetch = [&options](bool by_model) -> FetchImage {
        return [&options, by_model](const std::string& name) {
            if (!options.load_image) throw Error("no images can be loaded here");
            return options.load_image(name, by_model);
        };
    };
    Config config;
    if (scene_extras.find("\"wreck\"") != std::string::npos) {
        const std::string source = "the scene's extras";
        const Json extras = parse_json(scene_extras, source);
        if (const auto own = extras.find("wreck"); own != extras.end()) {
            config = parse_config(own->is_string() ? own->get<std::string>() : own->dump(),
                                  fetch(true), {.source = source});
        }
    }
    if (!options.config_text.empty() || !options.config_name.empty()) {
        config.source = options.config_name.empty() ? Config().source : options.config_name;
        config = parse_config(options.config_text, fetch(false), std::move(config));
    }
    if (options.forward) config.placement.forward = options.forward;
    if (options.up) config.placement.up = options.up;
    if (options.length) config.placement.length = options.length;
    if (options.lod_count) config.model.lod_count = *options.lod_count;
    if (options.vehicle_class) config.vehicle_class = options.vehicle_class;
    config.model.vehicle_class = config.vehicle_class.value_or(VehicleClass::car);
    config.model.has_nose = config.model.vehicle_class == VehicleClass::car;
    if (!options.nodes.empty()) config.nodes = options.nodes;
    if (options.add_wheels) config.add_wheels = true;
    if (options.cut) config.cut.wanted = options.cut;
    if (options.fill) config.fill.wanted = options.fill;
    if (options.keep_vertices) config.model.keep_vertices = true;
    return config;
}

std::optional<PartRule> parse_part_tag(const Node& node) {
    if (node.extras.find("\"wreck\"") == std::string::npos) return std::nullopt;
    const std::string source = "the extras of node \"" + node.name + "\"";
    const Json extras = parse_json(node.extras, source);
    if (!extras.is_object() || !extras.contains("wreck") || !extras["wreck"].is_object())
        return std::nullopt;
    const Field tag{extras["wreck"], source, "wreck"};
    const std::optional<Field> name = tag.find("part");
    if (!name && !tag.find("kind")) return std::nullopt;
    return read_part_settings(name ? name->text() : node.name, tag);
}

}  // namespace wreck::cook
