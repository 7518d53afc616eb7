#include "cook/fracture/cells.hpp"

#include "cook/glass/pane.hpp"
#include "runtime/base/functions.hpp"

namespace wreck::cook::fracture {
namespace {

constexpr size_t samples_per_piece = 48;

struct Sample {
    const Shape* body = nullptr;
    Vec3 point, normal;
};

// Evenly by area.
std::vector<Sample> scatter(std::span<const Shape> bodies, size_t count, Random& random) {
    double total = 0;
    for (const Shape& body : bodies) total += area_of(body);
    std::vector<Sample> samples;
    double due = random.unit();
    for (const Shape& body : bodies) {
        for (const Facet& facet : body.facets) {
            const Vec3 area = area_vector(body.points, facet.points);
            for (due += length(area) / total * static_cast<double>(count); due >= 1; --due) {
                const float root = std::sqrt(random.unit()), side = random.unit();
                const Spot spot{facet.points, {1 - root, root * side, root * (1 - side)}};
                samples.push_back({&body, blend(body.points, spot), normalize(area)});
            }
        }
    }
    return samples;
}

// Real breakage leaves many small pieces near the blow, and a few large ones far from it.
float crowding(const Pattern& pattern, Vec3 point) {
    constexpr float core = 0.07F;  // of the prop's size
    float sum = 0;
    for (const Vec3 focus : pattern.foci) sum += 1 / (1 + square(distance(point, focus) / core));
    return sum;
}

std::vector<Vec3> place_seeds(std::span<const Shape> bodies, const Pattern& pattern,
                              Random& random) {
    std::vector<Sample> samples = scatter(bodies, samples_per_piece * pattern.count, random);
    // Each sample draws a place in line, earlier the more crowded its spot.
    std::vector<std::pair<float, uint32_t>> line;
    for (uint32_t i = 0; i < samples.size(); ++i) {
        line.emplace_back(random.unit() / crowding(pattern, samples[i].point), i);
    }
    std::ranges::sort(line);
    std::vector<Vec3> seeds;
    for (size_t i = 0; i < line.size() && seeds.size() < pattern.count; ++i) {
        const Sample& sample = samples[line[i].second];
        const auto exit = first_crossing(*sample.body, sample.point, -sample.normal);
        const float through = exit ? exit->distance : 0;
        // In a thin wall, seeds at one depth make cracks that go straight through it.
        const float depth = through < 0.3F * pattern.piece_size ? 1 : 1 - std::sqrt(random.unit());
        const Vec3 seed = sample.point - sample.normal * (depth * through / 2);
        const auto too_near = [&](Vec3 other) {
            return distance(other, seed) < 0.12F * pattern.piece_size;
        };
        if (std::ranges::none_of(seeds, too_near)) seeds.push_back(seed);
    }
    return seeds;
}

// Holds the prop however it is warped.
Bounds room_for(std::span<const Shape> bodies, const Warp& warp) {
    float reach = 0.01F;
    for (const Warp::Wave& wave : warp.waves) reach += length(wave.push);
    Bounds room;
    for (const Shape& body : bodies) {
        for (const Vec3 p : body.points) room.add(p);
    }
    return {room.low - Vec3{reach, reach, reach}, room.high + Vec3{reach, reach, reach}};
}

// Keeps only the planes that bound the cell.
Cell make_cell(std::span<const Plane> planes, const Bounds& room) {
    Solid solid = box_solid(room);
    for (uint32_t i = 0; i < planes.size(); ++i) cut(solid, planes[i], i, {});
    Cell cell;
    for (const Solid::Face& face : solid.faces) {
        if (face.origin.kind == Origin::crack) cell.planes.push_back(planes[face.origin.index]);
    }
    for (const Solid::Point& p : solid.points) cell.bounds.add(p.warped);
    return cell;
}

Plane plane_through(Vec3 point, Vec3 normal) {
    normal = normalize(normal, {1, 0, 0});
    return {normal, dot(normal, point)};
}

struct Wedge {
    std::vector<Plane> sides;
    float middle = 0;  // rad
    std::vector<Vec3> samples;
    float claim = 0;  // on the pieces that are left to share out
    uint32_t pieces = 1;
};

// A cross crack goes where it leaves this cell its share of the wedge's samples. The shares grow
// outward, so that the rings are close together near the blow and the outer shards are long.
void part_wedge(Wedge& wedge, const std::function<Vec3(float)>& heading, const Bounds& room,
                Random& random, std::vector<Cell>& cells) {
    std::vector<Plane> planes = wedge.sides;
    const auto total = static_cast<float>(wedge.samples.size());
    for (uint32_t ring = 1; ring < wedge.pieces; ++ring) {
        const Vec3 outward = heading(wedge.middle + random.between(-0.9F, 0.9F));
        const float reach = (float(ring) + random.between(-0.45F, 0.45F)) / float(wedge.pieces);
        const float beyond = total * (1 - reach * reach * std::sqrt(reach));
        const size_t left = std::clamp<size_t>(static_cast<size_t>(beyond), wedge.pieces - ring,
                                               wedge.samples.size() - 1);
        std::ranges::stable_sort(wedge.samples, {}, [=](Vec3 p) { return -dot(p, outward); });
        const Vec3 gap = mix(wedge.samples[left - 1], wedge.samples[left], 0.5F);
        wedge.samples.resize(left);
        planes.push_back(plane_through(gap, outward));
        cells.push_back(make_cell(planes, room));
        planes.back() = planes.back().reversed();
    }
    cells.push_back(make_cell(planes, room));
}

}  // namespace

Vec3 any_surface_point(std::span<const Shape> bodies, Random& random) {
    const std::vector<Sample> samples = scatter(bodies, 64, random);
    return samples[random.below(static_cast<uint32_t>(samples.size()))].point;
}

std::vector<Cell> voronoi_cells(std::span<const Shape> bodies, const Pattern& pattern, Vec3 stretch,
                                const Warp& warp, Random& random) {
    std::vector<Vec3> seeds = place_seeds(bodies, pattern, random);
    for (Vec3& seed : seeds) seed = warp.from_real(seed);
    const Vec3 metric{1 / square(stretch.x), 1 / square(stretch.y), 1 / square(stretch.z)};
    const Bounds room = room_for(bodies, warp);
    std::vector<Cell> cells;
    for (const Vec3 seed : seeds) {
        std::vector<Plane> planes;
        for (const Vec3 other : seeds) {
            if (other == seed) continue;
            planes.push_back(plane_through(mix(seed, other, 0.5F), multiply(other - seed, metric)));
        }
        std::ranges::stable_sort(planes, {}, [seed](const Plane& p) { return -p.height(seed); });
        cells.push_back(make_cell(planes, room));
    }
    return cells;
}

std::vector<Cell> radial_cells(std::span<const Shape> bodies, const Pattern& pattern, Vec3 axis,
                               const Warp& warp, Random& random) {
    const Vec3 right = perpendicular(axis), up = cross(axis, right);
    const float start = random.between(0, 2 * pi);
    const auto heading = [=](float angle) {
        return right * exact::cos(start + angle) + up * exact::sin(start + angle);
    };
    // Off the focus by a hair, since a mesh often has a vertex just there.
    const Vec3 blow = warp.from_real(pattern.foci[0]) + heading(1) * 1e-4F;
    const auto wanted = static_cast<uint32_t>(3.6F * std::sqrt(static_cast<float>(pattern.count)));
    std::vector<float> cracks =
        radial_cracks(std::max(6U, std::min(wanted, pattern.count / 2)), random);
    cracks.push_back(1);

    std::vector<Wedge> wedges;
    for (size_t i = 0; i + 1 < cracks.size(); ++i) {
        const float from = 2 * pi * cracks[i], to = 2 * pi * cracks[i + 1];
        wedges.push_back({{plane_through(blow, heading(from - pi / 2)),
                           plane_through(blow, heading(to + pi / 2))},
                          (from + to) / 2});
    }
    for (const Sample& sample : scatter(bodies, 4 * samples_per_piece * pattern.count, random)) {
        const Vec3 p = warp.from_real(sample.point);
        const auto wedge = std::ranges::find_if(wedges, [p](const Wedge& w) {
            return w.sides[0].height(p) <= 0 && w.sides[1].height(p) <= 0;
        });
        if (wedge != wedges.end()) wedge->samples.push_back(p);
    }
    uint32_t shared = 0;
    for (Wedge& wedge : wedges) {
        wedge.claim =
            std::sqrt(static_cast<float>(wedge.samples.size())) * random.between(0.6F, 1.4F);
        shared += wedge.samples.empty() ? 0 : 1;
    }
    for (; shared < pattern.count; ++shared) {
        ++std::ranges::max_element(wedges, {}, [](const Wedge& w) {
              return w.pieces < w.samples.size() ? w.claim / static_cast<float>(w.pieces) : 0;
          })->pieces;
    }
    const Bounds room = room_for(bodies, warp);
    std::vector<Cell> cells;
    for (Wedge& wedge : wedges) part_wedge(wedge, heading, room, random, cells);
    std::erase_if(cells, [](const Cell& cell) { return cell.bounds.empty(); });
    return cells;
}

}  // namespace wreck::cook::fracture
