#include <wreck/fracture.h>

#include <functional>
#include <wreck/wreck.hpp>

#include "cook/pack/container_writer.hpp"
#include "runtime/base/space.hpp"
#include "runtime/fracture/format.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace wreck;
namespace records = wreck::fracture::format;

namespace {

using Bytes = std::vector<std::byte>;

// A block of 4 x 3 x 2 cubes of unequal mass, written without the cooker. Every piece is drawn as
// the same one triangle.
struct StoneBlock {
    records::Header header{WRECK_PATTERN_SOLID, WRECK_SURFACE_CONCRETE, 50, {{0, 1}, {0, 3}}};
    std::vector<records::Mass> masses;
    std::vector<records::Look> looks;
    std::vector<Vec3> points{{0, 0, 0}, {1, 0, 0}, {0, 2, 3}};
    std::vector<Vec3> normals{3, Vec3{0, 0, 1}};
    std::vector<Vec2> uv0{3};
    std::vector<uint32_t> indices{0, 1, 2};
    std::vector<records::Draw> draws{{0, {0, 3}}};
    std::vector<records::Material> materials{{0, WRECK_SURFACE_WOOD}};
    std::string names{"oak\0", 4};

    explicit StoneBlock(float side = 0.1F) {
        for (int i = 0; i < 24; ++i) {
            const float volume = side * side * side;
            const float kg = volume * float(500 + 400 * (i % 5)), moment = kg * side * side / 6;
            const Vec3 place{float(i % 4), float(i / 4 % 3), i < 12 ? 0.0F : 1.0F};
            masses.push_back(
                {kg, volume, place * side, {{{moment, 0, 0}, {0, moment, 0}, {0, 0, moment}}}});
            looks.push_back(header.whole);
        }
    }

    Bytes file(uint32_t version = records::version) const {
        cook::ContainerWriter writer;
        writer.add(records::header_tag, std::array{header});
        writer.add(records::masses_tag, masses);
        writer.add(records::looks_tag, looks);
        writer.add(records::hulls_tag, points);
        writer.add(records::materials_tag, materials);
        writer.add(records::names_tag, names);
        writer.add(records::draws_tag, draws);
        writer.add(records::indices_tag, indices);
        writer.add(records::positions_tag, points);
        writer.add(records::normals_tag, normals);
        writer.add(records::uv0_tag, uv0);
        writer.add(make_tag("NEW!"), indices);
        return writer.finish(records::magic, version);
    }
};

wreck_result try_load(std::span<const std::byte> file) {
    wreck_prop* prop = nullptr;
    const wreck_result result = wreck_prop_load(file.data(), file.size(), nullptr, &prop);
    wreck_prop_destroy(prop);
    return result;
}

struct Heap {
    int allocations = 0, live = 0;
    bool exhausted = false;

    wreck_allocator allocator() {
        return {[](void* context, size_t size, size_t alignment) -> void* {
                    Heap& heap = *static_cast<Heap*>(context);
                    if (heap.exhausted) return nullptr;
                    ++heap.allocations;
                    ++heap.live;
                    return ::operator new(size, std::align_val_t{alignment});
                },
                [](void* context, void* block, size_t, size_t alignment) {
                    --static_cast<Heap*>(context)->live;
                    ::operator delete(block, std::align_val_t{alignment});
                },
                this};
    }
};

struct Thing {
    Heap heap;
    wreck_prop* prop = nullptr;
    wreck_breakable* breakable = nullptr;
    wreck_piece whole{};

    explicit Thing(const StoneBlock& block = StoneBlock(), uint32_t seed = 0,
                   wreck_space space = gltf_space, uint32_t sections = WRECK_SECTION_RENDER,
                   float max_spread_speed = 0) {
        const Bytes file = block.file();
        const wreck_asset_settings load{sizeof load, sections, space, heap.allocator()};
        REQUIRE(wreck_prop_load(file.data(), file.size(), &load, &prop) == WRECK_OK);
        REQUIRE(wreck_prop_get_piece(prop, WRECK_WHOLE, &whole, sizeof whole) == WRECK_OK);
        wreck_breakable_settings settings;
        wreck_breakable_settings_defaults(&settings, sizeof settings);
        settings.seed = seed;
        settings.max_spread_speed = max_spread_speed;
        REQUIRE(wreck_breakable_create(prop, &settings, &breakable) == WRECK_OK);
    }
    Thing(const Thing&) = delete;
    ~Thing() {
        wreck_breakable_destroy(breakable);
        wreck_prop_destroy(prop);
        CHECK(heap.live == 0);
    }

