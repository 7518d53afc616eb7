// Other people's cars come apart.
#include "cook/cook.hpp"
#include "cook/geometry/depth_view.hpp"
#include "cook/guess/box_car.hpp"
#include "cook/panels/parts.hpp"
#include "cook/panels/shell.hpp"
#include "formats/import.hpp"
#include "support/catch.hpp"
#include "support/shared_data.hpp"
#include "tools/scenario/scenario.hpp"

using namespace wreck;
using namespace wreck::cook;
using namespace wreck::test;

namespace {

constexpr float pixels_along = 300;

Model model_of(const std::string& path, const ImportOptions& options = {}) {
    Warnings warnings;
    return formats::import_model(path, options, {}, warnings);
}

struct Sight {
    Sight(const Model& model, const Bounds& frame, Vec3 toward,
          const std::function<bool(uint32_t)>& shown)
        : shell(model, shown),
          view(draw_depths(shell.positions, shell.triangles, frame, toward,
                           frame.size().z / pixels_along)) {}

    Vec3 normal_at(size_t pixel) const {
        const uint32_t t = view.triangles[pixel];
        return t == WRECK_NONE ? Vec3{}
                               : normalize(area_vector(shell.positions, shell.triangles[t]));
    }

    Shell shell;
    DepthView view;
};

// The share of the pixels from six sides whose depth or slope is not the same.
float changed_share(const Model& a, const Model& b, const Bounds& frame) {
    float changed = 0, all = 0;
    for (const Vec3 toward : side_directions) {
        const auto look = [&](const Model& model) {
            return Sight(model, frame, toward,
                         [&](uint32_t part) { return model.parts[part].covered_by.empty(); });
        };
        const Sight x = look(a), y = look(b);
        for (size_t i = 0; i < x.view.heights.size(); ++i) {
            const bool drawn = x.view.triangles[i] != WRECK_NONE;
            all += drawn ? 1 : 0;
            const bool same = std::abs(x.view.heights[i] - y.view.heights[i]) < 1e-3F &&
                              (!drawn || std::abs(dot(x.normal_at(i), y.normal_at(i))) > 0.999F);
            changed += same ? 0 : 1;
        }
    }
    return changed / all;
}

// Of the rays from the four sides and from above that met the whole car below its windows, the
// share that now meet first a back face, which an engine would not draw.
float see_through_share(const Model& model, const Bounds& frame, float belt) {
    const auto stays = [&](uint32_t part) {
        while (part != 0 && !is_sheet(model.parts[part].kind)) part = model.parts[part].parent;
        return part == 0;
    };
    float backs = 0, all = 0;
    for (const Vec3 toward : std::span(side_directions).first(5)) {
        const Sight whole(model, frame, toward, [](uint32_t) { return true; });
        const Sight bare(model, frame, toward, stays);
        for (int v = 0; v < whole.view.height; ++v) {
            for (int u = 0; u < whole.view.width; ++u) {
                const size_t i = whole.view.index(u, v);
                if (whole.view.triangles[i] == WRECK_NONE || whole.view.point_at(u, v).y > belt)
                    continue;
                all += 1;
                if (dot(bare.normal_at(i), toward) >= 0) continue;
                const Mesh& mesh = model.meshes[bare.shell.origins[bare.view.triangles[i]].mesh];
                backs += model.preview.materials[mesh.material].double_sided ? 0 : 1;
            }
        }
    }
    return backs / all;
}

// The m^2 of hems and linings that stand just outside the skin, in the worst of six views. They are
// slanted, since a hem is edge-on to the side that it is on.
float proud_area(const Model& model, const Bounds& frame) {
    const auto is_own = [&](uint32_t part) {
        return model.parts[part].source != PartSource::generated;
    };
    float worst = 0;
    for (const Vec3 corner :
         {Vec3{1, 0, 1}, {1, 0, -1}, {-1, 0, 1}, {-1, 0, -1}, {1, 1, 0}, {-1, 1, 0}}) {
        const Vec3 toward = normalize(corner);
        float area = 0;
        const Sight own(model, frame, toward, is_own);
        const Sight lined(model, frame, toward, [&](uint32_t part) {
            return is_own(part) || model.parts[part].name.ends_with(lining_suffix);
        });
        for (size_t i = 0; i < own.view.heights.size(); ++i) {
            const float ahead = lined.view.heights[i] - own.view.heights[i];
            const float gap = ahead * dot(own.normal_at(i), toward);
            if (gap > 0.005F && ahead < 0.06F && dot(lined.normal_at(i), toward) > 0)
                area += square(own.view.texel);
        }
        worst = std::max(worst, area);
    }
    return worst;
}

}  // namespace

