find_package(tomlplusplus REQUIRED)
mortise_add_plugin(oxidizer LIBRARIES native_host tomlplusplus::tomlplusplus)
mortise_copy_examples(oxidizer)

# Debian has no Rust for Windows.
if(WIN32)
  return()
endif()

# Rust is optional, so nothing but `all` and the tests of this plugin depend on it.
add_custom_target(oxidizer_rust ALL
  COMMAND "${CMAKE_CURRENT_SOURCE_DIR}/cargo.sh" build "${PROJECT_BINARY_DIR}"
  COMMENT "Checking the Rhai engine and the Rust mods" USES_TERMINAL)
