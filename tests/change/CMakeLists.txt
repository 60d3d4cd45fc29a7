add_library(fault-injector MODULE faults/Injector.c)
set_target_properties(fault-injector PROPERTIES AUTOMOC OFF LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_compile_options(fault-injector PRIVATE -fno-sanitize=all)
target_link_options(fault-injector PRIVATE -fno-sanitize=all)

add_library(test_faults STATIC faults/EveryFault.cpp faults/EveryFault.h)
target_include_directories(test_faults PUBLIC .)
target_link_libraries(test_faults PUBLIC test_support)
mortise_use_pch(test_faults test_pch)
set_source_files_properties(faults/EveryFault.cpp PROPERTIES COMPILE_DEFINITIONS INJECTOR="$<TARGET_FILE:fault-injector>")
add_dependencies(test_faults fault-injector)

mortise_add_test(change LIBRARIES test_faults)
# Each change waits for the disk, which takes long while others write to it. With the home on the same disk,
# trashed files go to the temporary data folder of the test.
set_tests_properties(change PROPERTIES ENVIRONMENT "TMPDIR=/dev/shm;HOME=/dev/shm")