    uint32_t strike(const wreck_hit& hit) const {
        uint32_t outcome = 9;
        REQUIRE(wreck_breakable_hit(breakable, &hit, sizeof hit, &outcome) == WRECK_OK);
        return outcome;
    }
    std::vector<wreck_body> pieces() const {
        std::vector<wreck_body> bodies(24);
        uint32_t count = 0;
        REQUIRE(wreck_breakable_read_pieces(breakable, bodies.data(), 24, sizeof bodies[0],
                                            &count) == WRECK_OK);
        bodies.resize(count);
        return bodies;
    }
    uint64_t hash() const {
        const std::vector<wreck_body> bodies = pieces();
        return hash_bytes(std::as_bytes(std::span(bodies)));
    }
};

// Angular momentum is about the origin.
struct Totals {
    Vec3 momentum, angular_momentum;
    float energy = 0;

    void add(const wreck_body& body) {
        const Vec3 v = from_c(body.velocity), w = from_c(body.angular_velocity);
        Vec3 spin;
        for (size_t i = 0; i < 9; ++i) spin[i / 3] += body.inertia[i] * w[i % 3];
        momentum += v * body.mass;
        angular_momentum += cross(from_c(body.center_of_mass), v * body.mass) + spin;
        energy += (body.mass * dot(v, v) + dot(w, spin)) / 2;
    }
};

Totals totals_of(const std::vector<wreck_body>& bodies) {
    Totals totals;
    for (const wreck_body& body : bodies) totals.add(body);
    return totals;
}

const wreck_hit hard_hit{{0.1F, 0.1F, -0.05F}, {0, 10, 60}, 8, {1, 0, 0}, {0, 2, 0}};

}  // namespace

TEST_CASE("a hit up to the strength is a tap, and one above it shatters") {
    const Thing thing;
    CHECK(thing.strike({{}, {0, 0, 20}, 5}) == WRECK_OUTCOME_TAPPED);
    CHECK(thing.strike({{}, {0, 0, 9000}, 0}) == WRECK_OUTCOME_TAPPED);
    CHECK(thing.strike({{}, {0, 0, 9000}, -4}) == WRECK_OUTCOME_TAPPED);
    CHECK(thing.pieces().empty());
    CHECK(thing.strike({{}, {0, 0, 20}, 5.01F}) == WRECK_OUTCOME_SHATTERED);
    CHECK(thing.pieces().size() == 24);
    uint32_t outcome = 0;
    CHECK(wreck_breakable_hit(thing.breakable, &hard_hit, sizeof hard_hit, &outcome) ==
          WRECK_ERROR_WRONG_STATE);
    REQUIRE(wreck_breakable_repair(thing.breakable) == WRECK_OK);
    CHECK(thing.pieces().empty());
    CHECK(thing.strike({.flags = WRECK_HIT_ALWAYS_BREAKS}) == WRECK_OUTCOME_SHATTERED);
    CHECK(totals_of(thing.pieces()).energy == 0);
    CHECK(thing.heap.allocations == 2);
}

TEST_CASE("pieces keep both momenta and spread from the blow, at any size and in any space") {
    wreck_space space;
    wreck_space_preset(GENERATE(0U, 1U, 2U, 3U), &space);
    const float side = GENERATE(0.0025F, 0.1F, 5.0F);
    const float unit = space.units_per_metre;
    Random random{7};
    const auto any = [&](float size) {
        return Vec3{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)} * size;
    };
    for (uint32_t seed = 0; seed < 25; ++seed) {
        StoneBlock block(side);
        block.header.strength = 0;
        block.header.pattern = seed % 4;
        const Thing thing(block, seed, space);
        const Vec3 point = from_c(thing.whole.center_of_mass) + any(side * unit);
        const Vec3 impulse = any(5 * unit * thing.whole.mass);
        const wreck_hit hit{to_c(point), to_c(impulse), 9 * unit, to_c(any(unit)),
                            to_c(any(0.3F / side))};
        wreck_body before{
            {}, hit.velocity, hit.angular_velocity, thing.whole.center_of_mass, thing.whole.mass};
        std::ranges::copy(thing.whole.inertia, before.inertia);
        Totals expected = totals_of({before});
        expected.momentum += impulse;
        expected.angular_momentum += cross(point, impulse);

        REQUIRE(thing.strike(hit) == WRECK_OUTCOME_SHATTERED);
        const Totals after = totals_of(thing.pieces());
        CHECK(distance(after.momentum, expected.momentum) < 1e-4F * length(expected.momentum));
        CHECK(distance(after.angular_momentum, expected.angular_momentum) <
              1e-4F * length(expected.angular_momentum));
        float spreading = 0;
        for (const wreck_body& body : thing.pieces()) {
            spreading += body.mass * dot(from_c(body.velocity) - after.momentum / thing.whole.mass,
                                         from_c(body.center_of_mass) - point);
        }
        if (block.header.pattern != WRECK_PATTERN_PANE) CHECK(spreading > 0);
    }
}

