#include "../authoring/Harbour.h"
#include "Editor.h"
#include "Mods.h"
#include "change/History.h"
#include "markup/Markdown.h"
#include "markup/ToMarkdown.h"
#include "model/StoredLibraries.h"
#include "support/Test.h"

#include <QJsonDocument>
#include <QRandomGenerator>

using namespace mortise;
using namespace mortise::test;

namespace {

QString column(const QJsonValue& list, QStringView key)
{
    QStringList values;
    for (const QJsonValue item : list.toArray())
        values += item[key].toString();
    return values.join(u'|');
}

QJsonObject takesFileOperations()
{
    return json(
        "{'workspace': {'workspaceEdit': {'documentChanges': true, 'resourceOperations': ['create', 'rename']}}}");
}

/// Makes a workspace edit on disk, as an editor that counts in UTF-16 would.
void apply(const QJsonValue& edit)
{
    const auto path = [](const QJsonValue& uri) { return QUrl(uri.toString()).toLocalFile(); };
    for (const QJsonValue step : edit[u"documentChanges"].toArray()) {
        if (step[u"kind"] == "rename")
            QVERIFY(QDir().rename(path(step[u"oldUri"]), path(step[u"newUri"])));
        if (step[u"kind"].isString())
            continue;
        QFile file(path(step[u"textDocument"][u"uri"]));
        QVERIFY(file.open(QIODevice::ReadWrite));
        QString text = QString::fromUtf8(file.readAll());
        const auto offset = [&](const QJsonValue& position) {
            const int line = position[u"line"].toInt();
            return (line ? text.section(u'\n', 0, line - 1).size() + 1 : 0) + position[u"character"].toInt();
        };
        for (QJsonArray edits = step[u"edits"].toArray(); !edits.isEmpty();) {
            const QJsonValue one = edits.takeAt(edits.size() - 1);
            const qsizetype start = offset(one[u"range"][u"start"]);
            text.replace(start, offset(one[u"range"][u"end"]) - start, one[u"newText"].toString());
        }
        QVERIFY(file.resize(0) && file.write(text.toUtf8()) >= 0);
    }
}

} // namespace

class FeaturesTest : public QObject {
    Q_OBJECT

private slots:
    void findingsFollowUnsavedText()
    {
        const Mods mods;
        Editor editor(mods);
        editor.type("boat/init.lua", "local ok\nlocal = 1\n");
        const QJsonValue finding = editor.diagnostics("boat/init.lua").at(0);
        QCOMPARE(finding[u"code"], "syntax-error");
        QCOMPARE(finding[u"severity"], 1);
        QCOMPARE(finding[u"range"][u"start"][u"line"], 1);
        editor.close("boat/init.lua");
        QCOMPARE(editor.diagnostics("boat/init.lua"), QJsonArray());

        editor.type("boat/mod.conf", "name = boat\ndepends = sea, lake\n");
        VERIFY_CONTAINS(column(editor.diagnostics("boat/mod.conf"), u"message"), "'lake'");
    }

    void offersFixesSuggestionsAndIgnoring()
    {
        const Mods mods;
        mods.write("boat/mod.conf", "name = boat\r\n");
        Editor editor(mods, takesFileOperations());
        const QJsonValue actions = editor.ask("textDocument/codeAction", editor.at("boat/init.lua", 0, 1));
        QCOMPARE(actions[0][u"diagnostics"][0][u"code"], "undeclared-dependency");
        apply(actions[0][u"edit"]);
        QCOMPARE(mods.read("boat/mod.conf"), "name = boat\r\ndepends = sea\r\n");

        const Harbour harbour;
        harbour.write("boat/main.lua", "Services.tides.levle('x')\n  subscribe('tides.flod', 'print')\n");
        Editor other(harbour, takesFileOperations());
        const QJsonValue suggestion = other.ask("textDocument/codeAction", other.at("boat/main.lua", 0, 0))[0];
        QCOMPARE(suggestion[u"isPreferred"], false);
        const QJsonArray below = other.ask("textDocument/codeAction", other.at("boat/main.lua", 1, 0)).toArray();
        QVERIFY(!below.isEmpty());
        apply(below.last()[u"edit"]);
        apply(suggestion[u"edit"]);
        VERIFY_CONTAINS(harbour.read("boat/main.lua"), "Services.tides.level('x')\n  -- mortise: ignore ");
    }

