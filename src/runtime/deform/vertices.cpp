#include "runtime/deform/vertices.hpp"

#include <bit>
#include <numeric>

#include "runtime/base/profile.hpp"
#include "runtime/deform/stream.hpp"
#include "runtime/field/sweep.hpp"

namespace wreck {
namespace {

constexpr uint32_t job_blocks = 64;  // that each job takes in turn, and the most to sift at once
constexpr size_t batch_size = batch_blocks * block_size;

constexpr auto packed_firsts = [] {
    std::array<uint32_t, batch_blocks> firsts{};
    for (uint32_t i = 0; i < batch_blocks; ++i) firsts[i] = i * block_size;
    return firsts;
}();

// Plain floats, which unlike Vec3 are not zeroed each time.
using Scratch = std::array<float, 3 * batch_size>;

// What to write of a block.
struct Wanted {
    const Layer* layer = nullptr;
    uint32_t shapes = 0;
    bool crush = false, paint = false, bent = false;
    bool operator==(const Wanted&) const = default;
};

// A bent frame, in the kernel's terms.
FrameJob frame_job(const Frame& frame, std::span<Station, format::station_count> stations) {
    for (size_t i = 0; i < stations.size(); ++i) {
        const auto& [position, turn] = frame.poses[i];
        const std::array columns{rotate(turn, {1, 0, 0}), rotate(turn, {0, 1, 0}),
                                 rotate(turn, {0, 0, 1}), position};
        for (size_t k = 0; k < 12; ++k) stations[i].rows[k / 4][k % 4] = columns[k % 4][k / 4];
        stations[i].lean = frame.lean(i);
        if (i == 0) continue;
        Station& behind = stations[i - 1];
        for (size_t k = 0; k < 12; ++k)
            behind.steps[k / 4][k % 4] = stations[i].rows[k / 4][k % 4] - behind.rows[k / 4][k % 4];
        behind.lean_step = stations[i].lean - behind.lean;
    }
    const format::Frame& record = *frame.record;
    return {stations.data(), format::station_count - 1,
            record.tail.z,   1 / record.spacing,
            record.waist,    frame.grid.cell};
}

// Gathers blocks into batches, and hands those to the kernels.
class Writer {
public:
    Writer(const Asset& asset, const Field& field, const Kernels& kernels, uint32_t first_vertex,
           wreck_vertex_target& target, const Sweep& sweep)
        : asset_(asset),
          lod_(asset.lods[target.lod]),
          kernels_(kernels),
          target_(target),
          first_vertex_(first_vertex),
          first_block_(sweep.first_item()),
          allowance_(sweep.allowance(block_size)) {
        batch_.vertices = lod_.vertices.data();
        batch_.signs = lod_.signs.data();
        batch_.cells_per_metre = 1 / field.grid.cell;
        if (field.frame.bent) frame_ = frame_job(field.frame, stations_);
        job_ = {.offset_unit = lod_.header.offset_unit,
                .slope_unit = lod_.header.slope_unit,
                .fold_knee = field.fold_knee,
                .unit = asset.space.unit,
                .positions = output(target.positions, scratch_[0]),
                .normals = output(target.normals, scratch_[1]),
                .tangents = output(target.tangents, scratch_[2], asset.space.handedness)};
        for (size_t i = 0; i < 3; ++i) {
            batch_.origin[i] = field.grid.origin[i];
            job_.axis[i] = asset.space.axis[i];
            job_.sign[i] = asset.space.sign[i];
        }
    }

    void want(const Wanted& wanted) {
        if (wanted != wanted_) flush();
        wanted_ = wanted;
    }

    // Takes those of a group's blocks from `first` to `end` that have changed and are this call's.
    void add(const format::Group& group, uint32_t first, uint32_t end, const SiftJob& changes) {
        end += group.first_block;
        for (first = std::max(first + group.first_block, first_block_);
             first < end && stopped_at_ == 0;) {
            const uint32_t turn = first / job_blocks;
            const uint32_t next = std::min(end, (turn + 1) * job_blocks);
            if (target_.job_count <= 1 || turn % target_.job_count == target_.job)
                gather(group, first, kernels_.sift(changes, first, next - first));
            first = next;
        }
    }

    // The first block that the budget did not stretch to, or 0.
    uint32_t stopped_at() const { return stopped_at_; }

