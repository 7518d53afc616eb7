// Each side of the car is drawn in its base colours and divided into connected regions. A region
// counts if it has the colour, size and place of a window or a lamp, and nearly fills its convex
// hull. Lengths ending in _m are a typical car's.
#include "cook/panels/painted.hpp"

#include <map>

#include "cook/geometry/boxes.hpp"
#include "cook/geometry/mesh_tools.hpp"
#include "cook/geometry/polygon.hpp"
#include "cook/guess/colors.hpp"
#include "cook/panels/parts.hpp"

namespace wreck::cook {
namespace {

constexpr float paint_texel_m = 0.009F, most_paint_texels = 900;
constexpr float least_facing = 0.3F;    // cosine
constexpr float smooth_change = 0.05F;  // of colour, from one texel of a pane to the next
constexpr float same_glass = 0.15F;     // of colour, between panes
constexpr float pane_fill = 0.9F, lamp_fill = 0.7F;
constexpr float narrowest_pane_m = 0.12F, smallest_pane_m2 = 0.08F;
constexpr float smallest_lamp_m2 = 0.002F, longest_lamp_m = 0.55F;
constexpr float cluster_gap_m = 0.05F;  // lamps this near are one
constexpr float depth_margin_m = 0.02F;
constexpr float outline_snap_m = 0.004F;
constexpr size_t most_corners = 12, most_found = 48;

struct Region {
    uint32_t side = 0, part = 0;
    Bounds bounds;
    Vec3 color;  // the mean
    float area = 0;
    std::vector<Vec2> outline;  // along the view's right and up
    Vec3 right, up;
};

struct Texel {
    uint32_t part = WRECK_NONE;  // none where there is no painted bodywork
    Vec3 color;
};

bool is_painted(const Model& model, const Mesh& mesh) {
    return (mesh.part == 0 || is_sheet(model.parts[mesh.part].kind)) && !mesh.uv0.empty() &&
           model.preview.materials[mesh.material].base_color_map.texture >= 0;
}

std::vector<Texel> colors_of(const Model& model, const Shell& shell, const DepthView& view,
                             const ColorAt& color_at) {
    std::vector<Texel> texels(view.heights.size());
    for (int v = 0; v < view.height; ++v) {
        for (int u = 0; u < view.width; ++u) {
            const uint32_t t = view.triangles[view.index(u, v)];
            if (t == WRECK_NONE) continue;
            const Mesh& mesh = model.meshes[shell.origins[t].mesh];
            const Triple corners = triangle_of(mesh, shell.origins[t].triangle);
            const float facing = dot(normalize(area_vector(mesh.positions, corners)), view.toward);
            if (facing < least_facing || !is_painted(model, mesh)) continue;
            const Spot spot = nearest_spot(mesh.positions, corners, view.point_at(u, v));
            texels[view.index(u, v)] = {mesh.part, color_at(mesh, spot)};
        }
    }
    return texels;
}

// Neighbours are joined where `together` says so of their colours.
std::vector<Region> regions_of(const Model& model, const Shell& shell, uint32_t side, float unit,
                               const ColorAt& color_at,
                               const std::function<bool(Vec3, Vec3)>& together) {
    const float texel =
        std::max(paint_texel_m * unit, largest(shell.bounds().size()) / most_paint_texels);
    const DepthView view =
        draw_depths(shell.positions, shell.triangles, shell.bounds(), side_directions[side], texel);
    const std::vector<Texel> texels = colors_of(model, shell, view, color_at);
    Groups groups(texels.size());
    const auto row = static_cast<uint32_t>(view.width);
    for (uint32_t i = row; i < texels.size(); ++i) {
        for (const uint32_t other : {i - 1, i - row}) {
            if (texels[i].part != WRECK_NONE && texels[i].part == texels[other].part &&
                std::abs(view.heights[i] - view.heights[other]) < texel / least_facing &&
                together(texels[i].color, texels[other].color)) {
                groups.join(i, other);
            }
        }
    }
    std::map<uint32_t, std::vector<uint32_t>> members;
    for (uint32_t i = 0; i < texels.size(); ++i) {
        if (texels[i].part != WRECK_NONE) members[groups.of(i)].push_back(i);
    }
    std::vector<Region> regions;
    for (const auto& [first, all] : members) {
        const auto count = static_cast<float>(all.size());
        if (count * square(texel) < smallest_lamp_m2 * square(unit)) continue;
        Region& region = regions.emplace_back(Region{side, texels[first].part});
        for (const uint32_t i : all) {
            const Vec3 p = view.point_at(static_cast<int>(i % row), static_cast<int>(i / row));
            region.bounds.add(p);
            region.color += texels[i].color / count;
            region.outline.push_back({dot(p, view.right), dot(p, view.up)});
        }
        region.area = count * square(texel);
        region.outline = convex_polygon(std::move(region.outline));
        region.right = view.right;
        region.up = view.up;
    }
    return regions;
}

// Dark or blue, in the upper half, and of one colour on the front and on a side.
std::vector<Region> find_panes(const Model& model, const Shell& shell, const Anatomy& car,
                               const ColorAt& color_at) {
    const auto is_smooth = [](Vec3 a, Vec3 b) { return largest(abs(a - b)) < smooth_change; };
    const Vec3 size = car.body.size();
    std::vector<Region> panes;
    for (const uint32_t side :
         {WRECK_ZONE_FRONT, WRECK_ZONE_REAR, WRECK_ZONE_LEFT, WRECK_ZONE_RIGHT}) {
        for (Region& r : regions_of(model, shell, side, car.unit, color_at, is_smooth)) {
            const float across = std::abs(dot(r.bounds.size(), r.right));
            if (is_glass_color(r.color) && (r.color.z < 0.35F || r.color.z > r.color.x + 0.1F) &&
                r.area >
                    std::max(pane_fill * area_of(r.outline), smallest_pane_m2 * square(car.unit)) &&
                std::min(across, r.bounds.size().y) > narrowest_pane_m * car.unit &&
                r.bounds.size().y < 0.65F * size.y &&
                r.bounds.center().y > car.body.low.y + 0.42F * size.y) {
                panes.push_back(std::move(r));
            }
        }
    }
    if (panes.empty()) return {};
    const Region screen = std::ranges::max(
        panes, {}, [](const Region& r) { return r.side == WRECK_ZONE_FRONT ? r.area : 0; });
    std::erase_if(
        panes, [&](const Region& r) { return largest(abs(r.color - screen.color)) > same_glass; });
    const bool on_a_side = std::ranges::count(panes, WRECK_ZONE_LEFT, &Region::side) > 0;
    return screen.side == WRECK_ZONE_FRONT && on_a_side ? panes : std::vector<Region>{};
}

// Clusters of white or amber at the nose, and of red or amber at the tail, that have a twin.
std::vector<Region> find_lamps(const Model& model, const Shell& shell, const Anatomy& car,
                               const ColorAt& color_at) {
    std::vector<Region> lamps;
    for (const uint32_t side : {WRECK_ZONE_FRONT, WRECK_ZONE_REAR}) {
        const auto is_lit = [side](Vec3 c) { return is_lamp_color(c, side == WRECK_ZONE_FRONT); };
        const auto both_lit = [&](Vec3 a, Vec3 b) { return is_lit(a) && is_lit(b); };
        for (Region& r : regions_of(model, shell, side, car.unit, color_at, both_lit)) {
            const Vec3 place = r.bounds.center() - car.body.center();
            if (r.area < lamp_fill * area_of(r.outline) ||
                span_of(r.bounds) > longest_lamp_m * car.unit ||
                std::abs(place.x) < 0.4F * car.half_width || place.y > 0.25F * car.body.size().y ||
                dot(place, side_directions[side]) < 0.37F * car.body.size().z) {
                continue;
            }
            const auto near = std::ranges::find_if(lamps, [&](const Region& other) {
                return other.part == r.part &&
                       gap_between(other.bounds, r.bounds) < cluster_gap_m * car.unit;
            });
            if (near == lamps.end()) {
                lamps.push_back(std::move(r));
                continue;
            }
            near->bounds.merge(r.bounds);
            r.outline.insert(r.outline.end(), near->outline.begin(), near->outline.end());
            near->outline = convex_polygon(std::move(r.outline));
        }
    }
    std::vector<Region> twinned;
    std::ranges::copy_if(lamps, std::back_inserter(twinned), [&](const Region& lamp) {
        return std::ranges::any_of(lamps, [&](const Region& other) {
            return are_twins(lamp.bounds, other.bounds, cluster_gap_m * car.unit);
        });
    });
    return twinned;
}

Painted outlined(Region region, uint32_t kind, float unit) {
    constexpr std::array sides{"front", "rear", "left", "right"};
    const std::string name = kind == WRECK_PART_GLASS
                                 ? std::string("glass_") + sides[region.side]
                                 : std::string("light_") + sides[region.side] +
                                       (region.bounds.center().x > 0 ? "_left" : "_right");
    Painted painted{{.name = name, .kind = kind, .parent = region.part, .source = PartSource::cut}};
    simplify(region.outline, most_corners);
    const auto lifted = [&](Vec2 p) { return region.right * p.x + region.up * p.y; };
    for (size_t i = 0; i < region.outline.size(); ++i) {
        const Vec2 a = region.outline[i], b = region.outline[(i + 1) % region.outline.size()];
        const Vec3 inward = normalize(lifted({a.y - b.y, b.x - a.x}));
        painted.edges.push_back({inward, dot(inward, lifted(a))});
    }
    const Vec3 along = abs(side_directions[region.side]);
    const Bounds depth = padded(region.bounds, depth_margin_m * unit);
    painted.edges.push_back({along, dot(along, depth.low)});
    painted.edges.push_back({-along, -dot(along, depth.high)});
    return painted;
}

// Whether any of the line from a to b is inside, or within `margin` of it: Cyrus and Beck's clip.
bool meets(const Painted& painted, Vec3 a, Vec3 b, float margin) {
    float from = 0, to = 1;
    for (const Plane& edge : painted.edges) {
        const float at_a = dot(edge.normal, a) - edge.offset + margin;
        const float at_b = dot(edge.normal, b) - edge.offset + margin;
        if (at_a < 0 && at_b < 0) return false;
        if (at_a < 0) from = std::max(from, at_a / (at_a - at_b));
        if (at_b < 0) to = std::min(to, at_a / (at_a - at_b));
    }
    return from <= to;
}

}  // namespace

std::vector<Painted> find_painted(const Model& model, const Shell& shell, const Anatomy& car,
                                  const ColorAt& color_at, uint32_t kind) {
    if (std::ranges::count(model.parts, kind, &Part::kind) > 0 ||
        std::ranges::none_of(model.meshes, [&](const Mesh& m) { return is_painted(model, m); })) {
        return {};
    }
    std::vector<Region> regions =
        (kind == WRECK_PART_GLASS ? find_panes : find_lamps)(model, shell, car, color_at);
    std::vector<Painted> painted;
    if (regions.size() > most_found) return painted;  // a pattern, not windows
    for (Region& region : regions) painted.push_back(outlined(std::move(region), kind, car.unit));
    return painted;
}

void cut_painted(Model& model, std::span<const Painted> painted, float unit) {
    const auto first = static_cast<uint32_t>(model.parts.size());
    for (const Painted& one : painted) add_part(model, one.part);
    redivide(model, [&](std::span<TaggedMesh> meshes) {
        for (uint32_t i = 0; i < painted.size(); ++i) {
            const Painted& one = painted[i];
            const auto is_on_it = [&](uint32_t part, Vec3 a, Vec3 b) {
                return part == one.part.parent && meets(one, a, b, outline_snap_m * unit);
            };
            for (const Plane& edge : std::span(one.edges).first(one.edges.size() - 2))
                split_at_plane(meshes, edge, outline_snap_m * unit, is_on_it);
            for (auto& [mesh, parts] : meshes) {
                for (size_t t = 0; t < parts.size(); ++t) {
                    const Vec3 center =
                        blend(mesh.positions, {triangle_of(mesh, t), Vec3{1, 1, 1} / 3});
                    if (parts[t] == one.part.parent && meets(one, center, center, 0))
                        parts[t] = first + i;
                }
            }
        }
    });
    std::vector<Material>& materials = model.preview.materials;
    std::map<uint32_t, uint32_t> copies;
    for (Mesh& mesh : model.meshes) {
        if (mesh.part < first) continue;
        if (copies.try_emplace(mesh.material, static_cast<uint32_t>(materials.size())).second) {
            const bool pane = model.parts[mesh.part].kind == WRECK_PART_GLASS;
            materials.emplace_back(Material(materials[mesh.material])).surface =
                pane ? WRECK_SURFACE_GLASS : WRECK_SURFACE_PLASTIC;
        }
        mesh.material = copies[mesh.material];
    }
}

}  // namespace wreck::cook
