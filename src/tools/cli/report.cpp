#include "tools/cli/report.hpp"

#include <cstdio>
#include <nlohmann/json.hpp>

#include "cook/model/names.hpp"
#include "cook/pack/uv_overlap.hpp"
#include "formats/gltf/asset_reader.hpp"

namespace wreck::cli {
namespace {

using Json = nlohmann::ordered_json;

constexpr auto event_names = std::to_array<std::string_view>(
    {"impact", "scrape", "loosened", "detached", "cracked", "broken", "slammed", "revealed",
     "repaired", "health", "overheated", "ignited", "extinguished", "hull_changed", "opened",
     "latched"});

// Six decimals are all that a float holds; the rest would be noise.
double tidy(float value) { return std::round(static_cast<double>(value) * 1e6) / 1e6; }

Json describe_part(const wreck_asset* asset, const wreck_vehicle* vehicle, uint32_t index) {
    const wreck_part_info part = host::part_of(asset, index);
    const wreck_part_state state = host::state_of(vehicle, index);
    return {{"name", part.name},
            {"kind", cook::name_of(cook::part_kind_names, part.kind)},
            {"parent", index == 0 ? Json() : Json(host::part_of(asset, part.parent).name)},
            {"center", {tidy(part.center.x), tidy(part.center.y), tidy(part.center.z)}},
            {"attachment", cook::name_of(cook::attachment_names, state.attachment)},
            {"condition", cook::name_of(cook::condition_names, state.condition)}};
}

Json describe_car(const Car& car, const wreck_vehicle* vehicle) {
    const wreck_asset* asset = car.asset.get();
    const wreck_asset_info info = host::info_of(asset);
    Json parts = Json::array();
    const cook::Preview preview = formats::gltf::read_preview(asset);
    for (uint32_t i = 0; i < info.part_count; ++i) {
        parts.push_back(describe_part(asset, vehicle, i));
        parts.back()["source"] = cook::name_of(cook::source_of(preview, i));
    }
    const auto vehicle_class = static_cast<uint32_t>(preview.vehicle_class);
    return {{"forward", preview.source_forward},
            {"length", tidy(info.bounds_max.z - info.bounds_min.z)},
            {"triangles", host::lod_of(asset).index_count / 3},
            {"parts", parts},
            {"warnings", car.warnings},
            {"mass", tidy(info.mass)},
            {"class", cook::name_of(cook::vehicle_class_names, vehicle_class)}};
}

std::string text_of(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

// A name from a model, with any control characters spelled out.
std::string printable(const Json& name) {
    const std::string quoted = text_of(name);
    return quoted.substr(1, quoted.size() - 2);
}

void print_summary(const Json& car) {
    std::printf("%s, %.2f m, %.5g kg, %d triangles, %zu parts; forward is %s in the source\n",
                printable(car["class"]).c_str(), car["length"].get<double>(),
                car["mass"].get<double>(), car["triangles"].get<int>(), car["parts"].size(),
                printable(car["forward"]).c_str());
}

void print_parts_that_are(const Json& car, const char* field, const char* state) {
    std::string names;
    for (const Json& part : car["parts"]) {
        if (part[field] == state) names += (names.empty() ? "" : ", ") + printable(part["name"]);
    }
    if (!names.empty()) std::printf("%s: %s\n", state, names.c_str());
}

Json describe_damage(const Car& car, const wreck_vehicle* vehicle,
                     const scenario::Outcome& outcome) {
    Json report = describe_car(car, vehicle);
    const auto health = host::get<wreck_health>(wreck_vehicle_get_health, vehicle);
    report["events"] = Json::array();
    for (const auto& [time, event] : outcome.events) {
        report["events"].push_back({{"time", tidy(time)},
                                    {"type", cook::name_of(event_names, event.type)},
                                    {"part", host::part_of(car.asset.get(), event.part).name}});
    }
    report["health"] = {{"engine", tidy(health.engine)},   {"radiator", tidy(health.radiator)},
                        {"gearbox", tidy(health.gearbox)}, {"steering", tidy(health.steering)},
                        {"fire", tidy(health.fire)},       {"damage", tidy(health.total_damage)}};
    report["state_hash"] = hex_of(host::hash_of(vehicle));
    report["snapshot_bytes"] = host::snapshot_of(vehicle).size();
    return report;
}

void print_damage(const Json& report) {
    print_summary(report);
    for (const char* state : {"loose", "detached"})
        print_parts_that_are(report, "attachment", state);
    for (const char* state : {"cracked", "broken"})
        print_parts_that_are(report, "condition", state);
    const auto percent = [&report](const char* name) {
        return 100 * report["health"][name].get<double>();
    };
    std::printf("damage %.0f%%, engine health %.0f%%%s\n", percent("damage"), percent("engine"),
                percent("fire") > 0 ? ", on fire" : "");
}

}  // namespace

void report_car(const Car& car, bool json, bool list_parts) {
    const Json report = describe_car(car, host::create(car.asset.get()).get());
    if (json) {
        std::puts(text_of(report).c_str());
        return;
    }
    print_summary(report);
    if (!list_parts) return;
    for (const Json& part : report["parts"]) {
        const std::string parent =
            part["parent"].is_null() ? "" : " on " + printable(part["parent"]);
        const std::string source =
            part["source"] == "model" ? "" : " (" + printable(part["source"]) + ")";
        std::printf("  %-8s %s%s%s\n", printable(part["kind"]).c_str(),
                    printable(part["name"]).c_str(), parent.c_str(), source.c_str());
    }
    const std::string overlap = car.source ? cook::describe_uv_overlap(*car.source) : "";
    if (!overlap.empty()) std::printf("note: %s\n", overlap.c_str());
}

void report_crash(const Car& car, const wreck_vehicle* vehicle, const scenario::Outcome& outcome,
                  bool json) {
    Json report = describe_damage(car, vehicle, outcome);
    if (!json) return print_damage(report);
    report["emitters"] = Json::array();
    for (const uint32_t kind : outcome.emitter_kinds) {
        report["emitters"].push_back({{"kind", cook::name_of(cook::emitter_kind_names, kind)}});
    }
    std::puts(text_of(report).c_str());
}

void report_replay(const Car& car, const wreck_vehicle* vehicle, const Replayed& replayed,
                   bool json) {
    Json report = describe_damage(car, vehicle, replayed.outcome);
    const uint64_t hash = host::hash_of(vehicle);
    report["seconds"] = tidy(static_cast<float>(replayed.seconds));
    report["recorded_hash"] = hex_of(replayed.recorded_hash);
    if (json) {
        std::puts(text_of(report).c_str());
        return;
    }
    print_damage(report);
    std::printf("after %.2f s the hash is %s, %s the game's\n", replayed.seconds,
                hex_of(hash).c_str(),
                hash == replayed.recorded_hash ? "the same as" : "which is NOT");
}

void report_prop(const wreck_prop* prop, const cook::Warnings& warnings, bool json) {
    const auto info = host::get<wreck_prop_info>(wreck_prop_get_info, prop);
    const auto whole = host::get<wreck_piece>(wreck_prop_get_piece, prop, WRECK_WHOLE);
    const std::string pattern = cook::name_of(cook::pattern_names, info.pattern);
    const std::string surface = cook::name_of(cook::surface_names, info.surface);
    if (!json) {
        std::printf("%u pieces (%s, %s), %u triangles, %.4g kg; it breaks above %.4g J\n",
                    info.piece_count, pattern.c_str(), surface.c_str(), info.index_count / 3,
                    whole.mass, info.strength);
        return;
    }
    std::puts(text_of({{"pieces", info.piece_count},
                       {"pattern", pattern},
                       {"surface", surface},
                       {"triangles", info.index_count / 3},
                       {"mass", whole.mass},
                       {"volume", whole.volume},
                       {"strength", info.strength},
                       {"warnings", warnings}})
                  .c_str());
}

std::string hex_of(uint64_t hash) {
    std::array<char, 17> digits{};
    std::snprintf(digits.data(), digits.size(), "%016llx", static_cast<unsigned long long>(hash));
    return digits.data();
}

}  // namespace wreck::cli
