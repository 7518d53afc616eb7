// Meshes by draw, packed directions, and reading all parts at once.
#include "runtime/damage/rig.hpp"

using namespace wreck;
using namespace wreck::test;

namespace {

std::vector<wreck_draw> draws_of(const wreck_asset* asset) {
    std::vector<wreck_draw> draws;
    for (uint32_t i = 0; i < host::lod_of(asset).draw_count; ++i)
        draws.push_back(host::get<wreck_draw>(wreck_asset_get_draw, asset, 0U, i));
    return draws;
}

std::vector<Vec3> own_of(const std::vector<Vec3>& all, const wreck_draw& draw) {
    return {all.begin() + draw.first_vertex, all.begin() + draw.first_vertex + draw.vertex_count};
}

host::Asset released_car() {
    return host::load(read_bytes(WRECK_SOURCE_DIR "/tests/fixtures/car.wreck"));
}

Vec4 unfold(uint32_t word, bool with_sign) {
    const float u = float(word & 0xFFFF) / 65535 * 2 - 1;
    const float s = float(word >> 16) / 65535 * 2 - 1;
    const float v = with_sign ? std::abs(s) * 2 - 1 : s;
    const float z = 1 - std::abs(u) - std::abs(v);
    const float fold = std::max(-z, 0.0F);
    const Vec3 d = normalize(Vec3{u - std::copysign(fold, u), v - std::copysign(fold, v), z});
    return {d.x, d.y, d.z, s < 0 ? -1.0F : 1.0F};
}

}  // namespace

TEST_CASE("each draw is a mesh of its own, in a new asset and a released one") {
    const host::Asset released = released_car();
    const bool is_new = GENERATE(true, false);
    Rig rig(is_new ? car() : released.get());
    const std::vector<uint32_t> all = host::indices_of(rig.asset);
    uint32_t total = 0;
    for (uint32_t i = 0; const wreck_draw& draw : draws_of(rig.asset)) {
        std::vector<Vec3> positions(draw.vertex_count);
        const wreck_stream stream = host::stream_of(positions);
        host::check(
            wreck_asset_read_draw_attribute(rig.asset, 0, i, WRECK_ATTRIBUTE_POSITION, &stream));
        CHECK(same_bits(positions, own_of(rig.rest, draw)));
        std::vector<uint16_t> small(draw.index_count);
        std::vector<uint32_t> large(draw.index_count);
        const auto read = [&](uint32_t winding, auto& to, size_t count) {
            return wreck_asset_read_draw_indices(rig.asset, 0, i, winding, sizeof to[0], to.data(),
                                                 count);
        };
        CHECK(read(WRECK_WINDING_CLOCKWISE, small, small.size() - 1) ==
              WRECK_ERROR_BUFFER_TOO_SMALL);
        host::check(read(WRECK_WINDING_CLOCKWISE, small, small.size()));
        host::check(read(WRECK_WINDING_COUNTERCLOCKWISE, large, large.size()));
        size_t wrong = 0;
        for (size_t k = 0; k < large.size(); ++k) {
            wrong += large[k] + draw.first_vertex != all[draw.first_index + k] ||
                     small[k - k % 3 + (3 - k % 3) % 3] != large[k];
        }
        CHECK(wrong == 0);
        total += draw.vertex_count;
        ++i;
    }
    if (is_new) CHECK(total == rig.rest.size());
    wreck_source_info source;
    CHECK(wreck_asset_get_source(rig.asset, &source, sizeof source) ==
          (is_new ? WRECK_OK : WRECK_ERROR_NOT_AVAILABLE));
}

TEST_CASE("a buffer for each draw stays equal to the whole, by its own writes or by draw ranges") {
    const host::Asset released = released_car();
    Rig rig(GENERATE(true, false) ? car() : released.get());
    const std::vector<wreck_draw> draws = draws_of(rig.asset);
    std::vector<wreck_range> ranges(draws.size());
    rig.target.draw_ranges = ranges.data();
    CHECK(wreck_vehicle_write_vertices(rig.car, &rig.target) == WRECK_ERROR_BUFFER_TOO_SMALL);
    rig.target.draw_range_capacity = static_cast<uint32_t>(ranges.size());
    std::vector<std::vector<Vec3>> written, copied;
    for (const wreck_draw& draw : draws) copied.push_back(own_of(rig.rest, draw));
    written = copied;
    std::vector targets(draws.size(), host::get<wreck_vertex_target>(wreck_vertex_target_defaults));
    Random random{7};
    size_t untouched = 0;
    for (int hit = 0; hit < 12; ++hit) {
        rig.hit_at_random(random, 14);
        rig.write();
        for (uint32_t i = 0; i < draws.size(); ++i) {
            targets[i].positions = host::stream_of(written[i]);
            host::check(wreck_vehicle_write_draw(rig.car, i, &targets[i]));
            const std::vector<Vec3> right = own_of(rig.positions, draws[i]);
            std::copy_n(right.begin() + ranges[i].first, ranges[i].count,
                        copied[i].begin() + ranges[i].first);
            REQUIRE((same_bits(written[i], right) && same_bits(copied[i], right)));
            untouched += ranges[i].count == 0;
        }
    }
    CHECK(rig.deepest() > 0.05F);
    CHECK(untouched > draws.size());
}

