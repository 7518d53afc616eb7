#include <wreck/core.h>

#include <array>

#include "runtime/api/boundary.hpp"
#include "runtime/base/space.hpp"

const char* wreck_result_text(wreck_result result) {
    switch (result) {
        case WRECK_OK: return "no error";
        case WRECK_ERROR_NULL_POINTER: return "a required pointer is null";
        case WRECK_ERROR_STRUCT_SIZE: return "a size or stride does not match its struct";
        case WRECK_ERROR_NOT_FINITE: return "a number is NaN or infinite";
        case WRECK_ERROR_OUT_OF_RANGE: return "a value is outside its limits";
        case WRECK_ERROR_BAD_INDEX: return "an index names something that does not exist";
        case WRECK_ERROR_BUFFER_TOO_SMALL: return "an output buffer is too small";
        case WRECK_ERROR_OUT_OF_MEMORY: return "the allocator returned null";
        case WRECK_ERROR_FULL: return "a capacity chosen at creation is used up";
        case WRECK_ERROR_WRONG_FORMAT: return "the data is some other kind of file";
        case WRECK_ERROR_NEWER_VERSION: return "the data needs a later release of wreck";
        case WRECK_ERROR_CORRUPT: return "the data is cut short or damaged";
        case WRECK_ERROR_NOT_AVAILABLE: return "the asset, build or processor does not have that";
        case WRECK_ERROR_WRONG_STATE: return "the object's state does not allow that";
        case WRECK_ERROR_WRONG_ASSET: return "the saved state belongs to another asset";
        case WRECK_ERROR_BAD_MODEL: return "the model cannot be cooked";
        default: return "unknown result code";
    }
}

uint32_t wreck_version(void) {
    return WRECK_VERSION_MAJOR * 10000 + WRECK_VERSION_MINOR * 100 + WRECK_VERSION_PATCH;
}

wreck_result wreck_space_preset(uint32_t preset, wreck_space* space) {
    constexpr std::array<wreck_space, 4> presets{{
        wreck::gltf_space,
        {WRECK_AXIS_NEGATIVE_Y, WRECK_AXIS_POSITIVE_Z, WRECK_AXIS_POSITIVE_X, 100},
        {WRECK_AXIS_NEGATIVE_X, WRECK_AXIS_POSITIVE_Y, WRECK_AXIS_POSITIVE_Z, 1},
        {WRECK_AXIS_NEGATIVE_X, WRECK_AXIS_POSITIVE_Y, WRECK_AXIS_NEGATIVE_Z, 1},
    }};
    WRECK_TRY(wreck::api::check_pointers(space));
    if (preset >= presets.size()) return WRECK_ERROR_OUT_OF_RANGE;
    *space = presets[preset];
    return WRECK_OK;
}
