mortise_add_test(fuzz LIBRARIES PkgConfig::Lua)
set(programs test-fuzz)

if(MORTISE_SANITIZE MATCHES fuzzer)
  add_executable(fuzzer fuzzer/main.cpp CatalogueAnswers.cpp Readers.cpp Streams.cpp)
  target_link_libraries(fuzzer PRIVATE test_support PkgConfig::Lua)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
  mortise_use_pch(fuzzer core_pch)
  add_dependencies(fuzzer mortise_plugins)
  list(APPEND programs fuzzer)
endif()

# No interface of the plugin reaches this reader without a running server.
foreach(program IN LISTS programs)
  target_sources(${program} PRIVATE "${PROJECT_SOURCE_DIR}/plugins/luanti/run/ServerLog.cpp")
  target_include_directories(${program} PRIVATE "${PROJECT_SOURCE_DIR}/plugins/luanti")
endforeach()