TEST_CASE("welded cars get panels and insides, look the same, and lose parts as a crash worsens",
          "[shared]") {
    const auto folder = shared_file("cars/");
    if (!folder) return;
    const std::string file =
        GENERATE("mustang/scene.gltf", "suv/car-suv.glb", "toy-sedan/sedanSports.glb",
                 "coupe/vehicle_example.gltf", "police/Cop.fbx", "liftback/meshes/Hybrid.obj");
    CAPTURE(file);
    const Imported car{model_of(*folder + file)};
    CHECK(car.count(WRECK_PART_HOOD) == 1);
    CHECK(car.count(WRECK_PART_TRUNK) == 1);
    CHECK(car.count(WRECK_PART_DOOR) >= 2);
    CHECK(car.count(WRECK_PART_BUMPER) == 2);
    CHECK(car.model.parts.size() >= 25);
    const Model plain = model_of(*folder + file, as_modelled);
    CHECK(changed_share(plain, car.model, car.bounds()) < 0.005F);
    float belt = Bounds::huge;
    for (const Part& part : car.model.parts) {
        if (part.kind == WRECK_PART_GLASS) belt = std::min(belt, car.bounds(part.name).low.y);
    }
    CHECK(see_through_share(car.model, car.bounds(), belt) < 0.01F);
    CHECK(proud_area(car.model, car.bounds()) < 0.002F);

    Warnings warnings;
    const host::Asset asset = host::load(cook::cook(car.model, warnings));
    // The parts that a crash leaves at least this loose.
    const auto freed = [&](scenario::Kind kind, float km_h, uint32_t attachment) {
        const host::Vehicle vehicle = host::create(asset.get());
        scenario::run(asset.get(), vehicle.get(),
                      {.kind = kind, .km_h = km_h, .aftermath_s = 0.5F});
        std::vector<wreck_part_info> parts;
        for (uint32_t i = 0; i < car.model.parts.size(); ++i) {
            if (host::state_of(vehicle.get(), i).attachment >= attachment)
                parts.push_back(host::part_of(asset.get(), i));
        }
        return parts;
    };
    const auto count = [](const auto& parts, uint32_t kind, float side = 0) {
        return std::ranges::count_if(parts, [=](const wreck_part_info& part) {
            return part.kind == kind && part.center.x * side >= 0;
        });
    };
    CHECK(freed(scenario::Kind::wall, 10, WRECK_LOOSE).empty());
    CHECK(count(freed(scenario::Kind::wall, 56, WRECK_LOOSE), WRECK_PART_HOOD) == 1);
    const auto lost = freed(scenario::Kind::wall, 110, WRECK_DETACHED);
    CHECK(lost.size() >= 5);
    CHECK(count(lost, WRECK_PART_HOOD) == 1);
    CHECK(car.part("engine").source == PartSource::generated);
    const auto by_pole = freed(scenario::Kind::side_pole, 50, WRECK_LOOSE);
    CHECK(count(by_pole, WRECK_PART_DOOR, 1) >= 1);
    CHECK(count(by_pole, WRECK_PART_DOOR, -1) == 0);
}

TEST_CASE("other vehicles get only what suits them, inside their outline and within the budget",
          "[shared]") {
    const auto folder = shared_file("cars/");
    if (!folder) return;
    const std::string file =
        GENERATE("lorry/truck_example.gltf", "bus/scene.gltf", "milk-truck/CesiumMilkTruck.glb",
                 "open-wheel/model.gltf", "motorbike/vehicle-motorcycle.glb",
                 "concept/car_concept_plain.glb");
    CAPTURE(file);
    const Imported car{model_of(*folder + file)};
    const VehicleClass kind = car.model.vehicle_class;
    CHECK(car.count(WRECK_PART_HOOD) == (kind == VehicleClass::car ? 1 : 0));
    size_t generated = 0;
    Bounds own;
    for (const Mesh& mesh : car.model.meshes) {
        if (car.model.parts[mesh.part].source == PartSource::generated) {
            generated += mesh.indices.size() / 3;
            continue;
        }
        for (const Vec3 p : mesh.positions) own.add(p);
    }
    CHECK(distance(own.size(), car.bounds().size()) < 1e-3F);
    CHECK(generated < 8000);
    CHECK((generated == 0) ==
          (kind == VehicleClass::open_wheel || kind == VehicleClass::motorbike));
    if (kind == VehicleClass::bus) CHECK(car.count(WRECK_PART_GLASS) >= 12);
}
