# The cooker's core: a neutral scene in, an asset out. It needs only header-only libraries.
find_package(Eigen3 3.4 REQUIRED NO_MODULE)
find_package(nlohmann_json 3 REQUIRED)

wreck_add_module(wreck_cooker)
wreck_sources(files *)
target_sources(wreck_cooker PRIVATE ${files})
target_link_libraries(wreck_cooker PRIVATE Eigen3::Eigen nlohmann_json::nlohmann_json)

# For hosts that load models themselves: all of wreck::cook that needs no other library.
wreck_sources(files api/core)
add_library(wreck_cook_core ${files} $<TARGET_OBJECTS:wreck_cooker>)
add_library(wreck::cook_core ALIAS wreck_cook_core)
wreck_configure(wreck_cook_core)
wreck_configure_exports(wreck_cook_core)
target_link_libraries(wreck_cook_core PUBLIC wreck::wreck)
