mortise_add_test(refactor)
