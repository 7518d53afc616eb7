// The rules go by proportions, since a file's unit may be anything. Each needs positive evidence,
// and what is left is a car. The figures in comments are those of real vehicles.
#include "cook/guess/classify.hpp"

namespace wreck::cook {
namespace {

constexpr float named_share = 0.6F;     // of the area, for a name to speak of the whole vehicle
constexpr float trailer_share = 0.85F;  // more, since a trailer is most of a truck that pulls it

// Height over width.
constexpr float tall = 0.92F;  // saloons 0.8, vans 1.1
constexpr float lowest_bus = 0.85F;
constexpr float very_tall = 1.12F;  // pickups 0.95, trucks 1.4

// Length over width.
constexpr float slender_flat_bus = 3.05F;  // the longest vans 2.9, minibuses 3.3
constexpr float slender_nosed_bus = 3.7F;  // the longest vans 3.5, school buses 4.5
constexpr float slender_named_bus = 2.6F;
constexpr float slender_truck = 2.3F;
constexpr float stubbiest = 1.2F;  // what is shorter is a block, and could be anything

constexpr float longest_flat_nose = 0.36F;  // of the height; cab-overs 0.1 to 0.3, nosed vans 0.55
constexpr float highest_racer = 0.42F;      // height over length; karts 0.35, buggies 0.45
constexpr float trailer_wheelbase = 0.3F;   // of the length; the shortest buses 0.45
constexpr float largest_bus_tyre = 0.12F;   // of the length; buses 0.09, flat-fronted vans 0.14
constexpr float twin_tyre = 1.5F;           // its width over the front tyre's
constexpr Vec3 smallest_truck{2.25F, 2.7F, 5};  // m

bool is_named(const Build& build, Words words) { return (build.named & words) != 0; }
float tallness(const Silhouette& shape) { return shape.height / shape.width; }
float slenderness(const Silhouette& shape) { return shape.length() / shape.width; }

Words class_words(const Survey& survey) {
    std::vector<Words> above = survey.node_words;
    for (size_t i = 0; i < above.size(); ++i) {
        const uint32_t parent = survey.scene.nodes[i].parent;
        if (parent != WRECK_NONE) above[i] |= above[parent];
    }
    Words named = 0;
    for (const Words word : {word::truck, word::bus, word::racer, word::bike, word::trailer}) {
        float with = 0;
        float all = 0;
        for (const Piece& piece : survey.pieces) {
            all += piece.area;
            if (((above[piece.node] | survey.material_words[piece.material]) & word) != 0)
                with += piece.area;
        }
        if (with > (word == word::trailer ? trailer_share : named_share) * all) named |= word;
    }
    return named;
}

// Looks at the strip over the outer half of the tread.
bool is_open(std::span<const Vec3> cloud, const Basis& basis, const Bounds& tyre, float middle) {
    const Vec3 size = tyre.size();
    const float outer = tyre.center().x + std::copysign(0.15F * size.x, tyre.center().x - middle);
    return std::ranges::none_of(cloud, [&](Vec3 point) {
        const Vec3 p = basis(point);
        return p.y > tyre.high.y + 0.02F * size.y && std::abs(p.x - outer) < 0.3F * size.x &&
               std::abs(p.z - tyre.center().z) < 0.2F * size.z;
    });
}

std::vector<Hub> axles_of(std::vector<Bounds> tyres) {
    std::ranges::stable_sort(tyres, std::greater{}, [](const Bounds& b) { return b.center().z; });
    std::vector<Hub> axles;
    for (const Bounds& tyre : tyres) {
        const Hub hub{tyre.center(), tyre.size().y / 2, tyre.size().x};
        if (axles.empty() || axles.back().center.z - hub.center.z > hub.radius)
            axles.push_back(hub);
    }
    return axles;
}

// The nose is what lies ahead of the place where the outline reaches the middle of the windscreen.
bool has_nose(const Silhouette& shape) {
    const float cab = std::min(shape.height, 1.15F * shape.width);
    const auto reaches = [cab](const Slice& slice) { return slice.top > 0.75F * cab; };
    const auto low =
        std::find_if(shape.slices.rbegin(), shape.slices.rend(), reaches) - shape.slices.rbegin();
    return static_cast<float>(low) / Silhouette::count * shape.length() > longest_flat_nose * cab;
}

float level_share(const Silhouette& shape) {
    return shape.share_above(&Slice::top, 0.85F * shape.quantile(&Slice::top, 0.7F));
}

bool is_motorbike(const Build& build) {
    const Silhouette& shape = build.shape;
    const float waist = 2 * shape.quantile(&Slice::half_width, 0.5F);
    if (waist > 0.45F * shape.length() || shape.height < waist) return false;
    const bool bare_frame = build.tyres == 0 && shape.height > 1.4F * waist &&
                            shape.length() < 2.8F * shape.height && level_share(shape) < 0.6F;
    return is_named(build, word::bike) || (build.single_track && build.tyres == 2) || bare_frame;
}

// Wheels that were not found still show, as something long that touches the road.
bool stands_on_more(const Build& build) {
    const Silhouette& shape = build.shape;
    const float radius = build.axles[0].radius;
    const float step = shape.length() / Silhouette::count;
    float run = 0;
    for (size_t i = 0; i < Silhouette::count; ++i) {
        const float z = shape.bounds.low.z + step * (static_cast<float>(i) + 0.5F);
        const bool away = z > build.axles.front().center.z + 1.5F * radius ||
                          z < build.axles.back().center.z - 1.5F * radius;
        run = away && shape.slices[i].skirt < 0.45F * radius ? run + step : 0;
        if (run > 1.2F * radius) return true;
    }
    return false;
}

// It cannot stand on its wheels alone, or it has a drawbar.
bool is_trailer(const Build& build) {
    const Silhouette& shape = build.shape;
    if (is_named(build, word::trailer)) return true;
    if (build.axles.empty() || (build.tyres > 0 && (build.tyres < 2 || build.single_track)))
        return false;
    const bool drawbar = has_drawbar(shape) || has_drawbar(shape, true);
    const float wheelbase = build.axles.front().center.z - build.axles.back().center.z;
    if (wheelbase > trailer_wheelbase * shape.length())
        return drawbar && tallness(shape) > very_tall && level_share(shape) > 0.65F;
    if (build.tyres == 0) return drawbar || level_share(shape) > 0.9F;
    return build.tyres % 2 == 0 && !stands_on_more(build) &&
           (drawbar || level_share(shape) > 0.7F || slenderness(shape) > slender_nosed_bus);
}

bool is_open_wheeler(const Build& build) {
    const Silhouette& shape = build.shape;
    if (shape.height > highest_racer * shape.length() || tallness(shape) > tall) return false;
    if (build.tyres == 0) return is_named(build, word::racer);
    // A brake duct or a wing's end may reach over some of them.
    const size_t needed = is_named(build, word::racer) ? 2 : 4;
    return build.tyres >= 4 && build.open_tyres >= needed &&
           shape.quantile(&Slice::top, 0.5F) > 0.6F * build.axles[0].radius &&
           build.open_tyres + 2 >= build.tyres;
}

// A load bed lies above the wheels, where a van's or a bus's sides come down between them.
bool has_raised_bed(const Build& build) {
    const float tyre = build.tyres > 0 ? 2 * build.axles.back().radius : 0.3F * build.shape.height;
    return build.shape.share_above(&Slice::skirt, 0.9F * tyre) > 0.25F;
}

bool is_bus(const Build& build) {
    const Silhouette& shape = build.shape;
    if (tallness(shape) < lowest_bus) return false;
    if (is_named(build, word::bus)) return slenderness(shape) > slender_named_bus;
    const float cab = shape.quantile(&Slice::top, 0.5F, 0.7F, 0.85F);
    const bool small_tyres =
        !build.axles.empty() && 2 * build.axles[0].radius < largest_bus_tyre * shape.length();
    const float needed = has_nose(shape) ? slender_nosed_bus
                         : small_tyres   ? slender_named_bus
                                         : slender_flat_bus;
    return slenderness(shape) > needed && level_share(shape) > 0.78F &&
           cab > 0.85F * shape.height && !has_raised_bed(build) && !has_cab_at(shape) &&
           !is_named(build, word::truck);
}

bool is_truck(const Build& build) {
    const Silhouette& shape = build.shape;
    if (has_low_deck(shape)) return true;
    if (tallness(shape) < tall) return false;
    const bool twins =
        build.tyres > 0 && build.axles.back().width > twin_tyre * build.axles[0].width;
    const bool high = tallness(shape) > very_tall;
    const bool full_size = shape.width > smallest_truck.x &&
                           shape.width < 1.4F * smallest_truck.x &&
                           shape.height > smallest_truck.y && shape.length() > smallest_truck.z;
    const bool box_over_cab = shape.quantile(&Slice::top, 0.5F, 0.72F, 0.9F) < 0.85F * shape.height;
    return build.axles.size() > 2 || (high && (twins || full_size)) ||
           (has_cab_at(shape) && !has_nose(shape)) ||
           (high && has_raised_bed(build) && slenderness(shape) > slender_truck) ||
           (high && is_named(build, word::truck) &&
            (has_cab_at(shape) ||
             (box_over_cab && !has_nose(shape) && slenderness(shape) > slender_truck) ||
             slenderness(shape) > slender_flat_bus));
}

}  // namespace

Build build_of(const Survey& survey, std::span<const Vec3> fine_cloud, const Basis& basis) {
    Build build{.shape = silhouette_of(fine_cloud, basis), .named = class_words(survey)};
    const Bounds& all = build.shape.bounds;
    const std::vector<Bounds> tyres = find_tyres(survey, basis);
    const auto is_central = [&all](const Bounds& tyre) {
        return std::abs(tyre.center().x - all.center().x) < 0.12F * all.size().x;
    };
    build.tyres = tyres.size();
    build.single_track = !tyres.empty() && std::ranges::all_of(tyres, is_central);
    for (const Bounds& tyre : tyres)
        build.open_tyres += is_open(fine_cloud, basis, tyre, all.center().x);
    build.axles = tyres.empty() ? find_arches(build.shape) : axles_of(tyres);
    return build;
}

bool has_hood_room(VehicleClass kind, const Silhouette& shape) {
    return kind == VehicleClass::car ||
           ((kind == VehicleClass::truck || kind == VehicleClass::bus) && has_nose(shape));
}

// A pickup's bed has walls as high as its hood, and a car's tail is no lower than its nose.
bool has_low_deck(const Silhouette& shape, bool reversed) {
    const auto top = [&](float share, float from, float to) {
        return shape.quantile(&Slice::top, share, reversed ? 1 - to : from,
                              reversed ? 1 - from : to);
    };
    const float cab = top(0.85F, 0.4F, 1);
    const float deck = top(0.4F, 0.03F, 0.4F);
    return cab > 0.75F * shape.width && deck < 0.42F * cab && deck < 0.8F * top(0.5F, 0.8F, 0.95F);
}

bool has_cab_at(const Silhouette& shape, bool reversed) {
    const float cab = shape.quantile(&Slice::top, 0.9F, reversed ? 0 : 0.75F, reversed ? 0.25F : 1);
    return shape.quantile(&Slice::top, 0, reversed ? 0.2F : 0.5F, reversed ? 0.5F : 0.8F) <
           0.72F * cab;
}

bool has_drawbar(const Silhouette& shape, bool reversed) {
    const float from = reversed ? 0 : 0.88F;
    const float to = reversed ? 0.12F : 1;
    const float middle = shape.quantile(&Slice::half_width, 0.5F, 0.3F, 0.7F);
    return shape.quantile(&Slice::half_width, 0.8F, from, to) < 0.4F * middle &&
           shape.quantile(&Slice::top, 0.5F, from, to) < 0.8F * shape.height;
}

VehicleClass classify(const Build& build) {
    if (!(build.shape.width > 0 && build.shape.height > 0)) return VehicleClass::car;
    if (is_motorbike(build)) return VehicleClass::motorbike;
    if (is_trailer(build)) return VehicleClass::trailer;
    if (is_open_wheeler(build)) return VehicleClass::open_wheel;
    if (slenderness(build.shape) < stubbiest) return VehicleClass::car;
    if (is_bus(build)) return VehicleClass::bus;
    if (is_truck(build)) return VehicleClass::truck;
    return tallness(build.shape) > tall && !has_nose(build.shape) ? VehicleClass::van
                                                                  : VehicleClass::car;
}

}  // namespace wreck::cook
