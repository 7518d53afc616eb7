// The node's properties, signals and methods, as scripts and the inspector see them.
#include "wreck_3d.hpp"

namespace wreck_godot {

template <auto Member>
void Wreck3D::bind_tuning(const String& name, PropertyHint hint, const String& range) {
    using Value = std::remove_cvref_t<decltype(Tuning{}.*Member)>;
    ClassDB::bind_method(D_METHOD("set_" + name, "value"), &Wreck3D::set_tuning<Member, Value>);
    ClassDB::bind_method(D_METHOD("get_" + name), &Wreck3D::get_tuning<Member, Value>);
    ADD_PROPERTY(PropertyInfo(Variant(Value{}).get_type(), name, hint, range), "set_" + name,
                 "get_" + name);
}

void Wreck3D::bind_properties() {
    const auto property = [](const PropertyInfo& info, auto setter, auto getter) {
        const String name = info.name;
        ClassDB::bind_method(D_METHOD("set_" + name, "value"), setter);
        ClassDB::bind_method(D_METHOD("get_" + name), getter);
        ADD_PROPERTY(info, "set_" + name, "get_" + name);
    };
    property({Variant::NODE_PATH, "model", PROPERTY_HINT_NODE_PATH_VALID_TYPES, "Node3D"},
             &Wreck3D::set_model, &Wreck3D::get_model);
    property({Variant::OBJECT, "asset", PROPERTY_HINT_RESOURCE_TYPE, "WreckAsset"},
             &Wreck3D::set_asset, &Wreck3D::get_asset);
    bind_tuning<&Tuning::exaggeration>("exaggeration", PROPERTY_HINT_RANGE, "0,4,0.01,or_greater");

    ADD_GROUP("Damage", "");
    bind_tuning<&Tuning::paint_damage>("paint_damage");
    bind_tuning<&Tuning::part_damage>("part_damage");
    bind_tuning<&Tuning::wheel_damage>("wheel_damage");

    ADD_GROUP("Physics", "");
    bind_tuning<&Tuning::ride_down>("ride_down");
    bind_tuning<&Tuning::replace_colliders>("replace_colliders");
    bind_tuning<&Tuning::wheel_colliders>("wheel_colliders", PROPERTY_HINT_ENUM,
                                          "Auto,Always,Never");

    ADD_GROUP("Debris", "");
    bind_tuning<&Tuning::max_debris>("max_debris", PROPERTY_HINT_RANGE, "0,64,1,or_greater");
    bind_tuning<&Tuning::debris_lifetime>("debris_lifetime", PROPERTY_HINT_RANGE,
                                          "0,120,0.1,or_greater,suffix:s");
    bind_tuning<&Tuning::debris_layer>("debris_layer", PROPERTY_HINT_LAYERS_3D_PHYSICS);

    ADD_GROUP("Effects", "");
    bind_tuning<&Tuning::particle_amount>("particle_amount", PROPERTY_HINT_RANGE, "0,4,0.01");
    bind_tuning<&Tuning::vertex_budget>("vertex_budget", PROPERTY_HINT_RANGE,
                                        "0,100000,1,or_greater");
    bind_tuning<&Tuning::rumble_device>("rumble_device", PROPERTY_HINT_RANGE, "-1,15,1");

    ADD_GROUP("Multiplayer", "");
    bind_tuning<&Tuning::replicate>("replicate");
    bind_tuning<&Tuning::send_rate>("send_rate", PROPERTY_HINT_RANGE, "1,120,1,suffix:Hz");

    ADD_GROUP("Preview", "preview_");
    property({Variant::INT, "preview_crash", PROPERTY_HINT_ENUM,
              "None,Wall,Pole,Corner,Side Pole,Rear,Roof", PROPERTY_USAGE_EDITOR},
             &Wreck3D::set_preview_crash, &Wreck3D::get_preview_crash);
    property({Variant::FLOAT, "preview_speed", PROPERTY_HINT_RANGE, "0,200,1,suffix:km/h",
              PROPERTY_USAGE_EDITOR},
             &Wreck3D::set_preview_speed, &Wreck3D::get_preview_speed);
}

void Wreck3D::bind_signals() {
    const PropertyInfo part(Variant::STRING_NAME, "part"), place(Variant::VECTOR3, "position"),
        direction(Variant::VECTOR3, "direction"), energy(Variant::FLOAT, "energy");
    const auto node = [](const char* name, const char* type) {
        return PropertyInfo(Variant::OBJECT, name, PROPERTY_HINT_NONE, "", PROPERTY_USAGE_DEFAULT,
                            type);
    };
    ADD_SIGNAL(MethodInfo("impacted", energy, place, direction, node("other", "Node")));
    ADD_SIGNAL(MethodInfo("scraped", PropertyInfo(Variant::FLOAT, "power"), place, direction,
                          node("other", "Node")));
    for (const char* name : {"part_loosened", "part_cracked", "part_broken"})
        ADD_SIGNAL(MethodInfo(name, part, place));
    ADD_SIGNAL(MethodInfo("part_detached", part, node("debris", "RigidBody3D")));
    ADD_SIGNAL(MethodInfo("part_slammed", part, energy));
    for (const char* name : {"part_repaired", "part_opened", "part_closed"})
        ADD_SIGNAL(MethodInfo(name, part));
    ADD_SIGNAL(MethodInfo("health_dropped", PropertyInfo(Variant::STRING_NAME, "component"),
                          PropertyInfo(Variant::FLOAT, "health")));
    for (const char* name : {"overheated", "ignited", "extinguished"}) ADD_SIGNAL(MethodInfo(name));
}

void Wreck3D::_bind_methods() {
    bind_properties();
    bind_signals();
    BIND_ENUM_CONSTANT(CRASH_NONE);
    BIND_ENUM_CONSTANT(CRASH_WALL);
    BIND_ENUM_CONSTANT(CRASH_POLE);
    BIND_ENUM_CONSTANT(CRASH_CORNER);
    BIND_ENUM_CONSTANT(CRASH_SIDE_POLE);
    BIND_ENUM_CONSTANT(CRASH_REAR);
    BIND_ENUM_CONSTANT(CRASH_ROOF);

    using W = Wreck3D;
    ClassDB::bind_method(D_METHOD("rebuild"), &W::rebuild);
    ClassDB::bind_method(D_METHOD("is_active"), &W::is_active);
    ClassDB::bind_static_method("Wreck3D", D_METHOD("take_profile"), &W::take_profile);

    ClassDB::bind_method(D_METHOD("crash", "kind", "speed_kmh"), &W::crash);
    ClassDB::bind_method(D_METHOD("shoot", "from", "direction", "energy"), &W::shoot,
                         DEFVAL(2000.0));
    ClassDB::bind_method(D_METHOD("blast", "center", "radius", "energy"), &W::blast, DEFVAL(6.0),
                         DEFVAL(800000.0));
    ClassDB::bind_method(D_METHOD("repair", "amount"), &W::repair, DEFVAL(1.0));
    ClassDB::bind_method(D_METHOD("repair_part", "part"), &W::repair_part);
    ClassDB::bind_method(D_METHOD("loosen_part", "part"), &W::loosen_part);
    ClassDB::bind_method(D_METHOD("detach_part", "part"), &W::detach_part);
    ClassDB::bind_method(D_METHOD("crack_part", "part"), &W::crack_part);
    ClassDB::bind_method(D_METHOD("break_part", "part"), &W::break_part);
    ClassDB::bind_method(D_METHOD("open_part", "part", "share", "speed"), &W::open_part,
                         DEFVAL(1.0), DEFVAL(2.0));
    ClassDB::bind_method(D_METHOD("close_part", "part", "speed"), &W::close_part, DEFVAL(3.0));
    ClassDB::bind_method(D_METHOD("add_marks", "scratch", "dirt", "soot"), &W::add_marks);
    ClassDB::bind_method(D_METHOD("set_fire", "fire"), &W::set_fire);
    ClassDB::bind_method(D_METHOD("load_state", "state"), &W::load_state);
    ClassDB::bind_method(D_METHOD("set_engine", "rpm", "throttle", "nitro"), &W::set_engine,
                         DEFVAL(0.0));
    ClassDB::bind_method(D_METHOD("set_wheel_motion", "wheel", "steering", "spin", "suspension"),
                         &W::set_wheel_motion);
    ClassDB::bind_method(D_METHOD("set_material", "name", "material"), &W::set_material);
    ClassDB::bind_method(D_METHOD("follow", "node", "part"), &W::follow, DEFVAL(StringName()));

    ClassDB::bind_method(D_METHOD("save_state"), &W::save_state);
    ClassDB::bind_method(D_METHOD("get_state_hash"), &W::get_state_hash);
    ClassDB::bind_method(D_METHOD("is_synchronized"), &W::is_synchronized);
    ClassDB::bind_method(D_METHOD("get_health"), &W::get_health);
    ClassDB::bind_method(D_METHOD("get_part_names"), &W::get_part_names);
    ClassDB::bind_method(D_METHOD("get_part_state", "part"), &W::get_part_state);
    ClassDB::bind_method(D_METHOD("get_part_node", "part"), &W::get_part_node);
    ClassDB::bind_method(D_METHOD("get_part_vertices", "part"), &W::get_part_vertices);
    ClassDB::bind_method(D_METHOD("get_wheel_count"), &W::get_wheel_count);
    ClassDB::bind_method(D_METHOD("get_wheel_state", "wheel"), &W::get_wheel_state);
    ClassDB::bind_method(D_METHOD("cast_ray", "from", "direction"), &W::cast_ray);
    ClassDB::bind_method(D_METHOD("get_hulls"), &W::get_hulls);
    ClassDB::bind_method(D_METHOD("get_emitters"), &W::get_emitters);
    ClassDB::bind_method(D_METHOD("get_vehicle_transform"), &W::get_vehicle_transform);
    ClassDB::bind_method(D_METHOD("get_vehicle_bounds"), &W::get_vehicle_bounds);
    ClassDB::bind_method(D_METHOD("get_rumble"), &W::get_rumble);

    ClassDB::bind_method(D_METHOD("_wreck_join", "stream"), &W::on_join);
    ClassDB::bind_method(D_METHOD("_wreck_packet", "packet"), &W::on_packet);
    ClassDB::bind_method(D_METHOD("_wreck_acknowledgement", "reply"), &W::on_acknowledgement);
}

}  // namespace wreck_godot
