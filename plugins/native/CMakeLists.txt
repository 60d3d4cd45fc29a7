add_library(mortise_sdk INTERFACE)
target_include_directories(mortise_sdk INTERFACE sdk)

# What every plugin that runs foreign code shares: consent, private copies, hot reload, and the C table.
mortise_glob_sources(sources host)
add_library(native_host STATIC ${sources})
set_target_properties(native_host PROPERTIES AUTOMOC OFF)
target_include_directories(native_host PUBLIC .)
target_link_libraries(native_host PUBLIC mortise_core mortise_sdk)
mortise_use_pch(native_host core_pch)

mortise_add_plugin(native LIBRARIES native_host)

# A mod's library, FOLDER/libNAME.so or .dll, built against nothing but the SDK.
function(mortise_add_native_mod name folder)
  add_library(native-mod-${name} MODULE ${ARGN})
  target_link_libraries(native-mod-${name} PRIVATE mortise_sdk)
  set_target_properties(native-mod-${name} PROPERTIES AUTOMOC OFF OUTPUT_NAME ${name} LIBRARY_OUTPUT_DIRECTORY "${folder}"
                        C_VISIBILITY_PRESET hidden CXX_VISIBILITY_PRESET hidden)
endfunction()

# Copies the mods in ./examples to build/examples/NAME, where their libraries join them.
function(mortise_copy_examples name)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}/examples" examples/*)
  foreach(file IN LISTS files)
    configure_file("examples/${file}" "${PROJECT_BINARY_DIR}/examples/${name}/${file}" COPYONLY)
  endforeach()
endfunction()

mortise_copy_examples(native)
mortise_add_native_mod(ferry "${PROJECT_BINARY_DIR}/examples/native/ferry" examples/ferry/ferry.cpp)
mortise_add_native_mod(almanac "${PROJECT_BINARY_DIR}/examples/native/almanac" examples/almanac/almanac.cpp)
