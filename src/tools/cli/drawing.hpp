// The subcommands' pictures, as PNG files. A build without the renderer refuses them.
#pragma once

#include "tools/cli/files.hpp"
#include "tools/cli/progress.hpp"
#include "tools/scenario/scenario.hpp"

namespace wreck::cli {

using Png = std::vector<std::byte>;

// Runs the scenario on `vehicle`, to follow its particles.
Png draw_crash(const wreck_asset* asset, wreck_vehicle* vehicle, scenario::Settings settings);
// A vehicle after its crash, left to stand.
Png draw_wreck(const wreck_asset* asset, const wreck_vehicle* vehicle, Vec3 focus, Vec3 from,
               std::span<const Pose> debris);
Png draw_parts(const wreck_asset* asset);
Png draw_exploded(const wreck_prop* prop);

// OpenGL starts only if there is a path.
template <typename Draw>
void write_picture(Outputs& outputs, const Path& path, Progress& progress, Draw draw) {
    if (path.empty()) return;
    progress.begin("drawing " + path.string());
    outputs.write(path, draw());
}

}  // namespace wreck::cli
