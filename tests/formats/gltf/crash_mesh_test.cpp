#include "cook/crash_mesh/match.hpp"
#include "cook/crash_mesh/shapes.hpp"
#include "cook/geometry/blend.hpp"
#include "cook/scene/levels.hpp"
#include "formats/gltf/fixtures.hpp"
#include "formats/import.hpp"
#include "formats/lods/lods.hpp"
#include "support/mentions.hpp"
#include "tools/sample/car.hpp"

using namespace wreck;
using namespace wreck::test;

namespace {

// A nose pushed in by half a metre, rumpled, and a dent in one side.
Vec3 crash_offset(Vec3 p) {
    const float nose = smoothstep(0.6F, 2.3F, p.z);
    const float side = smoothstep(0.2F, 0.9F, p.x) * smoothstep(0.9F, 0, std::abs(p.z + 0.5F));
    return {-0.2F * side, 0.06F * nose * std::sin(7 * p.z + 2 * p.x), -0.5F * nose};
}

cook::Mesh body_in(uint32_t cells) { return box({0, 0.7F, 0}, {1.8F, 1.2F, 4.4F}, cells); }
cook::Mesh hood(uint32_t cells) { return box({0, 1.4F, 1.4F}, {1.4F, 0.1F, 1.2F}, cells); }

void match(cook::Mesh& pristine, const cook::Mesh& crashed) {
    cook::set_crash_offsets(std::array{&pristine}, std::array{&crashed},
                            length(bounds_of(std::array{body_in(1)}).size()));
}

// The distances between the offsets that were found and the true ones, ascending.
std::vector<float> errors(std::span<const cook::Mesh> meshes) {
    std::vector<float> all;
    for (const cook::Mesh& mesh : meshes) {
        for (size_t i = 0; i < mesh.positions.size(); ++i) {
            all.push_back(distance(mesh.shapes[0].at(i), crash_offset(mesh.positions[i])));
        }
    }
    std::ranges::sort(all);
    return all;
}

float worst_error(const cook::Mesh& mesh) { return errors({&mesh, 1}).back(); }

float distance_to(const cook::Mesh& mesh, Vec3 point) {
    float least = INFINITY;
    for (size_t t = 0; t < mesh.indices.size() / 3; ++t) {
        const cook::Spot spot =
            cook::nearest_spot(mesh.positions, cook::triangle_of(mesh, t), point);
        least = std::min(least, distance(cook::blend(mesh.positions, spot), point));
    }
    return least;
}

cook::Scene import(const File& file, const File* second = nullptr, cook::Warnings* out = nullptr) {
    const Folder folder;
    cook::Warnings warnings;
    return formats::import_scene(file.save(folder),
                                 second ? second->save(folder, "crashed.glb") : "",
                                 out ? *out : warnings);
}

cook::Mesh joined(std::span<const cook::Mesh> meshes) {
    cook::Mesh all;
    for (const cook::Mesh& mesh : meshes) {
        for (const uint32_t i : mesh.indices)
            all.indices.push_back(i + static_cast<uint32_t>(all.positions.size()));
        all.positions.insert(all.positions.end(), mesh.positions.begin(), mesh.positions.end());
    }
    return all;
}

std::vector<Vec3> offsets_of(const cook::Mesh& mesh) {
    std::vector<Vec3> offsets;
    for (const Vec3 position : mesh.positions) offsets.push_back(crash_offset(position));
    return offsets;
}

}  // namespace

TEST_CASE("A crash mesh that is reordered and split differently gives the same offsets") {
    for (const uint32_t cells : {1U, 2U, 9U}) {
        cook::Mesh matching = body_in(cells);
        const cook::Mesh crashed = moved(matching, crash_offset);
        match(matching, crashed);
        CHECK(worst_error(matching) < 1e-6F);
        for (uint64_t seed = 0; seed < 4; ++seed) {
            cook::Mesh other = body_in(cells);
            match(other, shuffled(crashed, seed));
            CHECK(other.shapes[0] == matching.shapes[0]);
        }
    }
}

TEST_CASE("Identical slats are told apart although they move farther than they lie apart") {
    std::vector<cook::Mesh> pieces{body_in(12)};
    for (int i = 0; i < 12; ++i)
        pieces.push_back(box({0, 1.32F, 1 + 0.1F * static_cast<float>(i)}, {1, 0.02F, 0.03F}));
    cook::Mesh car = joined(pieces);
    match(car, shuffled(moved(car, crash_offset), 1));
    CHECK(worst_error(car) < 1e-6F);
}

TEST_CASE("The whole sample car is matched through a shuffle, without names or UVs") {
    cook::Mesh car = joined(sample::make_car().meshes);
    match(car, shuffled(moved(car, crash_offset), 2));
    const std::vector<float> all = errors({&car, 1});
    CHECK(all[all.size() * 99 / 100] < 1e-5F);
    CHECK(all.back() < 0.03F);
}

