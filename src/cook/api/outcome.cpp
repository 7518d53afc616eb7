#include "cook/api/outcome.hpp"

#include <cstddef>
#include <new>

#include "cook/cook.hpp"
#include "cook/crash_mesh/shapes.hpp"

template <>
inline constexpr size_t wreck::api::first_size<wreck_cook_settings> =
    offsetof(wreck_cook_settings, vehicle_class);

namespace wreck::cook_api {
namespace {

std::optional<bool> read_choice(uint32_t flags, uint32_t yes, uint32_t no) {
    check_that((flags & yes) == 0 || (flags & no) == 0, "settings.flags",
               "they contradict each other");
    return (flags & (yes | no)) == 0 ? std::nullopt : std::optional((flags & yes) != 0);
}

void fail(wreck_cooked& cooked, wreck_result result, const char* message) noexcept {
    cooked.result = result;
    try {
        cooked.message = message;
    } catch (const std::bad_alloc&) {
        cooked.result = WRECK_ERROR_OUT_OF_MEMORY;
    }
}

}  // namespace

wreck_result run(wreck_cooked** out,
                 const std::function<std::vector<std::byte>(wreck_cooked&)>& work) noexcept {
    WRECK_TRY(api::check_pointers(out));
    wreck_cooked* cooked = *out = new (std::nothrow) wreck_cooked;
    if (cooked == nullptr) return WRECK_ERROR_OUT_OF_MEMORY;
    try {
        cooked->bytes = work(*cooked);
    } catch (const Refusal& refusal) {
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

cook::ImportOptions read_options(const wreck_cook_settings* host, const char* model) {
    wreck_cook_settings settings{};
    check(api::read_settings(host, settings), "settings");
    check_that(settings.flags < 2 * WRECK_COOK_WRITE_CONFIG, "settings.flags", "they are unknown");
    check(settings.lod_count <= cook::max_lods ? WRECK_OK : WRECK_ERROR_OUT_OF_RANGE,
          "settings.lod_count");
    cook::ImportOptions options;
    if (settings.config_text != nullptr) options.config_text = settings.config_text;
    if (settings.lod_count > 0) options.lod_count = settings.lod_count;
    options.keep_vertices = (settings.flags & WRECK_COOK_KEEP_VERTICES) != 0;
    options.add_wheels = (settings.flags & WRECK_COOK_ADD_WHEELS) != 0;
    options.keep_origin = (settings.flags & WRECK_COOK_KEEP_ORIGIN) != 0;
    options.write_config = (settings.flags & WRECK_COOK_WRITE_CONFIG) != 0;
    options.cut = read_choice(settings.flags, WRECK_COOK_CUT, WRECK_COOK_NO_CUT);
    options.fill = read_choice(settings.flags, WRECK_COOK_FILL, WRECK_COOK_NO_FILL);
    check_that(settings.vehicle_class <= WRECK_CLASS_TRAILER, "settings.vehicle_class",
               "it is no WRECK_CLASS_*");
    if (settings.vehicle_class != WRECK_CLASS_UNKNOWN)
        options.vehicle_class = cook::VehicleClass(settings.vehicle_class - WRECK_CLASS_CAR);
    open_config(options, settings.config_path, model);
    return options;
}

void read_placement(uint32_t forward, uint32_t up, float length, const std::string& where,
                    cook::ImportOptions& options) {
    const auto axis = [&](uint32_t value, const char* field) -> std::optional<uint32_t> {
        if (value == WRECK_NONE) return std::nullopt;
        check_that(value <= WRECK_AXIS_NEGATIVE_Z, where + field, "it is no WRECK_AXIS_*");
        return value;
    };
    options.forward = axis(forward, ".forward");
    options.up = axis(up, ".up");
    check_that(!options.up || up / 2 != forward / 2, where + ".up",
               "it lies along the forward axis");
    if (length == 0) return;
    check(api::check_range(length, 0.01F, 100), where + ".length");
    options.length = length;
}

cook::Model find_car(cook::Scene scene, const cook::ImportOptions& options, wreck_cooked& cooked) {
    if (options.write_config) {
        cook::Warnings repeated;
        cooked.config = cook::write_config(scene, options, repeated);
    }
    cook::Model model = cook::build_model(std::move(scene), options, cooked.warnings);
    cook::settle_shapes(model);
    return model;
}

std::vector<std::byte> cook_vehicle(cook::Model model, wreck_cooked& cooked) {
    add_lods(model, cooked.warnings);
    const uint32_t vehicle_class = WRECK_CLASS_CAR + static_cast<uint32_t>(model.vehicle_class);
    std::vector<std::byte> bytes = cook::cook(std::move(model), cooked.warnings);
    cooked.vehicle_class = vehicle_class;
    return bytes;
}

}  // namespace wreck::cook_api

using namespace wreck;

wreck_result wreck_cook_settings_defaults(wreck_cook_settings* settings, size_t size) {
    return api::write_defaults(wreck_cook_settings{}, settings, size);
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

const char* wreck_cooked_config(const wreck_cooked* cooked) {
    return cooked == nullptr ? "" : cooked->config.c_str();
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
