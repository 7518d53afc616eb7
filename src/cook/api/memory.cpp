// The cooking calls that read the host's memory, and no model file.
#include "cook/api/outcome.hpp"
#include "cook/host/arrays.hpp"
#include "cook/host/prop.hpp"
#include "cook/host/scene.hpp"

using namespace wreck;
using namespace wreck::cook_api;

namespace {

constexpr wreck_cook_model default_model{0, WRECK_WINDING_COUNTERCLOCKWISE, gltf_space};
constexpr wreck_cook_scene default_scene{0, WRECK_WINDING_COUNTERCLOCKWISE, gltf_space, WRECK_NONE,
                                         WRECK_NONE};

template <typename T>
T read_description(const T* host, T defaults, const char* name) {
    check(api::check_pointers(host), name);
    check(api::read_settings(host, defaults), name);
    return defaults;
}

}  // namespace

wreck_result wreck_cook_model_defaults(wreck_cook_model* model, size_t size) {
    return api::write_defaults(default_model, model, size);
}

wreck_result wreck_cook_scene_defaults(wreck_cook_scene* scene, size_t size) {
    return api::write_defaults(default_scene, scene, size);
}

wreck_result wreck_cook_prop_settings_defaults(wreck_cook_prop_settings* settings, size_t size) {
    return api::write_defaults(default_prop_settings, settings, size);
}

wreck_result wreck_cook_arrays(const wreck_cook_model* model, const wreck_cook_settings* settings,
                               wreck_cooked** cooked) {
    return run(cooked, [&](wreck_cooked& outcome) {
        const wreck_cook_model source = read_description(model, default_model, "model");
        return cook_vehicle(read_model(source, read_options(settings)), outcome);
    });
}

wreck_result wreck_cook_from_scene(const wreck_cook_scene* scene,
                                   const wreck_cook_settings* settings, wreck_cooked** cooked) {
    return run(cooked, [&](wreck_cooked& outcome) {
        const wreck_cook_scene source = read_description(scene, default_scene, "scene");
        cook::ImportOptions options = read_options(settings);
        read_placement(source.forward, source.up, source.length, "scene", options);
        cook::Scene neutral = read_scene(source, options, outcome.warnings);
        const size_t pictures = neutral.preview.images.size();
        cook::Model car = find_car(std::move(neutral), options, outcome);
        hand_back(car, Space(source.space), pictures);
        return cook_vehicle(std::move(car), outcome);
    });
}

wreck_result wreck_cook_prop_arrays(const wreck_cook_model* model,
                                    const wreck_cook_prop_settings* settings,
                                    wreck_cooked** cooked) {
    return run(cooked, [&](wreck_cooked& outcome) {
        const wreck_cook_model source = read_description(model, default_model, "model");
        cook::Model prop = read_model(source, {});
        cook::fracture::Options options = read_prop_options(settings, Space(source.space));
        if (!options.mass) options.mass = prop.mass;
        if (source.material_count == 0) prop.preview.materials[0] = {"outside"};
        return encode(cook::fracture::fracture(prop.meshes, std::move(prop.preview), options,
                                               outcome.warnings));
    });
}
