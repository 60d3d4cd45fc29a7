file(GLOB sources CONFIGURE_DEPENDS */*.cpp */*.h)
mortise_add_plugin(luanti SOURCES ${sources})
target_include_directories(luanti PRIVATE .)

file(GLOB probe CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" probe/*.lua)
qt_add_resources(luanti luanti_probe PREFIX /luanti FILES ${probe})
