#include "model/FolderWatcher.h"
#include "support/Folder.h"
#include "support/Test.h"

#include <QSaveFile>
#include <QSignalSpy>

#include <sys/stat.h>

using namespace mortise;
using namespace mortise::test;

namespace {

QString ownIds(const Workspace& workspace, Mod::Origin origin = Mod::Origin::Workspace)
{
    QStringList ids;
    for (const ModPtr& mod : workspace.mods) {
        if (mod->origin == origin)
            ids.append(mod->id);
    }
    return ids.join(u' ');
}

} // namespace

class WorkspaceTest : public QObject {
    Q_OBJECT

private slots:
    void descendsUntilAMod()
    {
        const Folder folder{{"Packs/Core/a/a.ulmod", ""},
                            {"Packs/Core/a/inner/b.ulmod", ""},
                            {".git/c/c.ulmod", ""},
                            {"My Café!/d.ULMOD", ""},
                            {"My Café!/._d.ulmod", "junk"}};
        const WorkspacePtr workspace = folder.open();
        QCOMPARE(ownIds(*workspace), "My_Café_ a");
        QCOMPARE(workspace->mods[1]->pack, "Packs/Core");
        QVERIFY(workspace->mods[0]->diagnostics.empty());
    }

    void opensOneMod()
    {
        const Folder folder{{"m.ulmod", "MODULE_UNIQUEID: m"},
                            {"game-stubs.lua", ""},
                            {"a.lua", ""},
                            {"Z.LUA", ""},
                            {"scenes/s.lua", ""},
                            {"TESTS/t.lua", ""}};
        const WorkspacePtr workspace = folder.open();
        const Mod& mod = *workspace->mods[0];
        QCOMPARE(mod.scripts, (QStringList{folder.path("Z.LUA"), folder.path("a.lua")}));
        QCOMPARE(mod.scenes, QStringList{folder.path("scenes/s.lua")});
        QCOMPARE(mod.tests, QStringList{folder.path("TESTS/t.lua")});
        QCOMPARE(workspace->gameStubs, folder.path("game-stubs.lua"));
    }

    void followsLinksOnce()
    {
        const Folder outside{{"far/far.ulmod", ""}};
        const Folder folder{{"a/a.ulmod", ""}, {"a/main.lua", ""}, {".store/b/b.ulmod", ""}};
        const auto link = [&](const QString& target, const char* name) {
            return QFile::link(target, folder.path(name));
        };
        QVERIFY(link(folder.path(), "loop") && link(folder.path("a"), "twin") && link(folder.path("a"), "a/again"));
        QVERIFY(link(outside.path("far"), "far") && link(folder.path(".store/b"), "b") &&
                link(folder.path("self"), "self"));
        const WorkspacePtr workspace = folder.open();
        QCOMPARE(ownIds(*workspace), "a b far");
        QCOMPARE(workspace->mods[0]->sources.size(), 1);
        QCOMPARE(workspace->mods[0]->diagnostics.at(0).rule, "bad-link");
        QCOMPARE(workspace->diagnostics.size(), 2U);
    }

    void aLibraryMayHoldTheWorkspace()
    {
        const Folder folder{{"mine/mine.ulmod", ""}, {"theirs/theirs.ulmod", ""}};
        const auto inner = openWorkspace(folder.extensions().source(folder.path("mine"), {folder.path()}));
        QCOMPARE(ownIds(**inner), "mine");
        QCOMPARE(ownIds(**inner, Mod::Origin::Library), "theirs");
        const auto outer = openWorkspace(folder.extensions().source(folder.path(), {folder.path("theirs")}));
        QCOMPARE(ownIds(**outer), "mine");
    }

    void refusesWhatIsNoTextFile()
    {
        const Folder folder{{"big/big.ulmod", ""}, {"pipe/x", ""}, {"fine/fine.ulmod", ""}, {"broken.zip", "no zip"}};
        QVERIFY(QFile::resize(folder.path("big/big.ulmod"), 200 << 20));
        QCOMPARE(mkfifo(qPrintable(folder.path("pipe/pipe.ulmod")), 0600), 0);
        const WorkspacePtr workspace = folder.open();
        VERIFY_CONTAINS(workspace->mods[0]->manifestFault()->message, "200 MiB, over the limit of 16 MiB");
        QVERIFY(!workspace->mods[1]->manifestFault());
        VERIFY_CONTAINS(workspace->mods[2]->manifestFault()->message, "not a regular file");
        VERIFY_CONTAINS(workspace->diagnostics.at(0).message, "damaged");
    }

