# The program that runs the mods' code. It has Lua 5.2 to itself, where the other programs have 5.4.
# Lua is linked statically, so that vm/Tables.cpp takes the place of its table code.
pkg_check_modules(Lua52 REQUIRED lua5.2-c++)
find_library(Lua52_ARCHIVE "${CMAKE_STATIC_LIBRARY_PREFIX}${Lua52_LIBRARIES}${CMAKE_STATIC_LIBRARY_SUFFIX}"
             HINTS ${Lua52_LIBRARY_DIRS} REQUIRED)

mortise_glob_sources(sources .)
add_executable(mortise-factorio ${sources})
set_target_properties(mortise-factorio PROPERTIES AUTOMOC OFF)
target_include_directories(mortise-factorio PRIVATE .)
target_include_directories(mortise-factorio SYSTEM PRIVATE ${Lua52_INCLUDE_DIRS})
target_link_libraries(mortise-factorio PRIVATE mortise_core PkgConfig::Zlib "${Lua52_ARCHIVE}")
# The core must not take this Lua's functions for those of its own.
cmake_path(GET Lua52_ARCHIVE FILENAME archive)
target_link_options(mortise-factorio PRIVATE LINKER:--exclude-libs,${archive})
mortise_use_pch(mortise-factorio core_pch)
file(GLOB scripts CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" lua/*.lua)
qt_add_resources(mortise-factorio lua PREFIX / FILES ${scripts} OPTIONS --no-compress)
add_dependencies(factorio mortise-factorio)
