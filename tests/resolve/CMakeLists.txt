mortise_add_test(resolve)
