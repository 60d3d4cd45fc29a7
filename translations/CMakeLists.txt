# Each LANGUAGE.ts is compiled into the core. `./dev translate` brings the files up to date.
find_package(Qt6 REQUIRED COMPONENTS LinguistTools)
file(GLOB catalogues CONFIGURE_DEPENDS *.ts)
foreach(catalogue IN LISTS catalogues)
  cmake_path(GET catalogue STEM language)
  add_custom_command(OUTPUT ${language}.qm DEPENDS ${catalogue}
                     COMMAND Qt6::lrelease -silent -nounfinished ${catalogue} -qm ${language}.qm)
  list(APPEND compiled "${CMAKE_CURRENT_BINARY_DIR}/${language}.qm")
endforeach()

add_library(translations OBJECT)
target_link_libraries(translations PRIVATE Qt6::Core)
qt_add_resources(translations translations PREFIX /translations BASE "${CMAKE_CURRENT_BINARY_DIR}" FILES ${compiled})
target_link_libraries(mortise_core PRIVATE translations)
