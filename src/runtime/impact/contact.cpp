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

// A body at rest still closes at g dt before each solve. Slower than this is support, not a hit.
float resting_speed(float seconds) {
    return std::max(0.3F, 1.25F * gravity_m_s2 * std::min(seconds, 0.1F));
}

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
    cluster.span.add(
        {dot(contact.point, cluster.frame.across), dot(contact.point, cluster.frame.along), 0});
    if (closing > resting) {
        const float after = std::clamp(contact.closing_speed_after, -closing, closing);
        cluster.work += contact.impulse * (closing + after) / 2;
        cluster.speed = std::max(cluster.speed, closing);
        cluster.closing |= after > resting && contact.impulse > 0;
    }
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
            const Footprint& frame = cluster.frame;
            const Vec3 middle = cluster.span.center();
            footprint.center += frame.across * (middle.x - dot(point, frame.across)) +
                                frame.along * (middle.y - dot(point, frame.along));
            footprint.half_across = cluster.span.size().x / 2;
            footprint.half_along = cluster.span.size().y / 2;
            footprint.rim_radius = unknown_rim_m * scale;
        }
    }
    level_axes(footprint);
    return footprint;
}

// 1/m = 1/m1 + 1/m2 + (r x n)' I^-1 (r x n), with the car as a solid box. The solver will centre
// the push as near to the centre of mass as the footprint allows.
float effective_mass(const Footprint& footprint, float other_mass, const Chassis& chassis) {
    const Vec3 inward = chassis.center_of_mass - footprint.center;
    const Vec3 at = footprint.center +
                    footprint.across * std::clamp(dot(inward, footprint.across),
                                                  -footprint.half_across, footprint.half_across) +
                    footprint.along * std::clamp(dot(inward, footprint.along),
                                                 -footprint.half_along, footprint.half_along);
    const Vec3 arm = cross(at - chassis.center_of_mass, footprint.direction);
    const Vec3 s = multiply(chassis.size, chassis.size);
    const float turning = square(arm.x) / std::max(s.y + s.z, 1e-9F) +
                          square(arm.y) / std::max(s.x + s.z, 1e-9F) +
                          square(arm.z) / std::max(s.x + s.y, 1e-9F);
    return 1 / ((1 + 12 * turning) / chassis.mass + (other_mass > 0 ? 1 / other_mass : 0));
}

Blow blow_of(const Cluster& cluster, const Chassis& chassis) {
    const Contact& first = *cluster.first;
    Blow blow{first.other, first.part, first.cause, first.surface, first.other_surface};
    blow.point = cluster.point / cluster.weight;
    blow.footprint = footprint_of(cluster, blow.point, chassis.scale);
    const Vec3 velocity = cluster.velocity / cluster.weight;
    blow.slide = flatten(velocity, blow.footprint.direction);
    blow.speed = cluster.speed;
    blow.impulse = cluster.impulse;
    blow.energy = cluster.work + first.energy;
    blow.closing = cluster.closing;
    if (first.cause == Cause::approach) {
        const float mass = effective_mass(blow.footprint, first.other_mass, chassis);
        blow.energy = mass * square(blow.speed) / 2;
        blow.impulse = mass * std::max(0.0F, dot(velocity, blow.footprint.direction));
    }
    blow.energy /= 1 + first.other_softness;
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
    for (Blow& blow : blows) blow.energy *= most / sum;
}

}  // namespace

void transfer(Bits& io, Contact& contact, const Asset& asset) {
    [[maybe_unused]] auto& [other, part, cause, point, normal, velocity, impulse,
                            closing_speed_after, other_mass, other_softness, energy, surface,
                            other_surface, striker, unused] = contact;
    // Twice the API's limits, which a change of unit may round past.
    constexpr float reach = 2 * max_length;
    constexpr float speed = 2 * max_speed;
    io.wide(other);
    transfer_part_index(io, part, asset);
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
}

void sort_contacts(std::span<Contact> contacts) {
    // Contacts that compare equal are the same bytes, so the sort's own whims cannot show.
    std::ranges::sort(contacts, [](const Contact& a, const Contact& b) {
        if (pair_of(a) != pair_of(b)) return pair_of(a) < pair_of(b);
        return std::memcmp(&a, &b, sizeof a) < 0;
    });
}

std::span<Blow> gather_blows(std::span<const Contact>& contacts, const Chassis& chassis,
                             float seconds, std::span<Blow, max_blows_per_pair> storage) {
    const Contact& first = contacts.front();
    const bool alone = first.cause == Cause::explosion || first.cause == Cause::bullet;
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
        add_contact(clusters[best], contact, resting_speed(seconds));
        contacts = contacts.subspan(1);
    } while (!alone && !contacts.empty() && pair_of(contacts.front()) == pair_of(first));

    for (size_t i = 0; i < count; ++i) storage[i] = blow_of(clusters[i], chassis);
    if (first.cause == Cause::approach) share_approach(storage.first(count));
    return storage.first(count);
}

}  // namespace wreck
