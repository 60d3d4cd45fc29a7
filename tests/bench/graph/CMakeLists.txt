mortise_add_benchmark(graph-crossings SOURCES Crossings.cpp)
mortise_add_benchmark(graph-stalls GUI SOURCES Stalls.cpp LIBRARIES studio_test_support Qt6::Test)
