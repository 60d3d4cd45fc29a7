mortise_glob_sources(sources run)
mortise_add_plugin(factorio SOURCES ${sources})
add_subdirectory(stage)
