# All that a game ships. The kernels in kernels/simd are compiled apart.
wreck_sources(files *)
add_library(wreck ${files})
# So that a static link leaves out the optional systems that a game does not call.
list(FILTER files INCLUDE REGEX "/api/(breakable|drive|haptics|prop)[^/]*$")
set_source_files_properties(${files} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
add_library(wreck::wreck ALIAS wreck)
wreck_configure_runtime(wreck)
target_include_directories(wreck PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
wreck_configure_exports(wreck)
if(wreck_cxx_libraries)
  target_link_libraries(wreck INTERFACE "$<$<LINK_LANGUAGE:C>:${wreck_cxx_libraries}>")
endif()
set(WRECK_PROFILER_HEADER "" CACHE FILEPATH "A header that defines WRECK_PROFILE_SCOPE(name)")
if(WRECK_PROFILER_HEADER)
  target_compile_definitions(wreck PRIVATE WRECK_PROFILER_HEADER="${WRECK_PROFILER_HEADER}")
endif()
include(${PROJECT_SOURCE_DIR}/cmake/kernels.cmake)

