#include "Checked.h"
#include "base/Installation.h"
#include "support/Paths.h"
#include "support/Program.h"
#include "support/Test.h"

#include <QRandomGenerator>

using namespace mortise;
using namespace mortise::test;

class CommandTest : public QObject {
    Q_OBJECT

    static void addForeignUse(const Folder& folder, const QByteArray& code = "A.f()\n")
    {
        folder.write("a/a.ulmod", "");
        folder.write("a/main.lua", "A = {}");
        folder.write("b/b.ulmod", "");
        folder.write("b/main.lua", code);
    }

    static QStringList placesIn(const QJsonObject& report)
    {
        QStringList places;
        for (const QJsonValue finding : report["diagnostics"].toArray())
            places << finding["rule"].toString() + ' ' + finding["file"].toString() + ':' +
                          QString::number(finding["line"].toInt());
        return places;
    }

    static QStringList places(const QString& folder, const QStringList& options = {})
    {
        return placesIn(runMortise(QStringList{"check", folder, "--format", "json"} + options).json());
    }

private slots:
    void textShowsTheLineAndANearMatch()
    {
        const Folder folder{{"m/m.ulmod", "MODULE_SERVICES: news"}, {"m/main.lua", "Services.news.pots()"}};
        addNewsProvider(folder);
        const Outcome outcome = runMortise({"check", folder.path()});
        QCOMPARE(outcome.exit, 1);
        VERIFY_CONTAINS(outcome.out,
                        "m/main.lua:1:1: error: The service 'news' has no function 'pots'. Did you mean 'post'?");
        VERIFY_CONTAINS(outcome.out, "1 | Services.news.pots()\n      | ^^^^^^^^^^^^^^^^^^\n");
    }

    void denyMakesARuleFail()
    {
        const Folder folder;
        addNewsProvider(folder);
        QCOMPARE(runMortise({"check", folder.path()}).exit, 0);
        QCOMPARE(runMortise({"check", folder.path(), "--deny", "missing-doc"}).exit, 1);
        const Outcome misspelt = runMortise({"check", folder.path(), "--deny", "missing-docs"});
        QCOMPARE(misspelt.exit, 2);
        VERIFY_CONTAINS(misspelt.err, "Did you mean 'missing-doc'?");
    }

    void sarifHasPlacesAndFixes()
    {
        const Folder folder{{"my mod/m.ulmod", "MODULE_SERVICES: news"},
                            {"my mod/main.lua", "--[[é]] Services.news.pots()"}};
        addNewsProvider(folder);
        const QJsonValue log = runMortise({"check", folder.path(), "--format", "sarif"}).json();
        QCOMPARE(log["version"], "2.1.0");
        const QJsonValue result = log["runs"][0]["results"].toArray().last();
        QCOMPARE(result["ruleId"], "unknown-function");
        const QJsonValue place = result["locations"][0]["physicalLocation"];
        QCOMPARE(place["artifactLocation"]["uri"], "my%20mod/main.lua");
        QCOMPARE(place["region"]["startColumn"], 9);
        const QJsonValue replacement = result["fixes"][0]["artifactChanges"][0]["replacements"][0];
        QCOMPARE(replacement["deletedRegion"]["startColumn"], 23);
        QCOMPARE(replacement["insertedContent"]["text"], "post");
    }

    void sarifSuitsCodeScanning()
    {
        const Folder folder{{".git/HEAD", ""},
                            {"mods/a/a.ulmod", ""},
                            {"mods/a/main.lua", "A = {}"},
                            {"real/b/b.ulmod", ""},
                            {"real/b/main.lua", "A.f()\nA.f()\n"},
                            {"mods/c/c.ulmod", "\xFF\xFE\x01"}};
        QVERIFY(QFile::link(folder.path("real/b"), folder.path("mods/b")));
        const auto scan = [&] {
            return runMortise({"check", folder.path("mods"), "--format", "sarif"}).json()["runs"][0];
        };
        const auto fingerprints = [&] {
            QStringList all;
            for (const QJsonValue result : scan()["results"].toArray())
                all << result["partialFingerprints"]["primaryLocationLineHash"].toString();
            return all;
        };
        QStringList uris;
        for (const QJsonValue result : scan()["results"].toArray()) {
            const QJsonValue place = result["locations"][0]["physicalLocation"];
            uris << place["artifactLocation"]["uri"].toString() + ':' +
                        QString::number(place["region"]["startLine"].toInt());
        }
        QCOMPARE(uris, QStringList({"real/b/main.lua:1", "real/b/main.lua:2", "mods/c/c.ulmod:1"}));
        for (const QJsonValue rule : scan()["tool"]["driver"]["rules"].toArray()) {
            for (const char* required : {"shortDescription", "fullDescription", "help"})
                QVERIFY(!rule[QString(required)]["text"].toString().isEmpty());
        }

        QStringList before = fingerprints();
        QCOMPARE(before.removeDuplicates(), 0);
        folder.write("real/b/main.lua", "-- new\n  A.f()\n\nA.f()\n");
        QCOMPARE(fingerprints(), before);
        runMortise({"check", folder.path("mods"), "--write-baseline"});
        QCOMPARE(fingerprints(), QStringList());
    }

