wreck_add_tests(base)
