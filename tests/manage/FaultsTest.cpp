#include "Fixtures.h"
#include "change/History.h"
#include "manage/apply/Apply.h"
#include "platform/Disk.h"

using namespace mortise;
using namespace mortise::test;

/// Each command is killed, and has a write fail, at each of its steps.
class FaultsTest : public QObject {
    Q_OBJECT

    /// `command` is tried on two mods, after `prepare`. FAR in it stands for a folder on another file system.
    static QString tryCommand(const QString& command, const std::function<void(const TwoDisks&)>& prepare = {})
    {
        return tryEveryFault([&](const TwoDisks& disks) {
            writeMod(disks.workspace, u"lib"_s);
            writeMod(disks.workspace, u"user"_s, "MODULE_REQUIREMENTS: lib");
            if (prepare)
                prepare(disks);
            return QString(command).replace(u"FAR"_s, disks.far.path()).split(u' ')
                   << u"--in"_s << disks.workspace.path();
        });
    }

private slots:
    void install()
    {
        QCOMPARE(tryCommand(u"install FAR/x.tar"_s,
                            [](const TwoDisks& disks) {
                                writeArchive(disks.far.filePath(u"x.tar"_s), {{"m/m.ulmod", "MODULE_VERSION: 1"}});
                            }),
                 QString());
    }

    void update()
    {
        QCOMPARE(tryCommand(u"install FAR/x.tar"_s,
                            [](const TwoDisks& disks) {
                                disks.workspace.write(u".mortise/installed/lib.json"_s,
                                                      "{\"format\": 1, \"files\": [\"lib.ulmod\"]}");
                                disks.workspace.write(u"lib/mine"_s, "mine");
                                writeArchive(disks.far.filePath(u"x.tar"_s), {{"lib/lib.ulmod", "MODULE_VERSION: 2"}});
                            }),
                 QString());
    }

    void remove() { QCOMPARE(tryCommand(u"remove lib"_s), QString()); }

    void saveAProfile()
    {
        QCOMPARE(tryCommand(u"disable lib"_s,
                            [](const TwoDisks& disks) {
                                disks.workspace.write(u".mortise/profiles/default.json"_s,
                                                      "{\"format\": 1, \"mods\": {}}");
                            }),
                 QString());
    }

    void changeAWorld_data()
    {
        QTest::addColumn<QString>("command");
        QTest::newRow("install") << u"install FAR/pack.tar"_s;
        QTest::newRow("remove") << u"remove a"_s;
        QTest::newRow("switch") << u"profile switch none"_s;
    }

    /// Its add-ons lie on another file system.
    void changeAWorld()
    {
        QFETCH(QString, command);
        const auto forget = qScopeGuard([] { qunsetenv("LUANTI_USER_PATH"); });
        QCOMPARE(tryEveryFault([&](const TwoDisks& disks) {
                     const Folder& world = disks.workspace;
                     world.write(u"world.mt"_s, "gameid = g\nload_mod_a = true\n");
                     world.write(u".mortise/profiles/none.json"_s, R"({"format": 1, "mods": {"a": "disabled"}})");
                     for (const QString& file : {u"games/g/game.conf"_s, u"mods/a/init.lua"_s}) {
                         std::ignore = disk::makeFolders(parentFolder(disks.far.filePath(file)));
                         std::ignore = disk::createFile(disks.far.filePath(file), {});
                     }
                     writeArchive(disks.far.filePath(u"pack.tar"_s), {{"p/modpack.txt", ""}, {"p/b/init.lua", ""}});
                     qputenv("LUANTI_USER_PATH", disks.far.path().toUtf8());
                     return QString(command).replace(u"FAR"_s, disks.far.path()).split(u' ') +
                            QStringList{u"--in"_s, world.path()};
                 }),
                 QString());
    }

    void applyToAnotherFileSystem()
    {
        QCOMPARE(tryCommand(u"apply --to FAR"_s,
                            [](const TwoDisks& disks) {
                                const Folder& workspace = disks.workspace;
                                std::ignore = History(workspace.path())
                                                  .apply(applying({{}, workspace.resolve()}, disks.far.path())->change);
                                QDir(workspace.path(u"user"_s)).removeRecursively();
                                writeMod(workspace, u"lib"_s, "MODULE_VERSION: 2");
                                writeMod(workspace, u"new"_s);
                            }),
                 QString());
    }
};

MORTISE_TEST(FaultsTest)
#include "FaultsTest.moc"
