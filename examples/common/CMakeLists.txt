find_package(CLI11 REQUIRED)
find_package(SDL2 REQUIRED)

add_library(example_app STATIC controls.cpp options.cpp window.cpp)
target_link_libraries(example_app PUBLIC wreck::wreck SDL2::SDL2 PRIVATE CLI11::CLI11)

add_library(example_scene STATIC car_view.cpp cars.cpp props.cpp shapes.cpp textures.cpp)
target_link_libraries(example_scene PUBLIC example_app example_glue wreck_render
  PRIVATE wreck::cook wreck_sample_file)

foreach(target example_app example_scene)
  wreck_configure_host(${target})
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR}/examples)
endforeach()
if(NOT MSVC)
  # Optimising the option parser only slows the build.
  set_source_files_properties(options.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()
