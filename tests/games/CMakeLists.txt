mortise_add_test(games)
