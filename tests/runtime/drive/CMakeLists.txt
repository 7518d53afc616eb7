wreck_add_tests(drive)
