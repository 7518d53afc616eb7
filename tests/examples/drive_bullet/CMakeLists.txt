if(NOT TARGET example_glue)
  return()
endif()
wreck_add_tests(drive_bullet example_glue)
