// The standard crashes. Each feeds contacts through the public API as a physics engine would, and
// gives the same bits on every platform.
#pragma once

#include <functional>
#include <optional>
#include <string_view>

#include "tools/scenario/host.hpp"

namespace wreck::scenario {

enum class Kind : uint8_t {
    none,
    wall,
    rear,
    pole,
    corner,
    side_pole,
    roof,
    scrape,
    derby,
    crusher,
    blast,
    gunfire,
    offset,
    t_bone,
    rollover
};

struct Named {
    std::string_view name;
    Kind kind;
    float default_km_h;
};

inline constexpr auto all = std::to_array<Named>({{"none", Kind::none, 0},
                                                  {"wall", Kind::wall, 56},
                                                  {"rear", Kind::rear, 56},
                                                  {"pole", Kind::pole, 50},
                                                  {"corner", Kind::corner, 50},
                                                  {"side-pole", Kind::side_pole, 32},
                                                  {"roof", Kind::roof, 25},
                                                  {"scrape", Kind::scrape, 60},
                                                  {"derby", Kind::derby, 50},
                                                  {"crusher", Kind::crusher, 1},
                                                  {"blast", Kind::blast, 0},
                                                  {"gunfire", Kind::gunfire, 0},
                                                  {"offset", Kind::offset, 64},
                                                  {"t-bone", Kind::t_bone, 50},
                                                  {"rollover", Kind::rollover, 50}});

struct Settings {
    Kind kind = Kind::none;
    std::optional<float> km_h;
    float hz = 60;
    uint64_t seed = 1;
    float aftermath_s = 3;
    std::function<void(float seconds)> after_update;
};

struct TimedEvent {
    float time;
    wreck_event event;
};

struct Outcome {
    std::vector<TimedEvent> events;
    std::vector<uint32_t> emitter_kinds;  // of each burst, and each stream when it first ran
    std::vector<Pose> debris;             // as in Debris::poses()
    Vec3 focus,
        from;  // where the blow landed, and towards where it came from; zero if from all round
};

Outcome run(const wreck_asset* asset, wreck_vehicle* vehicle, const Settings& settings);

}  // namespace wreck::scenario
