if(WRECK_RUNTIME_ONLY)
  return()
endif()

find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json 3 REQUIRED)

wreck_add_tests(gltf wreck::cook wreck_formats wreck_sample wreck_scenario
  meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json)
# The other readers' tests share these fixtures, and so this program.
if(assimp IN_LIST WRECK_FOUND)
  wreck_sources(files ../assimp)
  target_sources(test_gltf PRIVATE ${files})
endif()
