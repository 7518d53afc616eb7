// Dents would outdate any tree of boxes, so there is none. Each vertex gets a Cohen-Sutherland
// outcode, which says on which sides of the ray it lies, and a triangle whose corners share a side
// is passed over. A block of vertices that is well clear of the ray gets one code for all.
#include "runtime/deform/ray_cast.hpp"

#include "runtime/deform/points.hpp"
#include "runtime/parts/pose.hpp"
#include "runtime/parts/trace.hpp"

namespace wreck {
namespace {

constexpr float fold_cells = 2.5F;  // how far folds can part two neighbours
constexpr size_t code_bits = 4;
constexpr uint32_t every_lane = 0x11111111;
static_assert(block_size * code_bits == 32);

uint32_t outcode(Vec3 seen, float margin) {
    return (seen.x > margin ? 1U : 0) | (seen.x < -margin ? 2U : 0) | (seen.y > margin ? 4U : 0) |
           (seen.y < -margin ? 8U : 0);
}

// One part's vertices, as a ray in their frame sees them.
class PartView {
public:
    PartView(const Body& body, const Lod& lod, uint32_t part, const Ray& ray)
        : asset_(*body.asset),
          field_(body.field),
          layer_(layer_of(body.field, part)),
          lod_(lod),
          ray_(ray),
          find_lane_(lod),
          rigid_(body.asset->parts[part].rigid != 0) {}

    // Its block times the size of a block, plus its lane.
    uint32_t slot_of(uint32_t vertex) {
        const auto [block, lane] = find_lane_(vertex);
        return static_cast<uint32_t>(block * block_size + lane);
    }

    Vec3 rest(uint32_t slot) const {
        return lane_of(lod_.vertices[slot / block_size].position, slot % block_size);
    }

    Vec3 dented(uint32_t slot) const {
        if (rigid_) return rest(slot);
        return position_of(
            field_, layer_,
            layer_.revisions.shapes == 0
                ? format::Probe{rest(slot)}
                : vertex_probe(asset_, lod_, {slot / block_size, slot % block_size}));
    }

    uint32_t code(uint32_t slot) {
        const uint32_t block = slot / block_size;
        Known& known = known_[block % known_.size()];
        if (known.block != block) known = {block, codes_of(block)};
        return known.codes >> (slot % block_size * code_bits) & 15;
    }

private:
    uint32_t codes_of(uint32_t block) const {
        const uint32_t first = block * block_size;
        float spread = 0;
        for (uint32_t lane = 1; lane < block_size; ++lane) {
            const Vec3 offset = rest(first + lane) - rest(first);
            spread = std::max(spread, dot(offset, offset));
        }
        const float folds =
            rigid_ || layer_.revisions.shapes == 0 ? 0 : fold_cells * field_.grid.cell;
        const float margin = most_stretch * std::sqrt(spread) + folds;
        if (const uint32_t all = outcode(ray_.view(dented(first)), margin); all != 0)
            return all * every_lane;
        uint32_t codes = 0;
        for (uint32_t lane = 0; lane < block_size; ++lane)
            codes |= outcode(ray_.view(dented(first + lane)), 0) << (lane * code_bits);
        return codes;
    }

    struct Known {
        uint32_t block = WRECK_NONE, codes = 0;
    };