    void completesExplainsAndSigns()
    {
        const Mods mods;
        Editor editor(mods, json("{'textDocument': {'completion': {'completionItem': {'snippetSupport': true}}}}"));
        editor.type("boat/init.lua", "sea.le");
        const QJsonValue item = editor.ask("textDocument/completion", editor.at("boat/init.lua", 0, 6))[u"items"][0];
        QCOMPARE(item[u"textEdit"][u"newText"], "level($0)");
        QCOMPARE(item[u"textEdit"][u"range"][u"start"][u"character"], 4);

        editor.type("boat/init.lua", "sea.level('x', 1)");
        QCOMPARE(editor.ask("textDocument/hover", editor.at("boat/init.lua", 0, 5))[u"contents"][u"value"].toString(),
                 "`sea.level(port, hour)`\n\nHow *high* it stands.\n\nIn sea, init.lua.");
        const QJsonValue help = editor.ask("textDocument/signatureHelp", editor.at("boat/init.lua", 0, 15));
        QCOMPARE(help[u"signatures"][0][u"label"], "level(port, hour)");
        QCOMPARE(help[u"activeParameter"], 1);
    }

    void textStaysTextInMarkdown()
    {
        QCOMPARE(toMarkdown(markdownToHtml("<img src=x> ![a](javascript:b) [c](https://example.org/d) mcl_util")),
                 "\\<img src=x> a [c](https://example.org/d) mcl_util");
        const QStringList pieces = QString("` `` * _ [ ] ( ) ! < > & ; # - + = 1. ~ | \\ a amp <b> ![a](b)").split(u' ')
                                   << " ";
        QRandomGenerator random(1);
        for (int round = 0; round < 2000; ++round) {
            QString text;
            for (int count = random.bounded(1, 7); count > 0; --count)
                text += pieces[random.bounded(int(pieces.size()))];
            if (text = text.simplified(); text.isEmpty())
                continue;
            for (const Html& inner : {Html(text), html::code(text), Html("a " + text + " ") + html::code(text)}) {
                const Html page = html::element(u"p", inner);
                QCOMPARE(markdownToHtml(toMarkdown(page)).markup(), page.markup());
            }
        }
    }

    void countsAsTheClientDoes_data()
    {
        QTest::addColumn<QByteArray>("offered");
        QTest::addColumn<QString>("agreed");
        QTest::addColumn<int>("start");
        QTest::newRow("default") << QByteArray("[]") << "utf-16" << 14;
        QTest::newRow("utf-8") << QByteArray("['utf-32', 'utf-8']") << "utf-8" << 17;
    }

    void countsAsTheClientDoes()
    {
        QFETCH(QByteArray, offered);
        QFETCH(int, start);
        const Mods mods;
        mods.write("boat/süß #1.lua", "\xEF\xBB\xBF--[[é😀]] sea.level()\r\n");
        Editor editor(mods, json("{'general': {'positionEncodings': " + offered + "}}"));
        QTEST(editor.capabilities[u"positionEncoding"].toString(), "agreed");
        QCOMPARE(editor.places(editor.ask("textDocument/references", editor.at("boat/süß #1.lua", 0, start))),
                 u"boat/init.lua:0:4-9 boat/s%C3%BC%C3%9F%20%231.lua:0:"_s +
                     QString::asprintf("%d-%d", start, start + 5));
        QCOMPARE(editor.places(editor.ask("textDocument/definition", editor.at("boat/süß #1.lua", 0, start - 1))),
                 "sea/init.lua:0:0-3");
    }

    void followsNamesIntoLibrariesAndFromManifests()
    {
        const Mods library;
        const Folder mods{{"raft/mod.conf", "name = raft\ndepends = sea\n"}, {"raft/init.lua", "sea.level()\n"}};
        Editor editor(mods, {}, {"--stdio", "--with", library.path()});
        QCOMPARE(editor.ask("textDocument/definition", editor.at("raft/init.lua", 0, 5))[0][u"uri"].toString(),
                 QUrl::fromLocalFile(library.path("sea/init.lua")).toString());
        QCOMPARE(editor.ask("textDocument/definition", editor.at("raft/mod.conf", 1, 11))[0][u"uri"].toString(),
                 QUrl::fromLocalFile(library.path("sea/mod.conf")).toString());
        editor.type("raft/mod.conf", "name = raft\ndepends = sea, bo");
        QCOMPARE(editor.ask("textDocument/completion", editor.at("raft/mod.conf", 1, 17))[u"items"][0][u"label"],
                 "boat");
        const QJsonObject all = json("{'context': {'includeDeclaration': true}}");
        QCOMPARE(editor.ask("textDocument/references", editor.at("raft/init.lua", 0, 5, all)).toArray().size(), 3);
        QCOMPARE(editor.ask("textDocument/references", editor.at("raft/init.lua", 0, 5)).toArray().size(), 2);
    }

