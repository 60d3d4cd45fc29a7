#include "support/Folder.h"
#include "support/Program.h"
#include "support/Test.h"

#include <QJsonArray>

using namespace mortise;
using namespace mortise::test;

namespace {

/// Each edge as "from kind to state file:line", followed by its sites' lines.
QStringList edgesOf(const Folder& folder, const QStringList& options = {})
{
    QStringList lines;
    for (const QJsonValue edge :
         runMortise(QStringList{u"graph"_s, folder.path()} + options).json()[u"edges"].toArray()) {
        QStringList words;
        for (const char* key : {"from", "kind", "to", "state", "file"})
            words << edge[QLatin1StringView(key)].toString();
        words.last() += u':' + QString::number(edge[u"line"].toInt());
        for (const QJsonValue site : edge[u"sites"].toArray())
            words << site[u"name"].toString() + u'@' + QString::number(site[u"line"].toInt());
        lines << words.join(u' ');
    }
    lines.sort();
    return lines;
}

QMap<QString, QJsonObject> nodesOf(const Folder& folder, const QStringList& options = {})
{
    QMap<QString, QJsonObject> nodes;
    for (const QJsonValue node :
         runMortise(QStringList{u"graph"_s, folder.path()} + options).json()[u"nodes"].toArray())
        nodes[node[u"id"].toString()] = node.toObject();
    return nodes;
}

const QByteArray tides = "return { id = 'tides', impl = 'Sea', functions = { level = {} } }";

} // namespace

class CommandTest : public QObject {
    Q_OBJECT

private:
    const Folder m_declared{{u"a/a.ulmod"_s, "MODULE_PROVIDES: tides"},
                            {u"a/Services/tides.ulservice"_s, tides},
                            {u"z/z.ulmod"_s, "MODULE_PROVIDES: tides"},
                            {u"z/Services/tides.ulservice"_s, tides},
                            {u"b/b.ulmod"_s, "MODULE_SERVICES: tides\nMODULE_USES: winds\nMODULE_REQUIREMENTS: a"},
                            {u"c/c.ulmod"_s, "MODULE_SERVICES: tides >= 2"},
                            {u"d/d.ulmod"_s, "MODULE_REQUIREMENTS: gone\nMODULE_CONFLICTS: b, elsewhere"}};

private slots:
    void manifestsGiveEdgesWithStatesAndLines()
    {
        QCOMPARE(edgesOf(m_declared), (QStringList{
                                          u"mod:a provides service:tides met a/a.ulmod:1"_s,
                                          u"mod:b requires mod:a met b/b.ulmod:3"_s,
                                          u"mod:b requires service:tides met b/b.ulmod:1"_s,
                                          u"mod:b uses service:winds missing b/b.ulmod:2"_s,
                                          u"mod:c requires service:tides missing c/c.ulmod:1"_s,
                                          u"mod:d conflicts mod:b met d/d.ulmod:2"_s,
                                          u"mod:d requires mod:gone missing d/d.ulmod:1"_s,
                                          u"mod:z provides service:tides unbound z/z.ulmod:1"_s,
                                      }));
        const auto nodes = nodesOf(m_declared);
        QCOMPARE(nodes[u"mod:gone"_s][u"state"], u"missing"_s);
        QCOMPARE(nodes[u"service:winds"_s][u"state"], u"absent"_s);
        QCOMPARE(nodes[u"mod:c"_s][u"state"], u"refused"_s);
        QCOMPARE(nodes[u"mod:c"_s][u"errors"], 1);
    }

    void disablingAModMovesNothing()
    {
        const auto before = nodesOf(m_declared);
        const auto after = nodesOf(m_declared, {u"--disable"_s, u"a"_s});
        QCOMPARE(after[u"mod:a"_s][u"state"], u"disabled"_s);
        QCOMPARE(after.keys(), before.keys());
        for (const QString& id : before.keys()) {
            QCOMPARE(after[id][u"x"], before[id][u"x"]);
            QCOMPARE(after[id][u"y"], before[id][u"y"]);
        }
    }

