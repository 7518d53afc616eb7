#include "breakables.hpp"

#include <tuple>
#include <utility>

namespace example {
namespace {

constexpr float margin_m = 0.001F;
constexpr float least_share = 0.35F;        // of the impulse, that even the frailest prop takes
constexpr float struck_mass_share = 0.25F;  // what a rod weighs to a blow at its end

// All that one other body did to a prop in a step, in the prop's frame.
struct Blow {
    uint64_t striker = 0;
    Vec3 point, impulse;
    float closing_speed = 0;

    float energy() const { return length(impulse) * closing_speed / 2; }
};

Blow blow_of(const Body& prop, std::span<const wreck_contact> contacts) {
    const wreck_contact& first = contacts.front();
    Blow blow{first.other};
    Vec3 velocity;
    float total = 0;
    for (const wreck_contact& contact : contacts) {
        const float weight = std::max(contact.impulse, 1e-6F);
        blow.point += from_c(contact.point) * weight;
        blow.impulse += from_c(contact.normal) * weight;
        velocity += from_c(contact.velocity) * weight;
        total += weight;
    }
    blow.point = blow.point / total;
    blow.closing_speed = std::max(0.0F, dot(velocity / total, normalize(blow.impulse)));
    if ((first.flags & WRECK_CONTACT_BEFORE_SOLVER) != 0) {
        // The impulse that stops the two from closing.
        const auto inverse = [](float kg) { return kg > 0 ? 1 / kg : 0; };
        blow.impulse = normalize(blow.impulse) * blow.closing_speed /
                       (inverse(prop.mass.kg) + inverse(first.other_mass));
    }
    return blow;
}

Blow hardest_blow(Body& prop) {
    // By body, and then in an order that does not depend on the engine's threads.
    std::ranges::sort(prop.contacts, {}, [](const wreck_contact& c) {
        return std::tuple(c.other, c.point.x, c.point.y, c.point.z);
    });
    Blow hardest;
    for (auto first = prop.contacts.begin(); first != prop.contacts.end();) {
        const auto last =
            std::ranges::upper_bound(prop.contacts, first->other, {}, &wreck_contact::other);
        hardest = std::ranges::max(hardest, blow_of(prop, {first, last}), {}, &Blow::energy);
        first = last;
    }
    return hardest;
}

}  // namespace

Body& Breakables::add_body(const wreck_prop* prop, uint32_t piece, const Pose& pose, bool fixed,
                           uint64_t group) {
    const auto info = get<wreck_piece>(wreck_prop_get_piece, prop, piece);
    Hulls hull{{{}}, margin_m};
    for (const wreck_vec3 point : std::span(info.points, info.point_count))
        hull.points[0].push_back(from_c(point));
    return world_.add(
        hull, pose,
        {.mass = Mass::steadied(fixed ? 0 : info.mass, info.center_of_mass, info.inertia),
         .surface = get<wreck_prop_info>(wreck_prop_get_info, prop).surface,
         .softness = 4,
         .restitution = 0.25F,
         .spin_damping = 0.7F,
         .group = group,
         .listens = piece == WRECK_WHOLE});
}

void Breakables::add(const wreck_prop* prop, const Pose& pose, bool mounted) {
    auto settings = get<wreck_breakable_settings>(wreck_breakable_settings_defaults);
    settings.seed = static_cast<uint32_t>(all_.size());
    settings.spread = 0.6F;
    settings.max_spread_speed = 2.5F;
    all_.push_back({prop, make<wreck_breakable>(wreck_breakable_create, prop, &settings),
                    &add_body(prop, WRECK_WHOLE, pose, mounted, 0)});
}

std::vector<Shattering> Breakables::update() {
    std::vector<Shattering> shattered;
    for (Breakable& breakable : all_) {
        if (breakable.whole == nullptr) continue;
        if (const std::optional<Shattering> broke = strike(breakable)) {
            shattered.push_back(*broke);
        } else {
            breakable.last_motion = breakable.whole->motion();
        }
    }
    return shattered;
}

// The solver took the prop to be unbreakable, but one that breaks stops resisting. Energy goes as
// the square of the impulse, so it takes sqrt(strength / energy) of it. The striker gets the rest
// back, and so goes on through the pieces.
std::optional<Shattering> Breakables::strike(Breakable& breakable) {
    const Blow blow = hardest_blow(*breakable.whole);
    if (blow.energy() == 0) return std::nullopt;
    const auto info = get<wreck_prop_info>(wreck_prop_get_info, breakable.prop);
    float share = std::clamp(std::sqrt(info.strength / blow.energy()), least_share, 1.0F);
    uint32_t flags = 0;
    if (share < 1 && breakable.whole->is_fixed()) {
        // Its mount took the rest. With more, the pieces would outrun what struck them.
        const float kg = get<wreck_piece>(wreck_prop_get_piece, breakable.prop, WRECK_WHOLE).mass;
        share = std::min(share, struck_mass_share * kg * blow.closing_speed / length(blow.impulse));
        flags = WRECK_HIT_ALWAYS_BREAKS;
    }
    const State prop = breakable.whole->state();
    const wreck_hit hit{to_c(blow.point),
                        to_c(blow.impulse * share),
                        blow.closing_speed,
                        prop.local_vector(breakable.last_motion.velocity),
                        prop.local_vector(breakable.last_motion.spin),
                        flags};
    uint32_t outcome = WRECK_OUTCOME_TAPPED;
    check(wreck_breakable_hit(breakable.state.get(), &hit, sizeof hit, &outcome));
    if (outcome == WRECK_OUTCOME_TAPPED) return std::nullopt;

    const Shattering broke{breakable.whole->id, blow.striker,
                           rotate(prop.pose.rotation, blow.impulse)};
    if (Body* striker = world_.find(blow.striker)) {
        striker->apply_impulse(broke.impulse * (1 - share), prop.pose * blow.point);
    }
    std::vector<wreck_body> pieces(info.piece_count);
    uint32_t count = 0;
    check(wreck_breakable_read_pieces(breakable.state.get(), pieces.data(), pieces.size(),
                                      sizeof(wreck_body), &count));
    world_.remove(*std::exchange(breakable.whole, nullptr));
    for (uint32_t i = 0; i < count; ++i) {
        Body& body =
            add_body(breakable.prop, i, prop.pose, false, pieces_collide ? 0 : broke.struck);
        body.set_motion(
            {prop.world_vector(pieces[i].velocity), prop.world_vector(pieces[i].angular_velocity)});
        breakable.pieces.push_back(&body);
    }
    return broke;
}

}  // namespace example
