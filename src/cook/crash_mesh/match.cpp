#include "cook/crash_mesh/match.hpp"

#include <algorithm>
#include <map>

#include "runtime/base/random.hpp"

namespace wreck::cook {

namespace {

constexpr size_t most_samples = 4000;
constexpr size_t most_pulls = 20'000;
constexpr float least_facing = -0.1F;  // cosine between normals that may be the same metal
constexpr double uv_preference = 1.5;  // how much more strain a match by UVs may have

// As shares of the pristine surface's size:
constexpr float same_place = 1e-5F;
constexpr float snap_reach = 0.05F;
constexpr float counterpart_gap = 0.008F;  // a piece farther than this on average has none

// Metal bends far more than it stretches, so a wrong pairing shows as edges that changed length.
double strain_of(const Surface& pristine, const Targets& targets) {
    double strain = 0;
    for (size_t t = 0; t < pristine.triangles.size(); ++t) {
        const Triple p = pristine.points_of(t);
        for (size_t c = 0; c < 3; ++c) {
            const uint32_t a = p[c];
            const uint32_t b = p[(c + 1) % 3];
            const float was = distance(pristine.positions[a], pristine.positions[b]);
            strain += square(distance(*targets[a], *targets[b]) - was);
        }
    }
    return strain;
}

// Equal indices prove nothing when no triangles share a vertex, so the points must agree as well.
bool match_by_order(const Surface& pristine, const Surface& crashed, Targets& targets) {
    if (pristine.triangles != crashed.triangles || pristine.point.size() != crashed.point.size()) {
        return false;
    }
    size_t repeats = 0;
    size_t torn = 0;
    for (size_t v = 0; v < pristine.point.size(); ++v) {
        repeats += pristine.point[v] != v;
        torn += crashed.point[pristine.point[v]] != crashed.point[v];
    }
    const bool unshared = pristine.point.size() >= 2 * pristine.triangles.size();
    if (unshared && torn * 4 > repeats) return false;
    for (size_t v = 0; v < pristine.point.size(); ++v) {
        if (pristine.point[v] == v) targets[v] = crashed.positions[v];
    }
    return true;
}

Groups pieces_of(const Surface& surface) {
    Groups pieces(surface.point.size());
    for (size_t t = 0; t < surface.triangles.size(); ++t) {
        const Triple p = surface.points_of(t);
        for (const uint32_t point : p) pieces.join(point, p[0]);
    }
    return pieces;
}

struct Sample {
    Vec3 position, normal;
    uint32_t piece = 0;
};

// Even by area, so that a door of two triangles counts for more than a badge of a thousand.
std::vector<Sample> sample(const Surface& surface, size_t count) {
    double total = 0;
    for (const Triple& t : surface.triangles) total += length(area_vector(surface.positions, t));
    std::vector<Sample> samples;
    Groups pieces = pieces_of(surface);
    Random random;
    double due = 0.5;
    for (size_t t = 0; t < surface.triangles.size() && total > 0; ++t) {
        due += length(area_vector(surface.positions, surface.triangles[t])) / total *
               static_cast<double>(count);
        for (; due >= 1; due -= 1) {
            const float root = std::sqrt(random.unit());
            const float share = random.unit();
            const Spot spot{surface.triangles[t], {1 - root, root * share, root * (1 - share)}};
            samples.push_back({blend(surface.positions, spot), surface.normal_of(t),
                               pieces.of(surface.points_of(t)[0])});
        }
    }
    return samples;
}

struct Pair {
    const Surface& pristine;
    const Surface& crashed;
    Warp warp;
    TriangleTree tree{crashed.positions, crashed.triangles};

