// From a file to a crashed car, and out to a file again.
#include "cook/cook.hpp"
#include "formats/files/images.hpp"
#include "formats/gltf/cooked.hpp"
#include "formats/gltf/editable.hpp"
#include "formats/gltf/export.hpp"
#include "formats/gltf/fixtures.hpp"
#include "formats/gltf/read.hpp"
#include "support/mentions.hpp"
#include "support/shared_data.hpp"
#include "tools/sample/car.hpp"

using namespace wreck;
using namespace wreck::test;

namespace {

const cook::Mesh file_body = box({0, 0.7F, 0}, {1.8F, 1.4F, 4.4F}, 8);

Cooked cook_path(const std::filesystem::path& path, const std::string& crash_mesh = "",
                 uint32_t forward = WRECK_AXIS_POSITIVE_Z) {
    const std::string text = path.string();
    auto file = host::get<wreck_cook_file>(wreck_cook_file_defaults);
    file.path = text.c_str();
    file.forward = forward;
    if (!crash_mesh.empty()) file.crash_mesh_path = crash_mesh.c_str();
    return Cooked([&](wreck_cooked** out) { return wreck_cook_gltf(&file, nullptr, out); });
}

File body_file(const cook::Mesh& mesh = file_body) {
    File file;
    file.add_part("body", mesh);
    return file;
}

}  // namespace

TEST_CASE("Nodes scaled by 0.01, by 100, unevenly or mirrored get the same dents") {
    const Folder folder;
    const std::vector<Vec3> expected =
        dents_at(cook_path(body_file().save(folder)).load().get(), file_body.positions);
    REQUIRE(farthest_apart(expected, file_body.positions) > 0.2F);
    for (const Vec3 scale :
         {Vec3{0.01F, 0.01F, 0.01F}, {100, 100, 100}, {3, 0.5F, 7}, {-1, 1, 1}}) {
        cook::Mesh local = file_body;
        for (Vec3& p : local.positions) p = {p.x / scale.x, p.y / scale.y, p.z / scale.z};
        for (Vec3& n : local.normals) n = normalize(multiply(n, scale));
        if (scale.x < 0) std::ranges::reverse(local.indices);
        File file = body_file(local);
        file.json["nodes"][0]["scale"] = {scale.x, scale.y, scale.z};
        const host::Asset asset = cook_path(file.save(folder)).load();
        CHECK(farthest_apart(dents_at(asset.get(), file_body.positions), expected) < 0.01F);
        const std::vector<Vec3> places = host::attribute_of(asset.get(), WRECK_ATTRIBUTE_POSITION);
        const std::vector<Vec3> normals = host::attribute_of(asset.get(), WRECK_ATTRIBUTE_NORMAL);
        for (size_t i = 0; i < places.size(); ++i)
            REQUIRE(dot(normals[i], places[i] - Vec3{0, 0.7F, 0}) > 0.69F);
    }
}

TEST_CASE("A crash mesh that is reordered and split differently cooks to the same bytes") {
    const Folder folder;
    const cook::Mesh wreck =
        moved(file_body, [](Vec3 p) { return Vec3{0, 0.03F * p.z, -0.2F * p.z}; });
    const auto with = [&](const cook::Mesh& mesh) {
        return cook_path(body_file().save(folder), body_file(mesh).save(folder, "b.glb").string());
    };
    const Cooked matching = with(wreck);
    CHECK(host::info_of(matching.load().get()).shape_count == 1);
    CHECK(with(shuffled(wreck, 7)).bytes == matching.bytes);
}

TEST_CASE("The C API names the file that it refuses, and tells what it guessed") {
    const Folder folder;
    const Cooked absent = cook_path(folder.path / "absent.glb");
    CHECK(absent.result == WRECK_ERROR_BAD_MODEL);
    CHECK_THAT(absent.message, mentions("absent.glb") && mentions("does not exist"));
    CHECK(cook_path(body_file().save(folder), "", 6).result == WRECK_ERROR_OUT_OF_RANGE);
    const Cooked guessed = cook_path(body_file().save(folder), "", WRECK_NONE);
    CHECK(guessed.message.empty());
    CHECK_THAT(guessed.warnings, mentions("--forward"));
}

