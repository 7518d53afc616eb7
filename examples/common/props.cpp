#include "common/props.hpp"

#include "common/options.hpp"

namespace example {

using namespace wreck;

Prop cook_prop(const Mesh& mesh, const Recipe& recipe, uint32_t pieces) {
    const auto stream = [](const auto& values, uint32_t format) {
        return wreck_cook_stream{values.data(), std::span(values).size_bytes(), 0, format};
    };
    const wreck_cook_mesh arrays{.vertex_count = static_cast<uint32_t>(mesh.positions.size()),
                                 .index_count = static_cast<uint32_t>(mesh.indices.size()),
                                 .indices = mesh.indices.data(),
                                 .positions = stream(mesh.positions, WRECK_FORMAT_FLOAT3),
                                 .normals = stream(mesh.normals, WRECK_FORMAT_FLOAT3),
                                 .colors = stream(mesh.colors, WRECK_FORMAT_FLOAT4)};
    auto model = get<wreck_cook_model>(wreck_cook_model_defaults);
    model.meshes = &arrays;
    model.mesh_count = 1;
    model.mesh_stride = sizeof arrays;

    auto settings = get<wreck_cook_prop_settings>(wreck_cook_prop_settings_defaults);
    settings.piece_count = pieces;
    settings.surface = recipe.surface;
    settings.strength = recipe.strength;
    settings.thickness = recipe.thickness;
    if (recipe.thickness != WRECK_COOK_GUESS) settings.pattern = WRECK_PATTERN_SHELL;

    Handle<wreck_cooked> cooked;
    wreck_cook_prop_arrays(&model, &settings, out_ptr(cooked));
    return {render::load_prop(host::bytes_of(cooked.get())), recipe.finish};
}

Prop load_prop(const std::string& path) {
    const std::vector<std::byte> bytes = read_file(path);
    try {
        return {render::load_prop(bytes)};
    } catch (const std::runtime_error& error) {
        throw std::runtime_error(path + ": " + error.what() +
                                 "; cook a prop with `wreck fracture`");
    }
}

PropsView::PropsView(std::span<const Prop> props) {
    for (const auto& [cooked, finish] : props) {
        render::PropView& view = views_.try_emplace(cooked.get(), cooked.get()).first->second;
        if (!finish) continue;
        view.materials = {render::Material(finish->outside, finish->roughness),
                          render::Material(finish->inside, finish->outside.w < 1 ? 0.15F : 0.95F)};
    }
}

void PropsView::add_to(render::Scene& scene, const Breakables& breakables) const {
    for (const Breakable& breakable : breakables.all()) {
        const render::PropView& view = views_.at(breakable.prop);
        if (breakable.whole != nullptr) view.add_to(scene, WRECK_WHOLE, breakable.whole->pose());
        for (uint32_t i = 0; const Body* piece : breakable.pieces)
            view.add_to(scene, i++, piece->pose());
    }
}

}  // namespace example
