# Where ./dev test installs the protocol's client.
if(DEFINED ENV{XDG_CACHE_HOME})
  set(cache "$ENV{XDG_CACHE_HOME}")
else()
  set(cache "$ENV{HOME}/.cache")
endif()
set(MORTISE_DEBUG_CLIENT "${cache}/mortise-dev/debug-client" CACHE PATH
    "A folder in which npm has installed @vscode/debugadapter-testsupport")

mortise_add_test(dap)
set_source_files_properties(RealClientTest.cpp PROPERTIES COMPILE_DEFINITIONS
                            MORTISE_DEBUG_CLIENT="${MORTISE_DEBUG_CLIENT}")
