mortise_add_test(lsp)
