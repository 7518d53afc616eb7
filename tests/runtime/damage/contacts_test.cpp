// Contacts as engines really report them: at rest, jittering, doubled, among clutter, and too many.
#include "rig.hpp"

using namespace wreck;
using namespace wreck::test;

namespace {

constexpr Vec3 down{0, -1, 0};
constexpr uint32_t before_solver = WRECK_CONTACT_BEFORE_SOLVER;

Vec3 roof_of(const Rig& rig) { return {0, rig.info.bounds_max.y, 0}; }
Vec3 nose_of(const Rig& rig) { return {0, 0.5F, rig.info.bounds_max.z}; }

float dent_of(Rig& rig) {
    rig.write();
    return rig.deepest();
}

float joules_of(const Rig& rig) {
    float sum = 0;
    for (const wreck_event& event : rig.events)
        sum += event.type == WRECK_EVENT_IMPACT ? event.value : 0;
    return sum;
}

float worst_part(const Rig& rig) {
    float worst = 0;
    for (uint32_t part = 0; part < rig.info.part_count; ++part)
        worst = std::max(worst, host::state_of(rig.car, part).damage);
    return worst;
}

std::vector<wreck_push> pushes_of(const Rig& rig) {
    std::vector<wreck_push> pushes(WRECK_MAX_PUSHES);
    uint32_t count = 0;
    host::check(wreck_vehicle_read_pushes(rig.car, pushes.data(), pushes.size(), sizeof(wreck_push),
                                          &count));
    pushes.resize(count);
    return pushes;
}

float front_of_hulls(const Rig& rig) {
    float front = 0;
    for (uint32_t i = 0; i < rig.info.hull_count; ++i) {
        const auto hull = host::get<wreck_hull>(wreck_vehicle_get_hull, rig.car, i);
        for (uint32_t k = 0; k < hull.point_count && hull.part == 0; ++k)
            front = std::max(front, hull.points[k].z);
    }
    return front;
}

wreck_contact riding(const Rig& rig, float speed) {
    wreck_contact contact = rig.stop(box_nose, backwards, speed, wall);
    contact.flags = WRECK_CONTACT_RIDE_DOWN;
    return contact;
}

// The upright faces of a prism, from its outline in x and z.
std::vector<wreck_vec3> prism(std::span<const Vec2> outline, float height) {
    std::vector<wreck_vec3> corners;
    for (size_t i = 0; i + 1 < outline.size(); ++i) {
        const Vec2 a = outline[i], b = outline[i + 1];
        corners.insert(corners.end(), {{a.x, 0, a.y},
                                       {b.x, 0, b.y},
                                       {b.x, height, b.y},
                                       {a.x, 0, a.y},
                                       {b.x, height, b.y},
                                       {a.x, height, a.y}});
    }
    return corners;
}

}  // namespace

TEST_CASE("a car's own weight never dents it, at any gravity and rate") {
    const auto [gravity, hz, updates] = GENERATE(table<float, float, int>(
        {{19.62F, 60, 1}, {15, 30, 1}, {9.81F, 30, 2}, {19.62F, 30, 4}, {40, 30, 1}}));
    Rig rig;
    auto motion = host::get<wreck_motion>(wreck_motion_defaults, rig.asset);
    motion.gravity = {0, gravity, 0};
    host::check(wreck_vehicle_set_motion(rig.car, &motion));
    wreck_contact contact =
        rig.stop(roof_of(rig), down, gravity / hz, GENERATE(true, false) ? wall : wreck_striker{});
    contact.flags = GENERATE(0U, before_solver);
    for (int i = 0; i < 600; ++i)
        rig.tick(std::span(&contact, i % updates == 0 ? 1 : 0),
                 1 / hz / static_cast<float>(updates));
    CHECK(dent_of(rig) == 0);
    CHECK(worst_part(rig) == 0);
}

