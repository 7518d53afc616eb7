#include "runtime/drive/ground.hpp"

#include "runtime/base/functions.hpp"
#include "runtime/drive/surfaces.hpp"

namespace wreck::drive {
namespace {

// Starting above the mount finds ground that a hard landing has already pushed the tyre into.
constexpr float headroom_radii = 0.75F;
// A contact this much lower than the highest still carries some load, as the tyre squashes.
constexpr float squash_radii = 0.05F;
constexpr float same_normal_cosine = 0.995F;
constexpr std::array<float, 7> ray_offsets_radii{-0.93F, -0.68F, -0.36F, 0, 0.36F, 0.68F, 0.93F};
constexpr int edge_bisections = 5;
constexpr float least_step_radii = 0.03F;

struct Contact {
    bool found = false;
    uint32_t surface = 0;
    uint64_t other = 0;
    Vec3 point, normal, velocity;
    float travel = 0;
};

struct Search {
    const Drive& drive;
    const Ground& ground;
    const Tyre& tyre;
    float least_normal_y = 0;
    std::array<Contact, 3> kept{};  // highest first
    // Contacts above the hub are the top of a wall that the tyre rubs. They count only if there are
    // no others, as after a hard landing.
    std::array<Contact, 3> overhead{};
    wreck_result result = WRECK_OK;
};

void keep(Search& search, Contact contact) {
    if (contact.normal.y < search.least_normal_y || contact.travel < -search.tyre.droop) return;
    const bool overhead = contact.point.y > search.tyre.hub.y + search.tyre.last_travel;
    for (Contact& slot : overhead ? search.overhead : search.kept) {
        // Neighbouring triangles of one face would otherwise take all three places.
        const bool same = slot.found && slot.surface == contact.surface &&
                          dot(slot.normal, contact.normal) > same_normal_cosine;
        if (!slot.found || contact.travel > slot.travel) std::swap(slot, contact);
        if (same || !contact.found) return;
    }
}

// Asks the host, and calls `use` with each hit. A radius of 0 is a ray.
template <typename Use>
void cast(Search& search, Vec3 start, float distance, float radius, Use use) {
    if (search.result != WRECK_OK) return;
    const Tyre& tyre = search.tyre;
    const wreck_wheel_cast request{tyre.index,
                                   to_c(start),
                                   to_c(-up_axis),
                                   distance,
                                   to_c(tyre.axle),
                                   radius,
                                   radius > 0 ? tyre.half_width : 0};
    Hits hits;
    search.result = search.ground.cast(search.ground.context, request, hits);
    if (search.result != WRECK_OK) return;
    for (const wreck_ground_hit& hit : std::span(hits.found).first(hits.count)) {
        use(Contact{true, hit.surface, hit.other, from_c(hit.point), from_c(hit.normal),
                    from_c(hit.velocity)});
    }
}

float highest_travel(const Tyre& tyre) { return tyre.bump + headroom_radii * tyre.radius; }

void cast_cylinder(Search& search) {
    const Tyre& tyre = search.tyre;
    const float top = highest_travel(tyre);
    cast(search, tyre.hub + up_axis * top, top + tyre.droop, tyre.radius, [&](Contact contact) {
        if (contact.normal.y < search.least_normal_y) return;
        // The tyre's deepest corner lies this far from the hub, against the contact's plane.
        const float tilt = std::min(1.0F, std::abs(dot(contact.normal, tyre.axle)));
        const float reach = tyre.radius * std::sqrt(1 - square(tilt)) + tyre.half_width * tilt;
        const float depth = reach - dot(tyre.hub - contact.point, contact.normal);
        contact.travel = std::min(top, depth / contact.normal.y);
        keep(search, contact);
    });
}

// Rays ---------------------------------------------------------------------------------------

struct Sample {
    float offset = 0;  // m ahead of the hub
    Contact contact;
    float slope = 0;  // of the ground, rising forwards

