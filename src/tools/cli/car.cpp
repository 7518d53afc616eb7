#include "tools/cli/car.hpp"

#include <cstdio>

#include "cook/config/config.hpp"
#include "cook/cook.hpp"
#include "cook/geometry/mesh_tools.hpp"
#include "cook/model/names.hpp"
#include "formats/files/config.hpp"
#include "formats/gltf/editable.hpp"
#include "formats/import.hpp"
#include "tools/cli/files.hpp"
#include "tools/sample/car.hpp"

namespace wreck::cli {
namespace {

bool is_cooked(const CarOptions& options) {
    return cook::lower_case(options.model.extension().string()) == ".wreck";
}

bool changes_import(const CarOptions& options) {
    const cook::ImportOptions& import = options.import;
    return import.forward || import.up || import.length || import.lod_count ||
           import.keep_vertices || import.keep_origin || import.add_wheels || import.cut ||
           import.fill || !import.nodes.empty() || !options.config.empty() ||
           !options.crash_mesh.empty();
}

// Import centres the meshes and scales them to the length, but takes a car's places as they are.
void fit_places(cook::Model& model, std::optional<float> length) {
    const Bounds car = cook::bounds_of(model.meshes);
    const float scale = length ? *length / car.size().z : 1;
    const auto fit = [&](Vec3& place) {
        place = (place - Vec3{0, car.low.y, car.center().z}) * scale;
    };
    for (cook::Part& part : model.parts) {
        if (!part.joint) continue;
        fit(part.joint->anchor);
        fit(part.joint->second_anchor);
    }
    for (cook::Point& point : model.points) fit(point.position);
    for (std::optional<Vec3>& component : model.components) {
        if (component) fit(*component);
    }
    if (model.cabin) {
        fit(model.cabin->low);
        fit(model.cabin->high);
    }
}

cook::ImportOptions with_config(const CarOptions& options, std::vector<std::string>* files) {
    cook::ImportOptions import = options.import;
    formats::add_config(import, options.config, options.model, files);
    return import;
}

cook::Scene scene_of(const CarOptions& options, const cook::ImportOptions& import,
                     cook::Warnings& warnings) {
    if (is_cooked(options)) {
        throw cook::Error(
            "it is already cooked, and import options and configs apply only to its source model; "
            "name that instead");
    }
    if (!options.model.empty())
        return formats::import_scene(options.model, options.crash_mesh, warnings);
    cook::Model model = sample::make_car();
    fit_places(model, cook::config_of(import, "").placement.length);
    cook::Scene scene = formats::gltf::editable_scene(std::move(model));
    if (!options.crash_mesh.empty()) formats::apply_crash_file(scene, options.crash_mesh, warnings);
    return scene;
}

cook::Model import_car(const CarOptions& options, Car& car) {
    if (options.model.empty() && !changes_import(options)) return sample::make_car();
    const cook::ImportOptions import = with_config(options, &car.files);
    cook::Scene scene = scene_of(options, import, car.warnings);
    car.files.insert(car.files.end(), scene.files.begin(), scene.files.end());
    return formats::import_model(std::move(scene), import, car.warnings);
}

Car read_car(const CarOptions& options, Progress& progress, bool keep_source) {
    Car car;
    progress.begin("reading " + name_of(options));
    const bool cooked = is_cooked(options) && !changes_import(options);
    if (cooked) car.bytes = read_file(options.model);
    naming_the_file(options, [&] {
        if (!cooked) {
            cook::Model model = import_car(options, car);
            car.has_bare_hubs = !model.hubs.empty();
            if (keep_source) car.source = model;
            progress.begin("cooking");
            car.bytes = cook::cook(std::move(model), car.warnings);
        }
        car.asset = host::load(car.bytes);
    });
    return car;
}

}  // namespace

std::string name_of(const CarOptions& options) {
    return options.model.empty() ? "the sample car" : options.model.string();
}

void print_warnings(const CarOptions& options, const cook::Warnings& warnings) {
    for (const std::string& warning : warnings) {
        std::fprintf(stderr, "wreck: warning: %s: %s\n", name_of(options).c_str(), warning.c_str());
    }
}

Car load_car(const CarOptions& options, Progress& progress, bool keep_source) {
    Car car = read_car(options, progress, keep_source);
    print_warnings(options, car.warnings);
    return car;
}

std::optional<Car> load_on_wheels(const Car& car, CarOptions options, Progress& progress) {
    if (!car.has_bare_hubs) return std::nullopt;
    options.import.add_wheels = true;
    return read_car(options, progress, false);
}

std::string guess_config(const CarOptions& options) {
    return naming_the_file(options, [&] {
        cook::Warnings told_already;
        const cook::ImportOptions import = with_config(options, nullptr);
        return cook::write_config(scene_of(options, import, told_already), import, told_already);
    });
}

}  // namespace wreck::cli