TEST_CASE("a crusher's dent is as deep as its stroke, at any speed and rate") {
    const float speed = GENERATE(0.02F, 0.29F, 2.0F);
    const float hz = GENERATE(30.0F, 240.0F);
    constexpr float stroke = 0.3F;
    Rig rig(car("box"));
    wreck_contact plate = rig.stop(box_nose, backwards, speed, wall);
    plate.impulse = 1.5e6F / hz;
    plate.closing_speed_after = speed;
    const auto ticks = std::lround(stroke / speed * hz);
    for (auto left = ticks; left > 0; --left) rig.tick(std::array{plate}, 1 / hz);
    // Less what springs back: b0 / (2 b1).
    CHECK(box_nose.z - rig.now(box_nose).z ==
          Approx(static_cast<float>(ticks) * speed / hz - 2.22 / 54).margin(0.02));
}

TEST_CASE("the crusher scenario brings the roof down alike at any speed and rate") {
    Rig usual;
    usual.run(scenario::Kind::crusher);
    const float height = usual.info.bounds_max.y - usual.info.bounds_min.y;
    CHECK(usual.deepest() == Approx(0.4F * height).epsilon(0.2));
    Rig rig;
    rig.run(scenario::Kind::crusher, GENERATE(0.2F, 5.0F), 30);
    CHECK(rig.deepest() == Approx(usual.deepest()).epsilon(0.05));
}

TEST_CASE("a load that the solver holds still crushes until the metal bears it") {
    const float crush = GENERATE(0.0F, 0.03F, 0.07F);
    Rig rig(car("box"));
    wreck_contact load = rig.stop(box_nose, backwards, 0, wall);
    // The front's force climbs from m b1 b0 to its plateau, m b1 9.3 m/s, over 2.2 m/s / b1.
    const auto bearing = [&rig](float at) {
        return rig.info.mass * 27 * mix(2.22F, 9.3F, at / (2.2F / 27));
    };
    load.impulse = (crush > 0 ? bearing(crush) : 0.95F * bearing(0)) * tick_s;
    for (int i = 0; i < 600; ++i) rig.tick(std::array{load});
    const float settled = box_nose.z - rig.now(box_nose).z;
    CHECK(settled == Approx(crush).margin(crush > 0 ? 0.01 : 0));
    // Taking it off and putting it back does not ratchet.
    for (int i = 0; i < 2000; ++i) rig.tick(std::span(&load, i % 100 < 80 ? 1 : 0));
    CHECK(box_nose.z - rig.now(box_nose).z < settled + 0.02F);
}

TEST_CASE("before the solver, two immovable bodies that close on the car crush its weaker face") {
    const float speed = GENERATE(0.0F, 0.05F);
    Rig rig;
    std::array jaws{rig.stop(roof_of(rig), down, speed, wall),
                    rig.stop({0, 0.2F, 0}, -down, 0, wall)};
    jaws[0].other = 1;
    for (wreck_contact& jaw : jaws) jaw.flags = before_solver;
    for (int i = 0; i < 300; ++i) rig.tick(jaws);
    CHECK(dent_of(rig) == Approx(speed * 5).margin(speed > 0 ? 0.06 : 0));
    CHECK(rig.deepest([](Vec3 p) { return p.y < 0.4F; }) == 0);
}

TEST_CASE("a weak push with a solver's jitter, and hundreds of nudges, leave nothing") {
    Random random{GENERATE(1U, 2U, 3U)};
    Rig rig;
    const wreck_striker striker = GENERATE(true, false) ? wall : wreck_striker{};
    for (int i = 0; i < 3000; ++i) {
        wreck_contact push = rig.stop(nose_of(rig), backwards, random.between(0, 0.9F), striker);
        push.impulse = 5000 * tick_s;
        push.closing_speed_after = random.between(-0.3F, 0.6F);
        rig.tick(std::array{push});
    }
    const Vec3 tyre =
        from_c(host::get<wreck_wheel_state>(wreck_vehicle_get_wheel, rig.car, 0U).center);
    for (int i = 0; i < 300; ++i) {
        rig.tick(std::array{rig.stop(nose_of(rig), backwards, random.between(0.3F, 1.5F), wall)});
        rig.tick(std::array{
            rig.stop(tyre + Vec3{0.1F, 0, 0}, {-1, 0, 0}, random.between(0.3F, 1.5F), wall)});
        rig.tick({}, random.between(0, 0.3F));
    }
    CHECK(dent_of(rig) == 0);
    CHECK(worst_part(rig) == 0);
}

