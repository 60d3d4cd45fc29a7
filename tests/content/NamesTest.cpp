#include "check/Analysis.h"
#include "content/KnownNames.h"
#include "content/Store.h"
#include "ide/ContentNames.h"
#include "support/Folder.h"
#include "support/Test.h"

#include <QRandomGenerator>

using namespace mortise;
using namespace mortise::test;
using content::EntryChange;
using content::Survey;

namespace {

/// The mods `ores` and `shop`, and a survey of them that is written out here, so that no game is needed.
struct Surveyed {
    explicit Surveyed(const QByteArray& shop, const QByteArray& shopConf = "depends = ores\n")
    {
        folder.write("ores/mod.conf", "name = ores\n");
        folder.write("shop/mod.conf", "name = shop\n" + shopConf);
        folder.write("shop/init.lua", shop);
        QByteArray ores = "function give(player, item) end\n", gifts;
        for (const QByteArray name : {"copper", "gold", "iron", "lead", "nickel", "silver", "stone", "tin", "zinc"}) {
            ores += "core.register_node('ores:" + name + "', {})\n";
            gifts += "give(1, 'ores:" + name + "') give(2, 'ores:" + name + " 9')\n";
            survey.report.entries.push_back({"node", "ores:" + name, {{"ores"}}});
        }
        folder.write("ores/init.lua", ores + gifts);
        takeFingerprints();
    }

    void takeFingerprints()
    {
        const ResolutionPtr resolution = folder.resolve();
        for (const ModIndex mod : resolution->order)
            survey.mods.insert(resolution->mod(mod).id, content::fingerprint(*diskFiles(), resolution->mod(mod)));
    }

    content::UnknownName& refer(const QString& name, int line)
    {
        return survey.report.unknownNames.emplace_back(content::UnknownName{
            name, {"node"}, "recipe", "shop:till", "recipe", "shop", {{"shop", folder.path("shop/init.lua"), line}}});
    }

    check::AnalysisPtr analyse(const Profile& profile = {}) const
    {
        return check::analyse(folder.resolve(profile), {.survey = std::make_shared<Survey>(survey)});
    }

    /// Such as "2:9 There is no…", one a line.
    QString findings(const Profile& profile = {}) const
    {
        QStringList lines;
        for (const Diagnostic& found : std::vector(analyse(profile)->diagnostics)) {
            const Position start = found.location.range.start;
            if (found.rule == u"unknown-name" || found.rule == u"load-error")
                lines << u"%1:%2 %3"_s.arg(start.line).arg(start.column).arg(found.message);
        }
        return lines.join(u'\n');
    }

    /// The suggestions where `text` has a "|".
    QString completions(QByteArray text) const
    {
        const auto offset = uint32_t(text.indexOf('|'));
        const check::AnalysisPtr analysis = analyse();
        const SourceText source(folder.path("shop/init.lua"), text.remove(offset, 1));
        QStringList labels;
        for (const ide::Suggestion& one :
             ide::complete(analysis->index, source, offset, analysis->names.get()).suggestions)
            labels << one.label;
        return labels.join(u' ');
    }

    Folder folder;
    Survey survey{QDateTime::fromSecsSinceEpoch(1'700'000'000)};
};

} // namespace

class NamesTest : public QObject {
    Q_OBJECT

private slots:
    void aReferenceIsReportedInTheCallThatMadeIt()
    {
        Surveyed mods("print('ores:stnoe')\ncore.register_craft({\n  output = 'shop:till',\n  recipe = {{'ores:stnoe "
                      "2'}},\n})\n");
        mods.refer("ores:stnoe", 2);
        QCOMPARE(mods.findings(),
                 "4:15 There is no node 'ores:stnoe', which the recipe 'shop:till' names. Did you mean 'ores:stone'?");
        const check::AnalysisPtr analysis = mods.analyse();
        const auto found = std::ranges::find(analysis->diagnostics, u"unknown-name"_s, &Diagnostic::rule);
        QCOMPARE(found->severity, Severity::Warning);
        QVERIFY(!found->fix->isSafe);
        const TextEdit& edit = found->fix->edits.at(0);
        VERIFY_CONTAINS(mods.folder.read("shop/init.lua").replace(edit.span.begin, edit.span.size(), edit.replacement),
                        "{{'ores:stone 2'}}");
    }

    void computedNamesOfOneLineShareAFinding()
    {
        Surveyed mods("for i = 1, 3 do\n  craft('ores:alloy' .. i)\nend\n");
        for (const char* name : {"ores:alloy1", "ores:alloy2", "ores:alloy3"})
            mods.refer(name, 2);
        QCOMPARE(mods.findings(), "2:3 There is no node 'ores:alloy1', which the recipe 'shop:till' names. The same "
                                  "goes for ores:alloy2 and ores:alloy3.");
    }

