mortise_add_benchmark(plans SOURCES Plans.cpp)
mortise_add_benchmark(toggle GUI SOURCES Toggle.cpp LIBRARIES mortise_studio)
