mortise_add_test(studio-refactor GUI LIBRARIES studio_test_support)
