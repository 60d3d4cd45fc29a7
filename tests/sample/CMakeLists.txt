mortise_add_test(sample)
