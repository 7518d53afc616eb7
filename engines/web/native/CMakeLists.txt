# The package's two WebAssembly modules. Configure with emcmake, after tools/bindings.mjs has run.
cmake_minimum_required(VERSION 3.22)
project(wreck_web LANGUAGES C CXX)

set(root ${CMAKE_CURRENT_SOURCE_DIR}/../../..)
set(generated ${CMAKE_CURRENT_SOURCE_DIR}/../src/generated)
set(WRECK_COOKER_OPTIMISATION -O1 CACHE STRING "-O2 takes longer to compile")

# The system's header-only libraries, away from the C library's headers that lie beside them.
set(headers ${PROJECT_BINARY_DIR}/headers)
file(MAKE_DIRECTORY ${headers})
foreach(header hwy/highway.h nlohmann/json.hpp Eigen/Core)
  cmake_path(GET header PARENT_PATH name)
  find_path(WRECK_${name}_PARENT ${header} REQUIRED NO_CMAKE_FIND_ROOT_PATH
    PATHS /usr/include /usr/local/include /opt/homebrew/include PATH_SUFFIXES eigen3)
  file(CREATE_LINK ${WRECK_${name}_PARENT}/${name} ${headers}/${name} SYMBOLIC)
endforeach()
set(WRECK_HIGHWAY_INCLUDE_DIR ${headers} CACHE PATH "")
foreach(library Eigen3::Eigen nlohmann_json::nlohmann_json)
  add_library(${library} INTERFACE IMPORTED)
  target_include_directories(${library} INTERFACE ${headers})
endforeach()
foreach(package Eigen3 nlohmann_json)
  set(${package}_DIR ${PROJECT_BINARY_DIR}/packages)
  file(CONFIGURE OUTPUT packages/${package}Config.cmake CONTENT "")
  file(CONFIGURE OUTPUT packages/${package}ConfigVersion.cmake CONTENT "set(PACKAGE_VERSION_COMPATIBLE ON)")
endforeach()

add_compile_options(-DNDEBUG -msimd128)
set(WRECK_RUNTIME_ONLY OFF CACHE BOOL "")
set(WRECK_FORMATS OFF CACHE BOOL "")
set(WRECK_WASM_SIMD ON)
add_subdirectory(${root} wreck EXCLUDE_FROM_ALL)

foreach(target wreck wreck_cook_boundary wreck_cook_core)
  target_compile_options(${target} PRIVATE -Os)
endforeach()
target_compile_options(wreck_kernel_portable PRIVATE -O2)
target_compile_options(wreck_cooker PRIVATE ${WRECK_COOKER_OPTIMISATION})
foreach(target wreck_cooker wreck_cook_boundary wreck_cook_core)
  target_compile_options(${target} PRIVATE -fwasm-exceptions)
endforeach()
# What runs for each vertex or node is compiled for speed, and what runs seldom for size alone.
set(often deform/vertices deform/hulls field/field field/sample)
list(TRANSFORM often REPLACE .+ ${root}/src/runtime/\\0.cpp)
set_source_files_properties(${often} TARGET_DIRECTORY wreck PROPERTIES COMPILE_OPTIONS -O2
  SKIP_PRECOMPILE_HEADERS ON)
file(GLOB seldom ${root}/src/runtime/asset/*.cpp ${root}/src/runtime/fracture/*.cpp)
set_source_files_properties(${seldom} TARGET_DIRECTORY wreck PROPERTIES COMPILE_OPTIONS -Oz)
# Parsing the standard library is otherwise most of the build.
foreach(target wreck wreck_cooker)
  target_precompile_headers(${target} PRIVATE <algorithm> <array> <bit> <cmath> <cstring>
    <functional> <limits> <map> <memory> <numeric> <optional> <set> <span> <string> <tuple>
    <unordered_map> <vector>)
  target_compile_options(${target} PRIVATE "SHELL:-Xclang -fno-pch-timestamp")
endforeach()

# A module stands alone: src/heap.ts loads it, with none of Emscripten's JavaScript.
function(wreck_add_wasm name library stack)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE ${library})
  set_target_properties(${name} PROPERTIES SUFFIX .wasm LINK_DEPENDS ${generated}/${name}.exports)
  target_compile_options(${name} PRIVATE -Os)
  target_link_options(${name} PRIVATE -O1 -fwasm-exceptions --no-entry -Wl,--strip-all,--compress-relocations
    -sSTANDALONE_WASM -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=${stack} -Wl,--stack-first
    -sAUTO_NATIVE_LIBRARIES=0 -sAUTO_JS_LIBRARIES=0
    -sEXPORTED_FUNCTIONS=@${generated}/${name}.exports)
endfunction()

wreck_add_wasm(runtime wreck::wreck 1MB ground.c ${generated}/layouts.c)
target_link_options(runtime PRIVATE -sMALLOC=emmalloc)
wreck_add_wasm(cooker wreck::cook_core 8MB ${generated}/layouts.c)
