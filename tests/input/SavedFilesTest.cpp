#include "Samples.h"
#include "change/History.h"
#include "support/Folder.h"
#include "support/Paths.h"
#include "support/Program.h"
#include "support/Test.h"

using namespace mortise;
using namespace mortise::test;

namespace {

struct Saving {
    const char* name = "clean";
    QStringConverter::Encoding encoding = QStringConverter::Utf8;
    bool hasMark = false;
    const char* lineEnd = "\n";

    QByteArray bytes(QString text) const
    {
        return QStringEncoder(encoding)(text.replace("\n", lineEnd).prepend(hasMark ? u"\uFEFF"_s : QString()));
    }
};

constexpr std::array<Saving, 6> savings{{{"bom", QStringConverter::Utf8, true},
                                         {"crlf", QStringConverter::Utf8, false, "\r\n"},
                                         {"cr", QStringConverter::Utf8, false, "\r"},
                                         {"utf-16le crlf", QStringConverter::Utf16LE, true, "\r\n"},
                                         {"utf-16be", QStringConverter::Utf16BE, true},
                                         {"latin-1", QStringConverter::Latin1}}};

/// A sample, saved in some way and place, after its commands.
struct Trial {
    Folder folder;
    QString root;
    QString transcript;

    Trial(const Sample& sample, const Saving& saving, const QString& rootName = "root") : root(rootName)
    {
        for (const auto& [path, text] : sample.files.asKeyValueRange())
            folder.write(root + '/' + path, saving.bytes(text));
        for (const QString& command : sample.commands) {
            const Outcome outcome = run(command);
            // Other commands show the edited text itself.
            const bool isResult = command.endsWith("json") || command.startsWith("run");
            transcript += command + " gives " + QString::number(outcome.exit) + '\n' + (isResult ? outcome.out : "");
        }
    }

    Outcome run(const QString& command) const
    {
        return runMortise(command.split(' ').replaceInStrings("ROOT", folder.path(root)));
    }
    QByteArray read(const QString& path) const { return folder.read(root + '/' + path); }
};

} // namespace

/// However files are saved and wherever they lie, every command gives what it gives for the clean ones.
class SavedFilesTest : public QObject {
    Q_OBJECT

    std::deque<Trial> m_clean;

    void compareWithClean(size_t index, const Saving& saving, const QString& rootName)
    {
        const Sample& sample = samples()[index];
        const Trial trial(sample, saving, rootName);
        QCOMPARE(trial.transcript.split('\n'), m_clean[index].transcript.split('\n'));
        for (const QString& path : sample.files.keys())
            QCOMPARE(trial.read(path), saving.bytes(QString::fromUtf8(m_clean[index].read(path))));
        const History history(trial.folder.path(rootName));
        const auto entries = history.entries();
        for (const History::Entry& entry : *entries)
            QVERIFY(history.undo(entry.number));
        for (const auto& [path, text] : sample.files.asKeyValueRange())
            QCOMPARE(trial.read(path), saving.bytes(text));
    }

private slots:
    void initTestCase()
    {
        for (const Sample& sample : samples()) {
            const Trial& trial = m_clean.emplace_back(sample, Saving());
            for (const QString& path : sample.edited)
                QVERIFY2(trial.read(path) != sample.files[path].toUtf8(), qPrintable(path + '\n' + trial.transcript));
        }
        VERIFY_CONTAINS(m_clean[0].transcript, "3\t3");
        VERIFY_CONTAINS(m_clean[1].transcript, "\"baselined\": 1");
        VERIFY_CONTAINS(m_clean[4].transcript, hasRust() ? "a starts" : "without Rhai");
    }

    void encodingsAndLineEndsSurvive_data()
    {
        QTest::addColumn<size_t>("sample");
        QTest::addColumn<size_t>("saving");
        for (size_t sample = 0; sample < samples().size(); ++sample) {
            for (size_t saving = 0; saving < savings.size(); ++saving) {
                // TOML forbids both, and CausesTest has the messages.
                const bool isForbidden = samples()[sample].name == "oxidizer" &&
                                         QByteArrayList{"cr", "latin-1"}.contains(savings[saving].name);
                // Luanti misreads these, and games/StartTest has the messages.
                const bool isMisread =
                    samples()[sample].name == "luanti" && savings[saving].encoding != QStringConverter::Latin1;
                if (!isForbidden && !isMisread)
                    QTest::addRow("%s %s", qPrintable(samples()[sample].name), savings[saving].name)
                        << sample << saving;
            }
        }
    }

    void encodingsAndLineEndsSurvive()
    {
        QFETCH(const size_t, sample);
        QFETCH(const size_t, saving);
        compareWithClean(sample, savings[saving], "root");
    }

    void anyFolderNameWorks_data()
    {
        QTest::addColumn<size_t>("sample");
        for (size_t sample = 0; sample < samples().size(); ++sample)
            QTest::newRow(qPrintable(samples()[sample].name)) << sample;
    }

    void anyFolderNameWorks()
    {
        QFETCH(const size_t, sample);
        compareWithClean(sample, {}, " My mods (1) 100%1 %20 #?*[a] 'x' \"y\" $z; a\\b/é e\u0301 模组 😀.zip/XXXXXX ");
    }

    void aModsOwnFolderMayHaveAnyName()
    {
        for (const QString name : {"./:a", "a %1 #'\"\\", "-é 😀 "}) {
            const Folder folder{{name + "/m.ulmod", "MODULE_UNIQUEID: m\n"},
                                {name + "/main.lua", "print('runs') function f() Services.p.f() end"},
                                {"p/p.ulmod", "MODULE_PROVIDES: p"},
                                {"p/Services/p.ulservice", "return { id = 'p' }"}};
            VERIFY_CONTAINS(runMortise({"run", folder.path(), "--frames=1"}).out, "runs");
            runMortise({"check", folder.path(), "--fix"});
            QCOMPARE(folder.read(name + "/m.ulmod"), "MODULE_UNIQUEID: m\nMODULE_SERVICES: p\n");
            QCOMPARE(runMortise({"remove", "m", "--in", folder.path()}).exit, 0);
            QCOMPARE(runMortise({"undo", "--steps=2", "--in", folder.path()}).exit, 0);
            QCOMPARE(folder.read(name + "/m.ulmod"), "MODULE_UNIQUEID: m\n");
        }
    }
};

MORTISE_TEST(SavedFilesTest)
#include "SavedFilesTest.moc"
