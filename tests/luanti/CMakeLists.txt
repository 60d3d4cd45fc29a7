mortise_add_test(luanti)
