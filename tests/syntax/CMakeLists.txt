mortise_add_test(syntax)
