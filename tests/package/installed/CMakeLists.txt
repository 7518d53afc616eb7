# A host that finds an unpacked archive. Its C programs link before C++ is even enabled.
cmake_minimum_required(VERSION 3.22)
project(installed_host LANGUAGES C)

find_package(wreck 0.1 REQUIRED)
if(TARGET wreck::cook)
  message(FATAL_ERROR "The cooker and its libraries must wait until they are asked for")
endif()
add_executable(minimal minimal.c)
target_link_libraries(minimal PRIVATE wreck::wreck)

find_package(wreck REQUIRED COMPONENTS runtime cook)
add_executable(cook cook.c)
target_link_libraries(cook PRIVATE wreck::cook)
target_compile_definitions(cook PRIVATE PACKAGE_VERSION="${wreck_VERSION}")
