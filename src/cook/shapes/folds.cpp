// A perfect sheet could buckle either way anywhere. Like a real car, whose panels are crowned and
// whose hood is notched where it should fold, each sheet starts from an imperfection that picks a
// few large folds. The solver finds their height and shape.
#include "cook/shapes/folds.hpp"

#include "cook/shapes/buckle.hpp"

namespace wreck::cook {
namespace {

constexpr float shell_grip = 1;  // 1/m^2
constexpr float sliding_grip = 5;
constexpr float lid_grip = 0.2F;
constexpr float latch_grip = 400;
constexpr float imperfection_slope = 0.8F;
constexpr float ridge_share = 0.38F;  // of a lid's length, from the end that is hit
constexpr float light_importance = 1;
constexpr float heavy_importance = 0.25F;
constexpr float fade_from_m = 0.08F, fade_to_m = 0.4F;  // behind the skin
constexpr float waist_fade_m = 0.1F;
constexpr int spreading_rounds = 16;

// By axis: the layers, counted from the struck face, on which valleys and ridges alternate. Folds
// are short where even a light blow reaches, and longer behind.
constexpr std::array<std::array<int32_t, 9>, 3> crease_layers{{{1, 4, 7, 10, 13, 16, 19, 22, 25},
                                                               {0, 2, 4, 6, 9, 12, 15, 18, 21},
                                                               {0, 2, 4, 7, 10, 13, 17, 21, 25}}};

// A sheet, or several together, as the lattice sees it.
struct Embedded {
    std::vector<Facet> facets;
    std::vector<Vec3> outward;  // by node
    std::vector<bool> used;     // by node
};

// Faces that meet at a corner within one tetrahedron are kept apart, by the axis that they face.
Embedded embed(const Lattice& lattice, std::span<const SteelSheet> sheets) {
    const size_t count = lattice.box().count();
    Embedded embedded{{}, std::vector<Vec3>(count), std::vector<bool>(count)};
    std::vector<uint32_t> known(3 * lattice.tetrahedron_count(), WRECK_NONE);
    for (const SteelSheet& sheet : sheets) {
        for (const SkinPoint& point : sheet.points) {
            const Lattice::Place place = lattice.locate(point.position);
            const Vec3 size = abs(point.area);
            const size_t facing = size.x >= std::max(size.y, size.z) ? 0 : size.y >= size.z ? 1 : 2;
            uint32_t& facet = known[size_t{3} * place.tetrahedron + facing];
            if (facet == WRECK_NONE) {
                facet = static_cast<uint32_t>(embedded.facets.size());
                embedded.facets.push_back({place.nodes});
            }
            embedded.facets[facet].area += point.area[facing] < 0 ? -point.area : point.area;
            for (size_t i = 0; i < 4; ++i) {
                embedded.outward[place.nodes[i]] += point.outward * (place.weights[i] + 0.01F);
                embedded.used[place.nodes[i]] = true;
            }
        }
    }
    for (Vec3& outward : embedded.outward) outward = normalize(outward);
    return embedded;
}

std::vector<Blow> blows_on(const Lattice& lattice, const Crush& crush, const Tyres& tyres) {
    std::vector<Blow> blows;
    for (const auto& [depth, importance] :
         {std::pair(light_blow, light_importance), std::pair(medium_blow, 1.0F),
          std::pair(heavy_blow, heavy_importance)}) {
        Blow& blow = blows.emplace_back(Blow{importance});
        for (const Vec3 node : lattice.positions()) {
            const float weight = crush.weight(node, lattice.axis(), depth);
            blow.slides.emplace_back()[lattice.axis()] =
                weight * tyres.travel(node)[lattice.axis()];
            blow.gains.push_back(folded({1, 1, 1}, lattice.axis(), weight, fold_knee));
        }
    }
    return blows;
}

// A zigzag that is 0 in the valleys, in layers.
float corrugation(size_t axis, int32_t layer) {
    const auto& creases = crease_layers[axis];
    for (size_t i = 0; i + 2 < creases.size(); i += 2) {
        if (layer < creases[i] || layer > creases[i + 2]) continue;
        const auto up = static_cast<float>(creases[i + 1] - creases[i]);
        const auto down = static_cast<float>(creases[i + 2] - creases[i + 1]);
        return 2 * std::min(static_cast<float>(layer - creases[i]) / up,
                            static_cast<float>(creases[i + 2] - layer) / down);
    }
    return 0;
}

// Gives the nodes off the sheet the mean of their neighbours, outwards from it: Gauss-Seidel on
// Laplace's equation. `share` scales each node's answer.
void spread(const Lattice& lattice, const std::vector<bool>& fixed, std::span<const float> share,
            std::vector<Vec3>& folds) {
    const NodeBox& box = lattice.box();
    std::vector<bool> known = fixed;
    for (int round = 0; round < spreading_rounds; ++round) {
        const std::vector<bool> before = known;
        for_each_node(box, [&](int32_t x, int32_t y, int32_t z) {
            const size_t index = box.index(x, y, z);
            if (fixed[index]) return;
            Vec3 sum;
            float total = 0;
            for (size_t side = 0; side < 6; ++side) {
                Index3 n{x, y, z};
                const size_t axis = side / 2;
                n[axis] = std::clamp(n[axis] + (side % 2 == 0 ? 1 : -1), 0, box.high[axis]);
                const size_t other = box.index(n[0], n[1], n[2]);
                if (!before[other]) continue;
                sum += folds[other];
                total += 1;
            }
            if (total == 0) return;
            folds[index] = sum * (share[index] / total);
            known[index] = true;
        });
    }
}

std::vector<Vec3> fold_shell(const Lattice& lattice, std::span<const SteelSheet> sheets,
                             std::span<const Blow> blows, const Envelope& envelope,
                             const Dimensions& dimensions) {
    const size_t axis = lattice.axis();
    const NodeBox& box = lattice.box();
    const Embedded shell = embed(lattice, sheets);
    const float sink = deepest_sink_m * dimensions.unit;
    std::vector<Support> supports(box.count());
    std::vector<Vec3> folds(box.count());
    std::vector<float> shares(box.count());
    for_each_node(box, [&](int32_t x, int32_t y, int32_t z) {
        const size_t node = box.index(x, y, z);
        const Vec3 position = lattice.positions()[node];
        const int32_t layer = Index3{x, y, z}[axis];
        const int32_t behind = std::min(layer, box.high[axis] - layer) - Lattice::margin;
        Vec3 across = shell.outward[node];
        across[axis] = 0;
        const float rise = corrugation(axis, behind) * lattice.cell()[axis] * imperfection_slope;
        folds[node] = across * (rise - sink);
        supports[node] = {.outward = length(across) > 0.3F ? normalize(across) : Vec3{},
                          .least = -sink,
                          .lowest = std::min(0.0F, dimensions.structure.low.y - position.y) - sink,
                          .grip = Vec3{1, 1, 1} * (shell_grip / square(dimensions.unit))};
        supports[node].grip[axis] =
            (behind <= 0 ? latch_grip : sliding_grip) / square(dimensions.unit);
        shares[node] =
            1 - smoothstep(fade_from_m, fade_to_m, envelope.depth(position) / dimensions.unit);
    });
    buckle(lattice, shell.facets, blows, supports, folds);
    spread(lattice, shell.used, shares, folds);
    return folds;
}

// Its two ends stay on the shell, and between them it can only lift off.
std::vector<Vec3> fold_lid(const Lattice& lattice, const SteelSheet& sheet,
                           std::span<const Blow> blows, std::span<const Vec3> shell,
                           const Dimensions& dimensions) {
    const NodeBox& box = lattice.box();
    const Embedded lid = embed(lattice, {&sheet, 1});
    const bool in_front = sheet.bounds.center().z > dimensions.structure.center().z;
    const float span = sheet.bounds.size().z;
    const float layer = lattice.cell().z;
    const auto behind_edge = [&](float z) {
        return in_front ? sheet.bounds.high.z - z : z - sheet.bounds.low.z;
    };
    const float ridge = ridge_share * span;
    std::vector<Support> supports(box.count());
    std::vector<Vec3> folds(box.count());
    for_each_node(box, [&](int32_t x, int32_t y, int32_t z) {
        const size_t node = box.index(x, y, z);
        const float behind = behind_edge(lattice.positions()[node].z);
        const float regular = behind_edge(dimensions.structure.low.z +
                                          static_cast<float>(z - Lattice::margin) * layer);
        const float tent = saturate(std::min(regular / ridge, (span - regular) / (span - ridge)));
        const float held = saturate(std::max(-behind, behind - span) / layer + 0.5F);
        folds[node] = {0, shell[node].y + tent * ridge * imperfection_slope, 0};
        supports[node] = {
            .lowest = shell[node].y,
            .grip = mix(Vec3{lid_grip, lid_grip, sliding_grip}, Vec3{1, 1, 1} * latch_grip, held) /
                    square(dimensions.unit),
            .anchor = {0, shell[node].y, shell[node].z}};
    });
    buckle(lattice, lid.facets, blows, supports, folds);
    spread(lattice, lid.used, std::vector<float>(box.count(), 1), folds);
    return folds;
}

}  // namespace

// Only a blow along the car finds a lid unsupported. From the side or above it is part of the
// shell.
Folds::Folds(const SheetMetal& skin, const Crush& crush, const Tyres& tyres,
             const Envelope& envelope, const Dimensions& dimensions, size_t axis)
    : lattice_(dimensions.structure, axis, dimensions.unit) {
    const std::vector<Blow> blows = blows_on(lattice_, crush, tyres);
    const size_t in_shell = axis == 2 ? 1 : skin.sheets.size();
    fields_.push_back(
        fold_shell(lattice_, std::span(skin.sheets).first(in_shell), blows, envelope, dimensions));
    // A blow from above folds the pillars and the roof. The body under them only settles.
    for (size_t node = 0; node < fields_[0].size() && axis == 1; ++node) {
        const float above = (lattice_.positions()[node].y - skin.waist) / dimensions.unit;
        fields_[0][node] *= smoothstep(0, waist_fade_m, above);
    }
    for (const SteelSheet& lid : std::span(skin.sheets).subspan(in_shell)) {
        fields_.push_back(fold_lid(lattice_, lid, blows, fields_[0], dimensions));
    }
}

}  // namespace wreck::cook
