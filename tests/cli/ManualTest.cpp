#include "base/Files.h"
#include "platform/DiskFiles.h"
#include "support/Paths.h"
#include "support/Program.h"
#include "support/Test.h"

#include <QRegularExpression>

using namespace mortise;
using namespace mortise::test;

namespace {

/// The first group of each match. `^` is the start of a line.
QStringList captures(const QString& text, const QString& pattern)
{
    QStringList found;
    for (const QRegularExpressionMatch& match :
         QRegularExpression(pattern, QRegularExpression::MultilineOption).globalMatch(text))
        found += match.captured(1);
    return found;
}

QString sortedOptions(const QString& text, const QString& before)
{
    QStringList options = captures(text, before + "(--[a-z-]+( [^ `]+)?)");
    options.sort();
    return options.join(", ");
}

} // namespace

class ManualTest : public QObject {
    Q_OBJECT

private slots:
    void listsEveryCommandAsItsHelpDoes()
    {
        const QString page = QString::fromUtf8(*diskFiles()->read(sourcePath("docs/commands.md"))).replace("\\|", "|");
        const QString table = page.section("## Every command", 1).section("\n## ", 0, 0);
        const QStringList commands = captures(runMortise({"--help"}).out, "^  (\\S+)");
        QVERIFY(commands.contains("check"));
        QCOMPARE(captures(table, "^\\| `([a-z]+)"), commands);

        for (const QString& command : commands) {
            const QString help = runMortise({command, "--help"}).out;
            QString row = captures(table, "^\\| (`" + command + "\\b.*) \\| ").first();
            QCOMPARE(captures(row, "^`(.*?)`"), captures(help, "^Usage: mortise (.*) \\[OPTIONS\\]"));
            for (const QString& group : captures(row, "\\*(\\w+)\\*"))
                row += captures(page, "^\\| \\*" + group + "\\*(.*)").value(0);
            QCOMPARE(sortedOptions(row, "[ `]"), sortedOptions(help, "^  "));
        }
    }
};

MORTISE_TEST(ManualTest)
#include "ManualTest.moc"
