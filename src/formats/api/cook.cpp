#include "cook/cook.hpp"

#include <cstddef>
#include <new>

#include "cook/host/arrays.hpp"
#include "cook/host/prop.hpp"
#include "cook/model/limits.hpp"
#include "formats/files/config.hpp"
#include "formats/files/files.hpp"
#include "formats/import.hpp"
#include "formats/lods/lods.hpp"
#include "runtime/base/space.hpp"

struct wreck_cooked {
    wreck_result result = WRECK_OK;
    std::vector<std::byte> bytes;
    std::string message;
    wreck::cook::Warnings warnings;
    uint32_t vehicle_class = WRECK_CLASS_UNKNOWN;
};

namespace wreck::api {
template <>
inline constexpr size_t first_size<wreck_cook_settings> =
    offsetof(wreck_cook_settings, vehicle_class);
template <>
inline constexpr size_t first_size<wreck_cook_file> = offsetof(wreck_cook_file, node_count);
}  // namespace wreck::api

namespace {

using namespace wreck;
using cook_api::check;
using cook_api::check_that;

constexpr wreck_cook_file default_file{0, WRECK_NONE, WRECK_NONE};
constexpr wreck_cook_model default_model{0, WRECK_WINDING_COUNTERCLOCKWISE, gltf_space};

std::filesystem::path path_of(const char* utf8) {
    return utf8 == nullptr ? std::filesystem::path() : formats::path_of(utf8);
}

std::optional<bool> read_choice(uint32_t flags, uint32_t yes, uint32_t no) {
    check_that((flags & yes) == 0 || (flags & no) == 0, "settings.flags",
               "they contradict each other");
    return (flags & (yes | no)) == 0 ? std::nullopt : std::optional((flags & yes) != 0);
}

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

cook::ImportOptions read_options(const wreck_cook_settings* host, const char* model = nullptr) {
    wreck_cook_settings settings{};
    check(api::read_settings(host, settings), "settings");
    check_that(settings.flags < 2 * WRECK_COOK_NO_FILL, "settings.flags", "they are unknown");
    check(settings.lod_count <= cook::max_lods ? WRECK_OK : WRECK_ERROR_OUT_OF_RANGE,
          "settings.lod_count");
    cook::ImportOptions options;
    if (settings.config_text != nullptr) options.config_text = settings.config_text;
    if (settings.lod_count > 0) options.lod_count = settings.lod_count;
    options.keep_vertices = (settings.flags & WRECK_COOK_KEEP_VERTICES) != 0;
    options.add_wheels = (settings.flags & WRECK_COOK_ADD_WHEELS) != 0;
    options.cut = read_choice(settings.flags, WRECK_COOK_CUT, WRECK_COOK_NO_CUT);
    options.fill = read_choice(settings.flags, WRECK_COOK_FILL, WRECK_COOK_NO_FILL);
    check_that(settings.vehicle_class <= WRECK_CLASS_TRAILER, "settings.vehicle_class",
               "it is no WRECK_CLASS_*");
    if (settings.vehicle_class != WRECK_CLASS_UNKNOWN)
        options.vehicle_class = cook::VehicleClass(settings.vehicle_class - WRECK_CLASS_CAR);
    formats::add_config(options, path_of(settings.config_path), path_of(model));
    return options;
}

wreck_cook_model read_description(const wreck_cook_model* host) {
    wreck_cook_model model = default_model;
    check(api::check_pointers(host), "model");
    check(api::read_settings(host, model), "model");
    return model;
}

template <typename Work>
std::vector<std::byte> naming(const char* path, Work work) try {
    return work();
} catch (const cook::Error& error) {
    throw cook::Error(path + std::string(": ") + error.what());
}

std::vector<std::byte> cook_vehicle(cook::Model model, wreck_cooked& cooked) {
    const uint32_t vehicle_class = WRECK_CLASS_CAR + static_cast<uint32_t>(model.vehicle_class);
    std::vector<std::byte> bytes = cook::cook(std::move(model), cooked.warnings);
    cooked.vehicle_class = vehicle_class;
    return bytes;
}

void fail(wreck_cooked& cooked, wreck_result result, const char* message) noexcept {
    cooked.result = result;
    try {
        cooked.message = message;
    } catch (const std::bad_alloc&) {
        cooked.result = WRECK_ERROR_OUT_OF_MEMORY;
    }
}

// The one place where exceptions become codes.
template <typename Work>
wreck_result run(wreck_cooked** out, Work work) noexcept {
    WRECK_TRY(api::check_pointers(out));
    wreck_cooked* cooked = *out = new (std::nothrow) wreck_cooked;
    if (cooked == nullptr) return WRECK_ERROR_OUT_OF_MEMORY;
    try {
        cooked->bytes = work(cooked->warnings);
    } catch (const cook_api::Refusal& refusal) {
        fail(*cooked, refusal.code, refusal.what());
    } catch (const std::bad_alloc&) {
        cooked->result = WRECK_ERROR_OUT_OF_MEMORY;
    } catch (const std::exception& error) {
        fail(*cooked, WRECK_ERROR_BAD_MODEL, error.what());
    } catch (...) {
        cooked->result = WRECK_ERROR_BAD_MODEL;
    }
    return cooked->result;
}

}  // namespace

