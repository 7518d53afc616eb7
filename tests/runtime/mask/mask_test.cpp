#include <wreck/wreck.h>

#include <memory>
#include <numeric>

#include "cook/cook.hpp"
#include "cook/pack/uv_overlap.hpp"
#include "runtime/base/random.hpp"
#include "runtime/base/space.hpp"
#include "support/catch.hpp"
#include "tools/sample/car.hpp"

using namespace wreck;

namespace {

// A rectangle of the car, and the rectangle of the texture that it wears.
struct Panel {
    Vec3 corner, along, up;
    Vec2 uv_corner, uv_along, uv_up;
    uint32_t part = 0;

    Vec3 place(float s, float t) const { return corner + along * s + up * t; }
    Vec2 uv(float s, float t) const {
        return {uv_corner.x + uv_along.x * s + uv_up.x * t,
                uv_corner.y + uv_along.y * s + uv_up.y * t};
    }
};

// The left side is two islands that meet at z = 0, and the second is turned in the texture.
constexpr Panel left_front{{0.9F, 0, 2}, {0, 0, -2}, {0, 1.2F, 0}, {0.05F, 0.05F}, {0.36F, 0},
                           {0, 0.22F},   1};
constexpr Panel left_rear{{0.9F, 0, 0},   {0, 0, -2}, {0, 1.2F, 0},
                          {0.67F, 0.09F}, {0, 0.36F}, {0.22F, 0}};
constexpr Panel right_front{{-0.9F, 0, 0}, {0, 0, 2}, {0, 1.2F, 0}, {0.05F, 0.5F}, {0.36F, 0},
                            {0, 0.22F},    2};
constexpr Panel roof{{0.9F, 1.2F, 2}, {0, 0, -4}, {-1.8F, 0, 0},
                     {0.1F, 0.8F},    {0.7F, 0},  {0, 0.15F}};

cook::Model model_of(const std::vector<Panel>& panels) {
    cook::Model model;
    model.parts = {{"body"}, {"left", WRECK_PART_DOOR}, {"right", WRECK_PART_DOOR}};
    model.preview.materials = {{.name = "paint", .surface = WRECK_SURFACE_PAINT}};
    for (const Panel& panel : panels) {
        cook::Mesh mesh{.part = panel.part, .indices = {0, 1, 2, 0, 2, 3}};
        for (const auto [s, t] : {Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 1}}) {
            mesh.positions.push_back(panel.place(s, t));
            mesh.normals.push_back(normalize(cross(panel.along, panel.up)));
            mesh.uv0.push_back(panel.uv(s, t));
        }
        model.meshes.push_back(mesh);
    }
    return model;
}

cook::Model unique_car() { return model_of({left_front, left_rear, right_front, roof}); }

cook::Model mirrored_car() {
    Panel mirrored = right_front;
    mirrored.uv_corner = left_front.uv(1, 0);
    mirrored.uv_along.x *= -1;
    return model_of({left_front, left_rear, mirrored, roof});
}

cook::Model palette_car() {
    cook::Model model = unique_car();
    for (cook::Mesh& mesh : model.meshes) mesh.uv0.assign(4, {0.3F, 0.6F});
    return model;
}

template <typename T>
using Owned = std::unique_ptr<T, void (*)(T*)>;

struct Car {
    Owned<wreck_asset> asset{nullptr, wreck_asset_destroy};
    Owned<wreck_vehicle> vehicle{nullptr, wreck_vehicle_destroy};

    explicit Car(cook::Model model) {
        cook::Warnings warnings;
        const std::vector<std::byte> file = cook::cook(std::move(model), warnings);
        wreck_asset* loaded = nullptr;
        REQUIRE(wreck_asset_load(file.data(), file.size(), nullptr, &loaded) == WRECK_OK);
        asset.reset(loaded);
        wreck_vehicle* made = nullptr;
        REQUIRE(wreck_vehicle_create(loaded, nullptr, &made) == WRECK_OK);
        vehicle.reset(made);
    }

    void scratch(Vec3 center, float radius) const {
        const wreck_mark mark{to_c(center), radius, 1, 0, 0};
        REQUIRE(wreck_vehicle_paint(vehicle.get(), &mark, sizeof mark) == WRECK_OK);
    }
};

wreck_mask_settings square_mask(uint32_t side) {
    wreck_mask_settings settings;
    wreck_mask_settings_defaults(&settings, sizeof settings);
    settings.width = settings.height = side;
    return settings;
}

struct Mask {
    const Car& car;
    Owned<wreck_mask_layout> layout{nullptr, wreck_mask_layout_destroy};
    wreck_mask_info info{};
    wreck_mask_target target{};
    std::vector<uint8_t> texels;

