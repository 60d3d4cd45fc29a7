#include "DiagnosticText.h"
#include "RunFlags.h"
#include "WorkspaceOptions.h"
#include "base/Text.h"
#include "base/Tr.h"
#include "platform/Streams.h"
#include "testing/TestRunner.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QXmlStreamWriter>

namespace mortise::cli {
namespace {

using Style = Terminal::Style;
using testing::Verdict;

constexpr qsizetype printedLinesShown = 10;

QStringList testFormats()
{
    return {u"text"_s, u"junit"_s, u"json"_s};
}

bool hasFailed(const Verdict& verdict)
{
    return !verdict.failure.isEmpty();
}

QStringList lastPrinted(const Verdict& verdict)
{
    return verdict.printed.last(std::min(verdict.printed.size(), printedLinesShown));
}

void printVerdict(Terminal& out, const Workspace& workspace, const Verdict& verdict)
{
    out.write(hasFailed(verdict) ? u"✗ "_s : u"✓ "_s, hasFailed(verdict) ? Style::Red : Style::Green);
    out.write(verdict.mod + u": "_s, Style::Bold).line(verdict.name.isEmpty() ? fileName(verdict.file) : verdict.name);
    if (!hasFailed(verdict))
        return;
    const QString place = u"%1:%2: "_s.arg(workspace.relativePath(verdict.file), QString::number(verdict.line));
    out.line(u"    "_s + (verdict.failure.startsWith(place) ? QString() : place) + verdict.failure);
    for (const QString& line : lastPrinted(verdict))
        out.line(u"    | "_s + line, Style::Dim);
}

void printJsonLine(Terminal& out, const Workspace& workspace, const Verdict& verdict)
{
    const QJsonObject object{{u"mod"_s, verdict.mod},
                             {u"name"_s, verdict.name},
                             {u"file"_s, workspace.relativePath(verdict.file)},
                             {u"line"_s, verdict.line},
                             {u"ok"_s, !hasFailed(verdict)},
                             {u"message"_s, verdict.failure},
                             {u"printed"_s, QJsonArray::fromStringList(lastPrinted(verdict))}};
    out.writeBytes(toView(QJsonDocument(object).toJson(QJsonDocument::Compact) + '\n'));
}

/// XML has no way to write most control characters.
QString forXml(QString text)
{
    const auto isForbidden = [](QChar c) { return (c < u' ' && c != u'\n' && c != u'\t') || c.unicode() >= 0xFFFE; };
    std::ranges::replace_if(text, isForbidden, QChar(QChar::ReplacementCharacter));
    return text;
}

void printJUnit(Terminal& out, const Workspace& workspace, const std::vector<Verdict>& verdicts)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    const auto open = [&](const QString& element, const QList<std::pair<QString, QString>>& attributes) {
        xml.writeStartElement(element);
        for (const auto& [name, value] : attributes)
            xml.writeAttribute(name, forXml(value));
    };
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    open(u"testsuites"_s, {});
    for (auto first = verdicts.begin(); first != verdicts.end();) {
        const auto end = std::find_if(first, verdicts.end(), [&](const Verdict& one) { return one.mod != first->mod; });
        open(u"testsuite"_s, {{u"name"_s, first->mod},
                              {u"tests"_s, QString::number(end - first)},
                              {u"failures"_s, QString::number(std::count_if(first, end, hasFailed))}});
        for (; first != end; ++first) {
            open(u"testcase"_s, {{u"classname"_s, first->mod},
                                 {u"name"_s, first->name.isEmpty() ? fileName(first->file) : first->name},
                                 {u"file"_s, workspace.relativePath(first->file)},
                                 {u"line"_s, QString::number(first->line)},
                                 {u"time"_s, QString::number(first->seconds, 'f', 3)}});
            if (hasFailed(*first)) {
                open(u"failure"_s, {{u"message"_s, first->failure}});
                xml.writeEndElement();
                xml.writeTextElement(u"system-out"_s, forXml(first->printed.join(u'\n')));
            }
            xml.writeEndElement();
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    out.writeBytes(toView(bytes));
}

Exit runTest(const Invocation& call)
{
    const QString format = call.choice(u"format"_s, testFormats());
    const RunOptions options = readRunFlags(call);
    const ResolutionPtr resolution = resolveWorkspace(call);
    const Workspace& workspace = *resolution->workspace;
    printDiagnostics(call.err, workspace, workspace.diagnostics);
    const QStringList only = call.arguments.values(u"mod"_s);
    for (const QString& id : only) {
        if (resolution->find(id) < 0)
            throw Abort{Exit::Usage, noSuchMod(id, resolution->copyInUse.keys())};
    }
    const QString filter = call.arguments.value(u"name"_s);

    platform::PrivateStreams streams;
    Terminal out(streams.output());
    const testing::TestRunner runner{*resolution, call.extensions.all<ModLanguage>(), options, streams};
    std::vector<Verdict> verdicts;
    for (const testing::StagedTest& test : runner.find(only, filter)) {
        verdicts.push_back(runner.run(test));
        if (format != u"junit")
            (format == u"text" ? printVerdict : printJsonLine)(out, workspace, verdicts.back());
        out.flush();
    }
    if (verdicts.empty() && !(only.isEmpty() && filter.isEmpty()))
        throw Abort{Exit::Usage, Tr::tr("No test matches --mod and --name.")};

    const auto failed = std::ranges::count_if(verdicts, hasFailed);
    if (format == u"junit")
        printJUnit(out, workspace, verdicts);
    else if (format == u"text" && verdicts.empty())
        out.line(Tr::tr("There are no tests. A mod keeps them in Tests/*.lua."));
    else if (format == u"text")
        out.line().line(Tr::tr("Passed: %1. Failed: %2.").arg(std::ssize(verdicts) - failed).arg(failed));
    out.flush();
    return failed > 0 ? Exit::Faults : Exit::Fine;
}

} // namespace

Command testCommand()
{
    const QList<QCommandLineOption> options{
        formatOption(testFormats()),
        {u"mod"_s, Tr::tr("Test only this mod."), u"MOD"_s},
        {u"name"_s, Tr::tr("Run only the test of this name, or else those whose names contain it."), u"TEXT"_s},
    };
    return {.name = u"test"_s,
            .syntax = u"[PATH]"_s,
            .summary = Tr::tr("Run each mod's tests, and the tests of the contracts that it provides."),
            .options = options + runFlags() + workspaceOptions(),
            .run = runTest};
}

} // namespace mortise::cli
