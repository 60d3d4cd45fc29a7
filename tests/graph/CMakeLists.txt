mortise_add_test(graph)
