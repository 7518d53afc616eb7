#include "cli/car.hpp"

#include <cstdio>

#include "cli/files.hpp"
#include "cook/cook.hpp"
#include "cook/names.hpp"
#include "gltf/editable.hpp"
#include "gltf/import.hpp"
#include "sample/car.hpp"

namespace wreck::cli {
namespace {

bool is_cooked(const CarOptions& options) {
    return cook::lower_case(options.model.extension().string()) == ".wreck";
}

bool changes_import(const CarOptions& options) {
    const cook::ImportOptions& import = options.import;
    return import.forward || import.up || import.length || import.lod_count ||
           import.keep_vertices || !import.config_path.empty() || !options.crash_mesh.empty();
}

// Calls `use` with a glTF file of the car. Import options reach the sample car through its export.
template <typename Use>
auto with_gltf(const CarOptions& options, Use use) {
    if (is_cooked(options)) {
        throw cook::Error(
            "it is already cooked, and import options and configs apply only to its glTF source; "
            "name that instead");
    }
    if (!options.model.empty()) return use(options.model);
    const cook::Model model = sample::make_car();
    cook::Warnings warnings;
    const host::Asset asset = host::load(cook::cook(model, warnings));
    const TemporaryFile file(std::filesystem::temp_directory_path() / "wreck-sample");
    if (const auto code = write_file(file.path(), gltf::write_editable(asset.get(), &model))) {
        throw cook::Error(file.path().string() + " cannot be written: " + code.message());
    }
    return use(file.path());
}

cook::Model import_car(const CarOptions& options, cook::Warnings& warnings) {
    if (options.model.empty() && !changes_import(options)) return sample::make_car();
    return with_gltf(options, [&](const Path& path) {
        return gltf::import_model(path, options.import, options.crash_mesh, warnings);
    });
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
    Car car;
    progress.begin("reading " + name_of(options));
    const bool cooked = is_cooked(options) && !changes_import(options);
    if (cooked) car.bytes = read_file(options.model);
    naming_the_file(options, [&] {
        if (!cooked) {
            cook::Model model = import_car(options, car.warnings);
            if (keep_source) car.source = model;
            progress.begin("cooking");
            car.bytes = cook::cook(std::move(model), car.warnings);
        }
        car.asset = host::load(car.bytes);
    });
    print_warnings(options, car.warnings);
    return car;
}

std::string guess_config(const CarOptions& options) {
    return naming_the_file(options, [&] {
        return with_gltf(options, [&](const Path& path) {
            cook::Warnings told_already;
            return cook::write_config(gltf::import_scene(path, options.crash_mesh, told_already),
                                      options.import, told_already);
        });
    });
}

}  // namespace wreck::cli
