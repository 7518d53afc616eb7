find_package(TinyGLTF REQUIRED)
find_package(draco REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(gltf_codecs REQUIRED IMPORTED_TARGET stb libwebp)

wreck_add_module(wreck_gltf wreck_cooker)
wreck_sources(crash_files crash)
target_sources(wreck_gltf PRIVATE ${crash_files})
target_link_libraries(wreck_gltf PRIVATE
  TinyGLTF::TinyGLTF draco::draco meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json
  PkgConfig::gltf_codecs)
