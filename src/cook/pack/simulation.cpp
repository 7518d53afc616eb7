#include "cook/pack/simulation.hpp"

#include "cook/model/classes.hpp"
#include "cook/pack/guards.hpp"
#include "cook/pack/parts.hpp"
#include "cook/pack/render.hpp"
#include "cook/pack/structure.hpp"

namespace wreck::cook {
namespace {

struct Face {
    Vec3 outward;
    float b0, b1;  // m/s, and 1/s on a 4.5 m car
};

// By WRECK_ZONE_*. The front is the usual fit to barrier tests. The sides are set so that the 32
// km/h pole test gives its median depth. The rest are estimates.
constexpr std::array<Face, format::zone_count> faces{{{{0, 0, 1}, 2.22F, 27},
                                                      {{0, 0, -1}, 2.22F, 30},
                                                      {{1, 0, 0}, 2, 80},
                                                      {{-1, 0, 0}, 2, 80},
                                                      {{0, 1, 0}, 1.5F, 36},
                                                      {{0, -1, 0}, 3, 150}}};

constexpr float structure_height_m = 0.6F;
constexpr float crumple_share = 0.6F;  // of a face's capacity, before the cabin resists
constexpr size_t zone_probe_count = 12;
constexpr float component_radius_m = 0.22F;

format::Zone zone_record(Simulation& s, const Envelope& envelope, size_t index) {
    const Face& face = faces[index];
    const Bounds& car = s.dimensions.structure;
    const float half_depth = dot(car.size(), abs(face.outward)) / 2;
    std::vector<Vec3> points{car.center() + face.outward * half_depth};
    for (const SurfaceSample& sample : envelope.samples()) {
        const float behind = half_depth - dot(sample.position - car.center(), face.outward);
        if (dot(sample.normal, face.outward) > 0.7F &&
            behind < std::min(0.3F * s.dimensions.scale, half_depth / 2)) {
            points.push_back(sample.position);
        }
    }
    const float stiffness =
        s.model.stiffness[index] * figures_of(s.model.vehicle_class).stiffness[index];
    format::Zone zone{.b0 = face.b0,
                      .b1 = face.b1 * std::sqrt(stiffness) / s.dimensions.scale,
                      .width = face.outward.z != 0 ? car.size().x : car.size().z,
                      .height = face.outward.y != 0 ? 0.6F * car.size().x
                                                    : structure_height_m * s.dimensions.scale,
                      .capacity = s.dimensions.grid.cell,
                      .probes = s.add_probes(spread_points(points, zone_probe_count),
                                             [&s](Vec3 p) { return s.offsets.bulk(p); })};
    for (const format::Probe& probe : format::slice(std::span(s.probes), zone.probes)) {
        for (const Vec3 offset : probe.offsets) {
            zone.capacity = std::max(zone.capacity, -dot(offset, face.outward));
        }
    }
    // An artist's shallow crash mesh must not make the car so stiff that it is never reached.
    zone.crumple = std::max(crumple_share * zone.capacity, 0.25F * s.dimensions.scale);
    return zone;
}

void add_components(Simulation& s) {
    const float r = component_radius_m * s.dimensions.scale;
    for (size_t i = 0; i < format::component_count; ++i) {
        const Vec3 at = *s.model.components[i];
        // Only the engine is long, and only the steering and the radiator are wide.
        const float along = i == WRECK_COMPONENT_ENGINE ? r : 0;
        const float across = i == WRECK_COMPONENT_GEARBOX  ? r / 2
                             : i == WRECK_COMPONENT_ENGINE ? r
                                                           : 2 * r;
        const std::array points{at, at + Vec3{across, 0, along}, at + Vec3{-across, 0, along},
                                at + Vec3{0, 0, -along}};
        s.car.components[i] = s.add_probes(points, [&s](Vec3 p) { return s.offsets.bulk(p); });
    }
}

// Halves the samples along their longest side until they fit a patch. Only the last patch is short,
// and it repeats a sample.
void add_patches(std::vector<Patch>& patches, std::span<SurfaceSample> samples) {
    if (samples.size() <= patch_size) {
        Patch& patch = patches.emplace_back();
        for (size_t i = 0; i < patch_size; ++i) {
            const SurfaceSample& sample = samples[std::min(i, samples.size() - 1)];
            for (size_t axis = 0; axis < 3; ++axis) {
                patch.position[axis][i] = sample.position[axis];
                patch.normal[axis][i] = sample.normal[axis];
            }
        }
        return;
    }
    Bounds bounds;
    for (const SurfaceSample& sample : samples) bounds.add(sample.position);
    const Vec3 size = bounds.size();
    const size_t axis = size.z >= std::max(size.x, size.y) ? 2 : size.x >= size.y ? 0 : 1;
    std::ranges::stable_sort(samples, {},
                             [axis](const SurfaceSample& s) { return s.position[axis]; });
    const size_t half = (samples.size() + patch_size - 1) / patch_size / 2 * patch_size;
    add_patches(patches, samples.first(half));
    add_patches(patches, samples.subspan(half));
}

void write_surface(ContainerWriter& file, std::vector<SurfaceSample> samples) {
    std::vector<Patch> patches;
    add_patches(patches, samples);
    file.add(format::surface_tag, patches);
}

}  // namespace

void write_simulation(ContainerWriter& file, const Model& model, const Dimensions& dimensions,
                      const Envelope& envelope, const OffsetGrid& offsets,
                      std::span<const Panel> panels) {
    Simulation s{model, dimensions, offsets};
    s.car.bounds = dimensions.bounds;
    s.car.scale = dimensions.scale;
    s.car.unpowered = has_engine(model.vehicle_class) ? 0 : 1;
    s.car.grid = dimensions.grid;
    s.car.shape_count = model.shape_count;
    add_parts(s, panels);
    if (is_steel(s)) add_guards(s, panels);
    add_components(s);
    for (size_t i = 0; i < format::zone_count; ++i) s.car.zones[i] = zone_record(s, envelope, i);
    for (size_t i = 0; i < format::emitter_kinds; ++i) {
        const EmitterTuning& given = model.emitters[i];
        s.car.emitters[i] = {given.amount, given.size, given.speed, given.lifetime,
                             given.color.value_or(format::EmitterTuning{}.color)};
    }
    std::vector<format::Point> points;
    for (const Point& point : model.points) {
        points.push_back({add_name(s.names, point.name), point.part,
                          s.add_probe(offsets.fine(point.position, point.part)),
                          normalize(point.direction, {0, 0, 1})});
    }
    const std::vector<int16_t> steps = offsets.quantize(model.shape_count, s.car.offset_unit);

    file.add(format::Car::tag, std::array{s.car});
    file.add(format::Part::tag, s.parts);
    file.add(format::Probe::tag, s.probes);
    file.add(format::Hull::tag, s.hulls);
    file.add(format::Point::tag, points);
    file.add(format::names_tag, s.names);
    file.add(format::covers_tag, s.covers);
    file.add(format::grid_offsets_tag, steps);
    write_surface(file, envelope.samples());
    write_structure(file, s);
}

}  // namespace wreck::cook
