#include "Fixtures.h"
#include "manage/install/Archive.h"
#include "platform/Charsets.h"
#include "platform/Disk.h"
#include "support/Paths.h"

#include <random>

using namespace mortise;
using namespace mortise::test;

using Entries = std::vector<ArchiveEntry>;
using Kind = ArchiveEntry::Kind;

class InstallTest : public QObject {
    Q_OBJECT

    Outcome install(const Folder& workspace, const QString& name, const Entries& entries) const
    {
        const platform::Utf8Locale locale;
        writeArchive(m_downloads.filePath(name), entries);
        return runMortise({u"install"_s, m_downloads.filePath(name), u"--in"_s, workspace.path()});
    }

    QTemporaryDir m_downloads;

private slots:
    void findsTheModsInAnyShape_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<Entries>("entries");
        QTest::addColumn<QString>("ids");
        QTest::addColumn<QString>("file");
        for (const QString& ending : {u"zip"_s, u"7z"_s, u"tar"_s, u"tar.gz"_s, u"tar.xz"_s})
            QTest::newRow(qPrintable(ending))
                << u"x."_s + ending
                << Entries{{"deep/er/m/m.ulmod", ""}, {"deep/er/m/größe 海.txt", "x"}, {"readme", ""}} << u"m"_s
                << u"m/größe 海.txt"_s;
        QTest::newRow("several") << u"x.zip"_s << Entries{{"p/a/a.ulmod", ""}, {"p/a-b/a.ulmod", ""}, {"p/a/f", "x"}}
                                 << u"a a-b"_s << u"a/f"_s;
        QTest::newRow("loose") << u"download (2).zip"_s << Entries{{"./tides.ulmod", ""}, {"./f", "x"}} << u"tides"_s
                               << u"tides/f"_s;
        QTest::newRow("backslashes") << u"x.tar"_s << Entries{{"m\\sub\\", ""}, {"m\\m.ulmod", ""}, {"m\\sub\\f", "x"}}
                                     << u"m"_s << u"m/sub/f"_s;
        QTest::newRow("macOS") << u"x.tar"_s
                               << Entries{{"m/m.ulmod", ""},
                                          {"m/._m.ulmod", "?"},
                                          {"__MACOSX/n/n.ulmod", "?"},
                                          {"m/e\xCC\x81", "x"}}
                               << u"m"_s << u"m/é"_s;
        QTest::newRow("links") << u"x.tar"_s
                               << Entries{{"m/m.ulmod", ""},
                                          {"m/f", "x"},
                                          {"m/g", "m/f", Kind::HardLink},
                                          {"m/sub/l", "../g", Kind::Link}}
                               << u"m"_s << u"m/sub/l"_s;
        QTest::newRow("branch") << u"x.zip"_s << Entries{{"mobs-master/init.lua", "x"}} << u"mobs"_s
                                << u"mobs/init.lua"_s;
        QTest::newRow("named by its manifest")
            << u"x.zip"_s
            << Entries{{"any/info.json",
                        "{\"name\": \"belts\", \"version\": \"1.0.0\", \"title\": \"B\", \"author\": \"A\"}"},
                       {"any/f", "x"}}
            << u"belts"_s << u"belts/f"_s;
    }

    void findsTheModsInAnyShape()
    {
        QFETCH(QString, name);
        QFETCH(Entries, entries);
        QFETCH(QString, ids);
        QFETCH(QString, file);
        const Folder folder;
        QCOMPARE(install(folder, name, entries).err, QString());
        QCOMPARE(loading(folder.path()), ids);
        QCOMPARE(folder.read(file), "x");
        QCOMPARE(manage(folder, u"undo"_s).exit, 0);
        QCOMPARE(snapshot(folder.path()), u"\n"_s);
    }

    void anOldZipsCodePageIsRead()
    {
        QCOMPARE(platform::fromCodePage437("gr\x94\xE1"
                                           "e"),
                 u"größe"_s);
    }

    void refusesBeforeAnythingChanges_data()
    {
        QTest::addColumn<Entries>("entries");
        QTest::addColumn<QString>("reason");
        const ArchiveEntry manifest{"m/m.ulmod", ""};
        QTest::newRow("up") << Entries{manifest, {"m/../../../../../f", ""}} << u"outside"_s;
        QTest::newRow("up by backslash") << Entries{manifest, {"..\\f", ""}} << u"outside"_s;
        QTest::newRow("absolute") << Entries{manifest, {m_downloads.filePath(u"f"_s).toUtf8(), ""}} << u"outside"_s;
        QTest::newRow("absolute link") << Entries{manifest, {"m/l", m_downloads.path().toUtf8(), Kind::Link}}
                                       << u"leads out"_s;
        QTest::newRow("link to a sibling") << Entries{manifest, {"m/l", "../n", Kind::Link}} << u"leads out"_s;
        QTest::newRow("link through a link")
            << Entries{manifest, {"m/here", ".", Kind::Link}, {"m/l", "here/../n", Kind::Link}} << u"leads out"_s;
        QTest::newRow("file through a link")
            << Entries{manifest, {"m/l", ".", Kind::Link}, {"m/l/f", ""}} << u"exists"_s;
        QTest::newRow("hard link") << Entries{manifest, {"m/l", "../f", Kind::HardLink}} << u"leads out"_s;
        QTest::newRow("no mod") << Entries{{"readme", ""}} << u"no mod"_s;
    }

    void refusesBeforeAnythingChanges()
    {
        QFETCH(Entries, entries);
        QFETCH(QString, reason);
        const Folder folder;
        const Outcome outcome = install(folder, u"x.tar"_s, entries);
        QCOMPARE(outcome.exit, 1);
        VERIFY_CONTAINS(outcome.err, reason);
        QVERIFY(QDir(folder.path()).isEmpty(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot));
        QVERIFY(!QFile::exists(m_downloads.filePath(u"f"_s)));
    }

    void limitsDamageProgressAndCancelling()
    {
        const Folder folder;
        const QString archive = folder.path(u"x.zip"_s);
        writeArchive(archive, {{"a", QByteArray(600, 'a')}, {"b", QByteArray(600, 'b')}});
        VERIFY_CONTAINS(unpack(archive, folder.path(u"1"_s), {.mostEntries = 1}).error(), u"more than 1 entries");
        VERIFY_CONTAINS(unpack(archive, folder.path(u"2"_s), {.mostBytes = 1024}).error(), u"holds more than");
        UnpackOptions options;
        options.progress = [&](double) { options.cancellation.request(); };
        VERIFY_CONTAINS(unpack(archive, folder.path(u"3"_s), options).error(), u"cancelled");
        folder.write(u"x.zip"_s, folder.read(u"x.zip"_s).chopped(40));
        VERIFY_CONTAINS(unpack(archive, folder.path(u"4"_s), {}).error(), u"not a whole");
    }

    void aDamagedArchiveIsRefusedOrGivesTheRightFiles_data()
    {
        QTest::addColumn<QString>("ending");
        for (const char* ending : {"zip", "7z", "tar", "tar.gz", "tar.bz2", "tar.xz", "tar.zst"})
            QTest::newRow(ending) << QString::fromLatin1(ending);
    }

    void aDamagedArchiveIsRefusedOrGivesTheRightFiles()
    {
        QFETCH(QString, ending);
        std::mt19937 random(1);
        const Folder folder;
        const QString name = u"x."_s + ending;
        QByteArray noise(2000, 0);
        std::ranges::generate(noise, [&] { return char(random()); });
        // A plain tar file has checksums only of its headers. libarchive writes zstd without any.
        if (ending == u"tar")
            writeArchive(folder.path(name), {{"m/a", ""}, {"m/b", ""}, {"m/c", ""}});
        else if (ending == u"tar.zst")
            QVERIFY(QFile::copy(sourcePath(u"tests/manage/archives/with-checksum.tar.zst"_s), folder.path(name)));
        else
            writeArchive(folder.path(name), {{"m/m.ulmod", "x"}, {"m/data", noise + QByteArray(260'000, 0)}});
        const auto contents = [&]() -> Result<QByteArray> {
            std::ignore = disk::remove(folder.path(u"out"_s));
            auto files = unpack(folder.path(name), folder.path(u"out"_s), {});
            if (!files)
                return files.failure();
            files->sort();
            QByteArray all;
            for (const QString& file : std::as_const(*files))
                all += file.toUtf8() + folder.read(u"out/"_s + file);
            return all;
        };
        const QByteArray whole = folder.read(name);
        const auto right = contents();
        QCOMPARE(right ? QString() : right.error(), QString());

        int refused = 0;
        for (int round = 0; round < 150; ++round) {
            QByteArray bytes = whole;
            // Half of the rounds aim at the ends, where names and checksums lie.
            const auto at =
                qsizetype(round % 2 ? random() % whole.size() : (whole.size() - 200 + random() % 400) % whole.size());
            if (round % 5 == 0)
                bytes.truncate(round % 10 ? at : at / 512 * 512);
            else
                bytes[at] = char(bytes[at] ^ 1 << random() % 8);
            folder.write(name, bytes);
            const auto got = contents();
            refused += got ? 0 : 1;
            QVERIFY2(!got || *got == *right, qPrintable(u"round %1, byte %2"_s.arg(round).arg(at)));
        }
        QVERIFY(refused > 30);
    }

    void tooManyEntriesAreRefusedBeforeMostAreWritten()
    {
        Entries entries;
        for (int i = 0; i < 4000; ++i)
            entries.push_back({QByteArray::number(i), "x"});
        for (const QString& name : {u"x.zip"_s, u"x.tar.gz"_s, u"x.7z"_s}) {
            const Folder folder;
            writeArchive(folder.path(name), entries);
            VERIFY_CONTAINS(unpack(folder.path(name), folder.path(u"out"_s), {.mostEntries = 3999}).error(),
                            u"more than 3999");
            QVERIFY(QDir(folder.path(u"out"_s)).entryList(QDir::Files).size() < 2000);
        }
    }

    void privateFilesStayPrivate()
    {
        const Folder folder;
        const Folder source{{u"m/m.ulmod"_s, ""}, {u"m/key"_s, ""}, {u"m/keys/a"_s, ""}};
        const Folder game;
        for (const QString& name : {u"m/key"_s, u"m/keys"_s})
            disk::restrictTo(source.path(name), 0);
        manage(folder, u"install "_s + source.path(u"m"_s));
        manage(folder, u"apply --to "_s + game.path());
        folder.write(u"m/more/b"_s, "");
        disk::restrictTo(folder.path(u"m/more"_s), 0);
        manage(folder, u"apply --to "_s + game.path());
        for (const QString& name : {u"m/key"_s, u"m/keys"_s, u"m/more"_s})
            QVERIFY(disk::exists(game.path(name)) && disk::isPrivate(game.path(name)));

        manage(folder, u"disable m"_s);
        disk::restrictTo(folder.path(u".mortise/profiles/default.json"_s), 0);
        for (const QString& command :
             {u"enable m"_s, u"profile copy default b"_s, u"profile export b "_s + folder.path(u"b"_s)})
            QCOMPARE(manage(folder, command).exit, 0);
        for (const QString& name : {u".mortise/last-good/default.json"_s, u".mortise/profiles/b.json"_s, u"b"_s})
            QVERIFY(disk::isPrivate(folder.path(name)));
    }

    void anUpdateKeepsTheUsersRepositoryWhole()
    {
        const Folder folder{
            {u"m/m.ulmod"_s, ""}, {u"m/main.lua"_s, "mine"}, {u"m/same"_s, ""}, {u"m/.git/HEAD"_s, "mine"}};
        QVERIFY(disk::makeFolders(folder.path(u"m/.git/refs/tags"_s)));
        const QString repository = snapshot(folder.path(u"m/.git"_s));
        const Entries entries{
            {"m/m.ulmod", ""}, {"m/main.lua", "new"}, {"m/same", ""}, {"m/.git/HEAD", ""}, {"m/.git/index", ""}};
        VERIFY_CONTAINS(install(folder, u"x.tar"_s, entries).out, u"edits of yours in them will go: main.lua.");
        QCOMPARE(snapshot(folder.path(u"m/.git"_s)), repository);

        // Saving the same bytes again is no edit.
        folder.write(u"m/main.lua"_s, "new");
        QVERIFY(!install(folder, u"x.tar"_s, {{"m/m.ulmod", ""}, {"m/main.lua", "newer"}}).out.contains(u"main.lua"));
        QCOMPARE(snapshot(folder.path(u"m/.git"_s)), repository);
    }

    void installsAFolderAndEnablesWhatItNeeds()
    {
        const Folder folder;
        const Folder source;
        writeMod(folder, u"sea"_s, {}, {u"tides:1"_s});
        manage(folder, u"disable sea"_s);
        writeMod(source, u"boat"_s, "MODULE_SERVICES: tides");
        QCOMPARE(manage(folder, u"install "_s + source.path(u"boat"_s)).exit, 0);
        QCOMPARE(loading(folder.path()), u"boat sea"_s);
        QCOMPARE(snapshot(folder.path(u"boat"_s)), snapshot(source.path(u"boat"_s)));
    }

    void aNewModNeverPushesOutOneThatLoads()
    {
        const Folder folder;
        writeMod(folder, u"old"_s, "MODULE_CONFLICTS: m");
        VERIFY_CONTAINS(install(folder, u"x.zip"_s, {{"m/m.ulmod", ""}}).out, u"'old' cannot load beside 'm'.");
        QCOMPARE(loading(folder.path()), u"old"_s);
    }

    void anUpdateKeepsOrListsTheUsersFiles()
    {
        const Folder folder{{u"pack/m/m.ulmod"_s, "MODULE_VERSION: 1"}, {u"pack/m/unknown"_s, ""}};
        VERIFY_CONTAINS(install(folder, u"2.zip"_s, {{"m/m.ulmod", "MODULE_VERSION: 2"}, {"m/dropped", ""}}).out,
                        u"in case you added them: unknown.");
        folder.write(u"pack/m/saves/mine"_s, "mine");
        folder.write(u"pack/m/taken"_s, "mine");
        folder.write(u"pack/m/dropped"_s, "edited");
        const QString before = snapshot(folder.path());
        const QString out =
            install(folder, u"3.zip"_s, {{"m/m.ulmod", "MODULE_VERSION: 3"}, {"m/taken", "theirs"}}).out;
        VERIFY_CONTAINS(out, u"the edits will go: dropped.");
        VERIFY_CONTAINS(out, u"From version 2 to 3.");
        VERIFY_CONTAINS(out, u"replaces files that you added: taken.");
        QCOMPARE(folder.read(u"pack/m/saves/mine"_s), "mine");
        QVERIFY(!QFile::exists(folder.path(u"pack/m/dropped"_s)));
        manage(folder, u"undo"_s);
        QCOMPARE(snapshot(folder.path()), before);
    }

    void removingTakesOnlyTheLinkAndDisablesWhatFalls()
    {
        const Folder folder;
        const Folder checkout;
        writeMod(checkout, u"lib"_s);
        writeMod(checkout, u"pack/inner"_s);
        QVERIFY(QFile::link(checkout.path(u"lib"_s), folder.path(u"lib"_s)) &&
                QFile::link(checkout.path(u"pack"_s), folder.path(u"pack"_s)));
        writeMod(folder, u"user"_s, "MODULE_REQUIREMENTS: lib");
        const QString before = snapshot(checkout.path());
        VERIFY_CONTAINS(manage(folder, u"remove lib"_s).out, u"user  It requires 'lib'.");
        VERIFY_CONTAINS(manage(folder, u"remove inner"_s).err, u"behind the link");
        QCOMPARE(snapshot(checkout.path()), before);
        QCOMPARE(runMortise({u"resolve"_s, folder.path()}).exit, 0);
        manage(folder, u"undo"_s);
        QCOMPARE(loading(folder.path()), u"inner lib user"_s);
    }
};

MORTISE_TEST(InstallTest)
#include "InstallTest.moc"
