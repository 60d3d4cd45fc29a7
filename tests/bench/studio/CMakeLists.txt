mortise_add_benchmark(studio GUI SOURCES StudioBench.cpp LIBRARIES mortise_studio)
