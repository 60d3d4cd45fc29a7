target_include_directories(core_extensions PRIVATE "${MORTISE_PLUGIN_IID_FOLDER}")
