# What run.py needs besides the package. It is built only for Windows, in place of the other tests.
if(NOT WIN32)
  return()
endif()

add_library(fault-injector MODULE Injector.cpp)
set_target_properties(fault-injector PROPERTIES LIBRARY_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")
target_link_libraries(fault-injector PRIVATE Qt6::Core)
target_include_directories(fault-injector PRIVATE "${MORTISE_PLUGIN_IID_FOLDER}")

add_executable(hold hold.c)
set_target_properties(hold PROPERTIES AUTOMOC OFF RUNTIME_OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}")

foreach(variant first second crashing)
  mortise_add_native_mod(${variant} "${CMAKE_CURRENT_BINARY_DIR}" ../native/mods/plain.c)
  string(TOUPPER ${variant} macro)
  target_compile_definitions(native-mod-${variant} PRIVATE ${macro} VARIANT="${variant}")
endforeach()
