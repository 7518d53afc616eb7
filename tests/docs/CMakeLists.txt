find_package(Python3 COMPONENTS Interpreter)
if(WRECK_RUNTIME_ONLY OR MSVC OR NOT Python3_FOUND)
  return()
endif()
add_test(NAME docs COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/compile_code.py
  ${CMAKE_C_COMPILER} ${CMAKE_CXX_COMPILER})
