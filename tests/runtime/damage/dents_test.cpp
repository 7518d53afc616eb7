#include <numeric>

#include "rig.hpp"
#include "runtime/asset/asset.hpp"

using namespace wreck;
using namespace wreck::test;
using scenario::Kind;

namespace {

// The front's force for each kg climbs from 60 N to 251 N over 81 mm, and then stays.
double front_crush(double m_s) {
    constexpr double step = 1e-4;
    double crush = 0;
    for (double left = (m_s * m_s - 2.22 * 2.22) / 2; left > 0; crush += step) {
        left -= std::lerp(60, 251, std::min(crush / 0.081, 1.0)) * step;
    }
    return crush;
}

float seam_gap(const Rig& rig) {
    std::map<std::array<float, 3>, Vec3> first;
    float gap = 0;
    for (size_t i = 0; i < rig.rest.size(); ++i) {
        const auto entry =
            first.try_emplace({rig.rest[i].x, rig.rest[i].y, rig.rest[i].z}, rig.positions[i]);
        gap = std::max(gap, distance(entry.first->second, rig.positions[i]));
    }
    return gap;
}

// A wall stops the car from 15 m/s at a steady rate over a tenth of a second.
void crash_in_ticks(Rig& rig, float hz, size_t points, uint64_t order) {
    Random random{order};
    for (float speed = 15; speed > 0;) {
        const float after = std::max(0.0F, speed - 150 / hz);
        std::vector<wreck_contact> contacts;
        for (size_t i = 0; i < points; ++i) {
            const float x = points == 1 ? 0 : -0.7F + 0.2F * static_cast<float>(i);
            contacts.push_back(rig.stop(rig.now({x, 0.5F, 2.25F}), backwards, speed, wall));
            contacts.back().impulse = rig.info.mass * (speed - after) / static_cast<float>(points);
            contacts.back().closing_speed_after = after;
            std::swap(contacts.back(), contacts[random.below(static_cast<uint32_t>(i) + 1)]);
        }
        rig.tick(contacts, 1 / hz);
        speed = after;
    }
    rig.write();
}

}  // namespace

TEST_CASE("a flat tail follows Campbell's law: speed = b0 + b1 * crush") {
    const float speed = GENERATE(5.0F, 10.0F, 15.0F);
    constexpr Vec3 tail{0, 0.7F, -2.25F};
    Rig rig(car("box"));
    rig.hit(tail, -backwards, speed, wall);
    CHECK(rig.now(tail).z - tail.z == Approx((speed - 2.22) / 30).epsilon(0.05));
}

TEST_CASE("a flat nose absorbs the area under its force curve") {
    const float speed = GENERATE(5.0F, 10.0F, 15.0F);
    Rig rig(car("box"));
    rig.hit(box_nose, backwards, speed, wall);
    CHECK(box_nose.z - rig.now(box_nose).z == Approx(front_crush(speed)).epsilon(0.05));
}

TEST_CASE("nothing dents below b0, and two hits absorb as much as one of their summed energy") {
    Rig rig(car("box"));
    rig.hit(box_nose, backwards, 2.1F, wall);
    CHECK(rig.deepest() == 0);
    rig.hit(box_nose, backwards, 8, wall);
    rig.hit(box_nose, backwards, 8, wall);
    // Each hit keeps its own elastic energy.
    const double speed = std::sqrt(2 * 64 - 2.22 * 2.22);
    CHECK(box_nose.z - rig.now(box_nose).z == Approx(front_crush(speed)).epsilon(0.05));
}

