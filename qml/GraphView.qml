pragma ComponentBehavior: Bound

import QtQuick
import Mortise

// The graph with its zoom buttons, above a strip with its legend.
Rectangle {
    id: view

    required property GraphStage stage
    readonly property GraphCamera camera: stage.camera

    color: stage.background

    Item {
        id: sheet

        width: view.width
        height: view.height - strip.height
        clip: true
        focus: true
        onWidthChanged: view.camera.viewport = Qt.size(width, height)
        onHeightChanged: view.camera.viewport = Qt.size(width, height)
        Keys.onPressed: event => event.accepted = view.stage.press(event.key, event.modifiers)

        Accessible.role: Accessible.Canvas
        Accessible.name: view.stage.currentName || qsTr("Graph")
        Accessible.description: qsTr("Arrow keys move between nodes. E steps through a node's edges. Enter focuses on a node, or opens an edge's line.")

        GraphLayer {
            objectName: "scene"
            anchors.fill: parent
            stage: view.stage
            opacity: view.stage.hovering ? 0.3 : 1

            // The pause keeps a pointer that only passes over the graph from making it flicker.
            Behavior on opacity {
                SequentialAnimation {
                    PauseAnimation {
                        duration: 110
                    }

                    NumberAnimation {
                        duration: 120
                    }
                }
            }
        }

        GraphLayer {
            objectName: "highlight"
            anchors.fill: parent
            stage: view.stage
            highlights: true
        }

        GraphPulses {
            anchors.fill: parent
            stage: view.stage
        }

        Repeater {
            model: view.stage.visibleNodes

            Item {
                required property var modelData

                x: modelData.rect.x
                y: modelData.rect.y
                width: modelData.rect.width
                height: modelData.rect.height

                Accessible.role: Accessible.Button
                Accessible.name: modelData.name
                Accessible.description: modelData.description
                Accessible.onPressAction: view.stage.choose(modelData.id)
            }
        }

        MouseArea {
            id: mouse

            property point last
            property bool panning: false

            anchors.fill: parent
            hoverEnabled: true
            acceptedButtons: Qt.LeftButton | Qt.MiddleButton | Qt.RightButton
            cursorShape: panning && pressed ? Qt.ClosedHandCursor : view.stage.hovering ? Qt.PointingHandCursor : Qt.ArrowCursor
            onExited: view.stage.leave()
            onPressed: event => {
                last = Qt.point(event.x, event.y);
                panning = false;
            }
            onPositionChanged: event => {
                const step = Qt.point(event.x - last.x, event.y - last.y);
                if (!pressed) {
                    view.stage.hover(Qt.point(event.x, event.y));
                } else if (panning || Math.hypot(step.x, step.y) > 4) {
                    panning = true;
                    last = Qt.point(event.x, event.y);
                    view.camera.panBy(step);
                }
            }
            onClicked: event => {
                if (!panning && event.button === Qt.LeftButton)
                    view.stage.click(last);
                else if (!panning && event.button === Qt.RightButton)
                    view.stage.openMenu(last);
            }
            onDoubleClicked: event => {
                if (event.button === Qt.LeftButton)
                    view.stage.doubleClick(last);
            }
            onWheel: event => {
                if (event.modifiers & Qt.ShiftModifier || event.angleDelta.y === 0)
                    view.camera.panBy(Qt.point((event.angleDelta.x || event.angleDelta.y) / 2, 0));
                else
                    view.camera.zoomAt(Qt.point(event.x, event.y), Math.pow(1.0015, event.angleDelta.y));
            }
        }

        Rectangle {
            x: sheet.width - width - 8
            y: sheet.height - height - 8
            width: buttons.width + 2
            height: buttons.height + 2
            radius: 7
            color: view.stage.card
            border.color: view.stage.border

            Row {
                id: buttons

                x: 1
                y: 1

                FlatButton {
                    text: "−"
                    description: qsTr("Zoom out")
                    ink: view.stage.muted
                    pixelSize: 16
                    onClicked: view.camera.zoomStep(-1)
                }

                FlatButton {
                    text: qsTr("Fit")
                    description: qsTr("Fit the graph to the view")
                    ink: view.stage.muted
                    onClicked: view.camera.fit()
                }

                FlatButton {
                    text: "+"
                    description: qsTr("Zoom in")
                    ink: view.stage.muted
                    pixelSize: 16
                    onClicked: view.camera.zoomStep(1)
                }
            }
        }

        GraphTip {
            stage: view.stage
            room: view.camera.viewport
        }
    }

    Item {
        id: strip

        y: sheet.height
        width: view.width
        height: legend.height + 6

        Rectangle {
            width: strip.width
            height: 1
            color: view.stage.border
        }

        GraphLegend {
            id: legend

            x: 12
            y: Math.round((strip.height - height + 1) / 2)
            width: strip.width - 2 * x
            height: implicitHeight
            stage: view.stage

            Accessible.role: Accessible.StaticText
            Accessible.name: qsTr("Legend: %1").arg(text)
        }
    }
}
