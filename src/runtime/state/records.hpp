// How each of a vehicle's records crosses a stream of bits, with the limits that make it safe.
#pragma once

#include "runtime/state/bits.hpp"
#include "runtime/vehicle/vehicle.hpp"

namespace wreck::state {

// A part's state, and whether its layer is in use.
struct PartRecord {
    PartState state;
    bool owns_dents = false;
};

inline PartRecord record_of(const Vehicle& v, size_t part) {
    return {v.parts[part], v.field.layers[part].in_use};
}

// What is hashed, what is sent, and what is saved. Each includes the one before.
enum class Scope : uint8_t { damage, packet, snapshot };

void transfer(Bits& io, PartRecord& record, const format::Part& part, Scope scope);
void transfer(Bits& io, Powertrain& powertrain);

void transfer(Bits& io, Impact& impact, const Asset& asset);
void transfer(Bits& io, Scrape& scrape, const Asset& asset);
void transfer(Bits& io, Contact& contact, const Asset& asset);
void transfer(Bits& io, Event& event, const Asset& asset);

void transfer(Bits& io, Motion& motion);
void transfer(Bits& io, Bounds& bounds);
void transfer(Bits& io, wreck_engine& engine);
void transfer(Bits& io, wreck_wheel_contact& contact);

// Binds the arguments after the record, for Bits::unusual and Bits::digest.
template <typename... Context>
auto with(const Context&... context) {
    return [&](Bits& io, auto& record) { transfer(io, record, context...); };
}

}  // namespace wreck::state
