mortise_add_test(oxidizer LIBRARIES native_test_support DEPENDS oxidizer_rust native-mod-peer native-mod-first)
