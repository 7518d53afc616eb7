#include <bit>
#include <functional>

#include "render/particle_view.hpp"
#include "render/queries.hpp"
#include "tools/render/pictures.hpp"

namespace wreck::render {
namespace {

constexpr float wide_lens = 0.66F;  // rad; it makes the near, damaged end loom
constexpr size_t most_sparks = 60;  // more would hide the dent
constexpr float headroom = 0.07F;   // rad

bool is_fleeting(const Particle& particle) { return particle.kind == WRECK_EMITTER_SPARKS; }

// A three-quarter view from above, from the corner nearest the blow. A blow to one end is seen
// mostly from that end, and one to a side mostly from that side.
Vec3 viewpoint(const Bounds& car, const CrashShot& shot) {
    const Vec3 from = normalize(std::bit_cast<Vec3>(shot.from));
    const Vec3 offset = std::bit_cast<Vec3>(shot.focus) - car.center();
    const float side = from.x + offset.x / car.size().x < -0.05F ? -1.0F : 1.0F;
    const float end = from.z < -0.5F ? -1.0F : 1.0F;
    const float around = mix(0.66F, 1.12F, smoothstep(0.4F, 0.9F, std::abs(from.x)));
    const float rise = mix(0.34F, 0.6F, saturate(from.y));
    return {side * std::sin(around), rise, end * std::cos(around)};
}

// Where the vertices of the parts that are still on the vehicle are.
void add_outline(std::vector<Vec3>& points, const wreck_asset* asset,
                 const wreck_vehicle* vehicle) {
    std::vector<Vec3> positions(host::lod_of(asset, 0U).vertex_count);
    auto target = host::get<wreck_vertex_target>(wreck_vertex_target_defaults);
    target.positions = host::stream_of(positions);
    host::check(wreck_vehicle_write_vertices(vehicle, &target));
    const std::vector<uint32_t> indices = host::indices_of(asset, 0);
    for (const wreck_draw& draw : read_draws(asset, 0)) {
        const auto state = host::state_of(vehicle, draw.part);
        const std::optional<Pose> pose = visible_pose(state, {});
        if (!pose) continue;
        for (const uint32_t index :
             std::span(indices).subspan(draw.first_index, draw.index_count)) {
            points.push_back(*pose * positions[index]);
        }
    }
}

}  // namespace

CrashRecorder::CrashRecorder(const wreck_asset* asset) {
    constexpr float car_length_m = 4.5F;
    const Bounds car = bounds_of(asset);
    particles.ground = car.low.y;
    particles.wind *= car.size().z / car_length_m;
}

void CrashRecorder::tick(const wreck_vehicle* vehicle, float seconds) {
    particles.step(seconds, host::emitters_of(vehicle), {});
    // A spark shows best once it has flown clear, and before it has cooled.
    float brightness = 0;
    for (const Particle& particle : particles.live) {
        const float life = particle.age / particle.lifetime;
        if (is_fleeting(particle)) brightness += life * square(square(1 - life));
    }
    if (brightness <= peak) return;
    peak = brightness;
    brightest = particles.live;
    std::erase_if(brightest, std::not_fn(is_fleeting));
}

std::vector<Particle> CrashRecorder::exposure() const {
    std::vector<Particle> all;
    const size_t step = brightest.size() / most_sparks + 1;
    for (size_t i = 0; i < brightest.size(); i += step) all.push_back(brightest[i]);
    std::ranges::remove_copy_if(particles.live, std::back_inserter(all), is_fleeting);
    return all;
}

Image picture_crash(Renderer& renderer, const wreck_asset* asset, const wreck_vehicle* vehicle,
                    const CrashShot& shot) {
    const host::Vehicle pristine = host::create(asset);
    const Bounds car = bounds_of(asset);
    const Vec3 from = viewpoint(car, shot);
    const int half = shot.width / 2;
    std::vector<Vec3> outline;
    add_outline(outline, asset, pristine.get());
    add_outline(outline, asset, vehicle);

    Scene before{.sun = key_light(from), .ground = car.low.y};
    before.camera =
        frame_points(outline, from, static_cast<float>(half) / static_cast<float>(shot.height),
                     0.93F, wide_lens);
    // The spare height goes above the car, where the smoke is.
    before.camera.target.y += distance(before.camera.eye, before.camera.target) * headroom;
    const Vec3 margin = Vec3{1, 0, 1} * (car.size().z * 0.25F);
    before.shadowed = {car.low - margin, car.high + margin};
    Scene after = before;

    const std::vector<Material> materials = upload_materials(asset);
    const VehicleView as_new(asset, pristine.get(), shot.path);
    as_new.add_to(before, materials, {});
    const VehicleView as_crashed(asset, vehicle, shot.path);
    std::vector<Pose> debris;
    for (const wreck::Pose& pose : shot.debris) debris.push_back(std::bit_cast<Pose>(pose));
    as_crashed.add_to(after, materials, {{}, debris});
    ParticleView particles;
    particles.add_to(after, shot.particles);
    return side_by_side(renderer.picture(before, half, shot.height),
                        renderer.picture(after, shot.width - half, shot.height));
}

}  // namespace wreck::render