wreck_result wreck_cook_settings_defaults(wreck_cook_settings* settings, size_t size) {
    return api::write_defaults(wreck_cook_settings{}, settings, size);
}

wreck_result wreck_cook_file_defaults(wreck_cook_file* file, size_t size) {
    return api::write_defaults(default_file, file, size);
}

wreck_result wreck_cook_model_defaults(wreck_cook_model* model, size_t size) {
    return api::write_defaults(default_model, model, size);
}

wreck_result wreck_cook_gltf(const wreck_cook_file* file, const wreck_cook_settings* settings,
                             wreck_cooked** cooked) {
    return run(cooked, [&](cook::Warnings& warnings) {
        wreck_cook_file source = default_file;
        check(api::check_pointers(file), "file");
        check(api::read_settings(file, source), "file");
        check(api::check_pointers(source.path), "file.path");
        cook::ImportOptions options = read_options(settings, source.path);
        options.nodes = read_nodes(source);
        const auto axis = [](uint32_t value, const char* field) -> std::optional<uint32_t> {
            if (value == WRECK_NONE) return std::nullopt;
            check_that(value <= WRECK_AXIS_NEGATIVE_Z, field, "it is no WRECK_AXIS_*");
            return value;
        };
        options.forward = axis(source.forward, "file.forward");
        options.up = axis(source.up, "file.up");
        check_that(!options.up || source.up / 2 != source.forward / 2, "file.up",
                   "it lies along the forward axis");
        if (source.length != 0) {
            check(api::check_range(source.length, 0.01F, 100), "file.length");
            options.length = source.length;
        }
        return naming(source.path, [&] {
            return cook_vehicle(formats::import_model(path_of(source.path), options,
                                                      path_of(source.crash_mesh_path), warnings),
                                **cooked);
        });
    });
}

wreck_result wreck_cook_arrays(const wreck_cook_model* model, const wreck_cook_settings* settings,
                               wreck_cooked** cooked) {
    return run(cooked, [&](cook::Warnings&) {
        cook::Model car = cook_api::read_model(read_description(model), read_options(settings));
        formats::generate_lods(car);
        return cook_vehicle(std::move(car), **cooked);
    });
}

wreck_result wreck_cook_prop_settings_defaults(wreck_cook_prop_settings* settings, size_t size) {
    return api::write_defaults(cook_api::default_prop_settings, settings, size);
}

wreck_result wreck_cook_prop_gltf(const char* path, float scale,
                                  const wreck_cook_prop_settings* settings, wreck_cooked** cooked) {
    return run(cooked, [&](cook::Warnings& warnings) {
        check(api::check_pointers(path), "path");
        check(api::check_range(scale, 1e-6F, 1e6F), "scale");
        const cook::fracture::Options options = cook_api::read_prop_options(settings, Space());
        return naming(path, [&] {
            cook::Scene scene = formats::import_prop(path_of(path), scale, warnings);
            return encode(cook::fracture::fracture(scene.meshes, std::move(scene.preview), options,
                                                   warnings));
        });
    });
}

wreck_result wreck_cook_prop_arrays(const wreck_cook_model* model,
                                    const wreck_cook_prop_settings* settings,
                                    wreck_cooked** cooked) {
    return run(cooked, [&](cook::Warnings& warnings) {
        const wreck_cook_model source = read_description(model);
        cook::Model prop = cook_api::read_model(source, {});
        cook::fracture::Options options =
            cook_api::read_prop_options(settings, Space(source.space));
        if (!options.mass) options.mass = prop.mass;
        if (source.material_count == 0) prop.preview.materials[0] = {"outside"};
        return encode(
            cook::fracture::fracture(prop.meshes, std::move(prop.preview), options, warnings));
    });
}

wreck_result wreck_cooked_get_bytes(const wreck_cooked* cooked, const void** bytes,
                                    size_t* byte_count) {
    WRECK_TRY(api::check_pointers(cooked, bytes, byte_count));
    if (cooked->result != WRECK_OK) return WRECK_ERROR_WRONG_STATE;
    *bytes = cooked->bytes.data();
    *byte_count = cooked->bytes.size();
    return WRECK_OK;
}

uint32_t wreck_cooked_class(const wreck_cooked* cooked) {
    return cooked == nullptr ? uint32_t{WRECK_CLASS_UNKNOWN} : cooked->vehicle_class;
}

const char* wreck_cooked_message(const wreck_cooked* cooked) {
    if (cooked == nullptr) return wreck_result_text(WRECK_ERROR_OUT_OF_MEMORY);
    const bool unexplained = cooked->result != WRECK_OK && cooked->message.empty();
    return unexplained ? wreck_result_text(cooked->result) : cooked->message.c_str();
}

uint32_t wreck_cooked_warning_count(const wreck_cooked* cooked) {
    return cooked == nullptr ? 0 : static_cast<uint32_t>(cooked->warnings.size());
}

const char* wreck_cooked_warning(const wreck_cooked* cooked, uint32_t index) {
    return index < wreck_cooked_warning_count(cooked) ? cooked->warnings[index].c_str() : nullptr;
}

void wreck_cooked_destroy(wreck_cooked* cooked) { delete cooked; }
