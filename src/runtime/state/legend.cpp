#include "runtime/state/legend.hpp"

#include "runtime/parts/pose.hpp"
#include "runtime/state/nodes.hpp"

namespace wreck::state {
namespace {

constexpr float steps_per_cell = 8;  // of places, and of offsets
constexpr int32_t most_steps = 1 << 20;
constexpr float least_cell_m = 1e-6F;

int32_t rounded(float steps, int32_t most) {
    const float within = std::clamp(steps, -static_cast<float>(most), static_cast<float>(most));
    return static_cast<int32_t>(within + std::copysign(0.5F, within));
}

Index3 steps_of(const Grid& grid, Vec3 place) {
    const Vec3 steps = (place - grid.origin) * (steps_per_cell / grid.cell);
    return {rounded(steps.x, most_steps), rounded(steps.y, most_steps),
            rounded(steps.z, most_steps)};
}

void transfer_index(Bits& io, int32_t& index, int32_t least, int32_t most) {
    auto above = static_cast<uint32_t>(index - least);
    io.number(above, static_cast<uint32_t>(std::max(most - least, 0)));
    index = least + static_cast<int32_t>(above);
}

void transfer(Bits& io, Legend& legend) {
    auto& [damaged, record_bytes, grid, shape_count, folded, stance, powertrain, bends,
           part_count] = legend;
    io.flag(damaged);
    if (!damaged) return;
    io.number(record_bytes);
    io.vector(grid.origin, sane::length);
    io.real(grid.cell, least_cell_m, sane::length);
    for (int32_t& count : grid.nodes) transfer_index(io, count, 2, max_grid_nodes);
    io.number(shape_count, max_shapes);
    io.require(shape_count == 1 || shape_count == max_shapes);
    io.flag(folded);
    for (Vec3* place : {&stance.bounds.low, &stance.bounds.high, &stance.middle})
        io.vector(*place, sane::length);
    io.real(stance.spread, least_cell_m, sane::length);
    io.unusual(powertrain, {}, with());
    io.unusual(bends, {}, with());
    io.number(part_count, format::max_parts);
}

// Names are alike, so each begins with how much of the one before it repeats.
void transfer_name(Bits& io, ListedPart& part, const ListedPart& before) {
    auto shared = static_cast<uint32_t>(std::ranges::mismatch(part.name, before.name).in1 -
                                        part.name.begin());
    auto length = static_cast<uint32_t>(std::string_view(part.name.data()).size());
    shared = std::min(shared, length);
    io.number(length, ListedPart::longest_name);
    io.number(shared, length);
    std::copy_n(before.name.begin(), shared, part.name.begin());
    for (size_t i = shared; i < length; ++i) {
        uint32_t letter = 0;
        for (int bit = 0; bit < 8; ++bit) {
            bool set = (static_cast<uint8_t>(part.name[i]) >> bit & 1) != 0;
            io.flag(set);
            letter |= (set ? 1U : 0U) << bit;
        }
        part.name[i] = static_cast<char>(letter);
    }
}

void transfer(Bits& io, ListedPart& part, const ListedPart& before, const Grid& grid) {
    [[maybe_unused]] auto& [name, kind, low, high, attachment, condition, away, damage,
                            crack_center, nodes] = part;
    transfer_name(io, part, before);
    io.number(kind);
    io.number(attachment, WRECK_DETACHED);
    io.number(condition, WRECK_BROKEN);
    io.flag(away);
    io.real(damage, 0, sane::amount);
    bool has_layer = !nodes.empty();
    io.flag(has_layer);
    for (size_t axis = 0; axis < 3; ++axis) {
        io.signed_number(low[axis], most_steps);
        transfer_index(io, high[axis], low[axis], most_steps);
        if (condition != WRECK_INTACT) io.signed_number(crack_center[axis], most_steps);
        if (!has_layer) continue;
        transfer_index(io, nodes.low[axis], 0, grid.nodes[axis] - 2);
        transfer_index(io, nodes.high[axis], nodes.low[axis] + 1, grid.nodes[axis] - 1);
    }
}

bool is_listed(const Vehicle& v, size_t part) {
    const PartState& state = v.parts[part];
    return part > 0 && (state.attachment != WRECK_ATTACHED || state.condition != WRECK_INTACT ||
                        state.carrier != 0 || state.wear > 0 || state.baseline > 0 ||
                        v.body.field.layers[part].in_use ||
                        (state.crush > 0 && v.body.asset->parts[part].kind == WRECK_PART_WHEEL));
}

ListedPart listed(const Vehicle& v, size_t part) {
    const format::Part& record = v.body.asset->parts[part];
    const PartState& state = v.parts[part];
    const Layer& layer = v.body.field.layers[part];
    const Grid& grid = v.body.field.grid;
    ListedPart entry{.kind = record.kind,
                     .low = steps_of(grid, record.bounds.low),
                     .high = steps_of(grid, max(record.bounds.low, record.bounds.high)),
                     .attachment = state.attachment,
                     .condition = state.condition,
                     .away = state.carrier != 0,
                     .damage = damage_of(state),
                     .crack_center = steps_of(grid, state.crack_center),
                     .nodes = layer.in_use ? layer.box : NodeBox{}};
    std::ranges::copy(listed_name(*v.body.asset, part), entry.name.begin());
    return entry;
}

bool is_all_zero(std::span<const std::byte> bytes) {
    return bytes.empty() || (bytes[0] == std::byte{0} &&
                             std::memcmp(bytes.data(), &bytes[1], bytes.size() - 1) == 0);
}

// Where any layer has weight in this shape.
NodeBox dented_nodes(const Field& field, size_t shape) {
    NodeBox dented;
    for (const Layer& layer : field.layers) {
        if (!layer.in_use || layer.crush.empty()) continue;
        for_each_row(layer.box, [&](Index3 start) {
            const std::span row(
                layer.weights(shape) + layer.box.index(start[0], start[1], start[2]),
                layer.box.extent(0));
            if (!is_all_zero(std::as_bytes(row)))
                dented.add({start, {layer.box.high[0], start[1], start[2]}});
        });
    }
    return dented;
}

}  // namespace

Stance stance_of(const Asset& asset) {
    const Vec3 center = asset.car.bounds.center();
    Vec3 sum;
    float squares = 0;
    for (const Patch& patch : asset.patches) {
        for (size_t lane = 0; lane < patch_size; ++lane) {
            const Vec3 offset = lane_of(patch.position, lane) - center;
            sum += offset;
            squares += dot(offset, offset);
        }
    }
    const auto count = static_cast<float>(std::max<size_t>(asset.patches.size() * patch_size, 1));
    const Vec3 mean = sum / count;
    return {asset.car.bounds, center + mean,
            std::sqrt(std::max(squares / count - dot(mean, mean), square(asset.car.grid.cell)))};
}

OffsetLattice::OffsetLattice(const Grid& fine) : step(fine.cell / steps_per_cell) {
    for (;; ++stride) {
        grid = {fine.origin, fine.cell * static_cast<float>(stride)};
        for (size_t axis = 0; axis < 3; ++axis)
            grid.nodes[axis] = (fine.nodes[axis] - 2) / stride + 2;
        if (grid.box().count() <= most_nodes) return;
    }
}

Vec3 place_of(const Grid& grid, Index3 steps) {
    return Grid{grid.origin, grid.cell / steps_per_cell}.position(steps[0], steps[1], steps[2]);
}

std::string_view listed_name(const Asset& asset, size_t part) {
    return std::string_view(&asset.names[asset.parts[part].name])
        .substr(0, ListedPart::longest_name);
}

bool write_legend(Bits& io, const Vehicle& v, size_t record_bytes) {
    const Field& field = v.body.field;
    Legend legend{.record_bytes = static_cast<uint32_t>(record_bytes),
                  .grid = field.grid,
                  .shape_count = field.shape_count,
                  .folded = field.fold_knee > 0,
                  .stance = stance_of(*v.body.asset),
                  .powertrain = v.powertrain,
                  .bends = field.frame.bends};
    for (size_t part = 0; part < v.parts.size(); ++part)
        legend.part_count += is_listed(v, part) ? 1 : 0;
    legend.damaged = legend.part_count > 0 || field.frame.bent ||
                     Bits::digest(v.powertrain, with()) != Bits::digest(Powertrain{}, with()) ||
                     !is_all_zero(std::as_bytes(field.layers[0].crush)) ||
                     !is_all_zero(std::as_bytes(field.layers[0].paint));
    transfer(io, legend);
    ListedPart before;
    for (size_t part = 0; part < v.parts.size(); ++part) {
        if (!is_listed(v, part)) continue;
        ListedPart entry = listed(v, part);
        transfer(io, entry, before, field.grid);
        before = entry;
    }
    return legend.damaged;
}

Legend read_legend(Bits& io, std::span<ListedPart> parts) {
    Legend legend;
    transfer(io, legend);
    ListedPart before;
    for (size_t i = 0; i < legend.part_count && !io.failed(); ++i) {
        ListedPart entry;
        transfer(io, entry, before, legend.grid);
        before = entry;
        if (!parts.empty()) parts[i] = entry;
    }
    return legend;
}

void sample_offsets(const Vehicle& v, const OffsetLattice& lattice, Layer& layer) {
    for (size_t axis = 0; axis < 3; ++axis) {
        NodeBox box = dented_nodes(v.body.field, v.body.field.shape_count == 1 ? 0 : axis);
        if (box.empty()) continue;
        // A place one cell beyond a dented node still takes some of its weight.
        for (size_t i = 0; i < 3; ++i) {
            box.low[i] = (box.low[i] - 1) / lattice.stride;
            box.high[i] = box.high[i] / lattice.stride + 1;
        }
        for_each_node(intersect(box, layer.box), [&](int32_t x, int32_t y, int32_t z) {
            const float offset =
                main_offsets_at(*v.body.asset, lattice.grid.position(x, y, z))[axis];
            layer.weights(axis)[layer.box.index(x, y, z)] = static_cast<uint16_t>(
                OffsetLattice::zero + rounded(offset / lattice.step, OffsetLattice::zero - 1));
        });
    }
}

size_t legend_bound(const Vehicle& v) {
    // As with the records, no field takes more than twice its size in memory.
    size_t size =
        2 * sizeof(Legend) + 2 * max_shapes * OffsetLattice(v.body.field.grid).grid.box().count();
    for (size_t part = 1; part < v.parts.size(); ++part) {
        size += 2 * (sizeof(ListedPart) - ListedPart::longest_name) +
                listed_name(*v.body.asset, part).size();
    }
    return size;
}

}  // namespace wreck::state
