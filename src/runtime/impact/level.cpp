#include "runtime/impact/level.hpp"

#include <bitset>

namespace wreck {
namespace {

constexpr float bite_m = 0.15F;
constexpr float farthest_m = 2;         // that a contact may be from the mesh
constexpr float flat_within_m = 0.2F;   // a face that goes on this far to both sides is a wall's
constexpr float widest_post_m = 0.25F;  // from its middle
constexpr float inside_m = 0.2F;
constexpr float slowest_hit_m_s = 0.3F;
constexpr size_t bins = 512;

using Triangle = std::array<Vec3, 3>;

// Visits those within `reach` of a point along each axis, relative to it and on the mesh's axes.
template <typename Visit>
void for_each_near(const Level& level, Vec3 center, float reach, Visit visit) {
    const wreck_triangles& mesh = level.mesh;
    const Bounds near{Vec3{1, 1, 1} * -reach, Vec3{1, 1, 1} * reach};
    for (size_t first = 0; first < size_t{3} * mesh.triangle_count; first += 3) {
        Triangle triangle;
        Bounds box;
        for (size_t k = 0; k < 3; ++k) {
            const size_t index = mesh.indices != nullptr ? mesh.indices[first + k] : first + k;
            triangle[k] = level.space.vector_in(mesh.points[index]) - center;
            box.add(triangle[k]);
        }
        if (box.overlaps(near) && is_finite(triangle[0] + triangle[1] + triangle[2]))
            visit(triangle);
    }
}

Vec3 nearest_to_origin(const Triangle& t, Vec3 normal) {
    Vec3 nearest = t[0];
    bool is_within = true;
    for (size_t k = 0; k < 3; ++k) {
        const Vec3 edge = t[(k + 1) % 3] - t[k];
        is_within &= dot(cross(t[k], edge), normal) >= 0;
        const Vec3 on_edge =
            t[k] + edge * saturate(-dot(t[k], edge) / std::max(dot(edge, edge), 1e-20F));
        if (dot(on_edge, on_edge) < dot(nearest, nearest)) nearest = on_edge;
    }
    return is_within ? normal * dot(t[0], normal) : nearest;
}

// What the mesh covers of one line through the contact.
struct Line {
    Vec3 way;
    float reach = 0;
    std::bitset<bins> covered;

    // The triangle meets the plane of the line and the normal in a segment.
    void add(const Triangle& t, Vec3 normal, float bite) {
        const Vec3 aside = cross(way, normal);
        std::array<Vec2, 2> ends;  // along the line, and along the normal
        size_t count = 0;
        for (size_t k = 0; k < 3; ++k) {
            const float from = dot(t[k], aside);
            const float to = dot(t[(k + 1) % 3], aside);
            if ((from < 0) == (to < 0)) continue;
            const Vec3 crossing = mix(t[k], t[(k + 1) % 3], from / (from - to));
            ends[count++] = {dot(crossing, way), dot(crossing, normal)};
        }
        const auto [a, b] = ends;
        if (count < 2 || !(std::min(a.y, b.y) <= bite && std::max(a.y, b.y) >= -bite)) return;
        const auto bin_of = [&](Vec2 end) {
            const float height = std::clamp(end.y, -bite, bite);
            const float at = height == end.y ? end.x : mix(a.x, b.x, (height - a.y) / (b.y - a.y));
            return (at / reach + 1) * (bins / 2.0F);
        };
        const float low = std::max(0.0F, std::min(bin_of(a), bin_of(b)));
        const float high = std::min(bins - 1.0F, std::max(bin_of(a), bin_of(b)));
        if (!(low <= high)) return;
        for (auto bin = static_cast<size_t>(low); bin <= static_cast<size_t>(high); ++bin)
            covered.set(bin);
    }

