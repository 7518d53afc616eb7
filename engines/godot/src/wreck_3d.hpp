// The node that makes its parent body destructible. doc_classes/Wreck3D.xml is the reference.
#pragma once

#include "session.hpp"

namespace wreck_godot {

class Wreck3D : public Node3D {
    GDCLASS(Wreck3D, Node3D)

public:
    enum Crash {
        CRASH_NONE,
        CRASH_WALL,
        CRASH_POLE,
        CRASH_CORNER,
        CRASH_SIDE_POLE,
        CRASH_REAR,
        CRASH_ROOF
    };

    PackedStringArray _get_configuration_warnings() const override;

    // wreck_3d.cpp
    void rebuild();
    bool is_active() const { return session_ != nullptr; }
    static Dictionary take_profile();

    // wreck_3d_commands.cpp
    Error crash(Crash kind, float speed_kmh);
    Dictionary shoot(const Vector3& from, const Vector3& direction, float energy);
    Error blast(const Vector3& center, float radius, float energy);
    Error repair(float amount);
    Error repair_part(const StringName& part);
    Error loosen_part(const StringName& part);
    Error detach_part(const StringName& part);
    Error crack_part(const StringName& part);
    Error break_part(const StringName& part);
    Error open_part(const StringName& part, float share, float speed);
    Error close_part(const StringName& part, float speed);
    Error add_marks(float scratch, float dirt, float soot);
    Error set_fire(float fire);
    Error load_state(const PackedByteArray& state);
    void set_engine(float rpm, float throttle, float nitro);
    void set_wheel_motion(int wheel, float steering, float spin, float suspension);
    void set_material(const String& name, const Ref<Material>& material);
    void follow(Node3D* node, const StringName& part);

    // wreck_3d_queries.cpp
    PackedByteArray save_state() const;
    int64_t get_state_hash() const;
    bool is_synchronized() const;
    Dictionary get_health() const;
    PackedStringArray get_part_names() const;
    Dictionary get_part_state(const StringName& part) const;
    Node3D* get_part_node(const StringName& part) const;
    PackedVector3Array get_part_vertices(const StringName& part) const;
    int get_wheel_count() const;
    Dictionary get_wheel_state(int wheel) const;
    Dictionary cast_ray(const Vector3& from, const Vector3& direction) const;
    TypedArray<PackedVector3Array> get_hulls() const;
    TypedArray<Dictionary> get_emitters() const;
    Transform3D get_vehicle_transform() const;
    AABB get_vehicle_bounds() const;
    Vector2 get_rumble() const;

protected:
    static void _bind_methods();
    void _notification(int what);

private:
    // What a session is made from.
    struct Source {
        RigidBody3D* body = nullptr;
        Node3D* model = nullptr;
        Ref<WreckAsset> asset;
        Transform3D to_body;  // from the model
        bool operator==(const Source&) const = default;
    };

    static void bind_properties();
    static void bind_signals();
    template <auto Member>
    static void bind_tuning(const String& name, PropertyHint hint = PROPERTY_HINT_NONE,
                            const String& range = "");
    template <auto Member, typename Value>
    void set_tuning(Value value) {
        tuning_.*Member = value;
        retune();
    }
    template <auto Member, typename Value>
    Value get_tuning() const {
        return tuning_.*Member;
    }

    void set_model(const NodePath& path);
    NodePath get_model() const { return model_; }
    void set_asset(const Ref<WreckAsset>& asset);
    Ref<WreckAsset> get_asset() const { return asset_; }
    void set_preview_crash(int kind);
    int get_preview_crash() const { return preview_crash_; }
    void set_preview_speed(float speed_kmh);
    float get_preview_speed() const { return preview_speed_; }

    Source find_source() const;
    static String fault_of(const Source& source);
    void retune();
    void watch_scene(double seconds);
    void sense();
    void announce(const wreck_event& event);
    void on_join(int64_t stream);
    void on_packet(const PackedByteArray& packet);
    void on_acknowledgement(const PackedByteArray& reply);

    uint32_t part_named(const StringName& name) const;
    template <typename Call>
    Error change(const Call& call);
    template <typename Call>
    Error change_part(const StringName& name, const Call& call);

    Tuning tuning_;
    NodePath model_;
    Ref<WreckAsset> asset_;
    int preview_crash_ = CRASH_NONE;
    float preview_speed_ = 56;
    Source source_;
    double watch_wait_ = 0;
    std::unique_ptr<Session> session_;
};

}  // namespace wreck_godot

VARIANT_ENUM_CAST(wreck_godot::Wreck3D::Crash);

// Begins a method that needs the vehicle.
#define WRECK_REQUIRE_SESSION(...)                                                            \
    if (!session_) {                                                                          \
        ERR_PRINT(                                                                            \
            "This Wreck3D has no vehicle: it is not ready, or has a configuration warning."); \
        return __VA_ARGS__;                                                                   \
    }
