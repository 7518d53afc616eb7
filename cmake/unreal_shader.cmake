# Unreal includes only files that end in .ush, so it gets wreck.hlsl with wreck.glsl inside.
set(wreck_ush ${PROJECT_BINARY_DIR}/shaders/wreck.ush)
foreach(language hlsl glsl)
  set(path ${PROJECT_SOURCE_DIR}/include/wreck/shaders/wreck.${language})
  file(READ ${path} wreck_${language})
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${path})
endforeach()
string(REPLACE "#include \"wreck.glsl\"" "${wreck_glsl}" wreck_hlsl "${wreck_hlsl}")
file(WRITE ${wreck_ush} "${wreck_hlsl}")
