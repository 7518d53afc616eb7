find_package(Catch2 REQUIRED)

# The runtime's tests load cooked cars. A build without the command borrows the release build's.
if(NOT WRECK_COMMAND)
  set(WRECK_TEST_CARS ${PROJECT_SOURCE_DIR}/build/release/cars CACHE PATH "Cooked test cars")
else()
  set(WRECK_TEST_CARS ${PROJECT_BINARY_DIR}/cars)
endif()
add_library(test_cars INTERFACE)
target_link_libraries(test_cars INTERFACE wreck_scenario)
target_include_directories(test_cars INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(test_cars INTERFACE WRECK_TEST_CARS="${WRECK_TEST_CARS}")

# One program for the current folder's tests. A test that lacks its data says SKIPPED.
function(wreck_add_tests name)
  wreck_sources(files .)
  add_executable(test_${name} ${files})
  wreck_configure(test_${name})
  target_include_directories(test_${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
  target_compile_definitions(test_${name} PRIVATE
    CATCH_CONFIG_FAST_COMPILE WRECK_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
  target_link_libraries(test_${name} PRIVATE wreck::wreck Catch2::Catch2WithMain ${ARGN})
  # Tests spend their time in the libraries, so optimising their own code mostly slows the build.
  if(CMAKE_CXX_FLAGS MATCHES "-fsanitize=" AND NOT CMAKE_CURRENT_SOURCE_DIR MATCHES "/tests/runtime")
    target_compile_options(test_${name} PRIVATE -O0)
  elseif(NOT MSVC)
    target_compile_options(test_${name} PRIVATE $<$<CONFIG:Release>:-O1>)
  endif()
  add_test(NAME ${name} COMMAND test_${name} "~[shared]")
  set_tests_properties(${name} PROPERTIES LABELS "${name}")
  # Tests tagged [shared] read other people's models, and run apart so that a skip hides nothing.
  if(NOT WRECK_RUNTIME_ONLY)
    foreach(file IN LISTS files)
      file(STRINGS ${file} tagged REGEX "\\[shared\\]")
      if(tagged)
        add_test(NAME ${name}_shared COMMAND test_${name} "[shared]")
        set_tests_properties(${name}_shared PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED: ")
        break()
      endif()
    endforeach()
  endif()
endfunction()

# Each folder returns early if this build lacks what it tests.
file(GLOB lists CONFIGURE_DEPENDS */CMakeLists.txt
  cook/*/CMakeLists.txt examples/*/CMakeLists.txt formats/*/CMakeLists.txt
  runtime/*/CMakeLists.txt tools/*/CMakeLists.txt)
if(NOT WRECK_COMMAND)
  list(FILTER lists EXCLUDE REGEX "/tests/(cars|docs|fixtures|tools/[^/]+|formats/validator)/[^/]+$")
endif()
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  add_subdirectory(${folder})
endforeach()
