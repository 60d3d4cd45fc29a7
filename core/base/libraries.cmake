set_source_files_properties(base/Installation.cpp PROPERTIES COMPILE_DEFINITIONS MORTISE_VERSION="${PROJECT_VERSION}")
