mortise_add_test(base)
