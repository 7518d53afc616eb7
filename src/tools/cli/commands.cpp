#include "tools/cli/commands.hpp"

#include "formats/gltf/editable.hpp"
#include "formats/gltf/export.hpp"
#include "formats/import.hpp"
#include "tools/cli/drawing.hpp"
#include "tools/cli/report.hpp"

namespace wreck::cli {
namespace {

Outputs outputs_of(const CarOptions& car, std::initializer_list<Path> paths) {
    return {paths, {car.model, car.crash_mesh, car.config}};
}

host::Vehicle vehicle_for(const Car& car, const CrashOptions& options) {
    host::Vehicle vehicle = host::create(car.asset.get());
    host::check(wreck_vehicle_set_exaggeration(vehicle.get(), options.exaggeration));
    return vehicle;
}

}  // namespace

void run_crash(const CarOptions& car_options, const CrashOptions& options) {
    Outputs outputs = outputs_of(car_options, {options.glb, options.png, options.recording});
    Progress progress;
    const Car car = load_car(car_options, progress);
    outputs.spare(car.files);
    const wreck_asset* asset = car.asset.get();
    const host::Vehicle vehicle = vehicle_for(car, options);

    progress.begin("crashing");
    std::unique_ptr<wreck_recorder, host::Destroy> calls;
    if (!options.recording.empty()) {
        calls = host::make<wreck_recorder>(wreck_recorder_create, vehicle.get(), nullptr);
    }
    const scenario::Outcome outcome = scenario::run(asset, vehicle.get(), options.scenario);
    if (calls) outputs.write(options.recording, host::recording_of(calls.get(), car.bytes));

    if (!options.glb.empty()) {
        progress.begin("writing " + options.glb.string());
        outputs.write(options.glb,
                      formats::gltf::write_vehicle(asset, vehicle.get(), outcome.debris));
    }
    // Every run of a scenario is the same, so the picture has one of its own.
    write_picture(outputs, options.png, progress, [&] {
        const std::optional<Car> on_wheels = load_on_wheels(car, car_options, progress);
        const Car& shown = on_wheels ? *on_wheels : car;
        return draw_crash(shown.asset.get(), vehicle_for(shown, options).get(), options.scenario);
    });
    outputs.commit([&] { report_crash(car, vehicle.get(), outcome, car_options.json); });
}

void run_cook(const CarOptions& car_options, const CookOptions& options) {
    Outputs outputs = outputs_of(car_options, {options.asset, options.glb});
    Progress progress;
    const Car car = load_car(car_options, progress, !options.glb.empty());
    outputs.spare(car.files);
    if (!options.asset.empty()) outputs.write(options.asset, car.bytes);
    if (!options.glb.empty()) {
        progress.begin("writing " + options.glb.string());
        outputs.write(options.glb, formats::gltf::write_editable(
                                       car.asset.get(), car.source ? &*car.source : nullptr));
    }
    outputs.commit([&] { report_car(car, car_options.json, false); });
}

void run_inspect(const CarOptions& car_options, const InspectOptions& options) {
    Outputs outputs = outputs_of(car_options, {options.png, options.config});
    Progress progress;
    const Car car = load_car(car_options, progress, !car_options.json);
    outputs.spare(car.files);
    if (!options.config.empty()) {
        const std::string config = guess_config(car_options);
        outputs.write(options.config, std::as_bytes(std::span(config)));
    }
    const std::optional<Car> shown =
        options.png.empty() ? std::nullopt : load_on_wheels(car, car_options, progress);
    write_picture(outputs, options.png, progress,
                  [&] { return draw_parts((shown ? *shown : car).asset.get()); });
    outputs.commit([&] { report_car(car, car_options.json, true); });
}

void run_fracture(const FractureOptions& options) {
    Outputs outputs({options.prop, options.png}, {options.model});
    Progress progress;
    const CarOptions source{options.model};
    cook::Warnings warnings;
    std::vector<std::string> files;
    progress.begin("fracturing " + name_of(source));
    const std::vector<std::byte> bytes = naming_the_file(source, [&] {
        cook::Scene scene = formats::import_prop(options.model, options.scale, warnings);
        files = scene.files;
        return encode(cook::fracture::fracture(scene.meshes, std::move(scene.preview),
                                               options.fracture, warnings));
    });
    outputs.spare(files);
    print_warnings(source, warnings);
    auto settings = host::get<wreck_asset_settings>(wreck_asset_settings_defaults);
    settings.sections |= WRECK_SECTION_PREVIEW;
    const auto prop =
        host::make<wreck_prop>(wreck_prop_load, bytes.data(), bytes.size(), &settings);
    if (!options.prop.empty()) outputs.write(options.prop, bytes);
    write_picture(outputs, options.png, progress, [&] { return draw_exploded(prop.get()); });
    outputs.commit([&] { report_prop(prop.get(), warnings, options.json); });
}

}  // namespace wreck::cli
