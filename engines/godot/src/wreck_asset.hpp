// The resource that holds a cooked car.
#pragma once

#include <godot_cpp/classes/resource.hpp>
#include <memory>

#include "model.hpp"

namespace wreck_godot {

class WreckAsset : public Resource {
    GDCLASS(WreckAsset, Resource)

public:
    static Ref<WreckAsset> cook(Node3D* root, const Dictionary& options);

    // Loaded for a scene in which the source's unit is `source_scale` long, and shared by the
    // vehicles of that size. Null if there is no valid data.
    std::shared_ptr<const Model> model_for(float source_scale, bool is_drawn);

    void set_data(const PackedByteArray& data);
    PackedByteArray get_data() const { return data_; }
    void set_materials(const Array& materials) { materials_ = materials; }
    Array get_materials() const { return materials_; }
    void set_mesh_names(const PackedStringArray& names) { mesh_names_ = names; }
    PackedStringArray get_mesh_names() const { return mesh_names_; }
    void set_warnings(const PackedStringArray& warnings) { warnings_ = warnings; }
    PackedStringArray get_warnings() const { return warnings_; }
    void set_error(const String& error) { error_ = error; }
    String get_error() const { return error_; }

protected:
    static void _bind_methods();

private:
    struct Loaded {
        float source_scale;
        bool is_drawn;
        std::shared_ptr<const Model> model;
    };

    PackedByteArray data_;
    Array materials_;
    PackedStringArray mesh_names_, warnings_;
    String error_;
    std::vector<Loaded> loaded_;
};

}  // namespace wreck_godot