TEST_CASE("the same energy dents alike however it is described") {
    const auto depth = [](auto change) {
        Rig rig(car("box"));
        wreck_contact contact = rig.stop(box_nose, backwards, 10, wall);
        change(rig, contact);
        rig.tick(std::array{contact});
        rig.write();
        return rig.deepest();
    };
    const float plain = depth([](Rig&, wreck_contact&) {});
    CHECK(depth([](Rig& rig, wreck_contact& c) {
              c.flags = WRECK_CONTACT_BEFORE_SOLVER;
              rig.tick(std::array{c, c, c});
          }) == Approx(plain).epsilon(0.02));
    // Two like cars, head on, each at that speed.
    CHECK(depth([](Rig&, wreck_contact& c) {
              c.velocity.z *= 2;
              c.other_softness = 1;
          }) == Approx(plain).epsilon(0.01));
    CHECK(depth([](Rig& rig, wreck_contact& c) {
              host::check(wreck_vehicle_set_exaggeration(rig.car, 2));
              c = rig.stop(box_nose, backwards, 5, wall);
          }) == Approx(plain).epsilon(0.01));
    CHECK(depth([](Rig& rig, wreck_contact&) { wreck_vehicle_set_exaggeration(rig.car, 0); }) == 0);
    CHECK(depth([](Rig&, wreck_contact& c) { c.flags = WRECK_CONTACT_OWN_DEBRIS; }) == 0);
}

TEST_CASE("the sample car crushes as real cars do in crash tests") {
    const auto nose = [](Kind kind, float km_h, float x) {
        Rig rig;
        rig.run(kind, km_h);
        if (km_h < 100) CHECK(rig.deepest([](Vec3 p) { return p.z < 0; }) < 0.01F);
        const Vec3 point{x, 0.5F, rig.info.bounds_max.z - 0.08F};
        return point.z - rig.now(point).z;
    };
    CHECK(nose(Kind::wall, 40, 0) == Approx(0.25).margin(0.05));
    const float middle = nose(Kind::wall, 56, 0);
    CHECK(middle == Approx(0.485).margin(0.095));
    CHECK(nose(Kind::wall, 56, 0.75F) > 0.5F * middle);
    CHECK(nose(Kind::wall, 110, 0) > 1.5F * middle);
    const float wedge = nose(Kind::pole, 50, 0);
    CHECK(wedge > 0.4F);
    CHECK(nose(Kind::pole, 50, 0.75F) < 0.4F * wedge);
    Rig side;
    side.run(Kind::side_pole);
    CHECK(side.deepest() == Approx(0.355).margin(0.065));
}

TEST_CASE("any number of hits leaves a car, with its cabin stiffer than its ends") {
    const bool bends = GENERATE(false, true);
    const host::Asset asset = host::load(car_bytes("sample"));
    if (!bends) asset->frame.reset();
    Rig rig(asset.get());
    Random random{3};
    for (int i = 0; i < 300; ++i) rig.hit_at_random(random, 12);
    rig.write();
    Bounds after;
    for (const Vec3 position : rig.positions) after.add(position);
    const Vec3 before = from_c(rig.info.bounds_max) - from_c(rig.info.bounds_min);
    for (size_t axis = 0; axis < 3; ++axis) CHECK(after.size()[axis] > 0.6F * before[axis]);
    const auto left_of = [&](float from, float to) {
        return (rig.now({0, 0.5F, to}).z - rig.now({0, 0.5F, from}).z) / (to - from);
    };
    // Each kink of the frame shortens the car's middle too.
    CHECK(left_of(-0.6F, 0.4F) > (bends ? left_of(1.2F, 2.2F) : 0.85F));
    CHECK(left_of(1.2F, 2.2F) < 0.7F);
}

TEST_CASE("vertices that began together stay together, to the bit") {
    Rig rig(car(GENERATE("cube", "box", "sphere")));
    rig.hit(from_c(rig.info.bounds_max), normalize(Vec3{-1, -1, -1}), 12);
    CHECK(rig.deepest() > 0.05F);
    CHECK(seam_gap(rig) == 0);
}