    void filesAndParsedCountTheSameFiles()
    {
        const Folder library{{"l/l.ulmod", ""}, {"l/main.lua", ""}};
        const Folder folder{{"m/m.ulmod", "MODULE_SERVICES: time"}, {"m/main.lua", ""}, {"game-stubs.lua", ""}};
        const QJsonObject report =
            runMortise({"check", folder.path(), "--with", library.path(), "--format", "json"}).json();
        QCOMPARE(report["files"], 1);
        QCOMPARE(report["parsed"], 1);
    }

    void aBaselineHidesOnlyOldFindings()
    {
        const Folder folder;
        addForeignUse(folder);
        QCOMPARE(runMortise({"check", folder.path(), "--write-baseline"}).exit, 0);
        QCOMPARE(folder.read("mortise-baseline.json"),
                 *diskFiles()->read(sourcePath("tests/check/samples/baseline-1.json")));
        QCOMPARE(runMortise({"check", folder.path()}).exit, 0);

        folder.write("b/main.lua", "A.g()\r\n  A.f()\r\nA.f()\r\n");
        QCOMPARE(places(folder.path()), QStringList({"foreign-global b/main.lua:1", "foreign-global b/main.lua:3"}));
        QCOMPARE(places(folder.path(), {"--no-baseline"}).size(), 3);
    }

    void aBaselineAlsoHidesDeniedNotes()
    {
        const Folder folder;
        addNewsProvider(folder);
        QCOMPARE(runMortise({"check", folder.path(), "--deny", "missing-doc", "--write-baseline"}).exit, 0);
        QCOMPARE(runMortise({"check", folder.path(), "--deny", "missing-doc"}).exit, 0);
    }

    void aNewerBaselineIsNeitherUsedNorOverwritten()
    {
        const QByteArray newer = R"({"version": 2, "findings": []})";
        const Folder folder{{"mortise-baseline.json", newer}};
        addForeignUse(folder);
        QCOMPARE(places(folder.path()),
                 QStringList({"foreign-global b/main.lua:1", "bad-baseline mortise-baseline.json:1"}));
        QCOMPARE(runMortise({"check", folder.path(), "--write-baseline"}).exit, 1);
        QCOMPARE(folder.read("mortise-baseline.json"), newer);
    }

    void watchReportsAfterEachSave()
    {
        const Folder folder;
        addForeignUse(folder);
        QProcess process;
        process.start(installation::commandLineProgram(), {"check", folder.path(), "--watch", "--format", "json"});
        const auto nextReport = [&] {
            while (!process.canReadLine() && process.waitForReadyRead(30'000)) {
            }
            return QJsonDocument::fromJson(process.readLine()).object();
        };
        const QJsonObject first = nextReport();
        folder.write("b/main.lua", "\nA.f()");
        const QJsonObject second = nextReport();
        process.kill();
        process.waitForFinished();
        QCOMPARE(placesIn(first), QStringList{"foreign-global b/main.lua:1"});
        QCOMPARE(placesIn(second), QStringList{"foreign-global b/main.lua:2"});
        QCOMPARE(second["parsed"], 1);
    }

    void findsExactlyThePlantedFaults()
    {
        const Folder folder;
        const QString tool = sourcePath("tests/tools/make-workspace");
        QStringList planted =
            runProgram(tool, {folder.path(), "--mods", "60", "--faults", "40"}).out.split('\n', Qt::SkipEmptyParts);
        QCOMPARE(planted.size(), 40);
        for (QString& place : planted)
            place.prepend("foreign-global ");
        QStringList found = places(folder.path());
        planted.sort();
        found.sort();
        QCOMPARE(found, planted);
    }

    void hostileFilesHideNothing()
    {
        const Folder folder{{"c/c.ulmod", ""}, {"c/huge.lua", ""}, {"c/nested.lua", "x = " + QByteArray(10'000, '(')}};
        addForeignUse(folder);
        std::array<quint32, 25'000> noise{};
        QRandomGenerator(1).fillRange(noise.data(), noise.size());
        folder.write("c/random.lua", QByteArray(reinterpret_cast<const char*>(noise.data()), sizeof noise));
        QVERIFY(QFile::resize(folder.path("c/huge.lua"), 200'000'000));
        QVERIFY(QFile::link(folder.path("c"), folder.path("c/loop")));
        QCOMPARE(places(folder.path()),
                 QStringList({"foreign-global b/main.lua:1", "unreadable c/huge.lua:1", "bad-link c/loop:1",
                              "syntax-error c/nested.lua:1", "syntax-error c/random.lua:1"}));
    }
};

MORTISE_TEST(CommandTest)
#include "CommandTest.moc"
