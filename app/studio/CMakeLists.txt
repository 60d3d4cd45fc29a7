# The studio is a library, which main.cpp, the tests and the benchmarks start.
# A folder that needs more libraries links them to mortise_studio in its libraries.cmake.
mortise_glob_sources(sources .)
list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
add_library(mortise_studio STATIC ${sources})
target_include_directories(mortise_studio PUBLIC .)
target_link_libraries(mortise_studio PUBLIC mortise_core Qt6::Widgets PRIVATE Qt6::Svg ${MORTISE_HIGHLIGHTING})
mortise_use_pch(mortise_studio gui_pch)

file(GLOB resources CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" icons/*.svg theme/*.qss)
qt_add_resources(mortise_studio studio_resources PREFIX /studio FILES ${resources})

file(GLOB libraries CONFIGURE_DEPENDS */libraries.cmake)
foreach(file IN LISTS libraries)
  include(${file})
endforeach()

add_executable(mortise-studio main.cpp)
target_link_libraries(mortise-studio PRIVATE mortise_studio)
add_dependencies(mortise-studio mortise)
