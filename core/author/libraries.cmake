pkg_check_modules(Md4c REQUIRED IMPORTED_TARGET GLOBAL md4c)
target_link_libraries(core_author PRIVATE PkgConfig::Md4c)

file(GLOB site_files CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/docs/site/*")
qt_add_resources(mortise_core site PREFIX /site BASE "${CMAKE_CURRENT_LIST_DIR}/docs/site" FILES ${site_files})
