# Checks that need nothing but the runtime. scripts/check-platforms and scripts/fuzz build this
# folder as a project of its own, for other compilers and processors.
if(CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR)
  cmake_minimum_required(VERSION 3.22)
  project(wreck_stress LANGUAGES C CXX)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)
  enable_testing()
  cmake_path(SET PROJECT_SOURCE_DIR NORMALIZE ${CMAKE_CURRENT_SOURCE_DIR}/../..)
  add_subdirectory(${PROJECT_SOURCE_DIR} wreck)
endif()
find_package(Threads REQUIRED)

add_library(test_stress STATIC mayhem.cpp peer.cpp)
target_link_libraries(test_stress PUBLIC wreck::wreck)
target_include_directories(test_stress PUBLIC ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/examples)
target_compile_definitions(test_stress PUBLIC WRECK_FIXTURES="${PROJECT_SOURCE_DIR}/tests/fixtures")

add_executable(golden golden.cpp scene.cpp)
target_link_libraries(golden PRIVATE test_stress Threads::Threads)
add_test(NAME golden COMMAND golden)

# The ordinary tests feed the fuzzers' targets too.
add_library(test_fuzz_targets STATIC fuzz_targets.cpp)
target_link_libraries(test_fuzz_targets PUBLIC test_stress)
set(targets test_stress golden test_fuzz_targets)

if(CMAKE_CXX_FLAGS MATCHES "fuzzer-no-link")
  foreach(name asset snapshot delta recording calls)
    add_executable(fuzz_${name} fuzz_entry.cpp)
    target_compile_definitions(fuzz_${name} PRIVATE WRECK_FUZZ_TARGET=${name})
    target_link_libraries(fuzz_${name} PRIVATE test_fuzz_targets -fsanitize=fuzzer)
    list(APPEND targets fuzz_${name})
  endforeach()
endif()
foreach(target IN LISTS targets)
  wreck_configure(${target})
endforeach()
