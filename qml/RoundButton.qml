import QtQuick

// A small button that floats over a drawing.
Rectangle {
    id: button

    required property string text
    property string description: text
    property color ink

    signal clicked

    implicitWidth: Math.max(implicitHeight, label.implicitWidth + 20)
    implicitHeight: 28
    radius: 7
    border.width: 1

    Accessible.role: Accessible.Button
    Accessible.name: description
    Accessible.onPressAction: button.clicked()

    Rectangle {
        anchors.fill: parent
        radius: button.radius
        color: button.ink
        opacity: mouse.pressed ? 0.14 : mouse.containsMouse ? 0.07 : 0
    }

    Text {
        id: label

        anchors.centerIn: parent
        text: button.text
        textFormat: Text.PlainText
        renderType: Text.NativeRendering
        color: button.ink
        font.pixelSize: 12
        font.weight: Font.Medium
    }

    MouseArea {
        id: mouse

        anchors.fill: parent
        hoverEnabled: true
        onClicked: button.clicked()
    }
}
