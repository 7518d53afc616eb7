#include <stdexcept>

#include "tools/cli/drawing.hpp"

namespace wreck::cli {
namespace {

[[noreturn]] void refuse() {
    throw std::runtime_error(
        "--png: this wreck was built without its renderer; write a GLB, and open that in any "
        "viewer");
}

}  // namespace

Png draw_crash(const wreck_asset*, wreck_vehicle*, scenario::Settings) { refuse(); }
Png draw_wreck(const wreck_asset*, const wreck_vehicle*, Vec3, Vec3, std::span<const Pose>) {
    refuse();
}
Png draw_parts(const wreck_asset*) { refuse(); }
Png draw_exploded(const wreck_prop*) { refuse(); }

}  // namespace wreck::cli
