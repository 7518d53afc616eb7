// What real exporters and optimisers write, beside the plain file that it must be the same as.
#include <numeric>

#include "cook/cook.hpp"
#include "cook/import.hpp"
#include "formats/files/images.hpp"
#include "formats/gltf/export.hpp"
#include "formats/gltf/fixtures.hpp"
#include "formats/import.hpp"
#include "runtime/base/random.hpp"
#include "support/mentions.hpp"
#include "support/shared_data.hpp"
#include "tools/scenario/scenario.hpp"

using namespace wreck;
using namespace wreck::test;

namespace {

const cook::Mesh exported_body = box({0, 0.6F, 0}, {1.8F, 1.2F, 4.4F});
const cook::Mesh cabin = box({0, 1.45F, 0}, {1, 0.5F, 2});

struct Imported {
    explicit Imported(const std::filesystem::path& path)
        : model(formats::import_model(
              path, {.forward = WRECK_AXIS_POSITIVE_Z, .up = WRECK_AXIS_POSITIVE_Y}, {},
              warnings)) {}

    float height() const { return test::bounds_of(model.meshes).size().y; }
    std::string said() const {
        return std::accumulate(warnings.begin(), warnings.end(), std::string());
    }
    size_t count(uint32_t kind) const {
        return static_cast<size_t>(std::ranges::count(model.parts, kind, &cook::Part::kind));
    }

    cook::Warnings warnings;
    cook::Model model;
};

// Two texels across: an opaque one, and one with this alpha.
std::string png(uint8_t alpha = 255) {
    const formats::Bytes bytes =
        formats::encode_png(std::array<uint8_t, 8>{200, 0, 0, 255, 200, 0, 0, alpha}, 2, 1);
    return {bytes.begin(), bytes.end()};
}

File textured(const std::string& uri) {
    File file;
    file.add_part("body", exported_body);
    file.add("images", {{"uri", uri}});
    file.add("textures", {{"source", 0}});
    file.primitive()["material"] = file.add(
        "materials",
        {{"name", "paint"}, {"pbrMetallicRoughness", {{"baseColorTexture", {{"index", 0}}}}}});
    return file;
}

Json exported(Imported imported) {
    const host::Asset asset =
        host::load(cook::cook(std::move(imported.model), imported.warnings, 8));
    const std::vector<std::byte> glb =
        formats::gltf::write_vehicle(asset.get(), host::create(asset.get()).get(), {});
    uint32_t length = 0;
    std::memcpy(&length, &glb[12], sizeof length);
    return Json::parse(std::string(reinterpret_cast<const char*>(&glb[20]), length));
}

float widest_uv(const cook::Model& model) {
    float widest = 0;
    for (const cook::Mesh& mesh : model.meshes) {
        for (const Vec2 uv : mesh.uv0) widest = std::max({widest, uv.x, uv.y});
    }
    return widest;
}

}  // namespace

TEST_CASE("Quantised UVs get their range back, and their textures stay where they were") {
    Random random{3};
    for (int trial = 0; trial < 10; ++trial) {
        // As gltfpack does it: 12 of the 16 bits, and the rest of the way by each texture's
        // transform.
        const Vec2 low{random.between(-2, 0), random.between(-2, 0)};
        const float span = random.between(3, 5);
        const float scale = span * 65535 / 4095;
        std::vector<std::array<uint16_t, 2>> stored;
        for (const Vec2 uv : exported_body.uv0) {
            stored.push_back({static_cast<uint16_t>(std::lround((uv.x - low.x) / span * 4095)),
                              static_cast<uint16_t>(std::lround((uv.y - low.y) / span * 4095))});
        }
        const auto use = [&](float tiles) {
            const Json transform{{"offset", {tiles * low.x, tiles * low.y}},
                                 {"scale", {tiles * scale, tiles * scale}}};
            return Json{{"index", 0}, {"extensions", {{"KHR_texture_transform", transform}}}};
        };
        const Folder folder;
        folder.write("paint.png", png());
        File file = textured("paint.png");
        file.primitive()["attributes"]["TEXCOORD_0"] = file.add_accessor(stored, "VEC2", 5123);
        file.json["accessors"].back()["normalized"] = true;
        file.json["extensionsUsed"] = {"KHR_mesh_quantization", "KHR_texture_transform"};
        file.json["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"] = use(1);
        file.json["materials"][0]["normalTexture"] = use(20);

        cook::Warnings warnings;
        const cook::Scene scene = formats::read_scene(file.save(folder), warnings);
        for (size_t i = 0; i < exported_body.indices.size(); ++i) {
            const Vec2 uv = scene.meshes[0].uv0[scene.meshes[0].indices[i]];
            CHECK(uv.x ==
                  Approx(exported_body.uv0[exported_body.indices[i]].x).margin(span / 4095));
            CHECK(uv.y ==
                  Approx(exported_body.uv0[exported_body.indices[i]].y).margin(span / 4095));
        }
        const cook::Material& material = scene.preview.materials[0];
        CHECK(material.base_color_map.scale == Vec2{1, 1});
        CHECK(material.normal_map.scale.x == Approx(20));
        CHECK(material.normal_map.offset.y == Approx(0).margin(1e-4));
    }
}

