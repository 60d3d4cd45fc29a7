# Mortise::Sdk: the headers that a native mod is built against. There is nothing to link.
if(NOT TARGET Mortise::Sdk)
  get_filename_component(_mortise_include "${CMAKE_CURRENT_LIST_DIR}/../../../include" ABSOLUTE)
  add_library(Mortise::Sdk INTERFACE IMPORTED)
  set_target_properties(Mortise::Sdk PROPERTIES
                        INTERFACE_INCLUDE_DIRECTORIES "${_mortise_include}" INTERFACE_COMPILE_FEATURES cxx_std_20)
  unset(_mortise_include)
endif()
