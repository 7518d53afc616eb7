// The whole C API for C++20, with owning handles and spans. Like the C API it returns codes, and
// neither throws nor allocates. Every other call is the C one.
//
//     wreck::Handle<wreck_asset> asset;
//     wreck::Handle<wreck_vehicle> car;  // declared last, so destroyed first
//     wreck::load(bytes, asset);
//     wreck_vehicle_create(asset.get(), nullptr, wreck::out_ptr(car));
//     wreck::add_contacts(car.get(), contacts);
#ifndef WRECK_WRECK_HPP
#define WRECK_WRECK_HPP

#include <cstddef>
#include <memory>
#include <span>

#include "cook_prop.h"
#include "driver.h"
#include "fracture.h"
#include "haptics.h"
#include "wreck.h"

// The inner name keeps these apart from the static library's own symbols.
namespace wreck::inline cpp {

struct Destroy {
    void operator()(wreck_asset* handle) const noexcept { wreck_asset_destroy(handle); }
    void operator()(wreck_vehicle* handle) const noexcept { wreck_vehicle_destroy(handle); }
    void operator()(wreck_mask_layout* handle) const noexcept { wreck_mask_layout_destroy(handle); }
    void operator()(wreck_carry* handle) const noexcept { wreck_carry_destroy(handle); }
    void operator()(wreck_sender* handle) const noexcept { wreck_sender_destroy(handle); }
    void operator()(wreck_receiver* handle) const noexcept { wreck_receiver_destroy(handle); }
    void operator()(wreck_recorder* handle) const noexcept { wreck_recorder_destroy(handle); }
    void operator()(wreck_replay* handle) const noexcept { wreck_replay_destroy(handle); }
    void operator()(wreck_drive* handle) const noexcept { wreck_drive_destroy(handle); }
    void operator()(wreck_driver* handle) const noexcept { wreck_driver_destroy(handle); }
    void operator()(wreck_prop* handle) const noexcept { wreck_prop_destroy(handle); }
    void operator()(wreck_breakable* handle) const noexcept { wreck_breakable_destroy(handle); }
    void operator()(wreck_haptics* handle) const noexcept { wreck_haptics_destroy(handle); }
    void operator()(wreck_cooked* handle) const noexcept { wreck_cooked_destroy(handle); }
};

template <typename T>
using Handle = std::unique_ptr<T, Destroy>;

// The last argument of a _load, _create or _cook function. The handle takes the new object at the
// end of the statement, and stays as it was if there is none.
template <typename T>
class out_ptr {
public:
    explicit out_ptr(Handle<T>& handle) noexcept : handle_(handle) {}
    out_ptr(const out_ptr&) = delete;
    ~out_ptr() {
        if (made_ != nullptr) handle_.reset(made_);
    }
    operator T**() && noexcept { return &made_; }

private:
    Handle<T>& handle_;
    T* made_ = nullptr;
};

inline wreck_result load(std::span<const std::byte> file, Handle<wreck_asset>& asset,
                         const wreck_asset_settings* settings = nullptr) noexcept {
    return wreck_asset_load(file.data(), file.size(), settings, out_ptr(asset));
}

inline wreck_result load(std::span<const std::byte> file, Handle<wreck_prop>& prop,
                         const wreck_asset_settings* settings = nullptr) noexcept {
    return wreck_prop_load(file.data(), file.size(), settings, out_ptr(prop));
}

// The attribute that starts `offset` bytes into each of your vertices. `format` is a
// WRECK_FORMAT_*.
template <typename Vertex, size_t Extent>
wreck_stream make_stream(std::span<Vertex, Extent> vertices, uint32_t format,
                         size_t offset = 0) noexcept {
    const std::span<std::byte> bytes = std::as_writable_bytes(vertices);
    const size_t skipped = offset < bytes.size() ? offset : bytes.size();
    return {bytes.data() + skipped, bytes.size() - skipped, sizeof(Vertex), format};
}

inline wreck_result read_indices(const wreck_asset* asset, uint32_t lod, uint32_t winding,
                                 std::span<uint32_t> indices) noexcept {
    return wreck_asset_read_indices(asset, lod, winding, indices.data(), indices.size());
}

inline wreck_result add_contacts(wreck_vehicle* vehicle,
                                 std::span<const wreck_contact> contacts) noexcept {
    return wreck_vehicle_add_contacts(vehicle, contacts.data(), contacts.size(),
                                      sizeof(wreck_contact));
}

inline wreck_result restore(wreck_vehicle* vehicle, std::span<const std::byte> snapshot) noexcept {
    return wreck_vehicle_restore(vehicle, snapshot.data(), snapshot.size());
}

namespace detail {

// The C functions only count when given a null buffer, which an empty span may have.
template <typename T>
wreck_result shrink(wreck_result result, std::span<T>& room, size_t count) noexcept {
    if (result != WRECK_OK) return result;
    if (count > room.size()) return WRECK_ERROR_BUFFER_TOO_SMALL;
    room = room.first(count);
    return WRECK_OK;
}

}  // namespace detail

// These three take the room that you have, and on success shrink it to what they wrote.

inline wreck_result read_events(const wreck_vehicle* vehicle, std::span<wreck_event>& events,
                                uint32_t* dropped = nullptr) noexcept {
    uint32_t count = 0;
    const wreck_result result = wreck_vehicle_read_events(vehicle, events.data(), events.size(),
                                                          sizeof(wreck_event), &count, dropped);
    return detail::shrink(result, events, count);
}

inline wreck_result read_emitters(const wreck_vehicle* vehicle, std::span<wreck_emitter>& emitters,
                                  uint32_t* dropped = nullptr) noexcept {
    uint32_t count = 0;
    const wreck_result result = wreck_vehicle_read_emitters(
        vehicle, emitters.data(), emitters.size(), sizeof(wreck_emitter), &count, dropped);
    return detail::shrink(result, emitters, count);
}

inline wreck_result save(const wreck_vehicle* vehicle, std::span<std::byte>& snapshot) noexcept {
    size_t size = 0;
    const wreck_result result =
        wreck_vehicle_save(vehicle, snapshot.data(), snapshot.size(), &size);
    return detail::shrink(result, snapshot, size);
}

}  // namespace wreck::inline cpp

#endif
