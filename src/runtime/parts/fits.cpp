#include "runtime/parts/fits.hpp"

#include "runtime/parts/body.hpp"
#include "runtime/parts/health.hpp"
#include "runtime/parts/pose.hpp"

namespace wreck {

void renew_fits(Vehicle& v) {
    const Asset& asset = *v.asset;
    for (uint32_t part = 1; part < asset.parts.size(); ++part) {
        if (asset.layouts[part].fit == WRECK_NONE) continue;
        Fit& fit = v.fits.parts[asset.layouts[part].fit];
        fit.ride = ride_of(v, part);
        if (!is_swinging_part(v, part)) continue;
        fit.center = center_of(v, part);
        fit.joint = joint_of(v, part);
        fit.mass = mass_of(v, part);
    }
    for (size_t i = 0; i < asset.points.size(); ++i) v.fits.points[i] = place_shut(v, i);
    for (size_t i = 0; i < format::zone_count; ++i) v.fits.zones[i] = zone_damage(v, i);
    v.fits.revision = v.field.reshaped;
}

}  // namespace wreck
