// What is bolted to the outside of the bodywork.
#include "cook/modelling/solids.hpp"
#include "tools/sample/skin.hpp"
#include "tools/sample/stages.hpp"

namespace wreck::sample {
namespace {

// The point of the hood, roof or deck at a given x.
Vec3 on_top(float at_station, float x) {
    float low = level::window_base;
    float high = level::center;
    for (int halving = 0; halving < 20; ++halving) {
        const float middle = (low + high) / 2;
        (skin(at_station, middle).x > x ? low : high) = middle;
    }
    const Vec3 p = skin(at_station, low);
    return {x, p.y, p.z};
}

void add_scoop(Assembly& car) {
    constexpr float mouth = 1.42F;
    constexpr float root = 0.82F;
    const Profile section{{1, 0}, {0.93F, 0.7F}, {0.8F, 0.97F}, {0.4F, 1}, {0, 1.02F}};
    const auto ring = [&](float z, float half_width, float height) {
        Path points;
        for (const auto& [x, y] : section) {
            points.push_back(on_top(z, x * half_width) + Vec3{0, y * height - 0.003F, 0});
        }
        return points;
    };
    std::vector<Path> rows;
    for (const float t : steps(1, 0, 8)) {
        rows.push_back(ring(mix(root, mouth, t), mix(0.2F, 0.235F, t), 0.062F * t * (2 - t)));
    }
    const Twin scoop = car.part("hood_scoop", WRECK_PART_PANEL, car.find("hood"));
    car.add_both(scoop, Finish::satin_black, facing({0, 1, 0}, loft(rows)));
    const Path lip = ring(mouth, 0.222F, 0.05F);
    car.add_both(scoop, Finish::chrome, facing({0, 0, 1}, loft({rows[0], lip})));
    car.add_both(scoop, Finish::underseal,
                 facing({0, 0, 1}, loft({lip, ring(mouth - 0.07F, 0.21F, 0.002F)})));
    car.set_mass(scoop, 2);
}

// A ducktail along the trunk lid's rear edge.
void add_spoiler(Assembly& car) {
    constexpr float half_width = 0.57F;
    std::vector<Path> rows;
    Steps across = spaced(0, half_width - 0.03F, 0.07F);
    across.push_back(half_width);
    for (const float x : across) {
        const float height = x < half_width ? 0.062F - 0.05F * square(x) : 0.001F;
        const Vec3 foot = on_top(station::trunk_rear + 0.01F, x);
        const Vec3 crest = foot + Vec3{0, height, -0.7F * height};
        rows.push_back({foot, crest, crest,
                        on_top(station::trunk_rear + 0.06F, x) + Vec3{0, 0.3F * height, 0},
                        on_top(station::trunk_rear + 0.16F, x)});
    }
    car.add_both(car.part("spoiler", WRECK_PART_SPOILER, car.find("trunk")), Finish::satin_black,
                 facing({0, 1, 0}, loft(rows)));
}

void add_door_fittings(Assembly& car) {
    const Twin door = car.find_pair("door");
    const Vec3 foot = skin(0.27F, level::belt);
    const Vec3 head = foot + Vec3{0.055F, 0.075F, -0.03F};
    const Twin mirror = car.pair("mirror", WRECK_PART_MIRROR, door);
    car.add_both(mirror, Finish::chrome, tube({foot - Vec3{0.005F, 0.01F, 0}, head}, 0.011F, 6));
    const Shape bullet = lathe({}, {0, 0, 1},
                               {{0, -0.035F},
                                {0.042F, -0.035F},
                                {0.042F, -0.035F},
                                {0.047F, -0.04F},
                                {0.044F, 0},
                                {0.028F, 0.04F},
                                {0, 0.06F}},
                               12);
    const auto oval = [&](Vec3 p) { return head + multiply(p, {1.2F, 0.88F, 1}); };
    car.add_both(mirror, Finish::chrome, warped(oval, bullet));

    const auto beside = [](float z, float proud) {
        constexpr float y = 0.755F;
        return Vec3{flank_x(y, z) + proud, y, z};
    };
    const Path grip{beside(-0.53F, -0.004F), beside(-0.52F, 0.026F), beside(-0.39F, 0.022F),
                    beside(-0.37F, -0.004F)};
    car.add_both(door, Finish::chrome, tube(rounded(grip, 0.02F, 1), 0.01F, 5));
}

void add_sill_trim(Assembly& car) {
    std::vector<Path> rows;
    for (const float z : spaced(-0.845F, 0.945F, 0.1F)) {
        const float y = 0.222F - 0.01F * z;
        const auto at = [&](float above, float proud) {
            return Vec3{flank_x(y + above, z) + proud, y + above, z};
        };
        rows.push_back({at(0.016F, 0), at(0.006F, 0.012F), at(-0.016F, 0.002F)});
    }
    car.add_both(car.pair("sill_trim", WRECK_PART_PANEL), Finish::chrome, loft(rows));
}

void add_markers(Assembly& car) {
    const auto marker = [](float y, float z) {
        return warped([&](Vec3 p) { return shape_ends({p.x + flank_x(p.y, p.z), p.y, p.z}); },
                      box({0, y, z}, {0.014F, 0.032F, 0.1F}, 0.005F));
    };
    car.add_both(car.find_pair("fender"), Finish::amber_lens, marker(0.61F, 1.99F));
    car.add_both(body, Finish::red_lens, marker(0.71F, -1.99F));
}

void add_wipers(Assembly& car) {
    for (const float x : {0.5F, -0.02F}) {
        const auto at = [&](float z, float across) {
            Vec3 p = on_top(z, std::abs(x + across));
            p.x = x + across;
            return p + Vec3{0, 0.014F, 0.006F};
        };
        const Path arm{at(0.54F, 0) - Vec3{0, 0.02F, 0}, at(0.49F, -0.08F), at(0.475F, -0.2F),
                       at(0.468F, -0.32F), at(0.46F, -0.44F)};
        car.add(body, Finish::satin_black, tube(arm, 0.006F, 4));
    }
}

}  // namespace

void add_fittings(Assembly& car) {
    add_scoop(car);
    add_spoiler(car);
    add_door_fittings(car);
    add_sill_trim(car);
    add_markers(car);
    add_wipers(car);
}

}  // namespace wreck::sample
