#include "formats/gltf/fixtures.hpp"
#include "formats/gltf/read.hpp"
#include "runtime/base/random.hpp"
#include "support/mentions.hpp"

using namespace wreck;
using namespace wreck::test;

namespace {

File good_file() {
    File file;
    file.add_part("body", box({}, {1, 1, 1}));
    return file;
}

// Any other exception than cook::Error fails the test.
std::string refusal(const std::filesystem::path& path) try {
    cook::Warnings warnings;
    formats::gltf::read_scene(path, warnings);
    return "accepted";
} catch (const cook::Error& error) {
    return error.what();
}

std::string refusal(const File& file) { return refusal(file.save_text(Folder())); }

std::string refusal_with(const char* pointer, const Json& value) {
    File file = good_file();
    file.json[Json::json_pointer(pointer)] = value;
    return refusal(file);
}

}  // namespace

TEST_CASE("Whatever is out of range is refused") {
    REQUIRE(refusal(good_file()) == "accepted");
    for (const char* pointer :
         {"/accessors/0/count", "/accessors/0/byteOffset", "/accessors/1/bufferView",
          "/bufferViews/0/byteLength", "/bufferViews/0/byteOffset", "/bufferViews/0/buffer",
          "/meshes/0/primitives/0/attributes/NORMAL", "/meshes/0/primitives/0/material",
          "/nodes/0/mesh", "/nodes/0/skin", "/nodes/0/children/0", "/scenes/0/nodes/0", "/scene"}) {
        INFO(pointer);
        CHECK_THAT(refusal_with(pointer, 4000), mentions("out of range"));
        CHECK_THAT(refusal_with(pointer, -4), mentions("out of range"));
        CHECK_THAT(refusal_with(pointer, uint64_t{1} << 32), mentions("out of range"));
    }
    CHECK_THAT(refusal_with("/accessors/0/count", 23), mentions("index 23, which is out of range"));
    CHECK_THAT(refusal_with("/accessors/1/count", 23), mentions("too short"));
    CHECK_THAT(refusal_with("/meshes/0/primitives/0/indices", 9), mentions("out of"));
}

TEST_CASE("Cycles and shared children are refused") {
    CHECK_THAT(refusal_with("/nodes/0/children/0", 0), mentions("cycle"));

    File ring = good_file();
    const int last = ring.add_node({{"name", "b"}}, ring.add_node({{"name", "a"}}, 0));
    ring.json["nodes"][static_cast<size_t>(last)]["children"] = {1};
    CHECK_THAT(refusal(ring), mentions("cycle"));

    File doubling = good_file();  // 2^60 boxes
    for (int i = 0; i < 60; ++i) doubling.add("nodes", {{"children", {i, i}}});
    doubling.json["scenes"][0]["nodes"] = {60};
    CHECK_THAT(refusal(doubling), mentions("more than one parent"));
}

TEST_CASE("Numbers that are not finite are refused") {
    cook::Mesh mesh = box({}, {1, 1, 1});
    mesh.positions[5].y = GENERATE(NAN, INFINITY);
    File file;
    file.add_part("body", mesh);
    CHECK_THAT(refusal(file),
               mentions("POSITION") && mentions("not finite") && mentions("element 5"));
    CHECK_THAT(refusal_with("/nodes/0/translation", {nullptr, 0, 0}), mentions("finite"));
    CHECK_THAT(refusal_with("/nodes/0/scale", {1e300, 1, 1}), mentions("finite"));
    for (const std::string number : {"NaN", "-Infinity", "1e999"}) {
        CHECK_THAT(refusal(Folder().write("a.gltf", R"({"nodes": [{"scale": [)" + number + "]}]}")),
                   mentions("not finite"));
    }
}

TEST_CASE("An unknown extension is refused only if it is required") {
    CHECK(refusal_with("/extensionsUsed/0", "ACME_springs") == "accepted");
    CHECK_THAT(refusal_with("/extensionsRequired/0", "ACME_springs"), mentions("\"ACME_springs\""));
    CHECK_THAT(refusal_with("/asset/version", "1.0"), mentions("export glTF 2.0"));
}

TEST_CASE("A buffer must be a regular file, named relative to the model") {
    const Folder folder;
    std::filesystem::create_directory(folder.path / "folder");
    const auto with_uri = [&folder](const char* list, const std::string& uri) {
        File file = good_file();
        file.json[list].push_back({{"uri", uri}, {"byteLength", file.binary.size()}});
        return refusal(file.save_text(folder));
    };
    const std::string real = (folder.path / "model.bin").string();
    for (const char* list : {"buffers", "images"}) {
        for (const std::string& uri :
             {real, "file://" + real, "%2F" + real, std::string("C:\\car\\model.bin"),
              std::string("https://models.invalid/model.bin")}) {
            CHECK_THAT(with_uri(list, uri),
                       mentions(list == std::string("images") ? "accepted" : "absolute or remote"));
        }
        CHECK_THAT(with_uri(list, "folder"), mentions("not a regular file"));
    }
    CHECK(with_uri("buffers", "./model.bin") == "accepted");
    CHECK_THAT(with_uri("buffers", "gone.bin"),
               mentions("\"gone.bin\"") && mentions("does not exist"));
    CHECK_THAT(refusal(folder.path / "folder"), mentions("not a regular file"));
}

