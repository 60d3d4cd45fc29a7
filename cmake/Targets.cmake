# The kinds of target that the project has.

# Adds each folder that has a CMakeLists.txt, or else its subfolders that have one.
function(mortise_add_subdirectories)
  foreach(folder IN LISTS ARGN)
    file(GLOB lists CONFIGURE_DEPENDS "${folder}/CMakeLists.txt")
    if(NOT lists)
      file(GLOB lists CONFIGURE_DEPENDS "${folder}/*/CMakeLists.txt")
    endif()
    foreach(list IN LISTS lists)
      cmake_path(GET list PARENT_PATH found)
      add_subdirectory("${found}")
    endforeach()
  endforeach()
endfunction()

# Of two subfolders named posix and windows, only the one for this system counts.
function(mortise_glob_sources result folder)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS "${folder}/*.cpp" "${folder}/*.h")
  if(WIN32)
    list(FILTER sources EXCLUDE REGEX "/posix/[^/]+$")
  else()
    list(FILTER sources EXCLUDE REGEX "/windows/[^/]+$")
  endif()
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# A precompiled header, shared by all targets that name it in mortise_use_pch.
function(mortise_add_pch name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "LIBRARIES;HEADERS;OPTIONS")
  file(CONFIGURE OUTPUT "${PROJECT_BINARY_DIR}/empty.cpp" CONTENT "")
  add_library(${name} OBJECT "${PROJECT_BINARY_DIR}/empty.cpp")
  set_target_properties(${name} PROPERTIES AUTOMOC OFF)
  target_link_libraries(${name} PUBLIC ${arg_LIBRARIES})
  target_compile_options(${name} PUBLIC -fPIC ${arg_OPTIONS})
  target_precompile_headers(${name} PRIVATE ${MORTISE_COMMON_HEADERS} ${arg_HEADERS})
endfunction()

# Compiles a target's sources in one go for each folder, so that the headers and templates that they share are compiled once.
# A name that is private to a file must therefore be unique in its folder.
function(mortise_unite_folders target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
  if(MORTISE_UNIT_PROLOGUE)
    set_target_properties(${target} PROPERTIES UNITY_BUILD_CODE_BEFORE_INCLUDE "${MORTISE_UNIT_PROLOGUE}")
  endif()
  get_target_property(sources ${target} SOURCES)
  list(FILTER sources INCLUDE REGEX "\\.cpp$")
  foreach(source IN LISTS sources)
    cmake_path(ABSOLUTE_PATH source NORMALIZE)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(RELATIVE_PATH folder BASE_DIRECTORY "${PROJECT_SOURCE_DIR}")
    string(MAKE_C_IDENTIFIER "${folder}" group)
    cmake_path(IS_PREFIX PROJECT_BINARY_DIR "${source}" generated)
    if(NOT generated)
      set_source_files_properties("${source}" PROPERTIES UNITY_GROUP ${group})
    endif()
  endforeach()
endfunction()

function(mortise_use_pch target pch)
  # A test file is edited and run alone, and at -O0 it compiles quickly.
  if(NOT target MATCHES "^(test|bench)-")
    mortise_unite_folders(${target})
  endif()
  target_compile_options(${target} PRIVATE $<TARGET_PROPERTY:${pch},INTERFACE_COMPILE_OPTIONS>)
  get_target_property(libraries ${pch} INTERFACE_LINK_LIBRARIES)
  target_link_libraries(${target} PRIVATE ${libraries})
  target_precompile_headers(${target} REUSE_FROM ${pch})
endfunction()

set(MORTISE_COMMON_HEADERS
    <algorithm> <array> <atomic> <chrono> <deque> <filesystem> <functional> <map> <memory> <mutex> <optional>
    <set> <span> <string> <string_view> <unordered_map> <unordered_set> <variant> <vector>
    <QCoreApplication> <QDir> <QHash> <QJsonArray> <QJsonDocument> <QJsonObject> <QMap> <QSet> <QTimer>)
mortise_add_pch(core_pch LIBRARIES Qt6::Core)

# A header and not a definition, because moc runs again only when a file changes.
set(MORTISE_PLUGIN_IID_FOLDER "${PROJECT_BINARY_DIR}/plugin-iid")
file(CONFIGURE OUTPUT "${MORTISE_PLUGIN_IID_FOLDER}/PluginIid.h"
     CONTENT "#define MORTISE_PLUGIN_IID \"org.mortise.Plugin/@PROJECT_VERSION@\"\n")

# A Qt plugin from the .cpp and .h files directly in the current folder, and any SOURCES. Its class includes
# <PluginIid.h> and says Q_PLUGIN_METADATA(IID MORTISE_PLUGIN_IID), which ties it to this version of the core.
function(mortise_add_plugin name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
  add_library(${name} MODULE ${sources} ${arg_SOURCES})
  set_target_properties(${name} PROPERTIES PREFIX "" LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/lib/mortise")
  target_link_libraries(${name} PRIVATE mortise_core ${arg_LIBRARIES})
  target_include_directories(${name} PRIVATE "${MORTISE_PLUGIN_IID_FOLDER}")
  # Every command loads every plugin, and this spares it looking up the plugin's own functions.
  target_link_options(${name} PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:-Bsymbolic-functions>)
  mortise_use_pch(${name} core_pch)
  add_dependencies(mortise_plugins ${name})
  # The game's Lua environment.
  if(EXISTS "${CMAKE_CURRENT_SOURCE_DIR}/definitions")
    set(folder "${PROJECT_BINARY_DIR}/lib/mortise/definitions")
    file(MAKE_DIRECTORY "${folder}")
    file(CREATE_LINK "${CMAKE_CURRENT_SOURCE_DIR}/definitions" "${folder}/${name}" SYMBOLIC)
    install(DIRECTORY definitions/ DESTINATION lib/mortise/definitions/${name})
  endif()
endfunction()
add_custom_target(mortise_plugins)
