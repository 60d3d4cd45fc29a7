#include "Run.h"
#include "support/Test.h"

#include <QDir>

using namespace mortise;

namespace {

QByteArray contract(const QByteArray& functions)
{
    return "return { id = 's', impl = 'S', functions = { " + functions + " } }";
}

void change(const test::Folder& folder, test::Run& run, const QString& file, const QByteArray& text)
{
    folder.write(file, text);
    run->refresh({folder.path(file)});
}

void removeMod(const test::Folder& folder, test::Run& run, const QString& mod)
{
    QDir(folder.path(mod)).removeRecursively();
    run->refresh({folder.path(mod)});
}

} // namespace

class RefreshTest : public QObject {
    Q_OBJECT

private slots:
    void modsComeAndGo()
    {
        const test::Folder folder{
            {"b/b.ulmod", "MODULE_REQUIREMENTS: a"},
            {"b/main.lua", "function loaded() print('in') end function unload() print('out') end"}};
        test::Run run(folder);
        COMPARE_LINES(run, "! refused b: *");
        folder.write("a/main.lua", "function init() print('in') end function unload() print('out') end");
        change(folder, run, "a/a.ulmod", "");
        COMPARE_LINES(run, "a: in", "b: in");
        removeMod(folder, run, "a");
        COMPARE_LINES(run, "b: out", "a: out", "! refused b: *");
        change(folder, run, "b/b.ulmod", "");
        COMPARE_LINES(run, "b: in");
    }

    void onlyCodeReloadsAndOnlyAtTheNextFrame()
    {
        const test::Folder folder{
            {"a/a.ulmod", ""},
            {"a/main.lua", "function reload() print('reload') end function frame() print('frame') end"}};
        test::Run run(folder);
        change(folder, run, "a/notes.txt", "");
        folder.write("a/more.lua", "print('more')");
        run->refreshLater({folder.path("a/more.lua")});
        QCOMPARE(run.lines(), QStringList());
        run.step();
        COMPARE_LINES(run, "a: more", "a: reload", "a: frame");
    }

    void aContractChangesUnlessItIsBroken()
    {
        const test::Folder folder{
            {"a/a.ulmod", "MODULE_PROVIDES: s"},
            {"a/Services/s.ulservice", contract("old = {}")},
            {"a/main.lua", "S = { old = function() return 1 end, new = function() return 2 end }"},
            {"b/b.ulmod", "MODULE_SERVICES: s"},
            {"b/main.lua", "Kept = { old = Services.s.old }"}};
        test::Run run(folder);
        change(folder, run, "a/Services/s.ulservice", "return {");
        COMPARE_LINES(run, "! error a: *");
        change(folder, run, "b/main.lua", "print(Kept.old())");
        COMPARE_LINES(run, "b: 1");
        change(folder, run, "a/Services/s.ulservice", contract("new = {}"));
        QCOMPARE(run.evaluate("b", "Services.s.new()"), "2");
        VERIFY_CONTAINS(run.evaluate("b", "Kept.old()"), "no function");
        VERIFY_CONTAINS(run.evaluate("b", "call_service('s.old')"), "no function");
        QVERIFY(!run->hadFailures());
    }

    void aRivalTakesOverWhenTheProviderIsRemoved()
    {
        const test::Folder folder{{"c/c.ulmod", "MODULE_SERVICES: s"}, {"c/main.lua", "Get = Services.s.get"}};
        for (const QString mod : {"a", "b"}) {
            folder.write(mod + "/mod.ulmod", "MODULE_PROVIDES: s");
            folder.write(mod + "/Services/s.ulservice", contract("get = {}"));
            folder.write(mod + "/main.lua", "local id = '" + mod.toUtf8() +
                                                "' S = { get = function() return id end } "
                                                "function init() publish_retained('s.who', id) end");
        }
        test::Run run(folder);
        QCOMPARE(run.evaluate("c", "Get()"), "\"a\"");
        removeMod(folder, run, "a");
        QCOMPARE(run.evaluate("c", "subscribe('s.who', print) return Get()"), "\"b\"");
        COMPARE_LINES(run, "c: b");
    }

    void theHolderOfAGlobalIsNamedAfterAFailedSearch()
    {
        const test::Folder folder{
            {"a/a.ulmod", ""}, {"a/main.lua", "function frame() Late = {} end"}, {"b/b.ulmod", ""}, {"b/main.lua", ""}};
        test::Run run(folder);
        QVERIFY(!run.evaluate("b", "Late.x").contains("mod 'a'"));
        QVERIFY(!run.evaluate("b", "Edited.x").contains("mod 'a'"));
        change(folder, run, "a/more.lua", "Edited = {}");
        VERIFY_CONTAINS(run.evaluate("b", "Edited.x"), "mod 'a'");
        QVERIFY(!run.evaluate("b", "Late.x").contains("mod 'a'"));
        run.step();
        VERIFY_CONTAINS(run.evaluate("b", "Late.x"), "mod 'a'");
    }

    void aRemovedModsConnectionsGoWithIt()
    {
        const QByteArray code = "RunService.Heartbeat:Connect(print):Disconnect()\n"
                                "RunService.Heartbeat:Connect(function() print('beat') end)";
        const test::Folder folder{{"a/a.ulmod", ""}, {"a/main.lua", code}, {"b/b.ulmod", ""}, {"b/main.lua", code}};
        test::Run run(folder);
        removeMod(folder, run, "a");
        run.step();
        COMPARE_LINES(run, "b: beat");
    }

    void stubsReloadToo()
    {
        const test::Folder folder{{"a/a.ulmod", ""}, {"a/main.lua", "Own = 'mine'"}};
        test::Run run(folder);
        change(folder, run, "game-stubs.lua", "function day() return 1 end Own = 'theirs'");
        QCOMPARE(run.evaluate("a", "day(), Own"), "[1,\"mine\"]");
        change(folder, run, "game-stubs.lua", "function night() return 2 end");
        QCOMPARE(run.evaluate("a", "day, night()"), "[null,2]");
    }

    void theWorkspaceMayVanish()
    {
        const test::Folder folder{{"a/a.ulmod", ""}, {"a/main.lua", "function frame() print('on') end"}};
        test::Run run(folder);
        removeMod(folder, run, {});
        run.step();
        COMPARE_LINES(run, "! error : *", "a: on");
    }
};

MORTISE_TEST(RefreshTest)
#include "RefreshTest.moc"
