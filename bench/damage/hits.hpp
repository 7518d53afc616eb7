// Times the crashes in turn, each on an undamaged car, by one of four ways to show them.
#pragma once

#include "subject.hpp"

namespace wreck::bench {

void time_wreck(benchmark::State& state, const Subject& model, std::span<const Crash> crashes);
void time_shader(benchmark::State& state, const Subject& model, std::span<const Crash> crashes);
void time_baseline(benchmark::State& state, const Subject& model, std::span<const Crash> crashes);
void time_local(benchmark::State& state, const Subject& model, std::span<const Crash> crashes);

using TimeHits = decltype(&time_wreck);

}  // namespace wreck::bench
