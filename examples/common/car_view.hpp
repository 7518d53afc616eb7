// Draws a car that is being driven, and follows it with a camera.
#pragma once

#include "glue/drive.hpp"
#include "render/vehicle_view.hpp"

namespace example {

// Needs a current OpenGL context for all its life.
class CarView {
public:
    CarView(const Vehicle& vehicle, const Drive& drive,
            wreck::render::DentPath path = wreck::render::DentPath::vertices, uint32_t lod = 0);

    // Returns the bytes uploaded.
    size_t update() { return view_.update(); }

    // `tyre_scale` is the size of the drive's wheels over the model's.
    void add_to(wreck::render::Scene& scene, std::span<const wreck::render::Material> materials,
                float tyre_scale = 1) const;

private:
    // A part that goes with a wheel: the wheel itself, a cap that turns with it, or a brake.
    struct Rider {
        uint32_t part, wheel;
        bool spins;
    };

    const Vehicle& vehicle_;
    const Drive& drive_;
    wreck::render::VehicleView view_;
    std::map<uint32_t, Rider> riders_;  // by their draws' first index
};

// Level, and of unit length.
Vec3 heading_of(const Pose& car);

struct ChaseCamera {
    void follow(const Vehicle& car, float seconds);

    wreck::render::Camera camera;
    std::optional<Vec3> heading;
};

}  // namespace example
