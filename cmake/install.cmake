# Install rules, the CMake and pkg-config packages, and the archive. The component "runtime" is what
# a game ships with; "cook" adds the cooker and the command.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/wreck)
file(RELATIVE_PATH lib_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH prefix_from_pc ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_PREFIX})
file(RELATIVE_PATH lib_from_prefix ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_LIBDIR})
file(RELATIVE_PATH include_from_prefix ${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_INCLUDEDIR})
if(APPLE)
  set(own_folder @loader_path)
else()
  set(own_folder $ORIGIN)
endif()

list(TRANSFORM wreck_cxx_libraries PREPEND -l OUTPUT_VARIABLE cxx_flags)
list(JOIN cxx_flags " " cxx_flags)

function(wreck_install_library target component name requires libraries)
  target_include_directories(${target} INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  install(TARGETS ${target} EXPORT wreck-${component}
    ARCHIVE COMPONENT ${component} LIBRARY COMPONENT ${component} RUNTIME COMPONENT ${component})
  install(EXPORT wreck-${component} NAMESPACE wreck:: DESTINATION ${package_dir}
    COMPONENT ${component})
  configure_file(cmake/wreck.pc.in ${name}.pc @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${name}.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig
    COMPONENT ${component})
endfunction()

wreck_install_library(wreck runtime wreck "" "${cxx_flags}")
install(DIRECTORY include/wreck TYPE INCLUDE COMPONENT runtime)
install(FILES ${wreck_ush} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/wreck/shaders COMPONENT runtime)
install(FILES LICENSE TYPE DOC COMPONENT runtime)
install(FILES README.md TYPE DOC COMPONENT runtime OPTIONAL)
install(DIRECTORY docs TYPE DOC COMPONENT runtime)

configure_package_config_file(cmake/wreck-config.cmake.in wreck-config.cmake
  INSTALL_DESTINATION ${package_dir})
write_basic_package_version_file(wreck-config-version.cmake COMPATIBILITY SameMajorVersion)
install(FILES ${PROJECT_BINARY_DIR}/wreck-config.cmake ${PROJECT_BINARY_DIR}/wreck-config-version.cmake
  DESTINATION ${package_dir} COMPONENT runtime)

if(TARGET wreck_cook_core)
  set_target_properties(wreck_cook_core PROPERTIES EXPORT_NAME cook_core INSTALL_RPATH ${own_folder})
  wreck_install_library(wreck_cook_core cook_core wreck-cook-core wreck "")
endif()
if(TARGET wreck_cook)
  set_target_properties(wreck_cook PROPERTIES EXPORT_NAME cook INSTALL_RPATH ${own_folder})
  if(BUILD_SHARED_LIBS)
    wreck_install_library(wreck_cook cook wreck-cook wreck "")
  else()
    list(JOIN WRECK_CODEC_MODULES " " modules)
    list(JOIN WRECK_CODEC_FLAGS " " flags)
    wreck_install_library(wreck_cook cook wreck-cook "wreck ${modules}" "${flags}")
    install(FILES cmake/codecs.cmake DESTINATION ${package_dir} COMPONENT cook)
  endif()
endif()
if(TARGET wreck_command)
  set_target_properties(wreck_command PROPERTIES INSTALL_RPATH ${own_folder}/${lib_from_bin})
  install(TARGETS wreck_command COMPONENT cook)
endif()

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR TGZ)
  set(CPACK_SOURCE_GENERATOR "")
  set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
  include(CPack)
endif()
