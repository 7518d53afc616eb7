// The cooking calls that read a model file.
#include <cstddef>

#include "cook/api/outcome.hpp"
#include "cook/host/prop.hpp"
#include "cook/model/limits.hpp"
#include "formats/files/config.hpp"
#include "formats/files/files.hpp"
#include "formats/import.hpp"
#include "formats/lods/lods.hpp"

using namespace wreck;
using namespace wreck::cook_api;

template <>
inline constexpr size_t api::first_size<wreck_cook_file> = offsetof(wreck_cook_file, node_count);

namespace {

std::filesystem::path path_of(const char* utf8) {
    return utf8 == nullptr ? std::filesystem::path() : formats::path_of(utf8);
}

constexpr wreck_cook_file default_file{0, WRECK_NONE, WRECK_NONE};

std::vector<std::string> read_nodes(const wreck_cook_file& file) {
    check(file.node_count <= cook::max_nodes ? WRECK_OK : WRECK_ERROR_OUT_OF_RANGE,
          "file.node_count");
    if (file.node_count > 0) check(api::check_pointers(file.nodes), "file.nodes");
    std::vector<std::string> nodes;
    for (const char* name : std::span(file.nodes, file.node_count)) {
        check(api::check_pointers(name), "file.nodes");
        nodes.emplace_back(name);
    }
    return nodes;
}

template <typename Work>
std::vector<std::byte> naming(const char* path, Work work) try {
    return work();
} catch (const cook::Error& error) {
    throw cook::Error(path + std::string(": ") + error.what());
}

}  // namespace

void cook_api::add_lods(cook::Model& model, cook::Warnings& /*warnings*/) {
    formats::generate_lods(model);
}

void cook_api::open_config(cook::ImportOptions& options, const char* config, const char* model) {
    formats::add_config(options, path_of(config), path_of(model));
}

wreck_result wreck_cook_file_defaults(wreck_cook_file* file, size_t size) {
    return api::write_defaults(default_file, file, size);
}

wreck_result wreck_cook_gltf(const wreck_cook_file* file, const wreck_cook_settings* settings,
                             wreck_cooked** cooked) {
    return run(cooked, [&](wreck_cooked& outcome) {
        wreck_cook_file source = default_file;
        check(api::check_pointers(file), "file");
        check(api::read_settings(file, source), "file");
        check(api::check_pointers(source.path), "file.path");
        cook::ImportOptions options = read_options(settings, source.path);
        options.nodes = read_nodes(source);
        read_placement(source.forward, source.up, source.length, "file", options);
        return naming(source.path, [&] {
            cook::Scene scene = formats::import_scene(
                path_of(source.path), path_of(source.crash_mesh_path), outcome.warnings);
            return cook_vehicle(find_car(std::move(scene), options, outcome), outcome);
        });
    });
}

wreck_result wreck_cook_prop_gltf(const char* path, float scale,
                                  const wreck_cook_prop_settings* settings, wreck_cooked** cooked) {
    return run(cooked, [&](wreck_cooked& outcome) {
        check(api::check_pointers(path), "path");
        check(api::check_range(scale, 1e-6F, 1e6F), "scale");
        const cook::fracture::Options options = read_prop_options(settings, Space());
        return naming(path, [&] {
            cook::Scene scene = formats::import_prop(path_of(path), scale, outcome.warnings);
            return encode(cook::fracture::fracture(scene.meshes, std::move(scene.preview), options,
                                                   outcome.warnings));
        });
    });
}
