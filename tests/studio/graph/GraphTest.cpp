#include "GraphLayer.h"
#include "GraphPulses.h"
#include "StudioDriver.h"
#include "platform/DiskFiles.h"
#include "support/Paths.h"

#include <QAbstractItemView>
#include <QAccessible>
#include <QFileDialog>
#include <QMenu>
#include <QQuickWidget>
#include <QSignalSpy>

using namespace mortise;
using namespace mortise::test;
using graph::Part;
using studio::Subject;

namespace {

/// A studio with its graph in front.
class GraphDriver : public StudioDriver {
public:
    explicit GraphDriver(const QString& folder = sourcePath(u"lua/sample"_s)) : StudioDriver(folder)
    {
        view->setFocus();
        rest();
    }

    /// Waits until the graph is laid out, still and drawn.
    void rest()
    {
        QVERIFY(settle());
        QVERIFY(eventually([&] {
            return stage->isSettled() && studio().jobs.idle() &&
                   std::ranges::all_of(view->rootObject()->findChildren<GraphLayer*>(), &GraphLayer::isCurrent);
        }));
    }

    const graph::Graph& graph() const { return stage->scene()->graph; }
    QPoint at(Part part) const { return stage->screenRect(part).center().toPoint(); }
    Part node(const QString& id) const { return {Part::Kind::Node, graph().find(id)}; }
    Part edge(const QString& from, const QString& to) const
    {
        return {Part::Kind::Edge,
                graph().findEdge(graph().find(from), graph().find(to), [](const auto&) { return true; })};
    }

    QMap<QString, QRectF> places() const
    {
        QMap<QString, QRectF> found;
        for (const graph::Node& one : graph().nodes)
            found[one.id()] = stage->screenRect(node(one.id()));
        return found;
    }

    /// The window's handle takes events as they come from the system, with their double clicks and hovering.
    QWindow* screen() { return window().windowHandle(); }
    QPoint onScreen(Part part) { return view->mapTo(&window(), at(part)); }

    void pressInPopup(Qt::Key key)
    {
        QVERIFY(eventually([] { return QApplication::activePopupWidget() != nullptr; }));
        QCoreApplication::processEvents();
        QTest::keyClick(QApplication::activePopupWidget(), key);
        // Without a window manager, nothing hands the keyboard back.
        QCoreApplication::processEvents();
        window().activateWindow();
        QVERIFY(eventually([&] { return QGuiApplication::focusWindow() == screen(); }));
        rest();
    }

    /// Opens the menu of the empty background, and presses an entry's key.
    void chooseFromMenu(Qt::Key key)
    {
        QTest::mouseClick(view, Qt::RightButton, {}, {3, 3});
        pressInPopup(key);
    }

    void findNode(const QString& name)
    {
        type(name);
        pressInPopup(Qt::Key_Return);
    }

    QQuickWidget* view = find<QQuickWidget>(u"Graph view"_s);
    GraphStage* stage = window().findChild<GraphStage*>();
};

QString lineAt(const Location& location)
{
    const SourceText text = *diskFiles()->readText(location.file);
    return toQString(text.text(text.line(location.range.start.line)));
}

QStringList accessibleNames(QAccessibleInterface* interface)
{
    QStringList names{interface->text(QAccessible::Name)};
    for (int child = 0; child < interface->childCount(); ++child)
        names += accessibleNames(interface->child(child));
    return names;
}

} // namespace

class GraphTest : public QObject {
    Q_OBJECT

private slots:
    void focusAServiceAndFollowAnEdgeToItsLine()
    {
        GraphDriver studio;
        QVERIFY(studio.node(u"mod:skies"_s).index >= 0);
        QTest::mouseDClick(studio.screen(), Qt::LeftButton, {}, studio.onScreen(studio.node(u"service:injuries"_s)));
        QCOMPARE(studio.studio().selection.current(), Subject::service(u"injuries"_s));

        studio.rest();
        VERIFY_CONTAINS(studio.visibleText(), u"Around injuries"_s);
        QCOMPARE(studio.node(u"mod:skies"_s).index, -1);

        const QSignalSpy shown(&studio.studio().selection, &studio::Selection::showRequested);
        QTest::mouseClick(studio.screen(), Qt::LeftButton, {},
                          studio.onScreen(studio.edge(u"mod:tavern"_s, u"service:injuries"_s)));
        QCOMPARE(shown.size(), 1);
        const auto location = shown[0][0].value<Location>();
        QCOMPARE(fileName(location.file), u"tavern.ulmod"_s);
        VERIFY_CONTAINS(lineAt(location), u"MODULE_SERVICES: injuries"_s);
    }

