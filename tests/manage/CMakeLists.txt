mortise_add_test(manage LIBRARIES test_faults PkgConfig::Archive)