TEST_CASE("A hidden node is left out, with all under it") {
    File file;
    file.add_part("body", exported_body);
    const Json hidden{{"KHR_node_visibility", {{"visible", false}}}};
    file.add_part("option", cabin, file.add_node({{"extensions", hidden}}));
    CHECK(Imported(file.save(Folder())).height() == Approx(1.2));
    file.json["extensionsRequired"] = {"KHR_node_visibility"};
    CHECK(Imported(file.save(Folder())).height() == Approx(1.2));
}

TEST_CASE("A morph target that a node applies is the car's shape, and no crash mesh") {
    File file;
    file.add_part("body", exported_body);
    std::vector<Vec3> raised;
    for (const Vec3 position : exported_body.positions)
        raised.push_back({0, position.y > 1 ? 0.5F : 0, 0});
    file.add_morph_target(0, "Key 1", raised);
    file.json["nodes"][0]["weights"] = {1};
    const Imported imported(file.save(Folder()));
    CHECK(imported.height() == Approx(1.7));
    CHECK(imported.model.shape_count == 3);
}

TEST_CASE("A body under a cabin is no floor, but a slab under both is") {
    File file;
    file.add_part("a", exported_body);
    file.add_part("b", cabin);
    CHECK(Imported(file.save(Folder())).height() == Approx(1.7));
    file.add_part("c", box({0, -0.1F, 0}, {4, 0.2F, 7}));
    CHECK(Imported(file.save(Folder())).height() == Approx(1.7));
}

TEST_CASE("An export keeps the materials and what they require, or a warning names the loss") {
    const Folder folder;
    folder.write("paint.png", png());
    File file = textured("paint.png");
    SECTION("specular and glossiness") {
        const std::string name = "KHR_materials_pbrSpecularGlossiness";
        file.json["materials"][0] = {{"extensions", {{name, {{"diffuseFactor", {1, 0, 0, 1}}}}}}};
        const Json json = exported(Imported(file.save(folder)));
        CHECK(json["materials"][0]["extensions"][name]["diffuseFactor"] == Json{1, 0, 0, 1});
        CHECK(json["extensionsRequired"] == Json::array({name}));
    }
    SECTION("KTX2") {
        folder.write("paint.png", "\xABKTX 20\xBB\r\n\x1A\n" + std::string(80, '\0'));
        file.json["textures"][0] = {{"extensions", {{"KHR_texture_basisu", {{"source", 0}}}}}};
        const Imported imported(file.save(folder));
        CHECK_THAT(imported.said(), mentions("KTX2"));
        const Json json = exported(imported);
        CHECK(json["images"][0]["mimeType"] == "image/ktx2");
        CHECK(json["extensionsRequired"] == Json::array({"KHR_texture_basisu"}));
    }
    SECTION("variants") {
        file.json["extensions"]["KHR_materials_variants"]["variants"] = {{{"name", "police"}}};
        CHECK_THAT(Imported(file.save(folder)).said(), mentions("variants (\"police\")"));
    }
}

TEST_CASE("A later minVersion is refused") {
    File file = textured("paint.png");
    file.json["asset"]["minVersion"] = "2.1";
    CHECK_THROWS_WITH(Imported(file.save(Folder())), mentions("minVersion"));
}

