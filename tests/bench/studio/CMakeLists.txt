mortise_add_benchmark(studio GUI SOURCES Actions.cpp Bench.cpp Scenarios.cpp TimedApplication.cpp main.cpp LIBRARIES mortise_studio)
if(MORTISE_STUDIO)
  mortise_use_pch(bench-studio gui_pch)
endif()
