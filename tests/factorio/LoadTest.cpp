#include "MadeUpGame.h"
#include "base/Files.h"
#include "support/Test.h"

#include <QRandomGenerator>

using namespace mortise;
using namespace mortise::content;
using namespace mortise::test;

namespace {

/// Such as "a changed stack_size data.lua:1", for each change.
QStringList changesOf(const LoadReport& report, const QString& kind, const QString& name)
{
    QStringList lines;
    for (const Entry& entry : report.entries) {
        for (const EntryChange& change : entry.kind == kind && entry.name == name ? entry.changes : Entry().changes) {
            const QString what = QStringList{"made", "changed", "removed"}[int(change.what)];
            const QString place = fileName(change.place.file) + ':' + QString::number(change.place.line);
            lines << (QStringList{change.mod, what} + change.fields + QStringList{place}).join(u' ');
        }
    }
    return lines;
}

QStringList unknownNamesOf(const LoadReport& report)
{
    QStringList lines;
    for (const UnknownName& unknown : report.unknownNames) {
        lines << u"%1 %2 in %3.%4 by %5:%6"_s.arg(unknown.kinds.first(), unknown.name, unknown.userName, unknown.field,
                                                  unknown.mod, QString::number(unknown.stack.at(0).line));
    }
    lines.sort();
    return lines;
}

} // namespace

/// What a load reports.
class LoadTest : public QObject {
    Q_OBJECT

private slots:
    void eachChangeHasItsModFieldsAndLine()
    {
        const MadeUpGame game;
        game.addMod("lib", {{"data.lua", "function double(recipe) recipe.ingredients[1].amount = 4 end"}});
        game.addMod("a", {{"data-updates.lua", "local saw = data.raw.recipe.saw\ndouble(saw)"},
                          {"data-final-fixes.lua", "\n\ntable.remove(data.raw.recipe.saw.ingredients)"}});
        game.addMod("b", {{"data.lua", "data.raw.item.plank.tint.r = 0\ndata.raw.technology.sawing = nil"},
                          {"data-updates.lua", R"(
            local glue = table.deepcopy(data.raw.fluid.glue)
            glue.sticky = {very = true}
            data:extend{glue, {type = "technology", name = "sawing"}})"},
                          {"data-final-fixes.lua", "rawset(data.raw.fluid.glue.sticky, 'very', false)"}});
        const LoadReport report = game.load();
        QCOMPARE(changesOf(report, "recipe", "saw"),
                 (QStringList{"base made data.lua:6", "a changed ingredients[1].amount data-updates.lua:2",
                              "a changed ingredients[2] data-final-fixes.lua:3"}));
        // The two share a table.
        QCOMPARE(changesOf(report, "item", "plank").mid(1), QStringList{"b changed tint.r data.lua:1"});
        QCOMPARE(changesOf(report, "tool", "saw").mid(1), QStringList{"b changed tint.r data.lua:1"});
        QCOMPARE(changesOf(report, "technology", "sawing").mid(1),
                 (QStringList{"b removed data.lua:2", "b made data-updates.lua:4"}));
        QCOMPARE(changesOf(report, "fluid", "glue").mid(1),
                 (QStringList{"b changed sticky data-updates.lua:2", "b changed sticky.very data-final-fixes.lua:1"}));
    }

    void whatEndsAsItWasIsNoChange()
    {
        const MadeUpGame game;
        game.addMod("a", {{"data.lua", R"(
            data.raw.item.plank.stack_size = 1
            data.raw.item.plank.stack_size = 50
            data.raw.item.plank.tint = {r = 1}
            data.raw = table.deepcopy(data.raw)
            collectgarbage())"},
                          {"data-updates.lua", "data.raw.tool.saw.me = data.raw.tool.saw data.raw.fluid = nil"},
                          {"data-final-fixes.lua", "data.raw.tool.saw.me.me.tint.r = 2"}});
        const LoadReport report = game.load();
        QCOMPARE(changesOf(report, "item", "plank").size(), 1);
        QCOMPARE(changesOf(report, "fluid", "glue").mid(1), QStringList{"a removed data-updates.lua:1"});
        QCOMPARE(changesOf(report, "tool", "saw").mid(1),
                 (QStringList{"a changed me data-updates.lua:1", "a changed tint.r data-final-fixes.lua:1"}));
    }

