mortise_add_test(factorio)
