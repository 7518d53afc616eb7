#include "formats/gltf/read.hpp"

#include <meshoptimizer.h>

#include "formats/files/images.hpp"
#include "formats/gltf/fixtures.hpp"
#include "runtime/base/random.hpp"
#include "support/mentions.hpp"
#include "support/shared_data.hpp"

using namespace wreck;
using namespace wreck::test;

namespace {

const cook::Mesh unit_box = box({}, {1, 1, 1});

cook::Scene read(const File& file, cook::Warnings& warnings) {
    return formats::gltf::read_scene(file.save(Folder()), warnings);
}

cook::Scene read(const File& file) {
    cook::Warnings warnings;
    return read(file, warnings);
}

// The least cosine between a vertex's normal and that of a triangle it belongs to.
float worst_normal(const cook::Mesh& mesh) {
    float worst = 1;
    for (size_t i = 0; i < mesh.indices.size(); ++i) {
        const auto corner = [&](size_t c) { return mesh.positions[mesh.indices[i - i % 3 + c]]; };
        const Vec3 face = normalize(cross(corner(1) - corner(0), corner(2) - corner(0)));
        worst = std::min(worst, dot(face, mesh.normals[mesh.indices[i]]));
    }
    return worst;
}

std::string tiny_png() {
    const formats::Bytes bytes = formats::encode_png(std::array<uint8_t, 4>{1, 2, 3, 4}, 1, 1);
    return {bytes.begin(), bytes.end()};
}

}  // namespace

TEST_CASE("Scaled, sheared and mirrored nodes keep their volume's sign and their normals") {
    Random random{5};
    for (int trial = 0; trial < 40; ++trial) {
        const float unit = std::array{0.01F, 1.0F, 100.0F}[random.below(3)];
        const auto factor = [&] {
            return random.between(0.3F, 3) * (random.below(2) ? 1.0F : -1.0F);
        };
        const Vec3 outer = Vec3{factor(), factor(), factor()} * unit;
        const Vec3 inner{factor(), factor(), factor()};
        const Quat turn = normalize(Quat{factor(), factor(), factor(), factor()});
        File file;
        const int parent = file.add_node({{"scale", {outer.x, outer.y, outer.z}}});
        file.add_node({{"mesh", file.add_mesh(unit_box)},
                       {"translation", {1, 2, 3}},
                       {"scale", {inner.x, inner.y, inner.z}},
                       {"rotation", {turn.x, turn.y, turn.z, turn.w}}},
                      parent);
        const cook::Scene scene = read(file);
        const cook::Mesh& mesh = scene.meshes.at(0);
        const float volume = std::abs(outer.x * outer.y * outer.z * inner.x * inner.y * inner.z);
        CHECK(volume_of(mesh) == Approx(volume).epsilon(1e-3));
        CHECK(worst_normal(mesh) > 0.9999F);
        CHECK(distance(scene.nodes.at(mesh.part).origin, multiply(outer, {1, 2, 3})) <
              1e-5F * unit);
    }
}

TEST_CASE("Strips and fans become triangles that face one way") {
    const bool fan = GENERATE(false, true);
    cook::Mesh mesh;
    mesh.positions = {{0, 1, 0}, {0, 0, 0}, {1, 1, 0}, {1, 0, 0}, {2, 1, 0}, {2, 0, 0}};
    if (fan) mesh.indices = {1, 3, 5, 4, 2, 0};
    File file;
    file.add_part("sheet", mesh);
    file.primitive()["mode"] = fan ? 6 : 5;
    const cook::Mesh result = read(file).meshes.at(0);
    REQUIRE(result.indices.size() == 12);
    float area = 0;
    for (size_t i = 0; i < 12; i += 3) {
        const auto corner = [&](size_t c) { return result.positions[result.indices[i + c]]; };
        area += cross(corner(1) - corner(0), corner(2) - corner(0)).z / 2;
    }
    CHECK(area == 2);
}

