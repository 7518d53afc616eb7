wreck_add_tests(asset)
