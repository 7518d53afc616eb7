#include "common/car_view.hpp"

#include "render/queries.hpp"

namespace example {

using namespace wreck;

CarView::CarView(const Vehicle& vehicle, const Drive& drive, render::DentPath path, uint32_t lod)
    : vehicle_(vehicle), drive_(drive), view_(vehicle.asset, vehicle.handle(), path, lod) {
    if (vehicle.info.wheel_count != drive.status().wheel_count) return;
    for (const wreck_draw& draw : render::read_draws(vehicle.asset, lod)) {
        const wreck_part_info part = host::part_of(vehicle.asset, draw.part);
        for (uint32_t i = 0; i < vehicle.info.wheel_count; ++i) {
            const wreck_wheel_state wheel = vehicle.wheel(i);
            const bool spins = draw.part == wheel.part || part.parent == wheel.part;
            const bool at_hub =
                distance(from_c(part.center), from_c(wheel.center)) < wheel.radius * 0.7F;
            if (spins || (at_hub && part.rigid != 0 && part.wheel == WRECK_NONE)) {
                riders_[draw.first_index] = {draw.part, i, spins};
            }
        }
    }
}

void CarView::add_to(render::Scene& scene, std::span<const render::Material> materials,
                     float tyre_scale) const {
    const Pose car = vehicle_.chassis.pose();
    std::vector<Pose> debris(vehicle_.info.part_count);
    for (const auto& [part, body] : vehicle_.debris()) debris[part] = body->pose();
    const size_t first = scene.instances.size();
    view_.add_to(scene, materials, {car, debris});

    // The drive, not the damage model, says where the wheels are.
    for (render::Instance& instance : std::span(scene.instances).subspan(first)) {
        const auto found = riders_.find(instance.first_index);
        if (found == riders_.end()) continue;
        const Rider& rider = found->second;
        if (host::state_of(vehicle_.handle(), rider.part).carrier != 0) continue;
        const wreck_drive_wheel_status moving = drive_.wheel(rider.wheel);
        instance.scale = Vec3{1, 1, 1} * tyre_scale;
        instance.pose = car * from_c(rider.spins ? moving.pose : moving.hub) *
                        Pose{from_c(vehicle_.wheel(rider.wheel).center) * -tyre_scale};
    }
}

Vec3 heading_of(const Pose& car) {
    return normalize(multiply(rotate(car.rotation, forward), {1, 0, 1}), forward);
}

void ChaseCamera::follow(const Vehicle& car, float seconds) {
    const Pose pose = car.chassis.pose();
    const Vec3 wanted = heading_of(pose);
    heading = normalize(mix(heading.value_or(wanted), wanted, 1 - std::exp(-3 * seconds)), wanted);
    const float size = length(from_c(car.info.bounds_max) - from_c(car.info.bounds_min));
    camera = {pose.position + (up * 0.55F - *heading * 1.45F) * size,
              pose.position + (up * 0.21F + *heading * 0.3F) * size, 0.8F};
}

}  // namespace example
