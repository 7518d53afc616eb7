#include "cook/model/check.hpp"

#include <set>

#include "runtime/base/functions.hpp"

namespace wreck::cook {
namespace {

constexpr float farthest_m = 1000;

void require(bool holds, const std::string& subject, const char* fault) {
    if (!holds) throw Error(subject + " " + fault);
}

bool is_near(Vec3 v) { return is_finite(v) && length(v) <= farthest_m; }

void check_mesh(const Model& model, const Mesh& mesh) {
    const std::string name = "mesh \"" + mesh.name + "\"";
    const size_t count = mesh.positions.size();
    const auto optional = [count](const auto& values) {
        return values.empty() || values.size() == count;
    };
    const auto finite2 = [](Vec2 v) { return is_finite({v.x, v.y, 0}); };
    const auto finite4 = [](Vec4 v) { return is_finite({v.x, v.y, v.z}) && std::isfinite(v.w); };
    require(mesh.part < model.parts.size(), name, "names a part that does not exist");
    require(mesh.material < model.preview.materials.size(), name,
            "names a material that does not exist");
    require(mesh.lod < max_lods, name, "is in a LOD past the limit of 8");
    require(mesh.normals.size() == count && optional(mesh.tangents) && optional(mesh.uv0) &&
                optional(mesh.uv1) && optional(mesh.colors),
            name, "has attributes of different lengths");
    require(mesh.indices.size() % 3 == 0 &&
                std::ranges::all_of(mesh.indices, [count](uint32_t i) { return i < count; }),
            name, "has indices that are not triangles of its vertices");
    require(std::ranges::all_of(mesh.positions, is_near), name,
            "has a position that is not finite, or is over 1 km from the origin");
    require(std::ranges::all_of(mesh.normals, is_near) &&
                std::ranges::all_of(mesh.tangents, finite4) &&
                std::ranges::all_of(mesh.uv0, finite2) && std::ranges::all_of(mesh.uv1, finite2) &&
                std::ranges::all_of(mesh.colors, finite4),
            name, "has an attribute that is not finite");
    for (size_t k = 0; k < mesh.shapes.size(); ++k) {
        const bool expected = !mesh.shapes[0].empty() && k < model.shape_count;
        require(mesh.shapes[k].size() == (expected ? count : 0) &&
                    std::ranges::all_of(mesh.shapes[k], is_near),
                name, "needs a finite offset for every vertex in each crash shape, or none at all");
    }
}

void check_part(const Model& model, size_t index) {
    const Part& part = model.parts[index];
    const std::string name = "part \"" + part.name + "\"";
    require(index == 0 ? part.kind == WRECK_PART_BODY : part.parent < index, name,
            "must come after its parent, with the body first");
    require(part.kind <= WRECK_PART_SPINNER || part.kind >= WRECK_PART_USER, name,
            "has an unknown kind");
    require(!part.mass || (*part.mass > 0 && *part.mass <= 1e9F), name, "needs a mass above 0");
    for (const uint32_t cover : part.covered_by) {
        require(cover < model.parts.size(), name, "is covered by a part that does not exist");
    }
    const Thresholds& t = part.thresholds;
    for (const std::optional<float> threshold : {t.loosen, t.detach, t.crack, t.shatter}) {
        require(threshold.value_or(1) > 0, name, "needs thresholds above 0");
    }
    if (!part.joint) return;
    const Joint& j = *part.joint;
    require(j.type <= WRECK_JOINT_TWO_MOUNTS && is_near(j.anchor) && is_near(j.second_anchor) &&
                is_near(j.axis),
            name, "has a joint of unknown type, or one that is not finite");
    require(j.min_angle >= -2 * pi && j.min_angle <= 0 && j.max_angle >= 0 && j.max_angle <= 2 * pi,
            name, "needs joint limits on either side of 0, and within a turn");
    require(j.restitution >= 0 && j.restitution <= 1 && j.damping >= 0 && j.damping <= 1000, name,
            "needs a restitution from 0 to 1 and a damping from 0 to 1,000");
}

}  // namespace

void check_model(const Model& model) {
    const std::string name = "the model";
    require(!model.parts.empty() && model.parts.size() <= max_parts, name,
            "needs 1 to 1,024 parts");
    require(model.shape_count == 1 || model.shape_count == 3, name,
            "needs one crash shape or three");
    size_t triangles = 0;
    for (const Mesh& mesh : model.meshes) triangles += mesh.indices.size() / 3;
    require(triangles <= max_triangles, name, "has over 5 million triangles; decimate it");
    for (const float stiffness : model.stiffness) {
        require(stiffness >= 1e-4F && stiffness <= 1e4F, name,
                "needs stiffnesses from 0.0001 to 10,000");
    }
    std::set<std::string> names;
    for (size_t part = 0; part < model.parts.size(); ++part) {
        check_part(model, part);
        require(names.insert(model.parts[part].name).second,
                "part \"" + model.parts[part].name + "\"", "shares its name with another");
    }
    std::set<uint32_t> lods;
    for (const Mesh& mesh : model.meshes) {
        check_mesh(model, mesh);
        if (!mesh.indices.empty()) lods.insert(mesh.lod);
    }
    require(!lods.empty(), name, "has no triangles");
    require(*lods.rbegin() + 1 == lods.size(), name, "skips a LOD; number them from 0");
    for (const Point& point : model.points) {
        require(
            point.part < model.parts.size() && is_near(point.position) && is_near(point.direction),
            "point \"" + point.name + "\"", "needs a part that exists and finite coordinates");
    }
}

}  // namespace wreck::cook
