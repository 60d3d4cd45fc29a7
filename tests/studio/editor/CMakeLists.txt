mortise_add_test(studio-editor GUI LIBRARIES studio_test_support ${MORTISE_HIGHLIGHTING})