    /// Each mod makes random changes. Then it compares all of data.raw with a copy from before, and stores its answer.
    void changesAreThoseThatAFullComparisonFinds()
    {
        const MadeUpGame game;
        game.folder.write("data/core/data.lua", R"lua(
            local function tree(depth)
              local t = {}
              for _, key in ipairs{1, 2, "a", "b"} do t[key] = depth > 0 and math.random(3) > 1 and tree(depth - 1) or math.random(3) end
              return t
            end
            local function somewhere()
              local t = data.raw.thing["t" .. math.random(8)] or {}
              repeat
                local inner = t[({1, 2, "a", "b"})[math.random(4)]]
                t = type(inner) == "table" and inner or t
              until t ~= inner
              return t
            end
            local function holds(t, sought)
              for _, v in pairs(t) do if type(v) == "table" and holds(v, sought) then return true end end
              return t == sought
            end
            local function differences(a, b, path, found)
              if type(a) ~= "table" or type(b) ~= "table" then
                found[#found + 1] = a ~= b and path:gsub("^%.", "") or nil
                return found
              end
              for _, key in ipairs{1, 2, 3, 4, 5, 6, 7, 8, 9, "a", "b"} do
                differences(a[key], b[key], path .. (type(key) == "string" and "." .. key or "[" .. key .. "]"), found)
              end
              return found
            end
            data.raw.thing, data.raw.expected = {}, {}
            for i = 1, 8 do data.raw.thing["t" .. i] = tree(3) end
            function shake(mod)
              local before = table.deepcopy(data.raw.thing)
              for _ = 1, 6 do
                local t, other, how = somewhere(), somewhere(), math.random(8)
                if how == 1 then t.a = math.random(3)
                elseif how == 2 then t.b = tree(2)
                elseif how == 3 and not holds(other, t) then t.a = other
                elseif how == 4 and #t < 4 then table.insert(t, 1, tree(1))
                elseif how == 5 then table.remove(t, 1)
                elseif how == 6 then data.raw.thing["t" .. math.random(8)] = table.deepcopy(other)
                elseif how == 7 then data.raw.thing["t" .. math.random(8)] = other
                else collectgarbage() end
              end
              for name, old in pairs(before) do
                for _, field in ipairs(differences(old, data.raw.thing[name], "", {})) do
                  data.raw.expected[mod .. " " .. name .. " " .. field] = {}
                end
              end
            end)lua");
        for (int mod = 0; mod < 40; ++mod)
            game.addMod(u"m%1"_s.arg(mod), {{"data.lua", "shake('m" + QByteArray::number(mod) + "')"}});
        QStringList expected;
        QStringList found;
        for (const Entry& entry : game.load().entries) {
            if (entry.kind == "expected")
                expected << entry.name;
            for (const EntryChange& change : entry.changes) {
                for (const QString& field : change.fields)
                    found << change.mod + ' ' + entry.name + ' ' + field;
            }
        }
        expected.sort();
        found.sort();
        QVERIFY(expected.size() > 200);
        QCOMPARE(found, expected);
    }

    void unknownNamesLeadToWhoWroteThem()
    {
        const MadeUpGame game;
        game.addMod("a", {{"data.lua", R"(data:extend{
            {type = "recipe", name = "r", category = "no-category", results = {{type = "item", name = "saw"},
              {type = "fluid", name = "plank"}}},
            {type = "technology", name = "t", prerequisites = {"sawing", "gone"}},
            {type = "item", name = "i", place_result = "no-entity", subgroup = "", burnt_result = "of-new-type"},
            {type = "new-type", name = "of-new-type"},
            {type = "technology", name = "gone"},
            {type = "ammo", name = "dart", ammo_type = {action = {{action_delivery = {type = "projectile", projectile = "no-dart"}}}}},
            {type = "container", name = "box", corpse = "no-corpse", minable = {result = "unread", results = {}}}})"}});
        game.addMod("b", {{"data.lua", R"(data.raw.technology.gone = nil
            table.remove(data.raw.technology.t.prerequisites, 1)
            data.raw.technology.sawing.effects[1].recipe = "no-recipe"
            table.insert(data.raw.recipe.saw.ingredients, 1, {name = "no-item"}))"}});
        const LoadReport report = game.load();
        QVERIFY(!report.starts());
        QCOMPARE(unknownNamesOf(report),
                 (QStringList{"entity no-corpse in box.corpse by a:9",
                              "entity no-dart in dart.ammo_type.action[1].action_delivery.projectile by a:8",
                              "entity no-entity in i.place_result by a:5", "fluid plank in r.results[2].name by a:3",
                              "item no-item in saw.ingredients[1].name by b:4",
                              "recipe no-recipe in sawing.effects[1].recipe by b:3",
                              "recipe-category no-category in r.category by a:2",
                              "technology gone in t.prerequisites[1] by a:4"}));
    }

    void anErrorLeadsToItsLine_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QString>("message");
        QTest::newRow("in a library") << "data.lua" << QByteArray("\nfail()") << "__lib__/data.lua:1: no";
        QTest::newRow("syntax") << "data.lua" << QByteArray("\nx = = 1") << "unexpected symbol";
        QTest::newRow("a table") << "data.lua" << QByteArray("\nerror({})") << "a table value";
        QTest::newRow("recursion") << "data.lua" << QByteArray("\nlocal function f() f() end f()") << "stack overflow";
        QTest::newRow("requires itself") << "data.lua" << QByteArray("\nrequire('data')") << "stack overflow";
        QTest::newRow("no settings yet") << "settings.lua" << QByteArray("\nx = settings.startup")
                                         << "global 'settings'";
        QTest::newRow("bad setting") << "settings.lua"
                                     << QByteArray(
                                            "\ndata:extend{{type = 'int-setting', name = 'n', default_value = 1}}")
                                     << "setting_type";
    }

    void anErrorLeadsToItsLine()
    {
        QFETCH(QString, file);
        QFETCH(QByteArray, code);
        QFETCH(QString, message);
        const MadeUpGame game;
        game.addMod("lib", {{"data.lua", "function fail() error('no') end"}});
        game.addMod("z", {{file, code}});
        const LoadReport report = game.load();
        QCOMPARE(report.errors.size(), 1);
        VERIFY_CONTAINS(report.errors[0].message, message);
        QVERIFY(report.errors[0].place());
        QCOMPARE(report.errors[0].place()->file, game.mods() + "/z/" + file);
        QCOMPARE(report.errors[0].place()->line, 2);
        QVERIFY(report.entries.empty());
    }

    void severalLoadsGiveWhatEachGivesAlone_data()
    {
        QTest::addColumn<QByteArray>("inCore");
        QTest::newRow("shared") << QByteArray();
        QTest::newRow("reads mods") << QByteArray("if mods.a then data:extend{{type = 'item', name = 'for-a'}} end");
        QTest::newRow("reads flags") << QByteArray(
            "data:extend{{type = 'item', name = tostring(feature_flags.quality)}}");
    }

    void severalLoadsGiveWhatEachGivesAlone()
    {
        QFETCH(QByteArray, inCore);
        const MadeUpGame game;
        game.folder.write("data/core/data.lua", inCore);
        game.addMod("a", {{"data.lua", "data.raw.item.plank.stack_size = 1 left = true collectgarbage()"}});
        game.addMod("b", {{"data.lua", "data:extend{{type = 'item', name = tostring(left) .. math.random(1e6)}}"}});
        game.addMod("c", {{"data.lua", "assert(mods.b) data.raw.item.plank.burnt_result = 'varnish'"}});
        game.addMod("aa-first", {{"data.lua", "data:extend{{type = 'item', name = 'early'}}"}},
                    {{"dependencies", QJsonArray()}});
        const WorkspacePtr workspace = game.resolve()->workspace;
        QRandomGenerator random(19);
        LoadRequest request{.tracking = Tracking::Changes};
        while (request.setups.size() < 10) {
            Profile profile;
            for (const char* id : {"a", "b", "c", "quality", "aa-first", "aa-first"}) {
                if (random.bounded(2))
                    profile.disabled << id;
            }
            request.setups.push_back(mortise::resolve(workspace, profile));
        }
        const auto together = load(request);
        for (size_t at = 0; at < request.setups.size(); ++at)
            QVERIFY(together->at(at) == load({.setups = {request.setups[at]}, .tracking = Tracking::Changes})->front());
    }

    void aStuckLoadLeavesTheNextOneAlone()
    {
        const MadeUpGame game;
        game.addMod("a", {{"data.lua", "('a'):rep(200):find(('.-'):rep(20) .. 'b')"}});
        const ResolutionPtr all = game.resolve();
        const auto reports = load({.setups = {all, mortise::resolve(all->workspace, {.disabled = {"a"}})},
                                   .timeLimit = std::chrono::seconds(2)});
        QCOMPARE(reports->at(0).errors.at(0).mod, "a");
        VERIFY_CONTAINS(reports->at(0).errors.at(0).message, "still running after 2 s");
        QVERIFY(reports->at(1).starts());
    }

    void aLoadCanBeCancelled()
    {
        const MadeUpGame game;
        game.addMod("a", {{"data.lua", "while true do end"}});
        LoadRequest request{.setups = {game.resolve()}};
        request.progress = [&](int, const QString& mod) {
            if (mod == "a")
                request.cancellation.request();
        };
        const auto reports = load(request);
        QVERIFY(!reports);
        VERIFY_CONTAINS(reports.error(), "cancelled");
    }
};

MORTISE_TEST(LoadTest)
#include "LoadTest.moc"
