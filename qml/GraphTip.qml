import QtQuick
import Mortise

// Explains the node or edge under the pointer. Its texts come from mods, so they are never read as markup.
Rectangle {
    id: tip

    required property GraphStage stage
    required property size room
    readonly property rect anchor: stage.tipAnchor
    readonly property string title: stage.tipTitle

    component Line: Text {
        width: Math.min(implicitWidth, 360)
        visible: text !== ""
        textFormat: Text.PlainText
        renderType: Text.NativeRendering
        wrapMode: Text.Wrap
        maximumLineCount: 9
        elide: Text.ElideRight
        font.pixelSize: 12
    }

    x: Math.round(Math.max(6, Math.min(anchor.x, room.width - width - 6)))
    y: Math.round(anchor.bottom + 10 + height < room.height ? anchor.bottom + 10 : Math.max(4, anchor.top - 10 - height))
    width: lines.width + 20
    height: lines.height + 16
    radius: 7
    color: stage.card
    border.color: stage.border
    visible: title !== "" && !delay.running
    onTitleChanged: delay.restart()

    Timer {
        id: delay

        interval: tip.stage.hovering ? 450 : 1
    }

    Column {
        id: lines

        x: 10
        y: 8
        spacing: 4

        Line {
            text: tip.title
            color: tip.stage.text
            font.weight: Font.DemiBold
        }

        Line {
            text: tip.stage.tipText
            color: tip.stage.text
        }

        Line {
            text: tip.stage.tipHint
            color: tip.stage.muted
            font.pixelSize: 11
        }
    }
}
