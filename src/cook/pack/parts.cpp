#include "cook/pack/parts.hpp"

#include "cook/geometry/blend.hpp"
#include "cook/geometry/hull.hpp"
#include "cook/geometry/moments.hpp"
#include "cook/pack/render.hpp"
#include "cook/panels/parts.hpp"
#include "runtime/base/random.hpp"

namespace wreck::cook {
namespace {

using format::never;

struct Defaults {
    float loosen, detach, crack, shatter;  // m of damage, on a 4.5 m car
    float ajar;                            // rad
};

// By WRECK_PART_*. For scale, a wall leaves a bumper with 0.07 m at 10 km/h, 0.7 at 56 and 1.3 at
// 110.
constexpr std::array<Defaults, WRECK_PART_SPINNER + 1> defaults{{
    {never, never, never, never, 0},       // body
    {0.26F, 0.8F, never, never, 0.07F},    // door
    {0.26F, 0.845F, never, never, 0.12F},  // hood
    {0.26F, 0.8F, never, never, 0.2F},     // trunk
    {0.3F, 0.88F, never, never, 0},        // bumper
    {0.1F, 0.4F, never, never, 0},         // mirror
    {0.28F, 0.62F, never, never, 0},       // spoiler
    {0.22F, 0.6F, never, never, 0},        // exhaust
    {0.68F, 0.94F, never, never, 0},       // panel
    {never, never, 0.035F, 0.11F, 0},      // glass
    {never, 0.85F, 0.08F, 0.14F, 0},       // light
    {never, 0.68F, never, 0.3F, 0},        // wheel
    {never, 0.9F, never, never, 0},        // spinner
}};

// By PartSource: the share of that damage which tears a part off. The cooker's go sooner, so that
// even a short nose is stripped to its engine.
constexpr std::array<float, 3> hold{1, 0.82F, 0.65F};
constexpr float laminated = 2.4F;     // a windscreen cracks long before it gives way
constexpr float gaping = 0.09F;       // m of damage at which a panel's seams part
constexpr float variation = 0.1F;     // so that left and right do not go at the same instant
constexpr float mass_height = 0.38F;  // of the car's; where its centre of mass is
constexpr size_t chassis_slices = 4;
constexpr size_t hull_point_count = 24;

void set_thresholds(format::Part& record, const Part& part, uint32_t index,
                    const Dimensions& dimensions) {
    const Defaults& base =
        defaults[part.kind < defaults.size() ? part.kind : uint32_t{WRECK_PART_PANEL}];
    const float scale = dimensions.scale * Random{index}.between(1 - variation, 1 + variation);
    const auto pick = [scale](std::optional<float> given, float usual) {
        return std::clamp(given.value_or(usual < never ? usual * scale : never), 1e-6F, never);
    };
    const bool windscreen = part.kind == WRECK_PART_GLASS && record.bounds.center().z > 0 &&
                            record.bounds.size().x > 0.5F * dimensions.structure.size().x;
    record.loosen = pick(part.thresholds.loosen, base.loosen);
    const float held = base.detach < never ? hold[static_cast<size_t>(part.source)] : 1;
    record.detach = pick(part.thresholds.detach, base.detach * held);
    record.crack = pick(part.thresholds.crack, base.crack);
    record.shatter = pick(part.thresholds.shatter, base.shatter * (windscreen ? laminated : 1));
    if (is_sheet(part.kind)) record.gape = gaping * dimensions.scale;
    record.joint.ajar_angle =
        base.ajar > 0 ? std::min(base.ajar, record.joint.max_angle) : record.joint.min_angle;
}

void set_inertia(format::Part& record, std::span<const Mesh* const> meshes) {
    std::vector<Corners> triangles;
    for (const Mesh* mesh : meshes) {
        for (size_t triangle = 0; triangle < mesh->indices.size() / 3; ++triangle) {
            const auto [a, b, c] = triangle_of(*mesh, triangle);
            triangles.push_back({mesh->positions[a], mesh->positions[b], mesh->positions[c]});
        }
    }
    const Moments shell = shell_moments(triangles);
    record.center_of_mass = shell.size > 0 ? shell.centroid : record.bounds.center();
    for (size_t row = 0; row < 3; ++row)
        record.inertia[row] = shell.unit_inertia[row] * record.mass;
}

// The shell says little about where an engine is, so the body is a solid box that balances the
// rest.
void balance_body(Simulation& s) {
    format::Part& body = s.parts[0];
    const Bounds& car = s.dimensions.bounds;
    s.car.center_of_mass = {s.dimensions.structure.center().x,
                            mix(car.low.y, car.high.y, mass_height), car.center().z};
    Vec3 moment;
    for (const format::Part& part : s.parts) {
        s.car.mass += part.mass;
        if (&part != &body) moment += (part.center_of_mass - s.car.center_of_mass) * part.mass;
    }
    body.center_of_mass = s.car.center_of_mass - moment / body.mass;
    const Vec3 size = s.dimensions.structure.size() * 0.9F;
    const Vec3 q = multiply(size, size) * (body.mass / 12);
    body.inertia = {{{q.y + q.z, 0, 0}, {0, q.x + q.z, 0}, {0, 0, q.x + q.y}}};
}

void add_hull(Simulation& s, uint32_t part, std::span<const Vec3> points) {
    const std::vector<Vec3> chosen = hull_points(points, hull_point_count);
    format::Hull hull{part, s.add_probes(chosen, [&](Vec3 p) {
                          return part == 0 ? s.offsets.bulk(p) : s.offsets.coarse(p, part);
                      })};
    for (const Vec3 point : chosen) hull.bounds.add(point);
    s.hulls.push_back(hull);
}

// Left and right halves in slices, so that their union can hold a wedge or a caved-in side.
void add_chassis_hulls(Simulation& s, std::span<const Panel> panels) {
    const Bounds& car = s.dimensions.structure;
    std::array<std::vector<Vec3>, 2 * chassis_slices> regions;
    for (const Panel& panel : panels) {
        const Mesh& mesh = panel.mesh;
        if (!is_structure(s.model, mesh.part)) continue;
        for (size_t triangle = 0; triangle < mesh.indices.size() / 3; ++triangle) {
            const Triple t = triangle_of(mesh, triangle);
            const Vec3 middle =
                (mesh.positions[t[0]] + mesh.positions[t[1]] + mesh.positions[t[2]]) / 3;
            const auto slice = static_cast<size_t>(
                std::clamp((middle.z - car.low.z) / car.size().z, 0.0F, 0.999F) * chassis_slices);
            std::vector<Vec3>& region = regions[2 * slice + (middle.x < car.center().x ? 1 : 0)];
            for (const uint32_t corner : t) region.push_back(mesh.positions[corner]);
        }
    }
    for (const std::vector<Vec3>& region : regions) {
        if (!region.empty()) add_hull(s, 0, region);
    }
}

format::Joint joint_record(Simulation& s, const Joint& joint, uint32_t part) {
    return {.type = joint.type,
            .anchors = {s.add_probe(s.offsets.fine(joint.anchor, part)),
                        s.add_probe(s.offsets.fine(joint.second_anchor, part))},
            .axis = normalize(joint.axis, {0, 1, 0}),
            .min_angle = joint.min_angle,
            .max_angle = joint.max_angle,
            .restitution = joint.restitution,
            .damping = joint.damping};
}

void add_part(Simulation& s, uint32_t index, std::span<const Mesh* const> meshes) {
    const Part& part = s.model.parts[index];
    std::vector<Vec3> points;
    for (const Mesh* mesh : meshes) {
        for (const uint32_t corner : mesh->indices) points.push_back(mesh->positions[corner]);
    }
    if (points.empty()) {
        points.push_back(index == 0 ? s.dimensions.bounds.center()
                                    : s.parts[part.parent].bounds.center());
    }
    format::Part record{.name = add_name(s.names, part.name),
                        .kind = part.kind,
                        .parent = index == 0 ? WRECK_NONE : part.parent,
                        .rigid = *part.rigid ? 1U : 0U,
                        .hull = index == 0 ? 0 : static_cast<uint32_t>(s.hulls.size()),
                        .covers = {static_cast<uint32_t>(s.covers.size()),
                                   static_cast<uint32_t>(part.covered_by.size())},
                        .mass = *part.mass,
                        .joint = joint_record(s, part.joint.value_or(Joint{}), index)};
    s.covers.insert(s.covers.end(), part.covered_by.begin(), part.covered_by.end());
    for (const Vec3 point : points) record.bounds.add(point);
    const bool is_engine = record.bounds.contains(*s.model.components[WRECK_COMPONENT_ENGINE]);
    record.shoved = *part.rigid && part.kind == WRECK_PART_BODY && is_engine ? 1 : 0;
    set_inertia(record, meshes);
    const Vec3 size = record.bounds.size();
    record.sail_area = 0.8F * std::max({size.x * size.y, size.y * size.z, size.z * size.x});
    if (part.kind != WRECK_PART_BODY) {
        const auto count =
            static_cast<size_t>(std::min(2 + 2 * length(size) / s.dimensions.grid.cell / 3, 14.0F));
        record.probes =
            s.add_probes(spread_points(points, count), [&s](Vec3 p) { return s.offsets.bulk(p); });
        set_thresholds(record, part, index, s.dimensions);
    }
    if (index != 0) add_hull(s, index, points);
    s.parts.push_back(record);
}

}  // namespace

std::vector<Vec3> spread_points(std::span<const Vec3> points, size_t count) {
    Bounds bounds;
    for (const Vec3 point : points) bounds.add(point);
    std::vector<Vec3> chosen;
    if (points.empty()) return chosen;
    chosen.push_back(
        std::ranges::min(points, {}, [&](Vec3 p) { return distance(p, bounds.center()); }));
    std::vector<float> gaps(points.size(), Bounds::huge);
    while (chosen.size() < count) {
        size_t farthest = 0;
        for (size_t i = 0; i < points.size(); ++i) {
            gaps[i] = std::min(gaps[i], distance(points[i], chosen.back()));
            if (gaps[i] > gaps[farthest]) farthest = i;
        }
        if (gaps[farthest] == 0) break;
        chosen.push_back(points[farthest]);
    }
    return chosen;
}

void add_parts(Simulation& s, std::span<const Panel> panels) {
    add_chassis_hulls(s, panels);
    std::vector<std::vector<const Mesh*>> meshes(s.model.parts.size());
    for (const Panel& panel : panels) {
        if ((panel.mesh.conditions & 1U << WRECK_INTACT) != 0)
            meshes[panel.mesh.part].push_back(&panel.mesh);
    }
    for (uint32_t part = 0; part < meshes.size(); ++part) add_part(s, part, meshes[part]);
    balance_body(s);

    std::vector<Bounds> families(s.parts.size());
    for (size_t part = s.parts.size() - 1; part > 0; --part) {
        format::Part& record = s.parts[part];
        families[part].merge(record.bounds);
        families[record.parent].merge(families[part]);
        if (record.kind != WRECK_PART_BODY) record.nodes = s.dimensions.grid.cover(families[part]);
    }
}

}  // namespace wreck::cook
