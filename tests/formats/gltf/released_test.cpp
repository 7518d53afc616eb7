// The configs and GLB files that release 0.1.0 wrote still cook whole.
#include <cstring>

#include "cook/model/names.hpp"
#include "formats/gltf/cooked.hpp"
#include "formats/gltf/fixtures.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace wreck;
using namespace wreck::test;

namespace {

const std::string fixtures = WRECK_SOURCE_DIR "/tests/fixtures/";

host::Asset cook_fixture(const std::string& model, const char* config = nullptr) {
    const std::string path = fixtures + model;
    auto file = host::get<wreck_cook_file>(wreck_cook_file_defaults);
    file.path = path.c_str();
    auto settings = host::get<wreck_cook_settings>(wreck_cook_settings_defaults);
    settings.config_path = config;
    return Cooked([&](wreck_cooked** out) { return wreck_cook_gltf(&file, &settings, out); })
        .load();
}

// A GLB's first chunk is its JSON, whose length is the fourth word of the file.
Json json_of_glb(const std::string& name) {
    const Bytes bytes = read_bytes(fixtures + name);
    uint32_t length = 0;
    std::memcpy(&length, &bytes.at(12), sizeof length);
    return Json::parse(std::string_view(reinterpret_cast<const char*>(&bytes.at(20)), length));
}

// `said` has a config's keys for a part, or some of them.
void check_part(const wreck_asset* asset, const std::string& name, const Json& said) {
    CAPTURE(name);
    const uint32_t index = wreck_asset_find_part(asset, name.c_str());
    REQUIRE(index != WRECK_NONE);
    const wreck_part_info part = host::part_of(asset, index);
    CHECK(cook::part_kind_names.at(part.kind) == said.at("kind").get<std::string>());
    if (index == 0) return;
    if (said.contains("parent")) CHECK(said["parent"] == host::part_of(asset, part.parent).name);
    if (said.contains("mass")) CHECK(part.mass == Approx(said["mass"].get<float>()));
    if (!said.contains("joint") || said["joint"].value("type", "") != "hinge") return;
    const auto joint =
        host::get<wreck_joint>(wreck_vehicle_get_joint, host::create(asset).get(), index);
    const auto anchor = said["joint"]["anchor"].get<std::array<float, 3>>();
    CHECK(distance(from_c(joint.anchor), {anchor[0], anchor[1], anchor[2]}) < 1e-4F);
}

}  // namespace

TEST_CASE("A config that the first release wrote gives every part and point that it names") {
    const std::string path = fixtures + "blocks.json";
    const Json config = Json::parse(std::ifstream(path));
    const host::Asset asset = cook_fixture("blocks.glb", path.c_str());
    REQUIRE(config["parts"].size() == 17);
    for (const auto& part : config["parts"].items()) {
        check_part(asset.get(), part.key(), part.value());
    }
    CHECK(wreck_asset_find_point(asset.get(), "tailpipe") != WRECK_NONE);
    CHECK(host::info_of(asset.get()).mass == Approx(config["mass"].get<float>()));
}

TEST_CASE("A GLB that the first release wrote gives every part that it names") {
    const std::string name = GENERATE("blocks.editable.glb", "blocks.crashed.glb");
    const host::Asset asset = cook_fixture(name);
    const Json json = json_of_glb(name);
    size_t parts = 0;
    for (const Json& node : json["nodes"]) {
        const Json said = node.value("/extras/wreck"_json_pointer, Json::object());
        if (!said.contains("part")) continue;
        check_part(asset.get(), said["part"], said);
        ++parts;
    }
    CHECK(parts == 17);
}

TEST_CASE("An editable GLB that the first release wrote keeps its crash shapes") {
    const Json json = json_of_glb("blocks.editable.glb");
    const host::Asset asset = cook_fixture("blocks.editable.glb");
    REQUIRE(host::info_of(asset.get()).shape_count == 3);
    for (uint32_t shape = 0; shape < 3; ++shape) {
        // The farthest that each shape moves a vertex along its own axis.
        float written = 0;
        for (const Json& mesh : json["meshes"]) {
            for (const Json& primitive : mesh["primitives"]) {
                if (!primitive.contains("targets")) continue;
                const size_t offsets = primitive["targets"][shape]["POSITION"];
                written = std::min(written, json["accessors"][offsets]["min"][shape].get<float>());
            }
        }
        float cooked = 0;
        for (const Vec3 offset :
             host::attribute_of(asset.get(), WRECK_ATTRIBUTE_SHAPE_OFFSET + shape)) {
            cooked = std::min(cooked, offset[shape]);
        }
        CHECK(written < -0.2F);
        CHECK(cooked == Approx(written).margin(0.002));
    }
}
