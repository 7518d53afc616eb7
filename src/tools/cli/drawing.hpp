// A subcommand's picture.
#pragma once

#include "tools/cli/files.hpp"
#include "tools/cli/progress.hpp"
#include "tools/render/pictures.hpp"

namespace wreck::cli {

// OpenGL starts only if there is a path.
template <typename Draw>
void write_picture(Outputs& outputs, const Path& path, Progress& progress, Draw draw) {
    if (path.empty()) return;
    progress.begin("drawing " + path.string());
    const render::HeadlessContext context;
    render::Renderer renderer;
    outputs.write(path, render::encode_png(draw(renderer)));
}

}  // namespace wreck::cli
