#include "cook/fill/fill.hpp"

#include <map>

#include "cook/fill/insides.hpp"
#include "cook/geometry/boxes.hpp"
#include "cook/geometry/mesh_tools.hpp"
#include "cook/panels/parts.hpp"
#include "cook/rig/outline.hpp"

namespace wreck::cook {
namespace {

using modelling::Finish;

constexpr size_t simple_model = 12'000;  // triangles
constexpr size_t fewest_lining = 1300, most_lining = 2100;
constexpr float seen_from_m = 0.3F;   // an opening this near a part shows it
constexpr float inner_shade = 0.16F;  // of the paint's colour

// The finish that stands for this one among the few generated materials.
Finish simplified(Finish finish) {
    switch (finish) {
        case Finish::iron: return Finish::steel;
        case Finish::chrome:
        case Finish::zinc_plating:
        case Finish::tyre_band: return Finish::alloy;
        case Finish::filter_paper: return Finish::engine_enamel;
        case Finish::rubber:
        case Finish::vinyl: return Finish::satin_black;
        default: return finish;
    }
}

Material material_for(Finish finish, Vec3 paint) {
    const auto plain = [](const char* name, uint32_t surface, Vec3 c, float metallic,
                          float roughness) {
        return Material{name, surface, {c.x, c.y, c.z, 1}, metallic, roughness};
    };
    switch (finish) {
        case inner_paint:
            return plain("wreck_inner_paint", WRECK_SURFACE_METAL,
                         paint * inner_shade + Vec3{0.012F, 0.012F, 0.012F}, 0, 0.5F);
        case Finish::steel:
            return plain("wreck_steel", WRECK_SURFACE_METAL, {0.2F, 0.195F, 0.19F}, 0.85F, 0.45F);
        case Finish::alloy:
            return plain("wreck_alloy", WRECK_SURFACE_METAL, {0.66F, 0.66F, 0.67F}, 0.85F, 0.34F);
        case Finish::engine_enamel:
            return plain("wreck_enamel", WRECK_SURFACE_METAL, {0.36F, 0.035F, 0.015F}, 0, 0.4F);
        case Finish::satin_black:
            return plain("wreck_plastic", WRECK_SURFACE_PLASTIC, {0.022F, 0.021F, 0.022F}, 0,
                         0.55F);
        case Finish::upholstery:
            return plain("wreck_fabric", WRECK_SURFACE_FABRIC, {0.16F, 0.13F, 0.1F}, 0, 0.85F);
        default:
            return plain("wreck_underseal", WRECK_SURFACE_METAL, {0.016F, 0.016F, 0.017F}, 0,
                         0.85F);
    }
}

// The linear colour that covers most of the painted panels.
Vec3 paint_of(const Model& model, const ColorAt& color_at) {
    constexpr float shades = 6;
    std::map<std::array<int, 3>, std::pair<float, Vec3>> bins;  // area, and colour times area
    for (const Mesh& mesh : model.meshes) {
        if (!is_as_new(mesh) ||
            model.preview.materials[mesh.material].surface != WRECK_SURFACE_PAINT)
            continue;
        for (size_t t = 0; t < mesh.indices.size() / 3; ++t) {
            const Vec3 area = area_vector(mesh.positions, triangle_of(mesh, t));
            if (area.y < -0.5F * length(area)) continue;
            const Vec3 c = color_at(mesh, {triangle_of(mesh, t), Vec3{1, 1, 1} / 3});
            const auto shade = [](float x) { return static_cast<int>(x * shades); };
            auto& [weight, sum] = bins[{shade(c.x), shade(c.y), shade(c.z)}];
            weight += length(area);
            sum += multiply(c, c) * length(area);
        }
    }
    std::pair<float, Vec3> most{1e-12F, {}};
    for (const auto& [shade, bin] : bins) {
        if (bin.first > most.first) most = bin;
    }
    return most.second / most.first;
}

// One for each material.
std::map<Finish, Mesh> meshes_of(modelling::Shape shape) {
    std::map<Finish, Mesh> meshes;
    for (modelling::Patch& patch : shape) {
        for (modelling::Triangle& triangle : patch.triangles)
            meshes[*(triangle.finish = simplified(*triangle.finish))];
        for (auto& [finish, mesh] : meshes) {
            const modelling::Patch some = extract(patch, finish);
            const auto first = static_cast<uint32_t>(mesh.positions.size());
            for (const modelling::Vertex& vertex : some.vertices) {
                mesh.positions.push_back(vertex.position);
                mesh.normals.push_back(vertex.normal);
            }
            for (const modelling::Triangle& triangle : some.triangles) {
                for (const uint32_t corner : triangle.corners)
                    mesh.indices.push_back(first + corner);
            }
        }
    }
    return meshes;
}

void join_model(Model& model, std::vector<Inside> insides, Vec3 paint, float unit) {
    const Outline outline = outline_of(model);
    const std::vector<uint32_t> openings = openings_of(model);
    uint32_t lod_count = 1;
    for (const Mesh& mesh : model.meshes) lod_count = std::max(lod_count, mesh.lod + 1);
    std::map<Finish, uint32_t> materials;
    for (auto& [part, shape] : insides) {
        std::map<Finish, Mesh> meshes = meshes_of(std::move(shape));
        Bounds box;
        for (const auto& [finish, mesh] : meshes) box.merge(bounds_of({&mesh, 1}));
        if (part.covered_by.empty() && !box.empty()) {
            std::ranges::copy_if(openings, std::back_inserter(part.covered_by), [&](uint32_t i) {
                const Bounds& cover = outline.parts[i].bounds;
                return !cover.empty() && gap_between(cover, box) < seen_from_m * unit;
            });
        }
        if (box.empty() || part.covered_by.empty() || model.parts.size() == max_parts) continue;
        const uint32_t index = add_part(model, part);
        for (auto& [finish, mesh] : meshes) {
            std::vector<Material>& all = model.preview.materials;
            if (materials.try_emplace(finish, static_cast<uint32_t>(all.size())).second)
                all.push_back(material_for(finish, paint));
            repair_normals(mesh);
            mesh.name = model.parts[index].name;
            mesh.part = index;
            mesh.sources.assign(mesh.positions.size(), WRECK_NONE);
            mesh.material = materials[finish];
            for (; mesh.lod < lod_count; ++mesh.lod) model.meshes.push_back(mesh);
        }
    }
}

}  // namespace

std::vector<uint32_t> openings_of(const Model& model) {
    std::vector<uint32_t> openings;
    for (uint32_t i = 1; i < model.parts.size(); ++i) {
        const uint32_t kind = model.parts[i].kind;
        if (is_sheet(kind) || kind == WRECK_PART_GLASS || kind == WRECK_PART_WHEEL)
            openings.push_back(i);
    }
    return openings;
}

Part& Filler::add(const std::string& name, Finish finish, const modelling::Shape& shape) {
    insides.push_back({{.name = name, .source = PartSource::generated}, finished(finish, shape)});
    return insides.back().part;
}

modelling::Shape sized(const modelling::Shape& shape, Vec3 scale, Vec3 place) {
    return modelling::warped([=](Vec3 p) { return place + multiply(p, scale); }, shape);
}

void fill_body(Model& model, const Shell& shell, const Anatomy& car, const ColorAt& color_at,
               const IsLeftOut& is_left_out) {
    const Cavity cavity(shell, car, model.vehicle_class);
    const bool simple = shell.triangles.size() < simple_model;
    Filler filler{model, cavity, {simple ? 0.4F : 0.3F, simple ? 0.55F : 0.7F}};
    add_linings(filler, std::clamp(shell.triangles.size() / 4, fewest_lining, most_lining));
    add_structure(filler);
    if (car.has_nose && model.vehicle_class != VehicleClass::bus) add_engine_bay(filler);
    if (!cavity.furnished) add_furniture(filler);
    std::erase_if(filler.insides,
                  [&](const Inside& inside) { return is_left_out(inside.part.name); });
    for (const auto& [name, component] : {std::pair("engine", WRECK_COMPONENT_ENGINE),
                                          std::pair("radiator", WRECK_COMPONENT_RADIATOR)}) {
        if (!is_left_out(name)) model.components[component] = filler.components[component];
    }
    join_model(model, std::move(filler.insides), paint_of(model, color_at), car.unit);
}

}  // namespace wreck::cook
