#include "cook/modelling/fitments.hpp"

#include "runtime/base/functions.hpp"

namespace wreck::modelling {
namespace {

constexpr Vec3 outward{1, 0, 0}, up{0, 1, 0}, forward{0, 0, 1};

Quat pitch(float angle) { return from_axis_angle(outward, angle); }

// The left bank of cylinders, and its exhaust.
Shape engine_bank(const Detail& d) {
    const Pose bank{{0, -0.12F, 0}, from_axis_angle(forward, -pi / 4)};
    Shape shape = placed(
        bank, joined({finished(Finish::engine_enamel,
                               box({0, 0.2F, 0}, {0.15F, 0.125F, 0.5F}, 0, d.step)),
                      finished(Finish::chrome,
                               box({0, 0.29F, 0}, {0.125F, 0.075F, 0.5F}, 0.028F, d.step))}));
    for (const float z : steps(-0.18F, 0.18F, 3)) {
        const Path header{{0.2F, -0.02F, z},
                          {0.35F, -0.02F, z},
                          {0.34F, -0.22F, z - 0.08F},
                          {0.31F, -0.32F, -0.3F}};
        const Path run = d.roundness < 1 ? header : rounded(header, 0.05F, 1);
        shape =
            joined({shape, finished(Finish::alloy, tube(run, 0.021F, d.sides(5), 1.2F * d.step))});
    }
    return shape;
}

// A cushion with dark bolsters down its sides.
Shape cushion(Vec3 center, Vec3 size, const Detail& d) {
    const auto bolster = [&](Vec3 p) { return std::abs(p.x) > size.x / 4; };
    const float step = std::min(d.step, size.x / 2.9F);
    return finished(Finish::upholstery,
                    refinished(Finish::vinyl, bolster, box(center, size, 0.05F, step)));
}

}  // namespace

Shape engine(const Detail& d) {
    const Profile cleaner{{0.06F, 0},       {0.175F, 0.035F}, {0.175F, 0.035F}, {0.175F, 0.085F},
                          {0.175F, 0.085F}, {0.18F, 0.09F},   {0.13F, 0.11F},   {0, 0.115F}};
    const auto filter = [](Vec3 p) { return std::abs(p.y - 0.2F) < 0.02F; };
    const Vec3 crank{0, -0.15F, 0.33F};
    const Vec3 alternator{-0.23F, 0.06F, 0.33F};
    const Path belt{crank + outward * 0.07F,
                    {0.04F, 0.07F, 0.33F},
                    alternator + up * 0.06F,
                    alternator - Vec3{0.06F, 0.03F, 0},
                    crank - Vec3{0.04F, 0.06F, 0}};
    return joined(
        {finished(Finish::engine_enamel, box({0, -0.11F, 0}, {0.25F, 0.25F, 0.6F}, 0, d.step)),
         on_both_sides(engine_bank(d)),
         finished(Finish::alloy, box({0, 0.075F, 0}, {0.2F, 0.125F, 0.46F}, 0.02F, d.step)),
         finished(Finish::chrome, refinished(Finish::filter_paper, filter,
                                             lathe({0, 0.14F, -0.02F}, up, cleaner, d.sides(18)))),
         finished(Finish::satin_black,
                  cylinder({0, 0.1F, 0.25F}, {0, 0.21F, 0.26F}, 0.04F, d.sides(8))),
         finished(Finish::iron,
                  cylinder(crank - forward * 0.04F, crank + forward * 0.03F, 0.07F, d.sides(10))),
         finished(Finish::alloy, cylinder(alternator - forward * 0.09F,
                                          alternator + forward * 0.03F, 0.06F, d.sides(10))),
         finished(Finish::rubber, tube(belt, 0.009F, 3, 1.2F * d.step))});
}

Shape fan() {
    constexpr int blade_count = 6;
    const Shape blade =
        finished(Finish::zinc_plating, sheet({0.02F, 0.04F, -0.01F}, {0.055F, 0.165F, -0.022F},
                                             {-0.055F, 0.165F, 0.022F}, {-0.02F, 0.04F, 0.01F}));
    Shape shape =
        finished(Finish::alloy, lathe({}, forward, {{0.055F, 0}, {0, 0.03F}}, blade_count));
    for (int i = 0; i < blade_count; ++i) {
        const Quat turn = from_axis_angle(forward, 2 * pi * static_cast<float>(i) / blade_count);
        shape = joined({shape, placed({{}, turn}, blade)});
    }
    return shape;
}

Shape radiator(const Detail& d) {
    const auto across = [&](float y, float z) {
        return divided({{0.36F, y, z}, {-0.36F, y, z}}, 1.2F * d.step);
    };
    std::vector<Path> back;
    for (const float y : spaced(0.18F, -0.3F, d.step)) back.push_back(across(y, -0.03F));
    std::vector<Path> fins;  // a zigzag, with each row twice for a sharp fold
    bool crest = false;
    for (const float y : steps(-0.3F, 0.18F, 2 * d.sides(8))) {
        fins.insert(fins.end(), 2, across(y, crest ? 0.032F : 0.016F));
        crest = !crest;
    }
    const Vec3 tank{0, 0.175F, -0.04F};
    const Vec3 filler = tank + Vec3{-0.2F, 0.02F, 0};
    return joined(
        {finished(Finish::satin_black, facing(-forward, loft(back))),
         finished(Finish::steel, facing(forward, loft(fins))),
         finished(Finish::alloy, box(tank, {0.62F, 0.06F, 0.08F}, 0.02F, d.step)),
         finished(Finish::chrome, cylinder(filler, filler + up * 0.028F, 0.028F, d.sides(8)))});
}

Shape battery(const Detail& d) {
    const auto post = [](float z) { return box({0, 0.01F, z}, {0.035F, 0.02F, 0.035F}); };
    return joined(
        {finished(Finish::satin_black, box(up * -0.09F, {0.13F, 0.18F, 0.24F}, 0, d.step)),
         finished(Finish::zinc_plating, post(-0.08F)), finished(Finish::alloy, post(0.08F))});
}

Shape brake_booster(const Detail& d) {
    const Profile drum{{0.085F, 0}, {0.1F, 0.05F}, {0.08F, 0.1F}, {0, 0.11F}};
    return joined(
        {finished(Finish::zinc_plating, lathe({}, forward, drum, d.sides(10))),
         finished(Finish::alloy, box({0, 0.015F, 0.16F}, {0.06F, 0.08F, 0.12F}, 0.015F))});
}

Shape brake(const Detail& d) {
    const Profile disc{{0, -0.15F},      {0.15F, -0.15F},  {0.15F, -0.15F},
                       {0.15F, -0.125F}, {0.15F, -0.125F}, {0.07F, -0.125F},
                       {0.07F, -0.125F}, {0.06F, -0.075F}, {0, -0.075F}};
    return joined({finished(Finish::steel, lathe({}, outward, disc, std::max(d.sides(12), 9))),
                   finished(Finish::engine_enamel,
                            box({-0.135F, 0.03F, -0.125F}, {0.06F, 0.12F, 0.06F}, 0.015F))});
}

Shape seat(const Detail& d) {
    const Pose back{{0, 0.185F, -0.25F}, pitch(-0.28F)};
    const auto bolstered = [](Vec3 p) {
        return Vec3{p.x * (1 - 0.5F * square(p.y)), p.y, p.z + 1.1F * square(p.x)};
    };
    return joined(
        {placed({up * 0.155F, pitch(-0.1F)}, cushion({}, {0.48F, 0.125F, 0.5F}, d)),
         finished(Finish::satin_black, box({0, 0.055F, -0.02F}, {0.25F, 0.11F, 0.37F}, 0, d.step)),
         placed(back, warped(bolstered, cushion({0, 0.27F, 0}, {0.48F, 0.5F, 0.11F}, d))),
         placed(back, finished(Finish::vinyl,
                               box({0, 0.57F, 0.005F}, {0.24F, 0.125F, 0.085F}, 0.04F, d.step)))});
}

Shape dashboard(const Detail& d) {
    std::vector<Path> rows;
    for (const float x : spaced(-0.76F, 0.76F, d.step)) {
        const Vec3 chin{x, 0.505F, 0};
        const float screen_z = 0.285F - 0.2F * square(x);
        rows.push_back({{x, 0.425F, 0.115F},
                        chin,
                        chin,
                        {x, 0.635F, 0.005F},
                        {x, 0.66F, -0.035F},
                        {x, 0.68F, -0.005F},
                        {x, 0.665F, mix(-0.005F, screen_z, 0.5F)},
                        {x, 0.635F, screen_z}});
    }
    Shape shape = finished(Finish::vinyl, facing({0, 1, -1}, loft(rows)));
    for (const float x : {0.475F, 0.325F, 0.1F, 0.0F, -0.1F}) {
        const float radius = x > 0.2F ? 0.055F : 0.032F;
        const Vec3 center{x, 0.575F, 0};
        const auto dial = [&](Vec3 p) { return distance(p, center) < 0.7F * radius; };
        const Profile bezel{{radius, 0}, {0.9F * radius, 0.014F}, {0, 0.004F}};
        const Shape face = lathe(center, -forward, bezel, d.sides(8));
        shape =
            joined({shape, finished(Finish::chrome, refinished(Finish::tyre_band, dial, face))});
    }
    return shape;
}

Shape steering_wheel(const Detail& d) {
    constexpr float radius = 0.175F, grip = 0.015F;
    const Profile rim{
        {radius, -grip}, {radius + grip, 0}, {radius, grip}, {radius - grip, 0}, {radius, -grip}};
    Shape shape = finished(Finish::vinyl,
                           joined({lathe({}, forward, rim, d.sides(16)),
                                   cylinder(forward * 0.02F, forward * 0.3F, 0.035F, d.sides(6))}));
    for (const Vec3 end : {outward, -outward, -up}) {
        const Shape spoke = tube({forward * 0.045F, end * radius}, 0.012F, 3, 1.2F * d.step);
        shape = joined({shape, finished(Finish::alloy, spoke)});
    }
    return placed({{}, pitch(0.35F)}, shape);
}

}  // namespace wreck::modelling
