if(WRECK_RUNTIME_ONLY)
  return()
endif()
wreck_add_tests(sample wreck_sample test_cars)
