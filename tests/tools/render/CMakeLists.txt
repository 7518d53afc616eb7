if(WRECK_RUNTIME_ONLY)
  return()
endif()
wreck_add_tests(render wreck_render wreck_cooker test_cars)

find_program(GLSLANG glslangValidator)
foreach(stage vert frag)
  add_test(NAME hlsl_${stage}
    COMMAND ${GLSLANG} -D -V -S ${stage} -e ${stage} -I${PROJECT_SOURCE_DIR}/include/wreck/shaders
            -o ${stage}.spv ${CMAKE_CURRENT_SOURCE_DIR}/host.hlsl)
  if(NOT GLSLANG)
    set_tests_properties(hlsl_${stage} PROPERTIES DISABLED ON)
  endif()
endforeach()
