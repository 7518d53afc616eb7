// A lining is the visible skin, made coarse, set back and turned over. It has one face, so that it
// is culled from outside if a fold should carry it through its panel.
#include <map>

#include "cook/fill/fill.hpp"
#include "cook/fill/insides.hpp"
#include "cook/geometry/decimate.hpp"
#include "cook/geometry/mesh_tools.hpp"
#include "cook/geometry/split.hpp"
#include "cook/geometry/triangle_tree.hpp"
#include "cook/panels/parts.hpp"
#include "cook/rig/outline.hpp"

namespace wreck::cook {
namespace {

using modelling::Finish;

constexpr float first_edge_m = 0.3F, longest_edge_m = 0.36F;
constexpr float smallest_lined_m2 = 0.1F;  // a panel below this leaves its lining on its parent
constexpr float largest_trim_m2 = 0.4F;
constexpr float speck_m2 = 0.004F;
constexpr float widest_groove_m2 = 0.002F;  // of a triangle in one
constexpr float double_wall_m = 0.16F;
constexpr float hem_sunk_m = 0.0015F;
constexpr int rim_halvings = 3;
constexpr float thinnest_m = 0.008F;
constexpr float backing_m = 0.03F;  // behind what is not the outer skin

float thickness_m(uint32_t kind) {
    return kind == WRECK_PART_DOOR     ? 0.07F
           : kind == WRECK_PART_BODY   ? 0.05F
           : kind == WRECK_PART_BUMPER ? 0.04F
           : kind == WRECK_PART_PANEL  ? 0.022F
                                       : 0.03F;
}

// All that is not glass, with each panel welded apart from the others.
struct Skin {
    std::vector<Vec3> positions;
    std::vector<uint32_t> owners;  // by vertex: the panel, or the body
    std::vector<Triple> triangles;

