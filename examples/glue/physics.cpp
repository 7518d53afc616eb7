#include "physics.hpp"

namespace example {
namespace {

constexpr float added_inertia_share = 0.06F;  // of the trace
constexpr float most_divisions = 16;

// A round nose touches a wall at one point, just as it touches a pole. Only this tells them apart.
wreck_striker striker_of(const Shape& shape) {
    wreck_striker striker{.pose = to_c(Pose{})};
    if (const auto* sphere = std::get_if<Sphere>(&shape)) {
        striker.shape = WRECK_STRIKER_SPHERE;
        striker.radius = sphere->radius;
    } else if (const auto* cylinder = std::get_if<Cylinder>(&shape)) {
        striker.shape = WRECK_STRIKER_CYLINDER;
        striker.radius = cylinder->radius;
    } else if (const auto* box = std::get_if<Box>(&shape)) {
        striker.shape = WRECK_STRIKER_BOX;
        striker.half_extents = to_c(box->half_extents);
    } else if (!std::holds_alternative<Hulls>(shape)) {
        striker.shape = WRECK_STRIKER_PLANE;
    }
    return striker;
}

}  // namespace

Bounds Hulls::bounds() const {
    Bounds box;
    for (const std::vector<Vec3>& hull : points) {
        for (const Vec3 point : hull) box.add(point);
    }
    return box;
}

Mass Mass::of_box(float kg, Vec3 center, Vec3 half_extents) {
    const Vec3 s = multiply(half_extents, half_extents) * (kg / 3);
    return {kg, center, {s.y + s.z, 0, 0, 0, s.x + s.z, 0, 0, 0, s.x + s.y}};
}

Mass Mass::steadied(float kg, wreck_vec3 center, std::span<const float, 9> inertia) {
    Mass mass{kg, from_c(center)};
    std::ranges::copy(inertia, mass.inertia.begin());
    const float added =
        std::max(added_inertia_share * (inertia[0] + inertia[4] + inertia[8]), kg * 1e-6F);
    for (const size_t diagonal : {0, 4, 8}) mass.inertia[diagonal] += added;
    return mass;
}

State Body::state() const {
    const Pose now = pose();
    return {now, now * mass.center, motion()};
}

wreck_contact describe_contact(const Body& body, const Body& other, Vec3 point, Vec3 normal) {
    const State& own = body.before;
    wreck_contact contact{
        .other = other.id,
        .point = own.local_point(point),
        .normal = own.local_vector(normal),
        .velocity = own.local_vector(other.before.velocity_at(point) - own.velocity_at(point)),
        .other_softness = other.softness,
        .other_surface = other.surface,
        .striker = other.striker};
    const Pose theirs = inverse(own.pose) * other.before.pose;
    contact.striker.axis = to_c(rotate(theirs.rotation, up));
    contact.striker.pose = to_c(theirs * from_c(other.striker.pose));
    return contact;
}

void FirstHits::offer(const Hit& hit) {
    Hit& last = *std::ranges::max_element(hits, {}, &Hit::fraction);
    if (hit.fraction < last.fraction) last = hit;
}

Body& World::add(const Shape& shape, const Pose& pose, const Traits& traits) {
    Body& body = *bodies_.emplace_back(make_body(shape, pose, traits));
    body.id = ++last_id_;
    body.striker = striker_of(shape);
    body.before = body.state();
    return body;
}

void World::remove(const Body& body) {
    std::erase_if(bodies_, [&body](const auto& owned) { return owned.get() == &body; });
}

Body* World::find(uint64_t id) const {
    const auto at = std::ranges::lower_bound(bodies_, id, {}, [](const auto& b) { return b->id; });
    return at != bodies_.end() && (*at)->id == id ? at->get() : nullptr;
}

void World::step(float seconds) {
    float fastest = 0;
    for (const auto& body : bodies_) {
        body->contacts.clear();
        if (body->crumples) fastest = std::max(fastest, length(body->motion().velocity));
    }
    const float divisions =
        std::clamp(std::ceil(fastest * seconds / longest_move), 1.0F, most_divisions);
    for (int left = static_cast<int>(divisions); left > 0; --left) {
        for (const auto& body : bodies_) {
            if (!body->is_fixed()) body->before = body->state();
        }
        simulate(seconds / divisions);
    }
    for (const auto& body : bodies_) body->force = body->torque = {};
}

}  // namespace example
