mortise_add_test(catalogue LIBRARIES test_manage_fixtures)
set_tests_properties(catalogue PROPERTIES ENVIRONMENT "TMPDIR=/dev/shm;HOME=/dev/shm")
