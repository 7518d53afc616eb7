// The sprites of one kind, as instances of a quad.
#pragma once

#include "render/scene.hpp"

namespace wreck::render {

class SpriteBuffer {
public:
    // Takes them furthest first. False if there are none.
    bool load(std::span<const Sprite> sprites, Sprite::Kind kind, Vec3 eye);
    void draw() const;

private:
    Geometry instances;
    GLsizei count = 0;
};

}  // namespace wreck::render