    Vec3 normal(uint32_t t) const { return normalize(area_vector(positions, triangles[t])); }
    float area(uint32_t t) const { return length(area_vector(positions, triangles[t])); }
    float area(std::span<const uint32_t> piece) const {
        float sum = 0;
        for (const uint32_t t : piece) sum += area(t);
        return sum;
    }
    Vec3 at(uint32_t t, Vec3 weights = {1, 1, 1}) const {
        return blend(positions, {triangles[t], weights / (weights.x + weights.y + weights.z)});
    }
};

Skin skin_of(const Model& model, float unit) {
    const Outline outline = outline_of(model);
    const auto owner_of = [&](uint32_t part) {
        for (; part != 0; part = model.parts[part].parent) {
            const Bounds& box = outline.parts[part].bounds;
            const Vec3 size = box.empty() ? Vec3{} : box.size();
            const float face = std::max({size.x * size.y, size.y * size.z, size.z * size.x});
            if (is_sheet(model.parts[part].kind) && face > smallest_lined_m2 * square(unit)) break;
        }
        return part;
    };
    std::map<uint32_t, Mesh> soups;
    for (const Mesh& mesh : model.meshes) {
        if (!is_as_new(mesh) || !is_bodywork(model, mesh.part) ||
            model.parts[mesh.part].kind == WRECK_PART_GLASS) {
            continue;
        }
        Mesh& soup = soups[owner_of(mesh.part)];
        for (const uint32_t corner : mesh.indices) soup.positions.push_back(mesh.positions[corner]);
    }
    Skin skin;
    for (auto& [owner, soup] : soups) {
        soup.normals.resize(soup.positions.size());
        TaggedMesh tagged{with_triangles(soup, weld(soup.positions)),
                          std::vector<uint32_t>(soup.positions.size() / 3)};
        split_to_length(tagged, first_edge_m * unit);
        const auto base = static_cast<uint32_t>(skin.positions.size());
        skin.positions.insert(skin.positions.end(), tagged.mesh.positions.begin(),
                              tagged.mesh.positions.end());
        skin.owners.resize(skin.positions.size(), owner);
        for (size_t t = 0; t < tagged.tags.size(); ++t) {
            const auto [a, b, c] = triangle_of(tagged.mesh, t);
            if (a != b && b != c && c != a)
                skin.triangles.push_back({base + a, base + b, base + c});
        }
    }
    return skin;
}

// How far behind a place the nearest surface that faces the other way is, up to `most`.
float room_behind(const Skin& skin, const TriangleTree& tree, Vec3 point, Vec3 normal, float most) {
    const TriangleTree::Hit hit = tree.nearest(point, most, [&](uint32_t t) {
        const Vec3 other = skin.normal(t);
        return dot(other, normal) < -0.5F && dot(skin.at(t) - point, other) > 0;
    });
    return hit.triangle == WRECK_NONE ? most : distance(hit.position, point);
}

// The triangles that have this side (1 for the front) in view, with the grooves between them.
std::vector<bool> find_seen(const Skin& skin, const Shell& shell, float side, float unit) {
    std::vector<bool> seen(skin.triangles.size());
    std::vector<bool> reached(skin.positions.size());
    for (int round = 0; round < 3; ++round) {
        for (uint32_t t = 0; t < seen.size(); ++t) {
            const auto shows = [&](Vec3 weights) {
                return side > 0 ? shell.facing(skin.at(t, weights), skin.normal(t)) > 0
                                : shell.shows_side(skin.at(t, weights), -skin.normal(t));
            };
            const auto touches =
                std::ranges::count_if(skin.triangles[t], [&](uint32_t v) { return reached[v]; });
            seen[t] = seen[t] || touches == 3 ||
                      (touches > 0 && skin.area(t) < widest_groove_m2 * square(unit)) ||
                      (round == 0 && (shows({4, 1, 1}) || shows({1, 4, 1}) || shows({1, 1, 4})));
        }
        for (uint32_t t = 0; t < seen.size(); ++t) {
            for (const uint32_t corner : skin.triangles[t])
                reached[corner] = reached[corner] || seen[t];
        }
    }
    return seen;
}

// The chosen triangles, gathered by the piece of mesh that they are on, less specks.
std::vector<std::vector<uint32_t>> pieces_of(const Skin& skin, const std::vector<bool>& chosen,
                                             float unit) {
    Groups groups(skin.positions.size());
    for (const auto [a, b, c] : skin.triangles) {
        groups.join(a, b);
        groups.join(a, c);
    }
    std::map<uint32_t, std::vector<uint32_t>> all;
    for (uint32_t t = 0; t < chosen.size(); ++t) {
        if (chosen[t]) all[groups.of(skin.triangles[t][0])].push_back(t);
    }
    std::vector<std::vector<uint32_t>> pieces;
    for (auto& [vertex, piece] : all) {
        if (skin.area(piece) >= speck_m2 * square(unit)) pieces.push_back(std::move(piece));
    }
    return pieces;
}

// The artist's trim and panels may have a back already.
bool has_a_back(const Filler& f, const Skin& skin, const TriangleTree& tree,
                std::span<const uint32_t> piece) {
    constexpr size_t most_samples = 48;
    const uint32_t owner = skin.owners[skin.triangles[piece[0]][0]];
    if (skin.area(piece) >= largest_trim_m2 * square(f.cavity.unit) &&
        (owner == 0 || f.model.parts[owner].source != PartSource::model)) {
        return false;
    }
    const float wall = double_wall_m * f.cavity.unit;
    float backed = 0;  // less three times the rest
    for (size_t i = 0; i < piece.size(); i += piece.size() / most_samples + 1) {
        const uint32_t t = piece[i];
        const bool is_backed =
            room_behind(skin, tree, skin.at(t), skin.normal(t), wall) < 0.99F * wall;
        backed += skin.area(t) * (is_backed ? 1.0F : -3.0F);
    }
    return backed > 0;
}

// Where decimation cannot reach the count, the smallest triangles are dropped.
std::vector<Triple> coarsened(const Skin& skin, std::vector<Triple> triangles, size_t count,
                              float unit) {
    triangles = decimate(skin.positions, std::move(triangles), count, longest_edge_m * unit);
    std::ranges::stable_sort(triangles, std::greater(), [&](const Triple& t) {
        return length(area_vector(skin.positions, t));
    });
    triangles.resize(std::min(triangles.size(), count + count / 4));
    return triangles;
}

// The outer skin; and whatever else would be seen from behind once the panels are off, such as the
// tub of a modelled cabin.
std::array<std::vector<Triple>, 2> needing_a_back(const Filler& f, const Skin& skin,
                                                  const TriangleTree& tree) {
    const float unit = f.cavity.unit;
    const Shell stripped(f.model, [&](uint32_t part) {
        const bool solid = f.model.parts[part].kind != WRECK_PART_GLASS;
        while (part != 0 && !is_sheet(f.model.parts[part].kind)) part = f.model.parts[part].parent;
        return solid && part == 0;
    });
    std::vector<bool> from_behind = find_seen(skin, stripped, -1, unit);
    std::array<std::vector<Triple>, 2> chosen;
    for (const auto& piece : pieces_of(skin, find_seen(skin, f.cavity.shell, 1, unit), unit)) {
        if (has_a_back(f, skin, tree, piece)) continue;
        for (const uint32_t t : piece) {
            chosen[0].push_back(skin.triangles[t]);
            from_behind[t] = false;
        }
    }
    for (const auto& piece : pieces_of(skin, from_behind, unit)) {
        for (const uint32_t t : piece) {
            if (skin.owners[skin.triangles[t][0]] == 0) chosen[1].push_back(skin.triangles[t]);
        }
    }
    return chosen;
}

Finish finish_of(const Filler& f, uint32_t owner, Vec3 place, Vec3 normal) {
    const Cavity& cavity = f.cavity;
    const uint32_t kind = f.model.parts[owner].kind;
    if (kind == WRECK_PART_DOOR) return Finish::vinyl;
    if (kind == WRECK_PART_BUMPER) return Finish::satin_black;
    if (kind == WRECK_PART_PANEL || normal.y < -0.5F) return Finish::underseal;
    const bool in_cabin = place.z < cavity.firewall && place.z > cavity.bulkhead;
    return kind == WRECK_PART_BODY && in_cabin ? Finish::vinyl : inner_paint;
}

// The open air round the car.
struct Outside {
    const Cavity& cavity;
    const Skin& skin;
    const TriangleTree& tree;

