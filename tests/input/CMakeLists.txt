mortise_add_test(input)
