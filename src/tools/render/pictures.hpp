// The command's pictures. Assets are in glTF's space, with their render and preview sections.
#pragma once

#include <wreck/wreck.h>

#include "render/particles.hpp"
#include "render/renderer.hpp"
#include "render/vehicle_view.hpp"
#include "runtime/base/vec.hpp"

namespace wreck::render {

// Follows the particles of a crash. It needs no OpenGL.
class CrashRecorder {
public:
    explicit CrashRecorder(const wreck_asset* asset);

    // Call it after each update of the vehicle.
    void tick(const wreck_vehicle* vehicle, float seconds);

    // The particles now. Sparks are out within a second, so as in a long exposure those of the
    // brightest moment are kept.
    std::vector<Particle> exposure() const;

private:
    Particles particles;
    std::vector<Particle> brightest;
    float peak = 0;
};

// All in vehicle space, and in the vectors that the scenarios use.
struct CrashShot {
    wreck::Vec3 focus;                    // where the blow landed
    wreck::Vec3 from;                     // towards where it came from, or zero
    std::span<const wreck::Pose> debris;  // as in Placement
    std::span<const Particle> particles;
    DentPath path = DentPath::vertices;
    int width = 1800, height = 800;
};

// The vehicle as new beside the vehicle as it is, from one camera that looks at the damage.
Image picture_crash(Renderer& renderer, const wreck_asset* asset, const wreck_vehicle* vehicle,
                    const CrashShot& shot);

// The parts in colours of their own, with their joints and the forward arrow; behind them the same
// with the panels drawn apart; and beside those each crash shape at full weight.
Image picture_parts(Renderer& renderer, const wreck_asset* asset, int width = 1800,
                    int height = 800);

}  // namespace wreck::render
