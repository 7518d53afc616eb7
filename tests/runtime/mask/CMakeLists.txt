if(WRECK_RUNTIME_ONLY)
  return()
endif()
wreck_add_tests(mask wreck_cooker wreck_sample)
