// Argument checks that say which field is at fault.
#pragma once

#include <wreck/cook.h>

#include <string>

#include "cook/model/model.hpp"
#include "cook/model/names.hpp"
#include "runtime/api/boundary.hpp"
#include "runtime/base/space.hpp"

namespace wreck::cook_api {

// An error with a more exact code than WRECK_ERROR_BAD_MODEL.
struct Refusal : cook::Error {
    Refusal(wreck_result result, const std::string& message) : Error(message), code(result) {}
    wreck_result code;
};

inline void check(wreck_result result, const std::string& field) {
    if (result != WRECK_OK) throw Refusal(result, field + ": " + wreck_result_text(result));
}

inline void check_that(bool holds, const std::string& field, const std::string& rule) {
    if (!holds) throw Refusal(WRECK_ERROR_OUT_OF_RANGE, field + ": " + rule);
}

inline void check_kind(uint32_t kind, cook::Names names, const std::string& field) {
    constexpr uint32_t last_user_kind = 65535;
    check_that(kind < names.size() || (kind >= WRECK_PART_USER && kind <= last_user_kind), field,
               "it is neither one of wreck's nor in the range for your own");
}

inline std::string item(const char* list, size_t index) {
    return list + ("[" + std::to_string(index) + "]");
}

template <typename T>
std::vector<T> read_list(const T* host, size_t count, size_t stride, size_t limit,
                         const char* name) {
    check_that(count <= limit, name, "there are more than " + std::to_string(limit));
    if (count > 0) check(api::check_pointers(host), name);
    std::vector<T> list(count);
    for (size_t i = 0; i < count; ++i) {
        check(api::read_struct(api::element(host, i, stride), stride, list[i]), name);
    }
    return list;
}

inline void check_axes(const wreck_space& space, uint32_t winding) {
    check_that(is_valid(space), "space", "it needs three different axes and a sensible unit");
    check_that(winding <= WRECK_WINDING_CLOCKWISE, "winding", "it is no WRECK_WINDING_*");
}

}  // namespace wreck::cook_api