    const Asset& asset_;
    const Field& field_;
    const Layer& layer_;
    const Lod& lod_;
    const Ray& ray_;
    LaneFinder find_lane_;
    bool rigid_;
    std::array<Known, 512> known_;
};

// Whether the ray comes near enough to a part's bounding sphere.
bool may_meet(const Body& body, uint32_t part, const Ray& ray) {
    const format::Part& record = body.asset->parts[part];
    Vec3 center = record.bounds.center();
    if (record.rigid == 0)
        center = position_of(body.field, layer_of(body.field, part), probe_at(*body.asset, center));
    return ray.passes_within(center, most_stretch * length(record.bounds.size()) / 2 +
                                         fold_cells * body.field.grid.cell);
}

// Replaces `hit` if the draw has a nearer one. The normal is left in the part's frame.
void cast_on_draw(const Body& body, const Lod& lod, const format::Draw& draw, const Ray& ray,
                  RayHit& hit) {
    PartView view(body, lod, draw.part, ray);
    for (uint32_t i = draw.indices.first; i + 2 < draw.indices.first + draw.indices.count; i += 3) {
        const std::array slots{view.slot_of(lod.indices[i]), view.slot_of(lod.indices[i + 1]),
                               view.slot_of(lod.indices[i + 2])};
        if ((view.code(slots[0]) & view.code(slots[1]) & view.code(slots[2])) != 0) continue;
        const std::array p{view.dented(slots[0]), view.dented(slots[1]), view.dented(slots[2])};
        const std::optional<Vec3> weights = pierce(ray.view(p[0]), ray.view(p[1]), ray.view(p[2]));
        if (!weights) continue;
        const float along = ray.view(weighted(*weights, p[0], p[1], p[2])).z;
        if (along < 0 || along >= hit.distance) continue;
        hit = {draw.part,
               draw.material,
               i,
               along,
               normalize(cross(p[1] - p[0], p[2] - p[0]), ray.direction),
               weighted(*weights, view.rest(slots[0]), view.rest(slots[1]), view.rest(slots[2]))};
    }
}

}  // namespace

RayHit cast_ray(const Body& body, const Parts& parts, const Ray& ray, float reach, uint32_t lod,
                uint32_t carrier) {
    const Asset& asset = *body.asset;
    RayHit hit{.distance = reach};
    if (asset.lod_count == 0) {
        const Path path = trace(body, parts, ray, carrier);
        if (const Crossing& first = path.slots[0]; path.count > 0 && first.distance < reach)
            hit = {first.part, WRECK_NONE, WRECK_NONE, first.distance, first.normal, first.rest};
    }
    for (const format::Draw& draw : asset.lods[lod].draws) {
        const PartState& state = parts[draw.part];
        if (state.carrier != carrier || state.hidden ||
            (draw.conditions >> state.condition & 1) == 0)
            continue;
        const Ray own = seen_from(part_pose(body, parts, draw.part), ray);
        if (may_meet(body, draw.part, own)) cast_on_draw(body, asset.lods[lod], draw, own, hit);
    }
    if (hit.part == WRECK_NONE) return {};
    hit.normal = rotate(part_pose(body, parts, hit.part).rotation, hit.normal);
    if (dot(hit.normal, ray.direction) > 0) hit.normal = -hit.normal;
    return hit;
}

// find_rest_position() is only as close as a dent needs. Newton's method takes it from there, with
// a Jacobian by differences, and halves each step until it is a gain.
Vec3 rest_point_of(const Body& body, const Parts& parts, uint32_t part, Vec3 point) {
    constexpr int most_steps = 16, most_halvings = 6;
    const Asset& asset = *body.asset;
    const Vec3 shut = inverse(part_pose(body, parts, part)) * point;
    if (asset.parts[part].rigid != 0) return shut;
    const Layer& layer = layer_of(body.field, part);
    const auto error_at = [&](Vec3 rest) {
        return position_of(body.field, layer, probe_at(asset, rest)) - shut;
    };
    const float h = body.field.grid.cell / 32;
    Vec3 rest = find_rest_position(asset, body.field, layer, shut);
    Vec3 error = error_at(rest);
    for (int step = 0; step < most_steps && length(error) > h / 256; ++step) {
        const Vec3 a = (error_at(rest + Vec3{h, 0, 0}) - error) / h;
        const Vec3 b = (error_at(rest + Vec3{0, h, 0}) - error) / h;
        const Vec3 c = (error_at(rest + Vec3{0, 0, h}) - error) / h;
        const float volume = dot(a, cross(b, c));
        Vec3 move = error;
        if (volume > 1e-3F) {  // Cramer's rule
            move = Vec3{dot(error, cross(b, c)), dot(error, cross(c, a)), dot(error, cross(a, b))} /
                   volume;
        }
        int halvings = 0;
        for (; halvings < most_halvings && length(error_at(rest - move)) >= length(error);
             ++halvings)
            move *= 0.5F;
        if (halvings == most_halvings) break;
        rest -= move;
        error = error_at(rest);
    }
    return rest;
}

}  // namespace wreck