TEST_CASE("the spread takes its share of the energy beyond the strength") {
    const Thing thing;
    thing.strike({{0.1F, 0, 0}, {0, 100, 0}, 5, {}, {}, WRECK_HIT_ALREADY_APPLIED});
    const Totals totals = totals_of(thing.pieces());
    CHECK(totals.energy == Approx(0.2 * (100 * 5 / 2.0 - 50)).epsilon(1e-4));
    CHECK(length(totals.momentum) < 1e-3F);
}

TEST_CASE("the limit of the spread is in the host's unit") {
    wreck_space centimetres = gltf_space;
    centimetres.units_per_metre = 100;
    const auto spread_speed = [&](float limit) {
        const Thing thing(StoneBlock(), 0, centimetres, 0, limit);
        thing.strike({{}, {0, 1e6F, 0}, 1e4F, {}, {}, WRECK_HIT_ALREADY_APPLIED});
        return std::sqrt(2 * totals_of(thing.pieces()).energy / thing.whole.mass);
    };
    CHECK(spread_speed(250) == Approx(250).epsilon(1e-3));
    CHECK(spread_speed(0) == Approx(600).epsilon(1e-3));
}

TEST_CASE("a breakable takes its memory from its prop's allocator") {
    CHECK(Thing().heap.live == 2);
}

TEST_CASE("a break has the same bits everywhere, and survives saving") {
    const Thing thing;
    thing.strike(hard_hit);
    CHECK(thing.hash() == 0xFCDECD7AC27C3809);

    size_t size = 0;
    REQUIRE(wreck_breakable_save(thing.breakable, nullptr, 0, &size) == WRECK_OK);
    Bytes saved(size);
    CHECK(wreck_breakable_save(thing.breakable, saved.data(), size - 1, &size) ==
          WRECK_ERROR_BUFFER_TOO_SMALL);
    REQUIRE(wreck_breakable_save(thing.breakable, saved.data(), size, &size) == WRECK_OK);

    const Thing peer(StoneBlock(), 5, gltf_space, 0);
    for (size_t i = 0; i < size; ++i) {
        Bytes damaged = saved;
        damaged[i] ^= std::byte{4};
        CHECK(wreck_breakable_restore(peer.breakable, damaged.data(), size) != WRECK_OK);
        CHECK(wreck_breakable_restore(peer.breakable, saved.data(), i) != WRECK_OK);
    }
    CHECK(peer.pieces().empty());
    peer.strike(hard_hit);
    CHECK(peer.hash() != thing.hash());
    REQUIRE(wreck_breakable_restore(peer.breakable, saved.data(), size) == WRECK_OK);
    CHECK(peer.hash() == thing.hash());
    const Thing other(StoneBlock(0.2F));
    CHECK(wreck_breakable_restore(other.breakable, saved.data(), size) == WRECK_ERROR_WRONG_ASSET);
}

TEST_CASE("a breakable saved by each release is restored") {
    const Bytes file = test::read_bytes(WRECK_SOURCE_DIR "/tests/fixtures/prop.wreckprop");
    const Bytes saved = test::read_bytes(WRECK_SOURCE_DIR "/tests/fixtures/" +
                                         std::string(GENERATE("", "2/")) + "prop.breakable");
    Handle<wreck_prop> prop;
    Handle<wreck_breakable> block;
    REQUIRE(load(file, prop) == WRECK_OK);
    REQUIRE(wreck_breakable_create(prop.get(), nullptr, out_ptr(block)) == WRECK_OK);
    REQUIRE(wreck_breakable_restore(block.get(), saved.data(), saved.size()) == WRECK_OK);

    std::vector<wreck_body> bodies(5);
    uint32_t count = 0;
    wreck_piece whole;
    REQUIRE(wreck_breakable_read_pieces(block.get(), bodies.data(), bodies.size(), sizeof bodies[0],
                                        &count) == WRECK_OK);
    REQUIRE(wreck_prop_get_piece(prop.get(), WRECK_WHOLE, &whole, sizeof whole) == WRECK_OK);
    CHECK(count == 5);
    const Totals totals = totals_of(bodies);
    CHECK(distance(totals.momentum / whole.mass, {1, 0, 2}) < 1e-3F);
    // The squares of the whole's velocity, and of the spread at its limit.
    CHECK(2 * totals.energy / whole.mass == Approx(1 + 4 + 36).epsilon(1e-3));
}

