#include "MadeUpGame.h"
#include "support/Paths.h"
#include "support/Program.h"
#include "support/Test.h"

using namespace mortise;
using namespace mortise::test;

/// What the code of a mod finds around it.
class EnvironmentTest : public QObject {
    Q_OBJECT

    /// Each line is code, " --> " and what it gives.
    static void expect(const MadeUpGame& game, const QString& table)
    {
        const QStringList lines = table.trimmed().split(u'\n');
        QStringList codes;
        for (const QString& line : lines)
            codes << line.section(" --> ", 0, 0);
        const QStringList answers = game.evaluate(codes);
        QCOMPARE(answers.size(), lines.size());
        for (qsizetype at = 0; at < lines.size(); ++at)
            QCOMPARE(codes[at] + " --> " + answers[at], lines[at]);
    }

    static QString linesIn(const QString& name)
    {
        return QString::fromUtf8(*diskFiles()->read(sourcePath("tests/factorio/console/" + name + ".txt")));
    }

private slots:
    void pairsHasTheGamesOrder() { expect(MadeUpGame(), linesIn("tables")); }

    /// Collections in between make removed keys into dead ones.
    void tablesAgreeWithAModel()
    {
        QCOMPARE(MadeUpGame().evaluate({R"lua(
            local pool, steps = {true, false}, 0
            for i = 1, 30 do
              for _, key in ipairs{"s" .. i, ("long"):rep(12) .. i, i + 0.5, -i, 1020 + i, i, {}} do pool[#pool + 1] = key end
            end
            for round = 1, 20 do
              local t, values = {}, {}
              for step = 1, 400 do
                local at = math.random(#pool)
                local key = type(pool[at]) == "string" and pool[at]:upper():lower() or pool[at]
                values[at] = math.random(3) > 1 and step or nil
                t[key] = values[at]
                if step % 100 == 0 then collectgarbage() end
              end
              local count = 0
              for at, key in ipairs(pool) do
                assert(t[key] == values[at])
                count = count + (values[at] and 1 or 0)
              end
              assert(table_size(t) == count)
              for key in pairs(t) do
                t[key], count, steps = nil, count - 1, steps + 1
                if count % 40 == 0 then collectgarbage() end
              end
              assert(count == 0 and next(t) == nil)
            end
            return steps > 2000)lua"}),
                 QStringList{"true"});
    }

    void codeIsConfined() { expect(MadeUpGame(), linesIn("confinement")); }

    void theLibraryIsTheGames() { expect(MadeUpGame(), linesIn("library")); }

    void requireFollowsTheGamesRules()
    {
        const MadeUpGame game;
        game.addMod("lib", {{"tools.lua", "return require('inner')"}, {"inner.lua", "return 'lib'"}});
        game.addMod("a", {{"data.lua", "require('parts.first') once = require('count') + require('count.lua')"},
                          {"data-updates.lua", "again = require('count')"},
                          {"count.lua", "\xEF\xBB\xBF"
                                        "counted = (counted or 0) + 1 return counted"},
                          {"inner.lua", "return 'root'"},
                          {"only.lua", "return ..."},
                          {"v1.2/x.lua", "return 'dotted'"},
                          {"parts/inner.lua", "return 'beside'"},
                          {"parts/first.lua", R"(
                             found = {require("inner"), require("/inner"), require("only"), require("__lib__.tools"),
                                      require("v1.2/x"), require("util").from, require("__a__/parts/inner.lua")}
                             lost = {(pcall(require, "../only")), (pcall(require, "__absent__/x")),
                                     (pcall(require, "Only")), (pcall(require, "graphics/own"))})"}});
        expect(game, R"lua(
found --> ["beside","root","only","lib","dotted","core","beside"]
lost, once, again --> [[false,false,false,false],2,2]
require("__base__/graphics/saw").width --> 0
)lua");
        game.folder.write("data/core/graphics/logo.png", "");
        expect(game, R"lua((pcall(require, "__base__/graphics/saw")) --> false)lua");
    }

    void aDisabledModCannotBeRequired()
    {
        const MadeUpGame game;
        game.addMod("lib", {{"tools.lua", ""}});
        game.addMod("a", {{"data.lua", "require('__lib__/tools')"}});
        const ResolutionPtr all = game.resolve();
        const auto reports = content::load({.setups = {all, mortise::resolve(all->workspace, {.disabled = {"lib"}})}});
        QVERIFY(reports->at(0).starts());
        VERIFY_CONTAINS(reports->at(1).errors.at(0).message, "module __lib__/tools not found");
    }

    void aZippedModLoads()
    {
        const MadeUpGame game;
        game.addMod("a", {{"data.lua", "zipped = require('parts.one')"}, {"parts/one.lua", "return 'yes'"}});
        QCOMPARE(runMortise({"pack", game.mods() + "/a", "--out", game.folder.path("out")}).exit, 0);
        QVERIFY(QDir(game.mods() + "/a").removeRecursively());
        QVERIFY(QFile::copy(game.folder.path("out/a_2.0.7.zip"), game.mods() + "/a_2.0.7.zip"));
        expect(game, "zipped --> yes");
    }

    void settingsComeFromTheirStageAndTheStoredFile()
    {
        const MadeUpGame game;
        game.addMod("a", {{"settings.lua", R"(
            leaked = true
            data:extend{
              {type = "int-setting", name = "size", setting_type = "startup", default_value = 1},
              {type = "int-setting", name = "narrowed", setting_type = "startup", default_value = 1},
              {type = "string-setting", name = "word", setting_type = "startup", default_value = "plain"},
              {type = "color-setting", name = "tint", setting_type = "startup", default_value = {1, 0, 0}},
              {type = "bool-setting", name = "forced", setting_type = "startup", default_value = false},
              {type = "bool-setting", name = "later", setting_type = "runtime-global", default_value = false},
            })"},
                          {"settings-updates.lua", R"(
            data.raw["int-setting"].narrowed.maximum_value = 3
            data.raw["bool-setting"].forced.hidden = true
            data.raw["bool-setting"].forced.forced_value = true)"}});
        for (const char* name : {"size", "narrowed"})
            QCOMPARE(runMortise({"settings", name, "7", "--in", game.mods()}).exit, 0);
        expect(game, R"lua(
local s = settings.startup return s.size.value, s.narrowed.value, s.word.value, s.forced.value --> [7,1,"plain",true]
settings.startup.tint.value --> {"a":1,"b":0,"g":0,"r":1}
settings.startup.later, leaked, data.raw["int-setting"] --> [null,null,null]
)lua");

        game.folder.write("mods/mod-settings.dat", "cut");
        VERIFY_CONTAINS(game.load().errors.at(0).message, "mod-settings.dat is damaged");
    }
};

MORTISE_TEST(EnvironmentTest)
#include "EnvironmentTest.moc"
