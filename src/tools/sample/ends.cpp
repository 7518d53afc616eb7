// The nose and the tail. Each is laid out flat, and then shaped along with the skin.
#include "cook/modelling/solids.hpp"
#include "tools/sample/skin.hpp"
#include "tools/sample/stages.hpp"

namespace wreck::sample {
namespace {

struct End {
    float z;
    float outward;  // along z
    // The recess that holds the lamps: a rounded rectangle.
    float recess_y, half_width, half_height, corner_radius, depth;
    float bumper_y;

    Vec3 out() const { return {0, 0, outward}; }
    // `ahead` is out of the face, and negative into the recess.
    Vec3 at(float x, float y, float ahead) const { return {x, y, z + outward * ahead}; }
};

constexpr End nose_end{station::nose, 1, 0.642F, 0.775F, 0.1F, 0.06F, 0.075F, 0.49F};
constexpr End tail_end{station::tail, -1, 0.775F, 0.735F, 0.088F, 0.04F, 0.035F, 0.595F};

void fit_both(Assembly& car, Twin twin, Finish finish, Shape shape) {
    car.add_both(twin, finish, warped(shape_ends, std::move(shape)));
}

void fit(Assembly& car, Twin twin, Finish finish, Shape shape) {
    car.add(twin, finish, warped(shape_ends, std::move(shape)));
}

Path row_to(Vec3 edge) {
    Path row;
    for (const float share : steps(0, 1, 12)) row.push_back({edge.x * share, edge.y, edge.z});
    return row;
}

// The nearest point to p on the recess's edge, when that is `grown` and moved `ahead`.
Vec3 on_recess(const End& end, Vec3 p, float grown, float ahead) {
    const Vec3 core{end.half_width - end.corner_radius, end.half_height - end.corner_radius, 0};
    const Vec3 middle = end.at(0, end.recess_y, 0);
    const Vec3 nearest = Bounds{middle - core, middle + core}.nearest(p);
    return nearest + normalize(p - nearest) * (end.corner_radius + grown) + end.out() * ahead;
}

// Rounds the corner between a face and the flanks.
void fit_face(Assembly& car, const End& end, Twin twin, const Steps& section, const Shape& face) {
    const Shape edge = skin_patch(section, stations(end.z - 0.04F, end.z + 0.04F));
    car.add_both(twin, Finish::paint,
                 blended_into(edge, warped(shape_ends, facing(end.out(), face))));
}

// The panel below the bumper, of whose width an air intake takes `intake_share`.
void add_valance(Assembly& car, const End& end, Twin valance, float intake_share) {
    const Steps section = levels(level::bottom, level::bumper);
    std::vector<Path> rows;
    for (const float s : section) rows.push_back(row_to(blunt_skin(end.z, s)));
    const auto in_intake = [&](Vec3 p) {
        return p.y > rows[1][0].y && p.y < rows[3][0].y && p.x < intake_share * rows[2].back().x;
    };
    fit_face(car, end, valance, section, refinished(Finish::underseal, in_intake, loft(rows)));
}

// The paint between the edge of the skin and the recess.
void add_face(Assembly& car, const End& end, Twin face, Steps section) {
    Path outline = row_to(blunt_skin(end.z, level::bumper));
    section.erase(std::unique(section.begin(), section.end()), section.end());
    for (size_t i = 1; i < section.size(); ++i) outline.push_back(blunt_skin(end.z, section[i]));
    std::vector<Path> rows;
    for (const Vec3 p : outline) rows.push_back({p, on_recess(end, p, 0, 0)});
    fit_face(car, end, face, section, with_stripes(loft(rows)));
}

// A chrome surround, the walls behind it, and a back.
void add_recess(Assembly& car, const End& end, Twin twin) {
    const float top = end.recess_y + end.half_height;
    const float bottom = end.recess_y - end.half_height;
    const Path outline = divided(rounded({end.at(0, bottom, 0), end.at(end.half_width, bottom, 0),
                                          end.at(end.half_width, top, 0), end.at(0, top, 0)},
                                         end.corner_radius, 4),
                                 0.11F);
    std::vector<Path> surround;
    std::vector<Path> walls;
    for (const Vec3 p : outline) {
        const Vec3 inner = on_recess(end, p, -0.009F, -0.004F);
        surround.push_back({on_recess(end, p, 0.008F, 0), on_recess(end, p, 0.003F, 0.01F),
                            on_recess(end, p, -0.006F, 0.009F), inner});
        const Vec3 back = on_recess(end, p, -0.009F, -end.depth);
        walls.push_back({inner, back, back, {back.x, end.recess_y, back.z}});
    }
    fit_both(car, twin, Finish::chrome, facing(end.out(), loft(surround)));
    fit_both(car, twin, Finish::underseal, facing(end.out(), loft(walls)));
}

// A blade that wraps round the corner and tapers into the flank.
void add_bumper(Assembly& car, const End& end, Twin twin) {
    const float side_x = flank_x(end.bumper_y, end.z - end.outward * 0.1F) - 0.004F;
    const float end_x = flank_x(end.bumper_y, end.z - end.outward * 0.34F);
    const Path plan =
        divided(rounded({end.at(0, end.bumper_y, 0.022F), end.at(side_x, end.bumper_y, 0.022F),
                         end.at(end_x, end.bumper_y, -0.34F)},
                        0.11F, 5),
                0.085F);
    const Profile section{{0, -0.042F},    {0.034F, -0.034F}, {0.052F, -0.004F}, {0.05F, 0.022F},
                          {0.03F, 0.038F}, {-0.01F, 0.04F},   {-0.01F, 0.04F},   {0, -0.042F}};
    std::vector<Path> rows;
    const auto add_ring = [&](Vec3 p, Vec3 along, float width, float height) {
        const Vec3 out = cross(along, {0, end.outward, 0});
        rows.emplace_back();
        for (const auto& [x, y] : section) {
            rows.back().push_back(p + out * (x * width) + Vec3{0, y * height, 0});
        }
    };
    add_ring(plan[0], {1, 0, 0}, 1, 1);
    Vec3 along;
    for (size_t i = 1; i < plan.size(); ++i) {
        along = normalize(plan[std::min(i + 1, plan.size() - 1)] - plan[i - 1]);
        const float wrap = smoothstep(0.02F, -0.2F, (plan[i].z - end.z) * end.outward);
        add_ring(plan[i], along, 1 - 0.42F * wrap, 1 - 0.15F * wrap);
    }
    add_ring(plan.back() + along * 0.025F, along, 0, 0);
    const Shape blade = loft(rows);
    fit_both(car, twin, Finish::chrome, end.outward > 0 ? blade : flipped(blade));
    fit_both(car, twin, Finish::iron,
             box(end.at(0.45F, end.bumper_y, -0.03F), {0.04F, 0.05F, 0.11F}));
}

// Segments as on a calculator, clockwise from the top, then the middle.
Shape plate_figures(const End& end, float y, float ahead) {
    constexpr std::array<unsigned, 4> figures{0x06, 0x6F, 0x7D, 0x6F};  // 1969
    constexpr std::array<Vec2, 7> middles{
        {{0, 2}, {1, 1}, {1, -1}, {0, -2}, {-1, -1}, {-1, 1}, {}}};
    constexpr float unit = 0.017F;
    constexpr float stroke = 0.0055F;
    Shape shape;
    for (size_t i = 0; i < figures.size(); ++i) {
        for (size_t k = 0; k < middles.size(); ++k) {
            if ((figures[i] >> k & 1) == 0) continue;
            const bool level = middles[k].x == 0;
            const float x = (static_cast<float>(i) - 1.7F) * 0.062F + middles[k].x * unit;
            const Vec3 middle = end.at(x * end.outward, y + middles[k].y * unit, ahead);
            const Vec3 u{(level ? unit - stroke : stroke) * end.outward, 0, 0};
            const Vec3 v{0, level ? stroke : unit + (middles[k].y > 0 ? stroke : 0), 0};
            shape.push_back(
                sheet(middle - u - v, middle + u - v, middle + u + v, middle - u + v)[0]);
        }
    }
    return shape;
}

void add_plate(Assembly& car, const End& end, const char* name, Twin bumper) {
    const Twin plate = car.part(name, WRECK_PART_PANEL, bumper);
    const float y = end.bumper_y - 0.1F;
    const Pose to_face{shape_ends(end.at(0, end.bumper_y, 0)) - end.at(0, end.bumper_y, 0), {}};
    car.add(plate, Finish::plate,
            placed(to_face, box(end.at(0, y, 0.04F), {0.3F, 0.125F, 0.006F})));
    car.add(plate, Finish::satin_black, placed(to_face, plate_figures(end, y, 0.045F)));
    car.set_mass(plate, 0.4F);
}

// The bowl stays behind when the lens breaks.
void add_round_lamp(Assembly& car, Twin mount, Twin lamp, Finish lens, Vec3 center, Vec3 out,
                    float radius) {
    const int sides = radius > 0.05F ? 16 : 10;
    const float rim = radius + 0.011F;
    fit_both(car, mount, Finish::chrome,
             lathe(center, out,
                   {{rim, -0.04F},
                    {rim, 0.008F},
                    {radius, 0.004F},
                    {0.7F * radius, -0.36F * radius},
                    {0, -0.56F * radius}},
                   sides));
    const Profile dome{{radius, 0.004F}, {0.65F * radius, 0.2F * radius}, {0, 0.28F * radius}};
    fit_both(car, lamp, lens, lathe(center, out, dome, sides));
    if (lens != Finish::clear_lens) return;
    const Profile bulb{{0.2F * radius, -0.5F * radius}, {0.26F * radius, -0.1F * radius}, {0, 0}};
    fit_both(car, lamp, Finish::bulb, lathe(center, out, bulb, 6));
}

// A lens along the tail, rounded from top to bottom and closed at its ends.
void add_bar_lamp(Assembly& car, Twin lamp, Finish lens, float from_x, float to_x, float y) {
    std::vector<Path> rows;
    const auto add_row = [&](float x, float proud) {
        constexpr float base = -0.02F;
        rows.push_back({tail_end.at(x, y - 0.026F, base), tail_end.at(x, y - 0.016F, base + proud),
                        tail_end.at(x, y + 0.016F, base + proud),
                        tail_end.at(x, y + 0.026F, base)});
    };
    add_row(from_x, 0);
    add_row(from_x + 0.004F, 0.01F);
    for (const float x : spaced(from_x + 0.004F, to_x - 0.004F)) add_row(x, 0.01F);
    add_row(to_x - 0.004F, 0.01F);
    add_row(to_x, 0);
    fit_both(car, lamp, lens, facing(tail_end.out(), loft(rows)));
}

// A ridge across the car, pointing out of the end.
Shape slat(const End& end, float to_x, float y, float ahead) {
    std::vector<Path> rows;
    for (const float x : spaced(0, to_x, 0.14F)) {
        rows.push_back({end.at(x, y - 0.004F, ahead - 0.012F), end.at(x, y, ahead),
                        end.at(x, y + 0.004F, ahead - 0.012F)});
    }
    return facing(end.out(), loft(rows));
}

// A wedge under the valance.
void add_air_dam(Assembly& car, Twin valance) {
    const Vec3 corner = blunt_skin(nose_end.z, level::bottom);
    std::vector<Path> rows;
    for (const float x : spaced(0, corner.x, 0.09F)) {
        const float reach = 0.1F - 0.06F * smoothstep(0.55F, corner.x, x);
        const Vec3 lip = nose_end.at(x, corner.y - 0.075F, reach + 0.05F);
        rows.push_back({nose_end.at(x, corner.y + 0.008F, -0.004F), lip, lip,
                        nose_end.at(x, corner.y, -0.05F)});
    }
    fit_both(car, car.part("air_dam", WRECK_PART_SPOILER, valance), Finish::satin_black,
             loft(rows));
}

}  // namespace

void add_nose(Assembly& car) {
    Steps section = fender_levels(level::bumper);
    for (const float s : levels(level::roof_edge, level::center)) section.push_back(s);
    const Twin valance = car.part("valance_front", WRECK_PART_PANEL);
    add_face(car, nose_end, car.find("nose_panel"), section);
    add_valance(car, nose_end, valance, 7.0F / 12);
    add_air_dam(car, valance);

    const Twin grille = car.part("grille", WRECK_PART_PANEL);
    add_recess(car, nose_end, grille);
    for (const float y : steps(-0.064F, 0.064F, 4)) {
        fit_both(car, grille, Finish::alloy, slat(nose_end, 0.42F, nose_end.recess_y + y, -0.035F));
    }
    fit(car, grille, Finish::chrome,
        lathe(nose_end.at(0, nose_end.recess_y, -0.036F), nose_end.out(),
              {{0.046F, 0}, {0.04F, 0.014F}, {0.03F, 0.01F}, {0, 0.018F}}, 10));
    add_round_lamp(car, grille, car.pair("headlight", WRECK_PART_LIGHT, grille, "_outer"),
                   Finish::clear_lens, nose_end.at(0.672F, nose_end.recess_y, -0.032F),
                   nose_end.out(), 0.071F);
    add_round_lamp(car, grille, car.pair("headlight", WRECK_PART_LIGHT, grille, "_inner"),
                   Finish::clear_lens, nose_end.at(0.5F, nose_end.recess_y, -0.032F),
                   nose_end.out(), 0.066F);
    add_round_lamp(car, valance, car.pair("indicator", WRECK_PART_LIGHT, valance),
                   Finish::amber_lens, nose_end.at(0.6F, 0.375F, 0.012F), nose_end.out(), 0.034F);

    const Twin bumper = car.part("bumper_front", WRECK_PART_BUMPER);
    add_bumper(car, nose_end, bumper);
    add_plate(car, nose_end, "plate_front", bumper);
}

void add_tail(Assembly& car) {
    add_face(car, tail_end, body, levels(level::bumper, level::center));
    add_valance(car, tail_end, car.part("valance_rear", WRECK_PART_PANEL), 0);
    add_recess(car, tail_end, body);
    const Twin lights = car.pair("taillight", WRECK_PART_LIGHT);
    const Twin reversing = car.pair("reversing_light", WRECK_PART_LIGHT);
    for (const float above : {-0.031F, 0.031F}) {
        add_bar_lamp(car, lights, Finish::red_lens, 0.31F, 0.69F, tail_end.recess_y + above);

        add_bar_lamp(car, reversing, Finish::bulb, 0.22F, 0.298F, tail_end.recess_y + above);
    }
    fit_both(car, body, Finish::chrome,
             box(tail_end.at(0.455F, tail_end.recess_y, -0.028F), {0.494F, 0.132F, 0.016F}));
    fit(car, body, Finish::chrome,
        lathe(tail_end.at(0, tail_end.recess_y, -tail_end.depth), tail_end.out(),
              {{0.058F, 0}, {0.055F, 0.026F}, {0.04F, 0.034F}, {0.036F, 0.028F}, {0, 0.036F}}, 14));

    const Twin bumper = car.part("bumper_rear", WRECK_PART_BUMPER);
    add_bumper(car, tail_end, bumper);
    add_plate(car, tail_end, "plate_rear", bumper);
}

}  // namespace wreck::sample