TEST_CASE("octahedral normals and tangents unfold to the full ones, from every writer") {
    wreck_space space;
    host::check(
        wreck_space_preset(GENERATE(as<uint32_t>{}, WRECK_SPACE_GLTF, WRECK_SPACE_UNREAL), &space));
    const host::Asset asset = host::load(car_bytes("sphere"), WRECK_SECTION_RENDER, space);
    Rig rig(asset.get());
    rig.hit({0, 0, 0}, {0.6F, -0.8F, 0}, 9 * space.units_per_metre);
    const size_t count = rig.rest.size();
    std::array<std::vector<uint32_t>, 2> words;
    for (size_t skew = 0; skew < 2; ++skew) {  // an unaligned buffer goes round the kernel
        std::vector<std::byte> bytes(8 * count + 1);
        auto target = host::get<wreck_vertex_target>(wreck_vertex_target_defaults);
        target.normals = {&bytes[skew], 8 * count, 8, WRECK_FORMAT_OCTAHEDRAL};
        target.tangents = {&bytes[skew + 4], 8 * count - 4, 8, WRECK_FORMAT_OCTAHEDRAL_TANGENT};
        host::check(wreck_vehicle_write_vertices(rig.car, &target));
        words[skew].resize(2 * count);
        std::memcpy(words[skew].data(), &bytes[skew], 8 * count);
    }
    CHECK(same_bits(words[0], words[1]));
    float worst = 0;
    for (size_t i = 0; i < count; ++i) {
        const Vec4 n = unfold(words[0][2 * i], false), t = unfold(words[0][2 * i + 1], true);
        const Vec4 full = rig.tangents[i];
        worst = std::max({worst, distance({n.x, n.y, n.z}, rig.normals[i]), std::abs(t.w - full.w),
                          distance({t.x, t.y, t.z}, {full.x, full.y, full.z})});
    }
    CHECK(worst < 3e-4F);
}

TEST_CASE("a target that skips hidden parts writes less, and has each part right once it shows") {
    Rig rig;
    const std::vector<wreck_draw> draws = draws_of(rig.asset);
    std::vector<Vec3> positions = rig.rest, paint = rig.rest;
    auto skipping = host::get<wreck_vertex_target>(wreck_vertex_target_defaults);
    skipping.positions = host::stream_of(positions);
    skipping.paint = host::stream_of(paint);
    skipping.skip_hidden = 1;
    host::check(wreck_vehicle_write_vertices(rig.car, &skipping));
    CHECK(skipping.vertices_written == rig.rest.size());

    const host::Vehicle earlier = host::create(rig.asset);
    Random random{GENERATE(1U, 2U, 3U)};
    size_t saved = 0;
    for (int step = 0; step < 60; ++step) {
        switch (random.below(12)) {
            case 0: host::check(wreck_vehicle_repair(rig.car, nullptr)); break;
            case 1: host::check(wreck_vehicle_copy(earlier.get(), rig.car)); break;
            case 2: host::check(wreck_vehicle_copy(rig.car, earlier.get())); break;
            case 3: wreck_vehicle_release_part(rig.car, rig.part("hood")); break;
            default: rig.hit_at_random(random, 9);
        }
        host::check(wreck_vehicle_write_vertices(rig.car, &skipping));
        saved += rig.write() - skipping.vertices_written;
        for (const wreck_draw& draw : draws) {
            if ((host::state_of(rig.car, draw.part).flags & WRECK_PART_IS_HIDDEN) != 0) continue;
            REQUIRE(same_bits(own_of(positions, draw), own_of(rig.positions, draw)));
            REQUIRE(same_bits(own_of(paint, draw), own_of(rig.paint, draw)));
        }
    }
    CHECK(rig.count(WRECK_EVENT_REVEALED) > 0);
    CHECK(saved > 0);
}

