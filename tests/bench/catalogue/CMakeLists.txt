mortise_add_benchmark(catalogue SOURCES Catalogue.cpp LIBRARIES test_support)
