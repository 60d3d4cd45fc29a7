pkg_check_modules(Archive REQUIRED IMPORTED_TARGET GLOBAL libarchive)
pkg_check_modules(Zlib REQUIRED IMPORTED_TARGET GLOBAL zlib)
target_link_libraries(core_platform PRIVATE PkgConfig::Archive PkgConfig::Zlib)