TEST_CASE("custom normals get no crease at a UV seam, and repair restores every bit") {
    Rig rig(car("sphere"));
    const Rig pristine(car("sphere"));
    rig.hit({0.1F, 1, 1}, backwards, 10);
    const auto uvs = host::attribute_of<Vec2>(rig.asset, WRECK_ATTRIBUTE_UV0);
    size_t dented_pairs = 0;
    for (size_t a = 0; a < uvs.size(); ++a) {
        if (uvs[a].x != 0 || rig.positions[a] == rig.rest[a]) continue;
        // A crease may cross the seam, so its twin is the best match, not every match.
        float nearest = 2;
        for (size_t b = 0; b < uvs.size(); ++b) {
            if (uvs[b].x != 1 || rig.rest[b] != rig.rest[a]) continue;
            nearest = std::min(nearest, distance(rig.normals[a], rig.normals[b]));
        }
        dented_pairs += nearest < 1e-3F ? 1 : 0;
        CHECK(nearest < 0.5F);
    }
    CHECK(dented_pairs > 8);
    host::check(wreck_vehicle_repair(rig.car, nullptr));
    rig.write();
    CHECK(same_bits(rig.positions, rig.rest));
    CHECK(same_bits(rig.normals, host::attribute_of(rig.asset, WRECK_ATTRIBUTE_NORMAL)));
    CHECK(same_bits(rig.tangents, pristine.tangents));
}

TEST_CASE("normals follow the dented triangles") {
    Rig rig(car("box"));
    rig.hit({0.9F, 0.7F, 2.25F}, normalize(Vec3{-1, 0, -1}), 14);
    const std::vector<uint32_t> indices = host::indices_of(rig.asset);
    std::vector<Vec3> faces(rig.rest.size());
    for (size_t i = 0; i < indices.size(); i += 3) {
        const Vec3 a = rig.positions[indices[i]];
        const Vec3 face =
            cross(rig.positions[indices[i + 1]] - a, rig.positions[indices[i + 2]] - a);
        for (size_t k = 0; k < 3; ++k) faces[indices[i + k]] += face;
    }
    std::vector<float> cosines;
    for (size_t i = 0; i < faces.size(); ++i) {
        if (distance(rig.positions[i], rig.rest[i]) < 0.02F) continue;
        cosines.push_back(dot(normalize(faces[i]), rig.normals[i]));
    }
    std::ranges::sort(cosines);
    REQUIRE(cosines.size() > 200);
    CHECK(cosines[cosines.size() / 2] > std::cos(4 * pi / 180));
    CHECK(cosines[cosines.size() / 20] > std::cos(20 * pi / 180));
}

TEST_CASE("tick rate, the number of points and their order do not change a crash") {
    Rig reference;
    crash_in_ticks(reference, 60, 1, 0);
    const float hz = GENERATE(25.0F, 60.0F, 144.0F, 240.0F);
    std::array<Rig, 3> rigs{Rig(), Rig(), Rig()};
    crash_in_ticks(rigs[0], hz, 1, 0);
    crash_in_ticks(rigs[1], hz, 8, 1);
    crash_in_ticks(rigs[2], hz, 8, 2);
    CHECK(rigs[0].deepest() == Approx(reference.deepest()).epsilon(0.05));
    CHECK(rigs[1].deepest() == Approx(reference.deepest()).epsilon(0.05));
    CHECK(same_bits(rigs[1].positions, rigs[2].positions));
    CHECK(rigs[1].hash() == rigs[2].hash());
}

TEST_CASE("resting on the roof for a minute, and separating, do no damage") {
    Rig rig;
    const uint64_t pristine = rig.hash();
    const wreck_contact resting =
        rig.stop({0, rig.info.bounds_max.y, 0}, {0, -1, 0}, gravity_m_s2 * tick_s, wall);
    for (int i = 0; i < 3600; ++i) rig.tick(std::array{resting});
    wreck_contact leaving = rig.stop({0, 0.5F, 2.2F}, backwards, 20, wall);
    leaving.velocity.z = 20;
    rig.tick(std::array{leaving});
    CHECK(rig.hash() == pristine);
    CHECK(rig.write() == 0);
}

TEST_CASE("an idle damaged car has nothing to upload") {
    Rig rig;
    rig.run(Kind::wall);
    rig.wait(5);
    CHECK(rig.write() == 0);
}

