// A cooked prop in memory.
#pragma once

#include "runtime/base/memory.hpp"
#include "runtime/base/space.hpp"
#include "runtime/fracture/format.hpp"

struct wreck_prop {
    wreck::Block block;
    wreck::Space space;
    uint64_t hash = 0;
    wreck::fracture::format::Header header;
    wreck::fracture::format::Mass whole;  // the sum of the pieces

    std::span<wreck::fracture::format::Mass> masses;
    std::span<wreck::fracture::format::Look> looks;
    std::span<wreck::Vec3> hulls;

    bool has_render = false;
    std::span<wreck::fracture::format::Material> materials;
    std::span<char> names;
    std::span<wreck::fracture::format::Draw> draws;
    std::span<uint32_t> indices;
    std::span<wreck::Vec3> positions, normals;
    std::span<wreck::Vec4> tangents, colors;  // these four may be empty
    std::span<wreck::Vec2> uv0, uv1;

    std::span<std::byte> preview;
};

namespace wreck::fracture {

using Prop = wreck_prop;

wreck_result load_prop(std::span<const std::byte> bytes, const wreck_asset_settings& settings,
                       Prop*& prop);

// Row by row, in the host's axes and unit.
void inertia_out(const Space& space, const format::Mass& mass, std::span<float, 9> inertia);

}  // namespace wreck::fracture
