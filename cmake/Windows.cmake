# How the core becomes a DLL, and what every program on Windows carries.
enable_language(RC)
target_link_options(mortise_core PRIVATE LINKER:--export-all-symbols
                    "LINKER:--version-script=${PROJECT_SOURCE_DIR}/packaging/windows/exports.map")
target_link_libraries(mortise_core PRIVATE ws2_32)

# Outside the DLL, the address of a signal would be that of a stub, and `connect` would not find it. So every later
# target first declares the core's classes that have signals as imported.
file(GLOB_RECURSE headers "${PROJECT_SOURCE_DIR}/core/*.h")
foreach(header IN LISTS headers)
  file(STRINGS "${header}" lines REGEX "^(namespace mortise|class .* {$|signals:)")
  foreach(line IN LISTS lines)
    if(line MATCHES "^(namespace [a-z:]+)")
      set(namespace "${CMAKE_MATCH_1}")
    elseif(line MATCHES "^class ([A-Za-z0-9]+)")
      set(class "${CMAKE_MATCH_1}")
    elseif(line STREQUAL "signals:")
      string(APPEND imports "${namespace} { class __declspec(dllimport) ${class}; }\n")
    endif()
  endforeach()
endforeach()
file(CONFIGURE OUTPUT imports.h CONTENT "#pragma once\n${imports}")
set(MORTISE_UNIT_PROLOGUE "#include \"${PROJECT_BINARY_DIR}/imports.h\"")

set(is_program "$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>")
target_sources(mortise_core INTERFACE "$<${is_program}:${PROJECT_SOURCE_DIR}/core/platform/windows/program.rc>")
# Each thread gets the 8 MiB of stack that the limits on nesting assume.
target_link_options(mortise_core INTERFACE "$<${is_program}:LINKER:--stack,8388608>")
