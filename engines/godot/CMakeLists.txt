# The Godot add-on, assembled in addons/wreck of the build folder. scripts/package-godot runs this.
cmake_minimum_required(VERSION 3.22)
project(wreck_godot LANGUAGES C CXX)

cmake_path(SET checkout NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../..)
set(WRECK_LIBRARY_DIR "" CACHE PATH "Has wreck's static libraries; empty to build them here")
set(addon ${CMAKE_CURRENT_BINARY_DIR}/addons/wreck)

set(GODOTCPP_API_VERSION 4.6 CACHE STRING "")
set(GODOTCPP_TARGET template_debug CACHE STRING "") # has the class reference, and runs in any build
set(GODOTCPP_BUILD_PROFILE ${CMAKE_CURRENT_SOURCE_DIR}/build_profile.json CACHE PATH "")
set(GODOTCPP_SYSTEM_HEADERS ON CACHE BOOL "")
include(FetchContent)
FetchContent_Declare(godot-cpp
  GIT_REPOSITORY https://github.com/godotengine/godot-cpp.git
  GIT_TAG 9c8aeff0f58ad030f3d1030e8262de1322cd0ccd)
FetchContent_MakeAvailable(godot-cpp)
# Nearly all the time goes on godot-cpp's headers, so each target reads them as seldom as it can.
set_target_properties(godot-cpp PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 60)
set_source_files_properties(${godot-cpp_BINARY_DIR}/gen/src/gdextension_interface_loader.cpp
  TARGET_DIRECTORY godot-cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

file(GLOB sources CONFIGURE_DEPENDS src/*.cpp)
add_library(wreck_godot MODULE ${sources})
include(${checkout}/cmake/targets.cmake)
wreck_configure_host(wreck_godot)
string(TOLOWER ${CMAKE_SYSTEM_NAME} system)
set_target_properties(wreck_godot PROPERTIES
  UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0
  PREFIX lib OUTPUT_NAME wreck.${system}.${CMAKE_SYSTEM_PROCESSOR}
  LIBRARY_OUTPUT_DIRECTORY $<1:${addon}/bin>)
target_link_libraries(wreck_godot PRIVATE godot::cpp)
if(system STREQUAL linux)
  target_link_options(wreck_godot PRIVATE LINKER:--no-undefined
    LINKER:--version-script=${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
endif()

if(WRECK_LIBRARY_DIR)
  target_include_directories(wreck_godot PRIVATE ${checkout}/include)
  target_link_libraries(wreck_godot PRIVATE
    ${WRECK_LIBRARY_DIR}/libwreck_cook_core.a ${WRECK_LIBRARY_DIR}/libwreck.a)
else()
  set(WRECK_RUNTIME_ONLY OFF CACHE BOOL "")
  set(WRECK_FORMATS OFF CACHE BOOL "")
  add_subdirectory(${checkout} wreck EXCLUDE_FROM_ALL)
  target_link_libraries(wreck_godot PRIVATE wreck::cook_core)
endif()

find_package(Python3 REQUIRED) # for the class reference
file(GLOB pages CONFIGURE_DEPENDS doc_classes/*.xml)
target_doc_sources(wreck_godot "${pages}")
set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/gen/doc_source.cpp PROPERTIES
  SKIP_UNITY_BUILD_INCLUSION ON)

add_custom_target(addon ALL
  COMMAND ${CMAKE_COMMAND} -E rm -rf ${addon}/editor ${addon}/shaders
  COMMAND ${CMAKE_COMMAND} -E copy_directory ${CMAKE_CURRENT_SOURCE_DIR}/addons/wreck ${addon}
  COMMAND ${CMAKE_COMMAND} -E copy ${checkout}/include/wreck/shaders/wreck.glsl
    ${addon}/shaders/wreck.gdshaderinc
  COMMAND ${CMAKE_COMMAND} -E copy ${checkout}/LICENSE ${addon}/LICENSE
  COMMAND ${CMAKE_COMMAND} -E copy ${godot-cpp_SOURCE_DIR}/LICENSE.md ${addon}/LICENSE.godot-cpp.md
  DEPENDS wreck_godot)
