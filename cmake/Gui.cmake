# What the studio and its QML module build on.
find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Quick QuickWidgets Svg)

# Debian 12 has KSyntaxHighlighting only for Qt 5. There ./dev builds it for Qt 6, under its old package name.
find_package(KF6SyntaxHighlighting QUIET)
if(KF6SyntaxHighlighting_FOUND)
  set(MORTISE_HIGHLIGHTING KF6::SyntaxHighlighting)
else()
  find_package(KF5SyntaxHighlighting REQUIRED)
  set(MORTISE_HIGHLIGHTING KF5::SyntaxHighlighting)
endif()

# Widget code spends its time inside Qt, so -O1 costs nothing at run time and builds much faster.
set(MORTISE_GUI_HEADERS <QAction> <QApplication> <QBoxLayout> <QDockWidget> <QHeaderView> <QLabel> <QLineEdit>
    <QMenu> <QPainter> <QPlainTextEdit> <QPushButton> <QStyledItemDelegate> <QToolButton> <QTreeView>)
mortise_add_pch(gui_pch LIBRARIES Qt6::Widgets Qt6::Quick HEADERS ${MORTISE_GUI_HEADERS} <QQuickItem> OPTIONS -O1)
