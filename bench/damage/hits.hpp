// Times the hits in turn, each on an undamaged car, by one of three ways to show them.
#pragma once

#include "subject.hpp"

namespace wreck::bench {

void time_wreck(benchmark::State& state, const Subject& model, std::span<const Hit> hits);
void time_shader(benchmark::State& state, const Subject& model, std::span<const Hit> hits);
void time_baseline(benchmark::State& state, const Subject& model, std::span<const Hit> hits);

using TimeHits = decltype(&time_wreck);

}  // namespace wreck::bench
