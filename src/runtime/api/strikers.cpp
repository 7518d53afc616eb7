#include "runtime/api/limits.hpp"
#include "runtime/impact/level.hpp"
#include "runtime/vehicle/vehicle.hpp"

using namespace wreck;
using namespace wreck::api;

namespace {

constexpr float waist_share = 0.6F;  // of the chassis's height
constexpr float farthest_level_m = 1e6F;

wreck_striker to_host(const Space& space, const Striker& striker) {
    return {striker.shape, striker.radius * space.unit, space.direction_out(striker.axis),
            space.pose_out(striker.pose),
            to_c(abs(from_c(space.vector_out(striker.half_extents))))};
}

wreck_result check_corners(const wreck_triangles& mesh) {
    const size_t corners = size_t{3} * mesh.triangle_count;
    if (corners == 0) return WRECK_OK;
    WRECK_TRY(check_pointers(mesh.points));
    const size_t highest =
        mesh.indices == nullptr ? corners - 1 : std::ranges::max(std::span(mesh.indices, corners));
    return check_index(highest, mesh.point_count);
}

}  // namespace

wreck_result wreck_vehicle_get_striker(const wreck_vehicle* vehicle, wreck_striker* striker,
                                       size_t size) {
    WRECK_TRY(check_pointers(vehicle));
    const Asset& asset = *vehicle->body.asset;
    Bounds box;
    for (size_t i = 0; i < asset.hulls.size() && asset.hulls[i].part == 0; ++i) {
        for (size_t point = 0; point < asset.hulls[i].probes.count; ++point)
            box.add(hull_point(asset, i, vehicle->hulls[i], point));
    }
    if (box.empty()) box = asset.car.bounds;
    box.high.y = mix(box.low.y, box.high.y, waist_share);
    const Striker own{
        .shape = WRECK_STRIKER_BOX, .pose = {box.center()}, .half_extents = box.size() / 2};
    return write_struct(to_host(asset.space, own), striker, size);
}

wreck_result wreck_vehicle_fit_strikers(const wreck_vehicle* vehicle, const wreck_triangles* mesh,
                                        wreck_contact* contacts, size_t count, size_t stride) {
    WRECK_TRY(check_pointers(vehicle, mesh));
    WRECK_TRY(check_size<wreck_contact>(stride));
    if (count > 0) WRECK_TRY(check_pointers(contacts));
    const format::Car& car = vehicle->body.asset->car;
    const Space& space = vehicle->body.asset->space;
    wreck_triangles own{};
    WRECK_TRY(read_settings(mesh, own));
    Level level{own, space};
    WRECK_TRY(read_pose(space, own.pose, farthest_level_m, level.pose));

    const auto for_each_hit = [&](auto use) -> wreck_result {
        for (size_t i = 0; i < count; ++i) {
            wreck_contact& contact = *element(contacts, i, stride);
            Vec3 point;
            Vec3 normal;
            Vec3 velocity;
            WRECK_TRY(read_vector(space, contact.point, max_length, point));
            WRECK_TRY(read_direction(space, contact.normal, normal));
            WRECK_TRY(read_vector(space, contact.velocity, max_speed, velocity));
            if (is_worth_fitting(car, point, normal, velocity)) use(contact, point, normal);
        }
        return WRECK_OK;
    };
    bool any = false;
    WRECK_TRY(for_each_hit([&any](const wreck_contact&, Vec3, Vec3) { any = true; }));
    if (!any) return WRECK_OK;
    WRECK_TRY(check_corners(own));

    std::optional<Touch> last;
    return for_each_hit([&](wreck_contact& contact, Vec3 point, Vec3 normal) {
        if (last) last = on_same_face(car, *last, point, normal);
        if (!last) last = fit_striker(car, level, point, normal);
        if (!last) return;
        contact.point = space.vector_out(last->point);
        contact.normal = space.direction_out(last->normal);
        contact.striker = to_host(space, last->striker);
    });
}