TEST_CASE("pebbles do not change a crash") {
    const uint32_t flags = GENERATE(0U, before_solver);
    const auto crash = [flags](int pebbles) {
        Rig rig;
        constexpr int ticks = 24;
        for (int tick = 0; tick < (flags != 0 ? 4 : ticks); ++tick) {
            const auto speed = [flags](int at) {
                return 14 * (flags != 0 ? 1 : 1 - static_cast<float>(at) / ticks);
            };
            std::vector contacts{rig.stop(nose_of(rig), backwards, speed(tick), wall)};
            contacts[0].other = 20;
            contacts[0].impulse = rig.info.mass * 14 / ticks;
            contacts[0].closing_speed_after = speed(tick + 1);
            for (int i = 0; i < pebbles; ++i) {
                const float side = i % 2 == 0 ? 1 : -1;
                contacts.push_back(rig.stop({side * 0.9F, 0.5F, -1}, {-side, 0, 0}, 1, {}));
                contacts.back().other = 1 + 2 * static_cast<uint64_t>(i);
                contacts.back().impulse = contacts.back().other_mass = 0.1F;
            }
            for (wreck_contact& contact : contacts) contact.flags = flags;
            rig.tick(contacts, 1.0F / 240);
        }
        rig.write();
        return rig.positions;
    };
    CHECK(same_bits(crash(GENERATE(6, 40)), crash(0)));
}

TEST_CASE("a loose or detached door is hit with its own mass") {
    Rig rig;
    uint32_t door = 0;
    while (host::part_of(rig.asset, door).kind != WRECK_PART_DOOR) ++door;
    host::check(wreck_vehicle_set_attachment(
        rig.car, door, GENERATE(as<uint32_t>{}, WRECK_LOOSE, WRECK_DETACHED)));
    const Vec3 center = from_c(host::part_of(rig.asset, door).center);
    wreck_contact contact = rig.stop(center, {center.x > 0 ? -1.0F : 1.0F, 0, 0}, 8, wall);
    contact.part = door;
    contact.flags = GENERATE(0U, before_solver);
    const float kg = host::get<wreck_body>(wreck_vehicle_get_body, rig.car, door).mass;
    rig.tick(std::array{contact});
    CHECK(joules_of(rig) == Approx(kg * 8 * 8 / 2).epsilon(0.01));
}

TEST_CASE("a crash takes no more than the car had, however many times it is reported") {
    Rig once(car("box"));
    const wreck_contact whole = once.stop(box_nose, backwards, 12, wall);
    once.tick(std::array{whole});
    Rig rig(car("box"));
    std::array reports{whole, whole, whole};
    const bool from_tiles = GENERATE(false, true);
    const uint32_t flags = GENERATE(0U, before_solver, uint32_t{WRECK_CONTACT_RIDE_DOWN});
    for (size_t i = 0; i < reports.size(); ++i) {
        reports[i].other = from_tiles ? i : 0;
        reports[i].flags = flags;
    }
    rig.tick(reports);
    rig.wait(0.2F);
    CHECK(joules_of(rig) == Approx(rig.info.mass * 12 * 12 / 2).epsilon(0.02));
    CHECK(dent_of(rig) == Approx(dent_of(once)).epsilon(0.02));
}