TEST_CASE("The file for artists cooks to the same parts, joints and dents") {
    const cook::Model model = sample::make_car();
    cook::Warnings warnings;
    const host::Asset first = host::load(cook::cook(model, warnings));
    const Cooked cooked =
        cook_path(Folder().write("edit.glb", formats::gltf::write_editable(first.get(), &model)),
                  "", WRECK_NONE);
    CHECK(cooked.warnings == "");
    const host::Asset second = cooked.load();
    const wreck_asset_info info = host::info_of(first.get());
    REQUIRE(host::info_of(second.get()).part_count == info.part_count);
    CHECK(host::info_of(second.get()).lod_count == info.lod_count);
    CHECK(host::info_of(second.get()).point_count == info.point_count);
    CHECK(host::lod_of(second.get()).index_count < host::lod_of(first.get()).index_count * 1.1);
    const std::array vehicles{host::create(first.get()), host::create(second.get())};
    for (uint32_t i = 0; i < info.part_count; ++i) {
        const wreck_part_info was = host::part_of(first.get(), i);
        INFO(was.name);
        const uint32_t k = wreck_asset_find_part(second.get(), was.name);
        const wreck_part_info is = host::part_of(second.get(), k);
        CHECK(std::tie(is.kind, is.joint, is.wheel) == std::tie(was.kind, was.joint, was.wheel));
        CHECK(is.mass == Approx(was.mass));
        if (was.joint == WRECK_JOINT_NONE) continue;
        const auto a = host::get<wreck_joint>(wreck_vehicle_get_joint, vehicles[0].get(), i);
        const auto b = host::get<wreck_joint>(wreck_vehicle_get_joint, vehicles[1].get(), k);
        CHECK(distance(from_c(a.anchor), from_c(b.anchor)) < 0.001F);
        CHECK(a.max_angle == b.max_angle);
    }
    const std::vector<Vec3> places = model.meshes[0].positions;
    CHECK(farthest_apart(dents_at(first.get(), places), dents_at(second.get(), places)) < 0.05F);
}

TEST_CASE("An export keeps the source's materials and images, and holds the dents") {
    const Folder folder;
    const formats::Bytes picture =
        formats::encode_png(std::array<uint8_t, 4>{200, 2, 3, 255}, 1, 1);
    folder.write("red.png", std::as_bytes(std::span(picture)));
    File file = body_file();
    file.add("textures", {{"source", file.add("images", {{"uri", "red.png"}})}});
    file.primitive()["material"] = file.add("materials", Json::parse(R"({"name": "Livery",
        "pbrMetallicRoughness": {"baseColorTexture": {"index": 0}, "roughnessFactor": 0.25},
        "extensions": {"KHR_materials_sheen": {"sheenRoughnessFactor": 0.75}}})"));
    const host::Asset asset = cook_path(file.save(folder)).load();
    const host::Vehicle vehicle = crashed(asset.get(), scenario::Kind::wall);
    cook::Warnings warnings;
    const cook::Scene scene = formats::gltf::read_scene(
        folder.write("out.glb", formats::gltf::write_vehicle(asset.get(), vehicle.get(), {})),
        warnings);
    const cook::Material& material = scene.preview.materials.at(scene.meshes.at(0).material);
    CHECK(material.name == "Livery");
    CHECK(material.roughness == 0.25F);
    CHECK_THAT(material.gltf_json, mentions("\"sheenRoughnessFactor\":0.75"));
    const int texture = material.base_color_map.texture;
    const int image = scene.preview.textures.at(static_cast<size_t>(texture)).image;
    CHECK(scene.preview.images.at(static_cast<size_t>(image)).bytes == picture);
    CHECK(scene.meshes[0].positions == positions_of(asset.get(), vehicle.get()));
}

TEST_CASE("Khronos's samples cook, unless they are flat", "[shared]") {
    const auto folder = shared_file("gltf-samples");
    if (!folder) return;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(*folder)) {
        if (entry.path().extension() != ".gltf" && entry.path().extension() != ".glb") continue;
        INFO(entry.path());
        cook::Warnings warnings;
        const Vec3 size =
            bounds_of(formats::gltf::read_scene(entry.path(), warnings).meshes).size();
        const Cooked cooked = cook_path(entry.path(), "", WRECK_NONE);
        if (std::min({size.x, size.y, size.z}) < 0.02F * length(size)) {
            CHECK_THAT(cooked.message, mentions("so it is no vehicle"));
        } else {
            CHECK(cooked.message == "");
        }
    }
}
