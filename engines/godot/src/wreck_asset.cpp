#include "wreck_asset.hpp"

#include <cstring>

#include "scene_reader.hpp"

namespace wreck_godot {
namespace {

// An unknown name gives an axis that the cooker refuses.
uint32_t axis_named(const String& name) {
    if (name.is_empty() || name == "auto") return WRECK_NONE;
    const PackedStringArray axes = String("+x -x +y -y +z -z").split(" ");
    const int64_t axis = axes.find(name.to_lower());
    return uint32_t(axis >= 0 ? axis : axes.size());
}

}  // namespace

Ref<WreckAsset> WreckAsset::cook(Node3D* root, const Dictionary& options) {
    ERR_FAIL_NULL_V(root, {});
    Ref<WreckAsset> asset;
    asset.instantiate();
    const Array known =
        Array::make("length", "forward", "up", "cut_panels", "add_insides", "add_wheels", "config");
    for (const Variant& key : options.keys()) {
        if (known.has(String(key))) continue;
        asset->error_ = "There is no option \"" + String(key) + "\".";
        return asset;
    }

    const SceneReader reader(root);
    wreck_cook_scene scene = reader.scene();
    scene.length = options.get("length", 0.0);
    scene.forward = axis_named(options.get("forward", ""));
    scene.up = axis_named(options.get("up", ""));
    auto settings = fetch<wreck_cook_settings>(wreck_cook_settings_defaults);
    if (!options.get("cut_panels", true)) settings.flags |= WRECK_COOK_NO_CUT;
    if (!options.get("add_insides", true)) settings.flags |= WRECK_COOK_NO_FILL;
    if (options.get("add_wheels", false)) settings.flags |= WRECK_COOK_ADD_WHEELS;
    const CharString config = String(options.get("config", "")).utf8();
    if (config.length() > 0) settings.config_text = config.get_data();

    wreck::Handle<wreck_cooked> cooked;
    const wreck_result result = wreck_cook_from_scene(&scene, &settings, wreck::out_ptr(cooked));
    for (uint32_t i = 0; i < wreck_cooked_warning_count(cooked.get()); ++i)
        asset->warnings_.push_back(String::utf8(wreck_cooked_warning(cooked.get(), i)));
    const void* bytes = nullptr;
    size_t size = 0;
    if (result != WRECK_OK || wreck_cooked_get_bytes(cooked.get(), &bytes, &size) != WRECK_OK) {
        asset->error_ = String::utf8(wreck_cooked_message(cooked.get()));
        if (asset->error_.is_empty()) asset->error_ = wreck_result_text(result);
        return asset;
    }
    asset->data_.resize(int64_t(size));
    std::memcpy(asset->data_.ptrw(), bytes, size);
    asset->materials_ = reader.materials;
    asset->mesh_names_ = reader.mesh_names;
    return asset;
}

std::shared_ptr<const Model> WreckAsset::model_for(float source_scale, bool is_drawn) {
    for (const Loaded& one : loaded_) {
        if (one.is_drawn == is_drawn && std::abs(one.source_scale / source_scale - 1) < 1e-4F)
            return one.model;
    }
    if (data_.is_empty()) return nullptr;
    std::erase_if(loaded_, [](const Loaded& one) { return one.model.use_count() <= 1; });
    return loaded_
        .emplace_back(Loaded{source_scale, is_drawn, Model::load(data_, source_scale, is_drawn)})
        .model;
}

void WreckAsset::set_data(const PackedByteArray& data) {
    data_ = data;
    loaded_.clear();
}

void WreckAsset::_bind_methods() {
    ClassDB::bind_static_method("WreckAsset", D_METHOD("cook", "root", "options"),
                                &WreckAsset::cook, DEFVAL(Dictionary()));
    const auto property = [](Variant::Type type, const String& name, auto setter, auto getter,
                             uint32_t usage) {
        ClassDB::bind_method(D_METHOD("set_" + name, name), setter);
        ClassDB::bind_method(D_METHOD("get_" + name), getter);
        ADD_PROPERTY(PropertyInfo(type, name, PROPERTY_HINT_NONE, "", usage), "set_" + name,
                     "get_" + name);
    };
    constexpr uint32_t stored = PROPERTY_USAGE_STORAGE;
    constexpr uint32_t shown = uint32_t(PROPERTY_USAGE_DEFAULT) | PROPERTY_USAGE_READ_ONLY;
    using A = WreckAsset;
    property(Variant::PACKED_BYTE_ARRAY, "data", &A::set_data, &A::get_data, stored);
    property(Variant::ARRAY, "materials", &A::set_materials, &A::get_materials, stored);
    property(Variant::PACKED_STRING_ARRAY, "mesh_names", &A::set_mesh_names, &A::get_mesh_names,
             stored);
    property(Variant::PACKED_STRING_ARRAY, "warnings", &A::set_warnings, &A::get_warnings, shown);
    property(Variant::STRING, "error", &A::set_error, &A::get_error, shown);
}

}  // namespace wreck_godot
