find_package(TinyGLTF REQUIRED)
find_package(draco REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(gltf_codecs REQUIRED IMPORTED_TARGET stb libwebp)

wreck_add_module(wreck_formats wreck_cooker)
wreck_sources(files files gltf lods)
target_sources(wreck_formats PRIVATE ${files})
target_link_libraries(wreck_formats PRIVATE
  TinyGLTF::TinyGLTF draco::draco meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json
  PkgConfig::gltf_codecs)

add_subdirectory(api)