TEST_CASE("too many contacts are thinned, weakest first and in any order alike, or refused") {
    auto settings = host::get<wreck_vehicle_settings>(wreck_vehicle_settings_defaults);
    settings.max_contacts = 8;
    Rig strongest(car(), &settings);
    std::vector<wreck_contact> contacts;
    for (uint64_t i = 0; i < 40; ++i) {
        const auto step = static_cast<float>(i);
        contacts.push_back(strongest.stop({0.9F, 0.5F, step / 10 - 2}, {-1, 0, 0}, 6 - step / 10));
        contacts.back().other = i;
    }
    CHECK(wreck_vehicle_add_contacts(strongest.car, contacts.data(), 9, sizeof(wreck_contact)) ==
          WRECK_ERROR_FULL);
    strongest.tick(std::span(contacts).first(8));
    REQUIRE(dent_of(strongest) > 0);

    Random random{GENERATE(1U, 2U, 3U)};
    for (uint32_t i = 0; i < contacts.size(); ++i) {
        contacts[i].flags = WRECK_CONTACT_MAY_DROP;
        std::swap(contacts[i], contacts[random.below(i + 1)]);
    }
    Rig rig(car(), &settings);
    host::check(wreck_vehicle_add_contacts(rig.car, contacts.data(), 25, sizeof(wreck_contact)));
    rig.tick(std::span(contacts).subspan(25));
    CHECK(rig.hash() == strongest.hash());

    host::check(wreck_vehicle_add_contacts(rig.car, contacts.data(), 40, sizeof(wreck_contact)));
    const wreck_bullet bullet{{0.9F, 0.7F, 1}, {-1, 0, 0}, 2000};
    for (int i = 0; i < 8; ++i)
        host::check(wreck_vehicle_add_bullet(rig.car, &bullet, sizeof bullet));
    CHECK(wreck_vehicle_add_bullet(rig.car, &bullet, sizeof bullet) == WRECK_ERROR_FULL);
}

TEST_CASE("a vehicle's mass can change, and a recording follows") {
    Rig rig;
    const auto recorder = host::make<wreck_recorder>(wreck_recorder_create, rig.car, nullptr);
    host::check(wreck_vehicle_set_mass(rig.car, 3000));
    CHECK(wreck_vehicle_set_mass(rig.car, -1) == WRECK_ERROR_OUT_OF_RANGE);
    CHECK(host::get<wreck_body>(wreck_vehicle_get_body, rig.car, 0U).mass == Approx(3000));
    wreck_contact contact = rig.stop(nose_of(rig), backwards, 10, wall);
    contact.flags = before_solver;
    contact.other_mass = 3000;
    rig.tick(std::array{contact});
    CHECK(joules_of(rig) == Approx(1500 * 10 * 10 / 2));

    const std::vector<std::byte> tape = host::recording_of(recorder.get());
    const auto replay =
        host::make<wreck_replay>(wreck_replay_create, rig.asset, tape.data(), tape.size());
    CHECK(host::hash_of(host::get<wreck_replay_frame>(wreck_replay_step, replay.get()).vehicle) ==
          rig.hash());
}

TEST_CASE("a ride lends the car its speed and takes it all back over the depth of the dent") {
    const float hz = GENERATE(30.0F, 75.0F, 240.0F, 1000.0F);
    const float sunk = GENERATE(0.0F, 0.2F, 0.9F);
    constexpr float speed = 14;
    Rig at_once(car("box"));
    at_once.hit(box_nose, backwards, speed, wall);
    const float crush = box_nose.z - at_once.now(box_nose).z;

    Rig rig(car("box"));
    wreck_contact contact = riding(rig, speed);
    contact.point = {0, host::get<wreck_body>(wreck_vehicle_get_body, rig.car, 0U).center_of_mass.y,
                     box_nose.z - sunk};
    rig.tick(std::array{contact}, 1 / hz);
    float velocity = 0, moved = sunk;
    for (int i = 0; i < 0.2F * hz; ++i) {
        for (const wreck_push& push : pushes_of(rig)) {
            velocity += push.impulse.z / rig.info.mass;
            moved += push.shift.z;
        }
        REQUIRE(velocity <= speed);
        REQUIRE(box_nose.z - rig.now(box_nose).z == Approx(moved).margin(0.02));
        moved += velocity / hz;
        REQUIRE(front_of_hulls(rig) + moved < box_nose.z + 0.04F);
        rig.tick({}, 1 / hz);
    }
    CHECK(velocity == Approx(0).margin(1e-3));
    CHECK(moved == Approx(crush).margin(0.02));
    CHECK(front_of_hulls(rig) == Approx(box_nose.z - crush).margin(0.04));
    CHECK(rig.count(WRECK_EVENT_IMPACT) == 1);
}

