#include "cook/pack/guards.hpp"

#include <map>

namespace wreck::cook {
namespace {

constexpr float farthest_radii = 1.8F;
constexpr float lanes = 3;          // across a tread
constexpr float levels = 3;         // from a hub to the top of its tyre
constexpr float lane_room = 1.3F;   // of a tyre's width, as it and the arch also move sideways
constexpr float sure_tread = 0.6F;  // of that width
constexpr float plots = 4.99F;      // along each side of a part, seen from below

// The vertex with the least score in each bin.
class Picker {
public:
    void offer(Vec3 place, float score, const Mesh& mesh, size_t vertex) {
        const Index3 bin{static_cast<int32_t>(place.x), static_cast<int32_t>(place.y),
                         static_cast<int32_t>(place.z)};
        Pick& pick = picks_[bin];
        if (score < pick.score) pick = {score, &mesh, vertex};
    }

    format::Slice add_to(Simulation& s) const {
        const format::Slice added{static_cast<uint32_t>(s.probes.size()),
                                  static_cast<uint32_t>(picks_.size())};
        for (const auto& [bin, pick] : picks_) {
            format::Probe probe{pick.mesh->positions[pick.vertex]};
            for (size_t k = 0; k < s.model.shape_count; ++k) {
                probe.offsets[k] = pick.mesh->shapes[k][pick.vertex];
            }
            s.add_probe(probe);
        }
        return added;
    }

private:
    struct Pick {
        float score = std::numeric_limits<float>::infinity();
        const Mesh* mesh = nullptr;
        size_t vertex = 0;
    };
    std::map<Index3, Pick> picks_;
};

// Ahead of a tyre and behind it, the nearest vertex in each lane and at each level.
void pick_arch(const Bounds& tyre, const Mesh& mesh, Picker& picker) {
    const Vec3 half = tyre.size() * 0.5F;
    for (size_t i = 0; i < mesh.positions.size(); ++i) {
        const Vec3 arm = mesh.positions[i] - tyre.center();
        const Vec3 place{arm.x / (lane_room * half.x), arm.y / half.y, arm.z / half.z};
        const float radii = std::sqrt(square(place.y) + square(place.z));
        if (std::abs(place.x) >= 1 || std::abs(place.y) >= 1 || radii < 1 || radii > farthest_radii)
            continue;
        // One at the edge of the tread guards nothing once the wheel has turned a little.
        const float aside = std::max(0.0F, std::abs(arm.x) / half.x - sure_tread);
        picker.offer({(place.x + 1) / 2 * lanes, (place.y + 1) * levels, place.z > 0 ? 1.0F : 0.0F},
                     radii + aside, mesh, i);
    }
}

// In each plot, the lowest vertex at rest, and the lowest when the sides and the ends are crushed.
void pick_underside(const Bounds& part, const Mesh& mesh, Picker& picker) {
    const Vec3 size = max(part.size(), {1e-6F, 1e-6F, 1e-6F});
    for (size_t i = 0; i < mesh.positions.size(); ++i) {
        const Vec3 point = mesh.positions[i];
        const float x = saturate((point.x - part.low.x) / size.x) * plots;
        const float z = saturate((point.z - part.low.z) / size.z) * plots;
        const float folds =
            mesh.shapes[0][i].y + (mesh.shapes[2].empty() ? 0 : mesh.shapes[2][i].y);
        picker.offer({x, 0, z}, point.y, mesh, i);
        picker.offer({x, 1, z}, point.y + folds, mesh, i);
    }
}

// A spare that lies flat or across the car rolls in no arch.
bool rolls(const format::Part& part) {
    const Vec3 size = part.bounds.size();
    return part.kind == WRECK_PART_WHEEL && part.rigid != 0 && size.x > 0 &&
           size.y > 0.7F * size.z && size.z > 0.7F * size.y;
}

bool sags(const format::Part& part) {
    return part.rigid == 0 && part.kind != WRECK_PART_MIRROR &&
           (part.joint.type == WRECK_JOINT_TWO_MOUNTS || part.joint.type == WRECK_JOINT_BALL);
}

}  // namespace

void add_guards(Simulation& s, std::span<const Panel> panels) {
    for (uint32_t index = 1; index < s.parts.size(); ++index) {
        format::Part& part = s.parts[index];
        Picker picker;
        for (const Panel& panel : panels) {
            const Mesh& mesh = panel.mesh;
            if (rolls(part) && is_structure(s.model, mesh.part))
                pick_arch(part.bounds, mesh, picker);
            if (sags(part) && mesh.part == index) pick_underside(part.bounds, mesh, picker);
        }
        part.guards = picker.add_to(s);
    }
}

}  // namespace wreck::cook
