if(WRECK_RUNTIME_ONLY)
  return()
endif()
wreck_add_tests(shapes wreck_formats test_cars)
