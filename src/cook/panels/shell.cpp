#include "cook/panels/shell.hpp"

#include "cook/geometry/boxes.hpp"
#include "cook/geometry/mesh_tools.hpp"

namespace wreck::cook {
namespace {

constexpr float texels_along = 320;      // the longest side
constexpr float grazing_cosine = 0.25F;  // a view more oblique than this cannot judge a surface
constexpr float from_below = 0.3F;       // its say, since a car with no floor shows its inside

bool is_on_top(const DepthView& view, Vec3 point) {
    return dot(point, view.toward) + 0.2F * view.texel >= view.lowest_around(point);
}

// Appends copies of the vertices that the turned triangles use.
void turn_over(Mesh& mesh, std::span<const uint32_t> triangles) {
    std::vector<uint32_t> copies(mesh.positions.size(), WRECK_NONE);
    for (const size_t triangle : triangles) {
        const std::span corners(&mesh.indices[3 * triangle], 3);
        for (uint32_t& corner : corners) {
            if (copies[corner] == WRECK_NONE) {
                copies[corner] = add_vertex(mesh, mesh, {{corner, corner, corner}});
                mesh.normals.back() = -mesh.normals.back();
                if (!mesh.tangents.empty()) {
                    Vec4& t = mesh.tangents.back();
                    t = {-t.x, -t.y, -t.z, -t.w};
                }
            }
            corner = copies[corner];
        }
        std::swap(corners[1], corners[2]);
    }
    mesh = with_triangles(mesh, mesh.indices);
}

}  // namespace

bool is_bodywork(const Model& model, uint32_t part) {
    const uint32_t kind = model.parts[part].kind;
    return kind != WRECK_PART_WHEEL && kind != WRECK_PART_SPINNER && kind != WRECK_PART_MIRROR &&
           kind != WRECK_PART_SPOILER && kind != WRECK_PART_EXHAUST &&
           !model.parts[part].rigid.value_or(false);
}

Shell::Shell(const Model& model, const std::function<bool(uint32_t part)>& wanted) {
    for (uint32_t m = 0; m < model.meshes.size(); ++m) {
        const Mesh& mesh = model.meshes[m];
        if (!is_as_new(mesh) || !wanted(mesh.part)) continue;
        const auto base = static_cast<uint32_t>(positions.size());
        positions.insert(positions.end(), mesh.positions.begin(), mesh.positions.end());
        for (uint32_t t = 0; t < mesh.indices.size() / 3; ++t) {
            const auto [a, b, c] = triangle_of(mesh, t);
            triangles.push_back({base + a, base + b, base + c});
            origins.push_back({m, t});
        }
    }
    for (const Vec3 position : positions) bounds_.add(position);
    if (bounds_.empty()) bounds_.add({});
    std::vector<Vec3> directions(side_directions.begin(), side_directions.end());
    for (const float y : {0.8F, -0.6F}) {
        for (const float x : {1.0F, -1.0F}) {
            for (const float z : {1.0F, -1.0F}) directions.push_back(normalize(Vec3{x, y, z}));
        }
    }
    const float texel = std::max(largest(bounds_.size()), 1e-6F) / texels_along;
    for (const Vec3 toward : directions) {
        views_.push_back(draw_depths(positions, triangles, bounds_, toward, texel));
    }
}

std::optional<float> Shell::reach(uint32_t side, Vec3 point) const {
    const DepthView& view = views_[side];
    const float height = view.heights[view.index(point)];
    if (height == DepthView::nothing) return std::nullopt;
    return side % 2 == 0 ? height : -height;
}

bool Shell::shows(Vec3 point) const {
    return std::ranges::any_of(views_, [point](const DepthView& view) {
        return view.toward.y >= 0 && dot(point, view.toward) > view.lowest_around(point);
    });
}

bool Shell::shows_side(Vec3 point, Vec3 normal) const {
    return std::ranges::any_of(views_, [&](const DepthView& view) {
        return dot(normal, view.toward) >= grazing_cosine && is_on_top(view, point);
    });
}

float Shell::facing(Vec3 point, Vec3 normal) const {
    float votes = 0;
    for (const DepthView& view : views_) {
        const float cosine = dot(normal, view.toward);
        if (std::abs(cosine) < grazing_cosine || !is_on_top(view, point)) continue;
        votes += cosine * (view.toward.y < 0 ? from_below : 1);
    }
    return votes > 0 ? 1.0F : votes < 0 ? -1.0F : 0.0F;
}

std::optional<float> Shell::extent_of(const Bounds& box, Vec3 facing, float least_area,
                                      float share) const {
    constexpr float least_cosine = 0.5F;
    std::vector<std::pair<float, float>> found;  // how far back, and area
    float total = 0;
    for (const Triple& triangle : triangles) {
        const Vec3 area = area_vector(positions, triangle);
        const Vec3 center = blend(positions, {triangle, Vec3{1, 1, 1} / 3});
        if (!box.contains(center) || dot(area, facing) <= least_cosine * length(area)) continue;
        found.emplace_back(-dot(center, facing), length(area));
        total += length(area);
    }
    if (total < least_area) return std::nullopt;
    std::ranges::sort(found);
    float passed = 0;
    for (const auto& [back, area] : found) {
        passed += area;
        if (passed >= share * total) return -back * (facing.x + facing.y + facing.z);
    }
    return std::nullopt;
}

void face_outwards(Model& model) {
    const auto is_double_sided = [&model](const Mesh& mesh) {
        return model.preview.materials[mesh.material].double_sided;
    };
    if (std::ranges::none_of(model.meshes, is_double_sided)) return;
    const Shell whole(model, [](uint32_t) { return true; });
    for (Mesh& mesh : model.meshes) {
        if (!is_double_sided(mesh)) continue;
        // A wheel is seen from all round once its fender has gone, or it has.
        std::optional<Shell> alone;
        if (model.parts[mesh.part].kind == WRECK_PART_WHEEL)
            alone.emplace(model, [&mesh](uint32_t part) { return part == mesh.part; });
        const Shell& shell = alone ? *alone : whole;
        std::vector<uint32_t> backwards;
        for (uint32_t t = 0; t < mesh.indices.size() / 3; ++t) {
            const Triple corners = triangle_of(mesh, t);
            const Vec3 normal = normalize(area_vector(mesh.positions, corners));
            const auto facing_at = [&](Vec3 weights) {
                return shell.facing(blend(mesh.positions, {corners, weights}), normal);
            };
            if (facing_at({0.6F, 0.2F, 0.2F}) + facing_at({0.2F, 0.6F, 0.2F}) +
                    facing_at({0.2F, 0.2F, 0.6F}) <
                0) {
                backwards.push_back(t);
            }
        }
        if (!backwards.empty()) turn_over(mesh, backwards);
    }
}

}  // namespace wreck::cook
