#include "Home.h"
#include "platform/Disk.h"
#include "support/LuantiServer.h"

#include <QJsonArray>
#include <QRandomGenerator>
#include <QRegularExpression>

using namespace mortise;
using namespace mortise::test;

/// Seeded sequences of what a player does, each step judged by the real server. `SEEDS=200` tries more of them.
class SequenceTest : public QObject {
    Q_OBJECT

    static QString pick(QRandomGenerator& random, const QStringList& choices)
    {
        return choices[random.bounded(int(choices.size()))];
    }

    /// `stone` is also the game's, and `ghost` is never there.
    static QString anyMod(QRandomGenerator& random) { return pick(random, u"a b c d e stone"_s.split(u' ')); }

    static void writeMod(const Home& home, QRandomGenerator& random, const QString& folder)
    {
        const auto some = [&] {
            const QString name = random.bounded(12) == 0 ? u"ghost"_s : anyMod(random);
            return random.bounded(2) == 0 && name != fileName(folder) ? name.toUtf8() : QByteArray();
        };
        const QByteArray needs = some();
        const QByteArray mayUse = some();
        home.addMod(folder, needs + "\noptional_depends = " + (mayUse == needs ? QByteArray() : mayUse));
    }

    /// A new version of a mod or a pack.
    static QString download(const Home& home, QRandomGenerator& random)
    {
        std::ignore = disk::remove(home.path(u"src"_s));
        const bool isPack = random.bounded(3) == 0;
        const QString folder = u"src/"_s + (isPack ? pick(random, {u"p"_s, u"q"_s}) : anyMod(random));
        if (isPack) {
            home.write(folder + u"/modpack.conf"_s, "");
            for (int i = 0; i < 3; ++i)
                writeMod(home, random, folder + u'/' + anyMod(random));
        } else {
            writeMod(home, random, folder);
        }
        return home.path(folder);
    }

    static QString anyCommand(const Home& home, QRandomGenerator& random)
    {
        const QString verb =
            pick(random, u"install install install enable enable disable remove profile undo"_s.split(u' '));
        if (verb == u"install")
            return u"install "_s + download(home, random);
        if (verb == u"profile")
            return u"profile switch "_s + pick(random, {u"default"_s, u"second"_s});
        if (verb == u"undo")
            return verb;
        const QStringList installed = QDir(home.path(u"mods"_s)).entryList(QDir::Dirs | QDir::NoDotAndDotDot);
        return verb + u' ' + (installed.isEmpty() || random.bounded(3) == 0 ? anyMod(random) : pick(random, installed));
    }

    static QMap<QString, QString> promised(const Home& home)
    {
        QMap<QString, QString> folders;
        for (const QJsonValue mod : home.inWorld(u"list --format=json"_s).json().value(u"mods").toArray()) {
            if (mod[u"state"] == u"loads"_s)
                folders.insert(mod[u"id"].toString(),
                               QFileInfo(QDir(home.world()), mod[u"folder"].toString()).canonicalFilePath());
        }
        return folders;
    }

    static QString otherLines(const Home& home)
    {
        static const QRegularExpression modLine(uR"(^load_mod_.*\n)"_s, QRegularExpression::MultilineOption);
        return QString::fromUtf8(home.read(u"worlds/w/world.mt"_s)).remove(modLine);
    }

private slots:
    void theServerLoadsWhatListPromises_data()
    {
        QTest::addColumn<int>("seed");
        for (int seed = 1; seed <= std::max(3, qEnvironmentVariableIntValue("SEEDS")); ++seed)
            QTest::addRow("%d", seed) << seed;
    }

    void theServerLoadsWhatListPromises()
    {
        QFETCH(int, seed);
        QRandomGenerator random{quint32(seed)};
        const Home home("# A comment.\ncreative_mode   = true\n");
        home.addMod(u"worlds/w/worldmods/own"_s, "stone");
        home.inWorld(u"profile create second"_s);
        const QString otherWorld = snapshot(home.path(u"worlds/other"_s));
        QString story;
        for (int step = 0; step < 14; ++step) {
            const QString before = otherLines(home);
            const QByteArray list = home.read(u"worlds/w/world.mt"_s);
            const QString command = step < 2 ? u"install "_s + download(home, random) : anyCommand(home, random);
            const Outcome outcome = home.inWorld(command);
            story += u"$ %1\n%2%3= %4\n"_s.arg(command, outcome.out, outcome.err, home.lines());
            const QByteArray told = story.right(2500).toUtf8();
            QVERIFY2(outcome.exit == 0 || outcome.exit == 1, told);
            QVERIFY2(!outcome.err.contains(u"Cannot undo") && !outcome.err.contains(u"as asked"), told);
            QVERIFY2(otherLines(home) == before, told);
            if (!outcome.err.isEmpty() && outcome.exit == 1) {
                QVERIFY2(home.read(u"worlds/w/world.mt"_s) == list, told);
                continue;
            }
            const QMap<QString, QString> expected = promised(home);
            const ServerRun run = runLuantiServer(home.folder.path(), home.world());
            QVERIFY2(run.started, told + run.output.right(600).toUtf8());
            QVERIFY2(run.loaded == expected, told + (expected.values() + run.loaded.values()).join(u'\n').toUtf8());
        }
        QCOMPARE(snapshot(home.path(u"worlds/other"_s)), otherWorld);
    }
};

MORTISE_TEST(SequenceTest)
#include "SequenceTest.moc"
