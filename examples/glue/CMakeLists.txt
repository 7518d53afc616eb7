find_package(PkgConfig REQUIRED)
# Bullet's own CMake package is broken on Debian.
pkg_check_modules(bullet REQUIRED IMPORTED_TARGET GLOBAL bullet)

add_library(example_glue STATIC
  breakables.cpp bullet_host.cpp drive.cpp hosts.cpp physics.cpp vehicle.cpp)
wreck_configure_host(example_glue)
# Its own files see wreck's headers and this folder, as they will in the project that copies them.
target_include_directories(example_glue INTERFACE ${PROJECT_SOURCE_DIR}/examples)
target_link_libraries(example_glue PUBLIC wreck::wreck PkgConfig::bullet)

# scripts/test puts Jolt in build/jolt.
find_package(Jolt CONFIG QUIET PATHS ${PROJECT_SOURCE_DIR}/build/jolt)
if(NOT Jolt_FOUND)
  message(STATUS "Jolt was not found: derby runs on Bullet only")
  return()
endif()
# A package that holds only the Distribution build still defines the other builds' features.
get_target_property(builds Jolt::Jolt IMPORTED_CONFIGURATIONS)
if(builds STREQUAL "DISTRIBUTION")
  get_target_property(features Jolt::Jolt INTERFACE_COMPILE_DEFINITIONS)
  list(FILTER features INCLUDE REGEX "^JPH_[A-Z0-9_]+$")
  list(FILTER features EXCLUDE REGEX "DISABLE")
  set_target_properties(Jolt::Jolt PROPERTIES INTERFACE_COMPILE_DEFINITIONS "${features};NDEBUG")
endif()
# Apart, so that Jolt's instruction sets reach no other file.
add_library(example_jolt STATIC jolt_host.cpp)
wreck_configure_host(example_jolt)
target_link_libraries(example_jolt PRIVATE wreck::wreck Jolt::Jolt $<LINK_ONLY:example_glue>)
# Jolt's classes have no run-time type information for UBSan to check.
target_compile_options(example_jolt PRIVATE $<$<NOT:$<CXX_COMPILER_ID:MSVC>>:-fno-sanitize=vptr>)
target_link_libraries(example_glue PRIVATE example_jolt)
set_source_files_properties(hosts.cpp PROPERTIES COMPILE_DEFINITIONS EXAMPLE_HAS_JOLT)
