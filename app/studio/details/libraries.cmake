pkg_check_modules(md4c_html REQUIRED IMPORTED_TARGET md4c-html)
target_link_libraries(mortise_studio PRIVATE PkgConfig::md4c_html)
