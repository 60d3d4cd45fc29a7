# KSyntaxHighlighting looks here for the definitions that a program adds to its own.
file(GLOB definitions CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/syntax/*.xml")
qt_add_resources(mortise_studio syntax_definitions PREFIX /org.kde.syntax-highlighting/syntax-addons
                 BASE "${CMAKE_CURRENT_LIST_DIR}/syntax" FILES ${definitions})
