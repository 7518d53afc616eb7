// A minute of the derby example, recorded when first needed and played back with no physics.
#include <numeric>

#include "bandwidth.hpp"
#include "baseline.hpp"
#include "derby/game.hpp"

namespace wreck::bench {
namespace {

constexpr size_t frame_count = 3600;

struct Frame {
    std::vector<wreck_contact> contacts;
    std::vector<Hit> dents;  // the blows that moved a vertex, which are all the baseline is given
};

struct Lap {
    std::vector<Frame> frames;
    std::vector<std::byte> recording;  // with the motion, engine and wheels too
};

struct Minute {
    std::vector<Lap> laps;
    wreck_vehicle_settings settings =
        host::get<wreck_vehicle_settings>(wreck_vehicle_settings_defaults);
    size_t dents = 0;
};

// Each step returns the bytes to upload.
size_t play(Car& car, const Frame& frame) {
    host::check(wreck_vehicle_add_contacts(car.vehicle.get(), frame.contacts.data(),
                                           frame.contacts.size(), sizeof(wreck_contact)));
    host::check(wreck_vehicle_update(car.vehicle.get(), tick_s));
    car.write_vertices();
    return car.target.vertices_written * vertex_bytes;
}

size_t find_dents(Lap& lap, const wreck_vehicle_settings& settings) {
    Car car(subject(), &settings);
    const float mass = host::info_of(subject().asset.get()).mass;
    size_t count = 0;
    for (Frame& frame : lap.frames) {
        play(car, frame);
        for (const wreck_event& event : host::events_of(car.vehicle.get())) {
            if (event.type != WRECK_EVENT_IMPACT || car.target.vertices_written == 0) continue;
            frame.dents.push_back({{.point = event.point, .normal = event.direction},
                                   std::sqrt(2 * event.value / mass) / 27});
            ++count;
        }
    }
    return count;
}

Minute record() {
    derby::Setup setup{host::load(subject().bytes), derby::cook_props()};
    derby::Game game(setup);
    Minute minute{std::vector<Lap>(game.cars.size())};
    minute.settings.exaggeration = setup.exaggeration;
    minute.settings.max_contacts = 1024;
    minute.settings.max_emitters = 0;
    minute.settings.spared = WRECK_SPARE_PAINT | WRECK_SPARE_PARTS;
    for (derby::Car& car : game.cars) {
        car.recorder =
            host::make<wreck_recorder>(wreck_recorder_create, car.vehicle.handle(), nullptr);
    }
    for (size_t frame = 0; frame < frame_count; ++frame) {
        game.step({}, tick_s);
        for (size_t i = 0; i < game.cars.size(); ++i) {
            minute.laps[i].frames.push_back({game.cars[i].vehicle.chassis.contacts});
        }
    }
    for (size_t i = 0; i < game.cars.size(); ++i) {
        minute.laps[i].recording = host::recording_of(game.cars[i].recorder.get());
        minute.dents += find_dents(minute.laps[i], minute.settings);
    }
    return minute;
}

const Minute& minute() {
    static const Minute recorded = record();
    return recorded;
}

// Makes a player for each lap, untimed, and then calls `step` for every one on every frame.
template <typename Make, typename Step>
void time_minute(benchmark::State& state, Make make, Step step) {
    const std::vector<Lap>& laps = minute().laps;
    std::vector<decltype(make(laps[0]))> players;
    const auto reset = [&] {
        players.clear();
        for (const Lap& lap : laps) players.push_back(make(lap));
    };
    size_t bytes = 0;
    time_after_reset(state, reset, [&] {
        for (size_t frame = 0; frame < frame_count; ++frame) {
            for (size_t i = 0; i < laps.size(); ++i)
                bytes += step(players[i], laps[i].frames[frame]);
        }
    });
    count_upload(state, bytes);
    state.counters["dents"] = static_cast<double>(minute().dents);
}

void derby_wreck(benchmark::State& state, uint32_t also_spared) {
    wreck_vehicle_settings settings = minute().settings;
    settings.spared |= also_spared;
    time_minute(state, [&](const Lap&) { return Car(subject(), &settings); }, play);
}

template <typename Loop>
void derby_loop(benchmark::State& state) {
    time_minute(
        state, [](const Lap&) { return Loop(subject()); },
        [](Loop& car, const Frame& frame) {
            for (const Hit& hit : frame.dents) car.dent(hit.contact, hit.depth);
            return frame.dents.empty() ? 0 : car.rebuild_normals() * vertex_bytes;
        });
}

// Reads all that a renderer would: dents and paint, the poses that changed, events and emitters.
class FullCar {
public:
    FullCar(const Lap& lap, bool by_shader)
        : replay(host::make<wreck_replay>(wreck_replay_create, subject().asset.get(),
                                          lap.recording.data(), lap.recording.size())),
          paint(4 * car.positions.size()) {
        if (by_shader) textures.emplace(subject().asset.get());
        car.target.paint = {paint.data(), paint.size(), 0, WRECK_FORMAT_UNORM8X4};
        car.target.revision = 0;
        step();
    }