TEST_CASE("a ride gives a car that has lost parts no more speed than it had") {
    Rig rig;
    for (uint32_t part = 1; part < rig.info.part_count; ++part) {
        if (host::part_of(rig.asset, part).kind == WRECK_PART_DOOR)
            host::check(wreck_vehicle_set_attachment(rig.car, part, WRECK_DETACHED));
    }
    const auto body = host::get<wreck_body>(wreck_vehicle_get_body, rig.car, 0U);
    REQUIRE(body.mass < 0.98F * rig.info.mass);
    wreck_contact contact = riding(rig, 14);
    contact.point = {0, body.center_of_mass.y, rig.info.bounds_max.z};
    contact.impulse = body.mass * 14;
    rig.tick(std::array{contact}, 1e-4F);
    float speed = 0;
    for (const wreck_push& push : pushes_of(rig)) speed += push.impulse.z / body.mass;
    CHECK(speed == Approx(13.9).margin(0.1));
}

// The host is a rigid body in a plane. Its solver finds the pole deep inside, and throws it aside.
TEST_CASE("a pole stays in its wedge, and the car keeps its angular momentum about it") {
    Random random{GENERATE(range(1U, 13U))};
    const float seconds = 1 / random.between(30, 240);
    const float speed = random.between(12, 55);
    constexpr float radius = 0.12F;
    const Vec3 pole{random.between(-0.5F, 0.5F), 0.5F,
                    box_nose.z + radius - random.between(0, speed * seconds)};
    CAPTURE(seconds, speed, pole.x, pole.z);
    Rig rig(car("box"));
    const auto body = host::get<wreck_body>(wreck_vehicle_get_body, rig.car, 0U);
    const Vec3 center = from_c(body.center_of_mass);
    const float inertia = body.inertia[4];
    rig.move({0, 0, speed});
    rig.tick({}, seconds);

    Pose pose;
    Vec3 velocity{3, 0, speed - 1};
    float spin = 0.5F;
    wreck_contact contact = rig.stop(pole + Vec3{radius, 0, 0}, {1, 0, 0}, 3,
                                     {WRECK_STRIKER_CYLINDER, radius, {0, 1, 0}});
    contact.velocity = {0, 0, -speed};
    contact.flags = WRECK_CONTACT_RIDE_DOWN;
    float energy = body.mass * square(speed) / 2;
    for (int i = 0; i < 0.15F / seconds; ++i) {
        rig.move(rotate(inverse(pose.rotation), velocity), {}, {0, spin, 0});
        rig.tick(std::span(&contact, i == 0 ? 1 : 0), seconds);
        for (const wreck_push& push : pushes_of(rig)) {
            velocity += rotate(pose.rotation, from_c(push.impulse)) / body.mass;
            spin +=
                push.spin.y + cross(from_c(push.point) - center, from_c(push.impulse)).y / inertia;
            pose = pose * Pose{from_c(push.shift)};
        }
        const float left = (body.mass * dot(velocity, velocity) + inertia * square(spin)) / 2;
        REQUIRE(left <= energy * 1.001F + 1);
        energy = left;
        const Vec3 moved = pose * center + velocity * seconds;
        pose.rotation = from_axis_angle({0, 1, 0}, spin * seconds) * pose.rotation;
        pose.position = moved - rotate(pose.rotation, center);
    }
    const float momentum = inertia * spin + body.mass * cross(pose * center - pole, velocity).y;
    CHECK(momentum / (body.mass * speed) == Approx(pole.x - center.x).margin(0.01));
    const Vec3 at = inverse(pose) * pole;
    const Vec3 face = rig.now({at.x, at.y, box_nose.z});
    CHECK(box_nose.z - rig.now({pole.x, pole.y, box_nose.z}).z > 0.5F);
    if (std::abs(at.x) < rig.info.bounds_max.x) CHECK(at.z - radius > face.z);
}

TEST_CASE("a ride that is saved halfway goes on the same") {
    Rig rig(car("box"));
    wreck_contact contact = riding(rig, 14);
    if (GENERATE(false, true)) contact.striker = {WRECK_STRIKER_CYLINDER, 0.12F, {0, 1, 0}};
    rig.move({0, 0, 14});
    rig.tick({}, 0.01F);
    rig.tick(std::array{contact}, 0.01F);
    rig.tick({}, 0.01F);
    Rig loaded(car("box"));
    const std::vector<std::byte> saved = host::snapshot_of(rig.car);
    host::check(wreck_vehicle_restore(loaded.car, saved.data(), saved.size()));
    for (int i = 0; i < 10; ++i) {
        CHECK(front_of_hulls(loaded) == front_of_hulls(rig));
        for (Rig* one : {&rig, &loaded}) one->tick({}, 0.01F);
        CHECK(pushes_of(rig).empty() == pushes_of(loaded).empty());
        if (i < 3) CHECK(same_bits(pushes_of(rig), pushes_of(loaded)));
    }
    CHECK(loaded.hash() == rig.hash());
}

