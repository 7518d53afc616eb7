#include "cook/guess/box_car.hpp"

#include <map>

#include "cook/rig/rig.hpp"
#include "runtime/base/functions.hpp"

namespace wreck::test {
namespace {

using namespace cook;

void add_triangle(Mesh& mesh, Vec3 a, Vec3 b, Vec3 c) {
    for (const Vec3 corner : {a, b, c}) {
        mesh.indices.push_back(static_cast<uint32_t>(mesh.positions.size()));
        mesh.positions.push_back(corner);
        mesh.normals.push_back(normalize(cross(b - a, c - a)));
    }
}

// A closed prism from `ring` along `axis`; the ring runs counter-clockwise about it.
void add_prism(Scene& scene, uint32_t node, uint32_t material, const std::vector<Vec3>& ring,
               Vec3 axis) {
    Mesh mesh{.part = node, .material = material};
    for (size_t i = 0; i < ring.size(); ++i) {
        const Vec3 a = ring[i];
        const Vec3 b = ring[(i + 1) % ring.size()];
        add_triangle(mesh, a, b, b + axis);
        add_triangle(mesh, a, b + axis, a + axis);
        if (i == 0 || i + 1 == ring.size()) continue;
        add_triangle(mesh, ring[0], b, a);
        add_triangle(mesh, ring[0] + axis, a + axis, b + axis);
    }
    scene.meshes.push_back(std::move(mesh));
}

void add_side(Scene& scene, float side, const std::string& letter) {
    const auto add = [&](const std::string& name, uint32_t material, Vec3 low, Vec3 high) {
        Bounds box;
        box.add({side * low.x, low.y, low.z});
        box.add({side * high.x, high.y, high.z});
        add_box(scene, add_node(scene, name + letter), material, box);
    };
    add("Door_", paint, {0.86F, 0.3F, -0.4F}, {0.9F, 0.9F, 0.7F});
    add("Handle_", chrome, {0.901F, 0.78F, -0.3F}, {0.91F, 0.81F, -0.15F});
    add("Window_", glass, {0.86F, 0.91F, -0.38F}, {0.87F, 1.36F, 0.5F});
    add("Mirror_", paint, {0.88F, 0.92F, 0.58F}, {1.06F, 1.04F, 0.66F});
    add("Headlight_", white_lamp, {0.5F, 0.6F, 2.151F}, {0.8F, 0.72F, 2.17F});
    add("Taillight_", red_lamp, {0.5F, 0.65F, -2.17F}, {0.8F, 0.77F, -2.151F});
    add("Seat_", cloth, {0.1F, 0.86F, -0.5F}, {0.6F, 1.2F, -0.35F});
    for (const auto& [end, z] : {std::pair("F", 1.45F), std::pair("R", -1.25F)}) {
        const uint32_t wheel = add_node(scene, "Wheel_" + (end + letter));
        add_cylinder(scene, wheel, rubber, {side * 0.78F, 0.32F, z}, {0.11F, 0, 0}, 0.32F);
        add_cylinder(scene, wheel, chrome, {side * 0.8F, 0.32F, z}, {0.1F, 0, 0}, 0.2F);
    }
}

bool same(const Bounds& a, const Bounds& b) { return a.low == b.low && a.high == b.high; }

bool same(const Joint& a, const Joint& b) {
    return a.type == b.type && a.anchor == b.anchor && a.second_anchor == b.second_anchor &&
           a.axis == b.axis && a.min_angle == b.min_angle && a.max_angle == b.max_angle &&
           a.restitution == b.restitution && a.damping == b.damping;
}

}  // namespace

uint32_t add_node(Scene& scene, const std::string& name, uint32_t parent) {
    scene.nodes.push_back({name, scene.nodes.empty() ? WRECK_NONE : parent});
    return static_cast<uint32_t>(scene.nodes.size() - 1);
}

uint32_t node_named(const Scene& scene, const std::string& name) {
    const auto found = std::ranges::find(scene.nodes, name, &Node::name);
    if (found == scene.nodes.end()) throw std::logic_error("no node " + name);
    return static_cast<uint32_t>(found - scene.nodes.begin());
}

void add_box(Scene& scene, uint32_t node, uint32_t material, const Bounds& box) {
    const auto [low, high] = box;
    add_prism(scene, node, material,
              {low, {high.x, low.y, low.z}, {high.x, high.y, low.z}, {low.x, high.y, low.z}},
              {0, 0, box.size().z});
}

void add_cylinder(Scene& scene, uint32_t node, uint32_t material, Vec3 center, Vec3 half_axis,
                  float radius) {
    constexpr int sides = 16;
    const Vec3 axis = normalize(half_axis);
    std::vector<Vec3> ring;
    for (int i = 0; i < sides; ++i) {
        const Quat turn = from_axis_angle(axis, 2 * pi * static_cast<float>(i) / sides);
        ring.push_back(center - half_axis + rotate(turn, perpendicular(axis)) * radius);
    }
    add_prism(scene, node, material, ring, half_axis * 2);
}

Scene box_car() {
    Scene scene;
    scene.preview.materials = {
        {.name = "Paint", .base_color = {0.1F, 0.3F, 0.1F, 1}},
        {.name = "Glass", .base_color = {0.5F, 0.6F, 0.7F, 0.3F}, .alpha_mode = AlphaMode::blend},
        {.name = "Rubber", .base_color = {0, 0, 0, 1}},
        {.name = "Chrome", .base_color = {0.4F, 0.4F, 0.4F, 1}, .metallic = 1},
        {.name = "Cloth", .base_color = {0.2F, 0.1F, 0, 1}},
        {.name = "Red", .base_color = {0.8F, 0, 0, 1}},
        {.name = "White"}};
    add_node(scene, "Car");
    const auto add = [&scene](const std::string& name, uint32_t material, Vec3 low, Vec3 high) {
        add_box(scene, add_node(scene, name), material, {low, high});
    };
    add("Body", paint, {-0.85F, 0.22F, -2.15F}, {0.85F, 0.85F, 2.15F});
    add("Roof", paint, {-0.85F, 0.86F, -1.3F}, {0.85F, 1.42F, -0.55F});
    add("Visor", paint, {-0.85F, 1.38F, -0.54F}, {0.85F, 1.42F, 0.55F});
    add("Windshield", glass, {-0.8F, 0.86F, 0.53F}, {0.8F, 1.37F, 0.55F});
    add("Hood", paint, {-0.7F, 0.851F, 0.8F}, {0.7F, 0.87F, 2.1F});
    add("Trunk", paint, {-0.7F, 0.851F, -2.1F}, {0.7F, 0.95F, -1.35F});
    add("Bumper_Front", chrome, {-0.88F, 0.3F, 2.16F}, {0.88F, 0.45F, 2.25F});
    add("Bumper_Rear", chrome, {-0.88F, 0.3F, -2.25F}, {0.88F, 0.45F, -2.16F});
    add("Inside_Mirror", chrome, {-0.1F, 1.28F, 0.45F}, {0.1F, 1.34F, 0.47F});
    add_cylinder(scene, add_node(scene, "Steering_Wheel"), rubber, {0.35F, 1.05F, 0.3F},
                 {0, 0, 0.02F}, 0.18F);
    add_cylinder(scene, add_node(scene, "Exhaust"), chrome, {-0.4F, 0.17F, -1.8F}, {0, 0, 0.4F},
                 0.04F);
    add_side(scene, 1, "L");
    add_side(scene, -1, "R");
    return scene;
}

void disguise(Scene& scene, uint32_t forward, uint32_t up, float scale, Vec3 origin) {
    const auto direction = [](uint32_t axis) {
        Vec3 v;
        v[axis / 2] = axis % 2 == 0 ? 1 : -1;
        return v;
    };
    const auto turn = [y = direction(up), z = direction(forward)](Vec3 v) {
        return cross(y, z) * v.x + y * v.y + z * v.z;
    };
    for (Mesh& mesh : scene.meshes) {
        for (Vec3& p : mesh.positions) p = (turn(p) + origin) * scale;
        for (Vec3& n : mesh.normals) n = turn(n);
        for (Vec3& offset : mesh.shapes[0]) offset = turn(offset) * scale;
        for (Vec4& t : mesh.tangents) {
            const Vec3 v = turn({t.x, t.y, t.z});
            t = {v.x, v.y, v.z, t.w};
        }
    }
}

void erase_names(Scene& scene) {
    for (Node& node : scene.nodes) node.name = "Object";
    for (Material& material : scene.preview.materials) material.name = "Material";
}

void merge_by_material(Scene& scene) {
    std::map<uint32_t, Mesh> merged;
    for (const Mesh& mesh : scene.meshes) {
        Mesh& into = merged[mesh.material];
        into.material = mesh.material;
        for (size_t i = 0; i < mesh.indices.size(); i += 3) {
            add_triangle(into, mesh.positions[mesh.indices[i]], mesh.positions[mesh.indices[i + 1]],
                         mesh.positions[mesh.indices[i + 2]]);
        }
    }
    scene.nodes.resize(1);
    scene.meshes.clear();
    for (auto& entry : merged) scene.meshes.push_back(std::move(entry.second));
}

size_t Imported::count(uint32_t kind) const {
    return static_cast<size_t>(std::ranges::count(model.parts, kind, &Part::kind));
}

bool Imported::warned(const std::string& text) const {
    return std::ranges::any_of(warnings, [&](const std::string& w) { return says(w, text); });
}

uint32_t Imported::index(const std::string& part) const {
    const auto found = std::ranges::find(model.parts, part, &Part::name);
    if (found != model.parts.end()) return static_cast<uint32_t>(found - model.parts.begin());
    std::string all;
    for (const Part& other : model.parts) all += " " + other.name;
    throw std::logic_error("no part " + part + " among" + all);
}

Bounds Imported::bounds(const std::string& part) const {
    Bounds box;
    for (const Mesh& mesh : model.meshes) {
        if (!part.empty() && mesh.part != index(part)) continue;
        for (const Vec3 p : mesh.positions) box.add(p);
    }
    return box;
}

Bounds Imported::bounds() const { return bounds(""); }

Imported import(Scene scene, const ImportOptions& options) {
    Imported result;
    result.model = build_model(std::move(scene), options, result.warnings);
    complete_rig(result.model);
    return result;
}

std::string error_of(Scene scene, const ImportOptions& options) try {
    import(std::move(scene), options);
    return "";
} catch (const Error& error) {
    return error.what();
}

std::string differences(const Model& a, const Model& b) {
    std::string text;
    const auto expect = [&text](bool equal, const std::string& what) {
        text += equal ? "" : what + "; ";
    };
    expect(a.mass == b.mass && a.stiffness == b.stiffness && a.components == b.components &&
               same(*a.cabin, *b.cabin),
           "settings");
    expect(std::ranges::equal(a.preview.materials, b.preview.materials, {}, &Material::surface,
                              &Material::surface),
           "surfaces");
    expect(std::ranges::equal(a.points, b.points,
                              [](const Point& p, const Point& q) {
                                  return p.name == q.name && p.part == q.part &&
                                         p.position == q.position && p.direction == q.direction;
                              }),
           "points");
    expect(std::ranges::equal(a.meshes, b.meshes,
                              [](const Mesh& m, const Mesh& n) {
                                  return m.part == n.part && m.material == n.material &&
                                         m.positions == n.positions && m.indices == n.indices;
                              }),
           "meshes");
    expect(a.parts.size() == b.parts.size(), "number of parts");
    for (size_t i = 0; i < std::min(a.parts.size(), b.parts.size()); ++i) {
        const Part& p = a.parts[i];
        const Part& q = b.parts[i];
        expect(p.name == q.name && p.kind == q.kind && p.parent == q.parent && p.mass == q.mass &&
                   p.rigid == q.rigid && same(*p.joint, *q.joint) &&
                   p.thresholds.detach == q.thresholds.detach && p.covered_by == q.covered_by,
               p.name);
    }
    return text;
}

}  // namespace wreck::test