    explicit Mask(const Car& shown, const wreck_mask_settings& settings = square_mask(256))
        : car(shown) {
        wreck_mask_layout* made = nullptr;
        REQUIRE(wreck_mask_layout_create(car.asset.get(), &settings, &made) == WRECK_OK);
        layout.reset(made);
        wreck_mask_layout_get_info(made, &info, sizeof info);
        texels.resize(size_t{4} * info.width * info.height, 77);
        wreck_mask_target_defaults(&target, sizeof target);
        target.texels = texels.data();
        target.capacity = texels.size();
        REQUIRE(write() == WRECK_OK);
    }

    wreck_result write() {
        return wreck_vehicle_write_mask(car.vehicle.get(), layout.get(), &target);
    }

    // As a graphics card would: box-filtered mips, read bilinearly.
    float sample(Vec2 uv, int mip = 0, size_t channel = 0) const {
        const int block = 1 << mip;
        const auto average = [&](int column, int row) {
            float sum = 0;
            for (int i = 0; i < block * block; ++i) {
                const size_t x = (column * block + i % block + info.width) % info.width;
                const size_t y = (row * block + i / block + info.height) % info.height;
                sum += static_cast<float>(texels[4 * (y * info.width + x) + channel]);
            }
            return sum / static_cast<float>(255 * block * block);
        };
        const float x = uv.x * static_cast<float>(info.width >> mip) - 0.5F;
        const float y = uv.y * static_cast<float>(info.height >> mip) - 0.5F;
        const auto column = static_cast<int>(std::floor(x));
        const auto row = static_cast<int>(std::floor(y));
        const auto along = [&](int r) {
            return mix(average(column, r), average(column + 1, r), x - std::floor(x));
        };
        return mix(along(row), along(row + 1), y - std::floor(y));
    }
};

}  // namespace

TEST_CASE("the mask agrees with the vertices' paint on the sample car") {
    const Car car(sample::make_car());
    car.scratch({0.9F, 0.6F, 0.3F}, 0.8F);
    car.scratch({-0.3F, 0.9F, 1.6F}, 0.6F);
    wreck_mask_settings settings = square_mask(1024);
    const Mask mask(car, settings);
    CHECK(mask.info.shared_texels < mask.info.used_texels / 100);

    wreck_lod_info lod;
    wreck_asset_get_lod(car.asset.get(), 0, &lod, sizeof lod);
    std::vector<Vec2> uvs(lod.vertex_count);
    std::vector<Vec3> paint(lod.vertex_count);
    std::vector<uint32_t> indices(lod.index_count);
    const wreck_stream uv_stream{uvs.data(), uvs.size() * sizeof(Vec2), 0, WRECK_FORMAT_FLOAT2};
    REQUIRE(wreck_asset_read_attribute(car.asset.get(), 0, WRECK_ATTRIBUTE_UV0, &uv_stream) ==
            WRECK_OK);
    wreck_asset_read_indices(car.asset.get(), 0, 0, indices.data(), indices.size());
    wreck_vertex_target target;
    wreck_vertex_target_defaults(&target, sizeof target);
    target.paint = {paint.data(), paint.size() * sizeof(Vec3), 0, WRECK_FORMAT_FLOAT3};
    REQUIRE(wreck_vehicle_write_vertices(car.vehicle.get(), &target) == WRECK_OK);

    size_t marked = 0;
    size_t wrong = 0;
    for (uint32_t i = 0; i < lod.draw_count; ++i) {
        wreck_draw draw;
        wreck_material_info material;
        wreck_asset_get_draw(car.asset.get(), 0, i, &draw, sizeof draw);
        wreck_asset_get_material(car.asset.get(), draw.material, &material, sizeof material);
        if (material.surface != WRECK_SURFACE_PAINT) continue;
        for (const uint32_t vertex :
             std::span(indices).subspan(draw.first_index, draw.index_count)) {
            marked += paint[vertex].x > 0.2F ? 1 : 0;
            wrong += std::abs(mask.sample(uvs[vertex]) - paint[vertex].x) > 0.05F ? 1 : 0;
        }
    }
    CHECK(marked > 1000);
    CHECK(wrong < marked / 100);
}

