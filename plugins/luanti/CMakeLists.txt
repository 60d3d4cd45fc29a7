mortise_add_plugin(luanti)
