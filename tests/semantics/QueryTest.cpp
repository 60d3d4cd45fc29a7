#include "base/Text.h"
#include "check/Analysis.h"
#include "graph/Build.h"
#include "ide/Completion.h"
#include "ide/Hover.h"
#include "ide/Navigation.h"
#include "refactor/rename/Rename.h"
#include "semantics/CodeHost.h"
#include "support/Folder.h"
#include "support/Program.h"
#include "support/Test.h"
#include "syntax/Parser.h"

#include <QJsonArray>

using namespace mortise;
using namespace mortise::semantics;

namespace {

using Texts = std::initializer_list<std::pair<QString, QByteArray>>;

struct Mods {
    Mods(Texts files) : folder(files) {}

    test::Folder folder;
    check::AnalysisPtr analysis = check::analyse(folder.resolve(), {});
    const Index& index = analysis->index;

    QString list(const std::vector<ide::Place>& places) const
    {
        QStringList lines;
        for (const ide::Place& place : places)
            lines += u"%1:%2"_s.arg(index.workspace().relativePath(place.location.file))
                         .arg(place.location.range.start.line);
        return lines.join(u' ');
    }

    /// "DEFINITIONS | USES"
    QString uses(const char* name) const
    {
        const ide::NameUses found = ide::usesOfName(index, QString::fromUtf8(name));
        return list(found.definitions) + u" | "_s + list(found.uses);
    }

    /// The text of a file, and where the `|` in it stood.
    std::pair<SourceText, uint32_t> marked(const char* file, QByteArray text) const
    {
        const qsizetype at = text.indexOf('|');
        return {SourceText(folder.path(QString::fromUtf8(file)), text.remove(at, 1)), uint32_t(at)};
    }

    QString offered(const char* file, const char* text) const
    {
        const auto [source, offset] = marked(file, text);
        QStringList labels;
        for (const ide::Suggestion& one : ide::complete(index, source, offset).suggestions)
            labels += one.label;
        return labels.join(u' ');
    }

    QString hover(const char* file, const char* text) const
    {
        const auto [source, offset] = marked(file, text);
        return ide::hoverHtml(index, source, ide::symbolAt(index, source, offset)).markup();
    }

    QStringList api(const QString& mod) const
    {
        QStringList signatures;
        for (const ApiEntry& entry : Query(index).apiOf(index.resolution().find(mod)))
            signatures += entry.signature();
        return signatures;
    }
};

Mods luanti(const QByteArray& user)
{
    return Mods{{u"wool/init.lua"_s, "wool = {}\n-- Colours it.\nfunction wool.dye(pos, colour) end\n"
                                     "wool.loom = dofile(core.get_modpath('wool') .. '/loom.lua')\n"},
                {u"wool/loom.lua"_s,
                 "local M = {}\nfunction M.weave(yarn) end\nfunction M:spin() self.weave() end\nreturn M\n"},
                {u"farm/mod.conf"_s, "depends = wool\n"},
                {u"farm/init.lua"_s, user}};
}

Mods factorio()
{
    const auto info = [](const QByteArray& name) {
        return QByteArray(R"({"name":"NAME","version":"1.0.0","title":"t","author":"a"})").replace("NAME", name);
    };
    return Mods{
        {u"lib/info.json"_s, info("lib")},
        {u"lib/data.lua"_s, "shared = {}\nfunction shared.add(name) end\n"},
        {u"lib/tools.lua"_s, "return {\n  sharpen = function(blade) end,\n}\n"},
        {u"lib/control.lua"_s, "function helper() end\nhelper()\nremote.add_interface('depot', {\n  -- Orders goods.\n"
                               "  order = function(item, count) end,\n})\n"},
        {u"app/info.json"_s, info("app")},
        {u"app/data.lua"_s, "shared.add('x')\nlocal tools = require('__lib__/tools')\ntools.sharpen()\n"},
        {u"app/control.lua"_s,
         "function helper() end\nif remote.interfaces.depot.order then\n  remote.call('depot', 'order', 'x')\nend\n"}};
}

} // namespace