    void refreshKeepsUntouchedMods()
    {
        const Folder folder{{"a/a.ulmod", ""}, {"b/b.ulmod", ""}};
        const WorkspacePtr first = folder.open();
        const QString manifest = folder.path("a/a.ulmod");
        const WorkspacePtr second =
            *refreshWorkspace(*first, {manifest}, withBuffers(diskFiles(), {{manifest, "MODULE_NAME: A"}}));
        QCOMPARE(second->mods[0]->name, "A");
        QVERIFY(second->mods[1] == first->mods[1]);

        folder.write("c/c.ulmod", "");
        QVERIFY(QDir(folder.path("a")).removeRecursively());
        const WorkspacePtr third = *refreshWorkspace(*second, {folder.path("a"), folder.path("c")});
        QCOMPARE(ownIds(*third), "b c");
        QVERIFY(third->mods[0] == first->mods[1]);
    }

    void watcherSeesEveryWayOfSaving()
    {
        const Folder folder{{"a/main.lua", "1"}};
        const FolderWatcher watcher({folder.path()});
        QVERIFY(QSignalSpy(&watcher, &FolderWatcher::ready).wait(30'000));
        QStringList seen;
        connect(&watcher, &FolderWatcher::changed, [&](const QStringList& paths) { seen += paths; });
        const auto sees = [&](const char* name) {
            return QTest::qWaitFor([&] { return seen.removeAll(folder.path(name)) > 0; }, 30'000);
        };

        QSaveFile renamed(folder.path("a/main.lua"));
        QVERIFY(renamed.open(QIODevice::WriteOnly) && renamed.write("2") == 1 && renamed.commit());
        QVERIFY(sees("a/main.lua"));
        folder.write("a/main.lua", "3");
        QVERIFY(sees("a/main.lua"));
        folder.write("new/deep/x.lua", "");
        QVERIFY(sees("new"));
        folder.write("new/deep/x.lua", "4");
        QVERIFY(sees("new/deep/x.lua"));

        QFile slow(folder.path("a/slow.lua"));
        QVERIFY(slow.open(QIODevice::WriteOnly | QIODevice::Unbuffered) && slow.write("half") == 4);
        folder.write("a/main.lua", "5");
        QVERIFY(sees("a/main.lua"));
        QVERIFY(!seen.contains(slow.fileName()));
        slow.close();
        QVERIFY(sees("a/slow.lua"));
    }

    void watcherFollowsLinksAndReplacedFolders()
    {
        const Folder folder{{"mods/a/a.ulmod", ""}, {"mods/b/b.ulmod", ""}, {"src/main.lua", ""}, {".lib/x.lua", ""}};
        const auto link = [&](const char* name, const char* target) {
            QVERIFY(QFile::link(target, folder.path(name)));
        };
        link("hop.lua", "src/main.lua");
        link("mods/a/main.lua", "../../hop.lua");
        link("mods/a/late.lua", "../../build/out/late.lua");
        link("mods/a/lib", "../../.lib");
        link("mods/b/lib", "../../.lib");
        link("mods/a/b", "../b");
        link("mods/b/a", "../a");
        link("mods/a/self", "self");
        const FolderWatcher watcher({folder.path("mods")}, {folder.path("mods/.state")});
        QVERIFY(QSignalSpy(&watcher, &FolderWatcher::ready).wait(30'000));
        QStringList seen;
        connect(&watcher, &FolderWatcher::changed, [&](const QStringList& paths) { seen += paths; });
        const auto writingShows = [&](const char* written, const QStringList& names) {
            seen.clear();
            folder.write(written, "new");
            const auto isSeen = [&](const QString& name) { return seen.contains(folder.path(name)); };
            return QTest::qWaitFor([&] { return std::ranges::all_of(names, isSeen); }, 30'000);
        };

        QVERIFY(writingShows("src/main.lua", {"mods/a/main.lua"}));
        QVERIFY(writingShows(".lib/x.lua", {"mods/a/lib/x.lua", "mods/b/lib/x.lua"}));
        QVERIFY(writingShows("build/out/late.lua", {"mods/a/late.lua"}));
        QVERIFY(writingShows("build/out/late.lua", {"mods/a/late.lua"}));
        QVERIFY(writingShows("mods/.state/one", {"mods/.state"}));
        QVERIFY(writingShows("mods/.state/two", {"mods/.state/two"}));
        folder.write("src/unread.lua", "");
        QVERIFY(writingShows("mods/b/b.ulmod", {"mods/b/b.ulmod", "mods/a/b/b.ulmod"}));
        QVERIFY(seen.filter("unread").isEmpty());
        QVERIFY(QDir().rename(folder.path("mods"), folder.path("old")));
        QVERIFY(writingShows("mods/c/c.ulmod", {"mods"}));
        QVERIFY(writingShows("mods/c/c.ulmod", {"mods/c/c.ulmod"}));
    }
};

MORTISE_TEST(WorkspaceTest)
#include "WorkspaceTest.moc"
