#include <numeric>

#include "render/queries.hpp"
#include "support/catch.hpp"
#include "support/files.hpp"
#include "tools/render/gles_fleet.hpp"
#include "tools/render/pictures.hpp"
#include "tools/render/studio.hpp"

namespace wreck::render {

using test::renderer;

namespace {

const wreck_asset* sample_asset() {
    static const host::Asset asset = host::load(test::read_bytes(WRECK_TEST_CARS "/sample.wreck"));
    return asset.get();
}

// A ball that stops against the car's box, coming from the direction `from`.
void hit(wreck_vehicle* vehicle, Vec3 from, float speed, float radius) {
    const Bounds car = bounds_of(sample_asset());
    wreck_contact contact{};
    contact.point = to_c(car.nearest(car.center() + from * 10));
    contact.normal = to_c(-from);
    contact.velocity = to_c(-normalize(from) * speed);
    contact.impulse = host::info_of(sample_asset()).mass * speed;
    contact.striker = {WRECK_STRIKER_SPHERE, radius};
    host::check(wreck_vehicle_add_contacts(vehicle, &contact, 1, sizeof contact));
    host::check(wreck_vehicle_update(vehicle, 1.0F / 60));
    host::check(wreck_vehicle_update(vehicle, 0.5F));
}

// Runs a vertex shader over some points and returns its `result`.
template <typename T>
std::vector<T> capture(const Program& program, const Geometry& geometry, const Instance& points) {
    std::vector<T> results(points.index_count);
    const auto bytes = static_cast<GLsizeiptr>(results.size() * sizeof(T));
    const Object buffer(Object::buffer);
    const Target unused(1, 1, GL_RGBA8);
    program.use();
    glBindBufferBase(GL_TRANSFORM_FEEDBACK_BUFFER, 0, buffer);
    glBufferData(GL_TRANSFORM_FEEDBACK_BUFFER, bytes, nullptr, GL_STREAM_READ);
    glBindVertexArray(geometry.vertex_array);
    glEnable(GL_RASTERIZER_DISCARD);
    glBeginTransformFeedback(GL_POINTS);
    glDrawElements(GL_POINTS, static_cast<GLsizei>(points.index_count), GL_UNSIGNED_INT,
                   reinterpret_cast<const void*>(points.first_index * sizeof(uint32_t)));
    glEndTransformFeedback();
    glDisable(GL_RASTERIZER_DISCARD);
    glGetBufferSubData(GL_TRANSFORM_FEEDBACK_BUFFER, 0, bytes, results.data());
    REQUIRE(glGetError() == GL_NO_ERROR);
    return results;
}

// Evaluates GLSL statements that set `result`, for `count` values of x spread from 0 to 1.
std::vector<Vec4> evaluate(const std::string& statements, uint32_t count) {
    renderer();
    Geometry geometry;
    std::vector<uint32_t> indices(count);
    std::iota(indices.begin(), indices.end(), 0U);
    geometry.set_indices(indices);
    const std::array outputs{"result"};
    const Program program(shader_text("wreck.glsl") +
                              "#ifdef VERTEX\nout vec4 result;\nvoid main() {\n"
                              "float x = (float(gl_VertexID) + 0.5) / " +
                              std::to_string(count) + ".0;\n" + statements +
                              "}\n#else\nvoid main() {}\n#endif\n",
                          outputs);
    return capture<Vec4>(program, geometry, {.index_count = count});
}

float degrees_between(Vec3 a, Vec3 b) {
    return std::atan2(length(cross(a, b)), dot(a, b)) * 180 / pi;
}

// The vertex path's answer.
struct Written {
    std::vector<Vec3> rest = read_attribute<Vec3>(sample_asset(), 0, WRECK_ATTRIBUTE_POSITION);
    std::vector<Vec3> positions = rest, normals = rest, tangents = rest, paint = rest;

    explicit Written(const wreck_vehicle* vehicle) {
        auto target = host::get<wreck_vertex_target>(wreck_vertex_target_defaults);
        target.positions = host::stream_of(positions);
        target.normals = host::stream_of(normals);
        target.tangents = host::stream_of(tangents);
        target.paint = host::stream_of(paint);
        host::check(wreck_vehicle_write_vertices(vehicle, &target));
    }
};

struct Worst {
    float position = 0, normal = 0, tangent = 0, paint = 0;  // m, degrees, degrees, weight
    float dent = 0, freed_dent = 0;

