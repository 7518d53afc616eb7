#include "cook/shapes/crash_shapes.hpp"

#include "cook/model/classes.hpp"
#include "cook/shapes/folds.hpp"

namespace wreck::cook {
namespace {

constexpr float typical_length_m = 4.5F;
// Cells of 9 cm on a typical car, and as many nodes on any other. They fix a vehicle's memory.
constexpr float cells_in_cube_root = 24.2F;

// The share of each length that is lost at full weight.
constexpr float crumple_strain = 0.72F;
constexpr float cabin_strain = 0.16F;
constexpr float width_strain = 0.7F;
constexpr float height_strain = 0.6F;
constexpr float shortest_crumple_zone = 0.3F;  // of the car's length
constexpr float floor_height = 0.25F;          // of its height; the plane that does not move

constexpr Vec3 fold_height_m{0.075F, 0.07F, 0.11F};  // by shape
constexpr float full_folds_m = 0.5F;  // of crush; where a shape moves less it folds less
constexpr float hood_tent = 0.5F;     // of the lid's length
constexpr float trunk_tent = 0.35F;
constexpr float body_tent = 0.3F;

// max(0, x), with the corner rounded over this distance either side.
float ramp(float x, float rounding) {
    return std::abs(x) >= rounding ? std::max(x, 0.0F) : square(x + rounding) / (4 * rounding);
}

// A fixed point iteration, as the C library's cube root differs between platforms.
float cube_root(float value, float guess) {
    for (int step = 0; step < 40; ++step) guess = std::sqrt(std::sqrt(value * guess));
    return guess;
}

Grid grid_over(const Bounds& bounds, float coarseness) {
    const Vec3 size = bounds.size();
    const float longest = std::max({size.x, size.y, size.z});
    Grid grid;
    grid.cell = std::max(cube_root(size.x * size.y * size.z, longest) / cells_in_cube_root,
                         longest / (max_grid_nodes - 8));
    grid.cell *= coarseness;
    // Centred, so that the two sides dent alike, and with a margin for other LODs.
    for (size_t axis = 0; axis < 3; ++axis) {
        const float cells = std::ceil(size[axis] / grid.cell + 0.2F);
        grid.nodes[axis] = static_cast<int32_t>(cells) + 1;
        grid.origin[axis] = bounds.center()[axis] - cells / 2 * grid.cell;
    }
    return grid;
}

}  // namespace

Dimensions measure_dimensions(const Model& model, float coarseness) {
    Dimensions dimensions;
    dimensions.parts.resize(model.parts.size());
    for (const Mesh& mesh : model.meshes) {
        if (mesh.lod != 0) continue;
        for (const uint32_t index : mesh.indices)
            dimensions.parts[mesh.part].add(mesh.positions[index]);
    }
    for (uint32_t part = 0; part < model.parts.size(); ++part) {
        dimensions.bounds.merge(dimensions.parts[part]);
        if (is_structure(model, part)) dimensions.structure.merge(dimensions.parts[part]);
    }
    if (dimensions.structure.empty()) throw Error("the model has no triangles that could dent");
    const Vec3 size = dimensions.structure.size();
    const Vec3 whole = dimensions.bounds.size();
    const float longest = std::max({whole.x, whole.y, whole.z});
    if (std::min({size.x, size.y, size.z}) < 0.01F * longest) {
        throw Error("the model is flat, so it is no vehicle");
    }
    if (size.z < 0.01F || longest > 400) {
        throw Error("the vehicle must be between 0.01 and 400 m long; set its length");
    }
    dimensions.grid = grid_over(dimensions.bounds, coarseness);
    dimensions.scale = gauge_of(model.vehicle_class, size) / typical_length_m;
    return dimensions;
}

CrashShapes::CrashShapes(const Model& model, const Dimensions& dimensions, const Envelope& envelope)
    : model_(model), dimensions_(dimensions), envelope_(envelope), tents_(model.parts.size()) {
    const Bounds& car = dimensions.structure;
    const float zone = shortest_crumple_zone * car.size().z;
    cabin_front_ = std::clamp(model.cabin->high.z, car.center().z, car.high.z - zone);
    cabin_rear_ = std::clamp(model.cabin->low.z, car.low.z + zone, car.center().z);

    bool has_hood = false;
    for (size_t part = 1; part < model.parts.size(); ++part) {
        const uint32_t kind = model.parts[part].kind;
        const Bounds& lid = dimensions.parts[part];
        tents_[part] = tents_[model.parts[part].parent];
        if ((kind != WRECK_PART_HOOD && kind != WRECK_PART_TRUNK) || lid.empty()) continue;
        has_hood |= lid.center().z > car.center().z;
        if (lid.size().z < 1.3F * lid.size().y) continue;  // a tailgate stands, and just dents
        tents_[part] = {lid, (kind == WRECK_PART_HOOD ? hood_tent : trunk_tent) * lid.size().z};
    }
    Bounds bay = car;
    bay.low.z = std::max(model.cabin->high.z, cabin_front_) + 0.1F * dimensions.scale;
    bay.high.z -= 0.1F * dimensions.scale;
    if (has_hood || bay.size().z < 0.3F * dimensions.scale) return;
    for (Tent& tent : tents_) {
        if (tent.height == 0) tent = {bay, body_tent * bay.size().z, true};
    }
}

Offsets CrashShapes::crush(Vec3 p) const {
    const Bounds& car = dimensions_.structure;
    const float rounding = 0.2F * dimensions_.scale;
    const float crumpled = ramp(p.z - cabin_front_, rounding) - ramp(cabin_rear_ - p.z, rounding);
    return {
        {{-width_strain * (p.x - car.center().x), 0, 0},
         {0, -height_strain * (p.y - mix(car.low.y, car.high.y, floor_height)), 0},
         {0, 0,
          -cabin_strain * (p.z - car.center().z) - (crumple_strain - cabin_strain) * crumpled}}};
}

Offsets CrashShapes::finish(Offsets offsets, Vec3 point) const {
    float freedom = 1;
    for (const Bounds& volume : model_.protected_volumes) {
        // From a cell outside it, so that nothing inside is interpolated from a node that moves.
        const float gap = distance(volume.nearest(point), point) - dimensions_.grid.cell;
        freedom *= saturate(gap / (0.6F * dimensions_.scale));
    }
    for (Vec3& offset : offsets) offset *= freedom;
    if (model_.shape_count == 1)
        return {(offsets[0] * 0.5F + offsets[1] * 0.4F + offsets[2] * 0.8F)};
    return offsets;
}

float CrashShapes::exposure(Vec3 point) const {
    return 1 - smoothstep(0.01F * dimensions_.scale, 0.045F * dimensions_.scale,
                          envelope_.depth(point));
}

// -1 at the lid's back edge, 1 at its front, and 0 on a ridge that runs across it a little crooked.
float CrashShapes::ridge_distance(const Tent& tent, Vec3 point) const {
    const Vec3 half = tent.lid.size() * 0.5F;
    const Vec3 local = point - tent.lid.center();
    const float across = std::clamp(local.x / std::max(half.x, 1e-6F), -1.0F, 1.0F);
    const float outwards = tent.lid.center().z > dimensions_.structure.center().z ? 1 : -1;
    const float ridge = outwards * (0.18F - 0.2F * square(across)) + 0.08F * across;
    const float at = local.z / half.z;
    return (at - ridge) / (at > ridge ? 1 - ridge : 1 + ridge);
}

float CrashShapes::tent_lift(Vec3 point, uint32_t part) const {
    const Tent& tent = tents_[part];
    if (tent.height == 0) return 0;
    const float lift = tent.height * saturate(1 - std::abs(ridge_distance(tent, point)));
    if (!tent.skin_only || lift == 0) return lift;
    const float across = std::abs(point.x - tent.lid.center().x) / (tent.lid.size().x / 2);
    return lift * (1 - smoothstep(0.35F, 0.95F, across)) * saturate(envelope_.outward(point).y) *
           (1 - smoothstep(0.03F * dimensions_.scale, 0.15F * dimensions_.scale,
                           envelope_.depth(point)));
}

Offsets CrashShapes::bulk(Vec3 point) const { return finish(crush(point), point); }

Offsets CrashShapes::coarse(Vec3 point, uint32_t part) const {
    Offsets offsets = crush(point);
    offsets[2].y += tent_lift(point, part);
    return finish(offsets, point);
}

Offsets CrashShapes::fine(Vec3 point, uint32_t part) const {
    Offsets offsets = crush(point);
    // What is behind the skin sinks as far as the deepest hollow, and so never shows through one.
    const float shown = exposure(point);
    const float height = shown > 0 ? mix(-1, fold_at(point / dimensions_.scale).height, shown) : -1;
    const Vec3 fold = envelope_.outward(point) * (height * dimensions_.scale);
    for (size_t shape = 0; shape < max_shapes; ++shape) {
        const float crushed = std::abs(offsets[shape][shape]) / (full_folds_m * dimensions_.scale);
        offsets[shape] += fold * (fold_height_m[shape] * smoothstep(-0.1F, 1, crushed));
    }
    offsets[2].y += tent_lift(point, part);
    return finish(offsets, point);
}

uint32_t CrashShapes::facet(Vec3 point, uint32_t part) const {
    if (exposure(point) < 0.5F) return 0;
    const Tent& tent = tents_[part];
    const bool ahead = tent.height > 0 && ridge_distance(tent, point) > 0;
    return fold_at(point / dimensions_.scale).facet ^ (ahead ? 2U : 0U);
}

}  // namespace wreck::cook
