// Projective dynamics (Bouaziz and others, 2014), without inertia. Each term of the energy is the
// squared distance from a linear function of the folds to the nearest value that it allows. A round
// finds those nearest values one by one, and then the folds that fit them all best. The matrix of
// that fit never changes, so it is factorised once.
#include "cook/shapes/buckle.hpp"

#include <wreck/core.h>

#include "cook/geometry/algebra.hpp"

namespace wreck::cook {
namespace {

constexpr int rounds = 30;
// Against a stiffness of 1 in stretching.
constexpr float bending_stiffness = 0.1F;
constexpr float thickness_stiffness = 0.3F;
constexpr float damping = 4;  // 1/m^2; holds each round near the last
// Sheet steel yields a little in tension, but buckles before it shortens.
constexpr float least_stretch = 1, most_stretch = 1.035F;
// In changes of slope.
constexpr float yield_kink = 0.3F;
constexpr float softening_kink = 0.6F;

constexpr size_t across_axis = 0, along_axis = 1;

// A linear function of the folds at up to four nodes.
struct Stencil {
    std::array<uint32_t, 4> nodes{};
    std::array<float, 4> factors{};

    Vec3 of(std::span<const Vec3> folds) const {
        Vec3 sum;
        for (size_t i = 0; i < 4; ++i) sum += folds[nodes[i]] * factors[i];
        return sum;
    }
    void spread(Vec3 value, std::span<Vec3> sums) const {
        for (size_t i = 0; i < 4; ++i) sums[nodes[i]] += value * factors[i];
    }
};

// A facet's two unit tangents, and how fast a field changes along each.
struct Membrane {
    std::array<Vec3, 2> tangents;
    std::array<Stencil, 2> rates;
    float area = 0;
};

struct Hinge {
    Stencil kink;
    float weight = 0;
};

struct Energy {
    std::vector<float> areas;                      // by node: its share of the sheet
    std::vector<uint32_t> unknowns;                // by node: its row, or WRECK_NONE
    std::vector<uint32_t> nodes;                   // by row
    std::vector<std::vector<Membrane>> membranes;  // by blow: those that it reaches
    std::vector<Hinge> hinges;
    std::array<std::vector<SparseSolver::Entry>, 2> matrices;  // across the axis, and along it

