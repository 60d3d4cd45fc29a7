#include "Checked.h"
#include "check/Rules.h"
#include "resolve/ResolveAgain.h"
#include "support/Paths.h"
#include "support/Test.h"

#include <QRandomGenerator>

using namespace mortise;
using namespace mortise::check;
using namespace mortise::test;

class AnalysisTest : public QObject {
    Q_OBJECT

    static AnalysisPtr afterEdit(const Analysis& previous, const QString& path, FilesPtr files = {})
    {
        const Result<WorkspacePtr> workspace = refreshWorkspace(previous.index.workspace(), {path}, std::move(files));
        return analyse(resolveAgain(*previous.resolution, *workspace, {}), {}, &previous);
    }

private slots:
    void namesTheModsThatFallWithARootCause()
    {
        const Folder folder{{"a/a.ulmod", "MODULE_SERVICES: nothing"},
                            {"b/b.ulmod", "MODULE_REQUIREMENTS: a"},
                            {"c/c.ulmod", "MODULE_REQUIREMENTS: b"}};
        const AnalysisPtr analysis = checked(folder);
        QCOMPARE(findingsOf(*analysis),
                 QStringList({"error missing-provider a/a.ulmod:1", "note unused-declaration a/a.ulmod:1"}));
        VERIFY_CONTAINS(analysis->diagnostics[0].message, "b and c");
    }

    void aMismatchWithAStandInIsANote()
    {
        const Folder folder{{"a/a.ulmod", "MODULE_SERVICES: ledger"}, {"a/main.lua", "Services.ledger.embezzle()"}};
        const AnalysisPtr analysis = checked(folder);
        QCOMPARE(findingsOf(*analysis), QStringList{"note unknown-function a/main.lua:1"});
        VERIFY_CONTAINS(analysis->diagnostics[0].message, "stand-in");
    }

    void findsWhatAlwaysFails_data()
    {
        QTest::addColumn<QString>("rule");
        for (const char* code : {"call_service('s.f', { n = 'x' })", "call_service('s.f', { n = 1, m = 1 })",
                                 "call_service('s.f', {})", "call_service('s.f')", "call_service('s.f', { 1 })",
                                 "call_service('s.f', 1)", "call_service('s.f', { n = 1, list = { 'a', 2 } })"})
            QTest::newRow(code) << "bad-argument";
        for (const char* code : {"subscribe('x.t', function() end)", "provide('m.p', function() end)",
                                 "local function f() f() end subscribe('x.t', f) unsubscribe('x.t', f)",
                                 "local f = function() end provide('m.p', f)"})
            QTest::newRow(code) << "unknown-handler";
        for (const char* code :
             {"call_service('s.f', { n = 1, m = nil })", "call_service('s.f', { n = x, list = Json.null })",
              "call_service('s.f', { [k] = 1 })", "call_service('s.f', { n = 'x', n = 2.0 })",
              "local t = {} t.n = 1 call_service('s.f', t)", "call_service('x.f', 1)",
              "local function f() end subscribe('x.t', f) G = f", "local function f() end keep(f) provide('m.p', f)",
              "local function f() end G = { on = f } subscribe('x.t', f)",
              "local function f() end subscribe('x.t', f) return f", "local f = print f = G subscribe('x.t', f)",
              "function g(f) subscribe('x.t', f) end", "subscribe = wrap(subscribe) subscribe('x.t', function() end)"})
            QTest::newRow(code) << "";
    }

    void findsWhatAlwaysFails()
    {
        QFETCH(const QString, rule);
        const Folder folder{{"m/m.ulmod", "MODULE_PROVIDES: s"},
                            {"m/Services/s.ulservice",
                             "return { id = 's', functions = { f = { args = { n = 'int', list = 'string[]?' } } } }"},
                            {"m/main.lua", QTest::currentDataTag()},
                            {"game-stubs.lua", "x, k, G, keep, wrap = nil"}};
        QCOMPARE(findingsOf(*checked(folder)),
                 rule.isEmpty() ? QStringList() : QStringList{"error " + rule + " m/main.lua:1"});
    }