TEST_CASE("paint coordinates are the same in every space, and the car is 3 long in them") {
    wreck_space space;
    host::check(wreck_space_preset(WRECK_SPACE_UNREAL, &space));
    const host::Asset asset = host::load(car_bytes("box"), WRECK_SECTION_RENDER, space);
    const std::vector<Vec3> places =
        host::attribute_of(asset.get(), WRECK_ATTRIBUTE_PAINT_POSITION);
    Bounds bounds;
    for (const Vec3 place : places) bounds.add(place);
    CHECK(distance(bounds.size(), Vec3{1.8F, 1.4F, 4.5F} / 1.5F) < 1e-5F);
    CHECK(same_bits(host::attribute_of(asset.get(), WRECK_ATTRIBUTE_PAINT_NORMAL),
                    host::attribute_of(car("box"), WRECK_ATTRIBUTE_NORMAL)));
}

TEST_CASE("one call reads all parts, wheels or hulls, and lists those that changed") {
    Rig rig;
    std::vector<wreck_part_state> parts(rig.info.part_count);
    std::vector<wreck_wheel_state> wheels(rig.info.wheel_count);
    std::vector<wreck_hull> hulls(rig.info.hull_count);
    const auto read = [&](auto all, auto& entries) {
        std::vector<uint32_t> changed(entries.size());
        uint32_t count = 0;
        host::check(all(rig.car, entries.data(), entries.size(), sizeof entries[0], changed.data(),
                        &count));
        changed.resize(count);
        return changed;
    };
    CHECK(read(wreck_vehicle_read_parts, parts).size() == parts.size());
    CHECK(read(wreck_vehicle_read_wheels, wheels).size() == wheels.size());
    CHECK(read(wreck_vehicle_read_hulls, hulls).size() == hulls.size());
    rig.tick();
    CHECK(read(wreck_vehicle_read_parts, parts).empty());
    CHECK(read(wreck_vehicle_read_hulls, hulls).empty());
    host::check(wreck_vehicle_set_condition(rig.car, wheels[2].part, WRECK_BROKEN));
    CHECK(read(wreck_vehicle_read_wheels, wheels) == std::vector<uint32_t>{2});
    CHECK(read(wreck_vehicle_read_parts, parts) ==
          std::vector{wheels[2].part, rig.part("brake_disc_rear_left")});

    rig.run(scenario::Kind::corner);
    CHECK(!read(wreck_vehicle_read_hulls, hulls).empty());
    read(wreck_vehicle_read_parts, parts);
    std::vector<wreck_part_state> one_by_one;
    for (uint32_t i = 0; i < parts.size(); ++i) one_by_one.push_back(host::state_of(rig.car, i));
    CHECK(same_bits(parts, one_by_one));
    for (uint32_t i = 0; i < hulls.size(); ++i)
        CHECK(hulls[i].revision ==
              host::get<wreck_hull>(wreck_vehicle_get_hull, rig.car, i).revision);
    CHECK(wreck_vehicle_read_parts(rig.car, parts.data(), parts.size() - 1, sizeof parts[0],
                                   nullptr, nullptr) == WRECK_ERROR_BUFFER_TOO_SMALL);
}

TEST_CASE("a wheel's final pose steers right, rolls forward, rises, and keeps its bend") {
    Rig rig;
    const auto wheel = [&] {
        return host::get<wreck_wheel_state>(wreck_vehicle_get_wheel, rig.car, 0U);
    };
    const auto pose = [&](wreck_wheel_motion motion) {
        wreck_transform found;
        host::check(wreck_vehicle_pose_wheel(rig.car, 0, &motion, sizeof motion, &found));
        return from_c(found);
    };
    const Vec3 hub = from_c(wheel().center);
    CHECK(distance(pose({0.5F, 2, 0.1F}) * hub, hub + Vec3{0, 0.1F, 0}) < 1e-5F);
    CHECK(distance(rotate(pose({0.5F}).rotation, {0, 0, 1}), {-std::sin(0.5F), 0, std::cos(0.5F)}) <
          1e-5F);
    CHECK(distance(rotate(pose({0, pi / 2}).rotation, {0, 1, 0}), {0, 0, 1}) < 1e-5F);

    for (int i = 0; i < 20 && wheel().wobble < 0.01F; ++i)
        rig.hit(hub + Vec3{0.1F, 0, 0}, {-1, 0, 0}, 3 + float(i) / 2);
    REQUIRE((wheel().wobble >= 0.01F && wheel().attachment != WRECK_DETACHED));
    const Pose spun = pose({0, 1.3F});
    const wreck_wheel_contact contact{.spin_angle = 1.3F};
    host::check(wreck_vehicle_set_wheel_contact(rig.car, 0, &contact, sizeof contact));
    const Pose bent = from_c(host::state_of(rig.car, wheel().part).pose);
    CHECK(distance(spun * (hub + Vec3{1, 0, 0}), bent * (hub + Vec3{1, 0, 0})) < 1e-5F);
}
