#include "support/Folder.h"
#include "support/Paths.h"
#include "support/Program.h"
#include "support/Test.h"

#include <filesystem>
#include <fstream>

using namespace mortise;
using namespace mortise::test;

namespace {

QByteArray withoutMark(const QString& text)
{
    return QStringEncoder(QStringEncoder::Utf16LE)(text);
}

/// Qt cannot name a file whose name is not UTF-8.
std::filesystem::path latin1Path(const Folder& folder, const QString& relative)
{
    return (folder.path().toUtf8() + '/' + relative.toLatin1()).toStdString();
}

} // namespace

/// What cannot give the clean file's result gets a message that names the cause.
class CausesTest : public QObject {
    Q_OBJECT

private slots:
    void checkNamesTheCause_data()
    {
        QTest::addColumn<QString>("path");
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        auto row = [count = 0](const char* path, const QByteArray& bytes, const char* cause) mutable {
            QTest::addRow("%d %s", ++count, path) << QString(path) << bytes << QString(cause);
        };
        for (const char* path : {"u/u.ulmod", "u/Services/s.ulservice", "u/main.lua", "l/mod.conf", "l/depends.txt",
                                 "f/info.json", "o/mod.toml", "o/main.rhai", "world.mt", "mod-list.json",
                                 "manifest.toml", "mortise-baseline.json", ".mortise/profiles/default.json"}) {
            row(path, withoutMark("a = 1\n"), "UTF-16 without a byte order mark");
            row(path, "\xFF\xFE" + withoutMark("a = 1\n") + "b = 2", "starts as UTF-16, but not all of it is");
        }

        row("u/u.ulmod", "MODULE_AUTHOR: Ren\xE9", "not UTF-8");
        row("u/u.ulmod", "MODULE_UNIQUEID: caf\xE9", "not UTF-8");
        row("u/u.ulmod", "MODULE_USES: caf\xE9", "not UTF-8");
        row("u/Services/s.ulservice", "return { id = 's', doc = 'caf\xE9' }", "not UTF-8");
        row("l/mod.conf", "title = Caf\xE9", "not UTF-8");
        row("f/info.json", "{\"name\": \"f\", \"author\": \"Ren\xE9\"}", "not UTF-8");
        row(".mortise/profiles/default.json", "{\"format\": 1, \"mods\": {}, \"note\": \"\xE9\"}", "Save it as UTF-8");
        row("o/mod.toml", "[oxidizer]\n# Caf\xE9\n", "utf-8");
        row("o/mod.toml", "[oxidizer]\rscript = 'main.rhai'\r", "\\r");

        row("u/u.ulmod", "MODULE_CONFLICTS: “l”", "[conflict]");
        row("u/u.ulmod", "MODULE_USES: \"time\"", "The game may take the quotes");
        row("u/u.ulmod", "MODULE_VERSION: 1,2", "will not compare as a version");
        row("u/Services/s.ulservice", "return { id = “s” }", "U+201C");
        row("u/main.lua", "x = 1\n\uFEFFy = 2", "byte order mark");
        row("u/main.lua", "x =\u00A01", "U+00A0");
        row("l/mod.conf", "optional_depends = “x”", "No mod can be called '“x”'");
        row("f/info.json", "{\n“name”: “f”}", "only straight quotes");
        row("world.mt", "load_mod_l = \"true\"", "which Luanti takes for false");
        row("f/info.json", "// mine\n{}", "JSON has no comments");
        row("f/info.json", "\r\n", "It is empty");
        row("mod-list.json", "{\"mods\":\u00A0[]}", "no-break space");

        row("u/Services/s.ulservice", "return { id = 's', Functions = {} }", "Did you mean 'functions'?");
        row("u/Services/s.ulservice", "return { id = 's', functions = { f = { Args = {} } } }", "Did you mean 'args'?");
        row("l/mod.conf", "Depends = x", "Did you mean 'depends'?");
        row("l/mod.conf", "optional-depends = x", "Did you mean 'optional_depends'?");
        row("l/mod.conf", "depends: x", "No '=' follows 'depends'");
        row("f/info.json", "{\"name\": \"f\", \"Dependencies\": []}", "Did you mean 'dependencies'?");
        row("mod-list.json", "{\"mods\": [{\"name\": \"f\", \"Enabled\": false}]}", "Did you mean 'enabled'?");
        row("mod-list.json", "{\"Mods\": []}", "a list called 'mods'");
        row(".mortise/profiles/default.json", "{\"format\": 1, \"mods\": {}, \"Providers\": {}}",
            "Did you mean 'providers'?");

        row("l/Mod.conf", "depends = absent", "requires the mod 'absent'");
        row("l/Depends.TXT", "absent", "requires the mod 'absent'");
        row("n/Init.lua", "", "on Linux it will miss 'Init.lua'");
        row("n/INFO.JSON", "{\"name\": \"n\"}", "on Linux it will miss 'INFO.JSON'");
        row("n/Mod.toml", "[oxidizer]\n", "on Linux it will miss 'Mod.toml'");
    }

