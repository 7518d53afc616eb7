#include "runtime/impact/contact.hpp"

#include <cstring>
#include <tuple>

#include "runtime/base/functions.hpp"
#include "runtime/base/limits.hpp"

namespace wreck {
namespace {

constexpr float same_blow_cosine = 0.7F;
constexpr float unknown_rim_m = 0.12F;  // how blunt a striker is when only its points are known
constexpr float box_rim_m = 0.04F;
constexpr float box_edge_m = 0.25F;         // a contact this near a box's edge is on it
constexpr float steepest_box_face = 0.55F;  // sine; a push that leans more is not the face's
constexpr float box_bite_m =
    0.15F;  // a tilted box's face counts as far as it is this near its corner

auto pair_of(const Contact& c) { return std::tuple(c.other, c.part, c.cause); }

Vec3 flatten(Vec3 v, Vec3 normal) { return v - normal * dot(v, normal); }

void set_axes(Footprint& footprint, Vec3 along_hint) {
    const Vec3 level = cross(footprint.direction, perpendicular(footprint.direction));
    const Vec3 flat = flatten(along_hint, footprint.direction);
    footprint.along = length(flat) > 0.1F ? normalize(flat) : level;
    footprint.across = cross(footprint.along, footprint.direction);
}

// Strips of the car are counted along `across`, so that is the level one; on the roof, the long
// one.
void level_axes(Footprint& footprint) {
    const Vec3 upright = std::abs(footprint.direction.y) < 0.8F ? Vec3{0, 1, 0} : Vec3{1, 0, 0};
    if (std::abs(dot(footprint.across, upright)) > std::abs(dot(footprint.along, upright))) {
        std::swap(footprint.across, footprint.along);
        std::swap(footprint.half_across, footprint.half_along);
    }
}

void fit_points(Footprint& footprint, std::span<const Vec3> points) {
    Bounds span;
    for (const Vec3 point : points) {
        span.add({dot(point - footprint.center, footprint.across),
                  dot(point - footprint.center, footprint.along), 0});
    }
    footprint.center += footprint.across * span.center().x + footprint.along * span.center().y;
    footprint.half_across = span.size().x / 2;
    footprint.half_along = span.size().y / 2;
}

// A box that touches in the middle of a face pushes along that face's normal. A solver's normal
// says otherwise when the box only stands for a rounder collider, such as another car's.
Vec3 square_to_box(Vec3 direction, Vec3 point, const Striker& box, float scale) {
    const Vec3 at = inverse(box.pose) * point;
    Vec3 push = rotate(inverse(box.pose.rotation), direction);
    for (size_t i = 0; i < 3; ++i) {
        const float from_leading_edge = box.half_extents[i] - (push[i] < 0 ? -at[i] : at[i]);
        if (std::abs(push[i]) > steepest_box_face) continue;
        push[i] *= 1 - smoothstep(box_edge_m * scale, 2 * box_edge_m * scale, from_leading_edge);
    }
    return normalize(rotate(box.pose.rotation, push), direction);
}

// From the leading corner, each edge stays in touch until it has fallen back by the bite. So a box
// that is square on shows a face, one that is turned an edge, and the change between is smooth.
void fit_box(Footprint& footprint, const Striker& box, float scale) {
    std::array<Vec3, 3> edges;
    Vec3 corner = box.pose.position;
    size_t leading = 0;
    Vec3 slopes;
    for (size_t i = 0; i < 3; ++i) {
        Vec3 axis;
        axis[i] = 1;
        axis = rotate(box.pose.rotation, axis);
        edges[i] = dot(axis, footprint.direction) > 0 ? -axis : axis;
        slopes[i] = -dot(edges[i], footprint.direction);
        corner -= edges[i] * box.half_extents[i];
        if (slopes[i] > slopes[leading]) leading = i;
    }
    const auto touching = [&](size_t i) {
        return edges[i] *
               std::min(2 * box.half_extents[i], box_bite_m * scale / std::max(slopes[i], 1e-6F));
    };
    const size_t first = (leading + 1) % 3;
    const size_t second = (leading + 2) % 3;
    set_axes(footprint, edges[slopes[first] < slopes[second] ? first : second]);
    fit_points(footprint, std::array{corner, corner + touching(first), corner + touching(second),
                                     corner + touching(first) + touching(second)});
}

// The sums over the contacts that push one way.
struct Cluster {
    const Contact* first = nullptr;
    Striker striker;
    Vec3 normal, point, velocity;
    float weight = 0, impulse = 0, work = 0, speed = 0;
    float least_after = Bounds::huge, most_after = -Bounds::huge;
    uint32_t flags = 0;
    bool closing = false;
    Bounds span;  // of the points, across and along the first one's normal
    Footprint frame;
};

void add_contact(Cluster& cluster, const Contact& contact, float resting) {
    if (cluster.first == nullptr) {
        cluster.first = &contact;
        cluster.frame.direction = contact.normal;
        set_axes(cluster.frame, {});
    }
    if (cluster.striker.shape == WRECK_STRIKER_POINTS) cluster.striker = contact.striker;
    const float closing = dot(contact.velocity, contact.normal);
    const float weight = std::max(contact.impulse, 1e-6F);
    cluster.normal += contact.normal * weight;
    cluster.point += contact.point * weight;
    cluster.velocity += contact.velocity * weight;
    cluster.weight += weight;
    cluster.impulse += contact.impulse;
    cluster.flags |= contact.flags;
    cluster.span.add(
        {dot(contact.point, cluster.frame.across), dot(contact.point, cluster.frame.along), 0});
    const float after =
        std::clamp(contact.closing_speed_after, -std::abs(closing), std::abs(closing));
    if (closing > 0) {
        cluster.least_after = std::min(cluster.least_after, after);
        cluster.most_after = std::max(cluster.most_after, after);
    }
    if (closing > resting) {
        cluster.work += contact.impulse * (closing + after) / 2;
        cluster.speed = std::max(cluster.speed, closing);
        cluster.closing |= after > resting && contact.impulse > 0;
    }
}

// The rectangle that the points span.
Footprint patch_of(const Cluster& cluster, Vec3 point) {
    Footprint patch = cluster.frame;
    const Vec3 middle = cluster.span.center();
    patch.center = point + patch.across * (middle.x - dot(point, patch.across)) +
                   patch.along * (middle.y - dot(point, patch.along));
    patch.half_across = cluster.span.size().x / 2;
    patch.half_along = cluster.span.size().y / 2;
    return patch;
}

Footprint footprint_of(const Cluster& cluster, Vec3 point, float scale) {
    const Striker& striker = cluster.striker;
    Footprint footprint{point, normalize(cluster.normal, cluster.first->normal)};
    if (striker.shape == WRECK_STRIKER_BOX) {
        footprint.direction = square_to_box(footprint.direction, point, striker, scale);
    }
    set_axes(footprint, striker.shape == WRECK_STRIKER_POINTS ? cluster.frame.along : striker.axis);
    footprint.rim_radius = striker.radius;
    switch (striker.shape) {
        case WRECK_STRIKER_PLANE: footprint.half_across = footprint.half_along = unbounded_m; break;
        case WRECK_STRIKER_SPHERE: break;
        case WRECK_STRIKER_CYLINDER:
            // End on, it is a disc.
            if (std::abs(dot(striker.axis, footprint.direction)) < 0.9F)
                footprint.half_along = unbounded_m;
            break;
        case WRECK_STRIKER_BOX:
            fit_box(footprint, striker, scale);
            footprint.rim_radius = box_rim_m * scale;
            break;
        default: {
            const Footprint patch = patch_of(cluster, point);
            footprint.center = patch.center;
            footprint.half_across = patch.half_across;
            footprint.half_along = patch.half_along;
            footprint.rim_radius = unknown_rim_m * scale;
        }
    }
    level_axes(footprint);
    return footprint;
}

// What a solid box adds to 1/m by turning, in units of its own 1/m: m (r x n)' I^-1 (r x n).
float turning(Vec3 offset, Vec3 direction, Vec3 size) {
    const Vec3 arm = cross(offset, direction);
    const Vec3 s = multiply(size, size);
    return 12 * (square(arm.x) / std::max(s.y + s.z, 1e-9F) +
                 square(arm.y) / std::max(s.x + s.z, 1e-9F) +
                 square(arm.z) / std::max(s.x + s.y, 1e-9F));
}

// 1/m = 1/m1 + 1/m2, each with its turning where its shape is known.
float effective_mass(const Cluster& cluster, Vec3 at, Vec3 direction, const Chassis& chassis) {
    const float own = 1 + turning(at - chassis.center_of_mass, direction, chassis.size);
    const float other_mass = cluster.first->other_mass;
    if (other_mass == 0) return chassis.mass / own;
    float theirs = 1;
    if (const Striker& box = cluster.striker; box.shape == WRECK_STRIKER_BOX) {
        const Vec3 within =
            Bounds{-box.half_extents, box.half_extents}.nearest(inverse(box.pose) * at);
        theirs +=
            turning(within, rotate(inverse(box.pose.rotation), direction), box.half_extents * 2);
    }
    return 1 / (own / chassis.mass + theirs / other_mass);
}

Blow blow_of(const Cluster& cluster, const Chassis& chassis) {
    const Contact& first = *cluster.first;
    Blow blow{first.other, first.part, first.cause, first.surface, first.other_surface};
    blow.point = cluster.point / cluster.weight;
    blow.footprint = footprint_of(cluster, blow.point, chassis.scale);
    const Vec3 direction = blow.footprint.direction;
    blow.velocity = cluster.velocity / cluster.weight;
    blow.slide = flatten(blow.velocity, direction);
    blow.speed = cluster.speed;
    // Where some points part and others close, the bodies have stopped and are turning.
    if (cluster.least_after <= cluster.most_after)
        blow.speed_after = std::clamp(0.0F, cluster.least_after, cluster.most_after);
    blow.impulse = cluster.impulse;
    blow.energy = cluster.work + first.energy;
    blow.closing = cluster.closing;
    blow.flags = cluster.flags;
    blow.other_mass = first.other_mass;
    blow.share = 1 / (1 + first.other_softness);
    blow.pivot = blow.point;
    if (first.cause == Cause::approach) {
        // The solver will centre its push as near to the centre of mass as it can.
        const float mass = effective_mass(cluster, blow.footprint.nearest(chassis.center_of_mass),
                                          direction, chassis);
        blow.energy = mass * square(blow.speed) / 2;
        blow.impulse = mass * std::max(0.0F, dot(blow.velocity, direction));
        blow.pivot = patch_of(cluster, blow.point).nearest(chassis.center_of_mass);
    }
    blow.pivot_mass = effective_mass(cluster, blow.pivot, direction, chassis);
    blow.energy /= 1 + first.other_softness;
    const float pair_mass =
        first.other_mass > 0 ? 1 / (1 / chassis.mass + 1 / first.other_mass) : chassis.mass;
    blow.most_energy = blow.share * pair_mass *
                       (square(blow.speed) - square(std::max(0.0F, blow.speed_after))) / 2;
    return blow;
}

// Before the solver, each blow's energy is that of stopping the pair by itself. They stop only
// once.
void share_approach(std::span<Blow> blows) {
    float sum = 0;
    float most = 0;
    for (const Blow& blow : blows) {
        sum += blow.energy;
        most = std::max(most, blow.energy);
    }
    if (sum <= most) return;
    for (Blow& blow : blows) {
        blow.energy *= most / sum;
        blow.pivot_mass *= most / sum;
    }
}

}  // namespace

void transfer(Bits& io, Contact& contact, const Asset& asset) {
    auto& [other, point, normal, velocity, impulse, closing_speed_after, other_mass, other_softness,
           energy, surface, other_surface, striker, part, cause, flags] = contact;
    // Twice the API's limits, which a change of unit may round past.
    constexpr float reach = 2 * max_length;
    constexpr float speed = 2 * max_speed;
    io.wide(other);
    io.choice(part, static_cast<uint16_t>(asset.parts.size() - 1));
    io.choice(cause, Cause::bullet);
    io.vector(point, reach);
    io.vector(normal, sane::unit);
    io.vector(velocity, speed);
    io.real(impulse, 0, 2 * max_impulse);
    io.real(closing_speed_after, -speed, speed);
    io.real(other_mass, 0, max_mass);
    io.real(other_softness, 0, sane::length);
    io.real(energy, 0, max_energy);
    io.number(surface);
    io.number(other_surface);
    auto& [shape, radius, axis, pose, half_extents] = striker;
    io.number(shape, WRECK_STRIKER_BOX);
    io.real(radius, 0, reach);
    io.vector(axis, sane::unit);
    io.pose(pose);
    io.vector(half_extents, reach);
    io.added_in<2>(flags, {}, [](Bits& bits, uint8_t& own) {
        bits.choice(own, uint8_t{WRECK_CONTACT_RIDE_DOWN | WRECK_CONTACT_MAY_DROP});
    });
}

void sort_contacts(std::span<Contact> contacts) {
    // Contacts that compare equal are the same bytes, so the sort's own whims cannot show.
    std::ranges::sort(contacts, [](const Contact& a, const Contact& b) {
        if (pair_of(a) != pair_of(b)) return pair_of(a) < pair_of(b);
        return std::memcmp(&a, &b, sizeof a) < 0;
    });
}

std::span<Blow> gather_blows(std::span<const Contact>& contacts, const Chassis& chassis,
                             std::span<Blow, max_blows_per_pair> storage) {
    const Contact& first = contacts.front();
    const bool alone = !is_collision(first.cause);
    std::array<Cluster, max_blows_per_pair> clusters;
    size_t count = 0;
    do {
        const Contact& contact = contacts.front();
        size_t best = 0;
        const auto likeness = [&](size_t i) {
            return dot(contact.normal, clusters[i].first->normal);
        };
        for (size_t i = 1; i < count; ++i) best = likeness(i) > likeness(best) ? i : best;
        if (count == 0 || (likeness(best) < same_blow_cosine && count < clusters.size())) {
            best = count++;
        }
        add_contact(clusters[best], contact, chassis.resting_speed);
        contacts = contacts.subspan(1);
    } while (!alone && !contacts.empty() && pair_of(contacts.front()) == pair_of(first));

    for (size_t i = 0; i < count; ++i) storage[i] = blow_of(clusters[i], chassis);
    if (first.cause == Cause::approach) share_approach(storage.first(count));
    return storage.first(count);
}

}  // namespace wreck
