mortise_add_test(docs)
