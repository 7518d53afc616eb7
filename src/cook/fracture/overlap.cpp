// Along a line, the winding number rises by one at each face that it enters and falls at each that
// it leaves. The plain moments count each place that many times, so what is beyond one is the
// overlap.
#include "cook/fracture/overlap.hpp"

namespace wreck::cook::fracture {
namespace {

constexpr double negligible_share = 1e-4;  // of the volume: faces that only touch

// No model's faces lie along these, so the lines do not meet its edges in step.
constexpr Quat skew{0.2F, 0.4F, 0.4F, 0.8F};

// The integrals of 1, x and x x^T, about some origin.
struct Sums {
    double volume = 0;
    std::array<double, 3> first{};
    std::array<std::array<double, 3>, 3> second{};

    // A rod of this volume, with its middle at `center`, that runs from -`half` to `half`.
    void add_rod(double size, Vec3 center, Vec3 half) {
        volume += size;
        for (size_t i = 0; i < 3; ++i) {
            first[i] += size * center[i];
            for (size_t j = 0; j < 3; ++j)
                second[i][j] += size * (center[i] * center[j] + half[i] * half[j] / 3);
        }
    }
};

struct Passage {
    size_t line = 0;
    float depth = 0;
    int winding = 0;

    auto operator<=>(const Passage&) const = default;
};

struct Lines {
    Vec3 low, step;
    size_t count = 0;

    Vec3 at(size_t x, size_t y, float depth) const {
        return {low.x + (static_cast<float>(x) + 0.5F) * step.x,
                low.y + (static_cast<float>(y) + 0.5F) * step.y, depth};
    }
    size_t before(float place, size_t axis) const {
        return std::min(static_cast<size_t>(std::max(0.0F, (place - low[axis]) / step[axis])),
                        count - 1);
    }
};

// In doubles, an edge's area is exactly opposite in its two triangles, so no line meets both.
void add_passages(const Lines& lines, const Corners& t, std::vector<Passage>& passages) {
    const Bounds box = bounds_of(t);
    for (size_t y = lines.before(box.low.y, 1); y <= lines.before(box.high.y, 1); ++y) {
        for (size_t x = lines.before(box.low.x, 0); x <= lines.before(box.high.x, 0); ++x) {
            const Vec3 p = lines.at(x, y, 0);
            const auto area = [p](Vec3 a, Vec3 b) {
                return (double{a.x} - p.x) * (double{b.y} - p.y) -
                       (double{a.y} - p.y) * (double{b.x} - p.x);
            };
            const std::array w{area(t[1], t[2]), area(t[2], t[0]), area(t[0], t[1])};
            const auto [least, most] = std::ranges::minmax(w);
            if (least <= 0 && most >= 0) continue;
            const double depth =
                (w[0] * t[0].z + w[1] * t[1].z + w[2] * t[2].z) / (w[0] + w[1] + w[2]);
            passages.push_back({y * lines.count + x, static_cast<float>(depth), most < 0 ? 1 : -1});
        }
    }
}

Sums overlap_of(const Shape& shape, Vec3 origin, size_t count) {
    std::vector<Vec3> points;
    for (const Vec3 p : shape.points) points.push_back(rotate(skew, p - origin));
    const Bounds box = bounds_of(points);
    const Lines lines{box.low, max(box.size(), {1e-9F, 1e-9F, 1e-9F}) / static_cast<float>(count),
                      count};
    std::vector<Passage> passages;
    for (const Facet& facet : shape.facets) {
        const auto [a, b, c] = facet.points;
        add_passages(lines, {points[a], points[b], points[c]}, passages);
    }
    std::ranges::sort(passages);
    Sums sums;
    int winding = 0;
    for (size_t i = 0; i + 1 < passages.size(); ++i) {
        const Passage& from = passages[i];
        const Passage& to = passages[i + 1];
        winding = from.line == to.line ? winding + from.winding : 0;
        if (winding < 2) continue;
        const float half = (to.depth - from.depth) / 2;
        const Vec3 middle = lines.at(from.line % count, from.line / count, from.depth + half);
        sums.add_rod(2.0 * half * lines.step.x * lines.step.y * (winding - 1),
                     rotate(inverse(skew), middle), rotate(inverse(skew), {0, 0, half}));
    }
    return sums;
}

}  // namespace

// About the plain centroid, the overlap's inertia comes off, and then the parallel axis theorem
// moves what is left to its own centroid.
Moments union_moments(const Shape& shape, size_t lines) {
    const Moments plain = moments_of(shape);
    if (plain.size <= 0) return plain;
    const Sums overlap = overlap_of(shape, plain.centroid, lines);
    if (overlap.volume < negligible_share * plain.size || overlap.volume >= plain.size)
        return plain;
    Moments own{plain.size - overlap.volume};
    Vec3 shift;
    for (size_t i = 0; i < 3; ++i) shift[i] = static_cast<float>(-overlap.first[i] / own.size);
    own.centroid = plain.centroid + shift;
    const double trace = overlap.second[0][0] + overlap.second[1][1] + overlap.second[2][2];
    for (size_t i = 0; i < 3; ++i) {
        for (size_t j = 0; j < 3; ++j) {
            const double taken = (i == j ? trace : 0) - overlap.second[i][j];
            const float moved = (i == j ? dot(shift, shift) : 0) - shift[i] * shift[j];
            own.unit_inertia[i][j] =
                static_cast<float>((plain.unit_inertia[i][j] * plain.size - taken) / own.size) -
                moved;
        }
    }
    return own;
}

}  // namespace wreck::cook::fracture
