#include "cook/fracture/fracture.hpp"

#include "cook/fracture/bodies.hpp"
#include "cook/fracture/chunks.hpp"
#include "cook/fracture/dress.hpp"
#include "cook/fracture/overlap.hpp"
#include "cook/geometry/hull.hpp"
#include "cook/geometry/sheet.hpp"
#include "runtime/base/functions.hpp"

namespace wreck::cook::fracture {
namespace {

constexpr size_t piece_hull_points = 24;
constexpr size_t piece_overlap_lines = 64;
constexpr float wall_share = 0.014F, pane_share = 0.005F;  // default thickness, of the prop's size
constexpr float flat_below = 0.15F;  // a pane's depth, bulge and all, over its width
constexpr float wood_grain = 4;      // a splinter's length over its width

struct Substance {
    float density;      // kg/m^3
    float drop_height;  // m: the fall whose energy breaks it
    float roughness;
    std::optional<Vec3> inside;  // linear RGB; unset if it is coloured right through
};

Substance substance_of(uint32_t surface) {
    switch (surface) {
        case WRECK_SURFACE_GLASS: return {2500, 0.4F, 0.25F, Vec3{0.45F, 0.72F, 0.62F}};
        case WRECK_SURFACE_ICE: return {920, 0.4F, 0.6F, Vec3{0.75F, 0.85F, 0.92F}};
        case WRECK_SURFACE_WOOD: return {600, 3, 0.8F, Vec3{0.66F, 0.46F, 0.24F}};
        case WRECK_SURFACE_PLASTIC:
        case WRECK_SURFACE_RUBBER: return {1100, 4, 0.5F, std::nullopt};
        case WRECK_SURFACE_PAINT:
        case WRECK_SURFACE_METAL: return {7200, 5, 1, Vec3{0.3F, 0.3F, 0.31F}};
        default: return {2300, 1, 1, Vec3{0.56F, 0.52F, 0.46F}};
    }
}

void check(const Options& options) {
    const auto require = [](bool holds, const char* rule) {
        if (!holds) throw Error(rule);
    };
    const auto within = [](std::optional<float> x, float low, float high) {
        return !x || (*x >= low && *x <= high);
    };
    require(options.pattern.value_or(0) <= WRECK_PATTERN_TETRAHEDRA, "there is no such pattern");
    require(options.pieces >= 2 && options.pieces <= WRECK_MAX_PIECES,
            "the piece count must be from 2 to 2,048");
    require(within(options.mass, 1e-6F, 1e9F), "the mass must be from 1e-6 to 1e9 kg");
    require(within(options.strength, 0, 1e12F), "the strength must be from 0 to 1e12 J");
    require(within(options.thickness, 1e-6F, 1e3F), "the thickness must be from 1e-6 to 1,000 m");
    require(within(options.roughness, 0, 1), "the roughness must be from 0 to 1");
    require(within(options.min_area, 0, 1e9F), "the least area must be from 0 to 1e9 m^2");
    require(within(length(options.focus.value_or(Vec3{})), 0, format::max_length),
            "the focus must be within 100 km of the origin");
}

const Material& main_material(const Source& source, const Preview& preview) {
    std::vector<double> areas(preview.materials.size());
    for (size_t t = 0; t < source.materials.size(); ++t) {
        areas[source.materials[t]] +=
            length(area_vector(source.mesh.positions, triangle_of(source.mesh, t)));
    }
    return preview.materials[std::ranges::max_element(areas) - areas.begin()];
}

uint32_t surface_of(const Material& material) {
    if (material.surface != WRECK_SURFACE_UNKNOWN) return material.surface;
    const bool clear = material.transmission > 0 ||
                       (material.alpha_mode == AlphaMode::blend && material.base_color.w < 0.9F);
    return clear ? WRECK_SURFACE_GLASS : WRECK_SURFACE_CONCRETE;
}

Material inside_material(const Material& outside, uint32_t surface) {
    const Vec4 own = outside.base_color;
    const Vec3 color = substance_of(surface).inside.value_or(
        mix({own.x, own.y, own.z}, {0.7F, 0.7F, 0.7F}, 0.25F));  // stress whitens plastic
    const bool glassy = surface == WRECK_SURFACE_GLASS || surface == WRECK_SURFACE_ICE;
    return {"inside", surface, {color.x, color.y, color.z, 1}, 0, glassy ? 0.15F : 0.95F};
}

struct Flatness {
    Vec3 axis;
    bool flat = false;
};

Flatness flatness_of(const Mesh& mesh) {
    std::vector<Triple> triangles;
    for (size_t t = 0; t < mesh.indices.size() / 3; ++t) triangles.push_back(triangle_of(mesh, t));
    const Vec3 axis = facing_axis(mesh.positions, triangles);
    double facing = 0, all = 0;
    for (const Triple t : triangles) {
        facing += std::abs(dot(area_vector(mesh.positions, t), axis));
        all += length(area_vector(mesh.positions, t));
    }
    const auto [low, high] = std::ranges::minmax(
        mesh.indices, {}, [&](uint32_t v) { return dot(mesh.positions[v], axis); });
    const float depth = dot(mesh.positions[high] - mesh.positions[low], axis);
    return {axis, facing > 0.85 * all && depth < flat_below};
}

// The root of x^3 = cube, by Newton's method from above; the C library's differs between platforms.
float cube_root(double cube) {
    double x = 1;
    for (int step = 0; step < 64; ++step) x = (2 * x + cube / (x * x)) / 3;
    return static_cast<float>(x);
}

struct Plan {
    uint32_t pattern = 0, surface = 0;
    Vec3 pane_axis;
};

std::vector<Chunk> crack(const Source& source, const Bodies& bodies, const Plan& plan,
                         const Options& options) {
    Random random{options.seed};
    double area = 0;
    for (const Shape& body : bodies.shapes) area += area_of(body);
    Pattern pattern{options.pieces};
    pattern.piece_size = std::max(cube_root(bodies.volume / options.pieces),
                                  static_cast<float>(std::sqrt(area / 2 / options.pieces)));
    const bool radial = plan.pattern == WRECK_PATTERN_PANE && options.pieces >= 6;
    const Bounds bounds = bounds_of(source.mesh.positions);
    if (options.focus) {
        pattern.foci = {bounds.nearest((*options.focus - source.center) / source.scale)};
    } else if (radial) {
        pattern.foci = {any_surface_point(bodies.shapes, random) * 0.3F};
    } else {  // the blow could come from anywhere
        for (int i = 0; i < 3; ++i)
            pattern.foci.push_back(any_surface_point(bodies.shapes, random));
    }
    const float roughness = options.roughness.value_or(substance_of(plan.surface).roughness);
    // Cracks in a pane curve over its whole width, however many there are.
    const Warp warp(radial ? 0.3F : pattern.piece_size, roughness, random);
    Vec3 stretch{1, 1, 1};
    if (plan.surface == WRECK_SURFACE_WOOD) {
        const Vec3 size = bounds.size();
        stretch[size.y >= std::max(size.x, size.z) ? 1 : size.x >= size.z ? 0 : 2] = wood_grain;
    }
    return cut_chunks(bodies.shapes,
                      radial ? radial_cells(bodies.shapes, pattern, plan.pane_axis, warp, random)
                             : voronoi_cells(bodies.shapes, pattern, stretch, warp, random),
                      warp, options.pieces);
}

std::vector<Chunk> tetrahedra(const Source& source, const Bodies& bodies, const Options& options,
                              Warnings& warnings) {
    std::vector<Chunk> chunks =
        make_tetrahedra(bodies.shapes, options.pieces, options.min_area / square(source.scale));
    if (chunks.empty()) throw Error("no triangle is as large as the least area; lower it");
    double covered = 0, all = 0;
    for (const Chunk& chunk : chunks) covered += length(area_vector(chunk.shape.points, {0, 1, 2}));
    for (size_t t = 0; t < source.materials.size(); ++t) {
        all += length(area_vector(source.mesh.positions, triangle_of(source.mesh, t)));
    }
    if (covered < 0.95 * all) {
        warnings.push_back("the tetrahedra cover only " + std::to_string(int(100 * covered / all)) +
                           "% of the surface; ask for more pieces or a lower least area");
    }
    return chunks;
}

// Where solids overlap, their cracks wander a little differently, so a sliver of one lies in the
// next chunk's share of the other. That overlap is taken off all the chunks alike.
std::vector<Moments> measure(std::span<const Chunk> chunks, const Bodies& bodies) {
    std::vector<Moments> moments;
    double volume = 0;
    for (const Chunk& chunk : chunks) {
        moments.push_back(bodies.overlap > 0 ? union_moments(chunk.shape, piece_overlap_lines)
                                             : moments_of(chunk.shape));
        volume += moments.back().size;
    }
    const double share =
        bodies.overlap > 0 ? std::min(1.0, (bodies.volume - bodies.overlap) / volume) : 1;
    for (Moments& each : moments) each.size *= share;
    return moments;
}

format::Mass weigh(const Shape& shape, const Moments& m, const Source& source,
                   double kg_per_volume) {
    const double scale = source.scale;
    format::Mass mass{static_cast<float>(m.size * kg_per_volume),
                      static_cast<float>(m.size * scale * scale * scale),
                      source.to_prop(m.centroid)};
    for (size_t i = 0; i < 3; ++i) {
        mass.inertia[i] = m.unit_inertia[i] * (mass.kg * square(source.scale));
    }
    // A shape that passes through itself can have moments that no body has. Take its box's.
    const Bounds bounds = bounds_of(shape.points);
    if (!format::is_valid(mass) || bounds.nearest(m.centroid) != m.centroid) {
        const Vec3 size = max(bounds.size(), {1e-4F, 1e-4F, 1e-4F}) * source.scale;
        mass.center = source.to_prop(bounds.center());
        mass.inertia = {};
        for (size_t i = 0; i < 3; ++i) {
            mass.inertia[i][i] =
                mass.kg * (square(size[(i + 1) % 3]) + square(size[(i + 2) % 3])) / 12;
        }
    }
    return mass;
}

std::vector<Vec3> hull_of(std::span<const Vec3> points, size_t most, const Source& source) {
    std::vector<Vec3> hull = hull_points(points, most);
    for (Vec3& p : hull) p = source.to_prop(p);
    return hull;
}

}  // namespace

Prop fracture(std::span<const Mesh> meshes, Preview preview, const Options& options,
              Warnings& warnings) {
    check(options);
    Source source = gather(meshes, preview.materials.size());
    const Material& outside = main_material(source, preview);
    const Flatness flatness = flatness_of(source.mesh);
    Plan plan{options.pattern.value_or(WRECK_PATTERN_SOLID),
              options.surface.value_or(surface_of(outside)), flatness.axis};
    const bool glassy = plan.surface == WRECK_SURFACE_GLASS || plan.surface == WRECK_SURFACE_ICE;
    if (!options.pattern && flatness.flat && glassy) plan.pattern = WRECK_PATTERN_PANE;

    const bool simple = plan.pattern == WRECK_PATTERN_TETRAHEDRA;
    while (simple && options.smooth && 4 * source.materials.size() <= options.pieces) {
        subdivide_smoothly(source);
    }
    const float share = plan.pattern == WRECK_PATTERN_PANE ? pane_share : wall_share;
    const float thickness = options.thickness ? *options.thickness / source.scale : share;
    const Filling filling = options.pattern == WRECK_PATTERN_SOLID   ? Filling::solid
                            : options.pattern == WRECK_PATTERN_SHELL ? Filling::hollow
                                                                     : Filling::as_modelled;
    const Bodies bodies = make_bodies(source, filling, std::max(thickness, 1e-4F));
    if (plan.pattern == WRECK_PATTERN_SOLID && bodies.walled_volume > bodies.volume / 2) {
        plan.pattern = WRECK_PATTERN_SHELL;
    }
    const std::vector<Chunk> chunks = simple ? tetrahedra(source, bodies, options, warnings)
                                             : crack(source, bodies, plan, options);
    if (chunks.empty()) throw Error("the model is too thin to break; give it a thickness");

    const Substance substance = substance_of(plan.surface);
    const double kg = options.mass.value_or(
        static_cast<float>((bodies.volume - bodies.overlap) * substance.density * source.scale *
                           source.scale * source.scale));
    const float strength = static_cast<float>(kg) * gravity_m_s2 * substance.drop_height;
    Prop prop{{plan.pattern, plan.surface, options.strength.value_or(strength)},
              dress_whole(source)};
    preview.materials.push_back(inside_material(outside, plan.surface));
    const auto inside = static_cast<uint32_t>(preview.materials.size() - 1);
    prop.preview = std::move(preview);

    const std::vector<Moments> moments = measure(chunks, bodies);
    double volume = 0;
    for (const Moments& each : moments) volume += each.size;
    for (const Chunk& chunk : chunks) {
        prop.pieces.push_back(
            {dress(chunk.shape, source, inside), hull_of(chunk.collider, piece_hull_points, source),
             weigh(chunk.shape, moments[prop.pieces.size()], source, kg / volume)});
        if (!format::is_valid(prop.pieces.back().mass)) {
            throw Error("a piece is too light or too heavy to simulate; check the scale and mass");
        }
    }
    std::vector<Vec3> points;
    for (const Shape& body : bodies.shapes) {
        points.insert(points.end(), body.points.begin(), body.points.end());
    }
    prop.hull = hull_of(points, WRECK_MAX_HULL_POINTS, source);
    return prop;
}

}  // namespace wreck::cook::fracture
