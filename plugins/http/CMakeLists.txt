# In a folder of its own, as every plugin beside the others is loaded when a program starts.
find_package(Qt6 REQUIRED COMPONENTS Network)
mortise_add_plugin(http LIBRARIES Qt6::Network)
set_target_properties(http PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/mortise/network")
