wreck_add_example(offroad)

if(WRECK_TESTS)
  add_test(NAME offroad COMMAND offroad --headless --seconds 70 --json)
  set_tests_properties(offroad PROPERTIES
    PASS_REGULAR_EXPRESSION [["waypoints_reached": 48, "waypoints": 48,]])
endif()
