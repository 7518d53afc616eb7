find_package(benchmark REQUIRED)
find_package(nlohmann_json 3 REQUIRED)

add_executable(wreck_cook_bench main.cpp heap.cpp)
# Inlined, its `delete` would look like a mismatched `free`.
set_source_files_properties(heap.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
wreck_configure(wreck_cook_bench)
target_link_libraries(wreck_cook_bench PRIVATE
  wreck::cook wreck_formats wreck_sample benchmark::benchmark_main nlohmann_json::nlohmann_json)
