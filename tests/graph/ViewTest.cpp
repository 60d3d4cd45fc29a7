#include "graph/Export.h"
#include "support/Test.h"

#include <QXmlStreamReader>

using namespace mortise;
using namespace mortise::graph;

namespace {

/// "b>a" means that b requires a, and "p/a" is the mod a of the pack p.
Graph graphOf(const QString& text)
{
    Graph graph;
    const auto mod = [&](const QString& name) {
        return graph.add(Node{.name = name.section(u'/', -1), .pack = name.section(u'/', 0, -2)});
    };
    for (const QString& edge : text.split(u' ', Qt::SkipEmptyParts))
        graph.add(Edge{.from = mod(edge.section(u'>', 0, 0)), .to = mod(edge.section(u'>', 1))});
    return graph;
}

Graph star(int dependants)
{
    QString text;
    for (int index = 0; index < dependants; ++index)
        text += u"m%1>hub "_s.arg(index);
    return graphOf(text);
}

QString names(const View& view)
{
    QStringList found;
    for (const Node& node : view.graph.nodes)
        found << node.name;
    found.sort();
    return found.join(u' ');
}

} // namespace

class ViewTest : public QObject {
    Q_OBJECT

private slots:
    void aFocusFollowsNeedsBothWaysButNotToSiblings()
    {
        const Graph graph = graphOf(u"b>a c>b d>c e>d sibling>b"_s);
        QCOMPARE(names(makeView(graph, {.focus = u"mod:c"_s, .depth = 0})), u"c"_s);
        QCOMPARE(names(makeView(graph, {.focus = u"mod:c"_s, .depth = 1})), u"b c d"_s);
        const View view = makeView(graph, {.focus = u"mod:c"_s, .depth = 2});
        QCOMPARE(names(view), u"a b c d e"_s);
        QCOMPARE(view.graph.nodes[view.graph.find(u"mod:b"_s)].hiddenNeighbours, 1);
    }

    void aPathPrefersAChainOfNeeds()
    {
        const Graph graph = graphOf(u"z>y y>x x>a z>w w>x z>shared a>shared other>shared p>q"_s);
        const auto path = [&](const QString& from, const QString& to) {
            return names(makeView(graph, {.focus = u"mod:"_s + from, .pathTo = u"mod:"_s + to}));
        };
        QCOMPARE(path(u"z"_s, u"a"_s), u"a w x y z"_s);
        QCOMPARE(path(u"a"_s, u"z"_s), u"a w x y z"_s);
        QCOMPARE(path(u"other"_s, u"a"_s), u"a other shared"_s);
        QCOMPARE(path(u"p"_s, u"a"_s), u"a p"_s);
    }

    void aPackTakesOverItsModsEdgesAndProblems()
    {
        Graph graph = graphOf(u"p/a>base p/b>base p/b>p/a user>p/b"_s);
        graph.nodes[graph.find(u"mod:a"_s)].errors = 2;
        const View view = makeView(graph, {.collapsed = {{u"p"_s, true}}});
        QCOMPARE(names(view), u"base p user"_s);
        QCOMPARE(view.shown, 4);
        QCOMPARE(view.graph.nodes[view.graph.find(u"pack:p"_s)].errors, 2);
        QCOMPARE(view.graph.edges.size(), 2U);
        QCOMPARE(view.graph.edges[0].sites.size(), 2U);
        QCOMPARE(names(makeView(graph, {.focus = u"mod:a"_s, .collapsed = {{u"p"_s, true}}})), u"a b base user"_s);
    }

    void aFocusedPackShowsItsModsAndTheirNeighbours()
    {
        const Graph graph = graphOf(u"p/a>base p/b>p/a base>far"_s);
        QCOMPARE(names(makeView(graph, {.focus = u"pack:p"_s, .collapsed = {{u"p"_s, true}}})), u"a b base"_s);
    }

    void hubsFoldUnlessTheyAreTheFocus()
    {
        const Scene scene = makeScene(star(50), {.foldHubs = true});
        QCOMPARE(std::ranges::count(scene.graph.edges, true, &Edge::folded), 50);
        const Badge& badge = scene.nodeShapes[scene.graph.find(u"mod:m7"_s)].badges.at(0);
        QCOMPARE(badge.text, u"hub"_s);
        QCOMPARE(scene.partAt(badge.rect.center(), 4, {}), (Part{Part::Kind::Edge, 7}));
        const View focused = makeView(star(50), {.focus = u"mod:hub"_s, .foldHubs = true});
        QCOMPARE(std::ranges::count(focused.graph.edges, true, &Edge::folded), 0);
    }

