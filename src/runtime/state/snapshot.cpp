// A snapshot is a header, the legend and the records as bits, the compressed field, and a checksum.
// The records are read twice, first only to check them, and the field cannot fail: so a restore is
// all or nothing without a second vehicle to work in.
#include "runtime/base/result.hpp"
#include "runtime/deform/hulls.hpp"
#include "runtime/events/events.hpp"
#include "runtime/state/field_codec.hpp"
#include "runtime/state/legend.hpp"

namespace wreck::state {
namespace {

struct Header {
    std::array<char, 4> magic{'W', 'R', 'K', 'S'};
    uint32_t version = state_version;
    uint64_t asset_hash = 0;
};

constexpr size_t envelope_size = sizeof(Header) + sizeof(uint64_t);
constexpr uint32_t most_queued = 1 << 17;  // contacts or events

// One pass over the records. It changes the vehicle only if that is not const.
template <typename V>
struct Pass {
    static constexpr bool commits = !std::is_const_v<V>;

    Bits& io;
    V& v;
    uint32_t contact_count = 0;
    bool parts_fit = true;

    template <typename T, typename Transfer>
    void value(T& stored, Transfer transfer) {
        std::remove_const_t<T> copy = stored;
        transfer(copy);
        if constexpr (commits) stored = copy;
    }

    template <typename T, typename Transfer>
    void record(T& stored, Transfer transfer) {
        value(stored, [&](auto& copy) { io.unusual(copy, {}, transfer); });
    }

    void parts() {
        for (size_t part = 0; part < v.parts.size(); ++part) {
            PartRecord copy = record_of(v.body, v.parts, part);
            io.unusual(copy, {.owns_dents = part == 0},
                       with(v.body.asset->parts[part], Scope::snapshot));
            parts_fit &= has_room_for(v.body, part, copy);
            const bool in_use = copy.owns_dents;
            auto& layer = v.body.field.layers[part];
            uint32_t shapes = layer.revisions.shapes;
            if (in_use) io.number(shapes, (1U << v.body.field.shape_count) - 1);
            if constexpr (commits) {
                v.parts[part] = copy.state;
                set_holes(v.body, v.parts, part, copy.holes);
                if (part == 0) bend_frame(v.body.field, copy.bends);
                layer.in_use = in_use;
                layer.revisions.shapes = layer.crush.empty() ? 0 : shapes;
            }
        }
    }

    void hull(size_t index) {
        [[maybe_unused]] const HullSteps steps =
            transfer_hull(io, v.hulls[index], *v.body.asset, index);
        if constexpr (commits) set_steps(v.hulls[index], steps);
    }

    void told() {
        record(v.body.motion, with());
        record(v.body.engine, with());
        for (wreck_wheel_contact& contact : v.body.wheel_contacts) record(contact, with());
        contact_count = static_cast<uint32_t>(v.contacts.count);
        io.number(contact_count, most_queued);
        for (size_t i = 0; i < contact_count && !io.failed(); ++i) {
            Contact contact = io.reading() ? Contact{} : v.contacts.slots[i];
            transfer(io, contact, *v.body.asset);
            if constexpr (commits) v.contacts.slots[i] = contact;
        }
        if constexpr (commits) v.contacts.count = contact_count;
    }

    void events() {
        const std::span<const Event> waiting = waiting_events(v.body.events);
        auto count = static_cast<uint32_t>(waiting.size());
        uint32_t dropping = v.body.events.dropping;
        io.number(count, most_queued);
        io.number(dropping);
        for (size_t i = 0; i < count && !io.failed(); ++i) {
            Event event = io.reading() ? Event{} : waiting[i];
            transfer(io, event, *v.body.asset);
            if constexpr (commits) add_event(v.body.events, event);
        }
        if constexpr (commits) v.body.events.dropping += dropping;
    }

