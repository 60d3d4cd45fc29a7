# The QML module "Mortise": every .qml, .cpp and .h file in this folder. The target all_qmllint checks it.
file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
file(GLOB documents CONFIGURE_DEPENDS RELATIVE "${CMAKE_CURRENT_SOURCE_DIR}" *.qml)

if(WIN32)
  # Its signals cannot be connected from outside a DLL. Nothing names the function that registers its types.
  add_library(mortise_qml STATIC ${sources})
  target_link_options(mortise_qml INTERFACE LINKER:--require-defined=_Z26qml_register_types_Mortisev)
else()
  add_library(mortise_qml SHARED ${sources})
endif()
set_target_properties(mortise_qml PROPERTIES OUTPUT_NAME mortise-qml)
target_include_directories(mortise_qml PUBLIC .)
target_link_libraries(mortise_qml PUBLIC mortise_core Qt6::Quick Qt6::QuickWidgets)
mortise_use_pch(mortise_qml gui_pch)

# The documents are small, and compiling them to C++ would take longer than the rest of the module.
qt_add_qml_module(mortise_qml
    URI Mortise VERSION 1.0
    NO_PLUGIN NO_CACHEGEN
    RESOURCE_PREFIX /qt/qml
    OUTPUT_DIRECTORY "${CMAKE_CURRENT_BINARY_DIR}/Mortise"
    DEPENDENCIES QtQuick
    QML_FILES ${documents})
