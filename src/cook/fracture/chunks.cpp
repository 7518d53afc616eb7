#include "cook/fracture/chunks.hpp"

#include "cook/geometry/boxes.hpp"

namespace wreck::cook::fracture {
namespace {

constexpr float touching = 1e-3F;  // of the prop's size
constexpr double dust = 1e-13;     // volumes this small are rounding error

struct Fragment {
    Chunk chunk;
    double volume = 0;
    Bounds bounds;
};

void absorb(Fragment& host, const Fragment& other) {
    append(host.chunk.shape, other.chunk.shape);
    host.chunk.collider.insert(host.chunk.collider.end(), other.chunk.collider.begin(),
                               other.chunk.collider.end());
    host.volume += other.volume;
    host.bounds.add(other.bounds.low);
    host.bounds.add(other.bounds.high);
}

// Hulls that overlap are thrown apart by a physics engine. The cells do not overlap, so a bump that
// the warp pushed out of its cell is drawn back toward the centre.
std::vector<Vec3> held_within(const Cell& cell, std::vector<Vec3> points, Vec3 center) {
    for (Vec3& p : points) {
        float share = 1;
        for (const Plane& plane : cell.planes) {
            const float inside = -plane.height(center), outside = plane.height(p);
            if (inside > 0 && outside > 0) share = std::min(share, inside / (inside + outside));
        }
        if (share < 1) p = mix(center, p, std::max(share, 0.6F));
    }
    return points;
}

// Stretches of one body that share a cell without touching are separate fragments. Parts of the
// model that touch each other stay together.
void carve(std::span<const Solid> solids, const Cell& cell, const Warp& warp,
           std::vector<Fragment>& all) {
    std::vector<Fragment> found;
    for (Solid solid : solids) {
        for (uint32_t i = 0; i < cell.planes.size(); ++i) cut(solid, cell.planes[i], i, warp);
        const auto of_other_bodies = static_cast<ptrdiff_t>(found.size());
        std::vector<Fragment> parts;
        for (Shape& shape : connected_parts(to_shape(solid, warp))) {
            const Moments moments = moments_of(shape);
            if (std::abs(moments.size) < dust) continue;
            const Bounds bounds = bounds_of(shape.points);
            std::vector<Vec3> collider =
                held_within(cell, shape.points, bounds.nearest(moments.centroid));
            parts.push_back({{std::move(shape), std::move(collider)}, moments.size, bounds});
        }
        std::ranges::stable_sort(parts, std::greater{}, &Fragment::volume);
        for (Fragment& part : parts) {
            const bool cavity = part.volume < 0;
            const auto last = cavity ? found.end() : found.begin() + of_other_bodies;
            const auto host = std::find_if(found.begin(), last, [&part](const Fragment& other) {
                return gap_between(part.bounds, other.bounds) < touching &&
                       other.volume + part.volume > 0;
            });
            if (host != last) {
                absorb(*host, part);
            } else if (!cavity) {
                found.push_back(std::move(part));
            }
        }
    }
    all.insert(all.end(), std::move_iterator(found.begin()), std::move_iterator(found.end()));
}

// Halves the cells again and again, trimming the solids to each half's box, so that no cell has to
// cut the whole mesh.
void divide(std::vector<Solid> solids, std::span<Cell> cells, const Warp& warp,
            std::vector<Fragment>& fragments) {
    Bounds box, centers;
    for (const Cell& cell : cells) {
        box.add(cell.bounds.low);
        box.add(cell.bounds.high);
        centers.add(cell.bounds.center());
    }
    if (cells.size() == 1) return carve(solids, cells[0], warp, fragments);
    size_t longest = 0;
    for (size_t axis = 0; axis < 3; ++axis) {
        Vec3 normal;
        normal[axis] = 1;
        for (Solid& solid : solids) {
            cut(solid, {normal, box.high[axis] + touching}, WRECK_NONE, warp);
            cut(solid, {-normal, touching - box.low[axis]}, WRECK_NONE, warp);
        }
        if (centers.size()[axis] > centers.size()[longest]) longest = axis;
    }
    std::erase_if(solids, [](const Solid& solid) { return solid.faces.empty(); });
    std::ranges::stable_sort(cells, {}, [=](const Cell& c) { return c.bounds.center()[longest]; });
    divide(solids, cells.first(cells.size() / 2), warp, fragments);
    divide(std::move(solids), cells.subspan(cells.size() / 2), warp, fragments);
}

// The mean distance from a few of the crumb's points to the other's nearest.
float separation(const Fragment& crumb, const Fragment& other) {
    const float gap = gap_between(crumb.bounds, other.bounds);
    if (gap > touching) return 1 + gap;
    const std::vector<Vec3>& points = crumb.chunk.shape.points;
    constexpr size_t probes = 8;
    float sum = 0;
    for (size_t i = 0; i < probes; ++i) {
        const Vec3 probe = points[i * points.size() / probes];
        float nearest = 1;
        for (const Vec3 p : other.chunk.shape.points)
            nearest = std::min(nearest, distance(p, probe));
        sum += nearest;
    }
    return sum / probes;
}

}  // namespace

std::vector<Chunk> cut_chunks(std::span<const Shape> bodies, std::vector<Cell> cells,
                              const Warp& warp, size_t most) {
    std::vector<Solid> solids;
    for (const Shape& body : bodies) solids.push_back(to_solid(body, warp));
    std::vector<Fragment> fragments;
    divide(std::move(solids), cells, warp, fragments);

    // A cell can clip a crumb off some other stretch of the prop. It stays on its neighbour.
    std::ranges::stable_sort(fragments, std::greater{}, &Fragment::volume);
    const std::span<Fragment> kept(fragments.data(), std::min(most, fragments.size()));
    for (const Fragment& crumb : std::span(fragments).subspan(kept.size())) {
        std::vector<float> separations;
        for (const Fragment& other : kept) separations.push_back(separation(crumb, other));
        absorb(kept[std::ranges::min_element(separations) - separations.begin()], crumb);
    }
    std::vector<Chunk> chunks;
    for (Fragment& fragment : kept) chunks.push_back(std::move(fragment.chunk));
    return chunks;
}

}  // namespace wreck::cook::fracture
