if(NOT TARGET derby_game)
  return()
endif()
wreck_add_tests(derby derby_game test_cars)

add_test(NAME derby_command COMMAND derby --headless --seconds 1 --json
  --model ${WRECK_TEST_CARS}/box.wreck)
set_tests_properties(derby_command PROPERTIES PASS_REGULAR_EXPRESSION
  [["cars": 12,.*"impacts":.*"parts_detached":.*"props_shattered":.*"wreck_us_mean":.*"wreck_us_max":]])
