wreck_add_tests(damage test_cars)
