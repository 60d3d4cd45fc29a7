mortise_glob_sources(catalogue catalogue)
mortise_add_plugin(luanti SOURCES ${catalogue})