TEST_CASE("Missing normals are smooth on a curve and hard at an edge") {
    cook::Mesh cube = unit_box;
    cook::Mesh ball = moved(box({}, {1, 1, 1}, 12), [](Vec3 p) { return normalize(p) - p; });
    cube.normals = ball.normals = {};
    File file;
    file.add_part("cube", cube);
    file.add_part("ball", ball);
    const cook::Scene scene = read(file);
    CHECK(worst_normal(scene.meshes.at(0)) == 1);
    const cook::Mesh& round = scene.meshes.at(1);
    CHECK(round.positions.size() == ball.positions.size());
    for (size_t i = 0; i < round.positions.size(); ++i)
        REQUIRE(dot(round.normals[i], round.positions[i]) > 0.998F);
}

TEST_CASE("Quantised, interleaved, sparse and meshopt-packed positions are read") {
    struct Vertex {
        std::array<uint8_t, 4> color;
        std::array<int16_t, 4> position;
    };
    const std::vector<Vertex> vertices{
        {{255, 0, 0, 51}, {0, 0, 0}}, {{}, {32767, 0, 0}}, {{}, {0, 0, 0}}};
    File file;
    if (GENERATE(false, true)) {
        std::vector<uint8_t> packed(meshopt_encodeVertexBufferBound(3, sizeof(Vertex)));
        packed.resize(meshopt_encodeVertexBuffer(packed.data(), packed.size(), vertices.data(), 3,
                                                 sizeof(Vertex)));
        file.add_view(std::as_bytes(std::span(packed)));
        Json packing = file.json["bufferViews"][0];
        packing.update({{"count", 3}, {"byteStride", 12}, {"mode", "ATTRIBUTES"}});
        file.json["bufferViews"][0] = {{"buffer", 1},
                                       {"byteLength", 36},
                                       {"extensions", {{"EXT_meshopt_compression", packing}}}};
    } else {
        file.add_view(std::as_bytes(std::span(vertices)));
    }
    file.json["bufferViews"][0]["byteStride"] = 12;
    const int where =
        file.add_view(std::as_bytes(std::span<const uint8_t>(std::array<uint8_t, 1>{2})));
    const int what = file.add_view(
        std::as_bytes(std::span<const int16_t>(std::array<int16_t, 3>{0, -32768, 0})));
    const Json common{{"bufferView", 0}, {"count", 3.0}, {"normalized", true}};
    file.add("accessors", {{"byteOffset", 4},
                           {"componentType", 5122},
                           {"type", "VEC3"},
                           {"sparse",
                            {{"count", 1},
                             {"indices", {{"bufferView", where}, {"componentType", 5121}}},
                             {"values", {{"bufferView", what}}}}}});
    file.add("accessors", {{"componentType", 5121}, {"type", "VEC4"}});
    for (Json& accessor : file.json["accessors"]) accessor.update(common);
    file.add("meshes",
             Json::parse(R"({"primitives": [{"attributes": {"POSITION": 0, "COLOR_0": 1}}]})"));
    file.add_node({{"mesh", 0}});
    const cook::Mesh mesh = read(file).meshes.at(0);
    CHECK(mesh.positions == std::vector<Vec3>{{0, 0, 0}, {1, 0, 0}, {0, -1, 0}});
    CHECK(mesh.colors.at(0) == Vec4{1, 0, 0, 0.2F});
}

TEST_CASE("Each instance is a node of its own") {
    File file;
    const int places = file.add_accessor(std::vector<Vec3>{{1, 0, 0}, {-1, 0, 0}}, "VEC3");
    const int scales = file.add_accessor(std::vector<Vec3>{{1, 1, 1}, {-2, 1, 1}}, "VEC3");
    file.add_node({{"mesh", file.add_mesh(unit_box)}, {"translation", {0, 5, 0}}});
    file.json["nodes"][0]["extensions"]["EXT_mesh_gpu_instancing"]["attributes"] = {
        {"TRANSLATION", places}, {"SCALE", scales}};
    const cook::Scene scene = read(file);
    REQUIRE(scene.meshes.size() == 2);
    CHECK(scene.meshes[0].part != scene.meshes[1].part);
    CHECK(bounds_of({&scene.meshes[1], 1}).center() == Vec3{-1, 5, 0});
    CHECK(volume_of(scene.meshes[1]) == Approx(2));
}