TEST_CASE("a hundred tiny hits change a hull a few times, and it follows the metal") {
    Rig rig(car("box"));
    for (int i = 0; i < 100; ++i) rig.hit(box_nose, backwards, 2.3F, wall);
    const float crush = box_nose.z - rig.now(box_nose).z;
    REQUIRE(crush > 0.1F);
    float front = 0;
    for (uint32_t i = 0; i < rig.info.hull_count; ++i) {
        const auto hull = host::get<wreck_hull>(wreck_vehicle_get_hull, rig.car, i);
        CHECK(hull.revision < 10);
        for (uint32_t k = 0; k < hull.point_count; ++k) front = std::max(front, hull.points[k].z);
    }
    CHECK(front == Approx(box_nose.z - crush).margin(rig.info.cell_size / 2));
}

TEST_CASE("an explosion dents the side that faces it, less from further off; a bullet dimples") {
    const auto blast = [](float x) {
        Rig rig(car("box"));
        const wreck_explosion explosion{{x, 0.7F, 0}, 6, 2e6F};
        host::check(wreck_vehicle_add_explosion(rig.car, &explosion, sizeof explosion));
        rig.tick();
        rig.write();
        CHECK(rig.deepest([](Vec3 p) { return p.x < -0.5F; }) == 0);
        return rig.deepest();
    };
    CHECK(blast(1.5F) > 1.5F * blast(3));
    CHECK(blast(3) > 0.02F);
    CHECK(blast(7) == 0);
    Rig rig(car("box"));
    const wreck_bullet bullet{{0.9F, 0.7F, 1}, {-1, 0, 0}, 2000};
    host::check(wreck_vehicle_add_bullet(rig.car, &bullet, sizeof bullet));
    rig.tick();
    rig.write();
    CHECK(rig.deepest() == Approx(0.015).margin(0.01));
    CHECK(rig.deepest([](Vec3 p) { return distance(p, {0.9F, 0.7F, 1}) > 0.45F; }) == 0);
}

TEST_CASE("repair by region spares the rest, and gradual repair ends on time") {
    Rig rig;
    const uint64_t pristine = rig.hash();
    rig.run(Kind::wall, 80);
    rig.run(Kind::rear, 40);
    const auto is_rear = [](Vec3 p) { return p.z < -1; };
    const float rear = rig.deepest(is_rear);
    auto repair = host::get<wreck_repair>(wreck_repair_defaults);
    repair.center = {0, 0.6F, 1.6F};
    repair.radius = 1.7F;
    host::check(wreck_vehicle_repair(rig.car, &repair));
    rig.write();
    CHECK(rig.deepest(is_rear) == rear);
    CHECK(rig.deepest([](Vec3 p) { return p.z > 0.8F; }) == 0);

    repair = host::get<wreck_repair>(wreck_repair_defaults);
    repair.amount = 1.0F / 120;
    float last = rear;
    for (int i = 0; i < 120; ++i) {
        host::check(wreck_vehicle_repair(rig.car, &repair));
        rig.write();
        CHECK(rig.deepest() <= last);
        last = rig.deepest();
        if (i == 5) CHECK(last > rear / 2);
    }
    CHECK(rig.hash() == pristine);
}

TEST_CASE("a buffer of any age, updated through its ranges, equals one written whole") {
    Random random{GENERATE(1U, 2U, 3U)};
    Rig rig;
    std::vector<Vec3> uploaded = rig.positions;
    std::array<wreck_range, 24> ranges{};
    rig.target.ranges = ranges.data();
    rig.target.range_capacity = ranges.size();
    for (int step = 0; step < 25; ++step) {
        for (uint32_t hits = random.below(4); hits > 0; --hits) rig.hit_at_random(random, 9);
        const uint32_t part = random.below(rig.info.part_count);
        if (step % 3 == 0) wreck_vehicle_repair_part(rig.car, part);
        if (step % 4 == 0) wreck_vehicle_set_attachment(rig.car, part, WRECK_DETACHED);
        if (step == 15) wreck_vehicle_repair(rig.car, nullptr);
        rig.write();
        for (const wreck_range range : std::span(ranges).first(rig.target.range_count)) {
            std::copy_n(&rig.positions[range.first], range.count, &uploaded[range.first]);
        }
        const std::array kept{rig.normals, rig.paint};
        rig.target.revision = 0;
        REQUIRE(rig.write() == rig.rest.size());
        REQUIRE(same_bits(uploaded, rig.positions));
        REQUIRE(same_bits(kept[0], rig.normals));
        REQUIRE(same_bits(kept[1], rig.paint));
    }
}