    void aLibraryGetsNoFindings()
    {
        const Folder library{{"lib/lib.ulmod", "MODULE_SERVICES: nothing"}, {"lib/main.lua", "Lib = {} x = = 1"}};
        const Folder folder{{"a/a.ulmod", ""}, {"a/main.lua", "Lib.f()"}};
        const auto workspace = openWorkspace(folder.extensions().source(folder.path(), {library.path()}));
        QCOMPARE(findingsOf(*analyse(resolve(*workspace, {}), {})), QStringList{"error foreign-global a/main.lua:1"});
    }

    void ignoreCommentsSilenceOneLine()
    {
        const Folder folder{{"a/a.ulmod", "# mortise: ignore unknown-key\nMODULE_SERVICE: x\n"},
                            {"a/main.lua", "A = {}"},
                            {"b/b.ulmod", ""},
                            {"b/main.lua", "-- mortise: ignore foreign-name, foreign-global until A has a service\n"
                                           "publish('a.x', A)\n"
                                           "A.f() -- mortise: ignore foreign-globl\n"
                                           "print(1) -- mortise: ignore foreign-global\n"
                                           "A.f('-- mortise: ignore foreign-global')\n"}};
        QCOMPARE(findingsOf(*checked(folder)),
                 QStringList({"error foreign-global b/main.lua:3", "warning unknown-rule b/main.lua:3",
                              "error foreign-global b/main.lua:5"}));
    }

    void anEngineModIsJudgedByItsWorstUse()
    {
        const Folder folder{
            {"wires/init.lua", "wire = table.copy({})"},
            {"hub/init.lua", ""},
            {"hub/mod.conf", "optional_depends = wires"},
            {"early/init.lua", "function early() wire.a() end\nif wire then wire.b() end\nwire.c()\nwire.d()"},
            {"guarded/init.lua", "function guarded() return wire and wire.a() end\nif wire then wire.b() end"},
            {"late/init.lua", "function late() wire.a() end"},
            {"nilsafe/init.lua", "wire = wire or {}\nprint(wire.colour)"},
            {"tinted/init.lua", "wire.colour = 1"},
            {"tinted/mod.conf", "depends = hub"},
            {"unsure/init.lua", "wire.a()"},
            {"unsure/mod.conf", "depends = absent"}};
        QCOMPARE(findingsOf(*checked(folder)),
                 QStringList({"error undeclared-dependency early/init.lua:3",
                              "warning undeclared-dependency guarded/init.lua:2",
                              "warning undeclared-dependency late/init.lua:1",
                              "warning undeclared-dependency nilsafe/init.lua:2",
                              "warning unguarded-optional tinted/init.lua:1",
                              "note undeclared-dependency unsure/init.lua:1", "error missing-mod unsure/mod.conf:1"}));
    }

    void aCycleThatTheEngineRefusesIsAnError()
    {
        const Folder folder{{"a/init.lua", ""},
                            {"a/mod.conf", "depends = b"},
                            {"b/init.lua", ""},
                            {"b/mod.conf", "optional_depends = a"}};
        QCOMPARE(findingsOf(*checked(folder)), QStringList{"error dependency-cycle a/mod.conf:1"});
    }

    void theIndexKnowsWhoMeetsWhom()
    {
        const Folder folder{{"m/m.ulmod", "MODULE_USES: news"},
                            {"m/main.lua", "if Services.has('news') then Services.news.post() end\n"
                                           "function on() call_service('news.post') end\nsubscribe('news.posted', on)"},
                            {"x/x.ulmod", ""},
                            {"x/main.lua", "Services.news.post(N)"}};
        addNewsProvider(folder);
        const AnalysisPtr analysis = checked(folder);
        const Index& index = analysis->index;
        const auto describe = [&](const std::vector<const Link*>& links) {
            QStringList lines;
            for (const Link* link : links) {
                lines << QString("%1:%2 to %3%4%5")
                             .arg(index.mod(link->mod).id, QString::number(link->location.range.start.line),
                                  index.mod(link->owner).id, link->declared ? "" : " undeclared",
                                  link->guarded ? " guarded" : "");
            }
            return lines;
        };
        QCOMPARE(describe(index.linksTo(Link::Target::Service, "news", "post")),
                 QStringList({"m:1 to h guarded", "m:2 to h", "x:1 to h undeclared"}));
        QCOMPARE(describe(index.linksTo(Link::Target::Topic, "news.posted")), QStringList({"h:2 to h", "m:3 to h"}));
        QCOMPARE(describe(index.linksTo(Link::Target::Mod, "h")), QStringList{"x:1 to h undeclared"});

        const HeldContract news = index.contract("news");
        const std::optional<Location> post = index.implementation(news.mod, *news.contract, "post");
        QCOMPARE(post.value_or(Location()).file, folder.path("h/main.lua"));
        QCOMPARE(post.value_or(Location()).range.start.line, 2);
    }

