#include "tools/render/shadows.hpp"

#include "tools/render/surfaces.hpp"
#include "tools/render/view.hpp"

namespace wreck::render {
namespace {

constexpr int sun_size = 2048;
constexpr int sky_map_size = 384;
constexpr int sky_columns = 4;

}  // namespace

Shadows::Shadows(int sky_directions)
    : sun_map(sun_size, sun_size, 0, true),
      sky_maps(sky_map_size * sky_columns, sky_map_size * sky_columns, 0, true),
      directions(1) {
    constexpr float golden_angle = 2.39996F;
    const int count = std::clamp(sky_directions, 0, sky_columns * sky_columns);
    for (int i = 0; i < count; ++i) {
        const float height =
            mix(0.1F, 1, (static_cast<float>(i) + 0.5F) / static_cast<float>(count));
        const float across = std::sqrt(1 - square(height));
        const float angle = golden_angle * static_cast<float>(i);
        directions.push_back({across * std::cos(angle), height, across * std::sin(angle), 0});
    }
}

void Shadows::draw(Programs& programs, std::span<const Instance* const> casters,
                   const Bounds& region, Vec3 sun) {
    center = region.center();
    radius = std::max(length(region.size()) * 0.55F, 1e-4F);
    directions[0] = extend(sun, 0);
    // What lies between the region and the light still casts its shadow.
    glEnable(GL_DEPTH_CLAMP);
    glEnable(GL_DEPTH_TEST);
    for (int i = 0; i < static_cast<int>(directions.size()); ++i) {
        if (i < 2) {
            (i == 0 ? sun_map : sky_maps).bind();
            glClear(GL_DEPTH_BUFFER_BIT);
        }
        if (i > 0) {
            glViewport((i - 1) % sky_columns * sky_map_size, (i - 1) / sky_columns * sky_map_size,
                       sky_map_size, sky_map_size);
        }
        const Axes axes = axes_facing({directions[i].x, directions[i].y, directions[i].z});
        const Rows rows{plane_through(center, axes.right / radius),
                        plane_through(center, axes.up / radius),
                        plane_through(center, -axes.back / radius), Vec4{0, 0, 0, 1}};
        draw_instances(programs, casters, Pass::depth,
                       [&](const Program& program) { program.set("to_clip", rows); });
    }
    glDisable(GL_DEPTH_CLAMP);
    glDisable(GL_DEPTH_TEST);
}

void Shadows::apply(const Program& program) const {
    program.bind("sun_map", sun_map.depth);
    program.bind("sky_maps", sky_maps.depth);
    program.set("directions", directions);
    program.set("sky_count", static_cast<int>(directions.size()) - 1);
    program.set("region", extend(center, radius));
}

}  // namespace wreck::render
