// Cooks the cars that support/cars.hpp describes into the folder given.
#include <filesystem>

#include "cook/cook.hpp"
#include "runtime/base/functions.hpp"
#include "support/files.hpp"
#include "tools/sample/car.hpp"

using namespace wreck;

namespace {

void add_face(cook::Mesh& mesh, Vec3 corner, Vec3 along, Vec3 up) {
    const auto first = static_cast<uint32_t>(mesh.positions.size());
    for (const Vec3 p : {corner, corner + along, corner + along + up, corner + up}) {
        mesh.positions.push_back(p);
        mesh.normals.push_back(normalize(cross(along, up)));
    }
    for (const uint32_t i : {0U, 1U, 2U, 0U, 2U, 3U}) mesh.indices.push_back(first + i);
}

cook::Model body_of(cook::Mesh mesh) {
    cook::Model model;
    model.meshes = {std::move(mesh)};
    model.parts = {{.name = "body"}};
    model.preview.materials = {{.name = "paint", .surface = WRECK_SURFACE_PAINT}};
    return model;
}

cook::Model box(Vec3 size) {
    cook::Mesh mesh;
    const Vec3 low{-size.x / 2, 0, -size.z / 2};
    const std::array<Vec3, 3> edges{{{size.x, 0, 0}, {0, size.y, 0}, {0, 0, size.z}}};
    for (size_t i = 0; i < 3; ++i) {
        add_face(mesh, low + edges[i], edges[(i + 1) % 3], edges[(i + 2) % 3]);
        add_face(mesh, low, edges[(i + 2) % 3], edges[(i + 1) % 3]);
    }
    return body_of(mesh);
}

cook::Model bare_cube() {
    cook::Model model = box({2, 2, 2});
    model.keep_vertices = true;
    return model;
}

cook::Model sphere() {
    constexpr uint32_t rings = 32;
    constexpr uint32_t columns = 64;
    cook::Mesh mesh;
    for (uint32_t ring = 0; ring <= rings; ++ring) {
        for (uint32_t column = 0; column <= columns; ++column) {
            const float down = pi * static_cast<float>(ring) / rings;
            const float round = 2 * pi * static_cast<float>(column % columns) / columns;
            const Vec3 out{exact::sin(down) * exact::sin(round), exact::cos(down),
                           exact::sin(down) * exact::cos(round)};
            mesh.positions.push_back(out + Vec3{0, 1, 0});
            mesh.normals.push_back(normalize(out + Vec3{0, 0.2F, 0}));
            mesh.uv0.push_back({static_cast<float>(column) / columns, down / pi});
            if (ring == rings || column == columns) continue;
            const uint32_t i = ring * (columns + 1) + column;
            mesh.indices.insert(mesh.indices.end(), {i, i + columns + 1, i + 1, i + 1,
                                                     i + columns + 1, i + columns + 2});
        }
    }
    return body_of(mesh);
}

cook::Model flap() {
    cook::Model model = box({1.8F, 1.4F, 4.5F});
    cook::Mesh plate{.part = 1};
    add_face(plate, {0.92F, 0.4F, 0.5F}, {0, 0, -1}, {0, 0.8F, 0});
    model.meshes.push_back(plate);
    const cook::Joint hinge{.type = WRECK_JOINT_HINGE,
                            .anchor = {0.92F, 1.2F, 0},
                            .axis = {0, 0, 1},
                            .min_angle = -1.5F,
                            .max_angle = 1.5F,
                            .damping = 0};
    model.parts.push_back({.name = "flap", .kind = WRECK_PART_PANEL, .joint = hinge, .mass = 200});
    return model;
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 2) return 2;
    const std::filesystem::path folder = argv[1];
    std::filesystem::create_directories(folder);
    const std::array<std::pair<std::string, cook::Model>, 5> cars{{{"box", box({1.8F, 1.4F, 4.5F})},
                                                                   {"cube", bare_cube()},
                                                                   {"sphere", sphere()},
                                                                   {"flap", flap()},
                                                                   {"sample", sample::make_car()}}};
    for (const auto& [name, model] : cars) {
        cook::Warnings warnings;
        test::write_bytes((folder / (name + ".wreck")).string(), cook::cook(model, warnings));
    }
    return 0;
}
