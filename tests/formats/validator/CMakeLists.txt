find_program(WRECK_NODE node)
if(WRECK_RUNTIME_ONLY OR NOT WRECK_NODE)
  return()
endif()
foreach(cars sample shared)
  add_test(NAME validator_${cars} COMMAND ${WRECK_NODE} ${CMAKE_CURRENT_SOURCE_DIR}/validate.mjs
    $<TARGET_FILE:wreck_command> ${cars})
  set_tests_properties(validator_${cars} PROPERTIES SKIP_REGULAR_EXPRESSION "SKIPPED: ")
endforeach()
