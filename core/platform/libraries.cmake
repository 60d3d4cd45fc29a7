pkg_check_modules(Archive REQUIRED IMPORTED_TARGET GLOBAL libarchive)
target_link_libraries(core_platform PRIVATE PkgConfig::Archive)
