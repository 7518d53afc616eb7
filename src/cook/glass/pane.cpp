#include "cook/glass/pane.hpp"

#include "cook/geometry/sheet.hpp"

namespace wreck::cook {
namespace {

constexpr size_t triangles_per_shard = 3;
constexpr size_t fewest_shards = 8, most_shards = 72;  // on one outline
constexpr float shard_base = 0.16F;                    // mean, in pane widths
constexpr float longest_shard = 0.62F;                 // in pane widths
constexpr float narrowest_pane = 0.12F;  // of the widest: below it is the edge of a thick pane

// A sheet, and the other skin of the same glass if it has one.
struct Pane {
    const Sheet* front = nullptr;
    const Sheet* back = nullptr;
};

// Where a radial crack meets the frame.
struct Crack {
    Vec3 foot;
    Vec3 direction;  // unit, along the surface toward the blow
};

using Shard = std::array<Vec3, 5>;  // two feet, up the second crack, the tip, down the first

Spot nearest_on(const Mesh& mesh, const Sheet& sheet, Vec3 point) {
    Spot best;
    float least = Bounds::huge;
    // Coarse passes first, so that the boxes reject nearly everything in the last.
    for (const size_t stride : {size_t{61}, size_t{1}}) {
        for (size_t i = 0; i < sheet.triangles.size(); i += stride) {
            Bounds box;
            for (const uint32_t v : sheet.triangles[i]) box.add(mesh.positions[v]);
            if (distance(box.nearest(point), point) >= least) continue;
            const Spot spot = nearest_spot(mesh.positions, sheet.triangles[i], point);
            const float gap = distance(blend(mesh.positions, spot), point);
            if (gap < least) best = spot;
            least = std::min(least, gap);
        }
    }
    return best;
}

std::vector<Pane> pair_skins(const std::vector<Sheet>& sheets) {
    float widest = 0;
    for (const Sheet& sheet : sheets) widest = std::max(widest, sheet.width);
    std::vector<Pane> panes;
    for (const Sheet& sheet : sheets) {
        if (sheet.width < narrowest_pane * widest) continue;
        const auto twin = std::ranges::find_if(panes, [&sheet](const Pane& pane) {
            return sheet.area > 0.7F * pane.front->area &&
                   distance(sheet.center, pane.front->center) < 0.4F * pane.front->width;
        });
        if (twin == panes.end()) {
            panes.push_back({&sheet});
        } else if (dot(sheet.normal, twin->front->normal) <= 0) {
            twin->back = &sheet;
        }
        if (panes.size() * fewest_shards * triangles_per_shard > max_rim_triangles) break;
    }
    return panes;
}

// An outline as a function of the distance along it.
struct Track {
    std::vector<Vec3> points;  // the first again at the end
    std::vector<float> along{0};