TEST_CASE("a hit on the left door leaves clean a right door that shares its UVs") {
    const Car car(mirrored_car());
    car.scratch(left_front.place(1, 0.5F), 0.9F);
    const Vec2 on_both_doors = left_front.uv(0.9F, 0.5F);

    const Mask whole(car);
    CHECK(whole.sample(on_both_doors) == 0);
    CHECK(whole.sample(on_both_doors, 0, 3) == 0);
    CHECK(whole.sample(left_rear.uv(0.1F, 0.5F)) > 0.5F);
    CHECK(whole.sample(left_rear.uv(0.1F, 0.5F), 0, 3) == 1);
    CHECK(whole.info.shared_texels == Approx(0.36 * 0.22 * 256 * 256).epsilon(0.05));

    for (const uint32_t door : {1, 2}) {
        wreck_mask_settings settings = square_mask(256);
        settings.part = door;
        const Mask own(car, settings);
        CHECK(own.info.shared_texels == 0);
        CHECK((door == 1 ? own.sample(on_both_doors) > 0.5F : own.sample(on_both_doors) == 0));
    }
}

TEST_CASE("palette and tiled UVs mark nothing") {
    cook::Model tiled = unique_car();
    for (Vec2& uv : tiled.meshes[0].uv0) uv = {uv.x * 5000, uv.y * 5000};
    for (const cook::Model& model : {palette_car(), tiled}) {
        const Car car(model);
        car.scratch(left_front.place(0.5F, 0.5F), 0.6F);
        const Mask mask(car);
        CHECK(mask.info.shared_texels == mask.info.used_texels);
        CHECK(std::ranges::max(mask.texels) == 0);
    }
}

TEST_CASE("a mark across two islands has no seam in lower mips") {
    const Car car(unique_car());
    car.scratch({0.9F, 0.6F, 0.25F}, 0.7F);
    const auto seam = [](const Mask& mask, int mip) {
        float widest = 0;
        for (const float t : {0.3F, 0.4F, 0.5F, 0.6F, 0.7F}) {
            widest = std::max(widest, std::abs(mask.sample(left_front.uv(1, t), mip) -
                                               mask.sample(left_rear.uv(0, t), mip)));
        }
        return widest;
    };
    wreck_mask_settings settings = square_mask(512);
    const Mask padded(car, settings);
    REQUIRE(padded.sample(left_rear.uv(0, 0.5F), 3) > 0.4F);
    for (int mip = 0; mip <= 3; ++mip) CHECK(seam(padded, mip) < 0.02F);
    settings.padding = 0;
    CHECK(seam(Mask(car, settings), 3) > 0.04F);
}

TEST_CASE("UVs a whole repeat away give the same mask") {
    cook::Model shifted = unique_car();
    for (Vec2& uv : shifted.meshes[1].uv0) uv = {uv.x - 2, uv.y + 1};
    const Car plain(unique_car());
    const Car moved(shifted);
    for (const Car* car : {&plain, &moved}) car->scratch(left_rear.place(0.5F, 0.5F), 0.6F);
    for (const float s : {0.35F, 0.5F, 0.7F}) {
        const float expected = Mask(plain).sample(left_rear.uv(s, 0.5F));
        CHECK(expected > 0);
        CHECK(Mask(moved).sample(left_rear.uv(s, 0.5F)) == Approx(expected).margin(0.01));
    }
}

TEST_CASE("updates match a fresh mask, and stay within their rectangles") {
    const Car car(unique_car());
    wreck_mask_settings settings = square_mask(100);
    settings.width = 150;
    Mask kept(car, settings);
    Random random{5};
    for (int round = 0; round < 40; ++round) {
        const uint32_t door = 1 + random.below(2);
        switch (random.below(6)) {
            case 0: wreck_vehicle_set_attachment(car.vehicle.get(), door, WRECK_DETACHED); break;
            case 1: wreck_vehicle_repair_part(car.vehicle.get(), door); break;
            case 2:
                if (round % 3 == 0) wreck_vehicle_repair(car.vehicle.get(), nullptr);
                break;
            default:
                car.scratch({door == 1 ? 0.9F : -0.9F, random.unit(), random.between(-2, 2)}, 0.3F);
        }
        std::vector<wreck_rectangle> rectangles(round % 2 == 0 ? 64 : 2);
        kept.target.rectangles = rectangles.data();
        kept.target.rectangle_capacity = static_cast<uint32_t>(rectangles.size());
        std::vector<uint8_t> uploaded = kept.texels;
        REQUIRE(kept.write() == WRECK_OK);
        for (const wreck_rectangle& area :
             std::span(rectangles).first(kept.target.rectangle_count)) {
            for (size_t y = area.y; y < area.y + area.height; ++y) {
                const size_t first = 4 * (y * settings.width + area.x);
                std::copy_n(&kept.texels.at(first), 4 * area.width, &uploaded[first]);
            }
        }
        REQUIRE((uploaded == Mask(car, settings).texels));
        REQUIRE(kept.write() == WRECK_OK);
        CHECK(kept.target.texels_written == 0);
    }
}

