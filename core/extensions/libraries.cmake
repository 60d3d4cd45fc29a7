target_compile_definitions(core_extensions PRIVATE ${MORTISE_PLUGIN_IID})