TEST_CASE("a prop's file is checked completely") {
    const Bytes file = StoneBlock().file();
    for (size_t i = 0; i < file.size(); ++i) {
        Bytes damaged = file;
        damaged[i] ^= std::byte{1};
        REQUIRE(try_load(damaged) != WRECK_OK);
        REQUIRE(try_load(std::span(file).first(i)) != WRECK_OK);
    }
    CHECK(try_load(Bytes(100)) == WRECK_ERROR_WRONG_FORMAT);
    CHECK(try_load(StoneBlock().file(2)) == WRECK_ERROR_NEWER_VERSION);

    const std::vector<std::function<void(StoneBlock&)>> faults{
        [](StoneBlock& b) { b.header.strength = NAN; },
        [](StoneBlock& b) { b.header.pattern = 4; },
        [](StoneBlock& b) { b.header.whole.hull.count = 0; },
        [](StoneBlock& b) { b.masses[3].kg = 0; },
        [](StoneBlock& b) { b.masses[3].center.y = NAN; },
        [](StoneBlock& b) { b.masses[3].inertia[2].z = -1; },
        [](StoneBlock& b) { b.masses[3].inertia[0].y = 1e-4F; },
        [](StoneBlock& b) { b.masses.clear(), b.looks.clear(); },
        [](StoneBlock& b) { b.masses.resize(2049, b.masses[0]), b.looks.resize(2049, b.looks[0]); },
        [](StoneBlock& b) { b.looks.pop_back(); },
        [](StoneBlock& b) { b.looks[1].hull.first = 0xFFFFFFFF; },
        [](StoneBlock& b) { b.looks[1].draws.count = 2; },
        [](StoneBlock& b) { b.points[0].x = INFINITY; },
        [](StoneBlock& b) { b.normals.pop_back(); },
        [](StoneBlock& b) { b.uv0.pop_back(); },
        [](StoneBlock& b) { b.indices[2] = 3; },
        [](StoneBlock& b) { b.draws[0].indices.count = 6; },
        [](StoneBlock& b) { b.draws[0].material = 1; },
        [](StoneBlock& b) { b.materials[0].name = 4; },
        [](StoneBlock& b) { b.names.pop_back(); }};
    for (size_t i = 0; i < faults.size(); ++i) {
        CAPTURE(i);
        StoneBlock block;
        faults[i](block);
        CHECK(try_load(block.file()) == WRECK_ERROR_CORRUPT);
    }
}

