mortise_glob_sources(run run)
mortise_glob_sources(catalogue catalogue)
mortise_add_plugin(factorio SOURCES ${run} ${catalogue})
add_subdirectory(stage)
