// Draws instances, with the variant of the shader that each one's material needs.
#pragma once

#include <functional>

#include "render/scene.hpp"

namespace wreck::render {

enum class Pass : uint8_t { depth, normals, opaque, transparent };

// `prepare` sets what the whole pass shares, whenever the program changes.
void draw_instances(Programs& programs, std::span<const Instance* const> instances, Pass pass,
                    const std::function<void(const Program&)>& prepare);

}  // namespace wreck::render
