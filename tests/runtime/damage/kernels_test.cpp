// Each instruction set that this processor has, against the portable kernels or a plain search.
#include "runtime/kernels/kernels.hpp"

#include "rig.hpp"
#include "runtime/asset/grid.hpp"

using namespace wreck;
using namespace wreck::test;

namespace {

std::vector<uint32_t> instruction_sets() {
    std::vector<uint32_t> found;
    for (uint32_t simd = WRECK_SIMD_BEST; simd <= WRECK_SIMD_AVX512; ++simd) {
        if (find_kernels(simd) != nullptr) found.push_back(simd);
    }
    return found;
}

// A car that is written after each of the same 25 hits.
struct Battered {
    explicit Battered(uint32_t simd) : settings(with_simd(simd)), rig(car(), &settings) {
        Random random{5};
        for (int i = 0; i < 25; ++i) {
            rig.hit_at_random(random, 10);
            written.push_back(rig.write());
        }
    }

    static wreck_vehicle_settings with_simd(uint32_t simd) {
        auto made = host::get<wreck_vehicle_settings>(wreck_vehicle_settings_defaults);
        made.simd = simd;
        return made;
    }

    // The whole of a buffer, with the bytes between its tangents.
    std::vector<uint8_t> tangents(uint32_t format, uint32_t stride) const {
        std::vector<uint8_t> bytes(rig.rest.size() * 20, 0xAB);
        auto target = host::get<wreck_vertex_target>(wreck_vertex_target_defaults);
        target.tangents = {bytes.data(), bytes.size(), stride, format};
        host::check(wreck_vehicle_write_vertices(rig.car, &target));
        return bytes;
    }

    wreck_vehicle_settings settings;
    Rig rig;
    std::vector<uint32_t> written;
};

// Wider than the 32 bits of a word of recent nodes.
constexpr NodeBox grid{{0, 0, 0}, {69, 12, 20}};

NodeBox random_box(Random& random, uint32_t widest, uint32_t longest) {
    NodeBox box;
    for (size_t i = 0; i < 3; ++i) {
        box.low[i] = static_cast<int32_t>(random.below(static_cast<uint32_t>(grid.high[i])));
        box.high[i] =
            box.low[i] + 1 + static_cast<int32_t>(random.below(i == 0 ? widest : longest));
    }
    return intersect(box, grid);
}

// A round stroke on clean paint, with one node to a metre.
struct Stroked {
    static constexpr size_t recent_in_slab = grid.extent(1) + 1;

    Stroked(const Kernels& kernels, Vec3 center, float radius) {
        const Changed changed =
            kernels.brush({.nodes = {.low = {0, 0, 0},
                                     .high = {grid.high[0], grid.high[1], grid.high[2]},
                                     .row = grid.extent(0),
                                     .slab = grid.extent(0) * grid.extent(1),
                                     .paint = paint.data(),
                                     .to_footprint = {{0, 0, 1, -center.z},
                                                      {1, 0, 0, -center.x},
                                                      {0, 1, 0, -center.y}},
                                     .recent = recent.data(),
                                     .recent_in_slab = recent_in_slab},
                           .margin = radius,
                           .depth = radius,
                           .add = {100, 0, 0}});
        box = {std::to_array(changed.low), std::to_array(changed.high)};
    }

    bool has_marked(const NodeBox& nodes) const {
        bool any = false;
        for_each_node(nodes, [&](int32_t x, int32_t y, int32_t z) {
            any |= paint[3 * grid.index(x, y, z)] != 0;
        });
        return any;
    }

    std::vector<uint8_t> paint = std::vector<uint8_t>(3 * (grid.count() + kernel_overrun));
    std::vector<uint32_t> recent = std::vector<uint32_t>(recent_in_slab * (grid.extent(2) + 1));
    NodeBox box;
};

}  // namespace

TEST_CASE("every instruction set gives the portable bits, in every format") {
    const Battered portable(WRECK_SIMD_PORTABLE);
    REQUIRE(portable.rig.deepest() > 0.2F);
    for (const uint32_t simd : instruction_sets()) {
        CAPTURE(simd);
        const Battered fast(simd);
        CHECK(fast.rig.hash() == portable.rig.hash());
        CHECK(fast.written == portable.written);
        CHECK(same_bits(fast.rig.positions, portable.rig.positions));
        CHECK(same_bits(fast.rig.normals, portable.rig.normals));
        CHECK(same_bits(fast.rig.tangents, portable.rig.tangents));
        CHECK(same_bits(fast.rig.paint, portable.rig.paint));
        for (uint32_t format = 0; format <= WRECK_FORMAT_OCTAHEDRAL_TANGENT; ++format) {
            CAPTURE(format);
            for (const uint32_t stride : {0U, 20U})
                CHECK(same_bits(fast.tangents(format, stride), portable.tangents(format, stride)));
        }
    }
}

TEST_CASE("the blocks chosen after a stroke are those that read a node which it changed") {
    const Kernels& kernels = *find_kernels(GENERATE(from_range(instruction_sets())));
    Random random{11};
    size_t marked = 0, spared_within_box = 0;
    for (int round = 0; round < 200; ++round) {
        const Stroked stroked(kernels,
                              {random.between(0, 69), random.between(0, 12), random.between(0, 20)},
                              random.between(2, 7));
        const OverlapTest overlaps(stroked.box);
        const size_t first = random.below(5), count = 1 + random.below(64);
        std::vector<SmallBox> reaches(first + count + kernel_overrun);
        for (size_t i = first; i < first + count; ++i)
            reaches[i] =
                SmallBox(i % 4 == 0 ? random_box(random, 50, 9) : random_box(random, 8, 5));

        const uint64_t chosen = kernels.sift(
            {reaches.data(), overlaps.limits(), stroked.recent.data(), Stroked::recent_in_slab},
            first, count);
        REQUIRE(chosen >> (count - 1) <= 1);
        for (size_t i = 0; i < count; ++i) {
            const NodeBox reach = reaches[first + i].box();
            const bool is_chosen = (chosen >> i & 1) != 0;
            // Only a large block may be chosen for nothing.
            if (stroked.has_marked(reach)) {
                REQUIRE(is_chosen);
                ++marked;
            } else if (reach.extent(0) <= 9 && std::max(reach.extent(1), reach.extent(2)) <= 6) {
                REQUIRE_FALSE(is_chosen);
                spared_within_box += overlaps(reaches[first + i]) ? 1 : 0;
            }
        }
    }
    CHECK(marked > 200);
    CHECK(spared_within_box > 20);
}
