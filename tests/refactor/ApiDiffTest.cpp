#include "Printed.h"

#include <QJsonArray>
#include <QProcess>

using namespace mortise;
using namespace mortise::test;

namespace {

/// Each broken call, as "file:line".
QString sitesIn(const Outcome& outcome)
{
    QStringList sites;
    for (const QJsonValue diff : outcome.json().value(u"services").toArray()) {
        for (const QJsonValue change : diff[u"changes"].toArray()) {
            for (const QJsonValue site : change[u"sites"].toArray())
                sites += site[u"file"].toString() + u':' + QString::number(site[u"line"].toInt());
        }
    }
    return sites.join(u' ');
}

Outcome diff(const Folder& folder)
{
    return runMortise({u"diff"_s, folder.path(u"old"_s), folder.path(u"new"_s), u"--format=json"_s});
}

void fillLuanti(const Folder& folder, const QString& top, const QByteArray& api)
{
    folder.write(top + u"/ores/init.lua"_s, "ores = {}\n" + api);
    folder.write(top + u"/forge/mod.conf"_s, "depends = ores");
    folder.write(top + u"/forge/init.lua"_s, "ores.smelt(1)\nlocal melt = ores.smelt\nmelt(1, 2, 3)\n"
                                             "if ores.smelt then ores.smelt() end\npcall(ores.smelt, 1)\n");
}

const QByteArray smelt = "function ores.smelt(ore, heat, unused) return heat end";

} // namespace

class ApiDiffTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheCallsThatBreak_data()
    {
        QTest::addColumn<QByteArray>("api");
        QTest::addColumn<QString>("lines");
        QTest::newRow("gone") << QByteArray() << u"1 3 5"_s;
        QTest::newRow("swapped") << QByteArray("function ores.smelt(heat, ore) end") << u"1 3 5"_s;
        QTest::newRow("inserted") << QByteArray("function ores.smelt(ore, fuel, heat) end") << u"3"_s;
        QTest::newRow("now a method") << QByteArray("function ores:smelt(ore, heat) end") << u"1 3 5"_s;
        QTest::newRow("appended") << QByteArray("function ores.smelt(ore, heat, unused, fuel) end") << QString();
        QTest::newRow("dropped") << QByteArray("function ores.smelt(ore) end") << u"3"_s;
        QTest::newRow("dropped, but never read") << QByteArray("function ores.smelt(ore, heat) end") << QString();
        QTest::newRow("renamed parameters") << QByteArray("function ores.smelt(a, b, c) end") << QString();
        QTest::newRow("kept as an alias")
            << QByteArray("function ores.melt(ore, heat) end ores.smelt = ores.melt") << QString();
        QTest::newRow("an alias of another")
            << QByteArray("function ores.melt(ore, x, heat) end ores.smelt = ores.melt") << u"3"_s;
        QTest::newRow("made by a call") << QByteArray("ores.smelt = wrap()") << QString();
    }

    void namesTheCallsThatBreak()
    {
        QFETCH(QByteArray, api);
        QFETCH(QString, lines);
        const Folder folder;
        fillLuanti(folder, u"old"_s, smelt);
        fillLuanti(folder, u"new"_s, api);
        const Outcome outcome = diff(folder);
        QCOMPARE(sitesIn(outcome).remove(u"forge/init.lua:"_s), lines);
        QCOMPARE(outcome.exit, lines.isEmpty() ? 0 : 1);
    }

    void aMovedFunctionAndAnAdaptedCallAreFine()
    {
        const Folder folder;
        fillLuanti(folder, u"old"_s, smelt);
        fillLuanti(folder, u"new"_s, {});
        folder.write(u"new/kiln/init.lua"_s, "function ores.smelt(heat, ore) end");
        folder.write(u"new/forge/init.lua"_s, "ores.smelt(nil, 1)\nores.smelt(1)");
        QCOMPARE(sitesIn(diff(folder)), u"forge/init.lua:2"_s);
    }

    void followsModulesAndRemoteInterfaces()
    {
        const Folder folder;
        for (const QString& top : {u"old"_s, u"new"_s}) {
            folder.write(top + u"/a/info.json"_s, R"({"name":"a","version":"1.0.0"})");
            folder.write(top + u"/b/info.json"_s, R"({"name":"b","version":"1.0.0","dependencies":["a"]})");
            folder.write(
                top + u"/b/control.lua"_s,
                "local m = require('__a__/lib/math')\nlocal t = require('__a__.text')\nm.round(1)\nm.floor(1)\n"
                "remote.call('rails', 'lay', 1)\nremote.call('rails', 'lay', 1, 2)\nremote.call('rails', 'lift')");
        }
        folder.write(u"old/a/lib/math.lua"_s, "local M = {} function M.round() end function M.floor() end return M");
        folder.write(u"new/a/lib/math.lua"_s, "return { floor = function() end }");
        folder.write(u"old/a/text.lua"_s, "return { trim = function() end }");
        folder.write(u"old/a/control.lua"_s,
                     "remote.add_interface('rails', { lay = function(a, b) end, lift = X.lift })");
        folder.write(u"new/a/control.lua"_s, "remote.add_interface('rails', { lay = function(a, c, b) end })");
        QCOMPARE(sitesIn(diff(folder)).remove(u"b/control.lua:"_s), u"3 6 7 2"_s);
    }

    void takesTheCallersOfAnotherWorkspace()
    {
        const Folder folder;
        fillLuanti(folder, u"old"_s, smelt + "\nores.smelt()");
        fillLuanti(folder, u"new"_s, {});
        const Outcome outcome = runMortise({u"diff"_s, folder.path(u"old/ores"_s), folder.path(u"new/ores"_s),
                                            u"--in"_s, folder.path(u"old"_s), u"--format=json"_s});
        QCOMPARE(sitesIn(outcome).remove(u"forge/init.lua:"_s), u"1 3 5"_s);
    }

    void showsInThePreviewOfAnUpdate()
    {
        const Folder folder;
        fillLuanti(folder, u"old"_s, smelt);
        fillLuanti(folder, u"new"_s, {});
        const QString out =
            runMortise({u"install"_s, folder.path(u"new/ores"_s), u"--in"_s, folder.path(u"old"_s), u"--dry-run"_s})
                .out;
        VERIFY_CONTAINS(out, u"The function 'ores.smelt' is gone. That affects forge/init.lua:1,"_s);
    }

    void readsARevisionAndRunsNothingOfTheRepository()
    {
        const Folder folder;
        const auto git = [&](const QString& arguments) {
            return runProgram(u"git"_s, QStringList{u"-C"_s, folder.path()} + QProcess::splitCommand(arguments)).exit;
        };
        const auto since = [&](const QString& revision) {
            return runMortise({u"diff"_s, u"--since="_s + revision, folder.path(u"my mods"_s), u"--format=json"_s});
        };
        fillLuanti(folder, u"my mods"_s, smelt);
        QCOMPARE(git(u"init"_s) + git(u"add ."_s), 0);
        QCOMPARE(git(u"-c user.name=a -c user.email=a@example.org -c commit.gpgsign=false commit -m one"_s), 0);
        const QString mark = u"\"touch '%1'; cat\""_s.arg(folder.path(u"ran"_s));
        folder.write(u".git/info/attributes"_s, "* filter=mark diff=mark");
        for (const QString& key :
             {u"filter.mark.smudge"_s, u"filter.mark.clean"_s, u"diff.mark.textconv"_s, u"core.fsmonitor"_s})
            QCOMPARE(git(u"config %1 %2"_s.arg(key, mark)), 0);

        QCOMPARE(since(u"HEAD"_s).exit, 0);
        fillLuanti(folder, u"my mods"_s, {});
        QCOMPARE(sitesIn(since(u"HEAD"_s)).remove(u"forge/init.lua:"_s), u"1 3 5"_s);
        QVERIFY(!QFile::exists(folder.path(u"ran"_s)));
        for (const QString& revision : {u"nowhere"_s, u"--help"_s}) {
            QCOMPARE(since(revision).exit, 2);
            VERIFY_CONTAINS(since(revision).err, u"'%1'"_s.arg(revision));
        }
    }
};

MORTISE_TEST(ApiDiffTest)
#include "ApiDiffTest.moc"