    void theKeyboardReachesNodesEdgesAndPaths()
    {
        GraphDriver studio;
        studio.press(Qt::Key_Right);
        QVERIFY(studio.studio().selection.current());

        studio.press(Qt::CTRL | Qt::Key_G);
        studio.findNode(u"fishing.land"_s);
        QCOMPARE(studio.studio().selection.current(), Subject::topic(u"fishing.landed"_s));
        studio.press(Qt::Key_Return);
        studio.rest();
        VERIFY_CONTAINS(studio.visibleText(), u"Around fishing.landed"_s);
        studio.press(Qt::Key_Backspace);
        studio.rest();
        VERIFY_CONTAINS(studio.visibleText(), u"Overview"_s);

        studio.find<QAction>(u"graph.path"_s)->trigger();
        studio.findNode(u"tides.tur"_s);
        QCOMPARE(studio.places().keys(),
                 (QStringList{u"mod:fishing"_s, u"topic:fishing.landed"_s, u"topic:tides.turned"_s}));

        const QSignalSpy shown(&studio.studio().selection, &studio::Selection::showRequested);
        studio.press(Qt::Key_E);
        QCOMPARE(studio.stage->currentName(),
                 u"fishing publishes fishing.landed\nfishing.landed · fishing/main.lua:31"_s);
        const QStringList names = accessibleNames(QAccessible::queryAccessibleInterface(studio.view));
        for (const QString& name : {studio.stage->currentName(), u"Mod fishing"_s, u"Zoom in"_s})
            QVERIFY2(names.contains(name), qPrintable(names.join(u'|')));
        studio.press(Qt::Key_Return);
        QCOMPARE(shown.size(), 1);
        VERIFY_CONTAINS(lineAt(shown[0][0].value<Location>()), u"publish(\"fishing.landed\""_s);
    }

    void togglesMoveNoNode()
    {
        GraphDriver studio;
        const auto before = studio.places();
        const QPoint topic = studio.at(studio.node(u"topic:fishing.landed"_s)) + QPoint(0, 5);
        const QRgb drawn = studio.view->grabFramebuffer().pixel(topic);
        studio.chooseFromMenu(Qt::Key_E);
        QCOMPARE(studio.view->grabFramebuffer().pixel(topic), studio.stage->background().rgb());
        QCOMPARE(studio.places(), before);
        studio.chooseFromMenu(Qt::Key_E);
        QCOMPARE(studio.view->grabFramebuffer().pixel(topic), drawn);

        studio.studio().session.setOverrides(Profile{.disabled = {u"basic_health"_s}});
        studio.rest();
        QCOMPARE(studio.graph().nodes[studio.node(u"mod:basic_health"_s).index].state, graph::Node::State::Disabled);
        QCOMPARE(studio.places(), before);
    }

