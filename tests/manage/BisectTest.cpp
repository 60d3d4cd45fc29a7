#include "manage/bisect/Bisect.h"

#include "Fixtures.h"
#include "support/Paths.h"

#include <QRandomGenerator>

using namespace mortise;
using namespace mortise::test;

class BisectTest : public QObject {
    Q_OBJECT

    static void writeChain(const Folder& folder)
    {
        writeMod(folder, u"a"_s);
        writeMod(folder, u"b"_s, "MODULE_REQUIREMENTS: a");
        writeMod(folder, u"c"_s);
    }

private slots:
    void findsOneOrTwoCulpritsWithDependenciesWhole()
    {
        constexpr int mods = 40;
        QRandomGenerator random(3);
        const Folder folder;
        for (int i = 0; i < mods; ++i)
            writeMod(folder, QString::number(i),
                     i % 3 ? "MODULE_REQUIREMENTS: " + QByteArray::number(random.bounded(i)) : "");
        const ResolutionPtr all = folder.resolve();
        for (int round = 0; round < 2 * mods; ++round) {
            // Multiples of three require nothing, so neither of a pair hides behind the other.
            const QSet<QString> guilty =
                round < mods ? QSet{QString::number(round)}
                             : QSet{QString::number(3 * random.bounded(13)), QString::number(3 * random.bounded(13))};
            Bisect bisect(*all);
            while (!bisect.isDone()) {
                const ResolutionPtr trial = resolve(all->workspace, bisect.trialProfile({}));
                QVERIFY(trial->refused().empty());
                const bool shows =
                    std::ranges::all_of(guilty, [&](const QString& id) { return trial->loads(trial->find(id)); });
                bisect.record(shows ? Bisect::Verdict::Bad : Bisect::Verdict::Good);
            }
            const QStringList found = bisect.culprits();
            QCOMPARE(QSet<QString>(found.begin(), found.end()), guilty);
            QVERIFY(bisect.trialNumber() <= 1 + 7 * guilty.size());
        }
    }

    void thePlayerJudgesAndCancelRestores()
    {
        const Folder folder;
        const Folder game;
        writeChain(folder);
        manage(folder, u"bisect start --to "_s + game.path());
        QCOMPARE(loading(folder.path()), u"a"_s);
        QCOMPARE(loading(game.path()), u"a"_s);
        QCOMPARE(manage(folder, u"enable c"_s).exit, 1);
        manage(folder, u"bisect cancel"_s);
        QCOMPARE(loading(folder.path()), u"a b c"_s);
        QCOMPARE(loading(game.path()), u"a b c"_s);
    }

    void aStoredSearchOfTheFirstFormatGoesOn()
    {
        const Folder folder{
            {u".mortise/bisect.json"_s, *diskFiles()->read(sourcePath(u"tests/manage/format-1/bisect.json"_s))}};
        writeChain(folder);
        QCOMPARE(loading(folder.path()), u"a b"_s);
        manage(folder, u"bisect good"_s);
        QCOMPARE(loading(folder.path()), u"c"_s);
        VERIFY_CONTAINS(manage(folder, u"bisect bad"_s).out, u"The fault comes from 'c'.");
    }

    void aCommandJudges()
    {
        const Folder folder;
        writeChain(folder);
        const auto judgedBy = [&](const QString& command) {
            return runMortise({u"bisect"_s, u"--in"_s, folder.path(), u"--command"_s, command});
        };
        VERIFY_CONTAINS(judgedBy(u"! echo \"$MORTISE_MODS\" | grep -qx b"_s).out, u"The fault comes from 'b'.");
        VERIFY_CONTAINS(judgedBy(u"true"_s).out, u"nothing to search for");
        VERIFY_CONTAINS(judgedBy(u"false"_s).out, u"no mod causes it");
        VERIFY_CONTAINS(judgedBy(u"exit 127"_s).err, u"cannot be run");
        QVERIFY(!QFile::exists(folder.path(u".mortise"_s)));
    }

    void doesNotClearTheModsThatEveryTrialNeeds()
    {
        const Folder folder{{u"a/a.ulmod"_s, ""}, {u"b/b.ulmod"_s, ""}};
        const Folder library{{u"given/given.ulmod"_s, "MODULE_REQUIREMENTS: a"}};
        const Outcome outcome = runMortise({u"bisect"_s, u"--in"_s, folder.path(), u"--with"_s, library.path(),
                                            u"--command"_s, u"! echo \"$MORTISE_MODS\" | grep -qx a"_s});
        VERIFY_CONTAINS(outcome.out, u"the mods that every trial needs: a and given.");
    }

    void aRunJudges()
    {
        const Folder folder{{u"b/main.lua"_s, "function frame() error('boom') end"}};
        writeChain(folder);
        VERIFY_CONTAINS(manage(folder, u"bisect --run"_s).out, u"The fault comes from 'b'.");
    }
};

MORTISE_TEST(BisectTest)
#include "BisectTest.moc"
