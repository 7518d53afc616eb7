// The calls that change a vehicle, as a recording holds them: with the host's own structs, in the
// host's own space.
#pragma once

#include "runtime/vehicle/vehicle.hpp"

namespace wreck::state {

// The numbers are in the format: only append.
enum class Call : uint16_t {
    update,
    add_contact,
    add_explosion,
    add_bullet,
    set_exaggeration,
    set_motion,
    set_engine,
    set_wheel_contact,
    set_fire,
    host_joint,
    set_attachment,
    set_condition,
    repair,
    repair_part,
    paint,
    set_mass,
    hold_part,
    release_part,
    latch_part,
    set_health,
    set_tyre
};
constexpr Call last_call = Call::set_tyre;  // a recording with a later one is from a later release

struct CallHeader {
    Call call;
    uint16_t size;   // of the argument that follows
    uint32_t index;  // of a part or a wheel
};

void record(wreck_recorder& recorder, CallHeader header, const void* arguments, size_t count,
            size_t stride);

// Tells the vehicle's recorder, if it has one, of a call that has just succeeded.
template <typename T>
wreck_result recorded(const Vehicle& v, Call call, const T& argument, uint32_t index = 0) {
    if (v.recorder != nullptr) record(*v.recorder, {call, sizeof argument, index}, &argument, 1, 0);
    return WRECK_OK;
}

// For the calls that a replica refuses.
inline wreck_result check_master(const Vehicle* v) {
    if (v == nullptr) return WRECK_ERROR_NULL_POINTER;
    return v->body.replica ? WRECK_ERROR_WRONG_STATE : WRECK_OK;
}

}  // namespace wreck::state
