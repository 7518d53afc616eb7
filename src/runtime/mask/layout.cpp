#include "runtime/mask/layout.hpp"

#include "runtime/deform/vertices.hpp"
#include "runtime/mask/claims.hpp"

namespace wreck::mask {
namespace {

// Texel coordinates of the nearest texel that is under a triangle.
struct Seed {
    static constexpr int16_t none = -20000;
    int16_t x = none, y = none;
};

struct Face {
    uint32_t first_index, part;
};

bool is_mapped(const Asset& asset, const wreck_mask_settings& settings, const format::Draw& draw) {
    return (draw.flags & (settings.uv_set == 0 ? WRECK_DRAW_HAS_UV0 : WRECK_DRAW_HAS_UV1)) != 0 &&
           (settings.part == WRECK_NONE || settings.part == draw.part) &&
           (settings.material == WRECK_NONE
                ? asset.materials[draw.material].surface == WRECK_SURFACE_PAINT
                : settings.material == draw.material);
}

// What is needed only while a layout is made.
struct Workshop {
    const Lod& lod;
    std::span<const Vec2> uvs;
    Claims claims;
    std::span<Seed> seeds;
    std::span<Vec3> positions;
    std::span<Face> faces;

    void lay_out(Arena& arena, size_t face_count) {
        const size_t texels =
            static_cast<size_t>(claims.width) * static_cast<size_t>(claims.height);
        claims.texels = arena.take<uint32_t>(texels);
        seeds = arena.take<Seed>(texels);
        positions = arena.take<Vec3>(lod.header.vertex_count);
        faces = arena.take<Face>(face_count);
    }