    void add_square(const Stencil& s, float weight, size_t matrix) {
        for (size_t i = 0; i < 4; ++i) {
            for (size_t j = 0; j < 4; ++j) {
                const uint32_t row = unknowns[s.nodes[i]];
                const uint32_t column = unknowns[s.nodes[j]];
                const float value = weight * s.factors[i] * s.factors[j];
                if (row >= column && value != 0) matrices[matrix].push_back({row, column, value});
            }
        }
    }
};

// The rate at which a field changes along a direction, from the gradients of the tetrahedron's
// barycentric coordinates.
Stencil derivative(const Lattice& lattice, const Facet& facet, Vec3 direction) {
    const auto edge = [&](size_t i) {
        return lattice.positions()[facet.nodes[1 + i % 3]] - lattice.positions()[facet.nodes[0]];
    };
    const float volume = dot(edge(0), cross(edge(1), edge(2)));
    Stencil stencil{facet.nodes};
    for (size_t i = 0; i < 3; ++i) {
        stencil.factors[i + 1] = dot(direction, cross(edge(i + 1), edge(i + 2))) / volume;
        stencil.factors[0] -= stencil.factors[i + 1];
    }
    return stencil;
}

void add_facet(Energy& energy, const Lattice& lattice, const Facet& facet,
               std::span<const Blow> blows) {
    const float area = length(facet.area);
    const Vec3 normal = facet.area / area;
    const std::array tangents{perpendicular(normal), cross(normal, perpendicular(normal))};
    const std::array rates{derivative(lattice, facet, tangents[0]),
                           derivative(lattice, facet, tangents[1])};
    // What lies just above and below the sheet moves with it.
    for (const size_t matrix : {across_axis, along_axis}) {
        energy.add_square(derivative(lattice, facet, normal), thickness_stiffness * area, matrix);
    }
    for (size_t b = 0; b < blows.size(); ++b) {
        const Blow& blow = blows[b];
        if (std::ranges::all_of(facet.nodes, [&](uint32_t n) { return blow.gains[n] == Vec3{}; })) {
            continue;
        }
        energy.membranes[b].push_back({tangents, rates, area});
        for (const size_t matrix : {across_axis, along_axis}) {
            const size_t axis = (lattice.axis() + (matrix == across_axis ? 1 : 0)) % 3;
            for (Stencil rate : rates) {
                for (size_t i = 0; i < 4; ++i) rate.factors[i] *= blow.gains[rate.nodes[i]][axis];
                energy.add_square(rate, blow.importance * area, matrix);
            }
        }
    }
}

// The slope changes across a cell's wall by the second difference along a row of nodes, and across
// a diagonal by the mixed difference round a square of them.
void add_hinges(Energy& energy, const Lattice& lattice, const Index3& node) {
    const auto add = [&](const std::array<Index3, 4>& corners, std::array<float, 4> factors) {
        Hinge hinge{{{}, factors}, Bounds::huge};
        for (size_t i = 0; i < 4; ++i) {
            const auto [x, y, z] = corners[i];
            const Index3& last = lattice.box().high;
            if (x > last[0] || y > last[1] || z > last[2]) return;
            hinge.kink.nodes[i] = static_cast<uint32_t>(lattice.box().index(x, y, z));
            const float area = energy.areas[hinge.kink.nodes[i]];
            if (area == 0) return;
            hinge.weight = std::min(hinge.weight, bending_stiffness * area);
        }
        for (const size_t matrix : {across_axis, along_axis}) {
            energy.add_square(hinge.kink, hinge.weight, matrix);
        }
        energy.hinges.push_back(hinge);
    };
    const auto next = [](Index3 from, size_t axis) {
        ++from[axis];
        return from;
    };
    for (size_t a = 0; a < 3; ++a) {
        const size_t b = (a + 1) % 3;
        const float row = 1 / lattice.cell()[a];
        const float twist = std::sqrt(square(row) + square(1 / lattice.cell()[b]));
        add({node, next(node, a), next(next(node, a), a), node}, {row, -2 * row, row, 0});
        add({node, next(node, a), next(node, b), next(next(node, a), b)},
            {twist, -twist, -twist, twist});
    }
}

// What must be added to a facet's two deformed tangents, the columns of F, to bring its principal
// stretches s within their limits. With C = F^T F = s1^2 P1 + s2^2 P2 and P1 + P2 = I, it is
// F (g1 P1 + g2 P2), where g = clamp(s) / s - 1 and P1 = (C - s2^2 I) / (s1^2 - s2^2).
std::array<Vec3, 2> length_errors(Vec3 u, Vec3 v) {
    const float uu = dot(u, u), uv = dot(u, v), vv = dot(v, v);
    const float spread = std::sqrt(square(uu - vv) / 4 + square(uv)) + 1e-6F;
    const float lesser = (uu + vv) / 2 - spread;
    const auto growth = [](float squared) {
        const float stretch = std::sqrt(std::max(squared, 1e-4F));
        return std::clamp(stretch, least_stretch, most_stretch) / stretch - 1;
    };
    const float both = growth(lesser);
    const float extra = (growth(lesser + 2 * spread) - both) / (2 * spread);
    return {u * both + (u * (uu - lesser) + v * uv) * extra,
            v * both + (u * uv + v * (vv - lesser)) * extra};
}

void keep_lengths(const Energy& energy, const Blow& blow, std::span<const Membrane> membranes,
                  std::span<const Vec3> folds, std::span<Vec3> pulls) {
    std::vector<Vec3> folded(folds.size()), wanted(folds.size());
    for (const uint32_t node : energy.nodes) folded[node] = multiply(folds[node], blow.gains[node]);
    for (const auto& [tangents, rates, area] : membranes) {
        const std::array own{rates[0].of(folded), rates[1].of(folded)};
        const std::array errors = length_errors(tangents[0] + rates[0].of(blow.slides) + own[0],
                                                tangents[1] + rates[1].of(blow.slides) + own[1]);
        for (size_t t = 0; t < 2; ++t) rates[t].spread((own[t] + errors[t]) * area, wanted);
    }
    for (const uint32_t node : energy.nodes) {
        pulls[node] += multiply(wanted[node], blow.gains[node]) * blow.importance;
    }
}

// A hinge springs back by no more than its yield, and the yield falls as it bends. So bending
// gathers into a few creases, and the sheet between them straightens.
void yield(const Hinge& hinge, std::span<const Vec3> folds, std::span<Vec3> pulls) {
    const Vec3 kink = hinge.kink.of(folds);
    const float size = length(kink);
    const float elastic = yield_kink / (1 + square(size / softening_kink));
    if (size > elastic) hinge.kink.spread(kink * ((1 - elastic / size) * hinge.weight), pulls);
}

Vec3 supported(Vec3 fold, const Support& support) {
    fold += support.outward * std::max(0.0F, support.least - dot(fold, support.outward));
    fold.y = std::max(fold.y, support.lowest);
    return fold;
}

Energy energy_of(const Lattice& lattice, std::span<const Facet> facets, std::span<const Blow> blows,
                 std::span<const Support> supports) {
    Energy energy{std::vector<float>(supports.size()),
                  std::vector<uint32_t>(supports.size(), WRECK_NONE)};
    for (const Facet& facet : facets) {
        for (const uint32_t node : facet.nodes) energy.areas[node] += length(facet.area) / 4;
    }
    for (uint32_t node = 0; node < supports.size(); ++node) {
        if (energy.areas[node] == 0) continue;
        const uint32_t row = energy.unknowns[node] = static_cast<uint32_t>(energy.nodes.size());
        energy.nodes.push_back(node);
        const Vec3 grip = (supports[node].grip + Vec3{1, 1, 1} * damping) * energy.areas[node];
        energy.matrices[across_axis].push_back({row, row, grip[(lattice.axis() + 1) % 3]});
        energy.matrices[along_axis].push_back({row, row, grip[lattice.axis()]});
    }
    energy.membranes.resize(blows.size());
    for (const Facet& facet : facets) add_facet(energy, lattice, facet, blows);
    for_each_node(lattice.box(),
                  [&](int32_t x, int32_t y, int32_t z) { add_hinges(energy, lattice, {x, y, z}); });
    return energy;
}

}  // namespace

void buckle(const Lattice& lattice, std::span<const Facet> facets, std::span<const Blow> blows,
            std::span<const Support> supports, std::span<Vec3> folds) {
    if (facets.empty()) return;
    const Energy energy = energy_of(lattice, facets, blows, supports);
    const std::array<SparseSolver, 2> solvers{
        SparseSolver(energy.nodes.size(), energy.matrices[across_axis]),
        SparseSolver(energy.nodes.size(), energy.matrices[along_axis])};
    std::vector<Vec3> pulls(folds.size());
    std::vector<double> column(energy.nodes.size());
    for (int round = 0; round < rounds; ++round) {
        for (const uint32_t node : energy.nodes) {
            const Support& support = supports[node];
            pulls[node] = (folds[node] * damping + multiply(support.anchor, support.grip)) *
                          energy.areas[node];
        }
        for (size_t b = 0; b < blows.size(); ++b) {
            keep_lengths(energy, blows[b], energy.membranes[b], folds, pulls);
        }
        for (const Hinge& hinge : energy.hinges) yield(hinge, folds, pulls);
        for (size_t axis = 0; axis < 3; ++axis) {
            for (size_t i = 0; i < column.size(); ++i) column[i] = pulls[energy.nodes[i]][axis];
            solvers[axis == lattice.axis() ? along_axis : across_axis].solve(column);
            for (size_t i = 0; i < column.size(); ++i) {
                folds[energy.nodes[i]][axis] = static_cast<float>(column[i]);
            }
        }
        for (const uint32_t node : energy.nodes)
            folds[node] = supported(folds[node], supports[node]);
    }
}

}  // namespace wreck::cook
