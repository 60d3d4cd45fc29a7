pkg_check_modules(Md4c REQUIRED IMPORTED_TARGET GLOBAL md4c)
target_link_libraries(core_markup PRIVATE PkgConfig::Md4c)