    // The way from a point there to the nearest skin. Nothing for any other point.
    std::optional<Vec3> way_in(Vec3 point) const {
        if (!cavity.shell.shows(point)) return std::nullopt;
        const TriangleTree::Hit hit = tree.nearest(point, Bounds::huge);
        const Vec3 way = hit.position - point;
        return dot(way, skin.normal(hit.triangle)) < 0 ? std::optional(way) : std::nullopt;
    }
    bool holds(Vec3 point) const { return way_in(point).has_value(); }
};

// Takes a hem's rim on to `end`. A straight one would stand out as a fin wherever the skin is
// hollow, as at the foot of a window.
void extend_rim(const Outside& outside, std::vector<Vec3>& rim, Vec3 end, int halvings) {
    const float sunk = hem_sunk_m * outside.cavity.unit;
    const Vec3 middle = mix(rim.back(), end, 0.5F);
    const Vec3 way = halvings > 0 ? outside.way_in(middle).value_or(Vec3{}) : Vec3{};
    if (length(way) <= sunk) return rim.push_back(end);
    extend_rim(outside, rim, middle + way + normalize(way) * sunk, halvings - 1);
    extend_rim(outside, rim, end, halvings - 1);
}

// The wall between a rim and the lining's edge, which runs back from under the rim's end.
void add_hem(modelling::Patch& patch, std::span<const Vec3> rim, Vec3 under_end, Vec3 under_start,
             Vec3 normal) {
    const auto first = static_cast<uint32_t>(patch.vertices.size());
    const auto end = first + static_cast<uint32_t>(rim.size());
    const uint32_t middle = (first + end - 1) / 2;
    for (const Vec3 point : rim) patch.vertices.push_back({point, normal});
    for (const Vec3 point : {under_end, under_start}) patch.vertices.push_back({point, normal});
    for (uint32_t i = first; i + 1 < end; ++i)
        patch.triangles.push_back({{i, i + 1, i < middle ? end + 1 : end}});
    patch.triangles.push_back({{middle, end, end + 1}});
}

// Adds to the patch of each owner. Only the outer skin gets a hem.
void line(const Filler& f, const Skin& skin, const TriangleTree& tree,
          std::span<const Triple> coarse, bool outer,
          std::map<uint32_t, modelling::Patch>& patches) {
    const float unit = f.cavity.unit;
    const Outside outside{f.cavity, skin, tree};
    std::vector<Vec3> normals(skin.positions.size());
    for (const Triple& t : coarse) {
        for (const uint32_t corner : t) normals[corner] += area_vector(skin.positions, t);
    }
    const auto border = border_of(coarse);
    std::vector<bool> pinched(skin.positions.size());
    for (const auto& [a, b] : border) pinched[a] = pinched[b] = !outer;
    std::vector<Vec3> inner = skin.positions;
    for (size_t v = 0; v < inner.size(); ++v) {
        if (normals[v] == Vec3{}) continue;
        const Vec3 normal = normals[v] = normalize(normals[v]);
        const float wanted = (outer        ? thickness_m(f.model.parts[skin.owners[v]].kind)
                              : pinched[v] ? hem_sunk_m
                                           : backing_m) *
                             unit;
        float depth = 0.45F * room_behind(skin, tree, skin.positions[v], normal, wanted / 0.45F);
        while (depth > thinnest_m * unit && outside.holds(skin.positions[v] - normal * depth))
            depth /= 2;
        inner[v] = skin.positions[v] - normal * depth;
    }

    std::vector<uint32_t> moved_to(inner.size(), WRECK_NONE);
    for (const Triple& t : coarse) {
        const Vec3 center = blend(inner, {t, Vec3{1, 1, 1} / 3});
        if (outside.holds(center)) continue;
        const uint32_t owner = skin.owners[t[0]];
        modelling::Patch& patch = patches[owner];
        for (const uint32_t v : t) {
            if (moved_to[v] != WRECK_NONE) continue;
            moved_to[v] = static_cast<uint32_t>(patch.vertices.size());
            patch.vertices.push_back({inner[v], -normals[v]});
        }
        patch.triangles.push_back(
            {{moved_to[t[0]], moved_to[t[2]], moved_to[t[1]]},
             outer ? finish_of(f, owner, center, normalize(area_vector(skin.positions, t)))
                   : Finish::underseal});
    }
    if (!outer) return;
    for (const auto& [a, b] : border) {
        const auto sunk = [&](uint32_t v) {
            return skin.positions[v] - normals[v] * (hem_sunk_m * unit);
        };
        const Vec3 area = cross(inner[a] - sunk(b), inner[b] - sunk(a)) / 2;
        if (length(area) < square(2 * thinnest_m * unit) ||
            outside.holds(mix(inner[a], sunk(b), 0.5F)))
            continue;
        std::vector rim{sunk(b)};
        extend_rim(outside, rim, sunk(a), rim_halvings);
        add_hem(patches[skin.owners[a]], rim, inner[a], inner[b], normalize(area));
    }
}

}  // namespace

void add_linings(Filler& f, size_t count) {
    const float unit = f.cavity.unit;
    const Skin skin = skin_of(f.model, unit);
    if (skin.triangles.empty()) return;
    const TriangleTree tree(skin.positions, skin.triangles);
    auto [outer, inner] = needing_a_back(f, skin, tree);
    std::map<uint32_t, modelling::Patch> patches;
    line(f, skin, tree, coarsened(skin, std::move(outer), count, unit), true, patches);
    line(f, skin, tree, coarsened(skin, std::move(inner), count * 2 / 3, unit), false, patches);
    for (const auto& [owner, patch] : patches) {
        Part& part = f.add(f.model.parts[owner].name + lining_suffix, inner_paint, {patch});
        part.parent = owner;
        part.covered_by = owner == 0 ? openings_of(f.model) : std::vector{owner};
    }
}

}  // namespace wreck::cook
