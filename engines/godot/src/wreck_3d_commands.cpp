// The node's methods that change the vehicle.
#include "wreck_3d.hpp"

namespace wreck_godot {
namespace {

constexpr float pole_radius_m = 0.127F;  // that of the crash tests

wreck_contact contact_of(Wreck3D::Crash kind, const Model& model, float speed_kmh) {
    const AABB box = model.bounds();
    const auto at = [&](float x, float y, float z) {
        return to_c(box.position + box.size * Vector3(x, y, z));
    };
    const wreck_striker wall{.shape = WRECK_STRIKER_PLANE};
    const wreck_striker pole{
        WRECK_STRIKER_CYLINDER, pole_radius_m * model.units_per_metre, {0, 1, 0}};
    wreck_contact contact{.point = at(0.5F, 0.35F, 1),
                          .normal = {0, 0, -1},
                          .flags = WRECK_CONTACT_BEFORE_SOLVER,
                          .striker = wall};
    switch (kind) {
        case Wreck3D::CRASH_CORNER: contact.point = at(0.2F, 0.35F, 1); [[fallthrough]];
        case Wreck3D::CRASH_POLE: contact.striker = pole; break;
        case Wreck3D::CRASH_SIDE_POLE:
            contact.point = at(1, 0.4F, 0.52F);
            contact.normal = {-1, 0, 0};
            contact.striker = pole;
            break;
        case Wreck3D::CRASH_REAR:
            contact.point = at(0.5F, 0.35F, 0);
            contact.normal = {0, 0, 1};
            break;
        case Wreck3D::CRASH_ROOF:
            contact.point = at(0.5F, 1, 0.45F);
            contact.normal = {0, -1, 0};
            break;
        default: break;
    }
    contact.velocity = to_c(from_c(contact.normal) * (speed_kmh / 3.6F));
    return contact;
}

}  // namespace

uint32_t Wreck3D::part_named(const StringName& name) const {
    const std::vector<StringName>& names = session_->car.model->part_names;
    const auto found = std::ranges::find(names, name);
    ERR_FAIL_COND_V_MSG(found == names.end(), WRECK_NONE,
                        "The vehicle has no part \"" + String(name) + "\". See get_part_names().");
    return uint32_t(found - names.begin());
}

// Makes a call that acts at once, and shows its result.
template <typename Call>
Error Wreck3D::change(const Call& call) {
    WRECK_REQUIRE_SESSION(ERR_UNCONFIGURED)
    const wreck_result result = call(session_->car.handle());
    // The scene follows in the next physics step, since this one may be flushing its queries.
    if (result == WRECK_OK) session_->note_damage();
    return to_error(result);
}

template <typename Call>
Error Wreck3D::change_part(const StringName& name, const Call& call) {
    return change([&](wreck_vehicle* vehicle) -> wreck_result {
        const uint32_t part = part_named(name);
        return part == WRECK_NONE ? WRECK_ERROR_BAD_INDEX : call(vehicle, part);
    });
}

Error Wreck3D::crash(Crash kind, float speed_kmh) {
    ERR_FAIL_COND_V(kind <= CRASH_NONE || kind > CRASH_ROOF, ERR_INVALID_PARAMETER);
    return change([&](wreck_vehicle* vehicle) {
        const wreck_contact contact = contact_of(kind, *session_->car.model, speed_kmh);
        return wreck::add_contacts(vehicle, {&contact, 1});
    });
}

Dictionary Wreck3D::shoot(const Vector3& from, const Vector3& direction, float energy) {
    const Dictionary hit = cast_ray(from, direction);
    if (hit.is_empty()) return hit;
    const Transform3D from_world = session_->car.to_world().affine_inverse();
    const wreck_bullet bullet{to_c(from_world.xform(Vector3(hit["position"]))),
                              to_c(from_world.basis.xform(direction)), energy};
    const wreck_result result =
        wreck_vehicle_add_bullet(session_->car.handle(), &bullet, sizeof bullet);
    return succeeded(result, "take the bullet") ? hit : Dictionary();
}

Error Wreck3D::blast(const Vector3& center, float radius, float energy) {
    return change([&](wreck_vehicle* vehicle) {
        const wreck_explosion explosion{to_c(session_->car.to_world().xform_inv(center)), radius,
                                        energy};
        return wreck_vehicle_add_explosion(vehicle, &explosion, sizeof explosion);
    });
}

Error Wreck3D::repair(float amount) {
    auto settings = fetch<wreck_repair>(wreck_repair_defaults);
    settings.amount = amount;
    return change([&](wreck_vehicle* vehicle) {
        return wreck_vehicle_repair(vehicle, amount >= 1 ? nullptr : &settings);
    });
}

Error Wreck3D::repair_part(const StringName& part) {
    return change_part(part, wreck_vehicle_repair_part);
}

Error Wreck3D::loosen_part(const StringName& part) {
    return change_part(part, [](wreck_vehicle* vehicle, uint32_t index) {
        return wreck_vehicle_set_attachment(vehicle, index, WRECK_LOOSE);
    });
}

Error Wreck3D::detach_part(const StringName& part) {
    return change_part(part, [](wreck_vehicle* vehicle, uint32_t index) {
        return wreck_vehicle_set_attachment(vehicle, index, WRECK_DETACHED);
    });
}

Error Wreck3D::crack_part(const StringName& part) {
    return change_part(part, [](wreck_vehicle* vehicle, uint32_t index) {
        return wreck_vehicle_set_condition(vehicle, index, WRECK_CRACKED);
    });
}

Error Wreck3D::break_part(const StringName& part) {
    return change_part(part, [](wreck_vehicle* vehicle, uint32_t index) {
        return wreck_vehicle_set_condition(vehicle, index, WRECK_BROKEN);
    });
}

Error Wreck3D::open_part(const StringName& part, float share, float speed) {
    return change_part(part, [&](wreck_vehicle* vehicle, uint32_t index) {
        const auto joint = fetch<wreck_joint>(wreck_vehicle_get_joint, vehicle, index);
        return wreck_vehicle_hold_part(vehicle, index, share * joint.max_angle, speed);
    });
}

Error Wreck3D::close_part(const StringName& part, float speed) {
    return change_part(part, [&](wreck_vehicle* vehicle, uint32_t index) {
        return wreck_vehicle_latch_part(vehicle, index, speed);
    });
}

Error Wreck3D::add_marks(float scratch, float dirt, float soot) {
    const wreck_mark mark{{}, 0, scratch, dirt, soot};
    return change(
        [&](wreck_vehicle* vehicle) { return wreck_vehicle_paint(vehicle, &mark, sizeof mark); });
}

Error Wreck3D::set_fire(float fire) {
    return change([&](wreck_vehicle* vehicle) { return wreck_vehicle_set_fire(vehicle, fire); });
}

Error Wreck3D::load_state(const PackedByteArray& state) {
    const Error error = change([&](wreck_vehicle* vehicle) -> wreck_result {
        if (state.is_empty()) return WRECK_ERROR_CORRUPT;
        const auto size = size_t(state.size());
        const wreck_result restored = wreck_vehicle_restore(vehicle, state.ptr(), size);
        if (restored != WRECK_ERROR_WRONG_ASSET) return restored;
        // The model has been cooked again since.
        wreck_carry* carry = nullptr;
        wreck_result result = wreck_carry_create(session_->car.model->asset.get(), state.ptr(),
                                                 size, nullptr, &carry);
        if (result == WRECK_OK) result = wreck_vehicle_carry(vehicle, carry);
        wreck_carry_destroy(carry);
        return result;
    });
    if (error == OK) session_->note_restore();
    return error;
}

void Wreck3D::set_engine(float rpm, float throttle, float nitro) {
    WRECK_REQUIRE_SESSION()
    const wreck_engine engine{rpm, throttle, nitro};
    if (succeeded(wreck_vehicle_set_engine(session_->car.handle(), &engine, sizeof engine),
                  "set the engine")) {
        session_->engine = engine;
    }
}

void Wreck3D::set_wheel_motion(int wheel, float steering, float spin, float suspension) {
    ERR_FAIL_INDEX(wheel, get_wheel_count());
    session_->wheels.set_motion(uint32_t(wheel), {-steering, spin, suspension});
}

void Wreck3D::set_material(const String& name, const Ref<Material>& material) {
    WRECK_REQUIRE_SESSION()
    if (session_->view) session_->view->set_material(name, material);
}

void Wreck3D::follow(Node3D* node, const StringName& part) {
    WRECK_REQUIRE_SESSION()
    ERR_FAIL_COND_MSG(node == nullptr || node == this || !session_->car.body->is_ancestor_of(node),
                      "Only another node inside the body can follow its dents.");
    const uint32_t index = part.is_empty() ? WRECK_NONE : part_named(part);
    if (!session_->followers || (!part.is_empty() && index == WRECK_NONE)) return;
    session_->followers->add(node, index);
    session_->note_damage();
}

}  // namespace wreck_godot
