mortise_add_test(studio-graph GUI LIBRARIES studio_test_support)
