mortise_add_test(project)
string(JOIN " " layers ${MORTISE_LAYERS})
set_source_files_properties(LayersTest.cpp PROPERTIES COMPILE_DEFINITIONS MORTISE_LAYERS="${layers}")
