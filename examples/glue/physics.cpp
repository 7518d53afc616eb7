#include "physics.hpp"

#include <utility>

namespace example {
namespace {

constexpr float added_inertia_share = 0.06F;  // of the trace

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
    } else if (std::holds_alternative<Plane>(shape)) {
        striker.shape = WRECK_STRIKER_PLANE;
    }
    return striker;
}

}  // namespace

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

void FirstHits::offer(const Hit& hit) {
    Hit& last = *std::ranges::max_element(hits, {}, &Hit::fraction);
    if (hit.fraction < last.fraction) last = hit;
}

Body& World::add(const Shape& shape, const Pose& pose, const Traits& traits) {
    Body& body = *bodies_.emplace_back(make_body(shape, pose, traits));
    body.id = ++last_id_;
    body.striker = striker_of(shape);
    body.before = body.state();
    if (const auto* mesh = std::get_if<Triangles>(&shape)) {
        for (const uint32_t index : mesh->indices)
            body.corners.push_back(to_c(mesh->points[index]));
    }
    return body;
}

void World::remove(const Body& body) {
    std::erase_if(bodies_, [&body](const auto& owned) { return owned.get() == &body; });
}

Body* World::find(uint64_t id) const {
    const auto at = std::ranges::lower_bound(bodies_, id, {}, [](const auto& b) { return b->id; });
    return at != bodies_.end() && (*at)->id == id ? at->get() : nullptr;
}

// The threads' order varies from run to run, but wreck sorts what it is given.
void World::note(const Touch& touch) {
    const std::scoped_lock lock(mutex_);
    if (touch.body->listens) touches_.push_back(touch);
}

void World::step(float seconds) {
    for (const auto& body : bodies_) {
        body->contacts.clear();
        body->before = body->state();
    }
    simulate(seconds);
    for (const auto& body : bodies_) body->force = body->torque = {};
    for (const auto& [body, other, point, normal, impulse] : std::exchange(touches_, {})) {
        const State own = body->state(), theirs = other->state();
        const Pose relative = inverse(own.pose) * theirs.pose;
        const Vec3 moved = point + theirs.center - other->before.center;
        wreck_contact& contact = body->contacts.emplace_back(wreck_contact{
            .other = other->id,
            .point = own.local_point(moved),
            .normal = own.local_vector(normal),
            .velocity = own.local_vector(other->before.velocity_at(point) -
                                         body->before.velocity_at(point)),
            .impulse = impulse.value_or(0),
            .closing_speed_after = dot(theirs.velocity_at(moved) - own.velocity_at(moved), normal),
            .other_mass = other->mass.kg,
            .other_softness = other->softness,
            .other_surface = other->surface,
            .flags = WRECK_CONTACT_MAY_DROP,
            .striker = other->striker});
        if (!impulse) contact.flags |= WRECK_CONTACT_BEFORE_SOLVER;
        if (other->softness <= 1) contact.flags |= WRECK_CONTACT_RIDE_DOWN;  // softer things break
        contact.striker.axis = to_c(rotate(relative.rotation, up));
        contact.striker.pose = to_c(relative * from_c(other->striker.pose));
    }
}

}  // namespace example
