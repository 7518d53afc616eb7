// Damage that is carried onto another cook.
#include "skin.hpp"
#include "state_test.hpp"
#include "tools/scenario/scenario.hpp"

#ifdef WRECK_HAS_COOKER
#include <wreck/cook.h>

#include "cook/cook.hpp"
#endif

using namespace wreck;
using namespace wreck::test;

namespace {

struct Carried {
    Carried(const wreck_asset* asset, const Bytes& saved, const wreck_asset* old_asset = nullptr)
        : carry(host::make<wreck_carry>(wreck_carry_create, asset, saved.data(), saved.size(),
                                        old_asset)),
          vehicle(host::create(asset)) {
        host::check(wreck_vehicle_carry(vehicle.get(), carry.get()));
    }

    std::vector<std::string> unmatched() const {
        const auto info = host::get<wreck_carry_info>(wreck_carry_get_info, carry.get());
        std::vector<std::string> names;
        for (uint32_t i = 0; i < info.part_count; ++i) {
            const auto part = host::get<wreck_carried_part>(wreck_carry_get_part, carry.get(), i);
            if (part.part == WRECK_NONE) names.emplace_back(part.name);
        }
        CHECK(names.size() == info.unmatched_count);
        return names;
    }

    Handle<wreck_carry> carry;
    host::Vehicle vehicle;
};

}  // namespace

TEST_CASE("Carried onto its own cook, damage keeps its vertices, its parts and its health") {
    for (uint64_t seed = 0; seed < 20; ++seed) {
        CAPTURE(seed);
        const host::Vehicle old = battered(small_car(), seed, 20 * static_cast<int>(seed));
        const Carried carried(small_car(), host::snapshot_of(old.get()));
        CHECK(carried.unmatched().empty());
        Mesh before(small_car());
        Mesh after(small_car());
        before.write(old.get());
        after.write(carried.vehicle.get());
        float farthest = 0;
        for (size_t i = 0; i < before.positions.size(); ++i)
            farthest = std::max(farthest, distance(before.positions[i], after.positions[i]));
        CHECK(farthest < 1e-3F);
        CHECK(before.paint == after.paint);
        const auto health = [](const host::Vehicle& v) {
            return host::get<wreck_health>(wreck_vehicle_get_health, v.get());
        };
        CHECK(health(carried.vehicle).engine == health(old).engine);
        CHECK(health(carried.vehicle).fire == health(old).fire);

        host::check(wreck_vehicle_update(carried.vehicle.get(), 0));
        for (uint32_t part = 0; part < host::info_of(small_car()).part_count; ++part) {
            CHECK(host::state_of(carried.vehicle.get(), part).attachment ==
                  host::state_of(old.get(), part).attachment);
            CHECK(host::state_of(carried.vehicle.get(), part).condition ==
                  host::state_of(old.get(), part).condition);
        }
    }
}

TEST_CASE("A bent frame is carried to a cook that has a frame, and dropped by one that has none") {
    const host::Vehicle old = host::create(car());
    scenario::run(car(), old.get(),
                  {.kind = scenario::Kind::side_pole, .km_h = 60, .aftermath_s = 0});
    const auto tail_of = [](const host::Vehicle& vehicle) {
        wreck_vec3 tail{0, 0.5F, -2.2F};
        host::check(wreck_vehicle_deform_mount(vehicle.get(), 0, &tail, &tail));
        return tail.x;
    };
    REQUIRE(tail_of(old) > 0.08F);
    const Bytes saved = host::snapshot_of(old.get());
    CHECK(tail_of(Carried(car("box"), saved).vehicle) == Approx(tail_of(old)).margin(0.02));
    CHECK(tail_of(Carried(small_car(), saved).vehicle) == Approx(0).margin(0.01));
}

