#include "Page.h"
#include "base/Installation.h"
#include "support/Folder.h"
#include "support/Paths.h"
#include "support/Program.h"
#include "support/Test.h"

using namespace mortise;
using namespace mortise::test;

namespace {

/// The file that a block's first line names in a comment, or an empty string.
QString fileOf(const Page::Block& block)
{
    return QRegularExpression("^(?:--|#|//) ([\\w/-]+\\.\\w+)$").match(block.lines.value(0)).captured(1);
}

/// The first expected line that does not follow the ones before it in `output`.
QString firstMissing(const QStringList& expected, const QString& output)
{
    const QStringList lines = output.split(u'\n');
    qsizetype next = 0;
    for (const QString& line : expected) {
        QStringList parts;
        for (const QString& part : line.split(u'…'))
            parts << QRegularExpression::escape(part);
        next = lines.indexOf(QRegularExpression(parts.join(".*") + " *"), next) + 1;
        if (next == 0)
            return line;
    }
    return {};
}

} // namespace

/// Follows each page of the manual in a copy of the sample. CONTRIBUTING.md says what each kind of block means.
class ExamplesTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase()
    {
        qputenv("PATH", QFile::encodeName(parentFolder(installation::commandLineProgram())) + ':' + qgetenv("PATH"));
        qputenv("MORTISE", QFile::encodeName(sourcePath(".")));
    }

    void pages_data()
    {
        QTest::addColumn<QString>("path");
        for (const QString& path : Page::all())
            QTest::newRow(qPrintable(path)) << path;
    }

    void pages()
    {
        QFETCH(const QString, path);
        const Page page(path);
        QVERIFY(!page.hasOpenBlock);
        m_folder.emplace();
        QCOMPARE(runProgram("cp", {"-r", sourcePath("lua/sample"), m_folder->path("sample")}).exit, 0);

        bool savedFiles = false;
        for (const Page::Block& block : page.blocks) {
            if (!block.runs)
                continue;
            const QString text = block.lines.join(u'\n') + u'\n';
            if (const QString file = fileOf(block); !file.isEmpty()) {
                save(file, text);
                savedFiles = true;
            } else if (block.language == "sh") {
                succeed(text);
            } else if (block.language == "console") {
                converse(text);
            } else if (block.language == "json") {
                QVERIFY2(!QJsonDocument::fromJson(text.toUtf8()).isNull(), qPrintable(text));
            } else {
                QVERIFY2(block.language != "lua" && block.language != "ini", qPrintable("Names no file:\n" + text));
            }
            if (QTest::currentTestFailed())
                return;
        }
        if (savedFiles) {
            succeed("mortise run --quiet --allow-native --format json >../records || failed=1\n"
                    "if grep -E '\"kind\":\"(error|stop|refused)\"' ../records || ((failed)); then exit 1; fi\n"
                    "mortise test --allow-native");
        }
    }

private:
    Outcome shell(const QString& script) const
    {
        return runProgram("bash", {"-ec", "exec 2>&1; cd \"$0\"\n" + script, m_folder->path("sample")});
    }

    void succeed(const QString& script) const
    {
        const Outcome outcome = shell(script);
        QVERIFY2(outcome.exit == 0, qPrintable(script + outcome.out.right(2000)));
    }

    void converse(const QString& transcript) const
    {
        for (const QString& exchange : (u'\n' + transcript).split("\n$ ", Qt::SkipEmptyParts)) {
            QStringList expected = exchange.split(u'\n', Qt::SkipEmptyParts);
            const Outcome outcome = shell(expected.takeFirst());
            // Output that the page shows may be a refusal.
            QVERIFY2(outcome.exit == 0 || (outcome.exit == 1 && !expected.isEmpty()),
                     qPrintable(exchange + u'\n' + outcome.out));
            const QString missing = firstMissing(expected, outcome.out);
            QVERIFY2(missing.isEmpty(), qPrintable("No line '" + missing + "' in:\n" + outcome.out.left(3000)));
        }
    }

    void save(const QString& file, const QString& text) const
    {
        m_folder->write("sample/" + file, text.toUtf8());
        const QString mod = file.section(u'/', 0, 0);
        if (mod != file && QDir(m_folder->path("sample/" + mod)).entryList({"*.ulmod"}).isEmpty()) {
            const QStringList services = m_folder->resolve()->bindings.keys();
            m_folder->write("sample/" + mod + u'/' + mod + ".ulmod", "MODULE_USES: " + services.join(u' ').toUtf8());
        }
    }

    std::optional<Folder> m_folder;
};

MORTISE_TEST(ExamplesTest)
#include "ExamplesTest.moc"
