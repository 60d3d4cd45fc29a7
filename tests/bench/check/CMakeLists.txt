mortise_add_benchmark(recheck SOURCES Recheck.cpp)
