# The cooker's core: a neutral scene in, an asset out. It needs only header-only libraries.
find_package(Eigen3 REQUIRED NO_MODULE)  # 3.4, or 5
find_package(nlohmann_json 3 REQUIRED)

wreck_add_module(wreck_cooker)
wreck_sources(files *)
list(FILTER files EXCLUDE REGEX "/api/[^/]+$")
target_sources(wreck_cooker PRIVATE ${files})
target_link_libraries(wreck_cooker PRIVATE Eigen3::Eigen nlohmann_json::nlohmann_json)

# The C boundary calls functions that each of the two public libraries defines for itself, so it is
# kept out of the archive that the tools link.
wreck_sources(files api)
add_library(wreck_cook_boundary OBJECT ${files})
wreck_configure(wreck_cook_boundary)
target_link_libraries(wreck_cook_boundary PRIVATE wreck::wreck)
if(WIN32 AND BUILD_SHARED_LIBS)
  target_compile_definitions(wreck_cook_boundary PRIVATE WRECK_EXPORTS)
endif()

# For hosts that load models themselves: all of wreck::cook that needs no other library.
wreck_sources(files api/core)
add_library(wreck_cook_core ${files} $<TARGET_OBJECTS:wreck_cooker>
  $<TARGET_OBJECTS:wreck_cook_boundary>)
add_library(wreck::cook_core ALIAS wreck_cook_core)
wreck_configure(wreck_cook_core)
wreck_configure_exports(wreck_cook_core)
target_link_libraries(wreck_cook_core PUBLIC wreck::wreck)
