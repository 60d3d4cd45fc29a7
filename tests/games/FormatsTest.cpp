#include "support/Folder.h"
#include "support/Program.h"
#include "support/Test.h"

using namespace mortise;
using namespace mortise::test;

class FormatsTest : public QObject {
    Q_OBJECT

private slots:
    void declaresAnOptionalDependency_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("after");
        const auto row = [](const char* name, const char* file, const QByteArray& before, const QByteArray& after) {
            QTest::newRow(name) << file << before << after;
        };
        const QByteArray identity = "\"name\": \"m\", \"version\": \"1.0.0\", \"title\": \"T\", \"author\": \"A\"";
        row("ulmod list", "m.ulmod", "module_uses = a  # why\n", "module_uses = a, x  # why\n");
        row("ulmod empty list", "m.ulmod", "MODULE_USES:\r\n", "MODULE_USES: x\r\n");
        row("ulmod new key", "m.ulmod", "A: 1\r\nB: 2", "A: 1\r\nB: 2\r\nMODULE_USES: x");
        row("luanti list", "mod.conf", "optional_depends = a\n", "optional_depends = a, x\n");
        row("luanti new key", "mod.conf", "depends = a\n", "depends = a\noptional_depends = x\n");
        row("luanti long list", "mod.conf", "optional_depends = \"\"\"\na,\n\"\"\"\n",
            "optional_depends = \"\"\"\na, x\n\"\"\"\n");
        row("luanti empty long list", "mod.conf", "optional_depends = \"\"\"\n\"\"\"\n",
            "optional_depends = \"\"\"\nx\n\"\"\"\n");
        row("luanti old file", "depends.txt", "a\r\n", "a\r\nx?\r\n");
        row("factorio list", "info.json", "{\"dependencies\": [\n\t\"a\"\n], " + identity + "}",
            "{\"dependencies\": [\n\t\"a\",\n\t\"? x\"\n], " + identity + "}");
        row("factorio empty list", "info.json", "{" + identity + ", \"dependencies\": []}",
            "{" + identity + ", \"dependencies\": [\"? x\"]}");
        row("factorio no list", "info.json", "{" + identity + ", \"a\": {\"b\": \"]\"}}",
            "{" + identity + ", \"a\": {\"b\": \"]\"}, \"dependencies\": [\"base\", \"? x\"]}");
    }

    void declaresAnOptionalDependency()
    {
        QFETCH(const QString, file);
        QFETCH(QByteArray, before);
        QFETCH(const QByteArray, after);
        const Folder folder{{"m/init.lua", ""}, {"m/" + file, before}};
        const WorkspacePtr workspace = folder.open();
        const Mod& mod = *workspace->mods[0];
        const auto target = file.endsWith(u".ulmod") ? Dependency::Target::Service : Dependency::Target::Mod;
        const auto edit = mod.format->declare(*workspace->files, mod, {target, Dependency::Need::Optional, "x"});
        QVERIFY(edit);
        QCOMPARE(edit->file, folder.path("m/" + file));
        QCOMPARE(before.replace(edit->span.begin, edit->span.size(), edit->replacement), after);
        folder.write("m/" + file, after);
        QVERIFY(folder.open()->mods[0]->dependency(target, u"x"));
    }

    void readsAZipInPlace()
    {
        const Folder unpacked{{"any-name/info.json", "{\"name\": \"rails\", \"version\": \"1.2.0\", \"title\": \"T\", "
                                                     "\"author\": \"A\", \"dependencies\": [\"base\"]}"},
                              {"any-name/lib/é.lua", "return 1"}};
        const Folder folder;
        for (const char* name : {"rails_1.2.0.zip", "wrong.zip"})
            QCOMPARE(runProgram("python3", {"-m", "zipfile", "-c", folder.path(name), unpacked.path("any-name")}).exit,
                     0);
        const WorkspacePtr workspace = folder.open();
        const Mod& mod = *workspace->mods[0];
        QVERIFY(mod.diagnostics.empty());
        QCOMPARE(mod.sources, QStringList{folder.path("rails_1.2.0.zip/any-name/lib/é.lua")});
        QCOMPARE(*workspace->files->read(mod.sources[0]), "return 1");
        QVERIFY(!mod.format->declare(*workspace->files, mod, {.name = "x"}));
        VERIFY_CONTAINS(workspace->mods[1]->manifestFault()->message, "rails_1.2.0.zip");
    }

    void aCheckoutMayHaveAnyName()
    {
        const Folder folder{
            {"info.json", "{\"name\": \"rails\", \"version\": \"1.0.0\", \"title\": \"T\", \"author\": \"A\"}"}};
        QCOMPARE(folder.resolve()->order.size(), 1U);
    }
};

MORTISE_TEST(FormatsTest)
#include "FormatsTest.moc"
