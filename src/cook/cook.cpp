#include "cook/cook.hpp"

#include <numeric>
#include <utility>

#include "cook/geometry/tangents.hpp"
#include "cook/glass/pane.hpp"
#include "cook/model/check.hpp"
#include "cook/pack/render.hpp"
#include "cook/pack/simulation.hpp"
#include "cook/pack/source.hpp"
#include "cook/rig/rig.hpp"
#include "cook/shapes/slopes.hpp"

namespace wreck::cook {
namespace {

bool is_glass(const Model& model, const Mesh& mesh) {
    return model.preview.materials[mesh.material].surface == WRECK_SURFACE_GLASS;
}

// A lamp loses its lens only if it has a housing to show instead.
bool shatters(const Model& model, const Mesh& mesh, bool housed) {
    const uint32_t kind = model.parts[mesh.part].kind;
    return mesh.conditions == any_condition &&
           (kind == WRECK_PART_GLASS ||
            (kind == WRECK_PART_LIGHT && housed && is_glass(model, mesh)));
}

// Takes one LOD's meshes out of the model. Each pane is followed by its rim of shards.
std::vector<Panel> take_panels(Model& model, uint32_t lod) {
    std::vector<Panel> panels;
    std::vector<bool> housed(model.parts.size());
    for (const Mesh& mesh : model.meshes) {
        if (mesh.lod == lod && !is_glass(model, mesh)) housed[mesh.part] = true;
    }
    uint32_t first_source = 0;
    for (Mesh& mesh : model.meshes) {
        if (mesh.lod != lod) continue;
        for (Vec3& normal : mesh.normals) {
            if (std::abs(dot(normal, normal) - 1) > 1e-5F) normal = normalize(normal, {0, 1, 0});
        }
        std::vector<uint32_t> sources(mesh.positions.size());
        std::iota(sources.begin(), sources.end(), first_source);
        if (!mesh.sources.empty()) sources = std::exchange(mesh.sources, {});
        first_source += static_cast<uint32_t>(sources.size());
        const Material& material = model.preview.materials[mesh.material];
        for (const uint32_t copied : add_missing_tangents(mesh, material, !model.keep_vertices))
            sources.push_back(sources[copied]);
        const bool pane = shatters(model, mesh, housed[mesh.part]);
        Mesh rim = pane && !model.keep_vertices ? make_rim(mesh, mesh.part) : Mesh{};
        if (pane) mesh.conditions &= ~(1U << WRECK_BROKEN);
        panels.push_back({std::move(mesh), std::move(sources)});
        if (rim.indices.empty()) continue;
        std::vector<uint32_t> none(rim.positions.size(), WRECK_NONE);
        panels.push_back({std::move(rim), std::move(none)});
    }
    return panels;
}

void add_crash_shapes(Panel& panel, const Model& model, const CrashShapes& shapes, float cell) {
    Mesh& mesh = panel.mesh;
    const bool rigid = *model.parts[mesh.part].rigid;
    const bool generated = mesh.shapes[0].empty();
    // Edges are allowed to double with each LOD, and only the first is seen closely enough for
    // its normals to turn sharply.
    const bool is_inside = model.parts[mesh.part].source == PartSource::generated;
    if (!rigid && !is_inside && !model.keep_vertices) {
        const float detail = cell * static_cast<float>(1U << mesh.lod);
        split_long_edges(panel, shapes, detail);
        if (generated) cut_creases(panel, shapes, detail);
        panel.creased = generated && mesh.lod == 0;
    }
    complete_tangents(mesh);
    if (!generated && !rigid) return;
    for (size_t k = 0; k < model.shape_count; ++k) mesh.shapes[k].assign(mesh.positions.size(), {});
    for (size_t i = 0; i < mesh.positions.size() && !rigid; ++i) {
        const Offsets offsets = shapes.fine(mesh.positions[i], mesh.part);
        for (size_t k = 0; k < model.shape_count; ++k) mesh.shapes[k][i] = offsets[k];
    }
}

// The loader's checks are the format's definition, so nothing is written that it would refuse.
void require_loadable(std::span<const std::byte> bytes) {
    wreck_asset* asset = nullptr;
    const wreck_result result = wreck_asset_load(bytes.data(), bytes.size(), nullptr, &asset);
    wreck_asset_destroy(asset);
    if (result == WRECK_ERROR_OUT_OF_MEMORY) throw std::bad_alloc();
    if (result != WRECK_OK) {
        throw Error(
            "a mass, volume, component or emitter setting is outside what an asset can hold, "
            "or too many parts each span the whole vehicle");
    }
}

}  // namespace

std::vector<std::byte> cook(Model model, Warnings& warnings, float coarseness) {
    check_model(model);
    measure_dimensions(
        model);  // refuses what is no vehicle before the rig tries to make sense of it
    complete_rig(model);
    const Dimensions dimensions = measure_dimensions(model, coarseness);
    const Envelope envelope(model, dimensions);
    const CrashShapes shapes(model, dimensions, envelope);
    const OffsetGrid offsets(model, shapes, dimensions.grid);
    if (envelope.samples().empty()) {
        warnings.emplace_back(
            "the model has no outer surface, so dents will be placed only roughly");
    }

    ContainerWriter file;
    write_materials(file, model.preview);
    write_source(file, model);
    for (uint32_t lod = 0; lod < max_lods; ++lod) {
        std::vector<Panel> panels = take_panels(model, lod);
        if (panels.empty()) break;
        std::vector<uint32_t> flags;
        for (Panel& panel : panels) {
            flags.push_back(attribute_flags(panel.mesh));
            add_crash_shapes(panel, model, shapes, dimensions.grid.cell);
        }
        find_slopes(panels);
        if (lod == 0) write_simulation(file, model, dimensions, envelope, offsets, panels);
        write_lod(file, lod, panels, flags, model, dimensions.grid);
    }
    model.preview.source_forward = model.source_forward;
    model.preview.vehicle_class = model.vehicle_class;
    model.preview.part_sources.clear();
    for (const Part& part : model.parts) model.preview.part_sources.push_back(part.source);
    file.add(format::preview_tag, encode_preview(model.preview));
    std::vector<std::byte> bytes = file.finish(format::magic, format::version);
    require_loadable(bytes);
    return bytes;
}

}  // namespace wreck::cook
