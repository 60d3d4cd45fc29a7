mortise_add_test(runtime)