    void namesOfAbsentModsPassUnlessMistyped()
    {
        Surveyed mods("craft('gems:ruby')\ncraft('metals:gold')\ncraft('oers:gold')\n",
                      "depends = ores\noptional_depends = metals\n");
        mods.refer("gems:ruby", 1);
        mods.refer("metals:gold", 2);
        mods.refer("oers:gold", 3);
        QCOMPARE(mods.findings(),
                 "3:8 There is no node 'oers:gold', which the recipe 'shop:till' names. Did you mean 'ores:gold'?");
    }

    void anOptionalModMayBeAnotherEdition()
    {
        Surveyed mods("craft('ores:ruby')\ncraft('ores:silevr')\n", "optional_depends = ores\n");
        mods.refer("ores:ruby", 1);
        mods.refer("ores:silevr", 2);
        QVERIFY2(mods.findings().startsWith(u"2:8 There is no node 'ores:silevr'"), qPrintable(mods.findings()));
    }

    void aCallThatMakesEntriesIsNoReference()
    {
        Surveyed mods("if core.settings:get('demo') then core.register_node('shop:demo', {}) end");
        // A copy that never runs repeats each name, as references do.
        mods.folder.write("ores/old.lua", mods.folder.read("ores/init.lua"));
        int line = 1;
        for (content::Entry& entry : mods.survey.report.entries)
            entry.changes.front().place = {"ores", mods.folder.path("ores/init.lua"), ++line};
        mods.takeFingerprints();
        QCOMPARE(mods.findings(), "");
    }

    void codeThatHasNotRunIsChecked_data()
    {
        QTest::addColumn<QByteArray>("code");
        QTest::addColumn<bool>("isReported");
        const auto row = [](const char* code, bool isReported) {
            QTest::newRow(code) << QByteArray(code) << isReported;
        };
        row("give(p, 'ores:ruby')", true);
        row("give(p, p.lucky and 'ores:ruby 3' or 'ores:tin')", true);
        row("if core.get_modpath('ores') then give(p, 'ores:ruby') end", true);
        row("local price = { ['ores:tin'] = 1, ['ores:lead'] = 2, ['ores:gold'] = 9, ['ores:ruby'] = 9 }", false);
        row("local price = { ['ores:tin'] = 1, ['ores:lead'] = 2, ['ores:gold'] = 9, ['ores:silevr'] = 9 }", true);
        row("p:find('ores:tin') p:find('ores:lead') p:find('ores:gold') p:find('ores:silve')", false);
        row("table.insert(p.ores, 'ores:tin') p.ores = { 'ores:lead', 'ores:gold' } table.insert(p.ores, 'ores:ruby')",
            true);
        row("table.insert(p.ores, 'ores:tin') table.insert(p.ores, 'ores:lead') table.insert(p.ores, 'ores:gold') "
            "table.insert(p.forms, 'ores:ruby')",
            false);
        row("p['ores:tin'].a, p['ores:lead'].a, p['ores:gold'].a, p['ores:ruby'].a = 1", true);
        row("if p['ores:tin'] and p['ores:lead'] and p['ores:gold'] and p['ores:jade'] then give(p, 'ores:ruby') end",
            false);
        row("give(p, 'ores:gold')", false);
        row("give('ores:ruby')", false);
        row("core.show_formspec(p, 'ores:ruby', '')", false);
        row("give(p, 'gems:ruby')", false);
        row("give(p, 'ores:ruby' .. size)", false);
        row("if core.get_modpath('gems') then give(p, 'ores:ruby') end", false);
        row("if not core.get_modpath('ores') then give(p, 'ores:ruby') end", false);
        row("give(p, core.get_modpath('gems') and 'ores:ruby' or 'ores:tin')", false);
        row("if core.registered_nodes['ores:ruby'] then give(p, 'ores:ruby') end", false);
        row("if rich then core.register_node('ores:ruby', {}) end give(p, 'ores:ruby')", false);
        row("give(p, 'ores:ruby') -- mortise: ignore unknown-name\n", false);
    }

    void codeThatHasNotRunIsChecked()
    {
        QFETCH(QByteArray, code);
        QFETCH(bool, isReported);
        const QString findings = Surveyed("core.register_on_joinplayer(function(p) " + code + " end)").findings();
        QVERIFY2(isReported ? findings.contains(u"Nothing is called 'ores:") : findings.isEmpty(),
                 qPrintable(findings));
    }

    void aFindingFollowsEditsUntilItIsMended()
    {
        Surveyed mods("craft('ores:ruby')\n");
        mods.refer("ores:ruby", 1);
        mods.folder.write("shop/init.lua", "\n\ncraft('ores:ruby')\n");
        VERIFY_CONTAINS(mods.findings(), "3:8 There is no node 'ores:ruby'");
        mods.folder.write("shop/init.lua", "craft('ores:gold')\n");
        QCOMPARE(mods.findings(), "");
        mods.folder.write("shop/init.lua", "craft('ores:ruby')\n");
        mods.folder.write("ores/init.lua", mods.folder.read("ores/init.lua") + "core.register_node('ores:ruby', {})");
        QCOMPARE(mods.findings(), "");
    }

