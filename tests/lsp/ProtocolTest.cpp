#include "Editor.h"
#include "Mods.h"
#include "support/Program.h"
#include "support/Test.h"

using namespace mortise;
using namespace mortise::test;

namespace {

QByteArray frame(QByteArray body)
{
    return "Content-Length: " + QByteArray::number(body.size()) + "\r\n\r\n" + body.replace('\'', '"');
}

QString definition(Editor& editor)
{
    return editor.places(editor.ask("textDocument/definition", editor.at("boat/init.lua", 0, 5)));
}

} // namespace

class ProtocolTest : public QObject {
    Q_OBJECT

private slots:
    void messagesMayArriveInAnyPieces()
    {
        const QByteArray stream =
            "noise" + frame("{'a': 1}") + "Content-Type: x\r\ncontent-length:8\r\nB: c\r\n\r\n{\"a\": 2}";
        for (qsizetype step = 1; step < stream.size(); ++step) {
            protocol::MessageReader reader;
            QList<int> read;
            for (qsizetype at = 0; at < stream.size(); at += step) {
                reader.add(stream.mid(at, step));
                while (const auto message = reader.next())
                    read += *message ? (*message)->value(u"a").toInt() : -1;
            }
            QCOMPARE(read, QList({1, 2}));
        }
    }

    void outlivesBadMessages_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QJsonValue>("id");
        QTest::addColumn<int>("code");
        const auto row = [](const char* name, const QByteArray& bytes, const QJsonValue& id, int code) {
            QTest::newRow(name) << bytes << id << code;
        };
        row("not JSON", frame("{'id': 1,"), {}, -32700);
        row("empty", frame(""), {}, -32700);
        row("a list", frame("[1]"), {}, -32700);
        row("too deep", frame(QByteArray(100'000, '[')), {}, -32700);
        row("no length", "Content-Length: many\r\n\r\n{}", {}, -32700);
        row("negative length", "Content-Length: -2\r\n\r\n{}", {}, -32700);
        row("too short", "Content-Length: 3\r\n\r\n{\"id\": 1}", {}, -32700);
        row("too long", "Content-Length: 19\r\n\r\n{\"id\": 1}", {}, -32700);
        row("oversized", "Content-Length: 99999999999\r\n\r\n" + QByteArray(300'000, ' '), {}, -32700);
        row("no method", frame("{'id': 'a'}"), "a", -32600);
        row("odd id", frame("{'id': [], 'method': 'shutdown'}"), {}, -32600);
        row("unknown", frame("{'id': 'a', 'method': 'caf\xE9'}"), "a", -32601);
        row("no params", frame("{'id': 'a', 'method': 'textDocument/hover', 'params': 7}"), "a", -32602);
        row("second start", frame("{'id': 'a', 'method': 'initialize'}"), "a", -32600);
        row("cancelled",
            frame("{'method': 'textDocument/didChange', 'params': {'textDocument': 1}}") +
                frame("{'id': 'a', 'method': 'workspace/symbol'}") + frame("{'method': '$/cancelRequest'}") +
                frame("{'method': '$/cancelRequest', 'params': {'id': 'a'}}"),
            "a", -32800);
    }

    void outlivesBadMessages()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QJsonValue, id);
        const Mods mods;
        Editor editor(mods);
        editor.write(bytes);
        QCOMPARE(definition(editor), "sea/init.lua:2:13-18");
        QTEST(editor.response(id).value(u"error")[u"code"].toInt(), "code");
    }

    void answersFromTheTextSentSoFar()
    {
        const Mods mods;
        Editor editor(mods);
        QList<int> ids;
        for (int lines = 0; lines < 10; ++lines) {
            editor.type("sea/init.lua", "sea = {}\n" + QByteArray(lines, '\n') + "function sea.level() end");
            ids += editor.send("textDocument/definition", editor.at("boat/init.lua", 0, 5));
        }
        for (int lines = 0; lines < 10; ++lines)
            QCOMPARE(editor.response(ids[lines]).value(u"result")[0][u"range"][u"start"][u"line"], lines + 1);

        QJsonObject change = editor.at("sea/init.lua", 1, 0, {{"text", "\n\n"}});
        editor.notify("textDocument/didChange",
                      editor.at("sea/init.lua", 0, 0, {{"contentChanges", QJsonArray{change, change}}}));
        QCOMPARE(definition(editor), "sea/init.lua:14:13-18");
    }

    void answersBeforeTheRulesHaveRun()
    {
        const Mods mods;
        mods.write("boat/broken.lua", "local =");
        const QByteArray file = "'textDocument': {'uri': 'file://" + mods.path("boat/init.lua").toUtf8() + "'}";
        const Outcome outcome =
            runMortise({"lsp", mods.path()},
                       frame("{'id': 0, 'method': 'workspace/symbol'}") + frame("{'id': 1, 'method': 'initialize'}") +
                           frame("{'id': 2, 'method': 'textDocument/codeAction', 'params': {" + file + "}}") +
                           frame("{'id': 3, 'method': 'textDocument/documentSymbol', 'params': {" + file + "}}") +
                           frame("{'id': 4, 'method': 'shutdown'}") + frame("{'method': 'exit'}"));
        QVERIFY2(
            outcome.out.contains(QRegularExpression(R"((?s)-32002.*"id":1.*"id":3.*syntax-error.*"id":2.*"id":4)")),
            qPrintable(outcome.out));
        QCOMPARE(outcome.exit, 0);
    }

    void outlivesWhatVanishes()
    {
        const Mods mods;
        Editor editor(mods);
        editor.type("boat/init.lua", "sea.level()");
        QCOMPARE(editor.diagnostics("boat/init.lua"), QJsonArray());
        QVERIFY(QDir(mods.path("sea")).removeRecursively());
        QCOMPARE(editor.diagnostics("boat/mod.conf").size(), 1);
        QCOMPARE(definition(editor), "");
        for (const QString& file : {u"sea/init.lua"_s, u"boat"_s, u"boat/mod.conf"_s})
            QVERIFY(editor.ask("textDocument/hover", editor.at(file, 900, 900)).isNull());

        QVERIFY(QDir(mods.path()).removeRecursively());
        QVERIFY(editor.notification("window/showMessage").isObject());
        QCOMPARE(editor.response(editor.send("workspace/symbol")).value(u"error")[u"code"], -32803);
        QVERIFY(editor.response(editor.send("shutdown")).contains(u"result"));
        QCOMPARE(editor.finish(), 0);
    }

    void everyRequestWorksAtEveryPlace()
    {
        const Mods mods;
        Editor editor(mods);
        const QByteArray text =
            "local é, t = sea.level('😀\nfunction t:\nlocal function\nx = { [1] = function() end, a.";
        for (const QString& file : {u"boat/init.lua"_s, u"boat/mod.conf"_s, u"loose.lua"_s, u"boat/new.ulservice"_s}) {
            editor.type(file, text);
            for (const char* method : {"completion", "hover", "signatureHelp", "definition", "implementation",
                                       "references", "prepareRename", "rename", "codeAction", "documentSymbol"}) {
                int last = 0;
                for (int place = 0; place < 4 * 32; place += 3)
                    last = editor.send(u"textDocument/"_s + method,
                                       editor.at(file, place / 32, place % 32, {{"newName", "z"}}));
                QVERIFY2(!editor.response(last).isEmpty(), qPrintable(file + u' ' + method));
            }
        }
        QCOMPARE(editor.finish(), 1);
    }
};

MORTISE_TEST(ProtocolTest)
#include "ProtocolTest.moc"