TEST_CASE("A file cut at any length is refused") {
    const Folder folder;
    File file = good_file();
    const std::string glb = file.glb();
    for (size_t length = 4; length < glb.size(); ++length) {
        REQUIRE_THAT(refusal(folder.write("cut.glb", glb.substr(0, length))),
                     mentions("truncated"));
    }
    const std::string text = file.json.dump();
    CHECK_THAT(refusal(folder.write("cut.gltf", text.substr(0, 100))), mentions("truncated"));
    const std::filesystem::path path = file.save_text(folder);
    folder.write("model.bin", file.binary.substr(0, 100));
    CHECK_THAT(refusal(path), mentions("\"model.bin\"") && mentions("truncated"));
    CHECK_THAT(refusal(folder.write("empty.glb", "")), mentions("empty"));
    CHECK_THAT(refusal(folder.write("car.glb", "Kaydara FBX Binary")), mentions("not a glTF file"));
}

TEST_CASE("Limits are checked before any buffer is opened") {
    File file = good_file();
    file.json["buffers"].push_back({{"uri", "absent.bin"}, {"byteLength", 1'000'000'000}});
    std::string limit;
    SECTION("triangles") {
        file.json["accessors"][3]["count"] = 15'000'003;
        limit = "5000000 triangles";
    }
    SECTION("one mesh on many nodes") {
        file.json["accessors"][3]["count"] = 30'000;
        for (int i = 0; i < 500; ++i) file.add_node({{"mesh", 0}});
        limit = "5000000 triangles";
    }
    SECTION("instances") {
        file.json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"]["SCALE"] =
            file.add("accessors",
                     {{"componentType", 5126}, {"type", "VEC3"}, {"count", 2'000'000'000}});
        limit = "65536 nodes";
    }
    SECTION("nesting") {
        for (int i = 0; i < 256; ++i) file.add_node(Json::object(), i);
        limit = "256 levels of nested nodes";
    }
    CHECK_THAT(refusal(file), mentions("limit of " + limit));
}

TEST_CASE("Nesting is accepted up to its limit, in nodes and in JSON") {
    File file = good_file();
    for (int i = 0; i < 255; ++i) file.add_node(Json::object(), i);
    CHECK(refusal(file) == "accepted");
    CHECK_THAT(refusal(Folder().write("deep.gltf", std::string(100'000, '['))),
               mentions("nested JSON"));
}

TEST_CASE("Any one value changed at random gives a sound scene or a message") {
    File file = good_file();
    file.add_morph_target(0, "crash", std::vector<Vec3>(24, {0, 0, 0.1F}));
    file.primitive()["material"] =
        file.add("materials", Json::parse(R"({"name": "paint", "normalTexture": {"index": 0},
        "pbrMetallicRoughness": {"baseColorFactor": [1, 0, 0, 1]}})"));
    file.add("textures", {{"source", file.add("images", {{"bufferView", 0}})},
                          {"sampler", file.add("samplers", {{"wrapS", 33071}})}});
    file.json["nodes"][0]["extensions"]["MSFT_lod"]["ids"] = {file.add("nodes", {{"mesh", 0}})};
    const Json leaves = file.json.flatten();
    const Json values = Json::parse(
        R"([-1, 0, 1, 2, 3, 7, 5121, 5123, 2147483647, 1e30, 0.5, "", "VEC2", "MAT4", null, true, [], {}, [0]])");
    const Folder folder;
    Random random{9};
    size_t refused = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        Json::json_pointer pointer(
            std::next(leaves.begin(), random.below(static_cast<uint32_t>(leaves.size()))).key());
        while (random.below(4) == 0 && !pointer.parent_pointer().empty()) pointer.pop_back();
        File changed = file;
        changed.json[pointer] = values[random.below(static_cast<uint32_t>(values.size()))];
        INFO(pointer.to_string() << " = " << changed.json[pointer].dump());
        try {
            cook::Warnings warnings;
            const cook::Scene scene = formats::gltf::read_scene(changed.save(folder), warnings);
            for (const cook::Mesh& mesh : scene.meshes) {
                REQUIRE(std::ranges::max(mesh.indices) < mesh.positions.size());
                REQUIRE(mesh.normals.size() == mesh.positions.size());
                REQUIRE(mesh.material < scene.preview.materials.size());
            }
        } catch (const cook::Error&) {
            ++refused;
        }
    }
    CHECK(refused > 500);
}
