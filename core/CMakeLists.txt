# One shared library, from an object library per folder. A folder uses only those before it in this list,
# which tests/project enforces. A folder that needs outside libraries links them in its libraries.cmake.
set(layers base platform markup syntax change types model games ulmod resolve semantics content check graph bus runtime runner manage
    edit testing replay ide docs refactor catalogue extensions session protocol lsp debug)

add_library(mortise_core SHARED)
set_target_properties(mortise_core PROPERTIES OUTPUT_NAME mortise-core AUTOMOC OFF)
target_include_directories(mortise_core PUBLIC .)
target_link_libraries(mortise_core PUBLIC Qt6::Core Qt6::Concurrent)
target_link_options(mortise_core PRIVATE LINKER:-Bsymbolic-functions)
# A sanitizer's own functions come with the program.
if(NOT MORTISE_SANITIZE)
  target_link_options(mortise_core PRIVATE LINKER:--no-undefined)
endif()

foreach(layer IN LISTS layers)
  mortise_glob_sources(sources ${layer})
  if(sources)
    add_library(core_${layer} OBJECT ${sources})
    target_include_directories(core_${layer} PRIVATE .)
    target_link_libraries(core_${layer} PRIVATE Qt6::Concurrent)
    mortise_use_pch(core_${layer} core_pch)
    file(GLOB libraries CONFIGURE_DEPENDS ${layer}/libraries.cmake)
    if(libraries)
      include(${libraries})
    endif()
    target_link_libraries(mortise_core PRIVATE core_${layer})
  endif()
endforeach()
set(MORTISE_LAYERS ${layers} PARENT_SCOPE)
