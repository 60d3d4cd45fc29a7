#include "Fixtures.h"

using namespace mortise;
using namespace mortise::test;

class PlansTest : public QObject {
    Q_OBJECT

    /// Nothing is enabled. `boat` needs `dock`, which needs tides 2, which only `sea` has.
    static void writeHarbour(const Folder& folder)
    {
        writeMod(folder, u"boat"_s, "MODULE_REQUIREMENTS: dock");
        writeMod(folder, u"dock"_s, "MODULE_SERVICES: tides >= 2");
        writeMod(folder, u"pond"_s, {}, {u"tides:1"_s});
        writeMod(folder, u"sea"_s, {}, {u"tides:2"_s});
        writeMod(folder, u"raft"_s, "MODULE_SERVICES: tides < 2");
        manage(folder, u"disable boat dock pond sea raft"_s);
    }

private slots:
    void onlyTheFirstOfManyProvidersArePlannedUnasked()
    {
        const Folder folder;
        for (int i = 10; i < 30; ++i)
            writeMod(folder, u"p%1"_s.arg(i), {}, {u"tides:1"_s});
        writeMod(folder, u"boat"_s, "MODULE_SERVICES: tides");
        QCOMPARE(manage(folder, u"choose tides"_s).out.count(u"--dry-run"), 8);
        VERIFY_CONTAINS(manage(folder, u"choose tides p29"_s).out, u"'p29' will provide it");
    }

    void enablingBringsTheChainAsOneStep()
    {
        const Folder folder;
        writeHarbour(folder);
        const QString before = snapshot(folder.path());
        VERIFY_CONTAINS(manage(folder, u"enable boat --dry-run"_s).out, u"It provides 'tides' for 'dock'.");
        QCOMPARE(snapshot(folder.path()), before);
        QCOMPARE(manage(folder, u"enable boat"_s).exit, 0);
        QCOMPARE(loading(folder.path()), u"boat dock sea"_s);
        VERIFY_CONTAINS(manage(folder, u"list --why sea"_s).out, u"boat → dock → sea");
        VERIFY_CONTAINS(manage(folder, u"list --why sea"_s).out, u"'dock' requires its service 'tides >= 2'.");
        manage(folder, u"undo"_s);
        QCOMPARE(snapshot(folder.path()), before);
    }

    void disablingShowsWhatFallsAndOffersLeftovers()
    {
        const Folder folder;
        writeHarbour(folder);
        manage(folder, u"enable boat"_s);
        const QString out = manage(folder, u"disable dock"_s).out;
        VERIFY_CONTAINS(out, u"boat  It requires 'dock'.");
        VERIFY_CONTAINS(out, u"Nothing needs sea any longer");
        QCOMPARE(loading(folder.path()), u"sea"_s);
        manage(folder, u"disable --leftovers"_s);
        QCOMPARE(loading(folder.path()), QString());
    }

    void aClashIsToldInAFewFacts()
    {
        const Folder folder;
        writeHarbour(folder);
        const Outcome outcome = manage(folder, u"enable boat raft"_s);
        QCOMPARE(outcome.exit, 1);
        QCOMPARE(outcome.err.section(u'\n', 1), u"  'boat' requires 'dock'.\n"
                                                "  'dock' requires the service 'tides >= 2', offered by 'sea'.\n"
                                                "  'raft' requires the service 'tides < 2', offered by 'pond'.\n"
                                                "  All mods must use the same provider of 'tides'.\n"_s);
    }

    void fixingMendsWhatItCanAndExplainsTheRest()
    {
        const Folder folder;
        writeHarbour(folder);
        writeMod(folder, u"ferry"_s, "MODULE_REQUIREMENTS: dock");
        writeMod(folder, u"kite"_s, "MODULE_SERVICES: wind");
        const Outcome outcome = manage(folder, u"fix"_s);
        VERIFY_CONTAINS(outcome.out, u"'kite' requires the service 'wind', which no installed mod provides.");
        QCOMPARE(outcome.exit, 1);
        QCOMPARE(loading(folder.path()), u"dock ferry sea"_s);
    }

    void theChooserComparesWhatIsReallyCalled()
    {
        const Folder folder{
            {u"sea/Services/tides.ulservice"_s, "return { id = 'tides', functions = { level = {}, unused = {} } }"},
            {u"boat/main.lua"_s, "function frame() Services.tides.level() end"}};
        writeMod(folder, u"sea"_s, "MODULE_PROVIDES: tides");
        writeMod(folder, u"pond"_s, "MODULE_REQUIREMENTS: reeds", {u"tides:1"_s});
        writeMod(folder, u"reeds"_s);
        writeMod(folder, u"boat"_s, "MODULE_SERVICES: tides");
        manage(folder, u"disable reeds"_s);
        const QString out = manage(folder, u"choose tides"_s).out;
        VERIFY_CONTAINS(out, u"It lacks 'level', called by boat.");
        VERIFY_CONTAINS(out, u"reeds  'pond' requires it.");
        QVERIFY(!out.contains(u"unused"));
        manage(folder, u"choose tides pond --disable-others"_s);
        QCOMPARE(loading(folder.path()), u"boat pond reeds"_s);
    }

    void aPlanSwitchesCopiesAndAFolderPicksOne()
    {
        const Folder folder;
        writeMod(folder, u"new/lib"_s, "MODULE_VERSION: 2");
        writeMod(folder, u"old/lib"_s, "MODULE_VERSION: 1");
        writeMod(folder, u"user"_s, "MODULE_REQUIREMENTS: lib < 2");
        VERIFY_CONTAINS(manage(folder, u"fix"_s).out, u"The copy in 'old/lib' will count.");
        QCOMPARE(loading(folder.path()), u"lib user"_s);
        manage(folder, u"enable new/lib"_s);
        QCOMPARE(loading(folder.path()), u"lib"_s);
    }
};

MORTISE_TEST(PlansTest)
#include "PlansTest.moc"
