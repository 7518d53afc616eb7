find_package(CLI11 REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
find_package(Threads REQUIRED)

wreck_sources(files .)
add_executable(wreck_command ${files})
set_target_properties(wreck_command PROPERTIES OUTPUT_NAME wreck)
wreck_configure(wreck_command)
target_link_libraries(wreck_command PRIVATE wreck_formats wreck_render wreck_sample wreck_scenario
  CLI11::CLI11 nlohmann_json::nlohmann_json Threads::Threads)
if(NOT MSVC)
  # Optimising the option parser and the JSON writer only slows the build.
  set_source_files_properties(main.cpp report.cpp PROPERTIES COMPILE_OPTIONS -O0)
endif()
