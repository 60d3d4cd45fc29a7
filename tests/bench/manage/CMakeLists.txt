mortise_add_benchmark(plans SOURCES Plans.cpp)
