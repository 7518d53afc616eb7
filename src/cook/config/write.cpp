#include <charconv>

#include "cook/config/config.hpp"
#include "cook/config/field.hpp"
#include "cook/rig/outline.hpp"

namespace wreck::cook {
namespace {

// The number with the fewest digits that `read` turns into `wanted`.
template <class Read>
Json shortest(double exact, float wanted, Read read) {
    for (int digits = 1; digits < 12; ++digits) {
        std::array<char, 32> text{};
        const char* end = std::to_chars(text.data(), text.data() + text.size(), exact,
                                        std::chars_format::general, digits)
                              .ptr;
        const auto rounded = Json::parse(std::string_view(text.data(), end)).get<double>();
        if (read(rounded) == wanted)
            return rounded == std::floor(rounded) ? Json(std::llround(rounded)) : Json(rounded);
    }
    return exact;
}

Json json_of(float x) {
    return shortest(x, x, [](double read) { return static_cast<float>(read); });
}
Json json_of(Vec3 v) { return {json_of(v.x), json_of(v.y), json_of(v.z)}; }
Json json_of(const Bounds& box) { return {{"min", json_of(box.low)}, {"max", json_of(box.high)}}; }
Json degrees_of(float angle) { return shortest(angle / radians_per_degree, angle, radians); }

Json kind_of(Names names, uint32_t kind) {
    return kind < names.size() ? Json(name_of(names, kind)) : Json(kind);
}

template <class T>
void put(Json& object, std::string_view key, const std::optional<T>& value) {
    if (value) object[std::string(key)] = json_of(*value);
}

Json joint_of(const JointRule& joint) {
    Json json = Json::object();
    if (joint.type) json["type"] = name_of(joint_names, *joint.type);
    put(json, "anchor", joint.anchor);
    put(json, "second_anchor", joint.second_anchor);
    put(json, "axis", joint.axis);
    if (joint.min_angle) json["min_degrees"] = degrees_of(*joint.min_angle);
    if (joint.max_angle) json["max_degrees"] = degrees_of(*joint.max_angle);
    put(json, "restitution", joint.restitution);
    put(json, "damping", joint.damping);
    return json;
}

Json part_of(const PartRule& part) {
    Json json = Json::object();
    if (part.kind) json["kind"] = kind_of(part_kind_names, *part.kind);
    if (part.parent) json["parent"] = *part.parent;
    if (!part.nodes.empty()) json["nodes"] = part.nodes;
    if (!part.materials.empty()) json["materials"] = part.materials;
    put(json, "box", part.box);
    put(json, "mass", part.mass);
    if (part.rigid) json["rigid"] = *part.rigid;
    if (part.joint) json["joint"] = joint_of(*part.joint);
    const Thresholds& all = part.thresholds;
    for (const auto& [key, value] :
         {std::pair("loosen", all.loosen), std::pair("detach", all.detach),
          std::pair("crack", all.crack), std::pair("shatter", all.shatter)}) {
        if (value) json["thresholds"][key] = std::isinf(*value) ? Json("never") : json_of(*value);
    }
    if (!part.covered_by.empty()) json["covered_by"] = part.covered_by;
    if (part.source.value_or(PartSource::model) != PartSource::model)
        json["source"] = name_of(*part.source);
    return json;
}

void put_cutting(Json& json, const Config& config) {
    for (const auto& [key, stage] : {std::pair("cut", config.cut), {"fill", config.fill}}) {
        if (!stage.wanted) continue;
        json[key] = *stage.wanted;
        if (!*stage.wanted || stage.except.empty()) continue;
        json[key] = Json::object();
        for (const std::string& name : stage.except) json[key][name] = false;
    }
    for (const auto& [name, knots] : config.seams) {
        Json& seam = json["seams"][name];
        for (const Vec2 knot : knots) seam.push_back({json_of(knot.x), json_of(knot.y)});
    }
}

Json hubs_of(std::span<const Hub> hubs) {
    Json json = Json::array();
    for (const Hub& hub : hubs) {
        json.push_back({{"position", json_of(hub.center)},
                        {"radius", json_of(hub.radius)},
                        {"width", json_of(hub.width)}});
    }
    return json;
}

void put_settings(Json& json, const Model& model) {
    json["keep_vertices"] = model.keep_vertices;
    json["lods"] = model.lod_count;
    put(json, "mass", model.mass);
    for (uint32_t i = 0; i < zone_names.size(); ++i)
        json["stiffness"][name_of(zone_names, i)] = json_of(model.stiffness[i]);
    put(json, "cabin", model.cabin);
    json["protected_volumes"] = Json::array();
    for (const Bounds& box : model.protected_volumes)
        json["protected_volumes"].push_back(json_of(box));
    if (model.steel) json["steel"] = *model.steel;
    json["components"] = Json::object();
    for (size_t i = 0; i < component_names.size(); ++i)
        put(json["components"], component_names[i], model.components[i]);
    for (uint32_t i = 0; i < emitter_kind_names.size(); ++i) {
        const EmitterTuning& tuning = model.emitters[i];
        Json& emitter = json["emitters"][name_of(emitter_kind_names, i)];
        emitter = {{"amount", json_of(tuning.amount)},
                   {"size", json_of(tuning.size)},
                   {"speed", json_of(tuning.speed)},
                   {"lifetime", json_of(tuning.lifetime)}};
        if (const auto& c = tuning.color)
            emitter["color"] = {json_of(c->x), json_of(c->y), json_of(c->z), json_of(c->w)};
    }
}

// As dump(), but what is short stays on one line.
void print(const Json& json, const std::string& indent, std::string& text) {
    constexpr size_t widest = 70;
    const auto dump = [](const Json& value) {
        return value.dump(-1, ' ', false, Json::error_handler_t::replace);
    };
    if (!json.is_structured() || json.empty()) {
        text += dump(json);
        return;
    }
    const bool one_line = dump(json).size() <= widest;
    const std::string inner = indent + "  ";
    text += json.is_array() ? '[' : '{';
    for (auto item = json.begin(); item != json.end(); ++item) {
        if (item != json.begin()) text += one_line ? ", " : ",";
        if (!one_line) text += "\n" + inner;
        if (json.is_object()) text += dump(item.key()) + ": ";
        print(item.value(), inner, text);
    }
    if (!one_line) text += "\n" + indent;
    text += json.is_array() ? ']' : '}';
}

}  // namespace

std::string text_of(const Config& config) {
    Json json = Json::object();
    if (config.placement.forward) json["forward"] = name_of(axis_names, *config.placement.forward);
    if (config.placement.up) json["up"] = name_of(axis_names, *config.placement.up);
    put(json, "length", config.placement.length);
    if (config.vehicle_class)
        json["class"] = name_of(vehicle_class_names, static_cast<uint32_t>(*config.vehicle_class));
    if (!config.nodes.empty()) json["nodes"] = config.nodes;
    if (config.hubs) json["hubs"] = hubs_of(*config.hubs);
    if (config.add_wheels) json["add_wheels"] = true;
    json["ignore"] = config.ignore;
    json["keep"] = config.keep;
    json["guess_parts"] = config.guess_parts;
    put_cutting(json, config);
    put_settings(json, config.model);
    for (const MaterialRule& material : config.materials) {
        Json& entry = json["materials"][material.name] = Json::object();
        if (material.surface) entry["surface"] = kind_of(surface_names, *material.surface);
        for (size_t i = 0; i < material.damage.size(); ++i) {
            if (material.damage[i]) entry[std::string(damage_keys[i])] = material.damage[i]->name;
        }
    }
    for (const PartRule& part : config.parts) json["parts"][part.name] = part_of(part);
    for (const auto& [point, part] : config.points) {
        Json& entry = json["points"][point.name];
        if (part) entry["part"] = *part;
        entry["position"] = json_of(point.position);
        entry["direction"] = json_of(point.direction);
    }
    std::string text;
    print(json, "", text);
    return text + "\n";
}

}  // namespace wreck::cook