    size_t step() {
        const wreck_vehicle* vehicle =
            host::get<wreck_replay_frame>(wreck_replay_step, replay.get()).vehicle;
        uint32_t count = 0;
        host::check(wreck_vehicle_read_parts(vehicle, parts.data(), parts.size(), sizeof parts[0],
                                             changed.data(), &count));
        host::check(wreck_vehicle_read_events(vehicle, events.data(), events.size(),
                                              sizeof events[0], &count, nullptr));
        host::check(wreck_vehicle_read_emitters(vehicle, emitters.data(), emitters.size(),
                                                sizeof emitters[0], &count, nullptr));
        if (textures) return textures->write(vehicle);
        host::check(wreck_vehicle_write_vertices(vehicle, &car.target));
        return car.target.vertices_written * (vertex_bytes + 4);
    }

private:
    Handle<wreck_replay> replay;
    Car car{subject()};
    std::optional<Textures> textures;
    std::vector<uint8_t> paint;
    std::vector<wreck_part_state> parts =
        std::vector<wreck_part_state>(host::info_of(subject().asset.get()).part_count);
    std::vector<uint32_t> changed = std::vector<uint32_t>(parts.size());
    std::vector<wreck_event> events = std::vector<wreck_event>(1024);
    std::vector<wreck_emitter> emitters = std::vector<wreck_emitter>(1024);
};

void derby_full(benchmark::State& state, bool by_shader) {
    time_minute(
        state, [by_shader](const Lap& lap) { return FullCar(lap, by_shader); },
        [](FullCar& car, const Frame&) { return car.step(); });
}

void derby_network(benchmark::State& state, float heat_period) {
    for ([[maybe_unused]] const auto iteration : state) {
        size_t total = 0, worst = 0;
        for (const Lap& lap : minute().laps) {
            const std::vector<size_t> seconds =
                bytes_each_second(subject().asset.get(), lap.recording, heat_period);
            total += std::reduce(seconds.begin(), seconds.end());
            worst = std::max(worst, std::ranges::max(seconds));
        }
        state.counters["bytes_a_second"] =
            static_cast<double>(total) / static_cast<double>(60 * minute().laps.size());
        state.counters["worst_second"] = static_cast<double>(worst);
    }
}

BENCHMARK_CAPTURE(derby_wreck, , 0)->Name("derby/wreck");
BENCHMARK_CAPTURE(derby_wreck, , WRECK_SPARE_FRAME)->Name("derby/dents");
BENCHMARK_CAPTURE(derby_network, , 0.0F)->Name("state/derby")->Iterations(1);
BENCHMARK_CAPTURE(derby_network, , 1.0F)->Name("state/derby/slow_heat")->Iterations(1);
BENCHMARK(derby_loop<Baseline>)->Name("derby/baseline");
BENCHMARK(derby_loop<Local>)->Name("derby/local");
BENCHMARK_CAPTURE(derby_full, , false)->Name("derby/full");
BENCHMARK_CAPTURE(derby_full, , true)->Name("derby/shader");

}  // namespace
}  // namespace wreck::bench
