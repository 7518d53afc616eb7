#include "subject.hpp"

#include <cstdlib>
#include <fstream>

#include "cook/cook.hpp"
#include "formats/import.hpp"
#include "runtime/base/functions.hpp"
#include "runtime/base/random.hpp"
#include "tools/sample/car.hpp"
#include "tools/scenario/debris.hpp"

namespace wreck::bench {
namespace {

constexpr size_t knock_count = 64;
constexpr float knock_depth_m = 0.06F;
constexpr int crash_ticks = 5, settling_ticks = 10;
constexpr float ball_radius_m = 0.1F;

std::vector<std::byte> cook_subject() {
    const char* path = std::getenv("WRECK_BENCH_MODEL");
    cook::Warnings warnings;
    if (path == nullptr || *path == '\0') return cook::cook(sample::make_car(), warnings);
    if (std::filesystem::path(path).extension() != ".wreck") {
        return cook::cook(formats::import_model(path, {}, {}, warnings), warnings);
    }
    std::vector<std::byte> bytes(std::filesystem::file_size(path));
    std::ifstream(path, std::ios::binary)
        .read(reinterpret_cast<char*>(bytes.data()), static_cast<std::streamsize>(bytes.size()));
    return bytes;
}

Shown shown_of(const Subject& s, const wreck_vehicle* vehicle) {
    const wreck_asset* asset = s.asset.get();
    std::vector<Vec3> offsets(s.positions.size());
    for (uint32_t shape = 0; shape < host::info_of(asset).shape_count; ++shape) {
        const auto toward = host::attribute_of(asset, WRECK_ATTRIBUTE_SHAPE_OFFSET + shape);
        for (size_t i = 0; i < offsets.size(); ++i) offsets[i] += toward[i] * 0.7F;
    }
    Shown shown;
    for (uint32_t i = 0; i < host::get<wreck_lod_info>(wreck_asset_get_lod, asset, 0U).draw_count;
         ++i) {
        const auto draw = host::get<wreck_draw>(wreck_asset_get_draw, asset, 0U, i);
        if ((host::state_of(vehicle, draw.part).flags & WRECK_PART_IS_HIDDEN) != 0) continue;
        const auto base = static_cast<uint32_t>(shown.positions.size());
        for (const uint32_t index :
             std::span(s.indices).subspan(draw.first_index, draw.index_count))
            shown.indices.push_back(index - draw.first_vertex + base);
        for (uint32_t k = draw.first_vertex; k < draw.first_vertex + draw.vertex_count; ++k) {
            shown.positions.push_back(s.positions[k]);
            shown.normals.push_back(s.normals[k]);
            shown.offsets.push_back(offsets[k]);
        }
    }
    return shown;
}

// The first triangle that a ray meets, as a contact that pushes squarely on it.
std::optional<wreck_contact> cast(const Subject& s, Vec3 from, Vec3 way) {
    std::optional<wreck_contact> found;
    float nearest = Bounds::huge;
    for (size_t i = 0; i < s.indices.size(); i += 3) {
        const Vec3 a = s.positions[s.indices[i]] - from;
        const Vec3 b = s.positions[s.indices[i + 1]] - from;
        const Vec3 c = s.positions[s.indices[i + 2]] - from;
        if (std::max({dot(way, cross(a, b)), dot(way, cross(b, c)), dot(way, cross(c, a))}) > 0) {
            continue;
        }
        const Vec3 inward = normalize(cross(c - a, b - a));
        const float range = dot(a, inward) / dot(way, inward);
        if (!(range > 0 && range < nearest)) continue;
        nearest = range;
        found = {.point = to_c(from + way * range), .normal = to_c(inward)};
    }
    return found;
}

// Stops the whole car from this speed, and measures the deepest movement of a vertex.
Hit try_hit(const Subject& s, Car& car, wreck_contact contact, float speed) {
    contact.velocity = to_c(from_c(contact.normal) * speed);
    contact.impulse = host::info_of(s.asset.get()).mass * speed;
    car.reset();
    car.hit(contact);
    car.target.revision = 0;
    car.write_vertices();
    Hit hit{contact, 0};
    for (size_t i = 0; i < s.positions.size(); ++i) {
        hit.depth =
            std::max(hit.depth, dot(car.positions[i] - s.positions[i], from_c(contact.normal)));
    }
    return hit;
}

void find_knocks(Subject& s, Car& car, const Bounds& bounds) {
    Random random{1};
    const auto anywhere = [&random] {
        return Vec3{random.between(-1, 1), random.between(-1, 1), random.between(-1, 1)};
    };
    for (int tries = 0; s.knocks.size() < knock_count; ++tries) {
        if (tries > 10000) throw std::runtime_error("this model cannot be dented by 6 cm");
        Vec3 out = normalize(anywhere());
        out.y = std::abs(out.y) / 2;
        const Vec3 aim = bounds.center() + multiply(anywhere(), bounds.size()) * 0.5F;
        auto contact = cast(s, aim + out * (2 * length(bounds.size())), -out);
        if (!contact || dot(from_c(contact->normal), -out) < 0.5F) continue;
        contact->striker = {.shape = WRECK_STRIKER_SPHERE, .radius = ball_radius_m};
        Hit hit{};
        float slow = 0;
        float fast = 20;
        for (int step = 0; step < 11; ++step) {
            const float speed = (slow + fast) / 2;
            hit = try_hit(s, car, *contact, speed);
            (hit.depth < knock_depth_m ? slow : fast) = speed;
        }
        if (std::abs(hit.depth / knock_depth_m - 1) < 0.05F) s.knocks.push_back({hit});
    }
}

// The speed falls as a spring's does, and so the depth rises as a sine.
Crash spread_out(const Hit& whole) {
    Crash crash;
    const float speed = length(from_c(whole.contact.velocity));
    for (int tick = 0; tick < crash_ticks + settling_ticks; ++tick) {
        const auto phase = [](int at) {
            return static_cast<float>(std::min(at, crash_ticks)) * (pi / 2 / crash_ticks);
        };
        const float before = std::cos(phase(tick)),
                    after = std::max(std::cos(phase(tick + 1)), 0.0F);
        Hit& hit = crash.emplace_back(whole);
        hit.contact.velocity = to_c(from_c(whole.contact.velocity) * before);
        hit.contact.closing_speed_after = speed * after;
        hit.contact.impulse *= tick < crash_ticks ? before - after : 0;
        hit.depth *= std::sin(phase(tick + 1));
    }
    return crash;
}

}  // namespace

Subject make_subject(std::vector<std::byte> bytes) {
    Subject s{std::move(bytes)};
    s.asset = host::load(s.bytes, WRECK_SECTION_RENDER);
    s.positions = host::attribute_of(s.asset.get(), WRECK_ATTRIBUTE_POSITION);
    s.normals = host::attribute_of(s.asset.get(), WRECK_ATTRIBUTE_NORMAL);
    s.indices = host::indices_of(s.asset.get());
    Car car(s);
    s.shown = shown_of(s, car.vehicle.get());
    const Bounds bounds = scenario::chassis_bounds(s.asset.get(), car.vehicle.get());
    find_knocks(s, car, bounds);
    const wreck_contact wall{.point = {0, mix(bounds.low.y, bounds.high.y, 0.35F), bounds.high.z},
                             .normal = {0, 0, -1},
                             .striker = {.shape = WRECK_STRIKER_PLANE}};
    s.wall = try_hit(s, car, wall, 56 / 3.6F);
    s.crash = spread_out(s.wall);
    return s;
}

const Subject& subject() {
    static const Subject made = make_subject(cook_subject());
    return made;
}

Car::Car(const Subject& made_from, const wreck_vehicle_settings* settings)
    : vehicle(host::create(made_from.asset.get(), settings)),
      positions(made_from.positions.size()),
      normals(made_from.positions.size()),
      target(host::get<wreck_vertex_target>(wreck_vertex_target_defaults)) {
    target.positions = host::stream_of(positions);
    target.normals = host::stream_of(normals);
    target.skip_hidden = 1;
    write_vertices();
}

void Car::hit(const wreck_contact& contact) {
    if (contact.impulse > 0)
        host::check(wreck_vehicle_add_contacts(vehicle.get(), &contact, 1, sizeof contact));
    host::check(wreck_vehicle_update(vehicle.get(), tick_s));
}

void Car::write_vertices() { host::check(wreck_vehicle_write_vertices(vehicle.get(), &target)); }

void Car::reset() {
    host::check(wreck_vehicle_repair(vehicle.get(), nullptr));
    host::check(wreck_vehicle_update(vehicle.get(), tick_s));
    write_vertices();
}

Textures::Textures(const wreck_asset* asset) {
    const auto field = host::get<wreck_field_info>(wreck_asset_get_field, asset);
    crush.resize(size_t{4} * field.extent[0] * field.extent[1] * field.extent[2]);
    paint.resize(crush.size());
    target.crush = crush.data();
    target.crush_capacity = std::span(crush).size_bytes();
    target.paint = paint.data();
    target.paint_capacity = paint.size();
    target.boxes = boxes.data();
    target.box_capacity = static_cast<uint32_t>(boxes.size());
}

size_t Textures::write(const wreck_vehicle* vehicle) {
    host::check(wreck_vehicle_write_field(vehicle, &target));
    return target.texels_written * (4 * sizeof crush[0] + 4 * sizeof paint[0]);
}

}  // namespace wreck::bench