TEST_CASE("a prop is read in the host's axes and unit") {
    wreck_space unreal;
    wreck_space_preset(WRECK_SPACE_UNREAL, &unreal);
    const Thing metric, thing(StoneBlock(), 0, unreal);
    CHECK(from_c(thing.whole.points[2]) == Vec3{300, 0, 200});
    CHECK(thing.whole.volume == Approx(24'000));
    CHECK(thing.whole.inertia[0] == Approx(metric.whole.inertia[8] * 1e4));
    CHECK(thing.whole.inertia[5] == Approx(metric.whole.inertia[1] * -1e4));

    std::array<Vec3, 3> positions;
    wreck_stream stream{positions.data(), sizeof positions, 0, WRECK_FORMAT_FLOAT3};
    REQUIRE(wreck_prop_read_attribute(thing.prop, WRECK_ATTRIBUTE_POSITION, &stream) == WRECK_OK);
    CHECK(positions[1] == Vec3{0, -100, 0});
    CHECK(wreck_prop_read_attribute(thing.prop, WRECK_ATTRIBUTE_COLOR, &stream) ==
          WRECK_ERROR_NOT_AVAILABLE);
    --stream.capacity;
    CHECK(wreck_prop_read_attribute(thing.prop, WRECK_ATTRIBUTE_NORMAL, &stream) ==
          WRECK_ERROR_BUFFER_TOO_SMALL);
    std::array<uint32_t, 3> indices{};
    wreck_prop_read_indices(thing.prop, WRECK_WINDING_CLOCKWISE, indices.data(), 3);
    CHECK(indices == std::array<uint32_t, 3>{0, 2, 1});
    wreck_material_info material;
    REQUIRE(wreck_prop_get_material(thing.prop, 0, &material, sizeof material) == WRECK_OK);
    CHECK(std::string(material.name) == "oak");
}

TEST_CASE("each misuse of a prop has its code") {
    Thing thing(StoneBlock(), 0, gltf_space, 0);
    wreck_piece piece;
    wreck_piece_draw draw;
    CHECK(wreck_prop_get_piece(thing.prop, 24, &piece, sizeof piece) == WRECK_ERROR_BAD_INDEX);
    CHECK(wreck_prop_get_draw(thing.prop, 0, 0, &draw, sizeof draw) == WRECK_ERROR_NOT_AVAILABLE);
    uint32_t out = 0;
    const auto strike = [&](wreck_hit hit, size_t size = sizeof(wreck_hit)) {
        return wreck_breakable_hit(thing.breakable, &hit, size, &out);
    };
    CHECK(strike({{NAN, 0, 0}}) == WRECK_ERROR_NOT_FINITE);
    CHECK(strike({{}, {1e9F, 0, 0}, 1}) == WRECK_ERROR_OUT_OF_RANGE);
    CHECK(strike({.flags = 4}) == WRECK_ERROR_OUT_OF_RANGE);
    CHECK(strike(hard_hit, 8) == WRECK_ERROR_STRUCT_SIZE);
    REQUIRE(strike(hard_hit) == WRECK_OK);
    wreck_body body;
    CHECK(wreck_breakable_read_pieces(thing.breakable, &body, 1, sizeof body, &out) ==
          WRECK_ERROR_BUFFER_TOO_SMALL);

    thing.heap.exhausted = true;
    const Bytes file = StoneBlock().file();
    const wreck_asset_settings load{sizeof load, 0, gltf_space, thing.heap.allocator()};
    CHECK(wreck_prop_load(file.data(), file.size(), &load, &thing.prop) ==
          WRECK_ERROR_OUT_OF_MEMORY);
    const wreck_breakable_settings settings{sizeof settings, 0, 1, 0, 0, load.allocator};
    CHECK(wreck_breakable_create(thing.prop, &settings, &thing.breakable) ==
          WRECK_ERROR_OUT_OF_MEMORY);
}

TEST_CASE("Blows below its strength wear a prop down, if it is asked to") {
    const Thing thing;
    auto settings = wreck_breakable_settings{};
    wreck_breakable_settings_defaults(&settings, sizeof settings);
    settings.wear = 0.5F;
    settings.wear_threshold = 0.2F;
    Handle<wreck_breakable> worn;
    REQUIRE(wreck_breakable_create(thing.prop, &settings, out_ptr(worn)) == WRECK_OK);
    const auto strike = [](wreck_breakable* breakable, float joules) {
        const wreck_hit hit{.impulse = {0, 0, joules}, .closing_speed = 2};
        uint32_t outcome = 0;
        REQUIRE(wreck_breakable_hit(breakable, &hit, sizeof hit, &outcome) == WRECK_OK);
        return outcome;
    };
    // Of its 50 J, each 22 J blow takes 6. After five, 20 are left.
    for (int i = 0; i < 5; ++i) {
        CHECK(strike(worn.get(), 9) == WRECK_OUTCOME_TAPPED);
        CHECK(strike(worn.get(), 22) == WRECK_OUTCOME_WORN);
        CHECK(strike(thing.breakable, 22) == WRECK_OUTCOME_TAPPED);
    }
    Bytes bytes(256);
    size_t size = 0;
    REQUIRE(wreck_breakable_save(worn.get(), bytes.data(), bytes.size(), &size) == WRECK_OK);
    REQUIRE(wreck_breakable_restore(thing.breakable, bytes.data(), size) == WRECK_OK);
    float wear = 0;
    REQUIRE(wreck_breakable_get_wear(thing.breakable, &wear) == WRECK_OK);
    CHECK(wear == Approx(0.6));
    CHECK(strike(worn.get(), 22) == WRECK_OUTCOME_SHATTERED);
    REQUIRE(wreck_breakable_repair(worn.get()) == WRECK_OK);
    CHECK(strike(worn.get(), 49) == WRECK_OUTCOME_WORN);
}
