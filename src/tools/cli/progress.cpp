#include "tools/cli/progress.hpp"

#include <chrono>
#include <cstdio>

namespace wreck::cli {

Progress::Progress() : watcher([this](const std::stop_token& stop) { watch(stop); }) {}

void Progress::begin(std::string stage) {
    const std::lock_guard lock(mutex);
    untold = std::move(stage);
    changed.notify_one();
}

void Progress::watch(const std::stop_token& stop) {
    constexpr std::chrono::seconds patience(1);
    std::unique_lock lock(mutex);
    changed.wait_for(lock, stop, patience, [] { return false; });
    while (!stop.stop_requested() && changed.wait(lock, stop, [this] { return !untold.empty(); })) {
        std::fprintf(stderr, "wreck: %s...\n", untold.c_str());
        untold.clear();
    }
}

}  // namespace wreck::cli