    void checkNamesTheCause()
    {
        QFETCH(const QString, path);
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        if (path.endsWith(".rhai") && !hasRust())
            QSKIP("This build has no Rust.");
        const Folder folder{{"u/u.ulmod", ""},
                            {"l/init.lua", ""},
                            {"f/info.json", "{\"name\": \"f\"}"},
                            {"o/mod.toml", "[oxidizer]\nscript = 'main.rhai'\n"},
                            {"o/main.rhai", ""},
                            {path, bytes}};
        const Outcome outcome = runMortise({"check", folder.path(), "--fix"});
        VERIFY_CONTAINS(outcome.out + outcome.err, cause);
        QCOMPARE(folder.read(path), bytes);
    }

    void straySpacesAndAccentsChangeNothing_data()
    {
        QTest::addColumn<QByteArray>("manifest");
        QTest::newRow("spaces") << QByteArray("\t module_requirements\u00A0 =\u3000café\u200B ,\n");
        QTest::newRow("quotes") << QByteArray("MODULE_VERSION: '1.2'\nMODULE_REQUIREMENTS: “café”");
        QTest::newRow("two files joined") << QByteArray("\uFEFF\uFEFF# a\n\uFEFFMODULE_REQUIREMENTS: café");
        QTest::newRow("mixed line ends") << QByteArray("MODULE_NAME: a\rMODULE_REQUIREMENTS: café\r\r\n");
        QTest::newRow("accents apart") << QByteArray("MODULE_REQUIREMENTS: cafe\u0301\nMODULE_SCRIPTS: E\u0301.LUA");
    }

    void straySpacesAndAccentsChangeNothing()
    {
        QFETCH(const QByteArray, manifest);
        const Folder folder{{"a/a.ulmod", manifest}, {"a/é.lua", ""}, {"café/c.ulmod", ""}};
        const ResolutionPtr resolution = folder.resolve();
        QCOMPARE(resolution->order, (std::vector{1, 0}));
        QVERIFY(resolution->mod(0).diagnostics.empty());
    }

    void aListThatIsNotTextIsLeftAlone()
    {
        const Folder folder{{"a/init.lua", ""}};
        const Folder game{{"world.mt", withoutMark("gameid = x\n")}};
        VERIFY_CONTAINS(runMortise({"apply", "--in", folder.path(), "--to", game.path()}).err, "byte order mark");
        QCOMPARE(game.read("world.mt"), withoutMark("gameid = x\n"));
    }

    void namesThatAreNotUtf8AreReportedAndNeverLost()
    {
        const Folder folder{{"a/a.ulmod", ""}};
        const Folder game;
        std::filesystem::create_directory(latin1Path(folder, "café"));
        std::ofstream(latin1Path(folder, "a/é.png")) << "picture";
        VERIFY_CONTAINS(runMortise({"check", folder.path()}).out, "its name is not UTF-8");
        VERIFY_CONTAINS(runMortise({"install", folder.path("a"), "--in", game.path()}).err, "its name is not UTF-8");

        const QStringList apply{"apply", "--in", folder.path(), "--to", game.path()};
        VERIFY_CONTAINS(runMortise(apply).out, "names are not UTF-8");
        std::ofstream(latin1Path(game, "a/sauvé")) << "a saved game";
        QCOMPARE(runMortise({"remove", "a", "--in", folder.path()}).exit, 0);
        QCOMPARE(runMortise(apply).exit, 0);
        QVERIFY(!QFile::exists(game.path("a/a.ulmod")));
        QVERIFY(std::filesystem::remove(latin1Path(game, "a/sauvé")));

        QCOMPARE(runMortise({"undo", "--forget", "--in", folder.path()}).exit, 0);
        QCOMPARE(runMortise({"undo", "--in", folder.path()}).exit, 0);
        QVERIFY(std::filesystem::remove(latin1Path(folder, "a/é.png")));
        QVERIFY(std::filesystem::remove(latin1Path(folder, "café")));
    }
};

MORTISE_TEST(CausesTest)
#include "CausesTest.moc"