    explicit Track(const std::vector<Vec3>& outline) : points(outline) {
        points.push_back(outline.front());
        for (size_t i = 1; i < points.size(); ++i) {
            along.push_back(along.back() + distance(points[i - 1], points[i]));
        }
    }
    float total() const { return along.back(); }
    Vec3 at(float s) const {
        s -= total() * std::floor(s / total());
        const auto next = std::upper_bound(along.begin() + 1, along.end() - 1, s);
        const auto i = static_cast<size_t>(next - along.begin());
        const float span = along[i] - along[i - 1];
        return mix(points[i - 1], points[i], span > 0 ? (s - along[i - 1]) / span : 0);
    }
};

// A quarter of the cracks go where the outline strays most from the others, which finds its
// corners.
std::vector<float> place_feet(const Track& track, size_t count, Random& random) {
    std::vector<float> feet = radial_cracks(count - std::max<size_t>(count / 4, 4), random);
    for (float& foot : feet) foot *= track.total();
    while (feet.size() < count) {
        float worst = 2e-4F * track.total();
        std::optional<float> place;
        for (size_t v = 0; v + 1 < track.points.size(); ++v) {
            const auto next = std::ranges::upper_bound(feet, track.along[v]);
            const Vec3 a = track.at(next == feet.begin() ? feet.back() : *(next - 1));
            const Vec3 b = track.at(next == feet.end() ? feet.front() : *next);
            const float stray = length(cross(track.points[v] - a, normalize(b - a)));
            if (stray > worst) place = track.along[v];
            worst = std::max(worst, stray);
        }
        if (!place) break;
        feet.insert(std::ranges::upper_bound(feet, *place), *place);
    }
    return feet;
}

std::vector<Crack> aim_cracks(const Mesh& mesh, const Sheet& sheet, const Track& track,
                              std::span<const float> feet, Vec3 blow) {
    constexpr float least_inward = 0.6F;
    std::vector<Crack> cracks;
    for (const float s : feet) {
        const Vec3 foot = track.at(s);
        const Triple under = nearest_on(mesh, sheet, foot).vertices;
        const Vec3 normal = normalize(area_vector(mesh.positions, under), mesh.normals[under[0]]);
        const Vec3 ahead = track.at(s + 0.6F * sheet.width) - track.at(s - 0.6F * sheet.width);
        const Vec3 inward = normalize(cross(normal, ahead));
        const Vec3 radial = normalize(blow - foot - normal * dot(blow - foot, normal), inward);
        const float missing = std::max(0.0F, least_inward - dot(radial, inward));
        cracks.push_back({foot, normalize(radial + inward * (2 * missing), inward)});
    }
    return cracks;
}

// Most shards snap off short along a slanting crack. Some stand as daggers, and they come in runs,
// because a stretch of frame that holds one holds its neighbours.
std::vector<Shard> shape_shards(std::span<const Crack> cracks, float width, Random& random) {
    std::vector<Shard> shards;
    float hold = random.unit();
    for (size_t i = 0; i < cracks.size(); ++i) {
        const Crack& a = cracks[i];
        const Crack& b = cracks[(i + 1) % cracks.size()];
        hold = saturate(mix(hold, random.between(-0.3F, 1.3F), 0.5F));
        const bool dagger = random.unit() < 0.2F + 0.3F * hold;
        const float stub = width * mix(0.07F, 0.3F, hold);
        const float longest = std::min(longest_shard * width, stub + 4 * distance(a.foot, b.foot));
        const float low_a = stub * random.between(0.35F, 1);
        const float low_b = stub * random.between(0.35F, 1);
        const float tip = dagger ? mix(stub, longest, random.between(0.3F, 1))
                                 : stub * random.between(0.7F, 1.35F);
        const float lean = smoothstep(0.15F, 0.85F, random.unit());
        const auto up = [](const Crack& c, float depth) { return c.foot + c.direction * depth; };
        shards.push_back(
            {a.foot, b.foot, up(b, low_b), mix(up(a, tip), up(b, tip), lean), up(a, low_a)});
    }
    return shards;
}

void lay(Mesh& rim, const Mesh& glass, const Sheet& sheet, const Shard& shard) {
    std::array<uint32_t, 5> v{};
    Vec3 outward;
    for (size_t i = 0; i < shard.size(); ++i) {
        const Spot spot = nearest_on(glass, sheet, shard[i]);
        v[i] = add_vertex(rim, glass, spot);
        outward += normalize(area_vector(glass.positions, spot.vertices));
    }
    for (Triple t : {Triple{v[0], v[1], v[2]}, {v[0], v[2], v[4]}, {v[4], v[2], v[3]}}) {
        const float facing = dot(area_vector(rim.positions, t), outward);
        if (facing < 0) std::swap(t[1], t[2]);
        if (facing != 0) rim.indices.insert(rim.indices.end(), t.begin(), t.end());
    }
}

size_t shards_wanted(const Sheet& sheet, const Track& track) {
    return std::min(most_shards, static_cast<size_t>(track.total() / (shard_base * sheet.width)));
}

}  // namespace

std::vector<float> radial_cracks(size_t count, Random& random) {
    std::vector<float> cracks;
    float turn = 0;
    for (size_t i = 0; i < count; ++i) {
        cracks.push_back(turn);
        turn += 0.4F + 1.5F * square(random.unit());
    }
    for (float& crack : cracks) crack /= turn;
    return cracks;
}

Mesh make_rim(const Mesh& glass, uint64_t seed) {
    Mesh rim{glass.name, glass.part, glass.material, glass.lod, 1U << WRECK_BROKEN};
    const std::vector<Sheet> sheets = find_sheets(glass);
    const std::vector<Pane> panes = pair_skins(sheets);
    const auto cost = [](const Pane& pane) { return triangles_per_shard * (pane.back ? 2 : 1); };
    size_t wanted = 0;
    for (const Pane& pane : panes) {
        for (const auto& outline : pane.front->outlines) {
            wanted += shards_wanted(*pane.front, Track(outline)) * cost(pane);
        }
    }
    Random random{seed};
    for (const Pane& pane : panes) {
        const Sheet& sheet = *pane.front;
        const Vec3 aside{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
        const Vec3 blow = sheet.center + aside * (0.2F * sheet.width);
        for (const auto& outline : sheet.outlines) {
            const Track track(outline);
            const size_t share = shards_wanted(sheet, track) * max_rim_triangles /
                                 std::max(wanted, max_rim_triangles);
            const size_t count = std::max(share, fewest_shards);
            if (rim.indices.size() / 3 + count * cost(pane) > max_rim_triangles) continue;
            const std::vector<float> feet = place_feet(track, count, random);
            const std::vector<Crack> cracks = aim_cracks(glass, sheet, track, feet, blow);
            for (const Shard& shard : shape_shards(cracks, sheet.width, random)) {
                lay(rim, glass, sheet, shard);
                if (pane.back != nullptr) lay(rim, glass, *pane.back, shard);
            }
        }
    }
    return rim;
}

}  // namespace wreck::cook
