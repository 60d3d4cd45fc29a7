#include "Client.h"
#include "Shop.h"
#include "support/Program.h"
#include "support/Test.h"

using namespace mortise;

class LookingTest : public QObject {
    Q_OBJECT

    const test::Folder m_folder = test::oneMod(R"(local limit = 3
Ship = { speed = 9 }
Trap = setmetatable({}, { __index = print, __tostring = print, __len = print, __pairs = print })
local function sail(...)
  local name = "old"
  local name, crew = "Gull", { "Ann", "Bo", [10] = 2.0, ["a b"] = true, mate = { age = limit } }
  local ship = setmetatable({ [crew] = 1 }, { __index = Ship })
  print(name, crew.mate.age, limit, ship.speed)
end
sail(5))");

    std::unique_ptr<test::Client> stopped()
    {
        auto client = std::make_unique<test::Client>(QStringList{"--debug", m_folder.path()});
        client->breakAt("a/main.lua", 8);
        client->run("continue");
        return client;
    }

private slots:
    void variablesAreTrees()
    {
        const auto client = stopped();
        const QStringList locals = client->variables(client->scope("locals"));
        QCOMPARE(locals.size(), 4);
        QCOMPARE(locals.first(), "name=\"Gull\"");
        QCOMPARE(locals.last(), "...[1]=5");
        QCOMPARE(client->variables(client->scope("upvalues")), QStringList{"limit=3"});
        QVERIFY(client->variables(client->scope("globals")).contains("Ship={speed = 9}"));
        const int crew = client->ask("look", {{"code", "crew"}})["ref"].toInt();
        QCOMPARE(client->variables(crew).join(' '), R"([1]="Ann" [2]="Bo" [10]=2.0 ["a b"]=true mate={age = 3})");
        const QJsonValue page = client->ask("variables", {{"ref", crew}, {"start", 4}, {"count", 9}});
        QCOMPARE(client->variables(page[0]["ref"].toInt()), QStringList{"age=3"});
    }

    void lookingRunsNoCodeOfAMod()
    {
        const auto client = stopped();
        const std::pair<const char*, const char*> expected[] = {
            {"name:upper() .. #crew", "\"GULL2\""},
            {"ship.speed + ship[crew]", "10"},
            {"math.max(limit, 2.5), 0", "3"},
            {"type(crew) .. type(print)", "\"tablefunction\""},
            {"table.concat(crew, '+')", "\"Ann+Bo\""},
            {"crew.mate == crew['mate']", "true"},
            {"(function() local n = 0 for _ in pairs(crew) do n = n + 1 end return n end)()", "5"},
            {"next(ship) == crew and next(ship, crew) == nil", "true"},
            {"Trap.x or #Trap", "0"},
            {"Trap", "{}"},
        };
        for (const auto& [code, value] : expected)
            QCOMPARE(client->look(code), value);
        for (const char* code : {"print(1)", "math.random()", "(function() crew.x = 1 end)()", "table.insert(crew, 1)"})
            VERIFY_CONTAINS(client->look(code), "Only the console");
        VERIFY_CONTAINS(client->look("(function() while true do end end)()"), "too long");
        VERIFY_CONTAINS(client->look("('x'):rep(1e9)"), "not enough memory");
        QCOMPARE(client->ask("look", {{"code", "Ship.speed"}, {"mod", "a"}})["value"], "9");
        QCOMPARE(client->printed(), QStringList());
    }

    void settingAndExecutingChangeTheRun()
    {
        const auto client = stopped();
        const auto set = [&](int reference, const char* name, const char* code) {
            return client->ask("set", {{"ref", reference}, {"name", name}, {"code", code}});
        };
        QCOMPARE(set(client->scope("locals"), "name", "name .. 's'")["value"], "\"Gulls\"");
        set(client->ask("look", {{"code", "crew.mate"}})["ref"].toInt(), "age", "40");
        VERIFY_CONTAINS(set(client->scope("locals"), "nobody", "1").toString(), "no variable 'nobody'");
        VERIFY_CONTAINS(set(client->scope("upvalues"), "_ENV", "1").toString(), "no variable");
        client->ask("execute", {{"code", "limit = limit + 1 Ship = nil ship.speed = 1 print(Ship)"}});
        VERIFY_CONTAINS(client->ask("execute", {{"code", "x = = 1"}}).toString(), "unexpected symbol");
        QCOMPARE(client->finish(), 0);
        QCOMPARE(client->printed(), QStringList({"nil", "Gulls\t40\t4\t1"}));
    }

    void aPrintedTableKeepsItsContent()
    {
        const test::Folder folder = test::oneMod("print('crew', { mate = { 1, print } }) print('plain')");
        const QString out = test::runMortise({"run", folder.path(), "--format=json"}).out;
        VERIFY_CONTAINS(out, R"("values":["crew",{"mate":[1,"<function>"]}])");
        QCOMPARE(out.count("values"), 1);
    }
};

MORTISE_TEST(LookingTest)
#include "LookingTest.moc"
