# How the core becomes a DLL, and what every program on Windows carries.
enable_language(RC)
target_link_options(mortise_core PRIVATE LINKER:--export-all-symbols
                    "LINKER:--version-script=${PROJECT_SOURCE_DIR}/packaging/windows/exports.map")
target_link_libraries(mortise_core PRIVATE ws2_32)
target_compile_definitions(mortise_core INTERFACE "MORTISE_SIGNALS=__declspec(dllimport)")

set(is_program "$<STREQUAL:$<TARGET_PROPERTY:TYPE>,EXECUTABLE>")
target_sources(mortise_core INTERFACE "$<${is_program}:${PROJECT_SOURCE_DIR}/core/platform/windows/program.rc>")
# Each thread gets the 8 MiB of stack that the limits on nesting assume.
target_link_options(mortise_core INTERFACE "$<${is_program}:LINKER:--stack,8388608>")
