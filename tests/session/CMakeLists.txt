mortise_add_test(session)
