// A saloon whose body is one hollow shell: its side view, drawn out to its width.
#pragma once

#include "cook/guess/box_car.hpp"
#include "runtime/base/random.hpp"

namespace wreck::test {

struct WeldedCar {
    static constexpr float floor = 0.2F;

    explicit WeldedCar(uint64_t seed) {
        Random random{seed};
        const float end = random.between(2, 2.4F);
        const float cowl = end * random.between(0.36F, 0.48F),
                    deck = -end * random.between(0.6F, 0.7F);
        const float belt = random.between(0.88F, 1), roof = belt + random.between(0.42F, 0.55F);
        half_width = random.between(0.82F, 0.95F);
        profile = {{-end, belt - 0.05F}, {deck, belt}, {deck + 0.45F, roof},
                   {cowl - 0.6F, roof},  {cowl, belt}, {end, belt - 0.15F}};

        scene.preview = box_car().preview;
        add_node(scene, "Car");
        const uint32_t body = add_node(scene, "Body");
        const auto at = [this](float side, Vec2 p) { return Vec3{side * half_width, p.y, p.x}; };
        const auto span = [&](uint32_t material, Vec2 a, Vec2 b) {
            add_quad(body, material, {at(1, a), at(-1, a), at(-1, b), at(1, b)});
        };
        const auto flank = [&](uint32_t material, Vec2 a, Vec2 b, Vec2 c, Vec2 d) {
            add_quad(body, material, {at(1, a), at(1, b), at(1, c), at(1, d)});
            add_quad(body, material, {at(-1, d), at(-1, c), at(-1, b), at(-1, a)});
        };
        const auto foot = [](Vec2 p) { return Vec2{p.x, floor}; };
        for (size_t i = 1; i < profile.size(); ++i)
            span(i % 2 == 0 ? glass : paint, profile[i - 1], profile[i]);
        span(paint, profile[5], foot(profile[5]));
        span(paint, foot(profile[5]), foot(profile[0]));
        span(paint, foot(profile[0]), profile[0]);
        for (const auto& [a, b] : {std::pair(0U, 1U), {1U, 4U}, {4U, 5U}})
            flank(paint, profile[a], profile[b], foot(profile[b]), foot(profile[a]));
        flank(glass, profile[1], profile[2], profile[3], profile[4]);
        for (const float side : {1.0F, -1.0F}) {
            for (const float z : {0.64F * end, -0.58F * end}) {
                add_cylinder(scene, add_node(scene, "Wheel"), rubber,
                             {side * (half_width - 0.09F), 0.32F, z}, {0.11F, 0, 0}, 0.32F);
            }
        }
    }

    bool contains(Vec3 p) const {
        for (size_t i = 1; i < profile.size(); ++i) {
            const auto [a, b] = std::pair(profile[i - 1], profile[i]);
            if (p.z >= a.x && p.z <= b.x) {
                return std::abs(p.x) <= half_width && p.y >= floor &&
                       p.y <= mix(a.y, b.y, (p.z - a.x) / (b.x - a.x));
            }
        }
        return false;
    }

    float half_width;
    std::vector<Vec2> profile;  // {z, y} of its top, from the tail
    cook::Scene scene;

private:
    void add_quad(uint32_t node, uint32_t material, const std::array<Vec3, 4>& corners) {
        cook::Mesh& mesh =
            scene.meshes.emplace_back(cook::Mesh{.part = node, .material = material});
        mesh.positions.assign(corners.begin(), corners.end());
        mesh.normals.assign(4, normalize(cross(corners[2] - corners[0], corners[3] - corners[1])));
        mesh.indices = {0, 1, 2, 0, 2, 3};
    }
};

}  // namespace wreck::test