TEST_CASE("A few quads cut along the other diagonal do no harm") {
    cook::Mesh pristine = body_in(16);
    cook::Mesh crashed = moved(pristine, crash_offset);
    for (size_t quad = 20; quad < crashed.indices.size() / 6; quad += 97) {
        uint32_t* q = &crashed.indices[6 * quad];
        q[2] = q[5];
        q[3] = q[1];
    }
    match(pristine, shuffled(crashed, 3));
    const std::vector<float> all = errors({&pristine, 1});
    CHECK(all[all.size() * 9 / 10] < 1e-6F);
    CHECK(all.back() < 0.03F);
}

TEST_CASE("With another topology, full damage lies on the artist's surface and covers it") {
    cook::Mesh pristine = body_in(20);
    cook::Mesh crashed = moved(body_in(15), crash_offset);
    float allowed = 0.04F;  // m: the coarser mesh itself departs from the formula by about 0.03
    SECTION("with the same UV layout") {}
    SECTION("without UVs") {
        crashed.uv0.clear();
        allowed = 0.2F;
    }
    SECTION("unwrapped afresh") {
        for (Vec2& uv : crashed.uv0) uv = {uv.y, uv.x};
        allowed = 0.2F;
    }
    match(pristine, crashed);
    CHECK(worst_error(pristine) < allowed);
    cook::Mesh result = pristine;
    for (size_t i = 0; i < result.positions.size(); ++i) result.positions[i] += result.shapes[0][i];
    float off = 0;
    float bare = 0;
    for (size_t i = 0; i < result.positions.size(); i += 3)
        off = std::max(off, distance_to(crashed, result.positions[i]));
    for (size_t i = 0; i < crashed.positions.size(); i += 3)
        bare = std::max(bare, distance_to(result, crashed.positions[i]));
    CHECK(off < 1e-4F);
    CHECK(bare < 0.05F);
    CHECK(volume_of(result) == Approx(volume_of(crashed)).epsilon(0.01));
}

TEST_CASE("A lamp is followed although it is carried many times its own size") {
    const auto lamp = [](uint32_t cells) {
        return box({0.6F, 0.7F, 2.2F}, {0.1F, 0.1F, 0.06F}, cells);
    };
    cook::Mesh pristine = lamp(4);
    const uint32_t cells = GENERATE(4U, 3U);
    match(pristine, shuffled(moved(lamp(cells), crash_offset), 6));
    CHECK(worst_error(pristine) < (cells == 4 ? 1e-6F : 0.03F));
}

TEST_CASE("A seat that the crash mesh leaves out is not pulled onto the skin") {
    const cook::Mesh seat = box({-0.45F, 0.55F, -1}, {0.5F, 0.5F, 0.5F}, 3);
    cook::Mesh car = joined(std::array{seat, body_in(20)});
    match(car, moved(body_in(15), crash_offset));
    for (size_t i = 0; i < seat.positions.size(); ++i) REQUIRE(length(car.shapes[0][i]) < 0.07F);
}

TEST_CASE("Morph targets, crash nodes and a second file say the same") {
    File file;
    const int root = file.add_node({{"name", "car"}});
    file.add_part("Body", body_in(6), root);
    file.add_part("Hood", hood(4), root);
    const cook::Mesh crashed_body = shuffled(moved(body_in(6), crash_offset), 4);
    const cook::Mesh crashed_hood = shuffled(moved(hood(4), crash_offset), 5);
    std::optional<File> second;
    SECTION("morph targets, one left at full weight") {
        file.add_morph_target(0, "Crash", offsets_of(body_in(6)));
        file.add_morph_target(1, "hood_damaged", offsets_of(hood(4)));
        file.json["meshes"][0]["weights"] = {1};
    }
    SECTION("nodes") {
        file.add_part("hood CRASH", crashed_hood);
        file.add_part("Body_crash.001", crashed_body, root);
    }
    SECTION("a copied group") {
        const int group = file.add_node({{"name", "car_crash"}});
        file.add_part("Body.001", crashed_body, group);
        file.add_part("Hood.001", crashed_hood, group);
    }
    SECTION("a file whose names mislead") {
        second.emplace().add_part("Hood", crashed_body);
        second->add_part("Body", crashed_hood);
    }
    SECTION("a file of one mesh") {
        second.emplace().add_part("wreckage", joined(std::array{crashed_hood, crashed_body}));
    }
    cook::Warnings warnings;
    const cook::Scene scene = import(file, second ? &*second : nullptr, &warnings);
    REQUIRE(scene.meshes.size() == 2);
    CHECK(scene.meshes[0].positions == body_in(6).positions);
    CHECK(errors(scene.meshes).back() < 1e-6F);
    CHECK(warnings.empty());
}

TEST_CASE("A lone morph target with no name of its own is a crash mesh, unless it is animated") {
    File file;
    file.add_part("body", body_in(2));
    file.add_morph_target(0, GENERATE("", "Key 1"), offsets_of(body_in(2)));
    cook::Warnings warnings;
    CHECK(worst_error(import(file, nullptr, &warnings).meshes.at(0)) == 0);
    CHECK_THAT(warnings.at(0), mentions("took the nameless morph target"));
    file.add("animations", {{"name", "flex"}});
    CHECK(import(file).meshes.at(0).shapes[0].empty());
}