    void hasTheLibrariesThatTheWorkspaceRemembers()
    {
        const Mods library;
        const Folder mods{{"raft/mod.conf", "name = raft\ndepends = sea\n"}, {"raft/init.lua", "sea.level()\n"}};
        QVERIFY(History(mods.path()).apply(*storingLibraries(mods.path(), {library.path()}), *diskFiles()));
        Editor editor(mods);
        QCOMPARE(editor.ask("textDocument/definition", editor.at("raft/init.lua", 0, 5))[0][u"uri"].toString(),
                 QUrl::fromLocalFile(library.path("sea/init.lua")).toString());
    }

    void servesContractsAndManifests()
    {
        const Harbour harbour;
        Editor editor(harbour);
        const QString contract = "sea/Services/tides.ulservice";
        QCOMPARE(editor.places(editor.ask("textDocument/definition", editor.at(contract, 1, 18))).section(u':', 0, 1),
                 "sea/main.lua:2");
        QCOMPARE(column(editor.ask("textDocument/documentSymbol", editor.at(contract, 0, 0)), u"name"),
                 "tides|tides.level|tides.is-low|tides.Mark|tides.flood");
        VERIFY_CONTAINS(
            editor.ask("textDocument/hover", editor.at("boat/boat.ulmod", 0, 3))[u"contents"][u"value"].toString(),
            "cannot load without");
        editor.type("boat/boat.ulmod", "MODULE_SERVICES: tid");
        QCOMPARE(editor.ask("textDocument/completion", editor.at("boat/boat.ulmod", 0, 20))[u"items"][0][u"label"],
                 "tides");
        editor.type(contract, "return { id = ");
        VERIFY_CONTAINS(column(editor.diagnostics(contract), u"code"), "bad-contract");
    }

    void listsSymbols()
    {
        const Mods mods;
        Editor editor(mods, json("{'textDocument': {'documentSymbol': {'hierarchicalDocumentSymbolSupport': true}}}"));
        const QJsonValue outline = editor.ask("textDocument/documentSymbol", editor.at("sea/init.lua", 0, 0));
        QCOMPARE(column(outline, u"name"), "sea|sea.level");
        QCOMPARE(column(outline[1][u"children"], u"name"), "inner");
        QCOMPARE(column(editor.ask("workspace/symbol", {{"query", "sea"}}), u"name"), "sea|sea.level");
    }

    void renamesThroughTheEditor()
    {
        const Mods mods;
        mods.write("boat/init.lua", "print('😀', sea.level(), 'é', sea.level)\r\nprint(sea)\r\n");
        Editor editor(mods, takesFileOperations());
        QCOMPARE(editor.ask("textDocument/prepareRename", editor.at("sea/init.lua", 2, 14))[u"placeholder"], "level");
        const QJsonValue edit =
            editor.ask("textDocument/rename", editor.at("sea/init.lua", 2, 14, {{"newName", "lever"}}));
        VERIFY_CONTAINS(mods.read("sea/init.lua"), "sea.level(");
        VERIFY_CONTAINS(editor.notification("window/showMessage")[u"message"].toString(), "boat/init.lua:2");
        apply(edit);
        QCOMPARE(mods.read("boat/init.lua"), "print('😀', sea.lever(), 'é', sea.lever)\r\nprint(sea)\r\n");
        VERIFY_CONTAINS(mods.read("sea/init.lua"), "function sea.lever(");
        const int refused = editor.send("textDocument/rename", editor.at("sea/init.lua", 1, 5, {{"newName", "x"}}));
        QCOMPARE(editor.response(refused).value(u"error")[u"code"], -32803);
    }

    void movesFilesOnlyForAnEditorThatCan()
    {
        const Harbour harbour;
        const QJsonObject newName{{"newName", "waves"}};
        Editor plain(harbour);
        const int refused = plain.send("textDocument/rename", plain.at("boat/boat.ulmod", 0, 19, newName));
        VERIFY_CONTAINS(plain.response(refused).value(u"error")[u"message"].toString(), "This editor cannot");

        Editor editor(harbour, takesFileOperations());
        apply(editor.ask("textDocument/rename", editor.at("boat/boat.ulmod", 0, 19, newName)));
        VERIFY_CONTAINS(harbour.read("sea/Services/waves.ulservice"), "id = 'waves'");
        VERIFY_CONTAINS(harbour.read("boat/main.lua"), "Services.waves.level");
    }
};

MORTISE_TEST(FeaturesTest)
#include "FeaturesTest.moc"