    // How far it runs from the contact without a gap, backwards and forwards.
    Vec2 run() const {
        size_t back = 0;
        size_t on = 0;
        while (back < bins / 2 && covered[bins / 2 - 1 - back]) ++back;
        while (on < bins / 2 && covered[bins / 2 + on]) ++on;
        return {static_cast<float>(back) * reach / (bins / 2.0F),
                static_cast<float>(on) * reach / (bins / 2.0F)};
    }
};

// In the vehicle's frame.
struct Face {
    Vec3 normal, across, along;
    Vec2 wide, tall;  // as Line::run
};

Face scan(const format::Car& car, const Level& level, Vec3 point, Vec3 normal) {
    const Vec3 across = perpendicular(normal);
    const Vec3 along = cross(normal, across);
    const Pose to_mesh = inverse(level.pose);
    const float reach = length(car.bounds.size());
    const Vec3 way_out = rotate(to_mesh.rotation, normal);
    std::array lines{Line{rotate(to_mesh.rotation, across), reach},
                     Line{rotate(to_mesh.rotation, along), reach}};
    // A line along the very edge of a face may miss it, so each also runs a little to both sides.
    const Vec3 nudge = (lines[0].way + lines[1].way) * (0.01F * car.scale);
    for_each_near(level, to_mesh * point, reach, [&](const Triangle& t) {
        for (const Vec3 by : {nudge, -nudge}) {
            for (Line& line : lines) {
                const Vec3 aside = by - line.way * dot(by, line.way);
                line.add({t[0] + aside, t[1] + aside, t[2] + aside}, way_out, bite_m * car.scale);
            }
        }
    });
    return {normal, across, along, lines[0].run(), lines[1].run()};
}

// The turn that takes X to `x` and Z to `z`, which are at right angles.
Quat turn_to(Vec3 x, Vec3 z) {
    const auto arc = [](Vec3 from, Vec3 to, Vec3 flip) {
        const Vec3 axis = cross(from, to);
        return dot(from, to) < -0.99999F
                   ? Quat{flip.x, flip.y, flip.z, 0}
                   : normalize(Quat{axis.x, axis.y, axis.z, 1 + dot(from, to)});
    };
    // By way of the nearer of Z and -Z, since an arc of almost half a turn is imprecise.
    const Quat first = z.z < 0 ? arc({0, 0, -1}, z, {}) * Quat{0, 1, 0, 0} : arc({0, 0, 1}, z, {});
    return arc(rotate(first, {1, 0, 0}), x, z) * first;
}

Striker striker_of(const format::Car& car, const Face& face, Vec3 point) {
    const float half_wide = (face.wide.x + face.wide.y) / 2;
    const float half_tall = (face.tall.x + face.tall.y) / 2;
    const float narrower = std::min(half_wide, half_tall);
    if (narrower >= 0.99F * length(car.bounds.size())) return {WRECK_STRIKER_PLANE};
    if (narrower <= widest_post_m * car.scale && std::max(half_wide, half_tall) > 2 * narrower) {
        return {WRECK_STRIKER_CYLINDER, narrower, half_wide < half_tall ? face.along : face.across};
    }
    const Vec3 half{half_wide, half_tall, std::max(narrower, bite_m * car.scale)};
    const Vec3 center = point + face.across * (face.wide.y - half_wide) +
                        face.along * (face.tall.y - half_tall) - face.normal * half.z;
    return {.shape = WRECK_STRIKER_BOX,
            .pose = {center, turn_to(face.across, face.normal)},
            .half_extents = half};
}

}  // namespace

bool is_worth_fitting(const format::Car& car, Vec3 point, Vec3 normal, Vec3 velocity) {
    const Vec3 margin = Vec3{1, 1, 1} * (inside_m * car.scale);
    const bool is_inside =
        Bounds{car.bounds.low + margin, car.bounds.high - margin}.contains(point);
    return (is_inside && std::abs(normal.y) < 0.8F ? length(velocity) : dot(velocity, normal)) >
           slowest_hit_m_s;
}

std::optional<Touch> fit_striker(const format::Car& car, const Level& level, Vec3 point,
                                 Vec3 normal) {
    const Pose to_mesh = inverse(level.pose);
    const Vec3 reported = rotate(to_mesh.rotation, normal);
    Vec3 offset;
    Vec3 facing;
    float least = farthest_m * car.scale;
    for_each_near(level, to_mesh * point, least, [&](const Triangle& t) {
        const Vec3 own = normalize(cross(t[1] - t[0], t[2] - t[0]));
        if (!is_finite(own) || own == Vec3{}) return;
        const Vec3 nearest = nearest_to_origin(t, own);
        // Where a wall meets the floor, the contact is with the one that faces its way.
        const float cost =
            length(nearest) + bite_m * car.scale * (1 - std::abs(dot(own, reported)));
        if (!(cost < least)) return;
        least = cost;
        offset = nearest;
        facing = own;
    });
    if (facing == Vec3{}) return std::nullopt;
    point += rotate(level.pose.rotation, offset);
    facing = rotate(level.pose.rotation, facing);
    if (dot(facing, car.center_of_mass - point) < 0) facing = -facing;

    Face face = scan(car, level, point, facing);
    const bool is_wall = std::min(face.wide.x, face.wide.y) >= flat_within_m * car.scale &&
                         face.tall.x + face.tall.y >= 2 * flat_within_m * car.scale;
    if (!is_wall) face = scan(car, level, point, normal);
    return Touch{point, face.normal, striker_of(car, face, point)};
}

std::optional<Touch> on_same_face(const format::Car& car, const Touch& known, Vec3 point,
                                  Vec3 normal) {
    const Striker& striker = known.striker;
    const float height = dot(point - known.point, known.normal);
    if (dot(normal, known.normal) < 0.99F || std::abs(height) > bite_m * car.scale)
        return std::nullopt;
    const Vec3 at = abs(inverse(striker.pose) * point);
    const bool is_on_box = striker.shape == WRECK_STRIKER_BOX && at.x < striker.half_extents.x &&
                           at.y < striker.half_extents.y;
    if (striker.shape != WRECK_STRIKER_PLANE && !is_on_box) return std::nullopt;
    return Touch{point - known.normal * height, known.normal, striker};
}

}  // namespace wreck
