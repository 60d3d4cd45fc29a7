pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Mortise

// The providers of one service, side by side.
Rectangle {
    id: chooser

    required property ProviderChoice choice
    readonly property int gap: 14

    color: colours.window

    SystemPalette {
        id: colours
    }

    Column {
        id: heading

        x: chooser.gap + 4
        y: chooser.gap + 2
        width: parent.width - 2 * x
        spacing: 4

        PlainLine {
            text: (chooser.choice.remote ? qsTr("Which package should provide “%1”?") : qsTr("Which mod should provide “%1”?")).arg(chooser.choice.service)
            color: colours.text
            font.pixelSize: 17
            font.weight: Font.DemiBold
        }

        PlainLine {
            text: chooser.choice.remote ? qsTr("Each holds a mod of that name. Their code was read, and none of it was run.") : qsTr("These mods do the same job. Your other mods will use the one that you pick. You can undo it.")
            color: chooser.choice.muted
        }
    }

    ListView {
        id: row

        anchors.fill: parent
        anchors.margins: chooser.gap
        anchors.topMargin: heading.y + heading.height + chooser.gap
        anchors.bottomMargin: 0
        orientation: ListView.Horizontal
        spacing: chooser.gap
        boundsBehavior: Flickable.StopAtBounds
        // Every card exists, so that Tab reaches them all.
        cacheBuffer: count * 400
        model: chooser.choice.cards

        delegate: ProviderColumn {
            required property ProviderCard modelData
            required property int index

            width: Math.max(280, Math.floor((row.width + chooser.gap) / row.count) - chooser.gap)
            height: row.height - chooser.gap
            choice: chooser.choice
            card: modelData
            onPicked: chooser.choice.picked(index)
            onFocused: row.positionViewAtIndex(index, ListView.Contain)
        }

        ScrollBar.horizontal: ScrollBar {
            policy: row.contentWidth > row.width ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
        }
    }
}