    void remoteInterfacesAreServices()
    {
        const Folder folder{{"lib/info.json", R"({"name": "lib", "version": "1.0.0", "title": "T", "author": "A"})"},
                            {"lib/control.lua", "local api = { lend = function(book, days) end }\n"
                                                "function api.renew() end\nremote.add_interface('library', api)"}};
        const AnalysisPtr analysis = checked(folder);
        QCOMPARE(analysis->index.codeServices().size(), 1U);
        const Contract& contract = analysis->index.codeServices()[0].service->contract;
        QCOMPARE(contract.id, "library");
        QCOMPARE(contract.functions.size(), 2U);
        QCOMPARE(contract.functions[0].args.at(1).name, "days");
        QCOMPARE(contract.functions[1].name, "renew");
    }

    void anUnsavedEditParsesOneFile()
    {
        const Folder folder{{"m/m.ulmod", ""}, {"m/a.lua", "x = 1"}, {"m/b.lua", "y = 1"}};
        addNewsProvider(folder);
        const QString path = folder.path("m/b.lua");
        const AnalysisPtr edited = afterEdit(*checked(folder), path, withBuffers(diskFiles(), {{path, "N.post()"}}));
        QCOMPARE(edited->parsedCount, 1);
        QCOMPARE(findingsOf(*edited), QStringList{"error foreign-global m/b.lua:1"});
    }

    void aRecheckFindsWhatAFreshCheckFinds_data()
    {
        QTest::addColumn<QString>("manifest");
        QTest::addColumn<QByteArrayList>("manifests");
        QTest::newRow("ulmod") << "m.ulmod"
                               << QByteArrayList{"", "MODULE_USES: news", "MODULE_SERVICES: news",
                                                 "MODULE_REQUIREMENTS: a, gone"};
        QTest::newRow("luanti") << "mod.conf"
                                << QByteArrayList{"", "depends = a", "optional_depends = b", "depends = gone",
                                                  "optional_depends = A"};
    }

    void aRecheckFindsWhatAFreshCheckFinds()
    {
        QFETCH(const QString, manifest);
        QFETCH(const QByteArrayList, manifests);
        const QByteArrayList lines{"G = {}",
                                   "G.f()",
                                   "function G.f() end",
                                   "H = 1",
                                   "print(H)",
                                   "publish('a.t', 1)",
                                   "publish(topic, 1)",
                                   "subscribe('a.t', 'print')",
                                   "provide('b.s', 'print')",
                                   "call_service('b.s')",
                                   "Services.news.post()",
                                   "function G.g() H = 2 end",
                                   "G.g() dofile(core.get_modpath('a') .. '/more.lua')",
                                   "x = = 1"};
        const Folder folder;
        addNewsProvider(folder);
        const QStringList mods{"a/", "b/", "c/"};
        for (const QString& mod : mods) {
            folder.write(mod + manifest, "");
            folder.write(mod + "init.lua", "");
        }
        QRandomGenerator random(7);
        const auto pick = [&](const auto& list) { return list[random.bounded(int(list.size()))]; };
        AnalysisPtr analysis = checked(folder);
        for (int edit = 0; edit < 200; ++edit) {
            const bool isManifest = random.bounded(8) == 0;
            const QString file = pick(mods) + (isManifest ? manifest : "init.lua");
            folder.write(file, isManifest ? pick(manifests) : pick(lines) + '\n' + pick(lines));
            analysis = afterEdit(*analysis, folder.path(file));
            const AnalysisPtr fresh = checked(folder);
            QCOMPARE(findingsOf(*analysis), findingsOf(*fresh));
            QVERIFY(analysis->diagnostics == fresh->diagnostics);
        }
    }