    void codeGivesEventsCallsAndUndeclaredEdges()
    {
        const Folder folder{
            {u"a/a.ulmod"_s, "MODULE_PROVIDES: tides"},
            {u"a/Services/tides.ulservice"_s, tides},
            {u"a/main.lua"_s,
             "Sea = {}\nfunction Sea.level() publish('a.turned', 1) end\nprovide('a.ask', 'Sea.level')"},
            {u"b/b.ulmod"_s, "MODULE_SERVICES: tides"},
            {u"b/main.lua"_s,
             "function on() Services.tides.level() end\nsubscribe('a.turned', 'on')\ncall_service('a.ask')"},
            {u"c/c.ulmod"_s, ""},
            {u"c/main.lua"_s, "\nServices.tides.level()\nSea.level()"}};
        QCOMPARE(edgesOf(folder), (QStringList{
                                      u"mod:a provides service:a.ask met a/main.lua:3 a.ask@3"_s,
                                      u"mod:a provides service:tides met a/a.ulmod:1"_s,
                                      u"mod:a publishes topic:a.turned met a/main.lua:2 a.turned@2"_s,
                                      u"mod:b requires service:tides met b/b.ulmod:1 tides.level@1"_s,
                                      u"mod:b subscribes topic:a.turned met b/main.lua:2 a.turned@2"_s,
                                      u"mod:b uses service:a.ask met b/main.lua:3 a.ask@3"_s,
                                      u"mod:c uses mod:a undeclared c/main.lua:3 Sea.level@3"_s,
                                      u"mod:c uses service:tides undeclared c/main.lua:2 tides.level@2"_s,
                                  }));
        QCOMPARE(edgesOf(folder, {u"--hide"_s, u"services"_s, u"--hide"_s, u"events"_s}).size(), 1);
    }

    void remoteInterfacesAreServices()
    {
        const Folder folder{
            {u"a/info.json"_s, "{\"name\": \"a\", \"version\": \"1.0.0\", \"title\": \"A\", \"author\": \"x\"}"},
            {u"a/control.lua"_s, "remote.add_interface('lamps', { light = function() end })"},
            {u"b/info.json"_s, "{\"name\": \"b\", \"version\": \"1.0.0\", \"title\": \"B\", \"author\": \"x\", "
                               "\"dependencies\": [\"a\"]}"},
            {u"b/control.lua"_s, "\nremote.call('lamps', 'light')"}};
        QCOMPARE(edgesOf(folder), (QStringList{
                                      u"mod:a provides service:lamps met a/control.lua:1 lamps@1"_s,
                                      u"mod:a requires mod:base met a/info.json:1"_s,
                                      u"mod:b requires mod:a met b/info.json:1"_s,
                                      u"mod:b uses service:lamps met b/control.lua:2 lamps.light@2"_s,
                                  }));
    }

    void aFocusTakesAnIdOrABareName()
    {
        const QStringList around{u"mod:a"_s, u"mod:b"_s, u"mod:c"_s, u"mod:z"_s, u"service:tides"_s};
        for (const QString& name : {u"tides"_s, u"service:tides"_s})
            QCOMPARE(nodesOf(m_declared, {u"--focus"_s, name, u"--depth"_s, u"1"_s}).keys(), around);
    }

    void badUsageNamesItsCause_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("message");
        QTest::newRow("near miss") << "--focus tidse" << "'tides'?";
        QTest::newRow("depth alone") << "--depth 1" << "--focus";
        QTest::newRow("depth") << "--focus a --depth x" << "--depth";
        QTest::newRow("layer") << "--hide event" << "'events'?";
        QTest::newRow("pack") << "--collapse none" << "no pack 'none'";
        QTest::newRow("format") << "--format png" << "svg";
    }

    void badUsageNamesItsCause()
    {
        QFETCH(QString, options);
        QFETCH(QString, message);
        const Outcome outcome = runMortise(QStringList{u"graph"_s, m_declared.path()} + options.split(u' '));
        QCOMPARE(outcome.exit, 2);
        VERIFY_CONTAINS(outcome.err, message);
    }

    void anEmptyFolderGivesAnEmptyGraphAndSaysWhy()
    {
        const Folder empty;
        for (const auto& [format, part] :
             {std::pair(u"json"_s, u"nodes"_s), {u"dot"_s, u"digraph"_s}, {u"svg"_s, u"</svg>"_s}}) {
            const Outcome outcome = runMortise({u"graph"_s, empty.path(), u"--format"_s, format});
            QCOMPARE(outcome.exit, 0);
            VERIFY_CONTAINS(outcome.out, part);
            VERIFY_CONTAINS(outcome.err, u"no-mods"_s);
        }
    }
};

MORTISE_TEST(CommandTest)
#include "CommandTest.moc"