    void thePointerHoversPansAndZooms()
    {
        GraphDriver studio;
        const Part tavern = studio.node(u"mod:tavern"_s);
        const QPoint start = studio.onScreen(tavern);
        for (const QPoint point : {start + QPoint(1, 1), start})
            QTest::mouseMove(studio.screen(), point);
        QCOMPARE(studio.stage->tipTitle(), u"Mod tavern"_s);
        const auto isLit = [&](const QString& mod) {
            return std::ranges::count(studio.stage->highlight().edges, studio.edge(mod, u"service:injuries"_s).index) >
                   0;
        };
        QVERIFY(isLit(u"mod:tavern"_s) && isLit(u"mod:basic_health"_s));
        QVERIFY(!isLit(u"mod:clinic"_s) && !isLit(u"mod:gritty_health"_s));

        const QPoint drag(-30, -20);
        QTest::mousePress(studio.screen(), Qt::LeftButton, {}, start);
        QTest::mouseMove(studio.screen(), start + drag);
        QTest::mouseRelease(studio.screen(), Qt::LeftButton, {}, start + drag);
        QCOMPARE(studio.onScreen(tavern), start + drag);
        QVERIFY(!studio.studio().selection.current());

        const double zoom = studio.stage->camera()->zoom();
        const QPoint end = studio.at(tavern);
        QWheelEvent wheel(end, studio.view->mapToGlobal(end), {}, {0, 240}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(studio.view, &wheel);
        QVERIFY(studio.stage->camera()->zoom() > zoom * 1.2);
        QVERIFY((studio.at(tavern) - end).manhattanLength() <= 3);
    }

    void trafficPulsesAlongItsEdges()
    {
        GraphDriver studio;
        using Kind = studio::Traffic::Kind;
        emit studio.studio().run.traffic({{Kind::Call, u"tavern"_s, u"injuries.hurt"_s, u"basic_health"_s, 1},
                                          {Kind::Deliver, u"tavern"_s, u"fishing.landed"_s, {}, 1}});
        QList<int> expected{studio.edge(u"mod:tavern"_s, u"service:injuries"_s).index,
                            studio.edge(u"mod:basic_health"_s, u"service:injuries"_s).index,
                            studio.edge(u"mod:tavern"_s, u"topic:fishing.landed"_s).index};
        std::ranges::sort(expected);
        const auto* pulses = studio.view->rootObject()->findChild<GraphPulses*>();
        QCOMPARE(pulses->edges(), expected);
        QVERIFY(eventually([&] { return pulses->edges().isEmpty(); }));
    }

    void aLargeWorkspaceOpensReadableAndFollowsTheSelection()
    {
        const Folder folder{{u"hub/hub.ulmod"_s, ""}};
        for (int index = 0; index < 200; ++index)
            folder.write(u"m%1/m.ulmod"_s.arg(index), "MODULE_REQUIREMENTS: hub");
        GraphDriver studio(folder.path());
        QVERIFY(studio.stage->camera()->zoom() >= 0.65);
        const int first = studio.stage->scene()->shown;
        QTest::mouseClick(studio.view, Qt::LeftButton, {},
                          studio.at({Part::Kind::More, studio.node(u"mod:hub"_s).index}));
        studio.rest();
        QCOMPARE(studio.stage->scene()->shown, first + 10);

        studio.studio().selection.select(Subject::mod(u"m99"_s));
        studio.rest();
        QCOMPARE(studio.places().keys(), (QStringList{u"mod:hub"_s, u"mod:m99"_s}));
        studio.press(Qt::Key_Backspace);
        studio.rest();
        studio.click(u"graph.more"_s);
        studio.rest();
        QCOMPARE(studio.stage->scene()->shown, 201);
    }

    void anOverviewLeavesOutLibraryModsThatAreNotUsed()
    {
        const Folder folder{{u"own/own.ulmod"_s, "MODULE_REQUIREMENTS: lib3"}};
        const Folder library;
        for (int index = 0; index < 12; ++index)
            library.write(u"lib%1/m.ulmod"_s.arg(index), "");
        GraphDriver studio(folder.path());
        studio.studio().session.setLibraries({library.path()});
        studio.rest();
        QCOMPARE(studio.places().keys(), (QStringList{u"mod:lib3"_s, u"mod:own"_s}));
    }

    void anOverviewOfLibrariesAloneLeavesOutWhatIsOff()
    {
        const Folder folder;
        const Folder library{{u"on/m.ulmod"_s, ""}, {u"needy/m.ulmod"_s, "MODULE_REQUIREMENTS: off3"}};
        Profile profile;
        for (int index = 0; index < 12; ++index) {
            library.write(u"off%1/m.ulmod"_s.arg(index), "");
            profile.disabled.insert(u"off%1"_s.arg(index));
        }
        GraphDriver studio(folder.path());
        studio.studio().session.setLibraries({library.path()});
        studio.studio().session.setOverrides(profile);
        studio.rest();
        QCOMPARE(studio.places().keys(), (QStringList{u"mod:needy"_s, u"mod:off3"_s, u"mod:on"_s}));
    }

    void exportsWhatIsShown()
    {
        GraphDriver studio;
        const Folder out;
        for (const QString& name : {u"g.svg"_s, u"g.dot"_s, u"g.png"_s, u"g.txt"_s}) {
            studio.find<QAction>(u"graph.export"_s)->trigger();
            QDialog* dialog = studio.window().findChildren<QFileDialog*>().last();
            dialog->findChild<QLineEdit*>()->setText(out.path(name));
            dialog->accept();
            QVERIFY(studio.settle());
        }
        VERIFY_CONTAINS(out.read(u"g.svg"_s), u">tavern</text>"_s);
        VERIFY_CONTAINS(out.read(u"g.dot"_s), u"\"service:injuries\" -> \"mod:tavern\""_s);
        QVERIFY(QImage(out.path(u"g.png"_s)).width() > 1000);
        QVERIFY(!QFile::exists(out.path(u"g.txt"_s)));
        VERIFY_CONTAINS(studio.visibleText(), u"must end in"_s);
    }
};

MORTISE_TEST(GraphTest)
#include "GraphTest.moc"
