mortise_add_test(cli)
