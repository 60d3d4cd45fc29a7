mortise_add_test(debug DEPENDS oxidizer_rust)
