// One context and one renderer for all the tests, because compiling shaders is most of their time.
#pragma once

#include "render/renderer.hpp"

namespace wreck::test {

inline render::Renderer& renderer() {
    // Never destroyed: the driver may be gone before a static object would be.
    static auto* const studio = new std::pair<render::HeadlessContext, render::Renderer>;
    return studio->second;
}

// sRGB, from 0 to 255.
inline math::Vec3 pixel(const render::Image& image, int x, int y) {
    const uint8_t* rgb = &image.rgba.at(size_t{4} * static_cast<size_t>(y * image.width + x));
    return {static_cast<float>(rgb[0]), static_cast<float>(rgb[1]), static_cast<float>(rgb[2])};
}

// The share of pixels that differ visibly.
inline float changed_share(const render::Image& a, const render::Image& b) {
    float changed = 0;
    for (int i = 0; i < a.width * a.height; ++i) {
        changed += distance(pixel(a, i, 0), pixel(b, i, 0)) > 12 ? 1 : 0;
    }
    return changed / static_cast<float>(a.width * a.height);
}

}  // namespace wreck::test