    void aLoadErrorLastsUntilItsModOrTheSetupChanges()
    {
        Surveyed mods("local a\n  a.b = 1\n");
        const QString file = mods.folder.path("shop/init.lua");
        mods.survey.report = {{{"shop", file + ":2: attempt to index a nil value", {{"shop", file, 2}}}}};
        const QString expected = "2:3 'shop' stops the game from loading. attempt to index a nil value";
        QCOMPARE(mods.findings(), expected);
        QCOMPARE(mods.findings({.disabled = {"shop"}}), "");
        mods.folder.write("ores/init.lua", "");
        QCOMPARE(mods.findings(), expected);
        mods.folder.write("shop/init.lua", "local a = {}\n  a.b = 1\n");
        QCOMPARE(mods.findings(), "");
    }

    void stringsAreCompleted()
    {
        const Surveyed mods("");
        QCOMPARE(mods.completions("give(p, '|')").count("ores:"), 9);
        QCOMPARE(mods.completions("give(p, 'sil|')"), "ores:silver");
        QCOMPARE(mods.completions("print('sil|')"), "");
        QCOMPARE(mods.completions("print('ores:s|"), "ores:silver ores:stone");
        QCOMPARE(mods.completions("core.get_modpath('ores|')"), "ores");
        mods.folder.write("ores/init.lua", "core.register_node('ores:stone', {})");
        QCOMPARE(mods.completions("print('ores:s|')"), "ores:stone");
    }

    void aNameIsDescribed()
    {
        Surveyed mods("give(p, 'ores:copper')");
        mods.survey.report.entries.front().changes.push_back({"shop", EntryChange::What::Changed, {"drop"}});
        const check::AnalysisPtr analysis = mods.analyse();
        const SourceText source = *diskFiles()->readText(mods.folder.path("shop/init.lua"));
        VERIFY_CONTAINS(ide::contentHtml(analysis->index, source, 12, analysis->names.get()).markup(),
                        "Made by ores. Changed by shop.");
        QVERIFY(ide::contentHtml(analysis->index, source, 2, analysis->names.get()).isEmpty());
    }

    void twoModsContestAFieldOrATableAroundIt()
    {
        using enum EntryChange::What;
        const content::Entry entry{"recipe",
                                   "gear",
                                   {{"base", Made},
                                    {"a", Changed, {"energy", "icon", "parts[1].amount"}},
                                    {"b", Changed, {"energy", "icon_size", "parts"}},
                                    {"a", Changed, {"energy", "icon"}}}};
        const QMap<QString, QStringList> expected{{"energy", {"b", "a"}}, {"parts[1].amount", {"a", "b"}}};
        QCOMPARE(content::contestedFields(entry), expected);
    }

    void theStoreGivesBackWhatItGot()
    {
        Surveyed mods("");
        mods.refer("ores:rübÿ", 1).stopsGame = true;
        mods.survey.alone.push_back({"shop", {{{"shop", "no", {{"shop", "/a.lua", 3}}}}, {"shop"}}});
        mods.survey.report.entries.back().changes.push_back({"shop", EntryChange::What::Changed, {"a", "b"}});
        QVERIFY(!content::recall(mods.folder.path()));
        QVERIFY(content::store(mods.folder.path(), mods.survey));
        const content::SurveyPtr recalled = content::recall(mods.folder.path());
        QVERIFY(recalled && *recalled == mods.survey);
        QCOMPARE(content::recall(mods.folder.path(), recalled), recalled);
        QVERIFY(!content::recall(mods.folder.path("shop")));
    }

    void aDamagedStoreIsDroppedOrHarmless()
    {
        Surveyed mods("craft('ores:ruby')");
        mods.refer("ores:ruby", 1);
        const QByteArray whole = content::toBytes(mods.survey);
        for (qsizetype size = 0; size < whole.size(); ++size)
            QVERIFY(!content::surveyFrom(whole.first(size)));
        QRandomGenerator random(19);
        const check::AnalysisPtr before = mods.analyse();
        for (int round = 0; round < 300; ++round) {
            QByteArray bytes = whole;
            bytes[random.bounded(int(bytes.size()))] = char(random.bounded(256));
            const check::AnalysisPtr after =
                check::analyse(before->resolution, {.survey = content::surveyFrom(bytes)}, before.get());
            QVERIFY(std::ranges::none_of(after->diagnostics, &QString::isEmpty, &Diagnostic::message));
        }
    }
};

MORTISE_TEST(NamesTest)
#include "NamesTest.moc"
