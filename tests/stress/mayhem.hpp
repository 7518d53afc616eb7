// A host that does everything to a vehicle, at random, and one number for all that it can read.
// Draws are never two arguments of one call, whose order compilers disagree on.
#pragma once

#include "runtime/base/random.hpp"
#include "support/files.hpp"
#include "tools/scenario/host.hpp"

namespace wreck::test {

// A committed file; tests/fixtures/README.md describes them.
inline Bytes fixture(const std::string& name) { return read_bytes(WRECK_FIXTURES "/" + name); }

// The coarse car of the fixtures, on which thousands of ticks are quick.
inline const wreck_asset* small_car() {
    static const host::Asset asset = host::load(fixture("car.wreck"));
    return asset.get();
}

// The same car from the second release's cooker, with folds and a frame.
inline const wreck_asset* steel_car() {
    static const host::Asset asset = host::load(fixture("2/car.wreck"));
    return asset.get();
}

// Mends the checksum at the end of a snapshot or a packet.
template <typename Checksum>
Bytes resealed(std::span<const std::byte> input) {
    Bytes bytes(input.begin(), input.end());
    if (bytes.size() < sizeof(Checksum)) return bytes;
    const size_t end = bytes.size() - sizeof(Checksum);
    const auto checksum = static_cast<Checksum>(hash_bytes(input.first(end)));
    std::memcpy(&bytes[end], &checksum, sizeof checksum);
    return bytes;
}

// Seeded, or reading a fuzzer's script. Only a script can give numbers outside the range asked for.
struct Dice {
    Random random;
    bool scripted = false;
    std::span<const std::byte> script;

    uint32_t below(uint32_t count);
    float between(float low, float high);
    Vec3 within(float limit);
};

class Mayhem {
public:
    // `unit` is the asset's, in a metre.
    Mayhem(const wreck_asset* asset, Dice chosen, float unit = 1);

    // Some calls, most ticks none, and then an update.
    void tick(wreck_vehicle* vehicle, float seconds = 1.0F / 60);

    // Any call that changes a vehicle but an update. The vehicle may refuse it.
    void call(wreck_vehicle* vehicle);

    // A contact that would end a crash from the outside in one tick.
    wreck_contact hit();

    Dice dice;

private:
    Vec3 place();
    void meddle(wreck_vehicle* vehicle);
    void steer(wreck_vehicle* vehicle);
    void press_on(wreck_vehicle* vehicle);

    wreck_asset_info info_;
    float unit_;
    wreck_contact crash_{};
    uint32_t crash_ticks_ = 0;
};

struct Digest {
    uint64_t value = 0;

    template <typename T>
    void add(const T& plain) {
        value = hash_bytes(std::as_bytes(std::span(&plain, 1)), value);
    }
    template <typename T>
    void add(const std::vector<T>& plain) {
        value = hash_bytes(std::as_bytes(std::span(plain)), value);
    }
};

// Parts, joints, bodies, points, hulls, wheels, health, and the last update's events and emitters.
uint64_t observe(const wreck_asset* asset, const wreck_vehicle* vehicle);

// A vertex buffer of LOD 0 that is kept up to date.
struct Mesh {
    explicit Mesh(const wreck_asset* asset);
    uint32_t write(const wreck_vehicle* vehicle);  // returns how many vertices it wrote
    bool same_as(const Mesh& other) const;

    std::vector<Vec3> positions, normals, paint;
    std::vector<Vec4> tangents;
    uint64_t revision = 0;
};

// Plays a recording to its end, and returns the vehicle's hash.
uint64_t replay_hash(const wreck_asset* asset, std::span<const std::byte> recording);

}  // namespace wreck::test
