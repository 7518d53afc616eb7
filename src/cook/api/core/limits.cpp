// What wreck::cook_core says when it is asked for what only wreck::cook can do.
#include "cook/api/outcome.hpp"

namespace wreck::cook_api {

void open_config(cook::ImportOptions& options, const char* config, const char* /*model*/) {
    if (config == nullptr || *config == '\0') return;
    options.config_name = config;
    if (!options.config_text.empty()) return;
    throw Refusal(WRECK_ERROR_NOT_AVAILABLE,
                  "settings.config_path: this cooker opens no files; give config_text");
}

void add_lods(cook::Model& model, cook::Warnings& warnings) {
    const auto is_last = [&model](const cook::Mesh& mesh) {
        return mesh.lod + 1 >= model.lod_count;
    };
    if (model.meshes.empty() || std::ranges::any_of(model.meshes, is_last)) return;
    warnings.emplace_back(
        "no LODs were generated, since this cooker has no simplifier; give your own, or cook with "
        "the wreck command");
}

}  // namespace wreck::cook_api
