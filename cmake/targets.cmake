# A C program must be told what the C++ compiler would link by itself.
set(wreck_cxx_libraries "")
if(NOT BUILD_SHARED_LIBS AND NOT MSVC)
  set(wreck_cxx_libraries ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
  list(FILTER wreck_cxx_libraries INCLUDE REGEX "^(stdc\\+\\+|c\\+\\+|m)$")
endif()

# With WRECK_UNITY, a target's files from one folder are compiled together, so their private names
# must differ.
function(wreck_group_by_folder)
  foreach(file IN LISTS ARGN)
    if(file MATCHES "\\.cpp$")
      cmake_path(ABSOLUTE_PATH file NORMALIZE OUTPUT_VARIABLE path)
      cmake_path(GET path PARENT_PATH folder)
      cmake_path(GET folder FILENAME group)
      set_source_files_properties(${file} PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()

# Gives a target wreck's language level, warnings and floating-point rules, and no one else. It
# sees only the public headers of what it links, so an example cannot include a private one.
function(wreck_configure_host target)
  set_target_properties(${target} PROPERTIES
    C_STANDARD 99 C_EXTENSIONS OFF
    CXX_STANDARD 20 CXX_STANDARD_REQUIRED ON CXX_EXTENSIONS OFF
    CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON
    POSITION_INDEPENDENT_CODE ON UNITY_BUILD "${WRECK_UNITY}" UNITY_BUILD_MODE GROUP)
  get_target_property(files ${target} SOURCES)
  wreck_group_by_folder(${files})
  if(MSVC)
    target_compile_options(${target} PRIVATE /W4 /fp:precise /utf-8 /bigobj)
    # To clang-cl, "precise" still allows fusing.
    if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
      target_compile_options(${target} PRIVATE /clang:-ffp-contract=off -Wno-missing-field-initializers)
    endif()
  else()
    # A fused multiply-add rounds once instead of twice, and only some processors have it.
    target_compile_options(${target} PRIVATE
      -fno-fast-math -ffp-contract=off -fno-math-errno
      -Wall -Wextra -Wpedantic -Wshadow -Wno-missing-field-initializers $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>
      $<$<BOOL:${WRECK_WARNINGS_AS_ERRORS}>:-Werror>)
  endif()
endfunction()

function(wreck_configure target)
  wreck_configure_host(${target})
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/src)
endfunction()

function(wreck_configure_runtime target)
  wreck_configure(${target})
  if(NOT MSVC)
    target_compile_options(${target} PRIVATE -fno-exceptions -fno-rtti)
  endif()
endfunction()

# For a library that hosts link: as a shared one it exports the C API and nothing else.
function(wreck_configure_exports target)
  set_target_properties(${target} PROPERTIES
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR} DEFINE_SYMBOL "")
  if(NOT BUILD_SHARED_LIBS)
    return()
  endif()
  # Hidden visibility alone still exports the standard library's templates.
  if(WIN32)
    set_target_properties(${target} PROPERTIES DEFINE_SYMBOL WRECK_EXPORTS PREFIX "")
  elseif(APPLE)
    target_link_options(${target} PRIVATE "LINKER:-exported_symbol,_wreck_*")
  else()
    target_link_options(${target} PRIVATE
      "LINKER:--version-script=${CMAKE_CURRENT_FUNCTION_LIST_DIR}/exports.map")
  endif()
endfunction()

# Lists the C++ files of the given folders: each folder is one module.
function(wreck_sources result)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  list(TRANSFORM patterns PREPEND ${CMAKE_CURRENT_SOURCE_DIR}/)
  file(GLOB files CONFIGURE_DEPENDS ${patterns})
  wreck_group_by_folder(${files})
  set(${result} ${files} PARENT_SCOPE)
endfunction()

# A static library of the current folder's files, for use inside this project.
function(wreck_add_module target)
  wreck_sources(files .)
  add_library(${target} STATIC ${files})
  wreck_configure(${target})
  target_link_libraries(${target} PUBLIC wreck::wreck ${ARGN})
endfunction()

# Adds each given folder, and each folder directly in it, that has a CMakeLists.txt.
function(wreck_add_subdirectories)
  foreach(root IN LISTS ARGN)
    set(root ${CMAKE_CURRENT_SOURCE_DIR}/${root})
    file(GLOB lists CONFIGURE_DEPENDS ${root}/CMakeLists.txt ${root}/*/CMakeLists.txt)
    foreach(list IN LISTS lists)
      cmake_path(GET list PARENT_PATH folder)
      add_subdirectory(${folder})
    endforeach()
  endforeach()
endfunction()

# An example with a window: all but its main.cpp is a library, NAME_game, that its tests link too.
function(wreck_add_example name)
  wreck_sources(files .)
  list(FILTER files EXCLUDE REGEX "/main\\.cpp$")
  add_library(${name}_game STATIC ${files})
  target_link_libraries(${name}_game PUBLIC example_scene ${ARGN})
  add_executable(${name} main.cpp)
  target_link_libraries(${name} PRIVATE ${name}_game)
  wreck_configure_host(${name}_game)
  wreck_configure_host(${name})
endfunction()
