#include "runtime/drive/surfaces.hpp"

namespace wreck::drive {
namespace {

// host_count if it was never set.
uint32_t host_slot(const Surfaces& surfaces, uint32_t id) {
    uint32_t slot = 0;
    while (slot < surfaces.host_count && surfaces.host_ids[slot] != id) ++slot;
    return slot;
}

}  // namespace

Surfaces default_surfaces() {
    Surfaces surfaces;
    surfaces.named.fill({0.7F, 0.015F, 0});
    surfaces.named[WRECK_SURFACE_UNKNOWN] = {0.95F, 0.012F, 0};
    surfaces.named[WRECK_SURFACE_CONCRETE] = surfaces.named[WRECK_SURFACE_UNKNOWN];
    surfaces.named[WRECK_SURFACE_TARMAC] = {1, 0.014F, 0};
    surfaces.named[WRECK_SURFACE_DIRT] = {0.7F, 0.04F, 0};
    surfaces.named[WRECK_SURFACE_MUD] = {0.45F, 0.12F, 0.25F};
    surfaces.named[WRECK_SURFACE_WATER] = {0.55F, 0.05F, 0.4F};
    surfaces.named[WRECK_SURFACE_ICE] = {0.12F, 0.01F, 0};
    return surfaces;
}

const wreck_drive_surface& find_surface(const Surfaces& surfaces, uint32_t id) {
    if (id < surfaces.named.size()) return surfaces.named[id];
    const uint32_t slot = host_slot(surfaces, id);
    return slot < surfaces.host_count ? surfaces.hosts[slot]
                                      : surfaces.named[WRECK_SURFACE_UNKNOWN];
}

wreck_result set_surface(Surfaces& surfaces, uint32_t id, const wreck_drive_surface& properties) {
    if (id < surfaces.named.size()) {
        surfaces.named[id] = properties;
        return WRECK_OK;
    }
    if (id < WRECK_SURFACE_USER) return WRECK_ERROR_OUT_OF_RANGE;
    const uint32_t slot = host_slot(surfaces, id);
    if (slot == surfaces.hosts.size()) return WRECK_ERROR_FULL;
    surfaces.host_ids[slot] = id;
    surfaces.hosts[slot] = properties;
    surfaces.host_count = std::max(surfaces.host_count, slot + 1);
    return WRECK_OK;
}

}  // namespace wreck::drive
