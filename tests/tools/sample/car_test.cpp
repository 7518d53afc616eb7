#include "tools/sample/car.hpp"

#include <bit>
#include <map>
#include <set>

#include "runtime/base/random.hpp"
#include "support/catch.hpp"

using namespace wreck;

namespace {

const cook::Model& sample_model() {
    static const cook::Model model = sample::make_car();
    return model;
}

struct Face {
    const cook::Mesh* mesh;
    std::array<uint32_t, 3> index;
    Vec3 a, b, c;

    Vec3 area_vector() const { return cross(b - a, c - a) / 2; }
    Vec2 uv(size_t corner) const { return mesh->uv0[index[corner]]; }
    const cook::Part& part() const { return sample_model().parts[mesh->part]; }
    const cook::Material& material() const {
        return sample_model().preview.materials[mesh->material];
    }
};

template <class Test>
std::vector<Face> faces_where(Test wanted) {
    std::vector<Face> faces;
    for (const cook::Mesh& mesh : sample_model().meshes) {
        for (size_t i = 0; i < mesh.indices.size(); i += 3) {
            const std::array index{mesh.indices[i], mesh.indices[i + 1], mesh.indices[i + 2]};
            const Face face{&mesh, index, mesh.positions.at(index[0]), mesh.positions.at(index[1]),
                            mesh.positions.at(index[2])};
            if (wanted(face)) faces.push_back(face);
        }
    }
    return faces;
}

std::vector<Face> all_faces() {
    return faces_where([](const Face&) { return true; });
}

std::vector<Face> faces_of(const std::string& name) {
    return faces_where([&](const Face& face) { return face.part().name == name; });
}

Bounds bounds_of(const std::vector<Face>& faces) {
    Bounds bounds;
    for (const Face& face : faces) {
        for (const Vec3 p : {face.a, face.b, face.c}) bounds.add(p);
    }
    return bounds;
}

// The first face that a ray meets, from either side.
const Face* cast(const std::vector<Face>& faces, Vec3 from, Vec3 direction) {
    const Face* first = nullptr;
    float nearest = Bounds::huge;
    for (const Face& face : faces) {
        const Vec3 a = face.a - from;
        const Vec3 b = face.b - from;
        const Vec3 c = face.c - from;
        const float ab = dot(direction, cross(a, b));
        const float bc = dot(direction, cross(b, c));
        if (ab * bc < 0) continue;
        const float ca = dot(direction, cross(c, a));
        if (ca * ab < 0 || ca * bc < 0) continue;
        const float range = dot(a, face.area_vector()) / dot(direction, face.area_vector());
        if (range > 0 && range < nearest) {
            nearest = range;
            first = &face;
        }
    }
    return first;
}

Vec3 point_in(const Bounds& box, Random& random) {
    return box.low + multiply(box.size(), {random.unit(), random.unit(), random.unit()});
}

Vec3 any_direction(Random& random) {
    return normalize(point_in({{-1, -1, -1}, {1, 1, 1}}, random));
}

float uv_area(Vec2 a, Vec2 b, Vec2 c) {
    return ((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)) / 2;
}

std::array<uint32_t, 3> bits(Vec3 p) { return std::bit_cast<std::array<uint32_t, 3>>(p); }

}  // namespace

TEST_CASE("the sample car has a muscle car's size and a game's triangle count") {
    const std::vector<Face> faces = all_faces();
    CHECK(faces.size() >= 27000);
    CHECK(faces.size() <= 31000);

    const Bounds whole = bounds_of(faces);
    CHECK(whole.size().z == Approx(4.5).margin(0.03));
    CHECK(whole.size().x == Approx(1.85).margin(0.04));
    CHECK(whole.size().y == Approx(1.3).margin(0.02));
    CHECK(whole.center().z == Approx(0).margin(0.01));

    const Vec3 shell = bounds_of(faces_of("body")).size();
    CHECK(shell.z > 0.95 * whole.size().z);
    CHECK(shell.x > 0.95 * whole.size().x);
    for (const char* name :
         {"wheel_front_left", "wheel_front_right", "wheel_rear_left", "wheel_rear_right"}) {
        CHECK(bounds_of(faces_of(name)).low.y == Approx(0).margin(1e-5));
    }
}

