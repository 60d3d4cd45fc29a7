mortise_add_test(studio-content GUI LIBRARIES studio_test_support)
