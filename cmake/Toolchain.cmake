# Compiler settings, and the build tree's layout.
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_LINK_DEPENDS_NO_SHARED ON)
set(CMAKE_AUTOMOC ON)
string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")

add_compile_definitions(QT_NO_FOREACH QT_NO_URL_CAST_FROM_STRING)
add_compile_options(-Wall -Wextra -Wno-missing-field-initializers -fno-semantic-interposition)
if(MORTISE_WERROR)
  add_compile_options(-Werror)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
  # GCC 12 raises these inside std::string, std::optional and QList, on correct code.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-restrict> -Wno-maybe-uninitialized)
  # This one is meant for headers, and takes a source file that is compiled with its folder for one.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wno-subobject-linkage>)
else()
  # Clang raises this inside GCC 12's std::stable_sort.
  add_compile_options(-Wno-deprecated-declarations)
endif()
if(WIN32)
  add_compile_definitions(WIN32_LEAN_AND_MEAN)
  # A whole folder in one unit has more sections than a plain object file can hold.
  add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Wa,-mbig-obj>)
endif()
if(MORTISE_SANITIZE)
  add_compile_options(-fsanitize=${MORTISE_SANITIZE} -fno-sanitize-recover=all
                      -fsanitize-ignorelist=${CMAKE_CURRENT_LIST_DIR}/sanitizer-ignores.txt)
  add_link_options(-fsanitize=${MORTISE_SANITIZE})
endif()

find_program(CCACHE ccache)
if(CCACHE)
  # Without the sloppiness, ccache skips every file that uses a precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR} CCACHE_DEPEND=1
      CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=mold HAVE_MOLD)
if(HAVE_MOLD)
  add_link_options(-fuse-ld=mold)
endif()

# The build tree is laid out like an installation, so the programs find their files in one way.
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
set(CMAKE_LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/mortise/shared")
file(MAKE_DIRECTORY "${PROJECT_BINARY_DIR}/share/doc/mortise")
file(CREATE_LINK "${PROJECT_SOURCE_DIR}/lua" "${PROJECT_BINARY_DIR}/share/mortise" SYMBOLIC)
foreach(part README.md ARCHITECTURE.md CONTRIBUTING.md CHANGELOG.md docs)
  file(CREATE_LINK "${PROJECT_SOURCE_DIR}/${part}" "${PROJECT_BINARY_DIR}/share/doc/mortise/${part}" SYMBOLIC)
endforeach()
