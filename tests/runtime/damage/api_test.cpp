// Misuse, vertex formats and the host's axes.
#include "rig.hpp"

using namespace wreck;
using namespace wreck::test;

TEST_CASE("a bad contact gets a named error, and none of its batch is queued") {
    Rig rig;
    const uint64_t pristine = rig.hash();
    const wreck_contact good = rig.stop({0, 0.5F, 2.25F}, {0, 0, -1}, 15);
    const auto result_of = [&](auto spoil) {
        std::array batch{good, good};
        spoil(batch[1]);
        return wreck_vehicle_add_contacts(rig.car, batch.data(), batch.size(), sizeof good);
    };
    CHECK(result_of([](auto& c) { c.point.x = NAN; }) == WRECK_ERROR_NOT_FINITE);
    CHECK(result_of([](auto& c) { c.velocity.y = INFINITY; }) == WRECK_ERROR_NOT_FINITE);
    CHECK(result_of([](auto& c) { c.striker.radius = NAN; }) == WRECK_ERROR_NOT_FINITE);
    CHECK(result_of([](auto& c) { c.impulse = 1e30F; }) == WRECK_ERROR_OUT_OF_RANGE);
    CHECK(result_of([](auto& c) { c.impulse = -1; }) == WRECK_ERROR_OUT_OF_RANGE);
    CHECK(result_of([](auto& c) { c.normal = {}; }) == WRECK_ERROR_OUT_OF_RANGE);
    CHECK(result_of([](auto& c) { c.striker.shape = 99; }) == WRECK_ERROR_OUT_OF_RANGE);
    CHECK(result_of([](auto& c) { c.part = 9999; }) == WRECK_ERROR_BAD_INDEX);
    CHECK(wreck_vehicle_add_contacts(rig.car, nullptr, 1, sizeof good) == WRECK_ERROR_NULL_POINTER);
    CHECK(wreck_vehicle_add_contacts(nullptr, &good, 1, sizeof good) == WRECK_ERROR_NULL_POINTER);
    CHECK(wreck_vehicle_add_contacts(rig.car, &good, 1, 8) == WRECK_ERROR_STRUCT_SIZE);
    const std::vector<wreck_contact> flood(129, good);
    CHECK(wreck_vehicle_add_contacts(rig.car, flood.data(), flood.size(), sizeof good) ==
          WRECK_ERROR_FULL);
    CHECK(wreck_vehicle_update(rig.car, NAN) == WRECK_ERROR_NOT_FINITE);
    CHECK(wreck_vehicle_update(rig.car, -1) == WRECK_ERROR_OUT_OF_RANGE);
    rig.tick();
    CHECK(rig.hash() == pristine);
}

TEST_CASE("the largest contacts that are allowed leave finite vertices") {
    Rig rig;
    for (const uint32_t shape : {0U, 1U, 2U, 3U, 4U}) {
        for (const float range : {0.0F, 1000.0F}) {
            rig.tick(std::array{wreck_contact{
                         .other = shape,
                         .point = {range, 0, range},
                         .normal = {-1, 0, -1},
                         .velocity = {-2000, 2000, -2000},
                         .impulse = 1e9F,
                         .striker =
                             {shape, range, {0, 1, 0}, {{}, {0, 0, 0, 1}}, {range, range, range}}}},
                     10);
        }
    }
    rig.write();
    CHECK(std::ranges::all_of(rig.positions, is_finite));
    CHECK(std::ranges::all_of(rig.normals, [](Vec3 n) { return std::abs(length(n) - 1) < 1e-3F; }));
}

TEST_CASE("a short buffer is refused before any stream is written") {
    Rig rig;
    rig.tick(std::array{rig.stop({0, 0.5F, 2.25F}, {0, 0, -1}, 15)});
    const uint64_t revision = rig.target.revision;
    --rig.target.normals.capacity;
    CHECK(wreck_vehicle_write_vertices(rig.car, &rig.target) == WRECK_ERROR_BUFFER_TOO_SMALL);
    ++rig.target.normals.capacity;
    rig.target.lod = 5;
    CHECK(wreck_vehicle_write_vertices(rig.car, &rig.target) == WRECK_ERROR_BAD_INDEX);
    CHECK(wreck_vehicle_write_vertices(rig.car, nullptr) == WRECK_ERROR_NULL_POINTER);
    CHECK(rig.target.revision == revision);
    CHECK(same_bits(rig.positions, rig.rest));
}

TEST_CASE("a damaged or foreign file gets a named error") {
    const auto result_of = [](auto spoil) {
        std::vector<std::byte> bytes = car_bytes("cube");
        spoil(bytes);
        wreck_asset* asset = nullptr;
        const wreck_result result = wreck_asset_load(bytes.data(), bytes.size(), nullptr, &asset);
        CHECK(asset == nullptr);
        return result;
    };
    CHECK(result_of([](auto& b) { b[b.size() / 2] ^= std::byte{1}; }) == WRECK_ERROR_CORRUPT);
    CHECK(result_of([](auto& b) { b.pop_back(); }) == WRECK_ERROR_CORRUPT);
    CHECK(result_of([](auto& b) { b[0] = std::byte{'g'}; }) == WRECK_ERROR_WRONG_FORMAT);
}