TEST_CASE("a mask on a budget catches up, with marks made meanwhile") {
    const Car car(unique_car());
    Mask mask(car);
    mask.target.budget.limit = 4096;
    car.scratch({}, 0);
    int frames = 0;
    do {
        REQUIRE(mask.write() == WRECK_OK);
        REQUIRE(mask.target.texels_written <= 4096);
        const wreck_mark soot{{0.9F, 0.5F, 1}, 0.6F, 0, 0, 1};
        if (++frames == 3) wreck_vehicle_paint(car.vehicle.get(), &soot, sizeof soot);
    } while (mask.target.budget.behind != 0 && frames < 100);
    CHECK(frames > 5);
    CHECK((mask.texels == Mask(car).texels));
}

TEST_CASE("a small mark rewrites a small share of the mask") {
    const Car car(unique_car());
    Mask mask(car, square_mask(512));
    car.scratch(left_rear.place(0.5F, 0.5F), 0.12F);
    REQUIRE(mask.write() == WRECK_OK);
    CHECK(mask.target.texels_written > 0);
    CHECK(mask.target.texels_written < 512 * 512 / 20);
}

TEST_CASE("each misuse of a mask has its code") {
    const Car car(unique_car());
    const auto create = [&](auto change) {
        wreck_mask_settings settings = square_mask(32);
        change(settings);
        wreck_mask_layout* layout = nullptr;
        const wreck_result result = wreck_mask_layout_create(car.asset.get(), &settings, &layout);
        CHECK((layout != nullptr) == (result == WRECK_OK));
        wreck_mask_layout_destroy(layout);
        return result;
    };
    CHECK(create([](auto& s) { s.width = 0; }) == WRECK_ERROR_OUT_OF_RANGE);
    CHECK(create([](auto& s) { s.height = 4097; }) == WRECK_ERROR_OUT_OF_RANGE);
    CHECK(create([](auto& s) { s.width = s.height = 1; }) == WRECK_OK);
    CHECK(create([](auto& s) { s.lod = 5; }) == WRECK_ERROR_BAD_INDEX);
    CHECK(create([](auto& s) { s.material = 50; }) == WRECK_ERROR_BAD_INDEX);
    CHECK(create([](auto& s) { s.part = 50; }) == WRECK_ERROR_BAD_INDEX);
    CHECK(create([](auto& s) { s.uv_set = 1; }) == WRECK_ERROR_NOT_AVAILABLE);
    CHECK(create([](auto& s) { s.size = 4; }) == WRECK_ERROR_STRUCT_SIZE);

    struct Budget {
        int left, held = 0;
    };
    for (const int allowed : {0, 1, 2, 3}) {
        Budget budget{allowed};
        const wreck_allocator allocator{[](void* context, size_t size, size_t alignment) -> void* {
                                            auto& b = *static_cast<Budget*>(context);
                                            if (b.left-- <= 0) return nullptr;
                                            ++b.held;
                                            return ::operator new(size,
                                                                  std::align_val_t{alignment});
                                        },
                                        [](void* context, void* block, size_t, size_t alignment) {
                                            --static_cast<Budget*>(context)->held;
                                            ::operator delete(block, std::align_val_t{alignment});
                                        },
                                        &budget};
        CHECK(create([&](auto& s) { s.allocator = allocator; }) ==
              (allowed == 3 ? WRECK_OK : WRECK_ERROR_OUT_OF_MEMORY));
        CHECK(budget.held == 0);
    }

    Mask mask(car, square_mask(32));
    CHECK(wreck_vehicle_write_mask(Car(unique_car()).vehicle.get(), mask.layout.get(),
                                   &mask.target) == WRECK_ERROR_WRONG_ASSET);
    mask.target.row_pitch = 4 * 32 + 4;
    CHECK(mask.write() == WRECK_ERROR_BUFFER_TOO_SMALL);
    mask.target.row_pitch = 4 * 32 - 4;
    CHECK(mask.write() == WRECK_ERROR_OUT_OF_RANGE);
    mask.target.texels = nullptr;
    CHECK(mask.write() == WRECK_ERROR_NULL_POINTER);
}

TEST_CASE("the cooker notes overlapping UVs on paint only") {
    CHECK(cook::describe_uv_overlap(unique_car()).empty());
    CHECK(cook::describe_uv_overlap(sample::make_car()).empty());
    CHECK_THAT(cook::describe_uv_overlap(mirrored_car()),
               Catch::Matchers::StartsWith("UVs overlap on 33% of \"paint\""));
    cook::Model palette = palette_car();
    CHECK_THAT(cook::describe_uv_overlap(palette),
               Catch::Matchers::StartsWith("UVs overlap on 100%"));
    palette.preview.materials[0].surface = WRECK_SURFACE_PLASTIC;
    CHECK(cook::describe_uv_overlap(palette).empty());
}
