#include "../lsp/Editor.h"
#include "Games.h"
#include "check/Analysis.h"
#include "content/Store.h"
#include "support/Test.h"

#include <QJsonDocument>

using namespace mortise;
using namespace mortise::test;

namespace {

constexpr auto mistypedRecipe = R"(core.register_craftitem("shop:till", {})
core.register_craft({
  output = "shop:till",
  recipe = { { "ores:ingto" } },
})
)";

/// Such as "unknown-name init.lua:4".
QString places(const Outcome& outcome)
{
    QStringList found;
    for (const QJsonValue one : outcome.json().value(u"diagnostics").toArray()) {
        if (one[u"rule"] == u"unknown-name"_s || one[u"rule"] == u"load-error"_s)
            found << u"%1 %2:%3"_s.arg(one[u"rule"].toString(), one[u"file"].toString().section(u'/', -2))
                         .arg(one[u"line"].toInt());
    }
    return found.join(u", ") + outcome.err;
}

Outcome runCheck(const QString& path, const QStringList& options)
{
    return runMortise(QStringList{"check", path, "--format=json"} + options);
}

} // namespace

class CommandsTest : public QObject {
    Q_OBJECT

private slots:
    void onlyLoadRunsTheMods()
    {
        const OreWorld world;
        world.addMod("shop", "local prices\nprices.ingot = 3\n");
        const Outcome loaded = runCheck(world.path(), {"--load"});
        QCOMPARE(places(loaded), "load-error shop/init.lua:2");
        QCOMPARE(loaded.exit, 1);
        QCOMPARE(places(runCheck(world.path(), {})), "");
    }

    void anUnknownNameIsAFindingLikeAnyOther()
    {
        const OreWorld world;
        world.write("games/g/mods/shop/mod.conf", "name = shop\ndepends = ores\n");
        world.write("games/g/mods/shop/init.lua", mistypedRecipe);
        const QString game = world.home.path(".minetest/games/g");
        const Outcome plain = runCheck(game, {"--load"});
        QCOMPARE(places(plain), "unknown-name shop/init.lua:4");
        VERIFY_CONTAINS(plain.out, "Did you mean 'ores:ingot'?");
        QCOMPARE(plain.exit, 0);
        QCOMPARE(runCheck(game, {"--load", "--deny=unknown-name"}).exit, 1);
        VERIFY_CONTAINS(runMortise({"check", game, "--load", "--format=sarif"}).out, "\"ruleId\": \"unknown-name\"");
        QCOMPARE(runMortise({"check", game, "--load", "--write-baseline"}).exit, 0);
        QCOMPARE(places(runCheck(game, {"--load"})), "");
    }

    void nodesOfThePastAreNoFaults()
    {
        const OreWorld world;
        world.addMod("old", R"(core.register_alias("rock", "ores:rock")
core.register_abm({ nodenames = { "ores:rock" }, interval = 1, chance = 1, action = function() end })
core.register_alias("pebble", "ores:pebble")
core.register_craft({ output = '"ores:ingot" 2', recipe = { { "ores:copper" } } }))");
        QCOMPARE(places(runCheck(world.path(), {"--load"})), "unknown-name old/init.lua:3");
    }

    void eachProvesAnUndeclaredDependency()
    {
        const OreWorld world;
        world.addMod("gems", "core.register_craftitem('gems:ruby', {})");
        world.addMod("rings", "core.register_craft({ output = 'ores:ingot', recipe = { { 'gems:ruby' } } })");
        world.addMod(
            "shop",
            "core.register_on_mods_loaded(function()\n  assert(core.registered_items['gems:' .. 'ruby'])\nend)");
        world.addMod("stall", "", "shop");
        QCOMPARE(places(runCheck(world.path(), {"--load"})), "");
        const Outcome each = runCheck(world.path(), {"--load", "--each"});
        QCOMPARE(places(each), "unknown-name rings/init.lua:1, load-error shop/init.lua:2");
        VERIFY_CONTAINS(each.out, "It comes from 'gems', which 'rings' does not require.");
        VERIFY_CONTAINS(each.out, "With only what it requires, 'shop' stops the game");
    }