class QueryTest : public QObject {
    Q_OBJECT

private slots:
    void findsUses_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QList<int>>("lines");
        const auto row = [](const char* code, const QList<int>& lines) {
            QTest::newRow(QByteArray(code).simplified()) << QByteArray(code) << lines;
        };
        row("wool.dye()\nwool['dye']()\n_G.wool:dye()\nrawget(wool, 'dye')()", {1, 2, 3, 4});
        row("local dye = wool.dye\ndye()", {1, 2});
        row("local w = core.get_modpath('wool') and wool\nw.dye()", {2});
        row("local w = wool or {}\nw.dye()", {2});
        row("local w\nfunction init() w = wool end\nw.dye()", {3});
        row("local function paint(w) w.dye() end\npaint(wool)", {1});
        row("Wool = wool\nWool.dye()", {2});
        row("farm = { paint = wool.dye }\nfarm.paint()", {1, 2});
        row("local KEY = 'dye'\nwool[KEY]()", {2});
        row("-- wool.dye()\nprint('wool.dye')\nother.dye()\nwool.sheep.dye()", {});
        row("local wool = {}\nwool.dye()", {});
        row("local w = wool\nw = other\nw.dye()", {});
        row("local function paint(w) w.dye() end\npaint(wool)\npaint(other)", {});
        row("local function paint(w) w.dye() end\npaint(wool)\nregister(paint)", {});
        row("for _, w in pairs(all) do w.dye() w = wool end", {});
        row("A = B\nB = A\nA.dye()\nlocal c, d\nc = d\nd = c\nc.dye()", {});
    }

    void findsUses()
    {
        QFETCH(QByteArray, code);
        QFETCH(QList<int>, lines);
        QStringList expected;
        for (const int line : lines)
            expected += u"farm/init.lua:%1"_s.arg(line);
        QCOMPARE(luanti(code).uses("wool.dye"), u"wool/init.lua:3 | "_s + expected.join(u' '));
    }

    void givesExactNamesAndAliases()
    {
        const Mods mods = luanti("local paint = wool['dye']\npaint()\nlocal w = wool\nw.dye()");
        Query query(mods.index);
        QStringList found;
        for (const Reference& one : query.references(query.symbolAt(mods.folder.path(u"farm/init.lua"_s), 21)))
            found += toQString(query.file(one.location.file)->source().text(one.location.range.span)) +
                     (one.isAlias        ? u"="_s
                      : one.throughAlias ? u"~"_s
                                         : QString());
        QCOMPARE(found.join(u' '), u"dye paint= dye~ dye"_s);
    }

    void followsModules()
    {
        const Mods mods =
            luanti("wool.loom.weave()\nlocal l = dofile(minetest.get_modpath('wool') .. '/loom.lua')\nl.weave()");
        QCOMPARE(mods.uses("wool.loom.weave"), u"wool/loom.lua:2 | farm/init.lua:1 farm/init.lua:3 wool/loom.lua:3"_s);
        QCOMPARE(mods.api(u"wool"_s),
                 QStringList({u"wool.dye(pos, colour)"_s, u"wool.loom:spin()"_s, u"wool.loom.weave(yarn)"_s}));
    }

    void assistsWithOtherModsAndTheGame()
    {
        const Mods mods = luanti("");
        QCOMPARE(mods.offered("farm/init.lua", "wool.|"), u"dye loom"_s);
        QCOMPARE(mods.offered("farm/init.lua", "local l = wool.loom\nl.|"), u"spin weave"_s);
        QCOMPARE(mods.offered("farm/init.lua", "woo|"), u"wool"_s);
        QCOMPARE(mods.offered("farm/init.lua", "core.get_modpath('wo|')"), u"wool"_s);
        QVERIFY(mods.offered("farm/init.lua", "minetest.register_no|").startsWith(u"register_node"));
        QVERIFY(!mods.offered("farm/init.lua", "subscr|").contains(u"subscribe"));
        VERIFY_CONTAINS(mods.hover("farm/init.lua", "local f = wool.dye\n|f()"), u"wool.dye(pos, colour)"_s);
        VERIFY_CONTAINS(mods.hover("farm/init.lua", "wool.d|ye()"), u"Colours it."_s);
        VERIFY_CONTAINS(mods.hover("farm/init.lua", "minetest.get_mod|path()"), u"(modname: string)"_s);
        const auto [old, at] = mods.marked("farm/init.lua", "mine|test.log()");
        QCOMPARE(mods.list(ide::usesOf(mods.index, old, ide::symbolAt(mods.index, old, at))),
                 u"farm/init.lua:1 wool/init.lua:4"_s);
        const auto [source, offset] = mods.marked("farm/init.lua", "wool.dye(p, |");
        QCOMPARE(ide::signatureHtml(mods.index, source, offset).markup(), u"dye(pos, <b>colour</b>)"_s);
    }

    void followsALocalOnlyToWhatHasADefinition()
    {
        const Mods mods = luanti("");
        const auto declared = [&](const char* text) {
            const auto [source, offset] = mods.marked("farm/init.lua", text);
            return mods.list(ide::declarationsOf(mods.index, source, ide::symbolAt(mods.index, source, offset)));
        };
        QCOMPARE(declared("local weave = wool.loom.weave\n|weave()"), u"wool/loom.lua:2"_s);
        QCOMPARE(declared("function f(pos)\nlocal x = pos.x\nreturn |x end"), u"farm/init.lua:2"_s);
    }

    void followsAServiceAliasThatAnEditAdds()
    {
        test::Folder folder{{u"a/a.ulmod"_s, ""}, {u"a/one.lua"_s, ""}, {u"a/two.lua"_s, "function f() T.now() end"}};
        check::AnalysisPtr analysis = check::analyse(folder.resolve(), {});
        for (const auto& [text, calls] : {std::pair("T = Services.time", 1U), std::pair("T = {}", 0U)}) {
            folder.write(u"a/one.lua"_s, text);
            analysis = check::analyse(folder.resolve(), {}, analysis.get());
            QCOMPARE(analysis->index.fileFacts(folder.path(u"a/two.lua"_s))->services.size(), calls);
        }
    }

    void knowsFactoriosStagesAndInterfaces()
    {
        const Mods mods = factorio();
        QCOMPARE(mods.uses("shared.add"), u"lib/data.lua:2 | app/data.lua:1"_s);
        QCOMPARE(mods.uses("depot.order"), u"lib/control.lua:5 | app/control.lua:2 app/control.lua:3"_s);
        QCOMPARE(mods.offered("app/control.lua", "remote.call('depot', '|')"), u"order"_s);
        VERIFY_CONTAINS(mods.hover("app/control.lua", "remote.call('depot', 'or|der')"), u"Orders goods."_s);
        QCOMPARE(mods.api(u"lib"_s),
                 QStringList({u"depot.order(item, count)"_s, u"shared.add(name)"_s, u"tools.sharpen(blade)"_s}));

        const auto usesAt = [&](const char* file, const char* text) {
            const auto [source, offset] = mods.marked(file, text);
            return mods.list(ide::usesOf(mods.index, source, ide::symbolAt(mods.index, source, offset)));
        };
        QCOMPARE(usesAt("app/control.lua", "function hel|per() end"), u"app/control.lua:1"_s);
        QCOMPARE(usesAt("app/data.lua", "require('__lib__.tools').sha|rpen()"), u"app/data.lua:1 lib/tools.lua:2"_s);
    }

    void keepsEachModsGlobalsApart()
    {
        const Mods mods{{u"game-stubs.lua"_s, "Sound = {}\nfunction Sound.play() end\n"},
                        {u"a/a.ulmod"_s, ""},
                        {u"a/main.lua"_s, "function init() Sound.play() end\n"},
                        {u"b/b.ulmod"_s, ""},
                        {u"b/main.lua"_s, "function init() Sound.play() end\n"}};
        QCOMPARE(mods.uses("Sound.play"), u"game-stubs.lua:2 | a/main.lua:1 b/main.lua:1"_s);
        Query query(mods.index);
        QCOMPARE(query.references(query.symbolAt(mods.folder.path(u"a/main.lua"_s), 10)).size(), 1U);
    }

    void everyToolSeesTheSameUses_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<bool>("isTopic");
        for (const char* code : {"subscribe('sea.NAME', 'init')", "pcall(subscribe, 'sea.NAME', 'init')",
                                 "xpcall(subscribe, print, 'sea.NAME', 'init')",
                                 "local hear = subscribe hear('sea.NAME', 'init')", "local T = 'sea.NAME' useEvent(T)"})
            QTest::newRow(code) << QByteArray(code) << true;
        for (const char* code :
             {"Services.sea.NAME()", "pcall(Services.sea.NAME)", "call_service('sea.NAME')",
              "pcall(call_service, 'sea.NAME')", "local t = Services.has('sea') and Services.sea t.NAME()",
              "local t function loaded() t = Services.sea end function frame() t.NAME() end",
              "local function ask(t) t.NAME() end ask(Services.sea)", "return { service = 'sea', call = 'NAME' }",
              "Tides = Services.sea function frame() Tides.NAME() end", "function frame() Elsewhere.NAME() end"})
            QTest::newRow(code) << QByteArray(code) << false;
    }

    void everyToolSeesTheSameUses()
    {
        QFETCH(QByteArray, code);
        QFETCH(bool, isTopic);
        const auto withName = [&code](const QByteArray& name) {
            return Mods{{u"sea/sea.ulmod"_s, "MODULE_PROVIDES: sea\n"},
                        {u"sea/Services/sea.ulservice"_s,
                         "return { id = 'sea', impl = 'Sea', functions = { level = {} }, events = { flood = {} } }"},
                        {u"sea/main.lua"_s, "Sea = {}\nfunction Sea.level() publish('sea.flood') end\n"},
                        {u"boat/boat.ulmod"_s, "MODULE_SERVICES: sea\n"},
                        {u"boat/alias.lua"_s, "function reload() Elsewhere = Services.sea end\n"},
                        {u"boat/main.lua"_s, QByteArray("function init() end\n" + code).replace("NAME", name)}};
        };
        const QByteArray member = isTopic ? "flood" : "level";
        const QString name = u"sea."_s + QString::fromUtf8(member);
        const Mods mods = withName(member);
        const QString file = mods.folder.path(u"boat/main.lua"_s);

        QVERIFY(mods.uses(name.toUtf8()).endsWith(u"| boat/main.lua:2"));

        int sites = 0;
        for (const graph::Edge& edge : graph::buildGraph(*mods.analysis).edges)
            sites += int(std::ranges::count_if(edge.sites, [&](const graph::Site& site) {
                return site.location.file == file && site.name.endsWith(QString::fromUtf8(member));
            }));
        QCOMPARE(sites, 1);

        const Mods misspelt = withName("missing");
        QVERIFY(std::ranges::any_of(misspelt.analysis->diagnostics, [](const Diagnostic& finding) {
            return finding.rule.startsWith(u"unknown-") && finding.location.file.endsWith(u"boat/main.lua");
        }));

        using Kind = refactor::RenameRequest::Kind;
        const auto renamed = refactor::rename(
            mods.index, {.kind = isTopic ? Kind::Topic : Kind::Function, .from = name, .to = u"fresh"_s});
        QVERIFY(renamed);
        const auto step = std::ranges::find(renamed->change.steps(), file, &Change::Step::path);
        QVERIFY(step != renamed->change.steps().end());
        QVERIFY(step->after.contains("fresh") && !step->after.contains(member));
    }

    void readsDocComments_data()
    {
        QTest::addColumn<QByteArray>("comment");
        QTest::addColumn<QString>("read");
        const auto row = [](const char* comment, const char* read) {
            QTest::newRow(QByteArray(comment).simplified()) << QByteArray(comment) << QString::fromUtf8(read);
        };
        row("-- Apart.\n\n-- Cuts\n-- wool.", "cut(n)|Cuts\nwool.|");
        row("--- @param n The length", "cut(n)||The length");
        row("x = 1 -- Not its own.", "cut(n)||");
        row("--[[ Cuts\n  wool. ]]", "cut(n)|Cuts\nwool.|");
        row("--- Cuts.\r\n-- @param n how\r\n--   much\r", "cut(n)|Cuts.|how much");
        row("--- Cuts.\n-- @tparam int n how much\n-- @treturn bool done", "cut(n: int) → bool|Cuts.|how much");
        row("---Cuts.\n---@param n? int | string how much\n---@return boolean",
            "cut(n?: int | string) → boolean|Cuts.|how much");
    }

    void readsDocComments()
    {
        QFETCH(QByteArray, comment);
        const Mods mods = luanti(comment + "\nfunction cut(n) end");
        const std::vector<ApiEntry> api = Query(mods.index).apiOf(mods.index.resolution().find(u"farm"_s));
        QCOMPARE(api.size(), 1U);
        QTEST(QString(api[0].signature() + u'|' + api[0].doc + u'|' + api[0].parameters.at(0).doc), "read");
    }

    void everyDefinitionsFileParses()
    {
        const QStringList files = Environment::filesOfPlugin(u"luanti"_s) + Environment::filesOfPlugin(u"factorio"_s);
        QVERIFY(files.size() >= 2);
        for (const QString& file : files) {
            const Result<SourceText> source = diskFiles()->readText(file);
            QVERIFY2(source && !syntax::parse(*source).error, qPrintable(file));
        }
        const Environment game({.files = Environment::filesOfPlugin(u"factorio"_s)});
        QCOMPARE(game.find(u"game"_s)->stages, QStringList{u"control"_s});
    }

    void listsUsesOnTheCommandLine()
    {
        const Mods mods = luanti("\n  wool.dye()");
        const QJsonObject found =
            test::runMortise({u"uses"_s, u"wool.dye"_s, u"--in"_s, mods.folder.path(), u"--format=json"_s}).json();
        QCOMPARE(found[u"definitions"].toArray().size(), 1);
        const QJsonObject use{{u"mod"_s, u"farm"_s}, {u"file"_s, u"farm/init.lua"_s}, {u"line"_s, 2}, {u"column"_s, 8}};
        QCOMPARE(found[u"uses"].toArray().first().toObject(), use);

        const test::Outcome unknown = test::runMortise({u"uses"_s, u"wool.dey"_s, u"--in"_s, mods.folder.path()});
        QCOMPARE(unknown.exit, 1);
        VERIFY_CONTAINS(unknown.err, u"Did you mean 'wool.dye'?"_s);
    }
};

MORTISE_TEST(QueryTest)
#include "QueryTest.moc"
