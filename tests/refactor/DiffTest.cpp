#include "Printed.h"

#include <QJsonArray>

using namespace mortise;
using namespace mortise::test;

namespace {

QByteArray contract(const QString& body, int version = 1)
{
    return u"return { id = 'tides', version = %1, %2 }"_s.arg(QString::number(version), body).toUtf8();
}

QString function(const char* body)
{
    return u"functions = { f = { %1 } }"_s.arg(QString::fromUtf8(body));
}

QJsonArray changesOf(const Outcome& outcome)
{
    return outcome.json().value(u"services")[0][u"changes"].toArray();
}

void fill(const Folder& folder, const QString& top, const char* arguments)
{
    folder.write(top + u"/a/a.ulmod"_s, "MODULE_PROVIDES: tides");
    folder.write(top + u"/a/Services/tides.ulservice"_s, contract(function(arguments)));
    folder.write(top + u"/b/b.ulmod"_s, "MODULE_SERVICES: tides");
    folder.write(top + u"/b/Main.lua"_s, "Services.tides.f(1)\nServices.tides.f(0.5)\nServices.tides.f(x)\n"
                                         "e = { service = 'tides', call = 'f', args = { hour = 2 } }\n"
                                         "call_service('tides.f', { hour = 2 })\ncall_service('tides.f', x)\n");
}

} // namespace

