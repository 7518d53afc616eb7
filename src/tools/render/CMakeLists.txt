find_package(PkgConfig REQUIRED)
pkg_check_modules(epoxy REQUIRED IMPORTED_TARGET epoxy)

# The shaders are compiled into the library, so that a program needs no files beside it.
file(GLOB shaders CONFIGURE_DEPENDS shaders/* ${PROJECT_SOURCE_DIR}/include/wreck/shaders/*)
set(embedded_shaders ${CMAKE_CURRENT_BINARY_DIR}/embedded_shaders.inc)
add_custom_command(OUTPUT ${embedded_shaders}
  COMMAND ${CMAKE_COMMAND} "-DFILES=${shaders}" -DOUTPUT=${embedded_shaders}
          -P ${CMAKE_CURRENT_SOURCE_DIR}/embed.cmake
  DEPENDS ${shaders} embed.cmake VERBATIM)

# include/ is all that a host of the renderer sees.
wreck_add_module(wreck_render PkgConfig::epoxy)
target_sources(wreck_render PRIVATE ${embedded_shaders})
target_include_directories(wreck_render PUBLIC include PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(wreck_render PRIVATE wreck_cooker wreck_stb)