    void blameTellsWhoChangedWhat()
    {
        const OreWorld world;
        world.addMod("soft", "core.override_item('ores:stone', { description = 'Chalk' })");
        world.addMod("softer", "core.override_item('ores:stone', { description = 'Foam' })", "soft");
        const QJsonArray changes = runMortise({"blame", "ores:stone", "--in", world.path(), "--format=json"})
                                       .json()
                                       .value(u"changes")
                                       .toArray();
        QStringList told;
        for (const QJsonValue one : changes)
            told << one[u"mod"].toString() + u' ' + one[u"what"].toString() + u' ' + one[u"fields"][0].toString();
        QCOMPARE(told, QStringList({"ores made ", "soft changed description", "softer changed description"}));
        VERIFY_CONTAINS(runMortise({"blame", "node/ores:stone", "--in", world.path()}).out,
                        "description is changed by soft and softer.");
        const Outcome mistyped = runMortise({"blame", "ores:stnoe", "--in", world.path()});
        QCOMPARE(mistyped.exit, 1);
        VERIFY_CONTAINS(mistyped.err, "Did you mean 'ores:stone'?");
    }

    void bisectFindsTheModsThatStopTheGameTogether()
    {
        const OreWorld world;
        for (const QByteArray name : {"a", "c", "e"})
            world.addMod(name, "");
        world.addMod("b", "ores.taxed = true");
        world.addMod("d", "core.register_on_mods_loaded(function() assert(not ores.taxed) end)");
        const QByteArray list = world.read("worlds/w/world.mt");
        const Outcome search = runMortise({"bisect", "--run", "--in", world.path()});
        QVERIFY2(search.out.contains(QRegularExpression("enabled together: (b and d|d and b)\\.")),
                 qPrintable(search.out + search.err));
        QCOMPARE(search.exit, 0);
        QCOMPARE(world.read("worlds/w/world.mt"), list);
        QCOMPARE(QDir(world.path()).entryList(QDir::Files), QStringList{"world.mt"});
    }

    void theLanguageServerFollowsALoadElsewhere()
    {
        const OreWorld world;
        const Folder mods{{"shop/mod.conf", "name = shop\ndepends = ores\n"}, {"shop/init.lua", mistypedRecipe}};
        const QStringList game{"--with", world.home.path(".minetest/games/g")};
        Editor editor(mods, {}, game);
        editor.type("shop/init.lua", mistypedRecipe);
        QCOMPARE(editor.diagnostics("shop/init.lua").size(), 0);

        QCOMPARE(places(runCheck(mods.path(), game + QStringList{"--load"})), "unknown-name shop/init.lua:4");
        QJsonArray published;
        for (int wait = 0; wait < 3 && published.isEmpty(); ++wait)
            published =
                editor.notification("textDocument/publishDiagnostics", "shop/init.lua")[u"diagnostics"].toArray();
        QCOMPARE(published.at(0)[u"code"].toString(), "unknown-name");
        const QJsonValue offered = editor.ask("textDocument/completion", editor.at("shop/init.lua", 3, 23));
        QCOMPARE(offered[u"items"][0][u"label"].toString(), "ores:ingot");
    }

    void anotherSettingOutdatesALoad()
    {
        const OreWorld world;
        world.addMod("shop", "assert(core.settings:get_bool('shop_open'))\n");
        QCOMPARE(places(runCheck(world.path(), {"--load"})), "load-error shop/init.lua:1");
        const auto keptErrors = [&] {
            const WorkspacePtr now = *openWorkspace(world.home.extensions().source(world.path()));
            const auto found = check::analyse(resolve(now, now->gameList), {.survey = content::recall(now->root)});
            return std::ranges::count(found->diagnostics, u"load-error"_s, &Diagnostic::rule);
        };
        QCOMPARE(keptErrors(), 1);
        world.write("minetest.conf", "shop_open = true\n");
        QCOMPARE(keptErrors(), 0);
    }

    void whatCannotBeLoadedIsRefused()
    {
        const Folder mods{{"a/a.ulmod", "id: a\nname: A\nversion: 1\n"}};
        const Outcome outcome = runCheck(mods.path(), {"--load"});
        QCOMPARE(outcome.exit, 2);
        VERIFY_CONTAINS(outcome.err, "holds no mods of a game that Mortise can load");
        VERIFY_CONTAINS(runCheck(mods.path(), {"--each"}).err, "--each needs --load");
        VERIFY_CONTAINS(runCheck(mods.path(), {"--load", "--watch"}).err, "cannot go with --load");
    }
};

MORTISE_TEST(CommandsTest)
#include "CommandsTest.moc"