    void flush() {
        if (batch_.count == 0) return;
        if (batch_.count % 2 != 0) {
            batch_.blocks[batch_.count] = batch_.blocks[batch_.count - 1];
            batch_.sizes[batch_.count] = 0;
        }
        std::ranges::copy(wanted_.layer->box.low, batch_.low);
        std::ranges::copy(wanted_.layer->box.high, batch_.high);
        if (wanted_.crush) write_crush();
        if (wanted_.paint) write_paint();
        for (size_t i = 0; i < batch_.count && target_.ranges != nullptr; ++i) {
            report(firsts_[i], batch_.sizes[i]);
        }
        if (target_.draw_ranges != nullptr) report_by_draw();
        target_.vertices_written += std::accumulate(batch_.sizes, batch_.sizes + batch_.count, 0U);
        batch_.count = 0;
    }

private:
    void gather(const format::Group group, uint32_t first, uint64_t chosen) {
        for (; chosen != 0; chosen &= chosen - 1) {
            const uint32_t block = first + static_cast<uint32_t>(std::countr_zero(chosen));
            if (allowance_-- == 0) {
                stopped_at_ = block;
                return;
            }
            const uint32_t start = (block - group.first_block) * uint32_t{block_size};
            const size_t slot = batch_.count++;
            batch_.blocks[slot] = block;
            batch_.sizes[slot] = std::min<uint32_t>(block_size, group.vertices.count - start);
            firsts_[slot] = group.vertices.first - first_vertex_ + start;
            for (const wreck_stream* stream : {&target_.positions, &target_.normals}) {
                if (stream->data == nullptr || !wanted_.crush) continue;
                for (const size_t vertex : {firsts_[slot], firsts_[slot] + batch_.sizes[slot] - 1})
                    prefetch(static_cast<const char*>(stream->data) + vertex * stream->stride);
            }
            if (batch_.count == batch_blocks) flush();
        }
    }

    void report(uint32_t first, uint32_t count) {
        if (target_.range_count > 0) {
            wreck_range& last = target_.ranges[target_.range_count - 1];
            const bool adjacent = last.first + last.count == first;
            if (adjacent || target_.range_count == target_.range_capacity) {
                last.count = first + count - last.first;
                if (!adjacent) target_.ranges_merged = 1;
                return;
            }
        }
        target_.ranges[target_.range_count++] = {first, count};
    }

    void report_by_draw() {
        const uint32_t first = firsts_[0];
        const uint32_t last = firsts_[batch_.count - 1];
        for (size_t draw = 0; draw < lod_.draws.size(); ++draw) {
            const format::Slice own = lod_.draws[draw].vertices;
            if (own.first > last || own.first + own.count <= first) continue;
            wreck_range& range = target_.draw_ranges[draw];
            for (size_t i = 0; i < batch_.count; ++i) {
                const uint32_t local = firsts_[i] - own.first;
                if (local >= own.count) continue;
                if (range.count == 0) range.first = local;
                range.count = std::min(local + batch_.sizes[i], own.count) - range.first;
            }
        }
    }

    // Three floats or one word go straight from the kernel to the host; other formats pass through
    // the stack.
    static bool is_direct(const wreck_stream& stream) {
        return stream.data == nullptr ||
               ((stream.format == WRECK_FORMAT_FLOAT3 || packing_of(stream.format).bits != 0) &&
                reinterpret_cast<uintptr_t>(stream.data) % alignof(float) == 0);
    }

    VertexOutput output(const wreck_stream& stream, Scratch& scratch, float handedness = 0) const {
        if (!is_direct(stream)) {
            return {scratch.data(), sizeof(Vec3), packed_firsts.data(), {}, handedness};
        }
        return {stream.data, stream.stride, firsts_.data(), packing_of(stream.format), handedness};
    }

    void convert(const wreck_stream& stream, const VertexOutput& output) const {
        if (output.data == stream.data) return;
        for (size_t i = 0; i < batch_.count; ++i) {
            const auto& signs = batch_.signs[batch_.blocks[i]].bitangent;
            std::array<Vec4, block_size> values;
            for (size_t lane = 0; lane < batch_.sizes[i]; ++lane) {
                const float* xyz = static_cast<float*>(output.data) + 3 * (i * block_size + lane);
                values[lane] = {xyz[0], xyz[1], xyz[2],
                                output.handedness == 0
                                    ? 0
                                    : static_cast<float>(signs[lane]) * output.handedness};
            }
            write_stream(stream, firsts_[i], std::span(values).first(batch_.sizes[i]));
        }
    }

    void write_crush() {
        job_.frame = wanted_.bent ? &frame_ : nullptr;
        job_.shape_count = 0;
        for (size_t shape = 0; shape < asset_.car.shape_count; ++shape) {
            if ((wanted_.shapes >> shape & 1) == 0) continue;
            job_.shapes[job_.shape_count] = &lod_.shapes[shape * lod_.vertices.size()];
            job_.shape_axes[job_.shape_count] = shape;
            job_.weights[job_.shape_count++] = wanted_.layer->weights(shape);
        }
        kernels_.deform(batch_, job_);
        convert(target_.positions, job_.positions);
        convert(target_.normals, job_.normals);
        convert(target_.tangents, job_.tangents);
    }

