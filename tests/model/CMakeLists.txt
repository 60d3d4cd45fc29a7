mortise_add_test(model)
