#include "formats/meshes/targets.hpp"

#include <algorithm>

#include "cook/model/naming.hpp"

namespace wreck::formats {

void set_crash_shapes(cook::Mesh& mesh, CrashTargets targets) {
    if (targets[0].empty() && targets[1].empty() && targets[2].empty()) {
        mesh.shapes[0] = std::move(targets[cook::single_shape]);
        return;
    }
    for (size_t k = 0; k < 3; ++k) {
        mesh.shapes[k] = std::move(targets[k]);
        mesh.shapes[k].resize(mesh.positions.size());
    }
}

bool is_one_nameless_target(std::span<const std::string> names) {
    return names.size() == 1 && cook::is_default_target_name(names[0]);
}

bool warn_of_targets(std::span<const std::string> names, bool taken, const std::string& label,
                     cook::Warnings& warnings) {
    const auto is_crash = [](const std::string& name) {
        return cook::crash_shape_of(name).has_value();
    };
    if (names.empty() || std::ranges::any_of(names, is_crash)) return false;
    warnings.push_back(
        taken ? "took the nameless morph target of " + label +
                    " for its crash mesh; name it \"crash\" if it is, and anything else if not"
              : "the morph targets of " + label +
                    " are not taken for a crash mesh; name one \"crash\" if it is");
    return true;
}

}  // namespace wreck::formats