    void aLargeGraphOpensOnItsProblemsAndGrowsOnRequest()
    {
        Graph graph = star(500);
        graph.nodes[graph.find(u"mod:m321"_s)].errors = 1;
        const QSizeF viewport(760, 420);
        const Scene scene = makeReadableScene(graph, {}, viewport);
        QCOMPARE(scene.start, View::Start::Problems);
        QVERIFY(scene.graph.find(u"mod:m321"_s) >= 0);
        QVERIFY(scene.size.width() * 0.7 <= viewport.width() && scene.size.height() * 0.7 <= viewport.height());
        QCOMPARE(scene.wanted, 501);
        QCOMPARE(scene.graph.nodes[scene.graph.find(u"mod:hub"_s)].hiddenNeighbours, 501 - scene.shown);

        Query more = scene.query;
        more.expanded << u"mod:hub"_s;
        QCOMPARE(makeView(graph, more).shown, scene.shown + 10);
    }

    void anOverviewOfPacksShowsNothingThatIsOnlyOptional()
    {
        QString text;
        for (int index = 0; index < 120; ++index)
            text += u"mods/P%1/m%2>mods/CORE/c%3 "_s.arg(index % 4).arg(index).arg(index % 3);
        Graph graph = graphOf(text);
        for (const QString& name : {u"armor"_s, u"hunger"_s})
            graph.add(Edge{.from = 0,
                           .to = graph.add(Node{.state = Node::State::Absent, .name = name}),
                           .kind = Edge::Kind::Uses});
        const Scene scene = makeReadableScene(graph, {}, {760, 420});
        QCOMPARE(names(scene), u"mods/CORE mods/P0 mods/P1 mods/P2 mods/P3"_s);
        QCOMPARE(scene.nodeShapes[scene.graph.find(u"pack:mods/CORE"_s)].label, u"CORE"_s);
    }

    void aPackIsOffWhenAllItsModsAre()
    {
        Graph graph = graphOf(u"p/a>base p/b>base q/c>base q/d>base"_s);
        for (const QString& id : {u"mod:a"_s, u"mod:b"_s, u"mod:c"_s})
            graph.nodes[graph.find(id)].state = Node::State::Disabled;
        const Graph shown = makeView(graph, {.collapsed = {{u"p"_s, true}, {u"q"_s, true}}}).graph;
        QCOMPARE(shown.nodes[shown.find(u"pack:p"_s)].state, Node::State::Disabled);
        QCOMPARE(shown.nodes[shown.find(u"pack:q"_s)].state, Node::State::Present);
    }

    void searchPutsTheClosestNamesFirst()
    {
        const Graph graph = graphOf(u"low_tide>tides_extra Tides>other"_s);
        QCOMPARE(search(graph, u"tide"_s, 9), (std::vector{2, 1, 0}));
    }

    void namesStayTextInExports()
    {
        const QString name = u"<b>\"x\\\" &lt;\x1b"_s;
        Graph graph;
        graph.add(Node{.name = name});
        graph.add(Node{.name = QString(100'000, u'w')});
        const Scene scene = makeScene(graph, {});
        QVERIFY(scene.nodeShapes[1].rect.width() < 250);

        QStringList texts;
        QXmlStreamReader svg(toSvg(scene));
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement && svg.name() == u"text")
                texts << svg.readElementText();
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QCOMPARE(texts.first(), name.chopped(1) + QChar(QChar::ReplacementCharacter));
        VERIFY_CONTAINS(toDot(scene), u"label=\"<b>\\\"x\\\\\\\" &amp;lt;"_s);
    }

    void everyKindOfEdgeDiffersByMoreThanColour()
    {
        using Kind = Edge::Kind;
        using State = Edge::State;
        const Palette grey{1, 1, 1, 1, 1, 1, 1, 1, 1, 1, 1};
        QSet<QByteArray> drawings;
        const std::vector<std::pair<Kind, State>> edges{
            {Kind::Requires, State::Met},     {Kind::Uses, State::Met},         {Kind::Provides, State::Met},
            {Kind::Provides, State::Unbound}, {Kind::Requires, State::Missing}, {Kind::Uses, State::Missing},
            {Kind::Uses, State::Undeclared},  {Kind::Subscribes, State::Met},   {Kind::Conflicts, State::Met}};
        for (const auto& [kind, state] : edges) {
            Scene scene = makeScene(graphOf(u"b>a"_s), {});
            scene.graph.edges[0].kind = kind;
            scene.graph.edges[0].state = state;
            // The edge is drawn after the page and before the cards.
            const QByteArray svg = toSvg(scene, {grey});
            const qsizetype start = svg.indexOf("/>");
            drawings << svg.mid(start, svg.indexOf(">b</text>") - start);
        }
        QCOMPARE(size_t(drawings.size()), edges.size());
    }
};

MORTISE_TEST(ViewTest)
#include "ViewTest.moc"
