wreck_add_example(smash)
