// The node's life: finding its body and model, stepping, and announcing events.
#include "wreck_3d.hpp"

#include <godot_cpp/classes/engine.hpp>
#include <godot_cpp/classes/os.hpp>
#include <godot_cpp/classes/scene_tree.hpp>

namespace wreck_godot {
namespace {

constexpr const char* asset_meta = "wreck_asset";  // on the root of an imported scene
constexpr double watch_period_s = 0.5;
constexpr const char* component_names[]{"engine", "radiator", "gearbox", "steering"};

bool is_in_editor() { return Engine::get_singleton()->is_editor_hint(); }

bool is_similar(const Basis& basis) {
    const Basis turn = basis * (1 / basis.get_column(0).length());
    const Basis square = turn.transposed() * turn;
    const float error = (square[0] - Vector3(1, 0, 0)).length() +
                        (square[1] - Vector3(0, 1, 0)).length() +
                        (square[2] - Vector3(0, 0, 1)).length();
    return basis.determinant() > 0 && error < 0.01F;
}

}  // namespace

Wreck3D::Source Wreck3D::find_source() const {
    Source source{Object::cast_to<RigidBody3D>(get_parent())};
    if (source.body == nullptr) return source;
    const auto consider = [&](Node* node) {
        if (source.model == nullptr && node->has_meta(asset_meta))
            source.model = Object::cast_to<Node3D>(node);
    };
    if (model_.is_empty()) {
        consider(source.body);
        for_each_below(source.body, consider);
    } else {
        source.model = Object::cast_to<Node3D>(get_node_or_null(model_));
    }
    if (source.model == nullptr) return source;
    source.asset = asset_;
    if (source.asset.is_null() && source.model->has_meta(asset_meta))
        source.asset = source.model->get_meta(asset_meta);
    source.to_body = transform_within(source.body, source.model);
    return source;
}

String Wreck3D::fault_of(const Source& source) {
    if (source.body == nullptr)
        return "Wreck3D must be a child of a RigidBody3D or a VehicleBody3D.";
    if (source.model == nullptr) {
        return "The body has no destructible model. Select the model's file, turn on Wreck > "
               "Destructible in the Import dock and reimport it. Or set Model, to cook one as the "
               "game starts.";
    }
    if (source.model != source.body && !source.body->is_ancestor_of(source.model))
        return "The model must be inside the body.";
    if (!is_similar(source.to_body.basis))
        return "The model must be scaled alike on every axis, and not mirrored.";
    if (source.asset.is_valid() && !source.asset->get_error().is_empty())
        return "The model could not be cooked. " + source.asset->get_error();
    return {};
}

PackedStringArray Wreck3D::_get_configuration_warnings() const {
    PackedStringArray warnings;
    const Source source = find_source();
    if (const String fault = fault_of(source); !fault.is_empty()) warnings.push_back(fault);
    if (source.body == nullptr) return warnings;
    if (source.body->is_using_continuous_collision_detection()) {
        warnings.push_back(
            "The body's Continuous CD can slow it before a hit is reported, which loses the "
            "damage. "
            "Wreck3D does not need it.");
    }
    if (!session_) return warnings;
    size_t matched = 0;
    for (int i = 0; i < get_wheel_count(); ++i)
        matched += session_->wheels.node_of(uint32_t(i)) != nullptr ? 1 : 0;
    if (get_wheel_count() > 0 && matched < vehicle_wheels_of(source.body).size()) {
        warnings.push_back(
            "Some VehicleWheel3Ds are not at a wheel of the model, so damage will not reach them.");
    }
    return warnings;
}

void Wreck3D::rebuild() {
    if (session_) session_->wheels.straighten();
    session_.reset();
    if (!is_inside_tree()) return;
    Source source = source_ = find_source();
    const bool is_editing = is_in_editor();
    if (!is_editing && fault_of(source).is_empty() && source.asset.is_null()) {
        asset_ = WreckAsset::cook(source.model, {});
        source.asset = asset_;
    }
    const String fault = fault_of(source);
    if (!fault.is_empty() && !is_editing) ERR_PRINT(String(get_path()) + ": " + fault);

    const bool is_drawn = is_editing ? preview_crash_ != CRASH_NONE
                                     : !OS::get_singleton()->has_feature("dedicated_server");
    const std::shared_ptr<const Model> model =
        fault.is_empty() && source.asset.is_valid()
            ? source.asset->model_for(source.to_body.basis.get_column(0).length(), is_drawn)
            : nullptr;
    auto settings = fetch<wreck_vehicle_settings>(wreck_vehicle_settings_defaults);
    settings.seed = uint32_t(get_instance_id());
    settings.spared = (tuning_.paint_damage ? 0 : WRECK_SPARE_PAINT) |
                      (tuning_.part_damage ? 0 : WRECK_SPARE_PARTS);
    wreck::Handle<wreck_vehicle> vehicle;
    if (model &&
        succeeded(wreck_vehicle_create(model->asset.get(), &settings, wreck::out_ptr(vehicle)),
                  "make the vehicle")) {
        const Transform3D to_body = (source.to_body * model->to_source).orthonormalized();
        session_ =
            std::make_unique<Session>(Car{tuning_, source.body, model, to_body, std::move(vehicle)},
                                      *source.asset.ptr(), this, is_editing);
        session_->car.apply_exaggeration();
        if (is_editing && is_drawn) {
            crash(Crash(preview_crash_), preview_speed_);
            session_->settle();
        }
    }
    if (!is_editing) return;
    update_gizmos();
    update_configuration_warnings();
    if (source.body != nullptr) source.body->update_configuration_warnings();
}

void Wreck3D::retune() {
    tuning_.exaggeration = std::clamp(tuning_.exaggeration, 0.0F, 100.0F);
    tuning_.particle_amount = std::clamp(tuning_.particle_amount, 0.0F, 100.0F);
    tuning_.send_rate = std::clamp(tuning_.send_rate, 0.1F, 1000.0F);
    tuning_.vertex_budget = std::max(tuning_.vertex_budget, 0);
    if (!session_) return;
    if (is_in_editor()) return rebuild();
    session_->car.apply_exaggeration();
}

void Wreck3D::set_model(const NodePath& path) {
    model_ = path;
    if (is_node_ready()) rebuild();
}

void Wreck3D::set_asset(const Ref<WreckAsset>& asset) {
    asset_ = asset;
    if (is_node_ready()) rebuild();
}

void Wreck3D::set_preview_crash(int kind) {
    preview_crash_ = std::clamp(kind, int{CRASH_NONE}, int{CRASH_ROOF});
    if (is_in_editor() && is_node_ready()) rebuild();
}

void Wreck3D::set_preview_speed(float speed_kmh) {
    preview_speed_ = std::clamp(speed_kmh, 0.0F, 500.0F);
    set_preview_crash(preview_crash_);
}

// The model may be added, moved or reimported, and nothing tells a sibling so.
void Wreck3D::watch_scene(double seconds) {
    if ((watch_wait_ -= seconds) > 0) return;
    watch_wait_ = watch_period_s;
    if (find_source() != source_) rebuild();
}

void Wreck3D::_notification(int what) {
    const auto tree_signal = [this] { return Signal(get_tree(), "physics_frame"); };
    switch (what) {
        case NOTIFICATION_ENTER_TREE:
            if (!is_in_editor()) tree_signal().connect(callable_mp(this, &Wreck3D::sense));
            break;
        case NOTIFICATION_EXIT_TREE:
            if (!is_in_editor()) tree_signal().disconnect(callable_mp(this, &Wreck3D::sense));
            break;
        case NOTIFICATION_READY:
            set_process_internal(true);
            if (!is_in_editor()) {
                Link::configure(*this);
                set_physics_process_internal(true);
                // Before the game's scripts, which would otherwise see the solver's dead stop.
                if (get_physics_process_priority() == 0) set_physics_process_priority(-1000);
            }
            rebuild();
            break;
        case NOTIFICATION_UNPARENTED: request_ready(); [[fallthrough]];
        case NOTIFICATION_PREDELETE: session_.reset(); break;
        case NOTIFICATION_INTERNAL_PROCESS:
            if (is_in_editor()) return watch_scene(get_process_delta_time());
            if (session_) {
                const Stopwatch watch(profile.total);
                session_->draw(float(get_process_delta_time()));
            }
            break;
        case NOTIFICATION_INTERNAL_PHYSICS_PROCESS: {
            if (!session_) break;
            std::vector<wreck_event> events;
            {
                const Stopwatch watch(profile.total);
                session_->act(float(get_physics_process_delta_time()));
                events.assign(session_->events().begin(), session_->events().end());
            }
            // Last, and from a copy, since a handler may do anything.
            for (const wreck_event& event : events) announce(event);
            break;
        }
        default: break;
    }
}

void Wreck3D::sense() {
    const Stopwatch watch(profile.total);
    if (session_ && can_process()) session_->sense(float(get_physics_process_delta_time()));
}

void Wreck3D::announce(const wreck_event& event) {
    if (!session_ || !is_inside_tree() || event.type == WRECK_EVENT_HULL_CHANGED) return;
    const Car& car = session_->car;
    const Transform3D to_world = car.to_world();
    const Vector3 place = to_world.xform(from_c(event.point));
    const StringName part = event.part < car.parts.size() ? car.model->part_names[event.part] : "";
    const auto contact = [&](const char* signal) {
        // On a replica the id is one of the server's.
        Object* other = session_->link.is_replica() ? nullptr : ObjectDB::get_instance(event.other);
        emit_signal(signal, event.value, place, to_world.basis.xform(from_c(event.direction)),
                    other);
    };
    switch (event.type) {
        case WRECK_EVENT_IMPACT: contact("impacted"); break;
        case WRECK_EVENT_SCRAPE: contact("scraped"); break;
        case WRECK_EVENT_LOOSENED: emit_signal("part_loosened", part, place); break;
        case WRECK_EVENT_DETACHED:
            emit_signal("part_detached", part, session_->debris.body_of(event.part));
            break;
        case WRECK_EVENT_CRACKED: emit_signal("part_cracked", part, place); break;
        case WRECK_EVENT_BROKEN: emit_signal("part_broken", part, place); break;
        case WRECK_EVENT_SLAMMED: emit_signal("part_slammed", part, event.value); break;
        case WRECK_EVENT_REPAIRED: emit_signal("part_repaired", part); break;
        case WRECK_EVENT_OPENED: emit_signal("part_opened", part); break;
        case WRECK_EVENT_LATCHED: emit_signal("part_closed", part); break;
        case WRECK_EVENT_HEALTH:
            emit_signal(
                "health_dropped",
                event.index < std::size(component_names) ? component_names[event.index] : part,
                event.value);
            break;
        case WRECK_EVENT_OVERHEATED: emit_signal("overheated"); break;
        case WRECK_EVENT_IGNITED: emit_signal("ignited"); break;
        case WRECK_EVENT_EXTINGUISHED: emit_signal("extinguished"); break;
        default: break;
    }
}

void Wreck3D::on_join(int64_t stream) {
    if (session_) session_->link.on_join(uint32_t(stream));
}

void Wreck3D::on_packet(const PackedByteArray& packet) {
    if (!session_) return;
    // A late joiner should not see the parts that were lost before it came fly off.
    const bool is_joining = session_->link.is_joining();
    if (!session_->link.on_packet(packet)) return;
    is_joining ? session_->note_restore() : session_->note_damage();
}

void Wreck3D::on_acknowledgement(const PackedByteArray& reply) {
    if (session_) session_->link.on_acknowledgement(reply);
}

Dictionary Wreck3D::take_profile() {
    const Profile taken = std::exchange(profile, {});
    const auto in_seconds = [](auto time) { return std::chrono::duration<double>(time).count(); };
    Dictionary result;
    result["wreck"] = in_seconds(taken.wreck);
    result["addon"] = in_seconds(taken.total - taken.wreck);
    return result;
}

}  // namespace wreck_godot
