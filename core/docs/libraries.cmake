file(GLOB site_files CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/site/*")
qt_add_resources(mortise_core site PREFIX /site BASE "${CMAKE_CURRENT_LIST_DIR}/site" FILES ${site_files})