class DiffTest : public QObject {
    Q_OBJECT

private slots:
    void saysWhomAChangeBreaks_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<QString>("breaks");
        const auto row = [](const QString& before, const QString& after, const char* breaks) {
            QTest::newRow(qPrintable(before + u" to "_s + after)) << before << after << breaks;
        };
        const auto call = [&](const char* before, const char* after, const char* breaks) {
            row(function(before), function(after), breaks);
        };
        // For each change: whether it breaks callers, and providers.
        row(function(""), {}, "c-");
        row({}, function(""), "-p");
        call("doc = 'a', args = { a = 'integer' }", "doc = 'b', args = { a = 'int' }", "");
        call("", "deprecated = true", "--");
        call("", "args = { a = 'int' }", "cp");
        call("", "args = { a = 'int?' }", "-p");
        call("args = { a = 'int?' }", "", "c-");
        call("args = { a = 'int' }", "args = { a = 'number' }", "-p");
        call("args = { a = 'int?' }", "args = { a = 'int' }", "c-");
        call("args = { a = 'int' }", "args = { b = 'string' }", "c-cp");
        call("args = { a = 'int', b = 'int' }", "args = { b = 'int', a = 'int' }", "cp");
        call("args = { a = 'table' }", "args = { a = 'person[]' }", "c-");
        call("returns = 'int[]'", "returns = 'int?[]'", "c-");
        call("", "returns = 'bool'", "-p");
        row(u"events = { e = {} }"_s, {}, "c-");
        row(u"events = { e = { payload = 'int' } }"_s, u"events = { e = { payload = 'number' } }"_s, "c-");
        call("args = { a = '1|2' }", "args = { a = '1|2|3' }", "-p");
        call("returns = '1|2'", "returns = '1|2|3'", "c-");
        call("returns = 'int'", "returns = 'int, string?'", "-pcp");
        call("returns = 'int, int'", "returns = 'int, int, string?'", "-p");
        call("returns = 'int, string'", "returns = 'int'", "c-cp");
        call("args = { a = 'table<string, number>' }", "args = { a = 'table<string, int>' }", "c-");
        call("args = { a = 'fun(n: int)' }", "args = { a = 'fun(n: string)' }", "cp");
        row(function("args = { a = 'A' }") + u", types = { A = 'int' }"_s,
            function("args = { a = 'A' }") + u", types = { A = 'number' }"_s, "-p");
        call("returns = 'bank.Bill'", "returns = 'bank.Receipt'", "cp");
        const QString records =
            function("args = { a = 'A' }, returns = 'A'") + u", types = { A = { b = 'B' }, B = { a = 'A?', %1 } }"_s;
        row(records.arg(QString()), records.arg(u"n = 'int'"), "c--p");
        row(records.arg(QString()), records.arg(u"n = 'int?'"), "----");
    }

    void saysWhomAChangeBreaks()
    {
        QFETCH(const QString, before);
        QFETCH(const QString, after);
        QFETCH(const QString, breaks);
        const Folder folder{
            {u"old"_s, contract(before)}, {u"new"_s, contract(after)}, {u"risen"_s, contract(after, 2)}};
        const Outcome outcome =
            runMortise({u"diff"_s, folder.path(u"old"_s), folder.path(u"new"_s), u"--format=json"_s});
        QString found;
        for (const QJsonValue change : changesOf(outcome)) {
            found += change[u"breaksCallers"].toBool() ? u'c' : u'-';
            found += change[u"breaksProviders"].toBool() ? u'p' : u'-';
        }
        QCOMPARE(found, breaks);
        QCOMPARE(outcome.exit, breaks.contains(u'c') ? 1 : 0);
        QCOMPARE(runMortise({u"diff"_s, folder.path(u"old"_s), folder.path(u"risen"_s)}).exit, 0);
    }

    void namesOnlyTheCallsThatBreak_data()
    {
        QTest::addColumn<QList<int>>("lines");
        QTest::newRow("args = { hour = 'int' }") << QList{2, 3, 6};
        QTest::newRow("args = { hour = 'number' }, returns = 'any, any'") << QList{5, 6};
        QTest::newRow("args = { time = 'number' }") << QList{4, 5, 6};
        QTest::newRow("args = { hour = 'number', port = 'string' }") << QList{1, 2, 3, 4, 5, 6};
    }

    void namesOnlyTheCallsThatBreak()
    {
        const Folder folder;
        fill(folder, u"old"_s, "args = { hour = 'number' }");
        fill(folder, u"new"_s, QTest::currentDataTag());
        const Outcome outcome =
            runMortise({u"diff"_s, folder.path(u"old"_s), folder.path(u"new"_s), u"--format=json"_s});
        QList<int> lines;
        for (const QJsonValue site : changesOf(outcome).at(0)[u"sites"].toArray()) {
            QCOMPARE(site[u"file"].toString(), u"b/Main.lua"_s);
            lines += site[u"line"].toInt();
        }
        QTEST(lines, "lines");
    }

    void namesTheFieldAndTheLinesThatReadIt()
    {
        const QString body =
            uR"(functions = { f = { returns = 'bool, Sale' } }, events = { sold = { payload = 'Sale' } },
            types = { Sale = { shop = 'string', items = 'other.Item[]' } })"_s;
        const Folder folder;
        for (const QString& top : {u"old"_s, u"new"_s}) {
            folder.write(top + u"/a/a.ulmod"_s, "MODULE_PROVIDES: tides, other");
            folder.write(top + u"/a/Services/tides.ulservice"_s, contract(body));
            folder.write(top + u"/a/Services/other.ulservice"_s,
                         u"return { id = 'other', types = { Item = { name = 'string', price = '%1' } } }"_s
                             .arg(top == u"old" ? u"int" : u"string")
                             .toUtf8());
            folder.write(top + u"/b/b.ulmod"_s, "MODULE_SERVICES: tides");
            folder.write(top + u"/b/Main.lua"_s, "local ok, sale = Services.tides.f()\n"
                                                 "if sale and #sale.items > 0 then print(sale.shop, ok.price) end\n"
                                                 "print(sale.items[1].price)\n"
                                                 "for _, item in ipairs(sale.items) do\n"
                                                 "  print(item.name)\n"
                                                 "  print(item.price)\n"
                                                 "end\n"
                                                 "keep(sale)\n"
                                                 "pcall(Services.tides.f)\n"
                                                 "subscribe('tides.sold', 'Shop.on_sale')\n");
            folder.write(top + u"/b/shop.lua"_s,
                         "Shop = {}\nfunction Shop.on_sale(sale)\n  local first = sale.items[1]\n"
                         "  print(first.price)\nend\n");
        }
        QStringList found;
        for (const QJsonValue change :
             changesOf(runMortise({u"diff"_s, folder.path(u"old"_s), folder.path(u"new"_s), u"--format=json"_s}))) {
            QCOMPARE(change[u"field"], u"items[].price"_s);
            found += change[u"message"].toString();
            for (const QJsonValue site : change[u"sites"].toArray())
                found += u"%1:%2"_s.arg(site[u"file"].toString()).arg(site[u"line"].toInt());
        }
        QCOMPARE(found.join(u' '), "The field 'items[].price' in result 2 of 'f' was int, and is now string. "
                                   "b/Main.lua:3 b/Main.lua:6 b/Main.lua:8 b/Main.lua:9 "
                                   "The field 'items[].price' in the payload of 'sold' was int, and is now string. "
                                   "b/shop.lua:4");
    }

    void followsAResultToItsReads_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<QList<int>>("lines");
        const auto row = [](const char* name, const char* code, const QList<int>& lines) {
            QTest::newRow(name) << QByteArray(code) << lines;
        };
        row("global of another file", "print(Kept.shop)\nprint(Kept.price)", {2});
        row("shared local", "local s\nfunction g() return s.price end\nfunction h() s = Services.tides.f() end", {2});
        row("assert", "local s = assert(Services.tides.f())\ns.price = 1\nprint(s.price)", {3});
        row("handed on", "Services.tides.f()\nlocal s = Services.tides.f() or {}\nt = { s }\nreturn s", {3, 4});
        row("not followed", "local s = call_service('tides.f')\nprint(s.shop)", {1});
    }

    void followsAResultToItsReads()
    {
        QFETCH(const QByteArray, code);
        const Folder folder;
        for (const QString& top : {u"old"_s, u"new"_s}) {
            folder.write(top + u"/a/a.ulmod"_s, "MODULE_PROVIDES: tides");
            folder.write(top + u"/a/Services/tides.ulservice"_s,
                         contract(function("returns = 'Sale'") + u", types = { Sale = { shop = 'string', %1 } }"_s.arg(
                                                                     top == u"old" ? u"price = 'int'" : u"")));
            folder.write(top + u"/b/b.ulmod"_s, "MODULE_SERVICES: tides");
            folder.write(top + u"/b/Main.lua"_s, "Kept = Services.tides.f()");
            folder.write(top + u"/b/More.lua"_s, code);
        }
        const Outcome outcome =
            runMortise({u"diff"_s, folder.path(u"old"_s), folder.path(u"new"_s), u"--format=json"_s});
        QList<int> lines;
        for (const QJsonValue site : changesOf(outcome).at(0)[u"sites"].toArray()) {
            if (site[u"file"] == u"b/More.lua"_s)
                lines += site[u"line"].toInt();
        }
        QTEST(lines, "lines");
    }

    void knowsTheTypesOfLibraries()
    {
        const Folder folder{{u"old"_s, contract(function("returns = 'int'"))},
                            {u"new"_s, contract(function("returns = 'bank.Money'"))},
                            {u"mods/m/m.ulmod"_s, ""},
                            {u"lib/b/b.ulmod"_s, "MODULE_PROVIDES: bank"},
                            {u"lib/b/Services/b.ulservice"_s, "return { id = 'bank', types = { Money = 'int' } }"}};
        VERIFY_CONTAINS(runMortise({u"diff"_s, folder.path(u"old"_s), folder.path(u"new"_s), u"--in"_s,
                                    folder.path(u"mods"_s), u"--with"_s, folder.path(u"lib"_s)})
                            .out,
                        u"compatible: The result of 'f' was int, and is now bank.Money (int)."_s);
    }

    void showsInThePreviewOfAnUpdate()
    {
        const Folder folder;
        fill(folder, u"old"_s, "args = { hour = 'number' }");
        fill(folder, u"new"_s, "args = { hour = 'int' }");
        const QString out =
            runMortise({u"install"_s, folder.path(u"new/a"_s), u"--in"_s, folder.path(u"old"_s), u"--dry-run"_s}).out;
        VERIFY_CONTAINS(out, u"It breaks callers of 'tides' without raising"_s);
        VERIFY_CONTAINS(out, u"b/Main.lua:2, b/Main.lua:3 and b/Main.lua:6"_s);
    }

    void refusesWhatItCannotRead()
    {
        const Folder folder{{u"good"_s, contract({})}, {u"bad"_s, "\nreturn {"}};
        QCOMPARE(runMortise({u"diff"_s, folder.path(u"good"_s), folder.path(u"none"_s)}).exit, 2);
        const Outcome outcome = runMortise({u"diff"_s, folder.path(u"good"_s), folder.path(u"bad"_s)});
        QCOMPARE(outcome.exit, 1);
        VERIFY_CONTAINS(outcome.err, u"bad:2: "_s);
    }
};

MORTISE_TEST(DiffTest)
#include "DiffTest.moc"
