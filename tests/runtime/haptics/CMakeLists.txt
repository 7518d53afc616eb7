wreck_add_tests(haptics)

# The mixer alone, under ThreadSanitizer. It cannot be combined with another sanitizer, and some
# kernels and emulators cannot start it, so the check runs a program rather than only linking one.
if(MSVC OR CMAKE_CROSSCOMPILING OR CMAKE_CXX_FLAGS MATCHES "-fsanitize=")
  return()
endif()
include(CheckCXXSourceRuns)
set(CMAKE_REQUIRED_FLAGS -fsanitize=thread)
set(CMAKE_REQUIRED_LINK_OPTIONS -fsanitize=thread)
check_cxx_source_runs("int main() {}" WRECK_TSAN_RUNS)
if(NOT WRECK_TSAN_RUNS)
  message(STATUS "ThreadSanitizer does not run here: haptics_threads is left out")
  return()
endif()
find_package(Threads REQUIRED)
add_executable(test_haptics_threads threads/main.cpp
  ${PROJECT_SOURCE_DIR}/src/runtime/api/haptics.cpp ${PROJECT_SOURCE_DIR}/src/runtime/haptics/mixer.cpp)
wreck_configure(test_haptics_threads)
target_include_directories(test_haptics_threads PRIVATE ${PROJECT_SOURCE_DIR}/include)
target_compile_options(test_haptics_threads PRIVATE -fsanitize=thread -g -O1)
target_link_options(test_haptics_threads PRIVATE -fsanitize=thread)
target_link_libraries(test_haptics_threads PRIVATE Threads::Threads)
add_test(NAME haptics_threads COMMAND test_haptics_threads)
