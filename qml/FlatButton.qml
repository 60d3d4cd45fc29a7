import QtQuick

// A small button that shows its shape only under the pointer.
Item {
    id: button

    required property string text
    required property color ink
    property string description: text
    property int pixelSize: 12

    signal clicked

    implicitWidth: Math.max(implicitHeight, label.implicitWidth + 12)
    implicitHeight: 24

    Accessible.role: Accessible.Button
    Accessible.name: description
    Accessible.onPressAction: button.clicked()

    Rectangle {
        anchors.fill: parent
        radius: 6
        color: button.ink
        opacity: mouse.pressed ? 0.24 : mouse.containsMouse ? 0.12 : 0
    }

    Text {
        id: label

        anchors.centerIn: parent
        text: button.text
        textFormat: Text.PlainText
        renderType: Text.NativeRendering
        color: button.ink
        font.pixelSize: button.pixelSize
    }

    MouseArea {
        id: mouse

        anchors.fill: parent
        hoverEnabled: true
        onClicked: button.clicked()
    }
}
