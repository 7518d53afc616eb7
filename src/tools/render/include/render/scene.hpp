// What one frame shows. It only points at meshes and materials, so build it anew for each frame.
#pragma once

#include <optional>
#include <vector>

#include "render/camera.hpp"
#include "render/resources.hpp"

namespace wreck::render {

class FieldTextures;

// Makes an instance a piece of a wreck vehicle. VehicleView fills it in.
struct Damage {
    const FieldTextures* field = nullptr;
    bool dent_in_shader = false;
    bool has_uvs = false;
    Vec3 field_offset;
    Vec3 crack_center;
    float crack_radius = 0;
    std::vector<Vec4> holes;  // two for each: its centre and radius, then its axis and depth
};

struct Instance {
    const Geometry* geometry = nullptr;
    const Material* material = nullptr;
    Pose pose;
    Vec3 scale{1, 1, 1};                                 // positive; applied before the pose
    Vec4 tint{1, 1, 1, 1};                               // multiplies the base colour
    float glow = 1;                                      // multiplies the emission
    uint32_t first_index = 0, index_count = WRECK_NONE;  // by default, every triangle
    std::optional<Bounds> bounds;                        // of those triangles, if not of them all
    std::optional<Damage> damage;
};

// A particle that faces the camera.
struct Sprite {
    enum Kind : uint8_t {
        puff,    // smoke, steam or dust, lit by the scene
        streak,  // a spark or droplet; it gives out its colour as light, and hides by its alpha
        flame    // adds heat in proportion to its alpha; flames that overlap merge
    };
    Kind kind = puff;
    Vec3 position;
    Vec3 trail;  // from its tail to its position
    float radius = 0.1F;
    Vec4 color{1, 1, 1, 1};  // linear
    float variety = 0;       // 0 to 1: chooses its pattern
    float age = 0;           // 0 to 1
};

// Light without shadows, as from a fire.
struct Glow {
    Vec3 position;
    float radius = 1;  // within which the light is about even
    Vec3 color;        // what a white surface there gives back
};

// Drawn over everything else.
struct Line {
    Vec3 from, to;
    Vec4 color{1, 1, 1, 1};  // sRGB
    float width = 2;         // pixels
    bool on_screen = false;  // x and y are pixels from the top left, for plots
};

struct Scene {
    Camera camera;
    Vec3 sun{0.55F, 0.7F, 0.35F};  // towards it; any length
    std::optional<float> ground;   // the height of an endless plain of asphalt
    // Shadows are cast within this box, and are finer the smaller it is. Left empty it is the box
    // of all instances, so set it to the action when there is terrain.
    Bounds shadowed;
    std::vector<Instance> instances;
    std::vector<Sprite> sprites;
    std::vector<Line> lines;
    Glow glow;
};

// The box of the instance in the world.
Bounds world_bounds(const Instance& instance);

}  // namespace wreck::render
