#include "session.hpp"

#include <godot_cpp/classes/input.hpp>
#include <godot_cpp/classes/physics_server3d.hpp>

namespace wreck_godot {
namespace {

constexpr float idle_rpm = 800, rpm_for_each_m_s = 110, highest_rpm = 6500;
constexpr float faintest_rumble = 0.02F, rumble_hold_s = 0.1F;

// Left to itself, only a body that nothing else holds up rests on its tyres.
bool needs_wheel_colliders(const Car& car) {
    if (car.tuning.wheel_colliders != Tuning::automatic)
        return car.tuning.wheel_colliders == Tuning::always;
    bool is_sprung = false;
    for_each_below(car.body, [&](const Node* node) {
        is_sprung |= node->is_class("VehicleWheel3D") || node->is_class("RayCast3D") ||
                     node->is_class("ShapeCast3D");
    });
    return !is_sprung;
}

Car with_parts(Car car) {
    const size_t count = car.model->parts.size();
    car.parts.resize(count);
    car.poses.resize(count);
    car.is_gone.resize(count);
    wreck_vehicle_read_parts(car.handle(), car.parts.data(), count, sizeof(wreck_part_state),
                             nullptr, nullptr);
    return car;
}

}  // namespace

Session::Session(Car made, const WreckAsset& asset, Node3D* node, bool is_in_editor)
    : car(with_parts(std::move(made))),
      rig(add_internal<Node3D>(node)),
      chassis(car, node, needs_wheel_colliders(car)),
      contacts(car),
      wheels(car),
      debris(car, rig),
      link(car, *node),
      driven_(Object::cast_to<VehicleBody3D>(car.body)),
      is_in_editor_(is_in_editor) {
    const auto settings = fetch<wreck_vehicle_settings>(wreck_vehicle_settings_defaults);
    events_.resize(settings.max_events);
    emitters_.resize(settings.max_emitters);
    rig->set_transform(node->get_transform().affine_inverse() * car.to_body);
    if (!car.model->pieces.empty()) view.emplace(car, asset, rig);
    if (is_in_editor) return;
    followers.emplace(car, node);
    if (view) particles_.emplace(car, rig);
}

// This may run within a signal of the rig's own children, such as the debris.
Session::~Session() {
    rig->hide();
    rig->queue_free();
}

void Session::sense(float seconds) {
    PhysicsDirectBodyState3D* state =
        PhysicsServer3D::get_singleton()->body_get_direct_state(car.body->get_rid());
    if (state == nullptr || seconds <= 0) return;
    chassis.follow_body();
    if (!link.is_replica()) contacts.report(*state, chassis.first_wheel_shape());
    contacts.report_motion(*state, chassis.center(), seconds);
    run_engine(wheels.report(contacts.motion(), seconds));

    const Stopwatch watch(profile.wreck);
    has_sensed_ = succeeded(wreck_vehicle_update(car.handle(), std::min(seconds, 10.0F)), "update");
    wreck_vehicle_read_events(car.handle(), events_.data(), events_.size(), sizeof(wreck_event),
                              &event_count_, nullptr);
    wreck_vehicle_read_emitters(car.handle(), emitters_.data(), emitters_.size(),
                                sizeof(wreck_emitter), &emitter_count_, nullptr);
}

void Session::run_engine(float tread_speed) {
    wreck_engine now = engine.value_or(wreck_engine{});
    if (!engine && driven_ != nullptr) {
        const float rpm = idle_rpm + rpm_for_each_m_s * tread_speed / car.model->units_per_metre;
        now = {std::min(rpm, highest_rpm), driven_->get_engine_force() != 0 ? 1.0F : 0.0F};
    }
    wreck_vehicle_set_engine(car.handle(), &now, sizeof now);
}

void Session::act(float seconds) {
    if (!std::exchange(has_sensed_, false)) {
        event_count_ = emitter_count_ = 0;
        return;
    }
    contacts.apply_pushes();
    is_damaged_ |= std::ranges::any_of(events(), [](const wreck_event& event) {
        return event.type != WRECK_EVENT_SCRAPE && event.type != WRECK_EVENT_SLAMMED;
    });
    follow_changes(seconds);
    if (particles_) particles_->emit(emitters(), seconds);
    feel(seconds);
    link.update(seconds);
}

void Session::follow_changes(float seconds) {
    uint32_t count = 0;
    moved_.resize(car.parts.size());
    {
        const Stopwatch watch(profile.wreck);
        wreck_vehicle_read_parts(car.handle(), car.parts.data(), car.parts.size(),
                                 sizeof(wreck_part_state), moved_.data(), &count);
    }
    moved_.resize(count);
    const bool is_restored = std::exchange(is_restored_, false);
    for (const uint32_t part : moved_) debris.follow(part, !is_restored);
    debris.update(seconds, moved_);

    const bool is_damaged = std::exchange(is_damaged_, false);
    if (is_damaged) chassis.refit();
    if (is_damaged && !is_in_editor_) wheels.refit();
    wheels.pose(moved_);
    if (view) {
        for (const uint32_t part : moved_) view->place(part);
        if (is_damaged) view->touch();
    }
    if (followers) followers->update(is_damaged, moved_);
}

void Session::draw(float seconds) {
    if (view) view->update();
    if (particles_) particles_->advance(seconds);
}

void Session::settle() {
    for (int step = 0; step < 120; ++step) wreck_vehicle_update(car.handle(), 1 / 60.0F);
    note_restore();
    follow_changes(0);
    draw(0);
}

void Session::feel(float seconds) {
    const int device = car.tuning.rumble_device;
    if (device < 0) {
        rumble = {};
        return;
    }
    if (!haptics_ && !succeeded(wreck_haptics_create(nullptr, wreck::out_ptr(haptics_)), "rumble"))
        return;
    wreck_haptics_add_events(haptics_.get(), events_.data(), event_count_, sizeof(wreck_event),
                             nullptr);
    const auto sample = fetch<wreck_haptic_sample>(wreck_haptics_sample, haptics_.get(), seconds);
    rumble = {sample.high, sample.low};
    if (std::max(sample.high, sample.low) > faintest_rumble)
        Input::get_singleton()->start_joy_vibration(device, sample.high, sample.low, rumble_hold_s);
}

}  // namespace wreck_godot
