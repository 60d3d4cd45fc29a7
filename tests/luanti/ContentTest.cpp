#include "Records.h"
#include "content/ContentLoader.h"

using namespace mortise;
using namespace mortise::content;
using test::Folder;

namespace {

LoadReport loaded(const Folder& mods, Tracking tracking)
{
    const Result<std::vector<LoadReport>> reports = load({.setups = {mods.resolve()}, .tracking = tracking});
    if (!reports)
        qFatal("%s", qPrintable(reports.error()));
    return reports->front();
}

/// Such as "a made 3; b changed groups.x 7", with the line of each change.
QString historyOf(const LoadReport& report, const QString& kind, const QString& name)
{
    QStringList changes;
    for (const Entry& entry : report.entries) {
        for (const EntryChange& change :
             entry.kind == kind && entry.name == name ? entry.changes : std::vector<EntryChange>()) {
            const QString what = QStringList{"made", "changed", "removed"}[int(change.what)];
            changes << (QStringList{change.mod, what} + change.fields << QString::number(change.place.line)).join(' ');
        }
    }
    return changes.join("; ");
}

} // namespace

class ContentTest : public QObject {
    Q_OBJECT

    test::OwnHome m_home;

private slots:
    void saysWhoMadeAndChangedWhat()
    {
        const Folder mods{{"a/init.lua",
                           "minetest.register_node('a:stone', { groups = { cracky = 3 }, tiles = { 'x.png' } })\n"
                           "minetest.register_craftitem('a:stick', {})\n"
                           "minetest.register_tool('a:pick', { description = 'Pick' })\n"
                           "minetest.register_craft({ output = 'a:pick', recipe = { { 'a:stick' } } })\n"
                           "minetest.register_entity('a:cow', {})\n"
                           "function make(name) minetest.register_craftitem(name, {}) end"},
                          {"b/mod.conf", "name = b\ndepends = a"},
                          {"b/init.lua", "local groups = minetest.registered_nodes['a:stone'].groups groups.soft = 1\n"
                                         "minetest.override_item('a:stone', { groups = groups, tiles = { 'y.png' } })\n"
                                         "minetest.register_alias_force('a:stick', 'a:pick')\n"
                                         "minetest.register_tool(':a:pick', { description = 'Better' })\n"
                                         "minetest.clear_craft({ output = 'a:pick' })\n"
                                         "make('b:gem')"},
                          {"c/mod.conf", "name = c\ndepends = b"},
                          {"c/init.lua", "minetest.registered_nodes['a:stone'].groups.cracky = 1"},
                          {"d/init.lua", "minetest.register_on_mods_loaded(function()\n"
                                         "minetest.override_item('b:gem', { stack_max = 5 }) end)"}};
        const LoadReport report = loaded(mods, Tracking::Changes);
        QVERIFY(report.starts());
        QCOMPARE(report.order, QStringList({"d", "a", "b", "c"}));
        QCOMPARE(historyOf(report, "node", "a:stone"),
                 "a made 1; b changed groups.soft tiles[1] 2; c changed groups.cracky 0");
        QCOMPARE(historyOf(report, "craftitem", "a:stick"), "a made 2; b removed 3");
        QCOMPARE(historyOf(report, "alias", "a:stick"), "b made 3");
        QCOMPARE(historyOf(report, "tool", "a:pick"), "a made 3; b changed description 4");
        QCOMPARE(historyOf(report, "recipe", "a:pick"), "a made 4; b removed 5");
        QCOMPARE(historyOf(report, "entity", "a:cow"), "a made 5");
        QCOMPARE(historyOf(report, "craftitem", "b:gem"), "b made 6; d changed stack_max 2");
        QCOMPARE(std::ranges::count(report.entries, "group:soft", &Entry::name), 1);
    }

    void findsNamesThatDoNotExist()
    {
        const Folder mods{{"a/init.lua", R"(minetest.register_node('a:ore', { drop = 'a:lmp 2', groups = { hard = 1 } })
            minetest.register_alias('old', 'a:ore') minetest.register_alias('older', 'absent:ore')
            minetest.register_craft({ output = 'a:ore 4', recipe = { { 'old', '', 'group:hard' }, { 'b:x', 'group:sft', '' } } })
            minetest.register_craft({ type = 'cooking', output = 'a:gone', recipe = 'a:ore' })
            minetest.clear_craft({ output = 'a:gone' })
            minetest.register_abm({ nodenames = { 'a:ore', 'absent:y', 'a:typo' }, action = function() end })
            minetest.register_ore({ ore_type = 'scatter', ore = 'a:or', wherein = 'a:ore' })
            minetest.register_node('a:bush', { drop = { items = { { items = { 'a:ore', 'a:berry' } } } } }))"}};
        QStringList found;
        for (const UnknownName& name : loaded(mods, Tracking::Names).unknownNames) {
            QCOMPARE(name.stack.at(0).file, mods.path("a/init.lua"));
            found << QStringList{name.name, name.kinds[0], name.userKind, name.field,
                                 QString::number(name.stack[0].line)}
                         .join(' ');
        }
        QCOMPARE(found, QStringList({"a:berry item node drop.items[1].items[2] 8", "a:lmp item node drop 1",
                                     "a:or node ore ore 7", "a:typo node abm nodenames[3] 6",
                                     "b:x item recipe recipe[2][1] 3", "group:sft group recipe recipe[2][2] 3"}));
    }

    void loadsExactlyEachSetup()
    {
        const Folder mods{{"z/init.lua", "z = {}"}, {"a/init.lua", "\nz.x = 1"}};
        const WorkspacePtr workspace = mods.open();
        const auto reports = load(
            {.setups = {resolve(workspace, {}), resolve(workspace, {.disabled = {"z"}})}, .tracking = Tracking::Start});
        QVERIFY(reports && reports->front().starts());
        const LoadError error = reports->back().errors.at(0);
        QCOMPARE(error.mod, "a");
        QCOMPARE(error.place()->file, mods.path("a/init.lua"));
        QCOMPARE(error.place()->line, 2);
    }

    void canBeCancelled()
    {
        const Folder mods{{"a/init.lua", "while true do end"}};
        LoadRequest request{.setups = {mods.resolve()}};
        request.progress = [&](int, const QString&) { request.cancellation.request(); };
        QVERIFY(!load(request));
    }
};

MORTISE_TEST(ContentTest)
#include "ContentTest.moc"
