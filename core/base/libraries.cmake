pkg_check_modules(Archive REQUIRED IMPORTED_TARGET GLOBAL libarchive)
target_link_libraries(core_base PRIVATE PkgConfig::Archive)
set_source_files_properties(base/Installation.cpp PROPERTIES COMPILE_DEFINITIONS MORTISE_VERSION="${PROJECT_VERSION}")
