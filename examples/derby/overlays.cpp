// Lines that show what wreck knows about a car.
#include <LinearMath/btConvexHullComputer.h>

#include "derby/view.hpp"
#include "glue/bullet_host.hpp"

namespace derby {

using namespace wreck;

// From where every other node of the field began to where it is now, yellow to red.
void show_field(render::Scene& scene, const Vehicle& vehicle) {
    const Pose pose = vehicle.chassis.pose();
    const Vec3 low = from_c(vehicle.info.bounds_min);
    const float spacing = 2 * vehicle.info.cell_size;
    const Vec3 nodes = (from_c(vehicle.info.bounds_max) - low) / spacing;
    for (Vec3 node; node.z <= nodes.z; ++node.z) {
        for (node.y = 0; node.y <= nodes.y; ++node.y) {
            for (node.x = 0; node.x <= nodes.x; ++node.x) {
                const wreck_vec3 rest = to_c(low + node * spacing);
                wreck_vec3 now{};
                check(wreck_vehicle_deform_mount(vehicle.handle(), 0, &rest, &now));
                const float moved = distance(from_c(rest), from_c(now)) / spacing;
                if (moved < 0.05F) continue;
                scene.lines.push_back({pose * from_c(rest),
                                       pose * from_c(now),
                                       {1, saturate(1 - moved / 2), 0.1F, 0.8F},
                                       1.5F});
            }
        }
    }
}

void show_hulls(render::Scene& scene, const Vehicle& vehicle) {
    const Pose pose = vehicle.chassis.pose();
    for (const std::vector<Vec3>& points : vehicle.hulls().points) {
        btConvexHullComputer hull;
        hull.compute(&points[0].x, sizeof(Vec3), static_cast<int>(points.size()), 0, 0);
        for (int i = 0; i < hull.edges.size(); ++i) {
            const int from = hull.edges[i].getSourceVertex();
            const int to = hull.edges[i].getTargetVertex();
            if (from > to) continue;
            scene.lines.push_back({pose * from_bullet(hull.vertices[from]),
                                   pose * from_bullet(hull.vertices[to]),
                                   {0.2F, 1, 0.5F, 0.6F},
                                   1});
        }
    }
}

// Blue while the latch holds, and pink once the part swings.
void show_hinges(render::Scene& scene, const Vehicle& vehicle) {
    const Pose pose = vehicle.chassis.pose();
    for (uint32_t part = 1; part < vehicle.info.part_count; ++part) {
        const auto joint = get<wreck_joint>(wreck_vehicle_get_joint, vehicle.handle(), part);
        const wreck_part_state state = host::state_of(vehicle.handle(), part);
        if (joint.type == WRECK_JOINT_NONE || state.carrier != 0) continue;
        const Pose placed = pose * from_c(state.pose);
        const Vec3 anchor = from_c(joint.anchor);
        const Vec3 reach = from_c(joint.axis) * (joint.type == WRECK_JOINT_HINGE ? 0.25F : 0.03F);
        const Vec4 color =
            state.attachment == WRECK_LOOSE ? Vec4{1, 0.3F, 0.8F, 1} : Vec4{0.3F, 0.7F, 1, 1};
        scene.lines.push_back({placed * (anchor - reach), placed * (anchor + reach), color, 4});
        scene.lines.push_back({placed * anchor,
                               placed * from_c(host::part_of(vehicle.asset, part).center), color,
                               1});
    }
}

}  // namespace derby
