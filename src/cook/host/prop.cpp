#include "cook/host/prop.hpp"

#include "cook/host/checks.hpp"
#include "cook/host/meshes.hpp"
#include "cook/model/names.hpp"

namespace wreck::cook_api {

static_assert(WRECK_COOK_MAX_PROP_TRIANGLES == cook::fracture::max_source_triangles);

cook::fracture::Options read_prop_options(const wreck_cook_prop_settings* host,
                                          const Space& space) {
    wreck_cook_prop_settings given = default_prop_settings;
    check(api::read_settings(host, given), "settings");
    check_that(given.flags <= (WRECK_COOK_PROP_HAS_FOCUS | WRECK_COOK_PROP_SMOOTH),
               "settings.flags", "they are unknown");
    check_that(given.piece_count >= 2 && given.piece_count <= WRECK_MAX_PIECES,
               "settings.piece_count", "it must be from 2 to WRECK_MAX_PIECES");
    cook::fracture::Options options{.pieces = given.piece_count, .seed = given.seed};
    if (given.pattern != WRECK_NONE) {
        check_that(given.pattern < cook::pattern_names.size(), "settings.pattern",
                   "it is no WRECK_PATTERN_*");
        options.pattern = given.pattern;
    }
    if (given.surface != WRECK_NONE) {
        check_kind(given.surface, cook::surface_names, "settings.surface");
        options.surface = given.surface;
    }
    const auto read = [](float value, float unit, float low, float high,
                         const std::string& field) -> std::optional<float> {
        if (value == WRECK_COOK_GUESS) return std::nullopt;
        check(api::check_range(value / unit, low, high), "settings." + field);
        return value / unit;
    };
    options.mass = read(given.mass, 1, 1e-6F, 1e9F, "mass");
    options.strength = read(given.strength, 1, 0, 1e12F, "strength");
    options.thickness = read(given.thickness, space.unit, 1e-6F, longest, "thickness");
    options.roughness = read(given.roughness, 1, 0, 1, "roughness");
    options.min_area = read(given.min_area, square(space.unit), 0, 1e9F, "min_area").value_or(0);
    options.smooth = (given.flags & WRECK_COOK_PROP_SMOOTH) != 0;
    if ((given.flags & WRECK_COOK_PROP_HAS_FOCUS) != 0) {
        options.focus = space.vector_in(given.focus);
        check(api::check_range(*options.focus, longest), "settings.focus");
    }
    return options;
}

}  // namespace wreck::cook_api
