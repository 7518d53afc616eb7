#include "cook/shapes/sheets.hpp"

#include "cook/geometry/blend.hpp"

namespace wreck::cook {
namespace {

constexpr float point_spacing_m = 0.035F;
constexpr float shortest_lid_m = 0.45F;
constexpr float steepest_lid = 0.77F;   // its height over its length; a tailgate stands, and dents
constexpr float highest_waist = 0.85F;  // of the height
constexpr size_t most_lids = 8;

bool is_lid(const Part& part, const Bounds& bounds, float unit) {
    return (part.kind == WRECK_PART_HOOD || part.kind == WRECK_PART_TRUNK) && !bounds.empty() &&
           bounds.size().z > shortest_lid_m * unit &&
           bounds.size().y < steepest_lid * bounds.size().z;
}

// One point for each `share` of area, however large or small the triangles are.
void add_points(SteelSheet& sheet, const Mesh& mesh, const Envelope& envelope, float share) {
    float due = 0.5F;
    for (size_t triangle = 0; triangle < mesh.indices.size() / 3; ++triangle) {
        const Triple t = triangle_of(mesh, triangle);
        const Vec3 area = area_vector(mesh.positions, t);
        due += length(area) / share;
        const auto count = static_cast<int>(due);
        due -= static_cast<float>(count);
        for (int i = 0; i < count; ++i) {
            const Vec3 position = blend(mesh.positions, spread_spot(t, i, count));
            if (envelope.exposure(position) < 0.5F) continue;
            sheet.points.push_back({position, normalize(area) * share, envelope.outward(position)});
        }
    }
}

// Most of what faces up ahead of the cabin is below it. A flat-fronted van has only roof there.
float find_waist(const SheetMetal& skin, const Bounds& cabin, const Bounds& car) {
    std::vector<float> heights;
    for (const SteelSheet& sheet : skin.sheets) {
        for (const SkinPoint& point : sheet.points) {
            if (point.outward.y > 0.7F && point.position.z > cabin.high.z) {
                heights.push_back(point.position.y);
            }
        }
    }
    std::ranges::sort(heights);
    const float middle = car.center().y;
    const float hood = heights.empty() ? middle : heights[heights.size() * 9 / 10];
    return hood < mix(car.low.y, car.high.y, highest_waist) ? std::max(hood, middle) : middle;
}

}  // namespace

SheetMetal find_skin(const Model& model, const Dimensions& dimensions, const Envelope& envelope) {
    SheetMetal skin{{{dimensions.structure}}, std::vector<uint32_t>(model.parts.size())};
    for (size_t part = 1; part < model.parts.size(); ++part) {
        uint32_t& sheet = skin.sheet_of[part] = skin.sheet_of[model.parts[part].parent];
        if (sheet != 0 || skin.sheets.size() > most_lids ||
            !is_lid(model.parts[part], dimensions.parts[part], dimensions.unit)) {
            continue;
        }
        sheet = static_cast<uint32_t>(skin.sheets.size());
        skin.sheets.push_back({dimensions.parts[part]});
    }
    for (const Mesh& mesh : model.meshes) {
        if (mesh.lod != 0 || !is_structure(model, mesh.part) ||
            model.parts[mesh.part].kind == WRECK_PART_GLASS) {
            continue;
        }
        add_points(skin.sheets[skin.sheet_of[mesh.part]], mesh, envelope,
                   square(point_spacing_m * dimensions.unit));
    }
    skin.waist = find_waist(skin, *model.cabin, dimensions.structure);
    return skin;
}

}  // namespace wreck::cook
