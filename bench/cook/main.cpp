// Cooking a car from its file, and the same car with ten times the triangles.
// WRECK_BENCH_MODEL names the car; the default is the sample car.
#include <benchmark/benchmark.h>
#include <wreck/cook.h>

#include <ctime>
#include <fstream>
#include <random>

#include "cook/geometry/blend.hpp"
#include "formats/gltf/read.hpp"
#include "formats/gltf/writer.hpp"
#include "heap.hpp"
#include "tools/sample/car.hpp"

namespace {

using namespace wreck;

cook::Scene load_scene() {
    cook::Warnings warnings;
    if (const char* path = std::getenv("WRECK_BENCH_MODEL"))
        return formats::gltf::read_scene(path, warnings);
    cook::Model car = sample::make_car();
    std::erase_if(car.meshes, [](const cook::Mesh& mesh) { return mesh.lod != 0; });
    cook::Scene scene{.meshes = std::move(car.meshes), .preview = std::move(car.preview)};
    for (const cook::Part& part : car.parts) scene.nodes.push_back({part.name});
    return scene;
}

// Each triangle becomes nine, and every other one then has a corner cut in three.
cook::Mesh ten_times_as_fine(const cook::Mesh& coarse) {
    cook::Mesh mesh = coarse;
    mesh.indices.clear();
    const auto add = [&mesh](cook::Triple corners, Vec3 weights) {
        return cook::add_vertex(mesh, mesh, {corners, weights});
    };
    std::map<std::pair<uint32_t, uint32_t>, uint32_t> thirds;
    const auto third = [&](uint32_t from, uint32_t to) {
        const auto [entry, fresh] = thirds.try_emplace({from, to});
        if (fresh) entry->second = add({from, to, to}, Vec3{2, 1, 0} / 3);
        return entry->second;
    };
    for (size_t i = 0; i < coarse.indices.size() / 3; ++i) {
        const cook::Triple t = cook::triangle_of(coarse, i);
        const uint32_t middle = add(t, Vec3{1, 1, 1} / 3);
        for (size_t k = 0; k < 3; ++k) {
            const uint32_t a = t[k];
            const uint32_t ab = third(a, t[(k + 1) % 3]);
            const uint32_t ac = third(a, t[(k + 2) % 3]);
            mesh.indices.insert(mesh.indices.end(),
                                {ab, middle, ac, ab, third(t[(k + 1) % 3], a), middle});
            if (k == 0 && i % 2 == 0) {
                const uint32_t m = add({a, ab, ac}, Vec3{1, 1, 1} / 3);
                mesh.indices.insert(mesh.indices.end(), {a, ab, m, ab, ac, m, ac, a, m});
            } else {
                mesh.indices.insert(mesh.indices.end(), {a, ab, ac});
            }
        }
    }
    return mesh;
}

std::vector<std::byte> glb_of(const cook::Scene& scene) {
    formats::gltf::Writer writer(scene.preview);
    std::vector<formats::gltf::Json> nodes;
    for (const cook::Node& node : scene.nodes) {
        if (node.parent != WRECK_NONE) nodes[node.parent]["children"].push_back(nodes.size());
        nodes.push_back({{"name", node.name}});
    }
    for (const cook::Mesh& mesh : scene.meshes) {
        const formats::gltf::Json primitives = formats::gltf::Json::array({writer.primitive(mesh)});
        nodes[mesh.part]["children"].push_back(nodes.size());
        nodes.push_back({{"mesh", writer.add("meshes", {{"primitives", primitives}})}});
    }
    for (formats::gltf::Json& node : nodes) writer.add("nodes", std::move(node));
    return std::move(writer).finish();
}

struct Cost {
    double triangles = 0, seconds = 0, megabytes = 0;
};

Cost cost_of(const cook::Scene& scene, benchmark::State& state) {
    const std::string name = "wreck-bench-" + std::to_string(std::random_device()()) + ".glb";
    const std::string path = (std::filesystem::temp_directory_path() / name).string();
    const std::vector<std::byte> glb = glb_of(scene);
    std::ofstream(path, std::ios::binary)
        .write(reinterpret_cast<const char*>(glb.data()), static_cast<std::streamsize>(glb.size()));
    wreck_cook_file file;
    wreck_cook_file_defaults(&file, sizeof file);
    file.path = path.c_str();

    const std::clock_t start = std::clock();
    const size_t bytes = peak_heap_of([&] {
        wreck_cooked* cooked = nullptr;
        if (wreck_cook_gltf(&file, nullptr, &cooked) != WRECK_OK)
            state.SkipWithError(wreck_cooked_message(cooked));
        wreck_cooked_destroy(cooked);
    });
    Cost cost{0, static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC,
              static_cast<double>(bytes) / 1e6};
    std::filesystem::remove(path);
    for (const cook::Mesh& mesh : scene.meshes)
        cost.triangles += static_cast<double>(mesh.indices.size()) / 3;
    return cost;
}

void cook_both(benchmark::State& state) {
    for ([[maybe_unused]] auto iteration : state) {
        cook::Scene scene = load_scene();
        const Cost once = cost_of(scene, state);
        for (cook::Mesh& mesh : scene.meshes) mesh = ten_times_as_fine(mesh);
        const Cost tenfold = cost_of(scene, state);
        state.SetIterationTime(once.seconds);
        state.counters = {{"triangles", once.triangles},
                          {"heap_MB", once.megabytes},
                          {"triangle_ratio", tenfold.triangles / once.triangles},
                          {"time_ratio", tenfold.seconds / once.seconds},
                          {"heap_ratio", tenfold.megabytes / once.megabytes}};
    }
}

BENCHMARK(cook_both)->Name("cook")->Iterations(1)->UseManualTime()->Unit(benchmark::kSecond);

}  // namespace
