pragma ComponentBehavior: Bound

import QtQuick
import QtQuick.Controls.Basic
import Mortise

// One candidate. The parts above its consequences have fixed heights, so that they line up across the cards.
Rectangle {
    id: column

    required property ProviderChoice choice
    required property ProviderCard card

    signal picked
    signal focused

    component Heading: PlainLine {
        topPadding: 10
        font.pixelSize: 11
        font.weight: Font.DemiBold
        font.capitalization: Font.AllUppercase
    }

    component Sentences: Repeater {
        id: sentences

        required property color ink

        PlainLine {
            required property string modelData

            text: modelData
            color: sentences.ink
        }
    }

    radius: 10
    color: colours.button
    border.color: card.bound ? choice.accent : colours.mid

    SystemPalette {
        id: colours
    }

    Flickable {
        id: page

        anchors.fill: parent
        anchors.margins: 16
        anchors.rightMargin: 2
        anchors.bottomMargin: use.height + 28
        clip: true
        contentHeight: lines.height
        boundsBehavior: Flickable.StopAtBounds

        ScrollBar.vertical: ScrollBar {
            policy: page.contentHeight > page.height ? ScrollBar.AlwaysOn : ScrollBar.AlwaysOff
        }

        Column {
            id: lines

            width: page.width - 14
            spacing: 6

            PlainLine {
                rightPadding: badge.visible ? badge.width + 8 : 0
                text: column.card.name
                color: colours.text
                maximumLineCount: 1
                elide: Text.ElideRight
                font.pixelSize: 15
                font.weight: Font.DemiBold

                PlainLine {
                    id: badge

                    anchors.right: parent.right
                    anchors.verticalCenter: parent.verticalCenter
                    width: implicitWidth
                    visible: column.card.bound
                    text: column.choice.remote ? qsTr("In the plan") : qsTr("In use")
                    color: column.choice.accent
                    font.pixelSize: 12
                    font.weight: Font.DemiBold
                }
            }

            PlainLine {
                text: column.card.byline
                color: column.choice.muted
                maximumLineCount: 1
                elide: Text.ElideRight
                font.pixelSize: 12
            }

            PlainLine {
                height: 54
                topPadding: 4
                text: column.card.description || qsTr("It has no description.")
                color: column.card.description ? colours.text : column.choice.muted
                elide: Text.ElideRight
            }

            PlainLine {
                visible: !column.choice.remote
                height: 62
                text: column.card.doc
                color: column.choice.muted
                elide: Text.ElideRight
                font.pixelSize: 12
            }

            Heading {
                visible: functions.count > 0
                text: qsTr("What your mods use")
                color: column.choice.muted
            }

            Repeater {
                id: functions

                model: column.card.possible || !column.choice.remote ? column.choice.functions : []

                Item {
                    id: called

                    required property string modelData
                    required property int index
                    readonly property bool present: column.card.has(index)

                    width: lines.width
                    height: name.height

                    PlainLine {
                        text: called.present ? "✓" : "✕"
                        color: called.present ? column.choice.success : column.choice.error
                    }

                    PlainLine {
                        id: name

                        x: 20
                        width: Math.min(implicitWidth, parent.width * 0.6)
                        text: called.modelData
                        color: called.present ? colours.text : column.choice.error
                        wrapMode: Text.NoWrap
                        elide: Text.ElideRight
                    }

                    PlainLine {
                        anchors.right: parent.right
                        anchors.baseline: name.baseline
                        width: parent.width - name.x - name.width - 12
                        text: column.choice.callers[called.index]
                        color: column.choice.muted
                        horizontalAlignment: Text.AlignRight
                        wrapMode: Text.NoWrap
                        elide: Text.ElideRight
                        font.pixelSize: 12
                    }
                }
            }

            Heading {
                text: column.card.possible ? qsTr("If you pick it") : qsTr("Why it cannot be picked")
                color: column.choice.muted
            }

            Sentences {
                id: gains

                model: column.card.gains
                ink: column.choice.success
            }

            Sentences {
                id: losses

                model: column.card.losses
                ink: column.choice.warning
            }

            Sentences {
                id: breaks

                model: column.card.breaks
                ink: column.choice.error
            }

            PlainLine {
                visible: gains.count + losses.count + breaks.count === 0
                text: qsTr("Nothing else changes, and nothing breaks.")
                color: colours.text
            }
        }
    }

    AbstractButton {
        id: use

        objectName: "use " + column.card.modId
        anchors.left: parent.left
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.margins: 16
        height: 32
        enabled: column.card.possible
        hoverEnabled: true
        focusPolicy: Qt.StrongFocus
        text: column.card.bound ? qsTr("Keep %1").arg(column.card.name) : qsTr("Use %1").arg(column.card.name)
        onClicked: column.picked()
        onActiveFocusChanged: if (activeFocus) column.focused()
        Keys.onReturnPressed: column.picked()

        background: Rectangle {
            radius: 6
            color: !use.enabled ? colours.mid : column.card.bound ? "transparent" : column.choice.accent
            border.color: use.hovered || use.visualFocus ? colours.text : use.enabled ? column.choice.accent : colours.mid
            opacity: use.down ? 0.8 : 1
        }

        contentItem: PlainLine {
            leftPadding: 8
            rightPadding: 8
            text: use.text
            color: !use.enabled ? column.choice.muted : column.card.bound ? column.choice.accent : column.choice.accentText
            horizontalAlignment: Text.AlignHCenter
            verticalAlignment: Text.AlignVCenter
            wrapMode: Text.NoWrap
            elide: Text.ElideRight
            font.weight: Font.Medium
        }
    }
}