TEST_CASE("A carry that cannot be made or applied says why") {
    const Bytes released = fixture("car.snapshot");
    wreck_carry* refused = nullptr;
    const auto create = [&](const Bytes& bytes, const wreck_asset* old_asset) {
        return wreck_carry_create(car("box"), bytes.data(), bytes.size(), old_asset, &refused);
    };
    CHECK(create(released, nullptr) == WRECK_ERROR_WRONG_ASSET);
    CHECK(create(released, car("cube")) == WRECK_ERROR_WRONG_ASSET);
    CHECK(create(fixture("car.packets"), nullptr) == WRECK_ERROR_WRONG_FORMAT);
    CHECK(create(Bytes(released.begin(), released.end() - 1), small_car()) == WRECK_ERROR_CORRUPT);
    CHECK(refused == nullptr);

    const Carried carried(car("box"), released, small_car());
    CHECK(carried.unmatched().size() > 1);
    wreck_carried_part part;
    CHECK(wreck_carry_get_part(carried.carry.get(), 1000, &part, sizeof part) ==
          WRECK_ERROR_BAD_INDEX);
    CHECK(wreck_vehicle_carry(host::create(small_car()).get(), carried.carry.get()) ==
          WRECK_ERROR_WRONG_ASSET);
    const Peer peer(car("box"), carried.vehicle.get(), perfect_link);
    CHECK(wreck_vehicle_carry(peer.vehicle.get(), carried.carry.get()) == WRECK_ERROR_WRONG_STATE);
}

#ifdef WRECK_HAS_COOKER
namespace {

// A box with a plate on its left side at each of these places along it, in metres at `scale` 1.
cook::Model plated_box(const std::vector<std::pair<std::string, float>>& plates, float scale = 1) {
    cook::Model model{.parts = {{.name = "body"}}, .keep_vertices = true};
    model.preview.materials = {{.name = "paint"}};
    const auto add_box = [&](Vec3 low, Vec3 size) {
        cook::Mesh mesh{.part = static_cast<uint32_t>(model.parts.size() - 1)};
        for (uint32_t corner = 0; corner < 8; ++corner) {
            const auto bit = [corner](int axis) { return static_cast<float>(corner >> axis & 1); };
            const Vec3 share{bit(0), bit(1), bit(2)};
            mesh.positions.push_back((low + multiply(size, share)) * scale);
            mesh.normals.push_back(normalize(share - Vec3{0.5F, 0.5F, 0.5F}));
        }
        mesh.indices = {0, 4, 6, 0, 6, 2, 1, 3, 7, 1, 7, 5, 0, 1, 5, 0, 5, 4,
                        2, 6, 7, 2, 7, 3, 0, 2, 3, 0, 3, 1, 4, 5, 7, 4, 7, 6};
        model.meshes.push_back(mesh);
    };
    add_box({-0.9F, 0, -2.2F}, {1.8F, 1.4F, 4.4F});
    for (const auto& [name, z] : plates) {
        model.parts.push_back({.name = name, .kind = WRECK_PART_PANEL});
        add_box({0.9F, 0.4F, z}, {0.02F, 0.5F, 0.6F});
    }
    return model;
}

host::Asset cooked(const cook::Model& model) {
    cook::Warnings warnings;
    return host::load(cook::cook(model, warnings, 1.5F));
}

// The places of the parts of this kind that are broken or gone.
std::vector<Vec3> lost(const wreck_asset* asset, const host::Vehicle& vehicle, uint32_t kind) {
    std::vector<Vec3> places;
    for (uint32_t part = 0; part < host::info_of(asset).part_count; ++part) {
        const wreck_part_state state = host::state_of(vehicle.get(), part);
        if (host::part_of(asset, part).kind == kind &&
            (state.carrier != 0 || state.condition == WRECK_BROKEN)) {
            places.push_back(from_c(host::part_of(asset, part).center));
        }
    }
    return places;
}

}  // namespace

