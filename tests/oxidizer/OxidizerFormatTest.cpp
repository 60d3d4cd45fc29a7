#include "Peers.h"
#include "support/Program.h"

using namespace mortise;
using namespace mortise::test;

class OxidizerFormatTest : public QObject {
    Q_OBJECT

private slots:
    void readsTheGamesListBesideTheModsFolder()
    {
        const Folder folder{
            {"manifest.toml", "[[mods]]\nid = 'off'\nenabled = false\n[[mods]]\nid = 'on'\nenabled = true"},
            {"mods/off/mod.toml", "[oxidizer]"},
            {"mods/on/mod.toml", "[oxidizer]"},
            {"mods/unlisted/mod.toml", "[oxidizer]"}};
        for (const QString& path : {folder.path(), folder.path("mods")})
            QCOMPARE(runMortise({"resolve", path, "--format", "json"}).json()["order"].toArray(),
                     QJsonArray({"on", "unlisted"}));

        folder.write("manifest.toml", "\n[[mods]\n");
        VERIFY_CONTAINS(folder.open()->diagnostics.at(0).message, "line 2");
    }

    void readsAManifestInOtherLetterCase()
    {
        const Folder folder{{"a/Mod.toml", "[oxidizer]\nversion = '1.5'"}};
        const ModPtr mod = folder.open()->mods.at(0);
        QCOMPARE(mod->version.text(), "1.5");
        VERIFY_CONTAINS(mod->diagnostics.at(0).message, "Rename the file");
    }

    void writesTheGamesList_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("new") << ""_ba
                             << "[[mods]]\nid = \"a\"\nenabled = false\n\n[[mods]]\nid = \"b\"\nenabled = true\n"_ba;
        QTest::newRow("kept as it is")
            << "# \xc3\xa9\r\n[[mods]]\r\nid = 'Core'\r\n[[mods]]\r\nid = 'b'\r\nenabled=false # why\r\n[[mods]]\r\nid = 'a' # mine\r\nx = 1\r\n"_ba
            << "# \xc3\xa9\r\n[[mods]]\r\nid = 'Core'\r\n[[mods]]\r\nid = 'b'\r\nenabled=true # why\r\n[[mods]]\r\nid = 'a' # mine\r\nenabled = false\r\nx = 1\r\n"_ba;
        QTest::newRow("no last line end")
            << "[[mods]]\nid = 'a'"_ba
            << "[[mods]]\nid = 'a'\nenabled = false\n\n[[mods]]\nid = \"b\"\nenabled = true"_ba;
        QTest::newRow("inline")
            << "mods = [{ n = '\xc3\xa9', id = 'a' }]\n"_ba
            << "mods = [{ id = \"b\", enabled = true }, { n = '\xc3\xa9', id = 'a', enabled = false }]\n"_ba;
        QTest::newRow("broken") << "[[mods"_ba << QByteArray();
        QTest::newRow("not a list") << "mods = 1"_ba << QByteArray();
    }

    void writesTheGamesList()
    {
        QFETCH(const QByteArray, before);
        QFETCH(const QByteArray, after);
        const Folder folder{{"a/mod.toml", "[oxidizer]"}, {"b/mod.toml", "[oxidizer]"}};
        const WorkspacePtr workspace = folder.open();
        const std::vector<ListedMod> mods{{workspace->mods[0].get(), false}, {workspace->mods[1].get(), true}};
        const auto write = [&](const QByteArray& old) {
            const auto text = workspace->mods[0]->format->writeGameList(SourceText("manifest.toml", old), mods);
            return text ? *text : QByteArray();
        };
        QCOMPARE(write(before), after);
        if (!after.isEmpty())
            QCOMPARE(write(after), after);
    }

    void appliesAProfileToTheListBesideTheModsFolder()
    {
        const Folder folder{{"manifest.toml", "[[mods]]\nid = 'a'\nenabled = true\n"},
                            {"mods/a/mod.toml", "[oxidizer]"}};
        const QString mods = folder.path("mods");
        QCOMPARE(runMortise({"disable", "a", "--in", mods}).exit, 0);
        QCOMPARE(runMortise({"apply", "--in", mods, "--to", mods}).exit, 0);
        QCOMPARE(folder.read("manifest.toml"), "[[mods]]\nid = 'a'\nenabled = false\n");
        QVERIFY(!QFile::exists(folder.path("mods/manifest.toml")));
    }

    void aKeyOfAMillionPartsIsRefused()
    {
        const Folder folder{{"a/mod.toml", "a." + QByteArray("a.").repeated(1'000'000) + "a = 1"}};
        QVERIFY(folder.open()->mods.at(0)->manifestFault());
    }

    void withoutTheShimARhaiModSaysHowToGetIt()
    {
        const Folder folder{{"mods/a/mod.toml", "[oxidizer]\nscript = 'main.rhai'"},
                            {"mods/a/main.rhai", "fn init() {}"}};
        for (const QString file : {"bin/mortise", "lib/mortise/oxidizer.so", "lib/mortise/shared/libmortise-core.so"})
            folder.write(file, builtFile(file));
        QVERIFY(QDir().mkpath(folder.path("share/mortise/bundled")));
        QVERIFY(QFile::setPermissions(folder.path("bin/mortise"), QFile::ReadOwner | QFile::ExeOwner));
        const Outcome run = runProgram(folder.path("bin/mortise"), {"run", folder.path("mods"), "--format", "json"});
        QCOMPARE(run.exit, 1);
        VERIFY_CONTAINS(run.out, "install Rust");
        QCOMPARE(runProgram(folder.path("bin/mortise"), {"check", folder.path("mods")}).exit, 0);
    }
};

MORTISE_TEST(OxidizerFormatTest)
#include "OxidizerFormatTest.moc"
