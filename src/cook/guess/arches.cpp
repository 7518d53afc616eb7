// An arch is a notch in the lower edge of the flank. Its depth is its prominence, as a peak's is
// measured on a map: its height above the higher of the lowest points on its two sides.
#include "cook/guess/arches.hpp"

namespace wreck::cook {
namespace {

constexpr size_t slice_count = Silhouette::count;
constexpr size_t most_arches = 6;
constexpr float crown_reach = 0.36F;      // of the width: how far a side may be from the crown
constexpr float least_depth = 0.055F;     // of the width
constexpr float least_arch_span = 0.22F;  // of the width
constexpr float flattest = 0.16F;         // depth over span
constexpr float highest_crown = 0.75F;    // of the height
constexpr float widest_stub = 0.14F;      // of the width
constexpr float foot_height = 0.15F;      // of the depth: the level at which the span is measured
constexpr float tyre_share = 0.88F;       // of the arch's radius
constexpr float tyre_width = 0.68F;       // of the tyre's radius

struct Notch {
    size_t first = 0, last = 0;  // slices
    float crown = 0, depth = 0;
};

// A stub axle or a brake hangs in the middle of its arch, and would part it in two.
void bridge_stubs(Silhouette& shape) {
    const auto longest = static_cast<size_t>(
        std::min<float>(widest_stub * shape.width * slice_count / shape.length() + 1, slice_count));
    const float depth = least_depth * shape.width;
    for (size_t i = 0; i + 2 < slice_count; ++i) {
        const float level = shape.slices[i].hem;
        size_t end = i + 1;
        while (end + 1 < slice_count && shape.slices[end].hem < level - depth) ++end;
        if (end - i - 1 > longest || std::abs(shape.slices[end].hem - level) > depth) continue;
        for (size_t k = i + 1; k < end; ++k) shape.slices[k].hem = level;
    }
}

Notch notch_at(const Silhouette& shape, size_t crown, size_t window) {
    const auto hem = [&shape](size_t i) { return shape.slices[i].hem; };
    // A side ends where the edge climbs over the crown, into a neighbour or an overhang.
    float behind = hem(crown);
    float ahead = hem(crown);
    for (size_t i = crown; i-- > 0 && crown - i <= window && hem(i) <= hem(crown);)
        behind = std::min(behind, hem(i));
    for (size_t i = crown; ++i < slice_count && i - crown <= window && hem(i) <= hem(crown);)
        ahead = std::min(ahead, hem(i));
    Notch notch{crown, crown, hem(crown), hem(crown) - std::max(behind, ahead)};
    if (notch.depth == 0) return notch;
    const float level = notch.crown - (1 - foot_height) * notch.depth;
    while (notch.first > 0 && hem(notch.first - 1) > level) --notch.first;
    while (notch.last + 1 < slice_count && hem(notch.last + 1) > level) ++notch.last;
    return notch;
}

// A circle through the crown and the two feet has the radius (span^2 / 4 + depth^2) / (2 depth).
// A flat arch is no arc, so the wheel is kept within its span.
Hub hub_in(const Silhouette& shape, const Notch& notch) {
    const float step = shape.length() / slice_count;
    const float span = step * static_cast<float>(notch.last - notch.first + 2);
    const float arc = (square(span) / 4 + square(notch.depth)) / (2 * notch.depth);
    const float room = std::min(arc, 0.5F * span);
    const float middle = static_cast<float>(notch.first + notch.last + 1) / (2 * slice_count);
    Hub hub{.radius = tyre_share * room};
    hub.width = std::min(tyre_width * hub.radius, 0.2F * shape.width);
    hub.center = {shape.bounds.center().x + shape.at(middle).low_half_width - 0.6F * hub.width,
                  shape.bounds.low.y + notch.crown - room,
                  shape.bounds.low.z + middle * shape.length()};
    return hub;
}

// As the gap between a truck's tank and its mudguard is.
bool is_square(const Silhouette& shape, const Notch& notch) {
    return std::min(shape.slices[notch.first].hem, shape.slices[notch.last].hem) >
           notch.crown - foot_height * notch.depth;
}

// An off-roader's body may end above a wheel, so that the arch has only its inner side. That one is
// taken to be the mirror image of the whole one.
std::optional<Hub> open_twin_of(const Silhouette& shape, const Notch& arch, Hub hub) {
    const float level = arch.crown - 2 * foot_height * arch.depth;
    const auto is_high = [&](float place) { return shape.at(place).hem > level; };
    const float own = shape.place_of(hub.center.z);
    const float step = (own > 0.5F ? -1.0F : 1.0F) / slice_count;
    const auto walk = [&](float place, bool high) {
        while (place > 0 && place < 1 && is_high(place) == high) place += step;
        return place;
    };
    const float own_side = walk(own, true);
    const float twin = walk(own_side, false) + (own_side - own);
    const float margin = 0.5F * hub.radius / shape.length();
    if (twin < margin || twin > 1 - margin || (twin - 0.5F) * step < 0 || !is_high(twin) ||
        shape.at(twin).hem > arch.crown + arch.depth) {
        return std::nullopt;
    }
    hub.center.z = shape.bounds.low.z + twin * shape.length();
    return hub;
}

}  // namespace

std::vector<Hub> find_arches(Silhouette shape) {
    if (!(shape.width > 0)) return {};
    bridge_stubs(shape);
    const float step = shape.length() / slice_count;
    const auto window =
        static_cast<size_t>(std::min<float>(crown_reach * shape.width / step + 1, slice_count));
    std::vector<Notch> notches;
    for (size_t i = 0; i < slice_count; ++i) notches.push_back(notch_at(shape, i, window));
    std::ranges::stable_sort(notches, std::greater{}, &Notch::depth);

    std::vector<Notch> arches;
    for (const Notch& notch : notches) {
        const float span = step * static_cast<float>(notch.last - notch.first + 1);
        const auto overlaps = [&](const Notch& arch) {
            return notch.first <= arch.last && arch.first <= notch.last;
        };
        const Slice& middle = shape.slices[(notch.first + notch.last) / 2];
        if (notch.depth > least_depth * shape.width && span > least_arch_span * shape.width &&
            notch.depth > flattest * span && notch.crown < highest_crown * shape.height &&
            middle.low_half_width > 0.35F * shape.width && std::ranges::none_of(arches, overlaps)) {
            arches.push_back(notch);
        }
    }
    const auto is_gap = [&shape](const Notch& notch) { return is_square(shape, notch); };
    if (arches.size() > 2 && !std::ranges::all_of(arches, is_gap)) std::erase_if(arches, is_gap);
    if (arches.size() > most_arches) return {};
    std::ranges::stable_sort(arches, std::greater{}, &Notch::first);
    std::vector<Hub> hubs;
    for (const Notch& arch : arches) hubs.push_back(hub_in(shape, arch));
    if (const auto twin = hubs.size() == 1 ? open_twin_of(shape, arches[0], hubs[0]) : std::nullopt)
        hubs.insert(twin->center.z > hubs[0].center.z ? hubs.begin() : hubs.end(), *twin);
    return hubs;
}

}  // namespace wreck::cook
