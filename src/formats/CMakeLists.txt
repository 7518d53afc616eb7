find_package(TinyGLTF REQUIRED)
find_package(draco REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json 3 REQUIRED)
find_package(PkgConfig REQUIRED)

wreck_add_module(wreck_formats wreck_cooker)
set(folders files gltf lods meshes)
set(codecs stb libwebp)
if(WRECK_ASSIMP)
  pkg_check_modules(assimp QUIET assimp>=5.2)
endif()
if(WRECK_ASSIMP AND assimp_FOUND)
  list(APPEND folders assimp)
  list(APPEND codecs assimp)
  set_source_files_properties(import.cpp PROPERTIES COMPILE_DEFINITIONS WRECK_HAS_ASSIMP)
else()
  message(STATUS "wreck: building without Assimp, so FBX and OBJ files will be refused")
endif()
# A static cooker's packages name these pkg-config modules again.
list(JOIN codecs " " codec_text)
set(WRECK_CODEC_MODULES ${codec_text} CACHE INTERNAL "")
pkg_check_modules(wreck_codecs REQUIRED IMPORTED_TARGET ${codecs})

wreck_sources(files ${folders})
target_sources(wreck_formats PRIVATE ${files})
target_link_libraries(wreck_formats PRIVATE
  TinyGLTF::TinyGLTF draco::draco meshoptimizer::meshoptimizer nlohmann_json::nlohmann_json
  PkgConfig::wreck_codecs)

add_subdirectory(api)
