import QtQuick

// The root of every view. makeQmlView puts the view's document into it.
Item {}
