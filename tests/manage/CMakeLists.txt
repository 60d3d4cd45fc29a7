add_library(test_manage_fixtures STATIC fixtures/Fixtures.cpp fixtures/Fixtures.h fixtures/Home.cpp fixtures/Home.h)
target_include_directories(test_manage_fixtures PUBLIC fixtures)
target_link_libraries(test_manage_fixtures PUBLIC test_faults PRIVATE PkgConfig::Archive)
mortise_use_pch(test_manage_fixtures test_pch)

mortise_add_test(manage LIBRARIES test_manage_fixtures)
set_tests_properties(manage PROPERTIES ENVIRONMENT "TMPDIR=/dev/shm;HOME=/dev/shm")
