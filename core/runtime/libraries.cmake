# This build of Lua raises errors as C++ exceptions, so they run destructors.
pkg_check_modules(Lua REQUIRED IMPORTED_TARGET GLOBAL lua5.4-c++)
target_link_libraries(core_runtime PRIVATE PkgConfig::Lua)
# A call between mods is a dozen calls into Lua, and each would jump twice.
target_compile_options(core_runtime PRIVATE -fno-plt)
