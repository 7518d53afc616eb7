#include "smash/exhibits.hpp"

namespace smash {
namespace {

using namespace example;

// Open at the top and with no thickness: the cooker gives it a wall.
Mesh pot(float height, float foot, float belly, float neck) {
    Mesh mesh;
    add_disc(mesh, foot, 0);
    add_turned(mesh, 48, [=](float v) {
        const float body = std::pow(std::sin(pi * std::min(v / 0.86F, 0.999F)), 1.3F);
        const float lip = 0.45F * neck * square(std::max(0.0F, v - 0.8F) / 0.2F);
        return Vec2{std::lerp(foot, neck, v) + belly * body + lip, height * v};
    });
    return mesh;
}

Mesh vase() {
    Mesh mesh = pot(0.62F, 0.085F, 0.125F, 0.06F);
    paint(mesh, [](Vec3 p) {
        const float wave = 0.03F * std::sin(4 * std::atan2(p.x, p.z));
        const bool blue = p.y < 0.07F || p.y > 0.56F || std::abs(p.y - 0.42F) < 0.012F ||
                          std::abs(p.y - 0.27F + wave) < 0.06F;
        return blue ? Vec3{0.01F, 0.04F, 0.33F} : Vec3{0.85F, 0.86F, 0.88F};
    });
    return mesh;
}

Mesh ring() {
    Mesh mesh;
    add_patch(mesh, 40, 16, [](float u, float v) {
        const float radius = 0.19F - 0.075F * std::cos(2 * pi * v);
        return Vec3{radius * std::sin(2 * pi * u), 0.265F - radius * std::cos(2 * pi * u),
                    -0.075F * std::sin(2 * pi * v)};
    });
    return mesh;
}

}  // namespace

std::vector<Exhibit> cook_exhibits(int pieces) {
    float shared = 0;
    const auto next = [&](const Mesh& mesh, float share, const Recipe& recipe) {
        const long before = std::lround(shared * static_cast<float>(pieces));
        shared += share;
        const long after = std::lround(shared * static_cast<float>(pieces));
        return cook_prop(mesh, recipe, static_cast<uint32_t>(after - before));
    };
    constexpr uint32_t stone = WRECK_SURFACE_CONCRETE;
    const Recipe porcelain{
        stone, 6, 0.009F, {.roughness = 0.12F, .inside = {0.8F, 0.76F, 0.68F, 1}}};
    const Recipe glass{WRECK_SURFACE_GLASS,
                       8,
                       WRECK_COOK_GUESS,
                       {{0.35F, 0.6F, 0.58F, 0.3F}, 0.03F, {0.5F, 0.8F, 0.7F, 1}}};
    const Recipe wood{WRECK_SURFACE_WOOD,
                      20,
                      WRECK_COOK_GUESS,
                      {.roughness = 0.6F, .inside = {0.66F, 0.46F, 0.24F, 1}}};
    const Recipe jade{
        stone, 25, WRECK_COOK_GUESS, {{0.03F, 0.16F, 0.1F, 1}, 0.2F, {0.36F, 0.5F, 0.4F, 1}}};
    const Recipe clay{
        stone, 10, 0.014F, {{0.42F, 0.12F, 0.04F, 1}, 0.75F, {0.62F, 0.27F, 0.12F, 1}}};
    return {{next(vase(), 0.18F, porcelain)},
            {next(slab({0.9F, 0.8F, 0.008F}), 0.26F, glass), 0.6F, true},
            {next(bollard(0.63F), 0.18F, {stone, 40}), 0, true},
            {next(plank({0.2F, 0.85F, 0.04F}), 0.08F, wood), 0.5F, true},
            {next(ring(), 0.14F, jade), 0, true},
            {next(pot(0.45F, 0.11F, 0.1F, 0.13F), 0.16F, clay)}};
}

}  // namespace smash
