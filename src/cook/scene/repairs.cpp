#include "cook/scene/repairs.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

namespace wreck::cook {

void Repairs::repair(Mesh& mesh, const std::string& node_label) {
    const auto mend = [&]<typename T>(const char* name, std::vector<T>& values, T instead) {
        for (T& value : values) {
            const auto numbers = std::bit_cast<std::array<float, sizeof(T) / sizeof(float)>>(value);
            if (std::ranges::all_of(numbers, [](float n) { return std::isfinite(n); })) continue;
            value = instead;
            attributes_.insert(name);
            nodes_.insert(node_label);
        }
    };
    mend("UVs", mesh.uv0, Vec2{});
    mend("UVs", mesh.uv1, Vec2{});
    mend("colours", mesh.colors, Vec4{1, 1, 1, 1});
    mend("normals", mesh.normals, Vec3{});
    mend("tangents", mesh.tangents, Vec4{});
}

void Repairs::warn(Warnings& warnings) const {
    if (nodes_.empty()) return;
    std::string what;
    for (const std::string& name : attributes_) what += (what.empty() ? "" : " and ") + name;
    std::string where = *nodes_.begin();
    if (nodes_.size() > 1) where += " and " + std::to_string(nodes_.size() - 1) + " more";
    warnings.push_back("repaired " + what + " that are not finite numbers, in " + where +
                       "; if it looks wrong there, mend the mesh and export it again");
}

}  // namespace wreck::cook