TEST_CASE("a host whose collider never gives way still gets one crash's dent, and comes to rest") {
    Rig reference(car("box"));
    reference.hit(box_nose, backwards, 14, wall);
    Rig rig(car("box"));
    float speed = 14;
    for (int i = 0; i < 30 && speed > 0; ++i) {
        wreck_contact contact = riding(rig, speed);
        contact.point = to_c(rig.now(box_nose));
        rig.tick(std::array{contact}, 1.0F / 120);
        speed = 0;
        for (const wreck_push& push : pushes_of(rig)) speed += push.impulse.z / rig.info.mass;
    }
    CHECK(speed <= 0);
    CHECK(dent_of(rig) == Approx(dent_of(reference)).epsilon(0.15));
}

TEST_CASE(
    "a level's triangles are found to be a wall, a pillar or a post, however they are placed") {
    Random random{GENERATE(range(1U, 9U))};
    const Rig rig(car("box"));
    const Pose pose{{random.between(-90, 90), 0, random.between(-90, 90)},
                    from_axis_angle({0, 1, 0}, random.between(-pi, pi))};
    const auto fit = [&](std::span<const Vec2> outline, Vec3 normal) {
        std::vector<wreck_vec3> corners = prism(outline, 3);
        for (wreck_vec3& corner : corners) corner = to_c(inverse(pose) * from_c(corner));
        const auto count = static_cast<uint32_t>(corners.size());
        wreck_triangles mesh{sizeof mesh,    count - 1, count / 3,
                             corners.data(), nullptr,   to_c(pose)};
        wreck_contact contact = rig.stop(box_nose, normal, 10, {});
        CHECK(wreck_vehicle_fit_strikers(rig.car, &mesh, &contact, 1, sizeof contact) ==
              WRECK_ERROR_BAD_INDEX);
        mesh.point_count = count;
        host::check(wreck_vehicle_fit_strikers(rig.car, &mesh, &contact, 1, sizeof contact));
        return contact;
    };
    std::vector<Vec2> outline;
    for (int i = -30; i <= 30; ++i) outline.push_back({0.1F * static_cast<float>(i), 2});
    // The engine gave the point on the car, and the normal of an edge.
    const wreck_contact flat = fit(outline, normalize(Vec3{1, 0, -1}));
    REQUIRE(flat.striker.shape == WRECK_STRIKER_BOX);
    CHECK(flat.striker.half_extents.x == Approx(3).margin(0.03));
    CHECK(flat.striker.half_extents.y == Approx(1.5).margin(0.03));
    CHECK(distance(from_c(flat.striker.pose) * Vec3{0, 0, flat.striker.half_extents.z},
                   {0, 1.5F, 2}) < 0.03F);
    CHECK(flat.point.z == Approx(2).margin(1e-3));
    CHECK(flat.normal.z == Approx(-1));

    const wreck_contact pillar =
        fit(std::to_array<Vec2>({{-0.3F, 3}, {-0.3F, 2.25F}, {0.7F, 2.25F}, {0.7F, 3}}), backwards);
    CHECK(pillar.striker.half_extents.x == Approx(0.5).margin(0.03));
    CHECK(pillar.striker.pose.position.x == Approx(0.2).margin(0.03));

    outline.clear();
    for (int i = 0; i <= 12; ++i) {
        const float angle = static_cast<float>(i) * pi / 6;
        outline.push_back({0.12F * std::sin(angle), 2.37F - 0.12F * std::cos(angle)});
    }
    const wreck_contact post = fit(outline, backwards);
    REQUIRE(post.striker.shape == WRECK_STRIKER_CYLINDER);
    CHECK(post.striker.radius == Approx(0.12).margin(0.025));
    CHECK(std::abs(post.striker.axis.y) == Approx(1));
}
