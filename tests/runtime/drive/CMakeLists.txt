wreck_add_tests(drive test_cars)
