if(WRECK_RUNTIME_ONLY)
  return()
endif()
wreck_add_tests(cook_geometry wreck_cooker)
