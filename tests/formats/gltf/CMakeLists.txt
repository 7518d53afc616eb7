if(WRECK_RUNTIME_ONLY)
  return()
endif()

find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json 3 REQUIRED)

wreck_add_tests(gltf wreck::cook wreck_formats wreck_sample wreck_scenario
  meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json)
