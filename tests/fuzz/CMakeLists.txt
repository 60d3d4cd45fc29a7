mortise_add_test(fuzz LIBRARIES PkgConfig::Lua)

if(MORTISE_SANITIZE MATCHES fuzzer)
  add_executable(fuzzer fuzzer/main.cpp CatalogueAnswers.cpp Readers.cpp)
  target_link_libraries(fuzzer PRIVATE test_support PkgConfig::Lua)
  target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
  mortise_use_pch(fuzzer core_pch)
  add_dependencies(fuzzer mortise_plugins)
endif()