TEST_CASE("a knock rewrites only the vertices near it") {
    Rig rig;
    rig.tick(std::array{rig.stop({0.9F, 0.6F, 0}, {-1, 0, 0}, 1.5F)});
    CHECK(rig.write() < rig.rest.size() / 15);
    CHECK(rig.deepest() > 0.02F);
}

TEST_CASE("a reader that keeps up writes less of each dent than a late one, and misses nothing") {
    auto settings = host::get<wreck_vehicle_settings>(wreck_vehicle_settings_defaults);
    settings.simd = GENERATE(as<uint32_t>(), WRECK_SIMD_BEST, WRECK_SIMD_PORTABLE);
    settings.spared = WRECK_SPARE_FRAME;
    Rig prompt(car(), &settings), late(car(), &settings);
    host::check(wreck_vehicle_release_part(prompt.car, prompt.part("hood")));
    host::check(wreck_vehicle_release_part(late.car, late.part("hood")));
    Random random{3};
    size_t written_promptly = 0, written_late = 0;
    for (int step = 0; step < 40; ++step) {
        Random same = random;
        prompt.hit_at_random(random, 4);
        late.hit_at_random(same, 4);
        written_promptly += prompt.write();
        // A stroke on the next tick changes nothing, and takes the place of the dent's nodes.
        const wreck_mark nothing{.radius = 0.1F};
        for (Rig* rig : {&prompt, &late}) {
            rig->tick({}, 0);
            host::check(wreck_vehicle_paint(rig->car, &nothing, sizeof nothing));
        }
        written_promptly += prompt.write();
        written_late += late.write();
        late.target.revision = 0;
        late.write();
        REQUIRE(same_bits(prompt.positions, late.positions));
        REQUIRE(same_bits(prompt.normals, late.normals));
        REQUIRE(same_bits(prompt.paint, late.paint));
    }
    CHECK(prompt.deepest() > 0.05F);
    CHECK(written_promptly < written_late * 9 / 10);
}

TEST_CASE("jobs on a budget, with hits in between, end with the buffer that one write gives") {
    const uint32_t job_count = GENERATE(1U, 3U);
    Rig rig;
    std::vector<Vec3> positions(rig.rest.size());
    std::vector<wreck_vertex_target> jobs;
    for (uint32_t job = 0; job < job_count; ++job) {
        jobs.push_back({.size = sizeof jobs[0],
                        .positions = host::stream_of(positions),
                        .budget = {.limit = 1500},
                        .job = job,
                        .job_count = job_count});
    }
    Random random{9};
    int frames = 0;
    for (bool behind = true; behind; ++frames) {
        if (frames < 50 && frames % 7 == 0) rig.hit_at_random(random, 14);
        behind = frames < 50;
        for (wreck_vertex_target& job : jobs) {
            host::check(wreck_vehicle_write_vertices(rig.car, &job));
            REQUIRE(job.vertices_written <= 1500);
            behind |= job.budget.behind != 0;
        }
        REQUIRE(frames < 200);
    }
    rig.write();
    CHECK(same_bits(positions, rig.positions));

    size_t written = 0;
    for (wreck_vertex_target& job : jobs) {
        job.revision = job.budget.limit = 0;
        host::check(wreck_vehicle_write_vertices(rig.car, &job));
        CHECK(job.vertices_written ==
              Approx(rig.rest.size() / static_cast<double>(job_count)).epsilon(0.1));
        written += job.vertices_written;
    }
    CHECK(written == rig.rest.size());
}