TEST_CASE("A texture is found beside the model, and never where another machine had it") {
    const Folder folder;
    const Folder elsewhere;
    const std::string far = elsewhere.write("paint.png", png()).string();
    for (const std::string& uri : {far, "file://" + far}) {
        const Imported imported(textured(uri).save(folder));
        CHECK(imported.model.preview.images.empty());
        CHECK_THAT(imported.said(), mentions("is missing"));
    }
    folder.write("paint.png", png());
    folder.write("car:paint.png", png());
    for (const char* uri :
         {"C:\\Users\\art\\Paint.PNG", "https://cars.invalid/a/paint.png?v=2", "car%3Apaint.png"}) {
        INFO(uri);
        CHECK(Imported(textured(uri).save(folder)).model.preview.images.size() == 1);
    }
}

TEST_CASE("UVs and colours that are not numbers are repaired, with a warning") {
    cook::Mesh mesh = exported_body;
    mesh.uv0[3].x = NAN;
    File file;
    file.add_part("body", mesh);
    const std::vector<Vec4> colors(mesh.positions.size(), {1, INFINITY, 1, 1});
    file.primitive()["attributes"]["COLOR_0"] = file.add_accessor(colors, "VEC4");
    const Imported imported(file.save(Folder()));
    CHECK_THAT(imported.said(), mentions("repaired UVs and colours"));
    for (const Vec2 uv : imported.model.meshes[0].uv0) CHECK(std::isfinite(uv.x));
    for (const Vec4 color : imported.model.meshes[0].colors) CHECK(color.y == 1);
}

TEST_CASE("A blended material is glass only if something lets light through it") {
    // The cabin's UVs are all in one of the texture's two texels.
    const auto panes = [](const char* mode, bool has_texture, float u) {
        const Folder folder;
        folder.write("paint.png", png(60));
        File file = textured("paint.png");
        cook::Mesh top = cabin;
        for (Vec2& uv : top.uv0) uv.x = u + uv.x / 4;
        file.add_part("b", top);
        Json material = has_texture ? file.json["materials"][0] : Json::object();
        material.update({{"name", "m"}, {"alphaMode", mode}});
        file.primitive(1)["material"] = file.add("materials", material);
        return Imported(file.save(folder)).count(WRECK_PART_GLASS);
    };
    REQUIRE(panes("OPAQUE", true, 0.1F) == 0);
    CHECK(panes("BLEND", false, 0.1F) == panes("OPAQUE", false, 0.1F));
    CHECK(panes("BLEND", true, 0.1F) == 0);
    CHECK(panes("BLEND", true, 0.6F) > 0);
}

TEST_CASE("A model with every face twice is the single-sided model") {
    const cook::Mesh front = box({0, 0.6F, 0}, {1.8F, 1.2F, 4.4F}, 3);
    cook::Mesh back = front;
    std::ranges::reverse(back.indices);
    for (Vec3& normal : back.normals) normal = -normal;
    for (const bool back_first : {false, true}) {
        File file;
        file.add_part("a", back_first ? back : front);
        file.add_part("b", shuffled(back_first ? front : back, 1));
        const Imported imported(file.save(Folder()));
        REQUIRE(imported.model.meshes.size() == 1);
        const cook::Mesh& kept = imported.model.meshes[0];
        CHECK(kept.indices.size() == front.indices.size());
        CHECK(volume_of(kept) == Approx(1.8 * 1.2 * 4.4));
        CHECK(imported.model.preview.materials[kept.material].double_sided);
    }
}

TEST_CASE("Files from gltfpack and other tools read as their plain source does", "[shared]") {
    const auto folder = shared_file("cases/gltf/");
    if (!folder) return;
    CHECK(widest_uv(Imported(*folder + "packed.glb").model) ==
          Approx(widest_uv(Imported(*folder + "plain.gltf").model)).margin(1e-3));
    CHECK_THROWS_WITH(Imported(*folder + "packed-cz.glb"), mentions("gltfpack -cc"));
    CHECK_THROWS_WITH(Imported(*folder + "minversion.gltf"), mentions("minVersion"));
    CHECK(Imported(*folder + "hidden.gltf").height() == Approx(1.2));
    CHECK(Imported(*folder + "hidden-required.gltf").height() == Approx(1.2));
    CHECK(Imported(*folder + "node-weights.gltf").height() == Approx(1.7));
    CHECK(Imported(*folder + "two-boxes.gltf").height() > 1.3F);
}
