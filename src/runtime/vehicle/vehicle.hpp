// A vehicle is its modules' states side by side, and update() gives their order.
#pragma once

#include "runtime/deform/hulls.hpp"
#include "runtime/effects/emitters.hpp"
#include "runtime/impact/clearance.hpp"

struct wreck_recorder;

struct wreck_vehicle {
    wreck::Block block;
    wreck::ImpactProgress impacts;  // large, and seldom read
    wreck::Body body;
    wreck::Parts parts;
    wreck::Powertrain powertrain;
    wreck::Painter painter;
    wreck::ContactQueue contacts;
    wreck::Pushes pushes;
    std::span<wreck::HullState> hulls;
    wreck::Clearances clearances;  // that the hulls' revisions stand for
    wreck::Emitters emitters;

    // Its links to the world, which no restore or copy changes.
    wreck::ContactHistory history;
    wreck_recorder* recorder = nullptr;
};

namespace wreck {

using Vehicle = wreck_vehicle;

// Visits what each module carries from tick to tick, of one vehicle or of several in step. They are
// copied whole, and saved in this order by each module's own `transfer`.
template <typename Visit, typename... Vehicles>
void for_each_progress(Visit visit, Vehicles&... vehicles) {
    visit(vehicles.impacts...);
    visit(vehicles.parts.progress...);
    visit(vehicles.painter...);
}

// Null if the allocator fails.
Vehicle* create_vehicle(const Asset& asset, const wreck_vehicle_settings& settings,
                        const Kernels& kernels);

void update(Vehicle& vehicle, float seconds);

// Raises the revision of each chassis hull that must now make way for a striker, or need not.
void refresh_clearances(Vehicle& vehicle, bool with_events);

// Repairs by `amount` around a rest position; a radius of 0 means everywhere.
void repair(Vehicle& vehicle, float amount, Vec3 center, float radius);

// False, changing nothing, if the part has nothing to be mounted on.
bool repair_part(Vehicle& vehicle, uint32_t part);

}  // namespace wreck
