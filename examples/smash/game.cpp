#include "smash/game.hpp"

#include <algorithm>

namespace smash {
namespace {

using namespace example;

constexpr float tool_mass = 6;        // kg
constexpr float gap = 0.3F;           // m between props
constexpr float hand_rate = 22;       // 1/s at which the ball closes on the hand
constexpr float hand_speed = 7;       // m/s at most
constexpr float hand_strength = 700;  // N at most
// Of a contact's force: a desk device is far weaker than an arm.
constexpr float felt_share = 0.004F;
constexpr Vec3 locker{0, 100, 0};

Vec3 at_most(Vec3 v, float most) { return normalize(v) * std::min(length(v), most); }

}  // namespace

Game::Game(std::vector<Exhibit> exhibits)
    : exhibits_(std::move(exhibits)),
      tool_(world_.add(Sphere{tool_radius}, {},
                       {.mass = Mass::of_box(tool_mass, {}, Vec3{1, 1, 1} * tool_radius),
                        .spin_damping = 2,
                        .listens = true})) {
    world_.add(Plane{}, {}, {.friction = 1, .restitution = 0.8F});
    for (const Exhibit& exhibit : exhibits_) {
        const wreck_prop* prop = exhibit.prop.cooked.get();
        const auto whole = get<wreck_piece>(wreck_prop_get_piece, prop, WRECK_WHOLE);
        Pose pose = placed_at({}, exhibit.heading);
        Bounds box;
        for (const wreck_vec3 point : std::span(whole.points, whole.point_count))
            box.add(pose * from_c(point));
        pose.position = {width_ - box.low.x, 0.001F - box.low.y, -box.center().z};
        stands_.push_back({pose.position + box.center(), box.size()});
        last_whole_at_.push_back(stands_.back().center);
        breakables_.add(prop, pose, exhibit.mounted);
        width_ += box.size().x + gap;
    }
    width_ -= gap;
    put_hand({-0.5F, 0.5F, 0});

    auto settings = get<wreck_haptics_settings>(wreck_haptics_settings_defaults);
    settings.max_force = device_limit;
    settings.tolerance = 0.02F;
    haptics_ = make<wreck_haptics>(wreck_haptics_create, &settings);
}

void Game::put_hand(Vec3 place) {
    hand_ = place;
    tool_.set_pose({has_tool() ? place : locker});
    tool_.set_motion({});
}

std::optional<Vec3> Game::grab(Vec3 from, Vec3 to) {
    const auto hit =
        world_.cast_ray(from, to - from, [this](const Body& body) { return &body != &tool_; });
    if (!hit || hit->body->is_fixed()) return std::nullopt;
    held_ = hit->body->id;
    hit->body->listens = true;
    grip_ = hit->body->state().center - hit->point;
    stowed_seconds_ = 0.5F;
    put_hand(hit->point);
    return hand_;
}

void Game::pull(Body& body, float seconds) const {
    const State now = body.state();
    const Vec3 goal = &body == &tool_ ? hand_ : hand_ + grip_;
    const Vec3 wanted = at_most((goal - now.center) * hand_rate, hand_speed);
    body.force = at_most((wanted - now.motion.velocity) * body.mass.kg / seconds, hand_strength);
}

void Game::step(float seconds) {
    if (Body* held = world_.find(held_)) {
        pull(*held, seconds);
        held->set_motion({held->motion().velocity, held->motion().spin * 0.9F});
    } else if (has_tool()) {
        pull(tool_, seconds);
    } else {
        release();  // it may have shattered in the hand
        stowed_seconds_ -= seconds;
        put_hand(hand_);
    }
    tool_.force -= gravity * tool_mass;
    world_.step(seconds);
    feel(breakables_.update(), seconds);

    for (size_t i = 0; const Breakable& breakable : breakables_.all()) {
        Vec3& origin = last_whole_at_[i++];
        if (breakable.whole != nullptr) origin = breakable.whole->before.center;
        for (const Body* piece : breakable.pieces) {
            tally_.fastest = std::max(tally_.fastest, length(piece->before.motion.velocity));
            tally_.farthest = std::max(tally_.farthest, distance(piece->before.center, origin));
        }
    }
}

void Game::feel(std::span<const Shattering> shattered, float seconds) {
    const uint64_t own = holding() ? held_ : tool_.id;
    Vec3 impulse;
    if (const Body* body = world_.find(own)) {
        for (const wreck_contact& contact : body->contacts) {
            impulse += body->before.world_vector(contact.normal) * contact.impulse;
        }
    }
    uint32_t kind = WRECK_HAPTIC_TAP;
    for (const Shattering& broke : shattered) {
        if (broke.struck == own) impulse += broke.impulse;
        if (broke.struck == own || broke.striker == own) {
            kind = WRECK_HAPTIC_SHATTER;
        } else {  // thrown, and felt from afar
            check(wreck_haptics_play(haptics_.get(), WRECK_HAPTIC_SHATTER,
                                     to_c(normalize(broke.impulse) * 2)));
            ++tally_.haptic_events;
        }
    }
    const wreck_touch touch{to_c(has_tool() ? tool() : hand_), to_c(impulse / seconds * felt_share),
                            kind};
    uint32_t fired = 0;
    check(wreck_haptics_touch(haptics_.get(), &touch, sizeof touch, &fired));
    tally_.haptic_events += static_cast<int>(fired);

    // A force-feedback device would do this on its own thread.
    for (int i = 0; i < samples_per_step; ++i) {
        wreck_haptic_sample& sample = felt_.emplace_back();
        check(wreck_haptics_sample(haptics_.get(), seconds / samples_per_step, &sample,
                                   sizeof sample));
        tally_.peak_force = std::max(tally_.peak_force, length(from_c(sample.force)));
        felt_.pop_front();
    }
}

Tally Game::tally() const {
    Tally tally = tally_;
    for (const Breakable& breakable : breakables_.all()) {
        tally.shattered += breakable.whole == nullptr ? 1 : 0;
        for (const Body* piece : breakable.pieces) {
            const State now = piece->state();
            tally.lowest =
                tally.pieces++ == 0 ? now.center.y : std::min(tally.lowest, now.center.y);
            tally.moving += length(now.motion.velocity) > 0.05F ? 1 : 0;
        }
    }
    return tally;
}

}  // namespace smash
