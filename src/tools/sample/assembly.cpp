#include "tools/sample/assembly.hpp"

#include <map>
#include <utility>

#include "tools/sample/atlas.hpp"
#include "tools/sample/materials.hpp"

namespace wreck::sample {
namespace {

// Paint shows the scratches, so it gets the most texels.
constexpr float unpainted_uv_scale = 0.28F;
constexpr float glass_uv_scale = 0.6F;

Vec3 across(Vec3 p) { return {0 - p.x, p.y, p.z}; }

// glTF's convention: the tangent follows u, and the bitangent points against v.
std::vector<Vec4> tangents_of(const Patch& patch) {
    std::vector<Vec3> along_u(patch.vertices.size());
    for (const Triangle& triangle : patch.triangles) {
        const Vertex& a = patch.vertices[triangle.corners[0]];
        const Vertex& b = patch.vertices[triangle.corners[1]];
        const Vertex& c = patch.vertices[triangle.corners[2]];
        const Vec3 direction = normalize((c.position - a.position) * (b.uv.y - a.uv.y) -
                                         (b.position - a.position) * (c.uv.y - a.uv.y));
        for (const uint32_t corner : triangle.corners) along_u[corner] += direction;
    }
    std::vector<Vec4> tangents;
    for (size_t i = 0; i < along_u.size(); ++i) {
        const Vec3 normal = patch.vertices[i].normal;
        const Vec3 t = normalize(cross(cross(normal, along_u[i]), normal), perpendicular(normal));
        tangents.push_back({t.x, t.y, t.z, 1});
    }
    return tangents;
}

void append(cook::Mesh& mesh, const Patch& patch) {
    const auto first = static_cast<uint32_t>(mesh.positions.size());
    for (const Vertex& vertex : patch.vertices) {
        mesh.positions.push_back(vertex.position);
        mesh.normals.push_back(vertex.normal);
        mesh.uv0.push_back(vertex.uv);
    }
    for (const Vec4& tangent : tangents_of(patch)) mesh.tangents.push_back(tangent);
    for (const Triangle& triangle : patch.triangles) {
        for (const uint32_t corner : triangle.corners) mesh.indices.push_back(first + corner);
    }
}

}  // namespace

Assembly::Assembly() {
    model_.preview.materials = make_materials();
    part("body", WRECK_PART_BODY);
}

Twin Assembly::part(const std::string& name, uint32_t kind, Twin parent) {
    const auto index = static_cast<uint32_t>(model_.parts.size());
    model_.parts.push_back({.name = name, .kind = kind, .parent = parent.left});
    return {index, index};
}

Twin Assembly::pair(const std::string& name, uint32_t kind, Twin parent,
                    const std::string& suffix) {
    return {part(name + "_left" + suffix, kind, parent).left,
            part(name + "_right" + suffix, kind, {parent.right, parent.right}).left};
}

Twin Assembly::find(const std::string& name) const {
    const auto found = std::ranges::find(model_.parts, name, &cook::Part::name);
    if (found == model_.parts.end()) throw cook::Error("the sample car has no part " + name);
    const auto index = static_cast<uint32_t>(found - model_.parts.begin());
    return {index, index};
}

Twin Assembly::find_pair(const std::string& name) const {
    return {find(name + "_left").left, find(name + "_right").left};
}

void Assembly::set_joint(Twin twin, const cook::Joint& joint) {
    cook::Joint other = joint;
    other.anchor = across(joint.anchor);
    other.second_anchor = across(joint.second_anchor);
    other.axis = -across(joint.axis);
    model_.parts[twin.right].joint = other;
    model_.parts[twin.left].joint = joint;
}

void Assembly::add_points(const std::string& name, Twin twin, Vec3 position, Vec3 direction) {
    model_.points.push_back({name + "_left", twin.left, position, direction});
    model_.points.push_back({name + "_right", twin.right, across(position), across(direction)});
}

void Assembly::add_both(Twin twin, Finish finish, Shape shape) {
    for (Patch& patch : shape) {
        for (auto& [position, normal, uv] : patch.vertices) {
            // The halves meet smoothly.
            if (position.x == 0 && std::abs(normal.x) < 0.3F) {
                normal = normalize(Vec3{0, normal.y, normal.z});
            }
        }
    }
    add(twin, finish, shape);
    add({twin.right, twin.right}, finish, mirrored(std::move(shape)));
}

void Assembly::add(Twin twin, Finish finish, const Shape& shape) {
    const float scale = finish == Finish::paint   ? 1
                        : finish == Finish::glass ? glass_uv_scale
                                                  : unpainted_uv_scale;
    for (const Patch& whole : finished(finish, shape)) {
        Patch patch = extract(whole, {});
        if (patch.triangles.empty()) continue;
        // In glTF v runs down the picture.
        for (Vertex& vertex : patch.vertices) {
            vertex.uv = {vertex.uv.x * scale, -vertex.uv.y * scale};
        }
        patches_.push_back(std::move(patch));
        owners_.push_back(twin.left);
    }
}

void Assembly::set_rigid(Twin twin) {
    model_.parts[twin.left].rigid = model_.parts[twin.right].rigid = true;
}

void Assembly::set_mass(Twin twin, float mass_kg) {
    model_.parts[twin.left].mass = model_.parts[twin.right].mass = mass_kg;
}

void Assembly::set_covers(Twin twin, std::initializer_list<Twin> covers) {
    for (const Twin cover : covers) model_.parts[twin.left].covered_by.push_back(cover.left);
}

cook::Model Assembly::finish() && {
    pack_atlas(patches_);
    std::map<std::pair<uint32_t, uint32_t>, cook::Mesh> meshes;  // by part and material
    for (size_t i = 0; i < patches_.size(); ++i) {
        for (uint32_t material = 0; material < model_.preview.materials.size(); ++material) {
            const Patch patch = extract(patches_[i], static_cast<Finish>(material));
            if (!patch.triangles.empty()) append(meshes[{owners_[i], material}], patch);
        }
    }
    for (auto& [key, mesh] : meshes) {
        mesh.part = key.first;
        mesh.material = key.second;
        mesh.name = model_.parts[mesh.part].name + "_" + model_.preview.materials[key.second].name;
        model_.meshes.push_back(std::move(mesh));
    }
    return std::move(model_);
}

}  // namespace wreck::sample
