if(NOT MORTISE_STUDIO)
  return()
endif()

mortise_glob_sources(sources support)
add_library(studio_test_support STATIC ${sources})
target_include_directories(studio_test_support PUBLIC support)
target_link_libraries(studio_test_support PUBLIC test_support mortise_studio)
mortise_use_pch(studio_test_support gui_test_pch)

file(GLOB folders CONFIGURE_DEPENDS LIST_DIRECTORIES true *)
mortise_add_subdirectories(${folders})