    float height_at(float at) const { return contact.point.y + slope * (at - offset); }
};

Sample cast_ray(Search& search, float offset) {
    const Tyre& tyre = search.tyre;
    const Vec3 ahead = cross(tyre.axle, up_axis);
    const float top = highest_travel(tyre);
    Sample sample{offset};
    cast(search, tyre.hub + ahead * offset + up_axis * top, top + tyre.droop + tyre.radius * 1.5F,
         0, [&](const Contact& hit) {
             const bool higher = !sample.contact.found || hit.point.y > sample.contact.point.y;
             if (higher && hit.normal.y >= search.least_normal_y) sample.contact = hit;
         });
    if (sample.contact.found) {
        sample.slope = -dot(sample.contact.normal, ahead) / sample.contact.normal.y;
    }
    return sample;
}

// Rests the tyre on the sample's plane, which is trusted only between two offsets. Where the plane
// would touch outside them, the tyre rolls over its end as over an edge.
void rest_on(Search& search, const Sample& sample, float from, float to) {
    if (!sample.contact.found) return;
    const Tyre& tyre = search.tyre;
    const float tangent = tyre.radius * sample.slope / std::sqrt(1 + square(sample.slope));
    const float at = std::clamp(tangent, from, to);
    const float drop = std::sqrt(std::max(0.0F, square(tyre.radius) - square(at)));
    Contact contact = sample.contact;
    const float camber = dot(contact.normal, tyre.axle) / contact.normal.y;
    const float hub_height = sample.height_at(at) + drop + tyre.half_width * std::abs(camber);
    contact.travel = std::min(highest_travel(tyre), hub_height - tyre.hub.y);
    contact.normal =
        normalize((up_axis + tyre.axle * camber) * drop - cross(tyre.axle, up_axis) * at, up_axis);
    keep(search, contact);
}

// How far the outer sample stands above the inner one's plane.
float step_up(const Sample& inner, const Sample& outer, const Tyre& tyre) {
    if (!outer.contact.found) return 0;
    if (!inner.contact.found) return tyre.radius;
    const float middle = (inner.offset + outer.offset) / 2;
    return outer.height_at(middle) - inner.height_at(middle);
}

void cast_rays(Search& search) {
    const Tyre& tyre = search.tyre;
    constexpr size_t count = ray_offsets_radii.size();
    std::array<Sample, count> samples;
    std::array<float, count + 1> borders{};  // each sample speaks for the ground between two
    for (size_t i = 0; i < count; ++i) {
        samples[i] = cast_ray(search, ray_offsets_radii[i] * tyre.radius);
        borders[i] = (samples[i].offset + samples[i == 0 ? 0 : i - 1].offset) / 2;
    }
    borders[count] = samples[count - 1].offset;

    // Without finding its edge, the wheel would climb a kerb in as many jerks as there are rays.
    Sample inner;
    Sample outer;
    size_t border = 0;
    float tallest = least_step_radii * tyre.radius;
    for (size_t i = 1; i < count; ++i) {
        const bool ahead = i > count / 2;
        const Sample& near_hub = samples[ahead ? i - 1 : i];
        const Sample& far_out = samples[ahead ? i : i - 1];
        if (const float step = step_up(near_hub, far_out, tyre); step > tallest) {
            tallest = step;
            border = i;
            inner = near_hub;
            outer = far_out;
        }
    }
    for (int i = 0; i < edge_bisections && border != 0; ++i) {
        const Sample middle = cast_ray(search, (inner.offset + outer.offset) / 2);
        (step_up(inner, middle, tyre) > tallest / 2 ? outer : inner) = middle;
        borders[border] = (inner.offset + outer.offset) / 2;
    }
    for (size_t i = 0; i < count; ++i) rest_on(search, samples[i], borders[i], borders[i + 1]);
}

Footing blend(const Search& search) {
    const Contact& highest = search.kept[0];
    if (!highest.found) return {};
    const Tyre& tyre = search.tyre;
    Footing footing{0, highest.surface, highest.other, highest.travel};
    std::array<float, 3> weights{};
    for (size_t i = 0; i < 3 && search.kept[i].found; ++i) {
        const float gap = highest.travel - search.kept[i].travel;
        weights[i] = saturate(1 - gap / (squash_radii * tyre.radius));
        if (weights[i] > 0) ++footing.contact_count;
    }
    for (size_t i = 0; i < footing.contact_count; ++i) {
        const Contact& contact = search.kept[i];
        const float share = weights[i] / (weights[0] + weights[1] + weights[2]);
        const wreck_drive_surface& surface = find_surface(search.drive.surfaces, contact.surface);
        footing.normal += contact.normal * share;
        footing.velocity += contact.velocity * share;
        footing.properties.friction += surface.friction * share;
        footing.properties.rolling_resistance += surface.rolling_resistance * share;
        footing.properties.drag += surface.drag * share;
    }
    footing.normal = normalize(footing.normal, up_axis);
    // The middle of the tread. The host's point jumps from shoulder to shoulder on level ground.
    const Vec3 spoke = normalize(footing.normal - tyre.axle * dot(footing.normal, tyre.axle));
    footing.point = tyre.hub + up_axis * footing.travel - spoke * tyre.radius;
    return footing;
}

}  // namespace

wreck_result find_footing(const Drive& drive, const Ground& ground, const Tyre& tyre,
                          Footing& footing) {
    Search search{drive, ground, tyre, exact::cos(drive.settings.max_slope)};
    if (ground.casts == WRECK_CAST_RAYS) {
        cast_rays(search);
    } else {
        cast_cylinder(search);
    }
    if (!search.kept[0].found) search.kept = search.overhead;
    footing = blend(search);
    return search.result;
}

}  // namespace wreck::drive