TEST_CASE("Dents keep their depth between one crash shape and three, with no old asset") {
    cook::Model model = plated_box({});
    model.shape_count = 1;
    for (const Vec3 corner : model.meshes[0].positions)
        model.meshes[0].shapes[0].push_back(corner * -0.3F);
    const host::Asset one_shape = cooked(model);
    const bool from_one = GENERATE(false, true);
    const wreck_asset* from = from_one ? one_shape.get() : car("box");
    const wreck_asset* to = from_one ? car("box") : one_shape.get();
    const host::Vehicle old = host::create(from);
    scenario::run(from, old.get(), {.kind = scenario::Kind::wall, .km_h = 40});
    const Carried carried(to, host::snapshot_of(old.get()));
    const auto shortening = [](const wreck_asset* asset, const host::Vehicle& vehicle) {
        wreck_vec3 nose{0, 0.5F, host::info_of(asset).bounds_max.z};
        host::check(wreck_vehicle_deform_mount(vehicle.get(), 0, &nose, &nose));
        return 1 - nose.z / host::info_of(asset).bounds_max.z;
    };
    REQUIRE(shortening(from, old) > 0.05F);
    CHECK(shortening(to, carried.vehicle) == Approx(shortening(from, old)).epsilon(0.1));
}

TEST_CASE("Parts are matched by place where names have changed, and the rest are reported") {
    const host::Asset before = cooked(plated_box(
        {{"a", -2}, {"b", -1.3F}, {"gone", -0.6F}, {"old name", 0.1F}, {"moved", 0.8F}}));
    const host::Vehicle old = host::create(before.get());
    for (const char* name : {"a", "gone", "old name", "moved"}) {
        host::check(wreck_vehicle_set_attachment(
            old.get(), wreck_asset_find_part(before.get(), name), WRECK_DETACHED));
    }
    const float scale = GENERATE(1.0F, 2.5F);
    const host::Asset after =
        cooked(plated_box({{"moved", 1.5F}, {"new name", 0.1F}, {"b", -2}, {"a", -1.3F}}, scale));
    const Carried carried(after.get(), host::snapshot_of(old.get()));
    CHECK(carried.unmatched() == std::vector<std::string>{"gone"});
    for (const std::string name : {"moved", "new name", "b", "a"}) {
        const uint32_t part = wreck_asset_find_part(after.get(), name.c_str());
        CHECK((host::state_of(carried.vehicle.get(), part).attachment == WRECK_ATTACHED) ==
              (name == "a"));
    }
}

TEST_CASE("A derby-worn car of the first release is as worn on today's cook of its model") {
    const host::Asset released = host::load(fixture("blocks.wreck"));
    const Bytes saved = fixture("blocks.snapshot");
    const host::Vehicle old = host::create(released.get());
    REQUIRE(restore(old, saved) == WRECK_OK);

    auto file = host::get<wreck_cook_file>(wreck_cook_file_defaults);
    file.path = WRECK_FIXTURES "/blocks.glb";
    const auto made = host::make<wreck_cooked>(wreck_cook_gltf, &file, nullptr);
    const host::Asset today = host::load(host::bytes_of(made.get()));
    const Carried carried(today.get(), saved, released.get());
    for (int tick = 0; tick < 30; ++tick)
        host::check(wreck_vehicle_update(carried.vehicle.get(), 1.0F / 60));

    for (const Vec3 outward : faces) {
        CAPTURE(outward.x, outward.y, outward.z);
        // The old cook has too few vertices to measure, so both are asked about the new one's.
        const std::vector<SkinPoint> skin = skin_of(today.get(), outward);
        const auto crush_of = [&](const host::Vehicle& vehicle) {
            return mean_crush(skin, outward, [&](const SkinPoint& point) {
                wreck_vec3 place = to_c(point.rest);
                host::check(wreck_vehicle_deform_mount(vehicle.get(), 0, &place, &place));
                return from_c(place);
            });
        };
        CHECK(crush_of(carried.vehicle) == Approx(crush_of(old)).epsilon(0.1));
    }
    for (const uint32_t kind : {WRECK_PART_WHEEL, WRECK_PART_GLASS, WRECK_PART_LIGHT}) {
        const std::vector<Vec3> were = lost(released.get(), old, kind);
        const std::vector<Vec3> are = lost(today.get(), carried.vehicle, kind);
        CHECK(std::ranges::is_permutation(were, are,
                                          [](Vec3 a, Vec3 b) { return distance(a, b) < 0.05F; }));
    }
    CHECK_FALSE(lost(released.get(), old, WRECK_PART_GLASS).empty());
}
#endif
