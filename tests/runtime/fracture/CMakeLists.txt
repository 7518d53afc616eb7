wreck_add_tests(fracture)
