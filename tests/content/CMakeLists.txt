mortise_add_test(content)
target_sources(test-content PRIVATE ../lsp/Editor.cpp)
