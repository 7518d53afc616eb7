if(WRECK_RUNTIME_ONLY)
  return()
endif()
wreck_add_tests(cook_fracture wreck_cooker)