    void aRecheckFollowsManifestsContractsAndTheProfile()
    {
        const QByteArrayList needs{"",
                                   "MODULE_VERSION: 2",
                                   "MODULE_USES: s",
                                   "MODULE_SERVICES: s",
                                   "MODULE_NAME: Moved\nMODULE_SERVICES: s",
                                   "MODULE_NAME: Moved\nMODULE_REQUIREMENTS: a",
                                   "MODULE_SERVICES: t",
                                   "MODULE_SERVICES: t >= 2",
                                   "MODULE_SERVICES: ledger",
                                   "MODULE_REQUIREMENTS: a",
                                   "MODULE_REQUIREMENTS: c >= 2",
                                   "MODULE_CONFLICTS: b",
                                   "MODULE_UNIQUEID: d"};
        const QByteArrayList bodies{
            "functions = { f = {} }", "version = 2, functions = { f = { args = { n = 'int' } } }",
            "doc = 'Text.', events = { e = {} }", "functions = { f = { deprecated = true } }", "= broken"};
        // Two rivals, the sole provider of another service, and a mod with that service's id.
        const QList<std::pair<QString, QByteArray>> mods{{"a", "s"}, {"b", "s"}, {"c", "t"}, {"d", ""}, {"t", ""}};
        const QByteArrayList scripts{"", "Services.t.f()", "subscribe('s.e', 'print')", "call_service('s.f')",
                                     "publish('t.x', 1) subscribe('t.e', 'print')"};
        QRandomGenerator random(11);
        const auto pick = [&](const auto& list) { return list[random.bounded(int(list.size()))]; };
        const Folder folder;
        const auto rewrite = [&](const std::pair<QString, QByteArray>& mod, bool isContract) {
            const auto& [id, service] = mod;
            const QString file =
                id + (isContract ? "/Services/" + QString::fromUtf8(service) + ".ulservice" : "/m.ulmod");
            folder.write(file, isContract ? QByteArray("return { id = '" + service + "', " + pick(bodies) + " }")
                                          : QByteArray(pick(needs) + "\nMODULE_PROVIDES: " + service));
            return folder.path(file);
        };
        for (qsizetype at = 0; at < mods.size(); ++at) {
            rewrite(mods[at], false);
            rewrite(mods[at], !mods[at].second.isEmpty());
            folder.write(mods[at].first + "/main.lua", scripts[at]);
        }
        AnalysisPtr analysis = checked(folder);
        Profile profile;
        for (int edit = 0; edit < 600; ++edit) {
            const auto mod = pick(mods);
            WorkspacePtr workspace = analysis->resolution->workspace;
            const int kind = random.bounded(6);
            if (kind == 0)
                profile.disabled = {mod.first};
            else if (kind == 1)
                profile.providers["s"] = mod.first;
            else
                workspace = *refreshWorkspace(*workspace, {rewrite(mod, kind > 3 && !mod.second.isEmpty())});
            analysis = analyse(resolveAgain(*analysis->resolution, workspace, profile), {}, analysis.get());
            const AnalysisPtr fresh = analyse(resolve(workspace, profile), {});
            QCOMPARE(findingsOf(*analysis), findingsOf(*fresh));
            QVERIFY(analysis->diagnostics == fresh->diagnostics);
        }
    }

    void aCancelledCheckGivesNothing()
    {
        const Folder folder{{"m/m.ulmod", ""}, {"m/a.lua", "x = 1"}};
        const Cancellation cancellation;
        cancellation.request();
        QVERIFY(!analyse(folder.resolve(), {}, nullptr, cancellation));
    }

    void everyRuleIsDocumented()
    {
        const QString page = QString::fromUtf8(*diskFiles()->read(sourcePath("docs/rules.md")));
        for (const RuleInfo& rule : allRules())
            QVERIFY2(page.contains(QString("| `%1` | %2").arg(rule.id, severityId(rule.severity))),
                     qPrintable(rule.id));
    }
};

MORTISE_TEST(AnalysisTest)
#include "AnalysisTest.moc"