TEST_CASE("the sample car has forty parts to lose, each named for where it is") {
    const auto& parts = sample_model().parts;
    CHECK(std::ranges::count_if(parts, [](const cook::Part& part) {
              return part.kind != WRECK_PART_BODY && part.kind != WRECK_PART_SPINNER;
          }) >= 40);
    std::set<std::string> names;
    for (size_t i = 0; i < parts.size(); ++i) {
        const cook::Part& part = parts[i];
        CAPTURE(part.name);
        CHECK(names.insert(part.name).second);
        CHECK((i == 0 || part.parent < i));
        const Bounds bounds = bounds_of(faces_of(part.name));
        CHECK_FALSE(bounds.empty());
        if (part.name.find("_left") != std::string::npos) CHECK(bounds.low.x > 0);
        if (part.name.find("_right") != std::string::npos) CHECK(bounds.high.x < 0);
        if (part.name.starts_with("window") || part.name.starts_with("mirror")) {
            CHECK(parts[part.parent].name == "door" + part.name.substr(6));
        }
    }
    for (const cook::Point& point : sample_model().points) {
        CHECK(parts[point.part].kind == WRECK_PART_EXHAUST);
        const Bounds pipe = bounds_of(faces_of(parts[point.part].name));
        CHECK(distance(pipe.nearest(point.position), point.position) < 0.001F);
    }
    for (const cook::Material& material : sample_model().preview.materials) {
        CHECK(material.surface != WRECK_SURFACE_UNKNOWN);
    }
}

TEST_CASE("the sample car's doors and lids open away from it") {
    int hinges = 0;
    for (const cook::Part& part : sample_model().parts) {
        if (!part.joint || part.joint->type != WRECK_JOINT_HINGE) continue;
        CAPTURE(part.name);
        const Vec3 center = bounds_of(faces_of(part.name)).center();
        const Vec3 motion = cross(part.joint->axis, center - part.joint->anchor);
        const Vec3 away = center - Vec3{0, 0.55F, center.z};
        CHECK(dot(normalize(motion), normalize(away)) > 0.9F);
        ++hinges;
    }
    CHECK(hinges == 4);
}

TEST_CASE("every triangle of the sample car has area, can fold, and faces as its normals do") {
    for (const Face& face : all_faces()) {
        const float area = length(face.area_vector());
        const bool rigid = face.part().rigid.value_or(face.part().kind == WRECK_PART_WHEEL);
        const float longest = std::max(
            {distance(face.a, face.b), distance(face.b, face.c), distance(face.c, face.a)});
        bool sound = area > 1e-7F && (rigid || longest < 0.2F);
        for (const uint32_t i : face.index) {
            const Vec3 normal = face.mesh->normals.at(i);
            const Vec4 t = face.mesh->tangents.at(i);
            const Vec3 tangent{t.x, t.y, t.z};
            sound = sound && dot(normal, face.area_vector()) > 0 &&
                    std::abs(length(normal) - 1) < 1e-4F && std::abs(length(tangent) - 1) < 1e-4F &&
                    std::abs(dot(normal, tangent)) < 1e-3F;
        }
        if (!sound) {
            CAPTURE(face.a.x, face.a.y, face.a.z, area, longest);
            FAIL_CHECK(face.mesh->name);
        }
    }
}

TEST_CASE("the sample car's paintwork has no cracks between vertices that should be one") {
    std::vector<Vec3> points;
    for (const cook::Mesh& mesh : sample_model().meshes) {
        if (sample_model().preview.materials[mesh.material].surface != WRECK_SURFACE_PAINT)
            continue;
        points.insert(points.end(), mesh.positions.begin(), mesh.positions.end());
    }
    constexpr float near_m = 1e-4F;
    std::ranges::sort(points, {}, &Vec3::z);
    int shared = 0;
    for (size_t i = 0; i < points.size(); ++i) {
        for (size_t k = i + 1; k < points.size() && points[k].z < points[i].z + near_m; ++k) {
            if (distance(points[i], points[k]) > near_m) continue;
            CAPTURE(points[i].x, points[i].y, points[i].z);
            CHECK(bits(points[i]) == bits(points[k]));
            ++shared;
        }
    }
    CHECK(shared > 500);
}

TEST_CASE("the sample car's bodywork and wheels are the same on both sides") {
    std::set<std::array<uint32_t, 3>> points;
    const std::vector<Face> faces = faces_where([](const Face& face) {
        return face.material().surface == WRECK_SURFACE_PAINT ||
               face.part().kind == WRECK_PART_WHEEL || face.part().kind == WRECK_PART_GLASS;
    });
    for (const Face& face : faces) points.insert({bits(face.a), bits(face.b), bits(face.c)});
    CHECK(std::ranges::all_of(faces, [&](const Face& face) {
        return points.contains(bits({0 - face.a.x, face.a.y, face.a.z}));
    }));
}

