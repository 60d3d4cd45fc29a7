import QtQuick
import Mortise

// Explains the node or edge under the pointer. Its texts come from mods, so they are never read as markup.
Rectangle {
    id: tip

    required property GraphStage stage
    required property size room
    readonly property rect anchor: stage.tipAnchor
    readonly property string title: stage.tipTitle
    readonly property real rightmost: room.width - width - 8
    readonly property real below: anchor.bottom + 10

    component Line: Text {
        width: 360
        visible: text !== ""
        textFormat: Text.PlainText
        renderType: Text.NativeRendering
        wrapMode: Text.Wrap
        maximumLineCount: 9
        elide: Text.ElideRight
        font.pixelSize: 12
    }

    // It stands by the pointer. For the keyboard it takes the far corner, where it hides neither end of the edge.
    x: Math.round(stage.hovering ? Math.max(8, Math.min(anchor.x, rightmost)) : anchor.x > room.width / 2 ? 8 : rightmost)
    y: Math.round(!stage.hovering ? 8 : below + height < room.height ? below : Math.max(8, anchor.top - 10 - height))
    width: Math.ceil(Math.max(heading.contentWidth, body.contentWidth, hint.contentWidth)) + 20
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
            id: heading

            text: tip.title
            color: tip.stage.text
            font.weight: Font.DemiBold
        }

        Line {
            id: body

            text: tip.stage.tipText
            color: tip.stage.text
        }

        Line {
            id: hint

            text: tip.stage.tipHint
            color: tip.stage.muted
            font.pixelSize: 11
        }
    }
}