TEST_CASE("an interleaved, packed buffer gets the same vertices, and keeps the bytes between") {
    struct Vertex {
        Vec3 position;
        uint32_t host_owned = 0xC0FFEE;
        std::array<int16_t, 4> normal;
        std::array<int8_t, 4> tangent;
        std::array<uint8_t, 4> paint;
    };
    Rig rig;
    rig.run(scenario::Kind::corner);
    std::vector<Vertex> packed(rig.rest.size());
    const auto stream = [&packed](size_t offset, uint32_t format) {
        return wreck_stream{reinterpret_cast<char*>(packed.data()) + offset,
                            packed.size() * sizeof(Vertex) - offset, sizeof(Vertex), format};
    };
    auto target = host::get<wreck_vertex_target>(wreck_vertex_target_defaults);
    target.positions = stream(offsetof(Vertex, position), WRECK_FORMAT_FLOAT3);
    target.normals = stream(offsetof(Vertex, normal), WRECK_FORMAT_SNORM16X4);
    target.tangents = stream(offsetof(Vertex, tangent), WRECK_FORMAT_SNORM8X4);
    target.paint = stream(offsetof(Vertex, paint), WRECK_FORMAT_UNORM8X4);
    host::check(wreck_vehicle_write_vertices(rig.car, &target));
    const auto near = [](int steps, float value, float unit) {
        return std::abs(static_cast<float>(steps) - value * unit) < 0.51F;
    };
    size_t wrong = 0;
    for (size_t i = 0; i < packed.size(); ++i) {
        const Vertex& v = packed[i];
        const bool right = v.position == rig.positions[i] && v.host_owned == 0xC0FFEE &&
                           near(v.normal[1], rig.normals[i].y, 32767) &&
                           near(v.tangent[2], rig.tangents[i].z, 127) &&
                           near(v.tangent[3], rig.tangents[i].w, 127) &&
                           near(v.paint[0], rig.paint[i].x, 255);
        wrong += right ? 0 : 1;
    }
    CHECK(wrong == 0);
}

// The kernel packs an aligned word itself, and leaves an unaligned one to scalar code.
TEST_CASE("a packed format has the same bits at any alignment") {
    Rig rig;
    rig.run(scenario::Kind::corner);
    const auto write = [&rig](uint32_t format, size_t offset) {
        const size_t bytes = sizeof(uint32_t) * rig.rest.size();
        std::vector<char> buffer(3 * bytes + offset);
        auto target = host::get<wreck_vertex_target>(wreck_vertex_target_defaults);
        target.normals = {&buffer[offset], bytes, 0, format};
        target.tangents = {&buffer[offset + bytes], bytes, 0, format};
        target.paint = {&buffer[offset + 2 * bytes], bytes, 0, WRECK_FORMAT_UNORM8X4};
        host::check(wreck_vehicle_write_vertices(rig.car, &target));
        return std::vector(buffer.begin() + static_cast<ptrdiff_t>(offset), buffer.end());
    };
    for (const uint32_t format : {WRECK_FORMAT_SNORM8X4, WRECK_FORMAT_SNORM10X3_2}) {
        CHECK(same_bits(write(format, 0), write(format, 1)));
    }
}

TEST_CASE("a host in Unreal's axes and unit gets the same crash in its own terms") {
    wreck_space space;
    host::check(wreck_space_preset(WRECK_SPACE_UNREAL, &space));
    const host::Asset asset = host::load(car_bytes("sample"), WRECK_SECTION_RENDER, space);
    const auto to_unreal = [](Vec3 v) { return Vec3{v.z, -v.x, v.y}; };
    const Vec3 point{0.75F, 0.5F, 2};
    const Vec3 normal{-0.6F, 0, -0.8F};
    Rig gltf;
    gltf.hit(point, normal, 10);
    Rig unreal(asset.get());
    unreal.hit(to_unreal(point) * 100, to_unreal(normal), 1000, {WRECK_STRIKER_SPHERE, 10});
    REQUIRE(gltf.deepest() > 0.2F);
    const auto everywhere = [](Vec3) { return true; };
    CHECK(gltf.most(
              [&](size_t i) {
                  return distance(to_unreal(gltf.positions[i]) * 100, unreal.positions[i]);
              },
              everywhere) < 0.1F);
    CHECK(
        gltf.most([&](size_t i) { return distance(to_unreal(gltf.normals[i]), unreal.normals[i]); },
                  everywhere) < 0.05F);
}
