// Holes are joined to their outline by a slit, ears are clipped off the result, and edges are then
// flipped until the triangles are as round as they can be (Delaunay's condition).
#include "cook/fracture/polygon.hpp"

#include <map>
#include <numeric>

namespace wreck::cook::fracture {
namespace {

struct Flat {
    double x = 0, y = 0;
    bool operator==(const Flat&) const = default;
};

// Twice the area, positive for a left turn.
double turn(Flat a, Flat b, Flat c) {
    return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

double spread(Flat from, Flat a, Flat b) {
    return (a.x - from.x) * (b.x - from.x) + (a.y - from.y) * (b.y - from.y);
}

struct Projection {
    std::span<const Vec3> points;
    Vec3 right, up;

    Flat operator()(uint32_t index) const {
        const Vec3 p = points[index];
        const auto along = [p](Vec3 a) {
            return double{p.x} * a.x + double{p.y} * a.y + double{p.z} * a.z;
        };
        return {along(right), along(up)};
    }
};

double area_of(const Projection& at, const Loop& loop) {
    double area = 0;
    for (size_t i = 2; i < loop.size(); ++i)
        area += turn(at(loop[0]), at(loop[i - 1]), at(loop[i]));
    return area;
}

bool surrounds(const Projection& at, const Loop& loop, Flat p) {
    bool inside = false;
    for (size_t i = 0; i < loop.size(); ++i) {
        const Flat a = at(loop[i]), b = at(loop[(i + 1) % loop.size()]);
        if ((a.y > p.y) != (b.y > p.y) && (turn(a, b, p) > 0) == (b.y > a.y)) inside = !inside;
    }
    return inside;
}

bool crosses(const Projection& at, const Loop& loop, Flat p, Flat q) {
    for (size_t i = 0; i < loop.size(); ++i) {
        const Flat a = at(loop[i]), b = at(loop[(i + 1) % loop.size()]);
        if (turn(a, b, p) * turn(a, b, q) < 0 && turn(p, q, a) * turn(p, q, b) < 0) return true;
    }
    return false;
}

// The hole starts at its rightmost point, and those farther right are joined already. So a slit
// that runs rightward can meet nothing but the outline.
void join_hole(const Projection& at, Loop& outline, const Loop& hole) {
    const Flat start = at(hole[0]);
    std::vector<size_t> nearest(outline.size());
    std::iota(nearest.begin(), nearest.end(), size_t{0});
    std::ranges::stable_sort(
        nearest, {}, [&](size_t i) { return spread(start, at(outline[i]), at(outline[i])); });
    const auto visible = std::ranges::find_if(nearest, [&](size_t i) {
        const Flat before = at(outline[(i + outline.size() - 1) % outline.size()]);
        const Flat here = at(outline[i]), after = at(outline[(i + 1) % outline.size()]);
        const int sides = int{turn(before, here, start) > 0} + int{turn(here, after, start) > 0};
        return here.x >= start.x && sides >= (turn(before, here, after) > 0 ? 2 : 1) &&
               !crosses(at, outline, start, here);
    });
    const size_t end = visible == nearest.end() ? nearest[0] : *visible;
    Loop detour = hole;
    detour.insert(detour.end(), {hole[0], outline[end]});
    outline.insert(outline.begin() + static_cast<ptrdiff_t>(end) + 1, detour.begin(), detour.end());
}

void clip_ears(const Projection& at, Loop ring, std::vector<Triple>& triangles) {
    std::vector<Flat> flat;
    for (const uint32_t p : ring) flat.push_back(at(p));
    const auto before = [&ring](size_t i) { return (i + ring.size() - 1) % ring.size(); };
    const auto after = [&ring](size_t i) { return (i + 1) % ring.size(); };
    const auto bend = [&](size_t i) { return turn(flat[before(i)], flat[i], flat[after(i)]); };
    const auto is_ear = [&](size_t i) {
        const Flat a = flat[before(i)], b = flat[i], c = flat[after(i)];
        return bend(i) > 0 && std::ranges::none_of(flat, [=](Flat p) {
                   return turn(a, b, p) >= 0 && turn(b, c, p) >= 0 && turn(c, a, p) >= 0 &&
                          p != a && p != b && p != c;
               });
    };
    for (size_t i = 0; ring.size() >= 3; i = after(i)) {
        size_t tried = 0, flattest = i;
        for (; tried < ring.size() && !is_ear(i); ++tried, i = after(i)) {
            if (std::abs(bend(i)) < std::abs(bend(flattest))) flattest = i;
        }
        if (tried == ring.size()) i = flattest;  // a tangle has no ears: do the least harm
        const Triple ear{ring[before(i)], ring[i], ring[after(i)]};
        if (ear[0] != ear[1] && ear[1] != ear[2] && ear[2] != ear[0]) triangles.push_back(ear);
        ring.erase(ring.begin() + static_cast<ptrdiff_t>(i));
        flat.erase(flat.begin() + static_cast<ptrdiff_t>(i));
    }
}

void flip_edges(const Projection& at, std::vector<Triple>& triangles) {
    std::map<Edge, uint32_t> apex;  // of the triangle on an edge's left
    const auto enter = [&apex](uint32_t a, uint32_t b, uint32_t c) {
        apex[{a, b}] = c;
        apex[{b, c}] = a;
        apex[{c, a}] = b;
    };
    for (const auto [a, b, c] : triangles) enter(a, b, c);
    if (apex.size() != 3 * triangles.size()) return;  // a tangle, in which an edge is used twice
    std::vector<Edge> doubtful;
    for (const auto& [edge, corner] : apex) doubtful.push_back(edge);
    for (size_t budget = 64 * apex.size(); budget > 0 && !doubtful.empty(); --budget) {
        const auto [a, b] = doubtful.back();
        doubtful.pop_back();
        const auto left = apex.find({a, b}), right = apex.find({b, a});
        if (left == apex.end() || right == apex.end()) continue;
        const uint32_t c = left->second, d = right->second;
        const Flat pa = at(a), pb = at(b), pc = at(c), pd = at(d);
        // The sine of the sum of the two angles that face the edge: negative past half a turn.
        const double sine =
            turn(pa, pb, pc) * spread(pd, pa, pb) + turn(pb, pa, pd) * spread(pc, pa, pb);
        if (sine >= 0 || turn(pc, pa, pd) <= 0 || turn(pd, pb, pc) <= 0) continue;
        if (apex.contains({c, d}) || apex.contains({d, c})) continue;
        apex.erase(left);
        apex.erase(right);
        enter(c, a, d);
        enter(d, b, c);
        doubtful.insert(doubtful.end(), {{c, a}, {a, d}, {d, b}, {b, c}});
    }
    triangles.clear();
    for (const auto& [edge, corner] : apex) {
        if (edge.from < std::min(edge.to, corner))
            triangles.push_back({edge.from, edge.to, corner});
    }
}

}  // namespace

std::vector<Loop> trace_loops(std::vector<Edge> edges) {
    std::ranges::sort(edges);
    std::vector<bool> used(edges.size());
    std::vector<Loop> loops;
    for (size_t start = 0; start < edges.size(); ++start) {
        if (used[start]) continue;
        Loop& loop = loops.emplace_back();
        for (size_t e = start; e < edges.size();) {
            used[e] = true;
            loop.push_back(edges[e].from);
            if (edges[e].to == loop.front()) break;
            e = static_cast<size_t>(std::ranges::lower_bound(edges, Edge{edges[e].to, 0}) -
                                    edges.begin());
            while (e < edges.size() && used[e]) ++e;
        }
    }
    return loops;
}

std::vector<Triple> triangulate(std::span<const Vec3> points, std::vector<Loop> loops,
                                Vec3 normal) {
    const Projection at{points, perpendicular(normal), cross(normal, perpendicular(normal))};
    std::vector<Loop> outlines, holes;
    for (Loop& loop : loops) {
        std::ranges::rotate(
            loop, std::ranges::max_element(loop, {}, [&](uint32_t p) { return at(p).x; }));
        (area_of(at, loop) < 0 ? holes : outlines).push_back(std::move(loop));
    }
    std::ranges::stable_sort(outlines, {}, [&](const Loop& loop) { return area_of(at, loop); });
    std::ranges::stable_sort(holes, {}, [&](const Loop& loop) { return -at(loop[0]).x; });
    std::vector<Triple> triangles;
    for (const Loop& hole : holes) {
        const auto owner = std::ranges::find_if(outlines, [&](const Loop& outline) {
            return surrounds(at, outline, at(hole[0])) && area_of(at, outline) > -area_of(at, hole);
        });
        if (owner == outlines.end()) {
            clip_ears(at, hole, triangles);
        } else {
            join_hole(at, *owner, hole);
        }
    }
    for (Loop& outline : outlines) clip_ears(at, std::move(outline), triangles);
    flip_edges(at, triangles);
    return triangles;
}

}  // namespace wreck::cook::fracture