TEST_CASE("What is no crash mesh is not taken for one") {
    File file;
    file.add_part("body", body_in(2));
    file.add_part("crash_bar", hood(1));
    cook::Warnings warnings;
    SECTION("another morph target") {
        file.add_morph_target(0, "wide_body_kit", offsets_of(body_in(2)));
        const cook::Scene scene = import(file, nullptr, &warnings);
        CHECK(scene.meshes.size() == 2);
        CHECK(scene.meshes.at(0).shapes[0].empty());
        CHECK_THAT(warnings.at(0), mentions("not taken for a crash mesh"));
    }
    SECTION("a misspelt node") {
        file.add_part("hod_crash", hood(1));
        CHECK(import(file, nullptr, &warnings).meshes.at(0).shapes[0].empty());
        CHECK_THAT(warnings.at(0), mentions("\"hod_crash\" fits nothing"));
    }
    SECTION("a file in other units") {
        File second;
        second.add_part("body", moved(body_in(2), [](Vec3 p) { return p * 99; }));
        CHECK_THROWS_WITH(import(file, &second), mentions("crashed.glb") && mentions("unit"));
    }
}

TEST_CASE("A crash mesh of most of the car is its only shape, and one of a part is one of three") {
    cook::Model model{{body_in(20), hood(4), body_in(5)}, {{"body"}, {"hood", WRECK_PART_HOOD}}};
    model.meshes[1].part = 1;
    model.meshes[2].lod = 1;
    SECTION("the body") {
        model.meshes[0].shapes[0] = offsets_of(model.meshes[0]);
        cook::settle_shapes(model);
        CHECK(model.shape_count == 1);
        CHECK(worst_error(model.meshes[1]) < 0.06F);
        CHECK(worst_error(model.meshes[2]) < 1e-5F);
    }
    SECTION("the hood") {
        const std::vector<Vec3> offsets = model.meshes[1].shapes[0] = offsets_of(model.meshes[1]);
        cook::settle_shapes(model);
        CHECK(model.shape_count == 3);
        CHECK(model.meshes[1].shapes[2] == offsets);
        CHECK(model.meshes[1].shapes[0] == std::vector<Vec3>(offsets.size()));
        CHECK(model.meshes[0].shapes[2].empty());
    }
}

TEST_CASE("LODs by name, by group and by MSFT_lod are each the whole car") {
    File file;
    file.add_part("wheel", box({1, 0, 1}, {0.2F, 0.6F, 0.6F}));
    SECTION("suffixes") {
        file.add_part("body_LOD2", body_in(2));
        file.add_part("body_LOD0", body_in(8));
        file.add_part("Body lod 1", body_in(4));
        file.add_part("hood.LOD1", hood(1), file.add_part("hood", hood(3)));
    }
    SECTION("groups") {
        for (const uint32_t lod : {0U, 1U, 2U}) {
            const int group = file.add_node({{"name", "car_LOD" + std::to_string(lod + 1)}});
            file.add_part("body", body_in(8 >> lod), group);
            file.add_part("hood", hood(lod == 0 ? 3 : 1), group);
        }
    }
    SECTION("the extension") {
        const auto coarse = [&file](const cook::Mesh& mesh) {
            return file.add("nodes", {{"mesh", file.add_mesh(mesh)}});
        };
        const Json bodies{{"MSFT_lod", {{"ids", {coarse(body_in(4)), coarse(body_in(2))}}}}};
        const Json hoods{{"MSFT_lod", {{"ids", {coarse(hood(1))}}}}};
        file.add_node(
            {{"name", "body"}, {"mesh", file.add_mesh(body_in(8))}, {"extensions", bodies}});
        file.add_node({{"name", "hood"}, {"mesh", file.add_mesh(hood(3))}, {"extensions", hoods}});
    }
    const cook::Scene scene = import(file);
    std::map<std::string, std::vector<size_t>> squares;  // on a face, by LOD
    for (const cook::Mesh& mesh : scene.meshes) {
        std::vector<size_t>& list = squares[scene.nodes[mesh.part].name];
        list.resize(3);
        list.at(mesh.lod) += mesh.indices.size() / 36;
    }
    CHECK(squares ==
          decltype(squares){{"body", {64, 16, 4}}, {"hood", {9, 1, 1}}, {"wheel", {1, 1, 1}}});
}

TEST_CASE("Generated LODs are coarser and keep the car's parts and outline") {
    cook::Model model = sample::make_car();
    std::erase_if(model.meshes, [](const cook::Mesh& mesh) { return mesh.lod != 0; });
    model.lod_count = 3;
    formats::generate_lods(model);
    std::array<std::vector<cook::Mesh>, 3> lods;
    for (const cook::Mesh& mesh : model.meshes) lods.at(mesh.lod).push_back(mesh);
    for (size_t lod = 1; lod < 3; ++lod) {
        CHECK(lods[lod].size() == lods[0].size());
        CHECK(joined(lods[lod]).indices.size() < joined(lods[lod - 1]).indices.size() * 8 / 10);
        CHECK(distance(bounds_of(lods[lod]).size(), bounds_of(lods[0]).size()) < 0.03F);
    }
}
