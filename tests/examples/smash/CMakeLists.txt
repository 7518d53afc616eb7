if(NOT TARGET smash_game)
  return()
endif()
wreck_add_tests(smash smash_game wreck::cook)

# From a file to the floor. The corner of a 0.6 m cube of wood weighs 0.6^3 / 6 * 600 = 21.6 kg.
add_test(NAME fracture_command COMMAND wreck_command fracture ${CMAKE_CURRENT_SOURCE_DIR}/corner.gltf
  --scale 3 --pieces 10 --strength 5 -o corner.wreckprop --json)
set_tests_properties(fracture_command PROPERTIES FIXTURES_SETUP cooked_corner PASS_REGULAR_EXPRESSION
  [=["pieces":10,"pattern":"solid","surface":"wood",.*"mass":21\.[56]]=])
add_test(NAME smash_command COMMAND smash --headless --seconds 5 --prop corner.wreckprop --json)
set_tests_properties(smash_command PROPERTIES FIXTURES_REQUIRED cooked_corner PASS_REGULAR_EXPRESSION
  [=["shattered": 3, "pieces": 30, "haptic_events": [1-9]]=])