TEST_CASE("A skinned mesh is posed by its joints alone and split among them") {
    cook::Mesh mesh;
    mesh.positions = {{0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {2, 0, 0}, {3, 0, 0}, {2, 1, 0}};
    File file;
    const int skinned = file.add_part("van", mesh);
    const int body = file.add_node({{"name", "body"}});
    const int door = file.add_node({{"name", "door"}, {"translation", {2, 0, 7}}}, body);
    using Joints = std::array<uint8_t, 4>;
    std::vector<Joints> joints(6);
    std::fill(joints.begin() + 3, joints.end(), Joints{1});
    file.primitive()["attributes"]["JOINTS_0"] = file.add_accessor(joints, "VEC4", 5121);
    file.primitive()["attributes"]["WEIGHTS_0"] =
        file.add_accessor(std::vector<Vec4>(6, {1, 0, 0, 0}), "VEC4");
    std::vector<std::array<float, 16>> unbind(2, {1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1});
    unbind[1][12] = -2;
    file.add("skins", {{"joints", {body, door}},
                       {"inverseBindMatrices", file.add_accessor(unbind, "MAT4")}});
    file.json["nodes"][static_cast<size_t>(skinned)].update(
        {{"skin", 0}, {"translation", {100, 0, 0}}});
    const cook::Scene scene = read(file);
    REQUIRE(scene.meshes.size() == 2);
    CHECK(scene.nodes[scene.meshes[1].part].name == "door");
    CHECK(scene.meshes[0].positions[1] == Vec3{1, 0, 0});
    CHECK(scene.meshes[1].positions[1] == Vec3{3, 0, 7});
}

TEST_CASE("A node that is listed as a root and as a child is read once") {
    File file;
    const int child = file.add_part("wheel", unit_box, file.add_node({{"translation", {4, 0, 0}}}));
    file.json["scenes"][0]["nodes"] = {child, 0};
    const cook::Scene scene = read(file);
    REQUIRE(scene.meshes.size() == 1);
    CHECK(bounds_of(scene.meshes).center() == Vec3{4, 0, 0});
}

TEST_CASE("Textures that are missing or undecodable are warnings") {
    const Folder folder;
    std::filesystem::create_directory(folder.path / "maps");
    folder.write("maps/red paint.png", tiny_png());
    folder.write("noise.png", "not a picture");
    folder.write("cut.png", tiny_png().substr(0, 45));
    File file;
    file.add_part("body", unit_box);
    file.primitive()["material"] = 0;
    for (const char* uri : {"maps\\red%20paint.png", "gone.png", "noise.png", "cut.png"}) {
        file.add("textures", {{"source", file.add("images", {{"uri", uri}})}});
    }
    file.add("materials",
             Json::parse(R"({"pbrMetallicRoughness": {"baseColorTexture": {"index": 0}},
        "emissiveFactor": [1, 1, 1],
        "normalTexture": {"index": 1}, "emissiveTexture": {"index": 2}, "occlusionTexture": {"index": 3}})"));
    cook::Warnings warnings;
    const cook::Preview preview = formats::gltf::read_scene(file.save(folder), warnings).preview;
    std::ranges::sort(warnings);
    REQUIRE(warnings.size() == 3);
    CHECK_THAT(warnings[0], mentions("\"cut.png\" is truncated"));
    CHECK_THAT(warnings[1], mentions("\"gone.png\" is missing"));
    CHECK_THAT(warnings[2], mentions("\"noise.png\" cannot be decoded"));
    REQUIRE(preview.images.size() == 1);
    CHECK(preview.images[0].bytes.size() == tiny_png().size());
    CHECK(preview.materials.at(0).base_color_map.texture == 0);
    CHECK(preview.materials.at(0).normal_map.texture == -1);
    CHECK(preview.materials.at(0).emissive == Vec3{});
}

TEST_CASE("A texture on a high UV set keeps its coordinates") {
    File file;
    file.add_part("body", unit_box);
    const std::vector<Vec2> fifth(24, {0.25F, 0.75F});
    file.primitive()["attributes"]["TEXCOORD_4"] = file.add_accessor(fifth, "VEC2");
    file.primitive()["material"] = 0;
    const std::string image = tiny_png();
    file.add(
        "textures",
        {{"source",
          file.add("images", {{"bufferView", file.add_view(std::as_bytes(std::span(image)))}})}});
    file.add(
        "materials",
        Json::parse(
            R"({"normalTexture": {"index": 0}, "occlusionTexture": {"index": 0, "texCoord": 4}})"));
    const cook::Scene scene = read(file);
    CHECK(scene.preview.materials.at(0).occlusion_map.uv_set == 1);
    CHECK(scene.meshes.at(0).uv0 == unit_box.uv0);
    CHECK(scene.meshes.at(0).uv1 == fifth);
}

TEST_CASE("A byte-order mark, CRLF and the wrong file suffix change nothing") {
    const Folder folder;
    File file;
    file.add_part("body", unit_box);
    folder.write("100% car.bin", file.binary);
    file.json["buffers"].push_back({{"uri", "100% car.bin"}, {"byteLength", file.binary.size()}});
    std::string text = "\xEF\xBB\xBF";
    for (const char c : file.json.dump(1)) text += c == '\n' ? "\r\n" : std::string(1, c);
    cook::Warnings warnings;
    CHECK(
        formats::gltf::read_scene(folder.write("car.GLB", text), warnings).meshes.at(0).positions ==
        unit_box.positions);
}

TEST_CASE("Khronos's samples have the geometry that they describe", "[shared]") {
    struct Sample {
        const char* path;
        size_t triangles;
        Vec3 low, high;
    };
    const Vec3 half{0.5F, 0.5F, 0.5F};
    const Sample samples[]{
        {"Box/glTF-Draco/Box.gltf", 12, -half, half},
        {"BoxInterleaved/glTF/BoxInterleaved.gltf", 12, -half, half},
        {"Box With Spaces/glTF/Box With Spaces.gltf", 12, half * -2, half * 2},
        {"AnimatedMorphCube/glTF-Quantized/AnimatedMorphCube.gltf", 12, half * -2, half * 2},
        {"MeshPrimitiveModes/glTF/MeshPrimitiveModes.gltf", 16, {-2.866F, -4, 0}, {2.866F, -2, 0}},
        {"MultipleScenes/glTF/MultipleScenes.gltf", 2, {}, {1, 1, 0}},
        {"SimpleMorph/glTF/SimpleMorph.gltf", 1, {}, {1, 1.5F, 0}},
        {"SimpleSkin/glTF/SimpleSkin.gltf", 8, {-0.5F, 0, 0}, {0.5F, 2, 0}},
        {"SimpleSparseAccessor/glTF-Embedded/SimpleSparseAccessor.gltf", 12, {}, {6, 4, 0}},
        {"TriangleWithoutIndices/glTF/TriangleWithoutIndices.gltf", 1, {}, {1, 1, 0}},
        {"Unicode❤♻Test/glTF/Unicode❤♻Test.gltf", 2, {}, {1, 1, 0}}};
    for (const Sample& sample : samples) {
        const auto path = shared_file(std::string("gltf-samples/") + sample.path);
        if (!path) return;
        INFO(sample.path);
        cook::Warnings warnings;
        const cook::Scene scene = formats::gltf::read_scene(*path, warnings);
        size_t corners = 0;
        for (const cook::Mesh& mesh : scene.meshes) corners += mesh.indices.size();
        CHECK(corners == 3 * sample.triangles);
        CHECK(distance(bounds_of(scene.meshes).low, sample.low) < 0.005F);
        CHECK(distance(bounds_of(scene.meshes).high, sample.high) < 0.005F);
    }
}

TEST_CASE("Draco, meshopt and WebP give the same car as the plain file", "[shared]") {
    const auto folder = shared_file("cars/concept/car_concept_");
    if (!folder) return;
    cook::Warnings warnings;
    const cook::Scene plain = formats::gltf::read_scene(*folder + "plain.glb", warnings);
    for (const char* name : {"draco.glb", "meshopt_webp.glb"}) {
        const cook::Scene packed = formats::gltf::read_scene(*folder + name, warnings);
        CHECK(distance(bounds_of(packed.meshes).low, bounds_of(plain.meshes).low) < 0.002F);
        CHECK(distance(bounds_of(packed.meshes).high, bounds_of(plain.meshes).high) < 0.002F);
        CHECK(packed.preview.images.size() == plain.preview.images.size());
        for (const cook::Image& image : packed.preview.images)
            CHECK(image.mime_type == "image/png");
    }
    for (const std::string& warning : warnings) CHECK_THAT(warning, mentions("variants"));
}
