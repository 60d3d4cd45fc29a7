mortise_add_test(check)
