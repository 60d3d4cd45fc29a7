import QtQuick

// Wrapped text that is never read as markup, as it may come from a mod.
Text {
    width: parent.width
    textFormat: Text.PlainText
    renderType: Text.NativeRendering
    wrapMode: Text.Wrap
    font.pixelSize: 13
}
