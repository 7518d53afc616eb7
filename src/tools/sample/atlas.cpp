#include "tools/sample/atlas.hpp"

#include <tuple>

namespace wreck::sample {
namespace {

constexpr float padding = 4.0F / 2048;  // between islands: four texels of a 2048 texture

struct Island {
    size_t patch = 0;
    Bounds bounds;
    Vec2 corner;
};

Bounds uv_bounds(const Patch& patch) {
    Bounds bounds;
    for (const Vertex& vertex : patch.vertices) bounds.add({vertex.uv.x, vertex.uv.y, 0});
    return bounds;
}

// Puts each island on the first shelf with room for it. They come tallest first.
bool shelve(std::span<Island> islands, float scale) {
    std::vector<Vec2> shelves;  // where the next island on each would go
    float top = padding;
    for (Island& island : islands) {
        const Vec3 size = island.bounds.size() * scale + Vec3{padding, padding, 0};
        auto shelf = std::ranges::find_if(shelves, [&](Vec2 at) { return at.x + size.x <= 1; });
        if (shelf == shelves.end()) {
            shelf = shelves.insert(shelves.end(), {padding, top});
            top += size.y;
            if (top > 1 || padding + size.x > 1) return false;
        }
        island.corner = *shelf;
        shelf->x += size.x;
    }
    return true;
}

}  // namespace

void pack_atlas(std::span<Patch> patches) {
    std::vector<Island> islands;
    for (size_t i = 0; i < patches.size(); ++i) {
        const Vec3 size = uv_bounds(patches[i]).size();
        if (size.y > size.x) {
            for (Vertex& vertex : patches[i].vertices) vertex.uv = {vertex.uv.y, -vertex.uv.x};
        }
        islands.push_back({i, uv_bounds(patches[i]), {}});
    }
    std::ranges::sort(islands, {}, [](const Island& island) {
        return std::tuple{-island.bounds.size().y, island.patch};
    });

    float scale = 0.25F;  // of the atlas per metre
    while (!shelve(islands, scale)) scale *= 0.99F;
    for (const Island& island : islands) {
        for (Vertex& vertex : patches[island.patch].vertices) {
            vertex.uv = {island.corner.x + (vertex.uv.x - island.bounds.low.x) * scale,
                         island.corner.y + (vertex.uv.y - island.bounds.low.y) * scale};
        }
    }
}

}  // namespace wreck::sample
