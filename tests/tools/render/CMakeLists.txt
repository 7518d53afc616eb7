if(NOT WRECK_RENDERER)
  return()
endif()
wreck_add_tests(render wreck_render wreck_cooker test_cars)

find_program(GLSLANG glslangValidator)
function(add_hlsl_test name stage folder)
  add_test(NAME ${name}_${stage}
    COMMAND ${GLSLANG} -D -V -S ${stage} -e ${stage} -I${folder} ${ARGN}
            -o ${name}_${stage}.spv ${CMAKE_CURRENT_SOURCE_DIR}/host.hlsl)
  if(NOT GLSLANG)
    set_tests_properties(${name}_${stage} PROPERTIES DISABLED ON)
  endif()
endfunction()
foreach(stage vert frag)
  add_hlsl_test(hlsl ${stage} ${PROJECT_SOURCE_DIR}/include/wreck/shaders)
  add_hlsl_test(ush ${stage} ${PROJECT_BINARY_DIR}/shaders -DWRECK_FLAT_WIDTH=2048)
endforeach()