    void write_paint() {
        // A layer that has none reads as one clean cell. The kernel loads a byte past each node.
        static constexpr std::array<Paint, 9> clean{};
        const Paint* nodes = wanted_.layer->paint.data();
        if (nodes == nullptr) {
            nodes = clean.data();
            for (size_t i = 0; i < 3; ++i) batch_.high[i] = batch_.low[i] + 1;
        }
        const VertexOutput paint = output(target_.paint, scratch_[0]);
        kernels_.paint(batch_, nodes->data(), paint);
        convert(target_.paint, paint);
    }

    const Asset& asset_;
    const Lod& lod_;
    const Kernels& kernels_;
    wreck_vertex_target& target_;
    Wanted wanted_;
    uint32_t first_vertex_, first_block_;
    size_t allowance_;  // blocks
    uint32_t stopped_at_ = 0;
    VertexBatch batch_{};
    std::array<uint32_t, batch_blocks> firsts_{};
    DeformJob job_;
    FrameJob frame_{};
    std::array<Station, format::station_count> stations_;
    std::array<Scratch, 3> scratch_;
};

// For a reader that has fallen behind the recent nodes. The bricks say roughly what changed,
// however long ago. A block that is in several runs is written once.
void add_changed_blocks(Writer& writer, const Lod& lod, const Field& field,
                        const format::Group& group, const Wanted& wanted, uint64_t since,
                        const SiftJob& changed) {
    constexpr uint64_t never = ~uint64_t{0};
    const uint64_t crush_since = wanted.crush ? since : never;
    const uint64_t paint_since = wanted.paint ? since : never;
    const Revisions* const bricks = field.bricks.data();
    uint32_t next = 0;
    for (const format::Run& run : format::slice(lod.runs, group.runs)) {
        const Revisions& revisions = bricks[run.brick];
        if (revisions.crush <= crush_since && revisions.paint <= paint_since) continue;
        const uint32_t end = run.blocks.first + run.blocks.count;
        writer.add(group, std::max(next, run.blocks.first), end, changed);
        next = std::max(next, end);
    }
}

}  // namespace

void write_vertices(const Asset& asset, const Field& field, const Kernels& kernels,
                    format::Slice vertices, wreck_vertex_target& target) {
    const Lod& lod = asset.lods[target.lod];
    target.range_count = target.ranges_merged = target.vertices_written = 0;
    if (target.draw_ranges != nullptr)
        std::fill_n(target.draw_ranges, lod.draws.size(), wreck_range{});
    const uint64_t since = target.revision;
    Sweep sweep(target.budget, target.revision, field.revision);
    if (since == field.revision) return sweep.finish(0);
    WRECK_PROFILE_SCOPE("wreck write vertices");
    const bool shape = target.positions.data != nullptr || target.normals.data != nullptr ||
                       target.tangents.data != nullptr;
    Writer writer(asset, field, kernels, vertices.first, target, sweep);
    const bool paint = target.paint.data != nullptr;
    const NodeBox body_nodes = changed_since(field, field.layers[0], since, paint);
    const OverlapTest body_changed(body_nodes.empty() ? field.grid.box() : body_nodes);
    const uint32_t* const recent =
        field.recent.hold_all(since, field.revision) ? field.recent.rows.data() : nullptr;
    for (const format::Group& group : groups_within(lod, vertices)) {
        const auto index = static_cast<size_t>(&group - lod.groups.data());
        if (field.apart <= since && !body_changed(lod.group_reaches[index])) continue;
        const Layer& own = field.layers[group.part];
        if (own.hidden && target.skip_hidden != 0 && since != 0) continue;
        const Layer& layer = layer_of(field, group.part);
        const bool rigid = asset.parts[group.part].rigid != 0;
        const bool fresh = since == 0 || (!own.in_use && own.revisions.crush > since);
        const bool whole = fresh || (shape && !rigid && !layer.away && field.rebent > since);
        const Wanted wanted{
            &layer, rigid ? 0 : static_cast<uint32_t>(layer.revisions.shapes),
            shape && (since == 0 || (!rigid && (whole || layer.revisions.crush > since))),
            paint && (fresh || layer.revisions.paint > since), !rigid && is_bent(field, layer)};
        if (!wanted.crush && !wanted.paint) continue;
        const bool by_brick = !whole && &layer == field.layers.data();
        const NodeBox nodes =
            by_brick ? body_nodes : changed_since(field, layer, whole ? 0 : since, paint);
        if (nodes.empty()) continue;
        const OverlapTest overlaps(nodes);
        if (!overlaps(lod.group_reaches[index])) continue;
        const SiftJob changed{lod.reaches.data(), overlaps.limits(), whole ? nullptr : recent,
                              field.recent.rows_in_slab};
        writer.want(wanted);
        if (by_brick && recent == nullptr) {
            add_changed_blocks(writer, lod, field, group, wanted, since, changed);
            continue;
        }
        writer.add(group, 0, static_cast<uint32_t>(format::blocks_for(group.vertices.count)),
                   changed);
    }
    writer.flush();
    sweep.finish(writer.stopped_at());
}

}  // namespace wreck