    template <typename Vertex>
    void add(const Vertex& gpu, const Written& cpu, size_t v, const wreck_part_state& part) {
        position = std::max(position, distance(gpu.position, cpu.positions[v]));
        normal = std::max(normal, degrees_between(gpu.normal, cpu.normals[v]));
        tangent = std::max(tangent, degrees_between(gpu.tangent, cpu.tangents[v]));
        paint = std::max(paint, distance(gpu.paint, cpu.paint[v]));
        float& deepest = (part.flags & WRECK_PART_OWNS_DENTS) != 0 ? freed_dent : dent;
        deepest = std::max(deepest, distance(cpu.rest[v], cpu.positions[v]));
    }
};

// Compares every vertex that the renderer's own vertex shader makes with the C API's.
Worst compare_paths(const VehicleView& view, const wreck_vehicle* vehicle) {
    struct Vertex {
        Vec3 position, normal, tangent;
        float sign;
        Vec3 paint;
        float crush;
    };
    const Written cpu(vehicle);
    const std::array outputs{"world_position", "world_normal", "world_tangent", "weights"};
    const Program program("#define DENT\n#define DAMAGE\n" + shader_text("depth.glsl"), outputs);
    program.use();
    view.fields().apply(program);
    program.set("scale", Vec3{1, 1, 1});
    const std::vector<uint32_t> indices = host::indices_of(sample_asset(), 0);
    Worst worst;
    for (const wreck_draw& draw : read_draws(sample_asset(), 0)) {
        const auto state = host::state_of(vehicle, draw.part);
        program.set("field_offset", field_offset(state));
        const auto gpu =
            capture<Vertex>(program, view.mesh(),
                            {.first_index = draw.first_index, .index_count = draw.index_count});
        for (size_t i = 0; i < gpu.size(); ++i) {
            worst.add(gpu[i], cpu, indices[draw.first_index + i], state);
        }
    }
    return worst;
}

size_t triangles_of(const Scene& scene) {
    size_t indices = 0;
    for (const Instance& instance : scene.instances) indices += instance.index_count;
    return indices / 3;
}

uint32_t first_of_kind(uint32_t kind) {
    uint32_t part = 0;
    while (host::part_of(sample_asset(), part).kind != kind) ++part;
    return part;
}

}  // namespace

TEST_CASE("the shader path matches the vertex path within 1 mm and 2 degrees") {
    renderer();
    const host::Vehicle vehicle = host::create(sample_asset());
    VehicleView view(sample_asset(), vehicle.get(), DentPath::shader);
    Random random{11};
    hit(vehicle.get(), {0, 0, 1}, 18, 0.5F);
    for (int i = 0; i < 12; ++i) {
        view.update();
        hit(vehicle.get(), {random.between(-1, 1), random.between(0, 0.3F), random.between(-1, 1)},
            random.between(5, 12), 0.4F);
    }
    view.update();
    const Worst worst = compare_paths(view, vehicle.get());
    REQUIRE(worst.dent > 0.3F);
    REQUIRE(worst.freed_dent > 0.1F);
    CHECK(worst.position < 0.001F);
    CHECK(worst.normal < 2);
    CHECK(worst.tangent < 2);
    CHECK(worst.paint < 0.005F);
}

TEST_CASE("the shader path follows a frame that bends, twists and leans, and is straightened") {
    renderer();
    const host::Vehicle vehicle = host::create(sample_asset());
    VehicleView view(sample_asset(), vehicle.get(), DentPath::shader);
    const auto compare = [&] {
        view.update();
        const Worst worst = compare_paths(view, vehicle.get());
        CHECK(worst.position < 0.001F);
        CHECK(worst.normal < 2);
        CHECK(worst.tangent < 2);
        return worst.dent;
    };
    view.update();
    hit(vehicle.get(), {1, 0, 0}, 17, 0.15F);
    hit(vehicle.get(), {-0.8F, 0.6F, 0.1F}, 10, 0.5F);
    const wreck_vec3 tail{0, 0.5F, -2.2F};
    wreck_vec3 bent;
    host::check(wreck_vehicle_deform_mount(vehicle.get(), 0, &tail, &bent));
    REQUIRE(bent.x > 0.05F);
    host::check(wreck_vehicle_set_attachment(vehicle.get(), first_of_kind(WRECK_PART_TRUNK),
                                             WRECK_DETACHED));
    CHECK(compare() > 0.3F);
    host::check(wreck_vehicle_repair(vehicle.get(), nullptr));
    CHECK(compare() == 0);
}

TEST_CASE(
    "under GLES 3, a fleet in one texture matches the vertex path within 1 mm and 2 degrees") {
    renderer();
    const std::array vehicles{host::create(sample_asset()), host::create(sample_asset()),
                              host::create(sample_asset())};
    test::GlesFleet fleet(sample_asset(), vehicles);
    fleet.update();
    hit(vehicles[0].get(), {0, 0, 1}, 18, 0.5F);
    hit(vehicles[2].get(), {1, 0, 0}, 17, 0.15F);
    Random random{12};
    for (size_t i = 0; i < 24; ++i) {
        fleet.update();
        hit(vehicles[i % 3].get(),
            {random.between(-1, 1), random.between(0, 0.3F), random.between(-1, 1)},
            random.between(5, 12), 0.4F);
    }
    fleet.update();
    const std::array cpu{Written(vehicles[0].get()), Written(vehicles[1].get()),
                         Written(vehicles[2].get())};
    Worst worst;
    for (const wreck_draw& draw : read_draws(sample_asset(), 0)) {
        const auto gpu = fleet.dent(draw);
        for (size_t car = 0; car < vehicles.size(); ++car) {
            const auto state = host::state_of(vehicles[car].get(), draw.part);
            for (size_t i = 0; i < draw.vertex_count; ++i) {
                worst.add(gpu[car * draw.vertex_count + i], cpu[car], draw.first_vertex + i, state);
            }
        }
    }
    REQUIRE(worst.dent > 0.3F);
    REQUIRE(worst.freed_dent > 0.1F);
    CHECK(worst.position < 0.001F);
    CHECK(worst.normal < 2);
    CHECK(worst.tangent < 2);
    CHECK(worst.paint < 0.005F);
}

TEST_CASE("a view uploads only what changed, and both paths draw the same picture") {
    renderer();
    const host::Vehicle vehicle = host::create(sample_asset());
    const std::vector<Material> materials = upload_materials(sample_asset());
    std::array views{VehicleView(sample_asset(), vehicle.get()),
                     VehicleView(sample_asset(), vehicle.get(), DentPath::shader)};
    const auto shoot = [&](const VehicleView& view) {
        Scene scene{.camera = {{2.5F, 1.8F, 4.5F}, {0, 0.5F, 1}}};
        view.add_to(scene, materials, {});
        return renderer().picture(scene, 160, 120);
    };
    const Image pristine = shoot(views[0]);
    hit(vehicle.get(), {0.05F, 0, 1}, 14, 0.3F);
    const size_t vertex_bytes = views[0].update();
    const size_t field_bytes = views[1].update();
    CHECK(field_bytes > 0);
    CHECK(field_bytes < vertex_bytes / 2);
    CHECK(views[0].update() + views[1].update() == 0);
    const Image dented = shoot(views[0]);
    CHECK(test::changed_share(dented, pristine) > 0.05F);
    CHECK(test::changed_share(dented, shoot(views[1])) < 0.002F);
}

TEST_CASE("a detached part is drawn where the host puts it, and a broken light is dark") {
    renderer();
    const host::Vehicle vehicle = host::create(sample_asset());
    const std::vector<Material> materials = upload_materials(sample_asset());
    const VehicleView view(sample_asset(), vehicle.get());
    const auto scene_of = [&](const Placement& placement) {
        Scene scene;
        view.add_to(scene, materials, placement);
        return scene;
    };
    const auto is_dark = [](const Instance& instance) { return instance.glow == 0; };
    CHECK(std::ranges::none_of(scene_of({}).instances, is_dark));
    const uint32_t door = first_of_kind(WRECK_PART_DOOR);
    host::check(wreck_vehicle_set_attachment(vehicle.get(), door, WRECK_DETACHED));
    host::check(
        wreck_vehicle_set_condition(vehicle.get(), first_of_kind(WRECK_PART_LIGHT), WRECK_BROKEN));
    std::vector<Pose> debris(door + 1);
    debris[door].position.x = 100;
    Scene scene = scene_of({{{0, 0, 50}}, debris});
    CHECK(std::ranges::any_of(scene.instances, is_dark));
    const size_t all = triangles_of(scene);
    std::erase_if(scene.instances, [](const Instance& i) {
        return distance(world_bounds(i).center(), {100, 0, 0}) < 3;
    });
    CHECK(triangles_of(scene) < all);
    CHECK(triangles_of(scene) == triangles_of(scene_of({})));
    for (const Instance& instance : scene.instances)
        CHECK(distance(world_bounds(instance).center(), {0, 0, 50}) < 3);
}

TEST_CASE("paint chips to primer and then metal, in the stated shares and with no blend") {
    const float scratch = GENERATE(0.0F, 0.4F, 1.0F);
    const std::vector<Vec4> colors = evaluate(
        "WreckDamage d = WreckDamage(vec4(0, 0, 1, x), vec4(0.5), vec4(0.5), 0.7, 0.45, 1.0, 0.0);"
        "WreckSurface red = WreckSurface(vec3(1, 0, 0), 0.0, 0.3, 1.0, vec2(0));"
        "result.rgb = wreck_chip_paint(red, d, " +
            std::to_string(scratch) + ", 0.0).color;",
        1000);
    const auto share = [&](auto accept) {
        return static_cast<double>(std::ranges::count_if(colors, accept)) / 1000;
    };
    const double lost = 0.7 * scratch * scratch;
    CHECK(share([](Vec4 c) { return c.x == 1; }) == Approx(1 - lost).margin(0.005));
    CHECK(share([](Vec4 c) { return c.y > 0.4F; }) == Approx(0.45 * lost).margin(0.005));
    CHECK(share([](Vec4 c) { return c.z == 1; }) == Approx(0.55 * lost).margin(0.005));
}

TEST_CASE("cracks are dense at the blow, and absent far from it or with no radius") {
    const auto cover = [](const std::string& distance, const std::string& radius) {
        float sum = 0;
        for (const Vec4 v :
             evaluate("vec3 p = vec3(cos(x * 62.83), sin(x * 62.83), 0) * (0.5 + x) * " + distance +
                          "; result.x = wreck_crack(p, vec3(0, 0, 1), vec3(0), " + radius +
                          ", 0.002).cover;",
                      4000)) {
            sum += v.x / 4000;
        }
        return sum;
    };
    const float middle = cover("0.15", "0.3");
    CHECK(middle > 0.02F);
    CHECK(cover("0.03", "0.3") > 2 * middle);
    CHECK(cover("2.2", "0.3") == 0);
    CHECK(cover("0.03", "0.0") == 0);
}

TEST_CASE("the crash picture's halves differ only by the damage") {
    const host::Vehicle vehicle = host::create(sample_asset());
    const auto difference = [&] {
        const Image both = picture_crash(renderer(), sample_asset(), vehicle.get(),
                                         {.from = {0, 0, 1}, .width = 200, .height = 90});
        Image swapped = both;
        for (auto row = swapped.rgba.begin(); row != swapped.rgba.end(); row += 800) {
            std::swap_ranges(row, row + 400, row + 400);
        }
        return test::changed_share(both, swapped);
    };
    CHECK(difference() == 0);
    hit(vehicle.get(), {0, 0, 1}, 15, 0.3F);
    CHECK(difference() > 0.03F);
}

TEST_CASE("the parts picture has the arrow on the left half only") {
    const Image image = picture_parts(renderer(), sample_asset(), 900, 400);
    std::array<int, 2> yellow{};
    for (int i = 0; i < image.width * image.height; ++i) {
        if (distance(test::pixel(image, i, 0), {255, 217, 26}) < 2) ++yellow[i % image.width / 450];
    }
    CHECK(yellow[0] > 50);
    CHECK(yellow[1] == 0);
}

}  // namespace wreck::render
