find_package(nlohmann_json 3 REQUIRED)
find_package(meshoptimizer REQUIRED)

wreck_add_module(wreck_cooker)
target_link_libraries(wreck_cooker PRIVATE
  nlohmann_json::nlohmann_json meshoptimizer::meshoptimizer)

wreck_sources(import_files import shapes pack)
target_sources(wreck_cooker PRIVATE ${import_files})

wreck_sources(fracture_files fracture)
target_sources(wreck_cooker PRIVATE ${fracture_files})

find_package(PkgConfig REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
target_link_libraries(wreck_cooker PRIVATE PkgConfig::stb)
