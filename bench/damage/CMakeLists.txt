find_package(benchmark REQUIRED)

wreck_sources(files .)
if(NOT TARGET derby_game)
  list(FILTER files EXCLUDE REGEX "/(derby|soft_body)\\.cpp$")
endif()
add_executable(wreck_bench ${files})
wreck_configure(wreck_bench)
target_link_libraries(wreck_bench PRIVATE
  wreck_formats wreck_render wreck_sample wreck_scenario benchmark::benchmark_main)
if(TARGET derby_game)
  target_link_libraries(wreck_bench PRIVATE derby_game PkgConfig::bullet)
endif()
