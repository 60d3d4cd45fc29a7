pkg_check_modules(Solv REQUIRED IMPORTED_TARGET GLOBAL libsolv)
target_link_libraries(core_resolve PRIVATE PkgConfig::Solv)
