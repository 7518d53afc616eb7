// Records that grow: a later release's structs, read from the released files.
#include "runtime/api/saved.hpp"
#include "runtime/asset/asset.hpp"
#include "runtime/base/bits.hpp"
#include "runtime/fracture/prop.hpp"
#include "runtime/state/recording.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"

using namespace wreck;
using namespace wreck::test;

namespace {

Bytes fixture(const std::string& name) {
    return read_bytes(WRECK_SOURCE_DIR "/tests/fixtures/" + name);
}

Container opened(const Bytes& bytes) {
    Magic magic{};
    std::memcpy(magic.data(), bytes.data(), magic.size());
    Container file;
    REQUIRE(open_container(bytes, magic, 1, file) == WRECK_OK);
    return file;
}

// What T would be with one more field.
template <typename T>
struct Grown {
    static constexpr size_t released_size = T::released_size;
    T record;
    uint32_t appended = 77;
};

template <typename T>
void check_growth(const Bytes& bytes, uint32_t tag) {
    Chunk chunk = find_chunk(opened(bytes), tag);
    REQUIRE(chunk.count > 0);
    REQUIRE(chunk.record_size == T::released_size);
    REQUIRE(chunk.holds<Grown<T>>());
    Bytes room(chunk.count * sizeof(Grown<T>), std::byte{0xAB});
    Arena arena{room.data()};
    const std::span<Grown<T>> records = chunk.read<Grown<T>>(arena);
    for (size_t i = 0; i < chunk.count; ++i) {
        const auto stored = chunk.bytes.subspan(i * chunk.record_size, chunk.record_size);
        CHECK(std::ranges::equal(std::as_bytes(records.subspan(i)).first(stored.size()), stored));
        CHECK(records[i].appended == 77);
    }
    --chunk.record_size;
    CHECK_FALSE(chunk.holds<Grown<T>>());
}

template <typename... Records>
void check_tagged(const Bytes& bytes) {
    (check_growth<Records>(bytes, Records::tag), ...);
}

// The file with the records of one chunk a byte shorter, and a true checksum.
Bytes shortened(Bytes bytes, uint32_t tag) {
    FileHeader header{};
    std::memcpy(&header, bytes.data(), sizeof header);
    for (size_t i = 0; i < header.chunk_count; ++i) {
        ChunkEntry entry{};
        std::byte* const place = &bytes[sizeof header + i * sizeof entry];
        std::memcpy(&entry, place, sizeof entry);
        if (entry.tag == tag) --entry.record_size;
        std::memcpy(place, &entry, sizeof entry);
    }
    header.checksum = container_checksum(header, std::span(bytes).subspan(sizeof header));
    std::memcpy(bytes.data(), &header, sizeof header);
    return bytes;
}

}  // namespace

TEST_CASE("a record that has grown reads from a released file, with its new field's default") {
    using namespace format;
    check_tagged<Car, Part, Probe, Hull, Point, Material, format::Lod, Group, Run, Draw>(
        fixture("car.wreck"));
    check_tagged<state::recording::Setup>(fixture("car.wreckrec"));
    namespace prop = fracture::format;
    const Bytes block = fixture("prop.wreckprop");
    check_growth<prop::Header>(block, prop::header_tag);
    check_growth<prop::Mass>(block, prop::masses_tag);
    check_growth<prop::Draw>(block, prop::draws_tag);
    check_growth<prop::Material>(block, prop::materials_tag);
}

TEST_CASE("saved state that has grown reads from a released file") {
    struct Later {
        std::array<std::byte, 60> released{};
        uint32_t appended = 77;
    } later;
    const Bytes bytes = fixture("prop.breakable");
    const Container file = opened(bytes);
    uint64_t fit = 0;
    find_chunk(file, make_tag("FITS")).copy_to(std::span(&fit, 1));
    const auto read = [&](size_t first_size) {
        return api::read_saved({'W', 'R', 'E', 'C', 'K', 'B', 'R', 'K'}, fit,
                               std::array{api::SavedChunk("BRST", first_size, &later)},
                               bytes.data(), bytes.size());
    };
    CHECK(read(61) == WRECK_ERROR_CORRUPT);
    REQUIRE(read(60) == WRECK_OK);
    CHECK(std::ranges::equal(later.released, find_chunk(file, make_tag("BRST")).bytes));
    CHECK(later.appended == 77);
}

TEST_CASE("records shorter than any release wrote are refused") {
    const Bytes car = shortened(fixture("car.wreck"), format::Car::tag);
    wreck_asset* asset = nullptr;
    CHECK(wreck_asset_load(car.data(), car.size(), nullptr, &asset) == WRECK_ERROR_CORRUPT);
    const Bytes block = shortened(fixture("prop.wreckprop"), fracture::format::header_tag);
    wreck_prop* prop = nullptr;
    CHECK(wreck_prop_load(block.data(), block.size(), nullptr, &prop) == WRECK_ERROR_CORRUPT);
    const Bytes tape = shortened(fixture("car.wreckrec"), state::recording::Setup::tag);
    wreck_recording_info info{};
    CHECK(wreck_recording_get_info(tape.data(), tape.size(), &info, sizeof info) ==
          WRECK_ERROR_CORRUPT);
}

TEST_CASE("a field that a stream's version lacks takes its usual value, and no bits") {
    const auto cross = [](Bits io, uint32_t& added, uint32_t& last) {
        io.added_in<state_version>(added, 5U, [](Bits& bits, uint32_t& x) { bits.number(x); });
        io.number(last);
        return io.hash();
    };
    std::array<std::byte, 16> bytes{};
    uint32_t added = 9;
    uint32_t last = 1234;
    cross(Bits::writer(bytes), added, last);
    added = last = 0;
    cross(Bits::reader(bytes, state_version), added, last);
    CHECK(std::pair(added, last) == std::pair(9U, 1234U));

    Bits::writer(bytes).number(last);
    Bits old = Bits::hasher();
    old.number(last);
    CHECK(cross(Bits::hasher(), added, last) != old.hash());
    cross(Bits::reader(bytes, state_version - 1), added, last);
    CHECK(std::pair(added, last) == std::pair(5U, 1234U));
    CHECK(cross(Bits::hasher(), added, last) == old.hash());
}