    TriangleTree::Hit nearest_facing(Vec3 point, Vec3 normal, float reach) const {
        return tree.nearest(point, reach, [&](uint32_t t) {
            return dot(crashed.normal_of(t), normal) > least_facing;
        });
    }
    Vec3 warped(Vec3 rest) const { return rest + warp.offset_at(rest); }
};

// Iterated closest points, from both sides so that neither surface leaves part of the other bare.
void lay_over(Pair& pair, std::span<const Pull> known) {
    constexpr size_t rounds_per_level = 6;
    constexpr float least_wanted = 0.15F;  // goals for each of a piece's samples
    const size_t count = most_samples >> (Warp::most_levels - pair.warp.level_count());
    const std::vector<Sample> sources = sample(pair.pristine, count);
    const std::vector<Sample> goals = sample(pair.crashed, count);
    std::vector<Vec3> moved(sources.size());
    std::vector<Triple> dots;
    for (uint32_t i = 0; i < sources.size(); ++i) dots.push_back({i, i, i});
    const float size = pair.pristine.size();

    // The finest level would follow single samples rather than the surface.
    for (size_t round = 0; round < rounds_per_level * (pair.warp.level_count() - 1); ++round) {
        const size_t level = round / rounds_per_level;
        const float reach = pair.warp.cell_size(level);
        std::vector<Pull> pulls(known.begin(), known.end());
        const auto pull = [&](size_t source, Vec3 step) {
            const float weight = square(1 - std::min(1.0F, square(length(step) / reach)));
            const Vec3 rest = sources[source].position;
            pulls.push_back({rest, moved[source] + step - rest, weight});
        };
        std::map<uint32_t, float>
            wanted;  // by piece: goals nearest to it, less the fewest expected
        for (size_t i = 0; i < sources.size(); ++i) {
            moved[i] = pair.warped(sources[i].position);
            wanted[sources[i].piece] -= least_wanted;
        }
        const TriangleTree moved_tree(moved, dots);
        for (const Sample& goal : goals) {
            const auto hit = moved_tree.nearest(goal.position, reach, [&](uint32_t i) {
                return dot(sources[i].normal, goal.normal) > least_facing;
            });
            if (hit.triangle == WRECK_NONE) continue;
            ++wanted[sources[hit.triangle].piece];
            // Only across the surface: along it, the gap is just that between samples.
            pull(hit.triangle, goal.normal * dot(goal.position - hit.position, goal.normal));
        }
        for (size_t i = 0; i < sources.size(); ++i) {
            if (wanted[sources[i].piece] < 0) continue;  // the crash mesh leaves this piece out
            const Vec3 rest = sources[i].position;
            const auto hit = pair.nearest_facing(moved[i], sources[i].normal, reach);
            if (hit.triangle != WRECK_NONE) pull(i, hit.position - moved[i]);
            // Metal that is still where it was should not slide along itself.
            if (pair.tree.nearest(rest, same_place * size).triangle != WRECK_NONE) {
                pulls.push_back({rest, {}, 0.1F});
            }
        }
        pair.warp.relax(level, pulls);
    }
}

// Mirrored and tiled UVs occur several times; the warp says which is meant.
Targets look_up_uvs(const Pair& pair, const TriangleTree& uv_tree,
                    std::span<const uint32_t> vertices, float reach) {
    constexpr float uv_reach = 1e-3F;
    constexpr size_t most_overlaps = 32;
    Targets found(pair.pristine.positions.size());
    for (const uint32_t v : vertices) {
        const Vec3 uv = pair.pristine.uvs[v];
        const Vec3 expected = pair.warped(pair.pristine.positions[v]);
        float best = Bounds::huge;
        const auto hits = uv_tree.within(uv, uv_reach, most_overlaps);
        if (hits.size() >= most_overlaps) continue;  // as when each face has the whole texture
        for (const auto& hit : hits) {
            const Vec3 place = blend(pair.crashed.positions, hit.spot);
            const float away = distance(place, expected);
            const float cost = away / reach + distance(hit.position, uv) / uv_reach;
            if (away > reach || cost >= best) continue;
            best = cost;
            found[pair.pristine.point[v]] = place;
        }
    }
    return found;
}

void match_by_uvs(Pair& pair, Targets& targets) {
    const auto unfolded = [](const Surface& surface) {
        std::vector<Triple> triangles = surface.triangles;
        std::erase_if(triangles, [&](const Triple& t) {
            return std::abs(area_vector(surface.uvs, t).z) < 1e-10F;
        });
        return triangles;
    };
    const std::vector<Triple> triangles = unfolded(pair.crashed);
    const TriangleTree uv_tree(pair.crashed.uvs, triangles);
    std::vector<bool> mapped(pair.pristine.positions.size());
    for (const Triple& t : unfolded(pair.pristine))
        mapped[t[0]] = mapped[t[1]] = mapped[t[2]] = true;
    std::vector<uint32_t> vertices;
    std::vector<bool> asked(mapped.size());
    for (uint32_t v = 0; v < mapped.size(); ++v) {
        if (!mapped[v] || targets[pair.pristine.point[v]]) continue;
        vertices.push_back(v);
        asked[pair.pristine.point[v]] = true;
    }

    // A crash mesh that was unwrapped afresh has UVs that mean something else.
    const float size = pair.pristine.size();
    Targets found = look_up_uvs(pair, uv_tree, vertices, 0.15F * size);
    const auto answered = std::ranges::count_if(found, [](auto& t) { return t.has_value(); });
    if (answered * 10 < std::ranges::count(asked, true) * 8) return;
    // Those far from what their neighbours agree on found the wrong copy.
    for (size_t v = 0; v < found.size(); ++v) {
        if (targets[v]) found[v] = targets[v];
    }
    const std::vector<Pull> pulls = pulls_of(pair.pristine, found);
    for (size_t step = 0; step < 3 * (pair.warp.level_count() - 1); ++step)
        pair.warp.relax(step / 3, pulls);
    found = look_up_uvs(pair, uv_tree, vertices, 0.02F * size);
    for (size_t v = 0; v < found.size(); ++v) {
        if (!targets[v]) targets[v] = found[v];
    }
}

// A piece that the crash mesh leaves out, such as a seat, goes along with the warp instead.
void snap_the_rest(const Pair& pair, Targets& targets) {
    const Surface& pristine = pair.pristine;
    const float size = pristine.size();
    std::vector<Vec3> normals(targets.size());
    Groups pieces = pieces_of(pristine);
    for (size_t t = 0; t < pristine.triangles.size(); ++t) {
        const Triple p = pristine.points_of(t);
        for (const uint32_t point : p) normals[point] += area_vector(pristine.positions, p);
    }
    std::vector<Vec3> snapped(targets.size());
    std::vector<float> excess(targets.size());  // by piece: the sum of gaps beyond the allowed one
    for (uint32_t v = 0; v < targets.size(); ++v) {
        if (pristine.point[v] != v) continue;
        excess[pieces.of(v)] -= counterpart_gap * size;
        if (targets[v]) continue;
        const Vec3 rest = pristine.positions[v];
        const Vec3 expected = pair.warped(rest);
        const auto hit = pair.nearest_facing(expected, normalize(normals[v]), snap_reach * size);
        const bool missed = hit.triangle == WRECK_NONE;
        snapped[v] = missed ? expected : hit.position;
        excess[pieces.of(v)] += missed ? snap_reach * size : distance(hit.position, expected);
        if (distance(expected, rest) < counterpart_gap * size &&
            pair.tree.nearest(rest, same_place * size).triangle != WRECK_NONE) {
            targets[v] = rest;
        }
    }
    for (uint32_t v = 0; v < targets.size(); ++v) {
        if (pristine.point[v] != v || targets[v]) continue;
        targets[v] = excess[pieces.of(v)] < 0 ? snapped[v] : pair.warped(pristine.positions[v]);
    }
}

// The movement that all of a surface shares, judged by the faces of its box. A lamp may be carried
// many times its own size, while a car whose nose is pushed in has not moved.
Vec3 common_move(const Bounds& from, const Bounds& to) {
    Vec3 move;
    for (size_t a = 0; a < 3; ++a) {
        const auto [least, most] =
            std::minmax({to.low[a] - from.low[a], to.high[a] - from.high[a]});
        move[a] = std::clamp(0.0F, least, most);
    }
    return move;
}

Warp warp_for(const Surface& surface, float car_size) {
    constexpr size_t fewest_levels = 3;
    size_t levels = Warp::most_levels;
    for (float size = 2 * surface.size(); size < car_size && levels > fewest_levels; size *= 2)
        --levels;
    return Warp(surface.bounds, levels);
}

}  // namespace

std::vector<Pull> pulls_of(const Surface& pristine, const Targets& targets) {
    std::vector<Pull> pulls;
    for (size_t v = 0; v < targets.size(); ++v) {
        if (targets[v])
            pulls.push_back({pristine.positions[v], *targets[v] - pristine.positions[v]});
    }
    if (pulls.size() <= most_pulls) return pulls;
    for (size_t i = 0; i < most_pulls; ++i) pulls[i] = pulls[i * pulls.size() / most_pulls];
    pulls.resize(most_pulls);
    return pulls;
}

void set_crash_offsets(std::span<Mesh* const> pristine_meshes,
                       std::span<const Mesh* const> crashed_meshes, float car_size) {
    Surface pristine = join_meshes(pristine_meshes);
    const Surface crashed = join_meshes(crashed_meshes);
    const Vec3 move = common_move(pristine.bounds, crashed.bounds);
    for (Vec3& position : pristine.positions) position += move;
    pristine.bounds = {pristine.bounds.low + move, pristine.bounds.high + move};
    Targets targets(pristine.positions.size());
    if (!match_by_order(pristine, crashed, targets))
        match_by_connections(pristine, crashed, warp_for(pristine, car_size), targets);
    size_t points = 0;
    size_t unknown = 0;
    for (size_t v = 0; v < targets.size(); ++v) {
        points += pristine.point[v] == v;
        unknown += pristine.point[v] == v && !targets[v];
    }
    if (unknown > 0) {
        Pair pair{pristine, crashed, warp_for(pristine, car_size)};
        const std::vector<Pull> known = pulls_of(pristine, targets);
        pair.warp.fit(known);
        if (unknown * 10 > points) lay_over(pair, known);
        Targets by_uvs = targets;
        snap_the_rest(pair, targets);
        match_by_uvs(pair, by_uvs);
        snap_the_rest(pair, by_uvs);
        // UVs that mean the same on both sides are exact, but those that overlap can mislead.
        if (strain_of(pristine, by_uvs) < uv_preference * strain_of(pristine, targets))
            targets = std::move(by_uvs);
    }
    auto point = pristine.point.begin();
    for (Mesh* mesh : pristine_meshes) {
        mesh->shapes = {};
        for (const Vec3 rest : mesh->positions)
            mesh->shapes[0].push_back(*targets[*point++] - rest);
    }
}

}  // namespace wreck::cook