    UvTriangle triangle(uint32_t face) const {
        UvTriangle corners;
        for (size_t i = 0; i < 3; ++i) {
            const uint32_t vertex = lod.indices[faces[face].first_index + i];
            corners.uv[i] = uvs[vertex];
            corners.rest[i] = positions[vertex];
        }
        return claims.in_texels(corners);
    }
};

void gather(const Asset& asset, const wreck_mask_settings& settings, const Workshop& shop) {
    for (const format::Group& group : shop.lod.groups) {
        for (size_t i = 0; i < group.vertices.count; ++i) {
            const VertexBlock& block = shop.lod.vertices[group.first_block + i / block_size];
            shop.positions[group.vertices.first + i] = lane_of(block.position, i % block_size);
        }
    }
    auto next = shop.faces.begin();
    for (const format::Draw& draw : shop.lod.draws) {
        if (!is_mapped(asset, settings, draw)) continue;
        for (uint32_t i = 0; i < draw.indices.count / 3; ++i)
            *next++ = {draw.indices.first + 3 * i, draw.part};
    }
}

int64_t squared_distance(Seed seed, int x, int y) {
    return int64_t{seed.x - x} * (seed.x - x) + int64_t{seed.y - y} * (seed.y - y);
}

// A distance transform: one sweep down and one up, in which each texel tries its neighbours' seeds.
void spread_seeds(const Workshop& shop) {
    const int width = shop.claims.width;
    const int height = shop.claims.height;
    const auto index = [width](int x, int y) { return static_cast<size_t>(y) * width + x; };
    const auto consider = [&](int x, int y, int from_x, int from_y) {
        if (from_x < 0 || from_x >= width || from_y < 0 || from_y >= height) return;
        Seed& own = shop.seeds[index(x, y)];
        const Seed other = shop.seeds[index(from_x, from_y)];
        if (squared_distance(other, x, y) < squared_distance(own, x, y)) own = other;
    };
    for (const int step : {1, -1}) {
        for (int y = step > 0 ? 0 : height - 1; y >= 0 && y < height; y += step) {
            for (int x = 0; x < width; ++x) {
                if (shop.claims.texels[index(x, y)] != unclaimed) {
                    shop.seeds[index(x, y)] = {static_cast<int16_t>(x), static_cast<int16_t>(y)};
                    continue;
                }
                consider(x, y, x - 1, y);
                for (int side = -1; side <= 1; ++side) consider(x, y, x + side, y - step);
            }
            for (int x = width - 1; x >= 0; --x) consider(x, y, x + 1, y);
        }
    }
}

// Padding continues the nearest triangle's plane, so it shows what lies across the seam.
void place_texels(const Workshop& shop, uint32_t padding, Layout& layout) {
    const Grid& grid = layout.asset->car.grid;
    const int64_t furthest = std::min(padding, 8192U);
    for (size_t i = 0; i < layout.texels.size(); ++i) {
        const auto x = static_cast<int>(i % layout.info.width);
        const auto y = static_cast<int>(i / layout.info.width);
        layout.info.used_texels += shop.claims.texels[i] != unclaimed ? 1 : 0;
        layout.info.shared_texels += shop.claims.texels[i] == shared ? 1 : 0;
        const Seed seed = shop.seeds[i];
        if (squared_distance(seed, x, y) > furthest * furthest) continue;
        const Vec2 centre{static_cast<float>(seed.x) + 0.5F, static_cast<float>(seed.y) + 0.5F};
        const uint32_t face = shop.claims.at(centre);
        if (face == shared) continue;
        const UvTriangle triangle = shop.triangle(face);
        const Vec2 on = shop.claims.beside(triangle, centre);
        const Vec3 rest = triangle.rest_at(
            {on.x + static_cast<float>(x - seed.x), on.y + static_cast<float>(y - seed.y)},
            2 * grid.cell);
        const Vec3 steps = (rest - grid.origin) / texel_step(grid);
        for (size_t axis = 0; axis < 3; ++axis) {
            layout.texels[i].place[axis] =
                static_cast<uint16_t>(std::min(65535.0F, std::max(0.0F, steps[axis] + 0.5F)));
        }
        layout.texels[i].part = static_cast<uint16_t>(shop.faces[face].part);
    }
}

// Fills the tiles, and the sources too once there is room for them. Returns how many there are.
size_t list_sources(Layout& layout) {
    const Grid& grid = layout.asset->car.grid;
    uint32_t total = 0;
    for (size_t tile = 0; tile < layout.tiles.size(); ++tile) {
        std::array<uint32_t, size_t{tile_side} * tile_side> found{};
        auto* end = found.data();
        const wreck_rectangle area = tile_rectangle(layout.info, tile);
        for (size_t y = area.y; y < area.y + area.height; ++y) {
            for (const Texel& texel :
                 layout.texels.subspan(y * layout.info.width + area.x, area.width)) {
                if (texel.part == no_part) continue;
                const uint32_t source =
                    uint32_t{texel.part} << brick_bits | grid.brick_at(rest_of(grid, texel));
                if (std::find(found.data(), end, source) == end) *end++ = source;
            }
        }
        layout.tiles[tile] = {total, static_cast<uint32_t>(end - found.data())};
        if (!layout.sources.empty()) std::copy(found.data(), end, layout.sources.begin() + total);
        total += layout.tiles[tile].count;
    }
    return total;
}

Layout* lay_out(Arena& arena, const wreck_mask_settings& settings) {
    const auto layout = arena.take<Layout>(1);
    const auto texels = arena.take<Texel>(size_t{settings.width} * settings.height);
    const auto tiles = arena.take<format::Slice>(size_t{tiles_along(settings.width)} *
                                                 tiles_along(settings.height));
    if (layout.empty()) return nullptr;
    layout[0] = {.info = {settings.width, settings.height}, .texels = texels, .tiles = tiles};
    return layout.data();
}

wreck_result fill_layout(const wreck_mask_settings& settings, size_t face_count, Layout& layout) {
    const Asset& asset = *layout.asset;
    const Lod& lod = asset.lods[settings.lod];
    Workshop shop{lod,
                  settings.uv_set == 0 ? lod.uv0 : lod.uv1,
                  {static_cast<int>(settings.width), static_cast<int>(settings.height)}};
    Arena measure;
    shop.lay_out(measure, face_count);
    const Block scratch = allocate(settings.allocator, measure.used);
    if (scratch.data == nullptr) return WRECK_ERROR_OUT_OF_MEMORY;
    Arena arena{scratch.data};
    shop.lay_out(arena, face_count);
    gather(asset, settings, shop);
    claim_texels(
        shop.claims, static_cast<uint32_t>(face_count),
        [&shop](uint32_t face) { return shop.triangle(face); }, 1.5F * asset.car.grid.cell);
    spread_seeds(shop);
    place_texels(shop, settings.padding, layout);
    release(scratch);

    const size_t count = std::max<size_t>(list_sources(layout), 1);
    layout.sources_block = allocate(settings.allocator, count * sizeof(uint32_t));
    if (layout.sources_block.data == nullptr) return WRECK_ERROR_OUT_OF_MEMORY;
    layout.sources = Arena{layout.sources_block.data}.take<uint32_t>(count);
    list_sources(layout);
    return WRECK_OK;
}

}  // namespace

wreck_result create_layout(const Asset& asset, const wreck_mask_settings& settings,
                           Layout*& layout) {
    const Lod& lod = asset.lods[settings.lod];
    size_t face_count = 0;
    for (const format::Draw& draw : lod.draws) {
        if (is_mapped(asset, settings, draw)) face_count += draw.indices.count / 3;
    }
    if (face_count == 0 || (settings.uv_set == 0 ? lod.uv0 : lod.uv1).empty())
        return WRECK_ERROR_NOT_AVAILABLE;

    Arena measure;
    lay_out(measure, settings);
    const Block block = allocate(settings.allocator, measure.used);
    if (block.data == nullptr) return WRECK_ERROR_OUT_OF_MEMORY;
    Arena arena{block.data};
    Layout* made = lay_out(arena, settings);
    made->block = block;
    made->asset = &asset;
    const wreck_result result = fill_layout(settings, face_count, *made);
    if (result == WRECK_OK) {
        layout = made;
    } else {
        destroy_layout(made);
    }
    return result;
}

void destroy_layout(Layout* layout) {
    if (layout->sources_block.data != nullptr) release(layout->sources_block);
    release(layout->block);
}

}  // namespace wreck::mask