    void run() {
        parts();
        record(v.powertrain, with());
        for (size_t index = 0; index < v.hulls.size(); ++index) hull(index);
        told();
        for_each_progress(
            [&](auto& stored) { value(stored, [&](auto& copy) { transfer(io, copy, v.body); }); },
            v);
        value(v.body.ticks, [&](uint32_t& ticks) { io.number(ticks); });
        if constexpr (commits) settle_in(v);
        events();
    }
};

// A freed part began as a copy of the body.
template <typename Visit>
void for_each_region(const Field& field, Visit visit) {
    for (size_t layer = 0; layer < field.layers.size(); ++layer) {
        for (size_t channel = 0; field.layers[layer].in_use && channel < channel_count; ++channel) {
            if (!has_channel(field, channel)) continue;
            visit(layer, Region{channel, field.layers[layer].box,
                                layer == 0 ? nullptr : field.layers.data()});
        }
    }
}

// With every layer in use and no compression. The coder wastes less than a 256th.
size_t field_bound(const Field& field) {
    size_t bits = 0;
    for (const Layer& layer : field.layers) {
        bits += layer.node_count * (size_t{field.shape_count} * bits_in(0) + sizeof(Paint) * 8);
    }
    return bits / 8 + bits / 2048 + 8;
}

void write_offsets(const Vehicle& v, RangeEncoder& coder, bool plain) {
    const OffsetLattice lattice(v.body.field.grid);
    std::array<uint16_t, max_shapes * OffsetLattice::most_nodes> nodes{};
    Layer layer{lattice.grid.box(), nodes};
    sample_offsets(v, lattice, layer);
    FieldModel model{.plain = plain};
    for (size_t axis = 0; axis < 3; ++axis) encode(coder, model, layer, {axis, layer.box});
}

size_t write_field(const Vehicle& v, bool with_offsets, std::span<std::byte> out, bool plain) {
    const Field& field = v.body.field;
    RangeEncoder coder(out);
    FieldModel model{.plain = coder.plain(plain ? 1 : 0, 1) != 0};
    for_each_region(field, [&](size_t layer, const Region& region) {
        encode(coder, model, field.layers[layer], region);
    });
    if (with_offsets) write_offsets(v, coder, plain);
    const size_t size = coder.finish();
    return plain || size <= field_bound(field) ? size : write_field(v, with_offsets, out, true);
}

// For the crush of a part that keeps none. A row is decoded from those before it, so it needs room.
void pass_over(RangeDecoder& coder, FieldModel& model, const Region& region) {
    std::array<uint16_t, max_shapes * most_undented_nodes> nodes;
    Layer aside{region.box, nodes};
    decode(coder, model, aside, region);
}

size_t write_records(const Vehicle& v, std::span<std::byte> out) {
    Bits io = Bits::writer(out);
    Pass<const Vehicle>{io, v}.run();
    return io.byte_count();
}

}  // namespace

size_t snapshot_bound(const Vehicle& v) {
    size_t records = sizeof(Vehicle) + v.parts.states.size_bytes() + v.parts.holes.size_bytes() +
                     v.contacts.slots.size_bytes() + v.body.wheel_contacts.size_bytes() +
                     v.body.events.slots.size_bytes() + v.hulls.size();
    for (const HullState& hull : v.hulls) records += hull.steps.size() * sizeof(Vec3);
    // No field takes more than twice its size in memory.
    return envelope_size + legend_bound(v) + 2 * records + field_bound(v.body.field);
}

size_t write_snapshot(const Vehicle& v, std::span<std::byte> out) {
    const auto from = [out](size_t at) { return out.subspan(std::min(at, out.size())); };
    Bits legend = Bits::writer(from(sizeof(Header)));
    const bool damaged = write_legend(legend, v, write_records(v, {}));
    size_t size = sizeof(Header) + legend.byte_count();
    size += write_records(v, from(size));
    size += write_field(v, damaged, from(size), false);
    if (size + sizeof(uint64_t) <= out.size()) {
        const Header header{.asset_hash = v.body.asset->hash};
        std::memcpy(out.data(), &header, sizeof header);
        const uint64_t checksum = hash_bytes(out.first(size));
        std::memcpy(&out[size], &checksum, sizeof checksum);
    }
    return size + sizeof(uint64_t);
}

wreck_result open_snapshot(std::span<const std::byte> bytes, wreck_snapshot_info& info) {
    Header header;
    if (bytes.size() < header.magic.size() ||
        std::memcmp(bytes.data(), header.magic.data(), header.magic.size()) != 0) {
        return WRECK_ERROR_WRONG_FORMAT;
    }
    if (bytes.size() < envelope_size) return WRECK_ERROR_CORRUPT;
    uint64_t checksum = 0;
    std::memcpy(&header, bytes.data(), sizeof header);
    std::memcpy(&checksum, bytes.last(sizeof checksum).data(), sizeof checksum);
    if (header.version == 0 ||
        checksum != hash_bytes(bytes.first(bytes.size() - sizeof checksum))) {
        return WRECK_ERROR_CORRUPT;
    }
    info.asset_hash = header.asset_hash;
    info.version = header.version;
    return WRECK_OK;
}

std::span<const std::byte> body_of_snapshot(std::span<const std::byte> bytes) {
    return bytes.subspan(sizeof(Header), bytes.size() - envelope_size);
}

wreck_result restore_snapshot(Vehicle& v, std::span<const std::byte> bytes) {
    wreck_snapshot_info info{};
    WRECK_TRY(open_snapshot(bytes, info));
    if (info.version > state_version) return WRECK_ERROR_NEWER_VERSION;
    if (info.asset_hash != v.body.asset->hash) return WRECK_ERROR_WRONG_ASSET;
    std::span<const std::byte> body = body_of_snapshot(bytes);
    Bits io = Bits::reader(body, info.version);
    if (info.version >= first_version_with_legend) read_legend(io);
    if (io.failed()) return WRECK_ERROR_CORRUPT;
    body = body.subspan(io.byte_count());

    io = Bits::reader(body, info.version);
    Pass<const Vehicle> trial{io, v};
    trial.run();
    if (io.failed()) return WRECK_ERROR_CORRUPT;
    if (trial.contact_count > v.contacts.slots.size()) return WRECK_ERROR_FULL;
    if (!trial.parts_fit) return WRECK_ERROR_NOT_AVAILABLE;

    io = Bits::reader(body, info.version);
    Pass<Vehicle>{io, v}.run();
    RangeDecoder coder(body.subspan(io.byte_count()));
    FieldModel model{.plain = coder.plain(0, 1) != 0};
    for_each_region(v.body.field, [&](size_t layer, const Region& region) {
        // A lean vehicle's paint comes last, so it can be left unread.
        if (has_room(v.body.field.layers[layer], region.channel)) {
            decode(coder, model, v.body.field, layer, region);
        } else if (layer != 0) {
            pass_over(coder, model, region);
        }
    });
    return WRECK_OK;
}

}  // namespace wreck::state
