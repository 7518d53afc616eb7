// `wreck replay`: from a recording to a hash, a picture and a GLB.
#include <cstdio>

#include "formats/gltf/export.hpp"
#include "tools/cli/drawing.hpp"
#include "tools/cli/report.hpp"
#include "tools/scenario/debris.hpp"

namespace wreck::cli {
namespace {

constexpr float aftermath_s = 3;
constexpr float aftermath_tick_s = 1.0F / 60;

void check_recording(wreck_result result, const Path& path) {
    if (result == WRECK_OK) return;
    const char* remedy =
        result == WRECK_ERROR_WRONG_ASSET     ? "name the .wreck file that the game had loaded"
        : result == WRECK_ERROR_NEWER_VERSION ? "update wreck"
                                              : "name a whole file that wreck_recorder_save wrote";
    throw cook::Error(path.string() + ": " + wreck_result_text(result) + "; " + remedy);
}

// A model that is named comes first. With neither, the sample car may be the one.
Car car_of(const CarOptions& options, const wreck_recording_info& info, const Path& recording,
           Progress& progress) {
    if (!options.model.empty() || info.asset_file == nullptr) return load_car(options, progress);
    const auto* first = static_cast<const std::byte*>(info.asset_file);
    Car car{{first, first + info.asset_byte_count}};
    try {
        car.asset = host::load(car.bytes);
    } catch (const std::runtime_error& error) {
        throw cook::Error(recording.string() + ": its asset: " + error.what() + "; use --model");
    }
    return car;
}

// Plays it in the game's own space, and copies the end into `result`, which is in glTF's.
Replayed play(const Car& car, std::span<const std::byte> bytes, const wreck_recording_info& info,
              const Path& path, host::Vehicle& result) {
    const host::Asset asset = host::load(car.bytes, 0, info.space);
    wreck_replay* created = nullptr;
    check_recording(wreck_replay_create(asset.get(), bytes.data(), bytes.size(), &created), path);
    const std::unique_ptr<wreck_replay, host::Destroy> replay(created);

    const Space space(info.space);
    Replayed replayed{.recorded_hash = info.final_hash};
    float hardest = 0;
    wreck_replay_frame frame{};
    while (true) {
        check_recording(wreck_replay_step(replay.get(), &frame, sizeof frame), path);
        if (frame.finished != 0) break;
        replayed.seconds += frame.seconds;
        for (const wreck_event& event : host::events_of(frame.vehicle)) {
            replayed.outcome.events.push_back({static_cast<float>(replayed.seconds), event});
            if (event.type != WRECK_EVENT_IMPACT || event.value <= hardest) continue;
            hardest = event.value;
            replayed.outcome.focus = space.vector_in(event.point);
            replayed.outcome.from = -space.direction_in(event.direction);
        }
    }
    auto settings = host::get<wreck_vehicle_settings>(wreck_vehicle_settings_defaults);
    settings.max_contacts = 4096;  // the most that the recorded one can have queued
    result = host::create(car.asset.get(), &settings);
    host::check(wreck_vehicle_copy(result.get(), frame.vehicle));
    return replayed;
}

// A recording knows nothing of where the pieces fell, so they are dropped beside the car.
std::vector<Pose> drop_debris(const wreck_asset* asset, const wreck_vehicle* vehicle) {
    scenario::Debris debris(asset, vehicle);
    for (uint32_t part = 1; part < host::info_of(asset).part_count; ++part) {
        if (host::state_of(vehicle, part).carrier == part) debris.add(part);
    }
    for (float time = 0; time < aftermath_s; time += aftermath_tick_s)
        debris.step(aftermath_tick_s);
    return debris.poses();
}

}  // namespace

void run_replay(const CarOptions& car_options, const ReplayOptions& options) {
    Outputs outputs({options.glb, options.png}, {options.recording, car_options.model});
    Progress progress;
    const std::vector<std::byte> bytes = read_file(options.recording);
    wreck_recording_info info{};
    check_recording(bytes.empty()
                        ? WRECK_ERROR_WRONG_FORMAT
                        : wreck_recording_get_info(bytes.data(), bytes.size(), &info, sizeof info),
                    options.recording);
    const Car car = car_of(car_options, info, options.recording, progress);
    outputs.spare(car.files);
    const wreck_asset* asset = car.asset.get();
    if (host::info_of(asset).hash != info.asset_hash) {
        throw cook::Error(options.recording.string() + ": it was not recorded with " +
                          name_of(car_options) + "; give --model the asset whose hash is " +
                          hex_of(info.asset_hash));
    }

    progress.begin("replaying");
    host::Vehicle vehicle;
    const Replayed replayed = play(car, bytes, info, options.recording, vehicle);
    if (host::hash_of(vehicle.get()) != info.final_hash) {
        std::fprintf(stderr,
                     "wreck: warning: %s: the replay ends differently from the game. It was "
                     "recorded with version %u, and this is %u\n",
                     options.recording.string().c_str(), info.library_version, wreck_version());
    }

    const std::vector<Pose> debris = drop_debris(asset, vehicle.get());
    if (!options.glb.empty()) {
        outputs.write(options.glb, formats::gltf::write_vehicle(asset, vehicle.get(), debris));
    }
    write_picture(outputs, options.png, progress, [&] {
        return draw_wreck(asset, vehicle.get(), replayed.outcome.focus, replayed.outcome.from,
                          debris);
    });
    outputs.commit([&] { report_replay(car, vehicle.get(), replayed, car_options.json); });
}

}  // namespace wreck::cli
