find_package(Python3 COMPONENTS Interpreter)
if(WRECK_RUNTIME_ONLY OR NOT Python3_FOUND)
  return()
endif()
set(script ${PROJECT_SOURCE_DIR}/scripts/check_layers.py)
add_test(NAME layers COMMAND Python3::Interpreter ${script})
add_test(NAME layers_script
  COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/script_test.py ${script})