TEST_CASE("no two triangles of the sample car share a texel, and most texels are paint") {
    constexpr int size = 2048;
    std::vector<uint8_t> uses(static_cast<size_t>(size) * size);
    double paint_area = 0;
    double whole_area = 0;
    int overlaps = 0;
    for (const Face& face : all_faces()) {
        const Vec2 a = face.uv(0);
        const Vec2 b = face.uv(1);
        const Vec2 c = face.uv(2);
        // With v running down the picture, a texture that is not mirrored gives a negative area.
        const float area = -uv_area(a, b, c);
        const Bounds box = bounds_of({{nullptr, {}, {a.x, a.y}, {b.x, b.y}, {c.x, c.y}}});
        CAPTURE(face.mesh->name);
        REQUIRE((area > 0 && box.low.x > 0 && box.low.y > 0 && box.high.x < 1 && box.high.y < 1));
        whole_area += area;
        if (face.material().surface == WRECK_SURFACE_PAINT) paint_area += area;
        for (auto y = static_cast<int>(box.low.y * size); y < box.high.y * size; ++y) {
            for (auto x = static_cast<int>(box.low.x * size); x < box.high.x * size; ++x) {
                const Vec2 p{(static_cast<float>(x) + 0.5F) / size,
                             (static_cast<float>(y) + 0.5F) / size};
                const float outermost =
                    std::max({uv_area(a, b, p), uv_area(b, c, p), uv_area(c, a, p)});
                if (outermost < -1e-4F * area && uses[y * size + x]++ > 0) ++overlaps;
            }
        }
    }
    CHECK(overlaps == 0);
    CHECK(paint_area > 0.5 * whole_area);
    CHECK(whole_area > 0.6);
}

TEST_CASE("no light gets into the intact sample car") {
    const std::vector<Face> faces = all_faces();
    const std::array<Bounds, 3> spaces{{{{-0.5F, 0.5F, -0.8F}, {0.5F, 1.0F, 0.2F}},
                                        {{-0.5F, 0.7F, 0.9F}, {0.5F, 0.8F, 1.8F}},
                                        {{-0.5F, 0.62F, -2.05F}, {0.5F, 0.85F, -1.0F}}}};
    Random random{1};
    for (int ray = 0; ray < 3000; ++ray) {
        const Vec3 from = point_in(spaces[ray % 3], random);
        const Vec3 direction = any_direction(random);
        CAPTURE(from.x, from.y, from.z, direction.x, direction.y, direction.z);
        CHECK(cast(faces, from, direction) != nullptr);
    }
}

TEST_CASE("from outside, the sample car shows the fronts of its triangles") {
    const std::vector<Face> faces = all_faces();
    Random random{2};
    constexpr int ray_count = 2000;
    int backs = 0;
    for (int ray = 0; ray < ray_count; ++ray) {
        const Vec3 target = point_in({{-0.5F, 0.4F, -2}, {0.5F, 0.75F, 2}}, random);
        const Vec3 direction = any_direction(random);
        const Face* face = cast(faces, target - direction * 5, direction);
        REQUIRE(face != nullptr);
        if (dot(face->area_vector(), direction) > 0) {
            ++backs;
            UNSCOPED_INFO(face->mesh->name << " at z = " << face->a.z);
        }
    }
    CHECK(backs < ray_count / 200);
}

TEST_CASE("the sample car's bare shell has a floor, bulkheads and wheel wells with no holes") {
    const std::vector<Face> shell =
        faces_where([](const Face& face) { return face.part().kind == WRECK_PART_BODY; });
    Random random{3};
    for (int ray = 0; ray < 1500; ++ray) {
        const Vec3 from = point_in({{-0.5F, 0.45F, -2}, {0.5F, 0.6F, 1.9F}}, random);
        // Steeply enough to pass below the door openings, or level from beside the engine or tank.
        Vec3 direction = any_direction(random);
        const bool in_cabin = from.z > -0.86F && from.z < 0.77F;
        direction.y = -std::abs(direction.y) - (in_cabin ? 2.0F : 0.0F);
        CAPTURE(from.x, from.y, from.z, direction.x, direction.y, direction.z);
        CHECK(cast(shell, from, direction) != nullptr);
    }
}
